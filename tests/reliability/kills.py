#!/usr/bin/env python3
"""Kills the editor at random times while it edits and saves, and checks the files afterwards. Needs a display.

The scene file must open and contain a state that the editor was in. After `diorama recover`, no edit that was
acknowledged more than a second before the kill may be missing.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

PADDING_NODE_COUNT = 3000  # makes saving slow enough to be interrupted


def run_diorama(diorama, *arguments):
    return subprocess.run([diorama, *arguments], check=True, text=True, stdout=subprocess.PIPE).stdout.splitlines()


def count_edits(diorama, scene):
    ids = [json.loads(line)["id"] for line in run_diorama(diorama, "dump", scene)][1 + PADDING_NODE_COUNT:]
    if ids != [f"edit{number}" for number in range(len(ids))]:
        raise AssertionError(f"{scene} contains a state that the editor was never in: {ids}")
    return len(ids)


def edit_until_killed(diorama, scene, rng):
    """Returns the time of each edit's reply, the time of the kill, and the interrupted operation."""
    editor = subprocess.Popen([diorama, scene, "--script", "-"], text=True, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE)

    def send_operation(operation):
        try:
            os.write(editor.stdin.fileno(), f"{json.dumps(operation)}\n".encode())
        except BrokenPipeError:
            return False
        return editor.stdout.readline().endswith("\n")

    def kill_editor():
        kill_times.append(time.monotonic())
        editor.kill()

    if not send_operation({"op": "view", "size": [240, 160], "plain": True}):
        raise AssertionError("the editor did not start")
    kill_times, reply_times = [], []
    kill_timer = threading.Timer(rng.uniform(0, 1.6), kill_editor)
    kill_timer.start()
    save_probability = rng.choice((0, 0.05, 0.5))
    while True:
        add_operation = {"op": "add", "node": {"id": f"edit{len(reply_times)}"}}
        operation = {"op": "save"} if rng.random() < save_probability else add_operation
        if not send_operation(operation):
            break
        if operation is add_operation:
            reply_times.append(time.monotonic())
    kill_timer.join()
    editor.wait()
    return reply_times, kill_times[0], operation["op"]


def run_trial(diorama, directory, rng):
    os.environ.update(XDG_STATE_HOME=str(directory), XDG_CONFIG_HOME=str(directory))
    scene = directory / "level.scene.json"
    nodes = [{"id": "root"},
             *({"id": f"n{number}", "position": [number, 0, 0]} for number in range(PADDING_NODE_COUNT))]
    scene.write_text(json.dumps({"format": "diorama-scene", "version": 1, "nodes": nodes}))
    reply_times, kill_time, last_operation = edit_until_killed(diorama, scene, rng)
    recovered_count = count_edits(diorama, scene)
    for number, line in enumerate(run_diorama(diorama, "recover")):
        recovered = directory / f"{number}.scene.json"
        run_diorama(diorama, "recover", json.loads(line)["id"], "-o", recovered)
        recovered_count = max(recovered_count, count_edits(diorama, recovered))
    return (kill_time - reply_times[recovered_count] if recovered_count < len(reply_times) else 0), last_operation


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--diorama", default=Path(__file__).resolve().parents[2] / "build/release/diorama")
    arguments = parser.parse_args()
    results = []
    for seed in range(arguments.kills):
        with tempfile.TemporaryDirectory() as directory:
            results.append(run_trial(arguments.diorama, Path(directory), random.Random(seed)))
    max_loss_seconds = max(loss_seconds for loss_seconds, _ in results)
    save_count = sum(last_operation == "save" for _, last_operation in results)
    print(f"{len(results)} kills, {save_count} while saving: no torn file;",
          f"the oldest lost edit was {max_loss_seconds * 1000:.0f} ms old")
    return max_loss_seconds > 1


if __name__ == "__main__":
    sys.exit(main())
