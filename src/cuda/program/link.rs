//! From several compiled units to code that the driver loads, in one safe call.

use super::{NvJitLink, nvJitLinkHandle, nvJitLinkInputType};
use crate::cuda::nvrtc::{Bytes, c_options, check_link_architectures, invalid, on_large_stack};
use crate::cuda::{Compiled, Error, Output, Version};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

impl NvJitLink {
    /// Links units, with nvJitLink's options, of which one must be such as `-arch=sm_90`.
    ///
    /// Those that are LTO-IR are optimised as one; any other must be compiled with `-rdc=true`. The
    /// result has the lowered names and the warnings of them all.
    ///
    /// # Errors
    /// [`ErrorKind::Compile`](crate::cuda::ErrorKind::Compile), with the [log](Error::log), if the
    /// linker refuses a unit or an option.
    /// [`ErrorKind::InvalidInput`](crate::cuda::ErrorKind::InvalidInput) if there is no unit, an
    /// option has a NUL or would end the process, or `output` is LTO-IR, or is PTX where some unit
    /// is not LTO-IR.
    #[inline]
    pub fn link(
        &self,
        units: &[&Compiled],
        output: Output,
        options: &[&str],
    ) -> Result<Compiled, Error> {
        let optimised = units
            .iter()
            .filter(|unit| unit.output == Output::LtoIr)
            .count();
        let ours: &[&str] = match output {
            _ if units.is_empty() => return Err(invalid("there is nothing to link".into())),
            Output::Cubin if optimised == 0 => &[],
            Output::Cubin => &["-lto"],
            Output::Ptx if optimised == units.len() => &["-lto", "-ptx"],
            Output::Ptx => return Err(invalid("only LTO-IR links to PTX".into())),
            Output::LtoIr => return Err(invalid("linking gives PTX or a CUBIN".into())),
        };
        check_link_architectures(options)?;
        let mut options = [ours, options].concat();
        // Its cache calls `cuInit`, as NVRTC's does.
        options.retain(|option| !matches!(*option, "-no-cache" | "--no-cache"));
        if self.version() >= Version::new(12, 9) {
            options.push("-no-cache");
        }
        on_large_stack(&|| {
            let link = Link::new(self, &options)?;
            link.run(units, output)
                .map_err(|error| error.with_log(link.errors()))
        })
    }
}

/// A live `nvJitLinkHandle`.
struct Link<'a> {
    linker: &'a NvJitLink,
    handle: nvJitLinkHandle,
}

impl<'a> Link<'a> {
    #[inline]
    fn new(linker: &'a NvJitLink, options: &[&str]) -> Result<Self, Error> {
        let (strings, mut handle) = (c_options(options)?, nvJitLinkHandle::NULL);
        let (count, pointers) = (strings.count() as u32, strings.as_ptr().cast_mut());
        // SAFETY: that many C strings outlive the call, which only reads the array.
        match unsafe { linker.nvJitLinkCreate(&mut handle, count, pointers) } {
            Ok(()) => Ok(Self { linker, handle }),
            Err(error) => {
                // Releases before 12.8 can crash on the handle that they give here, so it is left.
                let mut log = String::new();
                if handle != nvJitLinkHandle::NULL && linker.version() >= Version::new(12, 8) {
                    log = Self { linker, handle }.errors();
                }
                if log.is_empty() {
                    log = format!("the options are {options:?}");
                }
                Err(error.with_log(log))
            }
        }
    }

    #[inline]
    fn run(&self, units: &[&Compiled], output: Output) -> Result<Compiled, Error> {
        let (linker, handle) = (self.linker, self.handle);
        let (mut log, mut lowered) = (String::new(), Vec::new());
        let mut names = Vec::new();
        for unit in units {
            let kind = match unit.output {
                Output::Ptx => nvJitLinkInputType::NVJITLINK_INPUT_PTX,
                Output::Cubin => nvJitLinkInputType::NVJITLINK_INPUT_CUBIN,
                Output::LtoIr => nvJitLinkInputType::NVJITLINK_INPUT_LTOIR,
            };
            // PTX is passed with its NUL.
            let size = unit.as_bytes().len() + usize::from(unit.output == Output::Ptx);
            names.push(format!("unit {}\0", names.len() + 1));
            let name = names[names.len() - 1].as_ptr().cast();
            // SAFETY: the link is live, a compiler made the bytes, and they and the name outlive
            // the linker's run.
            unsafe { linker.nvJitLinkAddData(handle, kind, unit.as_ptr(), size, name) }?;
            add_lines(&mut log, &unit.log);
            lowered.extend_from_slice(&unit.lowered);
        }
        // SAFETY: the link is live, and each two are a pair.
        let code = unsafe {
            linker.nvJitLinkComplete(handle)?;
            let (measure, copy) = (
                NvJitLink::nvJitLinkGetInfoLogSize,
                NvJitLink::nvJitLinkGetInfoLog,
            );
            add_lines(&mut log, &Bytes::read_log(linker, handle, measure, copy));
            if output == Output::Ptx {
                let measure = NvJitLink::nvJitLinkGetLinkedPtxSize;
                Bytes::read(linker, handle, measure, NvJitLink::nvJitLinkGetLinkedPtx)?
                    .without_nul()
            } else {
                let measure = NvJitLink::nvJitLinkGetLinkedCubinSize;
                Bytes::read(linker, handle, measure, NvJitLink::nvJitLinkGetLinkedCubin)?
            }
        };
        if code.as_slice().is_empty() {
            return Err(invalid(
                "nvJitLink made no code: leave out options that ask for other output, such as -ptx"
                    .into(),
            ));
        }
        Ok(Compiled {
            output,
            code,
            log,
            lowered,
        })
    }

    #[inline]
    fn errors(&self) -> String {
        let (measure, copy) = (
            NvJitLink::nvJitLinkGetErrorLogSize,
            NvJitLink::nvJitLinkGetErrorLog,
        );
        // SAFETY: the link is live, and the two are a pair.
        unsafe { Bytes::read_log(self.linker, self.handle, measure, copy) }
    }
}

impl Drop for Link<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the link is live, and is not used again.
        let _ = unsafe { self.linker.nvJitLinkDestroy(&mut self.handle) };
    }
}

/// Leaves out the line with which release 13 reports every optimised link.
#[inline]
fn add_lines(log: &mut String, more: &str) {
    for line in more.lines() {
        if !line.contains(" LTOIR Container created ") {
            *log += if log.is_empty() { "" } else { "\n" };
            *log += line;
        }
    }
}
