//! What `native_kernels!` declares, and the ways from that to loaded kernels.

mod checks;
mod identity;
mod macros;
mod source;

use super::image::{self, Architecture};
use super::{Cache, Gpu, Kernel, Module, invalid};
use crate::cuda::{Compiled, Error, Nvrtc, Output, Program};
use crate::reflect::Type;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

/// One invocation of the macro.
pub struct Declaration {
    pub name: &'static str,
    pub kernels: &'static [Signature],
}

pub struct Signature {
    /// In C++, or as a raw identifier.
    pub name: &'static str,
    pub parameters: &'static [(&'static str, Type)],
}

impl Signature {
    fn name(&self) -> &'static str {
        self.name.trim_start_matches("r#")
    }
}

/// A declaration's kernels, in its order.
#[derive(Debug)]
pub struct Kernels {
    module: Module,
    kernels: Vec<Kernel>,
}

impl Kernels {
    #[inline]
    pub fn get(&self, index: usize) -> &Kernel {
        &self.kernels[index]
    }

    pub fn module(&self) -> &Module {
        &self.module
    }
}

impl Declaration {
    pub fn build(&self, gpu: &Gpu, program: Program, cache: &Cache) -> Result<Kernels, Error> {
        let compiled = cache
            .build(&self.checked(program, false), gpu)
            .map_err(checks::explained)?;
        let module = Module::new(gpu, (&compiled).into())?;
        let kernel = |signature: &Signature| {
            module.kernel(compiled.lowered_name(signature.name()).unwrap_or_default())
        };
        let kernels = self.kernels.iter().map(kernel).collect::<Result<_, _>>()?;
        Ok(Kernels { module, kernels })
    }

    pub fn compile(
        &self,
        nvrtc: &Nvrtc,
        program: Program,
        output: Output,
    ) -> Result<Compiled, Error> {
        self.checked(program, true)
            .compile(nvrtc, output)
            .map_err(checks::explained)
    }

    pub fn bundle(
        &self,
        nvrtc: &Nvrtc,
        program: &Program,
        architectures: &[&str],
    ) -> Result<Vec<u8>, Error> {
        if architectures.is_empty() || program.architecture().is_some() {
            return Err(invalid(
                "a bundle needs one architecture or more, and a program with no -arch of its own",
            ));
        }
        let mut parts = Vec::new();
        for &name in architectures {
            let architecture = Architecture::parse(name).ok_or_else(|| {
                invalid(format!(
                    "{name:?} is not an architecture such as sm_90 or compute_80"
                ))
            })?;
            let output = if architecture.is_ptx {
                Output::Ptx
            } else {
                Output::Cubin
            };
            let program = program.clone().option(format!("-arch={name}"));
            parts.push((name, self.compile(nvrtc, program, output)?));
        }
        Ok(image::bundle(&parts))
    }

    pub fn c_header(&self) -> String {
        source::for_nvcc(self)
    }

    pub fn load(&self, gpu: &Gpu, bytes: &[u8]) -> Result<Kernels, Error> {
        let module = Module::load(gpu, bytes)?;
        let kernels = identity::find_kernels(self, &module)?;
        Ok(Kernels { module, kernels })
    }

    /// `program` with the types before its source and the checks after it. Code that `is_stored`
    /// also gets what `load` looks for.
    fn checked(&self, mut program: Program, is_stored: bool) -> Program {
        for signature in self.kernels {
            program = program.kernel(signature.name());
        }
        program
            .declare_types(self.types())
            .followed_by("native-struct-checks.h", source::for_nvrtc(self, is_stored))
    }

    fn types(&self) -> impl Iterator<Item = Type> {
        self.kernels
            .iter()
            .flat_map(|signature| signature.parameters)
            .map(|&(_, ty)| ty)
    }
}

/// `ByValue::<T>::IS_POINTER` finds a raw pointer behind an alias, which would take a host address.
/// An inherent item is found before a trait's, so every other type falls to [`Value`].
pub struct ByValue<T>(PhantomData<T>);

impl<T> ByValue<*const T> {
    pub const IS_POINTER: bool = true;
}

impl<T> ByValue<*mut T> {
    pub const IS_POINTER: bool = true;
}

pub trait Value {
    const IS_POINTER: bool = false;
}

impl<T> Value for ByValue<T> {}

#[track_caller]
pub const fn refuse_alias(is_pointer: bool) {
    assert!(
        !is_pointer,
        "write a kernel's pointer as `*const T` or `*mut T`, not through an alias"
    );
}
