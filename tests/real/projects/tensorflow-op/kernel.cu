__global__ void doubleEach(const float* values, float* results, int count)
{
    const int at = blockIdx.x * blockDim.x + threadIdx.x;
    if (at < count)
        results[at] = values[at] * 2;
}

void launchTwice(const float* values, float* results, int count)
{
    doubleEach<<<(count + 255) / 256, 256>>>(values, results, count);
}
