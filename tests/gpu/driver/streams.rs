use std::ffi::c_void;
use std::sync::atomic::{AtomicU32, Ordering};

use native_struct::cuda::*;
use native_struct::prelude::*;

use crate::{Outcome, gpu, on_device};

#[test]
#[ignore = "needs a GPU"]
fn a_batch_of_memory_operations_runs_in_order() -> Outcome {
    use CUstreamBatchMemOpType as Op;
    let (cu, _) = gpu()?;
    let mut words = [0u64; 2];
    let memory = on_device(&cu, &words)?;
    MemoryStack::with(|frame| {
        let mut batch = frame.calloc_buffer::<CUstreamBatchMemOpParams>(3);
        let write = batch
            .get()
            .set_operation(Op::CU_STREAM_MEM_OP_WRITE_VALUE_32);
        write.set_writeValue_address(memory).set_writeValue_value(7);
        let wait = batch
            .get()
            .set_operation(Op::CU_STREAM_MEM_OP_WAIT_VALUE_32);
        wait.set_waitValue_address(memory).set_waitValue_value(7);
        wait.set_waitValue_flags(CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_EQ.0);
        let wide = batch
            .get()
            .set_operation(Op::CU_STREAM_MEM_OP_WRITE_VALUE_64);
        wide.set_writeValue_address(memory + 8)
            .set_writeValue_value64(1 << 40);
        // SAFETY: the batch has three operations, all within the two words.
        unsafe {
            cu.cuStreamBatchMemOp(CUstream::NULL, 3, batch.flip().as_mut_ptr(), 0)?;
            cu.copy_to_host(&mut words, memory)
        }
    })?;
    assert_eq!(words, [7, 1 << 40]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_callback_member_is_called_from_a_graph() -> Outcome {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    unsafe extern "C" fn count(calls: *mut c_void) {
        // SAFETY: the data is `CALLS`.
        unsafe { AtomicU32::from_ptr(calls.cast()) }.fetch_add(1, Ordering::SeqCst);
    }

    let (cu, _) = gpu()?;
    let params = CUDA_HOST_NODE_PARAMS::zeroed()
        .with_fn(Some(count))
        .with_userData(CALLS.as_ptr().cast());
    let (mut graph, mut node, mut executable) = Default::default();
    // SAFETY: the handles are live, and the callback's data is static.
    unsafe {
        cu.cuGraphCreate(&mut graph, 0)?;
        cu.cuGraphAddHostNode(&mut node, graph, std::ptr::null(), 0, &params)?;
        cu.cuGraphInstantiate(&mut executable, graph, 0)?;
        cu.cuGraphLaunch(executable, CUstream::NULL)?;
        cu.cuLaunchHostFunc(CUstream::NULL, params.r#fn(), params.userData())?;
        cu.cuStreamSynchronize(CUstream::NULL)?;
    }
    assert_eq!(CALLS.load(Ordering::SeqCst), 2);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_per_thread_default_stream_is_one_a_thread() -> Outcome {
    /// The null stream's identity on this thread: under the legacy rule, then the per-thread one.
    fn null_streams() -> Result<[u64; 2], Error> {
        let (legacy, _) = gpu()?;
        let per_thread = legacy.with_default_stream(DefaultStream::PerThread);
        let (mut ids, mut named) = ([0; 2], 0);
        // SAFETY: the outputs are live locals.
        unsafe {
            legacy.cuStreamGetId(CUstream::NULL, &mut ids[0])?;
            per_thread.cuStreamGetId(CUstream::NULL, &mut ids[1])?;
            legacy.cuStreamGetId(CU_STREAM_PER_THREAD, &mut named)?;
        }
        assert_eq!(ids[1], named);
        Ok(ids)
    }

    let (here, there) = (
        null_streams()?,
        std::thread::spawn(null_streams).join().unwrap()?,
    );
    assert_eq!(here[0], there[0]);
    assert!(here[1] != there[1] && here[1] != here[0]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_value_outside_its_enum_is_kept() -> Outcome {
    let (cu, _) = gpu()?;
    let (mut stream, mut value) = (CUstream::NULL, CUstreamAttrValue::zeroed());
    // SAFETY: the stream is live.
    unsafe {
        cu.cuStreamCreate(&mut stream, 0)?;
        cu.cuStreamGetAttribute(
            stream,
            CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY,
            &mut value,
        )?;
        cu.cuStreamDestroy(stream)?;
    }
    // A new stream has no policy yet, which the driver reports as all ones.
    assert_eq!(format!("{:?}", value.syncPolicy()), u32::MAX.to_string());
    Ok(())
}
