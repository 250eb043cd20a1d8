//! CPU time of clean builds, from `/proc`, and a program's size.

use std::fs;

use crate::common::scratch::{Scratch, this_crate};
use crate::median::median;

const ROUNDS: usize = 5;
const SCALING_ROUNDS: usize = 9;

const CUDARC_CALL: &str =
    "fn main() { unsafe { cudarc::driver::sys::cuInit(0) }.result().unwrap(); }";
const OUR_CALL: &str =
    "fn main() { unsafe { native_struct::cuda::Driver::load().unwrap().cuInit(0) }.unwrap(); }";

/// A program that has a target folder of its own, to clean.
fn program(name: &str, dependency: &str, source: &str) -> Scratch {
    let program = Scratch::new(&format!("build-{name}"), dependency).alone();
    program.file("src/main.rs", source);
    program
}

fn cudarc(features: &[&str]) -> Scratch {
    let all = [
        &["std", "driver", "dynamic-loading", "cuda-13000"],
        features,
    ]
    .concat();
    let dependency = format!(
        r#"cudarc = {{ version = "=0.19.10", default-features = false, features = {all:?} }}"#
    );
    program(
        &["cudarc", &features.concat()].concat(),
        &dependency,
        CUDARC_CALL,
    )
}

fn ours(features: &[&str]) -> Scratch {
    let dependency = this_crate(&[&["cuda"], features].concat());
    program(
        &["ours", &features.concat()].concat(),
        &dependency,
        OUR_CALL,
    )
}

/// A program that declares `count` types of eight members, which is about CUDA's average.
fn declaring(count: usize) -> Scratch {
    let members =
        "a: u8, b: u64, c: f32, d: *mut u8, e: [u16; 4], f: usize, g: struct { x: i32, y: i32 }";
    let mut source = String::from("fn main() { println!(\"{}\", T0::zeroed().with_b(2).b()); }\n");
    for index in 0..count {
        source +=
            &format!("native_struct::native_struct! {{ pub struct T{index} {{ {members} }} }}\n");
    }
    program(&count.to_string(), &this_crate(&[]), &source)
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
    program
        .command(&["fetch"])
        .env_remove("CARGO_NET_OFFLINE")
        .status()
        .unwrap();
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
    fs::metadata(
        program
            .target
            .join("release")
            .join(program.folder.file_name().unwrap()),
    )
    .unwrap()
    .len()
}

pub fn peers() {
    let (cudarc, ours) = (cudarc(&[]), ours(&[]));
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

/// Each feature on top of the defaults, beside the nearest of cudarc's.
pub fn features() {
    let programs = [
        ("cudarc", &cudarc(&[])),
        ("cudarc, runtime", &cudarc(&["runtime"])),
        ("cudarc, f16", &cudarc(&["f16"])),
        ("native-struct", &ours(&[])),
        ("cuda-vectors", &ours(&["cuda-vectors"])),
        ("cuda-runtime", &ours(&["cuda-runtime"])),
        ("cuda-interop", &ours(&["cuda-interop"])),
        ("half", &ours(&["half"])),
        ("bytemuck", &ours(&["bytemuck"])),
        ("serde", &ours(&["serde"])),
    ];
    compare(&["build"], &programs);
}

/// A machine's speed drifts, so each check of 1,000 types is set against the mean of ten checks of
/// 100, half before it and half after, which take as long.
pub fn scaling() {
    let (hundred, thousand) = (declaring(100), declaring(1000));
    let check = |program| time(program, &["clean", "--workspace"], &["check"]);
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
