//! The cache's files. A failure here only means that something is not kept.

use alloc::format;
use alloc::vec::Vec;
use core::hash::BuildHasher;
use core::time::Duration;
use std::fs::{self, DirBuilder, File};
use std::hash::RandomState;
use std::io::{Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::PathBuf;
use std::time::SystemTime;

const ENTRY: &str = "kernel";
const SCRATCH: &str = "partial";

/// The age at which a scratch file must be that of a process which was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug)]
pub(super) struct Folder {
    pub path: PathBuf,
    pub limit: u64,
}

/// A new file, which is removed on drop unless it was renamed.
pub(super) struct Scratch {
    pub path: PathBuf,
    file: File,
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Folder {
    fn file(&self, number: u128, extension: &str) -> PathBuf {
        self.path.join(format!("{number:032x}.{extension}"))
    }

    pub fn read(&self, key: u128) -> Option<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(self.file(key, ENTRY)).ok()?, Vec::new());
        // Whoever can write an entry can run code.
        #[cfg(unix)]
        {
            unsafe extern "C" {
                safe fn geteuid() -> u32;
            }
            let status = file.metadata().ok()?;
            (status.uid() == geteuid() && status.mode() & 0o022 == 0).then_some(())?;
        }
        file.read_to_end(&mut bytes).ok()?;
        let _ = file.set_modified(SystemTime::now());
        Some(bytes)
    }

    /// A reader finds the whole of the old entry or of the new one.
    pub fn write(&self, key: u128, bytes: &[u8]) {
        if let Some(mut scratch) = self.scratch_file()
            && scratch.file.write_all(bytes).is_ok()
        {
            let _ = fs::rename(&scratch.path, self.file(key, ENTRY));
        }
        self.trim();
    }

    pub fn scratch_file(&self) -> Option<Scratch> {
        let (mut folder, mut file) = (DirBuilder::new(), File::options());
        #[cfg(unix)]
        let (folder, file) = (folder.mode(0o700), file.mode(0o600));
        folder.recursive(true).create(&self.path).ok()?;
        let path = self.file(
            RandomState::new().hash_one(std::process::id()).into(),
            SCRATCH,
        );
        let file = file.write(true).create_new(true).open(&path).ok()?;
        Some(Scratch { path, file })
    }

    /// Removes the entries that were used longest ago, and no file that is not the cache's.
    fn trim(&self) {
        let mut entries = Vec::new();
        for file in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let (name, path) = (file.file_name(), file.path());
            if let Some((number, extension)) =
                name.to_str().and_then(|name| name.split_at_checked(32))
                && u128::from_str_radix(number, 16).is_ok()
                && let Ok(status) = file.metadata()
                && let Ok(used) = status.modified()
            {
                match extension.strip_prefix('.') {
                    Some(ENTRY) => entries.push((used, status.len(), path)),
                    Some(SCRATCH) if used.elapsed().is_ok_and(|age| age > ABANDONED) => {
                        _ = fs::remove_file(path)
                    }
                    _ => {}
                }
            }
        }
        let mut size: u64 = entries.iter().map(|entry| entry.1).sum();
        while size > self.limit
            && let Some(oldest) = (0..entries.len()).min_by_key(|&index| entries[index].0)
        {
            let (_, len, path) = entries.swap_remove(oldest);
            let _ = fs::remove_file(path);
            size -= len;
        }
    }
}
