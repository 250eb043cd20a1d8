//! C's `_Atomic`.

use core::fmt::{self, Debug, Formatter};

use super::scalar::{Scalar, joined, meaning};
use super::{Content, opaque_member};
use crate::const_text::Message;
use crate::reflect::Opaque;

/// The storage of C's `_Atomic T`, for a number, a pointer or a [`CBool`](crate::CBool).
///
/// It may be more aligned than `T`. It is a plain value, since a member has no interior mutability.
/// While another thread may use the member, make no reference to its struct, and use
/// [`core::sync::atomic`] on its address:
///
/// ```
/// use core::sync::atomic::{AtomicU32, Ordering};
/// use native_struct::{ctypes::Atomic, native_struct};
///
/// native_struct! { pub struct Queue { head: Atomic<u32>, tail: Atomic<u32> } }
///
/// let mut queue = Queue::zeroed().with_tail(Atomic::new(4));
/// let shared = &raw mut queue;
/// // SAFETY: the member is aligned, and every access to it while `tail` lives is atomic.
/// let tail = unsafe { AtomicU32::from_ptr(shared.byte_add(Queue::TAIL).cast()) };
/// tail.fetch_add(1, Ordering::Release);
/// assert_eq!(queue.tail().get(), 5);
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Atomic<T: Scalar> {
    align: [T::AtomicUnit; 0],
    value: T,
}

// SAFETY: it is a member, under an alignment that divides its size.
opaque_member! {
    impl[T: Scalar] Atomic<T> = Opaque {
        padding: T::PADDING,
        meaning: meaning::<T>(),
        ..Opaque::of::<Self>(Self::C_NAME.as_str(), if T::IS_FLOAT { Content::Foreign } else { Content::Atomic })
    },
    passed as in C: false
}

impl<T: Scalar> Atomic<T> {
    const C_NAME: &'static Message = &joined(&["_Atomic(", T::C_NAME, ")"]);

    /// Holds `value`.
    pub const fn new(value: T) -> Self {
        Self { align: [], value }
    }

    /// The value.
    pub const fn get(self) -> T {
        self.value
    }
}

impl<T: Scalar> From<T> for Atomic<T> {
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl<T: Scalar> Default for Atomic<T> {
    fn default() -> Self {
        crate::bytes::zeroed()
    }
}

impl<T: Scalar + PartialEq> PartialEq for Atomic<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Scalar> Debug for Atomic<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}
