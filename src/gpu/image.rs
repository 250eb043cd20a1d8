//! Code that was compiled earlier: what form it has, whether it is whole, and which part suits a GPU.

use super::{Gpu, fields, invalid};
use crate::cuda::{CUdevice_attribute, CUjitInputType, Compiled, Error, JitInput};
use alloc::vec::Vec;
use alloc::{format, vec};

/// A bundle's first field. The name of an architecture and its code follow in turn.
const BUNDLE: &[u8] = b"native-struct bundle 1";
const ELF: &[u8] = b"\x7fELF\x02\x01";
const FATBIN: &[u8] = &0xba55_ed50_u32.to_le_bytes();

/// An architecture's name, such as `sm_90a`, in its parts.
pub(super) struct Architecture<'a> {
    pub is_ptx: bool,
    capability: i32,
    suffix: &'a str,
}

impl<'a> Architecture<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (kind @ ("sm" | "compute"), rest) = name.split_once('_')? else {
            return None;
        };
        let number = rest.strip_suffix(['a', 'f']).unwrap_or(rest);
        Some(Self {
            is_ptx: kind == "compute",
            capability: number.parse().ok()?,
            suffix: &rest[number.len()..],
        })
    }

    fn runs_on(&self, gpu: i32) -> bool {
        match self.suffix {
            "a" => self.capability == gpu,
            "" if self.is_ptx => self.capability <= gpu,
            _ => self.capability <= gpu && self.capability / 10 == gpu / 10,
        }
    }
}

pub(super) fn bundle(parts: &[(&str, Compiled)]) -> Vec<u8> {
    let mut all = vec![BUNDLE];
    for (architecture, code) in parts {
        all.extend([architecture.as_bytes(), code.as_bytes()]);
    }
    fields::pack(&all)
}

pub(super) fn for_gpu(gpu: &Gpu, bytes: &[u8]) -> Result<JitInput, Error> {
    let damaged = || {
        invalid(format!(
            "the code's {} bytes are cut short or damaged",
            bytes.len()
        ))
    };
    let mut code = bytes;
    if bytes.get(8..).is_some_and(|rest| rest.starts_with(BUNDLE)) {
        let major =
            gpu.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?;
        let minor =
            gpu.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?;
        let fields = fields::unpack(bytes).ok_or_else(damaged)?;
        code = best_part(&fields[1..], major * 10 + minor)?;
    }
    let (kind, end) = if code.starts_with(ELF) {
        (CUjitInputType::CU_JIT_INPUT_CUBIN, elf_end(code))
    } else if code.starts_with(FATBIN) {
        let sizes = number(code, 6, 2).zip(number(code, 8, 8));
        (
            CUjitInputType::CU_JIT_INPUT_FATBINARY,
            sizes.and_then(|(header, rest)| header.checked_add(rest)),
        )
    } else {
        let text = str::from_utf8(code)
            .map_err(|_| invalid("the code is not PTX, a CUBIN, a fatbin or a bundle"))?;
        return Ok(text.into());
    };
    match end {
        // SAFETY: it has that kind's header, and all that its offsets lead to.
        Some(end) if end <= code.len() => Ok(unsafe { JitInput::from_bytes(kind, code) }),
        _ => Err(damaged()),
    }
}

/// The newest machine code that the GPU runs, or else the newest PTX.
fn best_part<'a>(fields: &[&'a [u8]], gpu: i32) -> Result<&'a [u8], Error> {
    let parts = fields.as_chunks().0.iter();
    let parts = parts.map(|&[name, code]| (str::from_utf8(name).unwrap_or_default(), code));
    let ranked = parts.clone().filter_map(|(name, code)| {
        let part = Architecture::parse(name).filter(|part| part.runs_on(gpu))?;
        Some((
            (!part.is_ptx, part.capability, !part.suffix.is_empty()),
            code,
        ))
    });
    let best = ranked.max_by_key(|&(rank, _)| rank).map(|(_, code)| code);
    best.ok_or_else(|| {
        let names: Vec<_> = parts.map(|(name, _)| name).collect();
        invalid(format!(
            "the bundle has code for {}, and this GPU is sm_{gpu}",
            names.join(", ")
        ))
    })
}

/// Where the last of an ELF file's tables and sections ends.
fn elf_end(file: &[u8]) -> Option<usize> {
    let field = |at, size| number(file, at, size);
    let (sections, size, count) = (field(0x28, 8)?, field(0x3a, 2)?, field(0x3c, 2)?);
    let segments_end = field(0x20, 8)?.checked_add(field(0x36, 2)? * field(0x38, 2)?)?;
    let mut end = sections.checked_add(size * count)?.max(segments_end);
    for index in 0..count {
        let header = file.get(sections + index * size..)?;
        // Code, data, symbols, names and relocations. Other kinds may have a size and no bytes.
        if matches!(number(header, 4, 4)?, 1..=4 | 9) {
            end = end.max(number(header, 0x18, 8)?.checked_add(number(header, 0x20, 8)?)?);
        }
    }
    Some(end)
}

/// The little-endian number of `size` bytes at `at`.
fn number(bytes: &[u8], at: usize, size: usize) -> Option<usize> {
    let bytes = bytes.get(at..at + size)?;
    Some(
        bytes
            .iter()
            .rfold(0, |high, &byte| high << 8 | usize::from(byte)),
    )
}
