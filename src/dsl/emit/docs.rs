//! Writes the layout section of a type's documentation, and its doc test. Only rustdoc expands it.

/// Finds `#[layout]` and `#[doctest]` among a type's rare attributes.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_type_docs {
    (($($type:tt)*) $pins:tt $test:tt []) => {
        $crate::__native_docs! { $($type)* $pins $test }
    };
    // (struct Point { x: i32 }) [] [] [(__native_layout (size = 4))]
    ($type:tt $pins:tt $test:tt [(__native_layout $options:tt) $($rare:tt)*]) => {
        $crate::__native_layout! { read $options __native_type_docs $type $test [$($rare)*] }
    };
    ($type:tt $pins:tt $test:tt [(__native_doctest ($($path:tt)?)) $($rare:tt)*]) => {
        $crate::__native_type_docs! { $type $pins [$($path)? ()] [$($rare)*] }
    };
    ($type:tt $pins:tt $test:tt [$other:tt $($rare:tt)*]) => {
        $crate::__native_type_docs! { $type $pins $test [$($rare)*] }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_docs {
    // struct Point { x: i32 => 0 } [4, 4] []
    ($kind:tt $name:ident $body:tt [$($size:expr)? $(, $align:expr)?] $test:tt) => {
        $crate::__private::concat!(
            "\n# Layout\n\n", $crate::__native_fence!(), "text\n", $crate::__private::stringify!($kind $name), " {",
            $(" // size ", $crate::__private::stringify!($size),)? $crate::__native_align_text!([$($size)?] $($align)?),
            "\n", $crate::__native_members!(text __native_layout_text ("    ") (__Members [] []) $body), "}\n",
            $crate::__native_fence!(), "\n",
            $crate::__native_doc_test!($test $name $body [$($size)?] [$($align)?]),
        )
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_align_text {
    ($size:tt) => {
        ""
    };
    ([] $align:expr) => {
        $crate::__private::concat!(" // align ", $crate::__private::stringify!($align))
    };
    // [8] 4
    ($size:tt $align:expr) => {
        $crate::__private::concat!(", align ", $crate::__private::stringify!($align))
    };
}

/// One level of the layout. The context is its indentation.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_layout_text {
    // ("    ") [__Members [] []] @member $id (plain x i32) $more
    ($indent:tt [$($level:tt)*] $(
        @member $id:tt $shape:tt { $accessors:tt $docs:tt $shared:tt [$($pin:expr)?] $($more:tt)* }
        $(with $with:tt $when:tt)? $(child $child:tt)?
        $(unit $unit_cfg:tt $unit:tt $(@bitfield $bits_id:tt $bits_shape:tt $bits_more:tt $(with $bits_with:tt $bits_when:tt)?)*)?
    )*) => {
        $crate::__private::concat!($(
            $crate::__private::concat!$indent,
            $crate::__native_cfg_text!($id),
            $crate::__native_layout_text!(@ $indent $id $shape $($($bits_id $bits_shape)*)?), ",",
            $(" // offset ", $crate::__private::stringify!($pin),)? "\n",
        )*)
    };

    (@ $indent:tt $id:tt (plain $name:tt $ty:ty)) => {
        $crate::__private::concat!($crate::__private::stringify!($name), ": ", $crate::__private::stringify!($ty))
    };
    (@ $indent:tt $id:tt (@unit $name:tt [$unit:ty]) $($bits_id:tt (@bits $bits:tt $width:tt $ty:tt))*) => {
        $crate::__private::concat!(
            "_: ", $crate::__private::stringify!($unit), " as {\n",
            $(
                $crate::__private::concat!$indent, "    ", $crate::__native_cfg_text!($bits_id),
                $crate::__private::stringify!($bits), ": ", $width, ",\n",
            )*
            $crate::__private::concat!$indent, "}",
        )
    };
    (@ ($($indent:tt),*) $id:tt (@inline $name:tt $kind:tt $body:tt)) => {
        $crate::__private::concat!(
            $crate::__private::stringify!($name), ": ", $crate::__private::stringify!$kind, " {\n",
            $crate::__native_members!(text __native_layout_text ($($indent,)* "    ") $id $body),
            $($indent,)* "}",
        )
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_doc_test {
    ([] $($rest:tt)*) => { "" };
    ([$path:tt $($loser:tt)?] $name:ident $body:tt [] []) => {
        $crate::__private::compile_error!("`#[doctest]` needs `#[layout(size = .., align = ..)]`")
    };
    // [(my_crate::ffi) ()] Point { x: i32 => 0 } [4] [4]
    ([$path:tt $($loser:tt)?] $name:ident $body:tt $size:tt $align:tt) => {
        $crate::__private::concat!(
            "\n", $crate::__native_fence!(), "\nuse ", $crate::__native_doc_test!(@module $path), "::", $crate::__private::stringify!($name), ";\n\n",
            $crate::__native_doc_test!(@check $name SIZEOF $size),
            $crate::__native_doc_test!(@check $name ALIGNOF $align),
            $crate::__native_members!(text __native_doc_test { $name } (__Members [] []) $body),
            $crate::__native_fence!(), "\n",
        )
    };

    ({ $owner:ident } $level:tt $(
        @$role:ident $id:tt $shape:tt { $accessors:tt $docs:tt $shared:tt $pin:tt $($more:tt)* }
        $(with $with:tt $when:tt)? $(child { $cfg:tt $kind:tt $pack:tt $body:tt $child_when:tt })? $(unit $unit_cfg:tt $unit:tt)?
    )*) => {
        $crate::__private::concat!($($crate::__native_doc_test!(@when $id
            $crate::__native_doc_test!(@member $owner $id $pin),
            $($crate::__native_members!(text __native_doc_test { $owner } $id $body),)?
        ),)*)
    };

    (@module ()) => { $crate::__private::module_path!() };
    (@module $path:tt) => { $crate::__private::stringify!$path };

    (@when ($child:ident $prefix:tt $offset:tt $field:ident #$label:tt () $($id:tt)*) $($line:tt)*) => {
        $crate::__private::concat!($($line)*)
    };
    (@when $id:tt $($line:tt)*) => {
        $crate::__private::concat!($crate::__native_cfg_text!($id), "{\n", $($line)* "}\n")
    };

    // An unnamed member has no public constant.
    (@member $owner:ident ($child:ident $prefix:tt $offset:tt $field:ident #[doc = ""] $($id:tt)*) $pin:tt) => { "" };
    (@member $owner:ident ($child:ident $prefix:tt [$offset:ident $($losers:ident)*] $($id:tt)*) $pin:tt) => {
        $crate::__native_doc_test!(@check $owner $offset $pin)
    };

    (@check $owner:ident $constant:ident [$($pin:expr)?]) => {
        $crate::__private::concat!($(
            "assert_eq!(", $crate::__private::stringify!($owner), "::", $crate::__private::stringify!($constant),
            ", ", $crate::__private::stringify!($pin), ");\n"
        )?)
    };
}

/// The `cfg` attributes of the entry whose id this is.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_cfg_text {
    // (__Members_x [x_] [X] x #[doc = "x"] (all(unix),))
    (($child:ident $prefix:tt $offset:tt $field:ident #$label:tt ($(all $cfg:tt,)*) $($id:tt)*)) => {
        $crate::__private::concat!($("#[cfg(", $crate::__private::stringify!$cfg, ")] ",)*)
    };
}

/// The end of a sentence that gives some values, as the caller wrote them.
///
/// An expression may hold a string of several lines, which would end a span of code and could then
/// read as a doc test. So only paths and literals stay in the sentence: no string is a member's value.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_code_text {
    // Kind::BOX, Kind::FRAME
    ($($first:ident)::+ $(, $($value:ident)::+)* $(,)?) => {
        $crate::__private::concat!(
            " `", $crate::__native_code_text!(@path $($first)+), $("` or `", $crate::__native_code_text!(@path $($value)+),)* "`.",
        )
    };
    (@path $first:ident $($segment:ident)*) => {
        $crate::__private::concat!($crate::__private::stringify!($first), $("::", $crate::__private::stringify!($segment)),*)
    };
    ($first:literal $(, $value:literal)* $(,)?) => {
        $crate::__private::concat!(
            " `", $crate::__private::stringify!($first), $("` or `", $crate::__private::stringify!($value),)* "`.",
        )
    };
    ($($code:tt)*) => {
        $crate::__private::concat!(
            ":\n", $crate::__native_fence!(), "text\n", $crate::__private::stringify!($($code)*), "\n", $crate::__native_fence!(), "\n",
        )
    };
}

/// Opens or closes a block of the caller's code. It is too long for a fence in one of their strings to close it.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_fence {
    () => {
        "````````````````````````````````````````````````````````````````"
    };
}
