//! Which types to pass by value: not those that the manual warns of, and not those on which gcc
//! and clang disagree.

use native_struct::reflect::{Layout, Type};

/// What lies in the eight bytes that one register would carry.
#[derive(Clone, Copy, Default)]
struct Word {
    integer: bool,
    float: bool,
    /// gcc counts these as an integer, and clang as nothing.
    unnamed_bits: bool,
}

#[derive(Default)]
struct Contents {
    words: [Word; 2],
    /// clang passes a type that has one in memory.
    flexible_array: bool,
    /// An unpacked type's bitfields, which a packed type has misaligned.
    misplaced_unit: bool,
    /// An array of packed types, of which gcc looks at the first alone.
    packed_elements: bool,
}

pub fn is_passed_as_in_c(layout: &Layout) -> bool {
    // Anything larger goes in memory.
    if layout.size > 16 {
        return true;
    }
    let mut contents = Contents::default();
    contents.add(layout, 0);
    let is_settled =
        |word: &Word| word.integer || (word.float && !word.unnamed_bits && layout.align >= 4);
    contents.words[..layout.size.div_ceil(8)]
        .iter()
        .all(is_settled)
        && !contents.flexible_array
        && !contents.misplaced_unit
        && !contents.packed_elements
}

impl Contents {
    /// `base` is the offset of the named type that `layout` is, or is inline in.
    fn add(&mut self, layout: &Layout, base: usize) {
        for field in layout.fields {
            let mut ty = field.ty;
            while let Type::Array { of, .. } = ty {
                ty = *of;
            }
            self.flexible_array |= field.size == 0;
            self.packed_elements |= field.size > ty.size() && has_packing(&ty);
            for offset in (base + field.offset..)
                .step_by(ty.size())
                .take(field.size / ty.size())
            {
                let bits = 8 * offset..8 * (offset + ty.size());
                match ty {
                    Type::Record(inner) => self.add(inner(), offset),
                    Type::Inline(inner) => self.add(inner, base),
                    Type::Float { .. } => self.words[offset / 8].float = true,
                    Type::Bits { unit, fields } => {
                        self.misplaced_unit |= layout.pack.is_none()
                            && matches!(unit, Type::Integer(unit) if offset % unit.size != 0);
                        for (index, bit) in (0..).zip(bits) {
                            let named = fields.iter().any(|field| {
                                !field.name.is_empty()
                                    && (field.first..field.first + field.width).contains(&index)
                            });
                            self.words[bit / 64].integer |= named;
                            self.words[bit / 64].unnamed_bits |= !named;
                        }
                    }
                    _ => bits.for_each(|bit| self.words[bit / 64].integer = true),
                }
            }
        }
    }
}

fn has_packing(ty: &Type) -> bool {
    let layout = match *ty {
        Type::Array { of, .. } => return has_packing(of),
        Type::Record(layout) => layout(),
        Type::Inline(layout) => layout,
        _ => return false,
    };
    layout.pack.is_some() || layout.fields.iter().any(|field| has_packing(&field.ty))
}
