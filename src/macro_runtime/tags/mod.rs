//! What the setters, `select_` and `selected_` of a `#[when]` member do with its tags.
//!
//! Each such member has a [`Variant`], a type that names it and the variant around it. The functions
//! here recurse along that chain, outermost first, and read all they need from a constant `Step`.
//! They are generic so that no step is evaluated until its accessor is used.

mod step;

use core::marker::PhantomData;

use super::access;
use crate::bytes::{bytes_of, bytes_of_mut, extend, widen};
use crate::record::defaults;
use crate::reflect::{CType, Type};
use crate::{Member, NativeStruct, PackedMut};
use step::{Span, Step};

/// A member that has `#[when]`.
pub trait Variant {
    /// The nearest one that holds it, or `()`.
    type Outer: Variant;
    /// Its name in reflection.
    const NAME: &'static str;
}

impl Variant for () {
    type Outer = ();
    const NAME: &'static str = "";
}

/// The value of a tag, as reflection holds it.
#[inline(always)]
pub const fn value_of<V: Member + CType>(tag: V) -> i128 {
    const {
        assert!(
            matches!(V::TYPE, Type::Bool | Type::Integer(_) | Type::Enum(_)),
            "a tag is an integer, `CBool`, enum or flags"
        );
    }
    let bits = widen(bytes_of(&tag));
    match V::TYPE {
        Type::Bool => (bits != 0) as i128,
        ty => extend(bits, size_of::<V>() as u32 * 8, ty.is_signed()) as i128,
    }
}

/// The getter is there to give the values their type.
pub const fn values_of<R, V: Member + CType, const N: usize>(
    _getter: fn(&R) -> V,
    tags: [V; N],
) -> [i128; N] {
    let (mut values, mut index) = ([0; N], 0);
    while index < N {
        values[index] = value_of(tags[index]);
        index += 1;
    }
    values
}

/// The tags of a record `R` that lead to its variant `V`.
pub struct Tags<R, V>(PhantomData<(R, V)>);

/// The functions of `access` that write, for a member that is `V` or lies in it. They have the names
/// of those in the output's scope, so that an accessor differs by a prefix alone.
impl<R: NativeStruct, V: Variant> Tags<R, V> {
    /// # Safety
    ///
    /// `record` has an `M` at `offset`.
    #[inline(always)]
    pub const unsafe fn __write<M>(record: &mut R, offset: usize, value: M) {
        Self::follow(record);
        let before = Self::own_tag(record);
        // SAFETY: the caller's promise.
        unsafe { access::write(record, offset, value) };
        Self::mend(record, Span::new(offset, size_of::<M>()), before, false);
    }

    /// # Safety
    ///
    /// As for [`__write`](Self::__write).
    #[inline(always)]
    pub const unsafe fn __with<M>(mut record: R, offset: usize, value: M) -> R {
        // SAFETY: the caller's promise.
        unsafe { Self::__write(&mut record, offset, value) };
        record
    }

    /// # Safety
    ///
    /// As for [`__write`](Self::__write), and the member is aligned.
    #[inline(always)]
    pub const unsafe fn __borrow<M>(record: &mut R, offset: usize) -> &mut M {
        Self::follow(record);
        // SAFETY: the caller's promise.
        unsafe { access::borrow(record, offset) }
    }

    /// # Safety
    ///
    /// As for [`__write`](Self::__write).
    #[inline(always)]
    pub const unsafe fn __borrow_packed<M: Copy>(
        record: &mut R,
        offset: usize,
    ) -> PackedMut<'_, M> {
        Self::follow(record);
        // SAFETY: the caller's promise.
        unsafe { access::borrow_packed(record, offset) }
    }
}

impl<R: NativeStruct, V: Variant> Tags<R, V> {
    /// `None` at the end of the chain.
    const STEP: &'static Option<Step> = &Step::find(&R::LAYOUT, V::NAME);

    /// Sets each tag that a setter may move. Gives the outermost variant that this brought into use.
    #[inline(always)]
    pub const fn follow(record: &mut R) -> Option<Span> {
        let Some(step) = Self::STEP else { return None };
        let entered = Tags::<R, V::Outer>::follow(record);
        let Some(tag) = step.tag else { return entered };
        let bytes = bytes_of_mut(record);
        // Until now those bytes were another member's, so nobody chose that tag.
        let is_left_over = matches!(entered, Some(variant) if variant.holds(tag.span));
        let current = tag.read(bytes);
        if step.is_selected_by(current) || !(is_left_over || step.may_replace(current)) {
            return entered;
        }
        tag.write(bytes, step.values[0]);
        if entered.is_some() {
            entered
        } else {
            Some(step.member)
        }
    }

    /// The first half of `select_`: sets every tag, and resets each variant that was not in use, and `V`.
    /// Gives what [`finish`](Self::finish) takes.
    #[inline(always)]
    pub const fn select(record: &mut R) -> Option<i128> {
        Self::enter(record, true);
        Self::own_tag(record)
    }

    /// The second half, once the members are written.
    #[inline(always)]
    pub const fn finish(mut record: R, chosen: Option<i128>) -> R {
        if let Some(step) = Self::STEP {
            Self::mend(&mut record, step.room, chosen, true);
        }
        record
    }

    /// `Some(view)` if each tag selects its variant. `outside` is the tag of a `#[tag]` union.
    #[inline(always)]
    pub const fn selected<T: Copy>(record: &R, outside: Option<i128>, view: T) -> Option<T> {
        let Some(step) = Self::STEP else {
            return Some(view);
        };
        if Tags::<R, V::Outer>::selected(record, outside, view).is_none() {
            return None;
        }
        let current = match step.tag {
            Some(tag) => Some(tag.read(bytes_of(record))),
            None => outside,
        };
        match current {
            Some(current) if !step.is_selected_by(current) => None,
            _ => Some(view),
        }
    }

    #[inline(always)]
    const fn enter(record: &mut R, reset: bool) {
        let Some(step) = Self::STEP else { return };
        Tags::<R, V::Outer>::enter(record, false);
        let kept = Self::own_tag(record);
        if !reset && (kept.is_some() || step.tag.is_none()) {
            return;
        }
        if step.is_in_union {
            step.room.clear(bytes_of_mut(record));
        }
        if let Some(variant) = step.defaults {
            defaults::fill_level(variant, record);
        }
        if let Some(tag) = step.tag {
            tag.write(bytes_of_mut(record), step.or_first(kept));
        }
    }

    /// Puts right each tag that lies inside what was just `written`, unless that selects its variant
    /// or, for a setter, was chosen on purpose. A member that is no more than the tag is left as given.
    #[inline(always)]
    const fn mend(record: &mut R, written: Span, before: Option<i128>, is_select: bool) {
        let Some(step) = Self::STEP else { return };
        Tags::<R, V::Outer>::mend(record, written, None, is_select);
        let Some(tag) = step.tag else { return };
        if written.overlaps(tag.span) && (is_select || !tag.span.holds(written)) {
            let bytes = bytes_of_mut(record);
            let current = tag.read(bytes);
            if !step.is_selected_by(current) && (is_select || step.may_replace(current)) {
                tag.write(bytes, step.or_first(before));
            }
        }
    }

    /// The value of `V`'s tag, if that selects it.
    #[inline(always)]
    const fn own_tag(record: &R) -> Option<i128> {
        if let Some(step) = Self::STEP
            && let Some(tag) = step.tag
            && let current = tag.read(bytes_of(record))
            && step.is_selected_by(current)
        {
            return Some(current);
        }
        None
    }
}
