//! The memory behind textures, sparse arrays and batched copies.

use std::ptr::null;

use native_struct::cuda::*;

use super::{Gpu, Outcome};

const WORD: CUarray_format = CUarray_format::CU_AD_FORMAT_UNSIGNED_INT32;
const RESOURCE: CUDA_RESOURCE_DESC = CUDA_RESOURCE_DESC::zeroed();
/// The side of a square image, in which each texel holds its own index.
const SIDE: usize = 128;

fn image() -> Vec<u32> {
    (0..).take(SIDE * SIDE).collect()
}

fn square(side: usize) -> CUDA_ARRAY3D_DESCRIPTOR {
    *CUDA_ARRAY3D_DESCRIPTOR::zeroed().set(side, side, 0, WORD, 1, 0)
}

/// # Safety
/// `array` has at least the image's size.
unsafe fn draw(gpu: &Gpu, array: CUarray) -> Outcome {
    let image = image();
    let copy = CUDA_MEMCPY2D::zeroed()
        .with_WidthInBytes(4 * SIDE)
        .with_Height(SIDE)
        .with_srcPitch(4 * SIDE)
        .select_dstArray(array)
        .select_srcHost_slice(&image);
    gpu.cu.check(&copy)?;
    // SAFETY: the slice is the image; the caller vouches for the array.
    unsafe {
        gpu.cu.cuMemcpy2D(copy.as_ptr())?;
        Ok(gpu.cu.cuStreamSynchronize(CU_STREAM_LEGACY)?)
    }
}

/// Asserts that `fetch`, an expression in the kernel, reads column 3 of row 2 from a texture of the image.
///
/// # Safety
/// What `resource` names is live.
unsafe fn sample(gpu: &Gpu, resource: CUDA_RESOURCE_DESC, fetch: &str) -> Outcome {
    let kernel = gpu.kernel(&format!(
        "(cudaTextureObject_t texture, unsigned *out) {{ *out = {fetch}; }}"
    ))?;
    let sampling = CUDA_TEXTURE_DESC::zeroed().with_flags(CU_TRSF_READ_AS_INTEGER);
    let (cu, out, mut texture, mut reported) = (&gpu.cu, gpu.upload(&[0u32])?, 0, RESOURCE);
    cu.check(&resource)?;
    // SAFETY: the kernel writes one word; the caller vouches for the resource.
    unsafe {
        cu.cuTexObjectCreate(&mut texture, &resource, &sampling, null())?;
        cu.cuTexObjectGetResourceDesc(&mut reported, texture)?;
        cu.launch(
            kernel,
            [1; 3],
            [1; 3],
            0,
            gpu.stream,
            &KernelArgs::new((texture, out)),
        )?;
        assert_eq!(gpu.words(out)?, [2 * SIDE as u32 + 3]);
    }
    assert_eq!(format!("{reported:?}"), format!("{resource:?}"));
    println!("sampled {reported:?}");
    Ok(())
}

const FETCH_2D: &str = "tex2D<unsigned>(texture, 3.5f, 2.5f)";
/// A texture with mipmaps always has coordinates from 0 to 1.
const FETCH_LEVEL: &str = "tex2DLod<unsigned>(texture, 3.5f / 128, 2.5f / 128, 0)";

#[test]
#[ignore = "needs a GPU"]
fn textures_read_linear_and_pitched_memory() -> Outcome {
    let gpu = Gpu::new()?;
    let memory = gpu.upload(&image())?;
    let linear = RESOURCE.select_res_linear(memory, WORD, 1, 4 * SIDE * SIDE);
    let pitched = linear.select_res_pitch2D(memory, WORD, 1, SIDE, SIDE, 4 * SIDE);
    // SAFETY: the memory is live.
    unsafe {
        sample(&gpu, linear, "tex1Dfetch<unsigned>(texture, 2 * 128 + 3)")?;
        sample(&gpu, pitched, FETCH_2D)
    }
}

#[test]
#[ignore = "needs a GPU"]
fn textures_read_arrays_with_and_without_mipmaps() -> Outcome {
    let gpu = Gpu::new()?;
    let (mut array, mut mipmap, mut level) = Default::default();
    // SAFETY: both arrays have the image's size.
    unsafe {
        gpu.cu.cuArray3DCreate(&mut array, &square(SIDE))?;
        draw(&gpu, array)?;
        sample(&gpu, RESOURCE.select_res_array(array), FETCH_2D)?;
        through_array(&gpu, array)?;

        gpu.cu
            .cuMipmappedArrayCreate(&mut mipmap, &square(SIDE), 2)?;
        gpu.cu.cuMipmappedArrayGetLevel(&mut level, mipmap, 0)?;
        draw(&gpu, level)?;
        sample(&gpu, RESOURCE.select_res_mipmap(mipmap), FETCH_LEVEL)
    }
}

