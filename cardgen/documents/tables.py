"""Sets a document's table as rows, each of which is a piece that a page may end after."""

from typing import NamedTuple

from cardgen.basics.findings import Findings, Place
from cardgen.documents.illustration import Illustrator
from cardgen.layout.blocks.block import SLACK, Block, Origin, Values
from cardgen.layout.blocks.containers import Column
from cardgen.layout.blocks.table import TableCell, TableColumns, TableRow
from cardgen.layout.blocks.text import Text
from cardgen.sources.html_tree import Tag, table_cells

_NARROWEST_PICTURE, _NARROWEST_COLUMN = 48.0, 22.0


class SetTable(NamedTuple):
    header: list[Block]
    body: list[Block]
    least_widths: list[float]

    def check_width(self, width: float, place: Place, findings: Findings) -> bool:
        """False if it cannot be set at all."""
        advice = "Split it, or turn the page with 'orientation: landscape'."
        count = len(self.least_widths)
        if width < min(sum(self.least_widths), count * _NARROWEST_COLUMN):
            message = f"The page has no room for this table's {count} columns. {advice}"
            findings.error("overflow", message, place)
            return False
        if any(row.breakable(width) is not row for row in self.header + self.body):
            message = f"Even in its smallest type, this table's words must be broken. {advice}"
            findings.warning("wide-table", message, place)
        return True


def table_of(tag: Tag, lettering: Values, illustrator: Illustrator, width: float) -> SetTable:
    theme = illustrator.inline.theme
    rows, headers = table_cells(tag)
    body, head = theme.style("table"), {**theme.style("table"), **theme.style("table-header")}
    plain = {**theme.lettering("table", lettering), "padding": body.get("padding", (0, 0, 0, 0))}
    strong = {
        **theme.lettering("table-header", plain),
        "padding": head.get("padding", plain["padding"]),
    }
    cells: list[list[TableCell]] = []
    for index, row in enumerate(rows):
        cells.append([])
        for cell, column, span in row:
            in_body = {**plain, "weight": 700} if cell.name == "th" else plain
            values = strong if index < headers else in_body
            block, least = _cell_block(cell, values, illustrator, width)
            least += block.padding[1] + block.padding[3] + SLACK
            cells[-1].append(TableCell(block, column, span, least))
    columns, blocks = TableColumns(cells, theme.from_right), []
    for index, own in enumerate(cells):
        style = head if index < headers else body
        ground = {"fill": style["fill"]} if index < headers and "fill" in style else {}
        stripe = style.get("stripe") if index >= headers and (index - headers) % 2 else None
        content = TableRow(own, columns, stripe, rule_below=style.get("rule"))
        blocks.append(Block(ground, content, Origin("the table", own[0].block.origin.place)))
    return SetTable(blocks[:headers], blocks[headers:], columns.least)


def _cell_block(
    cell: Tag, values: Values, illustrator: Illustrator, width: float
) -> tuple[Block, float]:
    """With the least width that its content can have."""
    origin = Origin("the table's cell", cell.place)
    inside = {**values, "padding": (0, 0, 0, 0)}
    inside |= {"align": cell.alignment} if cell.alignment else {}
    blocks = []
    for run in illustrator.runs(cell.children if cell.name in ("td", "th") else [cell]):
        if run.is_pictures:
            blocks += [each.block for each in illustrator.illustrations(run.tags, inside, width)]
        else:
            blocks.append(illustrator.inline.block(run.tags, inside, origin))
    blocks = blocks or [illustrator.inline.words("\xa0", inside, origin)]
    contents = [block.content for block in blocks]
    least = max(c.narrowest() if isinstance(c, Text) else _NARROWEST_PICTURE for c in contents)
    content = contents[0] if len(contents) == 1 else Column(blocks, {})
    return Block({"padding": values["padding"]}, content, origin), least
