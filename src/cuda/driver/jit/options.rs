//! The JIT compiler's options, and the arrays of `void *` in which the driver takes them.

use crate::cuda::{CUjit_cacheMode, CUjit_fallback, CUjit_option, CUjit_target, Error, ErrorKind};
use alloc::ffi::CString;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ffi::{CStr, c_uint, c_void};
use core::ptr::{null_mut, without_provenance_mut};
use core::time::Duration;

/// Options for the driver's PTX compiler and linker, each with its own type.
///
/// A call refuses a combination in which the driver forbids one option or would ignore it.
///
/// ```
/// use native_struct::cuda::*;
///
/// let options = JitOptions::new().max_registers(64).line_info(true);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct JitOptions(Vec<(CUjit_option, c_uint)>);

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident($type:ty $(, $field:tt)?) $option:ident;)*) => {$(
        $(#[$doc])*
        #[doc = concat!("\nThis is [`CUjit_option::", stringify!($option), "`].")]
        #[inline]
        pub fn $name(self, value: $type) -> Self {
            self.with(CUjit_option::$option, value$(.$field)? as c_uint)
        }
    )*};
}

#[allow(clippy::unnecessary_cast)]
impl JitOptions {
    /// The driver's defaults.
    #[inline]
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    #[inline]
    fn with(mut self, option: CUjit_option, value: c_uint) -> Self {
        self.0.retain(|(earlier, _)| *earlier != option);
        self.0.push((option, value));
        self
    }

    #[inline]
    fn has(&self, option: CUjit_option) -> bool {
        self.0.iter().any(|(given, _)| *given == option)
    }

