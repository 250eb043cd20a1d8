//! CUDA's own headers are found wherever an installer puts them.

use std::path::Path;
use std::{fs, thread};

use native_struct::cuda::*;

use crate::common::{child, folder, nvidia};
use crate::fixtures::*;

const HALF: &str = "#include <cuda_fp16.h>\n__global__ void k(__half *x) { *x = __hadd(*x, *x); }";

fn compile_half() -> String {
    match Nvrtc::load()
        .unwrap()
        .compile(HALF, Output::Ptx, &["-arch=sm_90"])
    {
        Ok(ptx) => holds(&ptx, "add.f16").to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn those_of_the_wheels_beside_it_are_found() {
    // With no home folder and no search path, they can come from nowhere else.
    child::isolate(|| {
        let source = format!("#include <cooperative_groups.h>\n#include <mma.h>\n{HALF}");
        for nvrtc in compilers() {
            let ptx = nvrtc
                .compile(&source, Output::Ptx, &["-arch=sm_90"])
                .unwrap();
            assert!(holds(&ptx, "add.f16"));
        }
    });
}

/// Puts NVRTC 12 itself in `folder`, so that no link leads back to its wheel.
fn install_nvrtc(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for entry in wheel(&bare(12), 12, "cuda_nvrtc")
        .join("lib")
        .read_dir()
        .unwrap()
    {
        let from = entry.unwrap().path();
        let to = folder.join(from.file_name().unwrap());
        if fs::hard_link(&from, &to).is_err() {
            fs::copy(&from, &to).unwrap();
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn those_of_a_toolkit_of_conda_and_of_debian_are_found() {
    child::serve(compile_half);
    let headers = wheel(&toolkit(12), 12, "cuda_runtime").join("include");
    for (libraries, include, link) in [
        ("lib64", "include", None),
        ("lib/x86_64-linux-gnu", "include", None),
        ("Library/bin", "Library/include/targets/x64", None),
        ("targets/linux/lib", "targets/linux/include", Some("lib")),
    ] {
        let scratch = folder();
        let root = scratch.path().join("my \"cuda\", -G=1");
        let file = |folder| root.join(folder).join("libnvrtc.so.12");
        install_nvrtc(&root.join(libraries));
        symlink(&headers, &root.join(include));
        if let Some(link) = link {
            symlink(&file(libraries), &file(link));
        }
        let chosen = file(link.unwrap_or(libraries));
        assert_eq!(child::ask(&[("NATIVE_STRUCT_LIBNVRTC", &chosen)]), "true");
    }
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn an_nvrtc_without_them_borrows_those_of_its_major_release() {
    child::serve(compile_half);
    let ask = |other| {
        child::ask(&[
            ("NATIVE_STRUCT_LIBNVRTC", &nvrtc_file(&bare(12), 12)),
            ("PYTHONPATH", &toolkit(other)),
        ])
    };
    assert_eq!(ask(12), "true");
    // This takes it that the machine has no toolkit 12 of its own.
    assert_says(
        ask(13),
        &[
            "source.cu(1)",
            "\"cuda_fp16.h\"",
            "pip install \"cuda-toolkit[cudart,nvcc,cccl]==12.0.*\"",
        ],
    );
}

#[test]
#[ignore = "needs NVIDIA's NVRTC"]
fn those_inside_nvrtc_are_unpacked_only_when_missed_even_by_several_threads() {
    child::serve(|| {
        Nvrtc::load()
            .unwrap()
            .compile("", Output::Ptx, &[])
            .unwrap();
        assert!(!std::env::home_dir().unwrap().join(".cache").exists());
        let threads = [(); 3].map(|()| thread::spawn(compile_half));
        threads.map(|thread| thread.join().unwrap()).join(" ")
    });
    let home = folder();
    let compiled = child::ask(&[("PYTHONPATH", &bare(13)), ("HOME", &home.path())]);
    assert_eq!(compiled, "true true true");
    let unpacked = format!(
        ".cache/native-struct/nvrtc-{}-headers/cuda_fp16.h",
        nvidia::newest()
    );
    assert!(home.path().join(unpacked).exists());
}

#[test]
#[ignore = "needs NVIDIA's NVRTC and headers"]
fn the_users_own_come_first_and_a_missing_one_is_only_that() {
    let own = folder();
    fs::write(own.path().join("cuda_fp16.h"), "#error from the folder").unwrap();
    let program = Program::new(HALF).option(format!("-I{}", own.path().display()));
    for nvrtc in compilers() {
        let error = |program: &Program| program.compile(&nvrtc, Output::Ptx).unwrap_err();
        assert_says(error(&program), &["from the folder"]);
        let in_memory = program.clone().header("cuda_fp16.h", "#error from memory");
        assert_says(error(&in_memory), &["from memory"]);

        let missing = error(&Program::new("#include \"absent.h\"")).to_string();
        assert!(
            missing.contains("absent.h") && !missing.contains("pip"),
            "{missing}"
        );
    }
}
