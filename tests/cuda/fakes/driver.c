/* A CUDA 12.2 driver with a few functions, for faults that a real one will not show on demand. */
#include <stdio.h>
#include <string.h>

int cuDriverGetVersion(int *version) { *version = 12020; return 0; }

int cuGetErrorName(int status, const char **text) {
    *text = status == 2 ? "CUDA_ERROR_OUT_OF_MEMORY" : status == 5000 ? "CUDA_ERROR_FROM_THE_FUTURE" : 0;
    return *text ? 0 : 1;
}

int cuGetErrorString(int status, const char **text) {
    *text = status == 2 ? "no room" : status == 5000 ? "not yet \xff invented" : 0;
    return *text ? 0 : 1;
}

/* Returns whichever status the test asks for. */
int cuInit(unsigned status) { return (int)status; }

int cuCtxCreate_v2(void **context, unsigned flags, int device) { return 0; }
int cuMemAdvise(unsigned long long pointer, size_t count, int advice, int device) { return 0; }
int cuEventElapsedTime(float *milliseconds, void *start, void *end) { *milliseconds = 1.5f; return 0; }
int cuStreamQuery(void *stream) { return 0; }

int cuGetProcAddress_v2(const char *name, void **function, int version, size_t flags, int *result) {
    *function = (void *)flags;
    return 0;
}

typedef struct { char bytes[64]; } Handle;
int cuIpcOpenMemHandle_v2(unsigned long long *out, Handle handle, unsigned flags) {
    *out = handle.bytes[0] * 10000 + handle.bytes[63] * 100 + flags;
    return 0;
}

int cuLaunchKernel(void *function, unsigned a, unsigned b, unsigned c, unsigned d, unsigned e,
                   unsigned f, unsigned shared, void *stream, void **arguments, void **extra) {
    sprintf((char *)extra, "%u %u %u %u %u %u %u", a, b, c, d, e, f, shared);
    return 0;
}

/* Device 0 answers, and device 1 has fallen off the bus. */
int cuDeviceGetCount(int *count) { *count = 2; return 0; }
int cuDeviceGet(int *device, int ordinal) { *device = ordinal; return 0; }
int cuDeviceGetName(char *name, int length, int device) { strncpy(name, "Mock GPU", length); return 0; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { *bytes = (size_t)3 << 29; return device ? 999 : 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) {
    *value = attribute == 75 ? 8 : 6;
    return device ? 101 : 0;
}
