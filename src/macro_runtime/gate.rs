//! How the output names a member's type, so that a wrong one is a single error and a right one has
//! a single meaning.
//!
//! Only the reading of each member's `COVERS` reports a type that is no `Member`, and these add up to
//! the constant in the declaration's `__Gate`. Everything else that needs the type to be right names
//! it beside that gate. Once a constant has failed, the compiler says nothing more about the types
//! that depend on it.
//!
//! A type is written out both in the `#[repr(C)]` struct that holds the member and in the owner's
//! accessors, where `Self` is another type. So the struct's field is a [`Field`], and
//! `dsl::emit::checks` has the compiler prove that the accessors' type gives the same one. What a
//! pointer points to is left out of it, so that `*mut Self` passes.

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

/// The field that holds a member of type `M`.
pub type Field<Gate, M> = <<M as Pass<Gate>>::Same as Member>::Shape;

/// What a packed type's getter returns for a member of type `M`.
pub type Copied<Gate, M> = <<M as Pass<Gate>>::Same as Member>::Copied;

/// [`Member::View`], behind a gate.
pub trait Viewed<'a, Gate> {
    type View;
}

impl<'a, M: Member, Gate> Viewed<'a, Gate> for M {
    type View = M::View<'a>;
}

/// What a getter of `R` returns for a member of type `M`: `M` itself for a number, pointer, enum,
/// flags or handle, and `&M` for an array, struct or union.
pub type View<'a, R, M> = <M as Viewed<'a, <R as NativeStruct>::Gate>>::View;
