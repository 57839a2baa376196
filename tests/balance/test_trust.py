"""The columns that the solver guesses, the cards that it will not judge, and its every sentence."""

import math
import random
import re
from collections import Counter

import pytest

from cardgen import balance_deck
from tests.balance.decks import CASES, balanced, report_text
from tests.balance.seeded import seeded_set, write_csv
from tests.games.examples import only


def case(name, tmp_path, **options):
    return balance_deck(CASES / name, out=tmp_path, **options).data


def of_rows(rows, tmp_path, **options):
    return balance_deck(write_csv(tmp_path / "set.csv", rows), out=tmp_path / "out", **options)


def test_a_copy_of_the_cost_is_no_power(tmp_path):
    data = case("cost-twice.csv", tmp_path)
    assert data["columns"]["power"] == ["Attack", "Health"]
    assert [card["name"] for card in data["outliers"]] == ["Huge Bargain"]


def test_a_perfect_fit_is_no_clean_bill(tmp_path):
    data = case("cost-twice.csv", tmp_path, power="Mana Value")
    verdict = " ".join(data["verdict"])
    assert "follow exactly from Mana Value" in verdict and "stands out" not in verdict
    assert not data["fits"][0]["trusted"]


def test_columns_are_found_under_a_databases_names(tmp_path):
    found = case("code-columns.csv", tmp_path)["columns"]
    assert (found["type"], found["group"], found["power"]) == ("type_code", "faction_code", [])


def test_the_rarest_type_is_the_rarest(tmp_path):
    assert "rarest types are Relic and Crown" in case("rarest-type.csv", tmp_path)["verdict"][-1]


