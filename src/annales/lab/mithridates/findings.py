"""What a study of the campaign found."""

from functools import partial
from math import ceil

from annales.engine.english import counted
from annales.lab.estimates import percentile, share
from annales.lab.findings import (
    PERCENTILES,
    Cell,
    Findings,
    Section,
    Table,
    by_run,
    change,
    percent,
    seeds_played,
)
from annales.lab.mithridates.games import Batch
from annales.lab.mithridates.summary import Summary
from annales.lab.runner.study import Study
from annales.mithridates.model.reasons import Ending

CampaignStudy = Study[Batch, Summary]

ENDINGS = {
    Ending.TIME: "Time ran out",
    Ending.SOLE_GENERAL: "One general left in the heartland",
    Ending.ONLY_ROMANS: "Only the great power’s governors left",
}
PACES = {"one battle": 1, "two battles": 2}  # a club night


def findings(study: CampaignStudy) -> Findings:
    batch, summary = study.batches[0], study.summaries[0]
    played = f"{batch.players} players, to turn {batch.turns}. {seeds_played(study, 'campaign')}"
    best = max(batch.bots, key=summary.share_of_wins)
    nights = counted(percentile(summary.by_battles, 90), "club night")
    answer = (
        f"No seat wins more often than {best.title()}, at {summary.share_of_wins(best):.1%}. "
        f"At one battle a night, allow {nights}: that is enough for nine campaigns in ten."
    )
    sections = [_wins(study), _battles(study), _endings(study)]
    title = "Who wins, and how long will it take?"
    return Findings("Rome, Mithridates and Asia", title, played, answer, sections)


def _wins(study: CampaignStudy) -> Section:
    tables = []
    for label, batch, summary in zip(study.labels, study.batches, study.summaries, strict=True):
        compared = summary is not study.summaries[0]
        rows: list[list[Cell]] = [
            [
                seat,
                bot,
                percent(summary.wins(seat)),
                f"{summary.mean_score(seat):.0f}",
                *[change(summary.more_wins[seat], 1, scale=100)] * compared,
            ]
            for seat, bot in batch.bots.items()
        ]
        headings = ["Seat", "Bot", "Wins", "Mean score"] + ["Change in wins"] * compared
        tables.append(Table(f"Wins by seat ({label})", headings, rows))
    note = f"A fair share is {1 / study.batches[0].players:.1%}. A shared win is divided."
    if len(tables) > 1:
        note += " A change is in percentage points, paired seed by seed with the first run."
    return Section("Who wins", note, tables)


def _battles(study: CampaignStudy) -> Section:
    compared = len(study.labels) > 1

    def battles(summary: Summary) -> list[Cell]:
        gap = "–" if summary is study.summaries[0] else change(summary.more_battles, 1)
        means = [f"{summary.battles / summary.turns:.2f}", f"{summary.battles / summary.games:.1f}"]
        return [*means, *[gap] * compared]

    def nights(pace: int, summary: Summary) -> list[Cell]:
        counts = [percentile(summary.by_battles, rank) for rank in PERCENTILES.values()]
        return [str(ceil(count / pace)) for count in counts]

    headings = ["Battles per turn", "Per campaign", *["Paired difference"] * compared]
    tables = [by_run(study, "Battles", headings, battles)] + [
        by_run(study, f"Club nights, at {words} a night", [*PERCENTILES], partial(nights, pace))
        for words, pace in PACES.items()
    ]
    note = (
        "If every battle is fought on the table. The figure under 90% is enough for nine "
        "campaigns in ten; a quick battle needs no night at all."
    )
    return Section("Battles and club nights", note, tables)


def _endings(study: CampaignStudy) -> Section:
    def endings(summary: Summary) -> list[Cell]:
        return [percent(share(summary.endings[ending], summary.games)) for ending in ENDINGS]

    def length(summary: Summary) -> list[Cell]:
        games = summary.games
        return [f"{summary.turns / games:.1f}", f"{summary.eliminations / games:.2f}"]

    tables = [
        by_run(study, "Endings", [*ENDINGS.values()], endings),
        by_run(study, "Per campaign", ["Turns", "Armies eliminated"], length),
    ]
    return Section("How campaigns end", "A campaign may end before its last turn.", tables)
