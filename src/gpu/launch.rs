//! The shape of a launch.

use super::Stream;

/// The size of a grid, a block or a cluster: a number, or an array of two or three.
pub trait Dimensions {
    /// All three, with 1 for those that are left out.
    fn dimensions(self) -> [u32; 3];
}

impl Dimensions for u32 {
    #[inline]
    fn dimensions(self) -> [u32; 3] {
        [self, 1, 1]
    }
}

impl<const N: usize> Dimensions for [u32; N] {
    #[inline]
    fn dimensions(self) -> [u32; 3] {
        const { assert!(N <= 3, "a launch has three dimensions at most") };
        core::array::from_fn(|axis| self.get(axis).copied().unwrap_or(1))
    }
}

/// Where and how wide a kernel runs, from [`Stream::over`] or [`Stream::grid`].
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Launch<'a> {
    pub(super) stream: &'a Stream,
    pub(super) shape: Shape,
    pub(super) shared_bytes: u32,
    pub(super) cluster: Option<[u32; 3]>,
    pub(super) is_cooperative: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    Over(usize),
    Grid([u32; 3], [u32; 3]),
}

impl Stream {
    /// A launch with a thread for each of `count` elements, along x, or none at all for 0.
    ///
    /// A block has 256 threads, or as many as the kernel allows. The last may have spare ones, so
    /// the kernel must compare its index with the count.
    #[inline]
    pub fn over(&self, count: usize) -> Launch<'_> {
        Launch::new(self, Shape::Over(count))
    }

    /// A launch of `grid` blocks, with `block` threads in each.
    #[inline]
    pub fn grid(&self, grid: impl Dimensions, block: impl Dimensions) -> Launch<'_> {
        Launch::new(self, Shape::Grid(grid.dimensions(), block.dimensions()))
    }
}

impl<'a> Launch<'a> {
    #[inline]
    fn new(stream: &'a Stream, shape: Shape) -> Self {
        Self {
            stream,
            shape,
            shared_bytes: 0,
            cluster: None,
            is_cooperative: false,
        }
    }

    /// Gives each block dynamic shared memory. The kernel's limit is raised as far as the GPU allows.
    #[inline]
    pub fn shared_bytes(self, shared_bytes: u32) -> Self {
        Self {
            shared_bytes,
            ..self
        }
    }

    /// Groups the blocks into clusters of this size. It needs compute capability 9.0.
    #[inline]
    pub fn cluster(self, blocks: impl Dimensions) -> Self {
        Self {
            cluster: Some(blocks.dimensions()),
            ..self
        }
    }

    /// Runs all blocks at once, so that they can wait for each other.
    #[inline]
    pub fn cooperative(self) -> Self {
        Self {
            is_cooperative: true,
            ..self
        }
    }
}
