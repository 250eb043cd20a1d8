//! What a header declares, with the figures that clang gave for the target.

use std::collections::HashMap;

/// The types of a header and of all that it includes.
#[derive(Default)]
pub struct Header {
    pub tags: Vec<Tag>,
    pub typedefs: Vec<Typedef>,
    /// Every tag and typedef, in the order in which its definition ends.
    pub items: Vec<Item>,
    /// The measure of each of [`NUMBERS`] that the target has, by its C name.
    pub numbers: HashMap<&'static str, Scalar>,
    pub pointer: Extent,
}

/// An index into [`Header::tags`] or [`Header::typedefs`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Tag(usize),
    Typedef(usize),
}

/// The definition of a struct, union or enum.
pub struct Tag {
    pub keyword: Keyword,
    pub naming: Naming,
    /// A C type name that means this type at file scope, once one is known.
    pub spelling: Option<String>,
    pub comment: String,
    pub own: bool,
    pub fields: Vec<Field>,
    pub constants: Vec<Constant>,
    /// Known once clang has been asked.
    pub measure: Option<Measure>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Struct,
    Union,
    Enum,
}

/// Where a struct, union or enum gets its name.
#[derive(PartialEq, Eq)]
pub enum Naming {
    /// `struct name { .. }`
    Tagged(String),
    /// `typedef struct { .. } name`
    Typedef(String),
    /// It has no name; this one is made from the member or typedef that leads to it.
    Derived(String),
    /// It has no name, and nothing is known to lead to it.
    None,
}

pub struct Typedef {
    pub name: String,
    pub ty: Type,
    pub comment: String,
    pub own: bool,
    /// Its alignment in C, once measured; a type with no size has none.
    pub align: Option<u64>,
}

/// A member as it is declared.
pub struct Field {
    pub name: String,
    pub comment: String,
    pub form: Form,
}

pub enum Form {
    /// `sized` is false for a flexible array, which `sizeof` rejects.
    Plain {
        sized: bool,
    },
    Bits {
        width: u64,
    },
    /// An unnamed struct or union, as an index into [`Header::tags`].
    Anonymous(Option<usize>),
}

pub struct Constant {
    pub name: String,
    pub comment: String,
    pub value: i128,
}

/// What clang said about a tag.
pub enum Measure {
    Record(Extent, Vec<Member>),
    Enum(Scalar),
    Failed,
}

/// A member as it is laid out. Unnamed bitfields are only gaps, and are left out.
pub struct Member {
    pub name: String,
    pub comment: String,
    /// Bits from the start of the measured type, in the order in which the target fills them.
    pub bit: u64,
    pub shape: Shape,
}

pub enum Shape {
    Plain(Type, Extent),
    Bits(Type, u64),
    Anonymous(Keyword, Vec<Member>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Extent {
    pub size: u64,
    pub align: u64,
}

#[derive(Clone, Copy)]
pub struct Scalar {
    pub extent: Extent,
    pub signed: bool,
}

#[derive(Clone)]
pub enum Type {
    Void,
    Number(&'static Number),
    Const(Box<Type>),
    Pointer(Box<Type>),
    /// A flexible array has length 0.
    Array(Box<Type>, u64),
    Function(Box<Function>),
    Named(Item),
    /// A struct, union or enum with no definition, as C spells it.
    Incomplete(String),
    /// A type with no counterpart in the declaration language, as C spells it.
    Foreign(String),
}

#[derive(Clone)]
pub struct Function {
    pub result: Type,
    pub arguments: Vec<Type>,
    pub variadic: bool,
    /// Rust's name for the calling convention, if callbacks can have it.
    pub abi: Option<&'static str>,
    pub spelling: String,
}

/// One of C's arithmetic types.
pub struct Number {
    pub c: &'static str,
    pub rust: &'static str,
    pub class: Class,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Bool,
    Integer,
    Float,
}

const fn number(c: &'static str, rust: &'static str, class: Class) -> Number {
    Number { c, rust, class }
}

/// The arithmetic types that Rust has, under the names that clang prints.
pub static NUMBERS: [Number; 16] = [
    number("_Bool", "CBool", Class::Bool),
    number("char", "c_char", Class::Integer),
    number("signed char", "c_schar", Class::Integer),
    number("unsigned char", "c_uchar", Class::Integer),
    number("short", "c_short", Class::Integer),
    number("unsigned short", "c_ushort", Class::Integer),
    number("int", "c_int", Class::Integer),
    number("unsigned int", "c_uint", Class::Integer),
    number("long", "c_long", Class::Integer),
    number("unsigned long", "c_ulong", Class::Integer),
    number("long long", "c_longlong", Class::Integer),
    number("unsigned long long", "c_ulonglong", Class::Integer),
    number("__int128", "i128", Class::Integer),
    number("unsigned __int128", "u128", Class::Integer),
    number("float", "f32", Class::Float),
    number("double", "f64", Class::Float),
];

impl Keyword {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Struct => "struct",
            Self::Union => "union",
            Self::Enum => "enum",
        }
    }
}

impl Tag {
    /// Whether C gives it a name, by a tag or a typedef.
    pub fn is_named(&self) -> bool {
        matches!(self.naming, Naming::Tagged(_) | Naming::Typedef(_))
    }

