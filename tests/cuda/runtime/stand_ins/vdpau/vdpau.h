/* What CUDA's headers take from VDPAU, as the methods pass it. */
typedef unsigned VdpDevice, VdpVideoSurface, VdpOutputSurface;
typedef unsigned VdpGetProcAddress(VdpDevice, unsigned, void **);
