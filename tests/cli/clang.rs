//! `$CLANG` decides how the headers are read, though libclang reads them.
#![cfg(unix)]

use crate::command::{Folder, assert_has, clang, native_struct, run};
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
