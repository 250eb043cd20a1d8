//! Rewrites a list whose attributes `attributes` could not read, and sends it back.
//!
//! It opens what a macro forwarded as `meta`, resolves `cfg_attr` and sorts `derive`. What becomes
//! of an unknown attribute depends on the mode:
//!
//! | Mode | An unknown attribute |
//! |---|---|
//! | `types` | Stays on the type |
//! | `members` | Is an error |
//! | `text` | Is dropped, and so is `cfg_attr`: the output is a string, for the docs |
//!
//! It recurses, by two calls for each entry and for each attribute of an entry that does not fit.
//! The state is `{ $job [entries done] $head $item [entries left] }`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_untangle {
    (@start { text $($job:tt)* } $($entries:tt)*) => {
        $crate::__native_untangle! { @entry { text $($job)* } [] $($entries)* }
    };
    // A `meta` that has passed through `paste` is plain tokens again. So would an `expr` be, losing
    // its precedence, which is why the items wait in a macro of their own.
    // @start { types __native_record {} } [[derive(Ord)] [cfg_attr(unix, repr(packed))]] [Point] {..}
    (@start $job:tt $([$([$($attribute:tt)*])*] $head:tt $item:tt)*) => {
        macro_rules! __native_opened {
            ($opened:tt) => {
                $crate::__native_untangle! { @opened $job $opened $($head $item)* }
            };
        }
        $crate::__private::paste! { __native_opened! { [$([$([[<open ed>] $($attribute)*])*])*] } }
    };
    (@opened $job:tt [$([$([opened $($attribute:tt)*])*])*] $($head:tt $item:tt)*) => {
        $crate::__native_attributes! {
            probe __native_untangle (@list $job $([$([$($attribute)*])*] $head $item)*) $([$([$($attribute)*])*] _ _)*
        }
    };
    ((@list $job:tt $($entries:tt)*) misfit) => {
        $crate::__native_untangle! { @entry $job [] $($entries)* }
    };
    ((@list $job:tt $($entries:tt)*) $($fits:tt)*) => {
        $crate::__native_untangle! { @entry $job [$($entries)*] }
    };

    (@entry { $mode:ident $next:ident $context:tt } [$($done:tt)*]) => {
        $crate::__native_attributes! { $mode $next $context $($done)* }
    };
    (@entry $job:tt $done:tt $attributes:tt $head:tt $item:tt $($left:tt)*) => {
        $crate::__native_attributes! {
            probe __native_untangle (@whole $job $done $attributes $head $item [$($left)*]) $attributes _ _
        }
    };
    ((@whole $job:tt $done:tt [$($attribute:tt)*] $head:tt $item:tt $left:tt) misfit) => {
        $crate::__native_untangle! { @attribute [] { $job $done $head $item $left } $($attribute)* }
    };
    ((@whole $job:tt [$($done:tt)*] $attributes:tt $head:tt $item:tt [$($left:tt)*]) $($fits:tt)*) => {
        $crate::__native_untangle! { @entry $job [$($done)* $attributes $head $item] $($left)* }
    };

    (@attribute $kept:tt { $job:tt [$($done:tt)*] $head:tt $item:tt [$($left:tt)*] }) => {
        $crate::__native_untangle! { @entry $job [$($done)* $kept $head $item] $($left)* }
    };
    // Each line of a doc comment is an attribute; eight a step keep long ones within the limit.
    (@attribute [$($kept:tt)*] $state:tt
        [doc = $a:tt] [doc = $b:tt] [doc = $c:tt] [doc = $d:tt]
        [doc = $e:tt] [doc = $f:tt] [doc = $g:tt] [doc = $h:tt] $($rest:tt)*
    ) => {
        $crate::__native_untangle! {
            @attribute
            [$($kept)* [doc = $a] [doc = $b] [doc = $c] [doc = $d] [doc = $e] [doc = $f] [doc = $g] [doc = $h]]
            $state $($rest)*
        }
    };
    (@attribute [$($kept:tt)*] $state:tt [doc $($doc:tt)*] $($rest:tt)*) => {
        $crate::__native_untangle! { @attribute [$($kept)* [doc $($doc)*]] $state $($rest)* }
    };
    (@attribute $kept:tt { { text $($job:tt)* } $($state:tt)* } [cfg_attr $ignored:tt] $($rest:tt)*) => {
        $crate::__native_untangle! { @attribute $kept { { text $($job)* } $($state)* } $($rest)* }
    };
    (@attribute $kept:tt $state:tt [cfg_attr(
        // As `meta`, the predicate could not be `true` or `false`.
        $when:tt $(($($when_list:tt)*))? $(= $when_value:tt)?,
        $($($name:ident)::+ $(($($list:tt)*))? $(= $value:tt $(! $value_arguments:tt)?)?),* $(,)?
    )] $($rest:tt)*) => {
        #[cfg($when $(($($when_list)*))? $(= $when_value)?)]
        $crate::__native_untangle! {
            @attribute $kept $state $([$($name)::+ $(($($list)*))? $(= $value $(! $value_arguments)?)?])* $($rest)*
        }
        #[cfg(not($when $(($($when_list)*))? $(= $when_value)?))]
        $crate::__native_untangle! { @attribute $kept $state $($rest)* }
    };
    (@attribute $kept:tt { { types $($job:tt)* } $($state:tt)* } [derive($($list:tt)*)] $($rest:tt)*) => {
        $crate::__native_derive! { [] [] ($kept { { types $($job)* } $($state)* } $($rest)*) $($list)* }
    };
    (@attribute [$($kept:tt)*] { { types $next:ident $context:tt } $($state:tt)* }
        [serde($($option:ident $(= $value:tt)? $(($($list:tt)*))?),* $(,)?)] $($rest:tt)*
    ) => {
        $($crate::__native_serde_option! { $next [$option] $(= $value)? })*
        $crate::__native_untangle! {
            @attribute [$($kept)* [@foreign [serde($($option $(= $value)? $(($($list)*))?),*)]]]
            { { types $next $context } $($state)* } $($rest)*
        }
    };
    (@attribute $kept:tt $state:tt [] $($rest:tt)*) => {
        $crate::__native_untangle! { (@one $kept $state [] $($rest)*) misfit }
    };
    (@attribute $kept:tt $state:tt $attribute:tt $($rest:tt)*) => {
        $crate::__native_attributes! {
            probe __native_untangle (@one $kept $state $attribute $($rest)*) [$attribute] _ _
        }
    };

    ((@one [$($kept:tt)*] { { types $($job:tt)* } $($state:tt)* } $attribute:tt $($rest:tt)*) misfit) => {
        $crate::__native_untangle! {
            @attribute [$($kept)* [@foreign $attribute]] { { types $($job)* } $($state)* } $($rest)*
        }
    };
    ((@one $kept:tt { { text $($job:tt)* } $($state:tt)* } $attribute:tt $($rest:tt)*) misfit) => {
        $crate::__native_untangle! { @attribute $kept { { text $($job)* } $($state)* } $($rest)* }
    };
    ((@one $kept:tt $state:tt $attribute:tt $($rest:tt)*) misfit) => {
        $crate::__native_mistaken_attribute! $attribute;
        $crate::__native_untangle! { @attribute $kept $state $($rest)* }
    };
    ((@one [$($kept:tt)*] $state:tt $attribute:tt $($rest:tt)*) $($fits:tt)*) => {
        $crate::__native_untangle! { @attribute [$($kept)* $attribute] $state $($rest)* }
    };
}
