//! The files that a compilation read or looked for, and whether they are still as they were.
//!
//! They come from the front end's listing. There a line begins with `N` if it was compiled, `S` if it
//! was skipped and `X` if it is the one before with its macros expanded. `L 1 "file" 1` enters a
//! file, and the same with a last 2 returns to one.

use crate::cuda::Unit;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::time::Duration;
use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::io::BufRead;
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use xxhash_rust::xxh3::xxh3_128;

/// The coarsest clock that a file system has. A file that is newer than this could change again
/// and keep its times, so it is known by its contents.
const TICK: Duration = Duration::from_secs(2);

/// NVRTC includes this at the very end.
const LAST_FILE: &str = "__nv_name_map";

const ABSENT: &str = "-";

/// A line for each file, with its state and its path. `None` if they cannot all be known, or one
/// has changed since the compilation `started`.
pub(super) fn record(
    listing: &[u8],
    unit: &Unit,
    includes: &[PathBuf],
    started: SystemTime,
) -> Option<String> {
    let mut search = Search {
        unit,
        includes,
        places: HashSet::new(),
        opened: Vec::new(),
    };
    search.read(listing)?;
    let in_memory = |name: &Path| {
        name.to_string_lossy().starts_with("__nv_")
            || unit
                .headers
                .iter()
                .any(|(header, _)| Path::new(header) == name)
    };
    // A file that came from anywhere else shows that the search is not as it is modelled here.
    let is_explained =
        |file: &PathBuf| in_memory(file) || (search.places.contains(file) && file.is_file());
    if search.opened.last()? != Path::new(LAST_FILE) || !search.opened.iter().all(is_explained) {
        return None;
    }
    let mut lines = String::new();
    for path in &search.places {
        let state = match file_status(path) {
            None => ABSENT.into(),
            Some(status) => {
                let hash =
                    (!cfg!(unix) || changed(&status)? + TICK > started).then(|| contents(path));
                // Asked again, in case it changed while it was being hashed.
                let changed = changed(&file_status(path)?)?;
                let is_coarse = changed
                    .duration_since(SystemTime::UNIX_EPOCH)
                    .ok()?
                    .subsec_nanos()
                    == 0;
                if changed + if is_coarse { TICK } else { Duration::ZERO } > started {
                    return None;
                }
                hash.unwrap_or_else(|| stamp(&status))?
            }
        };
        let path = path
            .to_str()
            .filter(|path| !path.contains(['\n', char::REPLACEMENT_CHARACTER]))?;
        lines += &format!("{state} {path}\n");
    }
    Some(lines)
}

pub(super) fn are_unchanged(record: &str) -> bool {
    record.split_terminator('\n').all(|line| {
        let (state, path) = line.split_once(' ').unwrap_or_default();
        let now = match file_status(Path::new(path)) {
            None => return state == ABSENT,
            Some(_) if state.starts_with('#') => contents(Path::new(path)),
            Some(status) => stamp(&status),
        };
        now.is_some_and(|now| now == state)
    })
}

/// What tells one build of a compiler or linker from another.
pub(super) fn tool(library: &Path) -> Option<String> {
    Some(format!("{library:?} {}", stamp(&file_status(library)?)?))
}

/// Whether text that a macro may expand to depends on the time, or on a file that it does not name.
pub(super) fn is_unkeyable(text: &str) -> bool {
    uses_the_time(text) || asks_for_a_file(text)
}

fn uses_the_time(text: &str) -> bool {
    ["__TIME__", "__DATE__", "__TIMESTAMP__"]
        .iter()
        .any(|name| text.contains(name))
}

fn asks_for_a_file(text: &str) -> bool {
    text.contains("__has_include") || text.contains("CCCL_HAS_INCLUDE")
}

fn file_status(path: &Path) -> Option<Metadata> {
    fs::metadata(path).ok().filter(Metadata::is_file)
}

/// On Unix it is the time that no program can set.
fn changed(status: &Metadata) -> Option<SystemTime> {
    #[cfg(unix)]
    return Some(
        SystemTime::UNIX_EPOCH
            + Duration::new(status.ctime().try_into().ok()?, status.ctime_nsec() as u32),
    );
    #[cfg(not(unix))]
    status.modified().ok()
}

