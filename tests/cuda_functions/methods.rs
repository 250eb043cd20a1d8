//! Each method reaches the symbol that its line declares, in a library that notes which one ran.

use crate::declared::{Call, Declared, STREAMS};
use crate::fixtures::CLibrary;
use crate::{driver, nvrtc};
use native_struct::cuda::{DefaultStream, Driver, Function, Nvrtc};
use std::collections::BTreeSet;
use std::ffi::{CStr, c_char};

fn recorder<Api>(list: &[(Declared, Call<Api>)]) -> CLibrary {
    let symbols: BTreeSet<String> = list
        .iter()
        .flat_map(|(declared, _)| STREAMS.map(|stream| declared.symbols(stream)).concat())
        .collect();
    let mut source = String::from(
        "static const char *last = \"\";\n\
         const char *take_last(void) { const char *name = last; last = \"\"; return name; }\n",
    );
    for symbol in symbols {
        let (arguments, body) = match symbol.as_str() {
            "cuDriverGetVersion" => ("int *version", "if (version) *version = 13050;"),
            _ => ("void", ""),
        };
        source += &format!("long {symbol}({arguments}) {{ {body} last = __func__; return 0; }}\n");
    }
    CLibrary::build("librecorder.so", &source)
}

fn check<Api>(
    api: &Api,
    functions: &[Function],
    list: &[(Declared, Call<Api>)],
    stream: DefaultStream,
    library: &CLibrary,
) {
    // SAFETY: the library was built by `recorder`, and that is the function's signature.
    let take_last = unsafe {
        let open = libloading::Library::new(library.path()).unwrap();
        *open
            .get::<unsafe extern "C" fn() -> *const c_char>("take_last")
            .unwrap()
    };
    assert_eq!(functions.len(), list.len());
    for ((declared, call), function) in list.iter().zip(functions) {
        // SAFETY: the recorder ignores its arguments and gives static text; `api` keeps it loaded.
        let called = unsafe {
            call(api);
            CStr::from_ptr(take_last())
        };
        assert_eq!(
            called.to_str().unwrap(),
            declared.symbols(stream)[0],
            "{}",
            declared.name
        );
        assert_eq!(
            (
                function.name(),
                function.symbol(),
                function.since(),
                function.older_form()
            ),
            (
                declared.name,
                declared.symbol.unwrap_or(declared.name),
                declared.since,
                declared.older
            ),
        );
    }
}

#[test]
fn every_driver_method_calls_its_symbol() {
    let list = driver::list();
    let library = recorder(&list);
    // SAFETY: the recorder's functions touch nothing.
    let cu = unsafe { Driver::load_from(library.path()) }.unwrap();
    for stream in STREAMS {
        let cu = cu.with_default_stream(stream);
        check(&cu, cu.functions(), &list, stream, &library);
    }
}

#[test]
fn every_nvrtc_method_calls_its_symbol() {
    let list = nvrtc::list();
    let library = recorder(&list);
    // SAFETY: the recorder's functions touch nothing.
    let nvrtc = unsafe { Nvrtc::load_from(library.path()) }.unwrap();
    check(
        &nvrtc,
        nvrtc.functions(),
        &list,
        DefaultStream::Legacy,
        &library,
    );
}

#[test]
fn every_older_form_is_an_earlier_method() {
    let list = driver::list();
    for (function, _) in &list {
        let Some(older) = function.older else {
            continue;
        };
        let (older, _) = list
            .iter()
            .find(|(other, _)| other.name == older)
            .expect(older);
        assert!(older.since < function.since, "{}", function.name);
    }
}
