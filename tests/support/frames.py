"""The client's side of the protocol, whatever carries it."""

import json
import uuid

from parlour.rooms.model.patches import patched


def frame(kind, /, **fields):
    return json.dumps({"type": kind, **fields})


def new_command_id():
    return uuid.uuid4().hex


def answers(frame, command_id):
    """Whether a frame is the `ack` or the refusal of a command."""
    return frame["type"] in ("ack", "refused") and frame["id"] == command_id


class Reader:
    """Remembers every frame that it has read, and what they said."""

    def __init__(self):
        self.frames = []
        self.views = []
        self.drafts = []
        """Other players' drafts, as (player, draft)."""
        self.player = self.token = None
        self.bytes_read = 0

    @property
    def view(self):
        return self.views[-1] if self.views else None

    def forget(self):
        """Keep nothing but the newest view."""
        del self.frames[:], self.drafts[:], self.views[:-1]

    def read(self, text):
        frame = json.loads(text)
        self.bytes_read += len(text)
        self.frames.append(frame)
        match frame["type"]:
            case "view":
                self.views.append(frame["view"])
            case "patch":
                self.views.append(patched(self.view, frame["patch"]))
            case "draft":
                self.drafts.append((frame["player"], frame["draft"]))
            case "welcome":
                self.player, self.token = frame["player"], frame["token"]
        return frame
