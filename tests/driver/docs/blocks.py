"""Runs a page's code blocks."""

import re
import subprocess
import tempfile
from pathlib import Path

from tests.driver.docs.page import Block, Failure


def compare(line: int, shown: list[str], actual: str) -> None:
    pattern = "".join(
        r"(?:.*\n)*?"
        if text.strip() == "..."
        else ".*".join(map(re.escape, text.rstrip().split("…"))) + r"\n"
        for text in shown
    )
    if not re.fullmatch(pattern, "".join(text.rstrip() + "\n" for text in actual.splitlines())):
        raise Failure(line, f"the page does not show what there is:\n{actual}")


def commands_of(block: Block) -> list[tuple[int, str, list[str]]]:
    """Each command, with its line and the output that the page shows for it."""
    commands = []
    lines = enumerate(block.lines, block.line + 1)
    for number, text in lines:
        if block.language == "sh" or text.startswith("$ "):
            while text.endswith(("\\", "|", "&&")):
                text += "\n" + next(lines)[1]
            commands.append((number, text.removeprefix("$ "), [] if text[:1] == "$" else ["..."]))
        elif commands:
            commands[-1][2].append(text)
        else:
            raise Failure(number, "a console block starts with '$ '")
    return commands


def run_commands(block: Block, directory: Path) -> None:
    commands = commands_of(block)
    with tempfile.TemporaryDirectory() as results:
        # One shell runs them all, so that `cd` and variables last to the end of the block.
        script = "".join(
            f"{{ :\n{text}\n}} >{results}/{line} 2>&1; echo $?\n" for line, text, _ in commands
        )
        shell = ["bash", "-o", "pipefail", "-c", script]
        statuses = subprocess.run(
            shell, cwd=directory, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        ).stdout.split()
        if len(statuses) != len(commands):
            raise Failure(block.line, "the shell did not reach the end of this block")
        for (line, text, shown), status in zip(commands, statuses, strict=True):
            output = Path(results, str(line)).read_text(encoding="utf-8", errors="replace")
            stated = re.search(r"#.*exits with (\d+)", text)
            if status != (stated[1] if stated else "0"):
                raise Failure(line, f"the command exits with {status}:\n{output}")
            compare(line, shown, output)


def run_block(block: Block, directory: Path) -> None:
    if name := block.attributes.get("file"):
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(block.lines) + "\n", encoding="utf-8")
    elif name := block.attributes.get("shows"):
        if not (directory / name).is_file():
            raise Failure(block.line, f"there is no {name}")
        compare(block.line, block.lines, (directory / name).read_text(encoding="utf-8"))
    elif block.language in ("sh", "console"):
        run_commands(block, directory)
