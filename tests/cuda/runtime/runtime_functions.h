/* The runtime's functions, without default arguments, templates or the functions of device code. */
#define __dv(value)
#define __CUDA_RUNTIME_H__
#define __CUDA_DEVICE_RUNTIME_API_H__

#include <cuda_runtime_api.h>
#include <cuda_profiler_api.h>
#include <cuda_egl_interop.h>
#include <cuda_vdpau_interop.h>
#include <cuda_d3d9_interop.h>
#include <cuda_d3d10_interop.h>
#include <cuda_d3d11_interop.h>

/* This brings in cudaWGLGetDevice. */
#define _WIN32
#include <cuda_gl_interop.h>

#if CUDART_VERSION < 13000
namespace v12 { using ::cudaDeviceProp, ::cudaLaunchParams; }
#endif
