//! Status codes become errors, and other results stay values.

use core::ffi::c_int;

use native_struct::load::ErrorKind;
use native_struct::{native_enum, native_library};

use crate::sample::{file, sample};

#[test]
fn a_failing_status_is_an_error_in_the_librarys_words() {
    let c = sample();
    // SAFETY: these functions give an argument back.
    let (explained, bare, unnamed) = unsafe {
        let ((), ()) = (c.echo(0).unwrap(), c.echo_unnamed(1, 0).unwrap());
        (c.echo(5), c.echo(-1), c.echo_unnamed(0, 5))
    };
    let error = explained.unwrap_err();
    assert_eq!(error.to_string(), "echo failed with 5: too slow");
    assert_eq!(format!("{error:?}"), error.to_string());
    assert_eq!(error.kind(), ErrorKind::Call);
    assert_eq!((error.function(), error.status()), (Some("echo"), Some(5)));
    assert_eq!(error.status::<u64>(), None);
    assert_eq!(bare.unwrap_err().to_string(), "echo failed with -1");

    let error: Box<dyn std::error::Error + Send + Sync> = unnamed.unwrap_err().into();
    assert_eq!(error.to_string(), "echo_unnamed failed with 5: too slow");
}

native_enum! {
    enum Answer: c_int { NO = 0, YES = 1 }
}

native_library! {
    #[status(Answer, success = Answer::YES, message = not_there)]
    struct Asking;

    safe fn echo(status: c_int) -> Answer;
    fn not_there(status: Answer) -> *const core::ffi::c_char;
}

#[test]
fn success_may_be_any_constant_of_an_enum() {
    // SAFETY: sample.c is as declared, and has no initialisers.
    let c = unsafe { Asking::load_from(file().path()) }.unwrap();
    c.echo(1).unwrap();
    assert_eq!(
        c.echo(0).unwrap_err().to_string(),
        "echo failed with NO (0)"
    );
    assert_eq!(c.echo(77).unwrap_err().status(), Some(Answer(77)));
}
