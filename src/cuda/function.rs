//! One declared function, as a loaded library has or lacks it.

use super::Version;
use crate::load;

/// What is known of one method of [`Driver`](super::Driver), [`Nvrtc`](super::Nvrtc) or `Runtime`.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Function(pub(super) load::Function);

impl Function {
    #[inline]
    pub(super) fn wrap(functions: &[load::Function]) -> &[Self] {
        // SAFETY: `Self` is a transparent wrapper of the element.
        unsafe { core::slice::from_raw_parts(functions.as_ptr().cast(), functions.len()) }
    }

    /// The method's name, such as `cuMemAlloc`.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The symbol that the newest header binds to it, such as `cuMemAlloc_v2`.
    #[inline]
    pub fn symbol(&self) -> &'static str {
        self.0.symbol()
    }

    /// The first release that has it; 12.0 for one that is older still.
    #[inline]
    pub fn since(&self) -> Version {
        self.0.since().unwrap_or(Version::new(12, 0))
    }

    /// The method that does its job on earlier releases, if there is one.
    #[inline]
    pub fn older_form(&self) -> Option<&'static str> {
        self.0.older_form()
    }

    /// Whether the loaded library has it.
    #[inline]
    pub fn is_available(&self) -> bool {
        self.0.is_available()
    }
}
