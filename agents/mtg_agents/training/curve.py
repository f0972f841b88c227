"""The learning curve."""

from __future__ import annotations

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, PercentFormatter

from mtg_agents.ppo.checkpoint import write_whole
from mtg_agents.training.evaluation import Score


def plot(file: Path, history: Sequence[dict[str, Any]], warm_start: int) -> None:
    """Each evaluation's share of wins, with its 95% interval."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    steps = [entry["steps"] for entry in history]
    for name in history[-1]["scores"]:
        scores = [Score(*entry["scores"][name]) for entry in history]
        (line,) = axes.plot(steps, [each.rate for each in scores], marker=".", label=name)
        lows, highs = zip(*(each.interval for each in scores), strict=True)
        axes.fill_between(steps, lows, highs, color=line.get_color(), alpha=0.15, linewidth=0)
    if warm_start:
        axes.axvspan(0, warm_start, color="0.93", zorder=0, label="warm start")
    axes.set(xlabel="steps", ylabel="games won", xlim=(0, None), ylim=(0, 1))
    axes.xaxis.set_major_formatter(EngFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=120)
    write_whole(file, image.getvalue())
