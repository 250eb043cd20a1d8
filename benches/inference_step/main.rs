//! examples/inference_step against the same program on cudarc: the CPU time of a clean debug build and,
//! where there is a GPU, the time of a replay. `ROUNDS` in the environment sets how many builds.

#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../timing/cpu.rs"]
mod cpu;
#[path = "../timing/median.rs"]
mod median;

use common::scratch::{Scratch, this_crate};
use cpu::children_cpu;
use median::median;
use std::process::Command;

const NAMES: [&str; 2] = ["step-cudarc", "step-ours"];
const CUDARC: &str = r#"cudarc = { version = "=0.19.10", default-features = false, features = ["std", "driver", "nvrtc", "cublas", "f16", "dynamic-loading", "cuda-13000"] }"#;

fn program(name: &str, dependency: &str, source: &str) -> Scratch {
    let half = r#"half = { version = "2", default-features = false }"#;
    let program = Scratch::new(name, &format!("{dependency}\n{half}")).alone();
    program
        .file("src/main.rs", source)
        .file(
            "src/data.rs",
            include_str!("../../examples/inference_step/data.rs"),
        )
        .file(
            "src/step.cu",
            include_str!("../../examples/inference_step/step.cu"),
        );
    common::run(program.command(&["fetch"]).env_remove("CARGO_NET_OFFLINE"));
    program
}

fn build_seconds(program: &Scratch) -> Option<f64> {
    program.cargo(&["clean"]);
    let before = children_cpu();
    common::run(
        program
            .command(&["build"])
            .env_remove("CARGO_PROFILE_DEV_DEBUG"),
    );
    Some(children_cpu() - before)
}

fn replay_microseconds(program: &Scratch) -> Option<f64> {
    let file = program
        .target
        .join("debug")
        .join(program.folder.file_name()?);
    common::try_run(&mut Command::new(file))
        .ok()?
        .split(' ')
        .next()?
        .parse()
        .ok()
}

/// The two take turns, and each figure is a median.
fn compare(
    programs: &[Scratch; 2],
    rounds: usize,
    unit: &str,
    measure: fn(&Scratch) -> Option<f64>,
) -> Option<()> {
    let mut figures = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (program, figures) in programs.iter().zip(&mut figures) {
            figures.push(measure(program)?);
        }
    }
    let [theirs, ours] = figures.map(|mut figures| median(&mut figures));
    println!(
        "{unit}: cudarc {theirs:.2}, native-struct {ours:.2}, ratio {:.2}",
        ours / theirs
    );
    Some(())
}

fn main() {
    let programs = [
        program(
            NAMES[0],
            CUDARC,
            concat!(include_str!("with_cudarc.rs"), "mod data;"),
        ),
        program(
            NAMES[1],
            &this_crate(&["gpu", "cublas", "half"]),
            include_str!("../../examples/inference_step/main.rs"),
        ),
    ];
    let rounds = std::env::var("ROUNDS").map_or(3, |it| it.parse().unwrap());
    compare(&programs, rounds, "seconds of CPU to build", build_seconds);
    if compare(&programs, 9, "microseconds a replay", replay_microseconds).is_none() {
        println!("no replay was timed: a program failed, as it does with no GPU");
    }
}
