#!/usr/bin/env python3
"""Fuzzes readers under AddressSanitizer and UBSan. Writes failing inputs to tests/fuzz/seeds for InputTest.

Seeds are the examples, their exports, and the files in tests/fuzz/seeds. The corpus is kept in build/fuzz.
"""

import argparse
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
ROOT = SCRIPT_DIRECTORY.parent.parent
BUILD = ROOT / "build/fuzz"
READERS = ("scene", "project", "level", "script", "gltf")


def split_sections(level):
    count, = struct.unpack_from("<Q", level, 24)
    start = 32 + 8 * count
    for size in struct.unpack_from(f"<{count}Q", level, 32):
        yield level[start:start + size]
        start += (size + 7) // 8 * 8


def create_corpus():
    for reader in READERS:
        (BUILD / reader).mkdir(exist_ok=True)
    for seed in SCRIPT_DIRECTORY.glob("seeds/*"):
        shutil.copy(seed, BUILD / seed.name.split("-")[0])
    for scene in [*ROOT.glob("resources/examples/*/*.scene.json"), *ROOT.glob("resources/examples/*/*.prefab.json")]:
        shutil.copy(scene, BUILD / "scene")
        level = BUILD / "level" / f"{scene.name}.level"
        for target in (level, BUILD / "gltf" / f"{scene.name}.glb"):
            subprocess.run([ROOT / "build/release/diorama", "export", scene, "-o", target],
                           capture_output=True, check=True)
        level.write_bytes(b"<SECTION>".join(split_sections(level.read_bytes())))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="+", choices=READERS)
    parser.add_argument("--seconds", type=int, default=600, help="for each reader")
    arguments = parser.parse_args()
    for command in (["setup", "run", "fuzz"], ["build", "release", "diorama"], ["build", "fuzz", "diorama_fuzzer"]):
        subprocess.run([ROOT / "scripts" / command[0], *command[1:]], check=True)
    create_corpus()
    failed = False
    for reader in arguments.readers:
        options = [f"-max_total_time={arguments.seconds}", "-max_len=30000", "-timeout=20", "-rss_limit_mb=4096",
                   "-detect_leaks=0", f"-artifact_prefix={SCRIPT_DIRECTORY}/seeds/{reader}-"]
        environment = {**os.environ, "DIORAMA_READER": reader, "ASAN_OPTIONS": "detect_leaks=0"}
        failed |= subprocess.run([BUILD / "diorama_fuzzer", *options, BUILD / reader], env=environment).returncode != 0
    return failed


if __name__ == "__main__":
    sys.exit(main())
