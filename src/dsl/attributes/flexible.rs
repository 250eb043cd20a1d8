//! `#[flexible]` or `#[flexible(len = count)]` on a `[T; 0]`: the traits behind `Flexible`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_flexible {
    // items ((len = count)) (plain [[u32; 0]] { Packet items set_items ITEMS .. })
    (items ($(($(len = $count:ident $(,)?)?))?) (plain [$ty:ty] { $owner:ident $get:ident $set:ident $offset:ident $($member:tt)* })) => {
        impl $crate::FlexibleArray for $owner {
            type Element = <$ty as $crate::__private::EmptyArray>::Element;
            const TAIL_OFFSET: $crate::__private::Usize = Self::$offset;
            type Overlap = [$crate::__private::U8; $owner::SIZEOF - $owner::$offset];
            $($(
                #[inline]
                #[track_caller]
                fn record_tail_len(&mut self, length: $crate::__private::Usize) {
                    let count = $crate::__private::slices::len_to_count(length, $crate::__private::stringify!($count));
                    $crate::__private::paste!(Self::[<set_ $count>])(self, count);
                }
            )?)?
        }
        $($(
            impl $crate::CountedArray for $owner {
                #[inline]
                fn tail_len(&self) -> $crate::__private::Option<$crate::__private::Usize> {
                    $crate::__private::TryInto::try_into(self.$count()).ok()
                }
            }
        )?)?
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[flexible]` or `#[flexible(len = count)]` on a named `[T; 0]`, not on an inline type or bitfields"
            $($input)*
        }
    };
}
