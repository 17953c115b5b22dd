"""The parts of the checkout that tests and benchmarks read."""

from importlib.resources import files
from pathlib import Path

CHECKOUT = Path(str(files("tests"))).resolve().parent
EXAMPLES = CHECKOUT / "examples"
