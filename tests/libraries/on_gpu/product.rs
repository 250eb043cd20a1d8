//! The safe matrix product, and cuBLAS and cuBLASLt themselves.

use super::{Outcome, stream};
use half::{bf16, f16};
use native_struct::cuda::ErrorKind;
use native_struct::cuda::cublas::*;
use native_struct::cuda::cublaslt::{
    CublasLt, cublasLtHandle_t, cublasLtMatmulDesc_t, cublasLtMatrixLayout_t,
};
use std::ptr::{null, null_mut};

/// The numbers are small integers, so that every type holds each sum exactly.
fn agrees_with_the_cpu<T: Element + PartialEq + std::fmt::Debug>(of: fn(f32) -> T) -> Outcome {
    let stream = stream()?;
    let blas = Blas::new(&stream)?;
    let mut random = fastrand::Rng::with_seed(1);
    for [m, n, k, batch] in [
        [3, 5, 7, 1],
        [16, 24, 32, 3],
        [1, 9, 1, 2],
        [4, 2, 0, 2],
        [0, 2, 3, 1],
    ] {
        for (flip_a, flip_b) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut numbers =
                |len: usize| Vec::from_iter((0..len * batch).map(|_| random.i8(-1..=2) as f32));
            let (a, b, c) = (numbers(m * k), numbers(k * n), numbers(m * n));
            let expected = (0..c.len()).map(|at| {
                let (which, i, j) = (at / (m * n), at / n % m, at % n);
                let a = |l| a[which * m * k + if flip_a { l * m + i } else { i * k + l }];
                let b = |l| b[which * k * n + if flip_b { j * k + l } else { l * n + j }];
                of(2.0 * (0..k).map(|l| a(l) * b(l)).sum::<f32>() - c[at])
            });
            // One spare element first, so that no matrix is aligned beyond its type.
            let upload = |all: &[f32]| {
                stream.upload(&Vec::from_iter([0.0].iter().chain(all).map(|it| of(*it))))
            };
            let (da, db, mut dc) = (upload(&a)?, upload(&b)?, upload(&c)?);
            let mut product = Product::new(m, n, k).batch(batch).scale(2.0, -1.0);
            product = if flip_a {
                product.transpose_a()
            } else {
                product
            };
            product = if flip_b {
                product.transpose_b()
            } else {
                product
            };
            blas.multiply(
                &stream,
                product,
                &da.slice(1..),
                &db.slice(1..),
                &mut dc.slice_mut(1..),
            )?;
            assert_eq!(
                stream.download(&dc.slice(1..))?,
                Vec::from_iter(expected),
                "{product:?}"
            );
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn each_type_shape_and_transposition() -> Outcome {
    agrees_with_the_cpu(f16::from_f32)?;
    agrees_with_the_cpu(bf16::from_f32)?;
    agrees_with_the_cpu(f32::from)?;
    agrees_with_the_cpu(f64::from)
}

#[test]
#[ignore = "needs a GPU"]
fn a_shape_that_the_buffers_lack_is_refused() -> Outcome {
    let stream = stream()?;
    let (blas, six, mut four) = (
        Blas::new(&stream)?,
        stream.zeros::<f32>(6)?,
        stream.upload(&[7f32; 4])?,
    );
    let fits = Product::new(2, 2, 3);
    for (product, fault) in [
        (fits.batch(2), "`a`"),
        (Product::new(2, 3, 3), "`b`"),
        (Product::new(3, 3, 2), "`c`"),
        (fits.batch((1 << 63) + 1), "`a`"),
    ] {
        let error = blas
            .multiply(&stream, product, &six, &six, &mut four)
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().starts_with(fault), "{error}");
    }
    assert_eq!(stream.download(&four)?, [7.0; 4]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_graph_outlives_its_blas_and_its_inputs_and_another_stream_waits() -> Outcome {
    const K: usize = 1 << 20;
    let stream = stream()?;
    let (blas, other) = (Blas::new(&stream)?, stream.gpu().stream()?);
    let (ones, mut c) = (other.upload(&vec![1f32; 8 * K])?, stream.zeros(64)?);
    let product = Product::new(8, 8, K).scale(1.0, 1.0);
    let graph = stream.capture(|stream| blas.multiply(stream, product, &ones, &ones, &mut c))?;
    drop((blas, ones));
    for _ in 0..10 {
        graph.launch(&stream)?;
    }
    assert_eq!(other.download(&c)?, [10.0 * K as f32; 64]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn a_function_that_only_cpp_declares() -> Outcome {
    let (stream, blas, mut handle) = (stream()?, Cublas::load()?, cublasHandle_t::NULL);
    let (a, mut c) = (
        stream.upload(&[1.0, 2.0, 3.0, 4.0].map(f16::from_f32))?,
        stream.zeros::<f16>(4)?,
    );
    let (one, zero) = (__half::from_bits(0x3c00), __half::from_bits(0));
    let (a, out) = (
        a.pointer(&stream)?.cast().as_ptr(),
        c.pointer_mut(&stream)?.cast().as_ptr(),
    );
    // SAFETY: the matrices are 2 x 2, and the handle is live between its two calls.
    unsafe {
        blas.cublasCreate(&mut handle)?;
        blas.cublasSetStream(handle, stream.raw())?;
        blas.cublasHgemm(
            handle,
            CUBLAS_OP_N,
            CUBLAS_OP_N,
            2,
            2,
            2,
            &one,
            a,
            2,
            a,
            2,
            &zero,
            out,
            2,
        )?;
        let error = blas.cublasHgemm(
            handle,
            CUBLAS_OP_N,
            CUBLAS_OP_N,
            -1,
            2,
            2,
            &one,
            a,
            2,
            a,
            2,
            &zero,
            out,
            2,
        );
        assert_eq!(
            error.unwrap_err().status_of(),
            Some(CUBLAS_STATUS_INVALID_VALUE)
        );
        blas.cublasDestroy(handle)?;
    }
    assert_eq!(
        stream.download(&c)?,
        [7.0, 10.0, 15.0, 22.0].map(f16::from_f32)
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn cublaslt_multiplies() -> Outcome {
    let (stream, lt) = (stream()?, CublasLt::load()?);
    let (a, mut c) = (
        stream.upload(&[1f32, 2.0, 3.0, 4.0])?,
        stream.zeros::<f32>(4)?,
    );
    let (a, out) = (
        a.pointer(&stream)?.as_void(),
        c.pointer_mut(&stream)?.as_void(),
    );
    let mut handle = cublasLtHandle_t::NULL;
    let (mut operation, mut square): (cublasLtMatmulDesc_t, cublasLtMatrixLayout_t) =
        (null_mut(), null_mut());
    let (scales, float) = ([1f32, 0.0], cudaDataType_t::CUDA_R_32F);
    let [one, zero] = scales.each_ref().map(|it| (&raw const *it).cast());
    // SAFETY: the matrices are as `square` says, and each handle is live between its two calls.
    unsafe {
        lt.cublasLtCreate(&mut handle)?;
        lt.cublasLtMatmulDescCreate(&mut operation, CUBLAS_COMPUTE_32F, float)?;
        lt.cublasLtMatrixLayoutCreate(&mut square, float, 2, 2, 2)?;
        lt.cublasLtMatmul(
            handle,
            operation,
            one,
            a,
            square,
            a,
            square,
            zero,
            out,
            square,
            out,
            square,
            null(),
            null_mut(),
            0,
            stream.raw(),
        )?;
        assert_eq!(stream.download(&c)?, [7.0, 10.0, 15.0, 22.0]);
        lt.cublasLtMatrixLayoutDestroy(square)?;
        lt.cublasLtMatmulDescDestroy(operation)?;
        lt.cublasLtDestroy(handle)?;
    }
    Ok(())
}
