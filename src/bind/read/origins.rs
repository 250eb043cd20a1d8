//! Which headers are the library's: all that the named ones reach without entering the system's.

use super::driver::Driver;
use super::libclang::{Cursor, File, Unit};
use super::parser::Parser;
use crate::bind::c::Origin;
use crate::bind::pattern::matches_file;
use crate::bind::prelude::*;
use clang_sys::CXCursor_InclusionDirective;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// The headers by which a library enters the C library or the operating system, without `.h`.
const SYSTEM_HEADERS: &str = "aio alloca assert byteswap complex conio cpio crtdbg crtdefs ctype \
    direct dirent dlfcn elf endian err errno error execinfo fcntl features fenv float fmtmsg \
    fnmatch fts ftw getopt glob grp iconv ifaddrs intrin inttypes io iso646 langinfo libgen \
    libintl limits link locale malloc math memory mntent monetary mqueue netdb nl_types objbase \
    paths poll process pthread pty pwd regex resolv sal sched search semaphore setjmp shadow \
    signal spawn stdalign stdarg stdatomic stdbit stdbool stdc-predef stddef stdint stdio stdlib \
    stdnoreturn string strings syscall sysexits syslog tar tchar termios tgmath threads time \
    uchar ucontext ulimit unistd unknwn utime utmp utmpx values vcruntime wchar wctype winapifamily \
    windef windows winsock winsock2 wordexp ws2tcpip wtypes _mingw Availability AvailabilityMacros \
    TargetConditionals";

const SYSTEM_FOLDERS: &str = "android arpa gnu libkern linux mach machine net netinet netinet6 sys";

/// Folders whose headers are parts of the system header that includes them.
const PART_FOLDERS: &str = "asm asm-generic bits";

const CLANGS_HEADER: &str = "__stddef_max_align_t.h";

pub(super) struct Origins<'u> {
    files: HashMap<File<'u>, Origin>,
    /// The system's headers at which the walk stopped.
    pub system_headers: Vec<String>,
    /// Every file that is included.
    pub paths: Vec<PathBuf>,
}

#[derive(PartialEq)]
enum Kind {
    Library,
    System,
    SystemPart,
}

impl<'u> Origins<'u> {
    /// `cursors` are the children of `unit`.
    pub fn new(parser: &Parser, unit: &'u Unit, cursors: &[Cursor<'u>]) -> Self {
        let (driver, mut chosen) = (&parser.driver, Vec::new());
        let mut includes: HashMap<File, Vec<(File, String)>> = HashMap::new();
        let mut paths = BTreeSet::new();
        for cursor in cursors {
            if cursor.kind() == CXCursor_InclusionDirective
                && let Some(file) = cursor.included_file()
            {
                if parser
                    .source
                    .chosen_files
                    .iter()
                    .any(|it| matches_file(it, &file.path()))
                {
                    chosen.push(file);
                }
                paths.insert(PathBuf::from(file.path()));
                // One that `-include` names has no place.
                if let Some(place) = cursor.place() {
                    let included = includes.entry(place.file).or_default();
                    included.push((file, cursor.spelling()));
                }
            }
        }
        let named = unit.source().and_then(|source| includes.remove(&source));
        let (mut files, mut pending) = (HashMap::new(), Vec::new());
        for (file, name) in named.unwrap_or_default() {
            files.insert(file, Origin::Named);
            pending.push((file, kind(driver, file, &name) != Kind::Library));
        }
        let mut system_headers = BTreeSet::new();
        while let Some((parent, in_system)) = pending.pop() {
            for (file, name) in includes.remove(&parent).unwrap_or_default() {
                if files.contains_key(&file) {
                    continue;
                }
                let kind = kind(driver, file, &name);
                if kind == Kind::Library || (kind == Kind::SystemPart && in_system) {
                    files.insert(file, Origin::Library);
                    pending.push((file, kind != Kind::Library));
                } else {
                    system_headers.insert(name);
                }
            }
        }
        for file in chosen {
            files.entry(file).or_insert(Origin::Library);
        }
        Self {
            files,
            paths: paths.into_iter().collect(),
            system_headers: system_headers.into_iter().collect(),
        }
    }

    pub fn of(&self, cursor: Cursor<'u>) -> Origin {
        let known = cursor.place().and_then(|it| self.files.get(&it.file));
        known.copied().unwrap_or(Origin::System)
    }
}

/// `written` is the name in the `#include`.
fn kind(driver: &Driver, file: File, written: &str) -> Kind {
    let path = file.path();
    let path = Path::new(&path);
    // A libclang that is not the program's has another folder of the compiler's own headers.
    if path.starts_with(driver.resource_folder()) || path.with_file_name(CLANGS_HEADER).exists() {
        return Kind::System;
    }
    // A library may have a `time.h` of its own, so the folder must be the system's too. One that
    // came by `-I` is known by what every C library has.
    let below_system = driver.system_folders().flat_map(|it| path.strip_prefix(it));
    let name = below_system
        .min_by_key(|it| it.as_os_str().len())
        .or_else(|| {
            let folder = path.ancestors().nth(Path::new(written).iter().count())?;
            // Debian keeps the target's part of it in a folder of its own.
            let signs = [["stdio.h", "wchar.h"], ["sys/types.h", "bits/types.h"]];
            let is_c_library = signs
                .iter()
                .any(|it| it.iter().all(|it| folder.join(it).exists()));
            is_c_library.then_some(Path::new(written))
        });
    let name = name.and_then(Path::to_str).unwrap_or_default();
    let is_in = |list: &str, word: &str| list.split(' ').any(|entry| entry == word);
    match name.split_once(['/', '\\']) {
        Some((folder, _)) if is_in(PART_FOLDERS, folder) => Kind::SystemPart,
        Some((folder, _)) if is_in(SYSTEM_FOLDERS, folder) => Kind::System,
        None if is_in(SYSTEM_HEADERS, name.trim_end_matches(".h")) => Kind::System,
        _ => Kind::Library,
    }
}
