//! Reading the user's options, and refusing those with which NVRTC or nvJitLink ends the process.

use super::input::{CStrings, c_string, invalid};
use crate::cuda::Error;
use alloc::format;
use core::ffi::c_int;

/// The value of the last option that has one of these names, after `=` or as the next option.
#[inline]
pub fn value_of<'a>(options: &[&'a str], names: [&str; 2]) -> Option<&'a str> {
    let mut last = None;
    for index in 0..options.len() {
        last = value_at(options, index, names).or(last);
    }
    last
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

/// Options for C, if the process would outlive them.
#[inline]
pub fn c_options(options: &[&str]) -> Result<CStrings, Error> {
    let mut strings = CStrings::new();
    for index in 0..options.len() {
        let option = options[index];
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
