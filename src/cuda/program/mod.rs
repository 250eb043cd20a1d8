//! From source text to code that loads on a device.

// The functions here and in `nvrtc` are `#[inline]` so that rustc makes code for them only in a
// program that compiles kernels.

mod build;
#[path = "../../../layouts/nvjitlink/functions.rs"]
mod functions;
mod link;
mod linker;
#[path = "../../../layouts/nvjitlink/types.rs"]
mod types;

pub(crate) use build::*;
pub use linker::NvJitLink;
pub use types::*;

use super::nvrtc::{Choice, architecture};
use super::{CUdevice, Compiled, Driver, Error, Nvrtc, Output};
use crate::NativeStruct;
use crate::reflect::CDeclaration;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// CUDA C++ with its headers, templates and options, ready to build for a device.
///
/// ```no_run
/// use native_struct::cuda::*;
///
/// native_struct::native_struct! { pub struct Job { len: u32, value: f32 } }
///
/// const SOURCE: &str = "
///     #include <cuda_fp16.h>
///     template <class T> __global__ void fill(T *x, Job job) {
///         if (threadIdx.x < job.len) x[threadIdx.x] = job.value;
///     }";
///
/// let cu = Driver::load()?;
/// let device = cu.use_device(0)?;
/// let built = Program::new(SOURCE)
///     .declare::<Job>()
///     .kernel("fill<__half>")
///     .build(&cu, device)?;
///
/// let name = built.lowered_name("fill<__half>").unwrap();
/// let (module, mut kernel) = (cu.load_module(&built)?, CUfunction::NULL);
/// // SAFETY: the module is live, and the name outlives the call.
/// unsafe { cu.cuModuleGetFunction(&mut kernel, module, name.as_ptr()) }?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Program {
    name: String,
    source: String,
    headers: Vec<(String, String)>,
    declared: Option<CDeclaration>,
    wanted: Vec<(String, String)>,
    options: Vec<String>,
    linked: Vec<Program>,
    link_options: Vec<String>,
}

impl Program {
    /// A program of one source file.
    #[inline]
    pub fn new(source: impl Into<String>) -> Self {
        Self {
            name: Unit::DEFAULT_NAME.into(),
            source: source.into(),
            headers: Vec::new(),
            declared: None,
            wanted: Vec::new(),
            options: Vec::new(),
            linked: Vec::new(),
            link_options: Vec::new(),
        }
    }

