//! What the crate costs to build, beside cudarc: CPU time of clean builds, and the program's size.
//!
//! It reads the time from `/proc`, so it needs Linux, and takes about 20 minutes. Give `peers` or
//! `scaling` to run that half alone.

#[path = "timing/median.rs"]
mod median;
#[path = "../tests/scratch/mod.rs"]
mod scratch;

use std::fs;

use median::median;
use scratch::{Scratch, this_crate};

const ROUNDS: usize = 5;
const SCALING_ROUNDS: usize = 9;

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

/// The CPU time of `command`, after `clean`.
fn time(program: &Scratch, clean: &[&str], command: &[&str]) -> f64 {
    program.cargo(clean);
    let before = children_cpu();
    program.cargo(command);
    children_cpu() - before
}

/// The median, then the range.
fn summary(figures: &mut [f64]) -> String {
    let median = median(figures);
    let (low, high) = (figures[0], figures[figures.len() - 1]);
    format!("{median:>6.2} ({low:.2} to {high:.2})")
}

/// Prints each program's CPU time for a clean `command`, and its ratio to the first's.
fn compare(command: &[&str], programs: &[(&str, &Scratch)]) {
    let mut seconds = vec![Vec::new(); programs.len()];
    for _ in 0..ROUNDS {
        for ((_, program), seconds) in programs.iter().zip(&mut seconds) {
            seconds.push(time(program, &["clean"], command));
        }
    }
    println!("\ncargo {}, in seconds", command.join(" "));
    let first = median(&mut seconds[0]);
    for ((name, _), own) in programs.iter().zip(&mut seconds) {
        let ratio = median(own) / first;
        println!("  {name:<28} {}  {ratio:>6.2}", summary(own));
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
    compare(&["check"], &programs);
    compare(&["build"], &programs);
    compare(&["build", "--release"], &programs);

    let (theirs, own) = (stripped_size(&cudarc), stripped_size(&ours));
    println!(
        "\nStripped: {own} bytes, against cudarc's {theirs}  {:.2}",
        own as f64 / theirs as f64
    );
}

/// A machine's speed drifts, so each check of 1,000 types is set against the mean of ten checks of
/// 100, half before it and half after, which take as long.
fn scaling() {
    let (hundred, thousand) = (declaring(100), declaring(1000));
    let check = |program| time(program, &["clean", "-p", "scratch"], &["check"]);
    let five_small = || (0..5).map(|_| check(&hundred)).sum::<f64>();
    // Builds the dependencies, which are no part of the figures.
    check(&hundred);
    check(&thousand);

    let (mut small, mut large, mut ratios) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..SCALING_ROUNDS {
        let (before, one_large, after) = (five_small(), check(&thousand), five_small());
        let one_small = (before + after) / 10.0;
        small.push(one_small);
        large.push(one_large);
        ratios.push(one_large / one_small);
    }
    println!("\ncargo check of the declaring crate alone");
    println!("  100 types, in seconds   {}", summary(&mut small));
    println!("  1,000 types, in seconds {}", summary(&mut large));
    println!("  ratio                   {}", summary(&mut ratios));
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
