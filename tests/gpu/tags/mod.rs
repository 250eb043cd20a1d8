//! Each variant of the driver's tagged types, built by `select_`, on a real GPU.
//!
//! They need a driver for CUDA 13, NVRTC, compute capability 9.0 and, for semaphores, Vulkan.

mod attributes;
mod check;
mod nodes;
mod resources;
#[cfg(target_os = "linux")]
mod semaphores;

use std::ptr::null;

use native_struct::Member;
use native_struct::cuda::*;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The first GPU and a stream on it. What a test makes lasts until the process ends.
struct Gpu {
    cu: Driver,
    device: CUdevice,
    context: CUcontext,
    stream: CUstream,
}

impl Gpu {
    fn new() -> Outcome<Self> {
        let (cu, device) = crate::gpu()?;
        let (mut context, mut stream) = Default::default();
        // SAFETY: the outputs are live locals.
        unsafe {
            cu.cuCtxGetCurrent(&mut context)?;
            cu.cuStreamCreate(&mut stream, CUstream_flags::CU_STREAM_NON_BLOCKING.0)?;
        }
        Ok(Self {
            cu,
            device,
            context,
            stream,
        })
    }

    /// Compiles a kernel from its parameter list and body.
    fn kernel(&self, code: &str) -> Outcome<CUfunction> {
        let source = format!("extern \"C\" __global__ void kernel{code}");
        let arch = self.cu.arch_option(self.device)?;
        let cubin = Nvrtc::load_for(&self.cu)?.compile(&source, Output::Cubin, &[&arch])?;
        let (mut module, mut kernel) = Default::default();
        // SAFETY: the image is NVRTC's, and the outputs are live locals.
        unsafe {
            self.cu.cuModuleLoadData(&mut module, cubin.as_ptr())?;
            self.cu
                .cuModuleGetFunction(&mut kernel, module, c"kernel".as_ptr())?;
        }
        Ok(kernel)
    }

    fn upload<T: Member>(&self, values: &[T]) -> Outcome<CUdeviceptr> {
        let mut memory = 0;
        // SAFETY: the memory is as large as the slice.
        unsafe {
            self.cu.cuMemAlloc(&mut memory, size_of_val(values))?;
            self.cu.copy_to_device(memory, values)?;
            self.cu.cuStreamSynchronize(CU_STREAM_LEGACY)?;
        }
        Ok(memory)
    }

    /// Waits for the stream, then reads words.
    ///
    /// # Safety
    /// `memory` has `N` of them.
    unsafe fn words<const N: usize>(&self, memory: CUdeviceptr) -> Outcome<[u32; N]> {
        let mut words = [0; N];
        // SAFETY: the stream is live; the caller vouches for the memory.
        unsafe {
            self.cu.cuStreamSynchronize(self.stream)?;
            self.cu.copy_to_host(&mut words, memory)?;
        }
        Ok(words)
    }

    fn event(&self, flags: CUevent_flags) -> Outcome<CUevent> {
        let mut event = CUevent::NULL;
        // SAFETY: the output is a live local.
        unsafe { self.cu.cuEventCreate(&mut event, flags.0) }?;
        Ok(event)
    }

    fn graph(&self) -> Outcome<Chain<'_>> {
        let mut graph = CUgraph::NULL;
        // SAFETY: the output is a live local.
        unsafe { self.cu.cuGraphCreate(&mut graph, 0) }?;
        Ok(Chain {
            gpu: self,
            graph,
            last: None,
        })
    }
}

/// A graph in which each node waits for the one before.
struct Chain<'a> {
    gpu: &'a Gpu,
    graph: CUgraph,
    last: Option<CUgraphNode>,
}

impl Chain<'_> {
    /// Checks a node and adds it. Gives it back with what the driver wrote.
    ///
    /// # Safety
    /// All that it names is live, and it is sound to run.
    unsafe fn add(&mut self, mut params: CUgraphNodeParams) -> Outcome<CUgraphNodeParams> {
        let (cu, mut node, mut kind) = (&self.gpu.cu, CUgraphNode::NULL, CUgraphNodeType(99));
        let after = self.last.as_slice();
        let first = after.first().map_or(null(), |node| node);
        cu.check(&params)?;
        // SAFETY: the graph and its last node are live; the caller vouches for the new one.
        unsafe {
            cu.cuGraphAddNode(
                &mut node,
                self.graph,
                first,
                null(),
                after.len(),
                &mut params,
            )?;
            cu.cuGraphNodeGetType(node, &mut kind)?;
        }
        assert_eq!(kind, params.r#type());
        println!("added {kind:?}");
        self.last = Some(node);
        Ok(params)
    }

    /// Starts it in the stream.
    fn launch(&self) -> Outcome {
        let (cu, mut executable) = (&self.gpu.cu, CUgraphExec::NULL);
        // SAFETY: whoever added each node vouched for it.
        unsafe {
            cu.cuGraphInstantiate(&mut executable, self.graph, 0)?;
            Ok(cu.cuGraphLaunch(executable, self.gpu.stream)?)
        }
    }
}
