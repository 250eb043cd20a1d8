//! Doxygen as Markdown.

use crate::bound::{Bound, assert_has};

const HEADER: &str = r#"
enum format { FORMAT_A };
int other(void);
struct other { int a; };
/** \brief Frees it, as #format says.
 *
 * Either:
 *  - at once, which takes
 *    a lock; or
 *  - later, see https://example.com/a_b.
 * @ingroup memory
 * @param[in,out] p the thing, which \p n
 *        measures
 * @param n its size, as in `FORMAT_A`
 * @return zero; see other() and \ref FORMAT_A, not missing() or @ref gone_too
 * @note It is <b>slow</b>.
 * @code
 *   if (p[n]) {
 *       release(p, 1);
 *   }
 * @endcode
 * @see other
 */
int release(void *p, int n);

/** <script>alert(1)</script> a[i] [x]: y ![z](w) *p * q [other] `open
 *
 *     panic!("indented");
 *
 * ```rust
 * panic!("fenced");
 * ```
 * @verbatim
 * ```
 * @endverbatim
 * @code
 * panic!("never closed");
 */
static inline int hostile(int *p) { return *p; }
"#;

#[test]
#[ignore = "needs clang"]
fn commands_become_markdown() {
    let bound = Bound::new(HEADER, "");
    let docs = bound
        .text()
        .lines()
        .filter_map(|it| it.trim_start().strip_prefix("///"));
    let docs: Vec<_> = docs.map(|it| it.strip_prefix(' ').unwrap_or(it)).collect();
    let expected = "Frees it, as [`format`](type@format) says.

Either:

- at once, which takes
  a lock; or
- later, see <https://example.com/a_b>.

**Note:** It is **slow**.

```c
if (p[n]) {
    release(p, 1);
}
```

# Arguments

- `p`: (in,out) the thing, which `n`
  measures
- `n`: its size, as in [`FORMAT_A`](format::FORMAT_A)

# Returns

zero; see [`other`](value@other) and [`FORMAT_A`](format::FORMAT_A), not `missing` or `gone_too`

# See also

- [`other`](value@other)";
    assert_has(&docs.join("\n"), &[expected]);
}

#[test]
#[ignore = "needs clang"]
fn rustdoc_finds_no_broken_link_no_html_and_no_test() {
    let long = format!(
        "/** @code\n{}*/\nint long_one(void);",
        " * panic!();\n".repeat(300)
    );
    for (name, settings) in [
        ("bodies_docs", ""),
        ("bodies_docs_loaded", "[library]\nload = 'Library'"),
    ] {
        let package = Bound::new(&format!("{HEADER}{long}"), settings).program(
            name,
            "fn main() {}",
            &[],
            &[],
        );
        package.file("src/lib.rs", "pub mod sys;");
        package.cargo(&["doc", "--lib", "--no-deps"]);
        package.cargo(&["clippy", "--lib", "--", "-Dwarnings"]);
        assert_has(&package.cargo(&["test", "--doc"]), &["running 0 tests"]);
    }
}
