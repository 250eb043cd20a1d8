// The rules that a `binding.toml` names for its library's `suits` and `release`.

use crate::cuda::toolkit::release_of;
use crate::cuda::{Driver, Version};
use crate::load::{Library, Refusal};
use alloc::format;
use core::ffi::{CStr, c_char, c_int, c_uint, c_void};
use core::mem::transmute;

/// Refuses a library for a CUDA that the driver cannot run. With no driver, any will do.
#[inline]
fn suits_driver(cuda: u32) -> Result<(), Refusal> {
    match Driver::load().map(|cu| cu.version().major) {
        Ok(driver) if driver < cuda => Err(Refusal::new(format!(
            "is for CUDA {cuda}, too new for a CUDA {driver} driver"
        ))),
        _ => Ok(()),
    }
}

/// For a library whose releases are for CUDA 13 from this one on.
#[doc(hidden)]
pub fn needs_cuda_13_from<const MAJOR: u32, const MINOR: u32>(
    library: &Library,
) -> Result<(), Refusal> {
    match library.release() {
        Some(release) if release >= Version::new(MAJOR, MINOR) => suits_driver(13),
        _ => Ok(()),
    }
}

/// For a library whose file's name ends in CUDA's major release.
#[doc(hidden)]
#[inline]
pub fn is_named_for_its_cuda(library: &Library) -> Result<(), Refusal> {
    let ending = library.path().extension();
    ending
        .and_then(|it| it.to_str()?.parse().ok())
        .map_or(Ok(()), suits_driver)
}

/// Each release of cuDNN has a build for each CUDA, under one name.
#[doc(hidden)]
#[inline]
pub fn cudnn_suits(library: &Library) -> Result<(), Refusal> {
    // SAFETY: the file is cuDNN, whose function has this signature and only gives a number.
    let number = unsafe {
        let address = address(library, "cudnnGetCudartVersion")?;
        transmute::<*mut c_void, unsafe extern "C" fn() -> usize>(address)()
    };
    suits_driver((number / 1000) as u32)
}

/// The CUDA release whose `nvml.h` describes this NVML.
#[doc(hidden)]
#[inline]
pub fn nvml_release(library: &Library) -> Result<Version, Refusal> {
    type Plain = unsafe extern "C" fn() -> c_uint;
    type Number = unsafe extern "C" fn(*mut c_int) -> c_uint;
    type Text = unsafe extern "C" fn(*mut c_char, c_uint) -> c_uint;
    let (mut cuda, mut driver) = (0, [0u8; 80]);
    // SAFETY: the file is NVML, whose functions have these signatures. The outputs are live locals,
    // and NVML counts its initialisations, so this one disturbs no other.
    let status = unsafe {
        let init = transmute::<*mut c_void, Plain>(address(library, "nvmlInit_v2")?);
        let shutdown = transmute::<*mut c_void, Plain>(address(library, "nvmlShutdown")?);
        let number =
            transmute::<*mut c_void, Number>(address(library, "nvmlSystemGetCudaDriverVersion")?);
        let text = transmute::<*mut c_void, Text>(address(library, "nvmlSystemGetDriverVersion")?);
        match init() {
            0 => {
                let status =
                    number(&mut cuda).max(text(driver.as_mut_ptr().cast(), driver.len() as c_uint));
                shutdown();
                status
            }
            failure => failure,
        }
    };
    match status {
        0 => {
            let driver = CStr::from_bytes_until_nul(&driver).unwrap_or_default();
            Ok(described_by(release_of(cuda), &driver.to_string_lossy()))
        }
        9 => Err(Refusal::new("finds no running driver")),
        18 => Err(Refusal::new("is not of the running driver's version")),
        _ => Err(Refusal::new(format!("cannot start, with status {status}"))),
    }
}

/// The field IDs were renumbered within CUDA 13.0, by its first update.
#[inline]
fn described_by(cuda: Version, driver: &str) -> Version {
    let first_update = if cfg!(windows) { (581, 15) } else { (580, 82) };
    let mut numbers = driver.split('.').map(|it| it.parse().unwrap_or(0u32));
    let driver = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    if cuda == Version::new(13, 0) && driver < first_update {
        return Version::new(12, 9);
    }
    cuda
}

#[inline]
fn address(library: &Library, symbol: &str) -> Result<*mut c_void, Refusal> {
    let found = library.address_of(symbol).map(|it| it.as_ptr());
    found.ok_or_else(|| Refusal::new(format!("has no {symbol}")))
}
