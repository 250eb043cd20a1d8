//! Each form of item reaches C and comes back.

use std::thread;

use native_struct::load::{Error, ErrorKind, Library};

use crate::common::{child, output};
use crate::sample::{Point, sample};

#[test]
fn arguments_and_results_of_any_type_cross() -> Result<(), Error> {
    let c = sample();
    assert_eq!(c.half(5.0)?, 2.5);
    let point = |x, y| Point::zeroed().with_x(x).with_y(y);
    // SAFETY: these functions only compute.
    unsafe {
        assert!(c.is_odd(&3)? && !c.is_odd(&4)?);
        assert_eq!(c.swap(point(1.0, 2.0))?, point(2.0, 1.0));
        assert_eq!((c.adder()?.unwrap()(1, 2), c.bare_adder()?(3, 4)), (3, 7));
        assert_eq!(c.sum()?(3, 1.5, 2.5, 10.0), 14);
        let squares: i32 = (1..=13).map(|n| n * n).sum();
        assert_eq!(c.weigh(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)?, squares);
    }
    Ok(())
}

#[test]
fn a_method_calls_the_symbol_that_its_attributes_choose() -> Result<(), Error> {
    let c = sample();
    // SAFETY: these functions only compute.
    unsafe {
        assert_eq!((c.add(1, 2)?, c.add_v1(1, 2)?), (2003, 3));
        assert_eq!((c.has(1)?, c.load_number()?, c.r#type()?), (101, 200, 300));
        assert_eq!((c.chosen()?, c.newest()?), (300, 1));
    }
    Ok(())
}

#[test]
fn variables_are_the_librarys_own() -> Result<(), Error> {
    let c = sample();
    // SAFETY: the variables have these types, and no other thread has this copy.
    unsafe {
        assert_eq!((*c.greeting()?).map(|c| c as u8), *b"hello\0");
        *c.counter()? += 10;
        c.bump()?;
        assert_eq!(*c.counter()?, 18);
    }
    Ok(())
}

#[test]
fn a_function_need_not_return() {
    if child::is_child() {
        // SAFETY: it ends the process.
        let Err(error) = unsafe { sample().quit(23) };
        panic!("{error}");
    }
    assert_eq!(output(&mut child::command()).status.code(), Some(23));
}

#[test]
fn what_is_missing_fails_only_its_own_use() {
    let c = sample();
    // SAFETY: it takes nothing.
    let error = unsafe { c.future() }.unwrap_err();
    assert_eq!(
        error.to_string(),
        format!(
            "future is missing: {} has no symbol future_v3; it needs release 2.5; the older form is bump",
            c.path().display()
        )
    );
    for (error, name) in [
        (error, "future"),
        (c.future_variadic().unwrap_err(), "future_variadic"),
        (c.future_variable().unwrap_err(), "future_variable"),
    ] {
        assert_eq!(error.kind(), ErrorKind::MissingFunction);
        assert_eq!(
            (error.function(), error.status::<i32>()),
            (Some(name), None)
        );
    }
    assert_eq!(c.half(1.0).unwrap(), 0.5);
}

#[test]
fn a_program_can_ask_what_the_library_has() {
    let c = sample();
    let library: &Library = &c;
    for name in ["add", "add_v2", "counter", "load", "type", "newest"] {
        assert!(library.has(name), "{name}");
    }
    for name in ["future", "future_variable", "ruled_out", "old_only", ""] {
        assert!(!library.has(name), "{name}");
    }
    let lacking = c.functions().iter().filter(|f| !f.is_available());
    let lacking: Vec<_> = lacking.map(|function| function.name()).collect();
    assert_eq!(lacking, ["future", "future_variadic"]);

    let counter = c.address_of("counter").unwrap();
    assert_eq!(counter.as_ptr().cast(), c.counter().unwrap());
    assert!(c.address_of("old_only").is_some());
    assert_eq!((c.address_of("future"), c.address_of("a\0b")), (None, None));
}

#[test]
fn threads_share_it_and_its_code_outlives_it() {
    let c = sample();
    let sums = thread::scope(|scope| {
        let threads = [1, 2, 3, 4].map(|n| {
            let (shared, own) = (&c, c.clone());
            // SAFETY: these functions only compute.
            scope.spawn(move || unsafe { shared.add_v1(n, own.has(n).unwrap()) })
        });
        threads.map(|thread| thread.join().unwrap().unwrap())
    });
    assert_eq!(sums, [102, 104, 106, 108]);

    // SAFETY: as above; the library is never unloaded.
    unsafe {
        let add = c.bare_adder().unwrap();
        drop(c);
        assert_eq!(add(1, 2), 3);
    }
}
