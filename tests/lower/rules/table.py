"""The rules of the math library, as `intrinsify rules --format json` lists them."""

from dataclasses import dataclass

from tests.harness.rules import rules


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str


@dataclass(frozen=True)
class Rule:
    id: str
    name: str
    result: str
    parameters: tuple[Parameter, ...]
    overload: str
    overloaded_in: tuple[str, ...]
    in_std: bool
    has_host: bool
    has_integer_overloads: bool

    @property
    def real(self) -> str:
        """The floating-point type that the rule computes in."""
        types = [self.result, *(parameter.type for parameter in self.parameters)]
        return "double" if any("double" in name for name in types) else "float"

    @property
    def has_generic_helper(self) -> bool:
        """Whether one spelling serves a template's float and double. Others stay as written."""
        takes_real = any(self.real in parameter.type for parameter in self.parameters)
        return takes_real and "cuda" in self.overloaded_in and not self.has_integer_overloads

    def exists_in(self, dialect: str) -> bool:
        """A function that only HIP overloads is HIP's own."""
        return dialect == "hip" or self.overloaded_in != ("hip",)


def load_rules() -> list[Rule]:
    return [
        Rule(
            id=rule["id"],
            name=rule["name"],
            result=rule["result"],
            parameters=tuple(Parameter(**item) for item in rule["parameters"]),
            overload=rule["overload"],
            overloaded_in=tuple(rule["overloadedIn"]),
            in_std=rule["std"],
            has_host=bool(rule["host"]),
            has_integer_overloads=rule["integerOverloads"],
        )
        for rule in rules()
        if rule["header"] == "math"
    ]
