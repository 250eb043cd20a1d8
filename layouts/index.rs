//! Finds the declarations by name, with no list to keep: each file lists itself.

use alloc::vec::Vec;

use crate::reflect::{CType, Layout, Type, Version};

/// Wraps a file's declarations, and gives the file a `list` of them.
///
/// It takes invocations that declare one type each, `pub type` and `pub const`. On the last two,
/// `#[since]` may follow the docs. An inner attribute at the start goes on each declared type,
/// before the type's own.
macro_rules! listed {
    (#!$attribute:tt $($items:tt)*) => {
        $crate::cuda::layouts::index::listed! { @[#$attribute] $($items)* }
    };
    (@$shared:tt $(
        $(#[doc = $doc:literal])*
        $(#[since($since:literal)])?
        // `native_struct ! { .. }`, `pub type Name` or `pub const NAME`.
        $first:ident $second:tt $third:tt
        $(= $target:ty;)?
        $(: $ty:ty = $value:expr;)?
    )*) => {
        $($crate::cuda::layouts::index::declare_one! {
            $shared
            $(#[doc = $doc])*
            $(#[doc = concat!("\nSince ", stringify!($since), ".")])?
            $first $second $third $(= $target;)? $(: $ty = $value;)?
        })*

        #[inline]
        #[allow(unused_variables)]
        pub(super) fn list(items: &mut $crate::cuda::layouts::index::Items) {
            $($crate::cuda::layouts::index::list_one! { items $first $second $third $($since)? })*
        }
    };
    ($($items:tt)*) => {
        $crate::cuda::layouts::index::listed! { @[] $($items)* }
    };
}

macro_rules! declare_one {
    ([$($shared:tt)*] $macro:ident ! { $($declaration:tt)* }) => {
        $macro! { $($shared)* $($declaration)* }
    };
    ($shared:tt $($alias_or_constant:tt)*) => {
        $($alias_or_constant)*
    };
}

/// `layouts` needs only records and aliases. The rest is for the tests, so other builds are spared it.
macro_rules! list_one {
    ($items:ident $(native_struct)? $(native_union)? ! { $(#$attribute:tt)* pub $keyword:ident $name:ident $($rest:tt)* }) => {
        $items.declared::<$name>(stringify!($name));
    };
    ($items:ident pub type $name:ident $($since:literal)?) => {
        $items.alias::<$name>(stringify!($name), stringify!($($since)?));
    };
    ($items:ident pub const $name:ident $($since:literal)?) => {
        #[cfg(feature = "verify")]
        $items.constant(stringify!($name), stringify!($($since)?), $name);
    };
    ($items:ident $other:ident ! $declaration:tt) => {
        #[cfg(feature = "verify")]
        $crate::cuda::layouts::index::list_one! { $items native_struct ! $declaration }
    };
}

/// Declares modules that have a `list`, exports their items, and joins their lists.
macro_rules! listed_modules {
    ($($module:ident),+ $(,)?) => {
        $(mod $module;)+
        $(pub use self::$module::*;)+

        #[inline]
        pub(super) fn list(items: &mut $crate::cuda::layouts::index::Items) {
            $($module::list(items);)+
        }
    };
}

pub(in crate::cuda) use {declare_one, list_one, listed, listed_modules};

/// A type, alias or free constant.
#[cfg_attr(feature = "verify", derive(Clone, Copy, Debug))]
#[cfg_attr(not(feature = "verify"), allow(dead_code))]
pub struct Item {
    /// Its name in the header.
    pub name: &'static str,
    /// Its own `#[since]`; an alias does not take its target's.
    pub since: Option<Version>,
    /// The type that it is, stands for or has.
    pub ty: Type,
    /// A constant's value, as C's cast to an integer gives it.
    pub value: Option<i128>,
}

/// What a `list` fills. All that touches it is inline or generic, so that only a program that
/// asks for the tables compiles them. Inlining the generic ones would evaluate every table.
pub(in crate::cuda) struct Items(Vec<Item>);

impl Items {
    /// All that `list` has, sorted by name.
    #[inline]
    pub fn of(list: fn(&mut Self)) -> Vec<Item> {
        let mut items = Self(Vec::new());
        list(&mut items);
        items.0.sort_unstable_by_key(|item| item.name);
        items.0
    }

    /// The names in `list` that stand for a struct or union, sorted.
    #[inline]
    pub fn layouts(list: fn(&mut Self)) -> impl Iterator<Item = (&'static str, Layout)> {
        Self::of(list).into_iter().filter_map(|item| match item.ty {
            Type::Record(layout) => Some((item.name, *layout())),
            _ => None,
        })
    }

    #[inline(never)]
    pub fn declared<T: CType>(&mut self, name: &'static str) {
        self.push(name, T::SINCE, T::TYPE, None);
    }

    #[inline(never)]
    pub fn alias<T: CType>(&mut self, name: &'static str, since: &str) {
        self.push(name, Version::parse(since), T::TYPE, None);
    }

    #[cfg(feature = "verify")]
    #[inline(never)]
    pub fn constant<T: CType + crate::Member>(
        &mut self,
        name: &'static str,
        since: &str,
        value: T,
    ) {
        use crate::bytes::{bytes_of, extend, widen};
        let bits = size_of::<T>() as u32 * 8;
        let value = extend(widen(bytes_of(&value)), bits, T::TYPE.is_signed());
        self.push(name, Version::parse(since), T::TYPE, Some(value as i128));
    }

    #[inline]
    fn push(&mut self, name: &'static str, since: Option<Version>, ty: Type, value: Option<i128>) {
        self.0.push(Item {
            name,
            since,
            ty,
            value,
        });
    }
}

/// Each name that CUDA's headers have for a struct or union, with its layout, sorted by name.
///
/// An alias is listed too; [`Layout::name`] is then that of the type it stands for.
///
/// ```
/// let (_, layout) = native_struct::cuda::layouts()
///     .find(|(name, _)| *name == "CUkernelNodeAttrValue")
///     .unwrap();
/// assert_eq!((layout.name, layout.size), ("CUlaunchAttributeValue", 64));
/// ```
#[inline]
pub fn layouts() -> impl Iterator<Item = (&'static str, Layout)> {
    Items::layouts(super::list)
}

/// Everything that the driver's and NVRTC's headers name, for the tests that compare with them.
#[cfg(feature = "verify")]
#[inline]
pub fn items() -> Vec<Item> {
    Items::of(super::list)
}
