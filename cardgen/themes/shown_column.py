"""The pieces of YAML that print one column. In them, a user's headings and values stay words."""

from dataclasses import dataclass

from cardgen.basics.escaping import escape
from cardgen.sources.card import Card, identifier
from cardgen.sources.quoting import fixed_text, is_plain_name, template_text, yaml_text
from cardgen.themes.columns import SheetColumn


def as_template(expression: str) -> str:
    return yaml_text(f"{{{{ {expression} }}}}")


@dataclass(frozen=True)
class ShownColumn:
    """A column as a theme's template sees it. `card` is any card of the deck."""

    column: SheetColumn
    card: Card
    is_headed: bool = False

    @property
    def id(self) -> str:
        """What its elements are named after, so that their names outlast a change of order."""
        name = self.column.name
        return (identifier(name) or name.encode().hex()).strip("_").replace("_", "-")

    @property
    def value(self) -> str:
        """The expression for a card's cell."""
        name = identifier(self.column.name)
        if not is_plain_name(name) or self.card.columns[name] != self.column.name:
            name = f"card[{template_text(self.column.name)}]"
        return f"({name} | prose)" if self.column.is_nested else name

    @property
    def is_filled(self) -> str:
        """The expression for whether a card shows it."""
        elsewhere = f" and {self.value} != cardgen.name" if self.column.is_title_elsewhere else ""
        test = "not in ['', [], {}]" if self.column.is_nested else "!= ''"
        return f"{self.value} {test}{elsewhere}"

    @property
    def filled(self) -> str:
        return yaml_text(self.is_filled)

    @property
    def _heading(self) -> str:
        label = self.column.label
        label = label.upper() if label in ("ac", "cr", "hp", "mp", "xp") else label
        return fixed_text(escape(label[:1].upper() + label[1:]).replace("\\-", "-"))

    @property
    def label(self) -> str:
        return yaml_text(self._heading)

    @property
    def printed(self) -> str:
        """The expression for what is printed."""
        return f"{self.value} | pips" if self.column.holds_pips else self.value

    @property
    def bare(self) -> str:
        return as_template(self.printed)

    @property
    def labelled(self) -> str:
        # A list of entries, each with a bold name of its own, starts under its heading.
        has_entries = any(value.startswith("**") for value in self.column.values)
        gap = "\n" if self.column.is_nested and has_entries else " "
        heading = f"**{self._heading}:**{gap}" if self._heading else ""
        return yaml_text(f"{heading}{{{{ {self.printed} }}}}")

    @property
    def text(self) -> str:
        return self.labelled if self.is_headed else self.bare
