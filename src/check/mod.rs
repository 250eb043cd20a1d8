//! Looks through the members of a value that are in use, for what C would refuse or misread.

mod fault;
pub(crate) mod selection;

pub use fault::{Fault, NullPointer};

use fault::{Cause, Path};

use crate::reflect::{Enumeration, Field, Kind, Layout, PointerRule, Type, Version};
use selection::{Scope, first_set, scalar_bits};

/// What [`check`] takes: a declared struct or union, a [`Tagged`](crate::Tagged) union, or a
/// [`Borrowing`](crate::Borrowing) of either.
pub trait Checkable: sealed::Check {}

impl<T: sealed::Check> Checkable for T {}

pub(crate) mod sealed {
    #[diagnostic::on_unimplemented(message = "`{Self}` is not a declared struct or union")]
    pub trait Check {
        fn check(&self, release: super::Version) -> Result<(), super::Fault>;
    }
}

/// Checks that `release` of a library can make sense of `value`.
///
/// It looks through nested structs, arrays and the members that tags select, but follows no pointer.
///
/// # Errors
///
/// Names the first of these: a type, a member that is set or a constant whose `#[since]` is after
/// `release`; bytes that are set outside the member that a tag selects; a required pointer that is null.
pub fn check(value: &impl Checkable, release: Version) -> Result<(), Fault> {
    value.check(release)
}

#[inline]
pub(crate) fn validate(scope: Scope<'_>) -> Result<(), NullPointer> {
    search(scope, None).map_err(NullPointer)
}

/// With no release, it looks only for null pointers.
#[inline]
pub(crate) fn search(scope: Scope<'_>, release: Option<Version>) -> Result<(), Fault> {
    let search = Search {
        scope,
        release,
        path: Path::new(scope.owner),
    };
    if let Some(needs) = search.too_new(scope.owner.since) {
        return Err(Fault {
            path: search.path,
            cause: Cause::Newer(needs),
        });
    }
    search.level(scope.owner, None)
}

struct Search<'a> {
    scope: Scope<'a>,
    release: Option<Version>,
    /// The way to the scope's owner.
    path: Path,
}

