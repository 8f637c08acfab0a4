"""Reads a sound file, and takes its spectrogram through the encoder of a made-up Whisper model.

The encoder begins with convolutions, for which CTranslate2 up to 4.6.2 loads cuDNN.
"""

import importlib
import wave
from pathlib import Path
from typing import Any

from smoke_ctranslate2 import TOLERANCE, WIDTH, Weights, gelu, has_cuda, save, stack
from smoke_framework import numpy
from smoke_package import NO_HUB, PackageTest, Result

RATE, SECONDS, MELS, FRAMES = 16000, 30, 80, 3000
TOKENS = ["<|endoftext|>", "<|startoftranscript|>", "<|nospeech|>", "<|notimestamps|>"]


def ctranslate2() -> Any:
    return importlib.import_module("ctranslate2")


def write_rising_tone(name: str) -> Any:
    """Returns the samples."""
    times = numpy().arange(RATE * SECONDS) / RATE
    samples = (numpy().sin(800 * times**2) * 2**14).astype("<i2")
    with wave.open(name, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(samples.tobytes())
    return samples / 2**15


def make_up_spec() -> Any:
    spec, weights = ctranslate2().specs.WhisperSpec(1, 1, 1, 1), Weights()
    weights.fill_linear(spec.encoder.conv1, WIDTH, MELS, 3)
    weights.fill_linear(spec.encoder.conv2, WIDTH, WIDTH, 3)
    weights.fill_stack(spec.encoder, FRAMES // 2)
    # The decoder is only loaded.
    weights.fill_decoder(spec.decoder, TOKENS)
    cross = spec.decoder.layer[0].attention
    cross.layer_norm.gamma, cross.layer_norm.beta = weights.draw(2, WIDTH)
    for linear, outputs in zip(cross.linear, (WIDTH, 2 * WIDTH, WIDTH)):
        weights.fill_linear(linear, outputs, WIDTH)
    return spec


def convolve(spec: Any, rows: Any) -> Any:
    padded = numpy().pad(rows, ((1, 1), (0, 0)))
    return gelu(sum(padded[at : at + len(rows)] @ spec.weight[:, :, at].T for at in range(3)) + spec.bias)


def compute(faster_whisper: Any, device: str) -> Result:
    samples = write_rising_tone("tone.wav")
    sound = faster_whisper.decode_audio("tone.wav")
    features = faster_whisper.feature_extractor.FeatureExtractor()(sound)[:, :FRAMES].astype("float32")
    spec = make_up_spec()
    encoder = spec.encoder
    expected = stack(encoder, convolve(encoder.conv2, convolve(encoder.conv1, features.T))[::2], causal=False)
    folder = save(spec, TOKENS)
    # Without a tokenizer, it would download one.
    tokenizers = importlib.import_module("tokenizers")
    tokenizers.Tokenizer(tokenizers.models.BPE()).save(str(Path(folder, "tokenizer.json")))
    model = faster_whisper.WhisperModel(folder, device=device, compute_type="float32").model
    batch = numpy().ascontiguousarray(features[None])
    got = numpy().array(model.encode(ctranslate2().StorageView.from_array(batch), to_cpu=True))[0]
    return Result(
        [sound[:RATE].tolist(), got.tolist()],
        [samples[:RATE].tolist(), expected.tolist()],
        TOLERANCE,
        model.device == "cuda",
    )


TEST = PackageTest("faster_whisper", compute, can_use_card=lambda module: has_cuda(ctranslate2()), variables=NO_HUB)
