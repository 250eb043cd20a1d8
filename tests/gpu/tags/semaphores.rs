//! The two nodes that need a semaphore of another API: here a timeline semaphore of Vulkan's.

use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute;
use std::ptr::null;
use std::thread::sleep;
use std::time::Duration;

use native_struct::cuda::*;
use native_struct::native_library;
use native_struct::prelude::*;

use super::nodes::{NODE, fill};
use super::{Gpu, Outcome};

native_handle! {
    struct VkInstance;
    struct VkPhysicalDevice;
    struct VkDevice;
    struct VkSemaphore;
}

const OPAQUE_FD: u32 = 1;
const NVIDIA: u64 = 0x10de;

/// Declares structs that start with Vulkan's type and chain.
macro_rules! chained {
    ($($name:ident = $kind:literal { $($members:tt)* })*) => {$(
        native_struct! {
            struct $name {
                #[default($kind)]
                kind: u32,
                #[pointer(any_struct)]
                next: *const c_void,
                $($members)*
            }
        }
    )*};
}

chained! {
    VkApplicationInfo = 0 { _: [u64; 3], _: u32, api_version: u32 }
    VkInstanceCreateInfo = 1 { _: u64, application: *const VkApplicationInfo, _: [u64; 4] }
    VkDeviceQueueCreateInfo = 2 { _: [u32; 2], count: u32, priorities: *const f32 }
    VkDeviceCreateInfo = 3 {
        _: u32,
        queue_count: u32,
        queues: *const VkDeviceQueueCreateInfo,
        _: [u64; 2],
        extension_count: u32,
        extensions: *const *const c_char,
        _: u64,
    }
    VkSemaphoreCreateInfo = 9 { _: u32 }
    VkExportSemaphoreCreateInfo = 1_000_077_000 { handle_types: u32 }
    VkSemaphoreGetFdInfoKHR = 1_000_079_001 { semaphore: VkSemaphore, handle_type: u32 }
    VkPhysicalDeviceTimelineSemaphoreFeatures = 1_000_207_000 { enabled: u32 }
    VkSemaphoreTypeCreateInfo = 1_000_207_002 { is_timeline: u32, _: u64 }
    VkSemaphoreSignalInfo = 1_000_207_005 { semaphore: VkSemaphore, value: u64 }
}

native_library! {
    struct Vulkan;

    fn vkCreateInstance(info: *const VkInstanceCreateInfo, allocator: *const c_void, out: *mut VkInstance) -> i32;
    fn vkEnumeratePhysicalDevices(instance: VkInstance, count: *mut u32, out: *mut VkPhysicalDevice) -> i32;
    fn vkGetPhysicalDeviceProperties(gpu: VkPhysicalDevice, out: *mut [u64; 103]);
    fn vkCreateDevice(gpu: VkPhysicalDevice, info: *const VkDeviceCreateInfo, allocator: *const c_void, out: *mut VkDevice) -> i32;
    fn vkGetDeviceProcAddr(device: VkDevice, name: *const c_char) -> *const c_void;
    fn vkCreateSemaphore(device: VkDevice, info: *const VkSemaphoreCreateInfo, allocator: *const c_void, out: *mut VkSemaphore) -> i32;
    fn vkSignalSemaphore(device: VkDevice, info: *const VkSemaphoreSignalInfo) -> i32;
    fn vkGetSemaphoreCounterValue(device: VkDevice, semaphore: VkSemaphore, out: *mut u64) -> i32;
}

fn device(vk: &Vulkan) -> Outcome<VkDevice> {
    let application = VkApplicationInfo::DEFAULT.with_api_version(1 << 22 | 2 << 12);
    let queue = VkDeviceQueueCreateInfo::DEFAULT
        .with_count(1)
        .with_priorities(&1.0);
    let timeline = VkPhysicalDeviceTimelineSemaphoreFeatures::DEFAULT.with_enabled(1);
    let extension = c"VK_KHR_external_semaphore_fd".as_ptr();
    let info = VkDeviceCreateInfo::DEFAULT
        .with_queue_count(1)
        .with_queues(&queue)
        .with_extension_count(1)
        .with_extensions(&extension)
        .with_next_struct(&timeline);
    let (mut instance, mut device, mut count) = (VkInstance::NULL, VkDevice::NULL, 16);
    let (mut gpus, mut properties) = ([VkPhysicalDevice::NULL; 16], [0; 103]);
    // SAFETY: every pointer is to a live local with room for what Vulkan writes.
    unsafe {
        let instance_info = VkInstanceCreateInfo::DEFAULT.with_application(&application);
        assert_eq!(
            vk.vkCreateInstance(&instance_info, null(), &mut instance)?,
            0
        );
        assert_eq!(
            vk.vkEnumeratePhysicalDevices(instance, &mut count, gpus.as_mut_ptr())?,
            0
        );
        for &gpu in &gpus[..count as usize] {
            vk.vkGetPhysicalDeviceProperties(gpu, &mut properties)?;
            if properties[1] & 0xffff_ffff == NVIDIA {
                assert_eq!(
                    vk.vkCreateDevice(gpu, info.as_ptr(), null(), &mut device)?,
                    0
                );
                return Ok(device);
            }
        }
    }
    Err("Vulkan has no NVIDIA GPU".into())
}

