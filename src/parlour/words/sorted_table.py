"""Look-ups in a large table without parsing it."""

from bisect import bisect_left
from collections.abc import Iterator


class SortedTable:
    """Lines of tab-separated UTF-8, sorted by their first column and searched where they lie.

    It takes little more memory than its file, where a dict of its rows would take ten times that.
    """

    def __init__(self, content: bytes, page: int = 2048) -> None:
        self._content = content
        self._page = page
        self._page_heads = [self._line_at(offset) for offset in range(0, len(content), page)]

    def rows(self, key: str) -> Iterator[list[str]]:
        """The other columns of each row whose first column is `key`."""
        prefix = key.encode(errors="replace") + b"\t"
        page_end = bisect_left(self._page_heads, prefix) * self._page
        page_start = max(page_end - self._page, 0)
        start = self._content.find(b"\n" + prefix, page_start, page_end + len(prefix)) + 1
        while (line := self._line_at(start)).startswith(prefix):
            yield line.decode().rstrip("\r\n").split("\t")[1:]
            start += len(line)

    def _line_at(self, offset: int) -> bytes:
        start = self._content.rfind(b"\n", 0, offset) + 1
        end = self._content.find(b"\n", offset) + 1 or len(self._content)
        return self._content[start:end] if offset < end else b""
