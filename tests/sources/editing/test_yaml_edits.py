"""Edits to YAML, JSON and front matter change what was asked for, and no other byte."""

import copy
import json
import random
import re

import pytest

from cardgen.basics.findings import InputError, Place
from cardgen.basics.folders import DECKS
from cardgen.sources.editing import Delete, Insert, Move, Rename, Set, prepare, span_of, uses_of
from cardgen.sources.json_file import parse_json
from cardgen.sources.yaml_file import parse_yaml

LAYOUT = """\
# The frame.
layouts:
    card:   # Most cards.
        elements:
        # The picture.
        - {type: picture, box: [0, 0, 10, 10]}  # Bleeds.
        - type: column
          elements:
          - {type: text, text: 'It''s'}
        - {type: text, text: "{{ name }}"}
"""
ELEMENTS = ("layouts", "card", "elements")


@pytest.fixture
def edited(tmp_path):
    """Gives the text after edits, in which a tuple of keys stands for each place."""

    def edit(text, *edits, name="deck.yaml"):
        (path := tmp_path / name).write_bytes(text.encode())
        prepare([placed(each, path) for each in edits]).save()
        return path.read_bytes().decode()

    return edit


def placed(edit, path):
    edit = edit._replace(place=Place(str(path), keys=edit.place))
    return edit._replace(to=Place(str(path), keys=edit.to)) if isinstance(edit, Move) else edit


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("a: 1  # One.\n", Set(("a",), 2.5), "a: 2.5  # One.\n"),
        ("a: 'x'\r\nb: +1", Set(("a",), "it's"), "a: 'it''s'\r\nb: +1"),
        ("a: x\n", Set(("a",), "{{ n }}: #1"), 'a: "{{ n }}: #1"\n'),
        ("a: [x, y]\n", Set(("a", 0), "p, q"), 'a: ["p, q", y]\n'),
        ("a: [1,2 , 3]\n", Set(("a",), [1, 5, 3]), "a: [1,5 , 3]\n"),
        ("é😀: 1\nb: 2\n", Set(("b",), 3), "é😀: 1\nb: 3\n"),
        ("a:\nb: 1\n", Set(("a",), "x"), "a: x\nb: 1\n"),
        ("a: x\r\nb: 1\r\n", Set(("a",), "p\nq"), "a: |-\r\n  p\r\n  q\r\nb: 1\r\n"),
        (
            "a: | # Hm.\n    x\n\nb: 1\n",
            Set(("a",), "p\nq\n"),
            "a: | # Hm.\n    p\n    q\n\nb: 1\n",
        ),
        ("a: |\n  x", Set(("b",), 1), "a: |-\n  x\nb: 1"),
        ("b: 2\na: |\n  x", Set(("b",), 1), "b: 1\na: |\n  x"),
        ("a: 1\n# End.\n", Set(("b", "c", "d"), 2), "a: 1\nb:\n  c:\n    d: 2\n# End.\n"),
        ("# Nothing.\n", Insert(("a", 0), ["x"]), "# Nothing.\na: [x]\n"),
        ("a: { b: 1 }\n", Set(("a", "c"), {"d": 2}), "a: { b: 1, c: { d: 2 } }\n"),
        ("- a: 1\n  b: 2\n", Delete((0, "a")), "- b: 2\n"),
        ("a:\n  - x\nb: 1\n", Delete(("a", 0)), "a: []\nb: 1\n"),
        ("- a\n\n- b\n", Insert((1,), ["c"]), "- a\n\n- c\n\n- b\n"),
        ("'a': 1 # One.\n", Rename(("a",), "b c"), "'b c': 1 # One.\n"),
        ("a: &n 1\nb: *n\n", Set(("b",), 2), "a: &n 1\nb: 2\n"),
        ("a: &n 1\nb: *n\n", Set(("a",), 2), "a: &n 2\nb: *n\n"),
        ("a: &n 1\nb: *n\n", Delete(("a",)), "b: 1\n"),
        ("a: &n {x: 1}\nb: *n\n", Set(("b", "x"), 2), "a: &n {x: 1}\nb: {<<: *n, x: 2}\n"),
        ("a: &n [1, 2]\nb: *n\n", Delete(("b", 0)), "a: &n [1, 2]\nb: [2]\n"),
        ("- &n {x: 1}\n- <<: *n\n", Set((1, "x"), 2), "- &n {x: 1}\n- <<: *n\n  x: 2\n"),
        ("- &n {x: 1, y: 2}\n- <<: *n\n", Delete((1, "x")), "- &n {x: 1, y: 2}\n- y: 2\n"),
        ("- &n x\n- y\n- *n\n", Move((0,), (2,)), "- y\n- &n x\n- *n\n"),
        ("- &n x\n- *n\n", Move((0,), (2,)), "- x\n- &n x\n"),
    ],
)
def test_an_edit_to_yaml(edited, before, edit, after):
    assert edited(before, edit) == after


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ('{"a":1,"b":"2"}', Set(("a",), "3"), '{"a":3,"b":"2"}'),
        ('{"a":1,"b":"2"}', Set(("b",), 3), '{"a":1,"b":"3"}'),
        ('["\\ud83d\\ude00",\tnull]', Set((1,), "é"), '["\\ud83d\\ude00",\t"\\u00e9"]'),
        (
            '[\r\n\t{\r\n\t\t"a": 1\r\n\t}\r\n]',
            Insert((1,), [{"a": 2}]),
            '[\r\n\t{\r\n\t\t"a": 1\r\n\t},\r\n\t{\r\n\t\t"a": 2\r\n\t}\r\n]',
        ),
        ('[\n  {"a": 1}\n]', Insert((0,), [{"a": True}]), '[\n  {"a": true},\n  {"a": 1}\n]'),
        ('{"a": [1.50], "b": [2]}', Move(("a", 0), ("b", 1)), '{"a": [], "b": [2, 1.50]}'),
    ],
)
def test_an_edit_to_json(edited, before, edit, after):
    assert edited(before, edit, name="cards.json") == after


