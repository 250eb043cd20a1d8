//! `native-struct doctor`: what this machine has of CUDA.

use crate::{Outcome, libraries, output};
use native_struct::cuda::runtime::Runtime;
use native_struct::cuda::*;
use native_struct::load::Function;
use std::collections::BTreeMap;
use std::ffi::c_int;

pub const HELP: &str = "\
NATIVE_STRUCT_LIBCUDA, NATIVE_STRUCT_LIBNVRTC, NATIVE_STRUCT_LIBCUBLAS and so on name files to load, as
they do for any program built on this crate. What is absent or broken is part of the report, so the
exit status is 0.";

pub fn run() -> Outcome {
    let driver = Driver::load();
    match &driver {
        Ok(cu) => {
            section("Driver", &[found(cu.version(), cu.path())])?;
            section("Devices", &devices(cu))?;
        }
        Err(error) => section("Driver", &[error.to_string()])?,
    }
    section("NVRTC", &compiler(driver.as_ref().ok()))?;
    section("Runtime", &runtime())?;
    section("Libraries", &libraries::report())?;
    match &driver {
        Ok(cu) => section("Functions", &functions(cu.functions())),
        Err(_) => Ok(()),
    }
}

/// Each section is printed as soon as it is known, in case a broken driver hangs on the next.
fn section(title: &str, lines: &[String]) -> Outcome {
    let body = lines.join("\n").replace('\n', "\n  ");
    output::print(&format!("{title}\n  {body}\n"))
}

fn found(version: Version, path: &std::path::Path) -> String {
    format!("CUDA {version}, {}", path.display())
}

fn devices(cu: &Driver) -> Vec<String> {
    let mut count = 0;
    // SAFETY: `count` outlives the call that writes it.
    let counted = unsafe { cu.cuInit(0).and_then(|()| cu.cuDeviceGetCount(&mut count)) };
    match counted {
        Err(error) => vec![format!("none: {error}")],
        Ok(()) if count <= 0 => vec!["none".into()],
        Ok(()) => (0..count)
            .map(|ordinal| {
                let summary = device(cu, ordinal).unwrap_or_else(|error| error.to_string());
                format!("{ordinal}: {summary}")
            })
            .collect(),
    }
}

fn device(cu: &Driver, ordinal: c_int) -> Result<String, Error> {
    let (mut device, mut bytes) = (0, 0);
    let mut name = [0u8; 256];
    // SAFETY: each pointer is to a live local, and the name's length is that of its buffer.
    unsafe {
        cu.cuDeviceGet(&mut device, ordinal)?;
        cu.cuDeviceGetName(name.as_mut_ptr().cast(), name.len() as c_int, device)?;
        cu.cuDeviceTotalMem(&mut bytes, device)?;
    }
    let name = name.split(|&byte| byte == 0).next().unwrap_or_default();
    Ok(format!(
        "{}, {}, {:.1} GiB",
        String::from_utf8_lossy(name),
        cu.arch_option(device)?.trim_start_matches("-arch="),
        bytes as f64 / f64::from(1 << 30),
    ))
}

/// Loading is not proof enough: NVRTC needs its builtins library only when it compiles.
fn compiler(driver: Option<&Driver>) -> Vec<String> {
    let nvrtc = match driver.map_or_else(Nvrtc::load, Nvrtc::load_for) {
        Ok(nvrtc) => nvrtc,
        Err(error) => return vec![error.to_string()],
    };
    let mut lines = vec![found(nvrtc.version(), nvrtc.path())];
    lines.push(
        match nvrtc.compile("__global__ void empty() {}", Output::Ptx, &[]) {
            Ok(_) => "compiles a test kernel".into(),
            Err(error) => format!("cannot compile a test kernel: {error}"),
        },
    );
    if driver.is_some_and(|cu| cu.version() < nvrtc.version()) {
        lines.push("newer than the driver, which will load its CUBINs but not its PTX".into());
    }
    lines
}

/// Counting the GPUs shows whether this libcudart can work with the driver.
fn runtime() -> Vec<String> {
    let rt = match Runtime::load() {
        Ok(rt) => rt,
        Err(error) => return vec![error.to_string()],
    };
    let mut count = 0;
    // SAFETY: `count` outlives the call that writes it.
    let devices = match unsafe { rt.cudaGetDeviceCount(&mut count) } {
        Ok(()) => format!("devices: {count}"),
        Err(error) => format!("devices: none: {error}"),
    };

    // What a release removed is not missing from it.
    let mut expected = rt.functions().to_vec();
    expected.retain(|function| function.until().is_none_or(|end| rt.version() < end));
    let mut lines = functions(&expected);
    lines[0].insert_str(0, "functions: ");
    [vec![found(rt.version(), rt.path()), devices], lines].concat()
}

/// What NVIDIA builds only for other systems is not missing.
fn is_for_this_system(function: &Function) -> bool {
    let absent: &[&str] = if cfg!(windows) {
        &["EGL", "Egl", "VDPAU"]
    } else if cfg!(target_arch = "x86_64") {
        &["D3D", "WGL", "cuEventCreateFromEGLSync"]
    } else {
        &["D3D", "WGL"]
    };
    !absent.iter().any(|api| function.name().contains(api))
}

fn functions(all: &[Function]) -> Vec<String> {
    let has = |name| {
        all.iter()
            .any(|other| other.name() == name && other.is_available())
    };
    let expected: Vec<&Function> = all
        .iter()
        .filter(|function| is_for_this_system(function))
        .collect();
    let mut missing = BTreeMap::<Version, Vec<String>>::new();
    for function in expected.iter().filter(|function| !function.is_available()) {
        let name = function.name();
        missing
            .entry(function.since().unwrap_or(Version::new(12, 0)))
            .or_default()
            .push(match function.older_form() {
                Some(older) if has(older) => format!("  {name} (use {older})"),
                _ => format!("  {name}"),
            });
    }
    let total = expected.len();
    let available = total - missing.values().map(Vec::len).sum::<usize>();
    let mut lines = vec![format!("{available} of {total} are available")];
    for (since, names) in missing {
        lines.push(format!("missing, from CUDA {since}:"));
        lines.extend(names);
    }
    lines
}
