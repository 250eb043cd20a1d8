//! Creates files in two watched folders, then asks the kernel what happened.

use crate::epoll::{epoll_data, epoll_event};
use crate::inotify::inotify_event;
use native_struct::prelude::*;
use std::error::Error;
use std::ffi::{CString, c_char, c_int};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const EPOLL_CTL_ADD: c_int = 1;
const EPOLLIN: u32 = 1;
const IN_CREATE: u32 = 0x100;

const FOLDERS: [(&str, &[&str]); 2] = [
    (
        "notes",
        &["a.txt", "a name long enough to need a longer record.txt"],
    ),
    ("photos", &["tern.png"]),
];

unsafe extern "C" {
    safe fn epoll_create1(flags: c_int) -> c_int;
    fn epoll_ctl(epoll: c_int, operation: c_int, fd: c_int, event: *mut epoll_event) -> c_int;
    fn epoll_wait(epoll: c_int, events: *mut epoll_event, most: c_int, timeout: c_int) -> c_int;
    safe fn inotify_init1(flags: c_int) -> c_int;
    fn inotify_add_watch(fd: c_int, path: *const c_char, mask: u32) -> c_int;
}

pub fn main() -> Result<(), Box<dyn Error>> {
    let root = tempfile::tempdir()?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    let epoll = unsafe { OwnedFd::from_raw_fd(check(epoll_create1(0))?) };

    let mut watchers = Vec::new();
    for (index, (name, files)) in (0..).zip(FOLDERS) {
        let folder = root.path().join(name);
        std::fs::create_dir(&folder)?;
        let watcher = watch(&folder)?;
        let mut event = epoll_event::zeroed()
            .with_events(EPOLLIN)
            .with_data(epoll_data::zeroed().with_u64(index));
        // SAFETY: `event` outlives the call.
        check(unsafe {
            epoll_ctl(
                epoll.as_raw_fd(),
                EPOLL_CTL_ADD,
                watcher.as_raw_fd(),
                &mut event,
            )
        })?;
        watchers.push(watcher);
        for file in files {
            File::create(folder.join(file))?;
        }
    }

    // The kernel fills the buffer with packed events, 12 bytes apart.
    let mut ready = StructBuffer::<epoll_event>::calloc(8);
    let most = c_int::try_from(ready.remaining())?;
    // SAFETY: the buffer has room for `most` events.
    let count = check(unsafe { epoll_wait(epoll.as_raw_fd(), ready.as_mut_ptr(), most, 1000) })?;
    ready.set_limit(usize::try_from(count)?);
    assert_eq!(ready.remaining(), FOLDERS.len());

    for event in ready.iter() {
        let index = usize::try_from(event.data().u64())?;
        let (folder, files) = FOLDERS[index];
        let created = created_files(&watchers[index])?;
        println!("created in {folder}: {created:?}");
        assert_eq!(created, files);
    }
    Ok(())
}

/// An inotify descriptor that reports each file created in `folder`.
fn watch(folder: &Path) -> Result<File, Box<dyn Error>> {
    // SAFETY: the descriptor is new, so nothing else owns it.
    let watcher = unsafe { File::from_raw_fd(check(inotify_init1(0))?) };
    let path = CString::new(folder.as_os_str().as_bytes())?;
    // SAFETY: `path` ends with a zero and outlives the call.
    check(unsafe { inotify_add_watch(watcher.as_raw_fd(), path.as_ptr(), IN_CREATE) })?;
    Ok(watcher)
}

/// Reads the waiting events. Each is a header, then as many bytes of name as its `len` says.
fn created_files(mut watcher: &File) -> Result<Vec<String>, Box<dyn Error>> {
    // A buffer of events, unlike an array of bytes, is aligned for them.
    let mut buffer = StructBuffer::<inotify_event>::calloc(256);
    let length = watcher.read(buffer.as_bytes_mut())?;

    let mut names = Vec::new();
    let mut unread = &buffer.as_bytes()[..length];
    while !unread.is_empty() {
        let (event, rest) =
            Flexible::<inotify_event, _>::split(unread, |header| header.len() as usize)?;
        assert_eq!(event.header().mask(), IN_CREATE);
        names.push(event.tail().to_c_str()?.to_string_lossy().into_owned());
        unread = rest;
    }
    Ok(names)
}

fn check(result: c_int) -> io::Result<c_int> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}
