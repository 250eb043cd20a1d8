//! What a check finds, and where. Neither allocates.

use core::fmt;

use crate::reflect::{Field, Layout, Type, Version};

/// Why [`check`](super::check) refused a value. It prints with the whole path to the member.
#[derive(Clone, Copy)]
pub struct Fault {
    pub(super) path: Path,
    pub(super) cause: Cause,
}

/// An empty tag is one outside the type, and an empty `selected` is no member.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Null,
    Newer(Version),
    NewerConstant(&'static str, Version),
    Unselected(&'static str),
    Stray {
        tag: &'static str,
        selected: &'static str,
        byte: u32,
    },
}

impl Fault {
    /// The member's name, in the type that declares it; empty if the fault is the whole value's.
    #[inline]
    pub fn member(&self) -> &'static str {
        self.path.member
    }

    /// The release that the value needs, if the fault is that it is too new.
    #[inline]
    pub fn needs(&self) -> Option<Version> {
        match self.cause {
            Cause::Newer(release) | Cause::NewerConstant(_, release) => Some(release),
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` ", self.path)?;
        match self.cause {
            Cause::Null => f.write_str("is null, but it is required"),
            Cause::Newer(release) => write!(f, "needs release {release}"),
            Cause::NewerConstant(name, release) => {
                write!(f, "is {name}, which needs release {release}")
            }
            Cause::Unselected(tag) => write!(f, "is set, but {} does not select it", Tag(tag)),
            Cause::Stray {
                tag,
                selected: "",
                byte,
            } => {
                write!(
                    f,
                    "has byte {byte} of its union set, but {} selects no member",
                    Tag(tag)
                )
            }
            Cause::Stray {
                tag,
                selected,
                byte,
            } => {
                write!(
                    f,
                    "has byte {byte} of its union set, outside `{selected}`, which {} selects",
                    Tag(tag)
                )
            }
        }
    }
}

struct Tag(&'static str);

impl fmt::Display for Tag {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            "" => f.write_str("its tag"),
            name => write!(f, "`{name}`"),
        }
    }
}

impl fmt::Debug for Fault {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Fault {}

/// A `#[pointer(required)]` member is null. It prints with the whole path to the member.
#[derive(Clone, Copy)]
pub struct NullPointer(pub(super) Fault);

impl NullPointer {
    /// The member's name, in the type that declares it.
    #[inline]
    pub fn member(&self) -> &'static str {
        self.0.member()
    }

    /// The member's offset in the value that was validated, or in that element of a buffer.
    #[inline]
    pub fn offset(&self) -> usize {
        self.0.path.offset
    }

    /// The element's index, if a buffer was validated.
    #[inline]
    pub fn index(&self) -> Option<usize> {
        self.0.path.index
    }

    pub(crate) fn in_element(mut self, index: usize) -> Self {
        self.0.path.index = Some(index);
        self
    }
}

impl fmt::Display for NullPointer {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for NullPointer {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for NullPointer {}

/// A longer path prints with `..` for the steps between these and its last.
const STEPS: usize = 12;

/// The way from a value to one of its members. An offset would not tell a union's members apart.
#[derive(Clone, Copy)]
pub(super) struct Path {
    outermost: &'static Layout,
    /// Where the value is in its buffer.
    index: Option<usize>,
    /// For each type on the way, where the member comes in `Layout::find`'s order.
    steps: [u16; STEPS],
    len: u16,
    offset: usize,
    member: &'static str,
}

impl Path {
    #[inline]
    pub fn new(outermost: &'static Layout) -> Self {
        Self {
            outermost,
            index: None,
            steps: [0; STEPS],
            len: 0,
            offset: 0,
            member: "",
        }
    }

    /// On from an `owner` to its `field`, or to the element at byte `start` of it.
    #[inline]
    pub fn to(mut self, owner: &Layout, field: &Field, start: usize) -> Self {
        if let Some(step) = self.steps.get_mut(usize::from(self.len)) {
            let passed = core::cell::Cell::new(0u16);
            owner.find(&|other| {
                passed.set(passed.get().wrapping_add(1));
                core::ptr::eq(other, field)
            });
            *step = passed.get();
        }
        Self {
            len: self.len + 1,
            offset: self.offset + field.offset + start,
            member: field.name,
            ..self
        }
    }

    /// The same path, ending at a bitfield of its last member.
    #[inline]
    pub fn named(self, member: &'static str) -> Self {
        Self { member, ..self }
    }
}

impl fmt::Display for Path {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.outermost.name)?;
        if let Some(index) = self.index {
            write!(f, "[{index}]")?;
        }
        let (mut owner, mut offset) = (self.outermost, self.offset);
        for step in &self.steps[..STEPS.min(self.len.into())] {
            let left = core::cell::Cell::new(*step);
            let Some(field) = owner.find(&|_| left.replace(left.get().wrapping_sub(1)) == 1) else {
                break;
            };
            let is_unit = matches!(field.ty, Type::Bits { .. });
            write!(f, ".{}", if is_unit { self.member } else { field.name })?;
            offset -= field.offset;
            let mut ty = &field.ty;
            while let Type::Array { of, .. } = ty
                && matches!(ty.innermost(), Type::Record(_) | Type::Enum(_))
                && of.size() != 0
            {
                write!(f, "[{}]", offset / of.size())?;
                (ty, offset) = (of, offset % of.size());
            }
            owner = field.record.unwrap_or(owner);
        }
        if usize::from(self.len) > STEPS {
            write!(f, "..{}", self.member)?;
        }
        Ok(())
    }
}
