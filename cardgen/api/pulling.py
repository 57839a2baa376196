"""`cardgen pull`."""

from cardgen.api.options import PullOptions
from cardgen.basics.findings import Findings
from cardgen.basics.wording import wrapped
from cardgen.pipeline.pulling import pull
from cardgen.pipeline.result import Result, command
from cardgen.sources.options import ReadOptions


@command(PullOptions, links=[], added=[], cut=[], changed=[])
def pull_deck(options: PullOptions, result: Result, findings: Findings) -> None:
    """Fetch each of a deck's `links` into its file. A file that was edited here is kept as a copy.

    `data` has the `links`, and the cards that were `added`, `cut` and `changed`.
    """
    pulled, changes = pull(options.deck, options.reading or ReadOptions(), findings)
    result.files = [each.file for each in pulled if each.is_changed]
    result.data["links"] = [
        {"file": str(file), "changed": is_changed, "kept": kept and str(kept)}
        for file, is_changed, kept in pulled
    ]
    for title, found in changes:
        result.summary += wrapped(found.lines(title))
        for key, cards in found.to_json().items():
            result.data[key] += cards