def test_a_new_structure_is_written_as_its_neighbours_are(edited):
    group = {"type": "row", "elements": [{"type": "icon", "box": [1, 2, 3, 4]}]}
    assert edited(LAYOUT, Insert((*ELEMENTS, 3), [{"type": "shape"}, group])) == LAYOUT + (
        "        - {type: shape}\n"
        "        - type: row\n"
        "          elements:\n"
        "          - {type: icon, box: [1, 2, 3, 4]}\n"
    )


def test_an_item_is_moved_into_another_list_with_its_comments(edited):
    lines = LAYOUT.splitlines(keepends=True)
    moved = [*lines[:4], *lines[6:9], *(f"  {line}" for line in lines[4:6]), lines[9]]
    assert edited(LAYOUT, Move((*ELEMENTS, 0), (*ELEMENTS, 1, "elements", 1))) == "".join(moved)


def test_front_matter_is_edited_or_added(edited):
    text = "---\r\nsize: a5\r\n---\r\n# Rules\r\n"
    assert edited(text, Set(("size",), "a4"), name="rules.md") == text.replace("a5", "a4")
    assert edited("# Rules\r\n", Set(("size",), "a5"), name="rules.md") == text


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (Delete(("x",)), "has no 'x'"),
        (Set(("a", "x"), 1), "'a' is not a set"),
        (Insert(("b", 5), [1]), "no item 6"),
        (Rename(("a",), "b"), "is taken"),
        (Move(("b",), ("b", 0)), "into itself"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edited, edit, words):
    with pytest.raises(InputError, match=words):
        edited("a: 1\nb: [2]\n", edit)


def test_a_value_has_its_span_and_the_aliases_that_share_it(tmp_path):
    (path := tmp_path / "deck.yaml").write_text(text := "a: &n {x: 'é'}\nb: *n\n", "utf-8")
    place = Place(str(path), keys=("a", "x"))
    assert text[slice(*span_of(place))] == "'é'"
    assert uses_of(place) == [Place(str(path), 2, keys=("b",))]


WORDS = [
    *(
        "a",
        "No",
        "010",
        "-",
        "- x",
        "a: b",
        "a #b",
        "it's",
        '"q"',
        "[x]",
        "{{ n }}",
        "",
        " x",
        "é😀",
    ),
    *(
        "one\ntwo",
        "one\n\ntwo\n",
        "x\n\n",
        "\ty",
        "*a",
        "<<",
        "a, b",
        "?",
        "a\\u",
        "\x85",
        "---",
        "3",
    ),
]
UNTIDY = """\
--- # Cards.
base: &base
  cost: 1   # Cheap.
  tags: [a,  "b" , 'c',]
list:
- &first
  name: One
  text: >
    Folded
    words.

-   name: Two
    <<: *base
    text: |+
      Kept.

# Between.
- *first
- - x
  -
  - [ ]
- {name: Three, more: *base,
   last: }
long: plain words
  on two lines
end: "x"
"""


