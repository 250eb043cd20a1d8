//! Emits one member's offset constant, getter and setters, inside the owner's `impl`.
//!
//! Every `unsafe` block here is sound for one reason: the constant is the offset of a field of
//! that very type, in the `#[repr(C)]` type that the owner is stored as.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    // With no prefix the getter is the declared token, since `paste` drops the `r#` of a keyword.
    ($natural:ident $base:tt $field:ident $offset:ident $docs:tt [$pasted:ident $($names:ident)*] [] [] "" $pack:tt [$ty:ty]) => {
        $crate::__native_accessors! { $natural $base $field $offset $docs [$field $($names)*] [] [] _ $pack [$ty] }
    };

    ($natural:ident [$($base:ident)?] $field:ident $offset:ident $docs:tt
        [$get:ident $set:ident $with:ident $get_mut:ident $get_at:ident $set_at:ident] [] [] $prefix:tt $pack:tt [$ty:ty]
    ) => {
        /// The member's offset in bytes.
        pub const $offset: $crate::__private::Usize = $(Self::$base +)? $crate::__private::offset_of!($natural, $field);

        $crate::__native_views! { $pack $offset $docs $get $get_mut $ty }

        /// Sets the member.
        #[inline]
        pub const fn $set(&mut self, value: $ty) -> &mut Self {
            // SAFETY: see the top of this file.
            unsafe { $crate::__private::access::set(self, Self::$offset, value) }
        }

        /// A copy with the member set.
        #[inline]
        #[must_use]
        pub const fn $with(self, value: $ty) -> Self {
            // SAFETY: see the top of this file.
            unsafe { $crate::__private::access::with(self, Self::$offset, value) }
        }

        #[doc = "Reads this member alone, at any alignment.\n# Safety\nIts bytes are readable and initialised."]
        #[inline]
        pub const unsafe fn $get_at(address: *const Self) -> $ty {
            // SAFETY: see the top of this file, and the caller's promise.
            unsafe { $crate::__private::access::read(address, Self::$offset) }
        }

        #[doc = "Writes this member alone, at any alignment.\n# Safety\nIts bytes are writable."]
        #[inline]
        pub const unsafe fn $set_at(address: *mut Self, value: $ty) {
            // SAFETY: see the top of this file, and the caller's promise.
            unsafe { $crate::__private::access::write(address, Self::$offset, value) }
        }
    };

    ($natural:ident $base:tt $field:ident $offset:ident $docs:tt [$($names:ident)+] [] [$bits:tt] $($rest:tt)*) => {
        $crate::__private::compile_error! { $crate::__private::concat!(
            "a bitfield unit has no name: write `_` in place of `", $crate::__private::stringify!($field), "`"
        ) }
        $crate::__native_accessors! { $natural $base $field $offset $docs [] }
    };

    // A named inline type.
    ($natural:ident [$($base:ident)?] $field:ident $offset:ident [$($doc:tt)*] [$($names:ident)+] $($rest:tt)*) => {
        $(#$doc)*
        ///
        /// The inline type's offset in bytes.
        pub const $offset: $crate::__private::Usize = $(Self::$base +)? $crate::__private::offset_of!($natural, $field);
    };

    // An unnamed member.
    ($natural:ident [$($base:ident)?] $field:ident $offset:ident $docs:tt [] $($rest:tt)*) => {
        const $offset: $crate::__private::Usize = $(Self::$base +)? $crate::__private::offset_of!($natural, $field);
    };
}

/// The getters. A packed member may be misaligned, so it is copied and never borrowed.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_views {
    ([] $offset:ident [$($doc:tt)*] $get:ident $get_mut:ident $ty:ty) => {
        $(#$doc)*
        #[inline]
        pub const fn $get(&self) -> $crate::View<'_, Self, $ty> {
            // SAFETY: see the top of this file; the level is not packed, so the member is aligned.
            unsafe { $crate::__private::access::view::<Self, $crate::__private::Checked<Self, $ty>>(self, Self::$offset) }
        }

        /// The member, to change in place.
        #[inline]
        pub const fn $get_mut(&mut self) -> &mut $ty {
            // SAFETY: as above.
            unsafe { $crate::__private::access::view_mut(self, Self::$offset) }
        }
    };
    ([$pack:tt] $offset:ident [$($doc:tt)*] $get:ident $get_mut:ident $ty:ty) => {
        $(#$doc)*
        #[inline]
        pub const fn $get(&self) -> $ty {
            // SAFETY: see the top of this file.
            unsafe { $crate::__private::access::read(self, Self::$offset) }
        }
    };
}
