//! Each method, as each release's libcudart binds it, against that release's headers.

use super::types;
use crate::checker::functions::differences;
use crate::checker::{
    Functions, Method, STREAMS, Symbols, assert_every_release_agrees, methods_of,
};
use crate::common::c::Compiler;
use crate::common::nvidia;
use crate::driver::functions::is_interop;
use native_struct::cuda::runtime::Runtime;
use native_struct::cuda::{DefaultStream, Driver, Version};

const RUNTIME: &Functions = &Functions {
    // With libcudart 12 too, a method has the form that 13 gives its name.
    follows_names: false,
    ..Functions::new(&types::RUNTIME, include_str!("runtime_functions.h"), "cuda")
};

const RUNTIME_PER_THREAD: &Functions = &Functions {
    wrappers: &[
        ("cudaLaunchKernel", "cudaLaunchKernel_ptsz"),
        ("cudaLaunchKernelExC", "cudaLaunchKernelExC_ptsz"),
    ],
    ..*RUNTIME
};

const DRIVER_INTEROP: &Functions =
    &Functions::new(&types::RUNTIME, include_str!("driver_functions.h"), "cu");

/// These drop an argument on 12, where their `_v1` forms make the call.
const BATCHES: [&str; 2] = ["cudaMemcpyBatchAsync", "cudaMemcpy3DBatchAsync"];

/// libcudart has its per-thread symbol from 12.0, but the header binds that only from 12.3.
const UNBOUND_AT_FIRST: &str = "cudaStreamUpdateCaptureDependencies_v1";

fn is_for_windows(name: &str) -> bool {
    name.contains("D3D") || name.contains("WGL")
}

/// The methods that work with a release's library, each with the symbol that it found there.
fn bound(release: Version, stream: DefaultStream) -> Vec<Method> {
    // SAFETY: it is NVIDIA's library.
    let rt = unsafe { Runtime::load_from(nvidia::cudart(release)) }.unwrap();
    let rt = rt.with_default_stream(stream);
    let mut bound = Vec::new();
    for (mut declared, function) in methods_of::<Runtime>().into_iter().zip(rt.functions()) {
        let name = declared.name;
        assert_eq!(name, function.name());
        if name == UNBOUND_AT_FIRST && release < Version::new(12, 3) {
            declared.suffix = None;
        }
        declared.stems = vec![function.symbol()];

        let is_due = declared.since <= release && function.until().is_none_or(|end| release < end);
        assert!(is_due || !function.is_available(), "{release} has {name}");
        assert!(
            !is_due || function.is_available() || is_for_windows(name),
            "{release} lacks {name}"
        );
        let is_converted = release.major == 12 && BATCHES.contains(&name);
        if (function.is_available() || is_for_windows(name)) && !is_converted {
            bound.push(declared);
        }
    }
    bound
}

#[test]
#[ignore = "needs clang and NVIDIA's files"]
fn the_runtimes_methods_match_every_release() {
    for (stream, library) in STREAMS.into_iter().zip([RUNTIME, RUNTIME_PER_THREAD]) {
        assert_every_release_agrees(|release| {
            differences(
                &bound(release, stream),
                &Symbols::read(library, release, stream),
            )
        });
    }
}

#[test]
#[ignore = "needs clang and NVIDIA's files"]
fn the_form_of_13_on_a_symbol_of_12_is_found() {
    let (release, stream) = (Version::new(12, 9), DefaultStream::Legacy);
    let mut methods = bound(release, stream);
    let advise = methods
        .iter_mut()
        .find(|method| method.name == "cudaMemAdvise");
    advise.unwrap().stems = vec!["cudaMemAdvise"];
    assert_eq!(
        differences(&methods, &Symbols::read(RUNTIME, release, stream)),
        [
            "cudaMemAdvise has another signature",
            "no method calls cudaMemAdvise_v2"
        ]
    );
}

#[test]
fn a_form_that_came_after_the_one_that_it_replaced_names_it() {
    let methods = methods_of::<Runtime>();
    let mut named = 0;
    for old in &methods {
        let Some((name, _)) = old.name.split_once("_v") else {
            continue;
        };
        let new = methods.iter().find(|method| method.name == name).unwrap();
        let expected = (old.since < new.since).then_some(old.name);
        assert_eq!(new.older, expected, "{name}");
        named += usize::from(expected.is_some());
    }
    assert_eq!(
        named,
        methods.iter().filter_map(|method| method.older).count()
    );
}

fn driver_interop() -> Vec<Method> {
    let mut methods = methods_of::<Driver>();
    methods.retain(|method| is_interop(method.name));
    methods
}

#[test]
#[ignore = "needs clang and NVIDIA's headers"]
fn the_drivers_interop_methods_match_every_release() {
    for release in nvidia::releases() {
        let mut header = Symbols::read(DRIVER_INTEROP, release, DefaultStream::PerThread);
        header.symbols.retain(|symbol, _| is_interop(symbol));
        header.names.retain(|name, _| is_interop(name));
        assert_eq!(
            differences(&driver_interop(), &header),
            [""; 0],
            "{release}"
        );
    }
}

#[test]
#[ignore = "needs NVIDIA's drivers"]
fn real_drivers_have_egl_and_vdpau_but_no_direct3d() {
    for release in ["12.9", "13.2"] {
        let path = nvidia::asset(&format!("drivers/{release}/libcuda.so.1"));
        // SAFETY: it is NVIDIA's library.
        let cu = unsafe { Driver::load_from(path) }.unwrap();
        for Method { name, .. } in driver_interop() {
            let is_absent = is_for_windows(name) || name == "cuEventCreateFromEGLSync";
            assert_eq!(cu.has(name), !is_absent, "{name} in {release}");
        }
    }
}

/// The stand-ins let clang read CUDA's headers for any target, so they must say what the real ones do.
#[test]
#[ignore = "needs the headers of EGL and VDPAU"]
fn the_stand_ins_agree_with_egl_and_vdpau() {
    let names = [
        "EGLint",
        "EGLImageKHR",
        "EGLStreamKHR",
        "EGLSyncKHR",
        "VdpDevice",
        "VdpVideoSurface",
        "VdpOutputSurface",
        "VdpGetProcAddress",
    ];
    let each = |line: fn(&str) -> String| names.map(line).concat();
    let source = [
        "#include <EGL/egl.h>\n#include <EGL/eglext.h>\n#include <vdpau/vdpau.h>\n",
        &each(|name| format!("#define {name} our_{name}\n")),
        include_str!("stand_ins/EGL/egl.h"),
        include_str!("stand_ins/EGL/eglext.h"),
        include_str!("stand_ins/vdpau/vdpau.h"),
        &each(|name| {
            format!(
                "#undef {name}\n_Static_assert(__builtin_types_compatible_p({name}, our_{name}), \"\");\n"
            )
        }),
    ];
    Compiler::c().run(&["-fsyntax-only"], &source.concat());
}
