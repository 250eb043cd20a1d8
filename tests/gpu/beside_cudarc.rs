//! cudarc owns the context, the stream and the memory; this crate makes a call that it does not wrap.

use cudarc::driver::{CudaContext, DevicePtr, DevicePtrMut};
use native_struct::cuda::*;

#[test]
#[ignore = "needs a GPU"]
fn a_strided_copy_between_cudarc_slices() -> crate::Outcome {
    crate::take_turn();
    let context = CudaContext::new(0)?;
    let stream = context.new_stream()?;
    let matrix = stream.clone_htod(&(0..16u32).collect::<Vec<_>>())?;
    let mut column = stream.alloc_zeros::<u32>(4)?;

    let cu = Driver::load()?;
    context.bind_to_thread()?;
    {
        let (from, _reading) = matrix.device_ptr(&stream);
        let (to, _writing) = column.device_ptr_mut(&stream);
        let device = CUmemorytype::CU_MEMORYTYPE_DEVICE;
        let mut copy = CUDA_MEMCPY2D::zeroed().with_WidthInBytes(4).with_Height(4);
        copy.set_srcMemoryType(device)
            .set_srcDevice(from)
            .set_srcPitch(16)
            .set_srcXInBytes(8);
        copy.set_dstMemoryType(device)
            .set_dstDevice(to)
            .set_dstPitch(4);
        // SAFETY: the copy lies within both slices, whose guards order it with their other uses.
        unsafe { cu.cuMemcpy2DAsync(&copy, CUstream(stream.cu_stream().cast())) }?;
    }
    assert_eq!(stream.clone_dtoh(&column)?, [2, 6, 10, 14]);
    Ok(())
}
