//! Asks each Vulkan device for a `pNext` chain of three structs, and writes no `sType`.

mod sys;

use native_struct::load::Error;
use native_struct::prelude::*;
use std::ptr::{null, null_mut};
use sys::*;

fn main() -> Result<(), Error> {
    let application = VkApplicationInfo::DEFAULT.with_apiVersion(VK_API_VERSION_1_2);
    let info = VkInstanceCreateInfo::DEFAULT.with_pApplicationInfo_struct(&application);
    let (mut instance, mut count) = (VkInstance::NULL, 0);
    // SAFETY: this is Vulkan's loader, each chain borrows its structs, and the instance ends last.
    unsafe {
        let vk = Vulkan::load()?;
        vk.vkCreateInstance(info.as_ptr(), null(), &mut instance)?;
        vk.vkEnumeratePhysicalDevices(instance, &mut count, null_mut())?;
        let mut devices = vec![VkPhysicalDevice::NULL; count as usize];
        vk.vkEnumeratePhysicalDevices(instance, &mut count, devices.as_mut_ptr())?;

        for device in devices {
            let mut subgroup = VkPhysicalDeviceSubgroupProperties::DEFAULT;
            let mut driver =
                VkPhysicalDeviceDriverProperties::DEFAULT.with_pNext_struct(&mut subgroup);
            let mut all = VkPhysicalDeviceProperties2::DEFAULT.with_pNext_struct(&mut driver);
            vk.vkGetPhysicalDeviceProperties2(device, all.as_mut_ptr())?;

            let kind = all.get().properties().deviceType();
            let driver = driver.get().driverID();
            let computes = (subgroup.supportedStages()).contains(VK_SHADER_STAGE_COMPUTE_BIT);
            println!("{kind:?}, {driver:?}, subgroups in compute shaders: {computes}");
        }
        vk.vkDestroyInstance(instance, null())
    }
}
