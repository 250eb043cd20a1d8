//! `cu.check`, beside what the driver itself says.

use native_struct::cuda::*;

use super::nodes::NODE;
use super::{Gpu, Outcome};

/// The driver would take it for a kernel, whose type is 0.
#[test]
#[ignore = "needs a GPU"]
fn a_copy_whose_type_was_cleared_is_refused() -> Outcome {
    let gpu = Gpu::new()?;
    let copy = CUDA_MEMCPY3D::zeroed().select_srcDevice(gpu.upload(&[0u32])?);
    let copy = copy.select_dstDevice(gpu.upload(&[0u32])?);
    let copy = CUDA_MEMCPY_NODE_PARAMS::zeroed().with_copyParams(copy);
    gpu.cu.check(&NODE.select_memcpy(copy))?;
    gpu.cu.check(&NODE.with_memcpy(copy))?;
    let untyped = NODE
        .with_memcpy(copy)
        .with_type(CUgraphNodeType::CU_GRAPH_NODE_TYPE_KERNEL);
    let error = gpu.cu.check(&untyped).unwrap_err();
    println!("{error}");
    assert_eq!(error.kind(), ErrorKind::InvalidInput);
    assert!(error.to_string().contains("outside `kernel`"), "{error}");
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_newer_member_is_named_with_both_releases() -> Outcome {
    let Gpu { cu, device, .. } = Gpu::new()?;
    let props = CUmemPoolProps::zeroed()
        .with_allocType(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::device(device));
    // SAFETY: both pointers are to live values.
    let create = |props| unsafe { cu.cuMemPoolCreate(&mut CUmemoryPool::default(), &props) };
    cu.check(&props.with_maxSize(1 << 30))?;
    create(props.with_maxSize(1 << 30))?;

    let newer = props.with_gpuDirectRDMACapable(1);
    let checked = cu.check(&newer);
    println!("check: {checked:?}\ncuMemPoolCreate: {:?}", create(newer));
    assert_eq!(checked.is_ok(), cu.version() >= Version::new(13, 4));
    if let Err(error) = checked {
        for part in ["gpuDirectRDMACapable", "13.4", &cu.version().to_string()] {
            assert!(error.to_string().contains(part), "{error}");
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_missing_array_is_found_inside_the_selected_variant() -> Outcome {
    let gpu = Gpu::new()?;
    let batch = CUDA_BATCH_MEM_OP_NODE_PARAMS_v2::zeroed().with_count(2);
    let error = gpu.cu.check(&NODE.select_memOp(batch)).unwrap_err();
    assert!(error.to_string().contains("paramArray"), "{error}");
    Ok(())
}
