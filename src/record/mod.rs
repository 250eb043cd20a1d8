//! What all declared structs and unions have in common.

pub mod defaults;
pub mod describe;
pub mod padding;
pub mod storage;

#[cfg(feature = "alloc")]
use alloc::boxed::Box;
use core::fmt::Debug;
use core::mem::MaybeUninit;

use crate::bytes::{self, BytesError};
use crate::check::selection::Scope;
use crate::check::{self, Fault, NullPointer, sealed::Check};
use crate::member::{Declared, WITH_FLOAT};
use crate::reflect::{Layout, Type, Version};
use describe::{Draft, Level};

/// A type declared with [`native_struct!`](crate::native_struct) or
/// [`native_union!`](crate::native_union).
///
/// Trait methods cannot be `const`, so each type also has its own of those that can be.
///
/// # Safety
///
/// Only the macros implement it. The type keeps the promise of [`Member`](crate::Member), and
/// [`LAYOUT`](Self::LAYOUT) describes it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` was not declared with `native_struct!` or `native_union!`"
)]
pub unsafe trait NativeStruct: Copy + Default + Debug + Eq + Send + Sync + 'static {
    /// The size in bytes.
    const SIZEOF: usize = size_of::<Self>();
    /// The alignment in bytes.
    const ALIGNOF: usize = align_of::<Self>();
    /// Every member's name, C type, offset and size.
    const LAYOUT: Layout = describe::record::<Self>();
    /// Zeroes, but for each `#[default]` member, in nested structs and arrays of them too.
    const DEFAULT: Self = defaults::default_of();

    #[doc(hidden)]
    const __NAME: &'static str;

    // What its attributes say.
    #[doc(hidden)]
    const __NOTES: Draft = Draft::EMPTY;

    // The outermost level's `#[repr(C)]` type.
    #[doc(hidden)]
    type Members;

    // `Self`, which describes that level.
    #[doc(hidden)]
    type Outermost: Level<*const Self::Members>;

    // The type's only content: see `record::storage`.
    #[doc(hidden)]
    type Stored: Copy;

    // See `macro_runtime::gate`.
    #[doc(hidden)]
    type Gate;

    /// A value whose bytes are all zero.
    fn zeroed() -> Self {
        bytes::zeroed()
    }

    /// A zeroed value on the heap. It is never on the stack, so it may be of any size.
    #[cfg(feature = "alloc")]
    fn calloc() -> Box<Self> {
        let mut memory = Self::malloc();
        Self::init_zeroed(&mut memory);
        // SAFETY: it was just initialised.
        unsafe { memory.assume_init() }
    }

    /// Room for a value on the heap, not initialised.
    ///
    /// Initialise it with `Box::write` or [`init_zeroed`](Self::init_zeroed), each of which defines
    /// every byte. Setting each member, from C or through the `nset_` functions, is not enough for
    /// `assume_init` if the type has padding.
    #[cfg(feature = "alloc")]
    fn malloc() -> Box<MaybeUninit<Self>> {
        Box::new_uninit()
    }

    /// Zeroes `memory` in place, padding included, and returns it as a value.
    fn init_zeroed(memory: &mut MaybeUninit<Self>) -> &mut Self {
        // SAFETY: the pointer comes from a reference, and any bytes are a valid value.
        unsafe {
            memory.as_mut_ptr().write_bytes(0, 1);
            memory.assume_init_mut()
        }
    }

    /// Views the start of `bytes` as a value.
    ///
    /// # Errors
    ///
    /// If they are too few or misaligned.
    fn from_bytes(bytes: &[u8]) -> Result<&Self, BytesError> {
        Ok(&bytes::view_slice(bytes, 1)?[0])
    }

    /// Views the start of `bytes` as a value that can be changed.
    ///
    /// # Errors
    ///
    /// If they are too few or misaligned.
    fn from_bytes_mut(bytes: &mut [u8]) -> Result<&mut Self, BytesError> {
        Ok(&mut bytes::view_slice_mut(bytes, 1)?[0])
    }

    /// Copies a value from the start of `bytes`, at any alignment.
    ///
    /// # Errors
    ///
    /// If they are too few.
    fn read_from(bytes: &[u8]) -> Result<Self, BytesError> {
        bytes::read_from(bytes)
    }

    /// The value's bytes, padding included.
    fn as_bytes(&self) -> &[u8] {
        bytes::bytes_of(self)
    }

    /// The value's bytes, padding included, to change.
    fn as_bytes_mut(&mut self) -> &mut [u8] {
        bytes::bytes_of_mut(self)
    }

    /// Zeroes the padding, as of a value from C whose bytes are to be stored or sent.
    ///
    /// Padding is every bit that no named member has, in nested types too. The call does not
    /// compile for a type that holds an `unsafe` foreign wrapper, whose padding is not known.
    fn zero_padding(&mut self) -> &mut Self {
        padding::zero_padding(self);
        self
    }

    /// Checks each `#[pointer(required)]` member, in nested structs and arrays of them too.
    ///
    /// It skips members that their tag does not select and unions that have no tag, and follows no pointer.
    ///
    /// # Errors
    ///
    /// Names the first one that is null, unless it has a count of 0.
    fn validate(&self) -> Result<(), NullPointer> {
        check::validate(scope_of(self))
    }
}

// SAFETY: `NativeStruct` makes the same promise.
unsafe impl<T: NativeStruct> Declared for T {
    crate::__native_by_reference!();
    const C_TYPE: Type = Type::Record(layout_of::<T>);
    const RELEASE: Option<Version> = T::LAYOUT.since;
    // With `Some(&T::LAYOUT)` or `Some(&call())`, each level of nesting would take one more of
    // rustc's 128 nested queries. The braces extend the value's life without a second constant.
    #[allow(clippy::init_numbered_fields, clippy::let_and_return)]
    const RECORD: Option<&'static Layout> = Some {
        0: &{
            let layout = describe::record::<T>();
            layout
        },
    };
    const HOLDS_FLOAT: bool = <T::Outermost as Level<*const T::Members>>::COVERED & WITH_FLOAT != 0;
}

fn layout_of<T: NativeStruct>() -> &'static Layout {
    const { &T::LAYOUT }
}

#[inline]
pub(crate) fn scope_of<T: NativeStruct>(value: &T) -> Scope<'_> {
    Scope::new(const { &T::LAYOUT }, bytes::bytes_of(value))
}

impl<T: NativeStruct> Check for T {
    fn check(&self, release: Version) -> Result<(), Fault> {
        check::search(scope_of(self), Some(release))
    }
}
