"""A measurement beside its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_missed(self) -> bool:
        is_low = self.at_least is not None and self.value < self.at_least
        return is_low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        target = "".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        value = f"{self.value:,.2f}" if isinstance(self.value, float) else f"{self.value:,}"
        return f"{self.name:<64}{value:>10}  {target}{'  MISSED' * self.is_missed}".rstrip()
