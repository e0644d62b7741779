"""`parlour records`, beside a running server."""

import io

from tests.support.command_line import mistake, parlour


def test_a_request_is_listed_shown_and_joined_only_once_the_owner_agrees(fresh_server, monkeypatch):
    http, data = fresh_server.http, ("--data", fresh_server.data)
    new = {"Authorization": "Bearer a new phone"}
    http.post("api/dailies/dabble", json={"name": "Ann"})
    assert parlour("records", "requests", *data).out == "Nobody is asking for a record.\n"

    def ask():
        return http.post("api/record/requests", json={"name": "Ann"}, headers=new).json()["code"]

    def is_taken():
        return http.get("api/dailies?name=Ann", headers=new).json()["name_is_taken"]

    turned_down = ask()
    parlour("records", "refuse", turned_down, *data)
    assert "No request has that code" in mistake("records", "join", turned_down, "--yes", *data)

    code = ask()
    assert parlour("records", "requests", *data).out.startswith(f"{code}  asks to be Ann")
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    assert "Nothing was joined" in mistake("records", "join", code, *data)
    assert is_taken()

    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    joined = parlour("records", "join", code, *data)
    assert (joined.status, "names: ann" in joined.out, is_taken()) == (0, True, False)
