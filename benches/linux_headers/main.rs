//! Imports every Linux user-space header that compiles on its own, compiles the output, and
//! verifies it with the system's C compiler. Needs clang and Debian's `linux-libc-dev`.
//!
//! ```sh
//! cargo bench --features cli --bench linux_headers
//! cargo bench --features cli --bench linux_headers -- linux/bpf.h zlib.h   # only these
//! ```

mod census;
#[path = "../../tests/cli/consumer.rs"]
mod consumer;

use consumer::{Consumer, Imported, declared};
use rayon::prelude::*;
use std::env;
use std::process::{Command, ExitCode};

/// The share of structs and unions that must come through.
const REQUIRED_PERCENT: f64 = 99.0;

/// Headers to a program. More would save little time and take much memory.
const BATCH: usize = 50;

/// A header that compiles on its own.
struct Swept {
    imported: Imported,
    /// How many structs and unions it defines.
    defined: usize,
    missing: usize,
}

fn main() -> ExitCode {
    let (flags, mut headers): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|it| it.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        println!("the sweep takes minutes, and runs only under `cargo bench`");
        return ExitCode::SUCCESS;
    }
    if headers.is_empty() {
        headers = census::linux_headers();
    }

    let swept: Vec<Swept> = headers
        .par_iter()
        .filter_map(|header| sweep(header))
        .collect();
    let defined: usize = swept.iter().map(|header| header.defined).sum();
    let through = defined - swept.iter().map(|header| header.missing).sum::<usize>();
    let percent = 100.0 * through as f64 / defined as f64;
    println!(
        "{} of {} headers compile on their own",
        swept.len(),
        headers.len()
    );
    println!("{through} of their {defined} structs and unions were imported: {percent:.2}%");

    let mut modules: Vec<Imported> = swept.into_iter().map(|header| header.imported).collect();
    modules.retain(|module| !module.source.is_empty());
    let consumer = Consumer::new("linux_headers");
    let batches = modules.par_chunks(BATCH).enumerate();
    let errors: Vec<String> = batches
        .filter_map(|(index, batch)| consumer.verify(&format!("batch{index}"), batch).err())
        .collect();
    if !errors.is_empty() {
        println!("{}", errors.concat());
        return ExitCode::FAILURE;
    }
    let types: usize = modules
        .iter()
        .map(|module| declared(&module.source).len())
        .sum();
    println!(
        "all {types} declarations, with enums and needed types, compile and match the C compiler"
    );
    if percent >= REQUIRED_PERCENT {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn sweep(header: &str) -> Option<Swept> {
    let defined = census::records(header)?;
    let output = Command::new(env!("CARGO_BIN_EXE_native-struct"))
        .args(["import", header])
        .output();
    let output = output.expect("the command starts");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{header}: {stderr}");
    for line in stderr.lines().filter(|line| line.contains("skipped")) {
        println!("{header}: {line}");
    }

    let source = String::from_utf8(output.stdout).expect("the output is UTF-8");
    let mut imported = declared(&source);
    imported.retain(|(kind, _)| matches!(*kind, "struct" | "union"));
    // A name that Rust cannot use gains `r#` or `_`.
    let is_imported = |name: &str| {
        let forms = [name.to_owned(), format!("r#{name}"), format!("{name}_")];
        imported
            .iter()
            .any(|(_, rust)| forms.iter().any(|form| form == rust))
    };
    let missing: Vec<&String> = defined.iter().filter(|name| !is_imported(name)).collect();
    if !missing.is_empty() {
        println!("{header}: missing {missing:?}");
    }
    let imported = Imported {
        header: header.to_owned(),
        source,
        options: String::new(),
    };
    Some(Swept {
        imported,
        defined: defined.len(),
        missing: missing.len(),
    })
}
