//! A quick, fixed part of the sweep over Linux's headers in `benches/linux_headers`.

use crate::command::import;
use crate::consumer::{Imported, declared};
use crate::output::assert_verified;

#[test]
#[ignore = "needs clang and Linux's headers"]
fn the_kernels_hard_types_match_the_c_compiler() {
    let mut modules = Vec::new();
    for (header, name) in [
        ("linux/perf_event.h", "perf_event_attr"),
        ("linux/io_uring.h", "io_uring_sqe"),
        ("linux/eventpoll.h", "epoll_event"),
        ("linux/inotify.h", "inotify_event"),
        ("linux/ip.h", "iphdr"),
    ] {
        let run = import(&[header]);
        assert_eq!(run.stderr, "");
        let source = run.success();
        assert!(declared(&source).contains(&("struct", name)), "{source}");
        modules.push(Imported {
            header: header.to_owned(),
            source,
            options: String::new(),
        });
    }
    assert_verified("kernel", &modules);
}

#[test]
#[ignore = "needs clang and glibc's headers"]
#[cfg(all(target_arch = "x86_64", target_env = "gnu"))]
fn the_example_holds_what_the_importer_prints() {
    let epoll = import(&["sys/epoll.h", "epoll_event"]).success();
    assert_eq!(epoll, include_str!("../../examples/watch/epoll.rs"));
    let inotify = import(&["sys/inotify.h", "inotify_event"]).success();
    assert_eq!(inotify, include_str!("../../examples/watch/inotify.rs"));
}
