//! Splits the functions and variables of one invocation into groups, and numbers both.
//!
//! These matchers see every item, so they are written to take linear time: a repetition starts with a
//! token, and where one optional group may match, no other with a fragment in it comes next.

/// Wraps each item as `[{ attributes :: pub words (arguments) => [:: result]; }]`. A type or a
/// visibility that has been matched as one can no longer be compared with the status, `!` or `pub`,
/// but `paste!` turns one that follows `::` back into its tokens.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_split {
    // { context }; #[since(1.2)] fn add(a: i32, b: i32) -> i32; fn name() -> *const c_char;
    //
    // A list of the usual functions is spared `paste!`.
    ($context:tt $(
        ; $(#$attribute:tt)* $(pub)? $(unsafe)? fn $name:ident $arguments:tt
        $(-> $(* $mutability:ident)? $word:ident)?
    )*;) => {
        $crate::__native_library_number! {
            [__native_library_number __native_library_number __native_library_part] $context
            $([{ $(#$attribute)* :: fn $name $arguments $(=> [:: $(* $mutability)? $word])?; }])*
            () () () () () () () () () () () () () () () () () () () () () () ()
        }
    };
    // The added function ends the last run of variables.
    ($context:tt $($items:tt)*) => {
        $crate::__native_library_split_any! { first $context $($items)* #[cfg(any())] fn end(); }
    };
}

/// A choice between a function and a variable would be an alternative for each function. So a
/// variable is read as more words of the function that comes after it, and the two are parted next.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_split_any {
    // first { context }; static mut count: i32; pub(crate) safe extern "system" fn now() -> u64;
    ($attempt:ident $context:tt $(
        ; $(#$attribute:tt)* $vis:vis $(
            $word:ident
            $(: $variable:ty; $(#$next_attribute:tt)* $next_vis:vis $next_word:ident)?
            $($abi:literal)?
        )+ ($($arguments:tt)*) $(-> $result:ty)?
    )*;) => {
        $crate::load::__private::paste! {
            $crate::__native_library_split_any! { @wrap $context $(
                [$(#$attribute)* :: $vis]
                $($word $({ : $variable } [$(#$next_attribute)* :: $next_vis] $next_word)? $($abi)?)+
                { ($($arguments)*) $(=> [:: $result])? }
            )* }
        }
    };
    (@wrap $context:tt $([$($head:tt)*] $($word:ident $($abi:literal)?)+ { $($tail:tt)* })*) => {
        $crate::__native_library_number! {
            [__native_library_number __native_library_number __native_library_part] $context
            $([{ $($head)* $($word $($abi)?)+ $($tail)*; }])*
            () () () () () () () () () () () () () () () () () () () () () () ()
        }
    };
    (first $context:tt $($items:tt)*) => {
        // This fails too, so that the compiler points at the token.
        $crate::__native_library_split_any! { second $context $($items)* }
        // An empty part keeps that the only error.
        $crate::__native_library_split! { $context; }
    };
}

/// Gathers elements by 24, which is `part::GROUP`, with each one's place after it. A short
/// group is filled with `()`. Three rounds give an item its place, and its group a two-digit number.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_number {
    // [next_macro later_macro] { context } [first] [second] () () ..
    ([$next:ident $($later:ident)*] $context:tt $(
        [$a:tt] $b:tt $c:tt $d:tt $e:tt $f:tt $g:tt $h:tt $i:tt $j:tt $k:tt $l:tt
        $m:tt $n:tt $o:tt $p:tt $q:tt $r:tt $s:tt $t:tt $u:tt $v:tt $w:tt $x:tt
    )* $(())*) => {
        $crate::$next! {
            [$($later)*] $context
            $([{
                [$a] 0 $b 1 $c 2 $d 3 $e 4 $f 5 $g 6 $h 7 $i 8 $j 9 $k 10 $l 11
                $m 12 $n 13 $o 14 $p 15 $q 16 $r 17 $s 18 $t 19 $u 20 $v 21 $w 22 $x 23
            }])*
            () () () () () () () () () () () () () () () () () () () () () () ()
        }
    };
}
