//! Finding a member in the declaration that its struct has in Rust.

use super::Writer;
use super::kinds::Kind;
use super::place::{Place, Site};
use super::value::Value;
use crate::bind::body::type_names::{constant, pointer_to};
use crate::bind::c::{Item, Type};
use crate::bind::plan::{Content, Level};
use crate::bind::prelude::*;
use crate::bind::write::names::bare;
use std::collections::hash_map::Entry;

#[derive(Clone)]
pub struct Field<'a> {
    /// The outermost type, whose accessors reach it.
    pub tag: usize,
    /// Its path in C from there.
    pub path: String,
    offset: u64,
    pub width: Option<u64>,
    /// Its members, if its type has no name.
    level: Option<&'a Level<'a>>,
    /// Whether it has accessors that take its own type: neither it nor its owner is another crate's.
    pub has_accessors: bool,
    /// Whether its getter gives the value or a reference, as that of a packed array or struct does not.
    pub has_plain_getter: bool,
    /// Whether the type's safe setters may move a tag.
    pub has_tags: bool,
}

/// A member's type, offset, width and members.
type Found<'a> = (Type, u64, Option<u64>, Option<&'a Level<'a>>);

fn find<'a>(level: &'a Level<'a>, name: &str) -> Option<Result<Found<'a>, String>> {
    level.slots.iter().find_map(|slot| match &slot.content {
        Content::Plain(member, ty) if member.name == name => {
            Some(Ok(((*ty).clone(), slot.offset, None, None)))
        }
        Content::Blob(member, _, why) if member.name == name => {
            Some(Err(format!("`{name}` is only bytes: {why}")))
        }
        Content::Inline(member, inner) if member.name.is_empty() => find(inner, name),
        Content::Inline(member, inner) if member.name == name => {
            let ty = Type::Refused(format!(
                "it uses the whole of `{name}`, whose type has no name"
            ));
            Some(Ok((ty, slot.offset, None, Some(inner))))
        }
        Content::Bits(unit) => {
            let field = unit.fields.iter().find(|it| it.member.name == name)?;
            Some(Ok((field.ty.clone(), slot.offset, Some(field.width), None)))
        }
        _ => None,
    })
}

fn is_packed(level: &Level) -> bool {
    let mut contents = level.slots.iter().map(|it| &it.content);
    level.pack.is_some()
        || contents.any(|it| matches!(it, Content::Inline(_, inner) if is_packed(inner)))
}

impl<'a> Writer<'_, 'a> {
    /// Whether another module declares the struct, so that nothing is known of its accessors.
    pub(super) fn is_foreign(&self, tag: usize) -> bool {
        self.module.reused(Item::Tag(tag)).is_some()
    }

    /// The member `name` of `owner`. One with no name is the owner itself, which has its members.
    pub(super) fn member(&mut self, owner: Place<'a>, name: &str) -> Result<Place<'a>, String> {
        let planner = self.module.planner;
        let (owner, tag, level, path) = match (self.kind(&owner.ty), owner.site) {
            (_, site) if name.is_empty() => return Ok(Place { site, ..owner }),
            (
                _,
                Site::Member(
                    outer,
                    Field {
                        tag,
                        path,
                        level: Some(level),
                        ..
                    },
                ),
            ) => (outer, tag, level, format!("{path}.{name}")),
            (Kind::Record(tag), site) => {
                self.module.check(&owner.ty)?;
                (
                    Box::new(Place { site, ..owner }),
                    tag,
                    &planner.plan(tag)?.level,
                    name.to_owned(),
                )
            }
            _ => {
                return Err(format!(
                    "it uses the member `{name}` of a type that is not bound"
                ));
            }
        };
        let (ty, offset, width, level) =
            find(level, name).ok_or(format!("it uses `{name}`, which is not bound"))??;
        if width.is_some() && self.is_foreign(tag) {
            return Err(format!("it uses `{name}`, a bitfield of a reused type"));
        }
        let notes = self.module.binding.members.get(&tag);
        let has_accessors = !self.is_foreign(tag) && self.scope.header.foreign_tag(&ty).is_none();
        let field = Field {
            tag,
            path,
            offset,
            width,
            level,
            has_accessors,
            has_plain_getter: has_accessors
                && !(self.kind(&ty).is_aggregate() && is_packed(&planner.plan(tag)?.level)),
            has_tags: notes.is_some_and(|it| it.values().any(|it| it.when.is_some())),
        };
        Ok(Place {
            ty,
            site: Site::Member(owner, field),
        })
    }

    /// The name of one of a member's items, by its key in `#[rename]`.
    pub(super) fn accessor(&mut self, field: &Field, key: &str) -> Result<String, String> {
        let names = match self.member_names.entry(field.tag) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(entry) => entry.insert(self.module.member_names(field.tag)?),
        };
        let member = names.get(&field.path);
        let renamed = member
            .renames
            .iter()
            .find_map(|it| it.strip_prefix(key)?.strip_prefix(" = "));
        let stem = bare(&member.accessor);
        Ok(match (renamed, key) {
            (Some(name), _) => name.to_owned(),
            (_, "getter") => member.accessor.clone(),
            (_, "getter_mut") => format!("{stem}_mut"),
            (_, "setter") => format!("set_{stem}"),
            (_, "with") => format!("with_{stem}"),
            (_, "unsafe_getter") => format!("n{stem}"),
            (_, "unsafe_setter") => format!("nset_{stem}"),
            _ => stem.to_ascii_uppercase(),
        })
    }

    /// The same, with the type before it.
    pub(super) fn associated(
        &mut self,
        owner: &Place,
        field: &Field,
        key: &str,
    ) -> Result<String, String> {
        Ok(format!(
            "{}::{}",
            self.stored_type(&owner.ty),
            self.accessor(field, key)?
        ))
    }

    pub(super) fn member_address(
        &mut self,
        owner: &Place<'a>,
        field: &Field,
        ty: &Type,
    ) -> Result<Value, String> {
        let base = self.address(owner)?;
        let offset = match self.is_foreign(field.tag) {
            true => field.offset.to_string(),
            false => self.associated(owner, field, "offset")?,
        };
        // As in the old way to write `offsetof`.
        let wrapping = if base.number.is_some() {
            "wrapping_"
        } else {
            ""
        };
        if wrapping.is_empty() {
            self.need_unsafe();
        }
        let mut moved = Value::simple(
            format!("{}.{wrapping}byte_add({offset})", base.receiver()),
            &base.ty,
        );
        let pointee = match self.is_read_only(&base.ty) {
            true => constant(ty.clone()),
            false => ty.clone(),
        };
        let planner = self.module.planner;
        let align = planner.extent(ty).map_or(1, |it| it.align);
        let is_aligned =
            field.offset.is_multiple_of(align) && planner.plan(field.tag)?.extent.align >= align;
        moved.is_unaligned = base.is_unaligned || !is_aligned;
        self.convert(moved, &pointer_to(pointee))
    }
}
