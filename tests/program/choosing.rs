//! Which NVRTC builds for which GPU and driver, and what it makes.

use std::env;
use std::ffi::OsStr;

use native_struct::cuda::*;

use crate::common::nvidia::newest;
use crate::common::{child, folder};
use crate::fixtures::*;

/// Its symbol tells which NVRTC compiled it, for what, and whether with the `a` features.
const TAG: &str = "tag<__CUDACC_VER_MAJOR__, __CUDA_ARCH__, SPECIFIC>";
const SOURCE: &str = "
#if defined __CUDA_ARCH_FEAT_SM90_ALL || defined __CUDA_ARCH_SPECIFIC__
#define SPECIFIC 1
#else
#define SPECIFIC 0
#endif
template <int Release, int Architecture, int Specific> __global__ void tag() {}";

/// A driver that is no older than any NVRTC 13.
const LATEST: u32 = 13990;

/// Builds as the variable `HOW` says, and gives a line such as `NVRTC 12: Cubin for 900a`.
fn build() -> String {
    let cu = Driver::load().unwrap();
    let program = Program::new(SOURCE).kernel(TAG);
    let built = match env::var("HOW").unwrap().as_str() {
        "" => program.build(&cu, 0),
        "device 1" => program.build(&cu, 1),
        "ptx" => program.build_as(&cu, 0, Output::Ptx),
        "cubin" => program.build_as(&cu, 0, Output::Cubin),
        "lto" => program.build_as(&cu, 0, Output::LtoIr),
        options => (options.split(' ').fold(program, Program::option)).build(&cu, 0),
    };
    let built = match built {
        Ok(built) => built,
        Err(error) => return format!("{:?}: {error}", error.kind()),
    };
    let symbol = built.lowered_name(TAG).unwrap().to_str().unwrap();
    let numbers: Vec<_> = symbol.split("Li").skip(1).collect();
    let [release, target, specific] = [0, 1, 2].map(|at| numbers[at].split('E').next().unwrap());
    let suffix = if specific == "1" { "a" } else { "" };
    format!("NVRTC {release}: {:?} for {target}{suffix}", built.output())
}

