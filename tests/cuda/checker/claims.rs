//! Conditions for clang to judge at compile time, so that nothing runs on the target.

use crate::common::c::Compiler;

/// The names of the `claims`, each a name and a condition, that are false after `source`.
pub fn false_claims(clang: &Compiler, source: &str, claims: &[(String, String)]) -> Vec<String> {
    let mut source = source.to_owned();
    for (index, (_, claim)) in claims.iter().enumerate() {
        // This form lets clang fold a cast from a pointer, which standard C would not.
        source += &format!(
            "_Static_assert(__builtin_constant_p({claim}) ? ({claim}) : 0, \"<claim {index}>\");\n"
        );
    }
    let flags = [
        "-fsyntax-only",
        "-w",
        "-ferror-limit=0",
        "-fno-caret-diagnostics",
    ];
    let Err(errors) = clang.try_run(&flags, &source) else {
        return Vec::new();
    };

    let failed: Vec<String> = (0..claims.len())
        .filter(|index| errors.contains(&format!("<claim {index}>")))
        .map(|index| claims[index].0.clone())
        .collect();
    // Any other error means that a claim was not judged.
    assert_eq!(errors.matches("error:").count(), failed.len(), "{errors}");
    assert!(!failed.is_empty(), "{errors}");
    failed
}
