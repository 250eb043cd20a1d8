//! Emits a struct or union, and starts its outermost level.

#[doc(hidden)]
#[macro_export]
macro_rules! __native_record {
    // {} [Point] { { pub struct { x: i32 } } () [] [] [] [] [] .. }
    ({ $($serde:ident)? } [$name:ident] {
        { $vis:vis $kind:ident $body:tt } $cfg:tt [$($docs:tt)*] [$($shared:tt)*] $rare:tt $pack:tt $align:tt $($rest:tt)*
    }) => {
        #[cfg(all $cfg)]
        $(#$docs)*
        $(#$shared)*
        $(#[$serde(transparent)])?
        #[cfg_attr(doc, doc = $crate::__native_type_docs! { ($kind $name $body) [] [] $rare })]
        // Only a derived `Clone` lets a `Box` or `Vec` copy the value without passing it through the stack.
        #[derive($crate::__private::Clone, $crate::__private::Copy)]
        #[repr(transparent)]
        #[allow(dead_code, deprecated, non_camel_case_types, clippy::upper_case_acronyms)]
        $vis struct $name {
            storage: $crate::__private::Storage<$name>,
        }

        #[cfg(all $cfg)]
        $crate::__native_quietly! {
            pub type __Gate = $crate::__private::gate::Gate<{ <$name as __Level<*const __Members>>::COVERED }>;

            $crate::__native_members! { members __native_level { $name [$kind] $pack outermost [()] } (__Members [] []) $body }
            $crate::__native_methods! { $name }
            $crate::__native_stored! { $name $kind $align $rare }
            $crate::__native_each! { items $rare (type $kind [$name]) }
            $crate::__private::identity::record::<$name>();
        }
    };
}

/// Implements `NativeStruct`, which says how the type is stored.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_stored {
    // Pins and their doc test are on most types, and have nothing to note.
    ($name:ident $kind:tt [] [$((__native_doctest $path:tt))? $((__native_layout $pins:tt))?]) => {
        $crate::__native_stored! { @ $name $kind [] __Members [] [] }
    };
    ($name:ident $kind:tt [] $rare:tt) => {
        $crate::__native_stored! { @ $name $kind $rare __Members [] [] }
    };
    // A type of its own, because Rust refuses `packed` and `align` on one type.
    ($name:ident $kind:tt [$($align:tt)+] $rare:tt) => {
        #[derive($crate::__private::Clone, $crate::__private::Copy)]
        #[repr(C $(, align($align))+)]
        pub struct __Aligned<T>(T);
        $crate::__native_stored! { @ $name $kind $rare __Aligned<__Members> [__Aligned<] [>] }
    };

    // @ Point [struct] [] __Members [] []
    (@ $name:ident $kind:tt [$($($rare:tt)+)?] $whole:ty [$($open:tt)*] [$($close:tt)*]) => {
        // SAFETY: the members are `Member`s, `Stored` keeps the bytes between them, and
        // `macro_runtime::identity` shows that the type is a `Stored` and no more.
        unsafe impl $crate::NativeStruct for $name {
            const __NAME: &'static $crate::__private::Str = $crate::__private::stringify!($name);
            // The block is evaluated even if the constant goes unused, so a wrong attribute is refused.
            $(const __NOTES: __Draft = const { $crate::__native_notes!([$($rare)+] (type $kind [$name])) };)?
            type Members = __Members;
            type Outermost = Self;
            type Gate = __Gate;
            type Stored = $($open)* <__Members as $crate::__private::storage::Fill<
                { $crate::__private::storage::filler_kind::<$whole>(__Gate::COVERED) },
                { $crate::__private::storage::filler_len::<$whole>(__Gate::COVERED) },
            >>::Stored $($close)*;
        }
    };
}
