//! Writing to the terminal. Unlike `println!`, nothing here panics when a pipe is closed.

use crate::Outcome;
use native_struct::bind::{Bindings, Error};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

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

/// Writes a run's module to `file`, or else prints it, and then has `report` describe it.
///
/// A module that lacks an item that was asked for is printed, but never replaces a file.
pub fn module(
    result: Result<Bindings, Error>,
    file: Option<&Path>,
    report: impl Fn(&Bindings),
) -> Outcome {
    match (&result, file) {
        (Ok(bindings), Some(file)) => {
            bindings.write_to(file).map_err(|it| it.to_string())?;
            report(bindings);
        }
        (Ok(bindings), None) => {
            bindings.write_shim().map_err(|it| it.to_string())?;
            print(bindings.text())?;
            report(bindings);
        }
        (Err(Error::Unbound { rest, .. }), None) => print(rest.text()).map(|()| report(rest))?,
        (Err(Error::Drift(all)), _) if all.len() > 1 => {
            all.iter().for_each(|it| note("error", &it.to_string()));
            return Err("settle each in [drift] as \"grown\", \"both\" or \"skip\"".to_owned());
        }
        (Err(_), _) => {}
    }
    result.map(drop).map_err(|it| it.to_string())
}

pub fn notes(bindings: &Bindings) {
    for it in bindings.notes() {
        note(
            if it.is_warning() { "warning" } else { "note" },
            &it.to_string(),
        );
    }
}
