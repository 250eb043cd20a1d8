//! Running the command.

use std::process::Command;

/// How a run ended.
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn native_struct() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_native-struct"));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

pub fn run(command: &mut Command) -> Run {
    let output = command.output().expect("the program starts");
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).expect("the output is UTF-8"),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn import(arguments: &[&str]) -> Run {
    run(native_struct().arg("import").args(arguments))
}

pub fn bind(arguments: &[&str]) -> Run {
    run(native_struct().arg("bind").args(arguments))
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Requires that the run printed one line of error with `words` in it, and nothing else.
    #[track_caller]
    pub fn fails_with(&self, words: &str) {
        assert!(
            self.stderr.starts_with("error: ") && self.stderr.contains(words),
            "{}",
            self.stderr
        );
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        assert_eq!((self.code, self.stdout.as_str()), (Some(1), ""));
    }
}
