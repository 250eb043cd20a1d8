//! `native-struct layout`: the table of a CUDA type.

use crate::{Outcome, output};
use native_struct::bind::suggest;
use native_struct::cuda::{self, interop, runtime, vectors};
use native_struct::reflect::Layout;

#[derive(clap::Args)]
pub struct Arguments {
    /// A struct or union by any name that CUDA's headers give it, such as CUDA_MEMCPY3D,
    /// cudaDeviceProp or float4; v12::cudaDeviceProp is CUDA 12's
    /// [default: list the names]
    #[arg(value_name = "TYPE")]
    name: Option<String>,
}

/// The driver's, then those of each feature.
fn layouts() -> Vec<(String, Layout)> {
    let current = cuda::layouts()
        .chain(runtime::layouts())
        .chain(interop::layouts())
        .chain(vectors::layouts())
        .map(|(name, layout)| (name.to_owned(), layout));
    let older = runtime::v12::layouts().map(|(name, layout)| (format!("v12::{name}"), layout));
    current.chain(older).collect()
}

pub fn run(arguments: Arguments) -> Outcome {
    let layouts = layouts();
    let names = || layouts.iter().map(|(name, _)| name.as_str());
    let Some(wanted) = arguments.name else {
        return output::print(&names().flat_map(|name| [name, "\n"]).collect::<String>());
    };
    let named = |wanted: &str| layouts.iter().find(|(name, _)| name == wanted);
    match named(&wanted).or_else(|| named(&format!("v12::{wanted}"))) {
        Some((_, layout)) => output::print(&format!("{}\n", layout.to_string().trim_end())),
        None => Err(format!(
            "CUDA has no struct or union `{wanted}`{}",
            suggest::near(&wanted, names())
        )),
    }
}
