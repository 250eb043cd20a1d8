//! What the engine promises a program that calls it: data for results, and no side effects.

use crate::run::{Run, bind};
use crate::support::{Folder, assert_has};
use native_struct::bind::{Builder, Error};
use std::path::Path;
use std::{env, fs, thread};

#[test]
fn a_mistake_in_the_settings_has_its_kind() {
    let folder = Folder::new();
    let read = |text: &str| Builder::from_config(folder.file("a.toml", text)).unwrap_err();
    assert!(matches!(read("\nonli = []"), Error::Toml { line: 2, .. }));
    assert!(matches!(
        read("\n\nonly = 'a'"),
        Error::Toml { line: 3, .. }
    ));
    assert!(matches!(read("format = 2\nnew = 1"), Error::Format(_, 2)));
    assert!(matches!(
        Builder::from_config("absent.toml"),
        Err(Error::Read(..))
    ));
    assert!(matches!(Builder::new().generate(), Err(Error::Setting(_))));

    let zlib = bind("zlib.h");
    for builder in [
        zlib.clone().include("absent"),
        zlib.clone().clang_option("-isystemabsent"),
    ] {
        assert!(
            matches!(builder.generate(), Err(Error::NoFolder(it)) if it == Path::new("absent"))
        );
    }
    let error = zlib.pkg_config("no-such-package").generate();
    assert!(matches!(error, Err(Error::PkgConfig { name, .. }) if name == "no-such-package"));
}

#[test]
#[ignore = "needs clang"]
fn so_has_one_in_the_headers() {
    let folder = Folder::new();
    assert!(matches!(
        bind("absent.h").generate(),
        Err(Error::NoHeader(_))
    ));
    assert!(matches!(
        bind(&folder.file("a.h", "word a;")).generate(),
        Err(Error::Compile(_))
    ));
    let builder = bind(&folder.file("b.h", "#define EMPTY\n#define ONE 1"));
    assert!(matches!(
        builder.clone().target("abacus").generate(),
        Err(Error::Clang(_))
    ));
    let Err(Error::Unbound { items, rest }) = builder.only("EMPTY").only("ONE").generate() else {
        panic!("an item that was asked for by name must come");
    };
    assert_eq!(
        (items[0].name.as_str(), rest.counts().constants),
        ("EMPTY", 1)
    );
}

#[test]
#[ignore = "needs clang"]
fn it_needs_no_stack_and_sets_no_variable() {
    let folder = Folder::new();
    let builder = bind(&folder.file("a.h", format!("#define SUM 0{}", "+1".repeat(4000))));
    let before: Vec<_> = env::vars_os().collect();
    let thread = thread::Builder::new().stack_size(64 << 10);
    let source = thread.spawn(move || builder.source()).unwrap().join();
    assert_has(&source.unwrap(), &["SUM: c_int = 4000;"]);
    assert_eq!(env::vars_os().collect::<Vec<_>>(), before);
}

#[test]
#[ignore = "needs clang"]
fn it_lists_the_files_that_it_read() {
    let folder = Folder::new();
    let files = [
        folder.file(
            "a.toml",
            "headers = ['a.h']\nclang-options = ['-include', 'c.h']",
        ),
        folder.file("a.h", "#include \"b.h\""),
        folder.file("b.h", "int b(void);"),
        folder.file("c.h", ""),
    ];
    let bindings = Builder::from_config(&files[0]).unwrap().bound();
    for file in files {
        assert!(
            bindings.inputs().contains(&file.into()),
            "{:?}",
            bindings.inputs()
        );
    }
}

#[test]
#[ignore = "needs clang"]
#[cfg(unix)]
fn a_file_keeps_its_link_and_mode_and_is_not_touched_for_nothing() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let folder = Folder::new();
    let bindings = bind(&folder.file("a.h", "#define ONE 1")).bound();
    let (file, link) = (folder.file("sys.rs", "old"), folder.path("link.rs"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert!(matches!(
        bindings.check(&link),
        Err(Error::Stale { line: 1, .. })
    ));
    bindings.write_to(&link).unwrap();
    bindings.check(&file).unwrap();
    let written = fs::metadata(&file).unwrap();
    bindings.write_to(&file).unwrap();
    assert_eq!(
        (written.mode() & 0o777, written.ino()),
        (0o640, fs::metadata(&file).unwrap().ino())
    );
    assert!(matches!(
        bindings.write_to(folder.path("absent/sys.rs")),
        Err(Error::Write(..))
    ));
}
