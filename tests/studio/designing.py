"""Works the Design view as a user would. Places on the card are in points from the trim."""

from cardgen.sources.yaml_file import read_yaml

POKER = (-9, -9, 198)  # The left, top and width of its bleed.


def saved(page):
    """Waits until every edit is saved and shown."""
    page.locator("#saved", has_not_text="Saving").wait_for(state="attached")


def typed(page, file):
    saved(page)
    return read_yaml(file).data


def layer(page, name):
    return page.get_by_role("treeitem", name=name, exact=True)


def choose(page, *names):
    for index, name in enumerate(names):
        layer(page, name).click(modifiers=["Control"] if index else [])


def chosen(page):
    items = page.get_by_role("treeitem", selected=True).all()
    return [item.get_attribute("aria-label") for item in items]


def on_screen(page, x, y, bleed=POKER):
    box = page.locator(".sheet").bounding_box()
    scale = box["width"] / bleed[2]
    return box["x"] + (x - bleed[0]) * scale, box["y"] + (y - bleed[1]) * scale


def drag(page, start, end, key=None, drops=True):
    page.mouse.move(*on_screen(page, *start))
    page.mouse.down()
    if key:
        page.keyboard.down(key)
    page.mouse.move(*on_screen(page, *end), steps=3)
    if drops:
        page.mouse.up()
    if key:
        page.keyboard.up(key)


def drop_column(page, name, at):
    sheet = page.locator(".sheet")
    (x, y), corner = on_screen(page, *at), sheet.bounding_box()
    chip = page.get_by_role("button", name=f"Add the column {name}", exact=True)
    chip.drag_to(sheet, target_position={"x": x - corner["x"], "y": y - corner["y"]})
    saved(page)


def drop_file(page, file, at):
    x, y = on_screen(page, *at)
    make = """([name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        return data;
    }"""
    data = page.evaluate_handle(make, [file.name, list(file.read_bytes())])
    drop = "(stage, [dataTransfer, clientX, clientY]) => stage.dispatchEvent(new DragEvent('drop', {dataTransfer, clientX, clientY}))"  # noqa: E501
    page.locator(".stage").evaluate(drop, [data, x, y])


def control(page, label):
    return page.get_by_label("Properties").get_by_label(label, exact=True).filter(visible=True)


def enter(page, label, text):
    control(page, label).fill(text)
    control(page, label).press("Enter")
    saved(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, label, name):
    control(page, label).click()
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
    saved(page)
    if page.get_by_role("dialog").count():
        page.keyboard.press("Escape")
