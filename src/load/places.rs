//! Where libraries are, besides the loader's path: in environments, in wheels and in toolkits.
//!
//! All of it is `#[inline]`, so that only a program with a `#[search]` compiles it.

use super::environment::{environment, folders_in};
use super::installations::{pyenv_selected, pyenv_versions, site_packages, user_base, versions_in};
use alloc::vec::Vec;
use std::path::{Path, PathBuf};

/// Where `#[search(..)]` looks for a library. The [manual](crate::native_library#searching) has the
/// order.
///
/// ```
/// use native_struct::load::Places;
///
/// const ROCM: Places = Places::ENVIRONMENTS
///     .wheels(&["_rocm_sdk_core"])
///     .variables(&["ROCM_PATH"])
///     .toolkits(&["/opt/rocm", "/opt/rocm-*"]);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Places {
    wheels: &'static [&'static str],
    variables: &'static [&'static str],
    toolkits: &'static [&'static str],
    /// [`Self::files`], behind a pointer that only a `#[search]` makes.
    pub(super) find: fn(&Self, &[PathBuf], &Path) -> Vec<PathBuf>,
}

/// Where a toolkit, a conda environment or a folder of a wheel keeps its libraries.
const LIBRARY_FOLDERS: &[&str] = match (cfg!(windows), cfg!(target_arch = "aarch64")) {
    (true, false) => &[
        "bin",
        r"bin\x64",
        r"bin\x86_64",
        r"Library\bin",
        r"Library\bin\x64",
    ],
    (true, true) => &["bin", r"bin\arm64", r"Library\bin", r"Library\bin\arm64"],
    (false, _) => &["lib64", "lib"],
};

impl Places {
    /// The library folders of Python and conda environments, and the system's loader.
    pub const ENVIRONMENTS: Self = Self {
        wheels: &[],
        variables: &[],
        toolkits: &[],
        find: Self::files,
    };

    /// With these folders of Python's packages, such as `torch/lib`. A library may be in one
    /// itself, or in its `lib` or `bin`.
    pub const fn wheels(self, wheels: &'static [&'static str]) -> Self {
        Self { wheels, ..self }
    }

    /// With the toolkits or environments that these variables name.
    pub const fn variables(self, variables: &'static [&'static str]) -> Self {
        Self { variables, ..self }
    }

    /// With the folders that installers fill. One that ends in `*` stands for each that begins so,
    /// later versions first.
    pub const fn toolkits(self, toolkits: &'static [&'static str]) -> Self {
        Self { toolkits, ..self }
    }

    /// Each file that exists and, for the system's loader, the names themselves. What the user has
    /// activated comes before what the system has, which is often older.
    #[inline]
    fn files(&self, names: &[PathBuf], neighbour: &Path) -> Vec<PathBuf> {
        let mut found = Found {
            places: self,
            names,
            files: Vec::new(),
        };
        found.add_beside(neighbour);
        found.add_variables(&["VIRTUAL_ENV", "CONDA_PREFIX"]);
        for packages in &folders_in("PYTHONPATH") {
            found.add_wheels(packages);
        }
        for folder in &folders_in("LD_LIBRARY_PATH") {
            found.add_folder(folder);
        }
        found.add_variables(self.variables);

        let programs = folders_in("PATH");
        for folder in &programs {
            if !folder.starts_with("/usr") && !folder.starts_with("/bin") {
                found.add_programs(folder);
            }
        }
        if let Some(base) = user_base() {
            found.add_environment(&base);
        }
        for folder in &programs {
            found.add_programs(folder);
        }

        found.files.extend_from_slice(names);
        for toolkit in self.toolkits {
            found.add_toolkit(toolkit);
        }
        for folder in &programs {
            for version in &pyenv_versions(folder) {
                found.add_environment(version);
            }
        }
        found.files
    }
}

struct Found<'a> {
    places: &'a Places,
    names: &'a [PathBuf],
    files: Vec<PathBuf>,
}

impl Found<'_> {
    /// The files that were installed with `neighbour`: in its folder, or in wheels beside its own.
    #[inline]
    fn add_beside(&mut self, neighbour: &Path) {
        // A bare name says nothing of where it is.
        let Some(folder) = neighbour.parent().filter(|folder| *folder != Path::new("")) else {
            return;
        };
        self.add_folder(folder);
        let wheels = self.places.wheels;
        for package in folder.ancestors() {
            if let (Some(name), Some(packages)) = (package.file_name(), package.parent())
                && wheels
                    .iter()
                    .any(|wheel| Path::new(wheel).starts_with(name))
            {
                self.add_wheels(packages);
            }
        }
    }

    #[inline]
    fn add_variables(&mut self, variables: &[&str]) {
        for variable in variables {
            if let Some(prefix) = environment(variable) {
                self.add_environment(prefix.as_ref());
            }
        }
    }

    /// The installation whose programs are in this folder of `PATH`.
    #[inline]
    fn add_programs(&mut self, programs: &Path) {
        if let (true, Some(prefix)) = (programs.is_absolute(), programs.parent())
            && (programs.ends_with("bin") || programs.ends_with("Scripts"))
        {
            self.add_environment(prefix);
        }
        for version in &pyenv_selected(programs) {
            self.add_environment(version);
        }
    }

    #[inline]
    fn add_toolkit(&mut self, pattern: &str) {
        let Some(start) = pattern.strip_suffix('*') else {
            return self.add_under(pattern.as_ref(), LIBRARY_FOLDERS);
        };
        let (folder, start) = start.split_at(start.rfind(['/', '\\']).map_or(0, |at| at + 1));
        for toolkit in &versions_in(folder.as_ref(), start) {
            self.add_under(toolkit, LIBRARY_FOLDERS);
        }
    }

    /// A toolkit, or an environment that may have the library itself or in its Python packages.
    #[inline]
    fn add_environment(&mut self, prefix: &Path) {
        self.add_under(prefix, LIBRARY_FOLDERS);
        for packages in &site_packages(prefix) {
            self.add_wheels(packages);
        }
    }

    #[inline]
    fn add_wheels(&mut self, packages: &Path) {
        for wheel in self.places.wheels {
            let wheel = packages.join(wheel);
            self.add_under(&wheel, LIBRARY_FOLDERS);
            self.add_folder(&wheel);
        }
    }

    #[inline]
    fn add_folder(&mut self, folder: &Path) {
        self.add_under(folder, &[""]);
    }

    #[inline]
    fn add_under(&mut self, root: &Path, folders: &[&str]) {
        for name in self.names {
            for folder in folders {
                let file = root.join(folder).join(name);
                // A candidate that is a whole path has its turn with the system's loader.
                if name.is_relative() && file.exists() && !self.files.contains(&file) {
                    self.files.push(file);
                }
            }
        }
    }
}
