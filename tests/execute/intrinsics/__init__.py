"""Importing this package registers every contract."""

from tests.execute.intrinsics import (  # noqa: F401
    cast_contracts,
    float_contracts,
    integer_contracts,
    memory_contracts,
    minifloat_contracts,
)
