//! Filling and summing a `StructBuffer`, against a `Vec` of plain structs.

mod timing;

use std::cell::RefCell;
use std::hint::black_box;

use native_struct::prelude::*;

native_struct! {
    /// Has padding after `kind`.
    struct Sample { kind: u8, count: u32, weight: u64 }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct PlainSample {
    kind: u8,
    _padding: [u8; 3],
    count: u32,
    weight: u64,
}

fn score(kind: u8, count: u32, weight: u64) -> u64 {
    u64::from(kind) + u64::from(count) + weight
}

#[inline(never)]
fn plain_iterators(samples: &mut Vec<PlainSample>) -> u64 {
    for (index, sample) in samples.iter_mut().enumerate() {
        sample.kind = 1;
        sample.count = index as u32;
        sample.weight = 2;
    }
    black_box(samples)
        .iter()
        .map(|s| score(s.kind, s.count, s.weight))
        .sum()
}

#[inline(never)]
fn buffer_iterators(samples: &mut StructBuffer<Sample>) -> u64 {
    for (index, sample) in samples.iter_mut().enumerate() {
        sample.set_kind(1).set_count(index as u32).set_weight(2);
    }
    black_box(samples)
        .iter()
        .map(|s| score(s.kind(), s.count(), s.weight()))
        .sum()
}

#[inline(never)]
fn buffer_get(samples: &mut StructBuffer<Sample>) -> u64 {
    samples.clear();
    for index in 0..samples.capacity() {
        samples
            .get()
            .set_kind(1)
            .set_count(index as u32)
            .set_weight(2);
    }
    sum_with_get(black_box(samples.flip()))
}

#[inline(never)]
fn buffer_put(samples: &mut StructBuffer<Sample>) -> u64 {
    samples.clear();
    for index in 0..samples.capacity() {
        samples.put(Sample::zeroed().set(1, index as u32, 2));
    }
    sum_with_get(black_box(samples.flip()))
}

#[inline(never)]
fn sum_with_get(samples: &mut StructBuffer<Sample>) -> u64 {
    let mut sum = 0;
    while samples.has_remaining() {
        let sample = samples.get();
        sum += score(sample.kind(), sample.count(), sample.weight());
    }
    sum
}

fn compare(elements: usize, rounds: usize) {
    // All ways use one allocation, since two can differ in speed by a tenth with where they lie.
    let memory = RefCell::new(vec![PlainSample::default(); elements]);
    let expected = (0..elements)
        .map(|index| score(1, index as u32, 2))
        .sum::<u64>();
    let on_buffer = |work: fn(&mut StructBuffer<Sample>) -> u64| {
        let mut plain = memory.borrow_mut();
        // SAFETY: The two types have one layout with no undefined byte, and `plain` is ours alone.
        let mut buffer = unsafe { StructBuffer::from_raw(plain.as_mut_ptr().cast(), elements) };
        assert_eq!(work(&mut buffer), expected);
    };
    timing::compare(
        &format!(
            "Fill and sum {elements} elements of {} bytes",
            Sample::SIZEOF
        ),
        rounds,
        elements,
        &mut [
            ("Vec of plain structs", &mut || {
                assert_eq!(plain_iterators(&mut memory.borrow_mut()), expected)
            }),
            ("StructBuffer, iterators", &mut || {
                on_buffer(buffer_iterators)
            }),
            ("StructBuffer, cursor: get and setters", &mut || {
                on_buffer(buffer_get)
            }),
            ("StructBuffer, cursor: put", &mut || on_buffer(buffer_put)),
        ],
    );
}

fn main() {
    compare(10_000_000, 61);
    // These fit in the cache, where waiting for memory cannot hide an extra instruction.
    compare(10_000, 5001);
}
