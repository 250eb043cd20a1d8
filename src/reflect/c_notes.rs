//! What a type's attributes say of its place in C source.

use super::Version;

/// A header that may come before a C declaration, and then defines a type that has `#[also_in]`.
///
/// ```
/// use native_struct::native_struct;
/// use native_struct::reflect::OptionalHeader;
///
/// const SHAPES_H: OptionalHeader = OptionalHeader::new("SHAPES_H");
/// native_struct! { #[also_in(SHAPES_H)] pub struct Point { x: f32, y: f32 } }
/// # #[cfg(feature = "alloc")] {
/// # use native_struct::NativeStruct;
/// assert!(Point::LAYOUT.c_declaration().to_string().contains("#if !defined(SHAPES_H)"));
/// # }
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "alloc"), expect(dead_code))]
pub struct OptionalHeader {
    pub(crate) guard: &'static str,
    pub(crate) releases: Option<Releases>,
    pub(crate) type_guard: Option<&'static str>,
    pub(crate) may_align_less: bool,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "alloc"), expect(dead_code))]
pub(crate) struct Releases {
    pub(crate) version_macro: &'static str,
    pub(crate) scale: (u32, u32),
    pub(crate) oldest: Version,
}

impl OptionalHeader {
    /// The header that defines the macro `guard`.
    #[inline]
    pub const fn new(guard: &'static str) -> Self {
        Self {
            guard,
            releases: None,
            type_guard: None,
            may_align_less: false,
        }
    }

    /// The header has a type only from the release in its `#[since]`, or else from `oldest`. It gives
    /// its release in `version_macro`, as the major number times `scale.0` plus the minor times `scale.1`.
    #[inline]
    pub const fn with_releases(
        mut self,
        version_macro: &'static str,
        scale: (u32, u32),
        oldest: Version,
    ) -> Self {
        self.releases = Some(Releases {
            version_macro,
            scale,
            oldest,
        });
        self
    }

    /// For one struct or union that other headers have too: whichever comes first defines this macro.
    #[inline]
    pub const fn with_type_guard(mut self, guard: &'static str) -> Self {
        self.type_guard = Some(guard);
        self
    }

    /// For one struct or union that some releases align less. A member of it keeps your alignment.
    #[inline]
    pub const fn with_less_alignment(mut self) -> Self {
        self.may_align_less = true;
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CNotes {
    /// What `#[c_tag]` says.
    pub(crate) tag: Option<&'static str>,
    /// What `#[also_in]` says.
    pub(crate) also_in: Option<&'static OptionalHeader>,
    /// Whether `#[c_header]` has its header between `<` and `>`.
    pub(crate) is_header_in_brackets: bool,
    /// Whether it has `#[cpp_class]`.
    pub(crate) is_cpp_class: bool,
    /// Whether that says `copy_constructor`.
    pub(crate) has_copy_constructor: bool,
}

impl CNotes {
    pub(crate) const NONE: Self = Self {
        tag: None,
        also_in: None,
        is_header_in_brackets: false,
        is_cpp_class: false,
        has_copy_constructor: false,
    };

    /// Notes how `#[c_header]` wrote `header`, and gives its path.
    #[inline]
    pub(crate) const fn header(&mut self, header: &'static str) -> &'static str {
        self.is_header_in_brackets = matches!(header.as_bytes(), [b'<', .., b'>']);
        if self.is_header_in_brackets {
            header.split_at(header.len() - 1).0.split_at(1).1
        } else {
            header
        }
    }
}
