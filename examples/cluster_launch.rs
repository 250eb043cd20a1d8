//! A launch with a slice of `CUlaunchAttribute`s that groups blocks into clusters.

use native_struct::cuda::*;

/// Each block reads a number from the shared memory of the next block in its cluster.
const SOURCE: &str = r#"
extern "C" __global__ void ask_neighbour(unsigned *answers) {
    __shared__ unsigned own;
    own = 100 + blockIdx.x;
    __cluster_barrier_arrive();
    __cluster_barrier_wait();
    unsigned next = (__clusterRelativeBlockRank() + 1) % __clusterSizeInBlocks();
    answers[blockIdx.x] = *(unsigned *)__cluster_map_shared_rank(&own, next);
    __cluster_barrier_arrive(); // No block may leave while another reads its memory.
    __cluster_barrier_wait();
}"#;

/// Launches three clusters of four blocks.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cu = Driver::load()?;
    let device = cu.use_device(0)?;
    let supported = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH;
    if cu.device_attribute(supported, device)? == 0 {
        return Err("this GPU has no thread-block clusters".into());
    }
    let module = cu.load_module(&Program::new(SOURCE).build(&cu, device)?)?;

    let spread = CUclusterSchedulingPolicy::CU_CLUSTER_SCHEDULING_POLICY_SPREAD;
    let mut attributes = [
        CUlaunchAttributeValue::select_clusterDim(4, 1, 1).into(),
        CUlaunchAttributeValue::select_clusterSchedulingPolicyPreference(spread).into(),
    ];
    let config = CUlaunchConfig::zeroed()
        .with_dims([12, 1, 1], [1, 1, 1])
        .with_attrs_slice(&mut attributes);

    let (mut kernel, mut memory) = Default::default();
    let mut answers = [0u32; 12];
    // SAFETY: each handle is used while it is live, and each of the 12 blocks writes one answer.
    unsafe {
        cu.cuModuleGetFunction(&mut kernel, module, c"ask_neighbour".as_ptr())?;
        cu.cuMemAlloc(&mut memory, size_of_val(&answers))?;
        cu.launch_ex(config.as_ptr(), kernel, &KernelArgs::new((memory,)))?;
        cu.copy_to_host(&mut answers, memory)?;
        cu.cuMemFree(memory)?;
        cu.cuModuleUnload(module)?;
    }
    assert!(
        (0..)
            .zip(answers)
            .all(|(block, answer)| answer == 100 + block / 4 * 4 + (block + 1) % 4)
    );
    println!("each block heard from its neighbour: {answers:?}");
    Ok(())
}
