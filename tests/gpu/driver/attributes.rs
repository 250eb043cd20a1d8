//! Values that the driver passes through a `void *`, or as a plain integer, in their typed forms.

use native_struct::cuda::*;

use crate::{Outcome, gpu, on_device};

#[test]
#[ignore = "needs a GPU"]
fn a_pool_gives_back_what_was_set_and_counts_its_memory() -> Outcome {
    let (cu, device) = gpu()?;
    let props = CUmemPoolProps::zeroed()
        .with_allocType(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::device(device));
    let (mut pool, mut memory) = Default::default();
    // SAFETY: the pool is live until the end.
    unsafe {
        cu.cuMemPoolCreate(&mut pool, &props)?;
        let threshold = PoolAttribute::RELEASE_THRESHOLD;
        cu.set_pool_attribute(threshold, pool, 5 << 32 | 7)?;
        assert_eq!(cu.pool_attribute(threshold, pool)?, 5 << 32 | 7);
        for on in [false, true] {
            let reuse = PoolAttribute::REUSE_ALLOW_OPPORTUNISTIC;
            cu.set_pool_attribute(reuse, pool, on)?;
            assert_eq!(cu.pool_attribute(reuse, pool)?, on);
        }

        let used = PoolAttribute::USED_MEM_CURRENT;
        cu.cuMemAllocFromPoolAsync(&mut memory, 1 << 20, pool, CUstream::NULL)?;
        assert_eq!(cu.pool_attribute(used, pool)?, 1 << 20);
        assert!(cu.set_pool_attribute(used, pool, 0).is_err());
        let owner = cu.pointer_attribute(PointerAttribute::MEMPOOL_HANDLE, memory)?;
        assert_eq!(owner, pool);
        cu.cuMemFreeAsync(memory, CUstream::NULL)?;
        cu.cuMemPoolDestroy(pool)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_pointer_tells_of_its_allocation() -> Outcome {
    use PointerAttribute as Its;
    let (cu, device) = gpu()?;
    let start = on_device(&cu, &[0u8; 4096])?;
    let (inside, mut context) = (start + 100, CUcontext::NULL);
    // SAFETY: the output is a live local.
    unsafe { cu.cuCtxGetCurrent(&mut context) }?;
    assert_eq!(cu.pointer_attribute(Its::CONTEXT, inside)?, context);
    assert_eq!(
        cu.pointer_attribute(Its::MEMORY_TYPE, inside)?,
        CUmemorytype::CU_MEMORYTYPE_DEVICE
    );
    assert_eq!(cu.pointer_attribute(Its::DEVICE_ORDINAL, inside)?, device);
    assert_eq!(cu.pointer_attribute(Its::RANGE_START_ADDR, inside)?, start);
    assert_eq!(cu.pointer_attribute(Its::RANGE_SIZE, inside)?, 4096);
    assert!(cu.pointer_attribute(Its::MAPPED, inside)?);
    assert!(!cu.pointer_attribute(Its::IS_MANAGED, inside)?);
    for on in [true, false] {
        // SAFETY: nothing else uses the memory.
        unsafe { cu.set_pointer_attribute(Its::SYNC_MEMOPS, start, on) }?;
        assert_eq!(cu.pointer_attribute(Its::SYNC_MEMOPS, start)?, on);
    }
    assert!(cu.pointer_attribute(Its::RANGE_SIZE, 8).is_err());
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_managed_range_tells_of_its_advice() -> Outcome {
    use {CUmem_advise as Advice, RangeAttribute as Its};
    const LEN: usize = 1 << 16;
    let (cu, device) = gpu()?;
    let (global, mut start) = (CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL, 0);
    // SAFETY: the output is a live local.
    unsafe { cu.cuMemAllocManaged(&mut start, LEN, global.0) }?;
    assert!(!cu.range_attribute(Its::READ_MOSTLY, start, LEN)?);
    assert!(cu.range_accessed_by(start, LEN)?.is_empty());

    for advice in [
        Advice::CU_MEM_ADVISE_SET_READ_MOSTLY,
        Advice::CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
        Advice::CU_MEM_ADVISE_SET_ACCESSED_BY,
    ] {
        // SAFETY: it is the whole of the allocation.
        unsafe { cu.cuMemAdvise(start, LEN, advice, CUmemLocation::device(device)) }?;
    }
    assert!(cu.range_attribute(Its::READ_MOSTLY, start, LEN)?);
    assert_eq!(
        cu.range_attribute(Its::PREFERRED_LOCATION_TYPE, start, LEN)?,
        CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE
    );
    assert_eq!(
        cu.range_attribute(Its::LAST_PREFETCH_LOCATION, start, LEN)?,
        CU_DEVICE_INVALID
    );
    assert_eq!(cu.range_accessed_by(start, LEN)?, [device]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_graph_takes_its_flags_and_its_memory_is_counted() -> Outcome {
    let (cu, device) = gpu()?;
    let flags = CUgraphInstantiate_flags::CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH;
    let mut allocation = CUDA_MEM_ALLOC_NODE_PARAMS::zeroed().with_bytesize(1 << 20);
    allocation
        .poolProps_mut()
        .set_allocType(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .set_location(CUmemLocation::device(device));
    let (mut graph, mut node, mut seen) = Default::default();
    // SAFETY: each handle is live, and each output a live local.
    unsafe {
        cu.cuGraphCreate(&mut graph, 0)?;
        cu.cuGraphAddMemAllocNode(&mut node, graph, std::ptr::null(), 0, &mut allocation)?;
        let executable = cu.instantiate_graph(graph, flags)?;
        cu.cuGraphExecGetFlags(executable, &mut seen)?;
        assert_eq!(seen, u64::from(flags));
        // Without the flag, the second launch would fail on the first one's memory.
        cu.cuGraphLaunch(executable, CUstream::NULL)?;
        cu.cuGraphLaunch(executable, CUstream::NULL)?;
        cu.cuStreamSynchronize(CUstream::NULL)?;
    }
    let high = GraphMemoryAttribute::USED_MEM_HIGH;
    assert!(cu.graph_memory_attribute(high, device)? >= 1 << 20);
    cu.set_graph_memory_attribute(high, device, 0)?;
    assert!(
        cu.set_graph_memory_attribute(high, device, 1 << 32)
            .is_err()
    );
    Ok(())
}
