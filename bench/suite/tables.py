"""Markdown tables, printed a row at a time since rows can take minutes."""

from .solvers import Outcome


def header(*titles: str) -> None:
    row(*titles)
    print("|" + "---|" * len(titles))


def row(*cells: object) -> None:
    print("| " + " | ".join(f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in cells) + " |",
          flush=True)


def rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 9.95 else f"{value:.1f}" if value >= 0.995 else f"{value:.2g}"


def duration(seconds: float, is_lower_bound: bool = False) -> str:
    text = f"{rounded(seconds * 1000)} ms" if seconds < 0.9995 else f"{rounded(seconds)} s"
    return f"> {text}" if is_lower_bound else text


def time_of(outcome: Outcome) -> str:
    return duration(outcome.seconds, not outcome.decided)


def speedup(our: Outcome, their: Outcome) -> str:
    if not our.decided:
        return "none"
    return ("" if their.decided else "> ") + rounded(their.seconds / our.seconds)
