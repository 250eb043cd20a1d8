//! Compares constants: those of an enum, and those that stand alone.

use core::ffi::CStr;
use std::ffi::CString;
use std::fmt::{self, Debug, Formatter};
use std::format;
use std::prelude::rust_2024::*;

use super::compare::{Comparison, Place};
use super::probes::{Answer, Figures, Probes};
use super::shape::Class;
use super::spellings::is_safe_in_probe;
use super::{Aspect, Error, Figure, Mismatch};
use crate::Member;
use crate::bytes::{bytes_of, extend, widen};
use crate::reflect::{CType, Enumeration, Opaque, Type};

/// A value for [`Header::check_constant`](super::Header::check_constant): a number, `bool`, `&CStr`,
/// pointer, handle or callback, a value of an enum or of flags, or a float from [`ctypes`](crate::ctypes).
#[derive(Clone, Debug)]
pub struct Constant(pub(super) Value);

#[derive(Clone, Debug)]
pub(super) enum Value {
    Integer(Integer),
    /// An enum's value, and its size.
    Enum(i128, usize),
    Float(f64),
    /// A value such as a `long double`, with zeroes in the bytes that it does not use.
    Opaque(&'static Opaque, Bytes),
    Address(u64),
    Text(CString),
    /// A value of a type that C has no constants of.
    Other(Type),
}

type Bytes = [u8; 16];

/// Any `i128` or `u128`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Integer {
    negative: bool,
    bits: u128,
}

impl Integer {
    #[inline]
    fn new(bits: u128, size: usize, signed: bool) -> Self {
        let bits = extend(bits, 8 * size as u32, signed);
        Self {
            negative: signed && (bits as i128) < 0,
            bits,
        }
    }

    #[inline]
    fn figure(self) -> Figure {
        if self.negative || self.bits <= i128::MAX as u128 {
            Figure::Number(self.bits as i128)
        } else {
            Figure::Text(format!("{}", self.bits))
        }
    }
}

impl<T: Member + CType> From<T> for Constant {
    fn from(value: T) -> Self {
        let bits = || widen(bytes_of(&value));
        let integer = || Integer::new(bits(), size_of::<T>(), T::TYPE.is_signed());
        Self(match T::TYPE {
            Type::Bool | Type::Integer(_) => Value::Integer(integer()),
            Type::Enum(_) => Value::Enum(integer().bits as i128, size_of::<T>()),
            Type::Float { size: 4 } => Value::Float(f32::from_bits(bits() as u32).into()),
            Type::Float { .. } => Value::Float(f64::from_bits(bits() as u64)),
            Type::Pointer { .. } | Type::Handle { .. } | Type::Callback(_) => {
                Value::Address(bits() as u64)
            }
            Type::Opaque(opaque)
                if opaque.size <= size_of::<Bytes>() && is_safe_in_probe(opaque.c_name) =>
            {
                Value::Opaque(opaque, used_bytes(opaque, bytes_of(&value)))
            }
            other => Value::Other(other),
        })
    }
}

#[inline]
fn used_bytes(opaque: &Opaque, bytes: &[u8]) -> Bytes {
    core::array::from_fn(|at| match at < opaque.size && !opaque.is_padding(at) {
        true => bytes[at],
        false => 0,
    })
}

struct Shown<'a>(&'a Opaque, &'a Bytes);

impl Debug for Shown<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.0.debug)(self.1, f)
    }
}

impl From<bool> for Constant {
    #[inline]
    fn from(value: bool) -> Self {
        u8::from(value).into()
    }
}

impl From<&CStr> for Constant {
    #[inline]
    fn from(text: &CStr) -> Self {
        Self(Value::Text(text.into()))
    }
}

impl Value {
    #[inline]
    fn figure(&self) -> Figure {
        match self {
            Self::Integer(integer) => integer.figure(),
            Self::Enum(value, _) => Figure::Number(*value),
            Self::Float(value) => Figure::Text(format!("{value:?}")),
            Self::Opaque(opaque, bytes) => Figure::Text(format!("{:?}", Shown(opaque, bytes))),
            Self::Address(address) => Figure::Text(format!("{address:#x}")),
            Self::Text(text) => Figure::Text(format!("{text:?}")),
            Self::Other(ty) => Figure::Text(format!("{ty}")),
        }
    }

    /// C's value, if the answer to this one's question shows another.
    #[inline]
    fn differs_from(&self, [first, second, third, _]: Figures) -> Option<Figure> {
        let integer = Integer {
            negative: third != 0,
            bits: u128::from(second) << 64 | u128::from(first),
        };
        let exact = first != 0;
        let (same, theirs) = match *self {
            Self::Integer(ours) => (ours == integer, Self::Integer(integer)),
            // C writes the same bits as -1 or as 0xffffffff, as it pleases.
            Self::Enum(ours, size) => {
                let forms = [false, true].map(|signed| Integer::new(ours as u128, size, signed));
                (forms.contains(&integer), Self::Integer(integer))
            }
            Self::Float(ours) => {
                let theirs = f64::from_bits(second);
                let same = exact && ours.to_bits() == second || ours.is_nan() && theirs.is_nan();
                (same, Self::Float(theirs))
            }
            Self::Opaque(opaque, ours) => {
                let theirs = used_bytes(opaque, bytes_of(&[second, third]));
                (exact && ours == theirs, Self::Opaque(opaque, theirs))
            }
            Self::Address(ours) => (ours == first, Self::Address(first)),
            Self::Text(_) | Self::Other(_) => unreachable!("they ask no such question"),
        };
        (!same).then(|| match theirs.figure() {
            Figure::Text(rounded) if theirs.figure() == self.figure() => {
                Figure::Text(format!("one that only rounds to {rounded}"))
            }
            figure => figure,
        })
    }
}

