#!/usr/bin/env python3
"""Times `diorama import` beside Blender's importers, on the given models and on large ones that Blender generates.

Blender is timed inside its process, for the import operator alone, and so is placing the model in `diorama edit`.
`diorama import` is timed as a whole process, which also writes the scene and its assets.
Each figure is the best of three runs.
"""
import argparse
import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

RUN_COUNT = 3
PREAMBLE = """
import bpy, numpy, time
numpy.bool = bool  # Blender 3.4's glTF add-on uses an alias that NumPy 1.24 removed
bpy.ops.wm.read_factory_settings(use_empty=True)
"""
GENERATE = """
bpy.ops.mesh.primitive_monkey_add()
bpy.context.object.modifiers.new("subdivision", "SUBSURF").levels = 5
bpy.ops.object.modifier_apply(modifier="subdivision")
bpy.ops.object.shade_smooth()
bpy.ops.wm.obj_export(filepath="{0}/large.obj")
bpy.ops.export_scene.fbx(filepath="{0}/large.fbx")
bpy.ops.export_scene.gltf(filepath="{0}/large.glb")
"""
IMPORT = """
start = time.perf_counter()
bpy.ops.{0}(filepath={1!r})
assert bpy.context.scene.objects
print("SECONDS", time.perf_counter() - start)
"""
OPERATORS = {".obj": "wm.obj_import", ".fbx": "import_scene.fbx", ".glb": "import_scene.gltf",
             ".gltf": "import_scene.gltf"}


def run_blender(script):
    command = ["blender", "--background", "--python-exit-code", "1", "--python-expr", PREAMBLE + script]
    return subprocess.run(command, check=True, capture_output=True, text=True,
                          env={**os.environ, "PATH": "/usr/bin:/bin"}).stdout


def time_blender(model):
    return float(re.search(r"SECONDS (\S+)", run_blender(IMPORT.format(OPERATORS[model.suffix], str(model))))[1])


def time_diorama(diorama, model):
    with tempfile.TemporaryDirectory() as directory:
        start = time.perf_counter()
        subprocess.run([diorama, "import", model, "-o", f"{directory}/a.scene.json"], check=True, capture_output=True)
        return time.perf_counter() - start


def time_placement(diorama, model):
    with tempfile.TemporaryDirectory() as directory:
        scene = f"{directory}/a.scene.json"
        subprocess.run([diorama, "new", scene], check=True)
        operation = json.dumps({"op": "add", "node": {"prefab": str(model.resolve())}})
        replies = subprocess.run([diorama, "edit", scene, "--timings"], input=operation, check=True,
                                 capture_output=True, text=True).stdout.splitlines()
        return next(reply["ms"] for reply in map(json.loads, replies) if reply.get("nodes")) / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="*", type=Path)
    parser.add_argument("--diorama", default=Path(__file__).resolve().parents[2] / "build/release/diorama")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        run_blender(GENERATE.format(directory))
        print("| Model | MB | Blender | Placed | Ratio | `diorama import` | Ratio |\n|---|---|---|---|---|---|---|")
        for model in [*arguments.models, *(Path(directory, f"large.{suffix}") for suffix in ("fbx", "obj", "glb"))]:
            theirs = min(time_blender(model.resolve()) for _ in range(RUN_COUNT))
            cells = [model.name, f"{model.stat().st_size / 1e6:.2f}", f"{theirs * 1000:,.0f}"]
            for measure in (time_placement, time_diorama):
                ours = min(measure(arguments.diorama, model) for _ in range(RUN_COUNT))
                cells += [f"{ours * 1000:,.0f}", f"{theirs / ours:.2g}"]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
