//! NCCL, NVML and cuFile.

use super::{Outcome, stream};
use crate::common;
use std::os::fd::AsRawFd;
use std::process::Command;
use std::{fs, ptr};

/// NCCL takes one rank for each GPU, so this sum has one term. The factor shows that it was computed.
#[test]
#[ignore = "needs a GPU"]
fn nccl_reduces() -> Outcome {
    use native_struct::cuda::nccl::*;
    let (stream, nccl) = (stream()?, Nccl::load()?);
    let (x, mut y) = (stream.upload(&[1f32, 2.0, 3.0])?, stream.zeros::<f32>(3)?);
    let (input, output) = (
        x.pointer(&stream)?.as_void(),
        y.pointer_mut(&stream)?.as_void(),
    );
    let (mut id, mut ranks, mut sum) = (ncclUniqueId::zeroed(), ncclComm_t::NULL, ncclSum);
    let (mut config, mut factor) = (ncclConfig_t::DEFAULT, 2.5f32);
    // SAFETY: the outputs are live locals, and both buffers hold three floats.
    unsafe {
        nccl.ncclGetUniqueId(&mut id)?;
        nccl.ncclCommInitRankConfig(&mut ranks, 1, id, 0, &mut config)?;
        nccl.ncclRedOpCreatePreMulSum(
            &mut sum,
            (&raw mut factor).cast(),
            ncclFloat,
            ncclScalarHostImmediate,
            ranks,
        )?;
        nccl.ncclAllReduce(input, output, 3, ncclFloat, sum, ranks, stream.raw())?;
        assert_eq!(stream.download(&y)?, [2.5, 5.0, 7.5]);
        nccl.ncclCommDestroy(ranks)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn nvml_agrees_with_nvidia_smi() -> Outcome {
    use native_struct::cuda::nvml::*;
    let (nvml, mut device, mut name) = (Nvml::load()?, nvmlDevice_t::NULL, [0; 96]);
    let slowdown = NVML_FI_DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN(nvml.version()).unwrap();
    let mut fields = [NVML_FI_DEV_POWER_MAX_LIMIT, slowdown]
        .map(|id| nvmlFieldValue_t::zeroed().with_fieldId(id as u32));
    let mut memory = nvmlMemory_v2_t::DEFAULT;
    // SAFETY: the outputs are live locals, of the lengths given.
    unsafe {
        nvml.nvmlInit()?;
        nvml.nvmlDeviceGetHandleByIndex(0, &mut device)?;
        nvml.nvmlDeviceGetName(device, name.as_mut_ptr(), 96)?;
        nvml.nvmlDeviceGetMemoryInfo_v2(device, &mut memory)?;
        nvml.nvmlDeviceGetFieldValues(device, 2, fields.as_mut_ptr())?;
        nvml.nvmlShutdown()?;
    }
    let [limit, slowdown] = fields;
    let milliwatts = limit.value().selected_uiVal(limit.valueType()).unwrap();
    let nanoseconds = slowdown
        .value()
        .selected_ullVal(slowdown.valueType())
        .unwrap();
    assert_eq!(slowdown.nvmlReturn(), NVML_SUCCESS);
    let ours = format!(
        "{}, {}, {:.2}, {}",
        name.text()?,
        memory.total() >> 20,
        f64::from(milliwatts) / 1e3,
        nanoseconds / 1000
    );
    let query = "--query-gpu=name,memory.total,power.max_limit,clocks_event_reasons_counters.sw_thermal_slowdown";
    let theirs = common::run(Command::new("nvidia-smi").args([
        "--id=0",
        query,
        "--format=csv,noheader,nounits",
    ]));
    assert_eq!(ours, theirs.trim());
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn cufile_reads_into_device_memory() -> Outcome {
    use native_struct::cuda::cufile::*;
    let (stream, cufile, folder) = (stream()?, Cufile::load()?, tempfile::tempdir()?);
    let (path, bytes) = (
        folder.path().join("data"),
        Vec::from_iter((0..1 << 16).map(|it| (it % 251) as u8)),
    );
    fs::write(&path, &bytes)?;
    let (file, mut buffer) = (fs::File::open(path)?, stream.zeros::<u8>(bytes.len())?);
    let (mut source, mut handle) = (
        CUfileDescr_t::zeroed().select_handle_fd(file.as_raw_fd()),
        ptr::null_mut(),
    );
    let target = buffer.pointer_mut(&stream)?.as_void();
    // This read is on no stream.
    stream.synchronize()?;
    // SAFETY: the file is open, and the buffer is as long as it.
    unsafe {
        cufile.cuFileDriverOpen()?;
        let error = cufile
            .cuFileHandleRegister(&mut handle, &mut CUfileDescr_t::zeroed())
            .unwrap_err();
        assert!(error.to_string().contains("CU_FILE_"), "{error}");
        cufile.cuFileHandleRegister(&mut handle, &mut source)?;
        assert_eq!(
            cufile.cuFileRead(handle, target, bytes.len(), 0, 0)? as usize,
            bytes.len()
        );
        cufile.cuFileHandleDeregister(handle)?;
        cufile.cuFileDriverClose()?;
    }
    assert!(stream.download(&buffer)? == bytes);
    Ok(())
}
