//! What the crate costs to build. It needs Linux, and takes about 30 minutes; name a part to run it alone.

#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../timing/median.rs"]
mod median;

mod instructions;
mod times;

const PARTS: [(&str, fn()); 4] = [
    ("instructions", instructions::declarations),
    ("peers", times::peers),
    ("features", times::features),
    ("scaling", times::scaling),
];

fn main() {
    let (flags, chosen): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        return println!("this benchmark runs only under `cargo bench`");
    }
    let names = PARTS.map(|(name, _)| name);
    if let Some(other) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        return println!("this benchmark has {names:?}, and no `{other}`");
    }
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            run();
        }
    }
}
