//! What the crate costs to build, beside cudarc: CPU time of clean builds, and the program's size.
//!
//! It reads the time from `/proc`, so it needs Linux, and takes about ten minutes. Give `peers` or
//! `scaling` to run that half alone.

#[path = "../tests/scratch/mod.rs"]
mod scratch;

use std::fs;

use scratch::{Scratch, this_crate};

const ROUNDS: usize = 5;

const CUDARC: &str = r#"cudarc = { version = "=0.19.10", default-features = false, features = ["std", "driver", "dynamic-loading", "cuda-13000"] }"#;
const CUDARC_CALL: &str =
    "fn main() { unsafe { cudarc::driver::sys::cuInit(0) }.result().unwrap(); }";
const OUR_CALL: &str =
    "fn main() { unsafe { native_struct::cuda::Driver::load().unwrap().cuInit(0) }.unwrap(); }";

/// A program that declares `count` types of eight members, which is about CUDA's average.
fn declaring(count: usize) -> Scratch {
    let members =
        "a: u8, b: u64, c: f32, d: *mut u8, e: [u16; 4], f: usize, g: struct { x: i32, y: i32 }";
    let mut source = String::from("fn main() { println!(\"{}\", T0::zeroed().with_b(2).b()); }\n");
    for index in 0..count {
        source +=
            &format!("native_struct::native_struct! {{ pub struct T{index} {{ {members} }} }}\n");
    }
    Scratch::new(
        &format!("build-{count}"),
        &this_crate(", default-features = false"),
        "main.rs",
        &source,
    )
}

/// User and system time of the children that have ended, in seconds.
fn children_cpu() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("this benchmark needs Linux");
    let after_name = stat.rsplit_once(") ").unwrap().1;
    let ticks: f64 = after_name
        .split(' ')
        .skip(13)
        .take(2)
        .map(|field| field.parse::<f64>().unwrap())
        .sum();
    ticks / 100.0
}

/// Prints each program's median CPU time for `command` after `clean`, and its ratio to the first's.
fn compare(clean: &[&str], command: &[&str], programs: &[(&str, &Scratch)]) {
    let mut seconds = vec![Vec::new(); programs.len()];
    for _ in 0..ROUNDS {
        for ((_, program), seconds) in programs.iter().zip(&mut seconds) {
            program.cargo(clean);
            let before = children_cpu();
            program.cargo(command);
            seconds.push(children_cpu() - before);
        }
    }
    seconds
        .iter_mut()
        .for_each(|seconds| seconds.sort_by(f64::total_cmp));
    println!(
        "\ncargo {}, after cargo {}",
        command.join(" "),
        clean.join(" ")
    );
    for ((name, _), own) in programs.iter().zip(&seconds) {
        let (median, low, high) = (own[ROUNDS / 2], own[0], own[ROUNDS - 1]);
        let ratio = median / seconds[0][ROUNDS / 2];
        println!("  {name:<36} {median:>6.2} s ({low:.2} to {high:.2})  {ratio:>6.2}");
    }
}

fn stripped_size(program: &Scratch) -> u64 {
    program.cargo(&["rustc", "--release", "--", "-Cstrip=symbols"]);
    fs::metadata(program.folder.join("target/release/scratch"))
        .unwrap()
        .len()
}

fn peers() {
    let cudarc = Scratch::new("build-cudarc", CUDARC, "main.rs", CUDARC_CALL);
    let ours = Scratch::new("build-ours", &this_crate(""), "main.rs", OUR_CALL);
    let programs = [
        ("cudarc, one call", &cudarc),
        ("native-struct, one call", &ours),
        ("one struct, no features", &declaring(1)),
    ];
    compare(&["clean"], &["check"], &programs);
    compare(&["clean"], &["build"], &programs);
    compare(&["clean"], &["build", "--release"], &programs);

    let (theirs, own) = (stripped_size(&cudarc), stripped_size(&ours));
    println!(
        "\nStripped: {own} bytes, against cudarc's {theirs}  {:.2}",
        own as f64 / theirs as f64
    );
}

fn scaling() {
    let (hundred, thousand) = (declaring(100), declaring(1000));
    let programs = [("100 types", &hundred), ("1,000 types", &thousand)];
    compare(&["clean"], &["check"], &programs);
    compare(&["clean", "-p", "scratch"], &["check"], &programs);
}

fn main() {
    let (flags, halves): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        return println!("this benchmark runs only under `cargo bench`");
    }
    match halves.first().map(String::as_str) {
        None => {
            peers();
            scaling();
        }
        Some("peers") => peers(),
        Some("scaling") => scaling(),
        Some(other) => println!("this benchmark has `peers` and `scaling`, and no `{other}`"),
    }
}
