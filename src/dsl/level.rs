//! Emits one level of members: its `#[repr(C)]` type, its reflection and pins, and a call for all
//! that each member gives.
//!
//! The context is `{ Owner kind [BASE] [own packing] [inherited packing] place }`. `BASE` is the
//! constant that holds an inline type's offset; `place` is `outermost` or `inline`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_level {
    ({ $owner:ident $kind:tt $base:tt [$pack:tt $($ignored:tt)*] $inherited:tt $place:tt } $($rest:tt)*) => {
        $crate::__native_level! { { $owner $kind $base [] [$pack] $place } $($rest)* }
    };

    ({ $owner:ident $kind:tt $base:tt [] $pack:tt $place:tt } [$natural:ident $covered:ident] $prefix:tt $((
        [$field:ident $offset:ident $child:ident $child_prefix:tt $label:tt $names:tt]
        [$($child_kind:tt $child_body:tt $($keyword:ty)?)?]
        $cfg:tt $ty:tt [$($bits:tt)?] [$($pin:expr)?]
        { $docs:tt [$($c_name:tt)*] [$($align:tt)*] $child_pack:tt [$($pointer:tt)*] [$($flexible:tt)*] }
    ))*) => {
        $crate::__native_level_type! { $kind $natural $pack {$(
            $(#[cfg(all $cfg)] $child: $crate::__native_aligner!(name $child $align),)*
            $(#[cfg(all $cfg)] $offset: $crate::__native_shape!(unit_aligner $owner $ty $bits),)?
            #[cfg(all $cfg)]
            $field: $crate::__native_shape!(field $owner $child [$($child_kind)?] $ty [$($bits)?]),
        )*} }

        impl $owner {
            const $covered: $crate::__private::Usize = $crate::__private::storage::covered(
                $crate::__native_shape!(kind $kind),
                &[$(
                    #[cfg(all $cfg)]
                    $crate::__native_shape!(covered $child [$($child_kind)?] $ty $child_pack [$($pointer)*]),
                )*],
            );

            const $natural: $crate::reflect::Layout = $crate::__private::describe::level::<$natural>(
                $crate::__native_shape!(kind $kind),
                &$pack,
                &[$(
                    #[cfg(all $cfg)]
                    $crate::__native_shape!(draft $child [$($child_kind)?] $ty [$($bits)?])
                        $(.c_name($c_name))*
                        $(.align($align))*
                        $(.pointer($crate::__native_pointer!(rule $pointer)))*
                        .at(Self::$offset, $label, $crate::__private::stringify!($field)),
                )*],
            );

            $(
                #[cfg(all $cfg)]
                $crate::__native_accessors! {
                    $natural $base $field $offset $docs $names [$($child_kind)?] [$($bits)?] $prefix $pack $ty
                }
                $(#[cfg(all $cfg)] $crate::__native_pointer! { $offset $names $ty $pointer })*
            )*
        }

        const _: () = {
            // Of all the errors that a repeated name causes, this one points at it.
            fn __each_name_once<$(#[cfg(all $cfg)] $field),*>() {}
            $($(
                #[cfg(all $cfg)]
                $crate::__private::pins::offset($crate::__private::stringify!($owner), $label, $owner::$offset, $pin);
            )?)*
        };

        $(
            $(
                #[cfg(all $cfg)]
                $crate::__native_members! {
                    __native_level { $owner $child_kind [$offset] $child_pack $pack inline }
                    $child $child_prefix $child_body
                }
                $(const _: () = { struct union; let _: $keyword = union; };)?
            )?
            $(#[cfg(all $cfg)] $crate::__native_aligner! { declare $child $align })*
            $(#[cfg(all $cfg)] $crate::__native_bitfields! { $owner $child $offset $prefix $ty $bits })?
            $(#[cfg(all $cfg)] $crate::__native_flexible! { $owner $offset $ty $flexible })*
        )*

        $crate::__native_set! { $place $kind $owner $((
            [$($child_kind $child_body)?] $cfg [$field $offset $child $child_prefix $label $names] $ty [$($bits)?]
        ))* }
    };
}

/// The type that C would have. It gives the offsets and the calling convention.
///
/// The unused parameter makes `Self::N` in a member's type an error. It could otherwise mean one
/// length here and another in the owner's accessors.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_level_type {
    ($kind:tt $natural:ident [$($pack:tt)?] $fields:tt) => {
        #[repr(C $(, packed($pack))?)]
        pub $kind $natural<const __GENERIC: $crate::__private::Bool = true> $fields
        $crate::__native_copy! { $natural }
    };
}

/// An empty field that raises the alignment of the member after it.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_aligner {
    (name $child:ident $align:tt) => {
        $crate::__private::paste! { [<$child __aligner>] }
    };
    (declare $child:ident $align:tt) => {
        $crate::__private::paste! {
            #[repr(C, align($align))]
            pub struct [<$child __aligner>]([$crate::__private::U8; 0]);
            $crate::__native_copy! { [<$child __aligner>] }
        }
    };
}

/// What differs between an inline type, a bitfield unit and a plain member.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_shape {
    (field $owner:ident $child:ident [] [$ty:ty] []) => { $crate::__private::Checked<$owner, $ty> };
    (field $owner:ident $child:ident [] [] []) => { $crate::__private::compile_error!("a member needs a type after its `:`") };
    (field $owner:ident $child:ident [$kind:tt] $ty:tt []) => { $child };
    // A unit is bytes after an empty array that aligns them. As an integer that packing misaligns,
    // it would send its type through memory in a call, where C uses registers.
    (field $owner:ident $child:ident [] [$ty:ty] [$bits:tt]) => {
        [$crate::__private::U8; $crate::__private::size_of::<$ty>()]
    };
    (unit_aligner $owner:ident [$ty:ty] $bits:tt) => { [$crate::__private::Checked<$owner, $ty>; 0] };

    (covered $child:ident [] [$($ty:ty)?] [] $pointer:tt) => { $crate::__private::gate::member_size::<$($ty)?>() };
    (covered $child:ident [$kind:tt] $ty:tt $pack:tt []) => { $crate::__private::paste!(Self::[<$child __covered>]) };
    // Every member comes here, so this is where an attribute on the wrong shape is refused.
    (covered $child:ident [] $($rest:tt)*) => {
        $crate::__private::compile_error!(
            "`#[repr(packed)]` is for a type: to pack one member, put it in `#[repr(packed)] _: struct { .. }`"
        )
    };
    (covered $child:ident [$kind:tt] $($rest:tt)*) => {
        $crate::__private::compile_error!("`#[pointer]` is for a raw pointer, not an inline struct or union")
    };

    (draft $child:ident [] [$ty:ty] []) => {
        $crate::__private::describe::Probe::<$crate::__private::Checked<Self, $ty>>::DRAFT
    };
    (draft $child:ident [] [$ty:ty] [$bits:tt]) => { $crate::__private::describe::Draft::bits::<$ty>(Self::$child) };
    (draft $child:ident $kind:tt $ty:tt []) => { $crate::__private::describe::Draft::inline(&Self::$child) };

    (kind struct) => { $crate::reflect::Kind::Struct };
    (kind union) => { $crate::reflect::Kind::Union };
}
