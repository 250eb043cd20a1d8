//! Takes a gibibyte through the CUDA driver, and finds it in NVML's memory and process lists.

mod sys;

use native_struct::cuda::Driver;
use native_struct::prelude::*;
use sys::*;

const TAKEN: u64 = 1 << 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cu = Driver::load()?;
    let ordinal = cu.use_device(0)?;
    let (mut allocation, mut bus, mut device) = (0, [0; 32], nvmlDevice_t::NULL);
    // SAFETY: this is NVML, it is used between its start and end, and each array has its length.
    unsafe {
        let nvml = Nvml::load()?;
        nvml.nvmlInit()?;
        cu.cuDeviceGetPCIBusId(bus.as_mut_ptr(), bus.len() as _, ordinal)?;
        nvml.nvmlDeviceGetHandleByPciBusId(bus.as_ptr(), &mut device)?;
        cu.cuMemAlloc(&mut allocation, TAKEN as usize)?;

        let mut memory = nvmlMemory_v2_t::DEFAULT;
        nvml.nvmlDeviceGetMemoryInfo_v2(device, &mut memory)?;
        assert!((TAKEN..memory.total()).contains(&memory.used()));
        println!("{} of {} bytes are used", memory.used(), memory.total());
        let unversioned = nvml.nvmlDeviceGetMemoryInfo_v2(device, &mut nvmlMemory_v2_t::zeroed());
        println!("with no version word: {}", unversioned.unwrap_err());

        // The header makes this name mean `_v3`. The plain symbol fills in a smaller struct.
        let (mut processes, mut count) = ([nvmlProcessInfo_t::DEFAULT; 64], 64);
        nvml.nvmlDeviceGetComputeRunningProcesses(device, &mut count, processes.as_mut_ptr())?;
        let processes = &processes[..count as usize];
        let is_ours = |it: &&nvmlProcessInfo_t| (TAKEN..2 * TAKEN).contains(&it.usedGpuMemory());
        let ours = processes.iter().find(is_ours).ok_or("no process has it")?;
        println!("{ours:?}");

        let mut details = [nvmlProcessDetail_v1_t::DEFAULT; 64];
        let mut list = nvmlProcessDetailList_t::DEFAULT.with_procArray_slice(&mut details);
        nvml.nvmlDeviceGetRunningProcessDetailList(device, list.as_mut_ptr())?;
        let details = list.get().procArray_slice().unwrap_or_default();
        assert!(details.iter().any(|it| it.pid() == ours.pid()));
        println!("both lists have the process that took the memory");

        cu.cuMemFree(allocation)?;
        Ok(nvml.nvmlShutdown()?)
    }
}
