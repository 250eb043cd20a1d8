//! The header of a `native_library!`.

#[doc = include_str!("../../../docs/libraries.md")]
#[macro_export]
macro_rules! native_library {
    (
        $(#[
            $(doc $($doc:tt)+)? $(allow $allow:tt)? $(cfg($cfg:meta))?
            $(title = $title:literal)? $(install = $install:literal)? $(env = $variable:literal)?
            $(candidates($(cfg($system:meta),)? $($file:literal),+ $(,)?))?
            $(search $(($places:expr))? $(@$search:tt)?)?
            $(release($release:path $(, product = $product:literal)? $(,)?))?
            $(suits($suits:path))? $(prepare($prepare:path))? $(trusted($unsafe:tt))?
            $(status(
                $status:ident $(, negative $(@$negative:tt)?)? $(, success = $success:expr)?
                $(, name = $status_name:ident)? $(, message = $message:ident)?
                $(, mark = $mark:path)? $(, failure = $failure:path)? $(,)?
            ))?
            $(error($error:ty))? $(parts($($parts:tt)*))? $(symbol_aliases $(@$aliases:tt)?)?
            $(reflect $(($reflect:meta))? $(@$reflect_mark:tt)?)?
        ])*
        $vis:vis struct $name:ident $end:tt
        $($items:tt)*
    ) => {
        #[cfg(all($($($cfg,)?)*))]
        $crate::__native_library_struct! {
            [$($(#[doc $($doc)+])?)*] [$($(#[allow $allow])?)*] $vis $name
            title [$($($title)?)*] install [$($($install)?)*] env [$($($variable)?)*]
            candidates [$($($(#[cfg($system)])? &[$($file),+],)?)*]
            search [$($([$($places,)? $crate::load::Places::ENVIRONMENTS $($search)?][0],)?)*]
            release [$($($release [$($product)?])?)*]
            suits [$($($suits)?)*] prepare [$($($prepare)?)*] trusted [$($($unsafe $end)?)*]
            status [$($(
                $status [$(negative $($negative)?)? $(= $success)?]
                [$($status_name)?] [$($message)?] [$($mark)?] [$($failure)?]
            )?)*]
            error [$($($error,)?)* $crate::load::Error,] parts [$($($($parts)*)?)*]
        }
        #[cfg(all($($($cfg,)?)*))]
        $crate::__native_library_split! {
            {
                $name as struct_itself, error [$($($error,)?)* $crate::load::Error,]
                status [$($($status $(negative $($negative)?)?)?)*]
                {
                    allow [$($(#[allow $allow])?)*] aliases ($($(doc, $($aliases)?)?)*)
                    reflect [$($(all($($reflect)?) $($reflect_mark)?)?)*]
                }
            } $end
            $($items)*
        }
    };
    (
        $(#[
            $(doc $($doc:tt)+)? $(allow $allow:tt)? $(cfg($cfg:meta))?
            $(status($status:ident $(, negative $(@$negative:tt)?)?))? $(error($error:ty))?
            $(symbol_aliases $(@$aliases:tt)?)? $(reflect $(($reflect:meta))? $(@$reflect_mark:tt)?)?
        ])*
        impl $name:ident as $part:ident;
        $($items:tt)*
    ) => {
        #[cfg(all($($($cfg,)?)*))]
        $crate::__native_library_split! {
            {
                $name as $part, error [$($($error,)?)* <$name as $crate::load::NativeLibrary>::Error,]
                status [$($($status $(negative $($negative)?)?)?)*]
                {
                    allow [$($(#[allow $allow])?)*] aliases ($($(doc, $($aliases)?)?)*)
                    reflect [$($(all($($reflect)?) $($reflect_mark)?)?)*]
                }
            };
            $($items)*
        }
    };
    ($($other:tt)*) => {
        $crate::load::__private::compile_error! {
            "`native_library!` begins with `pub struct Name;`, or with `impl Name as part;` for more of its functions. \
             A struct takes `#[candidates(\"libname.so.1\")]`, `#[env = \"VARIABLE\"]`, `#[search]`, `#[title = \"..\"]`, \
             `#[install = \"..\"]`, `#[release(function)]`, `#[suits(function)]`, `#[prepare(function)]`, \
             `#[trusted(unsafe)]`, `#[status(Type, success = VALUE, message = function)]`, `#[error(Type)]`, \
             `#[parts(a, b)]`, `#[symbol_aliases]` and `#[reflect]`; an `impl` takes `#[status(Type)]`, \
             `#[error(Type)]`, `#[symbol_aliases]` and `#[reflect]`. The status's type is one word"
        }
    };
}
