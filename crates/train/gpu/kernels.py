"""Builds and loads kernels.cu, and mirrors the structures that it is called with."""

import ctypes
import functools
import subprocess
import tempfile
from ctypes import c_float, c_int, c_longlong, c_uint, c_void_p
from pathlib import Path

import torch

# The sizes of a `Start` and an `Example` of games.cuh, in 32-bit words.
START_WORDS = 19
EXAMPLE_WORDS = 18


class Network(ctypes.Structure):
    _fields_ = [
        *((name, c_void_p) for name in ("inputs", "bias", "outputs", "output_biases", "king_buckets")),
        ("centipawns", c_float),
    ]


class Job(ctypes.Structure):
    _fields_ = [
        ("networks", Network * 2),
        *((name, c_void_p) for name in ("starts", "scratch", "examples", "counts")),
        *((name, c_longlong) for name in ("start_count", "room")),
        ("nodes", c_int * 2),
        ("pairs", c_int),
        ("seed", c_uint),
        *((name, c_float) for name in ("seconds", "foresight")),
    ]


class Head(ctypes.Structure):
    _fields_ = [
        *((name, c_void_p) for name in ("examples", "chosen", "outputs", "output_biases")),
        *((name, c_void_p) for name in ("sums", "squares", "slopes", "logits", "errors")),
        ("hidden", c_int),
        *((name, c_float) for name in ("result_share", "gain")),
    ]


@functools.cache
def library() -> ctypes.CDLL:
    source = Path(__file__).with_name("kernels.cu")
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/kernels.so"
        flags = ["-std=c++20", "-O3", "-arch=native", "--use_fast_math", "-shared", "-Xcompiler=-fPIC"]
        subprocess.run(["nvcc", *flags, "-o", built, source], check=True)
        return ctypes.CDLL(built)


def call(name: str, *arguments: torch.Tensor | ctypes.Structure | int) -> None:
    def passed(it: torch.Tensor | ctypes.Structure | int) -> object:
        if isinstance(it, torch.Tensor):
            return c_void_p(it.data_ptr())
        return it if isinstance(it, int) else ctypes.byref(it)

    if code := library()[name](*map(passed, arguments)):
        raise RuntimeError(f"{name} failed with CUDA's error {code}")