/// A new semaphore, and a file descriptor of it.
///
/// # Safety
/// `device` is live.
unsafe fn exported(vk: &Vulkan, device: VkDevice) -> Outcome<(VkSemaphore, c_int)> {
    type GetFd = unsafe extern "C" fn(VkDevice, &VkSemaphoreGetFdInfoKHR, &mut c_int) -> i32;
    let export = VkExportSemaphoreCreateInfo::DEFAULT.with_handle_types(OPAQUE_FD);
    let kind = VkSemaphoreTypeCreateInfo::DEFAULT
        .with_is_timeline(1)
        .with_next_struct(&export);
    let info = VkSemaphoreCreateInfo::DEFAULT.with_next_struct(&kind);
    let (mut semaphore, mut fd) = (VkSemaphore::NULL, -1);
    // SAFETY: every pointer is to a live local, and the function has that signature.
    unsafe {
        assert_eq!(
            vk.vkCreateSemaphore(device, info.as_ptr(), null(), &mut semaphore)?,
            0
        );
        let get_fd = vk.vkGetDeviceProcAddr(device, c"vkGetSemaphoreFdKHR".as_ptr())?;
        let get_fd = transmute::<*const c_void, Option<GetFd>>(get_fd).unwrap();
        let request = VkSemaphoreGetFdInfoKHR::DEFAULT
            .with_semaphore(semaphore)
            .with_handle_type(OPAQUE_FD);
        assert_eq!(get_fd(device, &request, &mut fd), 0);
    }
    Ok((semaphore, fd))
}

#[test]
#[ignore = "needs a GPU and Vulkan"]
fn a_graph_waits_for_vulkan_and_signals_it() -> Outcome {
    let gpu = Gpu::new()?;
    let (cu, mut chain, out) = (&gpu.cu, gpu.graph()?, gpu.upload(&[0u32])?);
    let timeline =
        CUexternalSemaphoreHandleType::CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD;
    let until = [CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS::zeroed().with_params_fence_value(1)];
    let then = [CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS::zeroed().with_params_fence_value(5)];
    let (mut imported, mut counter) = ([CUexternalSemaphore::NULL], 0);
    // SAFETY: the library is Vulkan's loader, no handle is destroyed, and the fill is of one word.
    unsafe {
        let vk = Vulkan::load_from("libvulkan.so.1")?;
        let device = device(&vk)?;
        let (semaphore, fd) = exported(&vk, device)?;
        let description = CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC::zeroed()
            .with_type(timeline)
            .select_handle_fd(fd);
        cu.check(&description)?;
        cu.cuImportExternalSemaphore(&mut imported[0], &description)?;

        let wait = CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2::zeroed()
            .with_extSemArray_slice(&imported)
            .and(|wait| wait.with_paramsArray_slice(&until));
        let signal = CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2::zeroed()
            .with_extSemArray_slice(&imported)
            .and(|signal| signal.with_paramsArray_slice(&then));
        chain.add(NODE.select_extSemWait(*wait.get()))?;
        chain.add(fill(&gpu, out, 8))?;
        chain.add(NODE.select_extSemSignal(*signal.get()))?;
        chain.launch()?;

        sleep(Duration::from_millis(50));
        let early = cu.cuStreamQuery(gpu.stream);
        let release = VkSemaphoreSignalInfo::DEFAULT
            .with_semaphore(semaphore)
            .with_value(1);
        assert_eq!(vk.vkSignalSemaphore(device, &release)?, 0);
        assert_eq!(
            early.unwrap_err().status(),
            Some(CUresult::CUDA_ERROR_NOT_READY)
        );
        assert_eq!(gpu.words(out)?, [8]);
        assert_eq!(
            vk.vkGetSemaphoreCounterValue(device, semaphore, &mut counter)?,
            0
        );
    }
    assert_eq!(counter, 5);
    Ok(())
}
