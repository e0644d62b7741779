"""Draw the web app's PNG icons from client/public/icon.svg. Needs Chromium.

Run it after changing the drawing, and commit the result.
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "client" / "public"

# A phone crops this one to a shape of its own, so the ground is square and the tiles keep clear.
FULL_BLEED = "#ground { rx: 0 } #tiles { transform: scale(0.82); transform-origin: center }"

ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable.png": (512, FULL_BLEED),
}


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, style) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>body {{ margin: 0 }} svg {{ display: block }} {style}</style>{drawing}"
            )
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()
