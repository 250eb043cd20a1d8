//! Reading the definition of a struct, union or enum.

use super::cost::Cost;
use super::declarations::Reader;
use super::libclang::Cursor;
use super::types::is_signed;
use super::{attributes, comment};
use crate::bind::c::{
    Body, Constant, Enumeration, Extent, Item, Keyword, Member, Naming, Record, Scalar, Shape, Tag,
    Type,
};
use crate::bind::limits::{DERIVED_PER_LEVEL, MEMBERS};
use crate::bind::prelude::*;
use clang_sys::*;

const NO_LAYOUT: &str = "clang gives it no layout";

pub fn keyword(tag: Cursor) -> Keyword {
    match tag.kind() {
        CXCursor_StructDecl => Keyword::Struct,
        CXCursor_UnionDecl => Keyword::Union,
        _ => Keyword::Enum,
    }
}

/// A declaration's name. Where it has none, clang 16 and later describe it instead.
fn name(declaration: Cursor) -> String {
    let name = Some(declaration.spelling()).filter(|name| !name.contains([' ', '(']));
    name.unwrap_or_default()
}

impl<'u> Reader<'u> {
    pub(super) fn tag(&mut self, cursor: Cursor<'u>) {
        let (item, keyword) = (Item::Tag(self.header.tags.len()), keyword(cursor));
        let body = match keyword {
            Keyword::Enum => self.enumeration(cursor).map(Body::Enum),
            _ => self.record(cursor, item).map(Body::Record),
        };
        // Later clangs also lend it the name of its typedef, but then print no keyword.
        let spelling = format!("{} {}", keyword.as_str(), name(cursor));
        let spelling = Some(spelling).filter(|it| *it == cursor.ty().canonical().spelling());
        self.header.items.push(item);
        self.header.tags.push(Tag {
            keyword,
            naming: match spelling {
                Some(_) => Naming::Tagged(name(cursor)),
                None => Naming::None,
            },
            spelling,
            comment: comment::on(self.unit, cursor),
            origin: self.origins.of(cursor),
            marks: attributes::marks(cursor),
            body: body.unwrap_or_else(Body::Refused),
        });
    }

    fn record(&mut self, cursor: Cursor<'u>, item: Item) -> Result<Record, String> {
        let fields = cursor.ty().fields();
        let types: Vec<Type> = fields.iter().map(|field| self.ty(field.ty())).collect();
        let cost = Cost::around(types.iter().map(|ty| self.cost(ty)), DERIVED_PER_LEVEL);
        self.costs.insert(item, cost);
        cost.check()?;
        if fields.len() > MEMBERS {
            return Err(format!("its members are past the limit of {MEMBERS}"));
        }
        let (size, align) = (cursor.ty().size().zip(cursor.ty().align())).ok_or(NO_LAYOUT)?;
        let mut record = Record {
            extent: Extent { size, align },
            members: Vec::new(),
            foreign: false,
            transparent: cursor.kind() == CXCursor_UnionDecl
                && cursor.has_attributes()
                && cursor.printed().contains("transparent_union"),
            swapped: self.byte_order.is_marked(cursor) || self.byte_order.is_under_pragma(cursor),
        };
        for (field, mut ty) in fields.into_iter().zip(types) {
            attributes::name_arguments(field, &mut ty);
            let (name, bit) = (name(field), field.offset().ok_or(NO_LAYOUT)?);
            if let Some(why) = self.refusal(&ty) {
                return Err(format!("in member `{name}`, {why}"));
            }
            let shape = match (u64::try_from(field.bit_width()), self.header.item_of(&ty)) {
                (Ok(_), _) if name.is_empty() => continue,
                (Ok(width), _) => Shape::Bits(ty, width),
                (_, Some(Item::Tag(inner))) if name.is_empty() => Shape::Anonymous(inner),
                _ => Shape::Plain(ty, member_extent(field, bit / 8, align)),
            };
            record.members.push(Member {
                name,
                comment: comment::on(self.unit, field),
                marks: attributes::marks(field),
                bit,
                shape,
            });
        }
        Ok(record)
    }

    fn refusal<'a>(&'a self, ty: &'a Type) -> Option<&'a str> {
        match self.header.element(ty) {
            Type::Refused(why) => Some(why),
            Type::Named(Item::Tag(index)) => match &self.header.tags.get(*index)?.body {
                Body::Refused(why) => Some(why),
                _ => None,
            },
            _ => None,
        }
    }

    /// Beside a constant that no `int` holds, newer clangs widen the others too, as C23 does.
    fn type_small_constants(&mut self, enumeration: Cursor<'u>, constants: &mut [Constant]) {
        let int = self.probes["int"].ty();
        let limit = 1 << (8 * int.size().unwrap_or(4) - 1);
        let fits = |it: &Constant| (-limit..limit).contains(&it.value);
        let has_fixed_type = || {
            enumeration
                .printed()
                .split('{')
                .next()
                .is_some_and(|it| it.contains(':'))
        };
        if !constants.iter().all(fits) && !has_fixed_type() {
            let integer = self.ty(enumeration.integer_type().canonical());
            for constant in constants {
                constant.ty = if fits(constant) {
                    self.ty(int)
                } else {
                    integer.clone()
                };
            }
        }
    }

    fn enumeration(&mut self, cursor: Cursor<'u>) -> Result<Enumeration, String> {
        // An attribute may align the enum further, which is then a matter for each member.
        let integer = cursor.integer_type().canonical();
        let (size, align) = integer.size().zip(integer.align()).ok_or(NO_LAYOUT)?;
        if size > 8 {
            return Err("clang gives only 64 bits of an enum's constants".to_owned());
        }
        let scalar = Scalar {
            extent: Extent { size, align },
            signed: is_signed(integer),
        };
        let mut constants = Vec::new();
        for child in cursor.children() {
            if child.kind() == CXCursor_EnumConstantDecl {
                constants.push(Constant {
                    name: child.spelling(),
                    comment: comment::on(self.unit, child),
                    marks: attributes::marks(child),
                    value: child.enum_value(is_signed(child.ty())),
                    ty: self.ty(child.ty()),
                });
            }
        }
        self.type_small_constants(cursor, &mut constants);
        // Expanding the macros is slow, and tells nothing if the values cannot be bits.
        let is_bit = |it: &&Constant| it.value.count_ones() == 1;
        let may_be_bits = 2 * constants.iter().filter(is_bit).count() >= constants.len().max(1);
        let printed = if may_be_bits {
            cursor.printed()
        } else {
            String::new()
        };
        Ok(Enumeration {
            scalar,
            integer: self.ty(integer),
            constants,
            written_as_bits: ["<<", "|", "flag_enum"]
                .iter()
                .any(|it| printed.contains(it)),
        })
    }
}

/// Clang does not say what `_Alignas` asked for, so it is taken as the most that the layout allows.
fn member_extent(field: Cursor, offset: u64, record_align: u64) -> Extent {
    let is_aligned = |child: &Cursor| child.kind() == CXCursor_AlignedAttr;
    let align = match field.has_attributes() && field.children().iter().any(is_aligned) {
        true => 1 << (offset | record_align).trailing_zeros(),
        false => field.ty().align().unwrap_or(1),
    };
    // A flexible array has no size.
    let size = field.ty().size().unwrap_or(0);
    Extent { size, align }
}
