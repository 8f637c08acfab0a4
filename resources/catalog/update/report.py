"""What the command tells the maintainer."""

from dataclasses import dataclass, field


class Stop(Exception):
    """No entry of this name can be written."""


class Incomplete(Exception):
    """The index lacks wheels that this release needs. Later releases may have them."""


@dataclass
class Notes:
    """What was not read from the wheels of one release."""

    lines: list[str] = field(default_factory=list)

    def say(self, line: str) -> None:
        if line not in self.lines:
            self.lines.append(line)

    def carried(self, what: str) -> None:
        self.say(f"carried over: {what}")

    def left_out(self, what: str) -> None:
        self.say(f"left out: {what}")
