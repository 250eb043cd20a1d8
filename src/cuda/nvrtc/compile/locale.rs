//! NVRTC 12.0 sets the process's `LC_NUMERIC` to "C", and leaves it so.

use alloc::ffi::CString;
use core::ffi::{CStr, c_char, c_int};
use core::ptr::null;
use std::sync::{Mutex, PoisonError};

unsafe extern "C" {
    fn setlocale(category: c_int, locale: *const c_char) -> *const c_char;
}

const LC_NUMERIC: c_int = if cfg!(target_os = "linux") { 1 } else { 4 };

/// How many compilations are under way, and the locale from before the first.
static SAVED: Mutex<(usize, Option<CString>)> = Mutex::new((0, None));

/// Puts the locale back when the last one drops. Until then, NVRTC may be reading numbers.
pub struct Kept(());

impl Kept {
    #[inline]
    pub fn new() -> Self {
        let (count, saved) = &mut *SAVED.lock().unwrap_or_else(PoisonError::into_inner);
        if *count == 0 {
            *saved = current();
        }
        *count += 1;
        Self(())
    }
}

impl Drop for Kept {
    #[inline]
    fn drop(&mut self) {
        let (count, saved) = &mut *SAVED.lock().unwrap_or_else(PoisonError::into_inner);
        *count -= 1;
        if let (0, Some(saved)) = (*count, saved)
            && current().as_ref() != Some(saved)
        {
            // SAFETY: it is a locale's name, and this only undoes NVRTC's own call.
            unsafe { setlocale(LC_NUMERIC, saved.as_ptr()) };
        }
    }
}

#[inline]
fn current() -> Option<CString> {
    // SAFETY: a null only asks. The answer is null or a C string, which is copied at once.
    unsafe {
        let name = setlocale(LC_NUMERIC, null());
        (!name.is_null()).then(|| CStr::from_ptr(name).into())
    }
}
