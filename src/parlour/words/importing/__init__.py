"""Reading a host's own word list, in any of the forms that such lists come in."""

from parlour.words.importing.reading import WordList, read_word_list
from parlour.words.importing.source import WordListError

__all__ = ["WordList", "WordListError", "read_word_list"]
