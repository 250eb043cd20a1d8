//! Random types. The model has no offset or size: each language works those out from its own text.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Integer,
    Enum,
    Bool,
    Float,
    Pointer,
}

#[derive(Clone, Copy)]
pub struct Scalar {
    pub rust: &'static str,
    pub c: &'static str,
    pub class: Class,
    pub bits: u32,
    pub signed: bool,
}

const fn scalar(
    rust: &'static str,
    c: &'static str,
    class: Class,
    bits: u32,
    signed: bool,
) -> Scalar {
    Scalar {
        rust,
        c,
        class,
        bits,
        signed,
    }
}

const INTEGERS: [Scalar; 10] = [
    scalar("u8", "uint8_t", Class::Integer, 8, false),
    scalar("i8", "int8_t", Class::Integer, 8, true),
    scalar("u16", "uint16_t", Class::Integer, 16, false),
    scalar("i16", "int16_t", Class::Integer, 16, true),
    scalar("u32", "uint32_t", Class::Integer, 32, false),
    scalar("i32", "int32_t", Class::Integer, 32, true),
    scalar("u64", "uint64_t", Class::Integer, 64, false),
    scalar("i64", "int64_t", Class::Integer, 64, true),
    scalar("u128", "__uint128_t", Class::Integer, 128, false),
    scalar("i128", "__int128_t", Class::Integer, 128, true),
];
const BOOL: Scalar = scalar("CBool", "_Bool", Class::Bool, 8, false);
const LEVEL: Scalar = scalar("Level", "enum Level", Class::Enum, 32, true);
const FLOAT: Scalar = scalar("f32", "float", Class::Float, 32, true);
const DOUBLE: Scalar = scalar("f64", "double", Class::Float, 64, true);
const OTHERS: [Scalar; 7] = [
    BOOL,
    LEVEL,
    scalar("usize", "size_t", Class::Integer, 64, false),
    FLOAT,
    FLOAT,
    DOUBLE,
    scalar("*mut u8", "uint8_t *", Class::Pointer, 64, false),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Natural,
    /// `__attribute__((packed))` in C.
    Attribute,
    /// `#pragma pack` in C.
    Pragma(u32),
}

pub struct Record {
    pub is_union: bool,
    /// Inline types inherit it.
    pub packing: Packing,
    pub align: Option<u32>,
    pub members: Vec<Member>,
}

pub struct Member {
    /// Absent for padding, bitfield units and anonymous types.
    pub name: Option<String>,
    pub align: Option<u32>,
    pub content: Content,
}

pub enum Content {
    /// An array with these dimensions; with none, a single element.
    Plain(Element, Vec<usize>),
    Inline(Record),
    Bits(Unit),
}

#[derive(Clone, Copy)]
pub enum Element {
    Scalar(Scalar),
    /// An earlier type.
    Record(usize),
}

pub struct Unit {
    /// Absent for an array of bytes.
    pub integer: Option<Scalar>,
    pub bits: u32,
    pub fields: Vec<BitField>,
}

pub struct BitField {
    pub name: Option<String>,
    pub ty: Scalar,
    pub width: u32,
}

pub fn records(rng: &mut Rng, count: usize) -> Vec<Record> {
    let mut generator = Generator {
        rng,
        nestable: Vec::new(),
        names: 0,
        favours_floats: false,
    };
    (0..count)
        .map(|index| generator.named_record(index))
        .collect()
}

struct Generator<'a> {
    rng: &'a mut Rng,
    /// The earlier types that others may contain.
    nestable: Vec<usize>,
    names: usize,
    /// Calling conventions have the most rules for types that are mostly floats.
    favours_floats: bool,
}

