//! Alignments as types, since `#[repr(align)]` takes only a literal.

/// An alignment of `N` bytes.
pub struct Align<const N: usize>;

/// A power of two, up to a page.
#[diagnostic::on_unimplemented(message = "the alignment must be a power of two, up to 4096")]
pub trait Alignment {
    /// Bytes, as many as their alignment.
    type Unit: Copy + Send + Sync + 'static;
}

macro_rules! alignments {
    ($($unit:ident $align:literal)*) => {$(
        #[derive(Clone, Copy)]
        #[repr(C, align($align))]
        pub struct $unit([u8; $align]);

        #[diagnostic::do_not_recommend]
        impl Alignment for Align<$align> {
            type Unit = $unit;
        }
    )*};
}

alignments!(A1 1 A2 2 A4 4 A8 8 A16 16 A32 32 A64 64 A128 128 A256 256 A512 512 A1024 1024 A2048 2048 A4096 4096);

pub(super) type Unit<const N: usize> = <Align<N> as Alignment>::Unit;
