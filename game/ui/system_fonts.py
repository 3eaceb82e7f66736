"""The fonts of the player's machine, for scripts that ours lack. Only a letter that needs them starts the search."""

import os
import sys
from functools import cache
from pathlib import Path

_SUFFIXES = (".ttf", ".ttc", ".otf")
_WIDE_FAMILIES = {
    "win32": "segoeui msyh yugothm msgothic malgun nirmala leelawui ebrima gadugi mmrtext himalaya seguiemj seguisym",
    "darwin": "geezapro arialhb pingfang hiraginosansgb stheitimedium applesdgothicneo thonburi kohinoor kefa "
    "applecoloremoji arialunicode applesymbols",
    "linux": "notosanscjk sourcehansans wqymicrohei wqyzenhei droidsansfallbackfull droidsansfallback nanumgothic "
    "notocoloremoji dejavusans notosanssymbols notosanssymbols2 notosansmath freesans freeserif symbola unifont",
}
"""By the names of their files. Opening every font of a machine would take seconds."""
_MOST_FOR_A_SCRIPT = 4


def candidates(script: str, bold: bool) -> list[Path]:
    """The fonts that are named after a script, and then those known to hold many."""
    families = _families()
    named = [family for family in families if len(script) > 3 and script.lower() in family]
    named.sort(key=lambda family: ("sans" not in family, len(family)))
    wide = _WIDE_FAMILIES.get(sys.platform, _WIDE_FAMILIES["linux"]).split()
    chosen = [families[family] for family in (*named[:_MOST_FOR_A_SCRIPT], *wide) if family in families]
    return [
        Path((bold and weights.get("bold")) or weights.get("regular") or min(weights.values())) for weights in chosen
    ]


def folders() -> list[str]:
    if sys.platform == "win32":
        places = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        places = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
        own = os.environ.get("XDG_DATA_HOME") or "$HOME/.local/share"
        places = [*(f"{folder}/fonts" for folder in (*shared, own) if folder), "$HOME/.fonts"]
    return [os.path.expandvars(place) for place in places]


@cache
def _families() -> dict[str, dict[str, str]]:
    """The file of each weight of each family."""
    families: dict[str, dict[str, str]] = {}
    for top in folders():
        for folder, _folders, names in os.walk(top):
            for name in names:
                if name.lower().endswith(_SUFFIXES):
                    family, weight = _family_and_weight(name[:-4].lower())
                    families.setdefault(family, {}).setdefault(weight, f"{folder}{os.sep}{name}")
    return families


def _family_and_weight(stem: str) -> tuple[str, str]:
    family, _dash, weight = stem.partition("[")[0].replace(" ", "").replace("wqy-", "wqy").partition("-")
    return family, weight or "regular"
