//! What the slice accessors of a pointer member call.

use core::any::type_name;
use core::ffi::c_void;
use core::fmt::Display;
use core::slice;

use super::Borrowing;
use crate::bytes::{bytes_of, widen};
use crate::const_text::without_raw_prefix;
use crate::reflect::{Field, Layout, PointerRule};
use crate::{Member, NativeStruct};

/// What a `#[pointer]` member may point to.
#[diagnostic::on_unimplemented(
    message = "a `#[pointer]` member cannot point to `{Self}`",
    note = "it points to `c_void`, or to a type that could itself be a member"
)]
pub trait Pointee: 'static {
    /// What it is viewed and counted as.
    type Element: Member;
}

impl Pointee for c_void {
    type Element = u8;
}

#[diagnostic::do_not_recommend]
impl<T: Member> Pointee for T {
    type Element = T;
}

/// A pointee whose pointers accept a slice of `E`: its own type, or any member type for `c_void`.
#[diagnostic::on_unimplemented(
    message = "a pointer to `{Self}` cannot be set from a slice of `{E}`"
)]
pub trait Accepts<E> {
    /// How many of the pointer's elements one `E` makes.
    const COUNT: usize;
}

impl<T: Member> Accepts<T> for T {
    const COUNT: usize = 1;
}

impl<T: Member> Accepts<T> for c_void {
    const COUNT: usize = size_of::<T>();
}

/// `*const T` or `*mut T`.
#[diagnostic::on_unimplemented(message = "`#[pointer]` is for a raw pointer, not `{Self}`")]
pub trait Pointer: Member + sealed::Raw {
    type To: Pointee;
    type ReadOnly: Pointer;
    /// `&[E]` or `&mut [E]`.
    type Source<'a, E: 'a>;

    fn split<E>(source: Self::Source<'_, E>) -> (Self, usize);
    fn first(self) -> *mut Element<Self>;
    fn from_first(first: *mut Element<Self>) -> Self;
}

/// A pointer that may be written through.
#[diagnostic::on_unimplemented(
    message = "the member is `*const` or `read_only`, so it has no mutable view"
)]
pub trait Writable {}

impl<T> Writable for *mut T {}

mod sealed {
    pub trait Raw {}
    impl<T> Raw for *const T {}
    impl<T> Raw for *mut T {}
}

/// A borrow of a declared struct that a pointer `P` can be set from.
#[diagnostic::on_unimplemented(
    message = "a `{P}` cannot be set from `{Self}`",
    note = "it takes a reference to a declared struct or to a `Borrowing` of one, which is `&mut` for a `*mut`"
)]
pub trait StructSource<'a, P> {
    fn address(self) -> P;
}

/// A declared struct, or a `Borrowing` of one, which has the same address.
pub trait Struct {}

impl<T: NativeStruct> Struct for T {}
impl<T: NativeStruct> Struct for Borrowing<'_, T> {}

impl<'a, T: Struct, To> StructSource<'a, *const To> for &'a T {
    #[inline]
    fn address(self) -> *const To {
        (self as *const T).cast()
    }
}

impl<'a, T: Struct, To> StructSource<'a, *const To> for &'a mut T {
    #[inline]
    fn address(self) -> *const To {
        (self as *mut T).cast_const().cast()
    }
}

impl<'a, T: Struct, To> StructSource<'a, *mut To> for &'a mut T {
    #[inline]
    fn address(self) -> *mut To {
        (self as *mut T).cast()
    }
}

/// The member's own type, for a `read_only` one whose methods see it as `*const`.
#[inline]
pub fn same_address<From: Pointer, To: Pointer>(pointer: From) -> To {
    To::from_first(pointer.first().cast())
}

pub type Element<P> = <<P as Pointer>::To as Pointee>::Element;

impl<T: Pointee> Pointer for *const T {
    type To = T;
    type ReadOnly = Self;
    type Source<'a, E: 'a> = &'a [E];

    #[inline]
    fn split<E>(source: &[E]) -> (Self, usize) {
        (source.as_ptr().cast(), source.len())
    }

    #[inline]
    fn first(self) -> *mut T::Element {
        self.cast_mut().cast()
    }

    #[inline]
    fn from_first(first: *mut T::Element) -> Self {
        first.cast()
    }
}

