//! Reading the user's options, and refusing those with which NVRTC or nvJitLink ends the process.

use super::input::{CStrings, c_string, invalid};
use crate::cuda::Error;
use alloc::format;
use alloc::vec::Vec;
use core::ffi::c_int;

/// The value of the last option that has one of these names, after `=` or as the next option.
#[inline]
pub fn value_of<'a>(options: &[&'a str], names: [&str; 2]) -> Option<&'a str> {
    (0..options.len())
        .rev()
        .find_map(|index| value_at(options, index, names))
}

#[inline]
fn value_at<'a>(options: &[&'a str], index: usize, names: [&str; 2]) -> Option<&'a str> {
    let (name, value) = match options[index].split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (options[index], options.get(index + 1).copied()),
    };
    value.filter(|_| names.contains(&name.trim()))
}

/// The architecture that the options name, such as `sm_90`.
#[inline]
pub fn architecture<'a>(options: &[&'a str]) -> Option<&'a str> {
    value_of(options, ["-arch", "--gpu-architecture"])
}

/// Whether the options have the code name its source files.
#[inline]
pub fn names_files(options: &[&str]) -> bool {
    let debugging = ["-lineinfo", "--generate-line-info", "-G", "--device-debug"];
    options
        .iter()
        .any(|option| debugging.contains(&option.trim()))
}

/// The folders that the options add to the search for headers.
#[inline]
pub fn include_folders<'a>(options: &[&'a str]) -> Vec<&'a str> {
    let folder = |index: usize| match options[index].trim_start().strip_prefix("-I") {
        Some(attached) if !attached.is_empty() && !attached.starts_with('=') => Some(attached),
        _ => value_at(options, index, ["-I", "--include-path"]),
    };
    (0..options.len())
        .filter_map(folder)
        .map(str::trim)
        .collect()
}

/// The headers that the options put before the source.
#[cfg(feature = "gpu")]
#[inline]
pub fn pre_included<'a>(options: &[&'a str]) -> Vec<&'a str> {
    let header = |index| value_at(options, index, ["-include", "--pre-include"]);
    (0..options.len()).filter_map(header).collect()
}

/// Options for C, if the process would outlive them.
#[inline]
pub fn c_options(options: &[&str]) -> Result<CStrings, Error> {
    let mut strings = CStrings::new();
    for (index, &option) in options.iter().enumerate() {
        let passed = value_at(options, index, ["-Xptxas", "--ptxas-options"]);
        if let Some(fault) = assembler_fault(passed.unwrap_or_default()).or(value_fault(option)) {
            let option = passed.filter(|_| !option.contains('=')).unwrap_or(option);
            return Err(invalid(format!("the option {option:?} {fault}")));
        }
        strings.push(c_string(option.as_bytes(), "an option")?)?;
    }
    Ok(strings)
}

#[inline]
fn assembler_fault(passed: &str) -> Option<&'static str> {
    for word in passed.split([' ', '\t', '\n', ',', '"']) {
        if matches!(word, "--version" | "-V" | "--help" | "-h") {
            return Some("has ptxas print and exit in place of compiling: leave it out");
        }
    }
    None
}

/// NVRTC aborts on these values.
#[inline]
fn value_fault(option: &str) -> Option<&'static str> {
    let (name, value) = option.split_once('=')?;
    let is_blank = value.trim().is_empty();
    match name.trim().trim_start_matches('-') {
        "Xptxas" | "ptxas-options" | "Xnvvm" | "Xcudafe" | "dopt" | "Ofc" | "Ofast-compile" => {
            is_blank.then_some("needs a value")
        }
        "split-compile" | "split-compile-extended" | "jump-table-density" | "jtd" => {
            let is_int = value.trim().parse::<c_int>().is_ok();
            (!is_blank && !is_int).then_some("needs a number that fits an int")
        }
        _ => None,
    }
}

/// Before 12.2, nvJitLink exits on an architecture whose name has no number.
#[inline]
pub fn check_link_architectures(options: &[&str]) -> Result<(), Error> {
    for option in options {
        if let Some(name) = option.strip_prefix("-arch=")
            && !matches!(
                name.split_once('_'),
                Some(("sm" | "compute" | "lto", number)) if matches!(number.as_bytes(), [b'1'..=b'9', ..])
            )
        {
            return Err(invalid(format!(
                "the option {option:?} needs an architecture such as sm_90"
            )));
        }
    }
    Ok(())
}
