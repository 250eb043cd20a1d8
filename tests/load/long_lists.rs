//! A list of many groups, and a name that is longer than a line.

use core::ffi::c_int;

use native_struct::load::NativeLibrary;
use native_struct::native_library;

use crate::sample::library;

/// Gives each pair of letters a function, and each first letter a variable and an item that is ruled
/// out. With more than 24 groups of 24, the groups' numbers take both digits.
macro_rules! declare {
    ([$($first:ident)*] $seconds:tt) => {
        declare! { $($first $seconds)* }
    };
    ($($first:ident [$($second:ident)*])*) => {
        native_struct::load::__private::paste! {
            native_library! {
                #[reflect]
                struct Long;

                $(
                    static [<v_ $first>]: c_int;
                    #[cfg(any())]
                    fn [<f_ $first a>]();
                    $(safe fn [<f_ $first $second>]() -> c_int;)*
                )*
            }

            const FUNCTIONS: &[(&str, fn(&Long) -> c_int)] = &[$($(
                (stringify!([<f_ $first $second>]), |long| long.[<f_ $first $second>]().unwrap()),
            )*)*];
        }
    };
}

declare!([a b c d e f g h i j k l m n o p q r s t u v w x] [a b c d e f g h i j k l m n o p q r s t u v w]);

#[test]
fn each_method_of_a_long_list_reaches_its_own_symbol() {
    let numbered = || FUNCTIONS.iter().zip(0..);
    let source: String = numbered()
        .map(|((name, _), number)| format!("int {name}(void) {{ return {number}; }}\n"))
        .collect();
    // SAFETY: it is as declared, and has no initialisers.
    let long =
        unsafe { Long::load_from(library("long", &(source + "int v_x = 7;")).path()) }.unwrap();
    for ((name, call), number) in numbered() {
        assert_eq!(call(&long), number, "{name}");
    }
    // SAFETY: the variable is an `int`.
    assert_eq!(unsafe { *long.v_x().unwrap() }, 7);
    assert!(long.v_w().is_err() && long.has("f_xa"));

    let names = || FUNCTIONS.iter().map(|(name, _)| *name);
    assert!(
        long.functions()
            .iter()
            .map(|function| function.name())
            .eq(names())
    );
    let prototypes = Long::prototypes().unwrap();
    assert!(
        prototypes
            .iter()
            .map(|each| each.function.name())
            .eq(names())
    );
}

native_library! {
    struct Wordy;

    static mut a_variable_whose_name_is_long_as_generated_names_are_0123456789_0123456789_012345: c_int;
}

#[test]
fn a_name_may_be_longer_than_a_line() {
    let source = "int a_variable_whose_name_is_long_as_generated_names_are_0123456789_0123456789_012345 = 3;";
    // SAFETY: it is as declared, and has no initialisers.
    let value = unsafe {
        let wordy = Wordy::load_from(library("wordy", source).path()).unwrap();
        *wordy
            .a_variable_whose_name_is_long_as_generated_names_are_0123456789_0123456789_012345()
            .unwrap()
    };
    assert_eq!(value, 3);
}
