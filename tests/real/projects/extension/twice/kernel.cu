#include <c10/cuda/CUDAException.h>

__global__ void doubleEach(float* values, int count)
{
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at < count)
        values[at] *= 2;
}

void launchTwice(float* values, int count, cudaStream_t stream)
{
    doubleEach<<<(count + 255) / 256, 256, 0, stream>>>(values, count);
    C10_CUDA_KERNEL_LAUNCH_CHECK();
}
