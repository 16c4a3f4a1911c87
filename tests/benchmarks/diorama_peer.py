"""Diorama as one of the peers. Started by run.py, which documents the job and the protocol."""
from __future__ import annotations

import json
import math
import os
import shutil
import statistics
from pathlib import Path
from typing import Any

from driver import Editor, dumped, ids_by_name, timed

JOB = json.loads(Path(os.environ["PEER_JOB"]).read_text())
PLAN = json.loads(Path(JOB["plan"]).read_text())
NATIVE, SAVED = Path(JOB["native"]), Path(JOB["saved"])
NODES = PLAN["nodes"] + 1  # an import adds a root
Sample = tuple[float, bool]


def emit(**event: Any) -> None:
    print("@@" + json.dumps(event), flush=True)


class Trials:
    """Each method is one operation: it returns its milliseconds, and whether it did its work."""

    def __init__(self, editor: Editor, ids: dict[str, str]) -> None:
        self.editor = editor
        self.top, self.leaf = ids["Root"], ids[PLAN["leaf"]]
        self.selection = [ids[name] for name in PLAN["selection"]]

    def leaf_is_shifted(self, x: float = 0, y: float = 0) -> bool:
        self.editor("save", file=SAVED)
        start = PLAN["leaf_position"]
        return math.dist(dumped(SAVED, self.leaf)["world"][12:15], (start[0] + x, start[1] + y, start[2])) < 0.02

    def open(self) -> Sample:
        return self.editor.opened["ms"], self.editor.count() == NODES

    def save(self) -> Sample:
        return self.editor("save", file=SAVED)["ms"], len(ids_by_name(SAVED)) == NODES

    def export_gltf(self) -> Sample:
        return self.editor("export", file=JOB["exported"])["ms"], True  # run.py counts its nodes

    def move_root(self) -> Sample:
        return self.editor("set", nodes=[self.top], property="position.x", value=1)["ms"], self.leaf_is_shifted(x=1)

    def move_one(self) -> Sample:
        times = [self.editor("move", nodes=[self.leaf], by=[0, 1, 0])["ms"] for _ in range(JOB["moves"])]
        return statistics.mean(times), self.leaf_is_shifted(y=JOB["moves"])

    def find(self) -> Sample:
        reply = self.editor("find", text=PLAN["needle"])
        return reply["ms"], len(reply["nodes"]) == PLAN["matches"]

    def pick(self) -> Sample:
        replies = [self.editor("pick", origin=PLAN["eye"], direction=ray) for ray in PLAN["rays"]]
        return statistics.mean(reply["ms"] for reply in replies), all(reply["nodes"] for reply in replies)

    def duplicate(self) -> Sample:
        ms = self.editor("duplicate", nodes=self.selection)["ms"]
        return ms, self.editor.count() == NODES + PLAN["selected_nodes"]

    def reparent(self) -> Sample:
        self.editor("add", node={"id": "target", "parent": self.top, "position": [5, 1, 3], "rotation": [0, 28.65, 0]})
        ms = self.editor("reparent", nodes=self.selection, parent="target")["ms"]
        return ms, self.leaf_is_shifted() and dumped(SAVED, self.selection[-1])["parent"] == "target"

    def delete(self) -> Sample:
        return self.editor("remove", nodes=self.selection)["ms"], self.editor.count() == NODES - PLAN["selected_nodes"]

    def undo(self) -> Sample:
        self.editor("remove", nodes=self.selection)
        return self.editor("undo")["ms"], self.editor.count() == NODES and self.leaf_is_shifted()

    def editor_open(self) -> Sample:
        return self.editor.launch_ms, self.editor.count() == NODES

    def frame(self) -> Sample:
        self.editor("view", eye=PLAN["eye"], target=[0, 0, 0], plain=True, size=[1280, 720])
        eyes = [[step * 0.01, *PLAN["eye"][1:]] for step in range(1, 14)]
        replies = [self.editor("view", eye=eye) for eye in eyes][3:]
        return statistics.mean(reply["ms"] for reply in replies), all(reply["renderMs"] > 1 for reply in replies)


def sample(op: str, ids: dict[str, str]) -> tuple[float, bool, float]:
    if op == "prepare":  # beside the workload, where its asset file has to stay
        made = Path(JOB["glb"]).with_name("imported.scene.json")
        timed("import", JOB["glb"], "-o", made, "--force")
        shutil.move(made, NATIVE)
        return 0, True, 0
    if op == "import_gltf":  # the whole process, which also writes the scene
        return timed("import", JOB["glb"], "-o", SAVED, "--force"), len(ids_by_name(SAVED)) == NODES, 0
    with Editor(NATIVE, window=op in ("frame", "editor_open")) as editor:
        peak = editor.peak_mb()
        ms, ok = getattr(Trials(editor, ids), op)()
        return ms, ok, peak


def main() -> None:
    ids = ids_by_name(NATIVE) if NATIVE.exists() else {}
    for op in JOB["ops"]:
        for _ in range(JOB["repeats"]):
            emit(event="start", op=op)
            ms, ok, peak = sample(op, ids)
            emit(event="sample", op=op, ms=ms, rss_mb=peak, ok=ok)
        emit(event="done", op=op)


if __name__ == "__main__":
    main()
