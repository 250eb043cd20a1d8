//! Code that is loaded on a GPU.

use super::release::Held;
use super::resource::Resource;
use super::{Gpu, Kernel, image};
use crate::cuda::{CUfunction, CUmodule, Error, JitInput};
use alloc::ffi::CString;
use alloc::sync::Arc;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ffi::CStr;

/// Code that is loaded on a GPU. It is unloaded once its kernels, their work and the graphs that
/// hold them are gone; the last drop waits for that work.
#[derive(Clone, Debug)]
pub struct Module {
    resource: Arc<Resource>,
    raw: CUmodule,
}

impl Module {
    /// Loads PTX, a CUBIN, a fatbin, or the part of a bundle that suits `gpu`.
    ///
    /// # Errors
    /// If `bytes` are none of those or are cut short, or the GPU cannot run the code.
    pub fn load(gpu: &Gpu, bytes: &[u8]) -> Result<Self, Error> {
        Self::new(gpu, image::for_gpu(gpu, bytes)?)
    }

    pub(super) fn new(gpu: &Gpu, code: JitInput) -> Result<Self, Error> {
        let raw = gpu.call(|cu| cu.load_module(code))?;
        // SAFETY: the module is new, and that GPU's.
        let resource = unsafe { Resource::new(gpu, Held::Module(raw), None) };
        Ok(Self { resource, raw })
    }

    /// Uses a module that something else owns.
    ///
    /// # Safety
    /// `raw` belongs to `gpu`. It stays loaded until the result, its kernels and any graph that
    /// holds them have been dropped.
    pub unsafe fn borrow_raw(gpu: &Gpu, raw: CUmodule) -> Self {
        // SAFETY: there is nothing to release.
        let resource = unsafe { Resource::new(gpu, Held::Nothing, None) };
        Self { resource, raw }
    }

    /// The driver's handle.
    pub fn raw(&self) -> CUmodule {
        self.raw
    }

    /// The kernel that has this symbol.
    ///
    /// # Errors
    /// If there is none.
    pub fn kernel(&self, symbol: &CStr) -> Result<Kernel, Error> {
        let mut raw = CUfunction::NULL;
        // SAFETY: the module is live, the output is a live local, and the function is the module's.
        let kernel = self.resource.gpu.call(|cu| unsafe {
            cu.cuModuleGetFunction(&mut raw, self.raw, symbol.as_ptr())?;
            Kernel::new(&self.resource, raw)
        });
        kernel.map_err(|error| {
            let kind = error.kind();
            error.context(kind, format!("cannot get the kernel {symbol:?}"))
        })
    }

    /// The symbols of all its kernels. It needs CUDA 12.4.
    pub(super) fn symbols(&self) -> Result<Vec<CString>, Error> {
        // SAFETY: the module is live, there is room for as many as it counted, and each name is a
        // C string that lives as long as the module.
        self.resource.gpu.call(|cu| unsafe {
            let (mut count, mut symbols) = (0, Vec::new());
            cu.cuModuleGetFunctionCount(&mut count, self.raw)?;
            let mut functions = vec![CUfunction::NULL; count as usize];
            if count > 0 {
                cu.cuModuleEnumerateFunctions(functions.as_mut_ptr(), count, self.raw)?;
            }
            for function in functions {
                let mut name = c"".as_ptr();
                cu.cuFuncGetName(&mut name, function)?;
                symbols.push(CStr::from_ptr(name).into());
            }
            Ok(symbols)
        })
    }
}