    /// What messages and debuggers call the source, in place of `source.cu`.
    #[inline]
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = name.into();
        self
    }

    /// Declares a struct or union, and the types it needs, ahead of the source and its headers.
    ///
    /// The compiler asserts each layout, and the source keeps its line numbers.
    #[inline]
    pub fn declare<T: NativeStruct>(mut self) -> Self {
        self.declared = Some(match self.declared {
            Some(others) => others.and(T::LAYOUT),
            None => T::LAYOUT.c_declaration(),
        });
        self
    }

    /// A header that `#include` finds by `name`, before any file. It replaces one of that name.
    #[inline]
    pub fn header(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        let name = name.into();
        self.headers.retain(|(other, _)| *other != name);
        self.headers.push((name, text.into()));
        self
    }

    /// Asks for a kernel by its name in C++, such as `fill<float>` or `physics::step`.
    ///
    /// That instantiates a template, and [`Compiled::lowered_name`] gives the symbol.
    #[inline]
    pub fn kernel(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        self.wanted.push((name.clone(), name));
        self
    }

    /// The same for a `__device__` or `__constant__` variable, such as `physics::gravity`.
    #[inline]
    pub fn variable(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        let address = format!("&{}", name.trim_start_matches('&'));
        self.wanted.push((name, address));
        self
    }

    /// One of NVRTC's options, such as `--use_fast_math` or `-DTILE=32`. It is never split.
    #[inline]
    pub fn option(mut self, option: impl Into<String>) -> Self {
        self.options.push(option.into());
        self
    }

    /// Adds another unit, which has its own headers, types and options.
    ///
    /// Each unit is then compiled to LTO-IR, and [`NvJitLink`] optimises them as one.
    #[inline]
    pub fn link(mut self, mut unit: Program) -> Self {
        let further = core::mem::take(&mut unit.linked);
        self.link_options.append(&mut unit.link_options);
        self.linked.push(unit);
        self.linked.extend(further);
        self
    }

    /// One of nvJitLink's options, such as `-lineinfo`, for a program that [links](Self::link).
    #[inline]
    pub fn link_option(mut self, option: impl Into<String>) -> Self {
        self.link_options.push(option.into());
        self
    }

    /// Compiles for `device`, with an NVRTC that suits it and the driver.
    ///
    /// That gives machine code for the device's own architecture, with its `a` features. If every
    /// NVRTC is older than the device, it gives PTX, which the driver finishes. An `-arch` among
    /// the options is kept.
    ///
    /// # Errors
    /// [`ErrorKind::Load`](super::ErrorKind::Load), with what to install, if no NVRTC or nvJitLink
    /// suits. Otherwise as for [`compile`](Self::compile), or if the driver does not know `device`.
    #[inline]
    pub fn build(&self, cu: &Driver, device: CUdevice) -> Result<Compiled, Error> {
        self.build_with(&Direct, cu, device, None)
    }

    /// Like [`build`](Self::build), but gives this output or fails.
    ///
    /// # Errors
    /// As for `build`.
    #[inline]
    pub fn build_as(
        &self,
        cu: &Driver,
        device: CUdevice,
        output: Output,
    ) -> Result<Compiled, Error> {
        self.build_with(&Direct, cu, device, Some(output))
    }

    /// Compiles with this NVRTC, for the architecture that the options name. It needs no GPU.
    ///
    /// # Errors
    /// [`ErrorKind::Compile`](super::ErrorKind::Compile), with the [log](Error::log), if the
    /// compiler or the linker refuses the program.
    /// [`ErrorKind::InvalidInput`](super::ErrorKind::InvalidInput) if some text has a NUL, a name is
    /// not one line, or the options rule out `output`.
    #[inline]
    pub fn compile(&self, nvrtc: &Nvrtc, output: Output) -> Result<Compiled, Error> {
        self.compile_with(&Direct, nvrtc, output)
    }

    #[inline]
    pub(crate) fn build_with(
        &self,
        tools: &dyn Tools,
        cu: &Driver,
        device: CUdevice,
        output: Option<Output>,
    ) -> Result<Compiled, Error> {
        let is_virtual =
            architecture(&self.options()).is_some_and(|name| name.starts_with("compute"));
        let choice = Choice::new(cu, device, output.or(is_virtual.then_some(Output::Ptx)))?;
        let build = Build {
            tools,
            nvrtc: &choice.nvrtc,
            architecture: Some(&choice.architecture),
            driver: Some(cu.version()),
        };
        build.run(self, choice.output)
    }

    #[inline]
    pub(crate) fn compile_with(
        &self,
        tools: &dyn Tools,
        nvrtc: &Nvrtc,
        output: Output,
    ) -> Result<Compiled, Error> {
        Build {
            tools,
            nvrtc,
            architecture: None,
            driver: None,
        }
        .run(self, output)
    }

    #[inline]
    fn options(&self) -> Vec<&str> {
        self.options.iter().map(String::as_str).collect()
    }
}

/// What `native_kernels!` needs.
#[cfg(feature = "gpu")]
impl Program {
    #[inline]
    pub(crate) fn declare_types(
        mut self,
        types: impl Iterator<Item = crate::reflect::Type>,
    ) -> Self {
        let declared = self.declared.unwrap_or_else(|| CDeclaration::new([]));
        self.declared = Some(types.fold(declared, CDeclaration::and_type));
        self
    }

    /// Includes a header after the source, even if that ends in a backslash.
    #[inline]
    pub(crate) fn followed_by(mut self, name: &str, text: String) -> Self {
        self.source += &format!("\n\n#include <{name}>\n");
        self.header(name, text)
    }

    #[inline]
    pub(crate) fn architecture(&self) -> Option<&str> {
        architecture(&self.options())
    }
}
