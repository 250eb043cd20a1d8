//! `native_foreign!`, and what its output names. Not part of the API.

use core::fmt::{self, Debug, Formatter};

use crate::Member;
use crate::reflect::{Content, Meaning, Opaque};

/// Declares a wrapper that makes a type from elsewhere, such as libc's or bindgen's, a member.
///
/// `#[c_name]` and `#[c_header]` say what a C declaration calls the type and where it is. With
/// neither, it is aligned bytes there.
///
/// # A `Pod` type
///
/// `pub struct Position(glam::Vec4);` needs the `bytemuck` feature and no `unsafe`. The value is
/// the public field `.0`. A type that is not `Pod` is refused:
///
/// ```compile_fail,E0277
/// native_struct::native_foreign! { pub struct Flag(bool); }
/// ```
///
/// # Any other C type
///
/// Write `unsafe struct`, to promise that any bytes are a valid value of the type. So it holds no
/// reference, `bool`, `char`, Rust enum or safe function pointer. The lint `unsafe_code` reports it.
///
/// It may have padding, which Rust leaves uninitialised in a value of the type itself. The wrapper
/// therefore starts zeroed and is filled in place. It derefs to the type, for reading.
///
/// ```
/// use native_struct::{native_foreign, native_struct};
///
/// #[derive(Clone, Copy)]
/// #[repr(C)]
/// pub struct reading { pub sensor: u8, pub value: f64 }
///
/// native_foreign! {
///     // SAFETY: its members are numbers.
///     #[c_name = "struct reading"]
///     #[c_header = "sensors.h"]
///     pub unsafe struct Reading(reading);
/// }
/// native_struct! { pub struct Log { last: Reading, count: u32 } }
///
/// let mut log = Log::zeroed();
/// // SAFETY: it assigns a member that has no padding.
/// unsafe { log.last_mut().get_mut().value = 2.5 };
/// assert_eq!(log.last().value, 2.5);
/// ```
#[macro_export]
macro_rules! native_foreign {
    ($($(#$attribute:tt)* $vis:vis $($word:ident)+ ($ty:ty) $end:tt)+) => {$(
        $crate::__native_foreign! { ($vis [$($word)+ $end] $ty, [$($word)+ $end]) [] [] [] $($attribute)* }
    )+};
}

/// Sorts the attributes into those that stay, `c_name` and `c_header`, and then emits the wrapper.
/// The words come twice: once to match, and once as the caller's own tokens.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_foreign {
    ($item:tt $kept:tt [] $header:tt [c_name = $c_name:literal] $($rest:tt)*) => {
        $crate::__native_foreign! { $item $kept [$c_name] $header $($rest)* }
    };
    ($item:tt $kept:tt $c_name:tt [] [c_header = $header:literal] $($rest:tt)*) => {
        $crate::__native_foreign! { $item $kept $c_name [$header] $($rest)* }
    };
    // `cfg` must remove the impls too.
    ($item:tt $kept:tt $c_name:tt $header:tt [cfg $when:tt] $($rest:tt)*) => {
        #[cfg $when]
        $crate::__native_foreign! { $item $kept $c_name $header $($rest)* }
    };
    ($item:tt [$($kept:tt)*] $c_name:tt $header:tt [$($other:tt)*] $($rest:tt)*) => {
        $crate::__native_foreign! { $item [$($kept)* [$($other)*]] $c_name $header $($rest)* }
    };

    // (pub [struct Position;] glam::Vec4, [..]) [[doc = ".."]] ["float4"] ["vector_types.h"]
    (($vis:vis [struct $name:ident;] $ty:ty, $words:tt) [$($kept:tt)*] $c_name:tt $header:tt) => {
        $(#$kept)*
        #[repr(transparent)]
        #[allow(dead_code, non_camel_case_types, unreachable_pub)]
        $vis struct $name(
            /// The value.
            pub $ty,
        );

        $crate::__native_quietly! { $crate::__foreign::wraps_pod(|value| $name { 0: value }); }
        $crate::__native_foreign! { @member $name $ty, true $c_name $header, |this| &this.0 }
    };
    (($vis:vis [unsafe struct $name:ident;] $ty:ty, [$unsafe:tt $struct:tt $same_name:tt $end:tt])
        [$($kept:tt)*] $c_name:tt $header:tt
    ) => {
        $(#$kept)*
        #[repr(transparent)]
        #[allow(dead_code, non_camel_case_types, unreachable_pub)]
        $vis struct $name($crate::__foreign::Whole<$ty, {
            // The lint `unsafe_code` reports only an item that starts and ends with the caller's own
            // tokens, which `paste` makes of these. Here it is under the caller's `allow`.
            $crate::__private::paste! { trait __Promise { $unsafe fn [<any_bytes _are_valid>]() $end } }
            $crate::__private::size_of::<$ty>()
        }>);

        #[allow(dead_code, unreachable_pub)]
        impl $name {
            /// A value whose bytes are all zero.
            #[inline]
            pub const fn zeroed() -> Self {
                $crate::__private::zeroed()
            }

            /// The value's address, for C to fill it in.
            #[inline]
            pub const fn as_mut_ptr(&mut self) -> *mut $ty {
                $crate::__private::bytes_of_mut(self).as_mut_ptr().cast()
            }

            /// The value, to change.
            ///
            /// # Safety
            /// Every byte stays initialised: assign nothing that has padding, but only its members.
            #[inline]
            pub const unsafe fn get_mut(&mut self) -> &mut $ty {
                // SAFETY: the promises of the declaration and of the caller.
                unsafe { &mut *self.as_mut_ptr() }
            }
        }

        $crate::__native_foreign! {
            @member $name $ty, false $c_name $header,
            // SAFETY: the declaration's promise.
            |this| unsafe { this.0.get() }
        }
    };

    (@member $name:ident $ty:ty, $is_pod:literal [$($c_name:literal)?] [$($header:literal)?], |$this:ident| $value:expr) => {
        $crate::__native_quietly! {
            use $crate::__foreign::ShowBytes as _;

            $crate::__native_copy! { $name }

            impl $crate::__private::Default for $name {
                #[inline]
                fn default() -> Self {
                    $crate::__private::zeroed()
                }
            }

            impl $crate::__private::ops::Deref for $name {
                type Target = $ty;

                #[inline]
                fn deref(&self) -> &$ty {
                    let $this = self;
                    $value
                }
            }

            impl $crate::__private::fmt::Debug for $name {
                #[inline]
                fn fmt(&self, formatter: &mut $crate::__private::fmt::Formatter<'_>) -> $crate::__private::fmt::Result {
                    $crate::__foreign::Shown::<$ty>(self, $crate::__private::bytes_of(self)).show(formatter)
                }
            }

            // SAFETY: it is `Pod`; or it is a `Whole`, which keeps every byte, of a type that the
            // declaration vouches for.
            unsafe impl $crate::Member for $name {
                $crate::__native_by_reference!();
                const PASSED_AS_IN_C: $crate::__private::Bool = false;
            }

            impl $crate::reflect::CType for $name {
                const TYPE: $crate::reflect::Type = $crate::reflect::Type::Opaque(
                    &$crate::__foreign::describe::<Self>($crate::__private::stringify!($name), $is_pod, &[$($c_name)?], &[$($header)?]),
                );
            }
        }
    };

    ($($misuse:tt)*) => {
        $crate::__private::compile_error!("write `struct Name(Type);` or `unsafe struct Name(Type);`");
    };
}

/// A `T` of `SIZE` bytes, whose padding survives a move.
#[derive(Clone, Copy)]
#[repr(C)]
pub union Whole<T: Copy, const SIZE: usize> {
    value: T,
    bytes: [u8; SIZE],
}

impl<T: Copy, const SIZE: usize> Whole<T, SIZE> {
    /// # Safety
    /// Any bytes are a valid `T`.
    pub const unsafe fn get(&self) -> &T {
        // SAFETY: the caller's promise.
        unsafe { &self.value }
    }
}

#[cfg(feature = "bytemuck")]
use bytemuck::Pod;

/// Nothing implements it.
#[cfg(not(feature = "bytemuck"))]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be `Pod`",
    note = "turn on native-struct's `bytemuck` feature, or write `unsafe struct`"
)]
pub trait Pod: sealed::Never {}

