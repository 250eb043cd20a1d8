//! A failed call says why, and says nothing of any other call.

use std::cell::RefCell;
use std::ffi::{c_char, c_void};
use std::ptr::null_mut;
use std::sync::Barrier;
use std::{slice, thread};

use native_struct::cuda::*;

use crate::{Outcome, compile, gpu, on_device};

/// A way to fail, and words that only its own error has.
type Mistake = (fn(&Setup) -> Result<(), Error>, &'static str);

const MISTAKES: [Mistake; 5] = [
    (|setup| setup.launch(2048, 0), "2048"),
    (|setup| setup.launch(1, 100 << 10), "102400"),
    (Setup::launch_uneven_clusters, "cluster"),
    (Setup::copy_with_no_memory_type, "memory type"),
    (Setup::load_bad_ptx, "line 4"),
];

struct Setup {
    cu: Driver,
    kernel: CUfunction,
    memory: CUdeviceptr,
}

impl Setup {
    fn new() -> Result<Self, Error> {
        let (cu, device) = gpu()?;
        let source = r#"extern "C" __global__ void idle() {}"#;
        Ok(Self {
            kernel: compile(&cu, device, source, c"idle")?,
            memory: on_device(&cu, &[0u8; 64])?,
            cu,
        })
    }

    fn launch(&self, threads: u32, shared_bytes: u32) -> Result<(), Error> {
        let (block, stream, args) = ([threads, 1, 1], CUstream::NULL, KernelArgs::new(()));
        // SAFETY: the kernel is live and does nothing.
        unsafe { (self.cu).launch(self.kernel, [1; 3], block, shared_bytes, stream, &args) }
    }

    fn launch_uneven_clusters(&self) -> Result<(), Error> {
        let mut attributes = [CUlaunchAttribute::zeroed()];
        attributes[0]
            .set_id(CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
            .value_mut()
            .set_clusterDim_x(4)
            .set_clusterDim_y(1)
            .set_clusterDim_z(1);
        let config = CUlaunchConfig::zeroed()
            .with_dims([6, 1, 1], [1; 3])
            .with_attrs_slice(&mut attributes);
        // SAFETY: the kernel is live and does nothing.
        unsafe { (self.cu).launch_ex(config.as_ptr(), self.kernel, &KernelArgs::new(())) }
    }

    fn copy_with_no_memory_type(&self) -> Result<(), Error> {
        let copy = CUDA_MEMCPY2D::zeroed()
            .with_srcDevice(self.memory)
            .with_srcMemoryType(CUmemorytype(0))
            .with_srcPitch(8)
            .with_dstMemoryType(CUmemorytype::CU_MEMORYTYPE_DEVICE)
            .with_dstDevice(self.memory + 32)
            .with_dstPitch(8)
            .with_WidthInBytes(8)
            .with_Height(2);
        // SAFETY: both rectangles are in the memory.
        unsafe { self.cu.cuMemcpy2D(&copy) }
    }

    fn load_bad_ptx(&self) -> Result<(), Error> {
        let ptx = ".version 7.0\n.target sm_70\n.address_size 64\n.entry idle() { nonsense; }";
        self.cu.load_module(ptx).map(drop)
    }
}

#[test]
#[ignore = "needs a GPU"]
fn each_mistake_states_its_own_cause_on_threads_at_once() -> Outcome {
    const THREADS: usize = 8;
    let setup = Setup::new()?;
    let alone = MISTAKES.map(|(make, _)| make(&setup).unwrap_err().to_string());
    println!("{}", alone.join("\n"));
    for (index, (_, cause)) in MISTAKES.iter().enumerate() {
        let stated = alone.each_ref().map(|m| m.to_lowercase().contains(cause));
        assert_eq!(stated, std::array::from_fn(|i| i == index), "{cause}");
    }

    let setups = (0..THREADS).map(|_| Setup::new());
    let setups = setups.collect::<Result<Vec<_>, _>>()?;
    let start = Barrier::new(THREADS);
    thread::scope(|scope| {
        for (first, setup) in setups.into_iter().enumerate() {
            let (start, alone) = (&start, &alone);
            scope.spawn(move || {
                start.wait();
                setup.cu.use_device(0).unwrap();
                for index in (first..first + 200).map(|turn| turn % MISTAKES.len()) {
                    let error = MISTAKES[index].0(&setup).unwrap_err();
                    assert_eq!(error.to_string(), alone[index]);
                    setup.launch(1, 0).unwrap();
                }
            });
        }
    });
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_failure_outside_this_crate_is_not_the_next_ones_reason() -> Outcome {
    let setup = Setup::new()?;
    let alone = setup.launch(2048, 0).unwrap_err();
    assert!(alone.reason().is_some(), "{alone}");
    // SAFETY: it is the driver, that is the function's signature, and the copy is refused.
    unsafe {
        let library = libloading::Library::new(setup.cu.path())?;
        let copy: unsafe extern "C" fn(&CUDA_MEMCPY2D) -> CUresult =
            *library.get("cuMemcpy2D_v2")?;
        let empty = CUDA_MEMCPY2D::zeroed().with_WidthInBytes(1).with_Height(1);
        assert_ne!(copy(&empty), CUresult::CUDA_SUCCESS);
    }
    assert_eq!(setup.launch(2048, 0).unwrap_err().reason(), alone.reason());
    Ok(())
}

/// The lines that a callback of the user's own hears on this thread during `work`.
pub fn logged_during(cu: &Driver, work: impl FnOnce()) -> Result<Vec<String>, Error> {
    thread_local!(static LINES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });
    unsafe extern "C" fn keep(data: *mut c_void, _: CUlogLevel, line: *mut c_char, len: usize) {
        // Other tests listen at the same time, each for its own thread.
        if LINES.try_with(|lines| lines.as_ptr().cast()) == Ok(data) {
            // SAFETY: the driver gives that many bytes.
            let line = unsafe { slice::from_raw_parts(line.cast(), len) };
            LINES.with_borrow_mut(|lines| lines.push(String::from_utf8_lossy(line).into()));
        }
    }

    let (data, mut handle) = (LINES.with(RefCell::as_ptr).cast(), Default::default());
    // SAFETY: the callback only compares its data, and makes no CUDA call.
    unsafe {
        cu.cuLogsRegisterCallback(Some(keep), data, &mut handle)?;
        work();
        cu.cuLogsUnregisterCallback(handle)?;
    }
    Ok(LINES.take())
}

#[test]
#[ignore = "needs a GPU"]
fn the_users_own_callback_and_dump_still_have_the_reason() -> Outcome {
    let setup = Setup::new()?;
    let mut error = None;
    let heard = logged_during(&setup.cu, || error = setup.launch(1, 77_777).err())?;
    let error = error.unwrap();
    let reason = error.reason().unwrap();
    assert!(heard.iter().any(|line| line.contains(reason)), "{heard:?}");
    assert_eq!(setup.launch(1, 77_777).unwrap_err().reason(), Some(reason));

    // The driver keeps 100 lines, which other tests' failures may push out.
    let dumped = (0..100).any(|_| {
        let mut text = vec![0u8; 25_600];
        let (start, mut size) = (text.as_mut_ptr().cast(), text.len());
        setup.launch(1, 77_777).unwrap_err();
        // SAFETY: the buffer has that size.
        unsafe { setup.cu.cuLogsDumpToMemory(null_mut(), start, &mut size, 0) }.unwrap();
        String::from_utf8_lossy(&text).contains(reason)
    });
    assert!(dumped);
    Ok(())
}
