//! Captures, and the graphs that they give.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use super::*;

#[test]
#[ignore = "needs a GPU"]
fn a_graph_keeps_what_it_uses_and_replays_in_order_on_any_stream() -> Outcome {
    let rig = Rig::new()?;
    let [stream, other] = rig.streams();
    let (x, mut y) = (other.upload(&[1, 2])?, stream.zeros(2)?);
    let graph = stream.capture(|stream| {
        let mut scratch = stream.zeros(2)?;
        rig.hold_up(stream)?;
        rig.mix(stream, &x, &mut scratch, 1)?;
        rig.mix(stream, &scratch, &mut y, 10)
    })?;
    assert_eq!(stream.download(&y)?, [0, 0]);
    drop((x, rig));
    let _usurpers = [other.upload(&[9, 9])?, stream.upload(&[9, 9])?];

    graph.launch(&stream)?;
    graph.launch(&other)?;
    assert_eq!(stream.download(&y)?, [11, 22]);
    other.upload_into(&[5, 5], &mut y)?;
    graph.launch(&stream)?;
    drop(graph);
    assert_eq!(other.download(&y)?, [51, 52]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn anything_may_be_dropped_or_used_elsewhere_during_a_capture() -> Outcome {
    let rig = Rig::new()?;
    let [stream, other] = rig.streams();
    let (x, mut y, spare) = (stream.upload(&[4])?, stream.zeros(1)?, Rig::new()?);
    let (unused, mut pinned) = (stream.zeros::<u32>(1)?, rig.gpu.pinned(1)?);
    spare.hold_up(&stream)?;
    rig.mix(&stream, &x, &mut y, 0)?;
    stream.copy(&y, &mut pinned)?;
    let graph = stream.capture(|stream| {
        assert_eq!(other.download(&y)?, [4]);
        drop((unused, pinned, spare));
        rig.mix(stream, &x, &mut y, 1)
    })?;
    graph.launch(&stream)?;
    graph.launch(&stream)?;
    assert_eq!(stream.download(&y)?, [12]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn what_a_graph_cannot_hold_is_refused_and_spoils_nothing() -> Outcome {
    let rig = Rig::new()?;
    let [stream] = rig.streams();
    let (mut x, pinned) = (stream.upload(&[1u32])?, rig.gpu.pinned(1)?);
    let (event, empty) = (stream.record()?, stream.capture(|_| Ok(()))?);
    let graph = stream.capture(|stream| {
        for result in [
            stream.upload(&[0u32]).map(drop),
            stream.upload_into(&[0], &mut x),
            stream.download(&x).map(drop),
            stream.copy(&pinned, &mut x),
            stream.synchronize(),
            stream.record().map(drop),
            stream.wait(&event),
            empty.launch(stream),
        ] {
            assert_refused(result, "cannot be part of a capture");
        }
        assert_refused(stream.capture(|_| Ok(())), "captured already");
        let elsewhere = thread::scope(|scope| scope.spawn(|| stream.clear(&mut x)).join());
        assert_refused(elsewhere.unwrap(), "another thread is capturing");
        stream.clear(&mut x)
    })?;
    assert_eq!(stream.download(&x)?, [1]);
    graph.launch(&stream)?;
    assert_eq!(stream.download(&x)?, [0]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_capture_that_fails_or_panics_is_ended() -> Outcome {
    let rig = Rig::new()?;
    let [stream] = rig.streams();
    let mut x = stream.upload(&[1u32])?;
    assert_refused(stream.capture(|stream| stream.synchronize()), "capture");
    assert_eq!(stream.download(&x)?, [1]);

    let panicking = || stream.capture(|stream| stream.clear(&mut x).map(|()| panic!("on purpose")));
    assert!(catch_unwind(AssertUnwindSafe(panicking)).is_err());
    assert_eq!(stream.download(&x)?, [1]);

    let spoilt = stream.capture(|stream| {
        // SAFETY: the stream is live.
        unsafe { rig.gpu.driver().cuStreamSynchronize(stream.raw()) }.unwrap_err();
        Ok(())
    });
    assert_refused(spoilt, "CAPTURE_INVALIDATED");
    assert_eq!(stream.download(&x)?, [1]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_reader_on_another_thread_sees_whole_replays() -> Outcome {
    const LEN: usize = 1 << 18;
    let rig = Rig::new()?;
    let [stream, other] = rig.streams();
    let (ones, mut y) = (stream.upload(&vec![1; LEN])?, stream.zeros(LEN)?);
    let graph =
        stream.capture(|stream| (0..2).try_for_each(|_| rig.mix(stream, &ones, &mut y, 1)))?;
    thread::scope(|scope| {
        scope.spawn(|| (0..2000).for_each(|_| graph.launch(&stream).unwrap()));
        for _ in 0..100 {
            let seen = other.download(&y).unwrap();
            assert!(seen[0] % 2 == 0 && seen[0] == seen[LEN - 1]);
        }
    });
    assert_eq!(other.download(&y.slice(..1))?, [4000]);
    Ok(())
}
