"""How the demo looks: chapters, commands, and answers that are checked."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

WIDTH = 100


class WrongAnswerError(Exception):
    """A check has failed, and the screen has said so."""


class Screen:
    """Standard output, in colour when it is a terminal."""

    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._console.width = min(self._console.width, WIDTH)
        self._chapters = self._checks = 0

    def chapter(self, title: str) -> None:
        self._chapters += 1
        self.gap()
        heading = Text(f"{self._chapters}. {title}", "bold")
        self._console.rule(heading, align="left", style="cyan")

    def say(self, text: str) -> None:
        self.gap()
        self._console.print(text)
        self.gap()

    def gap(self) -> None:
        self._console.print()

    def command(self, line: str) -> None:
        # Left to the terminal to wrap, so that it can be copied.
        self._console.print(Text.assemble(("  $ ", "dim"), (line, "cyan")), soft_wrap=True)

    def output(self, text: str) -> None:
        for line in text.strip().splitlines():
            self._console.print(f"    {line}".rstrip(), style="dim", soft_wrap=True)

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        table = Table(box=None, pad_edge=False, header_style="dim")
        for heading in headings:
            table.add_column(heading, overflow="fold")
        for row in rows:
            table.add_row(*row)
        self._console.print(Padding(table, (0, 0, 0, 4), expand=False))

    def check(self, question: str, answer: object, expected: object) -> None:
        """Show a real answer, and end the demo unless it is the expected one."""
        right = answer == expected
        marks = "OX" if self._console.options.ascii_only else "✓✗"
        mark = (f"  {marks[not right]} ", "bold green" if right else "bold red")
        self._console.print(Text.assemble(mark, (question, "bold")), soft_wrap=True)
        self._console.print(f"    {answer}", soft_wrap=True)
        if not right:
            self._console.print(f"    expected: {expected}", style="red", soft_wrap=True)
            raise WrongAnswerError
        self._checks += 1

    def finish(self, seconds: float) -> None:
        summary = f"All {self._checks} answers were right, in {seconds:.0f} s."
        self.gap()
        self._console.print(summary, style="bold green")
