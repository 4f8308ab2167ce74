#!/usr/bin/env python3
"""Times the refusal of a file past each limit, in 1 GB of address space. Usage: limits_benchmark.py CLI"""

import resource
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

MEGABYTE: int = 1 << 20


def png_claiming(width: int, height: int, rows: bytes = bytes(99)) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header: bytes = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")


def write_long_file(path: Path) -> None:
    with path.open("wb") as file:
        file.write(png_claiming(8, 8))
        file.truncate(300 * MEGABYTE)


def write_zip(path: Path, entries: int, entry_size: int) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for index in range(entries):
            archive.writestr(f"{index}.png", bytes(entry_size))


def aliases() -> str:
    levels: list[str] = [f"a{level}: &a{level} [{f'*a{level - 1}, ' * 9}x]" for level in range(1, 20)]
    return "\n".join(["a0: &a0 x", *levels])


CASES: dict[str, Callable[[Path], object]] = {
    "side.png": lambda path: path.write_bytes(png_claiming(16_385, 8)),
    "pixels.png": lambda path: path.write_bytes(png_claiming(16_000, 16_000)),
    "bytes.png": write_long_file,
    "bytes/pet.json": lambda path: path.write_text("[" + "0," * 3 * MEGABYTE + "0]"),
    "depth/pet.json": lambda path: path.write_text("[" * 3 * MEGABYTE),
    "bytes.yaml": lambda path: path.write_text("- a\n" * 2 * MEGABYTE),
    "depth.yaml": lambda path: path.write_text("[" * 3 * MEGABYTE),
    "aliases.yaml": lambda path: path.write_text(aliases()),
    "bytes.zip": lambda path: write_zip(path, 11, 100 * MEGABYTE),
    "entries.zip": lambda path: write_zip(path, 10_001, 1),
}


def write_specks(path: Path) -> None:
    """32,000 pixels, each on its own."""
    rows: bytes = b"".join(b"\0" + (b"\0\0\0\xff" + bytes(12)) * 4000 + (b"\0" + bytes(64_000)) * 3 for _ in range(8))
    path.write_bytes(png_claiming(16_000, 32, rows))


def write_large_folder(path: Path) -> None:
    path.mkdir()
    for name in ("idle", "waving", "jumping", "failed", "review"):
        (path / f"{name}.png").write_bytes(png_claiming(8000, 8000))


def write_deep_aseprite(path: Path) -> None:
    """One frame of 4000×4000, in eight full layers."""

    def chunk(kind: int, body: bytes) -> bytes:
        return struct.pack("<IH", len(body) + 6, kind) + body

    pixels: bytes = zlib.compress(bytes(4000 * 4000 * 4))
    layers: bytes = chunk(0x2004, struct.pack("<6HB3xH", 1, 0, 0, 0, 0, 0, 255, 0)) * 8
    cels: bytes = b"".join(
        chunk(0x2005, struct.pack("<HhhBHh5xHH", layer, 0, 0, 255, 2, 0, 4000, 4000) + pixels) for layer in range(8)
    )
    frame: bytes = struct.pack("<IHHH6x", len(layers + cels) + 16, 0xF1FA, 16, 100) + layers + cels
    path.write_bytes(struct.pack("<I5HI", len(frame) + 128, 0xA5E0, 1, 4000, 4000, 32, 1).ljust(128, b"\0") + frame)


IMPORTS: dict[str, Callable[[Path], object]] = {
    "specks.png": write_specks,
    "large": write_large_folder,
    "deep.aseprite": write_deep_aseprite,
}


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE, 1024 * MEGABYTE))


def main(cli: str) -> int:
    are_all_refused: bool = True
    with tempfile.TemporaryDirectory() as scratch:
        for name, write in (CASES | IMPORTS).items():
            path: Path = Path(scratch, name)
            path.parent.mkdir(exist_ok=True)
            write(path)
            command: list[str] = ["import", "-o", f"{scratch}/out"] if name in IMPORTS else ["validate", "--json"]
            start: float = time.perf_counter()
            run: subprocess.CompletedProcess[bytes] = subprocess.run(
                [cli, *command, path], capture_output=True, preexec_fn=cap_memory, check=False
            )
            is_refused: bool = run.returncode == 1 and b"limit" in run.stdout + run.stderr
            are_all_refused &= is_refused
            print(f"{name}: {'refused' if is_refused else 'NOT REFUSED'} in {time.perf_counter() - start:.2f} s")
    return 0 if are_all_refused else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
