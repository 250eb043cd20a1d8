//! Reading functions, variables and constants.

use super::declarations::Reader;
use super::libclang::{Cursor, Evaluated};
use super::probes::{Form, Probe, Probes};
use super::{PROBE, Wanted, comment, literal};
use crate::bind::c::{Class, Literal, Naming, Origin, Type, Value, ValueKind};
use crate::bind::prelude::*;
use clang_sys::*;
use std::collections::{HashMap, HashSet};

const NOT_CONSTANT: &str = "not a constant number or string";

impl<'u> Reader<'u> {
    pub(super) fn values(&mut self, probes: &Probes, wanted: Wanted) {
        let mut values = self.loose_constants(wanted);
        values.extend(self.symbols(wanted));
        let mut positions: HashMap<String, usize> = HashMap::new();
        positions.extend(values.iter().map(|it| it.name.clone()).zip(0..));
        let enums = self.header.tags.iter().filter_map(|tag| tag.enumeration());
        let constants = enums.flat_map(|it| &it.constants);
        let in_enums: HashMap<_, _> = constants.map(|it| (it.name.clone(), it.value)).collect();
        let errors = self.unit.errors().into_iter().filter_map(|it| it.place);
        let ours = errors.filter(|place| Some(place.file) == self.unit.source());
        let failed: HashSet<usize> = ours.filter_map(|it| probes.on_line(it.line)).collect();

        for (index, probe) in probes.list.iter().enumerate() {
            if self.probes.contains_key(&format!("gone{index}")) {
                continue;
            }
            let mut value = self.probed(probe, index, failed.contains(&index));
            match (&value.kind, positions.get(&value.name)) {
                // `#define X X` after an enum's constant is there for `#ifdef`.
                (ValueKind::Constant(_, Literal::Integer(number)), _)
                    if in_enums.get(&value.name) == Some(number) => {}
                // C can still call the function, as `(f)(x)`.
                (ValueKind::Refused(_), Some(_)) if probe.form == Form::MacroWithArguments => {
                    value.name += "()";
                    values.push(value);
                }
                (_, Some(&position)) => values[position] = value,
                (_, None) => values.push(value),
            }
        }
        self.header.values = values;
    }

    /// The constants of the enums that have no name and type nothing.
    fn loose_constants(&self, wanted: Wanted) -> Vec<Value> {
        let mut values = Vec::new();
        let unnamed = self.header.tags.iter();
        for tag in unnamed.filter(|tag| tag.naming == Naming::None) {
            let constants = tag.enumeration().map_or(&[][..], |it| &it.constants);
            let constants = constants.iter().filter(|it| wanted(&it.name, tag.origin));
            values.extend(constants.map(|constant| Value {
                name: constant.name.clone(),
                comment: constant.comment.clone(),
                origin: tag.origin,
                kind: ValueKind::Constant(constant.ty.clone(), Literal::Integer(constant.value)),
            }));
        }
        values
    }

    /// Functions and `extern` variables. The last declaration has all that the others said.
    fn symbols(&mut self, wanted: Wanted) -> Vec<Value> {
        let mut found: Vec<(Cursor, Origin)> = Vec::new();
        let mut positions = HashMap::new();
        for &cursor in &self.declarations {
            if cursor.kind() == CXCursor_FunctionDecl
                || cursor.kind() == CXCursor_VarDecl && cursor.linkage() != CXLinkage_Internal
            {
                let origin = self.origins.of(cursor);
                let position = *positions.entry(cursor.spelling()).or_insert(found.len());
                match found.get_mut(position) {
                    Some(earlier) => *earlier = (cursor, origin.min(earlier.1)),
                    None => found.push((cursor, origin)),
                }
            }
        }
        found.retain(|(cursor, origin)| wanted(&cursor.spelling(), *origin));
        let read = |(cursor, origin): (Cursor<'u>, Origin)| Value {
            name: cursor.spelling(),
            comment: symbol_comment(cursor),
            origin,
            kind: self.symbol(cursor).unwrap_or_else(ValueKind::Refused),
        };
        found.into_iter().map(read).collect()
    }

    fn symbol(&mut self, cursor: Cursor<'u>) -> Result<ValueKind, String> {
        if cursor.linkage() == CXLinkage_Internal {
            return Err("`static`, so the library has no symbol for it".to_owned());
        }
        if cursor.availability() == CXAvailability_NotAvailable {
            return Err("marked unavailable".to_owned());
        }
        if cursor.thread_storage() != CXTLS_None {
            return Err("a thread-local variable".to_owned());
        }
        let symbol = self.symbol_name(cursor);
        if cursor.kind() == CXCursor_VarDecl {
            let ty = self.ty(cursor.ty());
            self.cost(&ty).check()?;
            return Ok(ValueKind::Variable { symbol, ty });
        }
        let function = self.function(cursor.ty());
        for ty in function.arguments.iter().chain([&function.result]) {
            self.cost(ty).check()?;
        }
        let mut names: Vec<String> = cursor.arguments().map(Cursor::spelling).collect();
        names.resize(function.arguments.len(), String::new());
        Ok(ValueKind::Function {
            symbol,
            function,
            names,
        })
    }

    /// Without what the target adds to every C name, as rustc and `dlsym` add it again.
    fn symbol_name(&self, cursor: Cursor) -> String {
        let (ours, mangled) = (self.probes["pointer"].mangling(), cursor.mangling());
        let prefix = ours.split(PROBE).next().unwrap_or_default();
        let symbol = mangled.strip_prefix(prefix).unwrap_or(&mangled);
        match symbol.rsplit_once('@') {
            Some((name, bytes)) if bytes.parse::<u32>().is_ok() => name.to_owned(),
            _ => symbol.to_owned(),
        }
    }

