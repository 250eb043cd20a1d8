//! A layout as a table: each member with its offset and size, and the gaps between them.

use core::fmt::{self, Display, Formatter, Write};

use super::spelling::{MemberNaming, Plain, declare};
use super::{BitField, Field, Kind, Layout, Type};

impl Layout {
    /// Where the offsets of the members begin, which for an inline type is not at zero.
    #[inline]
    pub(crate) fn start(&self) -> usize {
        match self.fields {
            [first, ..] => first.offset,
            [] => 0,
        }
    }
}

/// A table like pahole's, with holes, padding, inline types and bitfields.
impl Display for Layout {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut dry_run = Table {
            out: None,
            column: 0,
            width: 0,
            holes: 0,
            hole_bytes: 0,
        };
        dry_run.layout(self)?;
        Table {
            out: Some(out),
            column: 0,
            holes: 0,
            hole_bytes: 0,
            ..dry_run
        }
        .layout(self)
    }
}

struct Table<'a> {
    /// Absent in the pass that finds `width`.
    out: Option<&'a mut dyn Write>,
    column: usize,
    /// The length of the longest declaration, after which the figures stand.
    width: usize,
    holes: usize,
    hole_bytes: usize,
}

impl Write for Table<'_> {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.as_bytes() {
            match byte {
                b'\n' => self.column = 0,
                // Continues a character.
                0x80..0xc0 => {}
                _ => self.column += 1,
            }
        }
        match &mut self.out {
            Some(out) => out.write_str(text),
            None => Ok(()),
        }
    }
}

impl Table<'_> {
    #[inline]
    fn layout(&mut self, layout: &Layout) -> fmt::Result {
        write!(self, "{} {} {{", layout.kind.keyword(), layout.name)?;
        self.go_to_figures()?;
        self.write_str("/* offset      size */\n")?;
        let padding = self.members(layout, layout.start(), 1)?;
        let Self {
            holes, hole_bytes, ..
        } = *self;
        write!(self, "}};\n/* size {}, align {}", layout.size, layout.align)?;
        if let Some(pack) = layout.pack {
            write!(self, ", packed to {pack}")?;
        }
        write!(
            self,
            ", holes {holes} ({}), padding {padding} */",
            Count(hole_bytes, "byte")
        )
    }

    /// Writes the members of a type that begins at `start`, and returns its tail padding.
    #[inline]
    fn members(
        &mut self,
        layout: &Layout,
        start: usize,
        depth: usize,
    ) -> Result<usize, fmt::Error> {
        let mut end = start;
        for field in layout.fields {
            if layout.kind == Kind::Struct && field.offset > end {
                self.holes += 1;
                self.hole_bytes += field.offset - end;
                self.gap("hole", Count(field.offset - end, "byte"), depth)?;
            }
            self.member(field, depth)?;
            end = end.max(field.offset + field.size);
        }
        let padding = start + layout.size - end;
        self.gap("padding", Count(padding, "byte"), depth)?;
        Ok(padding)
    }

    #[inline]
    fn member(&mut self, field: &Field, depth: usize) -> fmt::Result {
        if let Type::Bits { fields, .. } = field.ty {
            return self.bitfields(field, fields, depth);
        }
        self.indent(depth)?;
        if let Some(align) = field.align {
            write!(self, "alignas({align}) ")?;
        }
        if let Type::Inline(inline) = field.ty {
            writeln!(self, "{} {{", inline.kind.keyword())?;
            self.members(inline, field.offset, depth + 1)?;
            self.indent(depth)?;
            self.write_str(if field.c_name.is_empty() { "}" } else { "} " })?;
            self.write_str(field.c_name)?;
        } else {
            let name = if field.c_name.is_empty() {
                "_"
            } else {
                field.c_name
            };
            declare(self, &MemberNaming::new(field, &Plain), &field.ty, name)?;
        }
        self.write_str(";")?;
        self.go_to_figures()?;
        writeln!(self, "/* {:6} {:9} */", field.offset, field.size)
    }

    #[inline]
    fn bitfields(&mut self, unit: &Field, fields: &[BitField], depth: usize) -> fmt::Result {
        let mut end = 0;
        for field in fields {
            let (first, width) = (field.first as usize, field.width as usize);
            self.indent(depth)?;
            let ty = if let Type::Array { of, .. } = field.ty {
                of
            } else {
                &field.ty
            };
            declare(self, &Plain, ty, field.c_name)?;
            write!(self, " : {width};")?;
            self.go_to_figures()?;
            writeln!(
                self,
                "/* {:6}:{} {:5}:{} */",
                unit.offset + first / 8,
                first % 8,
                width / 8,
                width % 8
            )?;
            end = first + width;
        }
        self.gap("unused", Count(unit.size * 8 - end, "bit"), depth)
    }

    #[inline]
    fn gap(&mut self, what: &str, count: Count, depth: usize) -> fmt::Result {
        if count.0 == 0 {
            return Ok(());
        }
        self.indent(depth)?;
        writeln!(self, "/* {what}: {count} */")
    }

    #[inline]
    fn indent(&mut self, depth: usize) -> fmt::Result {
        self.spaces(depth * 4)
    }

    #[inline]
    fn go_to_figures(&mut self) -> fmt::Result {
        self.width = self.width.max(self.column);
        self.spaces(self.width - self.column + 2)
    }

    #[inline]
    fn spaces(&mut self, count: usize) -> fmt::Result {
        write!(self, "{:count$}", "")
    }
}

/// A number and its unit, in the plural where that is due.
struct Count(usize, &'static str);

impl Display for Count {
    #[inline]
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{} {}{}",
            self.0,
            self.1,
            if self.0 == 1 { "" } else { "s" }
        )
    }
}
