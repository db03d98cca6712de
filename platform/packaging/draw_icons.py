#!/usr/bin/env python3
"""Draws the phones' icons and launch pictures from the logo. Needs Debian's librsvg2-bin."""

import subprocess
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
LOGO = HERE.parent.parent / "resources/art/logo.svg"
SIDE = 160


def draw(name: str, pixels: int, margin: int, felt: bool) -> None:
    """Each system cuts an icon to its own shape, so the logo's corners and rim are left out."""
    logo = ElementTree.parse(LOGO).getroot()
    cloth, rim = logo.findall("{*}rect")
    logo.remove(rim)
    if felt:
        del cloth.attrib["rx"]
    else:
        logo.remove(cloth)
    logo.set("viewBox", f"{-margin} {-margin} {SIDE + 2 * margin} {SIDE + 2 * margin}")
    subprocess.run(
        ["rsvg-convert", f"--width={pixels}", f"--output={HERE / name}"],
        input=ElementTree.tostring(logo),
        check=True,
    )


if __name__ == "__main__":
    # A launcher may show as little as a circle of 66 of the layer's 108 dp.
    draw("android/res/drawable-xxxhdpi/icon_cards.png", 864, margin=38, felt=False)
    draw("ios/Assets.xcassets/AppIcon.appiconset/icon.png", 1024, margin=0, felt=True)
    draw("ios/Assets.xcassets/Logo.imageset/logo.png", 480, margin=0, felt=False)
