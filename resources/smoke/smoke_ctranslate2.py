"""Makes up tiny Transformers in CTranslate2's format, and works out their answers with NumPy."""

from pathlib import Path
from typing import Any, List

from smoke_framework import numpy

WIDTH = 64
# The outputs are of the order of one. A card may multiply float32 with a mantissa of ten bits.
TOLERANCE = 0.05


def has_cuda(ctranslate2: Any) -> bool:
    try:
        ctranslate2.get_supported_compute_types("cuda")
    except (ValueError, RuntimeError) as error:
        return "not compiled with CUDA" not in str(error)  # the test itself will meet any other error
    return True


class Weights:
    """Fills the parts of a model's specification, each with one layer and one head."""

    def __init__(self) -> None:
        self.source = numpy().random.RandomState(27)

    def draw(self, *shape: int) -> Any:
        return self.source.standard_normal(shape).astype("float32")

    def fill_linear(self, spec: Any, outputs: int, *inputs: int) -> None:
        spec.weight = self.draw(outputs, *inputs) / float(numpy().prod(inputs)) ** 0.5
        spec.bias = self.draw(outputs) / 4

    def fill_stack(self, spec: Any, positions: int) -> None:
        spec.position_encodings.encodings = self.draw(positions, WIDTH)
        layer = spec.layer[0]
        for part in (spec, layer.self_attention, layer.ffn):
            part.layer_norm.gamma, part.layer_norm.beta = 1 + self.draw(WIDTH) / 8, self.draw(WIDTH) / 8
        self.fill_linear(layer.self_attention.linear[0], 3 * WIDTH, WIDTH)
        for linear in (layer.self_attention.linear[1], layer.ffn.linear_0, layer.ffn.linear_1):
            self.fill_linear(linear, WIDTH, WIDTH)

    def fill_decoder(self, spec: Any, tokens: List[str]) -> None:
        self.fill_stack(spec, len(tokens))
        spec.scale_embeddings = False
        spec.embeddings.weight = self.draw(len(tokens), WIDTH)
        self.fill_linear(spec.projection, len(tokens), WIDTH)


def save(spec: Any, tokens: List[str]) -> str:
    """Returns the model's folder. Saving rearranges the specification, so work the answer out first."""
    folder = Path("model")
    folder.mkdir(exist_ok=True)
    spec.register_vocabulary(tokens)
    spec.validate()
    spec.save(str(folder))
    return str(folder)


def linear(spec: Any, rows: Any) -> Any:
    return rows @ spec.weight.T + spec.bias


def norm(spec: Any, rows: Any) -> Any:
    centred = rows - rows.mean(-1, keepdims=True)
    return centred / (centred.var(-1, keepdims=True) + 1e-5) ** 0.5 * spec.layer_norm.gamma + spec.layer_norm.beta


def gelu(values: Any) -> Any:
    """Within 0.001."""
    return values / 2 * (1 + numpy().tanh(0.7978845608 * (values + 0.044715 * values**3)))


def softmax(rows: Any) -> Any:
    powers = numpy().exp(rows - rows.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def stack(spec: Any, rows: Any, causal: bool) -> Any:
    attention, ffn = spec.layer[0].self_attention, spec.layer[0].ffn
    rows = rows + spec.position_encodings.encodings[: len(rows)]
    queries, keys, values = numpy().split(linear(attention.linear[0], norm(attention, rows)), 3, -1)
    scores = queries @ keys.T / WIDTH**0.5
    if causal:
        scores[numpy().triu_indices(len(rows), 1)] = -numpy().inf
    rows = rows + linear(attention.linear[1], softmax(scores) @ values)
    rows = rows + linear(ffn.linear_1, gelu(linear(ffn.linear_0, norm(ffn, rows))))
    return norm(spec, rows)
