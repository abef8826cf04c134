/* A stand-in for an old cudart DLL, built with -DCUDA_VERSION=10000 or the like. */
#ifndef CUDA_VERSION
#define CUDA_VERSION 0
#endif

__declspec(dllexport) int cudaRuntimeGetVersion(int *version)
{
    *version = CUDA_VERSION;
    return 0;
}