#[test]
#[ignore = "needs a GPU"]
fn sparse_arrays_get_a_tile_and_a_tail() -> Outcome {
    let gpu = Gpu::new()?;
    let prop = CUmemAllocationProp::zeroed()
        .with_type(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::device(gpu.device))
        .with_allocFlags_usage(CU_MEM_CREATE_USAGE_TILE_POOL);
    let sparse = square(SIDE).with_Flags(CUDA_ARRAY3D_SPARSE);
    let (cu, side) = (&gpu.cu, SIDE as u32);
    let (mut array, mut mipmap, mut level, mut tiles) = Default::default();
    // SAFETY: each pool has room for its mapping, and each copy stays within what is mapped.
    unsafe {
        cu.cuArray3DCreate(&mut array, &sparse)?;
        cu.cuMipmappedArrayCreate(&mut mipmap, &sparse, 3)?;
        cu.cuMipmappedArrayGetSparseProperties(&mut tiles, mipmap)?;
        let map = CUarrayMapInfo::zeroed()
            .with_memOperationType(CUmemOperationType::CU_MEM_OPERATION_TYPE_MAP)
            .with_deviceBitMask(1 << gpu.device);
        for map in [
            map.select_resource_array(array)
                .select_subresource_sparseLevel(0, 0, 0, 0, 0, side, side, 1),
            map.select_resource_mipmap(mipmap)
                .select_subresource_miptail(0, 0, tiles.miptailSize()),
        ] {
            let mut pool = 0;
            cu.cuMemCreate(&mut pool, 2 << 20, &prop, 0)?;
            let mut map = map.select_memHandle_memHandle(pool);
            cu.check(&map)?;
            cu.cuMemMapArrayAsync(&mut map, 1, gpu.stream)?;
        }
        cu.cuStreamSynchronize(gpu.stream)?;
        draw(&gpu, array)?;
        sample(&gpu, RESOURCE.select_res_array(array), FETCH_2D)?;

        cu.cuMipmappedArrayGetLevel(&mut level, mipmap, 2)?;
        assert!(tiles.miptailFirstLevel() <= 2, "{tiles:?}");
        through_array(&gpu, level)
    }
}

/// Asserts that two words go into `array` and come back, by batched copies.
///
/// # Safety
/// The array is live and holds words.
unsafe fn through_array(gpu: &Gpu, array: CUarray) -> Outcome {
    const OPERAND: CUmemcpy3DOperand = CUmemcpy3DOperand::zeroed();
    let (from, to) = (gpu.upload(&[6u32, 7])?, gpu.upload(&[0u32; 2])?);
    let memory = |address| OPERAND.select_op_ptr(address, 0, 0, CUmemLocation::zeroed());
    let array = OPERAND.select_op_array(array, CUoffset3D::zeroed().with_y(1));
    let copy = CUDA_MEMCPY3D_BATCH_OP::zeroed()
        .with_extent(*CUextent3D::zeroed().set(2, 1, 1))
        .with_srcAccessOrder(CUmemcpySrcAccessOrder::CU_MEMCPY_SRC_ACCESS_ORDER_STREAM);
    // SAFETY: each side has two words.
    unsafe {
        for (src, dst) in [(memory(from), array), (array, memory(to))] {
            let mut copy = copy.with_src(src).with_dst(dst);
            gpu.cu.check(&copy)?;
            gpu.cu.cuMemcpy3DBatchAsync(1, &mut copy, 0, gpu.stream)?;
        }
        assert_eq!(gpu.words(to)?, [6, 7]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_green_context_gets_the_multiprocessors_and_wants_its_flag() -> Outcome {
    let Gpu { cu, device, .. } = Gpu::new()?;
    let (mut resource, mut description, mut green) = Default::default();
    // SAFETY: the outputs are live locals, and the resource is the driver's own.
    let mut create = |flags: CUgreenCtxCreate_flags| unsafe {
        cu.cuDeviceGetDevResource(
            device,
            &mut resource,
            CUdevResourceType::CU_DEV_RESOURCE_TYPE_SM,
        )?;
        cu.cuDevResourceGenerateDesc(&mut description, &mut resource, 1)?;
        cu.cuGreenCtxCreate(&mut green, description, device, flags.0)
    };
    let without = create(CUgreenCtxCreate_flags::CU_GREEN_CTX_NONE);
    println!("without CU_GREEN_CTX_DEFAULT_STREAM: {without:?}");
    assert_eq!(without.is_ok(), cu.version() >= Version::new(13, 3));
    create(CUgreenCtxCreate_flags::CU_GREEN_CTX_DEFAULT_STREAM)?;

    let count = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
    let count = cu.device_attribute(count, device)? as u32;
    assert_eq!(resource.selected_sm().map(|sm| sm.smCount()), Some(count));
    assert_eq!(resource.selected_wq(), None);
    Ok(())
}
