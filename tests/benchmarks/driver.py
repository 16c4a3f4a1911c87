"""Drives the diorama program through its script interface, as any other program would."""
from __future__ import annotations

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

BUILD = Path(os.environ.get("DIORAMA_BUILD", Path(__file__).resolve().parents[2] / "build" / "release"))
PROGRAM = str(BUILD / "diorama")
Reply = dict[str, Any]


def timed(*arguments: str | Path, status: int = 0) -> float:
    """Milliseconds for a whole run of the program."""
    start = time.perf_counter()
    run = subprocess.run([PROGRAM, *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                         stderr=subprocess.PIPE, text=True)
    if run.returncode != status:
        raise RuntimeError(f"{arguments[0]} ended with {run.returncode}: {run.stderr}")
    return (time.perf_counter() - start) * 1000


class Editor:
    """One scene, open with or without a window. Nothing is saved unless asked for."""

    def __init__(self, scene: Path, window: bool = False) -> None:
        arguments = [str(scene), "--script", "-"] if window else ["edit", str(scene)]
        start = time.perf_counter()
        self.process = subprocess.Popen([PROGRAM, *arguments, "--timings"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True)
        self.opened = self.reply()
        self.launch_ms = (time.perf_counter() - start) * 1000

    def __enter__(self) -> Editor:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def reply(self) -> Reply:
        assert self.process.stdout
        answer: Reply = json.loads(self.process.stdout.readline())
        if not answer["ok"]:
            raise RuntimeError(answer["error"])
        return answer

    def __call__(self, op: str, **arguments: Any) -> Reply:
        assert self.process.stdin
        self.process.stdin.write(json.dumps({"op": op, **arguments}, default=str) + "\n")
        self.process.stdin.flush()
        return self.reply()

    def count(self) -> int:
        return len(self("find", text="")["nodes"])

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def ids_by_name(scene: Path) -> dict[str, str]:
    return {node.get("name", ""): node["id"] for node in json.loads(scene.read_text())["nodes"]}


def dumped(scene: Path, node: str) -> dict[str, Any]:
    """What `diorama dump` says of one node."""
    output = subprocess.run([PROGRAM, "dump", str(scene)], check=True, capture_output=True).stdout
    start = output.index(b'{"id":"%s",' % node.encode())
    record: dict[str, Any] = json.loads(output[start:output.index(b"\n", start)])
    return record
