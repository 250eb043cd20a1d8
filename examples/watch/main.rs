//! Watches two folders with inotify and epoll, through imported types. Needs no GPU.
//!
//! ```sh
//! cargo run --example watch
//! ```
//!
//! Two of its modules are the importer's output for x86-64 Linux:
//!
//! ```sh
//! native-struct import sys/epoll.h epoll_event > examples/watch/epoll.rs
//! native-struct import sys/inotify.h inotify_event > examples/watch/inotify.rs
//! ```

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod epoll;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod inotify;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod watch;

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
use watch::main;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
fn main() {
    eprintln!("this example's types were imported for x86-64 Linux");
    std::process::exit(1);
}
