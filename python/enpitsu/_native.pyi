from collections.abc import Mapping, Sequence
from typing import Any

VERSION: str

def respond(verb: str, request: Mapping[str, Any], seconds: float) -> dict[str, Any]: ...
def respond_all(
    verb: str, requests: Sequence[Mapping[str, Any]], seconds: float, jobs: int
) -> list[dict[str, Any]]: ...
def command(arguments: Sequence[str]) -> int: ...
