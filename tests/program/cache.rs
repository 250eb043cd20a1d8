//! The cache gives what the compiler would, whatever has changed and whatever is wrong with it.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, thread};

use native_struct::cuda::*;
use native_struct::gpu::Cache;
use tempfile::TempDir;

use crate::common::{child, folder};
use crate::fixtures::*;

const KERNEL: &str = "template <class T> __global__ void put(T *x) { int unused; *x = VALUE; }";

/// A folder for headers, with a cache in it.
struct Bench {
    root: TempDir,
    nvrtc: Nvrtc,
}

impl Bench {
    fn each() -> [Self; 2] {
        compilers().map(|nvrtc| Self {
            root: folder(),
            nvrtc,
        })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// The kernel after `start`, with the folders `first` and `second` to search.
    fn program(&self, start: &str) -> Program {
        program(start)
            .option(format!("-I{}", self.path("first").display()))
            .option("--include-path")
            .option(self.path("second").to_str().unwrap())
    }

    /// The entries, with what tells one writing of each from another.
    fn entries(&self) -> Vec<(PathBuf, u64)> {
        let files = fs::read_dir(self.path("cache"))
            .into_iter()
            .flatten()
            .flatten();
        files
            .map(|file| (file.path(), file.metadata().unwrap().ino()))
            .collect()
    }

    /// The result, and whether the cache's folder was left as it was.
    fn compile(&self, program: &Program) -> (Compiled, bool) {
        let before = self.entries();
        let compiled = Cache::at(self.path("cache")).compile(program, &self.nvrtc, Output::Ptx);
        (compiled.unwrap(), self.entries() == before)
    }

    /// Asserts that the kernel now stores `value`, and that this was kept and is then recalled.
    #[track_caller]
    fn assert_fresh(&self, program: &Program, value: u32) {
        for is_recalled in [false, true] {
            let (compiled, is_untouched) = self.compile(program);
            assert!(stores(&compiled, value), "{:?}", compiled.as_str());
            assert_eq!(is_untouched, is_recalled);
        }
    }
}

fn program(start: &str) -> Program {
    Program::new(format!("{start}\n{KERNEL}")).kernel("put<int>")
}

fn stores(compiled: &Compiled, value: u32) -> bool {
    holds(compiled, &format!(" {value};"))
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn an_entry_has_the_code_the_names_and_the_warnings() {
    for bench in Bench::each() {
        let program =
            program("#include <cuda_fp16.h>\n#include <cooperative_groups.h>\n#define VALUE 1001");
        bench.assert_fresh(&program, 1001);
        let (kept, direct) = (
            bench.compile(&program).0,
            program.compile(&bench.nvrtc, Output::Ptx).unwrap(),
        );
        // NVRTC 12 gives the headers' variables other names each time.
        let kernel = |ptx: &Compiled| {
            ptx.as_str()
                .unwrap()
                .split_once(".entry")
                .unwrap()
                .1
                .to_owned()
        };
        assert_eq!((kernel(&kept), kept.log()), (kernel(&direct), direct.log()));
        assert_eq!(kept.lowered_name("put<int>"), Some(c"_Z3putIiEvPT_"));
        assert_says(kept.log(), &["unused"]);
        let mode = |path: &Path| fs::metadata(path).unwrap().mode() & 0o777;
        assert_eq!(
            [mode(&bench.path("cache")), mode(&bench.entries()[0].0)],
            [0o700, 0o600]
        );
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and nvJitLink"]
fn each_part_of_a_program_is_in_the_key() {
    let [bench, newer] = Bench::each();
    let linked = |value| {
        let unit = Program::new(format!("__device__ int value() {{ return {value}; }}"));
        program("__device__ int value();\n#define VALUE value()")
            .option("-arch=sm_90")
            .link(unit)
    };
    for value in [1001, 1002] {
        bench.assert_fresh(&program(&format!("#define VALUE {value}")), value);
        bench.assert_fresh(&program("").option(format!("-DVALUE={value}")), value);
        bench.assert_fresh(
            &program("#include <v.h>").header("v.h", format!("#define VALUE {value}")),
            value,
        );
        bench.assert_fresh(&linked(value), value);
    }
    Bench {
        nvrtc: newer.nvrtc,
        ..bench
    }
    .assert_fresh(&program("#define VALUE 1001"), 1001);
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_file_that_changes_appears_or_goes_is_noticed() {
    for bench in Bench::each() {
        let program = bench.program("#define OUTER <lib/outer.h>\n#include OUTER");
        bench.write(
            "second/lib/outer.h",
            "#if __has_include(<extra.h>)\n#define VALUE 1005\n#else\n#include \"value.h\"\n#endif",
        );
        for (file, value) in [
            ("second/value.h", 1001),
            ("second/value.h", 1002),
            ("first/value.h", 1003),
            ("second/lib/value.h", 1004),
            ("second/extra.h", 1005),
        ] {
            bench.write(file, &format!("#define VALUE {value}"));
            bench.assert_fresh(&program, value);
        }
        fs::remove_file(bench.path("second/extra.h")).unwrap();
        bench.assert_fresh(&program, 1004);

        let early = bench.program("").option("--pre-include=early.h");
        for (file, value) in [("second/early.h", 1006), ("first/early.h", 1007)] {
            bench.write(file, &format!("#define VALUE {value}"));
            bench.assert_fresh(&early, value);
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn an_old_file_that_changes_and_keeps_its_size_and_date_is_noticed() {
    let [_, bench] = Bench::each();
    let (file, program) = (
        bench.path("v.h"),
        program(&format!("#include {:?}", bench.path("v.h"))),
    );
    bench.write("v.h", "#define VALUE 1001");
    // A newer file is known by its contents.
    thread::sleep(std::time::Duration::from_millis(2100));
    bench.assert_fresh(&program, 1001);
    let date = fs::metadata(&file).unwrap().modified().unwrap();
    bench.write("v.h", "#define VALUE 1002");
    File::open(file).unwrap().set_modified(date).unwrap();
    bench.assert_fresh(&program, 1002);
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn what_cannot_be_keyed_is_not_kept() {
    for bench in Bench::each() {
        for program in [
            program("#define VALUE __TIME__[7]"),
            program("").option("-DVALUE=__DATE__[5]"),
            program("#define HAS(x) __has_include(<x>)\n#if !HAS(a.h)\n#define VALUE 1\n#endif"),
            program("#define NAME <a.h>\n#if !__has_include(NAME)\n#define VALUE 1\n#endif"),
            program("#define VALUE 1").option("-Xcudafe=--display_error_number"),
        ] {
            bench.compile(&program);
            assert_eq!(bench.entries(), [], "{program:?}");
        }
        let faulty =
            Cache::at(bench.path("cache")).compile(&program(""), &bench.nvrtc, Output::Ptx);
        assert_says(faulty.unwrap_err(), &["source.cu(2)", "VALUE"]);
        assert_eq!(bench.entries(), []);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn an_entry_that_is_damaged_misplaced_or_open_to_others_is_replaced() {
    let [_, bench] = Bench::each();
    let (other, program) = (program("#define VALUE 1002"), program("#define VALUE 1001"));
    bench.assert_fresh(&other, 1002);
    let (file, _) = bench.entries().remove(0);
    let misplaced = fs::read(&file).unwrap();
    fs::remove_file(file).unwrap();
    bench.assert_fresh(&program, 1001);
    let (file, _) = bench.entries().remove(0);
    let whole = fs::read(&file).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for bytes in [&[], &whole[..whole.len() - 1], &flipped, &misplaced] {
        fs::write(&file, bytes).unwrap();
        bench.assert_fresh(&program, 1001);
    }
    fs::set_permissions(&file, Permissions::from_mode(0o666)).unwrap();
    bench.assert_fresh(&program, 1001);
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_entries_used_longest_ago_go_and_other_files_stay() {
    let [_, bench] = Bench::each();
    let programs = [1001, 1002, 1003].map(|value| program(&format!("#define VALUE {value}")));
    for index in [0, 1, 0] {
        bench.compile(&programs[index]);
    }
    let size = fs::metadata(&bench.entries()[0].0).unwrap().len();
    bench.write("cache/mine.kernel", &"x".repeat(100_000));
    let bounded = Cache::at(bench.path("cache")).with_limit(size * 5 / 2);
    bounded
        .compile(&programs[2], &bench.nvrtc, Output::Ptx)
        .unwrap();
    assert!(bench.entries().len() == 3 && bench.path("cache/mine.kernel").exists());
    assert_eq!(
        [0, 2, 1].map(|index| bench.compile(&programs[index]).1),
        [true, true, false]
    );
}

/// Compiles twice with each NVRTC through the user's cache, and says whether all were right.
fn compile_as_user() -> String {
    let is_right = |nvrtc: &Nvrtc| {
        let compiled = Cache::user().compile(&program("#define VALUE 1001"), nvrtc, Output::Ptx);
        stores(&compiled.unwrap(), 1001)
    };
    format!(
        "right: {}",
        compilers()
            .iter()
            .all(|nvrtc| is_right(nvrtc) && is_right(nvrtc))
    )
}

fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).map_or(0, Iterator::count)
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_users_cache_can_be_moved_turned_off_or_out_of_reach() {
    child::serve(compile_as_user);
    let (home, assets) = (folder(), crate::common::nvidia::asset(""));
    let (usual, moved) = (
        home.path().join(".cache/native-struct/kernels"),
        home.path().join("my cache, é"),
    );
    for (setting, counts) in [
        (Path::new("off"), [0, 0]),
        (Path::new("/proc/no"), [0, 0]),
        (&moved, [0, 2]),
        (Path::new(""), [2, 2]),
    ] {
        let report = child::ask(&[
            ("HOME", &home.path()),
            ("NATIVE_STRUCT_CACHE", &setting),
            (crate::common::nvidia::VARIABLE, &assets),
        ]);
        assert_eq!(report, "right: true");
        assert_eq!(
            [count_files(&usual), count_files(&moved)],
            counts,
            "{setting:?}"
        );
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_disk_that_fills_up_fails_no_build() {
    child::serve(|| {
        let bytes = env::var("ROOM").unwrap().parse().unwrap();
        let limit = libc::rlimit {
            rlim_cur: bytes,
            rlim_max: bytes,
        };
        // SAFETY: the limit outlives the call. A write past it then fails as on a full disk.
        unsafe {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            assert_eq!(libc::setrlimit(libc::RLIMIT_FSIZE, &limit), 0);
        }
        compile_as_user()
    });
    for room in ["0", "100000"] {
        let cache = folder();
        let mut command = child::command();
        let printed = crate::common::run(
            command
                .env("NATIVE_STRUCT_CACHE", cache.path())
                .env("ROOM", room),
        );
        assert_says(printed, &["right: true"]);
        assert_eq!(count_files(cache.path()), 0);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn sixteen_processes_of_two_threads_share_a_folder() {
    child::serve(|| {
        [(); 2]
            .map(|()| thread::spawn(compile_as_user))
            .map(|thread| thread.join().unwrap())
            .concat()
    });
    let (cache, mut command) = (folder(), child::command());
    command
        .env("NATIVE_STRUCT_CACHE", cache.path())
        .stdout(Stdio::piped());
    for process in [(); 16].map(|()| command.spawn().unwrap()) {
        let printed = process.wait_with_output().unwrap().stdout;
        assert_says(
            String::from_utf8_lossy(&printed),
            &["right: trueright: true"],
        );
    }
    assert_eq!(count_files(cache.path()), 2);
}
