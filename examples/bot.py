"""A bot for Misère. To make it yours, change choose_move."""

import argparse
import json
import random
import re
import time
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
    except (OSError, ValueError) as error:
        if not isinstance(error, HTTPError):
            raise SystemExit(f"{url}: {error}") from None
        if error.code == 409 and url.endswith("/actions"):
            return None
        raise SystemExit(f"{url}: {error.read().decode()[:300]}") from None


def play(url: str, seat: str, token: str) -> None:
    """Play the table's game to its end, unless it is over."""
    table = call(url, token)
    while not table["result"]:
        guards = {"game": table["game"], "ply": len(table["moves"])}
        move = table["turn"] == seat and {"type": "move", "move": choose_move(table), **guards}
        moved = move and call(f"{url}/actions", token, move)
        table = moved or call(f"{url}?after={table['version']}", token)
        if table["result"]:
            verdict = {seat: "won", None: "drew"}.get(table["result"]["winner"], "lost")
            print(f"{verdict}: {' '.join(table['moves'])}", flush=True)


def compete(api: str, url: str, name: str) -> None:
    entry = call(f"{url}/join", body={"name": name})
    tournament, token = entry["tournament"], entry["token"]
    while tournament["status"] != "finished":
        wait = f"?after={tournament['version']}"
        for player in tournament["players"]:
            if player["id"] == entry["player"] and player["table"]:
                play(f"{api}/tables/{player['table']}", player["seat"], token)
                time.sleep(1)  # The match's second game starts by itself, after a pause.
                wait = ""
        tournament = call(url + wait, token)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="the site's address, or a link to a table or a tournament")
    parser.add_argument("code", nargs="*", help="a tournament's code")
    parser.add_argument("--name", default="Example bot")
    parser.add_argument("--rules", default="3x3-misere", help="against the computer")
    parser.add_argument("--level", type=int, default=1, help="the computer's, from 1 to 5")
    options = parser.parse_args()
    link = re.sub(r"[?#].*", "", options.link).rstrip("/")
    site, kind, key, *_ = [*re.split(r"(?<!/)/(t|join|tournaments)(?:/|$)", link), "", ""]
    api, code = f"{site}/api/v1", key if kind == "join" and key else "".join(options.code)
    if code or kind == "tournaments":
        key = call(f"{api}/codes/{code}")["id"] if code else key
        compete(api, f"{api}/tournaments/{key}", options.name)
    else:
        settings = {} if key else {"rules": options.rules, "bot": options.level}
        route = f"{api}/tables/{key}/join" if key else f"{api}/tables"
        seated = call(route, body={"name": options.name, **settings})
        print("Watch at", seated["table"]["url"], flush=True)
        play(f"{api}/tables/{seated['table']['id']}", seated["seat"], seated["token"])
