"""Cuts the built-in fonts from Noto Sans CJK SC and Noto Sans.

Needs `pip install fonttools` and the Noto fonts (Debian: fonts-noto-cjk and fonts-noto-core):

    python3 tools/make_fonts.py /usr/share/fonts

The game has no system fonts to fall back on, so the subsets also cover what players' names and
comments are likely to hold: Latin, Greek, Cyrillic, kana, all of GB2312, and the common characters
of traditional Chinese, Japanese and Korean.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
SIMPLIFIED_CHINESE_FACE = 2
RANGES = [
    (0x20, 0x24F),  # Latin
    (0x370, 0x4FF),  # Greek and Cyrillic
    (0x1EA0, 0x1EFF),  # Vietnamese
    (0x2010, 0x203A),  # punctuation
    (0x2190, 0x2193),  # arrows
    (0x2212, 0x2212),  # minus
    (0x25A0, 0x25FF),  # geometric shapes
    (0x3000, 0x30FF),  # CJK punctuation and kana
]


def characters(encoding: str, first: int, last: int) -> set[str]:
    """The characters of a two-byte encoding, between two lead bytes."""
    pairs = (bytes([lead, trail]) for lead in range(first, last + 1) for trail in range(0x40, 0xFF))
    return {text for pair in pairs if len(text := pair.decode(encoding, "ignore")) == 1}


def cut(font: TTFont, wanted: set[str], name: str) -> None:
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    cutter.populate(text="".join(wanted))
    cutter.subset(font)
    # Diagrams use the regular weight too, so it lives with the crate that draws them.
    font.save((ROOT / "crates/picture" if "Regular" in name else ASSETS) / "fonts" / name)


def main(folder: Path) -> None:
    wanted = {chr(code) for first, last in RANGES for code in range(first, last + 1)}
    wanted |= characters("gb2312", 0xA1, 0xF7)
    locales = (ROOT / "crates/words/locales").glob("*/*.ftl")
    spoken = set("".join(messages.read_text(encoding="utf-8") for messages in locales))
    wanted |= spoken
    # Bold text falls back on the regular weight for these.
    rare = characters("big5", 0xA4, 0xC6) | characters("shift_jis", 0x88, 0x98)
    rare |= characters("euc_kr", 0xB0, 0xC8)
    for weight, more in (("Regular", rare), ("Bold", set())):
        source = folder / f"opentype/noto/NotoSansCJK-{weight}.ttc"
        font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE_FACE)
        cut(font, wanted | more, f"NotoSansSC-{weight}.otf")
        if weight == "Bold":
            # A browser has to fetch it, and goes without the rarer half of GB2312.
            rarer = {c for c in characters("gb2312", 0xD8, 0xF7) if not c.isascii()}
            common = wanted - (rarer - spoken)
            cut(TTFont(ASSETS / "fonts/NotoSansSC-Bold.otf"), common, "NotoSansSC-Bold-Short.otf")
        # The CJK fonts lack many letters of Czech, Polish, Estonian and Ukrainian names.
        lacking = wanted - {chr(code) for code in font.getBestCmap()}
        font = TTFont(folder / f"truetype/noto/NotoSans-{weight}.ttf")
        cut(font, lacking, f"NotoSans-{weight}.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
