//! What calls give: values, and faults as values.

use crate::common::c::Compiler;
use crate::fakes;
use native_struct::cuda::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::null_mut;
use std::thread;

fn failure(cu: &Driver, status: u32) -> Error {
    // SAFETY: the fake returns its argument and touches nothing.
    unsafe { cu.cuInit(status) }.unwrap_err()
}

#[test]
fn a_failed_call_gives_function_status_and_description() {
    let error = failure(&fakes::driver(), 2);
    assert_eq!(
        error.to_string(),
        "cuInit failed with CUDA_ERROR_OUT_OF_MEMORY (2): no room"
    );
    assert_eq!(format!("{error:?}"), error.to_string());
    assert_eq!(
        (error.kind(), error.function()),
        (ErrorKind::Call, Some("cuInit"))
    );
    assert_eq!(error.status(), Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY));
    assert_eq!((error.nvrtc_status(), error.log()), (None, None));
}

#[test]
fn a_status_is_kept_whoever_knows_it() {
    let cu = fakes::driver();
    for (status, text) in [
        (100, "CUDA_ERROR_NO_DEVICE (100)"),
        (
            5000,
            "CUDA_ERROR_FROM_THE_FUTURE (5000): not yet \u{fffd} invented",
        ),
        (4242, "unknown status 4242"),
        (u32::MAX, "unknown status 4294967295"),
    ] {
        let error = failure(&cu, status);
        assert_eq!(error.to_string(), format!("cuInit failed with {text}"));
        assert_eq!(error.status(), Some(CUresult(status as _)));
    }
}

#[test]
fn a_driver_without_error_text_still_gives_errors() {
    let library = Compiler::c().library(
        "libterse.so",
        "int cuDriverGetVersion(int *version) { *version = 13000; return 0; }\n\
         int cuGetErrorString(int status, const char **text) { *text = 0; return 0; }\n\
         int cuInit(unsigned status) { return status; }",
    );
    // SAFETY: the library is the three functions above.
    let cu = unsafe { Driver::load_from(library.path()) }.unwrap();
    assert_eq!(
        failure(&cu, 1).to_string(),
        "cuInit failed with CUDA_ERROR_INVALID_VALUE (1)"
    );
    for status in 1..2000 {
        let name = CUresult(status as _).name().unwrap_or("unknown status");
        let message = failure(&cu, status).to_string();
        assert!(message.contains(&format!("with {name} ")), "{message}");
    }
}

#[test]
fn a_missing_function_fails_only_its_own_call() {
    let cu = fakes::driver();
    let mut context = CUcontext::NULL;
    // SAFETY: `context` outlives the calls.
    let (newer, older) = unsafe {
        (
            cu.cuCtxCreate(&mut context, null_mut(), 0, 0),
            cu.cuCtxCreate_v2(&mut context, 0, 0),
        )
    };
    older.unwrap();
    let error = newer.unwrap_err();
    assert_eq!(
        error.to_string(),
        format!(
            "cuCtxCreate is missing: it needs CUDA 12.5, and {} is from CUDA 12.2 and has no \
             symbol cuCtxCreate_v4; the older form is cuCtxCreate_v2",
            cu.path().display()
        ),
    );
    assert_eq!(error.kind(), ErrorKind::MissingFunction);
    assert_eq!(
        (error.function(), error.status()),
        (Some("cuCtxCreate"), None)
    );
}

#[test]
fn a_program_can_ask_what_the_driver_has() {
    let cu = fakes::driver();
    assert_eq!(cu.version(), Version::new(12, 2));
    assert!(cu.has("cuCtxCreate_v2") && !cu.has("cuCtxCreate"));
    assert!(cu.has("cuDeviceTotalMem") && cu.has("cuDeviceTotalMem_v2"));
    assert!(!cu.has("cuNoSuchThing") && !cu.has(""));
    // The symbol `cuMemAdvise` is there, but it is not the function of the method `cuMemAdvise`.
    assert!(cu.has("cuMemAdvise_v1") && !cu.has("cuMemAdvise"));
}

#[test]
fn an_older_symbol_with_the_same_signature_stands_in() {
    let mut milliseconds = 0.0;
    // SAFETY: the fake writes only `milliseconds`.
    unsafe { fakes::driver().cuEventElapsedTime(&mut milliseconds, CUevent::NULL, CUevent::NULL) }
        .unwrap();
    assert_eq!(milliseconds, 1.5);
}

#[test]
fn the_legacy_stream_never_stands_in_for_the_per_thread_one() {
    let legacy = fakes::driver();
    let per_thread = legacy.with_default_stream(DefaultStream::PerThread);
    assert_eq!(legacy.default_stream(), DefaultStream::Legacy);
    // SAFETY: the fake ignores the stream.
    let query = |cu: &Driver| unsafe { cu.cuStreamQuery(CUstream::NULL) };
    query(&legacy).unwrap();
    assert!(
        query(&per_thread)
            .unwrap_err()
            .to_string()
            .ends_with("no symbol cuStreamQuery_ptsz")
    );
}

#[test]
fn looking_up_an_address_follows_the_default_stream() {
    let legacy = fakes::driver();
    let per_thread = legacy.with_default_stream(DefaultStream::PerThread);
    let flags_seen = |cu: &Driver, flags| {
        let mut seen = null_mut();
        // SAFETY: the fake writes only `seen`.
        unsafe { cu.cuGetProcAddress(c"cuInit".as_ptr(), &mut seen, 12000, flags, null_mut()) }
            .unwrap();
        seen.addr()
    };
    assert_eq!([0, 1, 2].map(|flags| flags_seen(&legacy, flags)), [0, 1, 2]);
    assert_eq!(
        [0, 1, 2].map(|flags| flags_seen(&per_thread, flags)),
        [2, 1, 2]
    );
}

