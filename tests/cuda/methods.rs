//! Each method reaches the symbol that its line declares, in a library that prints which one ran.

use crate::checker::{Method, STREAMS, methods_of};
use crate::common::c::{Built, Compiler};
use crate::common::scratch::{Scratch, this_crate};
use crate::driver::functions::driver_functions;
use native_struct::cuda::{DefaultStream, Nvrtc};
use std::collections::BTreeSet;

fn recorder(functions: &[Method]) -> Built {
    let symbols: BTreeSet<String> = functions
        .iter()
        .flat_map(|function| STREAMS.map(|stream| function.symbols(stream)).concat())
        .collect();
    let mut source = String::from("#include <stdio.h>\n");
    for symbol in symbols {
        let (arguments, body) = match symbol.as_str() {
            "cuDriverGetVersion" => ("int *version", "if (version) *version = 13000;"),
            _ => ("void", ""),
        };
        source += &format!(
            "long {symbol}({arguments}) {{ {body} puts(__func__); fflush(stdout); return 0; }}\n"
        );
    }
    Compiler::c().library("librecorder.so", &source)
}

/// Statements that call each method of `api` with every argument zero.
fn calls(functions: &[Method]) -> String {
    let call = |function: &Method| {
        let zeroes = "zeroed(),".repeat(function.arguments.len());
        format!("_ = api.{}({zeroes});\n", function.name)
    };
    functions.iter().map(call).collect()
}

#[test]
fn every_method_calls_its_symbol() {
    let (driver, nvrtc) = (driver_functions(), methods_of::<Nvrtc>());
    let library = recorder(&[driver.clone(), nvrtc.clone()].concat());
    let program = format!(
        "use {{native_struct::cuda::*, std::mem::zeroed}};
        fn main() {{ unsafe {{
            let (cu, nvrtc) = (Driver::load_from({path:?}).unwrap(), Nvrtc::load_from({path:?}).unwrap());
            println!(\"loaded\");
            for stream in [DefaultStream::Legacy, DefaultStream::PerThread] {{
                let api = cu.with_default_stream(stream);
                {}
            }}
            let api = nvrtc;
            {}
        }} }}",
        calls(&driver),
        calls(&nvrtc),
        path = library.path(),
    );
    let printed = Scratch::new("every-method", &this_crate(&["cuda"]))
        .file("src/main.rs", program)
        .cargo(&["run"]);

    let mut called = printed.split_once("loaded\n").unwrap().1.lines();
    for (functions, stream) in [
        (&driver, DefaultStream::Legacy),
        (&driver, DefaultStream::PerThread),
        (&nvrtc, DefaultStream::Legacy),
    ] {
        for function in functions {
            let symbol = &*function.symbols(stream)[0];
            assert_eq!(called.next(), Some(symbol), "{}", function.name);
        }
    }
    assert_eq!(called.next(), None);
}

#[test]
fn every_older_form_is_an_earlier_method() {
    let functions = driver_functions();
    for function in &functions {
        let Some(older) = function.older else {
            continue;
        };
        let older = functions.iter().find(|f| f.name == older).expect(older);
        assert!(older.since < function.since, "{}", function.name);
    }
}
