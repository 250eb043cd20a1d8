/* The functions that cublas_api.h declares only for C++, though their symbols are C's.
 * tests/libraries compiles this beside that header as C++, where any difference is an error. */
#include <cublas_api.h>

#ifdef __cplusplus
extern "C" {
#else
typedef struct { unsigned short __x; } __half;
typedef struct { unsigned short __x; } __nv_bfloat16;
#endif

#define GEMV(name, In, Out, suffix, Int)                                                            \
    cublasStatus_t cublas##name##gemvBatched##suffix(                                               \
        cublasHandle_t handle, cublasOperation_t trans, Int m, Int n, const float *alpha,           \
        const In *const Aarray[], Int lda, const In *const xarray[], Int incx, const float *beta,   \
        Out *const yarray[], Int incy, Int batchCount);                                             \
    cublasStatus_t cublas##name##gemvStridedBatched##suffix(                                        \
        cublasHandle_t handle, cublasOperation_t trans, Int m, Int n, const float *alpha,           \
        const In *A, Int lda, long long strideA, const In *x, Int incx, long long stridex,          \
        const float *beta, Out *y, Int incy, long long stridey, Int batchCount);

#define GEMM_HEAD(Int)                                                                              \
    cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, Int m, Int n, Int k, \
        const __half *alpha

#define FAMILY(suffix, Int)                                                                         \
    GEMV(HSH, __half, __half, suffix, Int)                                                          \
    GEMV(HSS, __half, float, suffix, Int)                                                           \
    GEMV(TST, __nv_bfloat16, __nv_bfloat16, suffix, Int)                                            \
    GEMV(TSS, __nv_bfloat16, float, suffix, Int)                                                    \
    cublasStatus_t cublasHgemm##suffix(GEMM_HEAD(Int), const __half *A, Int lda, const __half *B,   \
        Int ldb, const __half *beta, __half *C, Int ldc);                                           \
    cublasStatus_t cublasHgemmBatched##suffix(GEMM_HEAD(Int), const __half *const Aarray[],         \
        Int lda, const __half *const Barray[], Int ldb, const __half *beta, __half *const Carray[], \
        Int ldc, Int batchCount);                                                                   \
    cublasStatus_t cublasHgemmStridedBatched##suffix(GEMM_HEAD(Int), const __half *A, Int lda,      \
        long long strideA, const __half *B, Int ldb, long long strideB, const __half *beta,         \
        __half *C, Int ldc, long long strideC, Int batchCount);

FAMILY(, int)
FAMILY(_64, int64_t)

#undef FAMILY
#undef GEMM_HEAD
#undef GEMV

#ifdef __cplusplus
}
#endif
