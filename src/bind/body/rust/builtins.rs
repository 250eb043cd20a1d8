//! The compiler's own functions.

use super::Writer;
use super::kinds::{Integer, Kind, boolean};
use super::value::{Binding, Value};
use crate::bind::body::ast::Node;
use crate::bind::c::Type;
use crate::bind::prelude::*;

/// Those that are the C library's functions of the same name.
const OF_THE_LIBRARY: &str = "memchr memcmp memcpy memmove memset strchr strcmp strcpy strlen \
    strncmp strncpy strrchr strstr abort alloca sqrt sqrtf floor floorf ceil ceilf";

/// Those that are a method of their argument, without the ends that give its width.
const METHODS: [(&str, &str); 16] = [
    ("abs", "wrapping_abs"),
    ("labs", "wrapping_abs"),
    ("llabs", "wrapping_abs"),
    ("bitreverse", "reverse_bits"),
    ("bswap", "swap_bytes"),
    ("clz", "leading_zeros"),
    ("ctz", "trailing_zeros"),
    ("popcount", "count_ones"),
    ("rotateleft", "rotate_left"),
    ("rotateright", "rotate_right"),
    ("fabs", "abs"),
    ("copysign", "copysign"),
    ("isfinite", "is_finite"),
    ("isinf", "is_infinite"),
    ("isnan", "is_nan"),
    ("signbit", "is_sign_negative"),
];

/// Whether `name` is `stem` for some type.
fn is_form_of(name: &str, stem: &str) -> bool {
    let end = name.strip_prefix(stem);
    end.is_some_and(|it| ["", "f", "l", "ll", "8", "16", "32", "64"].contains(&it))
}

impl Writer<'_, '_> {
    /// The value of `call`, unless `name` is for the linker to find.
    pub(super) fn built_in(&mut self, name: &str, call: &Node) -> Result<Option<Value>, String> {
        if ["__sync_", "__atomic_", "__c11_atomic_"]
            .iter()
            .any(|it| name.starts_with(it))
        {
            return self.atomic_call(name, call).map(Some);
        }
        // These keep a function safe and `const`.
        let is_plain = ["abs", "labs", "llabs", "fabs", "fabsf"].contains(&name);
        let Some(short) = name.strip_prefix("__builtin_").or(is_plain.then_some(name)) else {
            let is_declared = self.scope.source.declared.contains(name);
            return if is_declared {
                Ok(None)
            } else {
                Err(format!(
                    "it uses `{name}`, which the headers do not declare"
                ))
            };
        };
        if OF_THE_LIBRARY.split(' ').any(|it| it == short) {
            return Ok(None);
        }
        let (ty, arguments) = (&self.type_of(call)?, &call.inner[1..]);
        let value = match short {
            "expect" | "expect_with_probability" | "assume_aligned" | "unpredictable" => {
                let hints = self.all_effects(&arguments[1..])?;
                self.value_as(call.child(1)?, ty)?.after(hints)
            }
            "constant_p" => {
                let is_known = !call.child(1)?.any(&|it| {
                    it.kind == "DeclRefExpr" && it.value_category == "lvalue"
                        || it.kind == "CallExpr"
                });
                self.integer(is_known.into(), ty, false)
            }
            "assume" => Value::simple("", ty),
            "prefetch" => Value::simple("", ty).after(self.all_effects(arguments)?),
            "unreachable" | "trap" => {
                self.uses
                    .lints
                    .extend(["unreachable_code", "clippy::diverging_sub_expression"]);
                Value::simple(
                    if short == "trap" {
                        "panic!(\"a trap\")"
                    } else {
                        "unreachable!()"
                    },
                    ty,
                )
            }
            _ if is_form_of(short, "inf") || is_form_of(short, "huge_val") => {
                self.float(f64::INFINITY, ty)
            }
            _ if is_form_of(short, "nan") && call.child(1)?.written().value == "\"\"" => {
                self.float(f64::NAN, ty)
            }
            _ if short.ends_with("_overflow") && arguments.len() == 3 => {
                self.overflow(short, arguments)?
            }
            _ => match self.method(short, arguments)? {
                Some(value) if self.kind(&value.ty) == Kind::Bool => value,
                Some(value) => self.convert(value, ty)?,
                None => return Err(format!("it uses `{name}`")),
            },
        };
        Ok(Some(value))
    }

