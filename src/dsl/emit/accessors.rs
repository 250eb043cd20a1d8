//! Emits the offset constants, getters and setters of one level's members.
//!
//! Every `unsafe` block here is sound for one reason: the constant is the offset of a field that
//! `emit::checks` proves to be of that type, in the `#[repr(C)]` type that the owner is stored as.

/// Rustdoc gets two `impl`s, so that it shows what most programs call before the offsets and the `n` forms.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_accessors {
    // Message [] { [__Members [] []] (plain port u16) { $id $more } [()] [] }
    ($owner:ident [] $members:tt) => {
        #[cfg(not(doc))]
        impl $owner {
            $crate::__native_views! { viewed $members }
        }
        #[cfg(doc)]
        $crate::__native_accessors! { $owner @shown $members }
    };
    ($owner:ident @$style:ident $members:tt) => {
        impl $owner {
            $crate::__native_views! { $style true false $members }
        }
        impl $owner {
            $crate::__native_views! { $style false true $members }
        }
    };
    ($owner:ident $packed:tt $members:tt) => {
        #[cfg(not(doc))]
        impl $owner {
            $crate::__native_views! { copied true true $members }
        }
        #[cfg(doc)]
        $crate::__native_accessors! { $owner @copied $members }
    };
}

/// Settles for each plain member what its getter and its `_mut` return and call. The last list is
/// worth its cost only to rustdoc: the quotes in which the docs name the member, and whether to emit
/// the `$usual` items and the `$raw` ones.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_views {
    // viewed { [__Members [] []] (plain port u16) { $id $more } [()] [] }
    (viewed { $level:tt $(($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) $member:tt $variants:tt $hook:tt)* }) => {
        $crate::__native_each_accessor! { true true $(
            $hook
            $(@ { $level $member $($other)* })?
            $($name { $level $member $variants [$ty] [<$ty as __Viewed<'_, __Gate>>::View] __view [&mut $ty] __borrow [] })?
        )* }
    };
    (shown $usual:tt $raw:tt { $level:tt $(($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) $member:tt $variants:tt $hook:tt)* }) => {
        $crate::__native_each_accessor! { $usual $raw $(
            $hook
            $(@ { $level $member $($other)* })?
            $($name { $level $member $variants [$ty] [$crate::__native_shown!($ty)] __view [&mut $ty] __borrow ["`" $usual $raw] })?
        )* }
    };
    // A packed member may be misaligned, so no reference points to it.
    (copied $usual:tt $raw:tt { $level:tt $(($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) $member:tt $variants:tt $hook:tt)* }) => {
        $crate::__native_each_accessor! { $usual $raw $(
            $hook
            $(@ { $level $member $($other)* })?
            $($name {
                $level $member $variants [$ty] [__Copied<__Gate, $ty>] __read [$crate::PackedMut<'_, $ty>] __borrow_packed
                ["`" $usual $raw]
            })?
        )* }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_each_accessor {
    // true true [] port { [__Members [] []] { $id $more } [()] [u16] [u16] __view [&mut u16] __borrow [] }
    ($any_usual:tt $any_raw:tt $(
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
            [($($variant:ident $($variant_id:tt)*)?) $($outer:tt)*]
            [$ty:ty] [$view:ty] $read:ident [$borrowed:ty] $borrow:ident [$($quote:tt $usual:tt $raw:tt)?]
        })?
    )*) => {$(
        $(#[cfg($any_raw)] $crate::__native_offset! $other)?
        $(#[cfg($any_raw)] $crate::__native_offset! $padding)?
        $(
            /// The offset in bytes of the member
            $(#[cfg($raw)] #[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            pub const $offset: __Usize = $(Self::$base +)? __native_offset_of!($natural, $field);

            $(#$doc)*
            $(#[cfg($usual)])? $(#$shared)*
            #[inline]
            pub const fn $get(&self) -> $view {
                // SAFETY: see the top of this file. Only a level that is not packed is viewed in place,
                // and a `PackedCopy` is transparent.
                unsafe { $read(self, Self::$offset) }
            }

            /// Borrows, to change, the member
            $(#[cfg($usual)] #[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            #[inline]
            pub const fn $get_mut(&mut self) -> $borrowed {
                // SAFETY: as above.
                unsafe { $(__Tags::<Self, $variant>::)? $borrow(self, Self::$offset) }
            }

            /// Sets the member
            $(#[cfg($usual)] #[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            #[inline]
            pub const fn $set(&mut self, value: $ty) -> &mut Self {
                // SAFETY: see the top of this file.
                unsafe { $(__Tags::<Self, $variant>::)? __write(self, Self::$offset, value) };
                self
            }

            /// A copy with a new value of the member
            $(#[cfg($usual)] #[doc = $quote] #$label #[doc = $quote])?
            $(#$shared)*
            #[inline]
            #[must_use]
            pub const fn $with(self, value: $ty) -> Self {
                // SAFETY: see the top of this file.
                unsafe { $(__Tags::<Self, $variant>::)? __with(self, Self::$offset, value) }
            }

            /// Reads, alone and at any alignment, the member
            $(#[cfg($raw)] #[doc = $quote] #$label #[doc = $quote])?
            /// # Safety
            /// Its bytes are readable and initialised.
            $(#$shared)*
            #[inline]
            pub const unsafe fn $get_at(address: *const Self) -> $ty {
                // SAFETY: see the top of this file, and the caller's promise.
                unsafe { __read(address, Self::$offset) }
            }

            /// Writes, alone and at any alignment, the member
            $(#[cfg($raw)] #[doc = $quote] #$label #[doc = $quote])?
            /// # Safety
            /// Its bytes are writable.
            $(#$shared)*
            #[inline]
            pub const unsafe fn $set_at(address: *mut Self, value: $ty) {
                // SAFETY: see the top of this file, and the caller's promise.
                unsafe { __write(address, Self::$offset, value) }
            }
        )?
        $(#[cfg($any_usual)] $crate::__native_hook! { methods $hook })?
    )*};
}

/// The offset constant of a member that has no accessors. It is public only for a named inline type.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_offset {
    // [__Members [] []] { $id $more } inline route [struct] { .. }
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
