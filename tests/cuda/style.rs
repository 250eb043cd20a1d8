//! What the compiler's lints cannot see in the text of `layouts/`.

use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn each_pinned_member_has_a_doc_line_and_no_release_is_prose() {
    let layouts = Path::new(env!("CARGO_MANIFEST_DIR")).join("layouts");
    let mut members = 0;
    for path in ["driver", "nvrtc", "runtime", "interop"]
        .iter()
        .flat_map(|name| files(&layouts.join(name)))
    {
        let mut is_documented = false;
        for line in fs::read_to_string(&path).unwrap().lines().map(str::trim) {
            let place = format!("{}: {line}", path.display());
            assert!(!line.contains("Since CUDA"), "use #[since] in {place}");
            if line.starts_with("///") {
                is_documented = true;
            } else if line.contains(" => ") {
                assert!(is_documented, "no doc line in {place}");
                (is_documented, members) = (false, members + 1);
            } else if line.ends_with('{') {
                is_documented = false;
            }
        }
    }
    assert!(members > 0, "no member was read");
}
