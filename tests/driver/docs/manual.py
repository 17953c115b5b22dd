"""Tests the manual: its commands, its examples and its links. README.md here has the notation."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.driver.docs.blocks import run_block
from tests.driver.docs.page import Failure, Page, Table, read_page
from tests.driver.docs.tables import check_table


def check_links(path: Path, page: Page) -> None:
    for line, link in page.links:
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        if not target.exists():
            raise Failure(line, f"{name} is not in the manual")
        try:
            found = not anchor or anchor in read_page(target).anchors
        except Failure:
            continue  # The other page fails for itself.
        if not found:
            raise Failure(line, f"there is no heading for {link}")


def check_page(path: Path, root: Path, build: Path, directory: Path) -> None:
    page = read_page(path)
    shutil.copytree(root / "examples", directory / "examples")
    (directory / "build").mkdir()
    for name in ("bin", "lib", "include"):
        (directory / "build" / name).symlink_to(build / name)
    for part in page.parts:
        if isinstance(part, Table):
            check_table(part, directory)
        elif reason := part.attributes.get("not-run"):
            print(f"{path}:{part.line}: note: not run: {reason}")
        else:
            run_block(part, directory)
    check_links(path, page)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="holds README.md, docs/ and examples/")
    parser.add_argument("build", type=Path, help="holds bin/intrinsify")
    parser.add_argument("pages", type=Path, nargs="*", help="default: all of them")
    arguments = parser.parse_args()
    root, build = arguments.root, arguments.build.resolve()
    os.environ["PATH"] = f"{build / 'bin'}{os.pathsep}{os.environ['PATH']}"

    status = 0
    for path in arguments.pages or [root / "README.md", *sorted(root.glob("docs/**/*.md"))]:
        with tempfile.TemporaryDirectory() as directory:
            try:
                check_page(path, root, build, Path(directory))
            except Failure as failure:
                print(f"{path}:{failure}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
