//! Makes a wrong member type one error, at the member.
//!
//! Only the reading of each member's `COVERS` demands `Member`, and these add up to the constant
//! in the declaration's `__Gate`. Everything else that needs a member's type to be right names it
//! beside that gate. Once a constant has failed, the compiler says nothing more about the types
//! that depend on it.

use crate::{Member, NativeStruct};

pub struct Gate<const COVERED: usize>;

impl<const COVERED: usize> Gate<COVERED> {
    pub const COVERED: usize = COVERED;
}

pub trait Pass<Gate> {
    type Same;
}

impl<M, Gate> Pass<Gate> for M {
    type Same = M;
}

/// `M`, behind a gate.
pub type Checked<Gate, M> = <M as Pass<Gate>>::Same;

/// [`Member::View`], behind a gate.
pub trait Viewed<'a, Gate> {
    type View;
}

impl<'a, M: Member, Gate> Viewed<'a, Gate> for M {
    type View = M::View<'a>;
}

/// Public, or rustdoc would write it out in `View`'s released signature.
pub type MemberOf<R, M> = Checked<<R as NativeStruct>::Gate, M>;

/// What a getter of `R` returns for a member of type `M`: `M` itself for a number, pointer, enum,
/// flags or handle, and `&M` for an array, struct or union.
pub type View<'a, R, M> = <MemberOf<R, M> as Member>::View<'a>;
