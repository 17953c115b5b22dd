"""The sources of a tree: their flags, and the headers that they include."""

import functools
import hashlib
import json
import os
import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)', re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """Paths inside the tree are relative to it, so that they hold for a rewritten copy too."""

    path: Path
    flags: tuple[str, ...]
    files: tuple[Path, ...]  # Itself, and each header of the tree that an #include may reach.


@functools.cache
def includes(file: Path) -> list[tuple[bool, str]]:
    """Each name, and whether it is in quotes. Those under a false #if count too."""
    found = INCLUDE.findall(file.read_bytes())
    return [(opening == b'"', os.fsdecode(name)) for opening, name in found]


def digest(root: Path, files: Sequence[Path]) -> str:
    hashes = (hashlib.sha256((root / file).read_bytes()).digest() for file in files)
    return hashlib.sha256(b"".join(hashes)).hexdigest()


class Tree:
    def __init__(self, root: Path, system_directories: Sequence[Path]) -> None:
        self.root = root.resolve()
        self.system_directories = system_directories
        self.by_name: dict[str, list[Path]] = defaultdict(list)
        for file in sorted(self.root.rglob("*")):
            if file.is_file():
                self.by_name[file.name].append(file.relative_to(self.root))

    def guess_directory(self, name: str, includer: Path, source: Path) -> Path | None:
        """Of the directories that hold `name`, the one whose path begins most like the source's."""
        if any((directory / name).exists() for directory in self.system_directories):
            return None
        tail = Path(name).parts
        namesakes = self.by_name.get(tail[-1], [])
        files = (f for f in namesakes if f.parts[-len(tail) :] == tail and f != includer)
        return max(
            (file.parents[len(tail) - 1] for file in files),
            key=lambda each: (
                len(os.path.commonprefix([f"{each}/", str(source)])),
                -len(each.parts),
            ),
            default=None,
        )

    def source(self, path: Path, flags: Sequence[str], guesses: bool) -> Source:
        flags = list(flags)
        files = [path]
        for file in files:
            for is_quoted, name in includes(self.root / file):
                search = [file.parent] if is_quoted else []
                search += [Path(flag[2:]) for flag in flags if flag.startswith("-I")]
                directory = next((d for d in search if (self.root / d / name).is_file()), None)
                if not directory and guesses:
                    directory = self.guess_directory(name, file, path)
                    flags += [f"-I{directory}"] if directory else []
                if directory:
                    header = Path(os.path.normpath(directory / name))
                    if header not in files and (self.root / header).is_file():
                        files.append(header)
        return Source(path, tuple(flags), tuple(files))

    def relative(self, path: Path) -> Path:
        path = path.resolve()
        return path.relative_to(self.root) if path.is_relative_to(self.root) else path

    def read_database(self, database: Path) -> dict[Path, list[str]]:
        """The flags of each file that nvcc and Clang spell alike."""

        def portable(words: Iterator[str], directory: Path) -> Iterator[str]:
            for word in words:
                if match := re.fullmatch(r"(-I|-isystem|-include|-D|-U)=?(.*)", word):
                    flag, value = match[1], match[2] or next(words)
                    if flag not in ("-D", "-U"):
                        value = str(self.relative(directory / value))
                    yield from [flag + value] if len(flag) == 2 else [flag, value]
                elif word.startswith(("-std=", "--std=")):
                    yield word

        flags = {}
        for entry in json.loads(database.read_text()):
            directory = database.parent / entry["directory"]
            words = iter(entry.get("arguments") or shlex.split(entry["command"]))
            flags[self.relative(directory / entry["file"])] = list(portable(words, directory))
        return flags
