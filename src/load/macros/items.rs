//! Takes apart the functions and variables of one group, for `table.rs`.
//!
//! Each leaves as:
//!
//! ```text
//! place [attributes] [pub's scope] [result] { signature, for `method.rs` }
//! (name (arguments) [...] [types by value])    empty for a variable
//! ([words] Type)                               empty for a function
//! ```

#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_items {
    // first { context } { [{ #[since(1.2)] :: fn add(a: i32, b: i32) => [:: i32]; }] 0 () 1 () 2 .. }
    //
    // Most groups have plain functions alone, and are spared the next arm's many alternatives.
    ($attempt:ident $context:tt { $([{
        $(#$attribute:tt)* :: $(pub)? $(unsafe)? fn $name:ident($($argument:ident: $type:ty),* $(,)?)
        $(=> [:: $(* $mutability:ident $pointee:ident)? $($word:ident)?])?;
    }] $place:tt)* $(() $unused:tt)* }) => {
        $crate::__native_library_table! { $context $(
            $place [$($attribute)*] [] [$($(* $mutability $pointee)? $($word)?)?] { ($({ [$argument] $type })*) [] }
            ($name ($([$argument] $type,)*) [] [$(($type))* $($(($word))?)?]) ()
        )* }
    };
    ($attempt:ident $context:tt { $([{
        $(#$attribute:tt)* :: $(pub $(($($scope:tt)*))?)? $(unsafe)? $(safe $(@$safe:tt)?)?
        $(static $first:ident $($second:ident)?)?
        $(
            $(extern $abi:literal)? fn $name:ident(
                $($($argument:ident)? $(_)? : $type:ty),* $(, ... $(@$variadic:tt)?)? $(,)?
            )
            $(=> [:: $($result:tt)*])?
        )?
        $(: $variable:ty)?;
    }] $place:tt)* $(() $unused:tt)* }) => {
        $crate::__native_library_table! { $context $(
            $place [$($attribute)*] [$($(($($scope)*))?)?] [$($($($result)*)?)?]
            {
                $(($({ [$($argument)?] $type })*) $(... $($variadic)?)? [$($abi)?])?
                $(static [$first $($second)?] $variable,)?
                $(safe $($safe)?)?
            }
            ($(
                $name ($([$($argument)?] $type,)*) [$(... $($variadic)?)?]
                [$(($type))* $(($crate::__native_library_returned![$($result)*]))?]
            )?)
            ($([$first $($second)?] $variable)?)
        )* }
    };
    (first $context:tt $items:tt) => {
        // This fails too, so that the compiler points at the token.
        $crate::__native_library_items! { second $context $items }
        // An empty group keeps that the only error.
        $crate::__native_library_table! { $context }
    };
}

/// A result as a type's argument, which `!` cannot be.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_returned {
    (!) => {
        ()
    };
    // *const *const c_char
    ($result:ty) => {
        $result
    };
}
