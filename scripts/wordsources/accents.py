"""Pronunciations in two accents, and how far they tell the same story.

American ones are in ARPAbet, as the CMU Pronouncing Dictionary has them. British ones are eSpeak's.
"""

import subprocess
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple


class Phone(NamedTuple):
    symbol: str
    stress: int | None = None
    """A vowel has 1 for the main stress, 2 for a lighter one or 0 for none."""
    british: str = ""
    """For an American vowel, the British one that stands in its place."""

    @property
    def is_vowel(self) -> bool:
        return self.stress is not None


Phones = tuple[Phone, ...]


def _table(text: str) -> dict[str, list[str]]:
    return {key: values.split(",") for key, values in (each.split("=") for each in text.split())}


# The British vowels that an American one regularly stands for, the usual one first.
_COUNTERPARTS = _table("""
    AA=0,A:,O: AE=a,A: AH=V,0 AO=O:,0 AW=aU AY=aI EH=E,e@,a ER=3:,V EY=eI IH=I,i@ IY=i:,i@ OW=oU
    OY=OI UH=U,U@,O: UW=u:,U@
""")
_WEAK_COUNTERPARTS = _table("AH=@,I,U,V IH=I,@,E EH=E,I ER=@ IY=i:,I UW=u:,U")
_BEFORE_R = {"AA": "A:", "EH": "e@", "IH": "i@", "IY": "i@", "UH": "U@"}

# eSpeak's symbols, less the distinctions that it makes only to sound natural.
_CONSONANTS = _table("tS=CH dZ=JH S=SH Z=ZH T=TH D=DH N=NG h=HH j=Y x=K t#=T t2=T ?=T")
_BRITISH_VOWELS = _table("""
    I2=I I#=I i=i: 3=@ a#=@ @2=@ @5=@ @-=@ @L=@,L aa=A: A@=A: A~=0,N O=O: O2=0 o@=O: O@=O: i@3=i@
    aI3=aI@ n-=@,N
""")
_AMERICAN_VOWELS = _table("""
    @=AH @2=AH @5=AH @-=AH @L=AH,L n-=AH,N a#=AH V=AH I=IH I2=IH I#=IH i=IY i:=IY E=EH a=AE aa=AE
    0=AA A:=AA O=AO O:=AO O2=AO U=UH u:=UW eI=EY aI=AY OI=OY oU=OW aU=AW 3=ER 3:=ER A@=AA,R o@=AO,R
    O@=AO,R e@=EH,R i@3=IH,R U@=UH,R i@=IY,AH aI@=AY,AH aI3=AY,ER
""")
# One syllable in NEAR and FIRE, but two in MEDIA and LIAR.
_GLIDES = _table("i@=i:,@ aI@=aI,@ U@=u:,@")


def arpabet(phones: Iterable[str]) -> Phones:
    """From the dictionary's notation. A vowel may name its British counterpart: `AE1/A:`."""
    written = (phone.partition("/") for phone in phones)
    return tuple(
        Phone(phone[:-1], int(phone[-1]), british) if phone[-1].isdigit() else Phone(phone)
        for phone, _, british in written
    )


def speak(words: Sequence[str], voice: str) -> dict[str, str]:
    """eSpeak's phonemes for each word, said alone."""
    command = ["espeak-ng", "-q", "-x", "--sep= ", "-v", voice]
    said = subprocess.check_output(command, input=".\n".join(words) + ".\n", text=True)
    return dict(zip(words, said.splitlines(), strict=True))


def american_guess(spoken: str) -> Phones:
    """eSpeak's American phonemes in ARPAbet, for a word that the dictionary lacks."""
    return tuple(_phones(spoken, _AMERICAN_VOWELS))


def british_ways(spoken: str) -> list[Phones]:
    """eSpeak's British phonemes, with each glide heard as one syllable and as two."""
    choices = [
        [(phone,), (phone._replace(symbol=parts[0]), Phone(parts[1], 0))]
        if (parts := _GLIDES.get(phone.symbol))
        else [(phone,)]
        for phone in _phones(spoken, _BRITISH_VOWELS)
    ]
    return [sum(choice, ()) for choice in product(*choices)]


def with_usual_british(american: Phones) -> Phones:
    """Each vowel that names no British counterpart takes the usual one."""

    def usual(place: int, vowel: Phone) -> str:
        after = american[place + 1 : place + 3]
        if after[:1] == (Phone("R"),) and not (vowel.symbol == "EH" and after[-1].is_vowel):
            return _BEFORE_R.get(vowel.symbol) or _counterparts(vowel)[0]
        return _counterparts(vowel)[0]

    return tuple(
        phone._replace(british=phone.british or usual(place, phone)) if phone.is_vowel else phone
        for place, phone in enumerate(american)
    )


def agreed_start(american: Phones, british: Phones) -> Phones:
    """The American phones, with their British vowels, for as long as the two accents agree.

    They must agree about the main stress too. An R or a Y that only one of them says is let pass.
    """
    agreed: list[Phone] = []
    others = (phone for phone in british if phone.symbol not in ("R", "Y"))
    for phone in american:
        if phone.symbol not in ("R", "Y"):
            other = next(others, Phone(""))
            if phone.is_vowel and other.symbol in _counterparts(phone):
                if (phone.stress == 1) != (other.stress == 1):
                    break
                phone = phone._replace(british=other.symbol)
            elif phone != other:
                break
        agreed.append(phone)
    return tuple(agreed)


def agreed_end(american: Phones, british: Phones) -> Phones:
    return agreed_start(american[::-1], british[::-1])[::-1]


def _counterparts(vowel: Phone) -> list[str]:
    weak = _WEAK_COUNTERPARTS.get(vowel.symbol) if vowel.stress == 0 else None
    return weak or _COUNTERPARTS[vowel.symbol]


def _phones(spoken: str, vowels: dict[str, list[str]]) -> Iterator[Phone]:
    for marked in spoken.split():
        name = marked.lstrip("',%=").removesuffix("_").replace("r-", "r")
        stress = {"'": 1, ",": 2}.get(marked[0], 0)
        if name in vowels or name[:1] in tuple("@03aeiouAEIOUV"):
            for symbol in vowels.get(name, [name]):
                yield Phone(symbol, None if symbol in ("L", "N", "R") else stress)
                stress = 0
        elif name[:1].isalpha() or name in _CONSONANTS:
            yield Phone(_CONSONANTS.get(name, [name.upper()])[0])