#[test]
fn arguments_arrive_in_order_and_structs_by_value() {
    let cu = fakes::driver();
    let mut handle = CUipcMemHandle::zeroed();
    (handle.as_bytes_mut()[0], handle.as_bytes_mut()[63]) = (11, 22);
    let (mut digest, mut text) = (0, [0u8; 64]);
    let (kernel, stream, extra) = (CUfunction::NULL, CUstream::NULL, text.as_mut_ptr().cast());
    // SAFETY: the fakes write only `digest` and a short line of `text`.
    unsafe {
        cu.cuIpcOpenMemHandle(&mut digest, handle, 33).unwrap();
        cu.cuLaunchKernel(kernel, 1, 2, 3, 4, 5, 6, 7, stream, null_mut(), extra)
            .unwrap();
    }
    assert_eq!(digest, 112233);
    assert_eq!(CStr::from_bytes_until_nul(&text).unwrap(), c"1 2 3 4 5 6 7");
}

#[test]
fn the_architecture_option_names_the_device() {
    let cu = fakes::driver();
    assert_eq!(cu.arch_option(0).unwrap(), "-arch=sm_86");
    assert_eq!(
        cu.arch_option(7).unwrap_err().status(),
        Some(CUresult::CUDA_ERROR_INVALID_DEVICE)
    );
}

#[test]
fn threads_load_and_call_at_once_and_errors_outlive_the_driver() {
    let library = fakes::driver_library();
    let errors = thread::scope(|scope| {
        // SAFETY: driver.c keeps to the signatures of the functions it has.
        let load = || unsafe { Driver::load_from(library.path()) }.unwrap();
        [(); 8]
            .map(|()| scope.spawn(move || failure(&load(), 2)))
            .map(|thread| thread.join().unwrap())
    });
    // The description is the library's own text, so this would crash had it been unloaded.
    for error in errors {
        let error: Box<dyn std::error::Error + Send + Sync> = error.into();
        assert!(error.to_string().ends_with("no room"));
    }
}

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it forwards to the system's allocator, and counting does not allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise is the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn success_allocates_nothing_and_failure_once() {
    fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Driver, Nvrtc, Compiled, Error)>();
    assert_eq!(size_of::<Result<(), Error>>(), size_of::<usize>());

    let cu = fakes::driver();
    let allocations = |status| {
        let before = ALLOCATIONS.get();
        // SAFETY: the fake returns its argument and touches nothing.
        drop(std::hint::black_box(unsafe { cu.cuInit(status) }));
        ALLOCATIONS.get() - before
    };
    assert_eq!((allocations(0), allocations(2)), (0, 1));
}

#[test]
fn polling_allocates_nothing() {
    let (cu, event) = (fakes::logging_driver(), CUevent::NULL);
    let before = ALLOCATIONS.get();
    // SAFETY: the fakes ignore their arguments.
    let polls = unsafe {
        [
            (cu.cuEventQuery(event), "cuEventQuery"),
            (cu.cuStreamQuery(CUstream::NULL), "cuStreamQuery"),
            (
                cu.cuEventElapsedTime(&mut 0.0, event, event),
                "cuEventElapsedTime",
            ),
        ]
    };
    let errors = polls.map(|(result, name)| (result.clone().unwrap_err(), name));
    assert_eq!(ALLOCATIONS.get(), before);
    for (error, name) in errors {
        let message = format!("{name} failed with CUDA_ERROR_NOT_READY (600)");
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_list_that_is_filled_again_allocates_nothing() {
    let mut args = KernelArgs::list();
    let mut fill = || {
        let before = ALLOCATIONS.get();
        args.clear();
        (0..100u64).for_each(|value| _ = args.push(value));
        ALLOCATIONS.get() - before
    };
    assert!(fill() > 0 && fill() == 0);
}

#[test]
fn one_question_mark_takes_another_librarys_error() {
    native_struct::native_enum! { enum Answer: u32 { FINE = 0, BUSY = 2 } }
    native_struct::native_library! {
        #[status(Answer)]
        struct Other;

        #[link_name = "cuInit"]
        safe fn answer(status: u32) -> Answer;
    }
    fn ask(path: &std::path::Path) -> Result<(), Error> {
        // SAFETY: the fake's function returns its argument.
        Ok(unsafe { Other::load_from(path) }?.answer(2)?)
    }

    let error = ask(fakes::driver_library().path()).unwrap_err();
    assert_eq!(error.to_string(), "answer failed with BUSY (2)");
    assert_eq!(
        (error.kind(), error.function()),
        (ErrorKind::Call, Some("answer"))
    );
    assert_eq!(
        (error.status_of(), error.status()),
        (Some(Answer::BUSY), None)
    );
    assert_eq!(
        ask("absent.so".as_ref()).unwrap_err().kind(),
        ErrorKind::Load
    );

    let error = error.context(ErrorKind::OutOfMemory, "no room for 5 bytes".into());
    assert_eq!(
        error.to_string(),
        "no room for 5 bytes: answer failed with BUSY (2)"
    );
    assert_eq!(
        (error.kind(), error.status_of()),
        (ErrorKind::OutOfMemory, Some(Answer::BUSY))
    );
}
