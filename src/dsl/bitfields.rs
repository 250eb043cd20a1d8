//! Emits the table and the accessors of one bitfield unit.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_bitfields {
    ($owner:ident $table:ident $offset:ident $prefix:tt [$unit:ty] {
        $(($cfg:tt $width:literal [$ty:ty $(, $default:ty)?] $docs:tt $c_name:tt $names:tt))*
    }) => {
        impl $owner {
            const $table: &'static [$crate::reflect::BitField] = &$crate::__private::bits::lay_out(
                <$unit as $crate::reflect::CType>::TYPE,
                [$(#[cfg(all $cfg)] $crate::__native_bitfield!(describe $ty, $width $c_name $names),)*],
            );

            $(#[cfg(all $cfg)] $crate::__native_bitfield! { $prefix $names $docs $table $offset $unit, $ty })*
        }

        // Reports a bad unit even if nothing uses its fields.
        const _: &[$crate::reflect::BitField] = $owner::$table;
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_bitfield {
    (describe $ty:ty, $width:literal $c_name:tt []) => {
        $crate::__private::bits::field::<$ty>("", &[""], $width)
    };
    (describe $ty:ty, $width:literal [$($c_name:tt)*] [$declared:ident $get:ident $($names:ident)*]) => {
        $crate::__private::bits::field::<$ty>(
            $crate::__private::stringify!($get),
            &[$($c_name,)* $crate::__private::stringify!($declared)],
            $width,
        )
    };

    ($prefix:tt [] $($rest:tt)*) => {};
    // With no prefix the getter is the declared token, since `paste` drops the `r#` of a keyword.
    ("" [$declared:ident $($names:ident)*] $($rest:tt)*) => {
        $crate::__native_bitfield! { $declared [$($names)*] $($rest)* }
    };
    ($prefix:ident [$declared:ident $get:ident $bits:ident $parameter:ident $set:ident $try_set:ident $with:ident $get_at:ident $set_at:ident] $($rest:tt)*) => {
        $crate::__native_bitfield! { $get [$get $bits $parameter $set $try_set $with $get_at $set_at] $($rest)* }
    };

    ($get:ident [$name:ident $bits:ident $parameter:ident $set:ident $try_set:ident $with:ident $get_at:ident $set_at:ident]
        [$($doc:tt)*] $table:ident $offset:ident $unit:ty, $ty:ty
    ) => {
        const $bits: $crate::__private::bits::Bits<Self, $unit, $ty> =
            $crate::__private::bits::Bits::find(Self::$offset, Self::$table, $crate::__private::stringify!($name));

        $(#[doc = $doc])*
        #[inline]
        pub const fn $get(&self) -> $ty {
            Self::$bits.get(self)
        }

        /// Sets the bitfield. Panics if the value does not fit.
        #[inline]
        #[track_caller]
        pub const fn $set(&mut self, value: $ty) -> &mut Self {
            Self::$bits.set(self, value)
        }

        /// Sets the bitfield, or fails and changes nothing if the value does not fit.
        #[inline]
        pub const fn $try_set(&mut self, value: $ty) -> $crate::__private::Result<&mut Self, $crate::TooWide> {
            Self::$bits.try_set(self, value)
        }

        /// A copy with the bitfield set. Panics if the value does not fit.
        #[inline]
        #[must_use]
        #[track_caller]
        pub const fn $with(mut self, value: $ty) -> Self {
            *Self::$bits.set(&mut self, value)
        }

        /// Reads the bitfield, touching its unit alone, at any alignment.
        ///
        /// # Safety
        /// The unit's bytes are readable and initialised.
        #[inline]
        pub const unsafe fn $get_at(address: *const Self) -> $ty {
            // SAFETY: the caller's promise.
            unsafe { Self::$bits.read(address) }
        }

        /// Writes the bitfield, touching its unit alone, at any alignment. Panics if the value does not fit.
        ///
        /// # Safety
        /// The unit's bytes are readable, initialised and writable.
        #[inline]
        #[track_caller]
        pub const unsafe fn $set_at(address: *mut Self, value: $ty) {
            // SAFETY: the caller's promise.
            unsafe { Self::$bits.write(address, value) }
        }
    };
}
