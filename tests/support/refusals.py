from contextlib import contextmanager

import pytest

from parlour import RuleError


@contextmanager
def refused(code, saying=""):
    """The block must raise a `RuleError` with this code, whose message holds these words."""
    with pytest.raises(RuleError) as caught:
        yield
    assert caught.value.code == code
    assert saying in caught.value.message
