//! Emits the `#[repr(C)]` type that C would have for one level. It gives the offsets and the calling
//! convention.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_natural {
    // [struct] [] [__Members [] []] $id (plain port u16) $more
    ($kind:tt $pack:tt [$natural:ident $($level:tt)*] $(
        ($child:ident $prefix:tt [$offset:ident $($losers:ident)*] $field:ident #$label:tt $cfg:tt $($id:tt)*)
        ($(@inline $inline:tt $inline_kind:tt $body:tt)? $(@unit $unit_name:tt [$unit:ty])? $(plain $name:tt $plain:ty)?)
        { $accessors:tt $docs:tt $shared:tt $pin:tt [$($align:tt $($aligns:tt)*)?] $($more:tt)* }
    )*) => {
        $($(#[cfg(all $cfg)] $crate::__native_align! { declare $child $align $($aligns)* })?)*

        $crate::__native_natural_type! { $kind $natural $pack { $(
            $($cfg $child: $crate::__native_align!(name $child $align $($aligns)*),)?
            // A unit is bytes after an empty array that aligns them. As an integer that packing
            // misaligns, it would send its type through memory in a call, where C uses registers.
            $(
                $cfg $offset: [__Field<__Gate, $unit>; 0],
                $cfg $field: [$crate::__private::U8; $crate::__private::size_of::<$unit>()],
            )?
            $($cfg $field: $crate::__native_first!($child $inline),)?
            $($cfg $field: __Field<__Gate, $plain>,)?
        )* } }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_natural_type {
    ([struct] $($rest:tt)*) => {
        $crate::__native_natural_type! { struct $($rest)* }
    };
    ([union] $($rest:tt)*) => {
        $crate::__native_natural_type! { union $($rest)* }
    };
    ([$($word:tt)*] $($rest:tt)*) => {
        $crate::__native_error!(
            "an inline type is `struct { .. }` or `union { .. }`: write one of them for `",
            $crate::__private::stringify!($($word)*), "`",
        );
        $crate::__native_natural_type! { union $($rest)* }
    };

    // struct __Members [] { () port: __Field<__Gate, u16>, }
    ($kind:tt $natural:ident [$($pack:tt)?] { $(($(all $cfg:tt,)*) $field:ident: $ty:ty,)* }) => {
        #[repr(C $(, packed($pack))?)]
        pub $kind $natural {
            $($(#[cfg(all $cfg)])* $field: $ty,)*
            // Being last, it shows that the type is sized without a look at its members, which need
            // that answer if one points to `Self`.
            __sized: (),
        }
        $crate::__native_copy! { $natural }
    };
}
