//! Where headers are found, which depends on the working folder only for the command line's.

use crate::command::{import, native_struct, run};
use crate::support::{Folder, assert_has};

#[test]
#[ignore = "needs clang"]
fn a_header_is_found_in_the_current_folder_or_on_the_include_path() {
    let folder = Folder::new();
    let expected =
        import(&[&folder.file("my headers/a.h", "#pragma once\nstruct a { int b; };")]).success();
    assert!(expected.contains("pub struct a {"));
    assert_eq!(
        import(&["a.h", "-I", &folder.path("my headers")]).success(),
        expected
    );
    let in_folder = run(native_struct()
        .current_dir(folder.path("my headers"))
        .args(["import", "a.h"]));
    assert_eq!(in_folder.success(), expected);
}

#[test]
#[ignore = "needs clang"]
fn a_toml_file_gives_the_same_from_any_folder() {
    let folder = Folder::new();
    let config = "headers = ['own.h', 'found.h']\ninclude = ['include']\nshim = 'shim.c'
        clang-options = ['-Imore', '-isystem', 'system', '-include', 'first.h']";
    folder.file("crate/a.toml", config);
    folder.file(
        "crate/own.h",
        "#include <more.h>\n#include <system.h>\n#define OWN FIRST",
    );
    for (file, name) in [
        ("include/found.h", "FOUND"),
        ("more/more.h", "MORE"),
        ("system/system.h", "SYSTEM"),
        ("first.h", "FIRST"),
    ] {
        folder.file(&format!("crate/{file}"), format!("#define {name} 1"));
        folder.file(&format!("decoy/{file}"), format!("#define {name} 2"));
    }
    folder.file("decoy/found.h", "#define FOUND 2");
    let [inside, others @ ..] = [
        ("crate", "a.toml"),
        ("", "crate/a.toml"),
        ("decoy", "../crate/a.toml"),
    ]
    .map(|(start, file)| {
        let run = run(native_struct()
            .current_dir(folder.path(start))
            .args(["bind", "--config", file]));
        (
            run.success(),
            std::fs::read_to_string(folder.path("crate/shim.c")).unwrap(),
        )
    });
    assert_has(
        &inside.0,
        &["FOUND: c_int = 1", "MORE: c_int = 1", "OWN: c_int = 1"],
    );
    assert_has(&inside.1, &["#include \"own.h\"\n#include <found.h>"]);
    assert_eq!(others, [inside.clone(), inside]);
}
