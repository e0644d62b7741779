"""Rounds that are made of the room's word pack. No word comes up twice in a game."""

from parlour.games.game import Context, PackUse
from parlour.games.letters_numbers.model.events import ConundrumDealt, TilesSet
from parlour.games.letters_numbers.model.state import State
from parlour.games.letters_numbers.puzzles import conundrum, letters
from parlour.games.letters_numbers.puzzles.anagrams import anagrams

HIDDEN = PackUse("Letters rounds", 3, letters.TILES)
SCRAMBLED = PackUse("Conundrums", 4, conundrum.LONGEST)

_REMEMBERED = 200


def hide_word(state: State, context: Context) -> TilesSet | None:
    """Nine letters that hold a word of the pack, if it has one left."""
    if (word := _next_word(HIDDEN, state, context)) is None:
        return None
    tiles = letters.filled_out(word, state.options.fewest_consonants, context.random)
    return TilesSet(conundrum.shuffled(tiles, context.lexicon, context.random), pack_word=word)


def scramble_word(state: State, context: Context) -> ConundrumDealt | None:
    """A conundrum from the pack, if it has one left. Any word that uses every letter solves it."""
    if (word := _next_word(SCRAMBLED, state, context)) is None:
        return None
    lexicon = context.lexicon
    own = (other for other in context.pack if len(other) == len(word))
    solutions = {*anagrams(word, lexicon), *(each for each in own if sorted(each) == sorted(word))}
    scramble = conundrum.shuffled(word, lexicon, context.random, unlike=solutions)
    return ConundrumDealt(word, scramble, tuple(sorted(solutions - {word})), from_pack=True)


def words_used(state: State) -> tuple[str, ...]:
    """The pack's words that the room has had, in this game and before it."""
    played = (each.pack_word for each in state.rounds if each.pack_word)
    return (*state.retired, *played)[-_REMEMBERED:]


def _next_word(use: PackUse, state: State, context: Context) -> str | None:
    played = {each.pack_word for each in state.rounds}
    words = use.words(context, state.retired)
    return next((word for word in words if word not in played and len(set(word)) > 1), None)
