//! An NVRTC's release, and the other files that go with it.

use crate::cuda::layouts::Nvrtc;
use crate::load::{NativeLibrary, Refusal};
use crate::native_library;
use crate::reflect::Version;
use alloc::format;
use alloc::vec::Vec;
use std::path::PathBuf;

native_library! {
    /// The code that NVRTC links into what it compiles. NVRTC alone calls it.
    struct Builtins;
}

impl Nvrtc {
    #[inline]
    pub(in crate::cuda) fn reported_release(&self) -> Result<Version, Refusal> {
        let (mut major, mut minor) = (0, 0);
        // SAFETY: that function writes two `int`s.
        unsafe { self.nvrtcVersion(&mut major, &mut minor) }?;
        Ok(Version::new(major.unsigned_abs(), minor.unsigned_abs()))
    }

    /// Loads the builtins library that lies beside NVRTC, if one does.
    ///
    /// NVRTC asks the system for it by bare name when it first compiles. That fails outside the
    /// loader path unless NVRTC has a run path or the library is already loaded.
    #[inline]
    pub(in crate::cuda) fn load_builtins(&self) {
        let Version { major, minor } = self.version();
        let name = if cfg!(windows) {
            format!("nvrtc-builtins64_{major}{minor}.dll")
        } else {
            format!("libnvrtc-builtins.so.{major}.{minor}")
        };
        let mut file = self.path().with_file_name(&name);
        if !file.exists()
            && let Ok(target) = self.path().canonicalize()
        {
            file = target.with_file_name(&name);
        }
        // SAFETY: it is part of the NVRTC that is already trusted. If it does not load, NVRTC may
        // still find another, and otherwise says so in its log.
        let _ = unsafe { Builtins::load_from(file) };
    }

    /// Each installed NVRTC of this one's major release, in the order of the search.
    #[inline]
    pub(super) fn installations(&self) -> Vec<PathBuf> {
        let major = self.version().major;
        let name = if cfg!(windows) {
            format!("nvrtc64_{major}0_0.dll")
        } else {
            format!("libnvrtc.so.{major}")
        };
        Self::search().named(&name).files()
    }
}
