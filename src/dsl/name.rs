//! Makes the names of one level's members and bitfields, and calls
//! `$next! { $context [$natural $prefix $base] entries }`.
//!
//! `$natural` names the level's `#[repr(C)]` type. `$prefix` is `[]` or, for instance, `[route_]`.
//! `$base` is `[]` or holds the constant that is the inline type's offset. Each entry is:
//!
//! ```text
//! @member or @bitfield
//! $id      (child [child_prefix] [OFFSET] field #[doc = "label"] (cfg))
//! $shape   (plain name Type), (@inline name [kind] { body }), (@unit name [Type]) or (@bits name width [Type])
//! $more    { [getter; setter; with; getter_mut; unsafe_getter; unsafe_setter]
//!            [docs] [shared] [pin] [alignment] [skip] }
//! with { (cfg) [rare attributes] } [when]            only if it has any
//! child { (cfg) [kind] [packing] { body } [when] }   only if it is an inline type
//! unit (cfg) [Type]                                  only if it is a unit; its bitfields follow
//! ```
//!
//! The name in a shape is `_` if there is none. `child` names whatever the entry needs of its own: an inline type, or a bitfield's constant.
//! The label is the name with its prefix, as `#[doc = ".."]` because that is where `paste` makes a
//! string. Each accessor and the offset is a list whose first name wins, for `#[rename]`.
//!
//! A reader takes the parts of a group that it needs and ends with `$($rest:tt)*`, so that a new part
//! can go last.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_name {
    // Rust's fields need names, so all unnamed members but the last are numbered `0`, `00` and so on.
    ({ $next:ident $context:tt $natural:ident $prefix:tt $base:tt [$($zeros:tt)*] }
        $([$(_ $($a_zeros:literal)+)? $($a:ident $a_prefix:tt)?] $before:tt)*
        [_] $unnamed:tt
        $([$(_ $($b_zeros:literal)+)? $($b:ident $b_prefix:tt)?] $between:tt)*
        [_] $($after:tt)*
    ) => {
        $crate::__native_name! {
            { $next $context $natural $prefix $base [$($zeros)* 0] }
            $([$($a $a_prefix)? $(_ $($a_zeros)+)?] $before)*
            [_ $($zeros)*] $unnamed
            $([$($b $b_prefix)? $(_ $($b_zeros)+)?] $between)*
            [_] $($after)*
        }
    };

    // { __native_level $context __Members [] [] [0] } [port []] { { member [port] [u16] ([u16]) [4] } () [] .. }
    ({ $next:ident $context:tt $natural:ident $level_prefix:tt $base:tt $zeros:tt } $(
        [$(_ $($number:literal)*)? $($name:ident [$($prefix:ident)?])?]
        {
            {
                $role:ident [$one_name:tt] [$one_type:tt]
                (
                    $(inline $body:tt $kind:tt)? $(unit $widths:tt [$unit:ty])? $(bits $width:tt $values:tt)?
                    $([$plain:ty])?
                )
                $pin:tt
            }
            $cfg:tt $docs:tt $shared:tt [$($rare:tt $($more_rare:tt)*)?] $pack:tt $align:tt
            [$((
                $($offset:ident)?; $($get:ident)?; $($set:ident)?; $($with:ident)?; $($get_mut:ident)?;
                $($get_at:ident)?; $($set_at:ident)?
            ))*]
            $skip:tt $when:tt
        }
    )*) => {
        $crate::__private::paste! { $crate::$next! { $context [$natural $level_prefix $base] $(
            @$role
            (
                $([<$natural _ $name>] [[<$($prefix)? $name _>]])? $([<$natural _9 $($number)*>] $level_prefix)?
                [$($($offset)?)* $([<$($prefix:upper)? $name:upper>])? $([<$natural _9 $($number)* at>])?]
                $($name #[doc = "" $($prefix)? $name])? $([<__unnamed $($number)*>] #[doc = ""])?
                $cfg
            )
            (
                $(@inline $one_name $kind $body)? $(@unit $one_name [$unit])? $(@bits $one_name $width $values)?
                $(plain $one_name $plain)?
            )
            {
                [
                    // With no prefix the getter is the declared token, since `paste` drops the `r#` of a keyword.
                    $($($get)?)* $($([<$prefix $name>])? $name)?;
                    $($($set)?)* $([<set_ $($prefix)? $name>])?;
                    $($($with)?)* $([<with_ $($prefix)? $name>])?;
                    $($($get_mut)?)* $([<$($prefix)? $name _mut>])?;
                    $($($get_at)?)* $([<n $($prefix)? $name>])?;
                    $($($set_at)?)* $([<nset_ $($prefix)? $name>])?
                ]
                $docs $shared $pin $align $skip
            }
            $(with { $cfg [$rare $($more_rare)*] } $when)?
            $(child { $cfg $kind $pack $body $when })?
            $(unit $cfg [$unit])?
        )* } }
    };

    // Padding takes the place of a level that has a member of no shape, to keep it to one error.
    ({ $next:ident $context:tt $natural:ident $prefix:tt $base:tt $zeros:tt } $($entries:tt)+) => {
        $crate::__native_error!(
            "a member needs one name or `_`, then `:` and one type: write `name: Type,`. ",
            "A bitfield unit cannot be an inline type",
        );
        $crate::__native_members! { members $next $context ($natural $prefix $base) { _: __Usize } }
    };
}
