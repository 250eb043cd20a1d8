typedef void IDXGIAdapter, ID3D10Device, ID3D10Resource;
