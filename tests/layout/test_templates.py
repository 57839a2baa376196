import pytest

from tests.support import designs_of, error_of, face_of, write_deck

CARD = {"Rules Text": "{{ 7 * 7 }}", "cost": "010", "rate": "1.10", "bonus": "+1", "tags": "b; a"}


@pytest.mark.parametrize(
    ("template", "printed"),
    [
        ("{{ rules_text }} {{ card['Rules Text'] }}", "{{ 7 * 7 }} {{ 7 * 7 }}"),
        ("{{ cost }} {{ rate }} {{ bonus }}", "010 1.10 +1"),
        ("{{ cost + bonus }} {{ rate * 3 }} {{ -bonus }} {{ 6 / 2 }}", "11 3.3 -1 3"),
        ("{{ cost > 9 }} {{ cost == 10 }} {{ rate in [1.1] }}", "true true true"),
        (
            "{{ [cost, bonus, rate] | sort | join(' ') }} {{ [cost, bonus] | sum }}",
            "+1 1.10 010 11",
        ),
        ("{{ (0 - cost) | signed }} {{ 0.125 | percent }} {{ 2.5 | fixed }}", "−10 13% 3"),
        ("{% for tag in tags | split(';') %}{{ loop.index }}{{ tag }}{% endfor %}", "1b2a"),
        ("{% set twice = cost * 2 %}{{ twice ~ name.upper() }}", "20ONE"),
        ("{{ absent | default('none') }} {{ '#000000' | readable }}", "none #ffffff"),
        ("{{ '*a*' | plain }} {{ cardgen.number }}/{{ cardgen.total }}", "*a* 1/1"),
    ],
)
def test_values_print_as_typed_and_work_as_numbers(tmp_path, template, printed):
    assert face_of(tmp_path, {"type": "text", "text": template}, card=CARD).boxes[0].text == printed


def test_an_unknown_name_is_one_error_with_the_nearest_name(tmp_path):
    cards = [{"name": name, "cost": 1} for name in "abc"]
    _, found = designs_of(write_deck(tmp_path, [{"type": "text", "text": "a {{ cots }}"}], cards))
    assert [(f.code, "'cost'" in f.message) for f in found] == [("unknown-name", True)]


@pytest.mark.parametrize(
    "template",
    [
        "{{ name.__class__ }}",
        "{{ range.__globals__ }}",
        "{{ card._card }}",
        "{{ palette.__self__ }}",
        "{{ [palette] | map(attribute='__self__') | join }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ name | attr('__class__') }}",
        "{{ self._TemplateReference__context }}",
        "{% include 'deck.yaml' %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{{ name.ljust(999999999) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ name + 1 }}",
    ],
)
def test_templates_reach_nothing_but_data(tmp_path, template):
    finding = error_of(tmp_path, {"type": "text", "text": template})
    assert finding.level == "error" and finding.line


@pytest.mark.parametrize(
    "template",
    [
        "{{ name * 999999999 }}",
        "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
        "{% for a in range(99999999999) %}{% endfor %}",
        "{% set a = name * 9999 %}" + "{% set a = a ~ a %}" * 40,
        "{% set a = [name] %}" + "{% set a = [a, a] %}" * 40 + "{{ a }}",
        "{{ (name * 9999) | replace('O', name * 9999) }}",
    ],
)
def test_runaway_templates_meet_a_named_limit(tmp_path, template):
    finding = error_of(tmp_path, {"type": "text", "text": template})
    assert finding.code == "limit" and "100,000" in finding.message


def test_a_bad_cell_is_reported_at_its_row(tmp_path):
    (tmp_path / "cards.csv").write_text("name,colour\nA,red\nB,rde\n")
    _, found = designs_of(
        write_deck(tmp_path, [{"type": "rect", "fill": "{{ colour }}"}], ["cards.csv"])
    )
    assert [(f.file[-9:], f.line, f.card) for f in found] == [("cards.csv", 3, "B")]


def test_vars_cannot_define_each_other(tmp_path):
    names = {"a": "{{ b }}", "b": "{{ a }}"}
    message = error_of(tmp_path, {"type": "text", "text": "{{ a }}"}, vars=names).message
    assert "itself" in message and "circle" in message


def test_a_chain_of_names_prints_up_to_its_limit(tmp_path):
    def chain(length):
        return {f"n{n}": f"{{{{ n{n - 1} + 1 }}}}" for n in range(length, 0, -1)} | {"n0": 0}

    longest = {"type": "text", "text": "{{ n49 }}"}
    assert face_of(tmp_path, longest, vars=chain(49)).boxes[0].text == "49"
    finding = error_of(tmp_path, {"type": "text", "text": "{{ n200 }}"}, vars=chain(200))
    assert finding.code == "limit" and "limit of 50 " in finding.message


@pytest.mark.parametrize(
    "nested",
    [
        lambda levels: "{{ " + "(" * levels + "name" + ")" * levels + " }}",
        lambda levels: "{% if name %}" * levels + "One" + "{% endif %}" * levels,
        lambda levels: "{% for a in [1] %}" * levels + "One" + "{% endfor %}" * levels,
    ],
)
def test_a_template_that_is_nested_too_deeply_is_given_the_number(tmp_path, nested):
    assert face_of(tmp_path, {"type": "text", "text": nested(20)}).boxes[0].text == "One"
    assert "limit of 20 levels" in error_of(tmp_path, {"type": "text", "text": nested(120)}).message


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{{ name", "a {{ is never closed"),
        ("{{ name }", "a } stands alone"),
        ("{% if name", "a {% is never closed"),
        ("{% if name %}a", "has no {% endif %}"),
        ("{% if name %}a{% endfor %}", "{% endfor %} where {% endif %} is needed"),
        ("a{% endif %}", "has no {% if %}"),
        ("{% iff name %}", "Use if, for or set"),
        ("{% if name = 1 %}a{% endif %}", "Compare with '=='"),
        ("{{ name | uper }}", "there is no filter 'uper'"),
        ("{{ name is od }}", "there is no test 'od'"),
        ("{{ rules text }}", "'text' is out of place"),
        ("{{ name ? 1 }}", "'?' is out of place"),
        ("{{ name + }}", "missing before the }}"),
        ("{{ }}", "missing before the }}"),
        ("{{ (name }}", "Add the )"),
        ("{{ 'name }}", "a quote is never closed"),
        ("{{ “name” }}", "curly quote"),
    ],
)
def test_a_slip_is_named_in_a_designers_words(tmp_path, template, cause):
    message = error_of(tmp_path, {"type": "text", "text": template}).message
    assert cause in message
    assert not any(word in message for word in ("xpected", "Jinja", "token", "statement"))
