//! The `gpu` feature beside raw function pointers and cudarc's safe layer. Needs a GPU, NVRTC and CUB.

mod allocations;
mod timing;

use std::ffi::{c_uint, c_void};
use std::hint::black_box;
use std::process::Command;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Instant;
use std::{env, fs};

use allocations::report_allocations;
use cudarc::driver::{CudaContext, CudaStream, LaunchConfig, PushKernelArg};
use native_struct::cuda::*;
use native_struct::gpu::*;
use native_struct::native_kernels;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The argument that makes this program one start of a program with CUB kernels.
const START: &str = "--start";

fn main() -> Outcome {
    let gpu = Gpu::new(0)?;
    if env::args().any(|argument| argument == START) {
        return start(&gpu);
    }
    let (ours, theirs) = (gpu.stream()?, CudaContext::new(0)?.new_stream()?);
    launch(&ours, &theirs)?;
    for (size, bytes, rounds, times) in
        [("4 KiB", 4 << 10, 501, 100), ("256 MiB", 256 << 20, 21, 1)]
    {
        let compare = |job: &str, cudarc: &mut dyn FnMut(), own: &mut dyn FnMut()| {
            let ways: &mut [timing::Way] = &mut [
                ("cudarc", &mut || {
                    (0..times).for_each(|_| cudarc());
                    theirs.synchronize().unwrap();
                }),
                ("native-struct", &mut || {
                    (0..times).for_each(|_| own());
                    ours.synchronize().unwrap();
                }),
            ];
            timing::compare(&format!("{job} {size}"), rounds, times, ways);
        };
        compare(
            "Allocating, zeroing and freeing",
            &mut || drop(theirs.alloc_zeros::<u8>(bytes).unwrap()),
            &mut || drop(ours.zeros::<u8>(bytes).unwrap()),
        );
        let mut host = vec![1u8; bytes];
        let (mut slice, mut buffer) = (theirs.clone_htod(&host)?, ours.upload(&host)?);
        compare(
            "Uploading",
            &mut || theirs.memcpy_htod(&host, &mut slice).unwrap(),
            &mut || ours.upload_into(&host, &mut buffer).unwrap(),
        );
        let host = std::cell::RefCell::new(&mut host[..]);
        compare(
            "Downloading",
            &mut || theirs.memcpy_dtoh(&slice, *host.borrow_mut()).unwrap(),
            &mut || ours.download_into(&buffer, *host.borrow_mut()).unwrap(),
        );
    }
    second_start()
}

