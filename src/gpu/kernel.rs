//! A loaded kernel, and launching it.

use super::launch::Shape;
use super::resource::Resource;
use super::stream::{Use, Work};
use super::usage::Access;
use super::{DeviceSlice, DeviceSliceMut, Launch, invalid, lock};
use crate::Member;
use crate::cuda::{CUfunction, CUfunction_attribute, CUlaunchAttribute, CUlaunchAttributeValue};
use crate::cuda::{CUlaunchConfig, Driver, Error, KernelArgs, KernelValues};
use alloc::format;
use alloc::sync::Arc;
use core::ffi::c_void;
use core::ptr::{self, null_mut};
use core::sync::atomic::{AtomicU32, Ordering::Acquire, Ordering::Release};
use std::sync::Mutex;

/// One kernel of a [`Module`](super::Module), which it keeps loaded.
#[derive(Debug)]
pub struct Kernel {
    module: Arc<Resource>,
    raw: CUfunction,
    /// The threads in a block, and the blocks in a cluster, for `Stream::over`.
    block: u32,
    cluster: u32,
    /// No more than the limit on its dynamic shared memory.
    shared_bytes: AtomicU32,
}

/// The most blocks in a cluster that every GPU with clusters takes.
const PORTABLE_CLUSTER: u64 = 8;

impl Kernel {
    /// # Safety
    /// `raw` is one of `module`'s, whose context is current.
    pub(super) unsafe fn new(module: &Arc<Resource>, raw: CUfunction) -> Result<Self, Error> {
        let mut kernel = Self {
            module: module.clone(),
            raw,
            block: 256,
            cluster: 1,
            shared_bytes: AtomicU32::new(0),
        };
        let threads =
            kernel.attribute(CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)?;
        let cluster =
            kernel.attribute(CUfunction_attribute::CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH)?;
        (kernel.block, kernel.cluster) = (threads.clamp(1, kernel.block), cluster);
        Ok(kernel)
    }

    /// The driver's handle.
    pub fn raw(&self) -> CUfunction {
        self.raw
    }

    /// Launches a kernel whose signature is known only at run time. As with
    /// [`Driver::launch`], only the number and the sizes of the arguments are checked.
    ///
    /// # Errors
    /// If the arguments do not fit, or the driver refuses the launch.
    ///
    /// # Safety
    /// `args` have the kernel's types, and it is sound with them. Its pointers are used as
    /// [`DeviceBuffer::pointer`](super::DeviceBuffer::pointer) says.
    pub unsafe fn launch<A: KernelValues>(
        &self,
        launch: Launch,
        args: &KernelArgs<A>,
    ) -> Result<(), Error> {
        // SAFETY: the kernel is live; the caller vouches for the rest.
        self.module.gpu.call(|cu| unsafe {
            args.launch_checked(cu, self.raw, |addresses| {
                self.run(&launch, &[self.used()], addresses)
            })
        })
    }

    /// # Safety
    /// `arguments` are what the kernel takes, and it is sound with them.
    #[doc(hidden)]
    #[inline]
    pub unsafe fn __launch<'a, const N: usize>(
        &'a self,
        launch: Launch,
        mut arguments: [Argument<'a>; N],
    ) -> Result<(), Error> {
        // The last is a spare, for the kernel itself.
        arguments[N - 1].used = self.used();
        let mut addresses = arguments
            .each_ref()
            .map(|argument| argument.address.cast_mut());
        // SAFETY: the caller's promise.
        unsafe {
            self.run(
                &launch,
                &arguments.map(|argument| argument.used),
                addresses.as_mut_ptr(),
            )
        }
    }

