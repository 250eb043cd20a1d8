//! Which file is loaded, and what is said when none is.

use std::path::Path;
use std::{env, fs};

use native_struct::load::ErrorKind;
use native_struct::native_library;

use crate::common::c::Built;
use crate::common::{child, folder, run};
use crate::sample::library;

const VARIABLE: &str = "NUMBERED_LIBRARY";

native_library! {
    #[candidates("numbered-1.dll")]
    #[candidates(cfg(any()), "for-another-system.dll")]
    #[candidates(cfg(all()), "numbered-2.dll", "numbered-3.dll")]
    #[env = "NUMBERED_LIBRARY"]
    struct Numbered;

    #[required]
    safe fn number() -> i32;
}

native_library! { struct Nowhere; }

fn numbered(number: i32) -> Built {
    let source = format!("int number(void) {{ return {number}; }}");
    library(&format!("numbered-{number}"), &source)
}

fn report() -> String {
    // SAFETY: the tests' libraries are as declared, and have no initialisers.
    match unsafe { Numbered::load() } {
        Ok(library) => library.number().unwrap().to_string(),
        Err(error) => error.to_string(),
    }
}

/// The report of a child for which the system finds these files, and which has these variables.
fn ask(installed: &[&Built], variables: &[(&str, &Path)]) -> String {
    let (folder, mut command) = (folder(), child::command());
    for file in installed {
        let name = file.path().file_name().unwrap();
        fs::copy(file.path(), folder.path().join(name)).unwrap();
    }
    // Windows looks in the current folder.
    command.current_dir(&folder);
    command.env("LD_LIBRARY_PATH", folder.path());
    let printed = run(command.envs(variables.iter().copied()));
    printed.split("<report>").nth(1).unwrap().into()
}

fn serve(report: impl FnOnce() -> String) {
    child::serve(|| format!("<report>{}<report>", report()));
}

#[test]
fn the_first_candidate_that_will_do_is_loaded() {
    serve(report);
    let (one, two, three) = (numbered(1), numbered(2), numbered(3));
    assert_eq!(ask(&[&one, &two, &three], &[]), "1");
    assert_eq!(ask(&[&three, &two], &[(VARIABLE, "".as_ref())]), "2");
    let impostor = library("numbered-1", "int other;");
    assert_eq!(ask(&[&impostor, &three], &[]), "3");
}

#[test]
fn a_candidate_that_the_process_has_goes_first() {
    serve(|| {
        // SAFETY: as in `report`.
        unsafe { Numbered::load_from(env::var_os("EARLIER").unwrap()) }.unwrap();
        report()
    });
    let (one, three) = (numbered(1), numbered(3));
    assert_eq!(ask(&[&one], &[("EARLIER", three.path())]), "3");
}

#[test]
fn the_variable_wins_even_if_its_file_fails() {
    serve(report);
    let (one, other) = (numbered(1), numbered(9));
    assert_eq!(ask(&[&one], &[(VARIABLE, other.path())]), "9");
    let report = ask(&[&one], &[(VARIABLE, "absent.dll".as_ref())]);
    assert!(
        report.starts_with("cannot load Numbered: tried absent.dll (")
            && report.ends_with("); NUMBERED_LIBRARY chose that file"),
        "{report}"
    );
}

#[test]
fn the_error_lists_each_attempt() {
    serve(report);
    let report = ask(&[&library("numbered-2", "int other;")], &[]);
    let mut rest = report.as_str();
    for part in [
        "cannot load Numbered: tried numbered-1.dll (",
        "), numbered-2.dll (not Numbered: it has no number), numbered-3.dll (",
        "); install Numbered, or set NUMBERED_LIBRARY to its file",
    ] {
        rest = rest.split_once(part).expect(&report).1;
    }
    assert!(!report.contains("another-system"), "{report}");
}

#[test]
fn a_library_with_no_candidates_says_so() {
    // SAFETY: it tries no file.
    let error = unsafe { Nowhere::load() }.unwrap_err();
    assert_eq!(
        error.to_string(),
        "cannot load Nowhere: it has no candidate on this system"
    );
}

#[test]
fn a_path_that_is_no_library_is_an_error() {
    let folder = folder();
    let text = folder.path().join("text.dll");
    fs::write(&text, "not a library").unwrap();
    for path in [folder.path(), &text, "".as_ref(), "a\0b".as_ref()] {
        // SAFETY: none of them loads.
        let error = unsafe { Nowhere::load_from(path) }.unwrap_err();
        assert_eq!((error.kind(), error.function()), (ErrorKind::Load, None));
        let start = format!("cannot load Nowhere: tried {} (", path.display());
        assert!(error.to_string().starts_with(&start), "{error}");
    }
}
