from parlour.loadtest.pacer import Pacer
from parlour.loadtest.report import Latency


def test_percentiles_are_by_nearest_rank():
    assert Latency.of([ms / 1000 for ms in range(200, 0, -1)]) == Latency(100, 190, 198, 200)
    assert Latency.of([0.003]) == Latency(3, 3, 3, 3)
    assert Latency.of([]) is None


def test_the_pacer_hands_out_no_more_moments_than_the_rate_allows():
    pacer = Pacer(rate=0.01, seconds=1000)
    assert len(list(iter(pacer.book, None))) == 10