    #[inline]
    fn used(&self) -> Option<Use<'_>> {
        Some(Use(&self.module, Access::Read))
    }

    /// # Safety
    /// `addresses` are those of the kernel's arguments, and it is sound with them.
    unsafe fn run(
        &self,
        launch: &Launch,
        uses: &[Option<Use>],
        addresses: *mut *mut c_void,
    ) -> Result<(), Error> {
        let (grid, block) = match launch.shape {
            Shape::Over(0) => return Ok(()),
            Shape::Over(count) => ([self.blocks_over(count, launch)?, 1, 1], [self.block, 1, 1]),
            Shape::Grid(grid, block) => (grid, block),
        };
        let (stream, shared) = (launch.stream.raw(), launch.shared_bytes);
        let cu = launch.stream.gpu().driver();
        launch.stream.submit(Work::Replayable, uses, &mut || {
            if shared > self.shared_bytes.load(Acquire) {
                self.allow_shared(cu, shared)?;
            }
            if launch.cluster.is_none() && !launch.is_cooperative {
                let ([gx, gy, gz], [bx, by, bz]) = (grid, block);
                // SAFETY: the caller's promise; the driver copies the arguments before it returns.
                return unsafe {
                    cu.cuLaunchKernel(
                        self.raw,
                        gx,
                        gy,
                        gz,
                        bx,
                        by,
                        bz,
                        shared,
                        stream,
                        addresses,
                        null_mut(),
                    )
                };
            }
            let mut attributes = self.attributes(cu, launch)?;
            let config = CUlaunchConfig::zeroed()
                .with_dims(grid, block)
                .with_sharedMemBytes(shared)
                .with_hStream(stream)
                .with_attrs_slice(&mut attributes);
            // SAFETY: as above.
            unsafe { cu.cuLaunchKernelEx(config.as_ptr(), self.raw, addresses, null_mut()) }
        })
    }

    fn blocks_over(&self, count: usize, launch: &Launch) -> Result<u32, Error> {
        let mut blocks = count.div_ceil(self.block as usize);
        let cluster = launch.cluster.map_or(self.cluster, |[x, ..]| x);
        if cluster > 1 {
            blocks = blocks.next_multiple_of(cluster as usize);
        }
        let blocks = i32::try_from(blocks)
            .map_err(|_| invalid(format!("one launch cannot have {count} threads")))?;
        Ok(blocks.unsigned_abs())
    }

    /// One that is not asked for stays zero, which the driver ignores.
    fn attributes(&self, cu: &Driver, launch: &Launch) -> Result<[CUlaunchAttribute; 2], Error> {
        let mut attributes = [CUlaunchAttribute::zeroed(); 2];
        if let Some([x, y, z]) = launch.cluster {
            attributes[0] = CUlaunchAttributeValue::select_clusterDim(x, y, z).into();
            if (u64::from(x) * u64::from(y)).saturating_mul(z.into()) > PORTABLE_CLUSTER {
                let allowed =
                    CUfunction_attribute::CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED;
                // SAFETY: the kernel is live.
                unsafe { cu.cuFuncSetAttribute(self.raw, allowed, 1) }?;
            }
        }
        if launch.is_cooperative {
            attributes[1] = CUlaunchAttributeValue::select_cooperative(1).into();
        }
        Ok(attributes)
    }

    #[cold]
    fn allow_shared(&self, cu: &Driver, bytes: u32) -> Result<(), Error> {
        /// Keeps one thread from lowering a limit that another has just raised.
        static RAISING: Mutex<()> = Mutex::new(());
        let _turn = lock(&RAISING);
        let limit = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        let allowed = self.attribute(limit)?;
        if allowed < bytes {
            // SAFETY: the kernel is live, and the driver checks the value.
            unsafe { cu.cuFuncSetAttribute(self.raw, limit, bytes.try_into().unwrap_or(i32::MAX)) }
                .map_err(|error| {
                    let kind = error.kind();
                    error.context(
                        kind,
                        format!("cannot give a block {bytes} bytes of dynamic shared memory"),
                    )
                })?;
        }
        self.shared_bytes.store(allowed.max(bytes), Release);
        Ok(())
    }

    fn attribute(&self, attribute: CUfunction_attribute) -> Result<u32, Error> {
        let mut value = 0;
        // SAFETY: the kernel is live, and the output is a live local.
        unsafe {
            self.module
                .gpu
                .driver()
                .cuFuncGetAttribute(&mut value, attribute, self.raw)
        }?;
        Ok(value.unsigned_abs())
    }
}

/// Where one argument's bytes are, and the buffer that they point to.
pub struct Argument<'a> {
    address: *const c_void,
    used: Option<Use<'a>>,
}

#[allow(missing_docs)]
impl<'a> Argument<'a> {
    pub const END: Self = Self {
        address: ptr::null(),
        used: None,
    };

    #[inline]
    pub fn value<T: Member>(value: &'a T) -> Self {
        Self {
            address: ptr::from_ref(value).cast(),
            used: None,
        }
    }

    #[inline]
    pub fn read<T>(slice: &'a DeviceSlice<T>) -> Self {
        Self {
            address: ptr::from_ref(&slice.start).cast(),
            used: slice.used(Access::Read),
        }
    }

    #[inline]
    pub fn write<T>(slice: &'a DeviceSliceMut<T>) -> Self {
        Self {
            used: slice.0.used(Access::Write),
            ..Self::read(&slice.0)
        }
    }
}
