//! One declaration serves the host and the kernel, so the two cannot drift.

use native_struct::cuda::*;
use native_struct::prelude::*;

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
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let built = Program::new(SOURCE).declare::<Step>().build(&cu, device)?;

    let thrown = Particle::zeroed().with_velocity([1.0, 0.0, -0.5]);
    let mut on_cpu: Vec<_> = (1..=1000u16)
        .map(|n| thrown.with_position([0.0, f32::from(n) / 100.0, 0.0]))
        .collect();
    let mut on_gpu = on_cpu.clone();

    let (mut module, mut kernel, mut memory) = Default::default();
    // SAFETY: each handle is used while it is live, and the kernel stays within `count` particles.
    unsafe {
        cu.cuModuleLoadData(&mut module, built.as_ptr())?;
        cu.cuModuleGetFunction(&mut kernel, module, c"advance".as_ptr())?;
        cu.cuMemAlloc(&mut memory, size_of_val(&on_gpu[..]))?;
        cu.copy_to_device(memory, &on_gpu)?;

        let step = Step::zeroed()
            .with_particles(DevicePointer::new(memory))
            .with_count(1000)
            .with_seconds(0.01);
        let args = KernelArgs::new((step,));
        args.check(&cu, kernel)?;
        for _ in 0..200 {
            cu.launch(kernel, [4, 1, 1], [256, 1, 1], 0, CUstream::NULL, &args)?;
            on_cpu
                .iter_mut()
                .for_each(|particle| advance_on_cpu(particle, step.seconds()));
        }

        cu.copy_to_host(&mut on_gpu, memory)?;
        cu.cuMemFree(memory)?;
        cu.cuModuleUnload(module)?;
    }
    assert!(on_gpu == on_cpu, "the GPU and the CPU disagree");
    println!(
        "all 1000 agree with the CPU to the bit; the last is {:?}",
        on_gpu[999]
    );
    Ok(())
}
