//! Targets as Rust's `cfg` knows them.

use crate::bind::c::Header;
use crate::bind::prelude::*;

/// The start of clang's name for a machine, and Rust's name. Others have one name in both.
const MACHINES: [(&str, &str); 19] = [
    ("x86_64", "x86_64"),
    ("amd64", "x86_64"),
    ("i386", "x86"),
    ("i486", "x86"),
    ("i586", "x86"),
    ("i686", "x86"),
    ("aarch64", "aarch64"),
    ("arm64ec", "arm64ec"),
    ("arm64", "aarch64"),
    ("arm", "arm"),
    ("thumb", "arm"),
    ("powerpc64", "powerpc64"),
    ("ppc64", "powerpc64"),
    ("powerpc", "powerpc"),
    ("ppc", "powerpc"),
    ("mips64", "mips64"),
    ("mips", "mips"),
    ("sparcv9", "sparc64"),
    ("systemz", "s390x"),
];

/// The start of a later part of clang's triple, and Rust's system. The first that is found counts.
const SYSTEMS: [(&str, &str); 20] = [
    ("android", "android"),
    ("linux", "linux"),
    ("windows", "windows"),
    ("macos", "macos"),
    ("darwin", "macos"),
    ("ios", "ios"),
    ("tvos", "tvos"),
    ("watchos", "watchos"),
    ("xros", "visionos"),
    ("freebsd", "freebsd"),
    ("netbsd", "netbsd"),
    ("openbsd", "openbsd"),
    ("dragonfly", "dragonfly"),
    ("solaris", "solaris"),
    ("fuchsia", "fuchsia"),
    ("haiku", "haiku"),
    ("aix", "aix"),
    ("wasi", "wasi"),
    ("emscripten", "emscripten"),
    ("uefi", "uefi"),
];

/// The machines that have either byte order.
const TWO_ENDED: [&str; 6] = ["aarch64", "arm", "mips", "mips64", "powerpc", "powerpc64"];

type Fact = (&'static str, String);

pub struct Target {
    /// As the user wrote it.
    pub name: String,
    /// The values of `target_arch` and the like, as far as its triple gives them.
    facts: Vec<Fact>,
}

impl Target {
    pub fn new(name: &str, header: &Header) -> Self {
        let (machine, rest) = header
            .triple
            .split_once('-')
            .unwrap_or((&header.triple, ""));
        let has = |start: &str| rest.split('-').any(|it| it.starts_with(start));
        let arch = MACHINES
            .iter()
            .find(|it| machine.starts_with(it.0))
            .map_or(machine, |it| it.1);
        let os = SYSTEMS.iter().find(|it| has(it.0)).map(|it| it.1);
        let env = ["gnu", "musl", "msvc"].into_iter().find(|it| has(it));
        let endian =
            TWO_ENDED
                .contains(&arch)
                .then_some(if header.big_endian { "big" } else { "little" });
        let width = (header.pointer.size * 8).to_string();
        let facts = [
            ("target_os", os),
            ("target_arch", Some(arch)),
            (
                "target_env",
                env.filter(|_| matches!(os, Some("linux" | "windows"))),
            ),
            ("target_endian", endian),
            ("target_pointer_width", Some(width.as_str())),
        ];
        let facts = facts
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?.to_owned())));
        // Clangs differ in the vendor and in the system's release, which say nothing here.
        let plain = [Some(arch), os, env]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("-");
        let name = if name == header.triple {
            plain
        } else {
            name.to_owned()
        };
        Self {
            name,
            facts: facts.collect(),
        }
    }

    fn has(&self, fact: &Fact) -> bool {
        self.facts.contains(fact)
    }
}

fn spell((key, value): &Fact) -> String {
    format!("{key} = {value:?}")
}

fn joined(word: &str, mut conditions: Vec<String>) -> String {
    match conditions.len() {
        1 => conditions.remove(0),
        _ => format!("{word}({})", conditions.join(", ")),
    }
}

fn not(condition: &str) -> String {
    let inner = condition
        .strip_prefix("not(")
        .and_then(|it| it.strip_suffix(')'));
    inner.map_or_else(|| format!("not({condition})"), Into::into)
}

pub(super) fn check_distinct(targets: &[Target]) -> Result<(), String> {
    for (at, first) in targets.iter().enumerate() {
        for other in &targets[at + 1..] {
            if [(first, other), (other, first)]
                .iter()
                .any(|(a, b)| a.facts.iter().all(|it| b.has(it)))
            {
                return Err(format!(
                    "`cfg` cannot tell {} from {}, so bind them apart",
                    first.name, other.name
                ));
            }
        }
    }
    Ok(())
}

/// A condition for each of `groups`, which are indices into `targets`. Whatever is compiled for,
/// just one holds: the first group's, if no other does.
pub(super) fn conditions(targets: &[Target], groups: &[Vec<usize>]) -> Vec<String> {
    let all = || groups.iter().flatten().map(|it| &targets[*it]);
    let mut conditions = Vec::new();
    for group in &groups[1..] {
        let is_sign = |fact: &&Fact, of_group: bool| {
            (groups.iter().flatten())
                .all(|it| targets[*it].has(fact) == (group.contains(it) == of_group))
        };
        let facts = || all().flat_map(|it| &it.facts).filter(|_| groups.len() == 2);
        let sign = facts().find(|it| is_sign(it, true)).map(spell);
        let sign = sign.or_else(|| {
            facts()
                .find(|it| is_sign(it, false))
                .map(|it| not(&spell(it)))
        });
        let exactly = |target: &usize| {
            let varying = targets[*target]
                .facts
                .iter()
                .filter(|fact| !all().all(|it| it.has(fact)));
            joined("all", varying.map(spell).collect())
        };
        conditions.push(sign.unwrap_or_else(|| joined("any", group.iter().map(exactly).collect())));
    }
    conditions.insert(0, not(&joined("any", conditions.clone())));
    conditions
}

/// What stops the module from compiling for any target but these.
pub fn guard<'a>(targets: impl Iterator<Item = &'a Target>) -> String {
    let (mut conditions, mut names) = (String::new(), Vec::new());
    for target in targets {
        conditions += &format!(
            "    {},\n",
            joined("all", target.facts.iter().map(spell).collect())
        );
        names.push(target.name.as_str());
    }
    let message = format!(
        "ERROR - this module is bound only for {}. To add this target, run native-struct bind again with a --target for each",
        names.join(", ")
    );
    format!(
        "// A missing file stops rustc at once, where `compile_error!` would be followed by each wrong pin.\n\
         #[cfg(not(any(\n{conditions})))]\n#[rustfmt::skip]\ninclude!({message:?});\n\n"
    )
}
