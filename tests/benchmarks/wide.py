"""Every feature, on every shape of scene, listed by cost."""
from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path
from typing import Iterator

import shapes
from driver import BUILD, Editor, timed

Row = tuple[str, float]


def command_rows(scene: Path) -> Iterator[Row]:
    base, ours, theirs, level = (scene.with_name(name) for name in ("base.json", "ours.json", "theirs.json", "a.level"))
    with Editor(scene) as editor:
        yield "edit: open", editor.opened["ms"]
        yield "edit: MiB", editor.peak_mb()
        own = [node for node in editor("find", text="")["nodes"][1:] if "/" not in node]
        editor("save", file=base)
        editor("set", nodes=own[::10], property="name", value="Ours")
        editor("save", file=ours)
        editor("undo")
        editor("set", nodes=own[::20], property="position.y", value=9)
        editor("save", file=theirs)
    yield "command: merge", timed("merge", base, ours, theirs, "-o", scene.with_name("merged.json"))
    yield "command: diff", timed("diff", base, ours, status=1)
    for name in ("check", "dump"):
        yield f"command: {name}", timed(name, scene)
    yield "command: export a level", timed("export", scene, "-o", level)
    yield "command: export glTF", timed("export", scene, "-o", scene.with_name("a.glb"))
    yield "command: check a level", timed("check", level)


def window_rows(scene: Path) -> Iterator[Row]:
    output = subprocess.run([BUILD / "diorama_features", scene], check=True, text=True, stdout=subprocess.PIPE).stdout
    for line in output.splitlines():
        name, ms = line.split("\t")
        yield f"window: {name}", float(ms)


def measure(names: list[str], nodes: int, scratch: Path) -> None:
    table: dict[str, dict[str, float]] = {}
    for name in names:
        with tempfile.TemporaryDirectory(dir=scratch) as directory:
            scene = shapes.SHAPES[name](Path(directory), nodes)
            for row, value in (*command_rows(scene), *window_rows(scene)):
                table.setdefault(row, {})[name] = value
    print(f"{'ms':<58}" + "".join(f"{name:>10}" for name in names))
    for row in sorted(table, key=lambda row: -max(table[row].values())):
        print(f"{row:<58}" + "".join(f"{table[row][name]:>10.{0 if table[row][name] >= 10 else 1}f}" for name in names))
