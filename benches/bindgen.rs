//! The CPU time and memory of `native-struct bind` beside bindgen's, and of checking their output.
//!
//! Needs `cargo install bindgen-cli` (or `$BINDGEN`), clang, and Debian's `libsqlite3-dev`,
//! `libsdl2-dev`, `libvulkan-dev` and `mingw-w64-x86-64-dev`.
//!
//! ```sh
//! cargo bench --features cli --bench bindgen            # writing the modules
//! cargo bench --features cli --bench bindgen -- check   # `cargo check` of them
//! cargo bench --features cli --bench bindgen -- ash     # what one Vulkan program uses, and ash
//! ```

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "timing/median.rs"]
mod median;

use common::scratch::{Scratch, this_crate};
use std::process::{Command, Stdio};
use std::{env, fs};

const ROUNDS: usize = 5;

/// A header, the files that are its library's, and clang's options.
const LIBRARIES: [(&str, &str, &[&str]); 3] = [
    ("/usr/include/sqlite3.h", ".*/sqlite3.h", &[]),
    ("/usr/include/SDL2/SDL.h", ".*/SDL2/.*", &[]),
    (
        "/usr/include/vulkan/vulkan.h",
        ".*/(vulkan|vk_video)/.*",
        &[],
    ),
];

const WINDOWS: &str = "/usr/x86_64-w64-mingw32/include/windows.h";

fn ours(header: &str, options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_native-struct"));
    command.args(["bind", header, "--"]).args(options);
    command
}

/// Spared rustfmt and the C library's items, so that it does no more than we do.
fn bindgen(header: &str, files: &str, options: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("BINDGEN").unwrap_or("bindgen".into()));
    command.args([header, "--formatter=none", "--allowlist-file", files, "--"]);
    command.args(options);
    command
}

/// The seconds of CPU of a command with its children, and the megabytes of the largest.
#[cfg(target_os = "linux")]
#[expect(clippy::zombie_processes, reason = "`wait4` reaps it")]
fn cost(command: &mut Command) -> [f64; 2] {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let child = child.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut status = 0;
    // SAFETY: zeroes are a valid `rusage`, both outputs are valid, and the child is ours.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        assert!(libc::wait4(child.id() as _, &mut status, 0, &mut usage) > 0);
        usage
    };
    assert_eq!(status, 0, "{command:?} failed");
    let seconds =
        [usage.ru_utime, usage.ru_stime].map(|it| it.tv_sec as f64 + it.tv_usec as f64 / 1e6);
    [
        seconds[0] + seconds[1],
        usage.ru_maxrss as f64 * 1024.0 / 1e6,
    ]
}

#[cfg(not(target_os = "linux"))]
fn cost(command: &mut Command) -> [f64; 2] {
    panic!("measuring {:?} needs Linux", command.stdout(Stdio::null()))
}

/// Prints the medians of ours and bindgen's, taken in turns.
fn compare(name: &str, rounds: usize, mut measure: impl FnMut(usize) -> [f64; 2]) {
    let rounds: Vec<_> = (0..rounds).map(|_| [0, 1].map(&mut measure)).collect();
    let median = |who: usize, what: usize| {
        let mut all: Vec<f64> = rounds.iter().map(|round| round[who][what]).collect();
        median::median(&mut all)
    };
    let [[time, peer_time], [memory, peer_memory]] =
        [0, 1].map(|what| [0, 1].map(|who| median(who, what)));
    println!(
        "{name:<16} {time:6.2} s against {peer_time:6.2} ({:5.2})   \
         {memory:5.0} MB against {peer_memory:5.0} ({:5.2})",
        time / peer_time,
        memory / peer_memory,
    );
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

fn write(header: &str, files: &str, options: &[&str]) {
    let mut commands = [ours(header, options), bindgen(header, files, options)];
    compare(file_name(header), ROUNDS, |who| cost(&mut commands[who]));
}

fn write_all() {
    for (header, files, options) in LIBRARIES {
        write(header, files, options);
    }
    write(WINDOWS, ".*mingw.*", &["--target=x86_64-w64-mingw32"]);

    let folder = common::folder();
    let record = |it| format!("struct s{it} {{ int a; char b; double c; void *p; }};\n");
    let typedef = |it| format!("typedef t{it} t{};\n", it + 1);
    for (name, text) in [
        ("2500-structs.h", (0..2500).map(record).collect()),
        ("10000-structs.h", (0..10_000).map(record).collect()),
        (
            "1000-typedefs.h",
            "typedef int t0;\n".to_owned() + &(0..1000).map(typedef).collect::<String>(),
        ),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        write(path.to_str().unwrap(), ".*", &[]);
    }
}

/// Dependencies are checked beforehand, and not counted.
fn check_all() {
    for (header, files, options) in LIBRARIES {
        let sources = [ours(header, options), bindgen(header, files, options)];
        let sources = sources.map(|mut command| common::run(&mut command));
        let package = Scratch::new("bench-bindgen", &this_crate(&[]));
        package.file("src/lib.rs", "").cargo(&["check"]);
        compare(file_name(header), 1, |who| {
            package.file(
                "src/lib.rs",
                format!("#![allow(warnings)]\n{}", sources[who]),
            );
            cost(&mut package.command(&["check"]))
        });
    }
}

/// What `--used-by` binds for the Vulkan example, beside ash.
fn check_beside_ash() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bindings/vulkan");
    let mut bind = Command::new(env!("CARGO_BIN_EXE_native-struct"));
    let source = common::run(bind.args(["bind", "--config", &format!("{examples}.toml")]));
    let ash = "ash = { version = '0.38', default-features = false }";
    let package = Scratch::new("bench-ash", &format!("{}\n{ash}", this_crate(&["load"])));
    package.file("src/lib.rs", source).cargo(&["check"]);
    compare("vulkan.rs", 3, |who| {
        let name = ["bench-ash", "ash"][who];
        package.cargo(&["clean", "-p", name]);
        let measured = cost(&mut package.command(&["check", "-p", name]));
        package.cargo(&["check"]);
        measured
    });
}

fn main() {
    let has = |word| env::args().any(|argument| argument == word);
    match (has("--bench"), has("check")) {
        (false, _) => println!("this runs only under `cargo bench`"),
        _ if has("ash") => check_beside_ash(),
        (true, false) => write_all(),
        (true, true) => check_all(),
    }
}
