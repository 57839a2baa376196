"""Tells a database's bookkeeping from what belongs on a card. Themes leave the first off."""

import re
from collections.abc import Set
from dataclasses import replace

from cardgen.basics.findings import Findings
from cardgen.basics.folders import is_picture_name
from cardgen.sources.prose import is_address, is_database_key, prose
from cardgen.sources.records import Record, Table
from cardgen.sources.rpg_cards import as_rpg_cards, is_rpg_cards
from cardgen.sources.vocabulary import ART, NAME, words_of

# Of the eighty or so keys that MTGJSON and Scryfall give a card, those that are printed on it.
_ON_A_MAGIC_CARD = {
    *("name", "manaCost", "type", "text", "flavorText", "count"),
    *("mana_cost", "type_line", "oracle_text", "flavor_text", "card_faces"),
    *("power", "toughness", "loyalty", "defense"),
}
# The 5e SRD's database says these again in its sentences, or in another field.
_REPEATED_IN_A_SPELL = {
    *("damage", "dc", "heal_at_slot_level", "area_of_effect", "attack_type", "subclasses"),
    *("level", "concentration", "ritual"),
}
_REPEATED_IN_A_MONSTER = {"proficiencies", "hit_dice", "proficiency_bonus", "forms", "image"}


def without_bookkeeping(table: Table, findings: Findings) -> Table:
    """A format that is known by its keys is named in the note on what was read."""
    columns, hidden, known = set(table.columns), set[str](), ""
    if is_rpg_cards(table):
        table, known = as_rpg_cards(table, findings), "rpg-cards"
    elif is_of_magic(columns):
        hidden, known = columns - _ON_A_MAGIC_CARD, "a Magic database"
    elif columns >= {"index", "casting_time", "level", "concentration", "ritual", "desc"}:
        table = table.with_columns(_spell_tags)
        hidden, known = _REPEATED_IN_A_SPELL, "the 5e SRD"
    elif columns >= {"index", "challenge_rating", "hit_points_roll"}:
        table = table.with_columns(_saves_and_skills)
        hidden, known = _REPEATED_IN_A_MONSTER, "the 5e SRD"
    hidden = (hidden & columns) | {each for each in columns if _is_for_programs(table, each)}
    how = [*table.how, f"the format of {known}"] if known else table.how
    return replace(table, hidden=table.hidden | hidden, how=how)


def is_of_magic(columns: Set[str]) -> bool:
    """Whether they are MTGJSON's or Scryfall's."""
    return columns >= {"colorIdentity", "types"} or columns >= {"color_identity", "oracle_id"}


def _spell_tags(spell: Record) -> dict[str, str]:
    tags = (tag for tag in ("concentration", "ritual") if spell.fields[tag] == "true")
    level = spell.fields["level"]
    return {"spell": ", ".join(["cantrip" if level == "0" else f"level {level}", *tags])}


def _saves_and_skills(monster: Record) -> dict[str, str]:
    """From a list of such as `Skill: Stealth` with a value, to `Stealth +5`."""
    bonuses: dict[str, list[str]] = {"saving_throws": [], "skills": []}
    for entry in monster.fields.get("proficiencies") or ():
        kind, _, bonus = prose(entry).rpartition(": ")
        signed = re.sub(r" (?=\d+$)", " +", bonus)
        bonuses["saving_throws" if kind == "Saving Throw" else "skills"].append(signed)
    return {column: ", ".join(own) for column, own in bonuses.items()}


def _is_for_programs(table: Table, column: str) -> bool:
    """It holds only addresses, or each card's name again in the form of a key."""
    filled = [record for record in table.records if record.fields[column]]
    values = [record.fields[column] for record in filled]
    if not values or (ART.appear_in(column) and any(is_picture_name(str(v)) for v in values)):
        return False
    if all(is_address(value) or not prose(value) for value in values):
        return True
    if not is_database_key(column) or not (
        name := next((c for c in table.columns if c in NAME), "")
    ):
        return False
    alike = (_is_key_for(str(record.fields[column]), str(record.fields[name])) for record in filled)
    return 2 * sum(alike) > len(filled)


def _is_key_for(key: str, name: str) -> bool:
    return not re.search(r"\s", key) and not set(words_of(key)).isdisjoint(words_of(name))
