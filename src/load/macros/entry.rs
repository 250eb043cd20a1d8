//! The header of a `native_library!`, and the struct that it declares.

#[doc = include_str!("../../../docs/libraries.md")]
#[macro_export]
macro_rules! native_library {
    (
        $(#[
            $(doc $($doc:tt)+)? $(allow $allow:tt)? $(cfg($cfg:meta))?
            $(candidates($(cfg($system:meta),)? $($file:literal),+ $(,)?))?
            $(env = $variable:literal)?
            $(status($status:ident $(, success = $success:expr)? $(, message = $message:ident)? $(,)?))?
            $(parts($($parts:tt)*))?
            $(reflect $(($reflect:meta))? $(@$reflect_mark:tt)?)?
        ])*
        $vis:vis struct $name:ident;
        $($items:tt)*
    ) => {
        #[cfg(all($($($cfg,)?)*))]
        $crate::__native_library_struct! {
            [$($(#[doc $($doc)+])? $(#[allow $allow])?)*] $vis $name
            candidates [$($($(#[cfg($system)])? &[$($file),+],)?)*]
            env [$($($variable)?)*]
            status [$($($status [$($success)?] [$($message)?])?)*]
            parts [$($($($parts)*)?)*]
        }
        #[cfg(all($($($cfg,)?)*))]
        $crate::__native_library_items! {
            first {
                $name as struct_itself, error [$crate::load::Error] aliases () checked (), status [$($($status)?)*],
                allow [$($(#[allow $allow])?)*], reflect [$($(all($($reflect)?) $($reflect_mark)?)?)*]
            };
            $($items)*
        }
    };
    (
        $(#[
            $(doc $($doc:tt)+)? $(allow $allow:tt)? $(cfg($cfg:meta))?
            $(status($status:ident))? $(error($error:ty))? $(__checked($checked:meta))?
            $(reflect $(($reflect:meta))? $(@$reflect_mark:tt)?)?
        ])*
        impl $name:ident as $part:ident;
        $($items:tt)*
    ) => {
        #[cfg(all($($($cfg,)?)*))]
        $crate::__native_library_part! {
            [$($($error)?)*] $name $part {
                checked ($($($checked,)?)*), status [$($($status)?)*],
                allow [$($(#[allow $allow])?)*], reflect [$($(all($($reflect)?) $($reflect_mark)?)?)*]
            }
            $($items)*
        }
    };
    ($($other:tt)*) => {
        $crate::load::__private::compile_error! {
            "`native_library!` begins with `pub struct Name;`, or with `impl Name as part;` for more of its functions. \
             A struct takes `#[candidates(\"libname.so.1\")]`, `#[env = \"VARIABLE\"]`, \
             `#[status(Type, success = VALUE, message = function)]`, `#[parts(a, b)]` and `#[reflect]`; \
             an `impl` takes `#[status(Type)]` and `#[reflect]`. Each type is one word"
        }
    };
}

/// Fills in a part's error type. Only the crate's own libraries make symbols aliases in rustdoc,
/// since an alias that equals its method's name is an error.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_part {
    ([] $name:ident $part:ident { $($context:tt)* } $($items:tt)*) => {
        $crate::__native_library_items! {
            first { $name as $part, error [$crate::load::Error] aliases () $($context)* }; $($items)*
        }
    };
    ($error:tt $name:ident $part:ident { $($context:tt)* } $($items:tt)*) => {
        $crate::__native_library_items! {
            first { $name as $part, error $error aliases (doc) $($context)* }; $($items)*
        }
    };
}

/// The value of `NativeLibrary::PARTS`, from the parts' names.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_parts {
    ($($(#[cfg($cfg:meta)])* $part:ident),* $(,)?) => {
        $crate::load::__private::paste! { &[$($(#[cfg($cfg)])* Self::[<__part_ $part>]),*] }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_struct {
    (
        [$($attribute:tt)*] $vis:vis $name:ident candidates [$($candidates:tt)*]
        env [$($variable:literal)?] status $status:tt parts [$($parts:tt)*]
    ) => {
        $($attribute)*
        #[derive($crate::load::__private::Clone, $crate::load::__private::Debug)]
        $vis struct $name {
            file: $crate::load::__private::Table<$name>,
        }

        const _: () = {
            use $crate::load::__private as __load;

            #[allow(dead_code)]
            impl $name {
                /// Loads the file that its environment variable names, if that is set, and otherwise
                /// the first of its candidates that will do.
                ///
                /// # Errors
                /// The error lists each file tried and why it failed.
                ///
                /// # Safety
                /// As for [`load_from`](Self::load_from), of each file that may be tried.
                pub unsafe fn load() -> __load::Result<Self, $crate::load::Error> {
                    let __variable = [$(__load::Some($variable),)? __load::None][0];
                    let __title = __load::stringify!($name);
                    // SAFETY: passed on to the caller.
                    let __file = unsafe { __load::Table::find(__title, __variable, &[$($candidates)*]) }?;
                    __load::Ok(Self { file: __file })
                }

                /// Loads one file, whatever the environment says. The system looks for a bare name.
                ///
                /// # Errors
                /// If the file does not load, or lacks something that is `#[required]`.
                ///
                /// # Safety
                /// Loading runs the file's code, which must be sound. What it has under the declared
                /// symbols must be as declared.
                pub unsafe fn load_from(
                    __path: impl __load::AsRef<__load::Path>,
                ) -> __load::Result<Self, $crate::load::Error> {
                    let __path = __load::AsRef::as_ref(&__path);
                    // SAFETY: passed on to the caller.
                    let __file = unsafe { __load::Table::open(__load::stringify!($name), __path) }?;
                    __load::Ok(Self { file: __file })
                }
            }

            impl __load::Deref for $name {
                type Target = $crate::load::Library;

                #[inline]
                fn deref(&self) -> &Self::Target {
                    self.file.library()
                }
            }

            impl $crate::load::NativeLibrary for $name {
                type Error = $crate::load::Error;
                const PARTS: &'static [__load::Part] = $crate::__native_parts![struct_itself, $($parts)*];

                #[inline(always)]
                fn function_table(&self) -> &__load::Table<Self> {
                    &self.file
                }

                fn missing_error(&self, __function: &$crate::load::Function) -> Self::Error {
                    $crate::load::Error::__missing(self.file.library(), __function)
                }

                $crate::__native_library_status! { $status }
            }
        };
    };
}

/// The items of `NativeLibrary` that concern its status.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_status {
    ([]) => {
        type Status = ();

        fn is_success((): ()) -> $crate::__private::Bool {
            true
        }

        fn status_error(&self, __function: &$crate::load::Function, (): ()) -> Self::Error {
            $crate::load::NativeLibrary::missing_error(self, __function)
        }
    };
    ([$status:ident [] $message:tt]) => {
        $crate::__native_library_status! { [$status [$crate::__private::zeroed::<$status>()] $message] }
    };
    ([$status:ident [$success:expr] [$($message:ident)?]]) => {
        type Status = $status;

        #[inline(always)]
        fn is_success(__status: $status) -> $crate::__private::Bool {
            __status == $success
        }

        fn status_error(&self, __function: &$crate::load::Function, __status: $status) -> Self::Error {
            // SAFETY: whoever loaded the library vouched that its `message` takes any status and
            // gives a C string or null.
            unsafe {
                let __message = [$(Self::$message(self, __status).ok(),)? $crate::load::__private::None][0];
                $crate::load::Error::__failed(__function, __status, __message)
            }
        }
    };
    ($other:tt) => {
        $crate::load::__private::compile_error! { "a library has one `#[status]`" }
    };
}
