use std::ptr::{null, null_mut};

use native_struct::cuda::*;
use native_struct::prelude::*;

use super::errors::logged_during;
use crate::{Outcome, compile, gpu, on_device};

native_struct! {
    #[repr(packed)]
    struct Tight { small: u8, large: u32 }

    #[repr(align(16))]
    struct Payload {
        scale: f64,
        _: i16 as { delta: 5, on: 1 as CBool },
        _: union { whole: u32, halves: [u16; 2] },
        tight: Tight,
    }
}

const SOURCE: &str = r#"
extern "C" __global__ void spell_out(unsigned char tag, Payload payload, short last, double *out) {
    double seen[] = {(double)tag, payload.scale, (double)payload.delta, (double)payload.on,
                     (double)payload.halves[1], (double)payload.tight.large, (double)last};
    for (int i = 0; i < 7; i++) out[i] = seen[i];
}"#;

fn kernel(cu: &Driver, device: CUdevice) -> Result<CUfunction, Error> {
    compile(
        cu,
        device,
        &format!("{}{SOURCE}", Payload::LAYOUT.c_declaration()),
        c"spell_out",
    )
}

#[test]
#[ignore = "needs a GPU"]
fn a_byte_then_an_aligned_struct_arrive_by_every_route() -> Outcome {
    let (cu, device) = gpu()?;
    let kernel = kernel(&cu, device)?;
    let payload = Payload::zeroed()
        .with_scale(2.5)
        .with_delta(-9)
        .with_on(CBool::TRUE)
        .with_whole(0x0007_0001)
        .with_tight(Tight::zeroed().with_large(70_000));
    let one = [1, 1, 1];

    for route in ["cuLaunchKernel", "cuLaunchKernelEx", "graph"] {
        let mut seen = [0f64; 7];
        let out = on_device(&cu, &seen)?;
        // Boxing moves the list after it is made.
        let mut args = Box::new(KernelArgs::new((200u8, payload, -3i16, out)));
        let (mut graph, mut node, mut executable) = Default::default();
        // SAFETY: the handles are live, and the kernel writes seven doubles.
        unsafe {
            args.check(&cu, kernel)?;
            match route {
                "cuLaunchKernel" => cu.launch(kernel, one, one, 0, CUstream::NULL, &args)?,
                "cuLaunchKernelEx" => {
                    cu.launch_ex(&CUlaunchConfig::zeroed().with_dims(one, one), kernel, &args)?
                }
                _ => {
                    let params = CUDA_KERNEL_NODE_PARAMS::zeroed()
                        .with_func(kernel)
                        .with_dims(one, one);
                    cu.cuGraphCreate(&mut graph, 0)?;
                    cu.cuGraphAddKernelNode(
                        &mut node,
                        graph,
                        null(),
                        0,
                        params.with_args(&mut args).as_ptr(),
                    )?;
                    cu.cuGraphInstantiate(&mut executable, graph, 0)?;
                    cu.cuGraphLaunch(executable, CUstream::NULL)?;
                }
            }
            cu.copy_to_host(&mut seen, out)?;
        }
        assert_eq!(
            seen,
            [200.0, 2.5, -9.0, 1.0, 7.0, 70_000.0, -3.0],
            "{route}"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn check_gives_both_figures() -> Outcome {
    let (cu, device) = gpu()?;
    let (kernel, payload) = (kernel(&cu, device)?, Payload::zeroed());
    // SAFETY: the kernel is live.
    let errors = unsafe {
        [
            KernelArgs::new((0u8, payload, 0i32, 0u64)).check(&cu, kernel),
            KernelArgs::new((0u8,)).check(&cu, kernel),
            KernelArgs::new((0u8, payload, 0i16, 0u64, 0u8)).check(&cu, kernel),
        ]
    };
    assert_eq!(
        errors.map(|error| error.unwrap_err().to_string()),
        [
            "argument 2 has 4 bytes, but the kernel's parameter has 2",
            "the kernel takes 4 arguments, but the list has 1",
            "the kernel takes 4 arguments, but the list has 5",
        ]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_kernel_may_take_nothing() -> Outcome {
    let (cu, device) = gpu()?;
    let kernel = compile(
        &cu,
        device,
        r#"extern "C" __global__ void idle() {}"#,
        c"idle",
    )?;
    let args = KernelArgs::new(());
    // SAFETY: the kernel is live and does nothing; the driver refuses a null one.
    unsafe {
        args.check(&cu, kernel)?;
        cu.launch(kernel, [1, 1, 1], [1, 1, 1], 0, CUstream::NULL, &args)?;
        cu.cuStreamSynchronize(CUstream::NULL)?;
        assert_eq!(
            args.check(&cu, CUfunction::NULL).unwrap_err().kind(),
            ErrorKind::Call
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_list_built_at_run_time_arrives_in_a_launch_and_in_a_graph() -> Outcome {
    let (cu, device) = gpu()?;
    let (kernel, mut args, mut seen) = (kernel(&cu, device)?, KernelArgs::list(), [0f64; 7]);
    let out = on_device(&cu, &seen)?;
    for tag in [1u8, 2] {
        args.clear();
        args.push(tag).push(Payload::zeroed().with_scale(2.5));
        args.push_bytes(&(-3i16).to_ne_bytes()).push(out);
        let (mut graph, mut node) = Default::default();
        // SAFETY: the handles are live, and the kernel writes seven doubles.
        unsafe {
            args.check(&cu, kernel)?;
            if tag == 1 {
                cu.launch(kernel, [1; 3], [1; 3], 0, CUstream::NULL, &args.clone())?;
            } else {
                let params = CUDA_KERNEL_NODE_PARAMS::zeroed()
                    .with_func(kernel)
                    .with_dims([1; 3], [1; 3])
                    .with_args(&mut args);
                cu.cuGraphCreate(&mut graph, 0)?;
                cu.cuGraphAddKernelNode(&mut node, graph, null(), 0, params.as_ptr())?;
                let executable = cu.instantiate_graph(graph, Default::default())?;
                cu.cuGraphLaunch(executable, CUstream::NULL)?;
            }
            cu.copy_to_host(&mut seen, out)?;
        }
        assert_eq!(seen, [tag.into(), 2.5, 0.0, 0.0, 0.0, 0.0, -3.0]);
    }
    // SAFETY: the kernel is live.
    let error = unsafe { args.push(0u8).check(&cu, kernel) }.unwrap_err();
    assert_eq!(
        error.to_string(),
        "the kernel takes 4 arguments, but the list has 5"
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_librarys_kernel_is_checked_and_the_log_spared_where_the_driver_can_count() -> Outcome {
    let (cu, device) = gpu()?;
    let source = r#"extern "C" __global__ void two(int, double) {}"#;
    let cubin =
        Nvrtc::load_for(&cu)?.compile(source, Output::Cubin, &[&cu.arch_option(device)?])?;
    let (good, bad) = (KernelArgs::new((0i32, 0f64)), KernelArgs::new((0i32, 0f32)));
    let (mut library, mut kernel, mut function) = Default::default();
    // SAFETY: the image is NVRTC's, and the handles are live.
    unsafe {
        let (jit, other, values) = (null_mut(), null_mut(), null_mut());
        cu.cuLibraryLoadData(
            &mut library,
            cubin.as_ptr(),
            jit,
            values,
            0,
            other,
            values,
            0,
        )?;
        cu.cuLibraryGetKernel(&mut kernel, library, c"two".as_ptr())?;
        good.check(&cu, kernel.into())?;
        for checked in [bad.check(&cu, kernel.into()), bad.check_kernel(&cu, kernel)] {
            assert_eq!(
                checked.unwrap_err().to_string(),
                "argument 1 has 4 bytes, but the kernel's parameter has 8"
            );
        }

        cu.cuKernelGetFunction(&mut function, kernel)?;
        let logged = logged_during(&cu, || {
            good.check_kernel(&cu, kernel).unwrap();
            good.check(&cu, function).unwrap();
        })?;
        println!("CUDA {} logged {logged:?}", cu.version());
        assert_eq!(
            logged.is_empty(),
            cu.has("cuFuncGetParamCount"),
            "{logged:?}"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_launch_refuses_the_wrong_number_or_sizes_by_itself() -> Outcome {
    let (cu, device) = gpu()?;
    let source = r#"extern "C" __global__ void mark(int *out, float, size_t) { ++*out; }"#;
    let built = Program::new(source).build(&cu, device)?;
    let (function, out) = (
        compile(&cu, device, source, c"mark")?,
        on_device(&cu, &[0i32])?,
    );
    let config = CUlaunchConfig::zeroed().with_dims([1; 3], [1; 3]);
    let (mut library, mut kernel, mut launches) = (Default::default(), Default::default(), [0i32]);
    // SAFETY: the handles are live, and the kernel writes one `int`.
    unsafe {
        let (jit, other, values) = (null_mut(), null_mut(), null_mut());
        cu.cuLibraryLoadData(
            &mut library,
            built.as_ptr(),
            jit,
            values,
            0,
            other,
            values,
            0,
        )?;
        cu.cuLibraryGetKernel(&mut kernel, library, c"mark".as_ptr())?;
        for kernel in [function, kernel.into(), kernel.into()] {
            macro_rules! refused {
                ($($args:expr => $message:literal,)*) => {$(
                    for result in [
                        cu.launch(kernel, [1; 3], [1; 3], 0, CUstream::NULL, &$args),
                        cu.launch_ex(&config, kernel, &$args),
                    ] {
                        let error = result.unwrap_err();
                        assert_eq!(error.kind(), ErrorKind::InvalidInput);
                        assert!(error.to_string().contains($message), "{error}");
                    }
                )*};
            }
            refused! {
                KernelArgs::new((out, 0f64, 0usize)) => "argument 1 has 8 bytes",
                KernelArgs::new((out, 0f32, 0i32)) => "argument 2 has 4 bytes",
                KernelArgs::new((out, 0f32, 0usize, 0u8)) => "the list has 4",
                KernelArgs::new((out, 0f32)) => "the list has 2",
                KernelArgs::new(()) => "the list has 0",
                KernelArgs::list().push(out) => "the list has 1",
                KernelArgs::list() => "the list has 0",
            }
            cu.launch_ex(&config, kernel, &KernelArgs::new((out, 0f32, 0usize)))?;
        }
        cu.copy_to_host(&mut launches, out)?;
    }
    assert_eq!(launches, [3]);
    Ok(())
}
