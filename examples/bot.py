"""A bot for Misère. To make it yours, change choose_move."""

import argparse
import json
import random
import re
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose_move(table: dict[str, Any]) -> str:
    """Pick one of table["legal"], given table["rules"] and table["position"]."""
    return str(random.choice(table["legal"]))


def call(url: str, token: str = "", body: dict[str, Any] | None = None) -> Any:
    """GET, or POST the body. The answer is None if a move came too late."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        with urlopen(Request(url, data, headers), timeout=60) as response:
            return json.load(response)
    except OSError as error:
        if not isinstance(error, HTTPError):
            raise SystemExit(f"{url}: {error}") from None
        if error.code == 409 and url.endswith("/actions"):
            return None
        raise SystemExit(f"{url}: {error.read().decode()[:300]}") from None


def play(url: str, seat: str, token: str, games: int = 1) -> None:
    table = call(url, token)
    while table["status"] != "finished" or table["game"] < games:
        before, table = table, None
        if before["turn"] == seat:
            guards = {"game": before["game"], "ply": len(before["moves"])}
            move = {"type": "move", "move": choose_move(before), **guards}
            table = call(f"{url}/actions", token, move)
        table = table or call(f"{url}?after={before['version']}", token)
        if table["result"] and table["version"] == before["version"]:
            return  # The organiser has ended the match early.
        if table["result"] and not (before["result"] and before["game"] == table["game"]):
            verdict = {seat: "won", None: "drew"}.get(table["result"]["winner"], "lost")
            print(f"{verdict}: {' '.join(table['moves'])}", flush=True)


def compete(api: str, code: str, name: str) -> None:
    url = f"{api}/tournaments/{call(f'{api}/codes/{code}')['id']}"
    entry = call(f"{url}/join", body={"name": name})
    tournament, token = entry["tournament"], entry["token"]
    while tournament["status"] != "finished":
        for player in tournament["players"]:
            if player["id"] == entry["player"] and player["table"]:
                play(f"{api}/tables/{player['table']}", player["seat"], token, games=2)
        tournament = call(f"{url}?after={tournament['version']}", token)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="the site's address, or an invitation to a table")
    parser.add_argument("code", nargs="*", help="a tournament's code")
    parser.add_argument("--name", default="Example bot")
    parser.add_argument("--rules", default="3x3-misere", help="against the computer")
    parser.add_argument("--level", type=int, default=1, help="the computer's, from 1 to 5")
    options = parser.parse_args()
    site, _, table_id = re.sub(r"[?#].*", "", options.link).rstrip("/").partition("/t/")
    api = f"{site}/api/v1"
    if options.code:
        compete(api, "".join(options.code), options.name)
    else:
        settings = {} if table_id else {"rules": options.rules, "bot": options.level}
        route = f"{api}/tables/{table_id}/join" if table_id else f"{api}/tables"
        seated = call(route, body={"name": options.name, **settings})
        print("Watch at", seated["table"]["url"], flush=True)
        play(f"{api}/tables/{seated['table']['id']}", seated["seat"], seated["token"])
