//! Code that was compiled earlier, by NVRTC or by nvcc.

use std::fs;
use std::process::Command;

use native_struct::cuda::{CUtensorMap, Nvrtc, Output};
use native_struct::{native_kernels, native_struct};

use super::*;
use crate::common::{run, try_run};

/// The instances of `pick` have symbols that differ only in how they refer back.
const SOURCE: &str = r#"
extern "C" __global__ void area(Shape shape, int *out) { *out = shape.width * shape.height; }
namespace choice {
template <class A, class B, class C> __global__ void pick(Shape *, int *out) { *out = sizeof(C); }
}
struct Wide { char bytes[24]; };"#;

macro_rules! declaration {
    ($module:ident { $($members:tt)* } $out:ty) => {
        mod $module {
            use super::*;
            native_struct! { pub struct Shape { $($members)* } }
            native_kernels! {
                pub struct Stored;

                fn area(shape: Shape, out: *mut $out);
                #[c_name = "choice::pick<Shape, Wide, Shape>"]
                fn first(shapes: *mut Shape, out: *mut i32);
                #[c_name = "choice::pick<Shape, Wide, Wide>"]
                fn second(shapes: *mut Shape, out: *mut i32);
            }
        }
    };
}

declaration!(now { width: i32, height: i32 } i32);
declaration!(swapped { height: i32, width: i32 } i32);
declaration!(retyped { width: i32, height: i32 } f32);

/// Runs the code, and holds it against the declarations that it was not built for.
fn check(gpu: &Gpu, bytes: &[u8]) -> Outcome {
    let (stored, stream) = (now::Stored::load(gpu, bytes)?, gpu.stream()?);
    let (one, mut none, mut out) = (stream.grid(1, 1), stream.zeros(0)?, stream.zeros(3)?);
    let shape = now::Shape::zeroed().with_width(2).with_height(3);
    // SAFETY: each kernel writes one number.
    unsafe {
        stored.area(one, shape, &mut out)?;
        stored.first(one, &mut none, &mut out.slice_mut(1..))?;
        stored.second(one, &mut none, &mut out.slice_mut(2..))?;
    }
    assert_eq!(stream.download(&out)?, [6, 8, 24]);
    assert_refused(
        swapped::Stored::load(gpu, bytes),
        "not built for the kernel `area(Shape, int *)`",
    );
    assert_refused(retyped::Stored::load(gpu, bytes), "`area(Shape, float *)`");
    for len in [0, 5, 70, bytes.len() / 2] {
        now::Stored::load(gpu, &bytes[..len]).unwrap_err();
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn nvrtcs_code_loads_in_each_form() -> Outcome {
    let gpu = open()?;
    let (nvrtc, own) = (
        Nvrtc::load_for(gpu.driver())?,
        gpu.driver().arch_option(gpu.device())?,
    );
    let program = Program::new(SOURCE).option(&own);
    for program in [program.clone(), program.link(Program::new(""))] {
        for output in [Output::Cubin, Output::Ptx] {
            check(
                &gpu,
                now::Stored::compile(&nvrtc, program.clone(), output)?.as_bytes(),
            )?;
        }
    }
    let unchecked = Program::new(SOURCE)
        .declare::<now::Shape>()
        .compile(&nvrtc, Output::Ptx)?;
    assert_refused(
        now::Stored::load(&gpu, unchecked.as_bytes()),
        "`Stored::compile`",
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn a_bundle_gives_machine_code_or_falls_back_on_ptx() -> Outcome {
    native_kernels! { struct Which; fn which(out: *mut i32); }
    let gpu = open()?;
    let (nvrtc, stream) = (Nvrtc::load_for(gpu.driver())?, gpu.stream()?);
    let chosen = |architectures: &[&str]| {
        let program = Program::new("__global__ void which(int *out) { *out = __CUDA_ARCH__; }");
        let (kernels, mut out) = (
            Which::load(&gpu, &Which::bundle(&nvrtc, program, architectures)?)?,
            stream.zeros(1)?,
        );
        // SAFETY: it writes one number.
        unsafe { kernels.which(stream.grid(1, 1), &mut out) }?;
        stream.download(&out)
    };
    assert_eq!(chosen(&["compute_75", "sm_90a", "sm_80"])?, [900]);
    assert_eq!(chosen(&["sm_86", "compute_80", "compute_75"])?, [800]);
    assert_refused(
        chosen(&["sm_80", "sm_89"]),
        "has code for sm_80, sm_89, and this GPU is sm_90",
    );
    check(
        &gpu,
        &now::Stored::bundle(&nvrtc, Program::new(SOURCE), &["sm_90"])?,
    )
}

#[test]
#[ignore = "needs a GPU and nvcc"]
fn nvccs_code_loads_in_each_form() -> Outcome {
    let (gpu, folder) = (open()?, tempfile::tempdir()?);
    fs::write(folder.path().join("stored.h"), now::Stored::c_header())?;
    let nvcc = |form: &str, source: String| {
        fs::write(folder.path().join("stored.cu"), source)?;
        let arguments = [form, "-arch=native", "-o", "code", "stored.cu"];
        run(Command::new("nvcc").args(arguments).current_dir(&folder));
        fs::read(folder.path().join("code"))
    };
    let include = "\n#include \"stored.h\"\n";
    for form in ["-cubin", "-fatbin", "-ptx"] {
        check(&gpu, &nvcc(form, format!("{include}{SOURCE}{include}"))?)?;
    }
    let once = nvcc("-cubin", format!("{include}{SOURCE}"))?;
    assert_refused(
        now::Stored::load(&gpu, &once),
        "before the kernels and after them",
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU and nvcc"]
fn nvcc_holds_a_definition_against_the_header() -> Outcome {
    native_kernels! { struct Tiles; fn tile(map: CUtensorMap, x: *const f32, n: u64); }
    let (gpu, folder) = (open()?, tempfile::tempdir()?);
    fs::write(folder.path().join("tiles.h"), Tiles::c_header())?;
    let nvcc = |before: &str, parameters: &str, after: &str| -> Result<_, String> {
        let kernel =
            format!("__global__ void tile(const __grid_constant__ CUtensorMap, {parameters}) {{}}");
        let source = format!("{before}\n#include \"tiles.h\"\nextern \"C\" {kernel}\n{after}\n");
        fs::write(folder.path().join("tiles.cu"), source).unwrap();
        try_run(
            Command::new("nvcc")
                .args(["-fatbin", "-arch=native", "tiles.cu"])
                .current_dir(&folder),
        )?;
        Ok(fs::read(folder.path().join("tiles.fatbin")).unwrap())
    };
    let (bare, again) = (
        "#define NATIVE_STRUCT_NO_PROTOTYPES",
        "#include \"tiles.h\"",
    );
    Tiles::load(
        &gpu,
        &nvcc(
            "#include <cuda.h>",
            "const float *__restrict__, unsigned long long",
            "",
        )?,
    )?;
    Tiles::load(&gpu, &nvcc(bare, "const float *, size_t", again)?)?;
    let conflict = nvcc("", "float *, unsigned long long", "").unwrap_err();
    assert!(conflict.contains("\"C\" linkage"), "{conflict}");
    let misfit = nvcc(bare, "float *, size_t", again).unwrap_err();
    assert!(misfit.contains("kernel 'tile': parameter 'x'"), "{misfit}");
    Ok(())
}