    #[inline]
    fn check(&self) -> Result<(), Error> {
        let threads = (CUjit_option::CU_JIT_THREADS_PER_BLOCK, "threads_per_block");
        let target = (CUjit_option::CU_JIT_TARGET, "target");
        let registers = (CUjit_option::CU_JIT_MAX_REGISTERS, "max_registers");
        let blocks = (
            CUjit_option::CU_JIT_MIN_CTA_PER_SM,
            "min_blocks_per_multiprocessor",
        );
        for (one, other) in [(threads, target), (blocks, registers), (blocks, threads)] {
            if self.has(one.0) && self.has(other.0) {
                let message = format!(
                    "the JIT option {} cannot be combined with {}",
                    one.1, other.1
                );
                return Err(Error::new(ErrorKind::InvalidInput, message));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn check_for_linking(&self) -> Result<(), Error> {
        if self.has(CUjit_option::CU_JIT_FALLBACK_STRATEGY) {
            let message = "the JIT option fallback is not for linking, which needs exact matches";
            return Err(Error::new(ErrorKind::InvalidInput, message.into()));
        }
        Ok(())
    }

    setters! {
        /// Caps each thread's registers.
        max_registers(u32) CU_JIT_MAX_REGISTERS;
        /// A block size that the code must be able to run with. Not with `target`.
        threads_per_block(u32) CU_JIT_THREADS_PER_BLOCK;
        /// From 0 to 4, which is the default.
        optimization_level(u32) CU_JIT_OPTIMIZATION_LEVEL;
        /// The architecture to build for, in place of the current context's.
        target(CUjit_target, 0) CU_JIT_TARGET;
        /// What to load when no CUBIN is for exactly this GPU. Not for linking.
        fallback(CUjit_fallback, 0) CU_JIT_FALLBACK_STRATEGY;
        /// Adds data for debuggers.
        debug_info(bool) CU_JIT_GENERATE_DEBUG_INFO;
        /// Makes [`JitReport::log`] fuller.
        verbose(bool) CU_JIT_LOG_VERBOSE;
        /// Maps instructions to source lines.
        line_info(bool) CU_JIT_GENERATE_LINE_INFO;
        /// Where global loads are cached.
        cache_mode(CUjit_cacheMode, 0) CU_JIT_CACHE_MODE;
        /// How many blocks should fit on a multiprocessor. Not with `max_registers` or
        /// `threads_per_block`. It has an effect only where `max_threads_per_block` or the PTX limits
        /// the block. Since 12.3.
        min_blocks_per_multiprocessor(u32) CU_JIT_MIN_CTA_PER_SM;
        /// Promises that no launch has a larger block. Since 12.4.
        max_threads_per_block(u32) CU_JIT_MAX_THREADS_PER_BLOCK;
        /// Makes the register and block options win over what the PTX says. Since 12.4.
        override_directives(bool) CU_JIT_OVERRIDE_DIRECTIVE_VALUES;
        /// How many threads may optimize at once; 0 means one for each CPU. Since 13.0.
        split_compile(u32) CU_JIT_SPLIT_COMPILE;
        /// How many threads may compile at once; 0 means one for each CPU. Since 13.1.
        loader_threads(u32) CU_JIT_BINARY_LOADER_THREAD_COUNT;
    }
}

/// What the JIT compiler says of work that succeeded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JitReport {
    /// Its warnings and remarks. Code that comes from the driver's cache has none.
    pub log: String,
    /// How long it took.
    pub time: Duration,
}

/// The room for each log. The driver cuts a longer one.
const LOG_BYTES: usize = 64 << 10;

/// The options of one piece of work. The driver keeps their addresses and writes to them until the
/// work ends, so none may be read or dropped before then.
pub(super) struct Session {
    keys: Vec<CUjit_option>,
    values: Vec<*mut c_void>,
    errors: Vec<u8>,
    remarks: Vec<u8>,
    /// The input that is being added, which the compiler's log does not name.
    pub culprit: Option<CString>,
}

impl Session {
    #[inline]
    pub fn new(options: &JitOptions) -> Result<Self, Error> {
        options.check()?;
        let (mut errors, mut remarks) = (vec![0u8; LOG_BYTES + 1], vec![0u8; LOG_BYTES + 1]);
        let room = without_provenance_mut(LOG_BYTES);
        let mut keys = vec![
            CUjit_option::CU_JIT_WALL_TIME,
            CUjit_option::CU_JIT_ERROR_LOG_BUFFER,
            CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
            CUjit_option::CU_JIT_INFO_LOG_BUFFER,
            CUjit_option::CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
        ];
        let mut values = vec![
            null_mut(),
            errors.as_mut_ptr().cast(),
            room,
            remarks.as_mut_ptr().cast(),
            room,
        ];
        for &(key, value) in &options.0 {
            keys.push(key);
            values.push(without_provenance_mut(value as usize));
        }
        Ok(Self {
            keys,
            values,
            errors,
            remarks,
            culprit: None,
        })
    }

    /// The count and the two arrays, as the driver's functions take them.
    #[inline]
    pub fn arguments(&mut self) -> (c_uint, *mut CUjit_option, *mut *mut c_void) {
        (
            self.keys.len() as c_uint,
            self.keys.as_mut_ptr(),
            self.values.as_mut_ptr(),
        )
    }

    /// Adds the report to a success, or the compiler's log to a failure that it explains.
    #[inline]
    pub fn finish<T>(self, result: Result<T, Error>) -> Result<(T, JitReport), Error> {
        match (result, text(&self.errors)) {
            (Err(error), log) if log.is_empty() => Err(error),
            (Err(error), log) => Err(error.with_log(match self.culprit {
                Some(name) => format!("in {}:\n{log}", name.to_string_lossy()),
                None => log,
            })),
            (Ok(value), _) => {
                // The driver stores a `float` of milliseconds in place of the pointer.
                let milliseconds = f32::from_bits(self.values[0].addr() as u32);
                let report = JitReport {
                    log: text(&self.remarks),
                    time: Duration::from_micros((milliseconds * 1e3) as u64),
                };
                Ok((value, report))
            }
        }
    }
}

#[inline]
fn text(log: &[u8]) -> String {
    let log = CStr::from_bytes_until_nul(log).unwrap_or_default();
    log.to_string_lossy().trim_end().into()
}
