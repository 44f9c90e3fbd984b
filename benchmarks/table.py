"""A measurement beside its yardstick and its goal."""

from dataclasses import dataclass

HEADER = "| Measure | Annales | Against | Ratio | Goal | Met |\n|---|--:|---|--:|---|---|"


@dataclass
class Row:
    measure: str
    value: float
    against: str
    yardstick: float
    form: str  # how to print either figure
    at_least: float | None = None
    at_most: float | None = None
    faults: int | None = None  # errors and losses, where the goal is to have none

    def markdown(self) -> str:
        ratio = self.value / self.yardstick
        value, yardstick = self.form.format(self.value), self.form.format(self.yardstick)
        cells = [self.measure, value, f"{yardstick}, {self.against}", f"{ratio:.2f} ×"]
        return f"| {' | '.join([*cells, *self._verdict(ratio)])} |"

    def _verdict(self, ratio: float) -> tuple[str, str]:
        if self.faults is not None:
            return "no error, none lost", f"no: {self.faults}" if self.faults else "yes"
        if self.at_least:
            return f"at least {self.at_least} ×", "yes" if ratio >= self.at_least else "no"
        if self.at_most:
            return f"at most {self.at_most} ×", "yes" if ratio <= self.at_most else "no"
        return "none", ""
