"""A device without a browser: its stores, and the little that the page does around Python. Runs inside Pyodide too."""

import json

from fivedice import Record, api
from support.games import ask, ask_history

CATALOG = api.catalog()
DAY = 86_400_000
NEW_YEAR = 1_767_268_800_000


class Device:
    def __init__(self, clock: int = NEW_YEAR):
        self.clock = clock
        self.stores = {name: {} for name in CATALOG["database"]["stores"]}
        self.owner = "seat:1"
        self.settings = {}

    def ask(self, op: str, attachment=None, **request):
        """Each request takes a second."""
        self.clock += 1000
        return ask(op, attachment, **{"now": self.clock, **request})

    def _texts(self, places) -> dict:
        return {
            f"{store}/{key}": json.dumps(self.stores[store][key]) for store, key in places if key in self.stores[store]
        }

    def merge(self, things, intent="merge") -> list:
        places = [(store, each["key"]) for each in things for store in CATALOG["kinds"].get(each["kind"], ())]
        places += [("bin", f"{each['kind']}/{each['key']}") for each in things]
        merged = self.ask("merge", things=things, stored=self._texts(places), intent=intent)
        for change in merged["changes"]:
            self.stores[change["store"]].pop(change["key"], None)
            if change["value"] is not None:
                self.stores[change["store"]][change["key"]] = change["value"]
        heard_of = self.merge(merged["people"]) if merged["people"] else []
        return merged["outcomes"] + [each for each in heard_of if each["was"] == "binned"]

    def delete(self, kind: str, key: str):
        self.merge([{"kind": kind, "key": key, "text": None}], "delete")

    def restore(self, kind: str, key: str):
        self.merge([{"kind": kind, "key": key, "text": None}], "restore")

    def _rows(self):
        for store in ("bin", *CATALOG["kinds"]):
            keys = sorted(self.stores[store])
            stores = CATALOG["kinds"].get(store, [store])
            yield {"store": store, "keys": keys, "stored": self._texts((each, key) for each in stores for key in keys)}

    def things(self) -> list:
        return [thing for rows in self._rows() for thing in ask("stored_things", **rows)]

    def export(self) -> bytes:
        lines = [ask("export_lines", **rows)["lines"] for rows in self._rows()]

        def field(name):
            return ",".join(each[name] for each in lines if name in each)

        head = json.dumps({**CATALOG["export"]["head"], "owner": self.owner, "settings": self.settings})[:-1]
        lists = "".join(f',"{name}":[{field(name)}]' for name in CATALOG["export"]["lists"])
        return f'{head},"accuracy":{{{field("accuracy")}}}{lists}}}'.encode()

    def take(self, data: bytes, piece_bytes: int = 500_000) -> dict:
        """Imports a file, and gives the report."""
        had_games = bool(self.stores["games"])
        first_reading = list(pieces(data, None, piece_bytes))
        fields = {name: text for piece in first_reading for name, text in piece["fields"].items()}
        opened = ask("open_import", fields=fields, alone=first_reading[-1]["place"]["alone"])
        games = [thing for piece in pieces(data, opened["file"], piece_bytes) for thing in piece["things"]]
        outcomes = self.merge(
            [*opened["things"], *(each | {"accuracy": opened["accuracy"].get(each["key"])} for each in games)]
        )
        theirs = {"owner": opened["file"]["owner"], "settings": opened["settings"]}
        here = {"ours": {"owner": self.owner, "settings": self.settings}, "defaults": {}, "people": self.directory}
        finished = ask("finish_import", outcomes=outcomes, theirs=theirs, hadGames=had_games, **here)
        self.owner = finished["owner"] or self.owner
        return finished["report"]

    def values(self, store: str) -> list:
        return list(self.stores[store].values())

    @property
    def people(self) -> dict:
        return {"rows": self.values("people"), "owner": self.owner}

    @property
    def directory(self) -> dict:
        return ask("directory", **self.people)

    def introduce(self, *names: str, **options) -> dict:
        options = {"player": self.owner, **options}
        found = self.ask("introduce", players=[{"name": name} for name in names], **self.people, **options)
        self.merge(found["things"])
        self.owner = found["owner"] or self.owner
        return found

    def person(self, name: str) -> str:
        return self.introduce(name)["players"][0]["person"]

    def change_person(self, op: str, **request):
        self.merge(self.ask(op, **self.people, **request))

    def rename(self, key: str, name: str):
        self.change_person("change_person", key=key, name=name, look=self.directory[key])

    def merge_people(self, key: str, into: str):
        self.clock += 1000
        self.merge(self.ask_history("merge_people", key=key, into=into, now=self.clock, **self.people))

    def ask_history(self, op: str, **request):
        summaries = self.values("finished") + self.values("unfinished")
        return ask_history(op, summaries, self.values("dailies"), self.directory, **request)

    def keep(self, record: Record) -> str:
        self.merge([{"kind": "games", "key": record.id, "text": record.to_json()}])
        return record.id

    def record(self, game_id: str) -> Record:
        return Record.from_json(self.stores["games"][game_id]["record"])

    def _save(self, game: dict) -> dict:
        summary = game["summary"]
        if summary["daily"]:
            known = {"noted": self.values("dailies"), "people": self.directory}
            counted = self.ask("count_attempt", record=game["record"], **known)
            game, summary = counted["game"], counted["game"]["summary"]
            self.stores["dailies"] |= counted["notes"]
        self.stores["games"][summary["id"]] = {"record": game["record"], "trail": game["trail"]}
        for store in ("finished", "unfinished"):
            self.stores[store].pop(summary["id"], None)
        self.stores["finished" if summary["state"] == "over" else "unfinished"][summary["id"]] = summary
        return game["view"]

    def begin(self, *names: str, rules="chaser", **setup) -> str:
        spec = {"id": rules} if isinstance(rules, str) else rules
        return self._save(self.ask("new", rules=spec, players=self.introduce(*names)["players"], **setup))["id"]

    def move(self, game_id: str, op: str, **request) -> dict:
        return self._save(self.ask(op, **self.stores["games"][game_id], **request))

    def view(self, game_id: str) -> dict:
        return ask("open", **self.stores["games"][game_id])["view"]

    def finish(self, game_id: str, last_box_first=False) -> dict:
        view = self.view(game_id)
        while not view["over"]:
            offers = view["offers"] or self.move(game_id, "roll", held=[])["offers"]
            view = self.move(game_id, "score", box=list(offers)[-last_box_first])
        return view

    def settle(self, game_id: str, dispute: dict, option: int):
        chosen = {"entry": dispute["entry"], "moves": dispute["options"][option]["moves"]}
        self.merge([self.ask("settle", record=self.stores["games"][game_id]["record"], **chosen)])

    def kept_rules(self, played=()) -> dict:
        return ask("kept_rules", kept=self.values("houseRules"), played=list(played), baseNames={"bga": "BGA"})

    def keep_rules(self, rules: dict, **source) -> str:
        deleted = [key.removeprefix("houseRules/") for key in self.stores["bin"]]
        keeping = self.ask("keep_rules", rules=rules, kept=self.values("houseRules"), deleted=deleted, **source)
        self.merge([keeping["thing"]], "restore")
        self.merge(keeping["deletes"], "delete")
        return keeping["thing"]["key"]


def pieces(data: bytes, file: dict | None, piece_bytes: int):
    place, size, is_last = None, piece_bytes, False
    while not is_last:
        start = place["offset"] if place else 0
        is_last = start + size >= len(data)
        piece = ask("read_file", data[start : start + size], place=place, isLast=is_last, file=file)
        place, size = piece["place"], piece_bytes if piece["place"]["offset"] > start else 2 * size
        yield piece


def exchange(*devices: Device) -> list[dict]:
    """Each takes every other's export. Gives the reports."""
    files = [device.export() for device in devices]
    return [device.take(file) for device, own in zip(devices, files, strict=True) for file in files if file is not own]


def taken(report: dict) -> dict:
    return {each["what"]: each["count"] for each in report["taken"]}