fn launch(ours: &Stream, theirs: &Arc<CudaStream>) -> Outcome {
    const LAUNCHES: usize = 200;
    const SOURCE: &str =
        r#"extern "C" __global__ void idle(const float *, const float *, float *) {}"#;
    type Pointers = *mut *mut c_void;
    type Raw = unsafe extern "C" fn(
        CUfunction,
        u32,
        u32,
        u32,
        u32,
        u32,
        u32,
        u32,
        CUstream,
        Pointers,
        Pointers,
    ) -> c_uint;
    native_kernels! { struct Idle; fn idle(x: *const f32, y: *const f32, z: *mut f32); }

    let (gpu, cu, stream) = (ours.gpu(), ours.gpu().driver(), ours.raw());
    let typed = Idle::build_with(gpu, Program::new(SOURCE), &Cache::off())?;
    let kernel = typed.module().kernel(c"idle")?.raw();
    let (x, y, mut z) = (ours.zeros(1)?, ours.zeros(1)?, ours.zeros(1)?);
    let addresses = [x.raw(), y.raw(), z.raw()];

    let file = tempfile::NamedTempFile::new()?;
    fs::write(
        &file,
        Program::new(SOURCE).build(cu, gpu.device())?.as_bytes(),
    )?;
    let module = theirs
        .context()
        .load_module(cudarc::nvrtc::Ptx::from_file(file.path()))?;
    let function = module.load_function("idle")?;
    let [a, b, mut c] = [(); 3].map(|()| theirs.alloc_zeros::<f32>(1).unwrap());
    let config = LaunchConfig {
        grid_dim: (1, 1, 1),
        block_dim: (1, 1, 1),
        shared_mem_bytes: 0,
    };

    let repeat = |call: &mut dyn FnMut()| {
        (0..LAUNCHES).for_each(|_| call());
        ours.synchronize().unwrap();
        theirs.synchronize().unwrap();
    };
    // SAFETY: the driver is loaded already, that is its function's signature, the handles are live,
    // and the kernel does nothing with its three pointers.
    unsafe {
        let library = libloading::Library::new(cu.path())?;
        let raw: Raw = *library.get("cuLaunchKernel")?;
        let ways: &mut [timing::Way] = &mut [
            ("raw function pointer", &mut || {
                repeat(&mut || {
                    let mut values = black_box(addresses);
                    let mut list = values
                        .each_mut()
                        .map(|value| std::ptr::from_mut(value).cast());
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
            ("typed", &mut || {
                repeat(&mut || typed.idle(ours.grid(1, 1), &x, &y, &mut z).unwrap())
            }),
            ("cu.launch", &mut || {
                repeat(&mut || {
                    let args = KernelArgs::new(<(_, _, _)>::from(black_box(addresses)));
                    cu.launch(kernel, [1; 3], [1; 3], 0, stream, &args).unwrap();
                })
            }),
            ("cudarc", &mut || {
                repeat(&mut || {
                    theirs
                        .launch_builder(&function)
                        .arg(&a)
                        .arg(&b)
                        .arg(&mut c)
                        .launch(config)
                        .unwrap();
                })
            }),
        ];
        timing::compare("A launch with three buffers", 1001, LAUNCHES, ways);
        report_allocations(ways);
    }
    Ok(())
}

/// Prints the seconds from `build` to loaded.
fn start(gpu: &Gpu) -> Outcome {
    const SOURCE: &str = "
        #include <cub/block/block_radix_sort.cuh>
        template <class T> __global__ void sort(T *keys) {
            T own[4];
            for (int i = 0; i < 4; i++) own[i] = keys[threadIdx.x * 4 + i];
            cub::BlockRadixSort<T, 128, 4>().Sort(own);
            for (int i = 0; i < 4; i++) keys[threadIdx.x * 4 + i] = own[i];
        }";
    native_kernels! {
        struct Sorts;
        #[c_name = "sort<short>"] fn shorts(keys: *mut i16);
        #[c_name = "sort<int>"] fn ints(keys: *mut i32);
        #[c_name = "sort<long long>"] fn longs(keys: *mut i64);
        #[c_name = "sort<float>"] fn floats(keys: *mut f32);
        #[c_name = "sort<double>"] fn doubles(keys: *mut f64);
    }
    let begun = Instant::now();
    let _sorts = Sorts::build(gpu, Program::new(SOURCE))?;
    print!("{}", begun.elapsed().as_secs_f64());
    Ok(())
}

fn second_start() -> Outcome {
    let start = |cache: &std::path::Path| -> Outcome<f64> {
        let mut command = Command::new(env::current_exe()?);
        // The second variable turns NVRTC's own cache off, so that a first start is one.
        command
            .arg(START)
            .env("NATIVE_STRUCT_CACHE", cache)
            .env("CUDA_CACHE_DISABLE", "1");
        let output = command.stderr(std::process::Stdio::inherit()).output()?;
        Ok(String::from_utf8(output.stdout)?.parse::<f64>()? * 1e3)
    };
    println!("\nFive CUB kernels from build to loaded, in ms, each in a new process");
    println!(
        "  {:>9} {:>9} {:>9} {:>7}",
        "no cache", "first", "second", "ratio"
    );
    for _ in 0..3 {
        let cache = tempfile::tempdir()?;
        let (off, first, second) = (
            start("off".as_ref())?,
            start(cache.path())?,
            start(cache.path())?,
        );
        println!(
            "  {off:>9.1} {first:>9.1} {second:>9.1} {:>7.4}",
            second / first
        );
    }
    Ok(())
}
