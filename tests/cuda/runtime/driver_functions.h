/* The driver's interop functions. Its headers leave most of their includes to the user. */
#include <cuda.h>
#include <d3d9.h>
#include <d3d10_1.h>
#include <d3d11.h>
#include <vdpau/vdpau.h>

#include <cudaD3D9.h>
#include <cudaD3D10.h>
#include <cudaD3D11.h>
#include <cudaEGL.h>
#include <cudaVDPAU.h>
