//! Where the libraries of NVIDIA's toolkit are: in environments, in wheels, and on the system.

use crate::load::environment;
use crate::reflect::Version;
use alloc::string::String;
use alloc::vec::Vec;
use std::env::{current_dir, split_paths};
use std::fs::read_to_string;
use std::path::{Path, PathBuf};

/// One library of the toolkit.
pub struct Component<'a> {
    /// Its file names, the latest release first.
    pub names: &'a [&'a str],
    /// Its folder in CUDA 12's wheel, under `nvidia`. From 13 on, all wheels share one.
    pub wheel: &'a str,
}

/// Where to look.
#[derive(Clone, Copy)]
pub enum Place {
    /// The bare names, for the system's loader.
    Loader,
    /// The toolkit or environment that this variable names.
    Prefix(&'static str),
    /// The folders of `LD_LIBRARY_PATH`.
    LibraryPath,
    /// Wheels in the folders of `PYTHONPATH`.
    PythonPath,
    /// The installations whose programs are on `PATH`, less the system's own.
    OwnPrograms,
    /// All the installations whose programs are on `PATH`.
    Programs,
    /// What `pip install --user` fills.
    UserSite,
    /// Where the toolkit's installers put it.
    Toolkits,
    /// Toolkits and versions of pyenv that are installed, but not selected.
    Inactive,
}

/// What the user has activated comes before what the system has, which is often older.
pub const ACTIVE_FIRST: &[Place] = &[
    Place::Prefix("VIRTUAL_ENV"),
    Place::Prefix("CONDA_PREFIX"),
    Place::PythonPath,
    Place::LibraryPath,
    Place::Prefix("CUDA_HOME"),
    Place::Prefix("CUDA_PATH"),
    Place::Prefix("CUDA_ROOT"),
    Place::OwnPrograms,
    Place::UserSite,
    Place::Programs,
    Place::Loader,
    Place::Toolkits,
    Place::Inactive,
];

/// The order of [`Nvrtc::load`](crate::cuda::Nvrtc::load).
pub const LOADER_FIRST: &[Place] = &[
    Place::Loader,
    Place::Prefix("CUDA_HOME"),
    Place::Prefix("CUDA_PATH"),
    Place::Prefix("CUDA_ROOT"),
    Place::Prefix("CONDA_PREFIX"),
    Place::Prefix("VIRTUAL_ENV"),
    Place::PythonPath,
    Place::Toolkits,
    Place::Programs,
    Place::UserSite,
    Place::Inactive,
];

/// Where a toolkit, a conda environment or a folder of a wheel keeps its libraries.
const LIBRARY_FOLDERS: &[&str] = if cfg!(windows) {
    &[
        "bin",
        r"bin\x64",
        r"bin\x86_64",
        r"Library\bin",
        r"Library\bin\x64",
    ]
} else {
    &["lib64", "lib"]
};

impl Component<'_> {
    /// The same with only the name of one major release, given that the last name is 12's.
    #[inline]
    pub fn of_release(&self, release: Version) -> Self {
        let last = self.names.len() - 1;
        let index = last.saturating_sub(release.major.saturating_sub(12) as usize);
        Self {
            names: &self.names[index..=index],
            wheel: self.wheel,
        }
    }

    /// The bare names and each file that exists, in the order of `places`.
    #[inline]
    pub fn candidates(&self, places: &[Place]) -> Vec<PathBuf> {
        self.candidates_near("".as_ref(), places)
    }

    /// The same, after those that were installed with `other`, another library of the toolkit.
    #[inline]
    pub fn candidates_near(&self, other: &Path, places: &[Place]) -> Vec<PathBuf> {
        let mut search = Candidates {
            component: self,
            found: Vec::new(),
        };
        // A bare name says nothing of where it is.
        if let Some(folder) = other.parent().filter(|folder| *folder != Path::new("")) {
            search.add_libraries(folder, &[""]);
            if let Some(nvidia) = folder
                .ancestors()
                .nth(2)
                .filter(|up| up.ends_with("nvidia"))
            {
                search.add_libraries(&nvidia.join(self.wheel), LIBRARY_FOLDERS);
            }
        }
        for &place in places {
            search.add_place(place);
        }
        search.found
    }
}

struct Candidates<'a> {
    component: &'a Component<'a>,
    found: Vec<PathBuf>,
}

