/* An NVRTC of release MAJOR.4 with no run path, which opens its builtins by name as the real one does. */
#include <dlfcn.h>
#include <stdio.h>

int nvrtcVersion(int *major, int *minor) { *major = MAJOR; *minor = 4; return 0; }

int nvrtcCompileProgram(void *program, int count, const char **options) {
    char name[64];
    sprintf(name, "libnvrtc-builtins.so.%d.4", MAJOR);
    return dlopen(name, RTLD_NOW) ? 0 : 7;
}
