"""Which of WordNet's senses a family should not be shown for an innocent word."""

import re

_UNFIT = re.compile(
    r"""\b(?:
      sex(?:y|ual\w*)?\b(?![ ](?:reproduc|produced|spore|phase|cell|chromosome|hormone|and[ ]asex))
    | erotic | homosexual | copulat | coitus | genital | penis | vagina | clitor | semen\b | orgasm
    | masturbat | foreplay | fondl[ei] | prostitut | brothel | harem | concubine | porno
    | striptease | lust(?:ful\w*|s)?\b | lewd | lasciv | lecher | licentious | seduc | promiscu
    | carnal | unchaste
    | adulter(?:y|ous|er) | fornicat | sensual | voluptuous | amorous | debauch | dissolute
    | large[ ]bosom | buttocks | nudity | (?:wo)?man's[ ]lover | lover[ ](?:of[ ]a|who) | wedlock
    | effeminate | unmanly | masculinity[ ]in | retardation | retarded | subnormal | feebleminded
    | mentally[ ](?:irregular|slow|deficient) | mildly[ ]insane | lunatic | deformed[ ](?:or|creat)
    | negro | gypsy | gypsies | eskimo | uncivilized | savages
    | (?:ugly|unattractive|untidy|dirty|fat|scolding|nagging|feeble)\b[^;]*\b(?:wom[ae]n|girl)
    | street[ ]names? | crack[ ]cocaine
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_JIBE = re.compile(
    r"\b(?:stupid|foolish|fool|ugly|fat|unattractive|contemptible|despicable|worthless|obnoxious"
    r"|dull|ignorant|incompetent|insane|drunkard|addict\w*)\b"
)


def is_unfit(gloss: str) -> bool:
    """Whether a gloss is sexual or demeaning. It errs towards yes, and a review fills the hole."""
    return bool(_UNFIT.search(gloss))


def is_jibe(category: str, gloss: str) -> bool:
    """Whether a sense is a rude name for someone, and so should give way to any other."""
    return category == "person" and bool(_JIBE.search(gloss))
