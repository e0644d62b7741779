"""What `/metrics` reports. No label ever holds a name or a code."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

ROOMS = Gauge("parlour_rooms", "Rooms in this node's memory.", registry=REGISTRY)
SOCKETS = Gauge("parlour_sockets", "Open sockets.", registry=REGISTRY)
REFUSALS = Counter("parlour_refusals", "Refusals, by code.", ["code"], registry=REGISTRY)
GAMES = Counter("parlour_games_finished", "Games finished, by kind.", ["game"], registry=REGISTRY)
COMMANDS = Histogram(
    "parlour_command_seconds",
    "Time from receiving a move that the table can see to having saved it.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
THINKING = Histogram(
    "parlour_thinking_seconds",
    "Processor time that a computer player took to choose a move.",
    buckets=_SECONDS,
    registry=REGISTRY,
)
