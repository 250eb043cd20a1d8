//! Which release a libcudart is from, and which releases will do.

use super::declarations::Runtime;
use crate::cuda::layouts::Driver;
use crate::cuda::toolkit::release_of;
use crate::load::Refusal;
use crate::reflect::Version;
use alloc::format;
use core::ffi::c_int;

impl Runtime {
    /// CUDA 13 gave new signatures to symbols that 12 also exports, so finding a symbol says nothing
    /// of how to call it: the release decides.
    pub(super) fn reported_release(&self) -> Result<Version, Refusal> {
        let release = release_of(self.release_number()?);
        match release.major {
            12 | 13 => Ok(release),
            _ => Err(Refusal::new(format!(
                "is from CUDA {release}, and only the signatures of 12 and 13 are known"
            ))),
        }
    }

    fn release_number(&self) -> Result<c_int, Refusal> {
        // From 13 on, the DLL hands the question to the driver, which answers for itself.
        #[cfg(windows)]
        if let Some(number) = last_of_file_version(self.path()) {
            return Ok(number.into());
        }
        let mut number = 0;
        // SAFETY: every release has this function in this form, and it writes one `int`.
        unsafe { self.cudaRuntimeGetVersion(&mut number) }?;
        Ok(number)
    }

    pub(super) fn suits_the_driver(&self) -> Result<(), Refusal> {
        let release = self.version();
        match Driver::load().map(|driver| driver.version().major) {
            Ok(major) if release.major > major => Err(Refusal::new(format!(
                "is from CUDA {release}, too new for a CUDA {major} driver"
            ))),
            _ => Ok(()),
        }
    }
}

/// The 13050 of a DLL whose version resource says 6.14.11.13050.
#[cfg(windows)]
fn last_of_file_version(path: &std::path::Path) -> Option<u16> {
    use alloc::vec::Vec;
    use std::os::windows::ffi::OsStrExt;

    /// The start of `VS_FIXEDFILEINFO`: two words of its own, then the file's version in two.
    type Fixed = [u32; 4];
    #[link(name = "version")]
    unsafe extern "system" {
        fn GetFileVersionInfoSizeW(path: *const u16, unused: *mut u32) -> u32;
        fn GetFileVersionInfoW(path: *const u16, unused: u32, len: u32, block: *mut u32) -> c_int;
        fn VerQueryValueW(
            block: *const u32,
            key: *const u16,
            value: &mut *const Fixed,
            len: &mut u32,
        ) -> c_int;
    }

    let path: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let (root, mut fixed, mut fixed_len) = ([u16::from(b'\\'), 0], core::ptr::null(), 0);
    // SAFETY: both strings end in NUL, `block` has room for `len` bytes, and `fixed` points into it.
    unsafe {
        let len = GetFileVersionInfoSizeW(path.as_ptr(), &mut 0);
        let mut block = alloc::vec![0u32; len.div_ceil(4) as usize];
        let found = len > 0
            && GetFileVersionInfoW(path.as_ptr(), 0, len, block.as_mut_ptr()) != 0
            && VerQueryValueW(block.as_ptr(), root.as_ptr(), &mut fixed, &mut fixed_len) != 0
            && fixed_len as usize >= size_of::<Fixed>();
        found.then(|| fixed.read_unaligned()[3] as u16)
    }
}
