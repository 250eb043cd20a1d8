//! The types of nvJitLink, the run-time linker.

#![allow(non_camel_case_types)]

use crate::{native_enum, native_handle};

native_enum! {
    /// The status of an nvJitLink call. Release 12.0 has those up to `NVJITLINK_ERROR_INTERNAL`.
    pub enum nvJitLinkResult: u32 {
        /// It worked.
        NVJITLINK_SUCCESS = 0,
        /// An option is unknown.
        NVJITLINK_ERROR_UNRECOGNIZED_OPTION = 1,
        /// No option names an architecture.
        NVJITLINK_ERROR_MISSING_ARCH = 2,
        /// An argument cannot be used.
        NVJITLINK_ERROR_INVALID_INPUT = 3,
        /// PTX did not assemble, perhaps because no unit defines a symbol.
        NVJITLINK_ERROR_PTX_COMPILE = 4,
        /// LTO-IR did not compile, perhaps because two units define a symbol.
        NVJITLINK_ERROR_NVVM_COMPILE = 5,
        /// The linker itself failed.
        NVJITLINK_ERROR_INTERNAL = 6,
        /// The linker's own threads failed.
        NVJITLINK_ERROR_THREADPOOL = 7,
        /// An input is in no known format.
        NVJITLINK_ERROR_UNRECOGNIZED_INPUT = 8,
        /// The last step to machine code failed.
        NVJITLINK_ERROR_FINALIZE = 9,
        /// A pointer is wrongly null.
        NVJITLINK_ERROR_NULL_INPUT = 10,
        /// Two options rule each other out.
        NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS = 11,
        /// An input is not of the type given for it.
        NVJITLINK_ERROR_INCORRECT_INPUT_TYPE = 12,
        /// An input was built for an architecture that does not suit the one asked for.
        NVJITLINK_ERROR_ARCH_MISMATCH = 13,
        /// An input comes from a later release than the linker.
        NVJITLINK_ERROR_OUTDATED_LIBRARY = 14,
        /// A host object holds no device code.
        NVJITLINK_ERROR_MISSING_FATBIN = 15,
        /// The architecture's name is unknown.
        NVJITLINK_ERROR_UNRECOGNIZED_ARCH = 16,
        /// This release does not build for the architecture.
        NVJITLINK_ERROR_UNSUPPORTED_ARCH = 17,
        /// An input is LTO-IR, and the options lack `-lto`.
        NVJITLINK_ERROR_LTO_NOT_ENABLED = 18,
    }
}

native_enum! {
    /// The format of an input. Release 12.0 has those up to `NVJITLINK_INPUT_LIBRARY`.
    pub enum nvJitLinkInputType: u32 {
        /// Never valid.
        NVJITLINK_INPUT_NONE = 0,
        /// Relocatable machine code.
        NVJITLINK_INPUT_CUBIN = 1,
        /// Assembly text.
        NVJITLINK_INPUT_PTX = 2,
        /// What a compiler makes under `-dlto`.
        NVJITLINK_INPUT_LTOIR = 3,
        /// A bundle of images for several GPUs.
        NVJITLINK_INPUT_FATBIN = 4,
        /// A host object file that holds device code.
        NVJITLINK_INPUT_OBJECT = 5,
        /// An archive of such objects.
        NVJITLINK_INPUT_LIBRARY = 6,
        /// An index file.
        NVJITLINK_INPUT_INDEX = 7,
        /// The linker tells the format from the bytes.
        NVJITLINK_INPUT_ANY = 10,
    }
}

native_handle! {
    /// One link: its options, its inputs and, once complete, its output.
    pub struct nvJitLinkHandle;
}
