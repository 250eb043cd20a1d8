//! Every type, constant and function, against gcc's reading of each release for each target.
//!
//! That takes several minutes, so it needs `NATIVE_STRUCT_TEST_EVERY_RELEASE=1`. Without that it takes
//! the newest release on each target, and the oldest on one.

use crate::common::c::Compiler;
use crate::common::nvidia::asset;
use native_struct::cuda::Version;
use native_struct::load::{NativeLibrary, Prototype};
use native_struct::reflect::{CType, Type};
use native_struct::verify::{Aspect, Constant, Header};
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

const LINUX: [&str; 2] = ["x86_64-linux-gnu", "aarch64-linux-gnu"];
const EVERYWHERE: [&str; 3] = [LINUX[0], LINUX[1], "x86_64-w64-mingw32"];
/// CUPTI packs its records on Windows in a way that gcc cannot read, so clang takes this target.
const WITH_MICROSOFTS_PRAGMAS: &str = "x86_64-w64-windows-gnu";
const PACKED: [&str; 3] = [LINUX[0], LINUX[1], WITH_MICROSOFTS_PRAGMAS];

/// What a module declares. A constant that depends on the release has none where that lacks it.
struct Items {
    types: Vec<(&'static str, Type)>,
    constants: Vec<(&'static str, Constant)>,
    by_release: Vec<(&'static str, Option<Constant>)>,
}

macro_rules! listed {
    (types [$($ty:ident)*] constants [$($constant:ident)*] by_release [$($varying:ident)*]) => {
        pub fn items(_release: Version) -> Items {
            Items {
                types: vec![$((stringify!($ty), <$ty as CType>::TYPE)),*],
                constants: vec![$((stringify!($constant), Constant::from($constant))),*],
                by_release: vec![$((stringify!($varying), $varying(_release).map(Constant::from))),*],
            }
        }
    };
}

macro_rules! libraries {
    ($($module:ident::$library:ident on $targets:ident),* $(,)?) => {$(
        mod $module {
            #[allow(unused_imports)]
            use super::{CType, Constant, Items, Version};
            use native_struct::cuda::$module::*;

            include!(concat!("listed/", stringify!($module), ".rs"));

            #[test]
            #[ignore = "needs NVIDIA's headers and gcc for three targets"]
            fn agrees_with_each_release() {
                super::assert_agrees::<$library>(stringify!($module), items, &super::$targets);
            }
        }
    )*};
}

libraries!(
    cublas::Cublas on EVERYWHERE,
    cublaslt::CublasLt on EVERYWHERE,
    nccl::Nccl on LINUX,
    nvml::Nvml on EVERYWHERE,
    nvtx::Nvtx on EVERYWHERE,
    cudnn::Cudnn on EVERYWHERE,
    cufft::Cufft on EVERYWHERE,
    curand::Curand on EVERYWHERE,
    cusparse::Cusparse on EVERYWHERE,
    cusolver::Cusolver on EVERYWHERE,
    cufile::Cufile on LINUX,
    cupti::Cupti on PACKED,
);

/// One release of a library, as its `binding.toml` gives it.
struct Release {
    version: Version,
    /// For the compiler: the folders, the macros and the headers.
    flags: Vec<String>,
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn releases(library: &str) -> Vec<Release> {
    let folder = project("layouts").join(library);
    let settings = fs::read_to_string(folder.join("binding.toml")).unwrap();
    let lines = |start: &'static str| {
        let found = settings
            .lines()
            .filter(move |it| it.trim_start().starts_with(start));
        found.map(|line| line.split('"').skip(1).step_by(2))
    };
    let release = |mut strings: std::iter::StepBy<_>| {
        let version = Version::parse(Iterator::next(&mut strings).unwrap()).unwrap();
        let mut flags = vec![format!("-I{}", folder.display())];
        flags.extend(
            strings.map(|it: &str| format!("-I{}", asset(&it["nvidia/".len()..]).display())),
        );
        flags.extend(lines("define =").flatten().map(|it| format!("-D{it}")));
        flags.extend(
            lines("headers =")
                .flatten()
                .flat_map(|it| ["-include".into(), it.into()]),
        );
        Release { version, flags }
    };
    lines("{ version").map(release).collect()
}

impl Release {
    fn compiler(&self, target: &str) -> Compiler {
        let compiler = match target {
            WITH_MICROSOFTS_PRAGMAS => {
                Compiler::clang().flags([&format!("--target={target}"), "-fms-extensions"])
            }
            _ => Compiler::named(&format!("{target}-gcc")),
        };
        compiler.flags(&self.flags)
    }

    /// Every word of the headers, once they are preprocessed.
    fn words(&self, target: &str) -> HashSet<String> {
        let text = self.compiler(target).run(&["-E", "-dD", "-P"], "");
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
        words.map(String::from).collect()
    }

    fn verifier(&self, target: &str) -> Header {
        let command = self.compiler(target).command();
        let header = Header::new("stddef.h").compiler(command.get_program());
        command.get_args().fold(header, Header::flag)
    }

    /// What C calls an item here. `open_v1_2` is the `open` of 1.2.
    fn c_name(&self, name: &'static str) -> &'static str {
        let Version { major, minor } = self.version;
        name.strip_suffix(&format!("_v{major}_{minor}"))
            .unwrap_or(name)
    }
}

/// A line of drift.txt.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Drift<'a> {
    condition: &'a str,
    words: &'a str,
}

impl Drift<'_> {
    fn explains(&self, difference: &str, release: Version, target: &str) -> bool {
        let applies = match Version::parse(self.condition) {
            Some(first_that_agrees) => release < first_that_agrees,
            None => ["all", target].contains(&self.condition),
        };
        applies && difference.contains(self.words)
    }
}

fn assert_agrees<L: NativeLibrary>(library: &str, items: fn(Version) -> Items, targets: &[&str]) {
    let listed = fs::read_to_string(project("tests/libraries/drift.txt")).unwrap();
    let mut drift = Vec::new();
    for line in listed.lines() {
        if let [name, condition, words] = Vec::from_iter(line.split('|').map(str::trim))[..]
            && name == library
        {
            drift.push(Drift { condition, words });
        }
    }
    let releases = releases(library);
    let newest = releases.last().unwrap().version;
    let (mut idle, mut faults) = (BTreeSet::from_iter(&drift), Vec::new());
    let mut report = |difference: String, release: Version, target: &str| match drift
        .iter()
        .find(|it| it.explains(&difference, release, target))
    {
        Some(known) => _ = idle.remove(known),
        None => faults.push(format!("{release} {target}: {difference}")),
    };
    let (mut all, mut checked) = (BTreeSet::new(), BTreeSet::new());
    let is_full = std::env::var_os("NATIVE_STRUCT_TEST_EVERY_RELEASE").is_some();
    let pairs = releases
        .iter()
        .flat_map(|it| targets.iter().map(move |target| (it, target)));
    for (release, target) in pairs {
        let is_sample = release.version == newest
            || release.version == releases[0].version && *target == targets[0];
        if !is_full && !is_sample {
            continue;
        }
        let (words, items) = (release.words(target), items(release.version));
        let mut has = |name| {
            all.insert(name);
            let is_here = words.contains(release.c_name(name));
            checked.extend(is_here.then_some(name));
            is_here
        };
        let mut header = release.verifier(target);
        header = header.check_types(items.types.iter().filter(|it| has(it.0)).map(|it| it.1));
        let prototypes = L::prototypes().unwrap().into_iter();
        header =
            header.check_prototypes(prototypes.filter(|it: &Prototype| has(it.function.name())));
        let varying = items.by_release.into_iter().filter_map(|(name, value)| {
            assert_eq!(
                value.is_some(),
                words.contains(name),
                "{name} in {}",
                release.version
            );
            Some((name, value?))
        });
        for (name, value) in items
            .constants
            .into_iter()
            .chain(varying)
            .filter(|it| has(it.0))
        {
            header = header.check_constant(release.c_name(name), value);
        }
        let Err(error) = header.run() else { continue };
        assert!(!error.mismatches().is_empty(), "{error}");
        for mismatch in error.mismatches() {
            let last = mismatch
                .member
                .rsplit('.')
                .next()
                .filter(|it| !it.is_empty());
            // What only other releases have. A member that this one lacks may share a name with another.
            let is_absent = mismatch.what == Aspect::Missing
                && (!words.contains(last.unwrap_or(mismatch.type_name))
                    || last.is_some() && release.version < newest);
            if !is_absent {
                report(mismatch.to_string(), release.version, target);
            }
        }
    }
    if is_full {
        for name in all.difference(&checked) {
            report(format!("no release has {name}"), newest, "all");
        }
        faults.extend(idle.iter().map(|it| format!("{it:?} explains nothing")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
#[ignore = "needs NVIDIA's headers and gcc"]
fn the_newest_constants_are_not_an_older_releases() {
    use native_struct::cuda::nvml::NVML_FI_PWR_SMOOTHING_ENABLED as FIELD;
    let name = "NVML_FI_PWR_SMOOTHING_ENABLED";
    let older = releases("nvml")
        .into_iter()
        .find(|it| it.version == Version::new(12, 9));
    let header = older.unwrap().verifier(LINUX[0]);
    let error = header
        .check_constant(name, FIELD(Version::new(13, 0)).unwrap())
        .run()
        .unwrap_err();
    assert_eq!(error.mismatches()[0].what, Aspect::Value);
}

/// C++ refuses two C functions of one name that differ.
#[test]
#[ignore = "needs NVIDIA's headers and g++"]
fn the_functions_for_cpp_are_as_cublas_declares_them() {
    for release in releases("cublas") {
        let folders = release.flags.iter().filter(|it| it.starts_with("-I"));
        let source =
            "#include <cublas_v2.h>\nauto before = cublasHgemm_64;\n#include <cpp_only.h>\n";
        Compiler::cpp()
            .flags(folders)
            .run(&["-fsyntax-only"], source);
    }
}
