//! The driver's compiler and linker, through the safe calls.

use native_struct::cuda::*;

use crate::{Outcome, gpu, on_device};

const CALLER: &str = r#"
__device__ int answer();
extern "C" __global__ void ask(int *out) { *out = answer(); }"#;
const CALLEE: &str = "__device__ int answer() { return 42; }";

fn function(cu: &Driver, module: CUmodule) -> Result<CUfunction, Error> {
    let mut kernel = CUfunction::NULL;
    // SAFETY: the module is live.
    unsafe { cu.cuModuleGetFunction(&mut kernel, module, c"ask".as_ptr()) }?;
    Ok(kernel)
}

/// What the module's `ask` writes.
fn answer(cu: &Driver, module: CUmodule) -> Result<i32, Error> {
    let mut seen = [0];
    let (kernel, out) = (function(cu, module)?, on_device(cu, &seen)?);
    let args = KernelArgs::new((out,));
    // SAFETY: the kernel writes one `int`.
    unsafe {
        cu.launch(kernel, [1; 3], [1; 3], 0, CUstream::NULL, &args)?;
        cu.copy_to_host(&mut seen, out)?;
    }
    Ok(seen[0])
}

#[test]
#[ignore = "needs a GPU"]
fn code_loads_in_each_form() -> Outcome {
    let (cu, device) = gpu()?;
    let (nvrtc, arch) = (Nvrtc::load_for(&cu)?, cu.arch_option(device)?);
    let build = |output| nvrtc.compile(&format!("{CALLER}{CALLEE}"), output, &[&arch]);
    let (ptx, cubin) = (build(Output::Ptx)?, build(Output::Cubin)?);
    let text = ptx.as_str().unwrap();
    let saved_on_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    // SAFETY: it is the whole of NVRTC's output.
    let file =
        unsafe { JitInput::from_bytes(CUjitInputType::CU_JIT_INPUT_CUBIN, cubin.as_bytes()) };
    for code in [
        (&ptx).into(),
        (&cubin).into(),
        text.into(),
        (&saved_on_windows).into(),
        file,
    ] {
        assert_eq!(answer(&cu, cu.load_module(code)?)?, 42);
    }
    let error = cu.load_module(&build(Output::LtoIr)?).unwrap_err();
    assert!(error.to_string().contains("NvJitLink"), "{error}");
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn options_reach_the_compiler_and_its_report_comes_back() -> Outcome {
    let (cu, _) = gpu()?;
    // A number of its own keeps it out of the driver's cache, from which no report comes.
    let source = format!(
        r#"extern "C" __global__ void ask(float *x) {{
            float held[64];
            for (int i = 0; i < 64; i++) held[i] = ((volatile float *)x)[i] + {}u;
            for (int i = 0; i < 64; i++) ((volatile float *)x)[i] = held[63 - i];
        }}"#,
        fastrand::u32(..)
    );
    let ptx = Nvrtc::load_for(&cu)?.compile(&source, Output::Ptx, &[])?;
    let registers = |module| {
        let (attribute, mut count) = (CUfunction_attribute::CU_FUNC_ATTRIBUTE_NUM_REGS, 0);
        // SAFETY: the function is live.
        unsafe { cu.cuFuncGetAttribute(&mut count, attribute, function(&cu, module)?) }?;
        Ok::<_, Error>(count)
    };
    let options = JitOptions::new().max_registers(32).verbose(true);
    let (capped, report) = cu.load_module_with(&ptx, &options)?;
    println!("{report:?}");
    assert!(report.log.contains("Used 32 registers") && !report.time.is_zero());
    assert_eq!(registers(capped)?, 32);
    assert!(registers(cu.load_module(&ptx)?)? > 64);

    let every = JitOptions::new()
        .optimization_level(1)
        .fallback(CUjit_fallback::CU_PREFER_PTX)
        .debug_info(false)
        .line_info(true)
        .cache_mode(CUjit_cacheMode::CU_JIT_CACHE_OPTION_CG)
        .max_threads_per_block(128)
        .override_directives(true)
        .split_compile(2);
    cu.load_module_with(&ptx, &every.clone().threads_per_block(64))?;
    cu.load_module_with(&ptx, &every.min_blocks_per_multiprocessor(1))?;
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn units_link_or_the_error_has_the_linkers_log() -> Outcome {
    let (cu, device) = gpu()?;
    let (nvrtc, arch) = (Nvrtc::load_for(&cu)?, cu.arch_option(device)?);
    let unit = |source, output| {
        let built = nvrtc.compile(source, output, &[&arch, "-rdc=true"]);
        built.map(|built| JitInput::from(&built))
    };
    let (caller, callee) = (unit(CALLER, Output::Ptx)?, unit(CALLEE, Output::Cubin)?);
    let options = JitOptions::new();
    let (linked, _) = cu.link(&[caller.clone(), callee], &options)?;
    assert_eq!(answer(&cu, cu.load_module(linked)?)?, 42);

    let bad = JitInput::from(".version 7.0\n.target sm_70\nnonsense").named("bad.ptx");
    let log = |inputs: &[JitInput]| {
        let error = cu.link(inputs, &options).unwrap_err();
        println!("{error}");
        error.log().unwrap().to_owned()
    };
    let undefined = log(std::slice::from_ref(&caller));
    assert!(undefined.contains("_Z6answerv") && !undefined.starts_with("in "));
    let malformed = log(&[caller, bad]);
    assert!(malformed.starts_with("in bad.ptx:\n") && malformed.contains("line 3"));
    Ok(())
}
