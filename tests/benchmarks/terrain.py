"""One heavy model: a million triangles, with two 4K textures that do not compress well."""
from __future__ import annotations

import json
import math
import random
import struct
import zlib
from array import array
from pathlib import Path

SIDE = 709


def noise_png(seed: int, side: int = 4096) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    chance, coarse = random.Random(seed), bytes(value & 0xC0 for value in range(256))
    rows = b"".join(b"\0" + chance.randbytes(3 * side).translate(coarse) for _ in range(side))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b""))


def write(file: Path) -> Path:
    grid = [(x, z) for z in range(SIDE) for x in range(SIDE)]
    corners = [x + z * SIDE for x, z in grid if max(x, z) < SIDE - 1]
    buffers = [
        array("f", [value for x, z in grid for value in (x, math.sin(x / 9) * math.cos(z / 7), z)]).tobytes(),
        array("f", [0, 1, 0] * len(grid)).tobytes(),
        array("f", [value / SIDE for point in grid for value in point]).tobytes(),
        array("I", [first + step for first in corners for step in (0, SIDE, 1, 1, SIDE, SIDE + 1)]).tobytes(),
    ]
    for number, data in enumerate(buffers):
        file.with_name(f"{number}.bin").write_bytes(data)
    for number in range(2):
        file.with_name(f"{number}.png").write_bytes(noise_png(number))
    file.write_text(json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Terrain", "mesh": 0}],
        "meshes": [{"primitives": [
            {"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "normalTexture": {"index": 1}}],
        "textures": [{"source": 0}, {"source": 1}], "images": [{"uri": "0.png"}, {"uri": "1.png"}],
        "buffers": [{"uri": f"{number}.bin", "byteLength": len(data)} for number, data in enumerate(buffers)],
        "bufferViews": [{"buffer": number, "byteLength": len(data)} for number, data in enumerate(buffers)],
        "accessors": [
            *({"bufferView": number, "componentType": 5126, "type": kind, "count": len(grid)}
              for number, kind in enumerate(("VEC3", "VEC3", "VEC2"))),
            {"bufferView": 3, "componentType": 5125, "type": "SCALAR", "count": 6 * len(corners)}],
    }))
    return file
