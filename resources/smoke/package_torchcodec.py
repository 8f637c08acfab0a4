"""Decodes a grey video through FFmpeg, in software."""

from pathlib import Path
from typing import Any

from smoke_package import PackageTest, Result, entry, never
from smoke_references import flatten, integers

FRAMES, SIZE = 3, 32
NEUTRAL, BLACK, WHITE = 128, 16, 235


def compute(decoders: Any, device: str) -> Result:
    frames = integers(22, 100, FRAMES, SIZE, SIZE)
    # YUV4MPEG is uncompressed, so that writing it takes no encoder.
    with Path("video.y4m").open("wb") as video:
        video.write(f"YUV4MPEG2 W{SIZE} H{SIZE} F25:1 Ip A1:1 C420jpeg\n".encode())
        for frame in frames:
            lumas = bytes(NEUTRAL + int(level) for level in flatten(frame))
            video.write(b"FRAME\n" + lumas + bytes([NEUTRAL]) * (len(lumas) // 2))
    decoder = entry(decoders, "VideoDecoder")("video.y4m")
    got = [decoder[at].float().tolist() for at in range(len(decoder))]
    greys = [[[(NEUTRAL + level - BLACK) * 255 / (WHITE - BLACK) for level in row] for row in one] for one in frames]
    return Result(got, [[grey] * 3 for grey in greys], 4, on_card=False)


TEST = PackageTest("torchcodec.decoders", compute, can_use_card=never)
