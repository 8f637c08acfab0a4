from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="twice",
    version="1.0",
    ext_modules=[CUDAExtension("twice", ["binding.cpp", "kernel.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
