//! Expressions.

use super::Writer;
use super::kinds::Kind;
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::body::probe::HINT;
use crate::bind::body::type_names::{constant, pointer_to};
use crate::bind::c::{Item, Type};
use crate::bind::prelude::*;

/// What a reason calls the construct that clang has this name for.
pub fn unsupported(node: &Node) -> String {
    let construct = match node.kind.as_str() {
        "GCCAsmStmt" | "MSAsmStmt" => "assembly",
        "GotoStmt" | "IndirectGotoStmt" | "LabelStmt" | "AddrLabelExpr" => "`goto`",
        "VAArgExpr" => "`va_arg`",
        "CaseStmt" | "DefaultStmt" => "a `case` within another statement",
        "RecordDecl" | "EnumDecl" | "TypedefDecl" => "a type of its own",
        "RecoveryExpr" => "an expression that clang rejects",
        kind => return format!("it uses what clang calls `{kind}`"),
    };
    format!("it uses {construct}")
}

impl Writer<'_, '_> {
    /// The value of `node`. Its type has the same values as C's, or for a test is `bool`.
    pub(super) fn value(&mut self, node: &Node) -> Result<Value, String> {
        // The macros within a constant have no names here, so this does not repeat.
        let value = self.unnamed_value(node)?;
        Ok(self.named_constant(node, value))
    }

    /// The value of `node`, as a `ty`.
    pub(super) fn value_as(&mut self, node: &Node, ty: &Type) -> Result<Value, String> {
        let value = self.value(node)?;
        self.convert(value, ty)
    }

    pub(super) fn condition(&mut self, node: &Node) -> Result<Value, String> {
        let value = self.value(node)?;
        self.truth(value)
    }

    fn unnamed_value(&mut self, node: &Node) -> Result<Value, String> {
        let inner = node.bare();
        if !std::ptr::eq(inner, node) {
            return self.value(if node.kind == "ParenExpr" {
                node.child(0)?
            } else {
                inner
            });
        }
        match node.kind.as_str() {
            "IntegerLiteral" | "CharacterLiteral" => {
                let digits = node.value.to_string();
                let number = digits
                    .trim_matches('"')
                    .parse()
                    .map_err(|_| unsupported(node))?;
                let is_hex = self.parsed.text(node).contains(['x', 'X']);
                Ok(self.integer(number, &self.type_of(node)?, is_hex))
            }
            "FloatingLiteral" => {
                let number = node.value.as_str().and_then(|it| it.parse().ok());
                let ty = self.type_of(node)?;
                Ok(self.float(number.ok_or_else(|| unsupported(node))?, &ty))
            }
            "ImplicitCastExpr" | "CStyleCastExpr" => self.conversion(node),
            _ if node.is_assignment() => self.assignment(node),
            "UnaryOperator" if node.value_category != "lvalue" => self.unary(node),
            "BinaryOperator" if node.opcode == "," => {
                let first = self.effects(node.child(0)?)?;
                Ok(self.value(node.child(1)?)?.after(first))
            }
            "BinaryOperator" => self.binary(node),
            "ConditionalOperator" | "ChooseExpr" => self.conditional(node),
            "BinaryConditionalOperator" => {
                let (ty, mut first) = (self.type_of(node)?, Vec::new());
                let tested = self.value_as(node.child(0)?, &ty)?;
                let tested = self.bind(tested, "tested", &mut first);
                let (test, otherwise) = (
                    self.truth(tested.clone())?,
                    self.value_as(node.child(3)?, &ty)?,
                );
                Ok(choice(&test, &tested, &otherwise).after(first))
            }
            "UnaryExprOrTypeTraitExpr" => self.measure(node),
            "CallExpr" => self.call(node),
            "AtomicExpr" => self.atomic(node),
            "StmtExpr" => self.statement_value(node.child(0)?),
            "DeclRefExpr" if node.value_category != "lvalue" => self.enum_constant(node),
            "InitListExpr" | "ImplicitValueInitExpr" => self.initial(node, &self.type_of(node)?),
            _ => self.read(node),
        }
    }

    fn conversion(&mut self, node: &Node) -> Result<Value, String> {
        let operand = node.child(0)?;
        let is_written = node.kind == "CStyleCastExpr";
        match node.cast_kind.as_str() {
            "LValueToRValue" => return self.read(operand),
            "AtomicToNonAtomic" | "NonAtomicToAtomic" => return self.value(operand),
            "FunctionToPointerDecay" => return self.function_address(operand),
            "ArrayToPointerDecay" if operand.bare().kind == "StringLiteral" => {
                return self.string_address(operand.bare());
            }
            "ArrayToPointerDecay" => {
                let array = self.place(operand)?;
                return self.first_element(&array);
            }
            "IntegralToPointer" | "PointerToIntegral" if !is_written && self.is_macro => {
                return Err(format!("it takes an integer for a pointer; {HINT}"));
            }
            _ => {}
        }
        let value = self.value(operand)?;
        match self.type_of(node) {
            Ok(ty) => self.convert(value, &ty),
            // It is about to be stored in a member, whose type is known.
            Err(_) if !is_written && node.ty.plain().starts_with("enum") => Ok(value),
            Err(why) => Err(why),
        }
    }

