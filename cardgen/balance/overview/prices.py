"""The sections on power against cost, and on the cards that are mispriced."""

import math
import statistics
from collections.abc import Sequence

from cardgen.balance import report
from cardgen.balance.fairness.pricing import CostFit, Price, Pricing, Unpriced, figure
from cardgen.balance.overview import charts
from cardgen.balance.overview.shape import Sorting
from cardgen.balance.report import ReportOutline
from cardgen.balance.survey import DeckSurvey
from cardgen.basics.values import tidy
from cardgen.basics.wording import named, percent, short, some
from cardgen.sources.card import Card

_MOST_PICTURED, _MOST_UNPRICED, _MOST_RATES, _FEWEST_IN_A_GROUP = 12, 15, 14, 5


def power_and_cost(
    survey: DeckSurvey, pricing: Pricing, sorting: Sorting, outline: ReportOutline
) -> None:
    trusted = [fit for fit in pricing.fits if fit.is_trusted]
    _record(pricing, outline)
    _tell(pricing, trusted, outline)
    if trusted:
        _tell_groups(survey, trusted, outline)
        drawn = [_fair_plot(survey, trusted, sorting), _rates(trusted)]
    else:
        drawn = _plain_plot(survey, sorting)
    if drawn:
        outline.parts += [report.heading("Power against cost"), report.abreast(*drawn)]


def _record(pricing: Pricing, outline: ReportOutline) -> None:
    outline.data["outliers"] = [
        {"name": price.card.label, "cost": tidy(price.cost), "fair_cost": price.fair_cost}
        | {"reason": price.reason, "file": price.card.place.file, "line": price.card.place.line}
        for price in pricing.outliers
    ]
    outline.data["unpriced"] = [
        {"name": card.label, "cost": tidy(cost), "rest": rest, "reason": reason}
        | {"file": card.place.file, "line": card.place.line}
        for card, cost, reason, rest in _farthest_first(pricing)
    ]
    outline.data["fits"] = [
        {
            "of": fit.pool,
            "designs": len(fit.prices),
            "explained": fit.explained,
            "within": fit.within,
            "trusted": fit.is_trusted,
            "rates": {term.label.strip("“”"): rate for term, rate in fit.rates},
            "fair_costs": [{"name": p.card.label, "fair_cost": p.fair_cost} for p in fit.prices],
        }
        for fit in pricing.fits
    ]


def _farthest_first(pricing: Pricing) -> list[Unpriced]:
    return sorted(pricing.unpriced, key=lambda u: 0 if u.rest is None else -abs(u.cost - u.rest))


def _tell(pricing: Pricing, trusted: Sequence[CostFit], outline: ReportOutline) -> None:
    for word, sign in (("good", -1), ("poor", 1)):
        listed = [
            f"{short(price.card.label)} (costs {figure(price.cost, 2)}, "
            f"worth {figure(price.fair_cost)})"
            for price in pricing.outliers
            if sign * (price.cost - price.fair_cost) > 0
        ]
        if listed:
            whose = "its" if len(listed) == 1 else "their"
            outline.warn(f"Too {word} for {whose} cost: {named(listed)}.")
    if trusted and not pricing.outliers:
        judged = sum(len(fit.prices) for fit in trusted)
        outline.verdict.append(f"No card stands out among the {judged} that were judged.")
    for fit in (fit for fit in trusted if not fit.is_perfect):
        outline.verdict.append(
            f"A price list was fitted to {len(fit.prices)} {fit.pool}. On cards that it was not "
            f"fitted to, it explains {percent(fit.explained)} of the differences in cost, and is "
            f"within {figure(math.ceil(10 * fit.within) / 10)} of the cost for three in four."
        )
    if unpriced := _farthest_first(pricing):
        names = named(short(each.card.label) for each in unpriced[:3])
        outline.verdict.append(
            f"Not judged, as the fit cannot price all that is on {some(len(unpriced), 'design')}"
            f"{', such as' if unpriced[3:] else ':'} {names}."
        )
    outline.verdict += pricing.excuses
    if pricing.fits:
        outline.assumptions.append(
            "A fair cost is what the deck's other cards would charge for the same numbers and "
            "clauses. It knows nothing of combinations, so a named card is one to test, not a "
            "proven fault. A card that is listed twice counts once in the fit."
        )


