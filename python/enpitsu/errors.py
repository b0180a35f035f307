"""An exception for each kind of error that the engine reports."""


class EnpitsuError(Exception):
    """Any error of the engine. `line` and `column` say where in a puzzle's text it is, counted from 1."""

    line: int | None = None
    column: int | None = None


class PuzzleSyntaxError(EnpitsuError, ValueError):
    """The text is not in a form that can be read."""


class UnknownGenreError(EnpitsuError, ValueError):
    """The name is not that of a genre."""


class InvalidPuzzleError(EnpitsuError, ValueError):
    """The genre does not allow these clues, or this board."""


class InvalidRequestError(EnpitsuError, ValueError):
    """An option is wrong, or does not suit the puzzle."""


class UnrepresentableError(EnpitsuError, ValueError):
    """The format cannot hold the puzzle."""


class NotFoundError(EnpitsuError):
    """The request makes sense, and no puzzle that meets it was found."""


class NotUniqueError(EnpitsuError):
    """This needs a puzzle with one solution."""


class OutOfTimeError(EnpitsuError, TimeoutError):
    """The timeout passed."""


class BugError(EnpitsuError):
    """The solver and the checker disagree, so there is no verdict. Please report it."""


class EnpitsuWarning(UserWarning):
    """Something was read or written with a loss, such as a link that was cut short."""