def test_columns_are_judged_by_what_they_hold(tmp_path):
    (rows, wrong), rng = seeded_set(3), random.Random(1)
    shelves, ranks = rng.sample(range(1, 61), 60), rng.sample(range(30_000), 60)
    for index, row in enumerate(rows):
        row |= {"Shelf": shelves[index], "Fame": ranks[index], "Wave": 1 + index // 20}
        row |= {"Printed": rng.randint(2019, 2024), "Starter": rng.randint(0, 1)}
        row |= {"Resale": 50 * row["Cost"], "trashCost": rng.randint(1, 4)}
        row |= {"stripped_text": row["Text"].lower(), "flavorText": f"So sang bard {index} of old."}
        row["typeLine"] = f"{row.pop('Type')} — {rng.choice(['Elf', 'Orc Scout'])}"
    data = of_rows(rows, tmp_path, targets=["mean_fame=0.."]).data
    taken = {"cost": "Cost", "power": ["Attack", "Health"], "text": ["Text"]}
    assert data["columns"] == taken | {"type": "typeLine", "group": "Faction"}
    assert data["types"] == {"Creature": 60} and data["targets"]["mean_fame"]["met"]
    assert {card["name"] for card in data["outliers"]} == wrong


def test_a_text_that_stands_twice_counts_once(tmp_path):
    rows = [row | {"Plain": row["Text"]} for row in seeded_set(3, style="spells")[0]]
    once, twice = (of_rows(rows, tmp_path, text=t).data for t in (["Text"], ["Text", "Plain"]))
    assert once["fits"] == twice["fits"]


def test_two_costs_are_asked_about_and_none_fits_nothing(tmp_path):
    rows = [row | {"Price": 9 - row["Attack"]} for row in seeded_set(3)[0]]
    assert "so might 'Price' be" in only(of_rows(rows, tmp_path), "warning").message
    assert balanced(tmp_path / "set.csv", cost="Cost").data["outliers"]
    levelled = [{"Level": row.pop("Cost")} | row for row in seeded_set(3)[0]]
    data = of_rows(levelled, tmp_path).data
    assert not data["fits"] and "No column was taken as a cost" in " ".join(data["verdict"])


def test_a_card_whose_worth_is_in_its_text_is_listed_and_never_accused(tmp_path):
    rows, wrong = seeded_set(3)
    for name, cost, might, text in (
        ("Doom Herald", 8, 1, "Destroy every other creature."),
        ("Sleeping Hill", 1, 7, "It cannot attack or block."),
        ("Mimic", 5, "*", "Flying."),
    ):
        rows.append(rows[0] | {"Name": name, "Cost": cost, "Attack": might, "Text": text})
    result = of_rows(rows, tmp_path)
    assert {card["name"] for card in result.data["outliers"]} == wrong
    unpriced = {card["name"]: card["reason"] for card in result.data["unpriced"]}
    assert "Destroy every other" in unpriced["Doom Herald"] and "'*'" in unpriced["Mimic"]
    assert "Sleeping Hill" in report_text(result).partition("must be worth")[2]


def test_a_reprint_does_not_vouch_for_itself(tmp_path):
    rows, wrong = seeded_set(3)
    data = of_rows(rows + 5 * [row for row in rows if row["Name"] in wrong], tmp_path).data
    assert sorted(card["name"] for card in data["outliers"]) == sorted(wrong)


def test_a_fit_is_judged_on_cards_that_it_never_saw(tmp_path):
    """Among so many columns of noise, some will fit the costs by chance."""
    rng = random.Random(2)
    rows = [
        {"Name": f"Card {n}", "Cost": rng.randint(1, 7)}
        | {f"Stat {letter}": rng.randint(0, 6) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
        for n in range(24)
    ]
    data = of_rows(rows, tmp_path).data
    assert not data["fits"][0]["trusted"] and not data["outliers"]


def any_deck(seed):
    rng = random.Random(seed)
    style = rng.choice(["rounded", "noisy", "budget", "spells"])
    rows = seeded_set(seed, rng.choice([4, 15, 40, 70]), rng.choice([0, 2]), style)[0]
    kinds = [f"Kind{letter}" for letter in "ABCDEFGHIJKLMNOP"[: rng.choice([2, 16])]] + [""]
    for row in rows:
        row["Count"] = rng.choice([1, 1, 2, 4])
        row["Type"] = rng.choice(kinds) if seed % 2 else row["Type"]
        row["Cost"] = rng.choice([1, 3, 5]) if seed % 5 == 0 else row["Cost"]
        row["Cost"] = "" if rng.random() < 0.05 else row["Cost"]
        row["Text"] += f" Summon {row['Name'].replace(' ', 'x' * rng.randint(1, 60))}." * (
            rng.random() < 0.1
        )
    return rows


class Claims:
    """Works each kind of sentence out again from the rows. A method's docstring is its pattern."""

    def __init__(self, rows, data):
        self.rows, self.data = rows, data
        self.copies = [row for row in rows for _ in range(row["Count"])]
        self.costs = Counter(row["Cost"] for row in self.copies if row["Cost"] != "")

    def curve(self, low, high, mean, cards, peak, left_out):
        r"""Costs run from (\d+) to (\d+), with a mean of ([\d.]+) and a peak of (\d+) cards? at
        (\d+)\.(?: The curve leaves out (\d+) cards? with no number for a cost\.)?"""
        assert (int(low), int(high)) == (min(self.costs), max(self.costs))
        assert float(mean) == pytest.approx(
            sum(self.costs.elements()) / self.costs.total(), abs=0.006
        )
        assert self.costs[int(peak)] == int(cards) == max(self.costs.values())
        assert int(left_out or 0) == len(self.copies) - self.costs.total()

    def gap(self, costs):
        r"""The curve has a gap: no card costs (.*)\."""
        assert not any(self.costs[int(cost)] for cost in costs.split(" or "))

    def rarest(self, names, first, hand, fifth):
        r"""The rarest types?(?:,| are) (.*?)(?:,|\. Each) is in >?(\d+)% of opening hands of (\d),
        and has turned up by turn 5 in >?(\d+)% of games\."""
        types, size = Counter(row["Type"] for row in self.copies if row["Type"]), len(self.copies)
        fewest = min(types.values())
        assert {types[name] for name in re.findall(r"[A-Z]\w+", names)} == {fewest}
        for said, seen in ((first, int(hand)), (fifth, int(hand) + 4)):
            chance = 1 - math.comb(size - fewest, seen) / math.comb(size, seen)
            assert int(said) == pytest.approx(min(99, 100 * chance), abs=0.51)

    def groups(self, cheapest, low, dearest, high):
        r"""By Faction, (\w+) is the cheapest, at ([\d.]+) a card, and (\w+) the dearest, at
        ([\d.]+)\."""
        for name, said in ((cheapest, low), (dearest, high)):
            own = [r["Cost"] for r in self.copies if r["Faction"] == name and r["Cost"] != ""]
            assert float(said) == pytest.approx(sum(own) / len(own), abs=0.051)
        assert float(low) <= float(high)

    def mispriced(self, word, cards):
        r"""Too (good|poor) for \w+ cost: (.*)\."""
        costs = {row["Name"]: row["Cost"] for row in self.rows}
        for name, cost, worth in re.findall(r"(Card \d+) \(costs (\d+), worth ([\d.]+)\)", cards):
            assert costs[name] == int(cost) and (float(worth) > int(cost)) == (word == "good")
            assert name not in [card["name"] for card in self.data["unpriced"]]

    def none_named(self, judged):
        r"""No card stands out among the (\d+) that were judged\."""
        assert not self.data["outliers"]
        assert int(judged) == sum(fit["designs"] for fit in self.data["fits"] if fit["trusted"])

    def fitted(self, designs, explained, within):
        r"""A price list was fitted to (\d+) .*\. On cards that it was not fitted to, it
        explains >?(\d+)% of the differences in cost, and is within ([\d.]+) of the cost for
        three in four\."""
        fit = next(fit for fit in self.data["fits"] if fit["designs"] == int(designs))
        costs = {row["Name"]: row["Cost"] for row in self.rows}
        misses = [abs(card["fair_cost"] - costs[card["name"]]) for card in fit["fair_costs"]]
        assert sum(miss <= float(within) for miss in misses) >= 0.65 * len(misses)
        assert int(explained) >= 50

    def unpriced(self, designs, names):
        r"""Not judged, as the fit cannot price all that is on (\d+) designs?(?::|, such as)
        (.*)\."""
        judged = {card["name"] for fit in self.data["fits"] for card in fit["fair_costs"]}
        assert int(designs) == len(self.data["unpriced"])
        assert not judged & set(re.findall(r"Card \d+", names))

    def small(self, designs):
        r"""With (\d+) costed designs?, the deck is too small to fit a fair cost to\. That takes
        20\."""
        assert int(designs) == sum(row["Cost"] != "" for row in self.rows) < 20

    def few(self, designs):
        r"""The .* are too few \((\d+)\) to be judged\."""
        assert 0 < int(designs) < 12

    def untrusted(self, explained, designs):
        r"""On cards that it was not fitted to, a price list explains only <?(\d+)% of the costs of
        (\d+) .*, which is too little to call any of them mispriced\."""
        fit = next(fit for fit in self.data["fits"] if fit["designs"] == int(designs))
        named = {card["name"] for card in self.data["outliers"]}
        assert int(explained) <= 50 and not named & {card["name"] for card in fit["fair_costs"]}

    def perfect(self, designs):
        r"""The costs of (\d+) .* follow exactly from .*\. A perfect fit shows .*"""
        costs = {row["Name"]: row["Cost"] for row in self.rows}
        cards = [card for fit in self.data["fits"] for card in fit["fair_costs"]]
        assert sum(card["fair_cost"] == costs[card["name"]] for card in cards) >= int(designs)

    def leaning(self, groups):
        r"""For the same power, some groups cost more or less: (.*)\."""
        fair = {c["name"]: c["fair_cost"] for fit in self.data["fits"] for c in fit["fair_costs"]}
        for name, word in re.findall(r"(\w+) cards [\d.]+ (less|more)", groups):
            own = [row for row in self.rows if row["Faction"] == name and row["Name"] in fair]
            assert (sum(fair[row["Name"]] - row["Cost"] for row in own) > 0) == (word == "less")


@pytest.mark.parametrize("seed", range(16))
def test_every_sentence_of_the_verdict_is_true_of_the_deck(tmp_path, monkeypatch, seed):
    monkeypatch.setattr("cardgen.pipeline.measuring.write_report", lambda *_: None)  # For speed.
    monkeypatch.setattr("cardgen.pipeline.measuring.card_designs", lambda *_: {})
    data = of_rows(rows := any_deck(seed), tmp_path, type="Type", by="Faction").data
    claims = Claims(rows, data)
    checks = [getattr(claims, name) for name in vars(Claims) if not name.startswith("_")]
    for sentence in data["verdict"]:
        matched = [(c, re.fullmatch(" ".join(c.__doc__.split()), sentence)) for c in checks]
        ((check, found),) = [pair for pair in matched if pair[1]] or pytest.fail(sentence)
        check(*found.groups())


def test_versions_of_one_card_do_not_price_their_own_text(tmp_path):
    rows = seeded_set(3)[0]
    twin = rows[0] | {"Name": "Twin", "Cost": 9, "Text": "Take another turn."}
    data = of_rows([*rows, *(twin | {"Attack": n} for n in (1, 2, 3))], tmp_path).data
    assert [card["name"] for card in data["unpriced"]].count("Twin") == 3
