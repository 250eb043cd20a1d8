//! The C types of a function's arguments and result, under `#[reflect]`.

use crate::Member;
use crate::reflect::{CType, Content, Opaque, Type};
use core::marker::PhantomData;

/// An argument or a result.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name; empty for `_`.
    pub name: &'static str,
    /// Its type as the declaration spells it.
    pub rust_type: &'static str,
    /// Its C type. One that this crate cannot describe is [`Type::Opaque`], with no name.
    pub ty: Type,
}

/// What the macro knows of a [`Prototype`](super::Prototype).
pub struct Types {
    /// The arguments, and last the result.
    pub parameters: &'static [Parameter],
    /// As in [`Prototype`](super::Prototype).
    pub variadic: bool,
}

/// Takes the best description that [`Exact`] and [`Near`] give.
#[inline]
pub const fn parameter(
    name: &'static str,
    rust_type: &'static str,
    exact: Option<Type>,
    near: Type,
) -> Parameter {
    let ty = match exact {
        Some(exact) => exact,
        None => near,
    };
    Parameter {
        name,
        rust_type,
        ty,
    }
}

/// `Exact::<T>::TYPE` is the C type of `T`, or else falls to [`Inexact`].
pub struct Exact<T>(PhantomData<T>);

impl<T: CType> Exact<T> {
    /// The C type.
    pub const TYPE: Option<Type> = Some(T::TYPE);
}

/// See [`Exact`].
pub trait Inexact {
    /// There is none.
    const TYPE: Option<Type> = None;
}

impl<T> Inexact for Exact<T> {}

/// `Near::<T>::TYPE` is the nearest C type of a member, or else falls to [`NotNear`].
pub struct Near<T>(PhantomData<T>);

impl<T: Member> Near<T> {
    /// The nearest C type.
    pub const TYPE: Type = T::NEAREST_TYPE;
}

impl Near<bool> {
    /// C's `bool`.
    pub const TYPE: Type = Type::Bool;
}

/// See [`Near`].
pub trait NotNear {
    /// A size and an alignment, or `void` if it has no size.
    const TYPE: Type;
}

impl<T> NotNear for Near<T> {
    const TYPE: Type = match size_of::<T>() {
        0 => Type::Void,
        _ => Type::Opaque(
            const {
                &Opaque {
                    size: size_of::<T>(),
                    align: align_of::<T>(),
                    ..Opaque::of::<[u8; 0]>("", Content::Integers)
                }
            },
        ),
    };
}
