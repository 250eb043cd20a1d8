//! Emits the offset constants, getters and setters of one level's members.
//!
//! Every `unsafe` block here is sound for one reason: the constant is the offset of a field of
//! that very type, in the `#[repr(C)]` type that the owner is stored as.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    ($owner:ident [] $members:tt) => {
        impl $owner {
            #[cfg(not(doc))]
            $crate::__native_views! { viewed $members }
            #[cfg(doc)]
            $crate::__native_views! { shown $members }
        }
    };
    ($owner:ident $packed:tt $members:tt) => {
        impl $owner {
            $crate::__native_views! { copied $members }
        }
    };
}

/// Settles for each plain member what its getter returns, how it reads, whether it has a `_mut`, and
/// the quotes in which its docs name it, if they do: that is worth its cost only to rustdoc.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_views {
    (viewed { $level:tt $(($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) $member:tt $hook:tt)* }) => {
        $crate::__native_each_accessor! { $(
            $hook
            $(@ { $level $member $($other)* })?
            $($name { $level $member [$ty] [<$ty as __Viewed<'_, __Gate>>::View] __view [] [] })?
        )* }
    };
    (shown { $level:tt $(($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) $member:tt $hook:tt)* }) => {
        $crate::__native_each_accessor! { $(
            $hook
            $(@ { $level $member $($other)* })?
            $($name { $level $member [$ty] [$crate::__native_shown!($ty)] __view [] ["`"] })?
        )* }
    };
    // A packed member may be misaligned, so it is copied and never borrowed.
    (copied { $level:tt $(($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) $member:tt $hook:tt)* }) => {
        $crate::__native_each_accessor! { $(
            $hook
            $(@ { $level $member $($other)* })?
            $($name { $level $member [$ty] [$ty] __read [false] ["`"] })?
        )* }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_each_accessor {
    ($(
        [$($hook:tt)?]
        $(@ $other:tt)?
        $(_ $padding:tt)?
        $($name:ident {
            [$natural:ident $prefix:tt [$($base:ident $($base_losers:ident)*)?]]
            {
                ($child:ident $child_prefix:tt [$offset:ident $($a:ident)*] $field:ident #$label:tt $($id:tt)*)
                {
                    [
                        $get:ident $($b:ident)*; $set:ident $($c:ident)*; $with:ident $($d:ident)*;
                        $get_mut:ident $($e:ident)*; $get_at:ident $($f:ident)*; $set_at:ident $($g:ident)*
                    ]
                    [$($doc:tt)*] [$($shared:tt)*] $($more:tt)*
                }
            }
            [$ty:ty] [$view:ty] $read:ident [$($can_borrow:tt)?] [$($quote:tt)?]
        })?
    )*) => {$(
        $($crate::__native_offset! $other)?
        $($crate::__native_offset! $padding)?
        $(
            /// The offset in bytes of the member
            $(#[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            pub const $offset: __Usize = $(Self::$base +)? __native_offset_of!($natural, $field);

            $(#$doc)*
            $(#$shared)*
            #[inline]
            pub const fn $get(&self) -> $view {
                // SAFETY: see the top of this file; only a level that is not packed is viewed in place.
                unsafe { $read(self, Self::$offset) }
            }

            /// Borrows, to change in place, the member
            $(#[doc = $quote] #$label #[doc = $quote])?
            $(#[cfg($can_borrow)])? $(#$shared)*
            #[inline]
            pub const fn $get_mut(&mut self) -> &mut $ty {
                // SAFETY: as above.
                unsafe { __borrow(self, Self::$offset) }
            }

            /// Sets the member
            $(#[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            #[inline]
            pub const fn $set(&mut self, value: $ty) -> &mut Self {
                // SAFETY: see the top of this file.
                unsafe { __write(self, Self::$offset, value) };
                self
            }

            /// A copy with a new value of the member
            $(#[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            #[inline]
            #[must_use]
            pub const fn $with(self, value: $ty) -> Self {
                // SAFETY: see the top of this file.
                unsafe { __with(self, Self::$offset, value) }
            }

            /// Reads, alone and at any alignment, the member
            $(#[doc = $quote] #$label #[doc = $quote])?
            /// # Safety
            /// Its bytes are readable and initialised.
            $(#$shared)*
            #[inline]
            pub const unsafe fn $get_at(address: *const Self) -> $ty {
                // SAFETY: see the top of this file, and the caller's promise.
                unsafe { __read(address, Self::$offset) }
            }

            /// Writes, alone and at any alignment, the member
            $(#[doc = $quote] #$label #[doc = $quote])?
            /// # Safety
            /// Its bytes are writable.
            $(#$shared)*
            #[inline]
            pub const unsafe fn $set_at(address: *mut Self, value: $ty) {
                // SAFETY: see the top of this file, and the caller's promise.
                unsafe { __write(address, Self::$offset, value) }
            }
        )?
        $($crate::__native_hook! { methods $hook })?
    )*};
}

/// The offset constant of a member that has no accessors. It is public only for a named inline type.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_offset {
    ($level:tt { $id:tt { $accessors:tt [$($doc:tt)*] [$($shared:tt)*] $($more:tt)* } } inline $name:ident $($shape:tt)*) => {
        $crate::__native_offset! { @ $level $id
            $(#$doc)*
            ///
            /// The inline type's offset in bytes.
            $(#$shared)*
            pub
        }
    };
    (@ [$natural:ident $prefix:tt [$($base:ident $($base_losers:ident)*)?]]
        ($child:ident $child_prefix:tt [$offset:ident $($losers:ident)*] $field:ident #$label:tt $cfg:tt $($id:tt)*)
        $($head:tt)*
    ) => {
        #[cfg(all $cfg)]
        $($head)* const $offset: __Usize = $(Self::$base +)? $crate::__private::offset_of!($natural, $field);
    };
    ($level:tt { $id:tt $more:tt } $($shape:tt)*) => {
        $crate::__native_offset! { @ $level $id }
    };
}
