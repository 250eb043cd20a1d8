//! A Rust expression, with what is known of it.

use crate::bind::c::Type;
use crate::bind::prelude::*;

/// How tightly an expression holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Block,
    Or,
    And,
    Comparison,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Cast,
    Prefix,
    Postfix,
}

#[derive(Clone)]
pub struct Value {
    /// Statements within it are on lines of their own, with no indentation yet.
    pub text: String,
    pub binding: Binding,
    /// A `_Bool` is Rust's `bool` here, and a comparison has that type.
    pub ty: Type,
    /// The integer or address that it always is.
    pub number: Option<i128>,
    /// Where `text` leaves its type to the context, a text that does not.
    pub typed_text: Option<String>,
    /// What it was converted from, and whether that kept the value, so that two casts become one.
    pub origin: Option<(Box<Value>, bool)>,
    /// A plainer way to negate it than `!`.
    pub opposite: Option<(String, Binding)>,
    /// For a block, its statements and its last expression, which a conversion goes around.
    pub parts: Option<(Vec<String>, Box<Value>)>,
    /// Whether it may point to less aligned memory than its type says.
    pub is_unaligned: bool,
}

impl Value {
    pub fn new(text: impl Into<String>, binding: Binding, ty: &Type) -> Self {
        Self {
            text: text.into(),
            binding,
            ty: ty.clone(),
            number: None,
            typed_text: None,
            origin: None,
            opposite: None,
            parts: None,
            is_unaligned: false,
        }
    }

    /// A name, a call or a member.
    pub fn simple(text: impl Into<String>, ty: &Type) -> Self {
        Self::new(text, Binding::Postfix, ty)
    }

    /// Its text, where nothing looser than `binding` may stand.
    pub fn at(&self, binding: Binding) -> String {
        match self.binding < binding {
            true => format!("({})", self.text),
            false => self.text.clone(),
        }
    }

    /// Its text before a `.`.
    pub fn receiver(&self) -> String {
        self.clone().typed().at(Binding::Postfix)
    }

    /// The same, whatever the context.
    pub fn typed(mut self) -> Self {
        if let Some((statements, last)) = self.parts {
            return last.typed().after(statements);
        }
        self.text = self.typed_text.take().unwrap_or(self.text);
        self
    }

    /// The same, where the context gives the type that a last `cast` is to.
    pub fn inferred(mut self) -> Self {
        let cast = self.text.rsplit_once(".cast::<").filter(|it| {
            it.1.strip_suffix(">()")
                .is_some_and(|ty| !ty.contains(['(', ')', '.']))
        });
        if let Some((pointer, _)) = cast.filter(|_| self.binding == Binding::Postfix) {
            let short = format!("{pointer}.cast()");
            self.typed_text = Some(std::mem::replace(&mut self.text, short));
        }
        self
    }

    /// Whether it is a number made of literals alone.
    pub fn is_literal(&self) -> bool {
        self.number.is_some() && self.typed_text.is_some()
    }

    /// Whether to repeat it costs nothing and changes nothing.
    pub fn is_trivial(&self) -> bool {
        let name = self.text.split(" as ").next().unwrap_or_default();
        self.number.is_some()
            || self.binding >= Binding::Cast
                && name
                    .bytes()
                    .all(|it| it.is_ascii_alphanumeric() || b"_#".contains(&it))
    }

    /// What it was before any conversions that kept its value.
    pub fn narrowest(&self) -> &Self {
        match &self.origin {
            Some((origin, true)) => origin.narrowest(),
            _ => self,
        }
    }

    pub fn negated(self) -> Self {
        if let Some((statements, last)) = self.parts {
            return last.negated().after(statements);
        }
        let plain = (format!("!{}", self.at(Binding::Prefix)), Binding::Prefix);
        let (text, binding) = self.opposite.unwrap_or(plain);
        Self {
            number: self.number.map(|it| 1 - it),
            opposite: Some((self.text, self.binding)),
            ..Self::new(text, binding, &self.ty)
        }
    }

    /// The same, after some statements.
    pub fn after(self, statements: Vec<String>) -> Self {
        if let Some((own, last)) = self.parts {
            return last.after([statements, own].concat());
        }
        if statements.is_empty() {
            return self;
        }
        let whole =
            |value: &Self| block(&[&statements[..], &[value.unblocked().to_owned()]].concat());
        Self {
            typed_text: (self.typed_text.as_ref()).map(|_| whole(&self.clone().typed())),
            is_unaligned: self.is_unaligned,
            parts: Some((statements.clone(), Box::new(self.clone()))),
            ..Self::new(whole(&self), Binding::Block, &self.ty)
        }
    }

    /// Its text at the end of a block, where one of its own is needless.
    pub fn unblocked(&self) -> &str {
        let inner = self
            .text
            .strip_prefix("{\n")
            .and_then(|it| it.strip_suffix("\n}"));
        inner
            .filter(|_| self.binding == Binding::Block)
            .unwrap_or(&self.text)
    }
}

pub fn block(statements: &[String]) -> String {
    match statements {
        [] => "{}".to_owned(),
        _ => format!("{{\n{}\n}}", statements.join("\n")),
    }
}
