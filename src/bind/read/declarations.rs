//! Finding the types that a unit declares, and reading its typedefs.

use super::byte_order::ByteOrder;
use super::cost::Cost;
use super::libclang::{Cursor, Evaluated, Unit};
use super::origins::Origins;
use super::parser::Parser;
use super::{PROBE, attributes, comment, naming};
use crate::bind::Error;
use crate::bind::c::{Body, Extent, Header, Item, NUMBERS, Naming, SpecialKind, Type, Typedef};
use crate::bind::prelude::*;
use clang_sys::*;
use std::collections::{HashMap, HashSet};
use std::mem;

pub(super) struct Reader<'u> {
    pub header: Header,
    pub parser: &'u Parser<'u>,
    pub unit: &'u Unit,
    /// What the headers declare at file scope, and their macros.
    pub declarations: Vec<Cursor<'u>>,
    /// Our own variables, by what follows [`PROBE`] in their names.
    pub probes: HashMap<String, Cursor<'u>>,
    pub origins: Origins<'u>,
    pub byte_order: ByteOrder<'u>,
    /// By each tag's first declaration.
    pub tags: HashMap<Cursor<'u>, usize>,
    pub typedefs: HashMap<String, usize>,
    pub incomplete: HashMap<String, usize>,
    pub costs: HashMap<Item, Cost>,
    /// The declarations of each function and variable.
    pub symbols: HashMap<String, Vec<Cursor<'u>>>,
    pub step_types: HashMap<Cursor<'u>, Option<Type>>,
}

impl<'u> Reader<'u> {
    /// Reads every type.
    pub fn new(parser: &'u Parser, unit: &'u Unit) -> Result<Self, Error> {
        let mut declarations = unit.cursor().children();
        let mut origins = Origins::new(parser, unit, &declarations);
        let (source, mut probes) = (unit.source(), HashMap::new());
        declarations.retain(|cursor| {
            let is_ours = cursor.place().is_some_and(|it| Some(it.file) == source);
            if is_ours && let Some(key) = cursor.spelling().strip_prefix(PROBE) {
                probes.insert(key.to_owned(), *cursor);
            }
            !is_ours
        });
        let pointer = probes.get("pointer").map(|probe| probe.ty());
        let (size, align) = (pointer.and_then(|it| it.size().zip(it.align())))
            .ok_or(Error::Clang("clang gave no size for a pointer".to_owned()))?;
        let big_endian = probes.get("big_endian").and_then(|it| it.evaluate());
        let big_endian = matches!(big_endian, Some(Evaluated::Integer(1)));
        let mut reader = Self {
            header: Header {
                pointer: Extent { size, align },
                big_endian,
                triple: parser.driver.triple().to_owned(),
                system_headers: mem::take(&mut origins.system_headers),
                files: mem::take(&mut origins.paths),
                notes: parser.notes.clone(),
                clang: parser.command(),
                ..Header::default()
            },
            parser,
            unit,
            declarations,
            probes,
            origins,
            byte_order: ByteOrder::new(unit, big_endian),
            tags: HashMap::new(),
            typedefs: HashMap::new(),
            incomplete: HashMap::new(),
            costs: HashMap::new(),
            symbols: HashMap::new(),
            step_types: HashMap::new(),
        };
        for index in 0..NUMBERS.len() {
            if let Some(number) = reader.probes.get(&format!("number{index}")) {
                reader.ty(number.ty());
            }
        }
        reader.read_types();
        if parser.source.needs_homes {
            reader.find_homes();
        }
        Ok(reader)
    }

    /// Tags are numbered first, because a pointer may lead to one that comes later.
    fn read_types(&mut self) {
        let mut ordered = Vec::new();
        self.collect(&self.declarations.clone(), &mut ordered);
        let mut seen = HashSet::new();
        for cursor in ordered {
            if cursor.kind() == CXCursor_TypedefDecl {
                if seen.insert(cursor.spelling()) {
                    self.typedef(cursor);
                }
            } else if is_complete(cursor) {
                self.tag(cursor);
            } else {
                self.ty(cursor.ty());
            }
        }
        naming::derive_names(&mut self.header);
    }

