"""Prints a source file with one kernel for each rule, which calls it in every way it can be."""

import argparse

from tests.lower.rules.table import Rule, load_rules

# Deduction fails unless a call, rewritten or not, has exactly the rule's result type.
PROLOGUE = """\
#include <cmath>
#include <math.h>

template <class T> __device__ void store(volatile T *out, T value) { *out = value; }
"""


def parameter_list(rule: Rule, real: str) -> list[str]:
    return [f"{p.type.replace(rule.real, real)} {p.name}" for p in rule.parameters]


def call(rule: Rule, callee: str) -> str:
    return f"{callee}({', '.join(parameter.name for parameter in rule.parameters)})"


def wrapper(rule: Rule, specifiers: str, name: str, callee: str, real: str) -> str:
    result = rule.result.replace(rule.real, real)
    parameters = ", ".join(parameter_list(rule, real))
    return f"{specifiers} {result} {name}({parameters}) {{ return {call(rule, callee)}; }}"


def kernel(rule: Rule, callees: list[str]) -> str:
    parameters = parameter_list(rule, rule.real)
    statements = [call(rule, callee) for callee in callees]
    if rule.result != "void":
        parameters.insert(0, f"{rule.result} *out")
        statements = [f"store(out, {statement})" for statement in statements]
    body = "".join(f"  {statement};\n" for statement in statements)
    return f'extern "C" __global__ void kernel_{rule.id}({", ".join(parameters)}) {{\n{body}}}'


def definitions(rule: Rule, dialect: str) -> list[str]:
    """The kernel, after the functions that it calls. Twins share their template."""
    functions = []
    callees = [rule.name]
    if dialect in rule.overloaded_in:
        callees.append(rule.overload)
        if rule.in_std:
            callees.append(f"std::{rule.overload}")
        if rule.has_generic_helper:
            name = f"template_{rule.overload}"
            functions.append(
                wrapper(rule, "template <class T> __device__", name, rule.overload, "T")
            )
            callees.append(name)
    if rule.has_host:
        name = f"both_sides_{rule.id}"
        functions.append(wrapper(rule, "inline __host__ __device__", name, rule.name, rule.real))
        callees.append(name)
    return [*functions, kernel(rule, list(dict.fromkeys(callees)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialect", choices=["cuda", "hip"])
    parser.add_argument("--only", choices=["float", "double"])
    options = parser.parse_args()

    if options.dialect == "hip":
        print("#include <hip/hip_runtime.h>")
    print(PROLOGUE)
    texts = [
        text
        for rule in load_rules()
        if rule.exists_in(options.dialect) and options.only in (None, rule.real)
        for text in definitions(rule, options.dialect)
    ]
    print(*dict.fromkeys(texts), sep="\n")


if __name__ == "__main__":
    main()
