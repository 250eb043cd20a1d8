//! What a driver call costs beside a raw function pointer and cudarc. Needs a GPU and NVRTC.

mod allocations;
mod timing;

use std::ffi::{c_int, c_uint, c_void};
use std::hint::black_box;
use std::ptr::null_mut;
use std::sync::Barrier;

use allocations::report_allocations;
use cudarc::driver::{CudaContext, DeviceRepr, LaunchConfig, PushKernelArg, sys};
use native_struct::cuda::*;
use native_struct::prelude::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

native_struct! { struct Params { scale: f64, offset: [f32; 3], count: u32 } }

// SAFETY: it is plain bytes, laid out as the kernel expects.
unsafe impl DeviceRepr for Params {}

fn main() -> Outcome {
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    // SAFETY: it is the driver, which is loaded already.
    let library = unsafe { libloading::Library::new(cu.path()) }?;
    get_device(&cu, &library)?;
    poll(&cu, &library)?;
    launch(&cu, device, &library)
}

fn get_device(cu: &Driver, library: &libloading::Library) -> Outcome {
    const CALLS: usize = 20_000;
    fn repeat(mut call: impl FnMut(*mut c_int)) -> impl FnMut() {
        move || (0..CALLS).for_each(|_| call(black_box(&mut 0)))
    }

    // SAFETY: that is the function's signature, and each call gets a live `int`.
    let ways: &mut [timing::Way] = unsafe {
        let raw: unsafe extern "C" fn(*mut c_int) -> c_uint = *library.get("cuCtxGetDevice")?;
        &mut [
            (
                "raw function pointer",
                &mut repeat(move |out| assert!(raw(out) == 0)),
            ),
            (
                "native-struct",
                &mut repeat(|out| cu.cuCtxGetDevice(out).unwrap()),
            ),
            (
                "cudarc sys",
                &mut repeat(|out| sys::cuCtxGetDevice(out).result().unwrap()),
            ),
        ]
    };
    timing::compare("cuCtxGetDevice", 1001, CALLS, ways);
    report_allocations(ways);
    Ok(())
}

fn poll(cu: &Driver, library: &libloading::Library) -> Outcome {
    const CALLS: usize = 2_000;
    const BUSY: CUresult = CUresult::CUDA_ERROR_NOT_READY;
    /// Holds the stream up until the timing is over.
    static GATE: Barrier = Barrier::new(2);
    extern "C" fn wait(_: *mut c_void) {
        GATE.wait();
    }
    fn repeat(is_busy: impl Fn() -> bool) -> impl FnMut() {
        move || (0..CALLS).for_each(|_| assert!(is_busy()))
    }

    let (mut stream, mut event) = Default::default();
    // SAFETY: that is the function's signature, the handles are live, and `wait` makes no CUDA call.
    unsafe {
        let raw: unsafe extern "C" fn(CUevent) -> CUresult = *library.get("cuEventQuery")?;
        cu.cuStreamCreate(&mut stream, 0)?;
        cu.cuEventCreate(&mut event, 0)?;
        cu.cuLaunchHostFunc(stream, Some(wait), null_mut())?;
        cu.cuEventRecord(event, stream)?;
        let ways: &mut [timing::Way] = &mut [
            ("raw function pointer", &mut repeat(|| raw(event) == BUSY)),
            (
                "native-struct",
                &mut repeat(|| {
                    cu.cuEventQuery(event)
                        .is_err_and(|e| e.status() == Some(BUSY))
                }),
            ),
            (
                "cudarc sys",
                &mut repeat(|| {
                    sys::cuEventQuery(event.0.cast()) == sys::CUresult::CUDA_ERROR_NOT_READY
                }),
            ),
        ];
        timing::compare("cuEventQuery on a busy event", 1001, CALLS, ways);
        report_allocations(ways);
        GATE.wait();
        Ok(cu.cuStreamSynchronize(stream)?)
    }
}

fn launch(cu: &Driver, device: CUdevice, library: &libloading::Library) -> Outcome {
    const LAUNCHES: usize = 200;
    type Launch = unsafe extern "C" fn(
        CUfunction,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        c_uint,
        CUstream,
        *mut *mut c_void,
        *mut *mut c_void,
    ) -> c_uint;

    let source = format!(
        "{}extern \"C\" __global__ void idle(Params) {{}}",
        Params::LAYOUT.c_declaration()
    );
    let cubin =
        Nvrtc::load_for(cu)?.compile(&source, Output::Cubin, &[&cu.arch_option(device)?])?;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, cubin.as_bytes())?;
    let context = CudaContext::new(0)?;
    let safe_stream = context.new_stream()?;
    let safe_kernel = context
        .load_module(cudarc::nvrtc::Ptx::from_file(file.path()))?
        .load_function("idle")?;
    let safe_config = LaunchConfig {
        grid_dim: (1, 1, 1),
        block_dim: (1, 1, 1),
        shared_mem_bytes: 0,
    };
    let stream = CUstream(safe_stream.cu_stream().cast());
    let (mut module, mut kernel) = Default::default();

    let repeat = |call: &dyn Fn(Params)| {
        (0..LAUNCHES).for_each(|_| call(black_box(Params::zeroed())));
        safe_stream.synchronize().unwrap();
    };
    // SAFETY: that is the function's signature, the handles are live, and the kernel takes a `Params`.
    unsafe {
        let raw: Launch = *library.get("cuLaunchKernel")?;
        cu.cuModuleLoadData(&mut module, cubin.as_ptr())?;
        cu.cuModuleGetFunction(&mut kernel, module, c"idle".as_ptr())?;
        let ways: &mut [timing::Way] = &mut [
            ("raw function pointer", &mut || {
                repeat(&|mut params| {
                    let mut list = [(&raw mut params).cast()];
                    assert!(
                        raw(
                            kernel,
                            1,
                            1,
                            1,
                            1,
                            1,
                            1,
                            0,
                            stream,
                            list.as_mut_ptr(),
                            null_mut()
                        ) == 0
                    );
                })
            }),
            ("native-struct", &mut || {
                repeat(&|params| {
                    cu.launch(
                        kernel,
                        [1; 3],
                        [1; 3],
                        0,
                        stream,
                        &KernelArgs::new((params,)),
                    )
                    .unwrap()
                })
            }),
            ("cudarc sys", &mut || {
                repeat(&|mut params| {
                    let (mut list, kernel, stream) =
                        ([(&raw mut params).cast()], kernel.0.cast(), stream.0.cast());
                    let status = sys::cuLaunchKernel(
                        kernel,
                        1,
                        1,
                        1,
                        1,
                        1,
                        1,
                        0,
                        stream,
                        list.as_mut_ptr(),
                        null_mut(),
                    );
                    status.result().unwrap();
                })
            }),
            ("cudarc safe", &mut || {
                repeat(&|params| {
                    _ = safe_stream
                        .launch_builder(&safe_kernel)
                        .arg(&params)
                        .launch(safe_config)
                        .unwrap()
                })
            }),
        ];
        timing::compare("A launch with a struct argument", 1001, LAUNCHES, ways);
        report_allocations(ways);
    }
    Ok(())
}
