"""Draws cost against the number of consumers."""

import pathlib
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, ScalarFormatter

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
        # Hollow and different markers, since some of the lines coincide.
        for hook, marker in zip(_HOOKS, "osx^", strict=True):
            points = [(row["consumers"], cost(row)) for row in rows if row["hook"] == hook]
            axes.loglog(*zip(*points, strict=True), marker=marker, fillstyle="none", label=hook)
        axes.set_title(title, fontsize=10)
        axes.set_xlabel("consumers")
        axes.set_ylim(5, 10_000)
        axes.grid(alpha=0.3)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(ScalarFormatter())
            axis.set_minor_formatter(NullFormatter())
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    figure.savefig(path, dpi=100)
