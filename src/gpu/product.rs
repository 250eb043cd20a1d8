//! A safe matrix product, through cuBLAS.

use super::release::between_captures;
use super::stream::Work;
use super::usage::Access;
use super::{DeviceBuffer, DeviceMemory, DeviceMemoryMut, Gpu, Stream, invalid, lock};
use crate::Member;
use crate::cuda::Error;
use crate::cuda::cublas::{
    Cublas, cublasComputeType_t, cublasGemmAlgo_t, cublasHandle_t, cublasMath_t, cublasOperation_t,
};
use crate::cuda::data_types::cudaDataType_t;
use crate::cuda::vectors::{__half, __nv_bfloat16};
use alloc::format;
use core::ffi::{c_int, c_void};
use std::sync::Mutex;

/// What cuBLAS asks for on the newest GPUs.
const WORKSPACE_BYTES: usize = 32 << 20;

/// The shape of `c = a × b`. Matrices are stored row by row, with no gaps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Product {
    m: usize,
    n: usize,
    k: usize,
    batch: usize,
    transposed: [bool; 2],
    scales: [f64; 2],
}

impl Product {
    /// `a` has `m` rows of `k` elements, `b` has `k` rows of `n`, and `c` has `m` rows of `n`.
    pub const fn new(m: usize, n: usize, k: usize) -> Self {
        Self {
            m,
            n,
            k,
            batch: 1,
            transposed: [false; 2],
            scales: [1.0, 0.0],
        }
    }

    /// `a` is stored transposed, as `k` rows of `m`.
    pub const fn transpose_a(mut self) -> Self {
        self.transposed[0] = true;
        self
    }

    /// `b` is stored transposed, as `n` rows of `k`. So are the weights of a linear layer.
    pub const fn transpose_b(mut self) -> Self {
        self.transposed[1] = true;
        self
    }

    /// Each buffer holds `count` matrices, one after another, for as many products.
    pub const fn batch(mut self, count: usize) -> Self {
        self.batch = count;
        self
    }

    /// Computes `c = alpha × a × b + beta × c`.
    pub const fn scale(mut self, alpha: f64, beta: f64) -> Self {
        self.scales = [alpha, beta];
        self
    }

    /// `m`, `n`, `k` and the batch as cuBLAS takes them, if `a`, `b` and `c` have these lengths.
    fn checked(&self, lengths: [usize; 3]) -> Result<[c_int; 4], Error> {
        let Self { m, n, k, batch, .. } = *self;
        let shapes = [("a", m, k), ("b", k, n), ("c", m, n)];
        for ((name, rows, columns), len) in shapes.into_iter().zip(lengths) {
            if rows
                .checked_mul(columns)
                .and_then(|it| it.checked_mul(batch))
                != Some(len)
            {
                return Err(invalid(format!(
                    "`{name}` has {len} elements, but the product needs {batch} of {rows} x {columns}"
                )));
            }
        }
        match [m, n, k, batch].map(c_int::try_from) {
            [Ok(m), Ok(n), Ok(k), Ok(batch)] => Ok([m, n, k, batch]),
            _ => Err(invalid("a product's sizes must each be under 2^31")),
        }
    }
}

mod sealed {
    pub trait Sealed {
        const DATA_TYPE: super::cudaDataType_t;
    }
}

/// What a [`Blas`] multiplies: `f32`, `f64`, CUDA's `__half` and `__nv_bfloat16` and, with the `half`
/// feature, `f16` and `bf16`. Sums are kept in `f32`, or in `f64` for that type.
pub trait Element: Member + sealed::Sealed {}

macro_rules! elements {
    ($($element:ty = $data_type:ident),*) => {$(
        impl Element for $element {}
        impl sealed::Sealed for $element {
            const DATA_TYPE: cudaDataType_t = cudaDataType_t::$data_type;
        }
    )*};
}

elements!(
    f32 = CUDA_R_32F,
    f64 = CUDA_R_64F,
    __half = CUDA_R_16F,
    __nv_bfloat16 = CUDA_R_16BF
);
#[cfg(feature = "half")]
elements!(half::f16 = CUDA_R_16F, half::bf16 = CUDA_R_16BF);

/// Multiplies matrices on one GPU. It owns a cuBLAS handle and 32 MiB of working memory.
///
/// Any thread and any stream of that GPU may use it, in a capture too. Its products share the
/// working memory and so run one after another: for products that overlap, make one for each stream.
///
/// ```no_run
/// use native_struct::cuda::cublas::{Blas, Product};
///
/// let stream = native_struct::gpu::Gpu::new(0)?.stream()?;
/// let (a, b) = (stream.upload(&[1f32, 2.0, 3.0, 4.0])?, stream.upload(&[10f32, 1.0])?);
/// let mut c = stream.zeros(2)?;
/// Blas::new(&stream)?.multiply(&stream, Product::new(2, 1, 2), &a, &b, &mut c)?;
/// assert_eq!(stream.download(&c)?, [12.0, 34.0]);
/// # Ok::<(), native_struct::cuda::Error>(())
/// ```
#[derive(Debug)]
pub struct Blas {
    gpu: Gpu,
    library: Cublas,
    handle: cublasHandle_t,
    /// Its lock is the handle's too. As a buffer, it is kept alive by the work and graphs that use it.
    workspace: Mutex<DeviceBuffer<u8>>,
}

