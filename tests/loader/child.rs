//! Running part of a test in a process of its own, since loading depends on the environment and on
//! what is already loaded.

use crate::fixtures::assets;
use std::ffi::OsStr;
use std::process::Command;
use std::{env, thread};

const REPORT: &str = "NATIVE_STRUCT_TEST_CHILD";

/// In a child, prints what `report` gives and ends the process. A test calls this first.
pub fn serve(report: impl FnOnce() -> String) {
    if env::var_os(REPORT).is_some() {
        println!("{REPORT}{}{REPORT}", report());
        std::process::exit(0);
    }
}

/// The report of the running test, served by a child that has only these variables.
pub fn ask(variables: &[(&str, &dyn AsRef<OsStr>)]) -> String {
    let test = thread::current().name().unwrap().to_owned();
    let output = Command::new(env::current_exe().unwrap())
        .args([&test, "--exact", "--include-ignored", "--nocapture"])
        .env_clear()
        .env(REPORT, "1")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8_lossy(&output.stdout);
    printed
        .split(REPORT)
        .nth(1)
        .expect("the test must call `serve` first")
        .into()
}

/// Runs the whole of a test in a child.
pub fn isolate(test: impl FnOnce()) {
    serve(|| {
        test();
        String::new()
    });
    ask(&[("NATIVE_STRUCT_TEST_ASSETS", &assets(""))]);
}
