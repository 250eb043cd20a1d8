//! EGL, VDPAU and Direct3D.
