"""Scenes that nobody tuned for. Each function writes one of about `count` nodes into a directory."""
from __future__ import annotations

import json
import math
import os
import random
from pathlib import Path
from typing import Any, Callable

import workload
from driver import timed

Nodes = list[dict[str, Any]]
CUBE = {"type": "mesh", "source": "builtin:cube"}


def write_scene(file: Path, nodes: Nodes) -> Path:
    lines = ",\n".join(json.dumps(node, separators=(",", ":")) for node in [{"id": "root"}, *nodes])
    file.write_text('{\n"format": "diorama-scene",\n"version": 1,\n"nodes": [\n%s\n]\n}\n' % lines)
    return file


def create_grid(count: int, step: float, create: Callable[[int], dict[str, Any]]) -> Nodes:
    side = math.isqrt(count) + 1
    return [{"id": f"n{i}", "name": f"Thing {i}", "position": [i % side * step, 0, i // side * step], **create(i)}
            for i in range(count)]


def create_import_writer(shape: str) -> Callable[[Path, int], Path]:
    def create(directory: Path, count: int) -> Path:
        (directory / "source.glb").write_bytes(workload.to_glb(workload.generate(shape, count)))
        timed("import", directory / "source.glb", "-o", directory / "level.scene.json")
        (directory / "source.glb").unlink()
        return directory / "level.scene.json"
    return create


def write_deep(directory: Path, count: int) -> Path:
    """Chains of 4,000."""
    return write_scene(directory / "level.scene.json", [
        {"id": f"n{i}", "name": f"Link {i}", "components": [CUBE],
         **({"parent": f"n{i - 1}", "position": [1.5, 0, 0]} if i % 4000 else {"position": [0, 0, i / 100]})}
        for i in range(count)])


def write_meshes(directory: Path, count: int) -> Path:
    """Up to 3,000 meshes, each with vertices of its own."""
    mesh_count = min(count // 10, 3000)
    (directory / "kit.obj").write_text("".join(
        f"o m{i}\nv 0 0 0\nv 1 0 0\nv 0 0 1\nv 0 {1 + i / mesh_count} 0\nf -4 -1 -3\nf -4 -2 -1\nf -3 -1 -2\n"
        for i in range(mesh_count)))
    return write_scene(directory / "level.scene.json", create_grid(
        count, 2, lambda i: {"components": [{"type": "mesh", "source": f"kit.obj#m{i % mesh_count}"}]}))


def write_materials(directory: Path, count: int) -> Path:
    """Up to 3,000 materials."""
    return write_scene(directory / "level.scene.json", create_grid(
        count, 2, lambda i: {"components": [{**CUBE, "roughness": i % 3000 / 3000, "color": [i % 7 / 7, 0.5, 0.5]}]}))


def write_prefabs(directory: Path, count: int) -> Path:
    """Instances that are nested three deep, with a third of their nodes overridden."""
    write_scene(directory / "lamp.prefab.json", create_grid(4, 1.2, lambda i: {"components": [CUBE]}))
    for name, inner, step in (("room", "lamp", 4), ("house", "room", 13)):
        write_scene(directory / f"{name}.prefab.json",
                    create_grid(4, step, lambda i: {"prefab": f"{inner}.prefab.json"}))
    targets = [f"n{a}/n{b}/n{c}" for a in range(4) for b in range(4) for c in range(4)]
    generator = random.Random(1)
    return write_scene(directory / "level.scene.json", create_grid(count // 85, 40, lambda i: {
        "prefab": "house.prefab.json",
        "overrides": {target: {"position.y": i % 5, "mesh.color": [1, 0, 0]}
                      for target in generator.sample(targets, 28)}}))


def write_distinct_prefabs(directory: Path, count: int) -> Path:
    """Up to 3,000 prefab files, each with two nodes."""
    prefab_count = min(count // 10, 3000)
    for index in range(prefab_count):
        write_scene(directory / f"p{index}.prefab.json", [{"id": "body", "components": [CUBE]}])
    return write_scene(directory / "level.scene.json",
                       create_grid(count // 2, 2, lambda i: {"prefab": f"p{i % prefab_count}.prefab.json"}))


def write_lights(directory: Path, count: int) -> Path:
    """Up to 1,000 lights among cubes."""
    lamp = {"type": "light", "intensity": 20, "range": 10}
    return write_scene(directory / "level.scene.json", create_grid(
        count, 2, lambda i: {"components": [CUBE if i % max(count // 1000, 10) else lamp]}))


def write_sprites(directory: Path, count: int) -> Path:
    """A HUD of sprites, with a mask over each hundred."""
    nodes: Nodes = [{"id": "hud", "components": [{"type": "canvas"}]}]
    for i in range(count):
        group = {"parent": "hud", "position": [i * 37 % 1200, i * 53 % 640, 0], "components": [{"type": "mask"}]}
        sprite = {"parent": f"n{i - i % 100}", "position": [i % 10 * 11, i % 100, 0],
                  "components": [{"type": "sprite", "size": [4, 4]}]}
        nodes.append({"id": f"n{i}", "name": f"Sprite {i}", **(sprite if i % 100 else group)})
    return write_scene(directory / "level.scene.json", nodes)


def write_kit(directory: Path, count: int) -> Path:
    """Linked placements of the models in the directory that DIORAMA_KIT names."""
    models = sorted(Path(os.environ["DIORAMA_KIT"]).resolve().glob("*.glb"))
    return write_scene(directory / "level.scene.json",
                       create_grid(count // 2, 4, lambda i: {"prefab": str(models[i * 7 % len(models)])}))


SHAPES: dict[str, Callable[[Path, int], Path]] = {
    "city": create_import_writer("city"), "flat": create_import_writer("flat"), "deep": write_deep,
    "meshes": write_meshes, "materials": write_materials, "prefabs": write_prefabs, "distinct": write_distinct_prefabs,
    "lights": write_lights, "sprites": write_sprites, **({"kit": write_kit} if "DIORAMA_KIT" in os.environ else {}),
}
