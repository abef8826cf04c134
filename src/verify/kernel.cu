// The same kernel as kernel.ptx, for the prefix's own nvcc.
extern "C" __global__ void cudaenv_check(const unsigned *in, unsigned *out, unsigned count)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        out[i] = 3 * in[i] + i;
}

// Only linked, which shows that the static runtime is in place.
int main()
{
    cudaenv_check<<<1, 1>>>(0, 0, 0);
    return cudaDeviceSynchronize();
}
