//! What the compiler checks of a declaration.

use super::declared::NativeLibrary;
use super::part::Detail;
use crate::Member;
use crate::const_text::Message;
use crate::const_text::same_text;
use crate::reflect::{CType, Type, Version};
use core::marker::PhantomData;

/// How a type goes by value.
#[derive(Clone, Copy)]
pub enum Passed {
    /// A type with nothing known against it.
    Well,
    /// An array, for which C passes a pointer.
    Array,
    /// The name of a type that Rust would pass unlike C.
    Unlike(&'static str),
}

/// `Passing::<T>::HOW` says how `T` goes by value. An inherent item is found before a trait's, so
/// any type that is no member falls to [`Unchecked`].
pub struct Passing<T>(PhantomData<T>);

impl<T: Member> Passing<T> {
    /// How it does.
    pub const HOW: Passed = match (T::NEAREST_TYPE, T::RECORD) {
        (Type::Array { .. }, _) => Passed::Array,
        _ if T::PASSED_AS_IN_C => Passed::Well,
        (_, Some(layout)) => Passed::Unlike(layout.name),
        _ => Passed::Unlike("one of its types"),
    };
}

/// See [`Passing`].
pub trait Unchecked {
    /// Nothing is known against the type.
    const HOW: Passed = Passed::Well;
}

impl<T> Unchecked for Passing<T> {}

/// Refuses a function that has a type which Rust would pass unlike C.
#[inline]
#[track_caller]
pub const fn assert_passed<const N: usize>(function: &str, types: [Passed; N]) {
    let mut index = 0;
    while index < N {
        match types[index] {
            Passed::Well => {}
            Passed::Array => Message::new()
                .text("`")
                .text(function)
                .text("` has an array by value, where C passes a pointer: ")
                .text("write `*const T` or `*mut T`")
                .panic(),
            Passed::Unlike(name) => Message::new()
                .text("`")
                .text(function)
                .text("` has ")
                .text(name)
                .text(" by value, which Rust passes unlike C on this target: leave the function ")
                .text("out, or call it through a C function that takes a pointer")
                .panic(),
        }
        index += 1;
    }
}

/// `Alike::<A, B>::SAME` says whether they are one type. If not, it falls to [`Unlike`].
pub struct Alike<A, B>(PhantomData<(A, B)>);

impl<T> Alike<T, T> {
    /// They are.
    pub const SAME: bool = true;
}

/// See [`Alike`].
pub trait Unlike {
    /// They are not.
    const SAME: bool = false;
}

impl<A, B> Unlike for Alike<A, B> {}

/// Refuses a result that is an enum status under another `word`, whose failures would pass `?`.
/// An integer's other names are what tell values from statuses.
#[inline]
#[track_caller]
pub const fn assert_value<L: NativeLibrary, S: CType>(word: &str, is_status_type: bool) {
    if is_status_type && matches!(S::TYPE, Type::Enum(_)) {
        let mut message = Message::new();
        message
            .text("`")
            .text(word)
            .text("` is the type of `#[status(");
        message
            .text(L::STATUS)
            .text(")]`: write the result as that word, ");
        message.text("or mark the function `#[no_status]` to get the value itself");
        message.panic()
    }
}

/// Refuses `negative` on a status that never is.
#[inline]
#[track_caller]
pub const fn assert_signed<S: CType>() {
    assert!(
        S::TYPE.is_signed(),
        "a `negative` status needs a signed type"
    );
}

/// How many groups come before the part `name` in the table of `L`. `status` is what the part's
/// `#[status]` says.
#[inline]
#[track_caller]
pub const fn first_group<L: NativeLibrary>(name: &str, status: &str) -> usize {
    // Otherwise its functions would give their failures as values.
    if !same_text(status.as_bytes(), L::STATUS.as_bytes()) {
        assert!(
            !L::STATUS.is_empty(),
            "this part's library has no `#[status]`"
        );
        let mut message = Message::new();
        message.text("this part must repeat its library's `#[status(");
        message.text(L::STATUS).text(")]`").panic()
    }
    let (mut groups, mut parts) = (0, L::PARTS);
    while let [part, rest @ ..] = parts {
        if same_text(part.name.as_bytes(), name.as_bytes()) {
            return groups;
        }
        (groups, parts) = (groups + part.groups.len(), rest);
    }
    panic!("add this part's name to `#[parts(..)]` on the library's struct")
}

#[inline]
#[track_caller]
const fn release(text: &str) -> Version {
    Version::parse(text).expect("write a release as `#[since(12.5)]`")
}

/// `#[since]`.
#[inline]
#[track_caller]
pub const fn since(text: &str) -> Detail {
    Detail::Since(release(text))
}

/// `#[until]`.
#[inline]
#[track_caller]
pub const fn until(text: &str) -> Detail {
    Detail::Until(release(text))
}

/// `#[before]`.
#[inline]
#[track_caller]
pub const fn before<L: NativeLibrary>(text: &str, symbol: &'static str) -> Detail {
    assert!(
        L::DECLARATION.product.is_some(),
        "`#[before]` needs a `#[release(..)]` on the library's struct"
    );
    Detail::Before(release(text), symbol)
}
