//! Loading and linking code in safe calls, whose errors hold the JIT compiler's log.

mod input;
mod options;

pub use input::JitInput;
pub use options::{JitOptions, JitReport};

use super::Driver;
use crate::cuda::{CUjitInputType, CUlinkState, CUmodule, Error, ErrorKind};
use alloc::ffi::CString;
use core::ptr::null_mut;
use core::slice;
use options::Session;

impl Driver {
    /// Loads PTX, a [`&Compiled`](crate::cuda::Compiled) or a [`JitInput`] into this thread's
    /// context. The module lasts until [`cuModuleUnload`](Self::cuModuleUnload).
    ///
    /// ```no_run
    /// use native_struct::cuda::*;
    ///
    /// let cu = Driver::load()?;
    /// cu.use_device(0)?;
    /// let error = cu.load_module(".version 7.0\n.target sm_70\nnonsense").unwrap_err();
    /// assert!(error.log().unwrap().contains("line 3"));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::Compile`], with the [log](Error::log), if the JIT compiler refuses the code.
    #[inline]
    pub fn load_module(&self, code: impl Into<JitInput>) -> Result<CUmodule, Error> {
        Ok(self.load_module_with(code, &JitOptions::new())?.0)
    }

    /// [`load_module`](Self::load_module) with options, and with what the compiler says.
    ///
    /// # Errors
    /// As for `load_module`, and [`ErrorKind::InvalidInput`] for options that rule each other out.
    #[inline]
    pub fn load_module_with(
        &self,
        code: impl Into<JitInput>,
        options: &JitOptions,
    ) -> Result<(CUmodule, JitReport), Error> {
        let code = code.into();
        let (image, _) = code.image()?;
        let (mut session, mut module) = (Session::new(options)?, CUmodule::NULL);
        let (count, keys, values) = session.arguments();
        // SAFETY: the image is whole, each option has its own type, and all outlive the call.
        let loaded = unsafe { self.cuModuleLoadDataEx(&mut module, image, count, keys, values) };
        session.finish(loaded.map(|()| module))
    }

    /// Links PTX and relocatable CUBINs into one CUBIN, for this thread's context.
    ///
    /// # Errors
    /// [`ErrorKind::Compile`], with the [log](Error::log), if an input does not compile or a symbol
    /// is undefined. [`ErrorKind::InvalidInput`] for options that rule each other out, or for
    /// [`fallback`](JitOptions::fallback).
    #[inline]
    pub fn link(
        &self,
        inputs: &[JitInput],
        options: &JitOptions,
    ) -> Result<(JitInput, JitReport), Error> {
        if inputs.is_empty() {
            let message = "there is nothing to link".into();
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        options.check_for_linking()?;
        let (mut session, mut state) = (Session::new(options)?, CUlinkState::NULL);
        let (count, keys, values) = session.arguments();
        // SAFETY: each option has its own type, and the session outlives the state.
        let linked = unsafe {
            self.cuLinkCreate(count, keys, values, &mut state)
                .and_then(|()| {
                    let linked = self.link_in(state, inputs, &mut session.culprit);
                    let destroyed = self.cuLinkDestroy(state);
                    linked.and_then(|cubin| destroyed.map(|()| cubin))
                })
        };
        session.finish(linked)
    }

    /// # Safety
    /// `state` is live.
    #[inline]
    unsafe fn link_in(
        &self,
        state: CUlinkState,
        inputs: &[JitInput],
        culprit: &mut Option<CString>,
    ) -> Result<JitInput, Error> {
        for (index, input) in inputs.iter().enumerate() {
            let ((data, len), name) = (input.image()?, input.c_name(index)?);
            let (data, name) = (data.cast_mut(), culprit.insert(name).as_ptr());
            // SAFETY: the driver only reads the input, which is whole, and copies what it keeps.
            unsafe {
                self.cuLinkAddData(
                    state,
                    input.kind,
                    data,
                    len,
                    name,
                    0,
                    null_mut(),
                    null_mut(),
                )
            }?;
        }
        *culprit = None;
        let (mut cubin, mut len) = (null_mut(), 0);
        // SAFETY: on success they describe a whole CUBIN, which lives as long as the state.
        unsafe {
            self.cuLinkComplete(state, &mut cubin, &mut len)?;
            let bytes = slice::from_raw_parts(cubin.cast(), len);
            Ok(JitInput::from_bytes(
                CUjitInputType::CU_JIT_INPUT_CUBIN,
                bytes,
            ))
        }
    }
}
