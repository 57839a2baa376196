"""Whether every player gets to lead and succeed."""

import numpy as np

from cardgen.games import report
from cardgen.games.luck import Array
from cardgen.games.study import Study


def turns_taken(study: Study, leaders: Array, passed: Array, trek: Array) -> None:
    """The arrays have an entry for each test."""
    treks, party = study.luck.treks, study.plan.party
    rows = []
    for index, player in enumerate(party):
        theirs = leaders == index
        led, won = (np.bincount(trek[mask], minlength=treks) for mask in (theirs, theirs & passed))
        rows.append(
            {
                "name": player.name,
                "leads": float(led.mean()),
                "ever_leads": float((led > 0).mean()),
                "ever_passes": float((won > 0).mean()),
                "pass_rate": float(won.sum() / led.sum()) if led.any() else None,
            }
        )
    study.data["players"] = rows
    least = min(rows, key=lambda row: row["ever_passes"])
    unlucky = [row["name"] for row in rows if row["ever_passes"] < 0.5]
    share = report.percent(least["ever_passes"])
    study.verdict.append(
        f"In most treks there is no success for {report.named(unlucky)}: "
        f"{least['name']} has one in {share}."
        if unlucky
        else f"Everyone leads and succeeds in most treks: {least['name']} least, in {share}."
    )
    cells = (
        [
            row["name"],
            f"{row['leads']:.2f}",
            report.percent(row["ever_leads"]),
            report.percent(row["ever_passes"]),
            "–" if row["pass_rate"] is None else report.percent(row["pass_rate"]),
        ]
        for row in rows
    )
    header = ["Player", "Leads a trek", "Leads at all", "Succeeds at all", "Tests passed"]
    study.parts += [report.heading("Does everyone get a turn?"), report.table(header, cells)]
