//! Compares what a pointer, callback or handle leads to.

use super::calls::Call;
use super::compare::{Comparison, Place};
use super::probes::Answer;
use super::shape::{Class, Shape};
use crate::reflect::Type;
use crate::reflect::named::Named;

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
            Type::Callback(Some(signature)) => {
                let call = Call {
                    noun: "callback",
                    arguments: signature.arguments,
                    result: &signature.result,
                    variadic: signature.variadic,
                };
                self.call(&call, place);
            }
            Type::Handle { name, tag } => self.identity(&Named::Handle { name, tag }, place),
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
}

/// Whether a type has no size and no named member, as one that is only ever pointed to.
#[inline]
pub(super) fn is_opaque(named: &Named) -> bool {
    matches!(named, Named::Record(layout) if layout.size == 0 && layout.find(&|field| !field.c_name.is_empty()).is_none())
}
