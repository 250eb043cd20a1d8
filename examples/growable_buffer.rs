//! A device buffer that grows in place: its address and contents stay, and nothing is copied.

use native_struct::cuda::*;

/// Grows the buffer three times and checks it.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let supported = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED;
    if cu.device_attribute(supported, device)? == 0 {
        return Err("this GPU has no virtual memory management".into());
    }

    let prop = CUmemAllocationProp::zeroed()
        .with_type(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::device(device));
    let access = CUmemAccessDesc::zeroed()
        .with_location(CUmemLocation::device(device))
        .with_flags(CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
    let minimum = CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;

    let (mut page, mut base, mut handle) = (0, 0, 0);
    let mut expected = Vec::<u32>::new();
    // SAFETY: every pointer is to a live local, and each copy stays within the pages mapped so far.
    unsafe {
        cu.cuMemGetAllocationGranularity(&mut page, &prop, minimum)?;
        // Addresses cost nothing, so reserve all that the buffer could ever need.
        cu.cuMemAddressReserve(&mut base, 1024 * page, 0, 0, 0)?;

        for pages in [1, 2, 4] {
            let (old_len, size) = (expected.len(), pages * page);
            let end = DevicePointer::<u32>::new(base).offset(old_len).address();
            cu.cuMemCreate(&mut handle, size, &prop, 0)?;
            cu.cuMemMap(end, size, 0, handle, 0)?;
            cu.cuMemRelease(handle)?; // The mapping keeps the memory.
            cu.cuMemSetAccess(end, size, &access, 1)?;

            expected.extend((0..).skip(old_len).take(size / size_of::<u32>()));
            cu.copy_to_device(end, &expected[old_len..])?;

            let mut contents = vec![0; expected.len()];
            cu.copy_to_host(&mut contents, base)?;
            assert!(contents == expected, "growing changed the contents");
            println!("{} numbers at {base:#x}, all intact", contents.len());
        }

        cu.cuMemUnmap(base, size_of_val(&expected[..]))?;
        cu.cuMemAddressFree(base, 1024 * page)?;
    }
    Ok(())
}