    fn all_effects(&mut self, nodes: &[Node]) -> Result<Vec<String>, String> {
        let all: Result<Vec<_>, _> = nodes.iter().map(|it| self.effects(it)).collect();
        Ok(all?.concat())
    }

    fn method(&mut self, name: &str, arguments: &[Node]) -> Result<Option<Value>, String> {
        let method = METHODS
            .iter()
            .find(|it| is_form_of(name, it.0))
            .map(|it| it.1);
        let other = ["ffs", "parity", "isinf_sign"]
            .into_iter()
            .find(|it| is_form_of(name, it));
        let (Some(method), Some(first)) = (method.or(other), arguments.first()) else {
            return Ok(None);
        };
        let value = self.value(first)?;
        let own = self.computing_type(&self.type_of(first)?, &[&value]);
        let (mut value, mut statements) = (self.convert(value, &own)?, Vec::new());
        let (count, int) = (
            self.primitive(Integer::new(32, false)),
            self.primitive(Integer::new(32, true)),
        );
        if ["ffs", "isinf_sign"].contains(&method) {
            value = self.bind(value, "value", &mut statements);
        }
        let second = match arguments.get(1) {
            Some(second) => {
                self.value_as(second, if method == "copysign" { &own } else { &count })?
                    .text
            }
            None => String::new(),
        };

        let it = value.receiver();
        let value = match method {
            "ffs" => Value::new(
                format!("if {it} == 0 {{ 0 }} else {{ {it}.trailing_zeros() + 1 }}"),
                Binding::Block,
                &count,
            ),
            "parity" => Value::new(format!("{it}.count_ones() & 1"), Binding::BitAnd, &count),
            "isinf_sign" => Value::new(
                format!("if {it}.is_infinite() {{ {it}.signum() as i32 }} else {{ 0 }}"),
                Binding::Block,
                &int,
            ),
            _ => {
                let is_count = method.ends_with("_zeros") || method == "count_ones";
                let ty = if method.starts_with("is_") {
                    boolean()
                } else if is_count {
                    count
                } else {
                    own
                };
                Value::simple(format!("{it}.{method}({second})"), &ty)
            }
        };
        Ok(Some(value.after(statements)))
    }

    /// `add_overflow(a, b, &result)` and its like, which compute as if with no limit.
    fn overflow(&mut self, name: &str, arguments: &[Node]) -> Result<Value, String> {
        let operation = ["add", "sub", "mul"]
            .into_iter()
            .find(|it| name.contains(it));
        let (left, right) = (self.value(&arguments[0])?, self.value(&arguments[1])?);
        let place = match arguments[2].bare() {
            address if address.opcode == "&" => self.place(address.child(0)?)?,
            pointer => self
                .value(pointer)
                .and_then(|it| self.pointed(it, &Node::default()))?,
        };
        let ranges = [&left.narrowest().ty, &right.narrowest().ty, &place.ty]
            .map(|it| self.kind(it).range());
        let (Some(operation), [Some(a), Some(b), Some(result)]) = (operation, ranges) else {
            return Err(format!("it uses `__builtin_{name}`"));
        };
        let is_direct = result.covers(a) && result.covers(b);
        if !is_direct && [a, b, result].iter().any(|it| it.bits > 64) {
            return Err(format!(
                "it uses `__builtin_{name}` on mixed types of 128 bits"
            ));
        }
        let ty: Type = self.primitive(if is_direct {
            result
        } else {
            Integer::new(128, true)
        });
        let (left, right) = (self.convert(left, &ty)?, self.convert(right, &ty)?);
        let (exact, overflows) = (self.new_name("result"), self.new_name("overflows"));
        let mut statements = vec![format!(
            "let ({exact}, {overflows}) = {}.overflowing_{operation}({});",
            left.receiver(),
            right.text
        )];
        let stored = self.fitted(&place, Value::simple(&exact, &ty))?;
        statements.extend(self.store(place, stored, &Node::default())?);
        let flag = match is_direct {
            true => Value::simple(overflows, &boolean()),
            false => Value::new(
                format!(
                    "{overflows} || {exact} as {} as i128 != {exact}",
                    result.name()
                ),
                Binding::Or,
                &boolean(),
            ),
        };
        Ok(flag.after(statements))
    }
}
