//! Buffers: their elements, their limits, and their release.

use std::thread;

use native_struct::cuda::*;
use native_struct::prelude::*;

use super::*;
use crate::common::{child, run};

#[test]
#[ignore = "needs a GPU"]
fn copies_take_struct_buffers_slices_and_nothing() -> Outcome {
    native_struct! { struct Point { tag: u8, x: f64 } }
    let stream = open()?.stream()?;
    let mut points: StructBuffer<_> = (0..4).map(|tag| Point::zeroed().with_tag(tag)).collect();
    points.get();
    let mut device = stream.upload(&points)?;
    let (mut first, rest) = device.split_at_mut(1);
    stream.copy(&rest.slice(1..=1), &mut first)?;
    stream.download_into(&device, &mut points)?;
    assert!(points.iter().map(|point| point.tag()).eq([3, 2, 3]));
    assert_refused(
        stream.download_into(&device.slice(1..), &mut points),
        "2 elements to room for 3",
    );

    let mut empty = stream.upload::<u32>(&[])?;
    stream.clear(&mut empty)?;
    assert_eq!((stream.download(&empty)?, empty.raw()), (vec![], 0));
    assert!(stream.gpu().pinned::<u64>(0)?.as_slice()?.is_empty());
    assert_eq!(stream.download(&stream.zeros::<[u8; 0]>(3)?)?.len(), 3);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_slice_out_of_bounds_panics() -> Outcome {
    let buffer = open()?.stream()?.zeros::<u8>(4)?;
    for (start, end) in [(0, 5), (3, 2), (usize::MAX, usize::MAX)] {
        assert!(
            thread::scope(|scope| scope.spawn(|| buffer.slice(start..end).len()).join()).is_err()
        );
    }
    assert!(buffer.slice(4..).is_empty());
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn running_out_of_memory_is_an_error_with_the_size() -> Outcome {
    let stream = open()?.stream()?;
    for len in [1 << 40, usize::MAX] {
        let error = stream.zeros::<u32>(len).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OutOfMemory, "{error}");
        assert!(
            error.to_string().contains(&(len as u128 * 4).to_string()),
            "{error}"
        );
    }
    assert_eq!(stream.download(&stream.zeros::<u32>(1)?)?, [0]);
    Ok(())
}

/// The bytes that are taken from the GPU's pool, once all work is done.
fn in_use(gpu: &Gpu) -> Result<u64, Error> {
    let (cu, mut pool, mut bytes) = (gpu.driver(), CUmemoryPool::NULL, 0u64);
    let used = CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_CURRENT;
    // SAFETY: the outputs are live locals, and that attribute has 64 bits.
    unsafe {
        cu.cuCtxSynchronize()?;
        cu.cuDeviceGetMemPool(&mut pool, gpu.device())?;
        cu.cuMemPoolGetAttribute(pool, used, (&raw mut bytes).cast())?;
    }
    Ok(bytes)
}

/// The pool outlives the context, which other tests would keep alive.
#[test]
#[ignore = "needs a GPU"]
fn the_last_handle_of_a_gpu_takes_its_context_and_leaves_no_memory() -> Outcome {
    child::serve(|| {
        let stream = Gpu::new(0).unwrap().stream().unwrap();
        let mut large = stream.zeros::<u8>(1 << 30).unwrap();
        (0..200).for_each(|_| stream.clear(&mut large).unwrap());
        drop((large, stream));
        let (cu, mut is_active) = (Driver::load().unwrap(), 1);
        // SAFETY: the outputs are live locals.
        unsafe { cu.cuDevicePrimaryCtxGetState(0, &mut 0, &mut is_active) }.unwrap();
        format!(
            "active {is_active}, bytes {:?}",
            in_use(&Gpu::new(0).unwrap())
        )
    });
    crate::take_turn();
    let report = run(&mut child::command());
    assert!(report.contains("active 0, bytes Ok(0)"), "{report}");
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn memory_goes_back_by_every_route() -> Outcome {
    let gpu = open()?;
    let (before, stream) = (in_use(&gpu)?, gpu.stream()?);
    let (plain, orphan) = (
        stream.zeros::<u8>(1 << 20)?,
        gpu.stream()?.zeros::<u8>(1 << 20)?,
    );
    let graph = stream.capture(|stream| stream.zeros::<u8>(1 << 20).map(drop))?;
    graph.launch(&stream)?;
    assert_eq!(in_use(&gpu)?, before + (3 << 20));
    stream.capture(|_| {
        drop(plain);
        Ok(())
    })?;
    thread::spawn(|| drop((orphan, graph))).join().unwrap();
    assert_eq!(in_use(&gpu)?, before);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_sticky_error_is_reported_and_no_drop_panics() -> Outcome {
    child::serve(|| {
        let rig = Rig::new().unwrap();
        let [stream, other] = rig.streams();
        let (mut x, mut pinned) = (stream.zeros::<u32>(1).unwrap(), rig.gpu.pinned(1).unwrap());
        let graph = stream.capture(|stream| stream.clear(&mut x)).unwrap();
        let event = stream.record().unwrap();
        rig.hold_up(&stream).unwrap();
        // SAFETY: it touches no memory.
        unsafe { rig.basics.crash(stream.over(1)) }.unwrap();
        stream.copy(&x, &mut pinned).unwrap();
        assert!(other.download(&x).is_err() && pinned.as_slice().is_err());
        drop((stream, other, x, pinned, graph, event, rig));
        "all dropped".into()
    });
    crate::take_turn();
    assert!(run(&mut child::command()).contains("all dropped"));
    Ok(())
}
