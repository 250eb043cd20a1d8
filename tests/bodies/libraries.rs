//! Debian's headers of six libraries: how much comes, and that it does what C does.
//!
//! `--nocapture` prints the figures in docs/inline-functions.md.

use crate::bound::{Bound, assert_has};
use crate::common::c::Compiler;
use crate::common::scratch::{Scratch, this_crate};
use crate::differential::compare;
use native_struct::bind::Builder;
use std::collections::BTreeSet;
use std::fs;

/// Macros that stand for no expression or statement, whatever values they are given: they are
/// attributes, declarations, lists or nothing, or they take a type, an operator, a statement or part
/// of a name.
const NOT_CODE: &str = "LUAI_DDEC luaL_intop l_floatatt \
    _SDL_HAS_BUILTIN SDL_PRINTF_VARARG_FUNC SDL_SCANF_VARARG_FUNC SDL_COMPILE_TIME_ASSERT \
    SDL_reinterpret_cast SDL_static_cast SDL_const_cast SDL_stack_alloc \
    AV_HAS_BUILTIN AV_NOWARN_DEPRECATED AV_PRAGMA av_printf_format av_uninit DECLARE_ALIGNED \
    DECLARE_ASM_ALIGNED DECLARE_ASM_CONST FF_PAD_STRUCTURE AV_UUID_ARG AV_CHANNEL_LAYOUT_MASK FFSWAP \
    GET_UTF8 GET_UTF16 PUT_UTF8 PUT_UTF16 AV_GLUE AV_JOIN AV_VERSION_DOT AV_VERSION AV_PIX_FMT_NE \
    AV_BSWAPC AV_BE2NEC AV_RN AV_WN AV_RB AV_WB AV_RL AV_WL AV_RNA AV_WNA AV_RLA AV_WLA AV_COPYU \
    AV_COPY AV_SWAP AV_ZERO OF Z_ARG";

/// How many of some items came.
#[derive(Debug, Default)]
struct Share {
    came: usize,
    all: usize,
}

fn share(bound: &Bound, names: &BTreeSet<String>) -> Share {
    let missing: Vec<_> = names
        .iter()
        .filter(|it| bound.reason(it).is_some())
        .collect();
    println!(
        "  {} of {}, without {missing:?}",
        names.len() - missing.len(),
        names.len()
    );
    Share {
        came: names.len() - missing.len(),
        all: names.len(),
    }
}

/// The inline functions and the macros with arguments, in the files whose paths have `part`.
fn survey(name: &str, headers: &[&str], part: &str) -> (Share, Share) {
    let header: String = headers
        .iter()
        .map(|it| format!("#include <{it}>\n"))
        .collect();
    let named: Vec<_> = headers.iter().map(|it| format!("'{it}'")).collect();
    let bound = Bound::of_headers(&header, &named.join(", "), "").unwrap();
    let (mut is_own, mut code, mut macros) = (false, String::new(), BTreeSet::new());
    let preprocessed = Compiler::clang().run(&["-E", "-dD"], &header);
    for line in preprocessed.lines() {
        if line.starts_with("# ") {
            is_own = line.contains(part);
        } else if let Some(name) = line.strip_prefix("#undef ") {
            macros.remove(name);
        } else if let Some(definition) = line.strip_prefix("#define ").filter(|_| is_own) {
            let (head, body) = definition.split_once(' ').unwrap_or((definition, ""));
            let name = head
                .split_once('(')
                .map(|it| it.0)
                .filter(|_| !body.trim().is_empty());
            macros.extend(
                name.filter(|name| !NOT_CODE.split_whitespace().any(|it| it == *name))
                    .map(str::to_owned),
            );
        } else if is_own {
            code.extend([line, " "]);
        }
    }
    let function_name = |rest: &str| {
        let head = rest
            .split_once(['{', ';'])
            .filter(|it| it.0.contains("inline") && rest[it.0.len()..].starts_with('{'))?
            .0;
        let before_parameters = head.rsplit_once('(')?.0;
        Some(
            before_parameters
                .trim_end()
                .rsplit([' ', '*'])
                .next()?
                .to_owned(),
        )
    };
    let inline = code
        .replace("__inline__ static", "static inline")
        .split("static ")
        .filter_map(function_name)
        .collect();

    println!("{name}: inline functions, then macros");
    let shares = (share(&bound, &inline), share(&bound, &macros));
    let compared = compare(&format!("bodies_{name}"), &bound);
    let count = compared.values().filter(|it| **it > 0).count();
    println!(
        "  {count} of {} were compared, on {} inputs",
        compared.len(),
        compared.values().sum::<usize>()
    );
    let untried: Vec<_> = inline
        .iter()
        .filter(|it| compared.get(*it) == Some(&0))
        .collect();
    println!("  inline functions with no input that is defined and needs no library: {untried:?}");
    assert!(untried.len() * 10 <= inline.len() * 2);
    shares
}

