//! Work on a buffer keeps the program's order, whichever streams it is on.

use std::thread;

use super::*;

#[test]
#[ignore = "needs a GPU"]
fn a_read_waits_for_a_write_on_another_stream() -> Outcome {
    let rig = Rig::new()?;
    let [first, second] = rig.streams();
    let (x, mut y) = (first.upload(&[42])?, first.zeros(1)?);
    // The first round has open claims, and the second has claims that end at events.
    for expected in [42, 84] {
        rig.hold_up(&first)?;
        rig.mix(&first, &x, &mut y, 1)?;
        assert_eq!(second.download(&y)?, [expected]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_write_waits_for_every_read() -> Outcome {
    let rig = Rig::new()?;
    // More streams than there are bits to tell them apart by.
    let [writer, readers @ ..] = rig.streams::<70>();
    let (mut x, mut copies) = (writer.upload(&[7u32])?, Vec::new());
    for (index, reader) in readers.iter().enumerate() {
        let mut copy = reader.zeros(1)?;
        if index % 34 == 0 {
            rig.hold_up(reader)?;
        }
        reader.copy(&x, &mut copy)?;
        copies.push(copy);
    }
    writer.clear(&mut x)?;
    for copy in &copies {
        assert_eq!(writer.download(copy)?, [7]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_dropped_buffer_outlasts_the_work_that_reads_it() -> Outcome {
    const LEN: usize = 1 << 16;
    let rig = Rig::new()?;
    for drops_streams in [false, true] {
        let [home, slow, quick, other] = rig.streams();
        let (x, mut y, mut z) = (
            home.upload(&vec![5; LEN])?,
            slow.zeros(LEN)?,
            quick.zeros(LEN)?,
        );
        rig.hold_up(&slow)?;
        rig.mix(&slow, &x, &mut y, 0)?;
        rig.mix(&quick, &x, &mut z, 0)?;
        let streams = (!drops_streams).then_some([home, slow, quick]);
        drop(x);
        // Each would take its memory if that were free.
        let all = streams.iter().flatten().chain([&other]);
        let _usurpers: Vec<_> = all
            .map(|stream| stream.zeros::<u32>(LEN).unwrap())
            .collect();
        assert!(other.download(&y)? == [5; LEN]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn dropped_kernels_outlast_their_work() -> Outcome {
    let rig = Rig::new()?;
    let [stream] = rig.streams();
    let (x, mut y) = (stream.upload(&[3])?, stream.zeros(1)?);
    rig.hold_up(&stream)?;
    rig.mix(&stream, &x, &mut y, 0)?;
    drop(rig);
    assert_eq!(stream.download(&y)?, [3]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_host_slice_is_free_once_an_upload_returns() -> Outcome {
    let rig = Rig::new()?;
    let [stream] = rig.streams();
    for len in [1, 1 << 10, 1 << 15, 1 << 24] {
        let (mut pageable, mut pinned) = (vec![0u32; len], rig.gpu.pinned::<u32>(len)?);
        for host in [&mut pageable[..], pinned.as_mut_slice()?] {
            host.fill(9);
            rig.hold_up(&stream)?;
            let uploaded = stream.upload(host)?;
            host.fill(0);
            assert!(stream.download(&uploaded)?.iter().all(|&value| value == 9));
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_host_waits_for_a_pinned_buffer_and_not_for_its_copy() -> Outcome {
    let rig = Rig::new()?;
    let [stream] = rig.streams();
    let (mut pinned, mut device) = (rig.gpu.pinned::<u32>(2)?, stream.zeros(2)?);
    assert_eq!(pinned.as_slice()?, [0, 0]);
    pinned.as_mut_slice()?.copy_from_slice(&[1, 2]);
    rig.hold_up(&stream)?;
    stream.copy(&pinned, &mut device)?;
    assert!(!stream.record()?.is_done()?);
    pinned.as_mut_slice()?.fill(0);

    rig.hold_up(&stream)?;
    stream.copy(&device.slice(1..), &mut pinned.slice_mut(..1))?;
    assert_eq!(pinned.as_slice()?, [2, 0]);

    rig.hold_up(&stream)?;
    stream.copy(&pinned, &mut device)?;
    drop(pinned);
    assert_eq!(stream.download(&device)?, [2, 0]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_buffer_that_moves_between_streams_waits_for_no_later_work() -> Outcome {
    let rig = Rig::new()?;
    let [copying, computing] = rig.streams();
    let (mut x, mut y) = (copying.upload(&[1])?, computing.zeros(1)?);
    rig.mix(&computing, &x, &mut y, 0)?;
    rig.dawdle(&computing, 1_000_000)?;
    let computed = computing.record()?;
    copying.clear(&mut x)?;
    copying.synchronize()?;
    assert!(!computed.is_done()?);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn the_halves_of_a_buffer_can_go_to_two_threads() -> Outcome {
    let rig = Rig::new()?;
    let [stream] = rig.streams();
    let (ones, mut sums) = (stream.upload(&[1; 8])?, stream.zeros(8)?);
    let (left, right) = sums.split_at_mut(3);
    thread::scope(|scope| {
        for (mut half, times) in [(left, 200), (right, 300)] {
            let (rig, ones) = (&rig, &ones);
            scope.spawn(move || {
                let [own] = rig.streams();
                (0..times).for_each(|_| rig.mix(&own, ones, &mut half, 1).unwrap());
            });
        }
    });
    assert_eq!(
        stream.download(&sums)?,
        [200, 200, 200, 300, 300, 300, 300, 300]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn events_order_and_time_work() -> Outcome {
    let rig = Rig::new()?;
    let [first, second] = rig.streams();
    let start = first.record()?;
    rig.hold_up(&first)?;
    let end = first.record()?;
    second.wait(&end)?;
    second.synchronize()?;
    assert!(end.is_done()?);
    assert!(!end.elapsed_since(&start)?.is_zero());
    assert_refused(start.elapsed_since(&end), "came after");
    Ok(())
}
