//! `native-struct layout`: the table of a CUDA type.

use crate::{Outcome, output, suggest};
use native_struct::cuda::layouts;

#[derive(clap::Args)]
pub struct Arguments {
    /// A struct or union by any name that CUDA's headers give it, such as CUDA_MEMCPY3D
    /// [default: list the names]
    #[arg(value_name = "TYPE")]
    name: Option<String>,
}

pub fn run(arguments: Arguments) -> Outcome {
    let names = || layouts().map(|(name, _)| name);
    let Some(wanted) = arguments.name else {
        return output::print(&names().flat_map(|name| [name, "\n"]).collect::<String>());
    };
    match layouts().find(|(name, _)| *name == wanted) {
        Some((_, layout)) => output::print(&format!("{}\n", layout.to_string().trim_end())),
        None => Err(format!(
            "CUDA has no struct or union `{wanted}`{}",
            suggest::near(&wanted, names())
        )),
    }
}
