#!/usr/bin/env python3
"""Usage: manual.py BUILD_DIRECTORY

Checks the manual against an installed Diorama. Each page's `console` blocks run in one shell, in an empty directory,
and must print the output that they show; … matches any text. A block after <!-- file: NAME --> is written there first,
and one after <!-- from: PATH --> must occur in that file. Links and menu paths must exist, and all commands, operations
and fields must be documented.
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"(?:<!-- (file|from): (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)


def run_command(*command, directory=None):
    return subprocess.run(command, cwd=directory, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout


def find_block_errors(text, directory, prefix):
    steps = []
    for kind, name, language, body in BLOCK.findall(text):
        if kind == "file":
            (directory / name).write_text(body)
        elif kind == "from" and " ".join(body.split()) not in " ".join((ROOT / name).read_text().split()):
            yield f"the code differs from {name}"
        elif language == "console":
            steps += [step.split("\n", 1) for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]]
    script = "".join(f"{command}\nprintf '\\f'\n" for command, _ in steps).replace("/usr/", f"{prefix}/")
    outputs = run_command("bash", "-c", script, directory=directory).split("\f")[:-1]
    for (command, expected), actual in zip(steps, outputs, strict=True):
        if not re.fullmatch(".*".join(map(re.escape, expected.split("…"))), actual, re.DOTALL):
            yield f"{command} printed:\n{actual}"


def find_link_errors(page, text):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", BLOCK.sub("", text)):
        target = page.parent / file if file else page
        if not target.exists():
            yield f"the link target {file} does not exist"
        elif anchor and anchor not in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
                                       for title in re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)]:
            yield f"{file} has no section {anchor}"


def find_menu_errors(text):
    sources = re.findall("<source>(.*?)</source>", (ROOT / "translations/diorama_de.ts").read_text())
    labels = {html.unescape(source).replace("&", "").rstrip("…") for source in sources}
    for path in re.findall(r"\*\*([^*]+›[^*]+)\*\*", " ".join(text.split())):
        yield from (f"no menu item has the label {label}" for label in path.split(" › ") if label not in labels)


def find_reference_errors():
    usage, commands = run_command("diorama", "--help"), (ROOT / "docs/command-line.md").read_text().replace("\\|", "|")
    expected_names = [f"`{line}`" for line in re.findall(r"^diorama [a-z].*", usage, re.MULTILINE)]
    expected_names += [f"`{name}`" for name in re.search("a line: (.*)", usage)[1].split(", ")]
    yield from (f"command-line.md lacks {name}" for name in expected_names if name not in commands)

    formats = (ROOT / "docs/formats.md").read_text()
    for name, schema in json.loads(run_command("diorama", "schema", "scene"))["definitions"].items():
        if name.startswith("component."):
            yield from (f"formats.md lacks {word} of {name}" for word in (name.split(".")[1], *schema["properties"])
                        if f"`{word}`" not in formats)


def main():
    build = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as temp_directory:
        prefix = Path(temp_directory) / "usr"
        subprocess.run(["cmake", "--install", build, "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
        sanitizers = re.search(r"-fsanitize=[a-z,]*|$", (build / "CMakeCache.txt").read_text())[0]
        os.environ.update(PATH=f"{prefix}/bin:{os.environ['PATH']}", HOME=temp_directory, CXXFLAGS=sanitizers,
                          CMAKE_GENERATOR="Ninja")
        (Path(temp_directory) / ".gitconfig").write_text("[user]\nname = Diorama\nemail =\n")

        # Replays the tutorial's GUI steps as a script.
        tutorial = shutil.copytree(ROOT / "tests/docs/tutorial", Path(temp_directory) / "tutorial")
        for command in (["new", "main.scene.json"], ["edit", "main.scene.json", "steps.jsonl"]):
            subprocess.run(["diorama", *command], cwd=tutorial, check=True, stdout=subprocess.DEVNULL)

        errors = list(find_reference_errors())
        for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))):
            text, directory = page.read_text(), Path(temp_directory) / page.stem
            directory.mkdir(exist_ok=True)
            page_errors = (*find_block_errors(text, directory, prefix), *find_link_errors(page, text),
                           *find_menu_errors(text))
            errors += [f"{page.name}: {error}" for error in page_errors]
    return "\n".join(errors) or 0


if __name__ == "__main__":
    sys.exit(main())
