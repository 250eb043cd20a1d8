//! `cudaDeviceProp`, whose members moved in 13.

use super::*;
use native_struct::cuda::CUdevice_attribute as Attribute;

fn properties(rt: &Runtime) -> Result<cudaDeviceProp, Error> {
    let mut prop = cudaDeviceProp::zeroed();
    // SAFETY: `prop` is a live local.
    unsafe { rt.cudaGetDeviceProperties(&mut prop, 0) }?;
    Ok(prop)
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn properties_are_the_drivers() {
    with_each_runtime(ANY, |rt, cu| {
        let prop = properties(rt)?;
        let (name, processors) = (prop.name().to_c_str().unwrap(), prop.multiProcessorCount());
        let (major, minor, bytes) = (prop.major(), prop.minor(), prop.totalGlobalMem());
        println!(
            "libcudart {}: {name:?}, sm_{major}{minor}, {processors} SMs, {bytes} bytes",
            rt.version()
        );

        let mut total = 0;
        // SAFETY: `total` is a live local.
        unsafe { cu.cuDeviceTotalMem(&mut total, 0) }?;
        assert_eq!(bytes, total);
        for (ours, attribute) in [
            (
                major,
                Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
            ),
            (
                processors,
                Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
            ),
            (
                prop.l2CacheSize(),
                Attribute::CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE,
            ),
            (
                prop.clusterLaunch(),
                Attribute::CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH,
            ),
        ] {
            assert_eq!(ours, cu.device_attribute(attribute, 0)?, "{attribute:?}");
        }
        // SAFETY: it takes nothing. The conversion must have left no error behind.
        unsafe { rt.cudaPeekAtLastError() }
    });
}

#[test]
#[ignore = "needs a GPU with a driver for CUDA 13, and NVIDIA's files"]
fn converted_properties_equal_those_of_13() {
    // SAFETY: it is NVIDIA's library.
    let newer = unsafe { Runtime::load_from(common::nvidia::cudart(Version::new(13, 0))) };
    let expected = properties(&newer.unwrap()).unwrap();
    with_each_runtime(Version::new(12, 8), |rt, _| {
        assert_eq!(properties(rt)?, expected, "{}", rt.version());
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn the_struct_of_12_has_what_13_dropped() {
    with_each_runtime(ANY, |rt, _| {
        let mut old = v12::cudaDeviceProp::zeroed();
        // SAFETY: `old` is a live local.
        let result = unsafe { rt.cudaGetDeviceProperties_v2(&mut old, 0) };
        if rt.version().major == 12 {
            result?;
            let clock = rt.device_attribute(cudaDeviceAttr::cudaDevAttrMemoryClockRate, 0)?;
            assert_eq!(old.memoryClockRate(), clock);
        } else {
            assert_eq!(result.unwrap_err().kind(), ErrorKind::MissingFunction);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU and NVIDIA's files"]
fn a_device_is_chosen_and_bad_arguments_are_refused() {
    with_each_runtime(ANY, |rt, _| {
        let (mut prop, mut device) = (properties(rt)?, -1);
        // SAFETY: each pointer is to a live local, or is null, which the library refuses.
        unsafe {
            rt.cudaChooseDevice(&mut device, &prop)?;
            assert_eq!(device, 0);

            let error = rt.cudaGetDeviceProperties(&mut prop, 1 << 20).unwrap_err();
            assert_eq!(
                error.runtime_status(),
                Some(cudaError::cudaErrorInvalidDevice)
            );
            assert_eq!(error.function(), Some("cudaGetDeviceProperties"));
            let error = rt.cudaGetDeviceProperties(null_mut(), 0).unwrap_err();
            assert_eq!(
                error.runtime_status(),
                Some(cudaError::cudaErrorInvalidValue)
            );
            assert!(rt.cudaGetLastError().is_err());
            rt.cudaGetLastError()
        }
    });
}
