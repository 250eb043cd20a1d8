//! A quick, fixed part of the sweep over Linux's headers in `benches/linux_headers`.

use crate::consumer::{Imported, constants, declared};
use crate::output::assert_verified;
use crate::run::{Run, bind, said};
use crate::support::assert_has;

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
        let run = bind(header).imported(&[]);
        assert_eq!(said(&run), "");
        let source = run.text().to_owned();
        assert!(declared(&source).contains(&("struct", name)), "{source}");
        modules.push(Imported::new(header, source));
    }
    assert_verified("kernel", &modules);
}

#[test]
#[ignore = "needs clang and Linux's headers"]
fn its_constants_match_too() {
    let mut modules = Vec::new();
    for (header, name) in [
        ("linux/perf_event.h", "PERF_EVENT_IOC_PERIOD"),
        ("linux/fs.h", "FS_IOC_GETFLAGS"),
        ("linux/rseq.h", "RSEQ_CPU_ID_UNINITIALIZED"),
    ] {
        let source = bind(header).source();
        assert!(constants(&source).contains(&name), "{source}");
        modules.push(Imported::new(header, source));
    }
    assert_verified("kernel-constants", &modules);
}

#[test]
#[ignore = "needs clang and glibc's headers"]
#[cfg(target_env = "gnu")]
fn a_type_from_a_part_of_a_system_header_is_bound_or_named() {
    let notes = format!("{:?}", bind("signal.h").imported(&[]).notes());
    assert_has(&notes, &["NotImported", "sigaction"]);
    let source = bind("signal.h").source();
    let parts = [
        "pub struct sigaction {",
        "pub fn sigaction(",
        "SIGINT: c_int = 2;",
    ];
    assert_has(&source, &parts);
}

#[test]
#[ignore = "needs clang and glibc's headers"]
#[cfg(all(target_arch = "x86_64", target_env = "gnu"))]
fn the_example_holds_what_the_importer_prints() {
    let epoll = bind("sys/epoll.h").imported(&["epoll_event"]);
    assert_eq!(epoll.text(), include_str!("../../examples/watch/epoll.rs"));
    let inotify = bind("sys/inotify.h").imported(&["inotify_event"]);
    assert_eq!(
        inotify.text(),
        include_str!("../../examples/watch/inotify.rs")
    );
}
