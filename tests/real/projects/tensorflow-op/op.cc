// Apart from the kernel, since nvcc cannot parse all of TensorFlow's headers.
#include "tensorflow/core/framework/op.h"
#include "tensorflow/core/framework/op_kernel.h"

namespace tf = tensorflow;

void launchTwice(const float* values, float* results, int count);

template <bool onGpu>
struct Twice : tf::OpKernel {
    using OpKernel::OpKernel;

    void Compute(tf::OpKernelContext* context) override
    {
        const tf::Tensor& input = context->input(0);
        tf::Tensor* output = nullptr;
        OP_REQUIRES_OK(context, context->allocate_output(0, input.shape(), &output));
        const float* values = input.flat<float>().data();
        float* results = output->flat<float>().data();
        const int count = static_cast<int>(input.NumElements());
        if (onGpu)
            launchTwice(values, results, count);
        for (int at = 0; !onGpu && at < count; ++at)
            results[at] = values[at] * 2;
    }
};

REGISTER_OP("Twice").Input("values: float").Output("results: float");
REGISTER_KERNEL_BUILDER(Name("Twice").Device(tf::DEVICE_CPU), Twice<false>);
REGISTER_KERNEL_BUILDER(Name("Twice").Device(tf::DEVICE_GPU), Twice<true>);
