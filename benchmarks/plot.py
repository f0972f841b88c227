"""Draws the rates of the engine and its peers."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

_OURS, _THEIRS = "#2a6f97", "#9aa5ad"


def draw(panels: Mapping[str, Mapping[str, float]], path: Path) -> None:
    """A panel for each title, with a bar for each engine's decisions a second."""
    sizes = [len(bars) for bars in panels.values()]
    figure = Figure((7.5, 1 + 0.42 * sum(sizes)), layout="constrained")
    every = figure.subplots(len(panels), sharex=True, height_ratios=sizes, squeeze=False)[:, 0]
    for axes, (title, bars) in zip(every, panels.items(), strict=True):
        names = sorted(bars, key=bars.__getitem__)
        colors = [_OURS if name.startswith("mtg-env") else _THEIRS for name in names]
        drawn = axes.barh(names, [bars[name] for name in names], color=colors)
        axes.bar_label(drawn, fmt="{:,.0f}", padding=3)
        axes.set_title(title, loc="left")
        axes.margins(x=0.15)
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.spines[["top", "right"]].set_visible(False)
    every[-1].set_xlabel("decisions a second, random play on one core")
    figure.savefig(path, dpi=110)
