//! Two pitched 3D slabs on a ring swap their edge columns, from a buffer of `CUDA_MEMCPY3D`s.

use native_struct::cuda::*;
use native_struct::prelude::*;

/// Columns 0 and `WIDTH - 1` of a slab are its halo.
const WIDTH: usize = 34;
const HEIGHT: usize = 6;
const DEPTH: usize = 5;
const CELL: usize = size_of::<u32>();
/// Each column that is sent, and the halo column of the neighbour that it fills.
const EXCHANGES: [(usize, usize); 2] = [(1, WIDTH - 1), (WIDTH - 2, 0)];

/// Exchanges the halos and compares with the CPU.
pub fn main() -> Result<(), Error> {
    let cu = Driver::load()?;
    cu.use_device(0)?;
    let before =
        [0, 10_000].map(|first| (first..).take(WIDTH * HEIGHT * DEPTH).collect::<Vec<u32>>());
    let mut after = [0, 1].map(|_| vec![0u32; WIDTH * HEIGHT * DEPTH]);

    let (mut slabs, mut pitch) = ([0; 2], 0);
    // SAFETY: every copy lies within a slab, and within a vector of a slab's size.
    unsafe {
        for slab in &mut slabs {
            cu.cuMemAllocPitch(slab, &mut pitch, WIDTH * CELL, HEIGHT * DEPTH, 4)?;
        }
        let whole = CUDA_MEMCPY3D::zeroed()
            .with_WidthInBytes(WIDTH * CELL)
            .with_Height(HEIGHT)
            .with_Depth(DEPTH)
            .with_srcPitch(pitch)
            .with_srcHeight(HEIGHT)
            .with_dstPitch(pitch)
            .with_dstHeight(HEIGHT);

        let mut halos = StructBuffer::<CUDA_MEMCPY3D>::calloc(4);
        for (own, neighbour) in [(0, 1), (1, 0)] {
            let upload = whole.select_dstDevice(slabs[own]);
            let upload = upload.with_srcPitch(WIDTH * CELL);
            cu.cuMemcpy3D(upload.select_srcHost_slice(&before[own]).as_ptr())?;
            let across = whole
                .select_srcDevice(slabs[own])
                .select_dstDevice(slabs[neighbour]);
            for (edge, halo) in EXCHANGES {
                let copy = halos.get().copy_from(&across).set_WidthInBytes(CELL);
                copy.set_srcXInBytes(edge * CELL)
                    .set_dstXInBytes(halo * CELL);
            }
        }
        for copy in halos.flip().iter() {
            cu.cuMemcpy3DAsync(copy, CUstream::NULL)?;
        }

        for (slab, cells) in slabs.into_iter().zip(&mut after) {
            let download = whole.select_srcDevice(slab).with_dstPitch(WIDTH * CELL);
            cu.cuMemcpy3D(download.select_dstHost_slice(cells).as_ptr())?;
            cu.cuMemFree(slab)?;
        }
    }

    let mut expected = before.clone();
    for (own, neighbour) in [(0, 1), (1, 0)] {
        for (from, to) in before[own]
            .chunks(WIDTH)
            .zip(expected[neighbour].chunks_mut(WIDTH))
        {
            EXCHANGES
                .iter()
                .for_each(|&(edge, halo)| to[halo] = from[edge]);
        }
    }
    assert_eq!(after, expected);
    println!(
        "4 faces of {HEIGHT} x {DEPTH} cells crossed at a pitch of {pitch} bytes, as on the CPU"
    );
    Ok(())
}
