"""Imports an export in Blender, and prints each node as engines.py expects."""

import json
import sys

import bpy
import numpy
from mathutils import Matrix

numpy.bool = bool  # Blender 3.4's glTF importer uses an alias that NumPy 1.24 removed.

TO_Y_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
bpy.context.view_layer.update()
for item in bpy.data.objects:
    if "diorama" in item:
        world = TO_Y_UP @ item.matrix_world @ TO_Y_UP.inverted()
        node = {"name": item.name, "world": [number for column in world.col for number in column]}
        extras = json.loads(json.dumps(item["diorama"].to_dict(), default=lambda values: values.to_list()))
        print("NODE", json.dumps({**node, **extras}))
