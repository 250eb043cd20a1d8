//! A stack frame with one zeroed `CUDA_MEMCPY3D`, against `Box` and bumpalo.

mod timing;

use std::hint::black_box;

use bumpalo::Bump;
use native_struct::cuda::CUDA_MEMCPY3D;
use native_struct::prelude::*;

const CALLS: usize = 10_000;
const ROUNDS: usize = 5001;

/// Stands for the C call: the struct must be in memory, and may be read or written.
#[inline(always)]
fn pass_to_c(copy: &mut CUDA_MEMCPY3D) {
    black_box(copy);
}

fn repeat(mut call: impl FnMut()) -> impl FnMut() {
    move || (0..CALLS).for_each(|_| call())
}

fn main() {
    let (mut bump, own) = (Bump::new(), MemoryStack::with_capacity(64 * 1024));
    let mut boxed = repeat(|| pass_to_c(&mut Box::new(CUDA_MEMCPY3D::zeroed())));
    // The compiler turns the line above into `calloc`, which glibc serves more slowly than `malloc`.
    let mut malloced = repeat(|| {
        pass_to_c(&mut Box::write(
            black_box(Box::new_uninit()),
            CUDA_MEMCPY3D::zeroed(),
        ));
    });
    let mut bumped = repeat(|| {
        pass_to_c(bump.alloc_with(CUDA_MEMCPY3D::zeroed));
        bump.reset();
    });
    let mut on_thread = repeat(|| MemoryStack::with(|frame| pass_to_c(frame.calloc())));
    let mut on_own = repeat(|| own.with_frame(|frame| pass_to_c(frame.calloc())));

    let baselines: [timing::Way; 3] = [
        ("Box", &mut boxed),
        ("Box, forced to use malloc", &mut malloced),
        ("bumpalo with a reset", &mut bumped),
    ];
    for (name, baseline) in baselines {
        timing::compare(
            &format!("One zeroed CUDA_MEMCPY3D, against {name}"),
            ROUNDS,
            CALLS,
            &mut [
                (name, baseline),
                ("MemoryStack::with", &mut on_thread),
                ("with_frame on a stack of its own", &mut on_own),
            ],
        );
    }
}
