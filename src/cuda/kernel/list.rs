//! Arguments whose number and types are known only at run time.

use alloc::vec::Vec;
use core::ffi::c_void;
use core::{fmt, ptr};

use super::args::{KernelArgs, KernelValues, Sealed};
use crate::Member;

/// What [`KernelArgs::list`] holds.
pub struct ArgumentList {
    /// Each argument begins a word.
    words: Vec<Word>,
    sizes: Vec<usize>,
    /// They point into `words`, whose memory stays put when the list moves. Unless the list is
    /// empty, a null follows them.
    addresses: Vec<*const c_void>,
}

type Word = u128;

// SAFETY: the addresses are of bytes that the list owns, and are only read.
unsafe impl Send for ArgumentList {}
// SAFETY: as for `Send`.
unsafe impl Sync for ArgumentList {}

impl ArgumentList {
    #[inline]
    fn push(&mut self, bytes: &[u8]) {
        let (before, start) = (self.words.as_ptr(), self.words.len());
        self.words.resize(start + words_for(bytes.len()), 0);
        if self.words.as_ptr() != before {
            self.point_afresh();
        }
        let address = self.words.as_mut_ptr().wrapping_add(start);
        // SAFETY: the new words have room for the bytes.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), address.cast(), bytes.len()) };
        self.sizes.push(bytes.len());
        self.addresses.pop();
        self.addresses
            .extend([address.cast_const().cast(), ptr::null()]);
    }

    #[inline]
    fn point_afresh(&mut self) {
        let mut next = self.words.as_ptr();
        self.addresses.clear();
        for &size in &self.sizes {
            self.addresses.push(next.cast());
            next = next.wrapping_add(words_for(size));
        }
        self.addresses.push(ptr::null());
    }
}

#[inline]
fn words_for(bytes: usize) -> usize {
    bytes.div_ceil(size_of::<Word>())
}

impl KernelArgs<ArgumentList> {
    /// An empty list, for a program that learns at run time what a kernel takes.
    ///
    /// ```
    /// use native_struct::cuda::*;
    ///
    /// let mut args = KernelArgs::list();
    /// args.push(2.0f32).push_bytes(&1024u32.to_ne_bytes());
    /// assert_eq!(args.len(), 2);
    /// ```
    #[inline]
    pub const fn list() -> Self {
        Self {
            values: ArgumentList {
                words: Vec::new(),
                sizes: Vec::new(),
                addresses: Vec::new(),
            },
            addresses: [ptr::null()],
        }
    }

    /// Appends a copy of an argument. Give a literal its type, as in `1u8`.
    #[inline]
    pub fn push<T: Member>(&mut self, value: T) -> &mut Self {
        self.push_bytes(crate::bytes::bytes_of(&value))
    }

    /// Appends one argument, from its bytes.
    #[inline]
    pub fn push_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.values.push(bytes);
        self
    }

    /// Empties the list and keeps its memory, so that filling it again allocates nothing.
    #[inline]
    pub fn clear(&mut self) {
        self.values.words.clear();
        self.values.sizes.clear();
        self.values.addresses.clear();
    }

    /// The number of arguments.
    #[inline]
    pub fn len(&self) -> usize {
        self.values.sizes.len()
    }

    /// Whether there are no arguments.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl Default for KernelArgs<ArgumentList> {
    #[inline]
    fn default() -> Self {
        Self::list()
    }
}

impl KernelValues for ArgumentList {}

impl Sealed for ArgumentList {
    type Addresses = [*const c_void; 1];

    #[inline]
    fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    #[inline]
    fn addresses(&self, room: &mut Self::Addresses) -> *mut *mut c_void {
        if self.addresses.is_empty() {
            return room.as_mut_ptr().cast();
        }
        self.addresses.as_ptr().cast_mut().cast()
    }
}

impl Clone for ArgumentList {
    #[inline]
    fn clone(&self) -> Self {
        let mut copy = Self {
            words: self.words.clone(),
            sizes: self.sizes.clone(),
            addresses: Vec::new(),
        };
        copy.point_afresh();
        copy
    }
}

impl fmt::Debug for ArgumentList {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ArgumentList")
            .field("sizes", &self.sizes)
            .finish_non_exhaustive()
    }
}
