//! Spelling the type of a function.

use super::Module;
use super::names::Namespace;
use crate::bind::c::{Function, Type};
use crate::bind::limits::CALLBACK_ARGUMENTS;
use crate::bind::prelude::*;

impl Module<'_> {
    pub(super) fn callback(&mut self, function: &Function) -> String {
        if self.check_callback(function).is_err() {
            // Nothing can call this by mistake, as its argument has no values.
            return format!(
                "unsafe extern \"C\" fn({}core::convert::Infallible)",
                self.root()
            );
        }
        let (mut arguments, mut taken) = (Vec::new(), Namespace::new(&[]));
        for (name, ty) in function.names.iter().zip(&function.arguments) {
            if name.contains(char::is_uppercase) || name.trim_matches('_').contains("__") {
                self.lints.insert("non_snake_case");
            }
            arguments.push(match name.chars().all(|c| c == '_') {
                true => self.spell(ty),
                false => format!("{}: {}", taken.claim_one(name), self.spell(ty)),
            });
        }
        arguments.extend(function.variadic.then(|| "...".to_owned()));
        let (abi, result) = (self.abi(function), self.result(function));
        format!("unsafe extern {abi:?} fn({}){result}", arguments.join(", "))
    }

    /// Rust's name for the calling convention of a function that it can call.
    pub fn abi(&self, function: &Function) -> &'static str {
        match (
            function.abi == Some("system"),
            function.unwinds || self.binding.unwind,
        ) {
            (false, false) => "C",
            (false, true) => "C-unwind",
            (true, false) => "system",
            (true, true) => "system-unwind",
        }
    }

    /// ` -> T`, or nothing for `void`.
    pub(super) fn result(&mut self, function: &Function) -> String {
        match self.header.resolve(&function.result).0 {
            _ if function.never_returns => " -> !".to_owned(),
            Type::Void => String::new(),
            _ => format!(" -> {}", self.spell(&function.result)),
        }
    }

    fn check_callback(&self, function: &Function) -> Result<(), String> {
        if function.arguments.len() > CALLBACK_ARGUMENTS {
            return Err(format!("it has more than {CALLBACK_ARGUMENTS} arguments"));
        }
        self.planner.check_call(function)
    }

    /// The callback in `ty` that loses its signature, if there is one, and why.
    fn lost_signature<'t>(&self, ty: &'t Type) -> Option<(&'t Function, String)> {
        match ty {
            Type::Const(inner) | Type::Pointer(inner) | Type::Array(inner, _) => {
                self.lost_signature(inner)
            }
            Type::Function(function) => Some((function, self.check_callback(function).err()?)),
            _ => None,
        }
    }

    /// A warning for the documentation of `owner`, if its type `ty` loses a signature.
    pub(super) fn signature_note(&mut self, ty: &Type, owner: impl Fn() -> String) -> String {
        let Some((Function { spelling, .. }, why)) = self.lost_signature(ty) else {
            return String::new();
        };
        (self.shortfalls).push(format!(
            "the callback in `{}` is not callable: {why}",
            owner()
        ));
        format!(
            "The function's type in C is `{spelling}`, which cannot be declared here:\n{why}.\n\
             Transmute it to a type that is passed as C's before a call."
        )
    }
}
