//! Emits the offset constants, getters and setters of one level's members, inside the owner's `impl`.
//!
//! A member arrives as `[accessor names] { (cfg) [BASE] field OFFSET [docs] type }`, with `_` for
//! the names of padding.
//!
//! Every `unsafe` block here is sound for one reason: the constant is the offset of a field of
//! that very type, in the `#[repr(C)]` type that the owner is stored as.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    ($natural:ident $pack:tt $prefix:tt $(
        $(_ $padding:tt)?
        $(
            [$get:ident $set:ident $with:ident $get_mut:ident $get_at:ident $set_at:ident]
            { ($($($cfg:tt)+)?) [$($base:ident)?] $field:ident $offset:ident $docs:tt $ty:ty }
        )?
    ;)*) => {
        $($($crate::__native_offset! { $natural _ $padding })?)*

        $crate::__native_views! { $pack $prefix $($(($field $get $get_mut ($($($cfg)+)?) $offset $docs $ty))?)* }

        $($(
            /// The member's offset in bytes.
            $(#[cfg(all($($cfg)+))])?
            pub const $offset: __Usize = $(Self::$base +)? __native_offset_of!($natural, $field);

            /// Sets the member.
            $(#[cfg(all($($cfg)+))])?
            #[inline]
            pub const fn $set(&mut self, value: $ty) -> &mut Self {
                // SAFETY: see the top of this file.
                unsafe { __set(self, Self::$offset, value) }
            }

            /// A copy with the member set.
            $(#[cfg(all($($cfg)+))])?
            #[inline]
            #[must_use]
            pub const fn $with(self, value: $ty) -> Self {
                // SAFETY: see the top of this file.
                unsafe { __with(self, Self::$offset, value) }
            }

            #[doc = "Reads this member alone, at any alignment.\n# Safety\nIts bytes are readable and initialised."]
            $(#[cfg(all($($cfg)+))])?
            #[inline]
            pub const unsafe fn $get_at(address: *const Self) -> $ty {
                // SAFETY: see the top of this file, and the caller's promise.
                unsafe { __read(address, Self::$offset) }
            }

            #[doc = "Writes this member alone, at any alignment.\n# Safety\nIts bytes are writable."]
            $(#[cfg(all($($cfg)+))])?
            #[inline]
            pub const unsafe fn $set_at(address: *mut Self, value: $ty) {
                // SAFETY: see the top of this file, and the caller's promise.
                unsafe { __write(address, Self::$offset, value) }
            }
        )?)*
    };
}

/// The getters. A packed member may be misaligned, so it is copied and never borrowed.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_views {
    // With no prefix the getter is the declared token, since `paste` drops the `r#` of a keyword.
    ($pack:tt "" $(($field:ident $pasted:ident $($rest:tt)*))*) => {
        $crate::__native_views! { $pack _ $(($field $field $($rest)*))* }
    };
    ([] $prefix:tt $(($field:ident $get:ident $get_mut:ident ($($($cfg:tt)+)?) $offset:ident [$($doc:tt)*] $ty:ty))*) => {$(
        $(#$doc)*
        $(#[cfg(all($($cfg)+))])?
        #[inline]
        pub const fn $get(&self) -> $crate::View<'_, Self, $ty> {
            // SAFETY: see the top of this file; the level is not packed, so the member is aligned.
            unsafe { __view::<Self, __Checked<Self, $ty>>(self, Self::$offset) }
        }

        /// The member, to change in place.
        $(#[cfg(all($($cfg)+))])?
        #[inline]
        pub const fn $get_mut(&mut self) -> &mut $ty {
            // SAFETY: as above.
            unsafe { __view_mut(self, Self::$offset) }
        }
    )*};
    ([$pack:tt] $prefix:tt $(($field:ident $get:ident $get_mut:ident $cfg:tt $offset:ident [$($doc:tt)*] $ty:ty))*) => {$(
        $(#$doc)*
        #[cfg(all $cfg)]
        #[inline]
        pub const fn $get(&self) -> $ty {
            // SAFETY: see the top of this file.
            unsafe { __read(self, Self::$offset) }
        }
    )*};
}

/// The offset constant of a member that has no accessors.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_offset {
    ($natural:ident _ { $cfg:tt [$($base:ident)?] $field:ident $offset:ident $($rest:tt)* }) => {
        #[cfg(all $cfg)]
        const $offset: __Usize = $(Self::$base +)? __native_offset_of!($natural, $field);
    };
    ($natural:ident $names:tt { $cfg:tt [$($base:ident)?] $field:ident $offset:ident [$($doc:tt)*] inline $kind:tt }) => {
        $(#$doc)*
        ///
        /// The inline type's offset in bytes.
        #[cfg(all $cfg)]
        pub const $offset: __Usize = $(Self::$base +)? __native_offset_of!($natural, $field);
    };
    ($natural:ident $names:tt { $cfg:tt $base:tt $field:ident $offset:ident $docs:tt unit $ty:ty }) => {
        #[cfg(all $cfg)]
        $crate::__private::compile_error! { $crate::__private::concat!(
            "a bitfield unit has no name: write `_` in place of `", $crate::__private::stringify!($field), "`"
        ) }
        $crate::__native_offset! { $natural _ { $cfg $base $field $offset } }
    };
}
