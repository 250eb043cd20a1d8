//! Writes the layout section of a type's documentation, and its doc test. Only rustdoc expands it.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_docs {
    ($kind:tt $name:ident $body:tt [$($size:expr, $align:expr)?] $test:tt) => {
        $crate::__private::concat!(
            "\n# Layout\n\n```text\n", $crate::__private::stringify!($kind $name), " {",
            $(" // size ", $crate::__private::stringify!($size), ", align ", $crate::__private::stringify!($align),)?
            "\n", $crate::__native_members!(__native_layout_text ("    ") __Members "" $body), "}\n```\n",
            $crate::__native_doc_test!($test $name $body $($size, $align)?),
        )
    };
}

/// One level of the layout. The context is its indentation.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_layout_text {
    ($indent:tt [$($natural:tt)*] $prefix:tt $((
        [$field:ident $offset:ident $child:ident $label:tt $names:tt $child_prefix:tt]
        $cfg:tt $(inline [$($inline:tt)*])? $(bits $bits:tt)? [$($ty:tt)?] $shaped:tt => [$($pin:expr)?] $attributes:tt
    ))*) => {
        $crate::__private::concat!($(
            $crate::__private::concat!$indent,
            $crate::__native_cfg_text!($cfg),
            $crate::__native_layout_text!(@name $field $names), ": ",
            $crate::__native_layout_text!(@type $indent $child $child_prefix [$($($inline)*)?] [$($bits)?] [$($ty)?]), ",",
            $(" // offset ", $crate::__private::stringify!($pin),)? "\n",
        )*)
    };

    (@name $field:ident _) => { "_" };
    (@name $field:ident $names:tt) => { $crate::__private::stringify!($field) };

    (@type $indent:tt $child:ident $prefix:tt [] [] [$ty:ty]) => { $crate::__private::stringify!($ty) };
    (@type $indent:tt $child:ident $prefix:tt [] [{$(
        ($cfg:tt $width:tt $ty:tt $docs:tt $c_name:tt [$($name:ident $($names:ident)*)?])
    )*}] [$unit:ty]) => {
        $crate::__private::concat!(
            $crate::__private::stringify!($unit), " as {\n",
            $(
                $crate::__private::concat!$indent, "    ", $crate::__native_cfg_text!($cfg),
                $crate::__native_layout_text!(@bits $($name)?), ": ", $width, ",\n",
            )*
            $crate::__private::concat!$indent, "}",
        )
    };
    (@type ($($indent:tt),*) $child:ident $prefix:tt [$kind:tt $body:tt $($keyword:ty)?] $bits:tt $ty:tt) => {
        $crate::__private::concat!(
            $crate::__private::stringify!($kind), " {\n",
            $crate::__native_members!(__native_layout_text ($($indent,)* "    ") $child $prefix $body),
            $($indent,)* "}",
        )
    };

    (@bits) => { "_" };
    (@bits $name:ident) => { $crate::__private::stringify!($name) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_doc_test {
    ([] $($rest:tt)*) => { "" };
    ([$path:tt] $name:ident $body:tt) => {
        $crate::__private::compile_error!("`#[doctest]` needs `#[layout(size = .., align = ..)]`")
    };
    ([$path:tt] $name:ident $body:tt $size:expr, $align:expr) => {
        $crate::__private::concat!(
            "\n```\nuse ", $crate::__native_doc_test!(@module $path), "::", $crate::__private::stringify!($name), ";\n\n",
            $crate::__native_doc_test!(@check $name SIZEOF [$size]),
            $crate::__native_doc_test!(@check $name ALIGNOF [$align]),
            $crate::__native_members!(__native_doc_test { $name } __Members "" $body),
            "```\n",
        )
    };

    ({ $owner:ident } $natural:tt $prefix:tt $((
        [$field:ident $offset:ident $child:ident $label:tt $names:tt $child_prefix:tt]
        $cfg:tt $(inline [$kind:tt $body:tt $($keyword:ty)?])? $(bits $bits:tt)? [$($ty:tt)?] $shaped:tt => $pin:tt $attributes:tt
    ))*) => {
        $crate::__private::concat!($($crate::__native_doc_test!(@when $cfg
            $crate::__native_doc_test!(@member $names $owner $offset $pin),
            $($crate::__native_members!(__native_doc_test { $owner } $child $child_prefix $body),)?
        ),)*)
    };

    (@module ()) => { $crate::__private::module_path!() };
    (@module $path:tt) => { $crate::__private::stringify!$path };

    (@when () $($line:tt)*) => { $crate::__private::concat!($($line)*) };
    (@when $cfg:tt $($line:tt)*) => {
        $crate::__private::concat!($crate::__native_cfg_text!($cfg), "{\n", $($line)* "}\n")
    };

    // An unnamed member has no public constant.
    (@member _ $($rest:tt)*) => { "" };
    (@member $names:tt $($rest:tt)*) => { $crate::__native_doc_test!(@check $($rest)*) };

    (@check $owner:ident $constant:ident [$($pin:expr)?]) => {
        $crate::__private::concat!($(
            "assert_eq!(", $crate::__private::stringify!($owner), "::", $crate::__private::stringify!($constant),
            ", ", $crate::__private::stringify!($pin), ");\n"
        )?)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_cfg_text {
    ($(())?) => { "" };
    (($($head:tt $(($($list:tt)*))? $(= $value:tt)?,)+)) => {
        $crate::__private::concat!($(
            "#[cfg(", $crate::__private::stringify!($head $(($($list)*))? $(= $value)?), ")] ",
        )+)
    };
}
