"""Putting a page in a seat with no taps, for tests of what comes after the door."""

import json
import uuid


def move_link(home, code, client):
    """A link that moves a socket's seat to the page that opens it."""
    secret = uuid.uuid4().hex
    client.do("offer_move", secret=secret)
    return f"{home}join/{code}#move={secret}"


def wake_with_token(phone, server, code, token):
    """Open a room as the phone that was given this token would."""
    ticket = json.dumps([{"code": code, "token": token, "usedAt": 0}])
    phone.goto(f"{server.url}healthz")
    phone.evaluate("(ticket) => localStorage.setItem('parlour.tickets', ticket)", ticket)
    phone.goto(f"{server.url}join/{code}")