impl Generator<'_> {
    fn named_record(&mut self, index: usize) -> Record {
        self.names = 0;
        // Small types are the ones passed in registers.
        let is_small = self.one_in(2);
        let packing = self.packing();
        self.favours_floats = is_small && self.one_in(2);
        let mut record = self.record(packing, if is_small { 1 } else { 3 });
        let odds = if self.favours_floats { 3 } else { 6 };
        record.align = self.one_in(odds).then(|| 1 << self.rng.u32(1..=6));
        if !record.is_union && self.one_in(8) {
            let content = Content::Plain(Element::Scalar(self.scalar()), vec![0]);
            record.members.push(Member {
                name: self.name(),
                align: None,
                content,
            });
        } else if is_small {
            self.nestable.push(index);
        }
        record
    }

    fn packing(&mut self) -> Packing {
        match self.rng.u32(..8) {
            0 => Packing::Attribute,
            1 => Packing::Pragma(1 << self.rng.u32(..=3)),
            _ => Packing::Natural,
        }
    }

    fn record(&mut self, packing: Packing, depth: u32) -> Record {
        let count = self.rng.u32(1..=depth + 2);
        let mut members: Vec<Member> = (0..count).map(|_| self.member(packing, depth)).collect();
        if self.one_in(8) {
            let bytes = Content::Plain(Element::Scalar(INTEGERS[0]), vec![self.rng.usize(1..=5)]);
            let place = self.rng.usize(..=members.len());
            members.insert(
                place,
                Member {
                    name: None,
                    align: None,
                    content: bytes,
                },
            );
        }
        Record {
            is_union: self.one_in(4),
            packing,
            align: None,
            members,
        }
    }

    fn member(&mut self, packing: Packing, depth: u32) -> Member {
        let (name, content) = match self.rng.u32(..12) {
            0..2 if depth > 0 => {
                let packing = if packing == Packing::Natural {
                    self.packing()
                } else {
                    packing
                };
                let name = if self.one_in(2) { self.name() } else { None };
                (name, Content::Inline(self.record(packing, depth - 1)))
            }
            2..5 if !self.favours_floats || self.one_in(4) => {
                (None, Content::Bits(self.unit(packing)))
            }
            5 if !self.nestable.is_empty() => {
                let earlier = self.nestable[self.rng.usize(..self.nestable.len())];
                (
                    self.name(),
                    Content::Plain(Element::Record(earlier), self.dimensions()),
                )
            }
            _ => (
                self.name(),
                Content::Plain(Element::Scalar(self.scalar()), self.dimensions()),
            ),
        };
        let is_aligned = packing == Packing::Natural && name.is_some() && self.one_in(12);
        Member {
            name,
            align: is_aligned.then(|| 1 << self.rng.u32(1..=5)),
            content,
        }
    }

    fn unit(&mut self, packing: Packing) -> Unit {
        // Under a wider `#pragma pack`, C's bitfields always have some alignment.
        let of_bytes = !matches!(packing, Packing::Pragma(2..)) && self.one_in(4);
        let integer = (!of_bytes).then(|| self.integer());
        let bits = integer.map_or_else(|| 8 * self.rng.u32(1..=16), |integer| integer.bits);
        let (mut fields, mut left) = (Vec::new(), bits);
        while left > 0 && (fields.is_empty() || !self.one_in(4)) {
            let signed = self.rng.bool();
            let ty = match (self.rng.u32(..8), integer) {
                // In C it is the named fields that align the unit, so the first is of its size.
                (0, _) if !fields.is_empty() => BOOL,
                (1, None | Some(Scalar { bits: 32, .. })) => LEVEL,
                (_, Some(unit)) => INTEGERS
                    .into_iter()
                    .find(|ty| (ty.bits, ty.signed) == (unit.bits, signed))
                    .unwrap(),
                (_, None) => self.integer(),
            };
            let widest = if self.one_in(2) { 7 } else { ty.bits };
            let width = if ty.class == Class::Bool {
                1
            } else {
                self.rng.u32(1..=widest.min(left))
            };
            let is_named = fields.is_empty() || ty.class != Class::Integer || !self.one_in(5);
            fields.push(BitField {
                name: if is_named { self.name() } else { None },
                ty,
                width,
            });
            left -= width;
        }
        Unit {
            integer,
            bits,
            fields,
        }
    }

    fn dimensions(&mut self) -> Vec<usize> {
        let rank = [0, 0, 0, 0, 0, 1, 1, 2][self.rng.usize(..8)];
        (0..rank).map(|_| self.rng.usize(1..=3)).collect()
    }

    fn scalar(&mut self) -> Scalar {
        if self.favours_floats && !self.one_in(4) {
            if self.one_in(4) { DOUBLE } else { FLOAT }
        } else if self.one_in(2) {
            self.integer()
        } else {
            OTHERS[self.rng.usize(..OTHERS.len())]
        }
    }

    fn integer(&mut self) -> Scalar {
        let choices = if self.one_in(4) { INTEGERS.len() } else { 8 };
        INTEGERS[self.rng.usize(..choices)]
    }

    fn name(&mut self) -> Option<String> {
        self.names += 1;
        Some(format!("m{}", self.names))
    }

    fn one_in(&mut self, chances: u32) -> bool {
        self.rng.u32(..chances) == 0
    }
}
