//! A frame through an EGL stream, from each API to the other. A test fails if it finds no GPU.

mod stream;

use native_struct::cuda::interop::*;
use native_struct::cuda::runtime::*;
use native_struct::cuda::*;
use std::ffi::c_void;
use std::ptr::null_mut;

/// Pixels of four bytes, in rows that need no padding.
const WIDTH: u32 = 256;
const HEIGHT: u32 = 64;
const PITCH: u32 = 4 * WIDTH;
const TIMEOUT_MICROSECONDS: u32 = 2_000_000;

fn picture() -> Vec<u32> {
    (0..WIDTH * HEIGHT).collect()
}

/// Both APIs on GPU 0, and the picture in its memory.
fn start() -> Result<(Driver, Runtime, *mut c_void), Error> {
    let ((cu, _), rt, mut pixels) = (crate::gpu()?, Runtime::load()?, null_mut());
    // SAFETY: the allocation has room for the picture.
    unsafe {
        rt.cudaMalloc(&mut pixels, (PITCH * HEIGHT) as usize)?;
        cu.copy_to_device(pixels as u64, &picture())?;
        rt.cudaDeviceSynchronize()?;
    }
    Ok((cu, rt, pixels))
}

/// # Safety
/// `pixels` is device memory of the picture's size.
unsafe fn assert_is_picture(cu: &Driver, pixels: *mut c_void) -> Result<(), Error> {
    let mut found = vec![0u32; picture().len()];
    // SAFETY: the caller's promise.
    unsafe { cu.copy_to_host(&mut found, pixels as u64) }?;
    assert!(found == picture());
    Ok(())
}

#[test]
#[ignore = "needs a GPU, libcudart, and libEGL with NVIDIA's driver for it"]
fn the_driver_presents_and_the_runtime_acquires() -> Result<(), Error> {
    let ((cu, rt, pixels), stream) = (start()?, stream::new_stream());
    let sent = CUeglFrame::zeroed()
        .select_frame_pPitch([pixels, null_mut(), null_mut()])
        .with_width(WIDTH)
        .with_height(HEIGHT)
        .with_depth(1)
        .with_pitch(PITCH)
        .with_planeCount(1)
        .with_numChannels(4)
        .with_eglColorFormat(CUeglColorFormat::CU_EGL_COLOR_FORMAT_ARGB)
        .with_cuFormat(CUarray_format::CU_AD_FORMAT_UNSIGNED_INT8);
    let [mut producer, mut consumer] = [CUeglStreamConnection::NULL; 2];
    let (mut resource, mut got) = (cudaGraphicsResource_t::NULL, cudaEglFrame::zeroed());
    // SAFETY: the frame describes `pixels`, and each output is a live local.
    unsafe {
        rt.cudaEGLStreamConsumerConnect(&mut consumer, stream)?;
        cu.cuEGLStreamProducerConnect(&mut producer, stream, WIDTH as i32, HEIGHT as i32)?;
        cu.cuEGLStreamProducerPresentFrame(&mut producer, sent, null_mut())?;
        rt.cudaEGLStreamConsumerAcquireFrame(
            &mut consumer,
            &mut resource,
            null_mut(),
            TIMEOUT_MICROSECONDS,
        )?;
        rt.cudaGraphicsResourceGetMappedEglFrame(&mut got, resource, 0, 0)?;

        let plane = got.planeDesc()[0];
        assert_eq!(
            (plane.width(), plane.height(), plane.pitch()),
            (WIDTH, HEIGHT, PITCH),
            "{got:?}"
        );
        assert_eq!(
            got.eglColorFormat(),
            cudaEglColorFormat::cudaEglColorFormatARGB
        );
        assert_is_picture(&cu, got.selected_frame_pPitch().unwrap()[0].ptr())?;
        rt.cudaEGLStreamConsumerReleaseFrame(&mut consumer, resource, null_mut())
    }
}

#[test]
#[ignore = "needs a GPU, libcudart, and libEGL with NVIDIA's driver for it"]
fn the_runtime_presents_and_the_driver_acquires() -> Result<(), Error> {
    let ((cu, rt, pixels), stream) = (start()?, stream::new_stream());
    let (mut planes, mut shapes) = (
        [cudaPitchedPtr::zeroed(); 3],
        [cudaEglPlaneDesc::zeroed(); 3],
    );
    let unsigned = cudaChannelFormatKind::cudaChannelFormatKindUnsigned;
    let format = *cudaChannelFormatDesc::zeroed().set(8, 8, 8, 8, unsigned);
    planes[0].set(pixels, PITCH as usize, PITCH as usize, HEIGHT as usize);
    shapes[0].set(WIDTH, HEIGHT, 1, PITCH, 4, format);
    let sent = cudaEglFrame::zeroed()
        .select_frame_pPitch(planes)
        .with_planeDesc(shapes)
        .with_planeCount(1)
        .with_eglColorFormat(cudaEglColorFormat::cudaEglColorFormatARGB);
    let [mut producer, mut consumer] = [cudaEglStreamConnection::NULL; 2];
    let (mut resource, mut got) = (CUgraphicsResource::NULL, CUeglFrame::zeroed());
    // SAFETY: the frame describes `pixels`, and each output is a live local.
    unsafe {
        cu.cuEGLStreamConsumerConnect(&mut consumer, stream)?;
        rt.cudaEGLStreamProducerConnect(&mut producer, stream, WIDTH as i32, HEIGHT as i32)?;
        rt.cudaEGLStreamProducerPresentFrame(&mut producer, sent, null_mut())?;
        cu.cuEGLStreamConsumerAcquireFrame(
            &mut consumer,
            &mut resource,
            null_mut(),
            TIMEOUT_MICROSECONDS,
        )?;
        cu.cuGraphicsResourceGetMappedEglFrame(&mut got, resource, 0, 0)?;

        assert_eq!(
            (got.width(), got.height(), got.pitch()),
            (WIDTH, HEIGHT, PITCH),
            "{got:?}"
        );
        assert_eq!(
            got.eglColorFormat(),
            CUeglColorFormat::CU_EGL_COLOR_FORMAT_ARGB
        );
        assert_is_picture(&cu, got.selected_frame_pPitch().unwrap()[0])?;
        cu.cuEGLStreamConsumerReleaseFrame(&mut consumer, resource, null_mut())
    }
}
