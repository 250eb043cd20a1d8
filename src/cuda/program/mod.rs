//! From source text to code that loads on a device.

#[path = "../../../layouts/nvjitlink/functions.rs"]
mod functions;
mod link;
mod linker;
#[path = "../../../layouts/nvjitlink/types.rs"]
mod types;

pub use linker::NvJitLink;
pub use types::*;

use super::nvrtc::{Choice, Unit, architecture, invalid};
use super::{CUdevice, Compiled, Driver, Error, Nvrtc, Output, Version};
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
/// let (mut module, mut kernel) = (CUmodule::NULL, CUfunction::NULL);
/// // SAFETY: a context is current, and the image and the name outlive the calls.
/// unsafe {
///     cu.cuModuleLoadData(&mut module, built.as_ptr())?;
///     cu.cuModuleGetFunction(&mut kernel, module, name.as_ptr())?;
/// }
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

/// The header that holds the declared types. It is included by an option, so no line moves.
const DECLARATIONS: &str = "native-struct-declarations.h";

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
        let is_virtual =
            architecture(&self.options()).is_some_and(|name| name.starts_with("compute"));
        self.build_for(cu, device, is_virtual.then_some(Output::Ptx))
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
        self.build_for(cu, device, Some(output))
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
        self.make(nvrtc, output, None, None)
    }

    #[inline]
    fn build_for(
        &self,
        cu: &Driver,
        device: CUdevice,
        output: Option<Output>,
    ) -> Result<Compiled, Error> {
        let choice = Choice::new(cu, device, output)?;
        self.make(
            &choice.nvrtc,
            choice.output,
            Some(&choice.architecture),
            Some(cu.version()),
        )
    }

    #[inline]
    fn make(
        &self,
        nvrtc: &Nvrtc,
        output: Output,
        chosen: Option<&str>,
        driver: Option<Version>,
    ) -> Result<Compiled, Error> {
        let target = architecture(&self.options()).or(chosen);
        let target = target.map(|name| format!("-arch={name}"));
        if self.linked.is_empty() {
            return self.compile_alone(nvrtc, output, target.as_deref());
        }
        let (Some(target), Output::Ptx | Output::Cubin) = (target, output) else {
            return Err(invalid(
                "linking gives PTX or a CUBIN, and needs an option such as -arch=sm_90".into(),
            ));
        };
        let linker = NvJitLink::find(nvrtc, driver.filter(|_| output == Output::Ptx))?;
        let mut units = alloc::vec![self.compile_alone(nvrtc, Output::LtoIr, Some(&target))?];
        for unit in &self.linked {
            units.push(unit.compile_alone(nvrtc, Output::LtoIr, Some(&target))?);
        }
        let (mut inputs, mut options) = (Vec::new(), alloc::vec![target.as_str()]);
        for unit in &units {
            inputs.push(unit);
        }
        for option in &self.link_options {
            options.push(option);
        }
        linker.link(&inputs, output, &options)
    }

    /// This unit, without those linked to it.
    #[inline]
    fn compile_alone(
        &self,
        nvrtc: &Nvrtc,
        output: Output,
        target: Option<&str>,
    ) -> Result<Compiled, Error> {
        let mut options = self.options();
        if let (None, Some(target)) = (architecture(&options), target) {
            options.insert(0, target);
        }
        let include = format!("--pre-include={DECLARATIONS}");
        if self.declared.is_some() {
            options.insert(0, &include);
        }
        let compile = |before: &str| {
            let mut headers = self.headers.clone();
            if let Some(declared) = &self.declared {
                headers.push((DECLARATIONS.into(), format!("{before}{declared}")));
            }
            nvrtc.compile_unit(&Unit {
                name: &self.name,
                source: &self.source,
                headers: &headers,
                wanted: &self.wanted,
                options: &options,
                output,
            })
        };
        match compile("") {
            // A declaration yields the driver's types to that header only if it comes first.
            Err(error) if self.declared.is_some() && is_in_driver_header(&error) => {
                compile("#include <cuda.h>\n")
            }
            result => result,
        }
    }

    #[inline]
    fn options(&self) -> Vec<&str> {
        let mut options = Vec::new();
        for option in &self.options {
            options.push(option.as_str());
        }
        options
    }
}

#[inline]
fn is_in_driver_header(error: &Error) -> bool {
    let log = error.log().unwrap_or_default();
    log.contains("/cuda.h(") || log.contains("\\cuda.h(")
}
