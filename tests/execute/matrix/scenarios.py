"""Launches a kernel with its warps in each state that matters when two share a wave."""

from dataclasses import dataclass
from functools import cache
from random import Random

from tests.execute.matrix.case import INPUT_SIZE, OUTPUT_SIZE, Case, Data, Trial
from tests.execute.matrix.product import rounds
from tests.harness.device import Device, LaunchError, Value
from tests.harness.number_types import pack

UNWRITTEN = b"\x5a" * OUTPUT_SIZE


@dataclass
class Scenario:
    label: str
    # A warp with no data returns at once.
    warps: list[Data | None]
    width: int = 0

    def is_uniform(self) -> bool:
        return not self.width and len({data and rounds(data) for data in self.warps}) == 1


SCENARIOS = [
    Scenario("both warps", [Data.PRECISE_B, Data.PRECISE_B]),
    Scenario("the lower warp for longer", [Data.PRECISE_B, Data.PRECISE_A]),
    Scenario("the upper warp for longer", [Data.PRECISE_A, Data.PRECISE_B]),
    Scenario("the lower warp alone", [Data.PRECISE_A, None]),
    Scenario("the upper warp alone", [None, Data.PRECISE_B]),
    Scenario("a block of 32", [Data.EXTREME_A]),
    Scenario("a block of 16 by 6", [Data.EXTREME_A, Data.EXTREME_B, Data.SOME_NAN], width=16),
    Scenario("NaN in the lower warp", [Data.ALL_NAN, Data.PRECISE_A]),
    Scenario("NaN in the upper warp", [Data.PRECISE_A, Data.ALL_NAN]),
    Scenario("a few NaNs and infinities", [Data.EXTREME_B, Data.SOME_NAN]),
]


def difference(trial: Trial | None, output: bytes) -> str | None:
    rest = bytearray(output)
    if trial:
        size = trial.type.width // 8
        for index, expected in trial.expected.items():
            place = slice(index * size, (index + 1) * size)
            actual = trial.type.decode(int.from_bytes(output[place], "little"))
            if actual != expected and (actual == actual or expected == expected):
                return f"element {index} is {actual}, not {expected}"
            rest[place] = UNWRITTEN[:size]
    return None if rest == UNWRITTEN else "it writes outside its result"


def first_failure(device: Device, case: Case, architecture: str) -> str | None:
    @cache
    def trial_of(data: Data, copy: int) -> Trial:
        return case.trial(data, Random(f"{case.name} {data} {copy}"))

    for scenario in SCENARIOS:
        # PoCL's subgroup is a row of the block, and all of it must meet at each exchange.
        if architecture == "spirv64" and case.opcode and not scenario.is_uniform():
            continue
        warps = scenario.warps
        trials = [data and trial_of(data, warps[:n].count(data)) for n, data in enumerate(warps)]
        active = sum(1 << warp for warp, trial in enumerate(trials) if trial)
        input = b"".join(trial.input if trial else b"\xff" * INPUT_SIZE for trial in trials)
        count = 32 * len(trials)
        threads = (scenario.width, count // scenario.width) if scenario.width else (count,)
        arguments = Value(pack([active], 32)), input, UNWRITTEN * len(trials)
        try:
            *_, output = device.launch(case.name, (1,), threads, *arguments)
        except LaunchError as error:
            return f"{scenario.label}: {error}"
        for warp, trial in enumerate(trials):
            if fault := difference(trial, output[warp * OUTPUT_SIZE : (warp + 1) * OUTPUT_SIZE]):
                return f"{scenario.label}: warp {warp}: {fault}"
    return None
