//! The TOML file.
//!
//! Users commit it, so a file that opens today must open, and mean the same, in every later release.
//! New keys may be added under format 1, since an older release refuses what it does not know. A
//! key that must change its meaning takes a new format number, and the old one stays readable.

use super::Error;
use crate::bind::prelude::*;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const NEWEST_FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    format: Option<u32>,
    pub headers: Vec<PathBuf>,
    pub include: Vec<PathBuf>,
    pub define: Vec<String>,
    pub target: Option<String>,
    pub targets: Vec<Target>,
    pub portable: bool,
    pub releases: Vec<Release>,
    pub drift: BTreeMap<String, Settlement>,
    pub clang_options: Vec<String>,
    pub pkg_config: Vec<String>,
    pub only: Vec<String>,
    pub only_files: Vec<String>,
    pub used_by: Vec<PathBuf>,
    pub skip: Vec<String>,
    pub comments: Option<bool>,
    pub translate: Option<bool>,
    pub doc_link: Option<String>,
    pub doctest: Option<String>,
    pub notice: Option<String>,
    pub shim: Option<PathBuf>,
    pub library: Library,
    pub macros: BTreeMap<String, String>,
    pub reuse: BTreeMap<String, String>,
    pub types: BTreeMap<String, TypeEntry>,
    pub members: BTreeMap<String, MemberEntry>,
    pub functions: BTreeMap<String, FunctionEntry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a triple, or a table of `triple`, `include`, `define` and `clang-options`"
)]
pub enum Target {
    Triple(String),
    Table(TargetTable),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct TargetTable {
    pub triple: String,
    #[serde(default)]
    pub include: Vec<PathBuf>,
    #[serde(default)]
    pub define: Vec<String>,
    #[serde(default)]
    pub clang_options: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Release {
    pub version: String,
    #[serde(default)]
    pub include: Vec<PathBuf>,
    #[serde(default)]
    pub define: Vec<String>,
}

/// What to do about an item that differs between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Settlement {
    Grown,
    Both,
    ByRelease,
    Skip,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Library {
    pub link: Vec<String>,
    pub load: Option<String>,
    pub candidates: Vec<String>,
    /// By a `cfg` condition.
    pub candidates_if: BTreeMap<String, Vec<String>>,
    pub env: Option<String>,
    pub title: Option<String>,
    pub install: Option<String>,
    pub search: Option<String>,
    pub trusted: bool,
    pub release: Option<ReleaseQuery>,
    pub suits: Option<String>,
    pub prepare: Option<String>,
    pub error: Option<String>,
    pub status: Option<Status>,
    pub reflect: bool,
    pub reflect_if: Option<String>,
    pub unwind: bool,
}

/// How a loaded library tells its release.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReleaseQuery {
    /// The library's own function or, with no `major` and `minor`, the path of a Rust one.
    pub function: String,
    /// Its place value in the function's number, or the constant that asks the function for it.
    pub major: Option<Given>,
    pub minor: Option<Given>,
    pub product: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub r#type: String,
    pub success: Option<Given>,
    pub message: Option<String>,
    #[serde(default)]
    pub negative: bool,
    #[serde(default)]
    pub functions: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct TypeEntry {
    pub flags: Option<bool>,
    pub constants: Vec<String>,
    pub alias: Option<String>,
    pub initializer: Option<String>,
    pub tag: Option<String>,
    pub derive: Vec<String>,
    pub store_raw: bool,
    pub unwind: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct MemberEntry {
    pub r#type: Option<String>,
    pub default: Option<Given>,
    pub pointer: Option<Pointer>,
    pub flexible: Option<Flexible>,
    pub when: BTreeMap<String, OneOrMore>,
    pub tagged_by: Option<String>,
    pub since: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Pointer {
    pub len: Option<Given>,
    pub required: bool,
    pub read_only: bool,
    pub out: bool,
    pub any_struct: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flexible {
    pub len: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FunctionEntry {
    pub arguments: BTreeMap<String, String>,
    pub result: Option<String>,
    pub unwind: bool,
    pub since: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected an integer or a string")]
pub enum Given {
    Integer(i64),
    Text(String),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected an integer, a string, or a list of them"
)]
pub enum OneOrMore {
    One(Given),
    More(Vec<Given>),
}

impl Config {
    /// Its paths stay as they are written, which is from the file's folder.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let text = fs::read_to_string(path).map_err(|why| Error::Read(path.to_owned(), why))?;
        let located = |error: toml::de::Error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            Error::Toml {
                path: path.to_owned(),
                line: 1 + before.iter().filter(|byte| **byte == b'\n').count(),
                message: error.message().replace('\n', "; "),
            }
        };
        // A later format may have any keys, so its number is read alone first.
        #[derive(Deserialize)]
        struct Numbered {
            format: Option<u32>,
        }
        let Numbered { format } = toml::from_str(&text).map_err(located)?;
        if let Some(format) = format.filter(|it| !(1..=NEWEST_FORMAT).contains(it)) {
            return Err(Error::Format(path.to_owned(), format));
        }
        toml::from_str(&text).map_err(located)
    }
}

impl OneOrMore {
    pub fn as_slice(&self) -> &[Given] {
        match self {
            Self::One(one) => std::slice::from_ref(one),
            Self::More(more) => more,
        }
    }
}
