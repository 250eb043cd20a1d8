//! `cudaDeviceProp` through a libcudart 12 that a C compiler lays out from NVIDIA's header.

use super::fake;
use crate::common::c::Compiler;
use crate::common::nvidia;
use native_struct::cuda::Version;
use native_struct::cuda::runtime::*;
use native_struct::reflect::{CType, Field, Type};

/// The members that 12 and 13 both have, each with a byte of its own.
fn shared() -> impl Iterator<Item = (u8, &'static Field)> {
    let old = v12::cudaDeviceProp::LAYOUT;
    let fields = cudaDeviceProp::LAYOUT.fields.iter();
    (1..).zip(
        fields.filter(move |field| field.name != "reserved" && old.field(field.name).is_some()),
    )
}

/// Each shared member is filled with its byte, and the rest is zero.
fn marked() -> cudaDeviceProp {
    let mut prop = cudaDeviceProp::zeroed();
    for (byte, field) in shared() {
        prop.as_bytes_mut()[field.offset..][..field.size].fill(byte);
    }
    prop
}

/// It reports `marked`, chooses device 7 for `marked` alone, and answers an attribute with its number.
fn runtime(release: Version, driver: u32) -> Runtime {
    let fills: String = shared()
        .map(|(byte, Field { name, .. })| {
            format!("memset(&p->{name}, {byte}, sizeof p->{name});\n")
        })
        .collect();
    let header = std::fs::read_to_string(nvidia::headers(release).join("driver_types.h")).unwrap();
    let Type::Enum(attributes) = cudaDeviceAttr::TYPE else {
        unreachable!()
    };
    let known: Vec<String> = (attributes.constants.iter())
        .filter(|(name, _)| *name != "cudaDevAttrMax" && header.contains(&format!(" {name} ")))
        .map(|(name, _)| format!("attr == {name}"))
        .collect();
    let known = known.join(" || ");
    let source = format!(
        "#include <string.h>
        #include <cuda_runtime_api.h>
        static void fill(struct cudaDeviceProp *p, int rest) {{ memset(p, rest, sizeof *p); {fills} }}
        cudaError_t cudaRuntimeGetVersion(int *version) {{ *version = VERSION; return 0; }}
        cudaError_t cudaDriverGetVersion(int *version) {{ *version = {driver}; return 0; }}
        cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *p, int device) {{
            fill(p, 0xff);
            return 0;
        }}
        cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device) {{
            *value = attr;
            return !({known});
        }}
        cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *p) {{
            struct cudaDeviceProp expected;
            fill(&expected, 0);
            *device = 7;
            return memcmp(p, &expected, sizeof expected) != 0;
        }}"
    );
    let compiler = Compiler::c().flags(["-I".into(), nvidia::headers(release)]);
    fake::load(&fake::build(
        compiler,
        1000 * release.major + 10 * release.minor,
        &source,
    ))
}

fn properties(rt: &Runtime) -> cudaDeviceProp {
    // 12's struct is longer, so a call without conversion would reach the second.
    let mut two = [
        cudaDeviceProp::zeroed().with_major(-1),
        cudaDeviceProp::zeroed(),
    ];
    // SAFETY: it points to a live local.
    unsafe { rt.cudaGetDeviceProperties(two.as_mut_ptr(), 0) }.unwrap();
    assert_eq!(two[1], cudaDeviceProp::zeroed());
    two[0]
}

#[test]
#[ignore = "needs NVIDIA's headers"]
fn each_member_moves_to_its_place_and_back() {
    for release in nvidia::releases()
        .into_iter()
        .filter(|release| release.major == 12)
    {
        let rt = runtime(release, 13000);
        let ask = |attribute: cudaDeviceAttr, otherwise| {
            let result = rt.device_attribute(attribute, 0);
            result.unwrap_or(otherwise)
        };
        type Attr = cudaDeviceAttr;
        let expected = marked()
            .with_deviceNumaConfig(ask(Attr::cudaDevAttrNumaConfig, 0))
            .with_deviceNumaId(ask(Attr::cudaDevAttrNumaId, -1))
            .with_hostNumaId(ask(Attr::cudaDevAttrHostNumaId, -1))
            .with_mpsEnabled(ask(Attr::cudaDevAttrMpsEnabled, 0))
            .with_gpuPciDeviceID(ask(Attr::cudaDevAttrGpuPciDeviceId, 0) as u32)
            .with_gpuPciSubsystemID(ask(Attr::cudaDevAttrGpuPciSubsystemId, 0) as u32)
            .with_hostNumaMultinodeIpcSupported(ask(
                Attr::cudaDevAttrHostNumaMultinodeIpcSupported,
                0,
            ));
        assert_eq!(properties(&rt), expected, "{release}");

        let mut device = 0;
        // SAFETY: both are live locals.
        unsafe { rt.cudaChooseDevice(&mut device, &expected) }.unwrap();
        assert_eq!(device, 7);
    }
}

#[test]
#[ignore = "needs NVIDIA's headers"]
fn an_older_driver_is_not_asked_for_newer_attributes() {
    let prop = properties(&runtime(Version::new(12, 9), 12000));
    assert_eq!(prop, marked().with_deviceNumaId(-1).with_hostNumaId(-1));
}

#[test]
fn the_two_structs_convert_by_name() {
    let old = v12::cudaDeviceProp::zeroed()
        .with_multiProcessorCount(132)
        .with_clockRate(5);
    let new = cudaDeviceProp::from(old);
    assert_eq!(new, cudaDeviceProp::zeroed().with_multiProcessorCount(132));
    assert_eq!(
        v12::cudaDeviceProp::from(new.with_hostNumaId(1)),
        old.with_clockRate(0)
    );
}
