"""Compiles a custom op with the nvcc on the path, as research code does, and calls it: run.py LIBRARY"""

import subprocess
import sys
from pathlib import Path

import tensorflow as tf

sources = [Path(__file__).with_name(name) for name in ("op.cc", "kernel.cu")]
flags = [flag.replace("--std", "-std") for flag in tf.sysconfig.get_compile_flags()] + tf.sysconfig.get_link_flags()
options = ["-shared", "-Xcompiler", "-fPIC", "-arch=sm_86", "-DNDEBUG", "-w"]
subprocess.run(["nvcc", *options, *sources, *flags, "-o", sys.argv[1]], check=True)
assert tf.load_op_library(sys.argv[1]).twice([1.0, 2.0]).numpy().tolist() == [2, 4]
