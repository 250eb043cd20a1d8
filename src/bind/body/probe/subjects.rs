//! Finding what to translate: the chosen values that the reader refused, and what those call.

use super::macros::{Macro, has_member};
use crate::bind::body::Request;
use crate::bind::body::limits::check_nesting;
use crate::bind::body::source::expand::expand;
use crate::bind::body::source::tokens::{Token, split_at_commas, texts, tokens};
use crate::bind::body::source::{ConstantNames, Defined, Preprocessed};
use crate::bind::c::{Header, ValueKind};
use crate::bind::prelude::*;
use std::collections::HashMap;

pub struct Subject<'a> {
    /// Its name in C.
    pub name: &'a str,
    /// Its index among the header's values. A helper of the system's has none.
    pub value: Option<usize>,
    pub is_chosen: bool,
    pub form: Result<Form<'a>, String>,
}

pub enum Form<'a> {
    /// A function's definition, and where its name is.
    Function(Vec<Token<'a>>, usize),
    /// The initialiser of a variable, and a C type for it.
    Variable(Vec<Token<'a>>, String),
    /// A macro without arguments that holds a compound literal.
    Literal(Vec<Token<'a>>),
    Macro(Macro<'a>),
    /// A macro that is only the name of a function or variable with a definition.
    Alias(&'a str),
}

pub struct Subjects<'a> {
    /// Definitions come before their uses, as far as C has them so.
    pub list: Vec<Subject<'a>>,
    /// The functions and variables among them.
    pub defined: HashMap<&'a str, usize>,
}

impl<'a> Subject<'a> {
    /// The C that declares it as `name`.
    pub fn probe(&self, name: &str) -> Option<Vec<Token<'a>>> {
        let around = |start: String, body: &[Token<'a>], end: &'static str| {
            [&[Token::new(start)], body, &[Token::new(end)]].concat()
        };
        Some(match self.form.as_ref().ok()? {
            Form::Function(tokens, at) => {
                let mut tokens = tokens.clone();
                tokens[*at] = Token::new(name.to_owned());
                for token in &mut tokens {
                    if ["__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"].contains(&&*token.text) {
                        *token = Token::new(format!("\"{}\"", self.name));
                    }
                }
                tokens.retain(|it| !it.text.starts_with('#'));
                tokens
            }
            Form::Variable(value, ty) => {
                let mut probe = around(format!(") {name} ="), value, ";");
                probe.splice(
                    ..0,
                    ["static __typeof__(".to_owned(), ty.clone()].map(Token::new),
                );
                probe
            }
            Form::Literal(value) => around(format!("void {name}(void) {{"), value, "; }"),
            Form::Macro(it) => around(it.head(name), &it.body, "; }"),
            Form::Alias(_) => return None,
        })
    }

    fn tokens(&self) -> &[Token<'a>] {
        match &self.form {
            Ok(Form::Function(tokens, _) | Form::Variable(tokens, _) | Form::Literal(tokens)) => {
                tokens
            }
            Ok(Form::Macro(it)) => &it.body,
            _ => &[],
        }
    }
}

struct Finder<'f, 'a> {
    request: &'f Request<'f>,
    header: &'a Header,
    source: &'f Preprocessed<'a>,
    names: ConstantNames<'a>,
}

impl<'a> Subjects<'a> {
    /// `values` has the index of each of the header's values.
    pub fn find(
        request: &Request,
        header: &'a Header,
        source: &Preprocessed<'a>,
        values: &HashMap<&str, usize>,
    ) -> Self {
        let mut finder = Finder {
            request,
            header,
            source,
            names: ConstantNames::default(),
        };
        let mut list: Vec<_> = request
            .values
            .iter()
            .filter_map(|it| finder.chosen(*it))
            .collect();
        let is_defined = |it: &Subject| {
            let is_macro = it.value.is_some_and(|it| finder.is_macro(it));
            source.defined.contains_key(it.name) && !is_macro
        };
        let mut has_definition: Vec<bool> = list.iter().map(is_defined).collect();
        let mut defined: HashMap<&str, usize> = HashMap::new();
        defined.extend(
            (0..list.len())
                .filter(|it| has_definition[*it])
                .map(|it| (list[it].name, it)),
        );
        let mut next = 0;
        while let Some(subject) = list.get(next) {
            let alias = match subject.form {
                Ok(Form::Alias(name)) => Some(name),
                _ => None,
            };
            let mentioned = texts(subject.tokens()).chain(alias);
            let mentioned = mentioned.filter_map(|it| source.defined.get_key_value(it));
            for name in mentioned.map(|it| *it.0).collect::<Vec<_>>() {
                let value = values
                    .get(&*format!("({name})"))
                    .or(values.get(name))
                    .copied();
                let value = value.filter(|it| !finder.is_macro(*it));
                let is_ours = match value.map(|it| &header.values[it].kind) {
                    Some(ValueKind::Function { .. } | ValueKind::Variable { .. }) => false,
                    Some(_) => true,
                    None => source.internal.contains(name),
                };
                if is_ours && !defined.contains_key(name) {
                    defined.insert(name, list.len());
                    has_definition.push(true);
                    let is_refused =
                        |it: &usize| matches!(header.values[*it].kind, ValueKind::Refused(_));
                    list.push(Subject {
                        name,
                        value: value.filter(is_refused),
                        is_chosen: false,
                        form: finder.definition(name),
                    });
                }
            }
            next += 1;
        }

        let place = |subject: &Subject, has_definition| match source.defined.get(subject.name) {
            Some(Defined::Function(tokens, _) | Defined::Variable(tokens)) if has_definition => {
                tokens.start
            }
            _ => usize::MAX,
        };
        let mut list: Vec<_> = list.into_iter().zip(has_definition).collect();
        list.sort_by_key(|(subject, has_definition)| place(subject, *has_definition));
        let indices = list.iter().zip(0..).filter(|(it, _)| it.1);
        Self {
            defined: indices.map(|(it, index)| (it.0.name, index)).collect(),
            list: list.into_iter().map(|it| it.0).collect(),
        }
    }
}

impl<'a> Finder<'_, 'a> {
    /// Whether the value is a macro, and not what that hides or only repeats the name of.
    fn is_macro(&self, value: usize) -> bool {
        let name = self.header.values[value].name.as_str();
        (self.source.macros.get(name)).is_some_and(|it| it.0.trim() != name)
    }

    fn chosen(&mut self, index: usize) -> Option<Subject<'a>> {
        let value = &self.header.values[index];
        let ValueKind::Refused(why) = &value.kind else {
            return None;
        };
        let name = value.c_name();
        let form = if !self.is_macro(index) {
            self.source.defined.get(name)?;
            self.definition(name)
        } else if let Some(parameters) = self.source.macros[name].parameters() {
            let signature = self.request.signatures.get(name);
            Macro::new(self.header, self.source, name, &parameters, signature).map(Form::Macro)
        } else if why.contains("past the limit") {
            return None;
        } else {
            self.plain_macro(name, index)?
        };
        Some(Subject {
            name,
            value: Some(index),
            is_chosen: true,
            form,
        })
    }

    fn definition(&mut self, name: &'a str) -> Result<Form<'a>, String> {
        let (Defined::Function(range, _) | Defined::Variable(range)) = &self.source.defined[name];
        let tokens = self.names.tokens(self.source, range.clone());
        check_nesting(&tokens)?;
        Ok(match self.source.defined[name] {
            Defined::Function(_, at) => Form::Function(tokens, at - range.start),
            Defined::Variable(_) => Form::Variable(tokens, name.to_owned()),
        })
    }

    /// The one type with an initialiser that has each member which `body` names, as in `{ .x = 1 }`.
    fn designated(&self, body: &[Token]) -> Option<usize> {
        let parts = split_at_commas(body.get(1..body.len().checked_sub(1)?)?);
        let name =
            |part: &&'_ [Token]| (part[0] == ".").then(|| Some(part.get(1)?.text.to_string()))?;
        let names: Vec<_> = parts
            .iter()
            .filter(|it| !it.is_empty())
            .map(name)
            .collect::<Option<_>>()?;
        let mut tags = self
            .request
            .initializers
            .iter()
            .map(|it| it.0)
            .filter(|tag| names.iter().all(|it| has_member(self.header, *tag, it)));
        tags.next()
            .filter(|_| !names.is_empty() && tags.next().is_none())
    }

    /// Nothing, if the reader has said all there is to say of it.
    fn plain_macro(&self, name: &'a str, index: usize) -> Option<Result<Form<'a>, String>> {
        let mut body = expand(&self.source.macros, tokens(name)).ok()?;
        // Each token is this macro's, which says nothing.
        let inner = expand(&self.source.macros, tokens(self.source.macros[name].body())).ok();
        body = inner
            .filter(|it| texts(it).eq(texts(&body)))
            .unwrap_or(body);
        if let [only] = &body[..] {
            let (target, _) = self.source.defined.get_key_value(&*only.text)?;
            return Some(Ok(Form::Alias(target)));
        }
        let initialized = self.request.initializers.iter().find(|it| it.1 == index);
        let tag = initialized
            .map(|it| it.0)
            .or_else(|| self.designated(&body));
        let spelling = tag.and_then(|it| self.header.tags[it].spelling.as_ref());
        let is_bare = *body.first()? == "{" && !body.iter().any(|it| *it == ";");
        let is_literal = body.windows(2).any(|pair| pair[0] == ")" && pair[1] == "{");
        let checked = check_nesting(&body);
        Some(match spelling {
            Some(ty) if is_bare => checked.map(|()| Form::Variable(body, format!("const {ty}"))),
            None if is_bare => Err(String::from(
                "an initialiser with no type; name that in [types], as TYPE = { initializer = \"MACRO\" }",
            )),
            _ if is_literal && !body.iter().any(|it| *it == ";") => {
                checked.map(|()| Form::Literal(body))
            }
            _ => return None,
        })
    }
}
