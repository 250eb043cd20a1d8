//! Splits the functions and variables of one `native_library!`, for `table.rs`.
//!
//! Each leaves as:
//!
//! ```text
//! [attributes] [pub's scope] [result] { signature, for `method.rs` }
//! (name (arguments) [...] [types by value])    empty for a variable
//! ([words] Type)                               empty for a function
//! ```

/// Takes `attempt context ; items`.
///
/// A type that has been matched as `ty` can no longer be compared with the status or with `!`. So
/// the usual results are taken apart by their tokens. If any is unusual, the third arm puts each in
/// `=> [..]`, and `paste!` turns those that are one word back into that word.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_items {
    // Most lists have plain functions alone. rustc copies all that it has matched at each of the next
    // arm's optional groups, and at the start of any repetition that does not begin with a token.
    ($attempt:ident $context:tt $(
        ; $(#$attribute:tt)* $(pub)? $(unsafe)? fn $name:ident($($argument:ident: $type:ty),* $(,)?)
        $(-> $(* $mutability:ident $pointee:ident)? $($word:ident)?)?
    )*;) => {
        $crate::__native_library_table! { $context $(
            [$($attribute)*] [] [$($(* $mutability $pointee)? $($word)?)?] { ($({ [$argument] $type })*) [] $name }
            ($name ($([$argument] $type,)*) [] [$(($type))* $($(($word))?)?]) ()
        )* }
    };
    ($attempt:ident $context:tt; $(
        $(#$attribute:tt)*
        $(pub $(($($scope:tt)*))?)? $(unsafe)? $(safe $(@$safe:tt)?)?
        $(static $first:ident $($second:ident)?)?
        $(
            $(extern $abi:literal)? fn $name:ident(
                $($($argument:ident)? $(_)? : $type:ty),* $(, ... $(@$variadic:tt)?)? $(,)?
            )
            $(->
                $($word:ident)? $(:: $segment:ident)* $(<$generic:ty>)?
                $(! $(@$never:tt)?)? $(* $mutability:ident $pointee:ty)?
            )?
            $(=> [$($result:tt)*])?
        )?
        $(: $variable:ty)?;
    )*) => {
        $crate::__native_library_table! { $context $(
            [$($attribute)*] [$($(($($scope)*))?)?]
            [$(
                $($($word)? $(:: $segment)* $(<$generic>)? $(* $mutability $pointee)? $(! $($never)?)?)?
                $($($result)*)?
            )?]
            {
                $(($({ [$($argument)?] $type })*) $(... $($variadic)?)? [$($abi)?] $name)?
                $(static [$first $($second)?] $variable,)?
                $(safe $($safe)?)?
            }
            ($(
                $name ($([$($argument)?] $type,)*) [$(... $($variadic)?)?]
                [$(($type))* $(($($word)? $(:: $segment)* $(<$generic>)?))? $(($($result)*))?]
            )?)
            ($([$first $($second)?] $variable)?)
        )* }
    };
    (first $context:tt; $(
        $(# $attribute:tt)* $($word:ident $($abi:literal)? $(($($group:tt)*))?)+
        $(-> $result:ty)? $(: $variable:ty)?;
    )*) => {
        $crate::load::__private::paste! {
            $crate::__native_library_items! {
                second $context;
                $($(# $attribute)* $($word $($abi)? $(($($group)*))?)+ $(=> [$result])? $(: $variable)?;)*
            }
        }
    };
    (second $context:tt; $($items:tt)*) => {
        // This fails too, so that the compiler points at the token.
        $crate::__native_library_items! { third $context; $($items)* }
        // An empty part keeps that the only error.
        $crate::__native_library_table! { $context }
    };
}
