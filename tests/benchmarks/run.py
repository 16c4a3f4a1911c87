#!/usr/bin/env python3
"""Time scene-editing operations in Diorama, three.js, Godot 3 and Blender on the same workload.

A peer script reads the job file named by $PEER_JOB, performs job["ops"] in order and
prints lines of the form @@{"event": ..., "op": ...}: "start" before each timed
section, "sample" (ms, rss_mb, ok) after it, an optional "note" (text), and "done"
after an operation's last sample. The "prepare" operation writes the native file.
"""
from __future__ import annotations

import argparse
import hashlib
import json
import os
import queue
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

import editor_cases
import shapes
import wide
import workload
from driver import timed

HERE = Path(__file__).resolve().parent
CACHE = Path(tempfile.gettempdir()) / f"peer-bench-{os.getuid()}"

# In running order: those that leave the scene unchanged share one load.
DEFAULT_OPS = ("open", "save", "move_root", "move_one", "find", "pick", "export_gltf",
               "duplicate", "reparent", "delete", "undo", "import_gltf")
DISPLAY_OPS = ("frame", "editor_open")
ALL_OPS = DEFAULT_OPS + DISPLAY_OPS


class Unavailable(Exception):
    """A peer cannot be started; the message says what to install."""


@dataclass(frozen=True)
class Peer:
    program: str
    suffix: str  # of the native file
    ops: frozenset[str]


PEERS = {
    "diorama": Peer("diorama", ".scene.json", frozenset(ALL_OPS)),
    "three": Peer("three", ".json", frozenset(DEFAULT_OPS) - {"undo"}),
    "godot": Peer("godot", ".tscn", frozenset(ALL_OPS) - {"export_gltf"}),
    "godot_scn": Peer("godot", ".scn", frozenset({"open", "save"})),
    "blender": Peer("blender", ".blend", frozenset(DEFAULT_OPS)),
}


@dataclass
class Outcome:
    samples: list[dict[str, Any]] = field(default_factory=list)
    note: str = ""
    complete: bool = False


