"""The figures of one or more runs."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Sequence

from user_simulator.classroom.simulation import Played
from user_simulator.intervals import proportion


def share(successes: int, total: int) -> str:
    estimate = proportion(successes, total)
    interval = f"95% interval {estimate.low:.3f} to {estimate.high:.3f}"
    return f"{estimate.value:.3f} ({successes} of {total}; {interval})"


def summary(played: Sequence[Played]) -> str:
    done = [task for task in played if not task.fault]
    # Every notification prompts a look at the inbox, which is the easiest task and the commonest.
    harder = [task for task in played if task.intent != "CheckInbox"]
    tried, succeeded = (Counter(task.intent for task in tasks) for tasks in (played, done))
    return "\n".join(
        [
            *(f"  {intent:<22} {succeeded[intent]:>3} of {tried[intent]}" for intent in sorted(tried)),
            f"Messages a task:       {sum(len(task.transcript) for task in played) / len(played):.1f}",
            f"Without a correction:  {share(sum(not task.corrections for task in done), len(played))}",
            f"Apart from the inbox:  {share(sum(not task.fault for task in harder), len(harder))}",
            f"Task success:          {share(len(done), len(played))}",
        ]
    )


def story(task: Played) -> str:
    lines = "\n".join(f"user: {said}\nbot:  {reply}" for said, reply in task.transcript)
    return f"{task.person}, {task.intent}: {task.fault or 'corrected'}\n{textwrap.indent(lines, '    ')}"
