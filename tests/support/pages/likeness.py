"""Whether a page in an old browser is laid out as the same page is in a new one."""

import time

from tests.support.server import PATIENCE

# Old browsers run these too, so they keep to the JavaScript of 2018.
_MEASURE = """() => {
    const sheet = document.styleSheets[0];
    sheet.still = sheet.still || 1 + sheet.insertRule(`*, *::before, *::after {
        animation-delay: 0s !important; animation-duration: 0s !important;
        animation-iteration-count: 1 !important; transition: none !important }`);
    const boxes = {};
    (function visit(element, path) {
        const style = getComputedStyle(element);
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const children = [...element.childNodes];
        boxes[path] = {
            edges: [left, top, right, bottom],
            large: (right - left) * (bottom - top) > innerWidth * innerHeight / 50,
            font: children.some((child) => child.data && child.data.trim())
                && parseFloat(style.fontSize),
            painted: style.backgroundImage !== "none"
                || style.backgroundColor !== "rgba(0, 0, 0, 0)",
        };
        children.filter((child) => child instanceof HTMLElement).forEach((child, place) => {
            if (child.matches(".stage-controls, .toasts, .confetti, .visually-hidden")) return;
            if (!child.offsetWidth && getComputedStyle(child).display !== "contents") return;
            visit(child, `${path} ${child.classList[0] || child.localName}:${place}`);
        });
    })(document.getElementById("app"), "");
    return boxes;
}"""

_CRAMPED = """() => [...document.querySelectorAll("#app *")].filter((box) => {
    const { display, flexDirection, columnGap } = getComputedStyle(box);
    if (!display.endsWith("flex") || flexDirection !== "row") return false;
    const items = [...box.children].filter((item) => {
        const { position, order, marginLeft, marginRight } = getComputedStyle(item);
        return item.offsetWidth && position === "static" && order === "0"
            && !(marginLeft + marginRight).includes("-");
    });
    return items.slice(1).some((item, place) => {
        const space = item.offsetLeft - items[place].offsetLeft - items[place].offsetWidth;
        return space > -2 && space < parseFloat(columnGap) - 2;
    });
}).map((box) => `${box.className} has lost its gaps`)"""

_FONT_SLACK = 0.25
"""Text that is sized to fit may come out a little larger or smaller."""


def differences(old, new, *, slack):
    """`slack` is the pixels that a large box may be out by, since text may take a line more."""
    olds, news = old.evaluate(_MEASURE), new.evaluate(_MEASURE)
    found = [f"{path} is on one page only" for path in sorted(olds.keys() ^ news.keys())]
    for path in sorted(olds.keys() & news.keys()):
        seen, wanted = olds[path], news[path]
        moved = max(abs(a - b) for a, b in zip(seen["edges"], wanted["edges"], strict=True))
        if (
            ((wanted["large"] or seen["large"]) and wanted["painted"] and moved > slack)
            or abs(seen["font"] - wanted["font"]) > _FONT_SLACK * wanted["font"]
            or seen["painted"] != wanted["painted"]
        ):
            found.append(f"{path} is {seen}, and should be {wanted}")
    return found + old.evaluate(_CRAMPED)


def assert_alike(old, new, *, slack):
    """Either page may be the first to hear news, so each is given time to catch up."""
    deadline = time.monotonic() + PATIENCE
    while found := differences(old, new, slack=slack):
        assert time.monotonic() < deadline, "\n".join(found + old.errors)