def require(program: str, package: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise Unavailable(f"{program} not found; install it (Debian: apt-get install {package})")
    return path


def three_command(scratch: Path) -> list[str]:
    node = require("node", "nodejs npm")
    version = json.loads((HERE / "package.json").read_text())["dependencies"]["three"]
    home = CACHE / f"three-{version}"
    if not (home / "node_modules" / ".package-lock.json").exists():
        home.mkdir(exist_ok=True)
        shutil.copyfile(HERE / "package.json", home / "package.json")
        install = [require("npm", "npm"), "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        if subprocess.run(install, cwd=home, stdout=subprocess.DEVNULL).returncode:
            raise Unavailable(f"could not install three {version}; run `npm install` in {home}")
    if not (scratch / "node_modules").exists():
        (scratch / "node_modules").symlink_to(home / "node_modules")
    script = shutil.copyfile(HERE / "three_peer.mjs", scratch / "three_peer.mjs")
    return [node, "--expose-gc", "--max-old-space-size=8192", str(script)]


def godot_command(scratch: Path, op: str, native: Path) -> list[str]:
    project = Path(tempfile.mkdtemp(dir=scratch))
    for name in ("project.godot", "godot_peer.gd"):
        shutil.copyfile(HERE / name, project / name)
    options = ["--path", str(project), "--audio-driver", "Dummy", "--script", "godot_peer.gd"]
    if op not in DISPLAY_OPS:
        return [require("godot3-server", "godot3-server"), *options, *(["--editor"] if op == "import_gltf" else [])]
    if not os.environ.get("DISPLAY"):
        raise Unavailable(f"{op} needs an X display; try xvfb-run (Debian: apt-get install xvfb)")
    if op == "editor_open":
        shutil.copyfile(native, project / native.name)
        options += ["--editor", f"res://{native.name}"]
    return [require("godot3", "godot3"), *options]


def blender_command() -> list[str]:
    return [require("blender", "blender python3-numpy"), "--background", "--factory-startup", "-noaudio",
            "--python-exit-code", "1", "--python", str(HERE / "blender_peer.py")]


def output_lines(process: subprocess.Popen[str]) -> queue.Queue[str | None]:
    """The process's output, line by line, then None."""
    lines: queue.Queue[str | None] = queue.Queue()

    def pump() -> None:
        for line in process.stdout or ():
            lines.put(line)
        lines.put(None)

    threading.Thread(target=pump, daemon=True).start()
    return lines


def glb_node_count(path: Path) -> int:
    with path.open("rb") as file:
        (length,) = struct.unpack("<12xI4x", file.read(20))
        return len(json.loads(file.read(length))["nodes"])


class Bench:
    """One peer on one workload."""

    def __init__(self, name: str, glb: Path, scratch: Path, args: argparse.Namespace) -> None:
        self.peer, self.glb, self.scratch, self.args = PEERS[name], glb, scratch, args
        self.native = glb.with_name(f"native{self.peer.suffix}")
        self.exported = scratch / "exported.glb"
        self.outcomes: dict[str, Outcome] = {}

    def command(self, op: str) -> list[str]:
        if self.peer.program == "diorama":
            return [sys.executable, "-B", str(HERE / "diorama_peer.py")]
        if self.peer.program == "godot":
            return godot_command(self.scratch, op, self.native)
        return three_command(self.scratch) if self.peer.program == "three" else blender_command()

    def events(self, ops: list[str], native: Path) -> Iterator[dict[str, Any]]:
        """Run one peer process. A crash or timeout ends the stream with an "abort" event."""
        job = {
            "ops": ops, "repeats": 1 if ops == ["prepare"] else self.args.repeats,
            "repeat_below_ms": 5000, "moves": 20,
            "glb": self.glb, "plan": self.glb.with_suffix(".plan.json"), "listing": self.glb.with_suffix(".list.json"),
            "native": native, "saved": self.scratch / f"saved{self.peer.suffix}", "exported": self.exported,
        }
        (self.scratch / "job.json").write_text(json.dumps(job, default=str))
        command = self.command(ops[0])
        env = {
            **os.environ, "PEER_JOB": str(self.scratch / "job.json"), "TMPDIR": str(self.scratch),
            **{f"XDG_{kind}_HOME": str(CACHE / "xdg" / kind.lower()) for kind in ("CONFIG", "DATA", "CACHE", "STATE")},
            # Debian's Blender takes its Python from PATH, so its own directory goes first.
            "PATH": f"{Path(command[0]).resolve().parent}{os.pathsep}{os.environ.get('PATH', '')}",
        }
        process = subprocess.Popen(command, cwd=self.scratch, env=env, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        lines, tail = output_lines(process), deque[str](maxlen=12)
        timing, limit, since = False, self.args.setup_timeout, time.monotonic()
        try:
            while (line := lines.get(timeout=max(0, since + limit - time.monotonic()))) is not None:
                if not line.startswith("@@"):
                    tail.append(line)
                    if line.startswith("SCRIPT ERROR"):  # Godot would idle forever
                        tail.append(lines.get() or "")
                        break
                    continue
                event = json.loads(line[2:])
                timing = event["event"] == "start"
                limit, since = self.args.timeout if timing else self.args.setup_timeout, time.monotonic()
                yield event
            print("".join(tail), end="", file=sys.stderr)
            yield {"event": "abort", "text": "failed: the peer stopped early"}
        except queue.Empty:
            yield {"event": "abort", "text": f">{limit:g} s" if timing else f"set-up >{limit:g} s"}
        finally:
            process.kill()  # also spares us the slow teardown of a large scene
            process.wait()

    def launch(self, ops: list[str], native: Path) -> list[str]:
        """Run `ops` in one process and return those it never reached."""
        pending = list(ops)
        for event in self.events(ops, native):
            outcome = self.outcomes.setdefault(pending[0], Outcome())
            if event["event"] == "sample":
                outcome.samples.append(event)
            outcome.note = event.get("text", outcome.note)
            if event["event"] == "done":
                outcome.complete = self.verified(pending[0], outcome)
                outcome.note = outcome.note if outcome.complete else "failed: wrong result"
            if event["event"] in ("done", "abort"):
                pending.pop(0)
                if not pending:
                    break
        return pending

    def verified(self, op: str, outcome: Outcome) -> bool:
        nodes = json.loads(self.glb.with_suffix(".plan.json").read_text())["nodes"]
        ok = all(sample["ok"] for sample in outcome.samples)
        own_root = self.peer.program == "diorama"
        return ok and (op != "export_gltf" or glb_node_count(self.exported) == nodes + own_root)

    def prepare(self) -> bool:
        """Build the native file unless it is cached."""
        if not self.native.exists():
            draft = self.scratch / self.native.name
            self.launch(["prepare"], draft)
            if self.outcomes["prepare"].complete:
                draft.replace(self.native)
        return self.native.exists()

    def measure(self, ops: list[str]) -> dict[str, Any]:
        notes = {op: "unsupported" for op in ops if op not in self.peer.ops}
        wanted = [op for op in ops if op in self.peer.ops]
        if wanted and not self.prepare():
            notes |= {op: f"no native file ({self.outcomes['prepare'].note})" for op in wanted}
            wanted = []
        alone = [op for op in wanted if op in ("import_gltf", *DISPLAY_OPS)]  # these need another Godot mode
        for batch in [[op for op in wanted if op not in alone], *([op] for op in alone)]:
            while batch:
                batch = self.launch(batch, self.native)

        done = {op: outcome.samples for op, outcome in self.outcomes.items() if outcome.complete}
        notes |= {op: self.outcomes[op].note for op in wanted if self.outcomes[op].note}
        return {
            **{op: round(statistics.median(s["ms"] for s in done[op]), 4) if op in done else None for op in ops},
            "rss_mb": round(done["open"][0]["rss_mb"], 1) if "open" in done else None,
            "file_bytes": self.native.stat().st_size if self.native.exists() else None,
            "notes": notes,
        }


def cached_workload(shape: str, nodes: int) -> Path:
    digest = hashlib.sha256((HERE / "workload.py").read_bytes()).hexdigest()[:8]
    glb = CACHE / f"{shape}-{nodes}-{digest}" / "scene.glb"
    if not glb.with_suffix(".plan.json").exists():
        glb.parent.mkdir(exist_ok=True)
        workload.write(shape, nodes, glb)
    return glb


def print_table(results: dict[str, dict[str, Any]], ops: list[str]) -> None:
    def cell(result: dict[str, Any], row: str) -> str:
        value, note = result[row], result["notes"].get(row, "")
        if value is None:
            return note if note.startswith(">") else "-"
        return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"

    def ratio(row: str) -> str:
        ours = results.get("diorama", {}).get(row)
        peers = [result[row] for name, result in results.items() if name != "diorama" and result[row]]
        return f"{min(peers) / ours:.3g}x" if ours and peers else "-"

    print(f"{'ms':<12}" + "".join(f"{name:>14}" for name in (*results, "best/diorama")))
    for row in (*ops, "rss_mb", "file_bytes"):
        print(f"{row:<12}" + "".join(f"{cell(result, row):>14}" for result in results.values()) + f"{ratio(row):>14}")
    for name, result in results.items():
        for op, note in result["notes"].items():
            if note != "unsupported" and not note.startswith(">"):
                print(f"{name} {op}: {note}")


def measure_editor(glb: Path, nodes: int) -> int:
    with tempfile.TemporaryDirectory(dir=CACHE) as directory:
        os.environ |= {f"XDG_{kind}_HOME": directory for kind in ("CONFIG", "DATA", "STATE")}
        scene = Path(directory) / "level" / "workload.scene.json"
        scene.parent.mkdir()
        timed("import", glb, "-o", scene)
        for name, value in editor_cases.measure(scene, nodes, Path(directory)):
            print(f"{name:<60}{value:>10.2f}", flush=True)
    return 0


def op_list(text: str) -> list[str]:
    names = set(text.split(","))
    if names - set(ALL_OPS):
        raise argparse.ArgumentTypeError(f"choose from {','.join(ALL_OPS)}")
    return [op for op in ALL_OPS if op in names]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", choices=[*PEERS, "all"], default="all")
    parser.add_argument("--shape", choices=workload.SHAPES, default="city")
    parser.add_argument("--nodes", type=workload.node_count, default=100_000)
    parser.add_argument("--ops", type=op_list, default=list(ALL_OPS), help=f"any of {', '.join(ALL_OPS)}")
    parser.add_argument("--repeats", type=int, choices=range(1, 10), default=3, metavar="1..9")
    parser.add_argument("--timeout", type=float, default=60, help="seconds allowed for one timed sample")
    parser.add_argument("--setup-timeout", type=float, default=300, help="seconds allowed for untimed work")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")
    parser.add_argument("--editor", action="store_true", help="time the cases that have no peer instead")
    parser.add_argument("--wide", nargs="*", choices=shapes.SHAPES, help="time every feature on these shapes, or all")
    args = parser.parse_args()

    CACHE.mkdir(mode=0o700, exist_ok=True)
    if args.wide is not None:
        with tempfile.TemporaryDirectory(dir=CACHE) as directory:
            os.environ |= {f"XDG_{kind}_HOME": directory for kind in ("CONFIG", "CACHE", "DATA", "STATE")}
            wide.measure(args.wide or list(shapes.SHAPES), args.nodes, Path(directory))
        return 0
    glb = cached_workload(args.shape, args.nodes)
    if args.editor:
        return measure_editor(glb, args.nodes)
    results, status = {}, 0
    for name, peer in PEERS.items():
        if args.peer in ("all", name, peer.program):
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                try:
                    results[name] = Bench(name, glb, Path(scratch), args).measure(args.ops)
                except Unavailable as error:
                    print(f"{name}: {error}", file=sys.stderr)
                    status = 2
    if args.json:
        print(json.dumps(results))
    elif results:
        print_table(results, args.ops)
    failed = any("failed" in note for result in results.values() for note in result["notes"].values())
    return status or int(failed)


if __name__ == "__main__":
    sys.exit(main())
