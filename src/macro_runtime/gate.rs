//! Makes a wrong member type one error, at the member.
//!
//! Only the reading of each member's `COVERS` demands `Member`, and these add up to a constant.
//! Everything else names a member's type through that constant, as [`Checked`]. Once a constant has
//! failed, the compiler says nothing more about the types that depend on it.

use crate::{Member, NativeStruct};

pub struct Gate<const COVERED: usize>;

pub trait Pass {
    type Same<M>;
}

impl<const COVERED: usize> Pass for Gate<COVERED> {
    type Same<M> = M;
}

/// `M`, a member of `R`.
pub type Checked<R, M> = <<R as NativeStruct>::Gate as Pass>::Same<M>;

/// What a getter of `R` returns for a member of type `M`: `M` itself for a number, pointer, enum,
/// flags or handle, and `&M` for an array, struct or union.
pub type View<'a, R, M> = <Checked<R, M> as Member>::View<'a>;