    fn collect(&mut self, cursors: &[Cursor<'u>], ordered: &mut Vec<Cursor<'u>>) {
        for &cursor in cursors {
            match cursor.kind() {
                CXCursor_StructDecl | CXCursor_UnionDecl | CXCursor_EnumDecl
                    if is_complete(cursor) =>
                {
                    if cursor.kind() != CXCursor_EnumDecl {
                        self.collect(&cursor.children(), ordered);
                    }
                    if !self.tags.contains_key(&cursor.canonical()) {
                        self.tags.insert(cursor.canonical(), self.tags.len());
                        ordered.push(cursor);
                    }
                }
                CXCursor_StructDecl | CXCursor_UnionDecl | CXCursor_EnumDecl
                | CXCursor_TypedefDecl => {
                    ordered.push(cursor);
                }
                _ => {}
            }
        }
    }

    fn typedef(&mut self, cursor: Cursor<'u>) {
        let (name, index) = (cursor.spelling(), self.header.typedefs.len());
        let (underlying, comment) = (cursor.underlying_type(), comment::on(self.unit, cursor));
        let (mut ty, marks) = (self.ty(underlying), attributes::marks(cursor));
        attributes::name_arguments(cursor, &mut ty);
        let (align, mut plain_align) = (cursor.ty().align(), underlying.canonical().align());

        let unqualified = if let Type::Const(it) = &ty { it } else { &ty };
        if let Type::Named(Item::Tag(tag)) = *unqualified
            && let Some(tag) = self.header.tags.get_mut(tag)
            && tag.naming == Naming::None
            && name != "max_align_t"
        {
            tag.naming = Naming::Typedef(name.clone());
            tag.spelling = Some(name.clone());
            tag.marks.deprecated = tag.marks.deprecated.take().or(marks.deprecated.clone());
            if tag.comment.is_empty() {
                tag.comment = comment.clone();
            }
            if let (Body::Record(record), Some(align)) = (&mut tag.body, align) {
                record.swapped |= self.byte_order.is_marked(cursor);
                record.extent.align = align;
            }
            plain_align = align;
        } else if self.byte_order.is_marked(cursor) {
            ty = Type::Refused(format!("`{name}` has GCC's `scalar_storage_order`"));
        } else if let Some(Item::Tag(tag)) = self.header.item_of(&ty)
            && let Some(record) = self.header.tags.get(tag).and_then(|tag| tag.record())
        {
            plain_align = Some(record.extent.align);
        }

        if self.parser.freestanding && name.trim_start_matches('u').starts_with("int_fast") {
            ty = Type::Refused(format!(
                "`{name}` has a size that only a C library can give"
            ));
        } else if name == "max_align_t" && self.header.item_of(&ty).is_some() {
            // Each compiler has its own members for it, and on 32-bit x86 its own size.
            let is_agreed = self.header.pointer.size > 4 || !self.header.triple.contains("86");
            let kind = is_agreed.then_some(SpecialKind::Named("MaxAlign"));
            ty = self.special(cursor.ty(), kind.unwrap_or(SpecialKind::Other));
        }
        let cost = self.cost(&ty);
        if let (Err(why), None) = (cost.check(), self.header.item_of(&ty)) {
            ty = Type::Refused(why);
        }
        self.costs.insert(Item::Typedef(index), cost);
        self.typedefs.insert(name.clone(), index);
        self.header.items.push(Item::Typedef(index));
        self.header.typedefs.push(Typedef {
            name,
            ty,
            comment,
            origin: self.origins.of(cursor),
            marks,
            realigned: align != plain_align,
            last: (index, false),
        });
        self.header.link_typedef(index);
    }
}

/// Whether this is a tag's definition, or all that there is of an `enum name : type;`.
fn is_complete(tag: Cursor) -> bool {
    tag.is_definition()
        || tag.kind() == CXCursor_EnumDecl
            && !tag.definition().is_definition()
            && tag.integer_type().kind() != CXType_Invalid
}
