"""Web fonts, made once from the installed font packages and kept in the data folder."""

import logging
from importlib.metadata import distribution
from pathlib import Path

from filelock import FileLock

from app.core.settings import Settings

_PLEX = "fontpkg-ibm-plex-sans-arabic", "fontpkg_ibm_plex_sans_arabic/files/IBMPlexSansArabic-{}.ttf"
# Browsers keep these for a year, so a font that changes needs a new name.
SOURCES = {
    "plex-regular-1.woff2": (_PLEX[0], _PLEX[1].format("Regular")),
    "plex-semibold-1.woff2": (_PLEX[0], _PLEX[1].format("SemiBold")),
    "stix-math-1.woff2": ("ziamath", "ziamath/fonts/STIXTwoMath-Regular.ttf"),
}
# Latin, accents, Greek, punctuation, letter-like signs, arrows, operators, brackets, and the bold,
# italic, script and double-struck alphabets. Plex is served whole, because its licence reserves its name.
_MATHS_RANGES = (
    "20-7E,A0,AC,AF,B1,B7,D7,F7,131,2C6-2DC,300-30C,332,391-3F5,2010-2016,2020-2026,2032-2037,2044,2061-2064,20D7,"
    "2102-2135,2190-2195,21A6,21D0-21D4,2200-222B,2234-2237,223C-2248,2254,2260-226B,227A-2287,2295-2299,22A4-22A5,"
    "22C0-22C6,22EE-22F1,2308-230B,239B-23AE,23B4-23B5,23DC-23DF,27C2,27E8-27E9,27F5-27FA,2AEB,"
    "1D400-1D467,1D49C-1D4B5,1D538-1D550,1D6E2-1D71B,1D7D9"
)


def font_file(settings: Settings, name: str) -> Path:
    path = settings.folder("fonts") / name
    if not path.exists():
        with FileLock(settings.lock_file(name)):
            if not path.exists():
                _convert(name, path.with_suffix(".part"))
                path.with_suffix(".part").replace(path)
    return path


def prepare_fonts(settings: Settings) -> None:
    for name in SOURCES:
        font_file(settings, name)


def _convert(name: str, target: Path) -> None:
    # Imported here because only the very first start needs them.
    from fontTools import subset
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    package, file = SOURCES[name]
    font = TTFont(str(distribution(package).locate_file(file)), recalcBBoxes=False)
    if "MATH" in font:
        subsetter = subset.Subsetter(
            subset.Options(layout_features=["ssty", "dtls", "flac"], hinting=False, name_IDs=["*"])
        )
        subsetter.populate(unicodes=subset.parse_unicodes(_MATHS_RANGES))
        subsetter.subset(font)
    font.flavor = "woff2"
    font.save(target)
