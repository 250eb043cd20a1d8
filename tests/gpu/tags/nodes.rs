//! Graph nodes, and the stream memory operations that one of them holds.

use std::ffi::c_void;
use std::sync::atomic::{AtomicU32, Ordering};

use native_struct::cuda::*;

use super::{Chain, Gpu, Outcome};

pub const NODE: CUgraphNodeParams = CUgraphNodeParams::zeroed();

pub fn fill(gpu: &Gpu, word: CUdeviceptr, value: u32) -> CUgraphNodeParams {
    let mut fill = CUDA_MEMSET_NODE_PARAMS_v2::zeroed();
    fill.set(word, 0, value, 4, 1, 1, gpu.context);
    NODE.select_memset(fill)
}

#[test]
#[ignore = "needs a GPU"]
fn memory_is_allocated_filled_computed_copied_and_freed() -> Outcome {
    let gpu = Gpu::new()?;
    let square = gpu.kernel("(unsigned *word) { *word *= *word; }")?;
    let (mut chain, out) = (gpu.graph()?, gpu.upload(&[0u32])?);
    let props = CUmemPoolProps::zeroed()
        .with_allocType(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::zeroed().select_id(gpu.device));
    let alloc = CUDA_MEM_ALLOC_NODE_PARAMS_v2::zeroed()
        .with_poolProps(props)
        .with_bytesize(4);
    // SAFETY: each node uses the one word, between its allocation and its release.
    unsafe {
        let word = chain
            .add(NODE.select_alloc(alloc))?
            .selected_alloc()
            .unwrap()
            .dptr();
        chain.add(fill(&gpu, word, 12))?;

        let mut args = KernelArgs::new((word,));
        let launch = CUDA_KERNEL_NODE_PARAMS_v3::zeroed()
            .with_func(square)
            .with_dims([1; 3], [1; 3]);
        chain.add(NODE.select_kernel(*launch.with_args(&mut args).get()))?;

        let copy = CUDA_MEMCPY3D::zeroed()
            .select_srcDevice(word)
            .select_dstDevice(out);
        let copy = copy.with_WidthInBytes(4).with_Height(1).with_Depth(1);
        let copy = CUDA_MEMCPY_NODE_PARAMS::zeroed()
            .with_copyCtx(gpu.context)
            .with_copyParams(copy);
        chain.add(NODE.select_memcpy(copy))?;
        chain.add(NODE.select_free(CUDA_MEM_FREE_NODE_PARAMS::zeroed().with_dptr(word)))?;
        chain.launch()?;
        assert_eq!(gpu.words(out)?, [144]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_child_graph_and_a_host_function_run() -> Outcome {
    static HEARD: AtomicU32 = AtomicU32::new(0);
    extern "C" fn hear(number: *mut c_void) {
        HEARD.store(number.addr() as u32, Ordering::SeqCst);
    }
    let gpu = Gpu::new()?;
    let (mut chain, mut child, out) = (gpu.graph()?, gpu.graph()?, gpu.upload(&[0u32])?);
    let host = CUDA_HOST_NODE_PARAMS_v2::zeroed()
        .with_fn(Some(hear))
        .with_userData(std::ptr::without_provenance_mut(31));
    // SAFETY: the child fills one word, and the function follows no pointer.
    unsafe {
        child.add(fill(&gpu, out, 5))?;
        chain.add(
            NODE.select_graph(CUDA_CHILD_GRAPH_NODE_PARAMS::zeroed().with_graph(child.graph)),
        )?;
        chain.add(NODE.select_host(host))?;
        chain.launch()?;
        assert_eq!(gpu.words(out)?, [5]);
    }
    assert_eq!(HEARD.load(Ordering::SeqCst), 31);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn one_graph_waits_for_the_event_that_another_records() -> Outcome {
    let (first, second) = (Gpu::new()?, Gpu::new()?);
    let slow = first.kernel(
        "(unsigned *word) { for (int i = 0; i < 100; i++) __nanosleep(1000000); *word = 1; }",
    )?;
    let (word, event) = (
        first.upload(&[0u32])?,
        first.event(CUevent_flags::CU_EVENT_DISABLE_TIMING)?,
    );
    let (mut recorder, mut waiter) = (first.graph()?, second.graph()?);
    let mut args = KernelArgs::new((word,));
    let launch = CUDA_KERNEL_NODE_PARAMS_v3::zeroed()
        .with_func(slow)
        .with_dims([1; 3], [1; 3]);
    // SAFETY: the kernel writes one word, and the event is live.
    unsafe {
        recorder.add(NODE.select_kernel(*launch.with_args(&mut args).get()))?;
        recorder.add(
            NODE.select_eventRecord(CUDA_EVENT_RECORD_NODE_PARAMS::zeroed().with_event(event)),
        )?;
        waiter
            .add(NODE.select_eventWait(CUDA_EVENT_WAIT_NODE_PARAMS::zeroed().with_event(event)))?;
        waiter.add(fill(&second, word, 2))?;
        recorder.launch()?;
        waiter.launch()?;
        first.cu.cuStreamSynchronize(first.stream)?;
        // Without the wait, the slow kernel would write last.
        assert_eq!(second.words(word)?, [2]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_conditional_node_runs_the_body_that_the_driver_made() -> Outcome {
    let gpu = Gpu::new()?;
    for (condition, expected) in [(1, 10), (0, 20)] {
        let (mut chain, out, mut handle) = (gpu.graph()?, gpu.upload(&[0u32])?, 0);
        let reset = CU_GRAPH_COND_ASSIGN_DEFAULT;
        // SAFETY: the node owns its two bodies, each of which fills one word.
        unsafe {
            gpu.cu.cuGraphConditionalHandleCreate(
                &mut handle,
                chain.graph,
                gpu.context,
                condition,
                reset,
            )?;
            let branch = CUDA_CONDITIONAL_NODE_PARAMS::zeroed()
                .with_handle(handle)
                .with_size(2)
                .with_ctx(gpu.context);
            let node = chain.add(NODE.select_conditional(branch))?;
            let bodies = node
                .selected_conditional()
                .unwrap()
                .phGraph_out_slice()
                .unwrap();
            for (&graph, value) in bodies.iter().zip([10, 20]) {
                Chain {
                    gpu: &gpu,
                    graph,
                    last: None,
                }
                .add(fill(&gpu, out, value))?;
            }
            chain.launch()?;
            assert_eq!(gpu.words(out)?, [expected]);
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_node_waits_on_and_writes_words_of_both_widths() -> Outcome {
    const STEP: CUstreamBatchMemOpParams = CUstreamBatchMemOpParams::zeroed();
    let gpu = Gpu::new()?;
    let (mut chain, out) = (gpu.graph()?, gpu.upload(&[9u32; 4])?);
    // At least, and not equal to, so that a wrong width fails the test and does not hang it.
    let reached = CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_GEQ.0;
    let mut steps = vec![
        STEP.select_writeValue(out, 0).select_writeValue_value(1),
        STEP.select_waitValue(out, reached)
            .select_waitValue_value(1),
        STEP.select_memoryBarrier(CUstreamMemoryBarrier_flags::CU_STREAM_MEMORY_BARRIER_TYPE_GPU.0),
        STEP.select_writeValue(out + 8, 0)
            .select_writeValue_value64(3 << 32 | 2),
        STEP.select_waitValue(out + 8, reached)
            .select_waitValue_value64(1),
    ];
    let can_flush = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES;
    if gpu.cu.device_attribute(can_flush, gpu.device)? != 0 {
        steps.push(STEP.select_flushRemoteWrites());
    }
    for step in &steps {
        gpu.cu.check(step)?;
        println!("{step:?}");
    }
    let batch = CUDA_BATCH_MEM_OP_NODE_PARAMS_v2::zeroed().with_ctx(gpu.context);
    // SAFETY: each step stays within the four words.
    unsafe {
        chain.add(NODE.select_memOp(*batch.with_paramArray_slice(&mut steps).get()))?;
        chain.launch()?;
        assert_eq!(gpu.words(out)?, [1, 9, 2, 3]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_plain_setter_gives_a_zeroed_node_its_type() -> Outcome {
    let gpu = Gpu::new()?;
    let (mut chain, out) = (gpu.graph()?, gpu.upload(&[0u32])?);
    let nines = *CUDA_MEMSET_NODE_PARAMS_v2::zeroed().set(out, 0, 9, 4, 1, 1, gpu.context);
    // SAFETY: the node fills the one word.
    unsafe {
        chain.add(CUgraphNodeParams::zeroed().with_memset(nines))?;
        chain.launch()?;
        assert_eq!(gpu.words(out)?, [9]);
    }
    Ok(())
}
