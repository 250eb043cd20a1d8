//! `#[search]`, for a library that is not CUDA's. tests/cuda goes through each kind of place.

use std::path::{Path, PathBuf};
use std::{env, fs};

use native_struct::load::{Places, Refusal};
use native_struct::native_library;

use crate::common::{child, folder};
use crate::sample::library;

const PLACES: Places = Places::ENVIRONMENTS
    .wheels(&["acme/core", "acme.libs"])
    .variables(&["ACME_HOME"])
    .toolkits(&[concat!(env!("CARGO_TARGET_TMPDIR"), "/acme-toolkit-*")]);

native_library! {
    #[candidates("acme.dll")]
    #[search(PLACES)]
    #[install = "pip install acme"]
    #[suits(is_even)]
    // SAFETY: only this file's tests make a file of that name.
    #[trusted(unsafe)]
    struct Acme;

    safe fn number() -> i32;
}

native_library! {
    #[candidates("acme.dll")]
    #[search]
    // SAFETY: as above.
    #[trusted(unsafe)]
    struct Plain;
}

fn is_even(acme: &Acme) -> Result<(), Refusal> {
    match acme.number()? % 2 {
        0 => Ok(()),
        _ => Err(Refusal::new("is odd")),
    }
}

fn install(number: i32, folder: &Path) -> PathBuf {
    let built = library("acme", &format!("int number(void) {{ return {number}; }}"));
    let path = folder.join("acme.dll");
    fs::create_dir_all(folder).unwrap();
    fs::copy(built.path(), &path).unwrap();
    path
}

#[test]
fn the_process_comes_first_then_the_active_environment_then_the_system() {
    child::serve(|| {
        if let Some(path) = env::var_os("EARLIER") {
            // SAFETY: it is as declared, and has no initialisers.
            unsafe { Acme::load_from(path) }.unwrap();
        }
        let number = Acme::load().and_then(|acme| acme.number());
        number.map_or_else(|error| error.to_string(), |number| number.to_string())
    });
    let root = folder();
    let at = |part: &str| root.path().join(part);
    let earlier = install(2, &at("elsewhere"));
    install(4, &at("venv/lib/python3.12/site-packages/acme/core/lib"));
    install(6, &at("conda/lib"));
    install(8, &at("packages/acme.libs"));
    install(10, &at("libraries"));
    install(12, &at("home/lib64"));
    let places = [
        ("EARLIER", earlier),
        ("VIRTUAL_ENV", at("venv")),
        ("CONDA_PREFIX", at("conda")),
        ("PYTHONPATH", at("packages")),
        ("LD_LIBRARY_PATH", at("libraries")),
        ("ACME_HOME", at("home")),
    ];
    for first in 0..places.len() {
        let variables: Vec<_> = places[first..]
            .iter()
            .map(|(name, path)| (*name, path as _))
            .collect();
        assert_eq!(child::ask(&variables), (2 * first + 2).to_string());
    }

    let toolkits = [("9", 14), ("10", 16), ("11", 17)].map(|(version, number)| {
        let toolkit =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("acme-toolkit-{version}"));
        install(number, &toolkit.join("lib"));
        toolkit
    });
    assert_eq!(child::ask(&[]), "16");
    for toolkit in &toolkits[..2] {
        fs::remove_dir_all(toolkit).unwrap();
    }
    let error = child::ask(&[]);
    assert!(
        error.ends_with("11/lib/acme.dll (it is odd); install Acme (pip install acme)"),
        "{error}"
    );
}

#[test]
fn with_no_places_named_it_searches_environments() {
    child::serve(|| Plain::load().unwrap().path().display().to_string());
    let conda = folder();
    let installed = install(1, &conda.path().join("lib"));
    assert_eq!(
        Path::new(&child::ask(&[("CONDA_PREFIX", &conda.path())])),
        installed
    );
}
