"""Scores a sentence with a made-up language model."""

from typing import Any

from smoke_ctranslate2 import TOLERANCE, Weights, has_cuda, linear, save, softmax, stack
from smoke_framework import numpy
from smoke_package import NO_HUB, PackageTest, Result, entry

TOKENS = ["<unk>", "<s>", "</s>", *"abcdefghijklm"]
SENTENCE = ["<s>", *"blackmagic"]


def compute(ctranslate2: Any, device: str) -> Result:
    specs = ctranslate2.specs
    spec = entry(entry(specs, "TransformerDecoderModelSpec"), "from_config")(1, 1, activation=specs.Activation.GELU)
    decoder = spec.decoder
    Weights().fill_decoder(decoder, TOKENS)
    ids = [TOKENS.index(token) for token in SENTENCE]
    chances = softmax(linear(decoder.projection, stack(decoder, decoder.embeddings.weight[ids[:-1]], causal=True)))
    expected = numpy().log(chances[range(len(chances)), ids[1:]])
    generator = ctranslate2.Generator(save(spec, TOKENS), device=device, compute_type="float32")
    got = generator.score_batch([SENTENCE])[0].log_probs
    return Result(got, expected.tolist(), TOLERANCE, generator.device == "cuda")


TEST = PackageTest("ctranslate2", compute, can_use_card=has_cuda, variables=NO_HUB)