#[track_caller]
fn assert_percent(shares: &[&Share], percent: usize) {
    let (came, all) = shares
        .iter()
        .fold((0, 0), |sum, it| (sum.0 + it.came, sum.1 + it.all));
    assert!(all > 0 && came * 100 >= all * percent, "{shares:?}");
}

#[test]
#[ignore = "needs clang and liburing"]
fn liburing() {
    let (inline, _) = survey("liburing", &["liburing.h"], "liburing");
    assert_percent(&[&inline], 100);
}

#[test]
#[ignore = "needs clang, libavutil, SDL2, Lua and zlib"]
fn libavutil_sdl_lua_and_zlib() {
    let path = Compiler::clang().run(&["-M"], "#include <libavutil/avutil.h>");
    let path = path
        .split_whitespace()
        .find_map(|it| it.strip_suffix("avutil.h"))
        .unwrap();
    let files = fs::read_dir(path)
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    // Those of the hardware contexts need other libraries' headers.
    let files: BTreeSet<_> = files
        .filter(|it| !it.starts_with("hwcontext_"))
        .map(|it| format!("libavutil/{it}"))
        .collect();
    let avutil = survey(
        "libavutil",
        &files.iter().map(String::as_str).collect::<Vec<_>>(),
        "libavutil",
    );
    let sdl = survey("sdl", &["SDL2/SDL.h"], "SDL2");
    let lua = survey(
        "lua",
        &["lua5.4/lua.h", "lua5.4/lauxlib.h", "lua5.4/lualib.h"],
        "lua5.4",
    );
    let zlib = survey("zlib", &["zlib.h"], "/z");
    for library in [&avutil, &sdl] {
        assert_percent(&[&library.0], 90);
    }
    assert_percent(&[&avutil.1, &sdl.1, &lua.1, &zlib.1], 85);
}

#[test]
#[ignore = "needs clang and libgit2"]
fn each_initialiser_of_libgit2_is_cs_and_is_the_default() {
    let header = "#include <git2.h>\n";
    let bound = Bound::of_headers(
        header,
        "'git2.h'",
        "[types]\n'git_*' = { initializer = 'GIT_*_INIT' }",
    )
    .unwrap();
    let macros = Compiler::clang().run(&["-E", "-dM"], header);
    let names = macros
        .lines()
        .filter_map(|it| it.strip_prefix("#define ")?.split_once(" {"));
    let names: Vec<_> = names
        .map(|it| it.0)
        .filter(|it| it.starts_with("GIT_") && it.ends_with("_INIT"))
        .collect();
    let compared = compare("bodies_libgit2", &bound);
    let missing: Vec<_> = names
        .iter()
        .filter(|it| !compared.contains_key(**it))
        .collect();
    println!("libgit2: {} initialisers, without {missing:?}", names.len());
    assert!(names.len() >= 30 && missing.is_empty());

    let checks: String = names
        .iter()
        .map(|it| format!("assert_eq!(sys::{it}, Default::default());\n"))
        .collect();
    let main = format!("#![allow(deprecated)]\nmod sys;\nfn main() {{\n{checks}}}");
    bound
        .program("bodies_libgit2_defaults", &main, &[], &[])
        .cargo(&["run"]);
}

/// A program of examples/bindings, which passes clippy.
fn example(name: &str) -> Scratch {
    let path = format!("{}/examples/bindings/{name}", env!("CARGO_MANIFEST_DIR"));
    let bindings = Builder::from_config(format!("{path}.toml"))
        .unwrap()
        .generate()
        .unwrap();
    let package = Scratch::new(&format!("bodies_example_{name}"), &this_crate(&["load"]));
    package.file("src/sys.rs", bindings.text());
    package.file("src/main.rs", fs::read(format!("{path}.rs")).unwrap());
    package.cargo(&["clippy", "--", "-Dwarnings"]);
    package
}

#[test]
#[ignore = "needs clang and Lua"]
fn the_lua_example() {
    assert_eq!(
        example("lua").cargo(&["run"]),
        "hypot(3, 4) = 5\nerror: bad argument #2 to 'hypot' (number expected, got no value)\n"
    );
}

#[test]
#[ignore = "needs clang and FFmpeg"]
fn the_ffmpeg_example() {
    assert_has(
        &example("ffmpeg").cargo(&["run"]),
        &["25 packets", "1000000 µs"],
    );
}

/// Containers often forbid io_uring, and then it is only built and linked.
#[test]
#[ignore = "needs clang and liburing"]
fn the_liburing_example() {
    let output = example("liburing").cargo(&["run"]);
    println!("{output}");
    assert!(
        output == "read back: through the ring\n"
            || output.starts_with("the kernel refuses io_uring")
    );
}