    fn probed(&mut self, probe: &Probe, index: usize, failed: bool) -> Value {
        let variable = self.probes.get(&format!("value{index}")).copied();
        let expression = variable.and_then(initialiser);
        let named = expression.map(innermost::<false>);
        let named = named.filter(|it| it.kind() == CXCursor_DeclRefExpr);
        let symbol = named.map(Cursor::referenced).filter(|it| match it.kind() {
            // Clang declares a function that it knows, such as `va_copy`, where it is first used.
            CXCursor_FunctionDecl => !failed && it.place().map(|it| it.file) != self.unit.source(),
            CXCursor_VarDecl => probe.form == Form::Macro && it.linkage() != CXLinkage_Internal,
            _ => false,
        });
        let mut comment = probe.comment.clone();
        let kind = match (&probe.expression, symbol, expression) {
            (Err(why), ..) => Err(why.clone()),
            (_, Some(symbol), _) => {
                if comment.is_empty() {
                    comment = symbol_comment(symbol);
                }
                self.symbol(symbol)
            }
            _ if probe.form == Form::MacroWithArguments => Err("a macro with arguments".to_owned()),
            (_, _, Some(expression)) if !failed => self.constant(expression, index),
            _ => Err(NOT_CONSTANT.to_owned()),
        };
        Value {
            name: probe.name.clone(),
            comment,
            origin: probe.origin,
            kind: kind.unwrap_or_else(ValueKind::Refused),
        }
    }

    fn constant(&mut self, expression: Cursor<'u>, index: usize) -> Result<ValueKind, String> {
        let ty = self.ty(expression.ty());
        let evaluate = |key: &str| self.probes.get(&format!("{key}{index}"))?.evaluate();
        let integer = |key: &str| match evaluate(key) {
            Some(Evaluated::Integer(value)) => Some(value),
            _ => None,
        };
        let literal = match (self.header.resolve(&ty).0, self.header.scalar(&ty)) {
            (Type::Number(number), _) if number.class == Class::Float => match evaluate("value") {
                Some(Evaluated::Float(value)) => Some(Literal::Float(value)),
                _ => None,
            },
            (_, Some(scalar)) if scalar.extent.size > 8 => (integer("high").zip(integer("low")))
                .map(|(high, low)| Literal::Integer(high << 64 | low)),
            (_, Some(_)) => integer("value").map(Literal::Integer),
            (Type::Pointer(_), _) => {
                text(expression, &mut HashSet::new()).or(integer("low").map(Literal::Integer))
            }
            (Type::Special(special), _) => {
                return Err(format!("a `{}`, which Rust cannot write", special.spelling));
            }
            _ => None,
        };
        Ok(ValueKind::Constant(ty, literal.ok_or(NOT_CONSTANT)?))
    }
}

fn symbol_comment(declaration: Cursor) -> String {
    match declaration.availability() {
        CXAvailability_Deprecated => {
            comment::on(declaration) + "The header marks it as deprecated."
        }
        _ => comment::on(declaration),
    }
}

fn initialiser(variable: Cursor) -> Option<Cursor> {
    variable.children().pop().filter(|it| it.is_expression())
}

/// `expression` without its brackets and implicit conversions, and with `CASTS` its casts.
fn innermost<const CASTS: bool>(expression: Cursor) -> Cursor {
    let children = expression.children();
    match (expression.kind(), children.as_slice()) {
        (CXCursor_ParenExpr | CXCursor_UnexposedExpr, [inner]) => innermost::<CASTS>(*inner),
        (CXCursor_CStyleCastExpr, [.., inner]) if CASTS => innermost::<CASTS>(*inner),
        _ => expression,
    }
}

/// The string that `expression` points to. `seen` are the variables on the way there.
fn text<'u>(expression: Cursor<'u>, seen: &mut HashSet<Cursor<'u>>) -> Option<Literal> {
    let expression = innermost::<true>(expression);
    let integer = |it: &Cursor| match it.evaluate()? {
        Evaluated::Integer(value) => Some(value),
        Evaluated::Float(_) => None,
    };
    match (expression.kind(), &expression.children()[..]) {
        (CXCursor_StringLiteral, _) => {
            let width = expression.ty().canonical().element().size()?;
            let units = literal::code_units(&expression.spelling(), width)?;
            Some(Literal::Text(units, width))
        }
        (CXCursor_DeclRefExpr, _) => {
            let variable = expression.referenced();
            let is_fixed = variable.ty().canonical().is_const() && seen.insert(variable);
            text(initialiser(variable).filter(|_| is_fixed)?, seen)
        }
        (CXCursor_InitListExpr, [only])
            if only.ty().canonical().kind() == expression.ty().canonical().kind() =>
        {
            text(*only, seen)
        }
        (CXCursor_ConditionalOperator, [condition, yes, no]) => {
            text(if integer(condition)? != 0 { *yes } else { *no }, seen)
        }
        // Clang does not say which operator it is, but from a literal's start only `+` is valid.
        (CXCursor_BinaryOperator, [start, count])
            if innermost::<false>(*start).kind() == CXCursor_StringLiteral =>
        {
            let Literal::Text(units, width) = text(*start, seen)? else {
                return None;
            };
            let is_pointer = expression.ty().canonical().kind() == CXType_Pointer;
            let count = usize::try_from(integer(count).filter(|_| is_pointer)?).ok()?;
            Some(Literal::Text(units.get(count..)?.to_vec(), width))
        }
        _ => None,
    }
}
