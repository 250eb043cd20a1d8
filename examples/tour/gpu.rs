//! `CUmemAllocationProp`, `CUDA_MEMCPY3D` and `CUkernelNodeAttrValue` at work.

use std::ptr::null;

use native_struct::cuda::*;

/// Each thread writes the square of its index. As PTX, it needs no compiler but the driver's.
const SQUARES: &str = "
.version 7.0
.target sm_50
.address_size 64
.visible .entry squares(.param .u64 out) {
    .reg .u32 %index, %square;
    .reg .u64 %base, %slot;
    ld.param.u64 %base, [out];
    mov.u32 %index, %tid.x;
    mul.lo.u32 %square, %index, %index;
    mad.wide.u32 %slot, %index, 4, %base;
    st.u32 [%slot], %square;
    ret;
}";

pub fn show() -> Result<(), Error> {
    let (cu, device) = match Driver::load().and_then(|cu| Ok((cu.use_device(0)?, cu))) {
        Ok((device, cu)) => (cu, device),
        Err(error) => {
            println!(
                "Left out virtual memory, the 3D copy and the graph, as there is no GPU: {error}"
            );
            return Ok(());
        }
    };
    run(&cu, device)
}

pub fn run(cu: &Driver, device: CUdevice) -> Result<(), Error> {
    let mut name = [0; 128];
    // SAFETY: the name has room for 128 bytes, and each step gets the memory that the first mapped.
    unsafe {
        cu.cuDeviceGetName(name.as_mut_ptr(), 128, device)?;
        println!(
            "GPU: {}, driver for CUDA {}",
            name.text().unwrap_or("?"),
            cu.version()
        );
        let (memory, size) = map_memory(cu, device)?;
        copy_volume(cu, memory)?;
        run_graph(cu, device, memory)?;
        cu.cuMemUnmap(memory, size)?;
        cu.cuMemAddressFree(memory, size)
    }
}

