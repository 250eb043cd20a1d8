//! Kernels from a library, which the runtime can load from 12.8 on.

use super::*;
use native_struct::cuda::KernelArgs;

/// `values[i] = values[i] * factor + blocks in a cluster`, with a block for each `i`.
const PTX: &std::ffi::CStr = c"
.version 7.8
.target sm_90
.address_size 64
.visible .entry scale(.param .u64 values, .param .u32 factor) {
    .reg .u32 %i, %value, %factor, %blocks;
    .reg .u64 %at;
    ld.param.u64 %at, [values];
    ld.param.u32 %factor, [factor];
    mov.u32 %i, %ctaid.x;
    mov.u32 %blocks, %cluster_nctarank;
    mad.wide.u32 %at, %i, 4, %at;
    ld.u32 %value, [%at];
    mad.lo.u32 %value, %value, %factor, %blocks;
    st.u32 [%at], %value;
    ret;
}";

const WITH_LIBRARIES: Version = Version::new(12, 8);

fn scale(rt: &Runtime) -> Result<*mut c_void, Error> {
    let (mut library, mut kernel) = (cudaLibrary_t::NULL, cudaKernel_t::NULL);
    // SAFETY: both texts end in NUL, there are no options, and the outputs are live locals.
    unsafe {
        let code = PTX.as_ptr().cast();
        rt.cudaLibraryLoadData(
            &mut library,
            code,
            null_mut(),
            null_mut(),
            0,
            null_mut(),
            null_mut(),
            0,
        )?;
        rt.cudaLibraryGetKernel(&mut kernel, library, c"scale".as_ptr())?;
    }
    Ok(kernel.0)
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0, and NVIDIA's files"]
fn a_kernel_runs_in_the_drivers_stream() {
    with_each_runtime(WITH_LIBRARIES, |rt, cu| {
        let (values, mut stream) = (upload(rt, &[1, 2, 3, 4])?, cudaStream_t::NULL);
        let args = KernelArgs::new((values, 10u32));
        // SAFETY: the kernel takes those arguments, and touches one value a block.
        let scaled = unsafe {
            cu.cuStreamCreate(&mut stream, 0)?;
            rt.launch(scale(rt)?, [4, 1, 1], [1, 1, 1], 0, stream, &args)?;
            cu.cuStreamSynchronize(stream)?;
            download(rt, values)?
        };
        println!("libcudart {}: the kernel gave {scaled:?}", rt.version());
        assert_eq!(scaled, [11, 21, 31, 41]);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0, and NVIDIA's files"]
fn a_tagged_attribute_shapes_the_clusters() {
    with_each_runtime(WITH_LIBRARIES, |rt, _| {
        let values = upload(rt, &[1, 2, 3, 4])?;
        let mut attributes = [cudaLaunchAttributeValue::select_clusterDim(2, 1, 1).into()];
        let config = cudaLaunchConfig_t::zeroed()
            .with_gridDim([4, 1, 1].into())
            .with_blockDim([1, 1, 1].into())
            .with_attrs_slice(&mut attributes);
        // SAFETY: as above.
        unsafe {
            rt.launch_ex(
                config.as_ptr(),
                scale(rt)?,
                &KernelArgs::new((values, 10u32)),
            )?;
            assert_eq!(download(rt, values)?, [12, 22, 32, 42]);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0, and NVIDIA's files"]
fn a_kernel_runs_as_a_node() {
    with_each_runtime(WITH_LIBRARIES, |rt, _| {
        let values = upload(rt, &[1, 2])?;
        let mut args = KernelArgs::new((values, 3u32));
        let mut params = cudaKernelNodeParamsV2::zeroed()
            .select_func(scale(rt)?)
            .with_gridDim([2, 1, 1].into())
            .with_blockDim([1, 1, 1].into())
            .with_args(&mut args)
            .map(|kernel| cudaGraphNodeParams::zeroed().select_kernel(kernel));
        rt.check(&params)?;
        let (graph, mut node) = (graphs::new_graph(rt)?, cudaGraphNode_t::NULL);
        // SAFETY: as above, and the node has no dependencies.
        unsafe {
            rt.cudaGraphAddNode(
                &mut node,
                graph,
                null_mut(),
                null_mut(),
                0,
                params.as_mut_ptr(),
            )?;
            let urgent = cudaLaunchAttributeValue::select_priority(-1);
            rt.set_kernel_node_attribute(node, urgent)?;
            assert_eq!(rt.kernel_node_attribute(node, urgent.tag())?, urgent);
            graphs::run(rt, graph)?;
            assert_eq!(download(rt, values)?, [4, 7]);
        }
        Ok(())
    });
}
