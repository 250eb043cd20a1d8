//! Whether Rust would pass a type by value as the target's C does.

use super::{Content, Level, Planner, Stand, Storage, Unit};
use crate::bind::c::{Class, Extent, Function, Item, Keyword, Special, Type};
use crate::bind::prelude::*;
use crate::passing::{Convention, Shape};
use crate::reflect::Kind;

impl Planner<'_> {
    /// Whether Rust can call a function of this type, or why not.
    pub fn check_call(&self, function: &Function) -> Result<(), String> {
        if function.abi.is_none() {
            return Err("its calling convention is neither C's nor the system's".to_owned());
        }
        if function.variadic && (function.abi != Some("C") || function.arguments.is_empty()) {
            return Err("Rust cannot declare its `...`".to_owned());
        }
        for ty in &function.arguments {
            if let Some(item @ Item::Tag(tag)) = self.header.item_of(ty)
                && (self.header.tags[tag].record()).is_some_and(|record| record.transparent)
            {
                let name = self.header.describe(item);
                return Err(format!("`{name}` is a transparent union"));
            }
            self.check_by_value(ty)?;
        }
        match self.header.resolve(&function.result).0 {
            Type::Void => Ok(()),
            _ => self.check_by_value(&function.result),
        }
    }

    fn check_by_value(&self, ty: &Type) -> Result<(), String> {
        self.extent(ty)?;
        let convention = Convention::of(&self.header.triple);
        let name = match self.header.resolve(ty).0 {
            Type::Special(special) if !self.passes_special(special, convention) => {
                special.spelling.clone()
            }
            Type::Named(item)
                if self.header.scalar(ty).is_none() && !convention.passes(&self.shape(ty)) =>
            {
                self.header.describe(*item)
            }
            _ => return Ok(()),
        };
        Err(format!("Rust would not pass `{name}` by value as C does"))
    }

    fn passes_special(&self, special: &Special, convention: Convention) -> bool {
        match self.stand_in(special) {
            Stand::Named("LongDouble") => special.extent.size == 8,
            Stand::Complex(Type::Number(_)) => !matches!(convention, Convention::Other { .. }),
            _ => false,
        }
    }

    fn shape(&self, ty: &Type) -> Shape {
        let size = self.extent(ty).unwrap_or_default().size as usize;
        match self.header.resolve(ty).0 {
            Type::Number(number) if number.class == Class::Float => Shape::float(size),
            Type::Array(element, length) => self.shape(element).times(*length as usize),
            Type::Special(special) => self.special_shape(special),
            Type::Named(Item::Tag(tag)) => match self.plan(*tag) {
                Ok(plan) => *self.shapes[*tag].get_or_init(|| {
                    let shape = self.level_shape(&plan.level, plan.extent, 0, None);
                    shape.declared()
                }),
                Err(_) => Shape::integer(size),
            },
            _ => Shape::integer(size),
        }
    }

    fn special_shape(&self, special: &Special) -> Shape {
        let (stand, word) = (self.stand_in(special), self.header.pointer.size as usize);
        let size = special.extent.size as usize;
        let is_float = |ty: &Type| match ty {
            Type::Number(number) => number.class == Class::Float,
            other => matches!(other, Type::Special(_)),
        };
        match stand {
            Stand::Named("LongDouble") if size == 8 => Shape::float(size),
            Stand::Named("VaList") => Shape::integer(word).times(size / word),
            Stand::Atomic(inner) if !is_float(inner) => Shape::atomic_integer(size),
            Stand::Complex(part) => self.shape(part).times(2),
            _ => foreign(stand.extent(special)),
        }
    }

    /// `start` is where the level lies in the outermost type, and `pack` is the one it inherits.
    fn level_shape(&self, level: &Level, extent: Extent, start: u64, pack: Option<u64>) -> Shape {
        let kind = match level.keyword {
            Keyword::Union => Kind::Union,
            _ => Kind::Struct,
        };
        let pack = level.pack.or(pack);
        let [size, align, packing] = [extent.size, extent.align, pack.unwrap_or(0)];
        let mut shape = Shape::record(kind, size as usize, align as usize, packing as usize);
        for slot in &level.slots {
            let mut member = match &slot.content {
                Content::Plain(_, ty) if self.header.foreign_tag(ty).is_some() => {
                    foreign(self.extent(ty).unwrap_or_default())
                }
                Content::Plain(_, ty) => self.shape(ty),
                Content::Blob(_, extent, _) => foreign(*extent),
                Content::Inline(_, it) => self.level_shape(it, it.extent, slot.offset, pack),
                Content::Bits(unit) => self.unit_shape(unit, slot.offset),
                Content::Padding(size) => Shape::integer(1).times(*size as usize).unnamed(),
            };
            if let Some(align) = slot.align {
                member = member.aligned(align as usize);
            }
            shape = shape.with((slot.offset - start) as usize, member);
        }
        shape
    }

    fn unit_shape(&self, unit: &Unit, offset: u64) -> Shape {
        let size = match unit.storage {
            Storage::Declared(ty) => self.extent(ty).unwrap_or_default().size,
            Storage::Unsigned(size) | Storage::Bytes(size) => size,
        };
        let fields = unit.fields.iter();
        let bytes = fields.flat_map(|field| field.bit / 8..(field.bit + field.width).div_ceil(8));
        let named = bytes.fold(0, |named, byte| named | 1 << (byte - offset));
        Shape::bits(size as usize, named)
    }
}

fn foreign(Extent { size, align }: Extent) -> Shape {
    Shape::foreign(size as usize, align as usize)
}
