//! Compares what a pointer, callback or handle leads to.

use std::format;
use std::prelude::rust_2024::*;

use super::compare::{Comparison, Place};
use super::probes::Answer;
use super::shape::{Class, Shape};
use crate::reflect::named::Named;
use crate::reflect::{Signature, Type};

impl Comparison<'_> {
    #[inline]
    pub(super) fn pointer(&mut self, ty: &Type, place: &Place, shape: Option<Shape>) {
        let pointee = place.first();
        let answer = self.probes.shape(&pointee.expression, "0");
        let is_callback = matches!(ty, Type::Callback(_));
        match (answer, shape) {
            (
                Answer::Is(Shape {
                    class: Class::Function,
                    ..
                }),
                _,
            ) if !is_callback => {
                return self.kind(place, Class::of(ty).name(), "callback");
            }
            (
                Answer::Is(Shape {
                    class: Class::Function,
                    ..
                })
                | Answer::Pending,
                _,
            )
            | (_, None) => {}
            (_, Some(shape)) if is_callback => {
                return self.kind(place, "callback", shape.class.name());
            }
            // A handle does not say whether its struct is const.
            (_, Some(_)) if matches!(ty, Type::Handle { .. }) => {}
            (_, Some(shape)) => self.class(place, Class::of(ty), shape.class),
        }
        match *ty {
            Type::Callback(Some(signature)) => self.call(signature, place),
            Type::Handle { name } => self.identity(&Named::Handle(name), place),
            Type::Pointer { to: Type::Void, .. } => {}
            Type::Pointer { to, .. } => {
                let mut target = to;
                while let Type::Array { of, .. } = target {
                    target = of;
                }
                match Named::of(target) {
                    Some(named) if is_opaque(&named) => self.identity(&named, &pointee),
                    // Its members have been compared, and it may be pointing to itself.
                    Some(named @ Named::Record(_)) if named.is_in(&self.reached) => {
                        if let Answer::Is(shape) = answer {
                            self.outermost_level(to, &pointee, shape);
                        }
                    }
                    _ => self.unplaced(to, &pointee),
                }
            }
            _ => {}
        }
    }

    /// C cannot take a function's type apart, so this checks that a call compiles, and its result.
    #[inline]
    fn call(&mut self, signature: &Signature, place: &Place) {
        let mut arguments = Vec::new();
        for argument in signature.arguments {
            arguments.push(match (argument, Named::of(argument)) {
                (Type::Float { .. }, _) => "0.0".to_owned(),
                (_, Some(named @ Named::Record(_))) => match self.spellings.of(&named).last() {
                    Some(spelling) => Place::whole(spelling).expression,
                    None => return,
                },
                _ => "0".to_owned(),
            });
        }
        if signature.variadic {
            arguments.push("0".to_owned());
        }
        let result = Place {
            expression: format!("{}({})", place.expression, arguments.join(", ")),
            path: format!("{}()", place.path),
        };
        match (
            self.probes.shape(&result.expression, "0"),
            &signature.result,
        ) {
            (Answer::Rejected, _) => {
                let (count, more) = (
                    signature.arguments.len(),
                    if signature.variadic { " or more" } else { "" },
                );
                self.kind(
                    place,
                    &format!("callback with {count}{more} arguments"),
                    "callback with other arguments",
                );
            }
            (_, Type::Record(layout)) if Named::Record(*layout()).is_in(&self.reached) => {}
            _ => self.unplaced(&signature.result, &result),
        }
    }
}

/// Whether a type has no size and no named member, as one that is only ever pointed to.
#[inline]
pub(super) fn is_opaque(named: &Named) -> bool {
    matches!(named, Named::Record(layout) if layout.size == 0 && layout.find(&|field| !field.c_name.is_empty()).is_none())
}
