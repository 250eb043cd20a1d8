//! The steps that take a program's units to one piece of code.

use super::{NvJitLink, Program};
use crate::cuda::nvrtc::{self, architecture, invalid};
use crate::cuda::{Compiled, Error, Nvrtc, Output, Version};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use std::path::PathBuf;

pub(crate) type Unit<'a> = nvrtc::Unit<'a>;

/// The header that holds the declared types. It is included by an option, so no line moves.
const DECLARATIONS: &str = "native-struct-declarations.h";

/// What runs the compiler and the linker. A cache may answer in their place.
pub(crate) trait Tools: Sync {
    #[inline]
    fn compile(&self, nvrtc: &Nvrtc, unit: &Unit, includes: &[PathBuf]) -> Result<Compiled, Error> {
        unit.compile(nvrtc, includes)
    }

    #[inline]
    fn link(
        &self,
        linker: &NvJitLink,
        units: &[&Compiled],
        output: Output,
        options: &[&str],
    ) -> Result<Compiled, Error> {
        linker.link(units, output, options)
    }
}

/// Runs them every time.
pub(crate) struct Direct;

impl Tools for Direct {}

pub(super) struct Build<'a> {
    pub tools: &'a dyn Tools,
    pub nvrtc: &'a Nvrtc,
    /// For a program whose options name none.
    pub architecture: Option<&'a str>,
    /// The release of the driver that will load the code, if it is running.
    pub driver: Option<Version>,
}

impl Build<'_> {
    #[inline]
    pub fn run(&self, program: &Program, output: Output) -> Result<Compiled, Error> {
        let target = architecture(&program.options()).or(self.architecture);
        let target = target.map(|name| format!("-arch={name}"));
        if program.linked.is_empty() {
            return self.compile(program, output, target.as_deref());
        }
        let (Some(target), Output::Ptx | Output::Cubin) = (target, output) else {
            return Err(invalid(
                "linking gives PTX or a CUBIN, and needs an option such as -arch=sm_90".into(),
            ));
        };
        let linker = NvJitLink::find(self.nvrtc, self.driver.filter(|_| output == Output::Ptx))?;
        let mut units = Vec::new();
        for unit in [program].into_iter().chain(&program.linked) {
            units.push(self.compile(unit, Output::LtoIr, Some(&target))?);
        }
        let options = [&target].into_iter().chain(&program.link_options);
        let options: Vec<_> = options.map(|option| option.as_str()).collect();
        self.tools
            .link(&linker, &Vec::from_iter(&units), output, &options)
    }

    /// One unit, without those linked to it.
    #[inline]
    fn compile(
        &self,
        program: &Program,
        output: Output,
        target: Option<&str>,
    ) -> Result<Compiled, Error> {
        let mut options = program.options();
        if let (None, Some(target)) = (architecture(&options), target) {
            options.insert(0, target);
        }
        let include = format!("--pre-include={DECLARATIONS}");
        let declared = program.declared.as_ref().map(ToString::to_string);
        if declared.is_some() {
            options.insert(0, &include);
        }
        let compile = |before: &str| {
            let mut headers = program.headers.clone();
            if let Some(declared) = &declared {
                // The source includes a type's header too, and does not know that it is the second.
                for (name, text) in &mut headers {
                    if declared.contains(&format!("#include \"{name}\"")) {
                        *text += "\n\n#pragma once\n";
                    }
                }
                headers.push((DECLARATIONS.into(), format!("{before}{declared}")));
            }
            let unit = Unit {
                name: &program.name,
                source: &program.source,
                headers: &headers,
                wanted: &program.wanted,
                options: &options,
                output,
                driver_started: self.driver.is_some(),
            };
            self.nvrtc.compile_unit(&unit, &|unit, includes| {
                self.tools.compile(self.nvrtc, unit, includes)
            })
        };
        match compile("") {
            // A declaration yields the driver's types to that header only if it comes first.
            Err(error) if declared.is_some() && is_in_driver_header(&error) => {
                compile("#include <cuda.h>\n")
            }
            result => result,
        }
    }
}

#[inline]
fn is_in_driver_header(error: &Error) -> bool {
    let log = error.log().unwrap_or_default();
    log.contains("/cuda.h(") || log.contains("\\cuda.h(")
}
