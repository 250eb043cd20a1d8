//! A graph built from `CUgraphNodeParams`, given an attribute, then updated and replayed.

use std::ptr::null;

use native_struct::cuda::*;

const SOURCE: &str = r#"
extern "C" __global__ void scale(unsigned *values, unsigned factor) {
    values[threadIdx.x] = values[threadIdx.x] * factor + threadIdx.x;
}"#;

/// Fills an array and scales it, with another factor at each replay.
pub fn main() -> Result<(), Error> {
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let module = cu.load_module(&Program::new(SOURCE).build(&cu, device)?)?;

    let (mut kernel, mut context, mut memory) = Default::default();
    let (mut graph, mut first, mut node, mut executable) = Default::default();
    let mut values = [0u32; 256];
    // SAFETY: each handle is used after it is made and before it is destroyed, and both nodes stay
    // within the 256 values.
    unsafe {
        cu.cuModuleGetFunction(&mut kernel, module, c"scale".as_ptr())?;
        cu.cuCtxGetCurrent(&mut context)?;
        cu.cuMemAlloc(&mut memory, size_of_val(&values))?;
        cu.cuGraphCreate(&mut graph, 0)?;

        // One row of 256 four-byte sevens.
        let sevens = *CUDA_MEMSET_NODE_PARAMS_v2::zeroed().set(memory, 0, 7, 4, 256, 1, context);
        let mut fill = CUgraphNodeParams::zeroed().select_memset(sevens);
        cu.cuGraphAddNode(&mut first, graph, null(), null(), 0, &mut fill)?;

        let launch = CUDA_KERNEL_NODE_PARAMS_v3::zeroed()
            .with_func(kernel)
            .with_dims([1, 1, 1], [256, 1, 1]);
        let as_node = |launch| CUgraphNodeParams::zeroed().select_kernel(launch);
        let mut args = KernelArgs::new((memory, 1u32));
        let mut scale = launch.with_args(&mut args).map(as_node);
        cu.cuGraphAddNode(&mut node, graph, &first, null(), 1, scale.as_mut_ptr())?;

        let mut highest = 0;
        cu.cuCtxGetStreamPriorityRange(&mut 0, &mut highest)?;
        cu.set_kernel_node_attribute(node, CUkernelNodeAttrValue::select_priority(highest))?;
        cu.cuGraphInstantiate(&mut executable, graph, 0)?;

        for factor in [2, 3, 10] {
            args.values_mut().1 = factor;
            let mut scale = launch.with_args(&mut args).map(as_node);
            cu.cuGraphExecNodeSetParams(executable, node, scale.as_mut_ptr())?;
            cu.cuGraphLaunch(executable, CUstream::NULL)?;
            cu.copy_to_host(&mut values, memory)?;
            assert!(
                (0..)
                    .zip(values)
                    .all(|(index, value)| value == 7 * factor + index)
            );
            println!("factor {factor}: {:?} .., as on the CPU", &values[..4]);
        }

        cu.cuGraphExecDestroy(executable)?;
        cu.cuGraphDestroy(graph)?;
        cu.cuMemFree(memory)?;
        cu.cuModuleUnload(module)
    }
}
