//! The targets and releases for which the headers are read.

use super::c::Header;
use super::config::{Release, Target, TargetTable};
use super::prelude::*;
use super::{Builder, Error, cargo};
use crate::reflect::Version;

/// One reading of the headers. With no target it is for clang's own.
#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub target: Option<&'a TargetTable>,
    pub release: Option<&'a Release>,
}

impl Variant<'_> {
    /// `error`, with the target and release for which the headers do not compile.
    pub fn blame(self, error: Error) -> Error {
        let target = self.target.map(|it| it.triple.clone());
        let release = self.release.map(|it| format!("release {}", it.version));
        let name = Vec::from_iter(target.into_iter().chain(release)).join(", ");
        match error {
            Error::Compile(_) | Error::NoHeader(_) => {
                Error::Compile(format!("for {name}, {error}"))
            }
            other => other,
        }
    }

    /// Clang would take the installed header in place of one that a release's folders lack.
    pub fn check_found(self, builder: &Builder, header: &Header) -> Result<(), Error> {
        let Some(release) = self.release.filter(|it| !it.include.is_empty()) else {
            return Ok(());
        };
        let mut folders = release
            .include
            .iter()
            .map(|it| builder.config_folder().join(it));
        match folders.any(|folder| header.files.iter().any(|it| it.starts_with(&folder))) {
            true => Ok(()),
            false => Err(Error::Setting(format!(
                "no header came from the folders of release {}",
                release.version
            ))),
        }
    }
}

/// The targets that were asked for, each with what the TOML file says of it.
pub fn targets(builder: &Builder) -> Vec<TargetTable> {
    let plain = |triple: &String| TargetTable {
        triple: triple.clone(),
        ..TargetTable::default()
    };
    let listed = builder.config.targets.iter().map(|target| match target {
        Target::Triple(triple) => plain(triple),
        Target::Table(table) => table.clone(),
    });
    let of_file: Vec<_> = listed
        .chain(builder.config.target.iter().map(plain))
        .collect();
    let mut triples = builder.targets.clone();
    if triples.is_empty() {
        triples.extend(of_file.iter().map(|it| it.triple.clone()));
    }
    if triples.is_empty() && builder.in_build_script {
        triples.extend(cargo::cross_target());
    }
    let mut targets: Vec<TargetTable> = Vec::new();
    for triple in &triples {
        if targets.iter().all(|it| it.triple != *triple) {
            let table = of_file.iter().find(|it| it.triple == *triple);
            targets.push(table.cloned().unwrap_or_else(|| plain(triple)));
        }
    }
    targets
}

/// The releases, oldest first.
pub fn releases(builder: &Builder) -> Result<Vec<&Release>, Error> {
    let mut releases = Vec::new();
    for release in &builder.config.releases {
        let refusal = |why| Error::Setting(format!("in [[releases]], `{}` {why}", release.version));
        let version = Version::parse(&release.version);
        let version = version.ok_or_else(|| refusal("is not a version such as \"3.14\""))?;
        if releases.iter().any(|(other, _)| *other == version) {
            return Err(refusal("comes twice"));
        }
        releases.push((version, release));
    }
    if releases.len() > 1 && builder.shim_path().is_some() {
        let why = "a shim is compiled against one release, so it cannot go with several";
        return Err(Error::Setting(why.to_owned()));
    }
    releases.sort_by_key(|(version, _)| *version);
    Ok(releases.into_iter().map(|(_, release)| release).collect())
}

/// Each of `items`, or one `None` if there is none.
pub fn or_default<T>(items: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    let items: Vec<_> = items.into_iter().map(Some).collect();
    if items.is_empty() { vec![None] } else { items }
}
