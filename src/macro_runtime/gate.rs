//! Makes a wrong member type one error, at the member.
//!
//! [`member_size`] is the only place that demands `Member`, and its results add up to a constant.
//! Everything else names a member's type through that constant, as [`Checked`]. Once a constant has
//! failed, the compiler says nothing more about the types that depend on it.

use super::storage::WITH_FLOAT;
use crate::{Member, NativeStruct};

/// What a member [covers](super::storage::covered).
pub const fn member_size<M: Member>() -> usize {
    const { size_of::<M>() | if M::HOLDS_FLOAT { WITH_FLOAT } else { 0 } }
}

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
