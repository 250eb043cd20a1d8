//! As much of EGL as makes a stream on GPU 0, with no window.

use native_struct::native_library;
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

type Object = *mut c_void;

native_library! {
    struct Egl;

    fn eglGetProcAddress(name: *const c_char) -> *const c_void;
    fn eglInitialize(display: Object, major: *mut i32, minor: *mut i32) -> u32;
    fn eglGetError() -> i32;
}

const NONE: i32 = 0x3038;
const PLATFORM_DEVICE: u32 = 0x313f;
const STREAM_FIFO_LENGTH: i32 = 0x31fc;
const CUDA_DEVICE: i32 = 0x323a;

impl Egl {
    /// # Safety
    /// `F` is the function's type.
    unsafe fn extension<F>(&self, name: &CStr) -> F {
        // SAFETY: the name is a C string.
        let address = unsafe { self.eglGetProcAddress(name.as_ptr()) }.unwrap();
        assert!(!address.is_null(), "EGL lacks {name:?}");
        // SAFETY: the caller's promise.
        unsafe { std::mem::transmute_copy(&address) }
    }
}

/// A stream that lasts until the process ends.
pub fn new_stream() -> Object {
    // SAFETY: the types are those of `eglext.h`, each list ends in `NONE`, and outputs are live locals.
    unsafe {
        let egl = Egl::load_from("libEGL.so.1").unwrap();
        let list: extern "C" fn(i32, *mut Object, &mut i32) -> u32 =
            egl.extension(c"eglQueryDevicesEXT");
        let attribute: extern "C" fn(Object, i32, &mut isize) -> u32 =
            egl.extension(c"eglQueryDeviceAttribEXT");
        let display_of: extern "C" fn(u32, Object, &i32) -> Object =
            egl.extension(c"eglGetPlatformDisplayEXT");

        let (mut devices, mut count) = ([null_mut(); 32], 0);
        list(32, devices.as_mut_ptr(), &mut count);
        let device = devices[..count as usize].iter().find(|&&device| {
            let mut ordinal = -1;
            attribute(device, CUDA_DEVICE, &mut ordinal) != 0 && ordinal == 0
        });
        let display = display_of(
            PLATFORM_DEVICE,
            *device.expect("EGL has no CUDA device 0"),
            &NONE,
        );
        let is_ready = egl.eglInitialize(display, null_mut(), null_mut()).unwrap() != 0;
        assert!(is_ready, "no EGL display: {:x?}", egl.eglGetError());

        let create: extern "C" fn(Object, &[i32; 3]) -> Object =
            egl.extension(c"eglCreateStreamKHR");
        let stream = create(display, &[STREAM_FIFO_LENGTH, 4, NONE]);
        assert!(!stream.is_null(), "no EGL stream: {:x?}", egl.eglGetError());
        std::mem::forget(egl);
        stream
    }
}
