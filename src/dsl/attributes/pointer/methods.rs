//! Emits the methods of a `#[pointer]` member.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_slices {
    // [*const u32] { Transfer from set_from FROM .. } [counted count (1, 1)] [] []
    (
        [$ty:ty] { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $rare:tt $around:tt }
        [$(counted $count:ident $scale:tt)? $(fixed $fixed:tt)?] $access:tt $any:tt
    ) => {
        // `paste` is slow on every token, so it gets the names and not the methods.
        $crate::__private::paste! {
            $crate::__native_slices! {
                @views [$ty] [<$get _slice>] [<$get _slice_mut>] #[doc = "What `" $get "` points to,"] $offset $shared
                [$(counted $count $scale)? $(fixed $fixed)?]
            }
            $crate::__native_slices! {
                @with_slice $access [$ty] $get $set [<with_ $get _slice>] #[doc = "A copy whose `" $get "` points to `slice`"]
                $offset $shared [$(counted $count [<set_ $count>] $scale)? $(fixed $fixed)?] $rare
            }
        }
        $crate::__native_slices! { @with_struct $any [$ty] $get $set $offset $shared }
    };

    (@views $ty:tt $view:ident $view_mut:ident #$doc:tt $offset:ident $shared:tt []) => {
        $crate::__native_slices! { @views $ty $view $view_mut #$doc $offset $shared [parameter len] }
    };
    (@views [$ty:ty] $view:ident $view_mut:ident #$doc:tt $offset:ident [$($shared:tt)*]
        [$(counted $count:ident $scale:tt)? $(fixed $fixed:tt)? $(parameter $len:ident)?]
    ) => {
        #$doc
        #[doc = "or `None` if it is null. Panics on a negative count."]
        #[doc = "# Safety\nIt is null, or points to that many initialised elements, which nothing changes while the slice lives."]
        $(#$shared)*
        #[inline]
        pub unsafe fn $view(
            &self, $($len: __Usize)?
        ) -> $crate::__private::Option<&[$crate::__private::slices::Element<$ty>]> {
            let length = || $($len)? $($fixed)?
                $($crate::__private::slices::count_to_len(self.$count(), $scale, $crate::__private::stringify!($count)))?;
            // SAFETY: the member is this pointer type, or its `*mut`; the rest is the caller's promise.
            unsafe { $crate::__private::slices::view::<$ty>(__read(self, Self::$offset), length) }
        }

        #$doc
        #[doc = "to change, or `None` if it is null. Panics on a negative count."]
        #[doc = "# Safety\nIt is null, or points to that many initialised elements, which nothing else uses while the slice lives."]
        $(#$shared)*
        #[inline]
        pub unsafe fn $view_mut(
            &mut self, $($len: __Usize)?
        ) -> $crate::__private::Option<&mut [$crate::__private::slices::Element<$ty>]>
        where
            // `for` puts the check off until the method is called.
            for<'later> $ty: $crate::__private::slices::Writable,
        {
            let length = || $($len)? $($fixed)?
                $($crate::__private::slices::count_to_len(self.$count(), $scale, $crate::__private::stringify!($count)))?;
            // SAFETY: as above.
            unsafe { $crate::__private::slices::view_mut::<$ty>(__read(self, Self::$offset), length) }
        }
    };

    // C overwrites the pointer, so a slice given to it would never be filled.
    (@with_slice [out] $($rest:tt)*) => {};
    (@with_slice [] [$ty:ty] $get:ident $set:ident $with_slice:ident #$doc:tt $offset:ident [$($shared:tt)*]
        [$(counted $count:ident $set_count:ident $scale:tt)? $(fixed $fixed:tt)?] $rare:tt
    ) => {
        #$doc
        #[doc = "and borrows it, with the count member, if any, set to match."]
        #[doc = "# Panics\nIf the count cannot be the slice's length, or differs from that of another pointer with the same count."]
        $(#$shared)*
        #[inline]
        #[track_caller]
        pub fn $with_slice<'a, __Element>(
            mut self,
            slice: <$ty as $crate::__private::slices::Pointer>::Source<'a, __Element>,
        ) -> $crate::Borrowing<'a, Self>
        where
            <$ty as $crate::__private::slices::Pointer>::To: $crate::__private::slices::Accepts<__Element>,
        {
            let (address, _length) = $crate::__private::slices::address_and_len::<$ty, __Element>(slice);
            $($crate::__private::slices::require_len(_length, $fixed, $crate::__private::stringify!($get));)?
            $(
                let name = $crate::__private::stringify!($count);
                let count = $crate::__private::slices::len_to_count($crate::__private::slices::unscale(_length, $scale, name), name);
                $crate::__private::slices::keep_shared_count(&self, Self::$offset, name, self.$count(), &count);
                self.$set_count(count);
            )?
            self.$set($crate::__private::slices::same_address(address));
            $crate::__private::slices::borrowing(self)
        }
        $crate::__native_each! { slice $rare ([$ty] $get [$($shared)*]) }
    };

    (@with_struct [] $($rest:tt)*) => {};
    (@with_struct [any_struct] [$ty:ty] $get:ident $set:ident $offset:ident [$($shared:tt)*]) => {
        $crate::__private::paste! {
            #[doc = "A copy whose `" $get "` points to a declared struct, or to a `Borrowing` of one, and borrows it."]
            $(#$shared)*
            #[inline]
            pub fn [<with_ $get _struct>]<'a>(
                mut self,
                value: impl $crate::__private::slices::StructSource<'a, $ty>,
            ) -> $crate::Borrowing<'a, Self> {
                self.$set($crate::__private::slices::same_address::<$ty, _>($crate::__private::slices::StructSource::address(value)));
                $crate::__private::slices::borrowing(self)
            }
        }
    };
}
