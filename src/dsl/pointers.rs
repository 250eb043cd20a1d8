//! Emits the slice accessors of a member marked `#[pointer]`, inside the owner's `impl`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_pointer {
    // The options, for reflection.
    (rule (len = $len:ident $(, $($rest:tt)*)?)) => {
        (&[$crate::__private::stringify!($len)], $crate::__native_pointer!(rule ($($($rest)*)?)).1)
    };
    (rule (required $($rest:tt)*)) => { (&[""; 0], true) };
    (rule $other:tt) => { (&[""; 0], false) };

    ($offset:ident [$name:ident $($names:ident)*] [$ty:ty] ($(len = $len:ident)? $(,)? $(required $(,)?)?)) => {
        $crate::__native_pointer! { @name $offset $name $ty, $($len)? }
    };
    ($offset:ident [$name:ident $($names:ident)*] [$ty:ty] ($(len = $len:ident,)? $(required,)? read_only $(,)?)) => {
        $crate::__native_pointer! { @name $offset $name <$ty as $crate::__private::slices::Pointer>::ReadOnly, $($len)? }
    };

    (@name $offset:ident $name:ident $ty:ty,) => {
        $crate::__private::paste! {
            $crate::__native_slices! { $offset [<$name _slice>] [<$name _slice_mut>] [<with_ $name _slice>] [$ty] [len] [] }
        }
    };
    (@name $offset:ident $name:ident $ty:ty, $count:ident) => {
        $crate::__private::paste! {
            $crate::__native_slices! {
                $offset [<$name _slice>] [<$name _slice_mut>] [<with_ $name _slice>] [$ty] [] [$count [<set_ $count>]]
            }
        }
    };
}

/// The length comes from a parameter, `$len`, or from a member, `$count`.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_slices {
    ($offset:ident $view:ident $view_mut:ident $with:ident [$ty:ty] [$($len:ident)?] [$($count:ident $set_count:ident)?]) => {
        /// What the member points to, or `None` if it is null. Panics on a negative count.
        ///
        /// # Safety
        /// It is null, or points to that many initialised elements, which nothing changes while the slice lives.
        #[inline]
        pub unsafe fn $view(
            &self, $($len: $crate::__private::Usize)?
        ) -> $crate::__private::Option<&[$crate::__private::slices::Element<$ty>]> {
            let length = || $($len)? $($crate::__private::slices::count_to_len(self.$count(), $crate::__private::stringify!($count)))?;
            // SAFETY: the member is this pointer type, or its `*mut`; the rest is the caller's promise.
            unsafe { $crate::__private::slices::view::<$ty>($crate::__private::access::read(self, Self::$offset), length) }
        }

        /// What the member points to, to change, or `None` if it is null. Panics on a negative count.
        ///
        /// # Safety
        /// It is null, or points to that many initialised elements, which nothing else uses while the slice lives.
        #[inline]
        pub unsafe fn $view_mut(
            &mut self, $($len: $crate::__private::Usize)?
        ) -> $crate::__private::Option<&mut [$crate::__private::slices::Element<$ty>]>
        where
            // `for` puts the check off until the method is called.
            for<'later> $ty: $crate::__private::slices::Writable,
        {
            let length = || $($len)? $($crate::__private::slices::count_to_len(self.$count(), $crate::__private::stringify!($count)))?;
            // SAFETY: as above.
            unsafe { $crate::__private::slices::view_mut::<$ty>($crate::__private::access::read(self, Self::$offset), length) }
        }

        /// A copy that points to `slice` and borrows it, with the count member, if any, set to match.
        ///
        /// # Panics
        /// If the length does not fit the count, or differs from that of another pointer with the same count.
        #[inline]
        #[track_caller]
        pub fn $with<'a, __Element>(
            mut self,
            slice: <$ty as $crate::__private::slices::Pointer>::Source<'a, __Element>,
        ) -> $crate::Borrowing<'a, Self>
        where
            <$ty as $crate::__private::slices::Pointer>::To: $crate::__private::slices::Accepts<__Element>,
        {
            let (address, _length) = $crate::__private::slices::address_and_len::<$ty, __Element>(slice);
            $(
                let name = $crate::__private::stringify!($count);
                let count = $crate::__private::slices::len_to_count(_length, name);
                $crate::__private::slices::keep_shared_count(&self, Self::$offset, name, self.$count(), &count);
                self.$set_count(count);
            )?
            // SAFETY: the member is this pointer type, or its `*mut`.
            unsafe { $crate::__private::access::set(&mut self, Self::$offset, address) };
            $crate::__private::slices::borrowing(self)
        }
    };
}
