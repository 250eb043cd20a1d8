//! `#[when(tag = A, B)]` on a member: it is in use when the member `tag` has one of these values.
//! In a union with `#[tag]`, whose tag is outside it, it is `#[when(A, B)]`.
//!
//! `emit::level` gives the member a `Variant`, through which its setters and the methods here reach its tags.

use crate::const_text::without_raw_prefix;
use crate::record::describe::Draft;
use crate::reflect::When;

#[doc(hidden)]
#[macro_export]
macro_rules! __native_when {
    (doc ($tag:ident = $($values:tt)+)) => {
        $crate::__private::concat!(
            "\n\nIn use when `", $crate::__private::stringify!($tag), "` is", $crate::__native_code_text!($($values)+),
        )
    };
    (doc ($($values:tt)+)) => {
        $crate::__native_when!(doc (tag = $($values)+))
    };

    // notes (kind = 1, 2) (plain [u32] { .. }) draft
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
    (methods $arguments:tt (plain [$ty:ty] { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $rare:tt ($pack:tt $variant:ident) })) => {
        $crate::__native_select! { ($arguments $get $shared $variant) __target (value: $ty) {
            // SAFETY: the constant is the offset of a member of this type.
            unsafe { __write(__target, Self::$offset, value) };
        } }
        $crate::__native_when! { selected $pack ($arguments $get $shared $variant) $get $ty }
    };
    (selected [] $member:tt $get:ident $ty:ty) => {
        #[cfg(not(doc))]
        $crate::__native_selected! { $member [$crate::View<'_, Self, $ty>] Self::$get }
        #[cfg(doc)]
        $crate::__native_selected! { $member [$crate::__native_shown!($ty)] Self::$get }
    };
    (selected $packed:tt $member:tt $get:ident $ty:ty) => {
        $crate::__native_selected! { $member [__Copied<__Gate, $ty>] Self::$get }
    };
    (items ($($arguments:tt)+) (inline $kind:tt { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $rare:tt ($pack:tt $variant:ident) } $id:tt $body:tt)) => {
        $crate::__native_arguments! {
            @ (skip_unions __native_select { $owner (($($arguments)+) $get $shared $variant) }) [. . . . . . . .]
            ({ nested $kind $body $id () })
        }
    };
    (methods $arguments:tt (inline $kind:tt { $owner:ident $get:ident $set:ident $offset:ident $shared:tt $rare:tt ($pack:tt $variant:ident) } $($inline:tt)*)) => {
        $crate::__native_selected! { ($arguments $get $shared $variant) [&Self] $crate::__private::itself }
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

/// Implements `Variant` for the member's `child`, which an inline type already has as its natural type.
#[doc(hidden)]
#[macro_export]
macro_rules! __native_variant {
    // (__Members_radius [radius_] [RADIUS] radius #[doc = "radius"] ()) (plain radius f32) () (kind = 1)
    (
        ($child:ident $prefix:tt $offset:tt $field:ident #[doc = $label:tt] $cfg:tt $($id:tt)*)
        ($(@ $($other:tt)*)? $(plain $name:tt $ty:ty)?) ($($outer:ident $($outer_id:tt)*)?) $when:tt
    ) => {
        #[cfg(all $cfg)]
        $crate::__native_variant! { declare $child $($name)? }
        #[cfg(all $cfg)]
        impl $crate::__private::tags::Variant for $child {
            type Outer = ($($outer)?);
            const NAME: &'static $crate::__private::Str = $label;
        }
    };
    (declare $natural:ident) => {};
    (declare $child:ident $plain:tt) => {
        pub enum $child {}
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
    // ((kind = 1, 2) radius [] __Members_radius) __target (value: f32) { .. }
    ((($tag:ident = $($value:expr),+ $(,)?) $get:ident $shared:tt $variant:ident) $($arguments:tt)*) => {
        $crate::__private::paste! { $crate::__native_select! {
            @ [<select_ $get>] $shared $variant $($arguments)*
            #[doc = "A copy with `" $get "` set, and `" $tag "` set to select it. The rest of its union, if any, is zeroed."]
        } }
    };
    (@ $select:ident [$($shared:tt)*] $variant:ident $target:ident ($($parameters:tt)*) { $($statements:tt)* } #$doc:tt) => {
        #$doc
        $(#$shared)*
        #[inline]
        #[must_use]
        pub const fn $select(mut self, $($parameters)*) -> Self {
            let $target = &mut self;
            let __tag = __Tags::<Self, $variant>::select($target);
            $($statements)*
            __Tags::<Self, $variant>::finish(self, __tag)
        }
    };
    ((($first:expr $(, $value:expr)* $(,)?) $get:ident [$($shared:tt)*] $variant:ident)
        $target:ident ($($parameters:tt)*) { $($statements:tt)* }
    ) => {
        $crate::__private::paste! {
            #[doc = "A union that holds `" $get "` and nothing else, with the tag that selects it."]
            $(#$shared)*
            #[inline]
            #[must_use]
            pub const fn [<select_ $get>]($($parameters)*) -> $crate::Tagged<Self> {
                let $target = &mut Self::zeroed();
                __Tags::<Self, $variant>::select($target);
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
    // ((kind = 1, 2) radius [] __Members_radius) [f32] Self::radius
    ((($tag:ident = $($value:expr),+ $(,)?) $get:ident [$($shared:tt)*] $variant:ident) [$view:ty] $read:expr) => {
        $crate::__private::paste! {
            #[doc = "`Some` only if `" $tag "` selects `" $get "`, and any variant around it is selected too."]
            $(#$shared)*
            #[inline]
            pub const fn [<selected_ $get>](&self) -> $crate::__private::Option<$view> {
                __Tags::<Self, $variant>::selected(self, $crate::__private::Option::None, $read(self))
            }
        }
    };
    ((($($value:expr),+ $(,)?) $get:ident [$($shared:tt)*] $variant:ident) [$view:ty] $read:expr) => {
        $crate::__private::paste! {
            #[doc = "`Some` only if the tag selects `" $get "`."]
            $(#$shared)*
            #[inline]
            pub const fn [<selected_ $get>](&self, tag_: <Self as $crate::TaggedUnion>::Tag) -> $crate::__private::Option<$view> {
                let tag_ = $crate::__private::Option::Some($crate::__private::tags::value_of(tag_));
                __Tags::<Self, $variant>::selected(self, tag_, $read(self))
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