impl Blas {
    /// Loads cuBLAS, and readies it for the GPU of `stream`.
    ///
    /// # Errors
    /// If cuBLAS is absent or cannot start, or during a capture.
    pub fn new(stream: &Stream) -> Result<Self, Error> {
        Self::with_library(stream, Cublas::load()?)
    }

    /// The same, with a cuBLAS that you have loaded.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_library(stream: &Stream, library: Cublas) -> Result<Self, Error> {
        // SAFETY: only cuBLAS uses it, which writes it before it reads.
        let workspace = Mutex::new(unsafe { stream.uninit(WORKSPACE_BYTES) }?);
        let (gpu, mut handle) = (stream.gpu().clone(), cublasHandle_t::NULL);
        // SAFETY: the output is a live local, and the context is current.
        stream.make("starting cuBLAS", || unsafe {
            library.cublasCreate(&mut handle)
        })?;
        let blas = Self {
            gpu,
            library,
            handle,
            workspace,
        };
        // Otherwise parts of a sum may be added up in the 16 bits of the result.
        let mode = cublasMath_t::CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
        // SAFETY: the handle is live, and no other thread has it yet.
        unsafe { blas.library.cublasSetMathMode(handle, mode) }?;
        Ok(blas)
    }

    /// Queues the product on `stream`, in order with the other work on the three buffers.
    ///
    /// # Errors
    /// If a buffer's length is not what `product` needs, a buffer or the stream is another GPU's, or
    /// cuBLAS refuses.
    pub fn multiply<T: Element>(
        &self,
        stream: &Stream,
        product: Product,
        a: &impl DeviceMemory<T>,
        b: &impl DeviceMemory<T>,
        c: &mut impl DeviceMemoryMut<T>,
    ) -> Result<(), Error> {
        let (a, b, c) = (
            a.as_device_slice(),
            b.as_device_slice(),
            c.as_device_slice_mut().0,
        );
        let sizes = product.checked([a.len, b.len, c.len])?;
        if c.len == 0 {
            return Ok(());
        }
        let workspace = lock(&self.workspace);
        let workspace = workspace.as_device_slice();
        let uses = [
            a.used(Access::Read),
            b.used(Access::Read),
            c.used(Access::Write),
            workspace.used(Access::Write),
        ];
        let matrices = [a.start.as_void(), b.start.as_void(), c.start.as_void()];
        // SAFETY: the lock is held, the lengths were checked, and `submit` makes the context current
        // and keeps all four buffers for the work. Setting the stream unsets the workspace.
        stream.submit(Work::Replayable, &uses, &mut || unsafe {
            self.library.cublasSetStream(self.handle, stream.raw())?;
            self.library.cublasSetWorkspace(
                self.handle,
                workspace.start.as_void(),
                WORKSPACE_BYTES,
            )?;
            self.queue(product, sizes, T::DATA_TYPE, matrices)
        })
    }

    /// cuBLAS stores column by column, so it is asked for the transpose: cᵀ = bᵀ × aᵀ.
    ///
    /// # Safety
    /// The handle is this thread's for now, and the matrices have `sizes` and elements of `ty`.
    unsafe fn queue(
        &self,
        product: Product,
        [m, n, k, batch]: [c_int; 4],
        ty: cudaDataType_t,
        [a, b, c]: [*mut c_void; 3],
    ) -> Result<(), Error> {
        let layout = |is_transposed, rows: c_int, columns: c_int| {
            let stride = i64::from(rows) * i64::from(columns);
            match is_transposed {
                true => (cublasOperation_t::CUBLAS_OP_T, rows.max(1), stride),
                false => (cublasOperation_t::CUBLAS_OP_N, columns.max(1), stride),
            }
        };
        let (a_op, a_row, a_stride) = layout(product.transposed[0], m, k);
        let (b_op, b_row, b_stride) = layout(product.transposed[1], k, n);
        let (_, c_row, c_stride) = layout(false, m, n);
        let (doubles, floats) = (product.scales, product.scales.map(|it| it as f32));
        let (compute, [alpha, beta]): (_, [*const c_void; 2]) = if ty == cudaDataType_t::CUDA_R_64F
        {
            (
                cublasComputeType_t::CUBLAS_COMPUTE_64F,
                doubles.each_ref().map(|it| (&raw const *it).cast()),
            )
        } else {
            (
                cublasComputeType_t::CUBLAS_COMPUTE_32F,
                floats.each_ref().map(|it| (&raw const *it).cast()),
            )
        };
        let algorithm = cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT;
        // SAFETY: the caller's promise; cuBLAS reads the scales before it returns.
        unsafe {
            self.library.cublasGemmStridedBatchedEx(
                self.handle,
                b_op,
                a_op,
                n,
                m,
                k,
                alpha,
                b,
                ty,
                b_row,
                b_stride,
                a,
                ty,
                a_row,
                a_stride,
                beta,
                c,
                ty,
                c_row,
                c_stride,
                batch,
                compute,
                algorithm,
            )
        }
    }
}

impl Drop for Blas {
    fn drop(&mut self) {
        let (library, handle) = (self.library.clone(), self.handle);
        // SAFETY: the handle is ours and is not used again. Its work needs only the workspace.
        between_captures(&self.gpu, move |_| unsafe { library.cublasDestroy(handle) });
    }
}
