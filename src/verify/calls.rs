//! Compares the arguments and result of a function or callback.
//!
//! C cannot take a function's type apart. But a compiler that is given the wrong argument says which
//! type it expected, and that type is then compared as a member's is.

use std::prelude::rust_2024::*;
use std::{format, vec};

use super::compare::{Comparison, Place};
use super::probes::Answer;
use super::shape::{Class, Shape};
use super::spellings::is_safe_in_probe;
use super::{Aspect, Figure};
use crate::reflect::named::Named;
use crate::reflect::{Kind, Type};

/// Our side of a call.
pub(super) struct Call<'a> {
    /// What a mismatch calls the callee.
    pub(super) noun: &'static str,
    pub(super) arguments: &'a [Type],
    pub(super) result: &'a Type,
    pub(super) variadic: bool,
}

/// A value of the one type that no parameter has.
const MARKER: &str = "*(struct ns_marker *)0";

impl Comparison<'_> {
    #[inline]
    pub(super) fn call(&mut self, call: &Call, callee: &Place) {
        for (index, ty) in call.arguments.iter().enumerate() {
            self.passing(ty, &argument_path(callee, index));
        }
        self.passing(call.result, &format!("{}()", callee.path));

        // Only a function declared `f()` takes both, and C then says nothing of its arguments.
        let is_open = (
            self.accepts(callee, &[]),
            self.accepts(callee, &[MARKER.into()]),
        );
        let values = match is_open {
            (Some(true), Some(true)) => Some(Vec::new()),
            _ => self.arguments(call, callee),
        };
        if let Some(values) = values {
            let result = Place {
                expression: invocation(callee, &values),
                path: format!("{}()", callee.path),
            };
            self.by_value(call.result, &result);
        }
    }

    /// Compares the arguments. Gives values that C accepts for them, once it has that many.
    #[inline]
    fn arguments(&mut self, call: &Call, callee: &Place) -> Option<Vec<String>> {
        let deferrals = self.probes.deferrals;
        // A zero suits any scalar, so only an aggregate delays the questions after it.
        let mut values = vec![String::from("0"); call.arguments.len()];
        let mut parameters = Vec::new();
        for (index, ty) in call.arguments.iter().enumerate() {
            let mut marked = values.clone();
            marked[index] = MARKER.into();
            let path = argument_path(callee, index);
            let spelling = match self.probes.expected_type(&invocation(callee, &marked)) {
                Answer::Pending if matches!(ty, Type::Record(_) | Type::Opaque(_)) => return None,
                Answer::Pending => continue,
                Answer::Rejected => return self.other_arguments(call, callee),
                Answer::Is(spelling) => as_source(&spelling),
            };
            let place = Place {
                expression: format!("(*(__typeof__({spelling}) *)0)"),
                path,
            };
            let shape = match is_safe_in_probe(&spelling) {
                true => self.probes.shape(&place.expression, "0"),
                false => Answer::Rejected,
            };
            match shape {
                Answer::Pending if matches!(ty, Type::Record(_) | Type::Opaque(_)) => return None,
                Answer::Pending => {}
                Answer::Rejected => {
                    let theirs = format!("`{spelling}`, which cannot be compared,");
                    self.kind(&place, Class::of(ty).name(), &theirs);
                    return None;
                }
                Answer::Is(shape) => {
                    if matches!(shape.class, Class::Record(_) | Class::Other) {
                        values[index].clone_from(&place.expression);
                    }
                    parameters.push((place, shape));
                }
            }
        }
        if self.probes.deferrals != deferrals {
            return None;
        }

        let mut one_more = values.clone();
        one_more.push(MARKER.into());
        match (
            self.accepts(callee, &values),
            self.accepts(callee, &one_more),
        ) {
            (Some(false), _) => return self.other_arguments(call, callee),
            (Some(true), Some(variadic)) if variadic != call.variadic => {
                let describe = |variadic| if variadic { "variadic" } else { "not variadic" };
                self.kind(callee, describe(call.variadic), describe(variadic));
            }
            _ => {}
        }
        for (index, (place, shape)) in parameters.iter().enumerate() {
            let ty = &call.arguments[index];
            let mut as_member = values.clone();
            as_member[index] = first_member(ty, place);
            let is_union = shape.class == Class::Record(Kind::Union);
            match is_union.then(|| self.accepts(callee, &as_member)) {
                Some(None) => {}
                Some(Some(true)) => self.transparent_union(ty, place, *shape),
                _ => self.by_value(ty, place),
            }
        }
        Some(values)
    }

    /// C passes such a union as its first member, so Rust must too.
    #[inline]
    fn transparent_union(&mut self, ty: &Type, place: &Place, shape: Shape) {
        if let Type::Record(_) | Type::Float { .. } = ty {
            let ours = Figure::Text(Class::of(ty).name().into());
            let theirs = Figure::Text("the first member of a transparent union".into());
            self.report(&place.path, Aspect::Passing, ours, theirs);
        }
        self.number(place, Aspect::Size, ty.size() as u64, shape.size);
    }

    #[inline]
    fn by_value(&mut self, ty: &Type, place: &Place) {
        match ty {
            // Its members have been compared, and this callback may be one of them.
            Type::Record(layout) if Named::Record(*layout()).is_in(&self.reached) => {}
            _ => self.unplaced(ty, place),
        }
    }

    #[inline]
    fn passing(&mut self, ty: &Type, path: &str) {
        // What this crate cannot describe, such as a reference, is not known to be passed wrongly.
        let is_described = !matches!(ty, Type::Opaque(opaque) if opaque.c_name.is_empty());
        if is_described && !ty.is_passed_as_in_c() {
            let ours = Figure::Text(format!("`{ty}`"));
            let theirs = Figure::Text("another shape".into());
            self.report(path, Aspect::Passing, ours, theirs);
        }
    }

    #[inline]
    fn other_arguments(&mut self, call: &Call, callee: &Place) -> Option<Vec<String>> {
        let (noun, count) = (call.noun, call.arguments.len());
        let more = if call.variadic { " or more" } else { "" };
        self.kind(
            callee,
            &format!("{noun} with {count}{more} arguments"),
            &format!("{noun} with other arguments"),
        );
        None
    }

    /// Whether a call with these values compiles; `None` until the compiler has said.
    #[inline]
    fn accepts(&mut self, callee: &Place, values: &[String]) -> Option<bool> {
        self.probes.compiles(&invocation(callee, values))
    }
}

#[inline]
fn invocation(callee: &Place, values: &[String]) -> String {
    format!("{}({})", callee.expression, values.join(", "))
}

#[inline]
fn argument_path(callee: &Place, index: usize) -> String {
    format!("{}(#{})", callee.path, index + 1)
}

/// A value that the union at `place` takes only if it is transparent.
#[inline]
fn first_member(ty: &Type, place: &Place) -> String {
    if let Type::Record(layout) = ty
        && let Some(field) = layout().find(&|field| !field.c_name.is_empty())
        && is_safe_in_probe(field.c_name)
    {
        return place.member(field.c_name, "").expression;
    }
    "0".into()
}

/// Mends the two ways in which a compiler's messages spell a type as no source can.
#[inline]
fn as_source(spelling: &str) -> String {
    let spelling = spelling
        .replace("struct __va_list_tag", "__va_list_tag")
        .replace("__va_list_tag", "__typeof__(**(__builtin_va_list *)0)");
    match spelling.strip_prefix("complex ") {
        Some(part) if part.ends_with("float") || part.ends_with("double") => {
            format!("_Complex {part}")
        }
        _ => spelling,
    }
}
