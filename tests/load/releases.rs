//! A library's release: how it is learnt, what it decides, and what errors say of it.

use core::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use native_struct::load::{Error, ErrorKind, NativeLibrary, Refusal};
use native_struct::native_library;
use native_struct::reflect::Version;

use crate::sample::library;

native_library! {
    #[title = "the dated library"]
    #[release(reported, product = "Dated")]
    #[prepare(note)]
    struct Dated;

    #[required]
    safe fn major() -> c_int;
    #[before(3.0, link_name = "second")]
    #[before(2.0, link_name = "first")]
    safe fn work() -> c_int;
    #[until(3.0, work)]
    #[link_name = "work"]
    safe fn old_work() -> c_int;
    #[since(4.0)]
    #[older(work)]
    safe fn later() -> c_int;
    #[suffix = "_fast"]
    safe fn step() -> c_int;
}

static PREPARED: AtomicI32 = AtomicI32::new(0);

fn note(library: &Dated) {
    PREPARED.fetch_or(1 << library.version().major, Relaxed);
}

fn reported(library: &Dated) -> Result<Version, Refusal> {
    // Which symbol it needs is not known yet.
    assert!(!library.has("work"));
    match library.major()? {
        0 => Err(Refusal::stub("is a stub")),
        9 => Err(Refusal::new("is too new")),
        major => Ok(Version::new(major.unsigned_abs(), 0)),
    }
}

fn load(major: c_int) -> Result<Dated, Error> {
    let functions = [
        ("major", major),
        ("first", 1),
        ("second", 2),
        ("work", 3),
        ("step", 4),
        ("step_fast", 5),
    ];
    let source = functions.map(|(name, value)| format!("int {name}(void) {{ return {value}; }}"));
    // SAFETY: it is as declared, and has no initialisers.
    unsafe { Dated::load_from(library("dated", &source.concat()).path()) }
}

#[test]
fn the_release_decides_which_symbol_is_called() -> Result<(), Error> {
    for major in [1, 2, 3] {
        let dated = load(major)?;
        assert_eq!(dated.version(), Version::new(major as u32, 0));
        assert_eq!((dated.work()?, dated.has("old_work")), (major, major < 3));
        assert_eq!(dated.with_suffixes(true).work()?, major);
    }
    Ok(())
}

#[test]
fn what_is_missing_names_both_releases() -> Result<(), Error> {
    let dated = load(3)?;
    let path = dated.path().display();
    assert_eq!(
        dated.later().unwrap_err().to_string(),
        format!(
            "later is missing: it needs Dated 4.0, and {path} is from Dated 3.0 and has no symbol later; the older form is work"
        )
    );
    assert_eq!(
        dated.old_work().unwrap_err().to_string(),
        format!(
            "old_work is missing: Dated 3.0 removed it, and {path} is from Dated 3.0; the newer form is work"
        )
    );
    Ok(())
}

#[test]
fn a_refused_file_is_named_and_is_not_prepared() {
    for (major, kind, reason) in [
        (0, ErrorKind::Stub, "(it is a stub)"),
        (9, ErrorKind::Load, "(it is too new)"),
    ] {
        let error = load(major).unwrap_err();
        assert_eq!(error.kind(), kind);
        let message = error.to_string();
        assert!(
            message.starts_with("cannot load the dated library: ") && message.ends_with(reason),
            "{message}"
        );
    }
    load(7).unwrap();
    assert_eq!(PREPARED.load(Relaxed) & (1 << 0 | 1 << 7 | 1 << 9), 1 << 7);
}

#[test]
fn suffixed_symbols_are_used_beside_the_plain_ones() -> Result<(), Error> {
    let plain = load(1)?;
    let fast = plain.with_suffixes(true);
    assert_eq!((plain.step()?, fast.step()?, fast.major()?), (4, 5, 1));
    assert_eq!((plain.has_suffixes(), fast.has_suffixes()), (false, true));
    Ok(())
}
