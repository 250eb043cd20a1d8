//! Each example checks its own result.

#[path = "../../examples/cluster_launch.rs"]
mod cluster_launch;
#[path = "../../examples/graph_replay.rs"]
mod graph_replay;
#[path = "../../examples/growable_buffer.rs"]
mod growable_buffer;
#[cfg(feature = "gpu")]
#[path = "../../examples/half_reduction.rs"]
mod half_reduction;
#[path = "../../examples/halo_exchange.rs"]
mod halo_exchange;
#[cfg(feature = "gpu")]
#[path = "../../examples/linked_units.rs"]
mod linked_units;
#[cfg(feature = "gpu")]
#[path = "../../examples/particles.rs"]
mod particles;
#[cfg(feature = "gpu")]
#[path = "../../examples/tma_tile.rs"]
mod tma_tile;
#[allow(dead_code)]
#[path = "../../examples/tour/gpu.rs"]
mod tour;
#[cfg(feature = "gpu")]
#[path = "../../examples/wgmma_tile.rs"]
mod wgmma_tile;

macro_rules! run {
    ($($example:ident)*) => {$(
        #[test]
        #[ignore = "needs a GPU"]
        fn $example() {
            crate::take_turn();
            $example::main().unwrap();
        }
    )*};
}

run!(cluster_launch graph_replay growable_buffer halo_exchange);
#[cfg(feature = "gpu")]
run!(half_reduction linked_units particles tma_tile wgmma_tile);

#[test]
#[ignore = "needs a GPU"]
fn tour() -> crate::Outcome {
    let (cu, device) = crate::gpu()?;
    Ok(tour::run(&cu, device)?)
}
