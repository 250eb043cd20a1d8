//! What `#[reflect]` keeps, with no library loaded.

use native_struct::load::{NativeLibrary, Prototype};
use native_struct::native_library;
use native_struct::reflect::{Type, Version};

use crate::sample::Sample;

fn prototype(name: &str) -> Prototype {
    let mut all = Sample::prototypes().unwrap().into_iter();
    all.find(|one| one.function.name() == name).expect(name)
}

#[test]
fn a_function_keeps_its_names_and_release() {
    let add = prototype("add").function;
    assert_eq!((add.symbol(), add.older_form()), ("add_v2", Some("add_v1")));
    assert_eq!(add.since(), Some(Version::new(1, 10)));
    let fallbacks: Vec<_> = prototype("newest").function.fallbacks().collect();
    assert_eq!(fallbacks, ["not_here_either", "old_only", "load"]);
}

#[test]
fn types_stay_with_their_function_past_variables_and_items_ruled_out() {
    let spelled = |name| {
        let found = prototype(name);
        let arguments = found.arguments.iter().map(|a| (a.name, a.rust_type));
        (arguments.collect(), found.result.rust_type, found.variadic)
    };
    assert_eq!(spelled("half"), (vec![("value", "f64")], "f64", false));
    assert_eq!(spelled("sum"), (vec![("count", "c_int")], "c_int", true));
    let unnamed = vec![("", "c_int"); 2];
    assert_eq!(spelled("echo_unnamed"), (unnamed, "Status", false));

    assert!(matches!(prototype("is_odd").result.ty, Type::Bool));
    assert!(matches!(prototype("bump").result.ty, Type::Void));
    let point = prototype("swap").arguments[0].ty;
    assert!(matches!(point, Type::Record(layout) if layout().name == "Point"));
}

#[test]
fn there_are_no_prototypes_unless_asked_for() {
    native_library! { struct Unasked; fn f(); }
    native_library! { #[reflect(any())] struct RuledOut; fn f(); }
    assert!(Unasked::prototypes().is_none() && RuledOut::prototypes().is_none());
}
