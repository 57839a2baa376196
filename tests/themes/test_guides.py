from tests.docs.test_pages import follow


def test_the_guide_to_themes(tmp_path):
    reports = follow("guides/themes.md", tmp_path)
    assert reports["cardgen themes marsh.csv"]["files"][0].endswith("marsh-themes.pdf")


def test_the_guide_to_icons(tmp_path):
    reports = follow("reference/icons.md", tmp_path)
    assert reports["cardgen icons health"]["icons"][0]["name"] == "heart"
