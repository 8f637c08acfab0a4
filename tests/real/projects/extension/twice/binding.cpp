#include <ATen/cuda/CUDAContext.h>
#include <torch/extension.h>

#include <iostream>

void launchTwice(float* values, int count, cudaStream_t stream);

torch::Tensor twice(const torch::Tensor& values)
{
    if (!values.is_cuda())
        return values * 2;
    torch::Tensor result = values.contiguous().clone();
    launchTwice(result.data_ptr<float>(), static_cast<int>(result.numel()), at::cuda::getCurrentCUDAStream());
    return result;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module)
{
    module.def("twice", &twice);
}
