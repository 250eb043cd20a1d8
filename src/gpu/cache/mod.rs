//! Compiled code, kept on disk between runs.

mod folder;
mod inputs;
mod options;

use super::{Gpu, fields};
use crate::cuda::{Compiled, Direct, Error, NvJitLink, Nvrtc, Output, Program, Tools, Unit};
use crate::load::environment;
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use folder::Folder;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, fs};
use xxhash_rust::xxh3::xxh3_128;

/// A folder of compiled code.
///
/// An entry is used only if the program, the compiler and every file that it read or looked for are
/// as they were. A compilation that depends on anything else is not kept. The cache never fails a
/// build: whatever is wrong with it, the program is compiled. Any number of processes may share it.
///
/// ```no_run
/// use native_struct::cuda::{Nvrtc, Output, Program};
/// use native_struct::gpu::Cache;
///
/// let program = Program::new("__global__ void idle() {}").option("-arch=sm_90");
/// let cubin = Cache::at("kernels").compile(&program, &Nvrtc::load()?, Output::Cubin)?;
/// # Ok::<(), native_struct::cuda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cache(Option<Folder>);

impl Cache {
    /// The cache in `folder`, which is made when there is something to keep. It holds up to 1 GiB.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(Some(Folder {
            path: folder.into(),
            limit: 1 << 30,
        }))
    }

    /// The user's own: `native-struct/kernels` in `XDG_CACHE_HOME`, `~/.cache` or `%LOCALAPPDATA%`.
    ///
    /// `NATIVE_STRUCT_CACHE` names another folder, or is `off`.
    pub fn user() -> Self {
        let folder = match environment("NATIVE_STRUCT_CACHE") {
            Some(setting) => (setting != "off").then(|| setting.into()),
            None => Nvrtc::cache_folder().map(|folder| folder.join("kernels")),
        };
        folder.map_or(Self::off(), Self::at)
    }

    /// A cache that keeps nothing.
    pub fn off() -> Self {
        Self(None)
    }

    /// The same folder with another bound. Past it, the entries that were used longest ago go.
    #[must_use]
    pub fn with_limit(self, bytes: u64) -> Self {
        Self(self.0.map(|folder| Folder {
            limit: bytes,
            ..folder
        }))
    }

    /// [`Program::compile`], through the cache.
    ///
    /// # Errors
    /// As for that.
    pub fn compile(
        &self,
        program: &Program,
        nvrtc: &Nvrtc,
        output: Output,
    ) -> Result<Compiled, Error> {
        program.compile_with(self.tools(), nvrtc, output)
    }

    /// [`Program::build`], through the cache.
    ///
    /// # Errors
    /// As for that.
    pub fn build(&self, program: &Program, gpu: &Gpu) -> Result<Compiled, Error> {
        program.build_with(self.tools(), gpu.driver(), gpu.device(), None)
    }

    fn tools(&self) -> &dyn Tools {
        match &self.0 {
            Some(folder) => folder,
            None => &Direct,
        }
    }
}

impl Tools for Folder {
    fn compile(&self, nvrtc: &Nvrtc, unit: &Unit, includes: &[PathBuf]) -> Result<Compiled, Error> {
        let Some(key) = compilation_key(nvrtc, unit, includes) else {
            return unit.compile(nvrtc, includes);
        };
        if let Some(kept) = self.recall(key, unit.output) {
            return Ok(kept);
        }
        // The compiler's front end can list each line that it reads, and the file that has it.
        let listing = self.scratch_file();
        let Some(path) = listing.as_ref().and_then(|listing| listing.path.to_str()) else {
            return unit.compile(nvrtc, includes);
        };
        let option = format!("-Xcudafe=--list={path}");
        let options = [&[option.as_str()], unit.options].concat();
        let started = SystemTime::now();
        let compiled = match (Unit {
            options: &options,
            ..*unit
        })
        .compile(nvrtc, includes)
        {
            // The disk may be full, or this release may not take the option.
            Err(error)
                if error
                    .log()
                    .is_some_and(|log| log.contains("listing") || log.contains("Command-line")) =>
            {
                return unit.compile(nvrtc, includes);
            }
            result => result?,
        };
        if let Ok(listing) = fs::read(path)
            && let Some(inputs) = inputs::record(&listing, unit, includes, started)
        {
            self.keep(key, &inputs, &compiled);
        }
        Ok(compiled)
    }

