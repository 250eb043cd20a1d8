//! A unit of bitfields, written so that C puts each bit where the unit has it.

use alloc::string::String;
use core::fmt::{self, Write};

use super::{Level, Writer, member_alignment, member_name};
use crate::reflect::spelling::{Plain, declare};
use crate::reflect::{BitField, Field, Integer, Kind, Type};

impl Writer<'_> {
    /// Writes a unit of bitfields that `gap` bytes precede. NVRTC 12.0 has no anonymous struct, so
    /// the fields stand in one only where they must.
    #[inline]
    pub(super) fn unit(
        &mut self,
        unit: &Field,
        fields: &[BitField],
        parent: Kind,
        gap: usize,
        outer: Level<'_>,
    ) -> fmt::Result {
        let of_bytes = matches!(
            unit.ty,
            Type::Bits {
                unit: Type::Array { .. },
                ..
            }
        );
        // Under a wider `#pragma pack`, even a packed bitfield raises the type's alignment.
        if parent == Kind::Union || (of_bytes && outer.pack > Some(1)) {
            let pack = if of_bytes { Some(1) } else { outer.pack };
            let level = self.open(outer, pack)?;
            self.out.push_str("struct {\n");
            self.unit(unit, fields, Kind::Struct, 0, level)?;
            self.indent(outer)?;
            self.out.push_str("};\n");
            return self.pop_pack(outer, level);
        }
        if gap > 0 {
            // Otherwise C would start the fields in the gap.
            self.bits(member_alignment(unit, outer.pack), false, "", 0, "", outer)?;
        }
        let attribute = if of_bytes && outer.pack.is_none() {
            " __attribute__((__packed__))"
        } else {
            ""
        };
        // The size of a field's type. Under `#pragma pack`, NVRTC lets a field touch no more bytes.
        let holder = |first: usize, width: usize| match outer.pack {
            _ if !of_bytes => unit.size,
            Some(_) => (first % 8 + width).div_ceil(8).next_power_of_two().max(4),
            None => width.div_ceil(8).next_power_of_two().max(4),
        };
        let mut end = 0;
        for field in fields {
            let width = field.width as usize;
            let name = match field.c_name {
                "" => String::new(),
                c_name => member_name(self.scope.record, c_name, field.name),
            };
            if width > 0 {
                self.bits(
                    holder(end, width),
                    field.ty.is_signed(),
                    &name,
                    width,
                    attribute,
                    outer,
                )?;
            }
            end += width;
        }
        match unit.size * 8 - end {
            0 => Ok(()),
            rest => self.bits(holder(end, rest), false, "", rest, attribute, outer),
        }
    }

    #[inline]
    fn bits(
        &mut self,
        size: usize,
        signed: bool,
        name: &str,
        width: usize,
        attribute: &str,
        level: Level<'_>,
    ) -> fmt::Result {
        self.indent(level)?;
        declare(
            &mut self.out,
            &Plain,
            &Type::Integer(Integer {
                size,
                signed,
                pointer_sized: false,
            }),
            name,
        )?;
        writeln!(self.out, " : {width}{attribute};")
    }
}

#[inline]
pub(super) fn has_named_bits(fields: &[BitField]) -> bool {
    fields.iter().any(|field| !field.c_name.is_empty())
}