def random_value(rng, depth=2):
    if not depth or rng.random() < 0.5:
        return rng.choice(WORDS)
    items = [random_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return (
        items
        if rng.random() < 0.5
        else {f"k{n}{rng.choice(WORDS)}": v for n, v in enumerate(items)}
    )


def paths_in(value, keys=()):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield (*keys, key)
        if not isinstance(value[key], str):
            yield from paths_in(value[key], (*keys, key))


def at(data, keys):
    return at(data[keys[0]], keys[1:]) if keys else data


def random_edit(rng, data):
    """Makes it to `data` too."""
    paths = list(paths_in(data))
    keys, value = rng.choice(paths), random_value(rng)
    owner, key, choice = at(data, keys[:-1]), keys[-1], rng.randrange(4)
    if choice == 0 or (choice == 1 and len(data) == 1):
        owner[key] = copy.deepcopy(value)
        return Set(keys, value)
    if choice == 1:
        del owner[key]
        return Delete(keys)
    if isinstance(owner, dict):
        name = f"new{rng.randrange(10**6)}{rng.choice(WORDS)}"
        owner[name] = owner.pop(key) if choice == 2 else copy.deepcopy(value)
        return Rename(keys, name) if choice == 2 else Set((*keys[:-1], name), value)
    if choice == 2:
        owner.insert(index := key + rng.randrange(2), copy.deepcopy(value))
        return Insert((*keys[:-1], index), [value])
    *to, index = rng.choice(
        [p for p in paths if isinstance(p[-1], int) and p[:-1][: len(keys)] != keys]
    )
    target, item, owner[key] = at(data, to), owner[key], None
    target.insert(index := index + rng.randrange(2), item)
    owner.remove(None)
    return Move(keys, (*to, index))


def random_file(rng):
    layouts = sorted(DECKS.glob("layouts/*.yaml"), key=lambda file: file.stat().st_size)[:4]
    if rng.random() < 0.3:
        data = {"cards": [random_value(rng, 3) for _ in range(4)], "x": ["y"]}
        indent, is_ascii = rng.choice([None, 2, "\t"]), rng.random() < 0.5
        name, text = "f.json", json.dumps(data, indent=indent, ensure_ascii=is_ascii)
    else:
        name, text = (
            "f.yaml",
            rng.choice([LAYOUT, UNTIDY, UNTIDY, rng.choice(layouts).read_text("utf-8")]),
        )
    text = text.removesuffix("\n" * rng.randrange(2))
    return name, text.replace("\n", rng.choice(["\n", "\r\n"]))


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_read_as_meant_change_nothing_else_and_can_be_undone(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(15):
        name, text = random_file(rng)
        parse = parse_json if name == "f.json" else parse_yaml
        (path := tmp_path / name).write_bytes(original := text.encode())
        changes = []
        for _ in range(4):
            meant = json.loads(json.dumps(parse(text, name).data))
            edit = placed(random_edit(rng, meant), path)
            places = [edit.place, getattr(edit, "to", edit.place)]
            is_shared = any(uses_of(place) for place in places)
            changes.append(prepare([edit]))
            changes[-1].save()
            before, text = text, path.read_bytes().decode()
            if is_shared:  # The anchor's aliases follow it.
                assert (
                    not isinstance(edit, Set)
                    or at(parse(text, name).data, edit.place.keys) == edit.value
                )
                continue
            assert parse(text, name).data == meant
            assert "\r\n" not in before or "\n" not in text.replace("\r\n", "")
            if "*" not in before and not isinstance(edit, Move):
                assert_only_its_owner_changed(before, text, edit.place, parse)
        for change in reversed(changes):
            change.reversed().save()
        assert path.read_bytes() == original


def assert_only_its_owner_changed(before, after, place, parse):
    """The lines above the entry that holds it, and from the next top entry on, are the same."""
    document = parse(before, "")
    lines, top = re.findall(".*\n|.+", before), list(document.data)
    if len(place.keys) > 1:
        assert after.startswith("".join(lines[: document.place(*place.keys[:-1]).line - 1][:-3]))
        for key in top[top.index(place.keys[0]) + 1 :][:1]:
            assert after.rstrip().endswith("".join(lines[document.place(key).line :]).rstrip())


@pytest.mark.parametrize("seed", range(3))
def test_a_batch_of_random_edits_reads_as_meant(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(10):
        (path := tmp_path / "f.yaml").write_text(LAYOUT + "x: [y]\n")
        meant = json.loads(json.dumps(parse_yaml(path.read_text(), "").data))
        prepare([placed(random_edit(rng, meant), path) for _ in range(8)]).save()
        assert parse_yaml(path.read_text("utf-8"), "").data == meant
