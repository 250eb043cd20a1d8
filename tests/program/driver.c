/* A driver of release VERSION. GPU n has the nth compute capability of GPUS, such as 90. */
#include <string.h>

static const int gpus[] = {GPUS};
static int initialised, current = -1;

int cuDriverGetVersion(int *version) { *version = VERSION; return 0; }
int cuInit(unsigned flags) { initialised = 1; return 0; }
int cuDeviceGetCount(int *count) { *count = sizeof gpus / sizeof *gpus; return initialised ? 0 : 3; }
int cuDeviceGet(int *device, int ordinal) { *device = ordinal; return 0; }
int cuDeviceGetName(char *name, int length, int device) { strncpy(name, "Mock GPU", length); return 0; }

int cuDeviceGetAttribute(int *value, int attribute, int device) {
    if ((unsigned)device >= sizeof gpus / sizeof *gpus) return 101;
    *value = attribute == 75 ? gpus[device] / 10 : gpus[device] % 10;
    return 0;
}

int cuDevicePrimaryCtxRetain(const int **context, int device) { *context = gpus + device; return 0; }
int cuCtxSetCurrent(const int *context) { current = context - gpus; return 0; }
int cuCtxGetCurrent(const int **context) { *context = current < 0 ? 0 : gpus + current; return 0; }
int cuCtxGetDevice(int *device) { *device = current; return 0; }
