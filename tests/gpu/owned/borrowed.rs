//! Handles that something else owns.

use cudarc::driver::{CudaContext, DevicePtrMut};
use native_struct::cuda::*;

use super::*;

#[test]
#[ignore = "needs a GPU"]
fn cudarcs_context_stream_memory_and_event_are_used_and_left_alone() -> Outcome {
    let rig = Rig::new()?;
    let context = CudaContext::new(0)?;
    let theirs = context.new_stream()?;
    let mut values = theirs.clone_htod(&[1u32, 2])?;
    let uploaded = theirs.record_event(None)?;
    {
        let (address, _writing) = values.device_ptr_mut(&theirs);
        let (gpu, stream, mut y, event);
        // SAFETY: all four outlive this block.
        unsafe {
            gpu = Gpu::borrow_raw(CUcontext(context.cu_ctx().cast()))?;
            stream = Stream::borrow_raw(&gpu, CUstream(theirs.cu_stream().cast()));
            y = DeviceBuffer::borrow_raw(&stream, address, 2);
            event = Event::borrow_raw(&gpu, CUevent(uploaded.cu_event().cast()));
        }
        let ours = gpu.stream()?;
        let x = ours.upload(&[5, 5])?;
        ours.wait(&event)?;
        rig.hold_up(&ours)?;
        rig.mix(&ours, &x, &mut y, 10)?;
    }
    uploaded.synchronize()?;
    assert_eq!(theirs.clone_dtoh(&values)?, [15, 25]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_borrowed_module_graph_and_pinned_buffer_survive_their_borrowers() -> Outcome {
    let rig = Rig::new()?;
    let (gpu, [stream]) = (&rig.gpu, rig.streams());
    let (x, mut y, mut pinned) = (
        stream.upload(&[1u32])?,
        stream.zeros(1)?,
        gpu.pinned::<u32>(1)?,
    );
    let graph = stream.capture(|stream| rig.mix(stream, &x, &mut y, 1))?;
    // SAFETY: each owner outlives its borrower, all work is on one stream, and `mix` takes these.
    unsafe {
        Graph::borrow_raw(gpu, graph.raw()).launch(&stream)?;
        let mix = Module::borrow_raw(gpu, rig.basics.module().raw()).kernel(c"mix")?;
        let args = (x.pointer(&stream)?, y.pointer_mut(&stream)?, 10u32, 1usize);
        mix.launch(stream.over(1), &KernelArgs::new(args))?;
        assert_refused(
            mix.launch(stream.over(1), &KernelArgs::new((args.0,))),
            "takes 4 arguments",
        );
        rig.hold_up(&stream)?;
        let elements = pinned.as_mut_slice()?.as_mut_ptr();
        stream.copy(&y, &mut PinnedBuffer::borrow_raw(gpu, elements, 1))?;
    }
    assert_eq!(pinned.as_slice()?, [11]);
    graph.launch(&stream)?;
    assert_eq!(stream.download(&y)?, [12]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn another_context_stays_current_and_its_streams_refuse_our_buffers() -> Outcome {
    let rig = Rig::new()?;
    let (cu, [stream]) = (rig.gpu.driver(), rig.streams());
    let (mut other, mut current) = Default::default();
    // SAFETY: the outputs are live locals, and all that uses the context is dropped before it is.
    unsafe {
        cu.cuCtxCreate_v2(&mut other, 0, rig.gpu.device())?;
        let x = stream.upload(&[1u32])?;
        assert_eq!(stream.download(&x)?, [1]);
        cu.cuCtxGetCurrent(&mut current)?;
        assert_eq!(current, other);

        let foreign = Gpu::borrow_raw(other)?.stream()?;
        assert_refused(foreign.download(&x), "another GPU or context");
        assert_refused(rig.hold_up(&foreign), "another GPU or context");
        drop(foreign);
        cu.cuCtxDestroy(other)?;
    }
    Ok(())
}
