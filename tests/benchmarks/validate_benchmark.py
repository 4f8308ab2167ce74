#!/usr/bin/env python3
"""Times validating and reporting as whole processes on two cores. Usage: validate_benchmark.py CLI LOSSLESS_ATLAS.webp..."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

Command = list[str | Path]


class Run(NamedTuple):
    seconds: float
    megabytes: int


def run(command: Command) -> Run:
    start: float = time.perf_counter()
    process: subprocess.Popen[bytes] = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds: float = time.perf_counter() - start
    # Status 1 only says that a skin has errors.
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"This failed: {command}")
    return Run(seconds, usage.ru_maxrss // 1024)


def compare(label: str, runs: int, ours: Command, theirs: Command) -> None:
    """The two take turns, so that a slow spell of the machine falls on both."""
    pairs: list[tuple[Run, Run]] = [(run(ours), run(theirs)) for _ in range(runs)]
    our_time: float = statistics.median(pair[0].seconds for pair in pairs)
    their_time: float = statistics.median(pair[1].seconds for pair in pairs)
    print(f"{label}: {our_time * 1000:.0f} ms against {their_time * 1000:.0f} ms, {our_time / their_time:.2f} times")


def measure(label: str, command: Command) -> None:
    result: Run = run(command)
    print(f"{label}: {result.seconds:.2f} s, {result.megabytes} MB")


def folder_of_atlases(folder: Path, atlases: list[Path], count: int) -> Path:
    folder.mkdir()
    for index, atlas in enumerate(islice(cycle(atlases), count)):
        (folder / f"{index}.webp").symlink_to(atlas)
    return folder


def gallery_of_pets(folder: Path, atlases: list[Path], count: int) -> Path:
    """Each pet has an id of its own, so that the cache cannot take one for another."""
    for index, atlas in enumerate(islice(cycle(atlases), count)):
        pet: Path = folder / f"pet-{index}"
        pet.mkdir(parents=True)
        (pet / "spritesheet.webp").write_bytes(atlas.read_bytes())
        manifest: dict[str, str] = {"id": pet.name, "displayName": pet.name, "spritesheetPath": "spritesheet.webp"}
        (pet / "pet.json").write_text(json.dumps(manifest))
    return folder


def main(cli: str, atlases: list[Path], scratch: Path) -> None:
    os.sched_setaffinity(0, {0, 1})
    os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
    for atlas in atlases:
        compare(atlas.parent.name, 31, [cli, "validate", atlas], ["dwebp", "-quiet", atlas])

    hundred: Path = folder_of_atlases(scratch / "100", atlases, 100)
    decode_each: Command = ["find", hundred, "-name", "*.webp", "-exec", "dwebp", "-quiet", "{}", ";"]
    compare("100 atlases", 5, [cli, "validate", hundred], decode_each)

    as_json: Command = [cli, "validate", "--json", "--contract", "smolforge"]
    measure("100 atlases as JSON", [*as_json, hundred])
    measure("1000 atlases as JSON", [*as_json, folder_of_atlases(scratch / "1000", atlases, 1000)])

    gallery: Path = gallery_of_pets(scratch / "pets", atlases, 100)
    measure("100 pets, with an empty cache", [cli, "validate", "--cache", gallery])
    measure("100 pets, with a full cache", [cli, "validate", "--cache", gallery])
    measure("a report on 100 pets", [cli, "report", gallery, "-o", scratch / "report"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1], [Path(name).resolve() for name in sys.argv[2:]], Path(temporary))
