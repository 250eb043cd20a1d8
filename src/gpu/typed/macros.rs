//! `native_kernels!`.

/// Declares kernels, and gives a struct with a typed method for each.
///
/// The CUDA compiler holds each signature against the source, so a wrong one is an error before
/// anything runs.
///
/// ```
/// use native_struct::{native_kernels, native_struct};
///
/// native_struct! { pub struct Job { len: u32, value: f32 } }
///
/// native_kernels! {
///     /// Arithmetic on arrays.
///     pub struct Math;
///
///     /// Adds `a * x` to `y`.
///     fn axpy(x: *const f32, y: *mut f32, a: f32, n: usize);
///     #[c_name = "fill<float>"]
///     fn fill(x: *mut f32, job: Job);
/// }
///
/// assert!(Math::c_header().contains("struct Job {"));
/// ```
///
/// A method takes a [`Launch`](crate::gpu::Launch), and then the kernel's arguments:
///
/// | Parameter | Argument |
/// |---|---|
/// | `*const T` | `&` a buffer or slice of `T` |
/// | `*mut T` | `&mut` a buffer or slice of `T` |
/// | A number, `CBool`, `DevicePointer<T>` or declared type | Its value |
///
/// `#[c_name]` gives a kernel's name in C++, with any namespace and template arguments. A kernel may
/// also have doc comments, `#[cfg]` and `#[allow]`.
///
/// | The struct's own functions | |
/// |---|---|
/// | `build(&gpu, program)` | Compiles through the user's [`Cache`](crate::gpu::Cache), and loads |
/// | `build_with(&gpu, program, &cache)` | The same through another cache |
/// | `compile(&nvrtc, program, output)` | Compiles and checks, with no GPU |
/// | `bundle(&nvrtc, program, &["sm_90", "compute_80"])` | The same for several architectures, as bytes to store |
/// | `c_header()` | The types, prototypes and checks, for nvcc |
/// | `load(&gpu, bytes)` | Loads what one of the last three led to, if its signatures are these |
/// | `module()` | The loaded [`Module`](crate::gpu::Module) |
#[macro_export]
macro_rules! native_kernels {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident;
        $(
            $(#[$(doc = $doc:literal)? $(c_name = $c_name:literal)? $(cfg $cfg:tt)? $(allow $allow:tt)?])*
            $(pub $(($($scope:tt)*))?)? $(unsafe)? fn $kernel:ident $parameters:tt;
        )*
    ) => {
        $(#[$meta])*
        #[derive(Debug)]
        $vis struct $name($crate::gpu::__private::Kernels);

        const _: () = {
            #[allow(non_camel_case_types, dead_code, clippy::enum_variant_names, clippy::upper_case_acronyms)]
            enum __Index { $($($(#[cfg $cfg])?)* $kernel,)* }

            const __DECLARATION: $crate::gpu::__private::Declaration = $crate::gpu::__private::Declaration {
                name: $crate::__private::stringify!($name),
                kernels: &[$(
                    $($(#[cfg $cfg])?)*
                    $crate::gpu::__private::Signature {
                        name: [$($($c_name,)?)* $crate::__private::stringify!($kernel)][0],
                        parameters: $crate::__native_kernel!(@types $parameters),
                    },
                )*],
            };

            $crate::__native_kernel!(@constructors $name __DECLARATION);

            impl $name {$(
                $crate::__native_kernel! {
                    @method [
                        [$($(#[doc = $doc])? $(#[cfg $cfg])? $(#[allow $allow])?)*]
                        [pub $($(($($scope)*))?)?] $kernel __Index
                    ] [] [] $parameters
                }
            )*}
        };
    };
    ($($other:tt)*) => {
        $crate::__private::compile_error!(
            "expected `struct Name;` and then kernels such as `fn fill(x: *mut f32, n: usize);`, which \
             return nothing and may have doc comments, `#[c_name = \"..\"]`, `#[cfg]` and `#[allow]`"
        );
    };
}

/// The parts of `native_kernels!`'s output.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_kernel {
    // @types (x: *const f32, n: usize)
    (@types ($($name:ident: $type:ty),* $(,)?)) => {
        &[$(($crate::__private::stringify!($name), <$type as $crate::reflect::CType>::TYPE)),*]
    };

    // @method [[attributes] [pub] axpy __Index] [parameters so far] [arguments so far] (x: *const f32, ..)
    (@method $head:tt [$($parameters:tt)*] [$($arguments:tt)*] ($name:ident: *const $type:ty $(, $($rest:tt)*)?)) => {
        $crate::__native_kernel! {
            @method $head
            [$($parameters)* $name: &impl $crate::gpu::DeviceMemory<$type>,]
            [$($arguments)* read($crate::gpu::DeviceMemory::<$type>::as_device_slice($name))]
            ($($($rest)*)?)
        }
    };
    (@method $head:tt [$($parameters:tt)*] [$($arguments:tt)*] ($name:ident: *mut $type:ty $(, $($rest:tt)*)?)) => {
        $crate::__native_kernel! {
            @method $head
            [$($parameters)* $name: &mut impl $crate::gpu::DeviceMemoryMut<$type>,]
            [$($arguments)* write($crate::gpu::DeviceMemoryMut::<$type>::as_device_slice_mut($name))]
            ($($($rest)*)?)
        }
    };
    (@method $head:tt [$($parameters:tt)*] [$($arguments:tt)*] ($name:ident: $type:ty $(, $($rest:tt)*)?)) => {
        $crate::__native_kernel! {
            @method $head
            [$($parameters)* $name: $type,]
            [$($arguments)* value({
                #[allow(unused_imports)]
                use $crate::gpu::__private::Value as _;
                const _: () = $crate::gpu::__private::refuse_alias($crate::gpu::__private::ByValue::<$type>::IS_POINTER);
                $name
            })]
            ($($($rest)*)?)
        }
    };
    (@method [[$($attributes:tt)*] [$($vis:tt)*] $kernel:ident $index:ident] [$($parameters:tt)*] [$($how:ident($argument:expr))*] ()) => {
        $($attributes)*
        ///
        /// # Errors
        /// If the driver refuses the launch, or a buffer is another GPU's.
        ///
        /// # Safety
        /// With this shape and these arguments, the kernel stays within its buffers and has no data
        /// race. During a capture, that holds for every replay.
        #[allow(non_snake_case, private_interfaces, private_bounds, clippy::too_many_arguments)]
        #[inline]
        $($vis)* unsafe fn $kernel(
            &self,
            launch: $crate::gpu::Launch<'_>,
            $($parameters)*
        ) -> $crate::__private::Result<(), $crate::cuda::Error> {
            // SAFETY: the compiler held these types against the kernel's; the caller vouches for the rest.
            unsafe {
                self.0.get($index::$kernel as $crate::__private::Usize).__launch(launch, [
                    $($crate::gpu::__private::Argument::$how(&$argument),)*
                    $crate::gpu::__private::Argument::END,
                ])
            }
        }
    };

    // @constructors Math __DECLARATION
    (@constructors $name:ident $declaration:ident) => {
        #[allow(dead_code)]
        impl $name {
            /// Compiles `program` for `gpu` through the user's cache, and loads it.
            ///
            /// # Errors
            /// If it does not compile, or a kernel is not as it is declared.
            pub fn build(
                gpu: &$crate::gpu::Gpu,
                program: $crate::cuda::Program,
            ) -> $crate::__private::Result<Self, $crate::cuda::Error> {
                Self::build_with(gpu, program, &$crate::gpu::Cache::user())
            }

            /// Like [`build`](Self::build), through this cache.
            ///
            /// # Errors
            /// As for `build`.
            pub fn build_with(
                gpu: &$crate::gpu::Gpu,
                program: $crate::cuda::Program,
                cache: &$crate::gpu::Cache,
            ) -> $crate::__private::Result<Self, $crate::cuda::Error> {
                $declaration.build(gpu, program, cache).map(Self)
            }

            /// Compiles `program` with no GPU, for the architecture that its options name.
            /// [`load`](Self::load) takes the result's bytes.
            ///
            /// # Errors
            /// As for [`build`](Self::build).
            pub fn compile(
                nvrtc: &$crate::cuda::Nvrtc,
                program: $crate::cuda::Program,
                output: $crate::cuda::Output,
            ) -> $crate::__private::Result<$crate::cuda::Compiled, $crate::cuda::Error> {
                $declaration.compile(nvrtc, program, output)
            }

            /// Compiles `program` for each architecture, such as `sm_90` for machine code and
            /// `compute_80` for PTX. [`load`](Self::load) takes the result, and picks for its GPU.
            ///
            /// # Errors
            /// As for [`build`](Self::build), or if the program's options name an architecture.
            pub fn bundle(
                nvrtc: &$crate::cuda::Nvrtc,
                program: $crate::cuda::Program,
                architectures: &[&$crate::__private::Str],
            ) -> $crate::__private::Result<$crate::gpu::__private::Vec<$crate::__private::U8>, $crate::cuda::Error> {
                $declaration.bundle(nvrtc, &program, architectures)
            }

            /// A header for nvcc, with the kernels' types and prototypes, and what
            /// [`load`](Self::load) looks for. If a kernel has a name of C++'s, such as a template's,
            /// include it a second time after the kernels.
            pub fn c_header() -> $crate::gpu::__private::String {
                $declaration.c_header()
            }

            /// Loads code from [`compile`](Self::compile) or [`bundle`](Self::bundle), or that nvcc
            /// built with [`c_header`](Self::c_header).
            ///
            /// # Errors
            /// If the code was built for other signatures or layouts, or does not suit `gpu`.
            pub fn load(
                gpu: &$crate::gpu::Gpu,
                bytes: &[$crate::__private::U8],
            ) -> $crate::__private::Result<Self, $crate::cuda::Error> {
                $declaration.load(gpu, bytes).map(Self)
            }

            /// The loaded code.
            pub fn module(&self) -> &$crate::gpu::Module {
                self.0.module()
            }
        }
    };
}
