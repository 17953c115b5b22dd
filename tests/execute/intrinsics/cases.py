"""The cases for a device, for the compiler to fold, and for the host."""

import re

from tests.execute.intrinsics.case import Case
from tests.execute.intrinsics.class_cases import class_cases
from tests.execute.intrinsics.constants import with_constants
from tests.execute.intrinsics.contract import cases_of, intrinsics, signatures
from tests.execute.intrinsics.expression_cases import expression_cases
from tests.harness.rules import Rule


def device_cases(rules: list[Rule], family: str) -> list[Case]:
    def is_excused(rule: Rule) -> bool:
        return family == "spirv" and rule["name"].startswith("__shfl_")

    logarithm = next(rule for rule in rules if rule["name"] == "logf")
    cases = [case for rule in intrinsics(rules) if not is_excused(rule) for case in cases_of(rule)]
    return [*cases, *class_cases(), *expression_cases(logarithm["maxUlp"][family])]


def folded_cases(rules: list[Rule]) -> list[Case]:
    pure = [rule for rule in intrinsics(rules) if not re.match("__shfl|__ld|atomic", rule["name"])]
    return [with_constants(case) for rule in pure for case in cases_of(rule)]


def host_cases(rules: list[Rule], headers: str) -> list[Case]:
    """The cases that CUDA's headers, as nvcc preprocesses them, can run on the host."""

    def key(name: str, parameters: str) -> tuple[str, bool, bool]:
        return name, "half" in parameters, "bfloat" in parameters

    declarations = re.findall(
        r"\(\(host\)\)[^;{}]*?\b(?!__attribute__)(\w+)\s*\(([^()]*)\)", headers
    )
    on_host = {key(*declaration) for declaration in declarations}
    # These order the zeros as documented on a GPU, but not in their fallback for the host.
    on_host -= {key(f"__h{name}_nan", "bfloat") for name in ("max", "min", "max2", "min2")}
    chosen = [
        rule
        for rule in intrinsics(rules)
        if key(rule["name"], str(signatures(rule)[0][1:])) in on_host
    ]
    return [*(case for rule in chosen for case in cases_of(rule)), *class_cases()]


def signature_checks(rules: list[Rule]) -> str:
    """Compiles only if CUDA declares each overload with the very types of its rule."""
    casts = [
        f"  static_assert(sizeof(static_cast<{result} (*)({', '.join(types)})>({rule['name']})));\n"
        for rule in intrinsics(rules)
        for result, *types in signatures(rule)
    ]
    return f"__device__ void signatures() {{\n{''.join(casts)}}}\n"