fn stamp(status: &Metadata) -> Option<String> {
    let nanoseconds = |time: SystemTime| {
        time.duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default()
            .as_nanos()
    };
    let (changed, modified) = (
        nanoseconds(changed(status)?),
        nanoseconds(status.modified().ok()?),
    );
    #[cfg(unix)]
    let number = status.ino();
    #[cfg(not(unix))]
    let number = 0;
    Some(format!(
        "{number:x}:{:x}:{changed:x}:{modified:x}",
        status.len()
    ))
}

fn contents(path: &Path) -> Option<String> {
    Some(format!("#{:x}", xxh3_128(&fs::read(path).ok()?)))
}

struct Search<'a> {
    unit: &'a Unit<'a>,
    /// The folders of CUDA's own headers.
    includes: &'a [PathBuf],
    /// Every path at which a header was or could have been found.
    places: HashSet<PathBuf>,
    opened: Vec<PathBuf>,
}

impl Search<'_> {
    fn read(&mut self, mut listing: &[u8]) -> Option<()> {
        let main = PathBuf::from(self.unit.name);
        for name in self.unit.pre_included() {
            self.add(name, Some(&main));
        }
        // The files that are open, and whether each is one of CUDA's.
        let mut open = vec![(main, false)];
        let (mut bytes, mut is_continued) = (Vec::new(), false);
        while listing.read_until(b'\n', &mut bytes).ok()? > 0 {
            let (file, is_cudas) = open.last()?;
            let (kind, text) = (bytes[0], bytes[1..].trim_ascii());
            let is_directive = is_continued || text.starts_with(b"#");
            is_continued = is_directive && text.ends_with(b"\\");
            if kind == b'L' {
                let text = String::from_utf8_lossy(text);
                if let Some((_, name)) = text
                    .strip_suffix("\" 1")
                    .and_then(|start| start.split_once('"'))
                {
                    let is_cudas = name.starts_with("__nv_")
                        || self
                            .includes
                            .iter()
                            .any(|folder| Path::new(name).starts_with(folder));
                    self.opened.push(name.into());
                    open.push((name.into(), is_cudas));
                } else if text.ends_with("\" 2") {
                    open.pop();
                }
            } else if matches!(kind, b'N' | b'S' | b'X') && (is_directive || !is_cudas) {
                let text = String::from_utf8_lossy(text);
                if !is_cudas
                    && (uses_the_time(&text)
                        || (text.contains("define ") && asks_for_a_file(&text)))
                {
                    return None;
                }
                self.read_line(&text, kind == b'S', file, *is_cudas)?;
            }
            bytes.clear();
        }
        (open.len() == 1).then_some(())
    }

    /// Adds the headers that a line includes or asks for.
    fn read_line(
        &mut self,
        line: &str,
        is_skipped: bool,
        file: &Path,
        is_cudas: bool,
    ) -> Option<()> {
        for word in ["include", "INCLUDE"] {
            for (at, _) in line.match_indices(word) {
                let is_question =
                    line[..at].ends_with("__has_") || line[..at].ends_with("CCCL_HAS_");
                let after = line[at + word.len()..]
                    .trim_start_matches("_next")
                    .trim_start();
                let argument = after.trim_start_matches(['(', ' ', '\t']);
                if is_skipped && !is_question {
                    continue;
                } else if let Some((name, _)) = argument
                    .strip_prefix('<')
                    .and_then(|rest| rest.split_once('>'))
                {
                    self.add(name, None);
                } else if let Some((name, _)) = argument
                    .strip_prefix('"')
                    .and_then(|rest| rest.split_once('"'))
                {
                    self.add(name, Some(file));
                } else if is_question && !is_cudas && after.starts_with(['(', '\\', '/']) {
                    return None;
                }
            }
        }
        Some(())
    }

    /// A name in quotes is also looked for beside the file that has it.
    fn add(&mut self, name: &str, quoted_in: Option<&Path>) {
        if Path::new(name).is_absolute() {
            self.places.insert(name.into());
        }
        let beside = quoted_in.map(|file| [file.parent().unwrap_or(file), Path::new("")]);
        for folder in self
            .unit
            .search_path(self.includes)
            .into_iter()
            .chain(beside.into_iter().flatten())
        {
            self.places.insert(folder.join(name));
        }
    }
}
