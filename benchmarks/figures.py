"""Measured figures beside their targets, as a Markdown table."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import click


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    measured: str
    value: str
    target: str = ""
    met: bool = True


def print_table(figures: Iterable[Figure]) -> bool:
    """Each row appears as soon as it is measured. Says whether every target was met."""
    click.echo("| Measure | Measured | Figure | Target | |\n| --- | --- | --- | --- | --- |")
    all_met = True
    for figure in figures:
        verdict = ("met" if figure.met else "**missed**") if figure.target else ""
        click.echo(f"| {figure.name} | {figure.measured} | {figure.value} | {figure.target} | {verdict} |")
        all_met &= figure.met
    return all_met


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms" if seconds < 0.1 else f"{seconds * 1000:,.0f} ms"
