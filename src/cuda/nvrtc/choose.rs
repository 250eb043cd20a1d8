//! Which of the installed NVRTCs suits a GPU and its driver.

use super::compiled::Output;
use crate::cuda::{CUcontext, CUdevice, CUdevice_attribute, Driver, Error, Nvrtc, Version};
use crate::load::{NativeLibrary, Refusal};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ffi::{CStr, c_int};

/// An NVRTC, and what it is to make so that a device can run it.
pub struct Choice {
    pub nvrtc: Nvrtc,
    /// Such as `sm_90a` or `compute_90`.
    pub architecture: String,
    pub output: Output,
}

impl Choice {
    /// The first NVRTC that knows the device or, failing that, one whose PTX the driver can finish.
    #[inline]
    pub fn new(cu: &Driver, device: CUdevice, wanted: Option<Output>) -> Result<Self, Error> {
        let (gpu, driver) = (capability(cu, device)?, cu.version());
        let mut target = 0;
        let mut find = |may_be_older: bool| {
            first_that(&mut |nvrtc| {
                target = nearest_target(nvrtc, gpu)?;
                if target != gpu && !may_be_older {
                    return Err(refusal(
                        nvrtc.version(),
                        "and builds no machine code for this GPU",
                    ));
                }
                suits_driver(
                    nvrtc.version(),
                    driver,
                    target != gpu || wanted == Some(Output::Ptx),
                )
            })
        };
        let nvrtc = match find(false) {
            Err(_) if wanted != Some(Output::Cubin) => find(true),
            found => found,
        };
        let nvrtc = nvrtc.map_err(|error| none_suits(&error, cu, device, gpu))?;
        let (kind, usual) = if target != gpu || wanted == Some(Output::Ptx) {
            ("compute", Output::Ptx)
        } else {
            ("sm", Output::Cubin)
        };
        // Each GPU from 9.0 on has instructions that later ones may lack.
        let suffix = if target == gpu && gpu >= 90 { "a" } else { "" };
        Ok(Self {
            nvrtc,
            architecture: format!("{kind}_{target}{suffix}"),
            output: wanted.unwrap_or(usual),
        })
    }
}

/// The first NVRTC that suits the driver and the GPUs in use or, failing that, the driver alone.
#[inline]
pub fn for_driver(cu: &Driver) -> Result<Nvrtc, Error> {
    let find = |gpus: &[c_int]| {
        first_that(&mut |nvrtc| {
            suits_driver(nvrtc.version(), cu.version(), false)?;
            for &gpu in gpus {
                if nearest_target(nvrtc, gpu)? != gpu {
                    return Err(refusal(
                        nvrtc.version(),
                        "and builds no machine code for a GPU",
                    ));
                }
            }
            Ok(())
        })
    };
    find(&capabilities_in_use(cu).unwrap_or_default()).or_else(|_| find(&[]))
}

#[inline]
fn first_that(suits: &mut dyn FnMut(&Nvrtc) -> Result<(), Refusal>) -> Result<Nvrtc, Error> {
    // SAFETY: the search is the trusted one, and this file's judges keep only numbers and copies.
    unsafe { Nvrtc::load_where(&Nvrtc::search(), suits) }
}

#[inline]
fn refusal(release: Version, fault: &str) -> Refusal {
    Refusal::new(format!("is from CUDA {release}, {fault}"))
}

/// Whether the driver can load what a compiler or linker of this release makes.
#[inline]
pub fn suits_driver(release: Version, driver: Version, ptx: bool) -> Result<(), Refusal> {
    let fault = if release.major > driver.major {
        format!("too new for a CUDA {} driver", driver.major)
    } else if ptx && release > driver {
        format!("whose PTX is too new for a CUDA {driver} driver")
    } else {
        return Ok(());
    };
    Err(refusal(release, &fault))
}

/// The GPU's own architecture if NVRTC has it, or else the latest before it.
#[inline]
fn nearest_target(nvrtc: &Nvrtc, gpu: c_int) -> Result<c_int, Refusal> {
    let earlier = targets(nvrtc)?.into_iter().filter(|&target| target <= gpu);
    earlier
        .max()
        .ok_or_else(|| refusal(nvrtc.version(), "which has dropped this GPU"))
}

#[inline]
fn targets(nvrtc: &Nvrtc) -> Result<Vec<c_int>, Error> {
    let mut count = 0;
    // SAFETY: `count` outlives the call.
    unsafe { nvrtc.nvrtcGetNumSupportedArchs(&mut count) }?;
    let mut targets = vec![0; count.max(0) as usize];
    // SAFETY: there is room for as many as it counted.
    unsafe { nvrtc.nvrtcGetSupportedArchs(targets.as_mut_ptr()) }?;
    Ok(targets)
}

/// The compute capability as NVRTC counts it: 90 for 9.0.
#[inline]
fn capability(cu: &Driver, device: CUdevice) -> Result<c_int, Error> {
    let major = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
    let minor = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR;
    Ok(cu.device_attribute(major, device)? * 10 + cu.device_attribute(minor, device)?)
}

/// That of the current context's GPU, or else of every GPU. Before `cuInit` this fails, and it must
/// not call that: the program may be about to fork.
#[inline]
fn capabilities_in_use(cu: &Driver) -> Result<Vec<c_int>, Error> {
    let (mut count, mut context, mut device) = (0, CUcontext::NULL, 0);
    let mut capabilities = Vec::new();
    // SAFETY: each output is a local that outlives its call.
    unsafe {
        cu.cuDeviceGetCount(&mut count)?;
        if count > 1 && cu.cuCtxGetCurrent(&mut context).is_ok() && context != CUcontext::NULL {
            cu.cuCtxGetDevice(&mut device)?;
            return Ok(vec![capability(cu, device)?]);
        }
        for ordinal in 0..count {
            cu.cuDeviceGet(&mut device, ordinal)?;
            capabilities.push(capability(cu, device)?);
        }
    }
    Ok(capabilities)
}

/// Adds the GPU, and what to install, to the list of what was tried.
#[inline]
fn none_suits(tried: &Error, cu: &Driver, device: CUdevice, gpu: c_int) -> Error {
    let mut name = [0u8; 256];
    // SAFETY: it writes no more than the length given. The name stays empty if it fails.
    let _ = unsafe { cu.cuDeviceGetName(name.as_mut_ptr().cast(), 255, device) };
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default();
    let driver = cu.version();
    // CUDA 13 dropped the GPUs before 7.5, and 12 those before 5.0.
    let suffix = if driver.major < 13 || gpu < 75 {
        "-cu12"
    } else {
        ""
    };
    let advice = if gpu < 50 {
        "CUDA 12 has dropped this GPU".into()
    } else if driver.major < 12 {
        "update the driver to CUDA 12 or later".into()
    } else {
        let (major, next) = (driver.major, driver.minor + 1);
        format!("pip install \"nvidia-cuda-nvrtc{suffix}<{major}.{next}\" gives one that does")
    };
    let message = format!(
        "no NVRTC suits GPU {device} ({}, compute capability {}.{}) with a CUDA {driver} driver: \
         {advice}\n{tried}",
        name.to_string_lossy(),
        gpu / 10,
        gpu % 10,
    );
    Error::new(tried.kind(), message)
}
