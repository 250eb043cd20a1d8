//! Attributes of launches, kernel nodes and streams.

use native_struct::Tagged;
use native_struct::cuda::*;

use super::{Gpu, Outcome};

type Value = CUlaunchAttributeValue;

/// Launches `blocks` blocks of one thread, with `out` as the kernel's argument.
///
/// # Safety
/// The kernel is sound with that.
unsafe fn launch(
    gpu: &Gpu,
    (kernel, out): (CUfunction, CUdeviceptr),
    blocks: u32,
    attributes: &mut [CUlaunchAttribute],
) -> Result<(), Error> {
    let config = CUlaunchConfig::zeroed()
        .with_dims([blocks, 1, 1], [1, 1, 1])
        .with_hStream(gpu.stream)
        .with_attrs_slice(attributes);
    // SAFETY: the caller's promise.
    unsafe {
        gpu.cu
            .launch_ex(config.as_ptr(), kernel, &KernelArgs::new((out,)))
    }
}

/// A kernel that reports the size of its cluster, and the word that it writes.
fn reporter(gpu: &Gpu) -> Outcome<(CUfunction, CUdeviceptr)> {
    let kernel = gpu.kernel("(unsigned *out) { *out = __clusterSizeInBlocks(); }")?;
    Ok((kernel, gpu.upload(&[0u32; 64])?))
}

/// The graph of what `work` puts in the stream.
fn capture(gpu: &Gpu, work: impl FnOnce() -> Result<(), Error>) -> Outcome<CUgraph> {
    let (cu, mut graph) = (&gpu.cu, CUgraph::NULL);
    let mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
    // SAFETY: the stream is live, and the output is a live local.
    unsafe {
        cu.cuStreamBeginCapture(gpu.stream, mode)?;
        let worked = work();
        worked.and(cu.cuStreamEndCapture(gpu.stream, &mut graph))?;
    }
    Ok(graph)
}

/// The kernel node that a launch of the reporter becomes.
fn node(
    gpu: &Gpu,
    reporter: (CUfunction, CUdeviceptr),
    attributes: &mut [CUlaunchAttribute],
) -> Outcome<CUgraphNode> {
    let mut node = CUgraphNode::NULL;
    // SAFETY: the kernel never runs, and there is room for the one node.
    unsafe {
        let graph = capture(gpu, || launch(gpu, reporter, 8, attributes))?;
        gpu.cu.cuGraphGetNodes(graph, &mut node, &mut 1)?;
    }
    Ok(node)
}

/// The selected member alone: the driver may leave anything in the rest of the union.
fn text(attribute: Tagged<Value>) -> String {
    format!("{attribute:?}")
}

/// Those that a stream and a kernel can both have.
fn shared(memory: CUdeviceptr) -> [Tagged<Value>; 4] {
    let window = CUaccessPolicyWindow::zeroed()
        .with_base_ptr(DevicePointer::<u32>::new(memory).as_void())
        .with_num_bytes(256)
        .with_hitRatio(0.5)
        .with_hitProp(CUaccessProperty::CU_ACCESS_PROPERTY_PERSISTING)
        .with_missProp(CUaccessProperty::CU_ACCESS_PROPERTY_STREAMING);
    [
        Value::select_accessPolicyWindow(window),
        Value::select_priority(-1),
        Value::select_memSyncDomainMap(CUlaunchMemSyncDomainMap::zeroed().with_default_(1)),
        Value::select_memSyncDomain(CUlaunchMemSyncDomain::CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE),
    ]
}