#[cfg(not(feature = "bytemuck"))]
mod sealed {
    pub trait Never {}
}

/// Shows that `T` is one `Pod` field and no more, as `macro_runtime::identity` does for the other macros.
#[track_caller]
pub const fn wraps_pod<T, Field: Pod>(_build: fn(Field) -> T) {
    crate::macro_runtime::identity::same_layout::<T, Field>();
}

/// The wrapper `T`, called `name`. Each list holds what its attribute says, or nothing.
pub const fn describe<T: Member + Debug>(
    name: &'static str,
    is_pod: bool,
    c_name: &[&'static str],
    c_header: &[&'static str],
) -> Opaque {
    let c_name = match (c_name, c_header) {
        ([c_name], _) => *c_name,
        (_, [_]) => crate::const_text::without_raw_prefix(name),
        _ => "",
    };
    let mut wrapper = Opaque::of::<T>(c_name, Content::Foreign);
    if let [header] = c_header {
        wrapper.c_header = Some(wrapper.c_notes.header(header));
    }
    if !is_pod {
        wrapper.meaning = Meaning::Unknown;
    }
    wrapper
}

/// A type of which only the size and alignment are known.
#[cfg(feature = "bytemuck")]
pub(super) const fn unnamed<T>() -> Opaque {
    Opaque {
        size: size_of::<T>(),
        align: align_of::<T>(),
        debug: show_bytes,
        ..Opaque::of::<u8>("", Content::Foreign)
    }
}

/// A value and its bytes. `show` prints the value if it is `Debug`, since an inherent method is
/// found before a trait's, and otherwise falls to [`ShowBytes`].
pub struct Shown<'a, T>(pub &'a T, pub &'a [u8]);

impl<T: Debug> Shown<'_, T> {
    pub fn show(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub trait ShowBytes {
    fn show(&self, f: &mut Formatter<'_>) -> fmt::Result;
}

impl<T> ShowBytes for Shown<'_, T> {
    fn show(&self, f: &mut Formatter<'_>) -> fmt::Result {
        show_bytes(self.1, f)
    }
}

#[inline]
fn show_bytes(bytes: &[u8], f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{bytes:02x?}")
}
