//! The first run of clang: what the header declares.

use super::Clang;
use super::ast::Node;
use super::comment::Comments;
use super::measure::{ask_extent, ask_scalar, name_unnamed, scalar};
use super::types::Scope;
use crate::import::c::{
    Constant, Field, Form, Header, Item, Keyword, NUMBERS, Naming, Tag, Type, Typedef,
};

/// Lists the types of the header. Its tags are not measured yet.
pub fn declarations(clang: &Clang) -> Result<Header, String> {
    let dump = clang.dump(&ask_builtins(), "")?;
    if let Some(error) = dump.error {
        return Err(error);
    }
    let scope = Scope::new(&dump.unit);
    let comments = Comments::new(&dump.unit);
    let mut header = Header {
        tags: scope
            .tags
            .iter()
            .map(|node| tag(node, &scope, &comments))
            .collect(),
        typedefs: scope
            .typedefs
            .iter()
            .map(|node| typedef(node, &scope, &comments))
            .collect(),
        items: scope.items.clone(),
        pointer: scalar(&scope, "pointer")
            .ok_or("clang gave no size for a pointer")?
            .extent,
        ..Header::default()
    };
    for (index, number) in NUMBERS.iter().enumerate() {
        header
            .numbers
            .extend(scalar(&scope, &format!("number{index}")).map(|it| (number.c, it)));
    }
    name_by_typedefs(&mut header);
    link_microsoft_members(&mut header, &scope);
    Ok(header)
}

/// [`declarations`] with clang's own `stdint.h` and `limits.h`, for a target whose C library is
/// not installed.
pub fn freestanding_declarations(clang: &mut Clang) -> Result<Header, String> {
    clang.add_option("-ffreestanding");
    let mut header = declarations(clang)?;
    // Each C library chooses its own sizes for these.
    for typedef in &mut header.typedefs {
        if typedef.name.trim_start_matches('u').starts_with("int_fast") {
            typedef.ty = Type::Foreign(format!("{} without the target's C library", typedef.name));
        }
    }
    Ok(header)
}

fn ask_builtins() -> String {
    let mut source = ask_extent("pointer", "void *", "0");
    for (index, number) in NUMBERS.iter().enumerate() {
        let question = ask_scalar(&format!("number{index}"), number.c);
        if number.c.contains("__int128") {
            source += &format!("#ifdef __SIZEOF_INT128__\n{question}#endif\n");
        } else {
            source += &question;
        }
    }
    source
}

fn tag(node: &Node, scope: &Scope, comments: &Comments) -> Tag {
    let keyword = match node.tag_used.as_str() {
        "struct" => Keyword::Struct,
        "union" => Keyword::Union,
        _ => Keyword::Enum,
    };
    let tagged = !node.name.is_empty();
    Tag {
        keyword,
        naming: if tagged {
            Naming::Tagged(node.name.clone())
        } else {
            Naming::None
        },
        spelling: tagged.then(|| format!("{} {}", keyword.as_str(), node.name)),
        comment: comments.on(node),
        own: node.is_own(),
        fields: fields(node, scope, comments),
        constants: constants(node, comments),
        measure: None,
    }
}

fn fields(record: &Node, scope: &Scope, comments: &Comments) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut just_defined = None;
    for node in &record.inner {
        if node.kind == "RecordDecl" {
            just_defined = scope.tag(node).filter(|_| node.name.is_empty());
        } else if node.kind == "FieldDecl" {
            let defined = just_defined.take();
            let text = &node.r#type;
            let form = if node.is_bitfield {
                Form::Bits {
                    width: node.constant().unwrap_or(0) as u64,
                }
            } else if node.name.is_empty() {
                Form::Anonymous(defined)
            } else {
                let unbounded =
                    [&text.qual_type, &text.desugared_qual_type].map(|it| it.contains("[]"));
                Form::Plain {
                    sized: unbounded == [false; 2],
                }
            };
            fields.push(Field {
                name: node.name.clone(),
                comment: comments.on(node),
                form,
            });
        }
    }
    fields
}

fn constants(enumeration: &Node, comments: &Comments) -> Vec<Constant> {
    let mut constants = Vec::new();
    let mut next = 0;
    for node in enumeration
        .inner
        .iter()
        .filter(|node| node.kind == "EnumConstantDecl")
    {
        let value = node.constant().unwrap_or(next);
        constants.push(Constant {
            name: node.name.clone(),
            comment: comments.on(node),
            value,
        });
        next = value.wrapping_add(1);
    }
    constants
}

fn typedef(node: &Node, scope: &Scope, comments: &Comments) -> Typedef {
    Typedef {
        name: node.name.clone(),
        ty: scope.inner(node),
        comment: comments.on(node),
        own: node.is_own(),
        align: None,
    }
}

/// Gives a type with no tag the name of its first typedef, or failing that a derived one.
fn name_by_typedefs(header: &mut Header) {
    for typedef in &header.typedefs {
        let ty = if let Type::Const(inner) = &typedef.ty {
            inner
        } else {
            &typedef.ty
        };
        if let Type::Named(Item::Tag(index)) = *ty
            && let tag = &mut header.tags[index]
            && tag.naming == Naming::None
        {
            tag.naming = Naming::Typedef(typedef.name.clone());
            tag.spelling = Some(typedef.name.clone());
            if tag.comment.is_empty() {
                tag.comment = typedef.comment.clone();
            }
        }
    }
    for Typedef { name, ty, .. } in &header.typedefs {
        name_unnamed(
            &mut header.tags,
            ty,
            format!("(*({name} *)0)"),
            format!("{name}_item"),
        );
    }
}

/// In Microsoft's C an unnamed member may be of a named type, which the tree gives only as text.
fn link_microsoft_members(header: &mut Header, scope: &Scope) {
    for (parent, record) in scope.tags.iter().enumerate() {
        let nodes = record.inner.iter().filter(|node| node.kind == "FieldDecl");
        for (position, node) in nodes.enumerate() {
            if let Form::Anonymous(None) = header.tags[parent].fields[position].form {
                let spelling = Some(node.r#type.qual_type.as_str());
                let found = header
                    .tags
                    .iter()
                    .position(|tag| tag.spelling.as_deref() == spelling);
                header.tags[parent].fields[position].form = Form::Anonymous(found);
            }
        }
    }
}
