//! Running part of a test in a process of its own, for what depends on the environment, on what is
//! already loaded, or on how the process ends.

use std::ffi::OsStr;
use std::process::{self, Command};
use std::{env, thread};

use super::{nvidia, run, target_program};

const IS_CHILD: &str = "NATIVE_STRUCT_TEST_CHILD";

/// Whether one of this module's functions started this process.
pub fn is_child() -> bool {
    env::var_os(IS_CHILD).is_some()
}

/// Runs the test of this binary whose full name is `test`.
pub fn command_for(test: &str) -> Command {
    let mut command = target_program(env::current_exe().unwrap());
    command
        .args([test, "--exact", "--include-ignored", "--nocapture"])
        .env(IS_CHILD, "1");
    command
}

/// Runs the present test again. Call it on the test's own thread, which bears its name.
pub fn command() -> Command {
    command_for(thread::current().name().unwrap())
}

/// In a child, prints what `report` gives and ends the process. A test calls this first.
pub fn serve(report: impl FnOnce() -> String) {
    if is_child() {
        println!("{IS_CHILD}{}{IS_CHILD}", report());
        process::exit(0);
    }
}

/// The report of the present test, served by a child that has only these variables.
#[track_caller]
pub fn ask(variables: &[(&str, &dyn AsRef<OsStr>)]) -> String {
    let printed = run(command()
        .env_clear()
        .env(IS_CHILD, "1")
        .envs(variables.iter().copied()));
    let report = printed.split(IS_CHILD).nth(1);
    report.expect("the test must call `serve` first").into()
}

/// Runs the whole of a test in a child that knows only where NVIDIA's files are.
#[track_caller]
pub fn isolate(test: impl FnOnce()) {
    serve(|| {
        test();
        String::new()
    });
    ask(&[(nvidia::VARIABLE, &nvidia::asset(""))]);
}
