"""Finds the contract for a rule by its name, and makes the rule's cases with it."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from tests.execute.intrinsics.case import SIXTEEN_BIT, TYPES, Case, Lane
from tests.execute.intrinsics.formula import Formula
from tests.harness.rules import Rule

BUILT_IN_ATOMICS = ["int", "unsigned int", "unsigned long long", "float", "double"]

ENUMERATORS = {
    "__nv_saturation_t": ["__NV_NOSAT", "__NV_SATFINITE"],
    "__nv_fp8_interpretation_t": ["__NV_E4M3", "__NV_E5M2"],
    "__nv_fp6_interpretation_t": ["__NV_E2M3", "__NV_E3M2"],
    "__nv_fp4_interpretation_t": ["__NV_E2M1"],
}


@dataclass
class Call:
    """One overload, with a choice for each enumeration that it takes."""

    name: str
    result: str
    parameters: list[str]
    options: list[str]
    case: Case
    arguments: list[str] = field(default_factory=list)

    def operands(self, *views: str) -> list[list[Formula]]:
        """Reads the parameters that are values, through the views given for the first ones."""
        types = [type for type in self.parameters if type in TYPES]
        read = [self.case.read(t, v) for t, v in zip(types, [*views, "", "", ""], strict=False)]
        self.arguments += [operand.text for operand in read]
        return [operand.lanes for operand in read]

    def rows(self, view: str = "") -> list[tuple[Formula, ...]]:
        """The operands of each lane."""
        return list(zip(*self.operands(view, view, view), strict=True))

    def returns(self, lanes: Sequence[Lane]) -> None:
        arguments = ", ".join(self.arguments + self.options)
        self.case.assign(self.result, f"{self.name}({arguments})", lanes)


Contract = Callable[..., None]

CONTRACTS: list[tuple[str, str, Contract]] = []


def contract(names: str, result: str = ".*") -> Callable[[Contract], Contract]:
    """Registers a function that takes a Call, then the groups of the pattern `names`."""

    def register(function: Contract) -> Contract:
        CONTRACTS.append((names, result, function))
        return function

    return register


def intrinsics(rules: list[Rule]) -> list[Rule]:
    """All but those that the suites math, matrix and ptx run."""

    def runs_elsewhere(rule: Rule) -> bool:
        if re.fullmatch(r"__shfl\w*_sync", rule["name"]):
            return False
        is_for_ptx = rule["name"].startswith(("ptx_", "__cvta_"))
        return is_for_ptx or rule["header"] in ("math", "warp", "mma", "wmma")

    return [rule for rule in rules if not runs_elsewhere(rule)]


def choices(name: str, type: str) -> list[str]:
    if type != "cudaRoundMode":
        return ENUMERATORS.get(type, [])
    return ["cudaRoundZero", "cudaRoundPosInf" if "e8m0" in name else "cudaRoundNearest"]


def signatures(rule: Rule) -> list[list[str]]:
    """The result and parameter types, once for each type that T is tried as."""
    types = [rule["result"], *(parameter["type"] for parameter in rule["parameters"])]
    tried = BUILT_IN_ATOMICS if rule["name"] == "atomicAdd" else [*SIXTEEN_BIT, "float"]
    each = ([re.sub(r"\bT\b", T, type) for type in types] for T in tried)
    return [list(signature) for signature in dict.fromkeys(map(tuple, each))]


def cases_of(rule: Rule) -> Iterator[Case]:
    name = rule["name"]
    found = [
        (function, match.groups(""))
        for names, result, function in CONTRACTS
        if (match := re.fullmatch(names, name)) and re.fullmatch(result, rule["result"])
    ]
    if len(found) != 1:
        raise SystemExit(f"error: {name} has {len(found)} contracts, and needs one")
    function, groups = found[0]
    for result, *parameters in signatures(rule):
        values = [type for type in parameters if not choices(name, type)]
        for options in itertools.product(*filter(None, (choices(name, t) for t in parameters))):
            case = Case(f"{name}({', '.join([*values, *options])})")
            function(Call(name, result, values, list(options), case), *groups)
            yield case
