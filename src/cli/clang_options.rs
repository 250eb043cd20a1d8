//! The options that `import` and `bind` hand to clang.

use native_struct::bind::Builder;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ClangOptions {
    /// Search DIR for included headers
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    define: Vec<String>,
    /// Lay the types out for this target; `bind` takes several [default: clang's own]
    #[arg(long, value_name = "TRIPLE")]
    target: Vec<String>,
    /// Take the include folders and defines of this package from pkg-config; `bind` also links to it
    #[arg(long, value_name = "NAME")]
    pkg_config: Vec<String>,
    /// More options for clang, such as -include stdio.h or --sysroot DIR
    #[arg(last = true, value_name = "CLANG_OPTION")]
    others: Vec<OsString>,
}

impl ClangOptions {
    pub fn add_to(self, mut builder: Builder) -> Builder {
        builder = self.include.into_iter().fold(builder, Builder::include);
        builder = self.define.into_iter().fold(builder, Builder::define);
        builder = self.target.into_iter().fold(builder, Builder::target);
        builder = self
            .pkg_config
            .into_iter()
            .fold(builder, Builder::pkg_config);
        builder = self.others.into_iter().fold(builder, Builder::clang_option);
        // Even when a build script runs the command, standard output is for the module.
        builder.build_script(false)
    }
}