fn map_memory(cu: &Driver, device: CUdevice) -> Result<(CUdeviceptr, usize), Error> {
    let prop = CUmemAllocationProp::zeroed()
        .with_type(CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED)
        .with_location(CUmemLocation::device(device));
    let access = CUmemAccessDesc::zeroed()
        .with_location(*prop.location())
        .with_flags(CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
    let minimum = CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
    let (mut size, mut handle, mut memory, mut reported) = Default::default();
    // SAFETY: every pointer is to a live local, and the range that is mapped is the one reserved.
    unsafe {
        cu.cuMemGetAllocationGranularity(&mut size, &prop, minimum)?;
        cu.cuMemCreate(&mut handle, size, &prop, 0)?;
        cu.cuMemAddressReserve(&mut memory, size, 0, 0, 0)?;
        cu.cuMemMap(memory, size, 0, handle, 0)?;
        cu.cuMemSetAccess(memory, size, &access, 1)?;
        cu.cuMemGetAllocationPropertiesFromHandle(&mut reported, handle)?;
        cu.cuMemRelease(handle)?;
    }
    let kind = reported.r#type();
    assert_eq!(
        (kind, reported.location()),
        (prop.r#type(), prop.location())
    );
    println!("CUmemAllocationProp: mapped {size} bytes of {kind:?}");
    Ok((memory, size))
}

/// Copies a 4 x 3 x 2 box from the middle of an 8 x 8 x 8 volume to pitched memory, and back.
///
/// # Safety
/// `memory` has 2 KiB.
unsafe fn copy_volume(cu: &Driver, memory: CUdeviceptr) -> Result<(), Error> {
    let volume: Vec<u8> = (0..=255).cycle().take(8 * 8 * 8).collect();
    let mut returned = [0u8; 4 * 3 * 2];
    let extent = CUDA_MEMCPY3D::zeroed()
        .with_WidthInBytes(4)
        .with_Height(3)
        .with_Depth(2);
    let there = extent
        .with_srcXInBytes(1)
        .with_srcY(2)
        .with_srcZ(3)
        .with_srcPitch(8)
        .with_srcHeight(8)
        .select_dstDevice(memory)
        .with_dstPitch(256)
        .with_dstHeight(4)
        .select_srcHost_slice(&volume);
    let back = extent
        .select_srcDevice(memory)
        .with_srcPitch(256)
        .with_srcHeight(4)
        .with_dstPitch(4)
        .with_dstHeight(3)
        .select_dstHost_slice(&mut returned);
    cu.check(&there)?; // Optional: it names a mistake that the driver would not.
    // SAFETY: the box lies within both slices and within `memory`.
    unsafe {
        cu.cuMemcpy3D(there.as_ptr())?;
        cu.cuMemcpy3D(back.as_ptr())?;
    }
    for (index, byte) in returned.iter().enumerate() {
        let (x, y, z) = (index % 4, index / 4 % 3, index / 12);
        assert_eq!(*byte, volume[(1 + x) + 8 * (2 + y) + 64 * (3 + z)]);
    }
    println!("CUDA_MEMCPY3D: a 4 x 3 x 2 box went to the GPU and came back whole");
    Ok(())
}

/// # Safety
/// `memory` has 256 bytes.
unsafe fn run_graph(cu: &Driver, device: CUdevice, memory: CUdeviceptr) -> Result<(), Error> {
    let module = cu.load_module(SQUARES)?;
    let (mut kernel, mut graph, mut node, mut executable) = Default::default();
    let (mut args, mut squares) = (KernelArgs::new((memory,)), [0u32; 64]);
    let params = CUDA_KERNEL_NODE_PARAMS::zeroed().with_dims([1, 1, 1], [64, 1, 1]);
    // SAFETY: each handle is used while it is live, and the kernel's 64 threads write 256 bytes.
    unsafe {
        cu.cuModuleGetFunction(&mut kernel, module, c"squares".as_ptr())?;
        let params = params.with_func(kernel).with_args(&mut args);
        cu.cuGraphCreate(&mut graph, 0)?;
        cu.cuGraphAddKernelNode(&mut node, graph, null(), 0, params.as_ptr())?;
        set_attributes(cu, device, node, DevicePointer::new(memory))?;
        cu.cuGraphInstantiate(&mut executable, graph, 0)?;
        cu.cuGraphLaunch(executable, CUstream::NULL)?;
        cu.copy_to_host(&mut squares, memory)?;
        cu.cuGraphExecDestroy(executable)?;
        cu.cuGraphDestroy(graph)?;
        cu.cuModuleUnload(module)?;
    }
    assert!((0..).zip(squares).all(|(n, square)| square == n * n));
    println!("The graph ran: {:?} .. {}", &squares[..6], squares[63]);
    Ok(())
}

/// # Safety
/// `node` is a live kernel node.
unsafe fn set_attributes(
    cu: &Driver,
    device: CUdevice,
    node: CUgraphNode,
    data: DevicePointer<u32>,
) -> Result<(), Error> {
    // SAFETY: the node is live, and so is the memory that the window covers.
    let set_and_read = |attribute| unsafe {
        cu.set_kernel_node_attribute(node, attribute)?;
        let read = cu.kernel_node_attribute(node, attribute.tag())?;
        println!("Read back {read:?}");
        Ok::<_, Error>(*read.value())
    };
    let read = set_and_read(CUkernelNodeAttrValue::select_cooperative(1))?;
    assert_eq!(read.cooperative(), 1);

    let limit = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE;
    if cu.device_attribute(limit, device)? == 0 {
        println!("Left out the access policy window, which this GPU lacks");
        return Ok(());
    }
    let window = CUaccessPolicyWindow::zeroed()
        .with_base_ptr(data.as_void())
        .with_num_bytes(256)
        .with_hitRatio(0.5)
        .with_hitProp(CUaccessProperty::CU_ACCESS_PROPERTY_PERSISTING)
        .with_missProp(CUaccessProperty::CU_ACCESS_PROPERTY_STREAMING);
    let read = set_and_read(CUkernelNodeAttrValue::select_accessPolicyWindow(window))?;
    assert_eq!(read.accessPolicyWindow(), &window);
    Ok(())
}
