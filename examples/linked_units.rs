//! A kernel in one unit that calls a function in another, linked with link-time optimisation.

use native_struct::cuda::*;

/// What the two units agree on.
const HEADER: &str = "__device__ int transform(int value);";

const KERNEL: &str = r#"
#include "transform.h"

template <int Times> __global__ void apply(int *values) {
    for (int i = 0; i < Times; i++) values[threadIdx.x] = transform(values[threadIdx.x]);
}"#;

const FUNCTION: &str = r#"
#include "transform.h"

__device__ int transform(int value) { return value * FACTOR + 1; }"#;

/// Applies the function twice to each of eight numbers.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let function = Program::new(FUNCTION)
        .name("transform.cu")
        .header("transform.h", HEADER)
        .option("-DFACTOR=3");
    let program = Program::new(KERNEL)
        .header("transform.h", HEADER)
        .kernel("apply<2>")
        .link(function);
    let built = program.build(&cu, device)?;

    let inputs = [0, 1, 2, 3, 4, 5, 6, 7];
    let mut outputs = [0; 8];
    let symbol = built.lowered_name("apply<2>").unwrap();
    let (mut module, mut kernel, mut memory) = Default::default();
    // SAFETY: each handle is used while it is live, and each of the eight threads has a value.
    unsafe {
        cu.cuModuleLoadData(&mut module, built.as_ptr())?;
        cu.cuModuleGetFunction(&mut kernel, module, symbol.as_ptr())?;
        cu.cuMemAlloc(&mut memory, size_of_val(&inputs))?;
        cu.copy_to_device::<i32>(memory, &inputs)?;
        let args = KernelArgs::new((memory,));
        cu.launch(kernel, [1, 1, 1], [8, 1, 1], 0, CUstream::NULL, &args)?;
        cu.copy_to_host(&mut outputs, memory)?;
        cu.cuMemFree(memory)?;
        cu.cuModuleUnload(module)?;
    }
    assert_eq!(outputs, inputs.map(|value| (value * 3 + 1) * 3 + 1));
    println!("two units gave {outputs:?}");
    Ok(())
}
