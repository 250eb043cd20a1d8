//! Random work on shared buffers from four threads and streams, against the same work on the CPU.
//!
//! `NATIVE_STRUCT_TEST_SEED` gives each thread other choices.

use std::sync::RwLock;
use std::{env, thread};

use super::*;

const STEPS: usize = 1500;
const LEN: usize = 3000;

/// A buffer, and what it must hold.
type Slot = RwLock<(DeviceBuffer<u32>, Vec<u32>)>;

fn step(
    rig: &Rig,
    streams: &[Stream],
    slots: &[Slot],
    random: &mut fastrand::Rng,
) -> Result<(), Error> {
    let own = rig.gpu.stream()?;
    let stream = streams.get(random.usize(..=streams.len())).unwrap_or(&own);
    let (from, to) = (random.usize(..slots.len()), random.usize(..slots.len()));
    // To wait while holding one lock could deadlock.
    let (Ok(source), target) = (slots[from].try_read(), slots[to].try_write()) else {
        return Ok(());
    };
    let (x, host_x) = &*source;
    let Ok(mut target) = target else {
        assert!(stream.download(x)? == *host_x);
        return Ok(());
    };
    let (y, host_y) = &mut *target;
    let part = random.usize(..LEN / 2)..random.usize(LEN / 2..=LEN);
    let mut mix_on_cpu = |factor: u32| {
        for index in part.clone() {
            host_y[index] = host_y[index]
                .wrapping_mul(factor)
                .wrapping_add(host_x[index]);
        }
    };
    rig.dawdle(stream, random.u32(..200))?;
    match random.u8(..10) {
        0..=3 => {
            let factor = random.u32(..);
            mix_on_cpu(factor);
            rig.mix(
                stream,
                &x.slice(part.clone()),
                &mut y.slice_mut(part),
                factor,
            )?;
        }
        4 => {
            mix_on_cpu(3);
            mix_on_cpu(3);
            let graph =
                own.capture(|own| rig.mix(own, &x.slice(part.clone()), &mut y.slice_mut(part), 3))?;
            graph.launch(stream)?;
            graph.launch(&own)?;
        }
        5 | 6 => {
            host_y.fill_with(|| random.u32(..));
            *y = stream.upload(host_y)?;
        }
        7 => {
            mix_on_cpu(0);
            stream.upload_into(&host_x[part.clone()], &mut y.slice_mut(part))?;
        }
        8 => {
            host_y.clone_from(host_x);
            let mut between = own.zeros(LEN)?;
            stream.copy(x, &mut between)?;
            own.copy(&between, y)?;
        }
        _ => assert!(stream.download(y)? == *host_y),
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn four_threads_on_four_streams_agree_with_the_cpu() -> Outcome {
    let seed: u64 = env::var("NATIVE_STRUCT_TEST_SEED").map_or(Ok(1), |seed| seed.parse())?;
    let rig = Rig::new()?;
    let streams = rig.streams::<4>();
    let slots = [(); 12].map(|()| RwLock::new((streams[0].zeros(LEN).unwrap(), vec![0; LEN])));
    thread::scope(|scope| {
        for thread in 0..4 {
            let (rig, streams, slots) = (&rig, &streams, &slots);
            let mut random = fastrand::Rng::with_seed(seed.wrapping_mul(4) | thread);
            scope.spawn(move || {
                (0..STEPS).for_each(|_| step(rig, streams, slots, &mut random).unwrap())
            });
        }
    });
    for slot in slots {
        let (buffer, expected) = slot.into_inner().unwrap();
        assert!(expected != [0; LEN] && streams[0].download(&buffer)? == expected);
    }
    Ok(())
}
