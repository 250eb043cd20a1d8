//! The floats that ordering and `serde` treat as numbers.

use crate::reflect::Type;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Float {
    Half,
    Brain,
    Single,
    Double,
}

impl Float {
    #[inline]
    pub(super) fn of(ty: &Type) -> Option<Self> {
        match *ty {
            Type::Float { size: 4 } => Some(Self::Single),
            Type::Float { .. } => Some(Self::Double),
            Type::Opaque(opaque) if opaque.size == 2 => match opaque.c_name {
                "__half" | "_Float16" => Some(Self::Half),
                "__nv_bfloat16" | "__bf16" => Some(Self::Brain),
                _ => None,
            },
            _ => None,
        }
    }
}
