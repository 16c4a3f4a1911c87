#!/usr/bin/env python3
"""Fails unless each catalogue translates every string that lupdate finds, with the same placeholders."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("app", "editor", "model", "serialization")


def find_placeholders(text):
    return sorted(set(re.findall(r"%L?(\d)|(\{\w+\})|(\[\*\])", text)))


def find_errors(catalogue):
    # A class that does not declare tr() looks up its strings in the context of its base class, and finds none.
    code = "".join(file.read_text() for layer in LAYERS for file in (ROOT / layer).rglob("*")
                   if file.suffix in (".h", ".cpp"))
    known_contexts = {"TranslatableString", *re.findall(r"class (\w+)[^;{]*\{\s*Q_OBJECT", code),
                      *re.findall(r"Q_DECLARE_TR_FUNCTIONS\((\w+)", code)}
    for context in ElementTree.parse(catalogue).iter("context"):
        if context.findtext("name").removeprefix("diorama::") not in known_contexts:
            yield f"no class has the translation context {context.findtext('name')}"
        for message in context.iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            if translation.get("type") or not translation.text:
                yield f"not translated: {source}"
            elif find_placeholders(source) != find_placeholders(translation.text):
                yield f"placeholders differ: {source}"


def main():
    with tempfile.TemporaryDirectory() as directory:
        copies = [shutil.copy(file, directory) for file in ROOT.glob("translations/*.ts")]
        subprocess.run([ROOT / "translations/update", *copies], check=True)
        errors = [f"{Path(copy).name}: {error}" for copy in copies for error in find_errors(copy)]
    print("\n".join(errors) or f"{len(copies)} catalogues are complete")
    return bool(errors) or not copies


if __name__ == "__main__":
    sys.exit(main())
