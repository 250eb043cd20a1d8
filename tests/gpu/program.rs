//! What `Program` builds runs on a GPU.

use native_struct::cuda::*;

use crate::Outcome;

const KERNEL: &str = "
    namespace state { __device__ int value; }
    __device__ int answer();
    template <int Step> __global__ void add() { state::value += answer() + Step; }";
const ANSWER: &str = "__device__ int answer() { return 40; }";

fn program(source: &str) -> Program {
    Program::new(source)
        .kernel("add<2>")
        .variable("state::value")
}

/// Runs the kernel once on a value of 100, and gives the value.
fn run(cu: &Driver, built: &Compiled) -> Result<i32, Error> {
    let symbol = |name| built.lowered_name(name).unwrap().as_ptr();
    let module = cu.load_module(built)?;
    let (mut kernel, mut address, mut size) = Default::default();
    let mut value = [100];
    // SAFETY: each handle is used while it is live, and the variable is an `int`.
    unsafe {
        cu.cuModuleGetFunction(&mut kernel, module, symbol("add<2>"))?;
        cu.cuModuleGetGlobal(&mut address, &mut size, module, symbol("state::value"))?;
        cu.copy_to_device(address, &value)?;
        cu.launch(
            kernel,
            [1; 3],
            [1; 3],
            0,
            CUstream::NULL,
            &KernelArgs::new(()),
        )?;
        cu.copy_to_host(&mut value, address)?;
        cu.cuModuleUnload(module)?;
    }
    Ok(value[0])
}

#[test]
#[ignore = "needs a GPU"]
fn machine_code_and_ptx_run_whether_linked_or_not() -> Outcome {
    let (cu, device) = crate::gpu()?;
    let whole = program(&format!("{KERNEL}{ANSWER}"));
    for program in [whole, program(KERNEL).link(Program::new(ANSWER))] {
        let own = program.build(&cu, device)?;
        let ptx = program.build_as(&cu, device, Output::Ptx)?;
        // What a GPU gets from an NVRTC that is older than it.
        let older = program.option("-arch=compute_75").build(&cu, device)?;
        for (built, output) in [
            (own, Output::Cubin),
            (ptx, Output::Ptx),
            (older, Output::Ptx),
        ] {
            assert_eq!((built.output(), run(&cu, &built)?), (output, 142));
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn lto_ir_that_was_kept_links_and_runs() -> Outcome {
    let (cu, device) = crate::gpu()?;
    let (nvrtc, target) = (Nvrtc::load_for(&cu)?, cu.arch_option(device)?);
    let kernel = program(KERNEL)
        .option(&target)
        .compile(&nvrtc, Output::LtoIr)?;
    let linker = NvJitLink::load_for(&nvrtc)?;
    for answer in [1, 2] {
        let source = format!("__device__ int answer() {{ return {answer}; }}");
        let function = nvrtc.compile(&source, Output::LtoIr, &[&target])?;
        let linked = linker.link(&[&kernel, &function], Output::Cubin, &[&target])?;
        assert_eq!(run(&cu, &linked)?, 102 + answer);
    }
    Ok(())
}