impl Comparison<'_> {
    /// Returns false if there is neither the type nor any of its constants.
    #[inline]
    pub(super) fn enum_constants(&mut self, enumeration: &Enumeration, has_type: bool) -> bool {
        let mut exists = has_type;
        for &(name, ours) in enumeration.constants {
            let ours = Value::Enum(ours, enumeration.repr.size);
            if self.value(name, name, &ours) {
                exists = true;
            } else {
                self.report(name, Aspect::Missing, ours.figure(), Figure::Absent);
            }
        }
        if !exists {
            self.mismatches.clear();
        }
        exists
    }

    #[inline]
    pub(super) fn constant(&mut self, name: &str, ours: &Value) {
        if self.value(name, "", ours) {
            return;
        }
        let shape = match is_safe_in_probe(name) {
            true => self.probes.shape(&format!("({name})"), "0"),
            false => Answer::Rejected,
        };
        match shape {
            Answer::Pending => {}
            Answer::Rejected => self.report("", Aspect::Missing, ours.figure(), Figure::Absent),
            Answer::Is(shape) => {
                let theirs = format!("no such constant ({})", shape.class.name());
                self.report("", Aspect::Kind, ours.figure(), Figure::Text(theirs));
            }
        }
    }

    /// Compares `ours` with C's `name`. Returns false if that is no constant of the same kind.
    #[inline]
    fn value(&mut self, name: &str, path: &str, ours: &Value) -> bool {
        let question = match ours {
            _ if !is_safe_in_probe(name) => return false,
            Value::Integer(_) | Value::Enum(..) => format!("NS_INTEGER({name})"),
            Value::Float(_) => format!("NS_FLOAT(double, {name})"),
            Value::Opaque(opaque, _) => format!("NS_FLOAT({}, {name})", opaque.c_name),
            Value::Address(_) => format!("NS_ADDRESS({name})"),
            Value::Text(text) => return self.text_length(name, text),
            Value::Other(_) => return false,
        };
        match self.probes.ask(question) {
            Answer::Pending => {}
            Answer::Rejected => return false,
            Answer::Is(figures) => {
                if let Some(theirs) = ours.differs_from(figures) {
                    self.report(path, Aspect::Value, ours.figure(), theirs);
                }
            }
        }
        true
    }

    /// Returns false if `name` is no string. [`wrong_texts`] compares the bytes up to the first NUL,
    /// after which a literal may go on.
    #[inline]
    fn text_length(&mut self, name: &str, text: &CStr) -> bool {
        let place = Place::of(format!("({name})"));
        if !is_text(self.probes, name) {
            return false;
        }
        if self.probes.is_macro(name)
            && let Answer::Is(shape) = self
                .probes
                .shape(&place.expression, &format!("sizeof({name})"))
            && shape.class == Class::Array
        {
            self.number(
                &place,
                Aspect::Length,
                text.count_bytes() as u64,
                shape.offset.saturating_sub(1),
            );
        }
        true
    }
}

/// Whether `name` leads to bytes, as far as the compiler has said.
#[inline]
fn is_text(probes: &mut Probes, name: &str) -> bool {
    is_safe_in_probe(name)
        && match probes.shape(&format!("(*({name}))"), "0") {
            Answer::Pending => true,
            Answer::Rejected => false,
            Answer::Is(shape) => {
                shape.size == 1 && matches!(shape.class, Class::Char | Class::Integer { .. })
            }
        }
}

/// The strings whose bytes are not C's. They must have been compared.
///
/// No constant expression can read every kind of `static const` string, but the optimiser can: it
/// removes the call for each string that it knows to be equal.
#[inline]
pub(super) fn wrong_texts(
    probes: &mut Probes,
    constants: &[(&'static str, Constant)],
) -> Result<Vec<Mismatch>, Error> {
    let mut source = String::new();
    for (index, (name, constant)) in constants.iter().enumerate() {
        if let Value::Text(text) = &constant.0
            && is_text(probes, name)
        {
            source += &format!(
                "void ns_differs_{index}_(void); void native_struct_{index}(void) {{ \
                 if (__builtin_strcmp((const char *)({name}), \"{}\")) ns_differs_{index}_(); }}\n",
                in_octal(text)
            );
        }
    }
    let mut mismatches = Vec::new();
    if source.is_empty() {
        return Ok(mismatches);
    }
    let assembly = probes.compiler.assembly(&source, &["-O1", "-fbuiltin"])?;
    for (index, (name, constant)) in constants.iter().enumerate() {
        if matches!(constant.0, Value::Text(_))
            && assembly.contains(&format!("ns_differs_{index}_"))
        {
            mismatches.push(Mismatch {
                type_name: name,
                member: String::new(),
                what: Aspect::Value,
                ours: constant.0.figure(),
                theirs: Figure::Text("another string".into()),
            });
        }
    }
    Ok(mismatches)
}

/// The inside of a C string literal in which no byte can mean anything else.
#[inline]
fn in_octal(text: &CStr) -> String {
    let mut escaped = String::new();
    for byte in text.to_bytes() {
        escaped += &format!("\\{byte:03o}");
    }
    escaped
}
