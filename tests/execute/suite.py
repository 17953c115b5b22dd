"""What a suite gives the driver: its source, and how to judge what is made of that."""

import re
import subprocess
import sys
from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from tests.harness.toolchain import Module, Platform

T = TypeVar("T")


class Suite(ABC):
    """Each check yields a line for each fault."""

    links_ocml = False
    emits_amd_assembly = True
    spirv_version = "1.2"

    def __init__(self, options: Namespace, platform: Platform) -> None:
        self.options = options
        self.platform = platform

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        return

    @abstractmethod
    def source(self) -> str: ...

    def check_rewritten(self, text: str) -> Iterable[str]:
        return ()

    def check_assembly(self, module: Module) -> Iterable[str]:
        return ()

    @abstractmethod
    def execute(self, modules: list[Module]) -> Iterable[str]:
        """Gets all modules at once, so that they can share the oracle's results."""

    def select(self, cases: Iterable[T], label: Callable[[T], str]) -> list[T]:
        chosen = [case for case in cases if re.search(self.options.only, label(case))]
        if not chosen:
            raise SystemExit("error: no case is selected")
        return chosen

    def write_manifest(self, text: str) -> Path:
        path: Path = self.options.work / "manifest"
        path.write_text(text)
        return path

    @property
    def family(self) -> str:
        """As the rules name it."""
        return "spirv" if self.platform is Platform.SPIRV else "amdgcn"


def run_oracle(*command: str | Path) -> Iterable[str]:
    """For an oracle in C++, which launches the kernels and prints its own verdicts."""
    sys.stdout.flush()
    if status := subprocess.run(command).returncode:
        yield f"{command[0]} exits with {status}"
