"""Matrix layouts from the vendors' own tools, which are not in the repository."""

import os
from collections.abc import Callable
from pathlib import Path


def check_vendor_layouts(glob: str, check: Callable[[Path], None]) -> None:
    """Checks the files in the directory that INTRINSIFY_LAYOUTS names, if it names one."""
    if directory := os.environ.get("INTRINSIFY_LAYOUTS"):
        files = list(Path(directory).glob(glob))
        if not files:
            raise SystemExit(f"{directory} has no layouts")
        for file in files:
            check(file)
        print(f"the layouts agree with {len(files)} files")
