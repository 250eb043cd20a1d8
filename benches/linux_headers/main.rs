//! Imports the types and binds the constants of every Linux user-space header that compiles on its
//! own, compiles the output, and verifies it with the system's C compiler. Needs clang and Debian's
//! `linux-libc-dev`.
//!
//! ```sh
//! cargo bench --features cli --bench linux_headers
//! cargo bench --features cli --bench linux_headers -- linux/bpf.h zlib.h   # only these
//! ```

mod census;
#[path = "../../tests/common/mod.rs"]
mod common;
mod constants;
#[path = "../../tests/bind/consumer.rs"]
mod consumer;

use consumer::{Imported, declared};
use rayon::prelude::*;
use std::env;
use std::process::{Command, ExitCode};

/// The share of structs and unions that must come through.
const REQUIRED_PERCENT: f64 = 99.0;

/// Modules to a program. More would save little time and take much memory.
const BATCH: usize = 100;

/// A header that compiles on its own.
struct Swept {
    imported: Imported,
    /// How many structs and unions it defines.
    defined: usize,
    missing: usize,
    constants: Imported,
    missing_constants: usize,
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

    let lost: usize = swept.iter().map(|header| header.missing_constants).sum();
    println!("{lost} constants that the C compiler can evaluate were not bound");

    let count = |count: fn(&Swept) -> usize| swept.iter().map(count).sum::<usize>();
    let types = count(|header| declared(&header.imported.source).len());
    let constants = count(|header| consumer::constants(&header.constants.source).len());
    let modules = swept.into_iter().flat_map(|it| [it.imported, it.constants]);
    let modules: Vec<Imported> = modules.filter(|it| !it.source.is_empty()).collect();
    let batches = modules.chunks(BATCH);
    let errors: Vec<String> = batches
        .filter_map(|batch| consumer::verify("linux-headers", batch).err())
        .collect();
    if !errors.is_empty() {
        println!("{}", errors.concat());
        return ExitCode::FAILURE;
    }
    println!("all {types} types and {constants} constants compile and match the C compiler");
    if percent >= REQUIRED_PERCENT && lost == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn sweep(header: &str) -> Option<Swept> {
    let census = census::take(header)?;
    let defined = census.records;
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
    let (constants, lost) = constants::bind(header, census.enum_constants);
    if !lost.is_empty() {
        println!("{header}: missing constants {lost:?}");
    }
    Some(Swept {
        defined: defined.len(),
        missing: missing.len(),
        imported: Imported::new(header, source),
        constants: Imported::new(header, constants),
        missing_constants: lost.len(),
    })
}
