"""The CUDA kernel for a rule of the math library.

A kernel takes one array for each input and one for each output. The manifest describes them to
run-kernels, a line each: kernel, function, family, bound in ulp, input types, output types.
"""

from dataclasses import dataclass, field

from tests.harness.rules import Rule

VECTOR_LENGTH = 7
TYPE_CODES = {
    "float": "f32",
    "double": "f64",
    "int": "i32",
    "long": "i64",
    "long long": "i64",
    "unsigned int": "u32",
    "unsigned long": "u64",
    "unsigned long long": "u64",
}


@dataclass
class Kernel:
    rule: Rule
    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        result = self.rule["result"]
        store = (
            "" if result == "void" else self.output("int" if result == "bool" else result) + " = "
        )
        arguments = ", ".join(self.argument(p["type"]) for p in self.rule["parameters"])
        self.statements.append(f"{store}{self.rule['name']}({arguments});")

    def input(self, type_name: str) -> str:
        self.inputs.append(type_name)
        return f"in{len(self.inputs) - 1}[i]"

    def output(self, type_name: str) -> str:
        self.outputs.append(type_name)
        return f"out{len(self.outputs) - 1}[i]"

    def argument(self, type_name: str) -> str:
        pointee = type_name.removeprefix("const ").removesuffix(" *")
        if type_name == "const char *":
            return '""'
        if not type_name.endswith("*"):
            return self.input(type_name)
        if not type_name.startswith("const "):
            return "&" + self.output(pointee)
        elements = ", ".join(self.input(pointee) for _ in range(VECTOR_LENGTH))
        self.statements.append(f"const {pointee} vector[] = {{{elements}}};")
        return "vector"

    @property
    def name(self) -> str:
        return f"test_{self.rule['id']}"

    def source(self) -> str:
        parameters = [f"const {t} *in{i}" for i, t in enumerate(self.inputs)]
        parameters += [f"{t} *out{i}" for i, t in enumerate(self.outputs)]
        body = ["const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;", *self.statements]
        head = f'extern "C" __global__ void {self.name}({", ".join(parameters)}) {{'
        return "\n  ".join([head, *body]) + "\n}\n"

    def manifest_line(self, family: str) -> str:
        types = [",".join(TYPE_CODES[t] for t in ts) or "-" for ts in (self.inputs, self.outputs)]
        bound = self.rule["maxUlp"].get(family, "-")
        return f"{self.name} {self.rule['overload']} {family} {bound} {' '.join(types)}\n"