    /// Its name, given or derived; empty if it has neither.
    pub fn name(&self) -> &str {
        match &self.naming {
            Naming::Tagged(name) | Naming::Typedef(name) | Naming::Derived(name) => name,
            Naming::None => "",
        }
    }
}

impl Header {
    /// `ty` without the typedefs and `const` at its top, and whether there was a `const`.
    pub fn resolve<'a>(&'a self, mut ty: &'a Type) -> (&'a Type, bool) {
        let mut constant = false;
        loop {
            match ty {
                Type::Const(inner) => (ty, constant) = (inner, true),
                Type::Named(Item::Typedef(index)) => ty = &self.typedefs[*index].ty,
                _ => return (ty, constant),
            }
        }
    }

    /// The size and sign of an arithmetic type or an enum.
    pub fn scalar(&self, ty: &Type) -> Option<Scalar> {
        match self.resolve(ty).0 {
            Type::Number(number) => self.numbers.get(number.c).copied(),
            Type::Named(Item::Tag(index)) => match self.tags[*index].measure {
                Some(Measure::Enum(scalar)) => Some(scalar),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether an attribute gives `typedef` another alignment than its type's, as no alias can.
    pub fn is_realigned(&self, typedef: &Typedef) -> bool {
        let mut ty = self.resolve(&typedef.ty).0;
        while let Type::Array(element, _) = ty {
            ty = self.resolve(element).0;
        }
        let plain = match ty {
            Type::Pointer(_) => Some(self.pointer),
            Type::Named(Item::Tag(index)) => match self.tags[*index].measure {
                Some(Measure::Record(extent, _)) => Some(extent),
                _ => None,
            },
            _ => None,
        };
        let plain = plain.or(self.scalar(ty).map(|scalar| scalar.extent));
        matches!((plain, typedef.align), (Some(plain), Some(align)) if plain.align != align)
    }

    /// Whether `ty` is an integer, and neither an enum nor `bool`.
    pub fn is_integer(&self, ty: &Type) -> bool {
        matches!(self.resolve(ty).0, Type::Number(number) if number.class == Class::Integer)
    }

    /// The name of `item`, without `struct`, `union` or `enum`.
    pub fn name(&self, item: Item) -> &str {
        match item {
            Item::Tag(index) => self.tags[index].name(),
            Item::Typedef(index) => &self.typedefs[index].name,
        }
    }

    /// Whether `item` is in the header itself rather than in one that the header includes.
    pub fn is_own(&self, item: Item) -> bool {
        match item {
            Item::Tag(index) => self.tags[index].own,
            Item::Typedef(index) => self.typedefs[index].own,
        }
    }

    /// What a message calls `item`.
    pub fn describe(&self, item: Item) -> String {
        match item {
            Item::Tag(index) if !matches!(self.tags[index].naming, Naming::Typedef(_)) => {
                format!("{} {}", self.tags[index].keyword.as_str(), self.name(item))
            }
            _ => self.name(item).to_owned(),
        }
    }
}
