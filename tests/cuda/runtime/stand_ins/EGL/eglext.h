typedef void *EGLImageKHR, *EGLStreamKHR, *EGLSyncKHR;
