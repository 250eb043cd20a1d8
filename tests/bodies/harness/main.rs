// The program that differential.rs builds, which adds `compare_all`.

#![allow(deprecated, improper_ctypes, unused_imports, unused_macros)]
#![allow(unused_mut, unused_unsafe, unused_variables)]

mod sys;

use core::ffi::*;
use native_struct::CBool;
use std::panic::{AssertUnwindSafe, catch_unwind};
// These go before a header's constants of the same names.
use std::{
    option::Option::{None, Some},
    result::Result::{Err, Ok},
};
use sys::*;

const TRIALS: u64 = 400;
const ARENA_WORDS: usize = 1024;

unsafe extern "C" {
    fn completes(
        call: extern "C" fn(&mut &mut dyn FnMut()),
        context: &mut &mut dyn FnMut(),
    ) -> c_int;
    fn arena(size: usize) -> *mut [u64; ARENA_WORDS];
}

struct Run {
    arena: *mut [u64; ARENA_WORDS],
    /// What the arena holds before a call, for each trial.
    contents: Vec<[u64; ARENA_WORDS]>,
    state: u64,
    has_failed: bool,
}

impl Run {
    fn random(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 1 ^ mixed << 63
    }

    /// Often small, or near a power of two.
    fn integer(&mut self, bits: u64) -> u64 {
        let near = (self.random() % 3).wrapping_sub(1);
        match self.random() % 8 {
            0 => near,
            1 | 2 => self.random() % 9,
            3 => (self.random() % 600).wrapping_sub(300),
            4 => (1_u64 << (bits - 1)).wrapping_add(near),
            5 => (1_u64 << (self.random() % bits)).wrapping_add(near),
            _ => self.random(),
        }
    }

    fn float(&mut self) -> f64 {
        let edges = [0.0, -0.0, 0.5, -1.0, 1e-40, 3e38, f64::INFINITY, f64::NAN];
        match self.random() % 4 {
            0 => edges[self.random() as usize % edges.len()],
            1 => self.integer(64) as i64 as f64,
            _ => (self.random() % 4000) as f64 / 7.0 - 200.0,
        }
    }

    /// Into the arena's first half, and aligned for anything.
    fn address(&mut self) -> u64 {
        self.arena as u64 + self.random() % (ARENA_WORDS as u64 / 16) * 64
    }

    fn input<T>(&mut self) -> T {
        let mut bytes = Vec::new();
        while bytes.len() < size_of::<T>() {
            match std::any::type_name::<T>() {
                "bool" => bytes.push(self.random() as u8 % 2),
                "f32" => bytes.extend((self.float() as f32).to_le_bytes()),
                "f64" => bytes.extend(self.float().to_le_bytes()),
                name if name.starts_with("core::option") => bytes.push(0),
                name if name.starts_with('*') && self.random() % 16 == 0 => bytes.extend([0; 8]),
                name if name.starts_with('*') => bytes.extend(self.address().to_le_bytes()),
                name if name.contains("::") => {
                    bytes.extend((self.integer(32) as u32).to_le_bytes())
                }
                _ => bytes.extend(
                    self.integer(64.min(8 * size_of::<T>() as u64))
                        .to_le_bytes(),
                ),
            }
        }
        // SAFETY: each type that a function takes is valid with the bytes that it gets above.
        unsafe { bytes.as_ptr().cast::<T>().read_unaligned() }
    }

    /// Some trials get mostly pointers, and some only numbers.
    fn fill(&mut self, trial: u64) -> [u64; ARENA_WORDS] {
        std::array::from_fn(|_| match self.random() % 8 < trial % 9 {
            true => self.address(),
            false => self.integer(32) << 32 | self.integer(32) & 0xffff_ffff,
        })
    }

    /// The result and the memory after `call`, unless it trapped or panicked.
    fn observe(
        &self,
        trial: u64,
        call: &dyn Fn() -> String,
    ) -> Option<(String, [u64; ARENA_WORDS])> {
        extern "C" fn run(call: &mut &mut dyn FnMut()) {
            call()
        }
        let mut result = None;
        // SAFETY: nothing else uses the arena, and a trap leaves only frames that own nothing.
        unsafe {
            *self.arena = self.contents[trial as usize];
            let mut guarded: &mut dyn FnMut() =
                &mut || result = catch_unwind(AssertUnwindSafe(call)).ok();
            completes(run, &mut guarded);
            Some((result?, *self.arena))
        }
    }

    fn report(&mut self, name: &str, outcome: Result<usize, String>) {
        self.has_failed |= outcome.is_err();
        match outcome {
            Ok(count) => println!("{name} {count}"),
            Err(how) => eprintln!("{name} differs: {how}"),
        }
    }
}

macro_rules! compare {
    ($run:ident, $name:ident, $original:ident($($argument:ident: $ty:ty),*) -> $result:ty) => {{
        unsafe extern "C" {
            fn $original($($argument: $ty),*) -> $result;
        }
        let outcome = (0..TRIALS).try_fold(0, |count, trial| {
            $(let $argument: $ty = $run.input();)*
            let in_c = || format!("{:?}", unsafe { $original($($argument),*) });
            let Some(expected) = $run.observe(trial, &in_c) else {
                return Ok(count);
            };
            match $run.observe(trial, &|| format!("{:?}", unsafe { sys::$name($($argument),*) })) {
                Some(found) if found == expected => Ok(count + 1),
                found => Err(format!(
                    "for {:?}, C gives {} and Rust {:?}",
                    [$(format!("{:?}", $argument),)* format!("trial {trial}")],
                    expected.0,
                    found.map(|it| (it.0, "memory is the same:", it.1 == expected.1)),
                )),
            }
        });
        $run.report(stringify!($name), outcome);
    }};
}

macro_rules! compare_constant {
    ($run:ident, $name:ident, $original:ident) => {{
        unsafe extern "C" {
            fn $original() -> *const c_void;
        }
        let mut in_c = sys::$name;
        // SAFETY: C's constant has the same type.
        unsafe { (&raw mut in_c).copy_from($original().cast(), 1) };
        let outcome = (in_c == sys::$name).then_some(1);
        $run.report(stringify!($name), outcome.ok_or(format!("C has {in_c:?}")));
    }};
}

fn main() {
    // SAFETY: it has no requirement.
    let arena = unsafe { arena(8 * ARENA_WORDS) };
    assert!(!arena.is_null());
    let mut run = Run {
        arena,
        contents: Vec::new(),
        state: 0,
        has_failed: false,
    };
    run.contents = (0..TRIALS).map(|trial| run.fill(trial)).collect();
    compare_all(&mut run);
    assert!(!run.has_failed);
}
