"""Players' names."""

import unicodedata

import regex

from parlour.errors import RuleError

LONGEST = 20

# Room for twenty joined emoji, and a bound on accents piled onto one letter.
_MOST_CODE_POINTS = 10 * LONGEST
_DROPPED = regex.compile(r"[\p{Control}\p{Surrogate}\p{Bidi_Control}\u200b\ufeff]")
# Signs that are drawn as a gap: the empty Braille cell, and music's null notehead.
_GAPS = dict.fromkeys((0x2800, 0x1D159), " ")
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Cf}]")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def clean_name(typed: str) -> str:
    """The name as it is stored and shown. Raises `RuleError` if it is blank or too long."""
    name = " ".join(_DROPPED.sub("", typed).translate(_GAPS).split())
    # Measured first, because normalising thousands of accents would hold up every table.
    if len(name) > _MOST_CODE_POINTS or len(regex.findall(r"\X", name)) > LONGEST:
        raise RuleError("bad_name", f"A name can be at most {LONGEST} characters.")
    name = unicodedata.normalize("NFC", name)
    if not _VISIBLE.search(name_key(name)):
        raise RuleError("bad_name", "Type a name first.")
    return name


def name_key(name: str) -> str:
    """What two names share if they are the same but for case or characters that cannot be seen."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", name).casefold()).strip()
