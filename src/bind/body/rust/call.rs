//! Calls: of another translation, of the library, of the system, or through a pointer.

use super::Writer;
use super::kinds::Kind;
use super::names::referenced;
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::body::type_names::pointer_to;
use crate::bind::c::{self, Function, Type, ValueKind};
use crate::bind::prelude::*;

/// What depends on the frame of its caller.
const FRAME_BOUND: [&str; 8] = [
    "alloca",
    "setjmp",
    "sigsetjmp",
    "setjmpex",
    "vfork",
    "getcontext",
    "swapcontext",
    "va_start",
];

pub fn is_frame_bound(name: &str) -> bool {
    FRAME_BOUND.contains(&name.trim_start_matches("__builtin").trim_start_matches('_'))
}

/// The declaration of the function that `call` names, if it names one.
pub fn callee(call: &Node) -> Option<&Node> {
    let named = referenced(call.inner.first()?.written()).ok();
    named.filter(|it| call.kind == "CallExpr" && it.kind == "FunctionDecl")
}

impl<'w> Writer<'w, '_> {
    pub(super) fn call(&mut self, node: &Node) -> Result<Value, String> {
        let arguments = &node.inner[1..];
        let Some(declaration) = callee(node) else {
            let pointer = self.value(node.child(0)?)?;
            let function = self.function_type(&self.target(&pointer.ty))?;
            if self
                .module
                .spelling(&Type::Function(Box::new(function.clone())))
                .contains("::Infallible")
            {
                return Err("it calls a callback that Rust cannot".to_owned());
            }
            self.uses.lints.extend(
                pointer
                    .text
                    .starts_with("Some")
                    .then_some("clippy::unnecessary_literal_unwrap"),
            );
            self.uses.lints.insert("clippy::unnecessary_unwrap");
            return self.call_c(pointer.receiver() + ".unwrap()", &function, arguments, "");
        };
        let name = declaration.name.as_str();
        if let Some(&index) = self.scope.subjects.defined.get(name) {
            return self.call_subject(index, |this, function| {
                this.arguments(function, arguments, false)
            });
        }
        let value = match self.library_function(name)? {
            Some((value, function)) => self.call_library(value, function, arguments)?,
            None => match self.built_in(name, node)? {
                Some(value) => return Ok(value),
                None => self.call_system(declaration, arguments)?,
            },
        };
        self.as_in_c(value, node)
    }

    fn function_type(&self, ty: &Type) -> Result<Function, String> {
        match self.scope.header.resolve(ty).0 {
            Type::Function(function) => Ok((**function).clone()),
            _ => Err("it calls a function whose type is not known".to_owned()),
        }
    }

    pub(super) fn call_subject(
        &mut self,
        index: usize,
        arguments: impl FnOnce(&mut Self, &Function) -> Result<String, String>,
    ) -> Result<Value, String> {
        let (ty, traits) = self.subject(index)?;
        let function = self.function_type(&ty)?;
        let arguments = arguments(self, &function)?;
        if traits.is_unsafe {
            self.need_unsafe();
        }
        self.facts.traits.needs_run_time |= traits.needs_run_time;
        self.facts.traits.is_method |= traits.is_method;
        let text = match traits.is_method {
            true => format!("self.{}({arguments})?", self.method_name(index)),
            false => format!("{}({arguments})", self.scope.names[index]),
        };
        Ok(Value::simple(text, &function.result))
    }

    pub(super) fn method_name(&self, subject: usize) -> String {
        match self.scope.subjects.list[subject].value {
            Some(value) => self
                .module
                .method_name(&self.scope.header.values[value].name),
            None => self.scope.names[subject].clone(),
        }
    }

    /// The function of the library that has this name in C, if there is one.
    pub(super) fn library_function(
        &mut self,
        name: &str,
    ) -> Result<Option<(&'w c::Value, &'w Function)>, String> {
        let (values, header) = (&self.scope.values, self.scope.header);
        let Some(&index) = values.get(&*format!("({name})")).or(values.get(name)) else {
            return Ok(None);
        };
        let value = &header.values[index];
        match &value.kind {
            // A macro that came later may have given the name to another function.
            ValueKind::Function { symbol, function }
                if !self.scope.source.macros.contains_key(&*value.name)
                    || symbol.trim_start_matches('\u{1}') == self.scope.source.symbol(name) =>
            {
                self.module
                    .planner
                    .check_call(function)
                    .map_err(|why| format!("it calls `{name}`, and {why}"))?;
                self.uses.values.insert(index);
                Ok(Some((value, function)))
            }
            ValueKind::Refused(why) => Err(format!("it calls `{name}`: {why}")),
            _ => Err(format!("it calls `{name}`, which a macro hides")),
        }
    }

    fn call_library(
        &mut self,
        value: &c::Value,
        function: &Function,
        arguments: &[Node],
    ) -> Result<Value, String> {
        if self.module.library().is_none() {
            return self.call_c(
                self.module.names.of_value(&value.name).to_owned(),
                function,
                arguments,
                "",
            );
        }
        let Some(status) = self.module.status(function) else {
            return self.call_method(value, function, arguments, "?");
        };
        // The method has made an error of the status, which C goes on with as a number.
        let call = self.call_method(value, function, arguments, "")?;
        let (ok, err, error) = (
            self.variant("Ok"),
            self.variant("Err"),
            self.new_name("error"),
        );
        let success = match (&status.success, status.negative) {
            (_, true) => format!("{ok}({error}) => {error},"),
            (Some(success), _) => format!("{ok}(()) => {},", self.module.expression(success)),
            (None, _) => format!("{ok}(()) => {},", self.zero(&call.ty)?.text),
        };
        let failure = format!(
            "{err}({error}) => {error}.status::<{}>().ok_or({error})?,",
            self.stored_type(&status.ty)
        );
        Ok(Value::new(
            format!("match {} {{\n{success}\n{failure}\n}}", call.text),
            Binding::Block,
            &call.ty,
        ))
    }

    /// A call of a loaded library, and then `suffix` for its `Result`.
    pub(super) fn call_method(
        &mut self,
        value: &c::Value,
        function: &Function,
        arguments: &[Node],
        suffix: &str,
    ) -> Result<Value, String> {
        self.facts.traits.is_method = true;
        let method = format!("self.{}", self.module.method_name(&value.name));
        match function.variadic {
            true => self.call_c(method + "()?", function, arguments, ""),
            false if function.never_returns => {
                let call = self.call_c(method, function, arguments, "?")?;
                Ok(Value::new(
                    format!("match {} {{}}", call.text),
                    Binding::Block,
                    &call.ty,
                ))
            }
            false => self.call_c(method, function, arguments, suffix),
        }
    }

    fn call_system(&mut self, declaration: &Node, arguments: &[Node]) -> Result<Value, String> {
        let name = declaration.name.trim_start_matches("__builtin_");
        if is_frame_bound(name) {
            return Err(format!(
                "it calls `{name}`, which belongs to the frame of its caller"
            ));
        }
        let mut function = self.function_type(&self.scope.types.read(&declaration.ty)?)?;
        self.module
            .planner
            .check_call(&function)
            .map_err(|why| format!("it calls `{name}`, and {why}"))?;
        if function.abi != Some("C") {
            return Err(format!(
                "it calls `{name}`, which is the system's and not `cdecl`"
            ));
        }
        function.never_returns &= self.kind(&function.result) == Kind::Void;
        let mut parameters: Vec<_> = function
            .arguments
            .iter()
            .map(|it| format!("_: {}", self.stored_type(it)))
            .collect();
        parameters.extend(function.variadic.then(|| "...".to_owned()));
        let result = match self.kind(&function.result) {
            Kind::Void if function.never_returns => " -> !".to_owned(),
            Kind::Void => String::new(),
            _ => format!(" -> {}", self.stored_type(&function.result)),
        };
        let name = self.declare_extern(name, |name| {
            format!("fn {name}({}){result};", parameters.join(", "))
        })?;
        self.call_c(name, &function, arguments, "")
    }

    fn call_c(
        &mut self,
        callee: String,
        function: &Function,
        arguments: &[Node],
        suffix: &str,
    ) -> Result<Value, String> {
        self.need_unsafe();
        self.facts.traits.needs_run_time = true;
        let arguments = self.arguments(function, arguments, true)?;
        let call = Value::simple(format!("{callee}({arguments}){suffix}"), &function.result);
        if function.never_returns {
            self.uses
                .lints
                .extend(["unreachable_code", "clippy::diverging_sub_expression"]);
            if self.kind(&function.result) != Kind::Void {
                return Ok(self.zero(&function.result)?.after(vec![call.text + ";"]));
            }
        }
        Ok(self.loaded(call))
    }

    fn arguments(
        &mut self,
        function: &Function,
        nodes: &[Node],
        is_c: bool,
    ) -> Result<String, String> {
        if nodes.len() < function.arguments.len()
            || nodes.len() > function.arguments.len() && !function.variadic
        {
            return Err("it calls a function that has no prototype".to_owned());
        }
        let mut texts = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let value = self.value(node)?;
            let value = match (function.arguments.get(index), self.kind(&value.ty)) {
                (Some(ty), _) => self.coerce(value, ty)?,
                (None, Kind::Record(_)) => return Err("it passes a struct to `...`".to_owned()),
                (None, Kind::Handle | Kind::Callback) => {
                    self.convert(value, &pointer_to(Type::Void))?.typed()
                }
                (None, Kind::Pointer) => value.typed(),
                (None, _) => {
                    let promoted = self.computing_type(&self.type_of(node)?, &[&value]);
                    self.convert(value, &promoted)?.typed()
                }
            };
            texts.push(if is_c { self.stored(value) } else { value }.text);
        }
        Ok(texts.join(", "))
    }

    /// Whether rustc lets the result of `call` go unused.
    pub(super) fn may_ignore(&self, call: &Node) -> bool {
        let value = callee(call).and_then(|it| {
            self.scope
                .values
                .get(&*format!("({})", it.name))
                .or(self.scope.values.get(&*it.name))
        });
        let is_built_in = call.kind == "AtomicExpr"
            || callee(call).is_some_and(|it| it.name.starts_with("__") && value.is_none());
        !is_built_in && value.is_none_or(|it| !self.scope.header.values[*it].marks.must_use)
    }

    /// A pointer to the function that `designator` names or points to.
    pub(super) fn function_address(&mut self, designator: &Node) -> Result<Value, String> {
        let designator = designator.bare();
        if designator.opcode == "*" {
            return self.value(designator.child(0)?);
        }
        let name = &referenced(designator)?.name;
        let is_linked =
            self.module.library().is_none() && !self.scope.subjects.defined.contains_key(&**name);
        match is_linked
            .then(|| self.library_function(name))
            .transpose()?
            .flatten()
        {
            Some((value, function)) => {
                let ty = Type::Function(Box::new(function.clone()));
                let (some, shown) = (self.variant("Some"), self.stored_type(&ty));
                let name = self.module.names.of_value(&value.name);
                Ok(Value::simple(
                    format!("{some}({name} as {shown})"),
                    &pointer_to(ty),
                ))
            }
            None => Err(format!("it takes the address of `{name}`")),
        }
    }
}