impl Candidates<'_> {
    #[inline]
    fn add_place(&mut self, place: Place) {
        match place {
            Place::Loader => {
                for name in self.component.names {
                    self.found.push(name.into());
                }
            }
            Place::Prefix(variable) => {
                if let Some(prefix) = environment(variable) {
                    self.add_prefix(prefix.as_ref());
                }
            }
            Place::LibraryPath => {
                for folder in folders_in("LD_LIBRARY_PATH") {
                    self.add_libraries(&folder, &[""]);
                }
            }
            Place::PythonPath => {
                for packages in folders_in("PYTHONPATH") {
                    self.add_wheels(&packages);
                }
            }
            Place::OwnPrograms | Place::Programs => {
                for programs in folders_in("PATH") {
                    let is_system = programs.starts_with("/usr") || programs.starts_with("/bin");
                    if !is_system || matches!(place, Place::Programs) {
                        self.add_programs(&programs);
                    }
                }
            }
            Place::UserSite => self.add_user_site(),
            Place::Toolkits if cfg!(windows) => {}
            Place::Toolkits => {
                self.add_libraries("/usr/local/cuda".as_ref(), LIBRARY_FOLDERS);
                self.add_libraries("/opt/cuda".as_ref(), LIBRARY_FOLDERS);
            }
            Place::Inactive => self.add_inactive(),
        }
    }

    #[inline]
    fn add_programs(&mut self, programs: &Path) {
        let (true, Some(prefix)) = (programs.is_absolute(), programs.parent()) else {
            return;
        };
        if programs.ends_with("bin") || programs.ends_with("Scripts") {
            self.add_prefix(prefix);
        } else if programs.ends_with("shims") {
            let installed = entries(&prefix.join("versions"), "");
            for selected in pyenv_selection(prefix).split([':', ' ', '\r', '\n', '\u{feff}']) {
                for version in &installed {
                    // 3.12 selects 3.12.4 too.
                    let name = version.file_name().unwrap_or_default();
                    if name == selected || version.file_stem() == Some(selected.as_ref()) {
                        self.add_prefix(version);
                    }
                }
            }
        }
    }

    #[inline]
    fn add_user_site(&mut self) {
        let (home, folder) = if cfg!(windows) {
            ("APPDATA", "Python")
        } else {
            ("HOME", ".local")
        };
        let base = match (environment("PYTHONUSERBASE"), environment(home)) {
            (Some(base), _) => base.into(),
            (None, Some(home)) => Path::new(&home).join(folder),
            (None, None) => return,
        };
        self.add_prefix(&base);
        self.add_pythons(&base, "Python3");
    }

    #[inline]
    fn add_inactive(&mut self) {
        let (toolkits, start) = if cfg!(windows) {
            (r"C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA", "v")
        } else {
            ("/usr/local", "cuda-")
        };
        for toolkit in entries(toolkits.as_ref(), start) {
            self.add_libraries(&toolkit, LIBRARY_FOLDERS);
        }
        for programs in folders_in("PATH") {
            if programs.is_absolute() && programs.ends_with("shims") {
                for version in entries(&programs.with_file_name("versions"), "") {
                    self.add_prefix(&version);
                }
            }
        }
    }

    /// A toolkit, or an environment that may have the library itself or in its Python packages.
    #[inline]
    fn add_prefix(&mut self, prefix: &Path) {
        self.add_libraries(prefix, LIBRARY_FOLDERS);
        if cfg!(windows) {
            self.add_wheels(&prefix.join(r"Lib\site-packages"));
        } else {
            self.add_pythons(&prefix.join("lib"), "python3");
            self.add_pythons(&prefix.join("lib64"), "python3");
        }
    }

    #[inline]
    fn add_pythons(&mut self, folder: &Path, start: &str) {
        for python in entries(folder, start) {
            self.add_wheels(&python.join("site-packages"));
            self.add_wheels(&python.join("dist-packages"));
        }
    }

    #[inline]
    fn add_wheels(&mut self, packages: &Path) {
        let nvidia = packages.join("nvidia");
        self.add_libraries(&nvidia.join("cu13"), LIBRARY_FOLDERS);
        self.add_libraries(&nvidia.join(self.component.wheel), LIBRARY_FOLDERS);
    }

    #[inline]
    fn add_libraries(&mut self, root: &Path, folders: &[&str]) {
        for name in self.component.names {
            for folder in folders {
                let file = root.join(folder).join(name);
                if file.exists() && !self.found.contains(&file) {
                    self.found.push(file);
                }
            }
        }
    }
}

/// The folders that a variable lists. An empty entry is not taken for the current folder.
#[inline]
fn folders_in(variable: &str) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for folder in split_paths(&environment(variable).unwrap_or_default()) {
        if !folder.as_os_str().is_empty() {
            folders.push(folder);
        }
    }
    folders
}

/// What `folder` holds under names that begin with `start`, later versions first.
#[inline]
fn entries(folder: &Path, start: &str) -> Vec<PathBuf> {
    let mut found: Vec<PathBuf> = Vec::new();
    let Ok(mut listing) = folder.read_dir() else {
        return found;
    };
    while let Some(Ok(entry)) = listing.next() {
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(start.as_bytes()) {
            let path = entry.path();
            let place = found.partition_point(|other| numbers_in(other) > numbers_in(&path));
            found.insert(place, path);
        }
    }
    found
}

/// Orders names by their numbers, so that 3.12 follows 3.9, and then by their text.
#[inline]
fn numbers_in(path: &Path) -> (Vec<u32>, &Path) {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut numbers = Vec::new();
    for digits in name.split(|letter: char| !letter.is_ascii_digit()) {
        if let Ok(number) = digits.parse() {
            numbers.push(number);
        }
    }
    (numbers, path)
}

/// The versions that pyenv runs: the shell's, else the nearest project's, else the global ones.
#[inline]
fn pyenv_selection(root: &Path) -> String {
    if let Some(versions) = environment("PYENV_VERSION") {
        return versions.to_string_lossy().into();
    }
    for project in current_dir().unwrap_or_default().ancestors() {
        if let Ok(versions) = read_to_string(project.join(".python-version")) {
            return versions;
        }
    }
    read_to_string(root.join("version")).unwrap_or_default()
}
