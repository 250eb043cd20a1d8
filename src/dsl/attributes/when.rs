//! `#[when(tag = A, B)]` on a member: it is in use when the member `tag` has one of these values.
//! In a union with `#[tag]`, whose tag is outside it, it is `#[when(A, B)]`.

use crate::macro_runtime::describe::{Draft, without_raw_prefix};
use crate::reflect::When;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_when {
    (doc ($tag:ident = $first:expr $(, $value:expr)* $(,)?)) => {
        $crate::__private::concat!(
            "\n\nIn use when `", $crate::__private::stringify!($tag), "` is `", $crate::__private::stringify!($first),
            $("` or `", $crate::__private::stringify!($value),)* "`.",
        )
    };
    (doc ($($value:expr),+ $(,)?)) => {
        $crate::__native_when!(doc (tag = $($value),+))
    };

    (notes ($tag:ident = $($value:expr),+ $(,)?) ($(plain)? $(inline)? [$($what:tt)*] $($member:tt)+) $draft:ident) => {
        $draft.when(
            $crate::__private::stringify!($tag),
            const { &$crate::__private::tags::values_of(Self::$tag, [$($value),+]) },
        )
    };
    (notes ($($value:expr),+ $(,)?) ($(plain)? $(inline)? [$($what:tt)*] $($member:tt)+) $draft:ident) => {
        $draft.when("", const { &$crate::__private::tags::values_of($crate::Tagged::<Self>::tag, [$($value),+]) })
    };

    (items ($($arguments:tt)+) (plain $($member:tt)*)) => {};
    (methods $arguments:tt (plain [$ty:ty] { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $rare:tt $around:tt })) => {
        $crate::__native_select! { ($arguments $get $shared $around) __target (value: $ty) { __target.$set(value); } }
        $crate::__native_when! { selected $around $arguments $get $shared $ty }
    };
    (selected ($kind:tt [] $($around:tt)*) $arguments:tt $get:ident $shared:tt $ty:ty) => {
        #[cfg(not(doc))]
        $crate::__native_selected! { $arguments $get $shared [$crate::View<'_, Self, $ty>] Self::$get }
        #[cfg(doc)]
        $crate::__native_selected! { $arguments $get $shared [$crate::__native_shown!($ty)] Self::$get }
    };
    (selected $packed:tt $arguments:tt $get:ident $shared:tt $ty:ty) => {
        $crate::__native_selected! { $arguments $get $shared [$ty] Self::$get }
    };
    (items ($($arguments:tt)+) (inline $kind:tt { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $rare:tt $around:tt } $id:tt $body:tt)) => {
        $crate::__native_arguments! {
            @ (skip_unions __native_select { $owner (($($arguments)+) $get $shared $around) }) [. . . . . . . .]
            ({ nested $kind $body $id () })
        }
    };
    (methods $arguments:tt (inline $kind:tt { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $($member:tt)* } $($inline:tt)*)) => {
        $crate::__native_selected! { $arguments $get $shared [&Self] $crate::__private::itself }
    };

    (slice ($tag:ident = $($values:tt)*) ([$ty:ty] $get:ident [$($shared:tt)*])) => {
        $crate::__private::paste! {
            #[doc = "`with_" $get "_slice`, with the tag set as `select_" $get "` sets it."]
            $(#$shared)*
            #[inline]
            #[track_caller]
            pub fn [<select_ $get _slice>]<'a, __Element>(
                self,
                slice: <$ty as $crate::__private::slices::Pointer>::Source<'a, __Element>,
            ) -> $crate::Borrowing<'a, Self>
            where
                <$ty as $crate::__private::slices::Pointer>::To: $crate::__private::slices::Accepts<__Element>,
            {
                self.[<select_ $get>]($crate::__private::zeroed()).[<with_ $get _slice>](slice)
            }
        }
    };
    ($($input:tt)*) => {
        $crate::__native_other_hook! {
            "write `#[when(tag = A, B)]` on a named member or a named inline type, where `tag` is another member"
            $($input)*
        }
    };
}

/// Emits `select_`, given the parameters that the member takes and the statements that store them.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_select {
    ({ $owner:ident $member:tt } $($arguments:tt)*) => {
        impl $owner {
            $crate::__native_select! { $member $($arguments)* }
        }
    };
    ((($tag:ident = $($value:expr),+ $(,)?) $get:ident $shared:tt $around:tt) $($arguments:tt)*) => {
        $crate::__private::paste! { $crate::__native_select! {
            @ [<select_ $get>] $tag [<set_ $tag>] [$($value),+] $shared $around $($arguments)*
            #[doc = "A copy with `" $get "` set, and `" $tag "` set to select it. The rest of its union, if any, is zeroed."]
        } }
    };
    (
        @ $select:ident $tag:ident $set_tag:ident $values:tt [$($shared:tt)*]
        ($kind:tt $pack:tt $natural:ident [$($base:ident $($losers:ident)*)?])
        $target:ident ($($parameters:tt)*) { $($statements:tt)* } #$doc:tt
    ) => {
        #$doc
        $(#$shared)*
        #[inline]
        #[must_use]
        pub const fn $select(mut self, $($parameters)*) -> Self {
            // The tag may lie in the union, so it is read first and written last.
            let __tag = $crate::__private::tags::choose(self.$tag(), $values);
            let $target = &mut self;
            $crate::__private::tags::clear_if_union::<$natural, _>($target, $crate::__native_kind!$kind, $(Self::$base +)? 0);
            $($statements)*
            *$target.$set_tag(__tag)
        }
    };
    ((($first:expr $(, $value:expr)* $(,)?) $get:ident [$($shared:tt)*] $around:tt)
        $target:ident ($($parameters:tt)*) { $($statements:tt)* }
    ) => {
        $crate::__private::paste! {
            #[doc = "A union that holds `" $get "` and nothing else, with the tag that selects it."]
            $(#$shared)*
            #[inline]
            #[must_use]
            pub const fn [<select_ $get>]($($parameters)*) -> $crate::Tagged<Self> {
                let $target = &mut Self::zeroed();
                $($statements)*
                $crate::Tagged::new($first, *$target)
            }
        }
    };
    ($($misuse:tt)*) => {
        $crate::__private::compile_error! { "write `#[when(tag = A, B)]`, with commas between the values" }
    };
}

/// Emits `selected_`, which gives what `$read` makes of `&self`.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_selected {
    (($tag:ident = $($value:expr),+ $(,)?) $get:ident [$($shared:tt)*] [$view:ty] $read:expr) => {
        $crate::__private::paste! {
            #[doc = "`Some` only if `" $tag "` selects `" $get "`."]
            $(#$shared)*
            #[inline]
            pub const fn [<selected_ $get>](&self) -> $crate::__private::Option<$view> {
                $crate::__private::tags::some_if(self.$tag(), [$($value),+], $read(self))
            }
        }
    };
    (($($value:expr),+ $(,)?) $get:ident [$($shared:tt)*] [$view:ty] $read:expr) => {
        $crate::__private::paste! {
            #[doc = "`Some` only if the tag selects `" $get "`."]
            $(#$shared)*
            #[inline]
            pub const fn [<selected_ $get>](&self, tag_: <Self as $crate::TaggedUnion>::Tag) -> $crate::__private::Option<$view> {
                $crate::__private::tags::some_if(tag_, [$($value),+], $read(self))
            }
        }
    };
    ($($misuse:tt)*) => {};
}

impl Draft {
    /// `tag` is empty if it is outside the type.
    #[inline]
    pub const fn when(mut self, tag: &'static str, values: &'static [i128]) -> Self {
        let tag = if tag.is_empty() {
            None
        } else {
            Some(without_raw_prefix(tag))
        };
        self.field.when = Some(When { tag, values });
        self
    }
}
