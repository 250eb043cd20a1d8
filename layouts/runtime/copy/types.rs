//! Copies, one at a time and in batches.

use super::*;

listed! {
    native_enum! {
        /// Which way a copy goes.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemcpyKind"]
        pub enum cudaMemcpyKind: u32 {
            /// Within host memory.
            cudaMemcpyHostToHost = 0,
            /// An upload.
            cudaMemcpyHostToDevice = 1,
            /// A download.
            cudaMemcpyDeviceToHost = 2,
            /// Within device memory.
            cudaMemcpyDeviceToDevice = 3,
            /// Whichever way the addresses imply.
            cudaMemcpyDefault = 4,
        }
    }

    native_flags! {
        /// Options of a copy in a batch.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemcpyFlags"]
        pub struct cudaMemcpyFlags: u32 {
            /// No option.
            cudaMemcpyFlagDefault = 0x0,
            /// Favour a way of copying that leaves kernels running.
            cudaMemcpyFlagPreferOverlapWithCompute = 0x1,
        }
    }

    native_enum! {
        /// When a batched copy may read its source.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemcpySrcAccessOrder"]
        pub enum cudaMemcpySrcAccessOrder: u32 {
            /// Not set.
            cudaMemcpySrcAccessOrderInvalid = 0,
            /// At its turn in the stream.
            cudaMemcpySrcAccessOrderStream = 1,
            /// Before the call returns, so the source may be a temporary.
            cudaMemcpySrcAccessOrderDuringApiCall = 2,
            /// At any time up to its turn, even after the call returns.
            cudaMemcpySrcAccessOrderAny = 3,
            /// Not a value: it makes the C enum 32 bits wide.
            cudaMemcpySrcAccessOrderMax = 0x7fffffff,
        }
    }

    native_enum! {
        /// What a [`cudaMemcpy3DOperand`] refers to.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaMemcpy3DOperandType"]
        pub enum cudaMemcpy3DOperandType: u32 {
            /// Memory at an address.
            cudaMemcpyOperandTypePointer = 1,
            /// A [`cudaArray_t`].
            cudaMemcpyOperandTypeArray = 2,
            /// Not a value: it makes the C enum 32 bits wide.
            cudaMemcpyOperandTypeMax = 0x7fffffff,
        }
    }

    native_struct! {
        /// Memory whose rows lie a fixed distance apart.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaPitchedPtr"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaPitchedPtr {
            /// The first row's address.
            ptr: *mut c_void => 0,
            /// Bytes from one row to the next.
            pitch: usize => 8,
            /// The used length of a row.
            xsize: usize => 16,
            /// Rows in a slice.
            ysize: usize => 24,
        }
    }

    native_struct! {
        /// The size of a box.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExtent"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 8)]
        pub struct cudaExtent {
            /// Columns: elements if an array takes part, and otherwise bytes.
            width: usize => 0,
            /// Rows.
            height: usize => 8,
            /// Slices.
            depth: usize => 16,
        }
    }

    native_struct! {
        /// A corner of a box.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaPos"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 8)]
        pub struct cudaPos {
            /// Its column: an element of an array, or a byte of linear memory.
            x: usize => 0,
            /// Its row.
            y: usize => 8,
            /// Its slice.
            z: usize => 16,
        }
    }

    native_struct! {
        /// A box to copy. Each side is an array or pitched memory; leave the other zero.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpy3DParms"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 160, align = 8)]
        pub struct cudaMemcpy3DParms {
            /// The array to read, or null.
            srcArray: cudaArray_t => 0,
            /// Where the box begins in the source.
            srcPos: cudaPos => 8,
            /// The pitched memory to read.
            srcPtr: cudaPitchedPtr => 32,
            /// The array to write, or null.
            dstArray: cudaArray_t => 64,
            /// Where the box begins in the destination.
            dstPos: cudaPos => 72,
            /// The pitched memory to write.
            dstPtr: cudaPitchedPtr => 96,
            /// The box's size.
            extent: cudaExtent => 128,
            /// Which way it goes.
            kind: cudaMemcpyKind => 152,
        }
    }

    native_struct! {
        /// A box to copy between GPUs. Each side is an array or pitched memory; leave the other
        /// zero.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpy3DPeerParms"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 168, align = 8)]
        pub struct cudaMemcpy3DPeerParms {
            /// The array to read, or null.
            srcArray: cudaArray_t => 0,
            /// Where the box begins in the source.
            srcPos: cudaPos => 8,
            /// The pitched memory to read.
            srcPtr: cudaPitchedPtr => 32,
            /// The GPU that has the source.
            srcDevice: c_int => 64,
            /// The array to write, or null.
            dstArray: cudaArray_t => 72,
            /// Where the box begins in the destination.
            dstPos: cudaPos => 80,
            /// The pitched memory to write.
            dstPtr: cudaPitchedPtr => 104,
            /// The GPU that has the destination.
            dstDevice: c_int => 136,
            /// The box's size.
            extent: cudaExtent => 144,
        }
    }

    native_struct! {
        /// Settings for a run of copies in `cudaMemcpyBatchAsync`.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpyAttributes"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 4)]
        pub struct cudaMemcpyAttributes {
            /// When the sources may be read.
            srcAccessOrder: cudaMemcpySrcAccessOrder => 0,
            /// Where the sources probably are, if managed or pageable.
            srcLocHint: cudaMemLocation => 4,
            /// Where the destinations probably are, if managed or pageable.
            dstLocHint: cudaMemLocation => 12,
            /// Bits of [`cudaMemcpyFlags`].
            flags: c_uint => 20,
        }
    }

    native_struct! {
        /// A position in an array, in elements.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaOffset3D"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 8)]
        pub struct cudaOffset3D {
            /// The column.
            x: usize => 0,
            /// The row.
            y: usize => 8,
            /// The slice.
            z: usize => 16,
        }
    }

    native_struct! {
        /// One side of a [`cudaMemcpy3DBatchOp`].
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpy3DOperand"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 40, align = 8)]
        pub struct cudaMemcpy3DOperand {
            /// Selects the member of `op`.
            r#type: cudaMemcpy3DOperandType => 0,
            /// The memory.
            op: union {
                /// For `cudaMemcpyOperandTypePointer`.
                #[when(r#type = cudaMemcpy3DOperandType::cudaMemcpyOperandTypePointer)]
                ptr: struct {
                    /// The first element's address.
                    ptr: *mut c_void => 8,
                    /// Elements from one row to the next; 0 means no gaps.
                    rowLength: usize => 16,
                    /// Rows from one slice to the next; 0 means no gaps.
                    layerHeight: usize => 24,
                    /// Where the memory probably is, if managed or pageable.
                    locHint: cudaMemLocation => 32,
                },
                /// For `cudaMemcpyOperandTypeArray`.
                #[when(r#type = cudaMemcpy3DOperandType::cudaMemcpyOperandTypeArray)]
                array: struct {
                    /// The array.
                    array: cudaArray_t => 8,
                    /// The box's first corner in it.
                    offset: cudaOffset3D => 16,
                },
            },
        }
    }

    native_struct! {
        /// One copy in `cudaMemcpy3DBatchAsync`.
        #[since(12.8)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaMemcpy3DBatchOp"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 112, align = 8)]
        pub struct cudaMemcpy3DBatchOp {
            /// What to read.
            src: cudaMemcpy3DOperand => 0,
            /// What to write.
            dst: cudaMemcpy3DOperand => 40,
            /// The box's size in elements, which are bytes if neither side is an array.
            extent: cudaExtent => 80,
            /// When the source may be read.
            srcAccessOrder: cudaMemcpySrcAccessOrder => 104,
            /// Bits of [`cudaMemcpyFlags`].
            flags: c_uint => 108,
        }
    }
}