    fn link(
        &self,
        linker: &NvJitLink,
        units: &[&Compiled],
        output: Output,
        options: &[&str],
    ) -> Result<Compiled, Error> {
        let Some(tool) = inputs::tool(linker.path()).filter(|_| options::are_understood(options))
        else {
            return linker.link(units, output, options);
        };
        let settings = format!("{tool} {} {output:?} {options:?}", linker.version());
        let units_fields: Vec<_> = units.iter().map(|unit| entry(&[], "", unit)).collect();
        let key = key(&settings, &units_fields.concat());
        if let Some(kept) = self.recall(key, output) {
            return Ok(kept);
        }
        linker
            .link(units, output, options)
            .inspect(|linked| self.keep(key, "", linked))
    }
}

/// `None` if the compilation depends on what cannot be known.
fn compilation_key(nvrtc: &Nvrtc, unit: &Unit, includes: &[PathBuf]) -> Option<u128> {
    let has_hidden_options = ["NVRTC_APPEND_FLAGS", "NVRTC_PREPEND_FLAGS"]
        .into_iter()
        .any(|name| environment(name).is_some());
    if has_hidden_options || !options::are_understood(unit.options) {
        return None;
    }
    let working_folder = if unit.names_files() {
        env::current_dir().ok()?
    } else {
        PathBuf::new()
    };
    let (tool, release) = (inputs::tool(nvrtc.path())?, nvrtc.version());
    let Unit {
        name,
        source,
        headers,
        wanted,
        options,
        output,
        driver_started: _,
    } = *unit;
    let settings = format!(
        "{tool} {release} {name:?} {wanted:?} {options:?} {output:?} {includes:?} {working_folder:?}"
    );
    let mut texts = vec![source.as_bytes()];
    texts.extend(
        headers
            .iter()
            .flat_map(|(name, text)| [name.as_bytes(), text.as_bytes()]),
    );
    Some(key(&settings, &fields::pack(&texts)))
}

fn key(settings: &str, contents: &[u8]) -> u128 {
    let version = env!("CARGO_PKG_VERSION");
    xxh3_128(&fields::pack(&[
        version.as_bytes(),
        settings.as_bytes(),
        contents,
    ]))
}

fn entry(key: &[u8], inputs: &str, compiled: &Compiled) -> Vec<u8> {
    let mut all = vec![
        key,
        inputs.as_bytes(),
        compiled.as_bytes(),
        compiled.log().as_bytes(),
    ];
    for (name, symbol) in &compiled.lowered {
        all.extend([name.as_bytes(), symbol.as_bytes()]);
    }
    fields::pack(&all)
}

impl Folder {
    fn keep(&self, key: u128, inputs: &str, compiled: &Compiled) {
        self.write(key, &entry(&key.to_le_bytes(), inputs, compiled));
    }

    fn recall(&self, key: u128, output: Output) -> Option<Compiled> {
        let bytes = self.read(key)?;
        let fields = fields::unpack(&bytes)?;
        let ([own_key, inputs, code, log], names) = fields.split_first_chunk()?;
        let text = |bytes| str::from_utf8(bytes).ok();
        if *own_key != key.to_le_bytes() || !inputs::are_unchanged(text(inputs)?) {
            return None;
        }
        let mut lowered = Vec::new();
        for [name, symbol] in names.as_chunks().0 {
            lowered.push((String::from(text(name)?), CString::new(*symbol).ok()?));
        }
        // SAFETY: only the user can have written the file, and its checksum and key say that it is
        // what a compiler gave for this output.
        Some(unsafe { Compiled::from_parts(output, code, text(log)?.into(), lowered) })
    }
}