    /// `value` with the values of C's type, which a setting may have replaced by another.
    pub(super) fn as_in_c(&mut self, value: Value, node: &Node) -> Result<Value, String> {
        let Ok(ty) = self.scope.types.read(&node.ty) else {
            return Ok(value);
        };
        match self.kind(&value.ty).range().zip(self.kind(&ty).range()) {
            Some((has, wanted)) if !has.is_like(wanted) => self.convert(value, &ty),
            _ => Ok(value),
        }
    }

    fn conditional(&mut self, node: &Node) -> Result<Value, String> {
        let test = self.condition(node.child(0)?)?;
        if let Some(number) = test.number {
            return self.value(node.child(if number == 0 { 2 } else { 1 })?);
        }
        let (yes, no) = (self.value(node.child(1)?)?, self.value(node.child(2)?)?);
        let (narrow_yes, narrow_no) = (yes.narrowest(), no.narrowest());
        let (kind, is_same) = (
            self.kind(&narrow_yes.ty),
            self.identity(&narrow_yes.ty) == self.identity(&narrow_no.ty),
        );
        if is_same && matches!(kind, Kind::Enum(_) | Kind::Bool) {
            return Ok(choice(&test, narrow_yes, narrow_no));
        }
        let ty = match kind.is_address() && self.identity(&yes.ty) == self.identity(&no.ty) {
            true => yes.ty.clone(),
            false => self.computing_type(&self.type_of(node)?, &[&yes, &no]),
        };
        let (yes, no) = (self.convert(yes, &ty)?, self.convert(no, &ty)?);
        if yes.text == no.text || no.text.contains(&format!("{{ {} }} else", yes.text)) {
            self.uses.lints.insert("clippy::if_same_then_else");
        }
        Ok(choice(&test, &yes, &no))
    }

    /// `sizeof` or `_Alignof`.
    fn measure(&mut self, node: &Node) -> Result<Value, String> {
        let name = match &node.arg_type {
            Some(name) => name,
            None => &node.child(0)?.ty,
        };
        let (ty, size_type) = (self.scope.types.read(name)?, self.size_type(false));
        let extent = self.module.planner.extent(&ty)?;
        let is_plain = node.arg_type.is_some() && !self.is_realigned(&ty);
        let (number, function) = match node.name.as_str() {
            _ if name.plain().contains("_Atomic(struct") => {
                return Err("it measures an atomic struct".to_owned());
            }
            "sizeof" => (extent.size, "mem::size_of"),
            "alignof" if is_plain => (extent.align, "mem::align_of"),
            _ => return Err("it asks for an alignment that only the C compiler knows".to_owned()),
        };
        let literal = self.integer(number.into(), &size_type, false);
        if matches!(self.kind(&ty), Kind::Array(_))
            || self.is_untyped(&pointer_to(constant(ty.clone())))
        {
            return Ok(literal);
        }
        let text = format!("{}::<{}>()", self.core(function), self.stored_type(&ty));
        Ok(Value {
            number: literal.number,
            ..Value::simple(text, &size_type)
        })
    }

    /// Whether a typedef on the way to `ty` has an alignment of its own.
    pub(super) fn is_realigned(&self, ty: &Type) -> bool {
        match ty {
            Type::Const(inner) | Type::Array(inner, _) => self.is_realigned(inner),
            Type::Named(Item::Typedef(index)) => {
                let typedef = &self.scope.header.typedefs[*index];
                typedef.realigned || self.is_realigned(&typedef.ty)
            }
            _ => false,
        }
    }

    /// A name for `value`, which `statements` then declare, unless it needs none.
    pub(super) fn bind(&mut self, value: Value, name: &str, statements: &mut Vec<String>) -> Value {
        match value.is_trivial() {
            true => value,
            false => self.copy(value, name, statements),
        }
    }

    /// The same, for a value that may change.
    pub(super) fn copy(&mut self, value: Value, name: &str, statements: &mut Vec<String>) -> Value {
        let (name, value) = (self.new_name(name), value.typed());
        statements.push(format!("let {name} = {};", value.text));
        Value {
            is_unaligned: value.is_unaligned,
            ..Value::simple(name, &value.ty)
        }
    }
}

fn choice(test: &Value, yes: &Value, no: &Value) -> Value {
    if let Some((before, test)) = &test.parts {
        return choice(test, yes, no).after(before.clone());
    }
    let whole = |yes: &Value, no: &Value| {
        let (test, gap) = (
            &test.text,
            if yes.text.contains('\n') || no.text.contains('\n') {
                "\n"
            } else {
                " "
            },
        );
        let otherwise = match no.binding == Binding::Block && no.text.starts_with("if ") {
            true => no.text.clone(),
            false => format!("{{{gap}{}{gap}}}", no.unblocked()),
        };
        format!(
            "if {test} {{{gap}{}{gap}}} else {otherwise}",
            yes.unblocked()
        )
    };
    Value {
        typed_text: (yes.typed_text.is_some() || no.typed_text.is_some())
            .then(|| whole(&yes.clone().typed(), &no.clone().typed())),
        is_unaligned: yes.is_unaligned || no.is_unaligned,
        ..Value::new(whole(yes, no), Binding::Block, &yes.ty)
    }
}
