#!/usr/bin/env python3
"""Compares each FBX file of a directory with the OBJ files that its authoring program exported.

For `NAME_VERSION_ENCODING.fbx`, `NAME.obj` is the rest pose and `NAME_N.obj` is frame N of the first animation, in the
units and axes of the FBX file. Each model is imported and exported to glTF, which this script poses by the
specification.
"""
import argparse
import base64
import bisect
import json
import math
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

IDENTITY = [[float(row == column) for column in range(4)] for row in range(4)]
TOLERANCE = 2e-3  # of the size of the model


def read_accessor(gltf, index):
    accessor = gltf["accessors"][index]
    width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[accessor["type"]]
    code = {5121: "B", 5123: "H", 5125: "I", 5126: "f"}[accessor["componentType"]]
    offset = gltf["bufferViews"][accessor["bufferView"]]["byteOffset"]
    values = struct.unpack_from(f"<{accessor['count'] * width}{code}", gltf["bytes"], offset)
    return [values[start:start + width] for start in range(0, len(values), width)]


def multiply(left, right):
    return [[sum(a * b for a, b in zip(row, column)) for column in zip(*right)] for row in left]


def transform_point(matrix, point):
    return [sum(a * b for a, b in zip(row, [*point, 1])) for row in matrix[:3]]


def get_local_matrix(node):
    x, y, z, w = (value / math.hypot(*node.get("rotation", [1])) for value in node.get("rotation", [0, 0, 0, 1]))
    rotation = [[1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
                [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
                [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)]]
    scale = node.get("scale", [1, 1, 1])
    return [[*(a * b for a, b in zip(row, scale)), offset]
            for row, offset in zip(rotation, node.get("translation", [0, 0, 0]))] + [IDENTITY[3]]


def animate_nodes(gltf, seconds):
    nodes = [dict(node) for node in gltf["nodes"]]
    if seconds is None:
        return nodes
    animation = gltf["animations"][0]
    for channel in animation["channels"]:
        sampler = animation["samplers"][channel["sampler"]]
        times = [time for time, in read_accessor(gltf, sampler["input"])]
        values = [value for element in read_accessor(gltf, sampler["output"]) for value in element]
        width = len(values) // len(times)
        after = min(max(bisect.bisect(times, seconds), 1), len(times) - 1)
        fraction = min(max((seconds - times[after - 1]) / (times[after] - times[after - 1]), 0), 1)
        pairs = zip(values[(after - 1) * width:], values[after * width:(after + 1) * width])
        nodes[channel["target"]["node"]][channel["target"]["path"]] = [a + (b - a) * fraction for a, b in pairs]
    return nodes


def pose_primitive(gltf, node, primitive, matrices):
    attributes = {name: read_accessor(gltf, index) for name, index in primitive["attributes"].items()}
    points = attributes["POSITION"]
    weights = node.get("weights", gltf["meshes"][node["mesh"]].get("weights", []))
    for weight, target in zip(weights, primitive.get("targets", [])):
        offsets = read_accessor(gltf, target["POSITION"])
        points = [[a + weight * b for a, b in zip(point, offset)] for point, offset in zip(points, offsets)]
    for index, point in enumerate(points):
        influences = [pair for name in attributes if name.startswith("JOINTS") for pair in
                      zip(attributes[name][index], attributes[name.replace("JOINTS", "WEIGHTS")][index])] or [(0, 1)]
        parts = [[weight * value for value in transform_point(matrices[joint], point)] for joint, weight in influences]
        yield [sum(axis) for axis in zip(*parts)]


def pose_model(gltf, seconds):
    """Returns the vertices in metres, without the node that converts the axes."""
    nodes = animate_nodes(gltf, seconds)
    worlds = {}
    pending = [(index, IDENTITY) for index in gltf["scenes"][0]["nodes"]]
    while pending:
        index, parent = pending.pop()
        is_conversion = nodes[index].get("name") == "RootNode"
        worlds[index] = parent if is_conversion else multiply(parent, get_local_matrix(nodes[index]))
        pending += [(child, worlds[index]) for child in nodes[index].get("children", [])]
    points = []
    for index, node in enumerate(nodes):
        matrices = [worlds[index]]
        if "skin" in node:
            skin = gltf["skins"][node["skin"]]
            matrices = [multiply(worlds[joint], [bind[row::4] for row in range(4)])
                        for joint, bind in zip(skin["joints"], read_accessor(gltf, skin["inverseBindMatrices"]))]
        for primitive in gltf["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
            points += pose_primitive(gltf, node, primitive, matrices)
    return points


def read_setting(content, name, default):
    """Reads a number of GlobalSettings from a binary or an ASCII file."""
    if text := re.search(rb'P: "%s", .*,\s*([-\d.]+)' % name, content):
        return float(text[1])
    if binary := re.search(rb"\0%s(?:S.\0\0\0\w*){3}([DI])(.{8})" % name, content, re.DOTALL):
        return struct.unpack_from("<d" if binary[1] == b"D" else "<i", binary[2])[0]
    return default


def measure_distance(first, second):
    return max(min(math.dist(a, b) for b in second) for a in first)


def convert_model(diorama, model):
    with tempfile.TemporaryDirectory() as directory:
        subprocess.run([diorama, "import", model, "-o", f"{directory}/a.scene.json"], check=True)
        subprocess.run([diorama, "export", f"{directory}/a.scene.json", "-o", f"{directory}/a.gltf"], check=True)
        gltf = json.loads(Path(directory, "a.gltf").read_text())
    return {**gltf, "bytes": base64.b64decode(gltf["buffers"][0]["uri"].split(",")[1])}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--diorama", default=Path(__file__).resolve().parents[2] / "build/release/diorama")
    arguments = parser.parse_args()
    errors = []
    for model in sorted(arguments.directory.glob("*.fbx")):
        gltf = convert_model(arguments.diorama, model)
        content = model.read_bytes()
        unit = read_setting(content, b"UnitScaleFactor", 1) / 100
        frame_rate = 24 if read_setting(content, b"TimeMode", 0) == 11 else 30
        name = re.sub(r"_\d+_(ascii|binary)$", "", model.stem)
        for reference in sorted(arguments.directory.glob(f"{name}*.obj")):
            if not (match := re.fullmatch(rf"{name}(?:_(\d+))?", reference.stem)):
                continue
            lines = reference.read_text().splitlines()
            # Blender's OBJ exporter writes metres.
            scale = 1 if "Blender" in lines[0] else unit
            expected = [[float(value) * scale for value in line.split()[1:4]] for line in lines if line[:2] == "v "]
            actual = pose_model(gltf, match[1] and int(match[1]) / frame_rate)
            size = max(max(axis) - min(axis) for axis in zip(*expected))
            errors.append(max(measure_distance(expected, actual), measure_distance(actual, expected)) / size)
            print(f"{'ok  ' if errors[-1] < TOLERANCE else 'FAIL'} {model.name}, {reference.name}: {errors[-1]:.1e}")
    print(f"{sum(error < TOLERANCE for error in errors)} of {len(errors)} poses match")
    return 0 if errors and max(errors) < TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main())
