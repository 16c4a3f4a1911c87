"""The cases that have no peer: the window, real mouse events, prefabs, and whole commands."""
from __future__ import annotations

import json
import shutil
import statistics
import subprocess
from pathlib import Path
from typing import Any, Callable, Iterator

import terrain
import workload
from driver import BUILD, Editor, Reply, dumped, ids_by_name, timed
from shapes import write_scene

Row = tuple[str, float]


def require(done: bool, what: str) -> None:
    if not done:
        raise RuntimeError(f"{what} did not do its work")


def drawing_aside(reply: Reply) -> float:
    return float(reply["ms"] - reply.get("renderMs", 0))


def median(sample: Callable[[int], float], repeats: int = 5) -> float:
    return statistics.median(sample(i) for i in range(repeats))


def window_cases(scene: Path) -> Iterator[Row]:
    ids = ids_by_name(scene)
    leaves = [node for name, node in ids.items() if name.split("_")[0] in workload.SOLIDS]
    with Editor(scene, window=True) as editor:
        editor("view", plain=True)
        total = editor.count()
        for label, nodes in (("1 node", leaves[len(leaves) // 2:][:1]), ("10k nodes", leaves[::9][:10_000])):
            def select(_: int) -> float:
                editor("select", nodes=leaves[:1])
                return drawing_aside(editor("select", nodes=nodes))

            yield f"window: select {label}", median(select)
            edits: dict[str, dict[str, Any]] = {
                "rename": {"op": "set", "property": "name", "value": "Renamed"},
                "set": {"op": "set", "property": "mesh.color", "value": [1, 0, 0]},
                "move": {"op": "set", "property": "position.y", "value": 3},
                "delete": {"op": "remove"},
            }
            for name, edit in edits.items():
                pairs = [(drawing_aside(editor(nodes=nodes, **edit)), drawing_aside(editor("undo"))) for _ in range(5)]
                yield f"window: {name} {label}", statistics.median(pair[0] for pair in pairs)
                yield f"window: undo {name} {label}", statistics.median(pair[1] for pair in pairs)
        require(editor.count() == total, "undo")
        editor("select", nodes=[])
        yield "window: select all", drawing_aside(editor("select", nodes=list(ids.values())))
        editor("select", nodes=[])
        keystrokes = [drawing_aside(editor("find", text="tower_00"[:n])) for n in range(1, 9)]
        yield "window: slowest filter keystroke", max(keystrokes)


def gesture_cases(scene: Path, scratch: Path) -> Iterator[Row]:
    models = scratch / "models"
    models.mkdir()
    workload.write("flat", 100, scratch / "model.glb")
    for number in range(2000):
        shutil.copyfile(scratch / "model.glb", models / f"model{number}.glb")
    output = subprocess.run([BUILD / "diorama_gestures", scene, models], check=True, stdout=subprocess.PIPE).stdout
    yield from ((f"mouse: {name}", ms) for name, ms in json.loads(output).items())


def prefab_cases(nodes: int, scratch: Path) -> Iterator[Row]:
    def part(number: int, prefix: str = "") -> dict[str, Any]:
        return {"id": f"{prefix}p{number}", "name": f"Part {number}", "position": [number * 0.5, 1, 0],
                "components": [{"type": "mesh", "source": "builtin:cube"}]}

    places = [{"id": f"i{i}", "position": [i % 70 * 12, 0, i // 70 * 3]} for i in range(nodes // 20)]
    source = write_scene(scratch / "part.prefab.json", [part(number) for number in range(19)])
    linked = write_scene(scratch / "linked.scene.json", [{**place, "prefab": source.name} for place in places])
    plain = write_scene(scratch / "plain.scene.json", [
        node for place in places
        for node in [place, *({**part(n, place["id"]), "parent": place["id"]} for n in range(19))]])
    for label, scene in (("the same as plain nodes", plain), ("instances of 20 nodes", linked)):
        samples = []
        for _ in range(3):
            with Editor(scene) as editor:
                samples.append((editor.opened["ms"], editor.peak_mb()))
                require(editor.count() == len(places) * 20 + 1, "open")
        yield f"prefabs: open {label}", statistics.median(sample[0] for sample in samples)
        yield f"prefabs: MiB for {label}", samples[0][1]
    for window in (False, True):
        with Editor(linked, window) as editor:
            def edit_source(step: int) -> float:
                editor("set", nodes=["i0/p3"], property="position.y", value=step + 2)
                return drawing_aside(editor("apply", nodes=["i0/p3"]))

            if window:
                editor("view", plain=True)
            yield f"prefabs: a source edit reaches all{', in the window' if window else ''}", median(edit_source)
            require(len(editor("pick", origin=[13.5, 6, -1], direction=[0, 0, 1])["nodes"]) == 1, "apply")
    require(dumped(linked, "i1/p3")["world"][13] == 1, "leaving the files alone")


def model_cases(scratch: Path) -> Iterator[Row]:
    model, scene = terrain.write(scratch / "terrain.gltf"), scratch / "terrain.scene.json"
    yield "a million triangles: import", median(lambda _: timed("import", model, "-o", scene, "--force"), 3)
    with Editor(scene) as editor:
        yield "a million triangles: open", editor.opened["ms"]
        picks = [editor("pick", origin=[70.3 * step, 50, 300], direction=[0.3, -1, 0.2]) for step in range(9)]
    require(all(pick["nodes"] for pick in picks), "pick")
    yield "a million triangles: the slowest pick, the first included", max(pick["ms"] for pick in picks)


def command_cases(scene: Path, scratch: Path) -> Iterator[Row]:
    commands: dict[str, list[str | Path]] = {
        "check": [], "dump": [], "edit": ["-o", scratch / "out.scene.json"],
        "export": ["-o", scratch / "out.glb"], "render": ["-o", scratch / "out.png"],
    }
    for name, options in commands.items():
        yield f"command: {name}", median(lambda _: timed(name, scene, *options), 3)


def runtime_cases(scene: Path, scratch: Path) -> Iterator[Row]:
    level = scratch / "out.level"
    yield "command: export a level", median(lambda _: timed("export", scene, "-o", level), 3)
    output = subprocess.run([BUILD / "diorama_frames", level], check=True, stdout=subprocess.PIPE).stdout
    yield from ((f"runtime: {name}", figure) for name, figure in json.loads(output).items())


def measure(scene: Path, nodes: int, scratch: Path) -> Iterator[Row]:
    yield from window_cases(scene)
    yield from gesture_cases(scene, scratch)
    yield from prefab_cases(nodes, scratch)
    yield from model_cases(scratch)
    yield from command_cases(scene, scratch)
    yield from runtime_cases(scene, scratch)