fn ask(
    version: u32,
    gpus: &str,
    how: &str,
    (variable, value): (&str, &dyn AsRef<OsStr>),
) -> String {
    let driver = driver(version, gpus);
    child::ask(&[
        ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
        ("HOW", &how),
        (variable, value),
    ])
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_first_that_suits_the_gpu_and_the_driver_builds() {
    child::serve(build);
    let new_first = python_path([bare(13), bare(12)]);
    let old_first = python_path([bare(12), bare(13)]);
    for (installed, driver, gpus, how, expected) in [
        (&new_first, 13000, "90", "", "NVRTC 13: Cubin for 900a"),
        (&old_first, 13000, "90", "", "NVRTC 12: Cubin for 900a"),
        (&new_first, 13000, "86", "", "NVRTC 13: Cubin for 860"),
        (&new_first, 13000, "70", "", "NVRTC 12: Cubin for 700"),
        (
            &new_first,
            13000,
            "90, 70",
            "device 1",
            "NVRTC 12: Cubin for 700",
        ),
        (&new_first, 12090, "90", "", "NVRTC 12: Cubin for 900a"),
        (&old_first, 13000, "120", "", "NVRTC 13: Cubin for 1200a"),
        (&new_first, 13000, "90", "lto", "NVRTC 13: LtoIr for 900a"),
        (&new_first, 13000, "90", "ptx", "NVRTC 12: Ptx for 900a"),
        (&new_first, LATEST, "90", "ptx", "NVRTC 13: Ptx for 900a"),
    ] {
        let built = ask(driver, gpus, how, ("PYTHONPATH", installed));
        assert_eq!(built, expected, "driver {driver}, GPUs {gpus}, {how:?}");
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn hoppers_own_instructions_compile() {
    child::serve(|| {
        let source = r#"__global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }"#;
        let (cu, program) = (Driver::load().unwrap(), Program::new(source));
        let plain = program.clone().option("-arch=sm_90").build(&cu, 0);
        assert_says(plain.unwrap_err(), &["wgmma.fence", "not supported"]);
        format!("{:?}", program.build(&cu, 0).unwrap().output())
    });
    for major in MAJORS {
        assert_eq!(ask(13000, "90", "", ("PYTHONPATH", &bare(major))), "Cubin");
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn a_gpu_newer_than_every_nvrtc_gets_ptx_that_the_driver_can_finish() {
    child::serve(build);
    let both = python_path([bare(13), bare(12)]);
    let ask = |driver, how| ask(driver, "990", how, ("PYTHONPATH", &both));
    assert_eq!(ask(LATEST, ""), "NVRTC 13: Ptx for 1210");
    assert_eq!(ask(13000, ""), "NVRTC 12: Ptx for 900");
    assert_says(
        ask(LATEST, "cubin"),
        &["Load: ", "no machine code for this GPU"],
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn an_architecture_among_the_options_is_kept() {
    child::serve(build);
    let both = python_path([bare(13), bare(12)]);
    for (driver, options, expected) in [
        (12000, "-arch=sm_90", "NVRTC 12: Cubin for 900"),
        (12000, "--gpu-architecture sm_90", "NVRTC 12: Cubin for 900"),
        (13000, "-arch=compute_80", "NVRTC 12: Ptx for 800"),
        (12000, "-DNOTE=-arch=sm_80", "NVRTC 12: Cubin for 900a"),
    ] {
        assert_eq!(ask(driver, "90", options, ("PYTHONPATH", &both)), expected);
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn when_none_suits_the_error_names_the_gpu_each_nvrtc_and_what_to_install() {
    child::serve(build);
    let [old, new] = MAJORS.map(|major| nvrtc_file(&bare(major), major));
    let only_new = ("NATIVE_STRUCT_LIBNVRTC", &new as &dyn AsRef<OsStr>);
    assert_says(
        ask(13000, "70", "", only_new),
        &[
            "Load: no NVRTC suits GPU 0 (Mock GPU, compute capability 7.0) with a CUDA 13.0 driver",
            "pip install \"nvidia-cuda-nvrtc-cu12<13.1\"",
            &format!(
                "libnvrtc.so.13 (it is from CUDA {}, which has dropped this GPU)",
                newest()
            ),
        ],
    );
    assert_says(
        ask(13000, "90", "ptx", only_new),
        &[
            "\"nvidia-cuda-nvrtc<13.1\"",
            "PTX is too new for a CUDA 13.0 driver",
        ],
    );
    let both = python_path([bare(13), bare(12)]);
    assert_says(
        ask(11080, "90", "", ("PYTHONPATH", &both)),
        &[
            old.to_str().unwrap(),
            new.to_str().unwrap(),
            "update the driver",
        ],
    );
    assert_says(
        ask(13000, "90", "device 1", only_new),
        &["Call: cuDeviceGetAttribute"],
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn the_active_environment_comes_before_the_system() {
    child::serve(build);
    let (environment, driver) = (folder(), driver(13000, "90"));
    let packages = environment.path().join("lib64/python3.12/site-packages");
    symlink(&bare(13), &packages);
    let stale = wheel(&bare(12), 12, "cuda_nvrtc");
    let ask = |active: &str| {
        child::ask(&[
            ("NATIVE_STRUCT_LIBCUDA", &driver.path()),
            ("HOW", &""),
            ("LD_LIBRARY_PATH", &stale.join("lib")),
            ("CUDA_HOME", &stale),
            (active, &environment.path()),
        ])
    };
    assert_eq!(ask("UNRELATED"), "NVRTC 12: Cubin for 900a");
    assert_eq!(ask("VIRTUAL_ENV"), "NVRTC 13: Cubin for 900a");
    assert_eq!(ask("CONDA_PREFIX"), "NVRTC 13: Cubin for 900a");
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn load_for_heeds_the_gpus_once_the_driver_is_initialised() {
    child::serve(|| {
        let cu = Driver::load().unwrap();
        match env::var("HOW").unwrap().as_str() {
            "" => {}
            // SAFETY: it takes no pointer.
            "init" => unsafe { cu.cuInit(0) }.unwrap(),
            device => _ = cu.use_device(device.parse().unwrap()).unwrap(),
        }
        Nvrtc::load_for(&cu).unwrap().version().major.to_string()
    });
    let both = python_path([bare(13), bare(12)]);
    for (gpus, how, expected) in [
        ("70", "", 13),
        ("70", "init", 12),
        ("90, 70", "init", 12),
        ("70, 120", "0", 12),
        ("70, 120", "1", 13),
        ("990", "init", 13),
    ] {
        let found = ask(13000, gpus, how, ("PYTHONPATH", &both));
        assert_eq!(found, expected.to_string(), "GPUs {gpus}, {how:?}");
    }
}