impl<T: Pointee> Pointer for *mut T {
    type To = T;
    type ReadOnly = *const T;
    type Source<'a, E: 'a> = &'a mut [E];

    #[inline]
    fn split<E>(source: &mut [E]) -> (Self, usize) {
        (source.as_mut_ptr().cast(), source.len())
    }

    #[inline]
    fn first(self) -> *mut T::Element {
        self.cast()
    }

    #[inline]
    fn from_first(first: *mut T::Element) -> Self {
        first.cast()
    }
}

/// # Safety
///
/// `pointer` is null, or points to as many elements as `len` gives, which nothing changes for `'a`.
#[inline]
pub unsafe fn view<'a, P: Pointer>(
    pointer: P,
    len: impl FnOnce() -> usize,
) -> Option<&'a [Element<P>]> {
    let first = pointer.first();
    // SAFETY: the caller's promise.
    (!first.is_null()).then(|| unsafe { slice::from_raw_parts(first, len()) })
}

/// # Safety
///
/// `pointer` is null, or points to as many elements as `len` gives, which nothing else uses for `'a`.
#[inline]
pub unsafe fn view_mut<'a, P: Pointer>(
    pointer: P,
    len: impl FnOnce() -> usize,
) -> Option<&'a mut [Element<P>]> {
    let first = pointer.first();
    // SAFETY: the caller's promise.
    (!first.is_null()).then(|| unsafe { slice::from_raw_parts_mut(first, len()) })
}

/// The address of `source`, and its length in the pointer's elements.
#[inline]
pub fn address_and_len<P: Pointer<To: Accepts<E>>, E>(source: P::Source<'_, E>) -> (P, usize) {
    let (pointer, len) = P::split(source);
    (pointer, len * P::To::COUNT)
}

#[inline]
pub fn borrowing<'a, T>(value: T) -> Borrowing<'a, T> {
    Borrowing::new(value)
}

/// The number of elements, given the value of the count member `name`. See `PointerRule::scale`.
#[inline]
#[track_caller]
pub fn count_to_len<C: TryInto<usize> + Display + Copy>(
    count: C,
    (times, per): (usize, usize),
    name: &str,
) -> usize {
    match count
        .try_into()
        .ok()
        .and_then(|count| count.checked_mul(times))
    {
        Some(len) => len / per,
        None => panic!("`{name}` is {count}, which is no length"),
    }
}

/// The inverse of [`count_to_len`].
#[inline]
#[track_caller]
pub fn unscale(len: usize, (times, per): (usize, usize), name: &str) -> usize {
    match len.checked_mul(per) {
        Some(count) if count % times == 0 => count / times,
        _ => panic!("the slice has {len} elements, but `{name}` counts them in groups of {times}"),
    }
}

#[inline]
#[track_caller]
pub fn require_len(len: usize, fixed: usize, name: &str) {
    assert!(
        len == fixed,
        "the slice has {len} elements, but `{name}` points to {fixed}"
    );
}

/// A length, as a value of the count member `name`.
#[inline]
#[track_caller]
pub fn len_to_count<C: TryFrom<usize>>(len: usize, name: &str) -> C {
    match len.try_into() {
        Ok(count) => count,
        Err(_) => panic!(
            "a length of {len} does not fit `{name}`, of type `{}`",
            type_name::<C>()
        ),
    }
}

/// Panics if the pointer at `offset` is about to change a count that another pointer relies on.
#[inline]
#[track_caller]
pub fn keep_shared_count<T: NativeStruct, C: PartialEq + Display>(
    record: &T,
    offset: usize,
    name: &str,
    old: C,
    new: &C,
) {
    if old != *new
        && let Some(other) = other_user(const { &T::LAYOUT }, bytes_of(record), offset, name)
    {
        panic!("the slice has {new} elements, but `{other}` has {old}, and `{name}` counts both");
    }
}

#[inline]
fn other_user(layout: &Layout, bytes: &[u8], offset: usize, count: &str) -> Option<&'static str> {
    let count = without_raw_prefix(count);
    let other = layout.find(&|field: &Field| {
        matches!(field.pointer, Some(PointerRule { len: Some(len), .. }) if len == count)
            && field.offset != offset
            && widen(field.bytes_in(bytes)) != 0
    });
    Some(other?.name)
}
