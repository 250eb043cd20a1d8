//! Which of NVIDIA's libraries a program would load.
//!
//! Each module is a library's loader without its functions, so that the command is quick to build.

use native_struct::cuda::Error;
use native_struct::load::{Library, NativeLibrary};
use std::ops::Deref;

macro_rules! libraries {
    ($($module:ident::$library:ident),* $(,)?) => {
        $(#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::upper_case_acronyms)]
        mod $module {
            include!(concat!("libraries/", stringify!($module), ".rs"));
        })*

        /// A line for each library: its release and its file, or why it does not load.
        pub fn report() -> Vec<String> {
            vec![$(line($module::$library::load())),*]
        }
    };
}

libraries!(
    cublas::Cublas,
    cublaslt::CublasLt,
    nccl::Nccl,
    nvml::Nvml,
    nvtx::Nvtx,
    cudnn::Cudnn,
    cufft::Cufft,
    curand::Curand,
    cusparse::Cusparse,
    cusolver::Cusolver,
    cufile::Cufile,
    cupti::Cupti,
);

fn line<L: NativeLibrary + Deref<Target = Library>>(loaded: Result<L, Error>) -> String {
    let title = L::DECLARATION.title;
    match loaded
        .as_ref()
        .map(|it| (it.release(), it.path().display()))
    {
        Ok((Some(release), path)) => format!("{title}: {release}, {path}"),
        Ok((None, path)) => format!("{title}: {path}"),
        Err(error) => format!("{title}: {error}"),
    }
}
