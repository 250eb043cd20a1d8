//! Reading type nodes, whose identifiers differ from one run of clang to the next.

use super::PROBE;
use super::ast::Node;
use crate::import::c::{Function, Item, NUMBERS, Type};
use std::collections::HashMap;

/// The declarations of one syntax tree, numbered as in [`Header`](crate::import::c::Header).
#[derive(Default)]
pub struct Scope<'a> {
    pub tags: Vec<&'a Node>,
    pub typedefs: Vec<&'a Node>,
    pub items: Vec<Item>,
    /// A tag under its node's identifier and under its name.
    tag_index: HashMap<&'a str, usize>,
    typedef_index: HashMap<&'a str, usize>,
    /// Our own typedefs, by what follows [`PROBE`] in their names.
    probes: HashMap<&'a str, &'a Node>,
}

impl<'a> Scope<'a> {
    pub fn new(unit: &'a Node) -> Self {
        let mut scope = Self::default();
        scope.collect(unit);
        scope
    }

    fn collect(&mut self, parent: &'a Node) {
        for node in &parent.inner {
            let name = node.name.as_str();
            let is_typedef = node.kind == "TypedefDecl" && !node.is_implicit;
            if let Some(key) = name.strip_prefix(PROBE) {
                if is_typedef && !node.is_invalid {
                    self.probes.insert(key, node);
                }
            } else if is_typedef && !self.typedef_index.contains_key(name) {
                self.typedef_index.insert(name, self.typedefs.len());
                self.items.push(Item::Typedef(self.typedefs.len()));
                self.typedefs.push(node);
            } else if node.defines_tag() {
                self.collect(node);
                self.tag_index.insert(&node.id, self.tags.len());
                if !name.is_empty() {
                    self.tag_index.insert(name, self.tags.len());
                }
                self.items.push(Item::Tag(self.tags.len()));
                self.tags.push(node);
            }
        }
    }

    /// The definition of the struct, union or enum that `declaration` names.
    pub fn tag(&self, declaration: &Node) -> Option<usize> {
        let by_name = || self.tag_index.get(declaration.name.as_str());
        self.tag_index
            .get(declaration.id.as_str())
            .or_else(by_name)
            .copied()
    }

    /// The type of one of our own typedefs, unless clang rejected it.
    pub fn probe(&self, key: &str) -> Option<Type> {
        self.probes.get(key).map(|typedef| self.inner(typedef))
    }

    /// The figures in a typedef that [`figures`] wrote.
    pub fn figures<const N: usize>(&self, key: &str) -> Option<[u64; N]> {
        let mut ty = self.probe(key)?;
        let mut figures = [0; N];
        for figure in &mut figures {
            let Type::Array(element, length) = ty else {
                return None;
            };
            (ty, *figure) = (*element, length);
        }
        Some(figures)
    }

    /// What a typedef, pointer or array is made of. For a node that is only another spelling of
    /// a type, clang puts that type last.
    pub fn inner(&self, node: &Node) -> Type {
        match node.types().next_back() {
            Some(inner) => self.read(inner),
            None => Type::Foreign(node.r#type.qual_type.clone()),
        }
    }

    fn read(&self, node: &Node) -> Type {
        let text = node.r#type.qual_type.as_str();
        let inner = || Box::new(self.inner(node));
        match (node.kind.as_str(), node.decl.as_deref()) {
            ("BuiltinType", _) if text == "void" => Type::Void,
            ("BuiltinType", _) => {
                let name = if text == "bool" { "_Bool" } else { text };
                let number = NUMBERS.iter().find(|number| number.c == name);
                number.map_or_else(|| Type::Foreign(text.to_owned()), Type::Number)
            }
            ("QualType", _) if node.qualifiers.contains("const") => Type::Const(inner()),
            ("PointerType", _) => Type::Pointer(inner()),
            ("ConstantArrayType", _) => {
                Type::Array(inner(), node.size.unwrap_or(0).cast_unsigned())
            }
            ("IncompleteArrayType", _) => Type::Array(inner(), 0),
            ("FunctionProtoType" | "FunctionNoProtoType", _) => self.function(node),
            ("RecordType" | "EnumType", Some(declaration)) => match self.tag(declaration) {
                Some(index) => Type::Named(Item::Tag(index)),
                None if declaration.name.starts_with("__va_list") => {
                    Type::Foreign("va_list".into())
                }
                None => Type::Incomplete(text.to_owned()),
            },
            ("TypedefType", Some(declaration)) => {
                match self.typedef_index.get(&*declaration.name) {
                    Some(index) => Type::Named(Item::Typedef(*index)),
                    None => *inner(),
                }
            }
            (kind, _) if SPELLINGS.contains(&kind) => *inner(),
            _ => Type::Foreign(text.to_owned()),
        }
    }

    fn function(&self, node: &Node) -> Type {
        let mut types = node.types().map(|ty| self.read(ty));
        Type::Function(Box::new(Function {
            result: types.next().unwrap_or(Type::Void),
            arguments: types.collect(),
            variadic: node.variadic,
            abi: match node.cc.as_str() {
                "cdecl" => Some("C"),
                "stdcall" => Some("system"),
                _ => None,
            },
            spelling: node.r#type.qual_type.clone(),
        }))
    }
}

/// The kinds of node that leave the layout of the type within them as it is.
const SPELLINGS: [&str; 12] = [
    "AdjustedType",
    "AttributedType",
    "BTFTagAttributedType",
    "CountAttributedType",
    "DecayedType",
    "ElaboratedType",
    "MacroQualifiedType",
    "ParenType",
    "PredefinedSugarType",
    "QualType",
    "TypeOfExprType",
    "TypeOfType",
];

/// A typedef whose array lengths are the values of C's constant `expressions`.
pub fn figures(key: &str, expressions: &[String]) -> String {
    format!("typedef char {PROBE}{key}[{}];\n", expressions.join("]["))
}
