//! The options that `import` and `bind` hand to clang.

use crate::translate::read::Source;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ClangOptions {
    /// Search DIR for included headers
    #[arg(short = 'I', value_name = "DIR")]
    pub include: Vec<OsString>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub define: Vec<OsString>,
    /// Lay the types out for this target [default: clang's own]
    #[arg(long, value_name = "TRIPLE")]
    pub target: Option<String>,
    /// More options for clang, such as -include stdio.h or --sysroot DIR
    #[arg(last = true, value_name = "CLANG_OPTION")]
    pub others: Vec<OsString>,
}

impl ClangOptions {
    pub fn source(self, headers: Vec<PathBuf>) -> Source {
        let mut options = Vec::new();
        for (flag, values) in [("-I", self.include), ("-D", self.define)] {
            options.extend(values.into_iter().flat_map(|value| [flag.into(), value]));
        }
        options.extend(self.target.iter().map(|it| format!("--target={it}").into()));
        options.extend(self.others);
        Source {
            headers,
            options,
            cross: self.target.is_some(),
        }
    }
}
