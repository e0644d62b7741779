"""Assertions about how a page looks: that it fits, and that everyone can use it."""

from functools import cache
from pathlib import Path

_AXE = Path(__file__).parents[3] / "client/node_modules/axe-core/axe.min.js"

_SETTLE = """async () => {
    await document.fonts.ready;
    const ending = document.getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime < 5000);
    await Promise.allSettled(ending.map((animation) => animation.finished));
}"""

_VIOLATIONS = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) =>
            nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\\n${node.failureSummary}`));
}"""

_OVERFLOWS = """(sides) => {
    const frames = document.querySelectorAll("html, .page, .phone-body, .dialog-body, .replay");
    return [...frames].flatMap((frame) => sides
        .map((side) => [side, frame["scroll" + side] - frame["client" + side]])
        .filter(([, excess]) => excess > 1)
        .map(([side, excess]) => `${frame.className || "html"}: ${excess}px too much ${side}`));
}"""

_CLIPPED = """() => {
    const exempt = ".visually-hidden, [aria-hidden=true], [data-may-clip]";
    const clipped = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode());) {
        const holder = text.parentElement;
        if (!text.data.trim() || holder.closest(exempt)) continue;
        if (!holder.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        const range = document.createRange();
        range.selectNodeContents(text);
        const box = range.getBoundingClientRect();
        // A line's box is taller than its letters, so a quarter of a line may overhang.
        const slack = (range.getClientRects()[0]?.height ?? 0) / 4;
        let [across, down] = [true, true];
        for (let frame = holder; frame; frame = frame.parentElement) {
            const style = getComputedStyle(frame);
            const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
            const onStage = frame.closest(".stage") !== null;
            if (style.textOverflow === "ellipsis") across = false;
            if (!onStage && scrolls(style.overflowX)) across = false;
            if (!onStage && scrolls(style.overflowY)) down = false;
            if (style.overflow === "visible" && !frame.matches("html, .stage, .phone")) continue;
            const edge = frame.getBoundingClientRect();
            const cut = (across && (box.left < edge.left - 1 || box.right > edge.right + 1))
                || (down && (box.top < edge.top - slack || box.bottom > edge.bottom + slack));
            if (cut) {
                clipped.push(`"${text.data}" by .${frame.getAttribute("class")}`);
                break;
            }
        }
    }
    return clipped;
}"""


@cache
def _axe_source():
    return _AXE.read_text(encoding="utf-8")


def settle(page):
    """Wait for the fonts, and for any short animation to end."""
    page.evaluate(_SETTLE)


def assert_accessible(page):
    """axe-core finds nothing serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    settle(page)
    violations = page.evaluate(_VIOLATIONS)
    assert not violations, "\n\n".join(violations)


def assert_no_scroll(page, *, sideways_only=False):
    """Neither the page nor a phone's frame holds more than it shows."""
    settle(page)
    overflows = page.evaluate(_OVERFLOWS, ["Width"] if sideways_only else ["Width", "Height"])
    assert not overflows, overflows


def assert_no_clip(page):
    """No text is cut off by the window, the stage or a box that hides its overflow.

    An ellipsis is allowed, and so is a list that scrolls, except on the shared screen. Mark what is
    cropped on purpose, such as a zoomed board, with `data-may-clip`.
    """
    settle(page)
    clipped = page.evaluate(_CLIPPED)
    assert not clipped, f"Cut off: {clipped}"


def assert_fits(page):
    """Everything is in sight at once, as it must be on the shared screen and a phone in play."""
    assert_no_scroll(page)
    assert_no_clip(page)


def shortened(page, selector):
    """The text of each of these that ends in an ellipsis."""
    return page.locator(selector).evaluate_all(
        "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
    )
