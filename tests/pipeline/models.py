#!/usr/bin/env python3
"""Exports every model below a directory, as imported nodes and as a linked instance, and checks the export.

A glTF file is compared with its line in the directory's facts.jsonl, or else with the output of gltf-facts. An OBJ or
FBX file is compared with the glTF file of the same name, if there is one.
"""

import argparse
import json
import math
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
GEOMETRY_KEYS = ("triangles", "bounds", "area", "volume", "textures")
SCENE_KEYS = ("cameras", "lights", "skins", "animations", "posed")


def read_gltf_reports(files):
    process = subprocess.run([TESTS / "tools/run", "gltf-facts", *files], text=True, stdout=subprocess.PIPE)
    return {Path(report["file"]): report for report in map(json.loads, process.stdout.splitlines())}


def is_close(actual, expected):
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(is_close(actual.get(key), expected[key]) for key in expected)
    if isinstance(expected, list):
        return all(map(is_close, actual, expected))
    if expected is None or actual is None:
        return actual is expected
    return math.isclose(actual, expected, rel_tol=2e-4, abs_tol=2e-4) and (
        not isinstance(actual, int) or not isinstance(expected, int) or actual == expected)


def export_model(diorama, model, mode, directory):
    """Returns the path of the export, or the error message of the command that failed."""
    directory.mkdir()
    scene, glb = directory / "level.scene.json", directory / "level.glb"
    commands = [["import", model, "-o", scene]] if mode == "imported" else []
    if mode == "linked":
        nodes = [{"id": "root"}, {"id": "placed", "prefab": str(model)}]
        scene.write_text(json.dumps({"format": "diorama-scene", "version": 1, "nodes": nodes}))
    for command in [*commands, ["export", scene, "-o", glb]]:
        process = subprocess.run([diorama, *command], text=True, stderr=subprocess.PIPE)
        if process.returncode != 0:
            return process.stderr.strip() or f"{command[0]} exited with {process.returncode}"
    return glb


def find_differences(report, expected, keys):
    if report["validator"]["errors"] > 0 or "error" in report:
        yield f"invalid: {report.get('error', report['validator']['messages'])}"
    for key in keys:
        if key in expected and not is_close(report.get(key), expected[key]):
            yield f"{key} is {report.get(key)}, not {expected[key]}"
    missing_extensions = [name for name in expected.get("extensions", [])
                          if "_materials_" in name and name not in report["extensions"]]
    if missing_extensions and "skins" in keys:
        yield f"missing extensions: {missing_extensions}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=lambda name: Path(name).resolve())
    parser.add_argument("--diorama", default=TESTS.parent / "build/release/diorama")
    arguments = parser.parse_args()
    models = sorted(file for file in arguments.directory.rglob("*")
                    if file.suffix.lower() in (".gltf", ".glb", ".obj", ".fbx"))
    gltfs = [file for file in models if file.suffix.lower() in (".gltf", ".glb")]
    reports_file = arguments.directory / "facts.jsonl"
    lines = reports_file.read_text().splitlines() if reports_file.exists() else []
    expected_reports = {arguments.directory / report["file"]: report for report in map(json.loads, lines)}
    if unlisted := [file for file in gltfs if file not in expected_reports]:
        expected_reports.update(read_gltf_reports(unlisted))
    reports_by_stem = {file.name.split(".")[0]: expected_reports[file] for file in gltfs}

    temp_directory = Path(tempfile.mkdtemp())
    cases = [(model, mode) for model in models for mode in ("imported", "linked")]
    exports = [export_model(arguments.diorama, *case, temp_directory / str(index)) for index, case in enumerate(cases)]
    export_reports = read_gltf_reports([file for file in exports if isinstance(file, Path)])
    failure_count = 0
    for (model, mode), result in zip(cases, exports):
        if model in expected_reports:
            expected, keys = expected_reports[model], GEOMETRY_KEYS + SCENE_KEYS
        else:
            expected, keys = reports_by_stem.get(model.stem, {}), GEOMETRY_KEYS
        report = export_reports.get(result)
        differences = [result] if report is None else list(find_differences(report, expected, keys))
        failure_count += bool(differences)
        if differences:
            print(f"{model.relative_to(arguments.directory)}, {mode}:", "; ".join(map(str, differences)))
    shutil.rmtree(temp_directory)
    print(f"{len(cases) - failure_count} of {len(cases)} exports agree")
    return failure_count > 0 or not cases


if __name__ == "__main__":
    sys.exit(main())
