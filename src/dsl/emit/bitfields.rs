//! Emits the table and the accessors of one bitfield unit.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_bitfields {
    // Sample () $id [u32] $bits_id (@bits mode 3 [u32]) $more []
    ($owner:ident $variant:tt ($table:ident $prefix:tt [$offset:ident $($losers:ident)*] $unit_field:ident #[doc = $unit_label:tt] $($unit_id:tt)*) [$unit:ty] $(
        ($bits:ident $bits_prefix:tt $no_offset:tt $field:ident #[doc = $label:tt] $cfg:tt $($id:tt)*)
        (@bits $name:tt $width:tt [$ty:ty $(, $default:ty)?]) $more:tt [$({ $rare_cfg:tt $rare:tt })?]
    )*) => {
        impl $owner {
            const $table: &'static [$crate::reflect::BitField] = &$crate::__private::bits::lay_out(
                <$unit as $crate::reflect::CType>::TYPE,
                [$(
                    #[cfg(all $cfg)]
                    $crate::__private::bits::field::<$ty>(
                        $label,
                        $crate::__private::stringify!($name),
                        $width,
                        &[$($crate::__native_notes!($rare (bitfield [$ty])))?],
                    ),
                )*],
            );

            $(#[cfg(all $cfg)] $crate::__native_bitfield! { $name $more $label $bits $table $offset $variant $unit, $ty })*
        }

        // Reports a bad unit even if nothing uses its fields.
        const _: &[$crate::reflect::BitField] = $owner::$table;
        const _: () = $crate::__private::bits::refuse_name($unit_label);

        $($(#[cfg(all $cfg)] $crate::__native_each! { items $rare (bitfield [$ty]) })?)*
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_bitfield {
    (_ $($unnamed:tt)*) => {};
    // mode $more "mode" __Members_mode __Members_9 __Members_9at () u32, u32
    ($name:ident {
        [
            $get:ident $($a:ident)*; $set:ident $($b:ident)*; $with:ident $($c:ident)*;
            $($get_mut:ident)*; $get_at:ident $($d:ident)*; $set_at:ident $($e:ident)*
        ]
        [$($doc:tt)*] [$($shared:tt)*] $($more:tt)*
    } $label:tt $bits:ident $table:ident $offset:ident ($($variant:ident $($variant_id:tt)*)?) $unit:ty, $ty:ty) => {
        const $bits: $crate::__private::bits::Bits<Self, $unit, $ty> =
            $crate::__private::bits::Bits::find(Self::$offset, Self::$table, $label);

        $(#$doc)*
        $(#$shared)*
        #[inline]
        pub const fn $get(&self) -> $ty {
            Self::$bits.get(self)
        }

        #[doc = "Sets `"] #[doc = $label] #[doc = "`. Panics if the value does not fit."]
        $(#$shared)*
        #[inline]
        #[track_caller]
        pub const fn $set(&mut self, value: $ty) -> &mut Self {
            $(Self::$bits.follow_tags::<$variant>(self, value);)?
            Self::$bits.set(self, value)
        }

        $crate::__private::paste! {
            #[doc = "Sets `" $label "`, or fails and changes nothing if the value does not fit."]
            $(#$shared)*
            #[inline]
            pub const fn [<try_ $set>](&mut self, value: $ty) -> $crate::__private::Result<&mut Self, $crate::TooWide> {
                $(Self::$bits.follow_tags::<$variant>(self, value);)?
                Self::$bits.try_set(self, value)
            }
        }

        #[doc = "A copy with `"] #[doc = $label] #[doc = "` set. Panics if the value does not fit."]
        $(#$shared)*
        #[inline]
        #[must_use]
        #[track_caller]
        pub const fn $with(mut self, value: $ty) -> Self {
            *self.$set(value)
        }

        #[doc = "Reads `"] #[doc = $label] #[doc = "`, touching its unit alone, at any alignment."]
        #[doc = "# Safety\nThe unit's bytes are readable and initialised."]
        $(#$shared)*
        #[inline]
        pub const unsafe fn $get_at(address: *const Self) -> $ty {
            // SAFETY: the caller's promise.
            unsafe { Self::$bits.read(address) }
        }

        #[doc = "Writes `"] #[doc = $label] #[doc = "`, touching its unit alone, at any alignment. Panics if the value does not fit."]
        #[doc = "# Safety\nThe unit's bytes are readable, initialised and writable."]
        $(#$shared)*
        #[inline]
        #[track_caller]
        pub const unsafe fn $set_at(address: *mut Self, value: $ty) {
            // SAFETY: the caller's promise.
            unsafe { Self::$bits.write(address, value) }
        }
    };
}
