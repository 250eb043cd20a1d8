//! `$CLANG` decides how the headers are read, though libclang reads them.
#![cfg(unix)]

use crate::command::{native_struct, run};
use crate::support::{Folder, assert_has, clang, header};
use std::fs;
use std::os::unix::fs::PermissionsExt;

#[test]
#[ignore = "needs clang"]
fn what_a_wrapper_adds_is_used() {
    let folder = Folder::new();
    folder.file("my include/extra.h", "typedef long extra;");
    let options = format!(
        "--target=i686-linux-gnu -DLENGTH=3 -I '{}'",
        folder.path("my include")
    );
    let script = format!("#!/bin/sh\nexec '{}' {options} \"$@\"\n", clang());
    let wrapper = folder.file("wrapper", script);
    fs::set_permissions(&wrapper, fs::Permissions::from_mode(0o755)).unwrap();
    let header = folder.file("a.h", "#include <extra.h>\nstruct a { extra b[LENGTH]; };");
    for subcommand in ["import", "bind"] {
        let run = run(native_struct()
            .args([subcommand, &header])
            .env("CLANG", &wrapper));
        assert_has(&run.success(), &["#[layout(size = 12, align = 4)]"]);
    }
}

#[test]
#[ignore = "needs clang, the newest clang that CI installs, zlib, SQLite and Vulkan"]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn the_code_is_the_same_with_the_oldest_clang_and_the_newest() {
    let newest = crate::common::nvidia::asset("clang-23").join("bin/clang-23");
    // Both read the system's C library, whatever each was built for.
    let system = "-nostdlibinc -idirafter /usr/include/x86_64-linux-gnu -idirafter /usr/include";
    let ours = [
        "attributes",
        "layouts",
        "library",
        "names",
        "odd",
        "symbols",
        "values",
    ]
    .map(header);
    let real = [
        "zlib.h",
        "sqlite3.h",
        "vulkan/vulkan.h",
        "linux/perf_event.h",
        "stdlib.h",
    ];
    for header in ours.iter().map(String::as_str).chain(real) {
        let [old, new] = ["clang".as_ref(), newest.as_os_str()].map(|clang| {
            let mut command = native_struct();
            command
                .args(["bind", header, "--no-comments", "--"])
                .args(system.split(' '));
            let run = run(command.env("CLANG", clang));
            assert!(
                !run.stderr.contains("own libclang was not found"),
                "{}",
                run.stderr
            );
            run.success()
        });
        let difference = old.lines().zip(new.lines()).find(|(old, new)| old != new);
        assert_eq!((difference, old.len()), (None, new.len()), "{header}");
    }
}
