//! Filling and summing a `StructBuffer`, against a `Vec` of plain structs.

mod timing;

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
    let mut plain = vec![PlainSample::default(); elements];
    let [mut iterated, mut got, mut put] = [elements; 3].map(StructBuffer::calloc);
    let expected = (0..elements)
        .map(|index| score(1, index as u32, 2))
        .sum::<u64>();
    timing::compare(
        &format!(
            "Fill and sum {elements} elements of {} bytes",
            Sample::SIZEOF
        ),
        rounds,
        elements,
        &mut [
            ("Vec of plain structs, iterators", &mut || {
                assert_eq!(plain_iterators(&mut plain), expected)
            }),
            ("StructBuffer, iterators", &mut || {
                assert_eq!(buffer_iterators(&mut iterated), expected)
            }),
            ("StructBuffer, cursor: get and setters", &mut || {
                assert_eq!(buffer_get(&mut got), expected)
            }),
            ("StructBuffer, cursor: put", &mut || {
                assert_eq!(buffer_put(&mut put), expected)
            }),
        ],
    );
}

fn main() {
    compare(10_000_000, 61);
    // These fit in the cache, where waiting for memory cannot hide an extra instruction.
    compare(10_000, 5001);
}
