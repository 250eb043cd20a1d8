//! What the test suites and benchmarks share. Each takes it with
//! `#[path = "../common/mod.rs"] mod common;`.

// No suite uses all of it.
#![allow(dead_code)]

pub mod c;
pub mod child;
pub mod nvidia;
pub mod scratch;
pub mod wine;

use std::env;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A temporary folder. It is not in the system's, which may forbid running code.
pub fn folder() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// What a command that must start, and may fail, gives.
#[track_caller]
pub fn output(command: &mut Command) -> Output {
    match command.output() {
        Ok(output) => output,
        Err(error) => panic!("this test needs {:?}: {error}", command.get_program()),
    }
}

/// A command's standard output or, if it fails, its status and all that it printed.
#[track_caller]
pub fn try_run(command: &mut Command) -> Result<String, String> {
    let output = output(command);
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|x| String::from_utf8_lossy(x));
    if output.status.success() {
        Ok(stdout.into())
    } else {
        Err(format!("{}\n{stdout}{stderr}", output.status))
    }
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    match try_run(command) {
        Ok(stdout) => stdout,
        Err(failure) => panic!("{command:?}: {failure}"),
    }
}

/// The target that these tests were built for, if that is not the machine's own.
pub const CROSS_TARGET: Option<&str> = option_env!("NATIVE_STRUCT_TEST_TARGET");

/// Runs a program that was built for the tests' target, under cargo's runner if there is one.
pub fn target_program(path: impl AsRef<std::ffi::OsStr>) -> Command {
    let runner = CROSS_TARGET.and_then(|target| {
        let target = target.to_uppercase().replace('-', "_");
        env::var(format!("CARGO_TARGET_{target}_RUNNER")).ok()
    });
    // Under wine, a Windows program starts another by itself.
    match runner.filter(|_| cfg!(unix)) {
        Some(runner) => {
            let mut command = command_line(&runner);
            command.arg(path);
            command
        }
        None => Command::new(path),
    }
}

/// A program and its first arguments, with spaces between them.
fn command_line(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().expect("a program's name"));
    command.args(words);
    command
}
