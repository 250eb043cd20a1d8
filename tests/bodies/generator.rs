//! Random C functions, which must all be translated and must all do what C does.
//!
//! `BODIES_SEED` and `BODIES_COUNT` choose others than CI's.

use crate::bound::Bound;
use crate::differential::compare;
use fastrand::Rng;
use std::env;

const PRELUDE: &str = "#include <stddef.h>
#include <stdint.h>
enum mode { OFF, SLOW = 5, FAST = 200 };
#define LIMIT 1000
#define MASK 0xf0f0u
struct state {
    unsigned low : 3; int delta : 7; unsigned long wide : 40; enum mode mode : 8;
    uint8_t bytes[4]; short half; int64_t total;
    union { uint32_t word; int16_t parts[2]; };
    struct { size_t size; signed char sign; } inner;
};
";

const INTEGERS: [&str; 15] = [
    "char",
    "signed char",
    "unsigned char",
    "short",
    "uint16_t",
    "int",
    "unsigned",
    "uint32_t",
    "long",
    "size_t",
    "int64_t",
    "unsigned long long",
    "_Bool",
    "enum mode",
    "ptrdiff_t",
];
const LITERALS: [&str; 22] = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "-1",
    "100",
    "255",
    "0x8000",
    "0x7fffffff",
    "0xffffffff",
    "1u",
    "5ul",
    "-3ll",
    "0x8000000000000000",
    "'a'",
    "'\\xff'",
    "LIMIT",
    "MASK",
    "SLOW",
    "FAST",
    "sizeof(struct state)",
];
const MEMBERS: [&str; 9] = [
    "low",
    "delta",
    "wide",
    "mode",
    "half",
    "total",
    "word",
    "inner.size",
    "inner.sign",
];
const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

struct Generator {
    random: Rng,
    /// The integers that may be read and written, and the floats that may.
    variables: Vec<String>,
    floats: Vec<String>,
    has_memory: bool,
    /// Functions of two numbers, with no effects.
    callable: Vec<String>,
    loops: usize,
    names: usize,
}

