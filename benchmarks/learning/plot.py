"""Draws the mistakes by day."""

from pathlib import Path
from statistics import mean, quantiles

from matplotlib.figure import Figure

from house.simulator.habits import CHANGE_DAY

from .assistants import Assistant, ByVoice, Default, Jarvis
from .figures import mistakes
from .naive import Naive
from .results import Run

_COLOURS = {
    Assistant.name: "#6b7280",
    Naive.name: "#d97706",
    Default.name: "#0369a1",
    ByVoice.name: "#0d9488",
    Jarvis.name: "#7c3aed",
}


def plot_mistakes(arms: dict[str, list[Run]], path: Path) -> None:
    """Draw each assistant's mean, in a band that holds the middle half of the households."""
    figure = Figure(figsize=(8, 4.2), layout="constrained")
    axes = figure.subplots()
    for name, runs in arms.items():
        colour = _COLOURS[name]
        days = range(1, runs[0].script.days + 1)
        counts = [[mistakes(run, range(day, day + 1)) for run in runs] for day in days]
        means = [mean(day) for day in counts]
        axes.plot(days, means, color=colour, linewidth=2, label=name)
        if len(runs) > 1:
            low, _, high = zip(*(quantiles(day) for day in counts), strict=True)
            axes.fill_between(days, low, high, color=colour, alpha=0.13, linewidth=0)
    if CHANGE_DAY in days:
        axes.axvline(CHANGE_DAY, color="black", linestyle=":", linewidth=1)
        axes.text(CHANGE_DAY + 0.2, 0.97, "one habit changes", transform=axes.get_xaxis_transform())
    axes.set(xlabel="Day", ylabel="Mistakes a household", xlim=(1, days[-1]), ylim=(0, None))
    axes.set_xticks([1, *days[6::7]])
    axes.set_title(f"Mistakes by day in {len(runs)} simulated households", loc="left", pad=12)
    figure.legend(loc="outside lower center", ncols=len(arms), frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=130)
