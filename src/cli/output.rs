//! Writing to the terminal. Unlike `println!`, nothing here panics when a pipe is closed.

use crate::Outcome;
use std::io::{self, ErrorKind, Write};

/// Writes `text` to standard output. A reader that has seen enough, like `head`, is no failure.
pub fn print(text: &str) -> Outcome {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, under a label such as `warning`.
pub fn note(label: &str, message: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{label}: {message}");
}
