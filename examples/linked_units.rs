//! A kernel in one unit that calls a function in another, linked with link-time optimisation.

use native_struct::cuda::{Error, Program};
use native_struct::gpu::Gpu;

native_struct::native_kernels! {
    struct Linked;

    #[c_name = "apply<2>"]
    fn apply_twice(values: *mut i32);
}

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
pub fn main() -> Result<(), Error> {
    let function = Program::new(FUNCTION)
        .name("transform.cu")
        .header("transform.h", HEADER)
        .option("-DFACTOR=3");
    let program = Program::new(KERNEL)
        .header("transform.h", HEADER)
        .link(function);
    let gpu = Gpu::new(0)?;
    let (linked, stream) = (Linked::build(&gpu, program)?, gpu.stream()?);

    let inputs = [0, 1, 2, 3, 4, 5, 6, 7];
    let mut values = stream.upload(&inputs)?;
    // SAFETY: each of the eight threads has a value.
    unsafe { linked.apply_twice(stream.grid(1, 8), &mut values) }?;
    let outputs = stream.download(&values)?;
    assert_eq!(outputs, inputs.map(|value| (value * 3 + 1) * 3 + 1));
    println!("two units gave {outputs:?}");
    Ok(())
}
