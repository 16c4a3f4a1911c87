#!/usr/bin/env python3
"""Fails if an include violates the order of directories in docs/architecture.md, or closes a cycle."""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A directory may include those of an earlier tier, and those of its own tier unless that closes a cycle.
TIERS = """
model/core, model/math, model/values, model/assets, model/scene, model/prefab model/queries, model/features,
serialization/io, serialization/json, serialization/scene, serialization/level,
serialization/import serialization/export serialization/merge, serialization/features, serialization/include,
editor/core, editor/render, editor/document, editor/workspace, editor/operations, editor/commands, editor/session,
editor/tools, editor/widgets, editor/panels editor/viewport, editor/features,
app/core, app/window, app/dialogs, app/menus, app/cli, app
"""
TIER_INDICES = {directory: index for index, tier in enumerate(TIERS.split(",")) for directory in tier.split()}
# glTF and FBX define these concepts themselves, so their readers and writers name the components.
FORMAT_FEATURES = {f"model/features/{name}" for name in ("mesh", "light", "camera", "rig", "collider", "importInfo")}


def get_tier_name(directory: str) -> str:
    return "/".join(directory.split("/")[:2])


def may_include_feature(directory: str, included: str) -> bool:
    if get_tier_name(directory) in ("serialization/import", "serialization/export"):
        return included in FORMAT_FEATURES
    return "/features" in directory or directory.startswith("serialization/include")


def find_violation(directory: str, header: str) -> str | None:
    included = str(Path(header).parent)
    if TIER_INDICES[get_tier_name(included)] > TIER_INDICES[get_tier_name(directory)]:
        return "is in a later directory"
    if "/features/" in included and not may_include_feature(directory, included):
        return "belongs to a feature, which the core must not name"
    return None


def is_library_allowed(directory: str, header: str) -> bool:
    if header.startswith("Qt3D"):
        return directory == "editor/render"
    if re.match("Q[A-Z]", header):
        return directory.startswith(("editor", "app"))
    return not (header.startswith("nlohmann") and directory.startswith("model"))


def main() -> int:
    violations = []
    graph: dict[str, set[str]] = defaultdict(set)
    for layer in ("model", "serialization", "editor", "app"):
        for file in sorted(path for path in (ROOT / layer).rglob("*") if path.suffix in (".h", ".cpp")):
            name, text = file.relative_to(ROOT), file.read_text()
            directory = str(name.parent)
            for header in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
                graph[directory] |= {str(Path(header).parent)} - {directory}
                if cause := find_violation(directory, header):
                    violations.append(f"{name}: {header} {cause}")
            violations += [f"{name}: <{header}> is not allowed in this directory"
                           for header in re.findall(r"^#include <(.+)>", text, re.MULTILINE)
                           if not is_library_allowed(directory, header)]
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        violations.append("cycle: " + " <- ".join(error.args[1]))
    print("\n".join(violations) or f"{len(graph)} directories are in order")
    return bool(violations) or not graph


if __name__ == "__main__":
    sys.exit(main())
