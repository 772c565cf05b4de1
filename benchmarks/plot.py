"""Draws cost against the number of consumers."""

import pathlib
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import ScalarFormatter

from .costs import Row

_HOOKS = ("relation-changed", "update-status", "config-changed", "new-hostname")
_PANELS = {
    "Hook tool calls above the empty charm's": lambda r: r["hook_tools"] - r["floor_hook_tools"],
    "API requests": lambda r: r["api_reads"] + r["api_writes"],
    "CPU above the empty charm's (ms)": lambda r: r["cpu_ms"] - r["floor_cpu_ms"],
}


def draw(rows: Sequence[Row], path: pathlib.Path) -> None:
    figure = Figure(figsize=(11, 3.8), layout="constrained")
    for axes, (title, cost) in zip(figure.subplots(1, 3), _PANELS.items(), strict=True):
        for hook in _HOOKS:
            points = [(row["consumers"], cost(row)) for row in rows if row["hook"] == hook]
            axes.loglog(*zip(*points, strict=True), marker="o", label=hook)
        axes.set_title(title, fontsize=10)
        axes.set_xlabel("consumers")
        axes.grid(alpha=0.3)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(ScalarFormatter())
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    figure.savefig(path, dpi=100)
