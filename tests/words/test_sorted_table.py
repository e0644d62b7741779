from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words.sorted_table import SortedTable

KEYS = st.text("AB", max_size=3)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    rows=st.lists(st.tuples(KEYS.filter(bool), st.text("xé ", max_size=3))),
    key=KEYS,
    ending=st.sampled_from(["\n", "\r\n"]),
    header=st.sampled_from([[], ["# A header"]]),
    page=st.integers(1, 40),
)
def test_a_search_finds_what_a_scan_would(rows, key, ending, header, page):
    rows.sort(key=lambda row: row[0])
    table = SortedTable(ending.join([*header, *map("\t".join, rows)]).encode(), page)
    assert list(table.rows(key)) == [[value] for found, value in rows if found == key]
