//! The struct of a `native_library!`, its loaders and its `NativeLibrary`.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_struct {
    // [#[doc = "zlib."]] [] pub Zlib title [] install [] env ["ZLIB"] candidates [&["libz.so.1"],]
    // search [] release [ask_zlib []] suits [] prepare [] trusted [] status [] error [Error,] parts [gzip]
    (
        [$($doc:tt)*] [$($allow:tt)*] $vis:vis $name:ident
        title [$($title:literal)?] install [$($install:literal)?] env [$($variable:literal)?]
        candidates [$($candidates:tt)*] search [$($places:expr,)?]
        release [$($release:path [$($product:literal)?])?]
        suits [$($suits:path)?] prepare [$($prepare:path)?] trusted $trusted:tt status $status:tt
        error [$error:ty, $($default_error:ty,)?] parts [$($(#[cfg($cfg:meta)])* $part:ident),* $(,)?]
    ) => {
        $($doc)* $($allow)*
        #[derive($crate::load::__private::Clone, $crate::load::__private::Debug)]
        $vis struct $name {
            file: $crate::load::__private::Table<$name>,
        }

        $($allow)*
        const _: () = {
            use $crate::load::__private as __load;

            $crate::__native_library_load! { $trusted $name $error }

            #[allow(dead_code)]
            impl $name {
                /// Loads one file, whatever the environment says. The system looks for a bare name.
                ///
                /// # Errors
                /// If the file does not load, or is not this library.
                ///
                /// # Safety
                /// Loading runs the code of the file and of what it loads, which must be sound. What it
                /// has under the declared symbols must be as declared.
                #[inline]
                pub unsafe fn load_from(__path: impl __load::AsRef<__load::Path>) -> __load::Result<Self, $error> {
                    // SAFETY: passed on to the caller.
                    unsafe { __load::open(__load::AsRef::as_ref(&__path)) }
                }

                $(
                    /// The release that the loaded library reports.
                    #[inline]
                    pub fn version(&self) -> $crate::reflect::Version {
                        let _ = $release;
                        self.file.version()
                    }
                )?
            }

            impl __load::Deref for $name {
                type Target = $crate::load::Library;

                #[inline]
                fn deref(&self) -> &Self::Target {
                    self.file.library()
                }
            }

            impl $crate::load::NativeLibrary for $name {
                type Error = $error;

                const PARTS: &'static [__load::Part] = __load::paste! {
                    &[Self::__part_struct_itself, $($(#[cfg($cfg)])* Self::[<__part_ $part>]),*]
                };
                const DECLARATION: __load::Declaration = __load::Declaration {
                    title: [$($title,)? __load::stringify!($name)][0],
                    install: [$(__load::Some($install),)? __load::None][0],
                    variable: [$(__load::Some($variable),)? __load::None][0],
                    candidates: &[$($candidates)*],
                    places: [$(__load::Some($places),)? __load::None][0],
                    product: [$(__load::Some([$($product,)? "release"][0]),)? __load::None][0],
                };

                #[inline(always)]
                fn function_table(&self) -> &__load::Table<Self> {
                    &self.file
                }

                #[inline]
                fn from_function_table(__file: __load::Table<Self>) -> Self {
                    Self { file: __file }
                }

                $(#[inline] fn ask_release(&self) -> __load::Option<__load::Result<$crate::reflect::Version, $crate::load::Refusal>> {
                    __load::Some($release(self))
                })?

                $(#[inline] fn ask_suits(&self) -> __load::Result<(), $crate::load::Refusal> {
                    $suits(self)
                })?

                $(#[inline] fn run_prepare(&self) {
                    $prepare(self)
                })?

                $crate::__native_library_status! { $status }
            }
        };
    };
    ($($other:tt)*) => {
        $crate::load::__private::compile_error! {
            "of a library's attributes, only `#[candidates]`, `#[cfg]`, `#[allow]` and docs may be repeated, \
             and `#[parts]` takes names with commas between them"
        }
    };
}

/// `load`, which is safe if the declaration vouches for what it finds.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_load {
    // [] Zlib Error
    ([] $name:ident $error:ty) => {
        $crate::__native_library_load! {
            $name $error,
            ///
            /// # Safety
            /// As for [`load_from`](Self::load_from), of each file that may be tried.
            pub unsafe
        }
    };
    // [unsafe ;] Driver Error
    ([$unsafe:tt $end:tt] $name:ident $error:ty) => {
        // The lint `unsafe_code` reports only an item that starts and ends with the caller's own tokens.
        __load::paste! {
            #[allow(dead_code, clippy::missing_safety_doc)]
            trait __Promise { $unsafe fn [<files _are_as_declared>]() $end }
        }
        $crate::__native_library_load! { $name $error, pub }
    };
    ($name:ident $error:ty, $($head:tt)*) => {
        #[allow(dead_code)]
        impl $name {
            /// Loads the file that its environment variable names, if that is set, and otherwise the
            /// first file of its search that will do. A copy that the process has loaded goes first.
            ///
            /// # Errors
            /// The error lists each file tried and why it failed.
            #[inline]
            $($head)* fn load() -> __load::Result<Self, $error> {
                // SAFETY: the caller vouches for the files, or else `#[trusted(unsafe)]` does.
                unsafe { __load::find() }
            }
        }
    };
}

