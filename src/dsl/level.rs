//! Emits one level of members: its `#[repr(C)]` type, its reflection and pins, and a call for all
//! that each member gives.
//!
//! The context is `{ (Owner label) (kind Kind) [BASE] [own packing] [inherited packing] place }`.
//! `BASE` is the constant that holds an inline type's offset; `place` is `outermost` or `inline`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_level {
    ({ $owner:tt $kind:tt $base:tt [$pack:tt $($ignored:tt)*] $inherited:tt $place:tt } $($rest:tt)*) => {
        $crate::__native_level! { { $owner $kind $base [] [$pack] $place } $($rest)* }
    };

    ({ ($owner:ident #[doc = $owner_label:tt]) ($kind:tt $variant:ident) $base:tt [] $pack:tt $place:tt }
        [$natural:ident $covered:ident] $prefix:tt $((
        [$field:ident $offset:ident $child:ident (#[doc = $label:tt] #[doc = $declared:tt]) $names:tt $child_prefix:tt]
        $cfg:tt
        // One of three shapes: an inline type, a bitfield unit or a plain member.
        $(inline [$child_kind:tt $child_body:tt $($keyword:ty)?] [$($no_type:tt)?] { $child_pack:tt $($inline_misfit:tt)* })?
        $(bits $bits:tt [$unit:ty] $unit_misfits:tt)?
        $([$plain:ty] { [$($plain_pack:tt)*] [$($pointer:tt)*] [$($flexible:tt)*] })?
        => [$($pin:expr)?] { $docs:tt [$($c_name:tt)*] [$($align:tt)*] }
    ))*) => {
        $crate::__native_level_type! { $kind $natural $pack {$(
            $(#[cfg(all $cfg)] $child: $crate::__native_aligner!(name $child $align),)*
            // A unit is bytes after an empty array that aligns them. As an integer that packing
            // misaligns, it would send its type through memory in a call, where C uses registers.
            $(#[cfg(all $cfg)] $offset: [__Checked<$owner, $unit>; 0],)?
            #[cfg(all $cfg)]
            $field: $(__Checked<$owner, $plain>)?
                $($crate::__native_inline!(type $child $child_kind))?
                $([$crate::__private::U8; $crate::__private::size_of::<$unit>()])?,
        )*} }

        impl $owner {
            const $covered: __Usize = $crate::__private::storage::covered(
                $crate::reflect::Kind::$variant,
                &[$(
                    #[cfg(all $cfg)]
                    $(__member_size::<$plain>())?
                    $($crate::__native_inline!(covered $child $child_kind))?
                    $(__member_size::<$unit>())?,
                )*],
            );

            const $natural: $crate::reflect::Layout = $crate::__private::describe::level::<$natural>(
                $crate::reflect::Kind::$variant,
                &$pack,
                &[$(
                    #[cfg(all $cfg)]
                    $(
                        __Probe::<__Checked<Self, $plain>>::DRAFT
                            $(.pointer($crate::__native_pointer!(rule $pointer)))*
                    )?
                    $($crate::__native_inline!(draft $child $child_kind))?
                    $($crate::__private::describe::Draft::bits::<$unit>(Self::$child))?
                        $(.c_name($c_name))*
                        $(.align($align))*
                        .at(Self::$offset, $label, $declared),
                )*],
            );

            $crate::__native_accessors! { $natural $pack $prefix $($($names { $cfg $base $field $offset $docs $plain };)?)* }
            $(
                $($(#[cfg(all $cfg)] $crate::__native_pointer! { $offset $names [$plain] $pointer })*)?
                $($crate::__native_offset! { $natural $names { $cfg $base $field $offset $docs inline $child_kind } })?
                $($crate::__native_offset! { $natural $names { $cfg $base $field $offset $docs unit $unit } })?
            )*
        }

        const _: () = {
            // Of all the errors that a repeated name causes, this one points at it.
            fn __each_name_once<$(#[cfg(all $cfg)] $field),*>() {}
            $($(
                #[cfg(all $cfg)]
                $crate::__private::pins::offset($owner_label, $label, $owner::$offset, $pin);
            )?)*
        };

        $(
            $($(#[cfg(all $cfg)] $crate::__native_refuse! { { [$plain_pack] [] [] } })*)?
            $(#[cfg(all $cfg)] $crate::__native_refuse! { $unit_misfits })?
            $(
                #[cfg(all $cfg)]
                $crate::__native_refuse! { { [] $($inline_misfit)* } }
                #[cfg(all $cfg)]
                $crate::__native_members! {
                    __native_level {
                        ($owner #[doc = $owner_label]) ($child_kind [<$child_kind:camel>]) [$offset] $child_pack $pack inline
                    }
                    $child $child_prefix $child_body
                }
                $(const _: () = { struct union; let _: $keyword = union; };)?
            )?
            $(#[cfg(all $cfg)] $crate::__native_aligner! { declare $child $align })*
            $(#[cfg(all $cfg)] $crate::__native_bitfields! { $owner $child $offset $prefix [$unit] $bits })?
            $($(#[cfg(all $cfg)] $crate::__native_flexible! { $owner $offset [$plain] $flexible })*)?
        )*

        $crate::__native_set! { $place $kind $owner $((
            [$($child_kind $child_body)?] $cfg [$field $offset $child $label $names $child_prefix]
            [$($bits)?] [$($plain)? $($unit)?]
        ))* }
    };

    // An empty level takes the place of one that has a member of no shape, to keep it to one error.
    ({ $owner:tt $($ignored:tt)* } $natural:tt $prefix:tt $($member:tt)+) => {
        $crate::__private::compile_error! {
            "a member needs one type after its `:`, and a bitfield unit cannot be an inline type"
        }
        $crate::__native_level! { { $owner (struct Struct) [] [] [] inline } $natural $prefix }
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

/// An inline type's parts of the level around it. `$kind` is there to drive the caller's repetition.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_inline {
    (type $child:ident $kind:tt) => { $child };
    (covered $child:ident $kind:tt) => { $crate::__private::paste!(Self::[<$child __covered>]) };
    (draft $child:ident $kind:tt) => { $crate::__private::describe::Draft::inline(&Self::$child) };
}
