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

type Code = c_int;

/// A macro's `ty` reaches `native_library!` as one opaque token.
macro_rules! spelled {
    ($word:ty, $path:ty) => {
        native_library! {
            #[status(Code, name = explain)]
            struct Spelled;

            #[link_name = "echo"]
            safe fn relative(status: c_int) -> self::Code;
            #[link_name = "echo"]
            safe fn absolute(status: c_int) -> crate::status::Code;
            #[link_name = "echo"]
            #[allow(unused_parens)]
            safe fn bracketed(status: c_int) -> (Code);
            #[link_name = "echo"]
            safe fn forwarded_word(status: c_int) -> $word;
            #[link_name = "echo"]
            safe fn forwarded_path(status: c_int) -> $path;
            #[link_name = "echo"]
            #[no_status]
            safe fn wanted(status: c_int) -> Code;
            #[link_name = "echo"]
            safe fn number(status: c_int) -> core::ffi::c_int;
            fn explain(status: Code) -> *const core::ffi::c_char;
        }
    };
}
spelled!(Code, crate::status::Code);

#[test]
fn a_status_is_one_however_its_path_is_written() {
    // SAFETY: sample.c is as declared, and has no initialisers.
    let c = unsafe { Spelled::load_from(file().path()) }.unwrap();
    for call in [
        Spelled::relative,
        Spelled::absolute,
        Spelled::bracketed,
        Spelled::forwarded_word,
        Spelled::forwarded_path,
    ] {
        let () = call(&c, 0).unwrap();
        assert_eq!(call(&c, -1).unwrap_err().status(), Some(-1));
    }
    assert_eq!((c.wanted(-1).unwrap(), c.number(-1).unwrap()), (-1, -1));
    assert_eq!(
        c.relative(5).unwrap_err().to_string(),
        "relative failed with too slow (5)"
    );
}

#[derive(Debug)]
struct Own(native_struct::load::Error);

impl From<native_struct::load::Error> for Own {
    fn from(error: native_struct::load::Error) -> Self {
        Self(error)
    }
}

native_library! {
    #[status(Code, negative)]
    #[error(Own)]
    #[parts(more)]
    struct Counting;

    safe fn echo(status: c_int) -> Code;
}

native_library! {
    #[status(Code, negative)]
    impl Counting as more;

    fn add(a: c_int, b: c_int) -> Code;
}

#[test]
fn where_negative_means_failure_any_other_status_is_the_value() {
    // SAFETY: sample.c is as declared, and has no initialisers.
    let c = unsafe { Counting::load_from(file().path()) }.unwrap();
    assert_eq!(
        [0, 255, c_int::MAX].map(|n| c.echo(n).unwrap()),
        [0, 255, c_int::MAX]
    );
    // SAFETY: it only computes.
    let (sum, Own(error)) = unsafe { (c.add(1, 2).unwrap(), c.add(1, -257).unwrap_err()) };
    assert_eq!((sum, error.to_string()), (3, "add failed with -256".into()));
    assert_eq!(
        (error.status_of::<c_int>(), error.status_of::<u32>()),
        (Some(-256), None)
    );
}
