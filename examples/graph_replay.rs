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
    let cubin =
        Nvrtc::load_for(&cu)?.compile(SOURCE, Output::Cubin, &[&cu.arch_option(device)?])?;

    let (mut module, mut kernel, mut context, mut memory) = Default::default();
    let (mut graph, mut fill_node, mut scale_node, mut executable) = Default::default();
    let mut values = [0u32; 256];
    // SAFETY: each handle is used after it is made and before it is destroyed, and both nodes stay
    // within the 256 values.
    unsafe {
        cu.cuModuleLoadData(&mut module, cubin.as_ptr())?;
        cu.cuModuleGetFunction(&mut kernel, module, c"scale".as_ptr())?;
        cu.cuCtxGetCurrent(&mut context)?;
        cu.cuMemAlloc(&mut memory, size_of_val(&values))?;
        cu.cuGraphCreate(&mut graph, 0)?;

        let mut fill =
            CUgraphNodeParams::zeroed().with_type(CUgraphNodeType::CU_GRAPH_NODE_TYPE_MEMSET);
        let memset = fill
            .memset_mut()
            .set_ctx(context)
            .set_dst(memory)
            .set_value(7);
        memset
            .set_elementSize(4)
            .set_width(values.len())
            .set_height(1);
        cu.cuGraphAddNode(&mut fill_node, graph, null(), null(), 0, &mut fill)?;

        let launch = CUDA_KERNEL_NODE_PARAMS_v3::zeroed()
            .with_func(kernel)
            .with_dims([1, 1, 1], [256, 1, 1]);
        let node =
            CUgraphNodeParams::zeroed().with_type(CUgraphNodeType::CU_GRAPH_NODE_TYPE_KERNEL);
        let mut args = KernelArgs::new((memory, 1u32));
        let mut scale = launch
            .with_args(&mut args)
            .map(|launch| node.with_kernel(launch));
        cu.cuGraphAddNode(
            &mut scale_node,
            graph,
            &fill_node,
            null(),
            1,
            scale.as_mut_ptr(),
        )?;

        let mut priority = CUkernelNodeAttrValue::zeroed();
        cu.cuCtxGetStreamPriorityRange(&mut 0, priority.priority_mut())?;
        cu.cuGraphKernelNodeSetAttribute(scale_node, CU_KERNEL_NODE_ATTRIBUTE_PRIORITY, &priority)?;
        cu.cuGraphInstantiate(&mut executable, graph, 0)?;

        for factor in [2, 3, 10] {
            args.values_mut().1 = factor;
            let mut scale = launch
                .with_args(&mut args)
                .map(|launch| node.with_kernel(launch));
            cu.cuGraphExecNodeSetParams(executable, scale_node, scale.as_mut_ptr())?;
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
