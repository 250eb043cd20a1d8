//! The methods whose arguments libcudart 12 takes only after a conversion.

#![allow(non_snake_case)]

use super::*;
use crate::NativeStruct;
use crate::cuda::toolkit::release_of;
use core::ffi::{c_int, c_ulonglong, c_void};

/// A struct with each member of `from` that it has a member of that name for.
fn common_members<From: NativeStruct, To: NativeStruct>(from: &From) -> To {
    let mut to = To::zeroed();
    for field in To::LAYOUT.fields {
        if let Some(source) = From::LAYOUT.field(field.name)
            && field.name != "reserved"
        {
            to.as_bytes_mut()[field.offset..][..field.size]
                .copy_from_slice(source.bytes_in(from.as_bytes()));
        }
    }
    to
}

impl From<v12::cudaDeviceProp> for cudaDeviceProp {
    /// Keeps the members that both have, and leaves those that are new in 13 zero.
    fn from(old: v12::cudaDeviceProp) -> Self {
        common_members(&old)
    }
}

impl From<cudaDeviceProp> for v12::cudaDeviceProp {
    /// Keeps the members that both have, and leaves those that 13 dropped zero.
    fn from(new: cudaDeviceProp) -> Self {
        common_members(&new)
    }
}

impl Runtime {
    /// Most of what there is to know of a GPU.
    ///
    /// With libcudart 12, the members that are new in 13 come from `cudaDeviceGetAttribute`. Where
    /// the runtime or the driver is too old for that too, a NUMA id is -1 and any other member 0.
    ///
    /// # Safety
    /// `prop` is null or writable.
    #[inline]
    pub unsafe fn cudaGetDeviceProperties(
        &self,
        prop: *mut cudaDeviceProp,
        device: c_int,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise. A null pointer has no layout, and the library refuses it.
        unsafe {
            if self.version().major > 12 || prop.is_null() {
                return self.raw_device_properties(prop, device);
            }
            prop.write(self.properties_from_12(device)?);
        }
        Ok(())
    }

    fn properties_from_12(&self, device: c_int) -> Result<cudaDeviceProp, Error> {
        let (mut old, mut driver) = (v12::cudaDeviceProp::zeroed(), 0);
        // SAFETY: both are live locals, and on 12 that slot holds `cudaGetDeviceProperties_v2`.
        unsafe {
            self.raw_device_properties((&raw mut old).cast(), device)?;
            self.cudaDriverGetVersion(&mut driver)?;
        }

        // Asking for an attribute that either lacks would leave an error for `cudaGetLastError`.
        let known = self.version().min(release_of(driver));
        let ask = |attribute, since_minor, otherwise| {
            if known < Version::new(12, since_minor) {
                return Ok(otherwise);
            }
            self.device_attribute(attribute, device)
        };
        type Attr = cudaDeviceAttr;
        Ok(cudaDeviceProp::from(old)
            .with_deviceNumaConfig(ask(Attr::cudaDevAttrNumaConfig, 2, 0)?)
            .with_deviceNumaId(ask(Attr::cudaDevAttrNumaId, 2, -1)?)
            .with_hostNumaId(ask(Attr::cudaDevAttrHostNumaId, 2, -1)?)
            .with_mpsEnabled(ask(Attr::cudaDevAttrMpsEnabled, 3, 0)?)
            .with_gpuPciDeviceID(ask(Attr::cudaDevAttrGpuPciDeviceId, 8, 0)?.cast_unsigned())
            .with_gpuPciSubsystemID(ask(Attr::cudaDevAttrGpuPciSubsystemId, 8, 0)?.cast_unsigned())
            .with_hostNumaMultinodeIpcSupported(ask(
                Attr::cudaDevAttrHostNumaMultinodeIpcSupported,
                8,
                0,
            )?))
    }

    /// The GPU closest to the properties that are not zero. libcudart 12 ignores those new in 13.
    ///
    /// # Safety
    /// `device` is null or writable, and `prop` is null or readable.
    #[inline]
    pub unsafe fn cudaChooseDevice(
        &self,
        device: *mut c_int,
        prop: *const cudaDeviceProp,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise. On 12 the slot's function takes 12's struct.
        unsafe {
            if self.version().major > 12 || prop.is_null() {
                return self.raw_choose_device(device, prop);
            }
            let old = v12::cudaDeviceProp::from(*prop);
            self.raw_choose_device(device, (&raw const old).cast())
        }
    }

    /// Queues several linear transfers, unordered among themselves. Since 12.8.
    ///
    /// # Safety
    /// The call must be valid in C, as NVIDIA's reference for CUDA 13 describes it.
    #[allow(clippy::too_many_arguments)]
    #[inline]
    pub unsafe fn cudaMemcpyBatchAsync(
        &self,
        dsts: *const *mut c_void,
        srcs: *const *const c_void,
        sizes: *const usize,
        count: usize,
        attrs: *mut cudaMemcpyAttributes,
        attrsIdxs: *mut usize,
        numAttrs: usize,
        stream: cudaStream_t,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise. 12 only reads the three arrays, though they lack `const`.
        unsafe {
            if self.version().major > 12 {
                return self
                    .raw_copy_batch(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream);
            }
            let (dsts, srcs, sizes) = (dsts.cast_mut(), srcs.cast_mut().cast(), sizes.cast_mut());
            self.cudaMemcpyBatchAsync_v1(
                dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, &mut 0, stream,
            )
        }
        .map_err(|error| error.with_function("cudaMemcpyBatchAsync"))
    }

    /// Queues several box transfers, unordered among themselves. Since 12.8.
    ///
    /// # Safety
    /// The call must be valid in C, as NVIDIA's reference for CUDA 13 describes it.
    #[inline]
    pub unsafe fn cudaMemcpy3DBatchAsync(
        &self,
        numOps: usize,
        opList: *mut cudaMemcpy3DBatchOp,
        flags: c_ulonglong,
        stream: cudaStream_t,
    ) -> Result<(), Error> {
        // SAFETY: the caller's promise.
        unsafe {
            if self.version().major > 12 {
                return self.raw_copy_3d_batch(numOps, opList, flags, stream);
            }
            self.cudaMemcpy3DBatchAsync_v1(numOps, opList, &mut 0, flags, stream)
        }
        .map_err(|error| error.with_function("cudaMemcpy3DBatchAsync"))
    }
}
