"""The errors that Word Parlour raises on purpose. Each message is fit to show to a person."""


class ParlourError(Exception):
    """Something could not be done, for the reason that `str(error)` gives."""


class RuleError(ParlourError):
    """A move or a request was refused, and changed nothing.

    `code` is a stable name for programs to match; `message` is a plain sentence for the player.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
