"""Reads the parts of a Markdown page that can be tested."""

import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path


class Failure(Exception):
    """Something that a page says and that is not so."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"{line}: error: {message}")


@dataclass
class Block:
    line: int
    language: str
    attributes: dict[str, str]
    lines: list[str] = field(default_factory=list)


@dataclass
class Table:
    """A table that follows `<!-- examples: CHECK [option...] -->`. Its first row is the header."""

    line: int
    check: str
    options: list[str]
    rows: list[list[str]] = field(default_factory=list)


@dataclass
class Page:
    parts: list[Block | Table] = field(default_factory=list)
    links: list[tuple[int, str]] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)


def open_block(line: int, info: str) -> Block:
    if not info:
        raise Failure(line, "a code block needs a language, such as sh or text")
    language, *words = shlex.split(info)
    attributes = {key: value for key, _, value in (word.partition("=") for word in words)}
    if not attributes.keys() <= {"file", "shows", "not-run"} or not all(attributes.values()):
        raise Failure(line, "expected file=PATH, shows=PATH or not-run=REASON")
    if language in ("bash", "shell"):
        raise Failure(line, "commands go in an sh or a console block")
    return Block(line, language, attributes)


def read_page(path: Path) -> Page:
    page = Page()
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    table, previous = None, ""
    for number, text in lines:
        if fence := re.fullmatch("( *)```(.*)", text):
            block = open_block(number, fence[2])
            page.parts.append(block)
            for _, code in lines:
                if code.strip() == "```":
                    break
                block.lines.append(code.removeprefix(fence[1]))
        elif text.startswith("    ") and not previous:
            raise Failure(number, "an indented code block would not be tested: use a fence")
        elif marker := re.fullmatch(r"<!-- examples: (\S+)(.*) -->", text):
            table = Table(number, marker[1], marker[2].split())
            page.parts.append(table)
        elif table and text.startswith("|"):
            if not text.startswith("| ---"):
                table.rows.append([cell.strip() for cell in text.split("|")[1:-1]])
        elif table and table.rows:
            table = None

        if heading := re.fullmatch("#+ (.*)", text):
            words = re.sub(r"\]\(.*?\)|[^\w -]", "", heading[1])
            page.anchors.add(words.lower().replace(" ", "-"))
        prose = re.sub("`.*?`", "", text)
        page.links += [(number, link) for link in re.findall(r"\]\((?!\w+:)(.*?)\)", prose)]
        previous = text
    return page
