typedef void IDXGIAdapter, ID3D11Device, ID3D11Resource;
