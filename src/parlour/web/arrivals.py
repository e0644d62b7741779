"""Which other devices have lately got through, for a host whose guests cannot connect."""

from collections import OrderedDict

from starlette.requests import HTTPConnection

from parlour.millis import Millis
from parlour.node.clock import Clock
from parlour.web.addresses import is_local


class Arrivals:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._latest: OrderedDict[str, Millis] = OrderedDict()

    def note(self, visitor: HTTPConnection) -> None:
        """This machine reaches itself through any firewall, so its own visits prove nothing."""
        own_address, *_ = visitor.scope.get("server") or ("",)
        if (client := visitor.client) and client.host != own_address and not is_local(client.host):
            self._latest[client.host] = self._clock.now()
            self._latest.move_to_end(client.host)
            if len(self._latest) > 2:  # One of two is not whoever asks.
                self._latest.popitem(last=False)

    def time_since_another(self, asker: HTTPConnection) -> Millis | None:
        own = asker.client and asker.client.host
        times = [at for address, at in self._latest.items() if address != own]
        return self._clock.now() - max(times) if times else None
