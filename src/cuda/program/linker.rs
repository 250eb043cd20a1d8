//! Which nvJitLink goes with an NVRTC.

pub use super::functions::NvJitLink;

use super::types::nvJitLinkResult;
use crate::cuda::nvrtc::suits_driver;
use crate::cuda::{Error, Nvrtc, Version};
use crate::load::{NativeLibrary, Refusal};
use alloc::format;

impl NvJitLink {
    /// Loads a linker for what `nvrtc` compiles: one of its major release, and no older than it.
    ///
    /// It looks beside `nvrtc`, and then where [`Nvrtc::load`] does; or at the file that
    /// `NATIVE_STRUCT_LIBNVJITLINK` names if that is set.
    ///
    /// # Errors
    /// The error lists each file tried and why it failed, and says what to install.
    #[inline]
    pub fn load_for(nvrtc: &Nvrtc) -> Result<Self, Error> {
        Self::find(nvrtc, None)
    }

    /// `ptx_driver` is the release of a driver that must load the linker's PTX.
    #[inline]
    pub(crate) fn find(nvrtc: &Nvrtc, ptx_driver: Option<Version>) -> Result<Self, Error> {
        let wanted = nvrtc.version();
        let name = if cfg!(windows) {
            format!("nvJitLink_{}0_0.dll", wanted.major)
        } else {
            format!("libnvJitLink.so.{}", wanted.major)
        };
        let suits = &mut |linker: &Self| {
            let release = linker.version();
            if release.major != wanted.major || release < wanted {
                let words = format!("is from CUDA {release}, and NVRTC from {wanted}");
                return Err(Refusal::new(words));
            }
            ptx_driver.map_or(Ok(()), |driver| suits_driver(release, driver, true))
        };
        let search = Self::search().named(&name).beside(nvrtc.path());
        // SAFETY: the name is nvJitLink's, in places that the user's environment chose, and `suits`
        // keeps nothing.
        unsafe { Self::load_where(&search, suits) }.map_err(|tried| {
            let advice = format!("pip install \"cuda-toolkit[nvjitlink]=={wanted}.*\"");
            Error::new(
                tried.kind(),
                format!("{tried}: {advice} gives one that suits"),
            )
        })
    }

    #[inline]
    pub(super) fn reported_release(&self) -> Result<Version, Refusal> {
        let (mut major, mut minor) = (12, 0);
        // SAFETY: that function writes two `unsigned`s.
        if unsafe { self.nvJitLinkVersion(&mut major, &mut minor) }.is_err() {
            // Before 12.3, only the symbols tell.
            for symbol in ["__nvJitLinkCreate_12_1", "__nvJitLinkCreate_12_2"] {
                minor += u32::from(self.address_of(symbol).is_some());
            }
        }
        Ok(Version::new(major, minor))
    }
}

impl Error {
    /// What an nvJitLink function returned, even if this crate has no name for it.
    #[inline]
    pub fn nvjitlink_status(&self) -> Option<nvJitLinkResult> {
        self.status_of()
    }
}
