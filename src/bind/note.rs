//! What a run has to say beside the module.

use super::prelude::*;
use std::fmt;
use std::path::PathBuf;

/// How many of the types that are left out a note names.
const MOST_NAMED: usize = 30;

const GIGABYTES_PER_RECORD: f64 = 0.0013;

/// An item of the library that is not in the module.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its name in C.
    pub name: String,
    /// Why it could not come.
    pub reason: String,
}

/// Something to know about a module. Each is displayed as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// An item came with less than C gives it, such as a callback that is not callable.
    Shortfall(String),
    /// An entry of the TOML file does not fit all that its pattern matches.
    Misfit(String),
    /// This type came although it was to be skipped, since another holds it by value.
    KeptByValue(String),
    /// The header that was to be imported declares no type itself.
    NoTypes,
    /// These types of included headers were not imported.
    NotImported(Vec<String>),
    /// These headers of the system gave only the types that are needed.
    SystemHeaders(Vec<String>),
    /// The settings did not choose this many of the library's items.
    NotChosen(usize),
    /// The module has this many structs and unions, which rustc needs much memory for.
    Large(usize),
    /// pkg-config says that the linker must search these folders, which a module cannot tell it.
    LinkFolders(Vec<PathBuf>),
    /// A libclang of this version read the headers, as clang's own was not found.
    OtherLibclang(String),
    /// The target's C library is not installed, so clang's freestanding headers stood in for it.
    Freestanding,
}

impl Note {
    /// Whether the module has less, or more, than was asked for. Other notes only inform.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            Self::Shortfall(_) | Self::Misfit(_) | Self::KeptByValue(_) | Self::NoTypes
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shortfall(text) | Self::Misfit(text) => f.write_str(text),
            Self::KeptByValue(name) => {
                write!(f, "`{name}` came despite `skip`: it is used by value")
            }
            Self::NoTypes => f.write_str(
                "the header declares no type itself; name one from a header that it includes",
            ),
            Self::NotImported(names) => {
                let (named, more) = names.split_at(names.len().min(MOST_NAMED));
                let advice = "name them, or use `bind`, to get these types of included headers";
                write!(f, "{advice}: {}", named.join(", "))?;
                match more.len() {
                    0 => Ok(()),
                    count => write!(f, " and {count} more"),
                }
            }
            Self::SystemHeaders(names) => {
                let names = names.join(", ");
                write!(
                    f,
                    "only the types that are needed came from the system's {names}"
                )
            }
            Self::NotChosen(1) => f.write_str("the options did not choose 1 item"),
            Self::NotChosen(count) => write!(f, "the options did not choose {count} items"),
            Self::Large(count) => write!(
                f,
                "rustc needs about {:.1} GB for these {count} structs and unions; --used-by, \
                 --only-file and --only bind fewer",
                *count as f64 * GIGABYTES_PER_RECORD
            ),
            Self::LinkFolders(folders) => {
                let folders: Vec<_> = folders.iter().map(|it| it.to_string_lossy()).collect();
                write!(f, "tell the linker to search {}", folders.join(", "))
            }
            Self::OtherLibclang(version) => {
                write!(
                    f,
                    "clang's own libclang was not found, so {version} read the headers"
                )
            }
            Self::Freestanding => {
                f.write_str("the target has no C library here, so -ffreestanding was used")
            }
        }
    }
}
