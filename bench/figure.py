"""One measured value, and the target that it is held against."""

from dataclasses import dataclass
from typing import Optional


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: Optional[float] = None
    at_least: Optional[float] = None

    def __str__(self) -> str:
        line = f"{self.name:<62}{_number(self.value):>9} {self.unit:<10}"
        if self.at_most is not None:
            line += _verdict("<=", self.at_most, self.value <= self.at_most)
        if self.at_least is not None:
            line += _verdict(">=", self.at_least, self.value >= self.at_least)
        return line.rstrip()


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.2f}"


def _verdict(relation: str, target: float, met: bool) -> str:
    return f" target {relation} {_number(target)}: {'met' if met else 'MISSED'}"
