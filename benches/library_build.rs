//! How the time to check a `native_library!` grows with its functions. It is rustc's CPU time, less
//! that for a library with none.

#[path = "../tests/common/mod.rs"]
mod common;

use common::scratch::{Scratch, this_crate};

const FEW: usize = 300;
const RUNS: usize = 3;

/// What each list begins with, and what stands before each of its functions' `fn`.
const LISTS: [(&str, &str, &str); 3] = [
    ("plain", "", ""),
    (
        "#[since], and a variadic",
        "fn print(first: i32, ...);",
        "#[since(1.2)]",
    ),
    (
        "every option, and a variable",
        "static count: i32;",
        r#"#[since(1.2)] #[link_name = "f"] #[cfg(all())] pub(crate) safe extern "system""#,
    ),
];

/// The CPU time of all the processes that have ended.
#[cfg(unix)]
fn spent() -> f64 {
    // SAFETY: zeroes are a valid `rusage`, which the call fills.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    seconds(usage.ru_utime) + seconds(usage.ru_stime)
}

#[cfg(not(unix))]
fn spent() -> f64 {
    unimplemented!("this benchmark reads CPU time as Unix gives it")
}

fn seconds(scratch: &Scratch, start: &str, prefix: &str, count: usize) -> f64 {
    let function =
        |index| format!("/// Does a thing.\n{prefix} fn f{index}(a: *mut u64, b: usize) -> i32;\n");
    let functions: String = (0..count).map(function).collect();
    let source = format!("native_struct::native_library! {{ pub struct L; {start}\n{functions} }}");
    let once = |_| {
        let before = spent();
        scratch.file("src/lib.rs", &source).cargo(&["check"]);
        spent() - before
    };
    (0..RUNS).map(once).fold(f64::MAX, f64::min)
}

fn main() {
    let scratch = Scratch::new("library-build", &this_crate(&["load"]));
    let empty = seconds(&scratch, "", "", 0);
    println!(
        "{:<30} {FEW:>7} {:>7}  ratio",
        "Seconds for functions",
        10 * FEW
    );
    for (name, start, prefix) in LISTS {
        let [few, many] =
            [FEW, 10 * FEW].map(|count| seconds(&scratch, start, prefix, count) - empty);
        println!("{name:<30} {few:>7.2} {many:>7.2} {:>6.1}", many / few);
    }
}