/// The items of `NativeLibrary` that concern its status.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_status {
    // [Status [= 0] [] [sqlite3_errstr] [] []]
    ([$status:ident $rule:tt [$($name:ident)?] [$($message:ident)?] [$($mark:path)?] [$($failure:path)?]]) => {
        type Status = $status;

        $crate::__native_library_success! { $status $rule }

        #[allow(deprecated)]
        #[inline]
        fn error_of(&self, __function: &$crate::load::Function, __status: $status) -> $crate::load::Error {
            // SAFETY: whoever loaded the library vouched that its `name` and `message` take any
            // status, and give a C string or null.
            #[allow(unused_unsafe)]
            let (__name, __message) = unsafe {(
                __load::None $(.or_else(|| __load::Text::read(Self::$name(self, __status))))?,
                __load::None $(.or_else(|| __load::Text::read(Self::$message(self, __status))))?,
            )};
            __load::failure(__function, __status, __name, __message)
        }

        $(#[inline(always)]
        fn mark_call() -> $crate::__private::Usize {
            $mark()
        })?

        $(#[inline] fn call_error(&self, __function: &$crate::load::Function, __status: $status, __mark: $crate::__private::Usize) -> Self::Error {
            $failure(self, __function, __status, __mark)
        })?
    };
    ([]) => {
        type Status = __load::Infallible;
        type Success = ();
        const STATUS: &'static $crate::__private::Str = "";

        fn success_of(__status: Self::Status) -> __load::Option<()> {
            match __status {}
        }

        #[inline]
        fn error_of(&self, _: &$crate::load::Function, __status: Self::Status) -> $crate::load::Error {
            match __status {}
        }
    };
    ($other:tt) => {
        __load::compile_error! { "a library has one `#[status]`" }
    };
}

/// Which statuses are successes, and what a method gives for one.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_library_success {
    // Status [= 0]
    ($status:ident [= $success:expr]) => {
        type Success = ();
        const STATUS: &'static $crate::__private::Str = __load::stringify!($status);

        #[inline(always)]
        fn success_of(__status: $status) -> __load::Option<()> {
            (__status == $success).then_some(())
        }
    };
    ($status:ident []) => {
        $crate::__native_library_success! { $status [= $crate::__private::zeroed::<$status>()] }
    };
    ($status:ident [negative]) => {
        type Success = $status;
        const STATUS: &'static $crate::__private::Str =
            __load::concat!(__load::stringify!($status), ", negative");

        #[inline(always)]
        fn success_of(__status: $status) -> __load::Option<$status> {
            const _: () = __load::assert_signed::<$status>();
            (!__load::is_negative(__status)).then_some(__status)
        }
    };
    ($status:ident $other:tt) => {
        __load::compile_error! { "a status takes either `success = VALUE` or `negative`" }
    };
}
