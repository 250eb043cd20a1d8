// The Rust side of the generated program. The types and `main` follow it.

#![allow(improper_ctypes, unused)]

use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, RandomState};
use std::process::ExitCode;

use native_struct::prelude::*;
use native_struct::reflect::{CDeclaration, Layout};
use native_struct::verify::Header;
use native_struct::{CBool, Member};

type I = i64;
type D = f64;

native_enum! { pub enum Level: i32 { BELOW = -1 } }

/// What the script does with a type, in each language.
trait Scripted: NativeStruct + Eq + Hash {
    fn offsets() -> Vec<usize>;
    fn write(&mut self);
    fn read(&self, out: &mut Vec<i128>);
    const IN_C: InC<Self>;
}

struct InC<T> {
    layout: unsafe extern "C" fn(*mut i128) -> *mut i128,
    write: unsafe extern "C" fn(*mut T),
    read: unsafe extern "C" fn(*const T, *mut i128) -> *mut i128,
    /// Sets every bit that a named member has.
    mark: unsafe extern "C" fn(*mut T),
    /// Copies its argument out, and adds up the two that follow it.
    take: unsafe extern "C" fn(*mut T, T, I, D) -> D,
    /// The same, with no register left and an odd number of words on the stack.
    #[rustfmt::skip]
    take_last: unsafe extern "C" fn(*mut T, I, I, I, I, I, I, I, I, D, D, D, D, D, D, D, D, T, I, D) -> D,
    give: unsafe extern "C" fn(*const T) -> T,
}

macro_rules! in_c {
    ($T:ty: $layout:ident $write:ident $read:ident $mark:ident $take:ident $take_last:ident $give:ident) => {{
        unsafe extern "C" {
            fn $layout(out: *mut i128) -> *mut i128;
            fn $write(value: *mut $T);
            fn $read(value: *const $T, out: *mut i128) -> *mut i128;
            fn $mark(value: *mut $T);
            fn $take(out: *mut $T, value: $T, integer: I, real: D) -> D;
            fn $take_last(
                out: *mut $T,
                _: I,
                _: I,
                _: I,
                _: I,
                _: I,
                _: I,
                _: I,
                _: I,
                _: D,
                _: D,
                _: D,
                _: D,
                _: D,
                _: D,
                _: D,
                _: D,
                value: $T,
                integer: I,
                real: D,
            ) -> D;
            fn $give(value: *const $T) -> $T;
        }
        InC {
            layout: $layout,
            write: $write,
            read: $read,
            mark: $mark,
            take: $take,
            take_last: $take_last,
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
    passed_by_value: usize,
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

        self.check_padding::<T>();
        if <T as Member>::PASSED_AS_IN_C {
            self.passed_by_value += 1;
            self.check_calls(ours);
        }
    }

    /// A change to a bit must matter just if C has that bit in a named member.
    fn check_padding<T: Scripted>(&mut self) {
        let mut marked = T::zeroed();
        // SAFETY: the C type is the one that `T` declares.
        unsafe { (T::IN_C.mark)(&mut marked) };

        let (value, hasher) = (scribbled::<T>(), RandomState::new());
        let hash = hasher.hash_one(value);
        let (mut compared, mut hashed) = (vec![0u8; T::SIZEOF], vec![0u8; T::SIZEOF]);
        for bit in 0..8 * T::SIZEOF {
            let mut changed = value;
            changed.as_bytes_mut()[bit / 8] ^= 1 << (bit % 8);
            compared[bit / 8] |= u8::from(changed != value) << (bit % 8);
            hashed[bit / 8] |= u8::from(hasher.hash_one(changed) != hash) << (bit % 8);
        }
        self.same("bits compared", &compared[..], marked.as_bytes());
        self.same("bits hashed", &hashed[..], marked.as_bytes());

        let mut ones = T::read_from(&vec![0xff; T::SIZEOF]).unwrap();
        ones.zero_padding();
        self.same("bits not zeroed", ones.as_bytes(), marked.as_bytes());
    }

    /// C need not keep padding, so only the members are compared.
    fn check_calls<T: Scripted>(&mut self, value: T) {
        let (c, sent, d) = (T::IN_C, (values(&value), 42.5), 0.0);
        let (mut first, mut last) = (T::zeroed(), T::zeroed());
        // SAFETY: the type is passed as in C, and each function writes at most one value of it.
        unsafe {
            let sum = (c.take)(&mut first, value, 40, 2.5);
            // If that is wrong, the others might crash before the report is out.
            if self.same("an argument", &sent, &(values(&first), sum)) {
                let sum = (c.take_last)(
                    &mut last, 0, 0, 0, 0, 0, 0, 0, 0, d, d, d, d, d, d, d, d, value, 40, 2.5,
                );
                self.same("an argument on the stack", &sent, &(values(&last), sum));
                self.same("a result", &values(&(c.give)(&value)), &sent.0);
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
        println!("{} {}", self.layouts.len(), self.passed_by_value);
        if self.failures == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}
