/* A method takes each COM interface as a plain pointer. */
typedef void IDirect3DDevice9, IDirect3DResource9, IDirect3DVertexBuffer9;

/* The runtime's Direct3D headers name this struct as only C++ may. */
typedef struct cudaArray cudaArray;
