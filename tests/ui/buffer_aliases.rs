use native_struct::prelude::*;

fn duplicate_beside_its_source(buffer: &mut StructBuffer<u32>) {
    let mut duplicate = buffer.duplicate();
    buffer.put(&1);
    duplicate.put(&2);
}

fn slice_outlives_its_source() {
    let mut buffer = StructBuffer::<u32>::calloc(1);
    let mut slice = buffer.slice();
    drop(buffer);
    slice.put(&1);
}

fn bytes_beside_their_buffer(bytes: &mut [u8]) {
    let mut buffer = StructBuffer::<u32>::from_bytes(bytes).unwrap();
    bytes[0] = 1;
    buffer.put(&2);
}

fn main() {}
