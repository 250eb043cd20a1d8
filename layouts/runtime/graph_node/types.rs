//! The parameters of a graph's nodes.

use super::*;

listed! {
    /// A variable that kernels set and a conditional node tests.
    #[since(12.3)]
    pub type cudaGraphConditionalHandle = u64;

    /// A kernel node, as device code names it to alter it.
    #[since(12.4)]
    pub type cudaGraphDeviceNode_t = crate::cuda::CUgraphDeviceNode;

    native_enum! {
        /// Selects the member that names a node's kernel.
        #[since(13.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaKernelFunctionType"]
        pub enum cudaKernelFunctionType: u32 {
            /// `func`, holding any of the three; the runtime works out which.
            cudaKernelFunctionTypeUnspecified = 0,
            /// `func`, holding the host's address of a `__global__` function.
            cudaKernelFunctionTypeDeviceEntry = 1,
            /// `kern`.
            cudaKernelFunctionTypeKernel = 2,
            /// `cuFunc`.
            cudaKernelFunctionTypeFunction = 3,
        }
    }

    native_flags! {
        /// Options of `cudaGraphConditionalHandleCreate`.
        #[since(12.3)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphConditionalHandleFlags"]
        pub struct cudaGraphConditionalHandleFlags: u32 {
            /// Reset the variable each time the graph starts.
            cudaGraphCondAssignDefault = 0x1,
        }
    }

    native_enum! {
        /// How a conditional node uses its variable.
        #[since(12.3)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphConditionalNodeType"]
        pub enum cudaGraphConditionalNodeType: u32 {
            /// Non-zero runs the first body; zero runs the second, if there is one.
            cudaGraphCondTypeIf = 0,
            /// The body repeats until the variable is zero.
            cudaGraphCondTypeWhile = 1,
            /// The variable is the index of the body to run; out of range, none runs.
            #[since(12.8)]
            cudaGraphCondTypeSwitch = 2,
        }
    }

    native_enum! {
        /// What a node does.
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphNodeType"]
        pub enum cudaGraphNodeType: u32 {
            /// Launches a kernel.
            cudaGraphNodeTypeKernel = 0,
            /// Copies memory.
            cudaGraphNodeTypeMemcpy = 1,
            /// Fills memory.
            cudaGraphNodeTypeMemset = 2,
            /// Calls a function on the CPU.
            cudaGraphNodeTypeHost = 3,
            /// Runs another graph.
            cudaGraphNodeTypeGraph = 4,
            /// Nothing; it only joins edges.
            cudaGraphNodeTypeEmpty = 5,
            /// Waits for an event.
            cudaGraphNodeTypeWaitEvent = 6,
            /// Records an event.
            cudaGraphNodeTypeEventRecord = 7,
            /// Signals imported semaphores.
            cudaGraphNodeTypeExtSemaphoreSignal = 8,
            /// Waits for imported semaphores.
            cudaGraphNodeTypeExtSemaphoreWait = 9,
            /// Allocates memory.
            cudaGraphNodeTypeMemAlloc = 10,
            /// Frees memory.
            cudaGraphNodeTypeMemFree = 11,
            /// Branches or loops on a value set on the GPU.
            #[since(12.3)]
            cudaGraphNodeTypeConditional = 13,
            /// Makes many copies.
            #[since(13.5)]
            cudaGraphNodeTypeMemcpyBatch = 14,
            /// Not used.
            #[since(13.3)]
            cudaGraphNodeTypeReserved16 = 16,
            /// Kept for work on other hardware engines.
            #[since(13.5)]
            cudaGraphNodeTypeExternalEngine = 17,
            /// One past the last kind; it rises between releases.
            cudaGraphNodeTypeCount = 18,
        }
    }

    native_enum! {
        /// What a node does with the graph that it is given.
        #[since(12.9)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphChildGraphNodeOwnership"]
        pub enum cudaGraphChildGraphNodeOwnership: i32 {
            /// Copies it; it may not allocate or free.
            cudaGraphChildGraphOwnershipClone = 0,
            /// Takes it over; the caller must not destroy or reuse it.
            cudaGraphChildGraphOwnershipMove = 1,
            /// What a query reports, so that the result cannot be passed back by mistake.
            #[since(13.2)]
            cudaGraphChildGraphOwnershipInvalid = -1,
        }
    }

    native_enum! {
        /// Selects the member of a [`cudaGraphKernelNodeUpdate`].
        #[since(12.4)]
        #[c_header = "driver_types.h"]
        #[c_name = "enum cudaGraphKernelNodeField"]
        pub enum cudaGraphKernelNodeField: u32 {
            /// None.
            cudaGraphKernelNodeFieldInvalid = 0,
            /// `gridDim`.
            cudaGraphKernelNodeFieldGridDim = 1,
            /// `param`.
            cudaGraphKernelNodeFieldParam = 2,
            /// `isEnabled`.
            cudaGraphKernelNodeFieldEnabled = 3,
        }
    }

    native_struct! {
        /// A node that calls the host, for `cudaGraphAddHostNode`.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaHostNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 16, align = 8)]
        pub struct cudaHostNodeParams {
            /// What to call.
            r#fn: cudaHostFn_t => 0,
            /// Its argument.
            userData: *mut c_void => 8,
        }
    }

    native_struct! {
        /// A node that calls the host, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaHostNodeParamsV2"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaHostNodeParamsV2 {
            /// What to call.
            r#fn: cudaHostFn_t => 0,
            /// Its argument.
            userData: *mut c_void => 8,
            /// A [`cudaHostTaskSyncMode`].
            #[since(13.2)]
            syncMode: c_uint => 16,
            /// The context that the node should run in, or null.
            #[since(13.4)]
            ctx: cudaExecutionContext_t => 24,
        }
    }

    native_struct! {
        /// A kernel node, for `cudaGraphAddKernelNode`.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaKernelNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 56, align = 8)]
        pub struct cudaKernelNodeParams {
            /// The kernel, as `cudaLaunchKernel` takes it.
            func: *mut c_void => 0,
            /// Blocks along each side of the grid.
            gridDim: dim3 => 8,
            /// Threads along each side of a block.
            blockDim: dim3 => 20,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 32,
            /// The address of each argument, in order.
            kernelParams: *mut *mut c_void => 40,
            /// The arguments as one buffer, in place of `kernelParams`; see
            /// [`CU_LAUNCH_PARAM_BUFFER_POINTER`](crate::cuda::CU_LAUNCH_PARAM_BUFFER_POINTER).
            extra: *mut *mut c_void => 48,
        }
    }

    native_struct! {
        /// A kernel node, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaKernelNodeParamsV2"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 72, align = 8)]
        pub struct cudaKernelNodeParamsV2 {
            _: union {
                /// The kernel, as `cudaLaunchKernel` takes it.
                #[when(
                    functionType = cudaKernelFunctionType::cudaKernelFunctionTypeUnspecified,
                    cudaKernelFunctionType::cudaKernelFunctionTypeDeviceEntry
                )]
                func: *mut c_void => 0,
                /// The kernel, from a library.
                #[since(13.2)]
                #[when(functionType = cudaKernelFunctionType::cudaKernelFunctionTypeKernel)]
                kern: cudaKernel_t => 0,
                /// The kernel, from a module.
                #[since(13.2)]
                #[when(functionType = cudaKernelFunctionType::cudaKernelFunctionTypeFunction)]
                cuFunc: cudaFunction_t => 0,
            },
            /// Blocks along each side of the grid.
            gridDim: dim3 => 8,
            /// Threads along each side of a block.
            blockDim: dim3 => 20,
            /// Bytes of `extern __shared__` memory for each block.
            sharedMemBytes: c_uint => 32,
            /// The address of each argument, in order.
            kernelParams: *mut *mut c_void => 40,
            /// The arguments as one buffer, in place of `kernelParams`; see
            /// [`CU_LAUNCH_PARAM_BUFFER_POINTER`](crate::cuda::CU_LAUNCH_PARAM_BUFFER_POINTER).
            extra: *mut *mut c_void => 48,
            /// Where it runs; null means the current context.
            #[since(13.1)]
            ctx: cudaExecutionContext_t => 56,
            /// Selects `func`, `kern` or `cuFunc`.
            #[since(13.2)]
            functionType: cudaKernelFunctionType => 64,
        }
    }

    native_struct! {
        /// A node that signals imported semaphores, for `cudaGraphAddExternalSemaphoresSignalNode`.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreSignalNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 8)]
        pub struct cudaExternalSemaphoreSignalNodeParams {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut cudaExternalSemaphore_t => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const cudaExternalSemaphoreSignalParams => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
        }
    }

    native_struct! {
        /// A node that signals imported semaphores, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreSignalNodeParamsV2"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaExternalSemaphoreSignalNodeParamsV2 {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut cudaExternalSemaphore_t => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const cudaExternalSemaphoreSignalParams => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
            /// The context that the node should run in, or null.
            #[since(13.4)]
            ctx: cudaExecutionContext_t => 24,
        }
    }

    native_struct! {
        /// A node that waits for imported semaphores, for `cudaGraphAddExternalSemaphoresWaitNode`.
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreWaitNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 24, align = 8)]
        pub struct cudaExternalSemaphoreWaitNodeParams {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut cudaExternalSemaphore_t => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const cudaExternalSemaphoreWaitParams => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
        }
    }

    native_struct! {
        /// A node that waits for imported semaphores, within [`cudaGraphNodeParams`].
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaExternalSemaphoreWaitNodeParamsV2"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaExternalSemaphoreWaitNodeParamsV2 {
            /// The semaphores.
            #[pointer(len = numExtSems, required, read_only)]
            extSemArray: *mut cudaExternalSemaphore_t => 0,
            /// The details for each semaphore.
            #[pointer(len = numExtSems, required)]
            paramsArray: *const cudaExternalSemaphoreWaitParams => 8,
            /// The length of both arrays.
            numExtSems: c_uint => 16,
            /// The context that the node should run in, or null.
            #[since(13.4)]
            ctx: cudaExecutionContext_t => 24,
        }
    }

    native_struct! {
        /// A node that branches or loops.
        #[since(12.3)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaConditionalNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 32, align = 8)]
        pub struct cudaConditionalNodeParams {
            /// The variable to test.
            handle: cudaGraphConditionalHandle => 0,
            /// How to use it.
            r#type: cudaGraphConditionalNodeType => 8,
            /// How many bodies there are.
            size: c_uint => 12,
            /// Written by the call: the empty bodies, to be filled. The node owns them and the
            /// array.
            #[pointer(len = size, out)]
            #[no_argument]
            phGraph_out: *mut cudaGraph_t => 16,
            /// The context of the variable and of all work in the bodies.
            #[since(13.1)]
            ctx: cudaExecutionContext_t => 24,
        }
    }

    native_struct! {
        /// A node that runs another graph.
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaChildGraphNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 16, align = 8)]
        pub struct cudaChildGraphNodeParams {
            /// The graph; from a query, the node's own.
            graph: cudaGraph_t => 0,
            /// Whether the node copies it or takes it over.
            #[since(12.9)]
            ownership: cudaGraphChildGraphNodeOwnership => 8,
        }
    }

    native_struct! {
        /// A node that records an event.
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaEventRecordNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 16, align = 8)]
        pub struct cudaEventRecordNodeParams {
            /// What it records.
            event: cudaEvent_t => 0,
            /// The context that the node should run in, or null.
            #[since(13.4)]
            ctx: cudaExecutionContext_t => 8,
        }
    }

    native_struct! {
        /// A node that waits for an event.
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaEventWaitNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 8, align = 8)]
        pub struct cudaEventWaitNodeParams {
            /// What it waits for.
            event: cudaEvent_t => 0,
        }
    }

    native_struct! {
        /// Any node's parameters, for `cudaGraphAddNode`. What the chosen member does not reach
        /// must be zero, as `select_` leaves it.
        #[since(12.2)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaGraphNodeParams"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 256, align = 8)]
        pub struct cudaGraphNodeParams {
            /// Selects the member.
            r#type: cudaGraphNodeType => 0,
            /// Reserved; keep it zero.
            #[no_argument]
            reserved0: [c_int; 3] => 4,
            _: union {
                /// Reserved; keep it zero.
                reserved1: [i64; 29] => 16,
                /// For `cudaGraphNodeTypeKernel`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeKernel)]
                kernel: cudaKernelNodeParamsV2 => 16,
                /// For `cudaGraphNodeTypeMemcpy`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeMemcpy)]
                memcpy: cudaMemcpyNodeParams => 16,
                /// For `cudaGraphNodeTypeMemset`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeMemset)]
                memset: cudaMemsetParamsV2 => 16,
                /// For `cudaGraphNodeTypeHost`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeHost)]
                host: cudaHostNodeParamsV2 => 16,
                /// For `cudaGraphNodeTypeGraph`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeGraph)]
                graph: cudaChildGraphNodeParams => 16,
                /// For `cudaGraphNodeTypeWaitEvent`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeWaitEvent)]
                eventWait: cudaEventWaitNodeParams => 16,
                /// For `cudaGraphNodeTypeEventRecord`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeEventRecord)]
                eventRecord: cudaEventRecordNodeParams => 16,
                /// For `cudaGraphNodeTypeExtSemaphoreSignal`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeExtSemaphoreSignal)]
                extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2 => 16,
                /// For `cudaGraphNodeTypeExtSemaphoreWait`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeExtSemaphoreWait)]
                extSemWait: cudaExternalSemaphoreWaitNodeParamsV2 => 16,
                /// For `cudaGraphNodeTypeMemAlloc`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeMemAlloc)]
                alloc: cudaMemAllocNodeParamsV2 => 16,
                /// For `cudaGraphNodeTypeMemFree`.
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeMemFree)]
                free: cudaMemFreeNodeParams => 16,
                /// For `cudaGraphNodeTypeConditional`.
                #[since(12.3)]
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeConditional)]
                conditional: cudaConditionalNodeParams => 16,
                /// For `cudaGraphNodeTypeMemcpyBatch`.
                #[since(13.5)]
                #[when(r#type = cudaGraphNodeType::cudaGraphNodeTypeMemcpyBatch)]
                memcpyBatch: cudaMemcpyBatchNodeParams => 16,
            },
            /// Reserved; keep it zero.
            #[no_argument]
            reserved2: i64 => 248,
        }
    }

    native_struct! {
        /// One change that device code makes to a kernel node.
        #[since(12.4)]
        #[c_header = "driver_types.h"]
        #[c_name = "struct cudaGraphKernelNodeUpdate"]
        #[doctest(native_struct::cuda::runtime)]
        #[layout(size = 40, align = 8)]
        pub struct cudaGraphKernelNodeUpdate {
            /// The node.
            node: cudaGraphDeviceNode_t => 0,
            /// Selects the member of `updateData`.
            field: cudaGraphKernelNodeField => 8,
            /// The new value.
            updateData: union {
                /// Blocks along each side of the grid.
                #[when(field = cudaGraphKernelNodeField::cudaGraphKernelNodeFieldGridDim)]
                gridDim: dim3 => 16,
                /// Bytes to write over the kernel's arguments.
                #[when(field = cudaGraphKernelNodeField::cudaGraphKernelNodeFieldParam)]
                param: struct {
                    /// Their device address.
                    pValue: *const c_void => 16,
                    /// Where among the arguments they go.
                    offset: usize => 24,
                    /// How many there are.
                    size: usize => 32,
                },
                /// 0 skips the node, and 1 runs it.
                #[when(field = cudaGraphKernelNodeField::cudaGraphKernelNodeFieldEnabled)]
                isEnabled: c_uint => 16,
            },
        }
    }
}
