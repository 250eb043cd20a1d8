/* What CUDA's headers take from EGL, as the methods pass it. */
typedef int EGLint;
