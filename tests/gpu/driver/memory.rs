use std::ffi::c_int;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::ptr::null;

use native_struct::cuda::*;

use crate::{Outcome, compile, gpu, on_device};

#[test]
#[ignore = "needs a GPU"]
fn a_texture_object_filters_an_array() -> Outcome {
    const SOURCE: &str = r#"
        extern "C" __global__ void sample(cudaTextureObject_t texture, float *out) {
            *out = tex2D<float>(texture, 1.0f, 1.0f);
        }"#;
    let (cu, device) = gpu()?;
    let kernel = compile(&cu, device, SOURCE, c"sample")?;
    let shape = *CUDA_ARRAY_DESCRIPTOR::zeroed().set(2, 2, CUarray_format::CU_AD_FORMAT_FLOAT, 1);
    let sampling = CUDA_TEXTURE_DESC::zeroed()
        .with_addressMode([CUaddress_mode::CU_TR_ADDRESS_MODE_CLAMP; 3])
        .with_filterMode(CUfilter_mode::CU_TR_FILTER_MODE_LINEAR);
    let (mut array, mut texture, mut reported, mut middle) =
        (CUarray::NULL, 0, CUDA_RESOURCE_DESC::zeroed(), [0f32]);
    let out = on_device(&cu, &middle)?;
    // SAFETY: the handles are live, the copy is of four floats, and the kernel writes one.
    unsafe {
        cu.cuArrayCreate(&mut array, &shape)?;
        let upload = CUDA_MEMCPY2D::zeroed()
            .with_srcMemoryType(CUmemorytype::CU_MEMORYTYPE_HOST)
            .with_srcPitch(8)
            .with_dstMemoryType(CUmemorytype::CU_MEMORYTYPE_ARRAY)
            .with_dstArray(array)
            .with_WidthInBytes(8)
            .with_Height(2)
            .with_srcHost_slice(&[1f32, 2.0, 3.0, 6.0]);
        cu.cuMemcpy2D(upload.as_ptr())?;
        let resource = CUDA_RESOURCE_DESC::zeroed()
            .with_resType(CUresourcetype::CU_RESOURCE_TYPE_ARRAY)
            .with_res_array_hArray(array);
        cu.cuTexObjectCreate(&mut texture, &resource, &sampling, null())?;
        cu.cuTexObjectGetResourceDesc(&mut reported, texture)?;
        cu.launch(
            kernel,
            [1, 1, 1],
            [1, 1, 1],
            0,
            CUstream::NULL,
            &KernelArgs::new((texture, out)),
        )?;
        cu.copy_to_host(&mut middle, out)?;
        cu.cuTexObjectDestroy(texture)?;
        cu.cuArrayDestroy(array)?;
    }
    assert_eq!((middle, reported.res_array_hArray()), ([3.0], array));
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_pool_counts_what_it_lends_and_keeps_its_limit() -> Outcome {
    let (cu, device) = gpu()?;
    let props = CUmemPoolProps::zeroed()
        .with_allocType(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::device(device))
        .with_maxSize(64 << 20);
    let (mut pool, mut memory, mut used) = (CUmemoryPool::NULL, 0, 0u64);
    // SAFETY: the handles are live, and that attribute is a `u64`.
    unsafe {
        cu.cuMemPoolCreate(&mut pool, &props)?;
        cu.cuMemAllocFromPoolAsync(&mut memory, 1 << 20, pool, CUstream::NULL)?;
        cu.cuMemPoolGetAttribute(
            pool,
            CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_CURRENT,
            (&raw mut used).cast(),
        )?;
        let too_much = cu
            .cuMemAllocFromPoolAsync(&mut 0, 1 << 30, pool, CUstream::NULL)
            .unwrap_err();
        assert_eq!(
            (used, too_much.status()),
            (1 << 20, Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY))
        );
        cu.cuMemFreeAsync(memory, CUstream::NULL)?;
        cu.cuStreamSynchronize(CUstream::NULL)?;
        cu.cuMemPoolDestroy(pool)?;
    }
    Ok(())
}

/// The preferred location of 4 KiB of managed memory, after `advise` has set it.
pub fn preferred_location(
    cu: &Driver,
    advise: impl FnOnce(CUdeviceptr, usize, CUmem_advise) -> Result<(), Error>,
) -> Result<c_int, Error> {
    let (mut memory, mut location): (_, c_int) = (0, 99);
    let attribute = CUmem_range_attribute::CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION;
    // SAFETY: the range is the allocation, and that attribute is an `int`.
    unsafe {
        cu.cuMemAllocManaged(&mut memory, 4096, CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL.0)?;
        advise(
            memory,
            4096,
            CUmem_advise::CU_MEM_ADVISE_SET_PREFERRED_LOCATION,
        )?;
        cu.cuMemRangeGetAttribute((&raw mut location).cast(), 4, attribute, memory, 4096)?;
        cu.cuMemFree(memory)?;
    }
    Ok(location)
}

#[test]
#[ignore = "needs a GPU"]
fn a_location_goes_by_value() -> Outcome {
    let (cu, device) = gpu()?;
    let host = CUmemLocation::zeroed().with_type(CUmemLocationType::CU_MEM_LOCATION_TYPE_HOST);
    let advise = |location| {
        // SAFETY: the range is a live allocation.
        preferred_location(&cu, |at, size, advice| unsafe {
            cu.cuMemAdvise(at, size, advice, location)
        })
    };
    assert_eq!(
        (advise(CUmemLocation::device(device))?, advise(host)?),
        (device, CU_DEVICE_CPU)
    );
    assert!(
        advise(CUmemLocation::device(1000)).is_err(),
        "the second member did not arrive"
    );
    Ok(())
}

/// Starts this test again as a second process, which doubles the numbers behind the handle.
#[test]
#[ignore = "needs a GPU"]
fn an_ipc_handle_opens_in_a_second_process() -> Outcome {
    const ROLE: &str = "NATIVE_STRUCT_IPC_CHILD";
    let (cu, _) = gpu()?;
    let (mut handle, mut numbers) = (CUipcMemHandle::zeroed(), [1u32, 2, 3, 4]);

    if std::env::var_os(ROLE).is_some() {
        std::io::stdin().read_exact(handle.as_bytes_mut())?;
        let (mut memory, flags) = (0, CUipcMem_flags::CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS.0);
        // SAFETY: the parent keeps four numbers behind the handle until this process ends.
        unsafe {
            cu.cuIpcOpenMemHandle(&mut memory, handle, flags)?;
            cu.copy_to_host(&mut numbers, memory)?;
            cu.copy_to_device(memory, &numbers.map(|number| 2 * number))?;
            cu.cuCtxSynchronize()?;
            return Ok(cu.cuIpcCloseMemHandle(memory)?);
        }
    }

    let memory = on_device(&cu, &[5u32, 6, 7, 8])?;
    // SAFETY: the memory is live.
    unsafe { cu.cuIpcGetMemHandle(&mut handle, memory) }?;
    let mut child = Command::new(std::env::current_exe()?)
        .args([
            "--ignored",
            "--exact",
            "driver::memory::an_ipc_handle_opens_in_a_second_process",
        ])
        .env(ROLE, "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child.stdin.take().unwrap().write_all(handle.as_bytes())?;
    let output = child.wait_with_output()?;
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stdout)
    );
    // SAFETY: the memory holds four numbers.
    unsafe { cu.copy_to_host(&mut numbers, memory) }?;
    assert_eq!(numbers, [10, 12, 14, 16]);
    Ok(())
}