#[test]
#[ignore = "needs a GPU"]
fn a_stream_keeps_each_attribute() -> Outcome {
    let gpu = Gpu::new()?;
    let policy = Value::select_syncPolicy(CUsynchronizationPolicy::CU_SYNC_POLICY_YIELD);
    for attribute in [policy].into_iter().chain(shared(gpu.upload(&[0u32; 64])?)) {
        // SAFETY: the stream and the window's memory are live.
        unsafe {
            let read = || {
                gpu.cu
                    .stream_attribute(gpu.stream, attribute.tag())
                    .map(text)
            };
            assert_ne!(read()?, text(attribute));
            gpu.cu.set_stream_attribute(gpu.stream, attribute)?;
            assert_eq!(read()?, text(attribute));
        }
        println!("a stream keeps {attribute:?}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_node_keeps_each_attribute_whether_launched_with_it_or_given_it() -> Outcome {
    let gpu = Gpu::new()?;
    let reporter = reporter(&gpu)?;
    let balance = CUclusterSchedulingPolicy::CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING;
    let own = [
        Value::select_cooperative(1),
        Value::select_clusterDim(4, 1, 1),
        Value::select_clusterSchedulingPolicyPreference(balance),
        Value::select_sharedMemCarveout(50),
    ];
    for attribute in own.into_iter().chain(shared(reporter.1)) {
        gpu.cu.check(&attribute)?;
        let mut attributes = [attribute.into()];
        let plain = node(&gpu, reporter, &mut [])?;
        let launched = node(&gpu, reporter, &mut attributes)?;
        // SAFETY: the nodes and the window's memory are live, and the kernel writes one word.
        unsafe {
            let read = |node| {
                gpu.cu
                    .kernel_node_attribute(node, attribute.tag())
                    .map(text)
            };
            assert_eq!(read(launched)?, text(attribute));
            assert_ne!(read(plain)?, text(attribute));
            gpu.cu.set_kernel_node_attribute(plain, attribute)?;
            assert_eq!(read(plain)?, text(attribute));
            launch(&gpu, reporter, 8, &mut attributes)?;
            gpu.cu.cuStreamSynchronize(gpu.stream)?;
        }
        println!("a launch and a node keep {attribute:?}");
    }
    Ok(())
}

/// The driver for 13.0 will not read the first back from a node, or the second from a stream.
#[test]
#[ignore = "needs a GPU"]
fn a_launch_takes_each_hint() -> Outcome {
    let gpu = Gpu::new()?;
    for hint in [
        Value::select_preferredClusterDim(4, 1, 1),
        Value::select_nvlinkUtilCentricScheduling(1),
    ] {
        let reporter = reporter(&gpu)?;
        let mut attributes = [Value::select_clusterDim(2, 1, 1).into(), hint.into()];
        gpu.cu.check(&hint)?;
        // SAFETY: the kernel writes one word.
        let [size] = unsafe {
            launch(&gpu, reporter, 8, &mut attributes)?;
            gpu.words(reporter.1)?
        };
        println!("clusters of {size} with {hint:?}");
        assert!(size == 2 || size == 4);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_kernel_sees_its_cluster_and_check_finds_a_forgotten_id() -> Outcome {
    let gpu = Gpu::new()?;
    let reporter = reporter(&gpu)?;
    let selected = CUlaunchAttribute::from(Value::select_clusterDim(4, 1, 1));
    let forgotten = CUlaunchAttribute::zeroed().with_value(*selected.value());
    for (attribute, size) in [(selected, 4), (forgotten, 1)] {
        // SAFETY: the kernel writes one word.
        unsafe {
            launch(&gpu, reporter, 8, &mut [attribute])?;
            assert_eq!(gpu.words(reporter.1)?, [size]);
        }
    }
    gpu.cu.check(&selected)?;
    println!("{}", gpu.cu.check(&forgotten).unwrap_err());
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_cooperative_grid_must_fit_the_gpu() -> Outcome {
    let gpu = Gpu::new()?;
    let reporter = reporter(&gpu)?;
    let attribute = |on| [Value::select_cooperative(on).into()];
    // SAFETY: the kernel writes one word.
    let large = |on| unsafe { launch(&gpu, reporter, 1 << 16, &mut attribute(on)) };
    large(0)?;
    let too_large = CUresult::CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
    assert_eq!(large(1).unwrap_err().status(), Some(too_large));
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn early_starts_become_edges_with_ports() -> Outcome {
    let gpu = Gpu::new()?;
    let other = Gpu::new()?;
    let (cu, reporter) = (&gpu.cu, reporter(&gpu)?);
    let event = gpu.event(CUevent_flags::CU_EVENT_DISABLE_TIMING)?;
    let port = |graph| -> Outcome<u8> {
        let (mut from, mut to, mut edge, mut count) = (
            CUgraphNode::NULL,
            CUgraphNode::NULL,
            CUgraphEdgeData::zeroed(),
            1,
        );
        // SAFETY: there is room for one edge.
        unsafe { cu.cuGraphGetEdges(graph, &mut from, &mut to, &mut edge, &mut count) }?;
        assert_eq!(count, 1);
        Ok(edge.from_port())
    };

    let early = Value::select_programmaticStreamSerializationAllowed(1);
    // SAFETY: the kernels never run.
    let graph = capture(&gpu, || unsafe {
        launch(&gpu, reporter, 1, &mut [])?;
        launch(&gpu, reporter, 1, &mut [early.into()])
    })?;
    assert_eq!(port(graph)?, CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC);
    println!("an edge has the port of {early:?}");

    for (attribute, expected) in [
        (
            Value::select_programmaticEvent(event, 0, 0),
            CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC,
        ),
        (
            Value::select_launchCompletionEvent(event, 0),
            CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER,
        ),
    ] {
        // SAFETY: the kernels never run, and the streams and the event are live.
        let graph = capture(&gpu, || unsafe {
            launch(&gpu, reporter, 1, &mut [attribute.into()])?;
            cu.cuStreamWaitEvent(other.stream, event, 0)?;
            launch(&other, reporter, 1, &mut [])?;
            cu.cuEventRecord(event, other.stream)?;
            cu.cuStreamWaitEvent(gpu.stream, event, 0)
        })?;
        assert_eq!(port(graph)?, expected);
        println!("an edge has the port of {attribute:?}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_driver_names_an_updatable_node() -> Outcome {
    let gpu = Gpu::new()?;
    let reporter = reporter(&gpu)?;
    let updatable = Value::select_deviceUpdatableKernelNode(1);
    let mut attributes = [updatable.into()];
    node(&gpu, reporter, &mut attributes)?;
    assert!(
        !attributes[0]
            .value()
            .deviceUpdatableKernelNode_devNode()
            .is_null()
    );

    let node = node(&gpu, reporter, &mut [])?;
    // SAFETY: the node is live.
    let read = unsafe {
        gpu.cu.set_kernel_node_attribute(node, updatable)?;
        gpu.cu.kernel_node_attribute(node, updatable.tag())?
    };
    assert!(!read.value().deviceUpdatableKernelNode_devNode().is_null());
    println!("the driver filled in {read:?}");
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn check_and_the_driver_agree_on_the_newest_attributes() -> Outcome {
    let gpu = Gpu::new()?;
    let reporter = reporter(&gpu)?;
    for attribute in [
        Value::select_portableClusterSizeMode(Default::default()),
        Value::select_sharedMemoryMode(Default::default()),
    ] {
        let checked = gpu.cu.check(&attribute);
        // SAFETY: the kernel writes one word.
        let launched = unsafe { launch(&gpu, reporter, 1, &mut [attribute.into()]) };
        println!("check: {checked:?}\nlaunch: {launched:?}");
        assert_eq!(checked.is_ok(), launched.is_ok());
    }
    Ok(())
}
