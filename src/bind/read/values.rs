//! What each name means to a C program: a macro comes before a function, variable or constant.

use super::constants::{initialiser, innermost};
use super::declarations::Reader;
use super::libclang::Cursor;
use super::macros::TAKES_ARGUMENTS;
use super::probes::{Form, Probe, Probes};
use super::{Wanted, attributes, symbols};
use crate::bind::c::{Body, Literal, Marks, Naming, Value, ValueKind};
use crate::bind::prelude::*;
use clang_sys::*;
use std::collections::HashMap;

pub(super) const NOT_CONSTANT: &str = "not a constant number or string";

impl<'u> Reader<'u> {
    pub(super) fn values(&mut self, probes: &Probes, wanted: Wanted) {
        let mut values = self.loose_constants(wanted);
        values.extend(self.symbols(wanted));
        let mut positions: HashMap<String, usize> = HashMap::new();
        positions.extend(values.iter().map(|it| it.name.clone()).zip(0..));
        let enums = self.header.tags.iter().filter_map(|tag| tag.enumeration());
        let constants = enums.flat_map(|it| &it.constants);
        let in_enums: HashMap<_, _> = constants.map(|it| (it.name.clone(), it.value)).collect();
        let failed = probes.failures(self.unit);

        for (index, probe) in probes.list.iter().enumerate() {
            if probe.form == Form::Step || self.probes.contains_key(&format!("gone{index}")) {
                continue;
            }
            let value = self.probed(probes, index, failed[index]);
            let position = positions.get(&value.name).copied();
            match (&value.kind, position) {
                // `#define X X` after an enum's constant is there for `#ifdef`.
                (ValueKind::Constant(_, Literal::Integer(number)), _)
                    if in_enums.get(&value.name) == Some(number) => {}
                // C still reaches the function or variable, as `(f)`.
                (ValueKind::Refused(_), Some(position))
                    if probe.form == Form::MacroWithArguments =>
                {
                    values[position].name = format!("({})", value.name);
                    values.push(value);
                }
                (_, Some(position)) => values[position] = value,
                (_, None) => values.push(value),
            }
        }
        self.header.values = values;
    }

    /// The constants of the enums that have no name and type nothing.
    fn loose_constants(&self, wanted: Wanted) -> Vec<Value> {
        let mut values = Vec::new();
        let mut cursors: Vec<_> = self.tags.iter().collect();
        cursors.sort_by_key(|(_, index)| **index);
        for (tag, (cursor, _)) in self.header.tags.iter().zip(cursors) {
            let value = |name: String, comment: &str, marks, kind| Value {
                name,
                comment: comment.to_owned(),
                origin: tag.origin,
                marks,
                kind,
            };
            match &tag.body {
                _ if tag.naming != Naming::None => {}
                Body::Enum(enumeration) => values.extend(enumeration.constants.iter().map(|it| {
                    let kind = ValueKind::Constant(it.ty.clone(), Literal::Integer(it.value));
                    value(it.name.clone(), &it.comment, it.marks.clone(), kind)
                })),
                Body::Refused(why) => {
                    let children = cursor.children().into_iter();
                    let constants = children.filter(|it| it.kind() == CXCursor_EnumConstantDecl);
                    let refused = || ValueKind::Refused(why.clone());
                    values.extend(
                        constants.map(|it| value(it.spelling(), "", Marks::default(), refused())),
                    );
                }
                Body::Record(_) => {}
            }
        }
        values.retain(|it| wanted(&it.name, it.origin));
        values
    }

    fn probed(&mut self, probes: &Probes, index: usize, failed: bool) -> Value {
        let probe = &probes.list[index];
        let variable = self.probes.get(&format!("value{index}")).copied();
        let expression = variable.and_then(initialiser);
        let named = expression.map(innermost::<false>);
        let named = named
            .filter(|it| it.kind() == CXCursor_DeclRefExpr)
            .map(Cursor::referenced);
        let mut value = Value {
            name: probe.name.clone(),
            comment: probe.comment.clone(),
            origin: probe.origin,
            marks: named.map(attributes::marks).unwrap_or_default(),
            kind: ValueKind::Refused(NOT_CONSTANT.to_owned()),
        };
        let symbol = named.filter(|it| self.stands_for(probe, *it, failed));
        let kind = match (&probe.expression, symbol.map(Cursor::spelling), expression) {
            (Err(why), ..) => Err(why.clone()),
            // A call through this name would expand that macro.
            (_, Some(name), _) if probes.hidden.contains(&name) && name != probe.name => Err(
                format!("it stands for `{name}`, which is {TAKES_ARGUMENTS}"),
            ),
            (_, Some(name), _) => {
                let Some(symbol) = self.symbol(&name, probe.origin) else {
                    return value;
                };
                if value.comment.is_empty() {
                    value.comment = symbol.comment;
                }
                Ok(symbol.kind)
            }
            _ if probe.form == Form::MacroWithArguments => Err(TAKES_ARGUMENTS.to_owned()),
            (_, _, Some(expression)) if !failed => self.constant(expression, index),
            _ => return value,
        };
        value.kind = kind.unwrap_or_else(ValueKind::Refused);
        value
    }

    /// Whether `probe`, whose expression is the name of `declaration`, is another name of a symbol.
    fn stands_for(&self, probe: &Probe, declaration: Cursor, failed: bool) -> bool {
        let mut declarations = self
            .symbols
            .get(&declaration.spelling())
            .into_iter()
            .flatten();
        match declaration.kind() {
            // Clang declares a function that it knows, such as `va_copy`, where it is first used.
            CXCursor_FunctionDecl => !failed && declarations.next().is_some(),
            CXCursor_VarDecl if probe.form == Form::Macro => {
                declarations.next().is_some_and(|first| {
                    !declarations
                        .chain([first])
                        .any(|it| symbols::is_defined_variable(*it))
                })
            }
            _ => false,
        }
    }
}
