//! Functions older and newer than the driver.

use std::ptr::{null, null_mut};

use native_struct::cuda::*;

use super::memory::preferred_location;
use crate::{Outcome, gpu, on_device};

#[test]
#[ignore = "needs a GPU"]
fn both_forms_of_context_creation_work() -> Outcome {
    let (cu, device) = gpu()?;
    let blocking = CUctx_flags::CU_CTX_SCHED_BLOCKING_SYNC;
    for older in [true, false] {
        let (mut context, mut flags) = (CUcontext::NULL, CUctx_flags::empty());
        // SAFETY: the outputs are live locals, and the context is this thread's own.
        unsafe {
            if older {
                cu.cuCtxCreate_v2(&mut context, blocking.0, device)?;
            } else {
                cu.cuCtxCreate(&mut context, null_mut(), blocking.0, device)?;
            }
            cu.cuCtxGetFlags(&mut flags.0)?;
            cu.cuCtxDestroy(context)?;
        }
        assert!(flags.contains(blocking), "{flags:?}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_older_advice_takes_a_device() -> Outcome {
    let (cu, device) = gpu()?;
    for target in [device, CU_DEVICE_CPU] {
        // SAFETY: the range is a live allocation.
        let advised = preferred_location(&cu, |at, size, advice| unsafe {
            cu.cuMemAdvise_v1(at, size, advice, target)?;
            cu.cuMemPrefetchAsync_v1(at, size, target, CUstream::NULL)?;
            cu.cuStreamSynchronize(CUstream::NULL)
        })?;
        assert_eq!(advised, target);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn older_and_newer_graph_functions_see_the_same_edges() -> Outcome {
    let (cu, _) = gpu()?;
    let mut empty =
        CUgraphNodeParams::zeroed().with_type(CUgraphNodeType::CU_GRAPH_NODE_TYPE_EMPTY);
    let (mut graph, mut first, mut second, mut third) = Default::default();
    let (mut old, mut new) = ([[CUgraphNode::NULL; 2]; 2], [[CUgraphNode::NULL; 2]; 2]);
    // SAFETY: the handles are live, and each array has room for the two edges.
    unsafe {
        cu.cuGraphCreate(&mut graph, 0)?;
        cu.cuGraphAddNode(&mut first, graph, null(), null(), 0, &mut empty)?;
        cu.cuGraphAddNode_v1(&mut second, graph, &first, 1, &mut empty)?;
        cu.cuGraphAddNode_v1(&mut third, graph, null(), 0, &mut empty)?;
        cu.cuGraphAddDependencies_v1(graph, &second, &third, 1)?;
        let ([old_from, old_to], [new_from, new_to]) = (&mut old, &mut new);
        cu.cuGraphGetEdges_v1(graph, old_from.as_mut_ptr(), old_to.as_mut_ptr(), &mut 2)?;
        cu.cuGraphGetEdges(
            graph,
            new_from.as_mut_ptr(),
            new_to.as_mut_ptr(),
            null_mut(),
            &mut 2,
        )?;
        cu.cuGraphDestroy(graph)?;
    }
    assert_eq!((old, new), ([[first, second], [second, third]], old));
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_older_capture_and_dependency_functions_work() -> Outcome {
    let (cu, _) = gpu()?;
    let memory = on_device(&cu, &[0u32])?;
    let (mut stream, mut status, mut graph, mut found) = Default::default();
    let (mut nodes, mut tips, mut count) = ([CUgraphNode::NULL; 2], null(), 0);
    let replace = CUstreamUpdateCaptureDependencies_flags::CU_STREAM_SET_CAPTURE_DEPENDENCIES.0;
    // SAFETY: the handles are live, and each list has room for the one node asked for.
    unsafe {
        cu.cuStreamCreate(&mut stream, CUstream_flags::CU_STREAM_NON_BLOCKING.0)?;
        cu.cuStreamBeginCapture(stream, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED)?;
        for node in &mut nodes {
            cu.cuMemsetD32Async(memory, 1, 1, stream)?;
            cu.cuStreamGetCaptureInfo_v2(
                stream,
                &mut status,
                &mut 0,
                &mut graph,
                &mut tips,
                &mut count,
            )?;
            assert_eq!(
                (status, count),
                (CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_ACTIVE, 1)
            );
            *node = *tips;
        }
        cu.cuStreamUpdateCaptureDependencies_v1(stream, nodes.as_mut_ptr(), 2, replace)?;
        cu.cuStreamGetCaptureInfo(
            stream,
            &mut status,
            &mut 0,
            &mut graph,
            &mut tips,
            null_mut(),
            &mut count,
        )?;
        assert_eq!(count, 2);
        cu.cuStreamEndCapture(stream, &mut graph)?;

        cu.cuGraphNodeGetDependencies_v1(nodes[1], &mut found, &mut 1)?;
        assert_eq!(found, nodes[0]);
        cu.cuGraphNodeGetDependentNodes_v1(nodes[0], &mut found, &mut 1)?;
        assert_eq!(found, nodes[1]);
        cu.cuGraphRemoveDependencies_v1(graph, &nodes[0], &nodes[1], 1)?;
        cu.cuGraphGetEdges_v1(graph, null_mut(), null_mut(), &mut count)?;
    }
    assert_eq!(count, 0);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_older_batch_copies_work() -> Outcome {
    let (cu, _) = gpu()?;
    let mut words = [7u32, 0, 0];
    let memory = on_device(&cu, &words)?;
    let order = CUmemcpySrcAccessOrder::CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
    let mut attributes = CUmemcpyAttributes::zeroed().with_srcAccessOrder(order);
    let operand = CUmemcpy3DOperand::zeroed()
        .with_type(CUmemcpy3DOperandType::CU_MEMCPY_OPERAND_TYPE_POINTER);
    let mut volume = CUDA_MEMCPY3D_BATCH_OP::zeroed()
        .with_src(operand.with_op_ptr_ptr(memory))
        .with_dst(operand.with_op_ptr_ptr(memory + 8))
        .with_srcAccessOrder(order);
    volume.extent_mut().set(4, 1, 1);
    let (mut from, mut to, mut stream) = (memory, memory + 4, CUstream::NULL);
    // SAFETY: each batch is one copy of one word within `memory`.
    unsafe {
        cu.cuStreamCreate(&mut stream, 0)?;
        cu.cuMemcpyBatchAsync_v1(
            &mut to,
            &mut from,
            &mut 4,
            1,
            &mut attributes,
            &mut 0,
            1,
            &mut 0,
            stream,
        )?;
        cu.cuMemcpy3DBatchAsync_v1(1, &mut volume, &mut 0, 0, stream)?;
        cu.cuStreamSynchronize(stream)?;
        cu.copy_to_host(&mut words, memory)?;
    }
    assert_eq!(words, [7; 3]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU with a driver older than CUDA 13.4"]
fn a_function_newer_than_the_driver_fails_alone() -> Outcome {
    let (cu, device) = gpu()?;
    assert!(
        !cu.has("cuGraphNodeSetParams_v2"),
        "this driver, for CUDA {}, is too new",
        cu.version()
    );
    // SAFETY: the function is missing, so nothing is called.
    let error = unsafe { cu.cuGraphNodeSetParams_v2(CUgraphNode::NULL, null_mut()) }.unwrap_err();
    println!("{error}");
    assert_eq!(error.kind(), ErrorKind::MissingFunction);
    for part in [
        "cuGraphNodeSetParams_v2",
        "13.4",
        &cu.version().to_string(),
        "older form is cuGraphNodeSetParams",
    ] {
        assert!(error.to_string().contains(part), "{error}");
    }
    assert_eq!(cu.use_device(0)?, device);
    Ok(())
}
