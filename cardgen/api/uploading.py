"""`cardgen upload`."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from cardgen.basics.findings import Findings
from cardgen.basics.output import publishing
from cardgen.basics.progress import track
from cardgen.basics.wording import named, some
from cardgen.export.extras import write_extras
from cardgen.export.options import TargetOptions, UploadOptions
from cardgen.export.upload.order import GAME, read_order
from cardgen.export.upload.plan import SiteCall, removing_calls, sending_calls
from cardgen.export.upload.record import RECORD, read_record, upload_lock
from cardgen.export.upload.sending import Upload
from cardgen.export.upload.site import Clock, read_address, read_credentials, signed_in
from cardgen.export.vendors import gamecrafter
from cardgen.layout.edition import GameEdition
from cardgen.pipeline.editions import count_into, game_edition
from cardgen.pipeline.opening import checked_game, for_an_order, ordered_parts
from cardgen.pipeline.result import Result, command
from cardgen.pipeline.steps import Source
from cardgen.sources.options import ReadOptions

_UNTRIED = (
    "No real upload has been tried: cardgen has been tested only against a stand-in for the site. "
    "Check every part there before you order."
)


@command(UploadOptions, designs=0, cards=0, game_id=None, calls=[], prices={})
def upload_deck(options: UploadOptions, result: Result, findings: Findings) -> None:
    """Export a deck or a game, and make or update it at The Game Crafter.

    The credentials come from TGC_API_KEY_ID, TGC_USERNAME and TGC_PASSWORD. `remove` says whether
    to delete there what has left the game: it may be a function that is shown the list.
    """
    findings.note("untried", _UNTRIED)
    address = read_address()
    credentials = None if options.dry_run else read_credentials()
    game = _export(options.deck, Path(options.out), options.reading, result, findings)
    folder = Path(options.out) / game.name
    order, path = read_order(game, folder, _title(game, options.reading)), folder / RECORD
    parts = (
        [part.deck.name for part in game.parts]
        if options.reading and options.reading.parts
        else None
    )
    with upload_lock(path):
        record = read_record(path, address, game.game.path)
        if credentials is None:
            _list([*removing_calls(order, record, parts), *sending_calls(order, record)], result)
        else:
            with signed_in(address, credentials, Clock()) as site:
                upload = Upload(site, order, record, path, findings)
                upload.prepare(options.new_game, options.designer)
                removals = removing_calls(order, record, parts, upload.shared_sets)
                calls = [
                    *_agreed(removals, options.remove, findings),
                    *sending_calls(order, record),
                ]
                _send(upload, calls, result, findings)
                if not findings.failed:
                    _show_prices(upload, result, findings)
            result.files.append(path)
    if game.stock:
        stock = ", ".join(map(str, game.stock))
        result.summary.append(f"Add these from the site's shop, if you have not yet: {stock}.")
    if GAME in record.made:
        result.data["game_id"] = record.made[GAME].id


def _export(
    deck: Source, out: Path, reading: ReadOptions | None, result: Result, findings: Findings
) -> GameEdition:
    opened = ordered_parts(for_an_order(checked_game(deck, findings, reading)))
    game = game_edition(opened, findings, resize=gamecrafter.size_for)
    count_into(result, game)
    findings.stop_if_failed(result.strict)
    with publishing(out / game.name, findings, opened.path) as output:
        options = TargetOptions()
        gamecrafter.export(game, output, findings, options)
        write_extras(game, "gamecrafter", output, findings, options, proof=False, archive=False)
        findings.stop_if_failed(result.strict)
    result.files = output.files
    return game


def _title(game: GameEdition, reading: ReadOptions | None) -> str:
    """Each language is a game of its own, and its title may be the same as the source's."""
    title = " ".join(game.title.split()) or game.name
    return f"{title} ({reading.lang})" if reading and reading.lang else title


def _agreed(
    removals: list[SiteCall], remove: bool | Callable[[Sequence[str]], bool], findings: Findings
) -> list[SiteCall]:
    names = [call.what for call in removals]
    if not names or (remove(names) if callable(remove) else remove):
        return removals
    message = (
        f"The site still has {named(names)}, which the game no longer has, and would print them. "
        "--remove deletes them there."
    )
    findings.warning("not-removed", message)
    return []


def _as_json(calls: Sequence[SiteCall]) -> list[dict[str, str]]:
    return [{"method": call.method, "path": call.path, "what": call.what} for call in calls]


def _list(calls: Sequence[SiteCall], result: Result) -> None:
    result.data["calls"] = _as_json(calls)
    result.summary += map(str, calls)
    result.summary.append(
        f"Nothing was sent. Going by the record, an upload would make {some(len(calls), 'change')}."
    )


def _send(upload: Upload, calls: Sequence[SiteCall], result: Result, findings: Findings) -> None:
    done = []
    with findings.catching():
        for call in track(calls, "Uploading"):
            upload.perform(call)
            done.append(call)
    result.data["calls"] = _as_json(done)
    if not calls:
        result.summary.append("There was nothing to send to The Game Crafter.")
        return
    tally = Counter("file" if call.path == "/file" else call.method for call in done)
    result.summary.append(
        f"At The Game Crafter: {some(tally['file'], 'file')} sent, {tally['POST']} made, "
        f"{tally['PUT']} updated, {tally['DELETE']} removed."
    )
    if left := len(calls) - len(done):
        result.summary.append(f"It stopped with {some(left, 'change')} to go.")
    else:
        result.summary.append("Nothing has been ordered. Proof each new picture at the site.")


def _show_prices(upload: Upload, result: Result, findings: Findings) -> None:
    if not (prices := upload.prices()):
        findings.note("no-prices", "The site gave no prices. Look on the game's page there.")
        return
    result.data["prices"] = {str(copies): price for copies, price in prices.items()}
    each = ", ".join(f"${price:,.2f} if you order {copies}" for copies, price in prices.items())
    result.summary.append(f"The site's price for a copy: {each}.")
