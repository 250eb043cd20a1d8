// The Rust side of the generated program. The types and `main` follow it.

#![allow(improper_ctypes, unused)]

mod by_value;

use std::fmt::Debug;
use std::process::ExitCode;

use native_struct::CBool;
use native_struct::prelude::*;
use native_struct::reflect::{CDeclaration, Layout};
use native_struct::verify::Header;

native_enum! { pub enum Level: i32 { BELOW = -1 } }

/// What the script does with a type, in each language.
trait Scripted: NativeStruct {
    fn offsets() -> Vec<usize>;
    fn write(&mut self);
    fn read(&self, out: &mut Vec<i128>);
    const IN_C: InC<Self>;
}

struct InC<T> {
    layout: unsafe extern "C" fn(*mut i128) -> *mut i128,
    write: unsafe extern "C" fn(*mut T),
    read: unsafe extern "C" fn(*const T, *mut i128) -> *mut i128,
    /// Copies its argument out, and adds up the two that follow it.
    take: unsafe extern "C" fn(*mut T, T, i32, f64) -> f64,
    give: unsafe extern "C" fn(*const T) -> T,
}

macro_rules! in_c {
    ($T:ty: $layout:ident $write:ident $read:ident $take:ident $give:ident) => {{
        unsafe extern "C" {
            fn $layout(out: *mut i128) -> *mut i128;
            fn $write(value: *mut $T);
            fn $read(value: *const $T, out: *mut i128) -> *mut i128;
            fn $take(out: *mut $T, value: $T, integer: i32, real: f64) -> f64;
            fn $give(value: *const $T) -> $T;
        }
        InC {
            layout: $layout,
            write: $write,
            read: $read,
            take: $take,
            give: $give,
        }
    }};
}

fn scribbled<T: NativeStruct>() -> T {
    let bytes: Vec<u8> = (0..T::SIZEOF)
        .map(|index| (index * 167 + T::SIZEOF * 13 + 91) as u8)
        .collect();
    T::read_from(&bytes).unwrap()
}

fn written<T: Scripted>() -> T {
    let mut value = scribbled::<T>();
    value.write();
    value
}

fn values(value: &impl Scripted) -> Vec<i128> {
    let mut out = Vec::new();
    value.read(&mut out);
    out
}

fn from_c(fill: impl FnOnce(*mut i128) -> *mut i128) -> Vec<i128> {
    let mut out = vec![0; 1 << 16];
    let start = out.as_mut_ptr();
    // SAFETY: `fill` returns the end of what it wrote from `start`, within `out`.
    out.truncate(unsafe { fill(start).offset_from_unsigned(start) });
    out
}

#[derive(Default)]
struct Run {
    layouts: Vec<Layout>,
    failures: usize,
}

impl Run {
    fn check<T: Scripted>(&mut self) {
        let c = T::IN_C;
        self.layouts.push(T::LAYOUT);
        let layout: Vec<_> = [T::SIZEOF, T::ALIGNOF]
            .into_iter()
            .chain(T::offsets())
            .map(|figure| figure as i128)
            .collect();
        if !self.same(
            "size, alignment and offsets",
            layout,
            // SAFETY: `from_c` gives room for all that C writes.
            from_c(|out| unsafe { (c.layout)(out) }),
        ) {
            return;
        }

        let (ours, mut theirs) = (written::<T>(), scribbled::<T>());
        // SAFETY: the C type is the one that `T` declares.
        unsafe { (c.write)(&mut theirs) };
        self.same("written bytes", ours.as_bytes(), theirs.as_bytes());
        for value in [ours, scribbled()] {
            self.same(
                "values read",
                values(&value),
                // SAFETY: as for `layout` and `write`.
                from_c(|out| unsafe { (c.read)(&value, out) }),
            );
        }

        if by_value::is_passed_as_in_c(&T::LAYOUT) {
            // C need not keep padding, so only the members are compared.
            let mut taken = T::zeroed();
            // SAFETY: C takes this type by value, and writes one to `taken`.
            let sum = unsafe { (c.take)(&mut taken, ours, 40, 2.5) };
            if self.same("an argument", (values(&ours), 42.5), (values(&taken), sum)) {
                self.same(
                    "a result",
                    // SAFETY: C reads one value of this type, and returns it.
                    values(&unsafe { (c.give)(&ours) }),
                    values(&ours),
                );
            }
        }
    }

    fn same<V: PartialEq + Debug>(&mut self, what: &str, ours: V, theirs: V) -> bool {
        if ours != theirs {
            self.failures += 1;
            eprintln!(
                "{}\n{what}:\n  Rust {ours:x?}\n  C    {theirs:x?}\n",
                self.layouts.last().unwrap()
            );
        }
        ours == theirs
    }

    fn finish(mut self) -> ExitCode {
        let declaration = CDeclaration::new(self.layouts.clone());
        std::fs::write("declared.h", declaration.to_string()).unwrap();
        for header in ["types.h", "declared.h"] {
            if let Err(error) = Header::new(header)
                .check_layouts(self.layouts.clone())
                .run()
            {
                self.failures += 1;
                eprintln!("{header}: {error}");
            }
        }
        println!("{} types", self.layouts.len());
        if self.failures == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}
