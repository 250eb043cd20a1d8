//! A declared function with its C types.

use super::function::Function;
use super::parameter::{Parameter, Types};

/// A declared function and its types, from [`NativeLibrary::prototypes`](super::NativeLibrary).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Prototype {
    /// Its names and release. No library was asked for it, so it is not available.
    pub function: Function,
    /// The arguments, in order.
    pub arguments: &'static [Parameter],
    /// The result, which has no name.
    pub result: Parameter,
    /// Whether `...` follows the arguments.
    pub variadic: bool,
}

impl Prototype {
    pub(super) fn new(function: Function, types: &Types) -> Self {
        let (result, arguments) = types.parameters.split_last().expect("there is a result");
        Self {
            function,
            arguments,
            result: *result,
            variadic: types.variadic,
        }
    }
}