impl Generator {
    fn pick<T: ToString>(&mut self, all: &[T]) -> String {
        all[self.random.usize(..all.len())].to_string()
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn place(&mut self) -> String {
        let variable = self.pick(&self.variables.clone());
        let owner = self.pick(&["p->", "p->", "own."]);
        match self.random.u8(..8) {
            0 | 1 if self.has_memory => owner + &self.pick(&MEMBERS),
            2 if self.has_memory => format!("{owner}bytes[{variable} & 3]"),
            3 if self.has_memory => self.pick(&["p->parts[1]", "*q", "q[2]", "*(q + 1)"]),
            _ => variable,
        }
    }

    fn float(&mut self, depth: u8) -> String {
        match self.random.u8(..5) {
            _ if self.floats.is_empty() => self.pick(&["0.1", "2.5f", "-1e9"]),
            0 if depth > 0 => format!(
                "({} {} {})",
                self.float(depth - 1),
                self.pick(&["+", "-", "*", "/"]),
                self.integer(depth - 1)
            ),
            1 if depth > 0 => format!(
                "({} * {})",
                self.float(depth - 1),
                self.pick(&["0.1", "0.1f"])
            ),
            2 if depth > 0 => format!("(float){}", self.integer(depth - 1)),
            _ => self.pick(&self.floats.clone()),
        }
    }

    /// An expression with no effects.
    fn integer(&mut self, depth: u8) -> String {
        if depth == 0 {
            return if self.random.u8(..3) == 0 {
                format!("({})", self.pick(&LITERALS))
            } else {
                self.place()
            };
        }
        let below = self.random.u8(..depth);
        let (a, b) = (self.integer(depth - 1), self.integer(below));
        match self.random.u8(..15) {
            0..=2 => format!("({a} {} {b})", self.pick(&["+", "-", "*", "+", "-"])),
            3 | 4 => format!("({a} {} {b})", self.pick(&["&", "|", "^"])),
            5 => format!("({b} ? {a} {} {b} : 9)", self.pick(&["/", "%"])),
            6 => format!("({a} {} ({b} & 15))", self.pick(&["<<", ">>"])),
            7 => format!("({a} {} {b})", self.pick(&COMPARISONS)),
            8 => format!("({a} {} {b})", self.pick(&["&&", "||"])),
            9 => format!("({}{a})", self.pick(&["- ", "~", "!", "+ ", "!!"])),
            10 => format!("({} ? {a} : {b})", self.integer(below)),
            11 => format!("(!({} {} {a}))", self.float(below), self.pick(&COMPARISONS)),
            12 if !self.callable.is_empty() => {
                format!("{}({a}, {b})", self.pick(&self.callable.clone()))
            }
            _ => format!("(({}){a})", self.pick(&INTEGERS)),
        }
    }

    /// An expression with one effect.
    fn effect(&mut self) -> String {
        let (place, value) = (self.place(), self.integer(2));
        match self.random.u8(..8) {
            0 => format!("({place}){}", self.pick(&["++", "--"])),
            1 => format!("{}{place}", self.pick(&["++", "--"])),
            2 => format!("({place} {}= {value} & 7)", self.pick(&["<<", ">>"])),
            3 => format!("({place} {}= ({value} & 62) + 1)", self.pick(&["/", "%"])),
            _ => format!(
                "({place} {}= {value})",
                self.pick(&["", "", "+", "-", "*", "&", "|", "^"])
            ),
        }
    }

    fn block(&mut self, depth: u8) -> String {
        let known = self.variables.len();
        let statements: String = (0..self.random.u8(1..4))
            .map(|_| self.statement(depth))
            .collect();
        self.variables.truncate(known);
        format!("{{\n{statements}}}\n")
    }

    fn statement(&mut self, depth: u8) -> String {
        let (test, name) = (self.integer(2), self.name());
        match self.random.u8(..if depth == 0 { 7 } else { 12 }) {
            0 | 1 => self.effect() + ";\n",
            2 => {
                let declaration = format!("{} {name} = {};\n", self.pick(&INTEGERS), self.effect());
                self.variables.push(name);
                declaration
            }
            3 => format!(
                "sum = sum * 31 + ({test} {} {});\n",
                self.pick(&["&&", "||", ",", "? 4 :"]),
                self.effect()
            ),
            4 if self.loops > 0 => format!("if ({test}) {};\n", self.pick(&["break", "continue"])),
            5 if !self.floats.is_empty() => {
                format!("f {}= {};\n", self.pick(&["", "+", "*"]), self.float(2))
            }
            4..=6 => format!("sum += {test};\n"),
            7 => format!(
                "if ({test}) {} else {}",
                self.block(depth - 1),
                self.block(depth - 1)
            ),
            8 => format!("if ({test} == 1) return sum + {};\n", self.integer(1)),
            9 => self.switch(&test, depth - 1),
            _ => {
                self.loops += 1;
                let body = self.block(depth - 1);
                self.loops -= 1;
                match self.random.u8(..4) {
                    0 => format!("for (int {name} = 0; {name} < 3; {name}++) {body}"),
                    1 => format!("char {name} = 4; while ({name}-- && {test}) {body}"),
                    2 => format!("short {name} = 0; do {body} while (++{name} < 3);\n"),
                    _ => format!("do {body} while (0);\n"),
                }
            }
        }
    }

    fn switch(&mut self, value: &str, depth: u8) -> String {
        let mut labels = [
            "case 0:",
            "case 1: case 2:",
            "case 3 ... 4:",
            "case SLOW:",
            "default:",
        ];
        self.random.shuffle(&mut labels);
        let count = self.random.usize(1..=labels.len());
        let case = |label: &&str| {
            format!(
                "{label} {}{}",
                self.block(depth),
                self.pick(&["break;\n", "break;\n", "", "return sum;\n"])
            )
        };
        let cases: String = labels[..count].iter().map(case).collect();
        format!("switch ({value} & 7) {{\n{cases}}}\n")
    }

    fn item(&mut self, index: usize) -> String {
        let [a, b, result] = [(); 3].map(|()| self.pick(&INTEGERS));
        (self.variables, self.floats) = (vec!["a".into(), "b".into()], Vec::new());
        self.has_memory = index % 4 >= 2;
        if index.is_multiple_of(4) {
            return format!("#define item{index}(a, b) {}\n", self.integer(4));
        } else if index % 4 == 1 {
            let value = self.integer(4);
            self.callable.push(format!("item{index}"));
            return format!(
                "static inline {result} item{index}({a} a, {b} b) {{ return {value}; }}\n"
            );
        }
        self.floats = vec!["f".into(), "d".into()];
        format!(
            "static inline uint64_t item{index}({a} a, {b} b, float f, double d, struct state *p, {} *q) {{\n\
             uint64_t sum = 0; struct state own = {{ .delta = -2, .bytes = {{ 1, 2 }}, .inner.size = 9 }};\n{}\
             return sum ^ a ^ b ^ own.low ^ own.delta ^ own.wide ^ own.bytes[a & 3] ^ own.total ^ (f < d);\n}}\n",
            result.replace("_Bool", "char"),
            self.block(3)
        )
    }
}

#[test]
#[ignore = "needs clang"]
fn random_functions_do_what_c_does() {
    let setting = |name, default| env::var(name).map_or(default, |it| it.parse().unwrap());
    let (seed, count) = (setting("BODIES_SEED", 1), setting("BODIES_COUNT", 160));
    let mut generator = Generator {
        random: Rng::with_seed(seed as u64),
        variables: Vec::new(),
        floats: Vec::new(),
        has_memory: false,
        callable: Vec::new(),
        loops: 0,
        names: 0,
    };
    let items: String = (0..count).map(|index| generator.item(index)).collect();
    let bound = Bound::new(&format!("{PRELUDE}{items}"), "");
    assert_eq!(bound.bindings.skipped(), []);
    let compared = compare("bodies_random", &bound);
    let well_tried = compared.values().filter(|it| **it >= 20).count();
    println!(
        "{well_tried} of {count} had 20 inputs or more, and {} in all",
        compared.values().sum::<usize>()
    );
    assert!(well_tried * 10 >= count * 9, "{compared:?}");
}