impl Search<'_> {
    /// `holder` is the inline type that `level` is, unless it is the owner.
    #[inline]
    fn level(&self, level: &Layout, holder: Option<&Field>) -> Result<(), Fault> {
        let scope = &self.scope;
        let is_tagged = scope.is_tagged_union(level);
        if level.kind == Kind::Union && !is_tagged {
            return self.untagged_union(level);
        }
        for field in level.fields {
            match scope.selects(field) {
                _ if is_tagged && !scope.uses(level, field) => {}
                Some(false) if self.release.is_some() && self.is_set(field) => {
                    return Err(self.fault(field, Cause::Unselected(self.tag_of(field))));
                }
                Some(false) => {}
                selected => self.field(field, selected.is_some())?,
            }
        }
        if is_tagged
            && self.release.is_some()
            && let Some(byte) = scope.stray_byte(level)
        {
            return Err(self.stray_fault(level, holder, byte));
        }
        Ok(())
    }

    #[inline]
    fn field(&self, field: &'static Field, is_selected: bool) -> Result<(), Fault> {
        if let Some(needs) = self.too_new(field.since)
            && (is_selected || self.is_set(field))
        {
            return Err(self.fault(field, Cause::Newer(needs)));
        }
        let bytes = field.bytes_in(self.scope.bytes);
        match *field.ty.innermost() {
            Type::Inline(inline) => self.level(inline, Some(field)),
            Type::Bits { fields, .. } => {
                for bits in fields {
                    let value = bits.extract(bytes) as i128;
                    let cause = match self.too_new(bits.since) {
                        Some(needs) if value != 0 => Some(Cause::Newer(needs)),
                        _ => self.newer_constant(&bits.ty, value),
                    };
                    if let Some(cause) = cause {
                        return Err(Fault {
                            path: self.path.to(self.scope.owner, field, 0).named(bits.name),
                            cause,
                        });
                    }
                }
                Ok(())
            }
            ty @ (Type::Record(_) | Type::Enum(_)) => {
                let (size, mut start) = (ty.size(), 0);
                while start < bytes.len() {
                    self.element(field, &ty, start, &bytes[start..][..size])?;
                    start += size;
                }
                Ok(())
            }
            _ if self.is_missing(field) => Err(self.fault(field, Cause::Null)),
            _ => Ok(()),
        }
    }

    /// A struct or enum that is `field`, or is the element at byte `start` of it.
    #[inline]
    fn element(
        &self,
        field: &'static Field,
        ty: &Type,
        start: usize,
        bytes: &[u8],
    ) -> Result<(), Fault> {
        let path = self.path.to(self.scope.owner, field, start);
        if let Type::Record(layout) = ty {
            let scope = self.scope.nested(field, layout(), bytes);
            return Search {
                scope,
                release: self.release,
                path,
            }
            .level(scope.owner, None);
        }
        match self.newer_constant(ty, scalar_bits(ty, bytes) as i128) {
            Some(cause) => Err(Fault { path, cause }),
            None => Ok(()),
        }
    }

    /// Any member may be the one in use, so bytes are too new only if they are for every member.
    #[inline]
    fn untagged_union(&self, level: &Layout) -> Result<(), Fault> {
        let mut fault = Ok(());
        for field in level.fields {
            match self.too_new(field.since) {
                _ if field.is_reserved() => {}
                None => return Ok(()),
                Some(needs) if fault.is_ok() && self.is_set(field) => {
                    fault = Err(self.fault(field, Cause::Newer(needs)))
                }
                Some(_) => {}
            }
        }
        fault
    }

    /// Zero passes, since it is what a member has that was never set.
    #[inline]
    fn newer_constant(&self, ty: &Type, value: i128) -> Option<Cause> {
        let (Type::Enum(enumeration), Some(release)) = (ty, self.release) else {
            return None;
        };
        let Enumeration {
            constants,
            releases,
            flags,
            ..
        } = **enumeration;
        let (mut unexplained, mut newer) = (value, None);
        for index in 0..constants.len() {
            let (name, constant) = constants[index];
            let is_used = if flags {
                enumeration.contains(value, constant)
            } else {
                constant == value
            };
            if is_used && releases[index] <= Some(release) {
                unexplained &= !constant;
            } else if is_used && newer.is_none() {
                newer = Some((name, constant, releases[index]?));
            }
        }
        let (name, constant, needs) = newer?;
        (constant & unexplained != 0).then_some(Cause::NewerConstant(name, needs))
    }

    #[inline]
    fn is_missing(&self, field: &Field) -> bool {
        let Some(PointerRule {
            required: true,
            len,
            ..
        }) = field.pointer
        else {
            return false;
        };
        let is_empty = matches!(len, Some(count) if self.scope.integer(count) == Some(0));
        !self.is_set(field) && !is_empty
    }

    #[inline]
    fn stray_fault(&self, level: &Layout, holder: Option<&Field>, byte: usize) -> Fault {
        let (mut tag, mut selected) = ("", "");
        for field in level.fields {
            match self.scope.selects(field) {
                Some(true) => (tag, selected) = (self.tag_of(field), field.name),
                Some(false) if selected.is_empty() => tag = self.tag_of(field),
                _ => {}
            }
        }
        let path = match holder {
            Some(holder) if !holder.name.is_empty() => self.path.to(self.scope.owner, holder, 0),
            _ => self.path,
        };
        let byte = (byte - level.fields[0].offset) as u32;
        Fault {
            path,
            cause: Cause::Stray {
                tag,
                selected,
                byte,
            },
        }
    }

    /// Empty for a tag outside the type.
    #[inline]
    fn tag_of(&self, field: &Field) -> &'static str {
        match field.when {
            Some(when) => when.tag.unwrap_or(""),
            None => "",
        }
    }

    #[inline]
    fn is_set(&self, field: &Field) -> bool {
        first_set(field.bytes_in(self.scope.bytes)).is_some()
    }

    #[inline]
    fn too_new(&self, since: Option<Version>) -> Option<Version> {
        if since > Some(self.release?) {
            since
        } else {
            None
        }
    }

    #[inline]
    fn fault(&self, field: &Field, cause: Cause) -> Fault {
        Fault {
            path: self.path.to(self.scope.owner, field, 0),
            cause,
        }
    }
}