def _tell_groups(survey: DeckSurvey, trusted: Sequence[CostFit], outline: ReportOutline) -> None:
    """Names a group whose cards are all a little cheap or dear, which no single one would show."""
    prices = [price for fit in trusted for price in fit.prices if not price.is_outlier]
    surplus = {price.card.identity: price.fair_cost - price.cost for price in prices}
    spread = max(fit.spread for fit in trusted)
    leaning = []
    for name, deck in survey.groups(survey.deck).items():
        own = [surplus[card.identity] for card in deck.cards if card.identity in surplus]
        if len(own) >= _FEWEST_IN_A_GROUP:
            mean = statistics.fmean(own)
            if abs(mean) > max(3 * spread / len(own) ** 0.5, spread / 2, 0.1):
                leaning.append(
                    f"{short(name)} cards {abs(mean):.1f} {'less' if mean > 0 else 'more'}"
                )
    if leaning:
        outline.warn(f"For the same power, some groups cost more or less: {named(leaning)}.")


def _fair_plot(
    survey: DeckSurvey, trusted: Sequence[CostFit], sorting: Sorting
) -> report.ReportPart:
    prices = [price for fit in trusted for price in fit.prices]
    prices.sort(key=lambda price: -abs(price.cost - price.fair_cost))
    dots = [
        charts.Dot(card.label, cost, fair, sorting.colour_of(card, survey.columns), is_outlier)
        for card, cost, fair, is_outlier, *_ in prices
    ]
    names = (f"{survey.columns.cost}, as printed", "Power, as a fair cost")
    band = 2 * max(fit.spread for fit in trusted) or 1e-9
    return charts.scatter("A card above the line is a bargain", names, dots, band)


def _plain_plot(survey: DeckSurvey, sorting: Sorting) -> list[report.ReportPart]:
    columns, dots = survey.columns, []
    for card in survey.deck.cards:
        numbers = [n for name in columns.power if (n := card.number(name)) is not None]
        if numbers and (cost := columns.cost_of(card)) is not None:
            dots.append(
                charts.Dot(card.label, cost, sum(numbers), sorting.colour_of(card, columns))
            )
    names = (str(columns.cost), short(" + ".join(columns.power), 40))
    return [charts.scatter("Each design's numbers, added up", names, dots)] if dots else []


def _rates(trusted: Sequence[CostFit]) -> report.ReportPart:
    """The numbers first, then the phrases that move a cost most."""
    rows = []
    for fit in trusted:
        (_, base), *others = fit.rates
        ranked = sorted(others, key=lambda pair: (pair[0].is_text, -abs(pair[1])))
        whose = fit.pool.replace("designs", "").replace("numbers", "stats").strip()
        priced = [(f"Base, {whose}" if len(trusted) > 1 else "Base", base)]
        for term, rate in ranked[: _MOST_RATES // len(trusted) - 1]:
            is_number = term.is_each and not term.is_text
            priced.append((f"+ each {term.label}" if is_number else f"+ {term.label}", rate))
        rows += [
            (label, rate, f"{round(rate, 2) + 0:.2f}".replace("-", "−")) for label, rate in priced
        ]
    return report.bars("What the deck charges", rows, pitch=min(19, 170 // len(rows)))


def pictured(pricing: Pricing) -> list[Card]:
    return [price.card for price in pricing.outliers[:_MOST_PICTURED]]


def mispriced(pricing: Pricing, designs: report.Designs, outline: ReportOutline) -> None:
    if not (outliers := pricing.outliers):
        return
    cards = [_pictured(price, designs) for price in outliers[:_MOST_PICTURED]]
    outline.parts.append(report.heading("Cards to look at", "The farthest from a fair cost first."))
    outline.parts += report.in_rows(cards, 2)
    rest = [
        (p.card.label, figure(p.cost, 2), figure(p.fair_cost)) for p in outliers[_MOST_PICTURED:]
    ]
    outline.parts += report.tables(["Others", "Cost", "Fair cost"], rest)


def unpriced(pricing: Pricing, outline: ReportOutline) -> None:
    """What the text that cannot be priced must be worth, for the designer to judge."""
    rows = [
        (card.label, figure(cost, 2), figure(rest), figure(cost - rest))
        for card, cost, _, rest in _farthest_first(pricing)
        if rest is not None
    ]
    if rows:
        text = (
            "These are not judged, since each has text that too few other cards share. If a cost "
            "is fair, that text is worth the last figure: less than 0 for a drawback."
        )
        text += f" These are the farthest of {len(rows)}." if len(rows) > _MOST_UNPRICED else ""
        header = ["Card", "Cost", "All else is worth", "So its text must be worth"]
        outline.parts += [report.heading("Unpriced cards", text)]
        outline.parts += report.tables(header, rows[:_MOST_UNPRICED])


def _pictured(price: Price, designs: report.Designs) -> report.ReportPart:
    verdict, _, reason = price.reason.partition(". ")
    return {
        "part": "mispriced",
        "face": report.face_of(price.card, designs),
        "name": short(price.card.label, 40),
        "verdict": verdict.partition(" of ")[0],
        "cost": figure(price.cost, 2),
        "fair_cost": figure(price.fair_cost),
        "row": price.card.place.line or "",
        "reason": short(reason, 420),
    }
