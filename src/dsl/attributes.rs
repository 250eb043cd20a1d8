//! Sorts a type's attributes, one a step, into six lists, then calls `$next` with them:
//! those that stay on the type, `packed`, `align`, `layout`, `c_name` and `doctest`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_attributes {
    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt $c_name:tt $test:tt) => {
        $crate::$next! { $item $kept $pack $align $layout $c_name $test }
    };

    // Each line of a doc comment is an attribute; eight a step keep long ones within the recursion limit.
    ($next:ident $item:tt [$($kept:tt)*] $pack:tt $align:tt $layout:tt $c_name:tt $test:tt
        [doc = $a:tt] [doc = $b:tt] [doc = $c:tt] [doc = $d:tt]
        [doc = $e:tt] [doc = $f:tt] [doc = $g:tt] [doc = $h:tt] $($rest:tt)*
    ) => {
        $crate::__native_attributes! {
            $next $item
            [$($kept)* [doc = $a] [doc = $b] [doc = $c] [doc = $d] [doc = $e] [doc = $f] [doc = $g] [doc = $h]]
            $pack $align $layout $c_name $test $($rest)*
        }
    };

    ($next:ident $item:tt $kept:tt $pack:tt $align:tt [] $c_name:tt $test:tt [layout $pins:tt] $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item $kept $pack $align [$pins] $c_name $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt [] $test:tt [c_name = $name:tt] $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item $kept $pack $align $layout [$name] $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt $c_name:tt []
        [doctest $(($($path:tt)+))?] $($rest:tt)*
    ) => {
        $crate::__native_attributes! { $next $item $kept $pack $align $layout $c_name [($($($path)+)?)] $($rest)* }
    };

    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt $c_name:tt $test:tt [repr(C)] $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item $kept $pack $align $layout $c_name $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt [] $align:tt $layout:tt $c_name:tt $test:tt [repr(packed)] $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item $kept [1] $align $layout $c_name $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt [] $align:tt $layout:tt $c_name:tt $test:tt [repr(packed($n:tt))] $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item $kept [$n] $align $layout $c_name $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt $pack:tt [] $layout:tt $c_name:tt $test:tt [repr(align($n:tt))] $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item $kept $pack [$n] $layout $c_name $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt $c_name:tt $test:tt
        [repr($hint:ident $(($n:tt))?, $($hints:tt)+)] $($rest:tt)*
    ) => {
        $crate::__native_attributes! {
            $next $item $kept $pack $align $layout $c_name $test [repr($hint $(($n))?)] [repr($($hints)+)] $($rest)*
        }
    };

    // `cfg` must remove the impls too, and `cfg_attr` may hold any attribute above.
    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt $c_name:tt $test:tt [cfg $when:tt] $($rest:tt)*) => {
        #[cfg $when]
        $crate::__native_attributes! { $next $item $kept $pack $align $layout $c_name $test $($rest)* }
    };
    ($next:ident $item:tt $kept:tt $pack:tt $align:tt $layout:tt $c_name:tt $test:tt
        [cfg_attr(
            // As `meta`, the predicate could not be `true` or `false`.
            $when:tt $(($($when_list:tt)*))? $(= $when_value:tt)?,
            $($name:ident $(($($list:tt)*))? $(= $value:tt)?),+ $(,)?
        )] $($rest:tt)*
    ) => {
        #[cfg($when $(($($when_list)*))? $(= $when_value)?)]
        $crate::__native_attributes! {
            $next $item $kept $pack $align $layout $c_name $test $([$name $(($($list)*))? $(= $value)?])+ $($rest)*
        }
        #[cfg(not($when $(($($when_list)*))? $(= $when_value)?))]
        $crate::__native_attributes! { $next $item $kept $pack $align $layout $c_name $test $($rest)* }
    };

    ($next:ident $item:tt [$($kept:tt)*] $pack:tt $align:tt $layout:tt $c_name:tt $test:tt $other:tt $($rest:tt)*) => {
        $crate::__native_attributes! { $next $item [$($kept)* $other] $pack $align $layout $c_name $test $($rest)* }
    };
}
