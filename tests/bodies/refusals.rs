//! What cannot be translated exactly is skipped, by name and with the reason.

use crate::bound::{Bound, assert_has};

/// A name, its definition, and some of the reason.
const CASES: [(&str, &str, &str); 27] = [
    (
        "jumps",
        "static inline int jumps(int a) { if (a) goto out; a++; out: return a; }",
        "`goto`",
    ),
    (
        "pauses",
        "static inline void pauses(void) { __asm__(\"nop\"); }",
        "assembly",
    ),
    (
        "calls",
        "static inline void calls(void) { pauses(); }",
        "`pauses`",
    ),
    (
        "keeps",
        "static inline int keeps(void) { static int n; return n++; }",
        "`static n`",
    ),
    (
        "shares",
        "static int count; static inline int shares(void) { return count; }",
        "`count`",
    ),
    (
        "precise",
        "static inline int precise(int a) { return a * 1.5L; }",
        "long double",
    ),
    (
        "varies",
        "static inline int varies(int a, ...) { return a; }",
        "any number of arguments",
    ),
    (
        "sized",
        "static inline int sized(int n) { int all[n]; return sizeof all; }",
        "int[n]",
    ),
    (
        "duff",
        "static inline void duff(int n) { switch (n) { case 0: do { case 1:; } while (--n); } }",
        "`case`",
    ),
    (
        "cleans",
        "void end(int *); static inline void cleans(void) { int a __attribute__((cleanup(end))); }",
        "cleanup",
    ),
    (
        "own",
        "static inline int own(void) { struct one { int a; } b = {1}; return b.a; }",
        "a type of its own",
    ),
    ("QUOTE", "#define QUOTE(a) #a", "`#`"),
    ("JOIN", "#define JOIN(a) a##_t", "`##`"),
    ("HERE", "#define HERE(a) (a + __LINE__)", "`__LINE__`"),
    ("BUMP", "#define BUMP(a) ((a)++)", "changes an argument"),
    ("LEND", "#define LEND(a) end(&(a))", "takes its address"),
    (
        "COUNT",
        "#define COUNT(a) (sizeof(a) / sizeof(*a))",
        "type of an argument",
    ),
    ("LEAVE", "#define LEAVE(a) if (a) return 1", "`return`"),
    ("CAPTURE", "#define CAPTURE(a) (a + context)", "`context`"),
    (
        "DECLARE",
        "#define DECLARE(a) int b = a",
        "neither an expression nor a statement",
    ),
    (
        "EACH",
        "#define EACH(n) for (int i = 0; i < n; i++)",
        "neither an expression nor a statement",
    ),
    (
        "ring",
        "struct link { const struct link *next; }; static const struct link ring = {&ring};",
        "itself",
    ),
    ("OPEN", "#define OPEN(a) if (a) {", "brackets"),
    (
        "BUFFER",
        "char *fill(char *);\n#define BUFFER() fill((char[8]){0})",
        "storage of its own",
    ),
    ("STACK", "#define STACK(n) __builtin_alloca(n)", "frame"),
    (
        "GET",
        "struct a { int x; }; struct b { char y, x; };\n#define GET(p) ((p)->x)",
        "[macros]",
    ),
    ("START", "#define START {1, 2}", "initializer"),
];

fn header() -> String {
    CASES.map(|it| it.1).join("\n") + "\n#define AFTER(a) (a + 1)\n"
}

#[test]
#[ignore = "needs clang"]
fn each_names_what_stopped_it_and_spoils_no_other() {
    let bound = Bound::new(&header(), "");
    for (name, _, reason) in CASES {
        assert_has(bound.reason(name).unwrap_or(name), &[reason]);
    }
    assert_has(&bound.function("AFTER"), &["a + 1"]);
}

#[test]
#[ignore = "needs clang"]
fn the_shim_wraps_those_that_a_c_function_can_stand_for() {
    let bound = Bound::new(&header(), "shim = 'shim.c'");
    for name in [
        "BUMP", "LEND", "BUFFER", "STACK", "DECLARE", "QUOTE", "varies",
    ] {
        assert!(bound.reason(name).is_some(), "{name}");
    }
    let main = "mod sys;\nuse sys::*;\nfn main() {
        // SAFETY: they take and give numbers.
        println!(\"{:?}\", unsafe { (jumps(0), keeps(), keeps(), precise(4), sized(3), own()) });\n}";
    let sources = [bound.bindings.shim().unwrap(), "void end(int *a) {}"];
    let package = bound.program("bodies_shim", main, &sources, &[]);
    assert_eq!(package.cargo(&["run"]), "(1, 0, 1, 6, 12, 1)\n");
    package.cargo(&["clippy", "--", "-Dwarnings"]);
}

#[test]
#[ignore = "needs clang"]
fn nesting_past_the_limits_is_refused() {
    let function =
        |name: &str, body: String| format!("static inline int {name}(int a) {{ {body} }}\n");
    let mut header = [
        function("fits", format!("return a{};", " ^ a".repeat(240))),
        function(
            "long_list",
            "a ^= 1; if (a) { a--; } ".repeat(1000) + "return a;",
        ),
        function("sum", format!("return a{};", " + a".repeat(20_000))),
        function(
            "ladder",
            "if (a == 1) return 2; else ".repeat(1000) + "return a;",
        ),
        format!(
            "#define BRACKETS(a) {}a{}\n",
            "(".repeat(5000),
            ")".repeat(5000)
        ),
        format!(
            "#define SAME(a) a\n#define CALLS(a) {}a{}\n",
            "SAME(".repeat(100),
            ")".repeat(100)
        ),
        "#define DOUBLE0(a) a, a\n".to_owned(),
    ]
    .concat();
    header.extend(
        (1..40).map(|it| format!("#define DOUBLE{it}(a) DOUBLE{0}(a), DOUBLE{0}(a)\n", it - 1)),
    );
    header += "#define LINK0(a) a\n";
    header.extend((1..2000).map(|it| format!("#define LINK{it}(a) (LINK{}(a) + 1)\n", it - 1)));
    let bound = Bound::new(&header, "");
    assert_eq!(bound.reason("LINK50"), None);
    assert_has(bound.reason("LINK1999").unwrap(), &["limit of 64 levels"]);
    assert_eq!(
        (bound.reason("fits"), bound.reason("long_list")),
        (None, None)
    );
    for name in ["sum", "ladder", "BRACKETS"] {
        assert_has(bound.reason(name).unwrap(), &["limit of 256 levels"]);
    }
    assert_has(bound.reason("CALLS").unwrap(), &["limit of 64 levels"]);
    assert_has(bound.reason("DOUBLE39").unwrap(), &["limit of 50000 steps"]);
}
