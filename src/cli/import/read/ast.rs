//! The parts of clang's JSON syntax tree that the importer reads.

use serde::Deserialize;
use serde_json::Value;

/// A declaration, type, expression, attribute or comment.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Node {
    pub id: String,
    pub kind: String,
    pub name: String,
    pub loc: Location,
    pub range: Range,
    pub r#type: TypeText,
    pub inner: Vec<Node>,
    /// The children of an initialiser that leaves elements out.
    #[serde(rename = "array_filler")]
    pub array_filler: Vec<Node>,

    pub tag_used: String,
    pub complete_definition: bool,
    pub is_bitfield: bool,
    pub is_implicit: bool,
    pub is_invalid: bool,
    pub value: Value,

    /// What a struct, enum or typedef type refers to.
    pub decl: Option<Box<Node>>,
    pub size: Option<i64>,
    pub qualifiers: String,
    pub variadic: bool,
    pub cc: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Location {
    pub offset: usize,
    pub file: Option<String>,
    included_from: Option<Includer>,
    pub spelling_loc: Option<Box<Location>>,
    pub expansion_loc: Option<Box<Location>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Includer {
    file: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Range {
    pub begin: Location,
    pub end: Location,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TypeText {
    pub qual_type: String,
    pub desugared_qual_type: String,
}

impl Node {
    pub fn child(&self, kind: &str) -> Option<&Node> {
        self.inner.iter().find(|child| child.kind == kind)
    }

    /// The children that are types.
    pub fn types(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.inner
            .iter()
            .filter(|child| child.kind.ends_with("Type"))
    }

    /// The value of a bitfield's width or an enum constant's initialiser.
    pub fn constant(&self) -> Option<i128> {
        match self.child("ConstantExpr") {
            Some(constant) => match constant.value.as_str()? {
                "true" => Some(1),
                "false" => Some(0),
                digits => digits.parse().ok(),
            },
            None => self.child("ImplicitCastExpr")?.constant(),
        }
    }

    /// Whether it is declared in the header that our own source includes.
    pub fn is_own(&self) -> bool {
        let location = self.loc.expansion_loc.as_deref().unwrap_or(&self.loc);
        location
            .included_from
            .as_ref()
            .is_some_and(|from| from.file == "<stdin>")
    }

    /// Whether it defines a struct, union or enum, rather than only naming one.
    pub fn defines_tag(&self) -> bool {
        match self.kind.as_str() {
            "RecordDecl" => self.complete_definition && !self.is_implicit,
            "EnumDecl" => self.child("EnumConstantDecl").is_some(),
            _ => false,
        }
    }
}
