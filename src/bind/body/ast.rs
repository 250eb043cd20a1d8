//! The nodes of clang's JSON dump, with the fields that every version since 14 has.

use crate::bind::prelude::*;
use serde::Deserialize;
use std::ops::Range;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Node {
    pub id: String,
    /// Empty for a part that is left out, as in `for (;;)`.
    pub kind: String,
    pub name: String,
    #[serde(rename = "type")]
    pub ty: TypeName,
    range: Span,
    pub value_category: String,
    pub opcode: String,
    pub cast_kind: String,
    pub is_postfix: bool,
    pub is_arrow: bool,
    pub tag_used: String,
    pub storage_class: String,
    pub value: serde_json::Value,
    pub referenced_decl: Option<Box<Node>>,
    /// The member that a union's initialiser sets.
    pub field: Option<Box<Node>>,
    pub arg_type: Option<TypeName>,
    pub compute_result_type: Option<TypeName>,
    pub selected: bool,
    pub inner: Vec<Node>,
    /// For an array with a shorter initialiser: its zero, and then the elements.
    #[serde(rename = "array_filler")]
    array_filler: Vec<Node>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TypeName {
    #[serde(rename = "qualType")]
    pub written: String,
    #[serde(rename = "desugaredQualType")]
    desugared: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Span {
    begin: Location,
    end: Location,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Location {
    offset: usize,
    tok_len: usize,
}

impl TypeName {
    /// Without the typedefs at its top.
    pub fn plain(&self) -> &str {
        self.desugared.as_ref().unwrap_or(&self.written)
    }

    /// Whether an object of this type is itself `volatile`.
    pub fn is_volatile(&self) -> bool {
        let own = self.plain().rsplit('*').next().unwrap_or_default();
        own.split([' ', ')']).any(|word| word == "volatile")
    }
}

impl Node {
    /// The values that clang printed one after another.
    pub fn read_all(json: &[u8]) -> Result<Vec<Self>, String> {
        let mut reader = serde_json::Deserializer::from_slice(json);
        // The nesting was limited before clang saw the code.
        reader.disable_recursion_limit();
        let nodes: Result<_, _> = reader.into_iter().collect();
        nodes.map_err(|error| format!("clang's dump of the functions cannot be read: {error}"))
    }

    /// Its bytes in clang's input.
    pub fn range(&self) -> Range<usize> {
        self.range.begin.offset..self.range.end.offset + self.range.end.tok_len
    }

    pub fn child(&self, index: usize) -> Result<&Self, String> {
        let child = self.inner.get(index);
        child.ok_or_else(|| format!("clang's `{}` has an unknown form", self.kind))
    }

    /// The children, or the elements of an initialiser.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        self.array_filler.iter().skip(1).chain(&self.inner)
    }

    /// The expression within any brackets, and whatever else has no effect.
    pub fn bare(&self) -> &Self {
        let inner = match self.kind.as_str() {
            "ParenExpr" | "ConstantExpr" | "ExprWithCleanups" | "MaterializeTemporaryExpr" => {
                self.inner.first()
            }
            "UnaryOperator" if self.opcode == "__extension__" => self.inner.first(),
            "GenericSelectionExpr" => {
                (self.inner.iter().find(|it| it.selected)).and_then(|it| it.inner.last())
            }
            _ => None,
        };
        inner.map_or(self, Self::bare)
    }

    /// The same, and without conversions that are not written.
    pub fn written(&self) -> &Self {
        match self.bare() {
            cast if cast.kind == "ImplicitCastExpr" => {
                cast.inner.first().map_or(cast, Self::written)
            }
            node => node,
        }
    }

    /// The operand, if this is a conversion of that kind.
    pub fn under_cast(&self, kind: &str) -> Option<&Self> {
        let cast = self.bare();
        cast.inner.first().filter(|_| cast.cast_kind == kind)
    }

    pub fn is_expression(&self) -> bool {
        !self.value_category.is_empty()
    }

    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().any(|part| part.any(test))
    }

    /// Whether it uses the variable with this `id`, other than to measure it.
    pub fn reads(&self, id: &str) -> bool {
        self.referenced_decl.as_ref().is_some_and(|it| it.id == id)
            || self.kind != "UnaryExprOrTypeTraitExpr" && self.parts().any(|it| it.reads(id))
    }

    /// Whether it stores to its first child.
    pub fn is_assignment(&self) -> bool {
        self.kind == "CompoundAssignOperator" || ["=", "++", "--"].contains(&self.opcode.as_str())
    }

    /// Whether evaluating it may do more than give a value.
    pub fn has_effects(&self) -> bool {
        let is_effect = ["CallExpr", "AtomicExpr", "StmtExpr", "VAArgExpr"].contains(&&*self.kind)
            || self.is_assignment()
            || (self.under_cast("LValueToRValue")).is_some_and(|it| it.ty.is_volatile());
        is_effect || self.kind != "UnaryExprOrTypeTraitExpr" && self.parts().any(Self::has_effects)
    }

    /// A function's parameters.
    pub fn parameters(&self) -> impl Iterator<Item = &Self> {
        self.inner.iter().filter(|it| it.kind == "ParmVarDecl")
    }

    /// A function's statements.
    pub fn statements(&self) -> &[Self] {
        let body = self.inner.iter().find(|it| it.kind == "CompoundStmt");
        body.map_or(&[], |it| &it.inner)
    }

    /// A variable's first value.
    pub fn initializer(&self) -> Option<&Self> {
        self.inner.iter().find(|it| it.is_expression())
    }
}
