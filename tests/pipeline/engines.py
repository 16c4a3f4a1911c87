#!/usr/bin/env python3
"""Exports a level with mirrored and skewed nodes, loads it in other engines, and compares world matrices and extras.

Blender and Godot come with: scripts/setup peers
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
CUBE = {"type": "mesh", "source": "builtin:cube"}
DOOR = {"type": "door", "speed": 7, "locked": False, "label": "", "opens": "mirrored", "keys": ["plain", "skewed"]}
FIELDS = {"speed": {"type": "number"}, "locked": {"type": "bool"}, "label": {"type": "string"},
          "opens": {"type": "node"}, "keys": {"type": "list", "of": {"type": "node"}}}
NODES = {
    "root": {},
    "plain": {"position": [1, 2, 3], "rotation": [10, 20, 30], "components": [CUBE, DOOR]},
    "mirrored": {"position": [-4, 0, 1], "rotation": [0, 40, 0], "scale": [-1, 2, 1], "components": [CUBE]},
    "reflection": {"parent": "mirrored", "position": [2, 1, 0], "rotation": [0, 0, 25], "components": [CUBE]},
    "skewed": {"position": [0, 5, 0], "skew": [30, 0, 10, 0], "origin": [1, 0, 0], "components": [CUBE]},
    "leaning": {"parent": "skewed", "position": [1, 2, 3], "scale": [1, 1, -2], "components": [CUBE]},
    "hidden": {"visible": False, "components": [CUBE]},
    "upright": {"parent": "skewed", "position": [0, 1, 0], "inherit": "position", "components": [CUBE]},
}


def run_command(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, timeout=300, **options).stdout


def load_in_blender(glb):
    # Blender takes its Python packages from the first python3 on PATH, which must be the system's.
    return run_command(shutil.which("blender"), "--background", "--python-exit-code", "1",
                       "--python", SCRIPT_DIRECTORY / "blender_nodes.py", "--", glb, env={"PATH": "/usr/bin"})


def load_in_godot(glb):
    directory = glb.parent
    (directory / "project.godot").write_text("config_version=4\n")
    for script in SCRIPT_DIRECTORY.glob("*.gd"):
        shutil.copy(script, directory)
    # Only the editor imports, and it does not signal completion, so poll for its output.
    with subprocess.Popen(["godot3-server", "--path", directory, "--editor"], stdout=subprocess.DEVNULL) as editor:
        deadline = time.monotonic() + 120
        while not list(directory.glob(".import/level.glb-*.md5")) and time.monotonic() < deadline:
            time.sleep(0.2)
        editor.kill()
    return run_command("godot3-server", "--path", directory, "--script", "godot_nodes.gd")


LOADERS = {
    "three": lambda glb: run_command(SCRIPT_DIRECTORY.parent / "tools/run", "three-nodes", glb),
    "blender": load_in_blender,
    "godot": load_in_godot,
}


def find_differences(expected, engine_output):
    loaded = {node["id"]: node for node in (json.loads(line[5:]) for line in engine_output.splitlines()
                                            if line.startswith("NODE "))}
    for source in expected:
        node = loaded.get(source["id"])
        if node is None:
            yield f"{source['id']} is missing"
        elif node["name"] != source["name"]:
            yield f"{source['id']} is named {node['name']}"
        elif max(abs(a - b) for a, b in zip(node["world"], source["world"])) > 1e-4:
            yield f"{source['id']} is at {node['world']}, not {source['world']}"
        elif "visible" in node and node["visible"] != NODES[source["id"]].get("visible", True):
            yield f"{source['id']} has visible={node['visible']}"
    if loaded.get("plain", {}).get("components") != [CUBE, {**DOOR, "enabled": True}]:
        yield f"unexpected components in {loaded.get('plain')}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="+", choices=LOADERS)
    parser.add_argument("--diorama", default=SCRIPT_DIRECTORY.parent.parent / "build/release/diorama")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scene, glb = Path(name, "level.scene.json"), Path(name, "level.glb")
        project = {"format": "diorama-project", "version": 1, "components": {"door": {"fields": FIELDS}}}
        Path(name, "diorama.project.json").write_text(json.dumps(project))
        nodes = [{"id": key, "name": key.title(), **node} for key, node in NODES.items()]
        scene.write_text(json.dumps({"format": "diorama-scene", "version": 1, "nodes": nodes}))
        run_command(arguments.diorama, "export", scene, "-o", glb)
        expected = [json.loads(line) for line in run_command(arguments.diorama, "dump", scene).splitlines()]
        results = {engine: list(find_differences(expected, LOADERS[engine](glb))) for engine in arguments.engines}
    for engine, differences in results.items():
        print(f"{engine}:", "; ".join(differences) or f"{len(expected)} nodes agree")
    return any(results.values())


if __name__ == "__main__":
    sys.exit(main())
