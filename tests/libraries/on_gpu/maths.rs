//! cuDNN, cuFFT, cuRAND, cuSPARSE and cuSOLVER.

use super::{Outcome, assert_near, stream};
use std::ffi::c_void;
use std::ptr::null_mut;

const ONE: *const c_void = (&1f32 as *const f32).cast();
const ZERO: *const c_void = (&0f32 as *const f32).cast();

#[test]
#[ignore = "needs a GPU"]
fn cudnn_convolves() -> Outcome {
    use native_struct::cuda::cudnn::*;
    let (stream, dnn) = (stream()?, Cudnn::load()?);
    let (image, weights) = (
        Vec::from_iter((0..25).map(|it| it as f32)),
        [1f32, -2.0, 0.5, 3.0],
    );
    let (x, w, mut y) = (
        stream.upload(&image)?,
        stream.upload(&weights)?,
        stream.zeros::<f32>(16)?,
    );
    let (x, w, out) = (
        x.pointer(&stream)?.as_void(),
        w.pointer(&stream)?.as_void(),
        y.pointer_mut(&stream)?.as_void(),
    );
    let (mut handle, mut input, mut output, mut filter, mut convolution) = Default::default();
    // SAFETY: each buffer is as large as its descriptor says, and this algorithm needs no workspace.
    unsafe {
        dnn.cudnnCreate(&mut handle)?;
        dnn.cudnnSetStream(handle, stream.raw())?;
        for (tensor, side) in [(&mut input, 5), (&mut output, 4)] {
            dnn.cudnnCreateTensorDescriptor(tensor)?;
            dnn.cudnnSetTensor4dDescriptor(
                *tensor,
                CUDNN_TENSOR_NCHW,
                CUDNN_DATA_FLOAT,
                1,
                1,
                side,
                side,
            )?;
        }
        dnn.cudnnCreateFilterDescriptor(&mut filter)?;
        dnn.cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 1, 1, 2, 2)?;
        dnn.cudnnCreateConvolutionDescriptor(&mut convolution)?;
        dnn.cudnnSetConvolution2dDescriptor(
            convolution,
            0,
            0,
            1,
            1,
            1,
            1,
            CUDNN_CROSS_CORRELATION,
            CUDNN_DATA_FLOAT,
        )?;
        let algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
        dnn.cudnnConvolutionForward(
            handle,
            ONE,
            input,
            x,
            filter,
            w,
            convolution,
            algorithm,
            null_mut(),
            0,
            ZERO,
            output,
            out,
        )?;
        stream.synchronize()?;
        dnn.cudnnDestroy(handle)?;
    }
    let at = |place: usize| {
        (0..4)
            .map(|tap| weights[tap] * image[(place / 4 + tap / 2) * 5 + place % 4 + tap % 2])
            .sum()
    };
    assert_near(&stream.download(&y)?, &Vec::from_iter((0..16).map(at)));
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn cufft_transforms() -> Outcome {
    use native_struct::cuda::cufft::*;
    let (stream, fft, mut plan) = (stream()?, Cufft::load()?, 0);
    let signal = [1f32, 4.0, -2.0, 0.5, 3.0, 3.0, -1.0, 2.0];
    let (mut x, mut y) = (stream.upload(&signal)?, stream.zeros::<float2>(5)?);
    // SAFETY: eight real numbers give five complex ones.
    unsafe {
        fft.cufftPlan1d(&mut plan, 8, CUFFT_R2C, 1)?;
        fft.cufftSetStream(plan, stream.raw())?;
        fft.cufftExecR2C(
            plan,
            x.pointer_mut(&stream)?.as_ptr(),
            y.pointer_mut(&stream)?.as_ptr(),
        )?;
        stream.synchronize()?;
        fft.cufftDestroy(plan)?;
    }
    for (frequency, found) in stream.download(&y)?.iter().enumerate() {
        let angle = |time: usize| -std::f32::consts::TAU * (frequency * time) as f32 / 8.0;
        let sum = |part: fn(f32) -> f32| (0..8).map(|time| signal[time] * part(angle(time))).sum();
        assert_near(&found.to_array(), &[sum(f32::cos), sum(f32::sin)]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn curand_gives_the_numbers_of_its_generator_for_the_cpu() -> Outcome {
    use native_struct::cuda::curand::*;
    let (stream, rand) = (stream()?, Curand::load()?);
    let (mut found, mut expected) = (stream.zeros::<u32>(1000)?, vec![0; 1000]);
    let (mut device, mut host) = Default::default();
    // SAFETY: each output has room for 1,000 numbers.
    unsafe {
        rand.curandCreateGenerator(&mut device, CURAND_RNG_PSEUDO_MRG32K3A)?;
        rand.curandCreateGeneratorHost(&mut host, CURAND_RNG_PSEUDO_MRG32K3A)?;
        rand.curandSetStream(device, stream.raw())?;
        for (generator, output) in [
            (device, found.pointer_mut(&stream)?.as_ptr()),
            (host, expected.as_mut_ptr()),
        ] {
            rand.curandSetPseudoRandomGeneratorSeed(generator, 7)?;
            rand.curandGenerate(generator, output, 1000)?;
            stream.synchronize()?;
            rand.curandDestroyGenerator(generator)?;
        }
    }
    assert_ne!(expected[0], expected[1]);
    assert_eq!(stream.download(&found)?, expected);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn cusparse_multiplies_a_vector() -> Outcome {
    use native_struct::cuda::cusparse::*;
    let (stream, sparse, float) = (stream()?, Cusparse::load()?, cudaDataType_t::CUDA_R_32F);
    // [2 0 1; 0 0 0; 0 3 4]
    let (rows, columns) = (
        stream.upload(&[0i32, 2, 2, 4])?,
        stream.upload(&[0i32, 2, 1, 2])?,
    );
    let (values, x, mut y) = (
        stream.upload(&[2f32, 1.0, 3.0, 4.0])?,
        stream.upload(&[1f32, 10.0, 100.0])?,
        stream.zeros::<f32>(3)?,
    );
    let (rows, columns) = (
        rows.pointer(&stream)?.as_void(),
        columns.pointer(&stream)?.as_void(),
    );
    let (mut handle, mut matrix, mut input, mut output, mut size) = Default::default();
    let (index, base) = (CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO);
    let (plain, algorithm) = (CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_SPMV_ALG_DEFAULT);
    // SAFETY: each buffer is as large as its descriptor says, and only `y` and the workspace are written.
    unsafe {
        sparse.cusparseCreate(&mut handle)?;
        sparse.cusparseSetStream(handle, stream.raw())?;
        sparse.cusparseCreateCsr(
            &mut matrix,
            3,
            3,
            4,
            rows,
            columns,
            values.pointer(&stream)?.as_void(),
            index,
            index,
            base,
            float,
        )?;
        sparse.cusparseCreateDnVec(&mut input, 3, x.pointer(&stream)?.as_void(), float)?;
        sparse.cusparseCreateDnVec(&mut output, 3, y.pointer_mut(&stream)?.as_void(), float)?;
        sparse.cusparseSpMV_bufferSize(
            handle, plain, ONE, matrix, input, ZERO, output, float, algorithm, &mut size,
        )?;
        let mut workspace = stream.zeros::<u8>(size)?;
        sparse.cusparseSpMV(
            handle,
            plain,
            ONE,
            matrix,
            input,
            ZERO,
            output,
            float,
            algorithm,
            workspace.pointer_mut(&stream)?.as_void(),
        )?;
        assert_eq!(stream.download(&y)?, [102.0, 0.0, 430.0]);
        sparse.cusparseDestroy(handle)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn cusolver_solves() -> Outcome {
    use native_struct::cuda::cublas::CUBLAS_OP_N;
    use native_struct::cuda::cusolver::*;
    let (stream, solver) = (stream()?, Cusolver::load()?);
    let (columns, solution) = (
        [2f32, 1.0, 0.0, 1.0, 3.0, 1.0, 5.0, 0.0, 4.0],
        [1f32, -2.0, 3.0],
    );
    let right = [0, 1, 2].map(|row| {
        (0..3)
            .map(|column| columns[column * 3 + row] * solution[column])
            .sum::<f32>()
    });
    let (mut matrix, mut x) = (stream.upload(&columns)?, stream.upload(&right)?);
    let (mut pivots, mut info) = (stream.zeros::<i32>(3)?, stream.upload(&[-1i32])?);
    let (a, order, status) = (
        matrix.pointer_mut(&stream)?.as_ptr(),
        pivots.pointer_mut(&stream)?.as_ptr(),
        info.pointer_mut(&stream)?.as_ptr(),
    );
    let (mut handle, mut len) = Default::default();
    // SAFETY: the system is 3 x 3, and the workspace is as large as it asks.
    unsafe {
        solver.cusolverDnCreate(&mut handle)?;
        solver.cusolverDnSetStream(handle, stream.raw())?;
        solver.cusolverDnSgetrf_bufferSize(handle, 3, 3, a, 3, &mut len)?;
        let mut workspace = stream.zeros::<f32>(len as usize)?;
        solver.cusolverDnSgetrf(
            handle,
            3,
            3,
            a,
            3,
            workspace.pointer_mut(&stream)?.as_ptr(),
            order,
            status,
        )?;
        solver.cusolverDnSgetrs(
            handle,
            CUBLAS_OP_N,
            3,
            1,
            a,
            3,
            order,
            x.pointer_mut(&stream)?.as_ptr(),
            3,
            status,
        )?;
        assert_eq!(stream.download(&info)?, [0]);
        solver.cusolverDnDestroy(handle)?;
    }
    assert_near(&stream.download(&x)?, &solution);
    Ok(())
}
