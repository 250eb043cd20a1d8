//! One declaration serves the host and the kernel, so the two cannot drift.

use native_struct::cuda::{DevicePointer, Error, Program};
use native_struct::gpu::Gpu;
use native_struct::{native_kernels, native_struct};

native_struct! {
    struct Particle {
        position: [f32; 3],
        bounces: u8,
        velocity: [f32; 3],
    }

    struct Step {
        particles: DevicePointer<Particle>,
        count: u32,
        seconds: f32,
    }
}

native_kernels! {
    struct Physics;

    fn advance(step: Step);
}

const SOURCE: &str = r#"
extern "C" __global__ void advance(Step step) {
    unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= step.count) return;
    Particle &p = step.particles[index];
    p.velocity[1] = fmaf(-9.81f, step.seconds, p.velocity[1]);
    for (int axis = 0; axis < 3; axis++) p.position[axis] = fmaf(p.velocity[axis], step.seconds, p.position[axis]);
    if (p.position[1] < 0 && p.velocity[1] < 0) {
        p.velocity[1] = -p.velocity[1];
        p.bounces++;
    }
}"#;

fn advance_on_cpu(p: &mut Particle, seconds: f32) {
    p.velocity_mut()[1] = (-9.81f32).mul_add(seconds, p.velocity()[1]);
    for axis in 0..3 {
        p.position_mut()[axis] = p.velocity()[axis].mul_add(seconds, p.position()[axis]);
    }
    if p.position()[1] < 0.0 && p.velocity()[1] < 0.0 {
        p.velocity_mut()[1] *= -1.0;
        *p.bounces_mut() += 1;
    }
}

/// Drops 1,000 particles for 200 steps, on the GPU and on the CPU.
pub fn main() -> Result<(), Error> {
    let gpu = Gpu::new(0)?;
    let physics = Physics::build(&gpu, Program::new(SOURCE))?;
    let stream = gpu.stream()?;

    let thrown = Particle::zeroed().with_velocity([1.0, 0.0, -0.5]);
    let mut on_cpu: Vec<_> = (1..=1000u16)
        .map(|n| thrown.with_position([0.0, f32::from(n) / 100.0, 0.0]))
        .collect();
    let mut particles = stream.upload(&on_cpu)?;

    let step = Step::zeroed()
        .with_particles(particles.pointer_mut(&stream)?)
        .with_count(1000)
        .with_seconds(0.01);
    for _ in 0..200 {
        // SAFETY: the kernel stays within `count` particles, which are live and only this stream's.
        unsafe { physics.advance(stream.over(1000), step) }?;
        for particle in &mut on_cpu {
            advance_on_cpu(particle, step.seconds());
        }
    }

    let on_gpu = stream.download(&particles)?;
    assert!(on_gpu == on_cpu, "the GPU and the CPU disagree");
    println!(
        "all 1000 agree with the CPU to the bit; the last is {:?}",
        on_gpu[999]
    );
    Ok(())
}
