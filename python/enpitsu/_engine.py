"""Calls to the native module, with its errors as exceptions."""

import base64
import warnings
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from . import _native, errors

Json = dict[str, Any]

#: Seconds for each puzzle, as on the command line.
TIMEOUT = 60.0
#: Requests in one native call: enough that the threads seldom wait for the last, and few enough to keep memory flat.
BATCH = 1024

_KINDS: dict[str, type[errors.EnpitsuError]] = {
    "syntax": errors.PuzzleSyntaxError,
    "unknown-genre": errors.UnknownGenreError,
    "invalid-puzzle": errors.InvalidPuzzleError,
    "invalid-request": errors.InvalidRequestError,
    "unrepresentable": errors.UnrepresentableError,
    "not-found": errors.NotFoundError,
    "out-of-budget": errors.OutOfTimeError,
    "bug": errors.BugError,
}


def accepted(response: Json, *, may_be_unknown: bool = False) -> Json:
    status = response["status"]
    if status == "error":
        error = _KINDS.get(response["kind"], errors.EnpitsuError)(response["error"])
        error.line, error.column = response.get("line"), response.get("column")
        raise error
    if status == "unknown" and not may_be_unknown:
        raise errors.OutOfTimeError("time ran out; a longer timeout may help")
    return response


def call(
    verb: str, request: Mapping[str, Any], timeout: float | None = TIMEOUT, *, may_be_unknown: bool = False
) -> Json:
    return accepted(_native.respond(verb, request, timeout or 0.0), may_be_unknown=may_be_unknown)


def call_each(
    verb: str,
    requests: Iterable[Mapping[str, Any]],
    timeout: float | None,
    jobs: int | None,
    *,
    may_be_unknown: bool = False,
) -> Iterator[Json]:
    """The responses in order, worked out on `jobs` threads a batch at a time."""
    rest = iter(requests)
    while batch := list(islice(rest, BATCH)):
        for response in _native.respond_all(verb, batch, timeout or 0.0, jobs or 0):
            yield accepted(response, may_be_unknown=may_be_unknown)


def warned(response: Json) -> Json:
    for warning in response.get("warnings", ()):
        warnings.warn(warning, errors.EnpitsuWarning, stacklevel=3)
    return response


def file_of(response: Json) -> bytes:
    return base64.b64decode(response["data"])


def one_of(name: str, value: str, *choices: str) -> str:
    if value not in choices:
        raise errors.InvalidRequestError(f"{name} must be {' or '.join(map(repr, choices))}, and not {value!r}")
    return value
