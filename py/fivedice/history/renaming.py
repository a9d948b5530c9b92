"""Giving a person another name, in their games and wherever the device remembers them."""

from dataclasses import replace

from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.formats.record import Record, player_data, read_player
from fivedice.game import new_game
from fivedice.game.players import Player


def in_record(record: Record, key: str, newcomer: Player) -> Record:
    game = record.game
    players = [newcomer if _is(player, seat, key) else player for seat, player in enumerate(game.players)]
    checked = new_game(game.rules, players, seed=game.seed, real_dice=game.real_dice, own_dice=game.own_dice)
    return replace(record, game=replace(game, players=checked.players))


def in_settings(settings: Fields, key: str, newcomer: Player) -> Json:
    """The settings that name people: the two remembered set-ups, and the owner's name."""

    def seat_after(seat: int, stored: Json) -> Json:
        try:
            return player_data(newcomer) if _is(read_player(Fields(stored)), seat, key) else stored
        except Refused:
            # A seat that no game could have is nobody's.
            return stored

    changed: Json = {"myName": seat_after(0, {"name": settings.need("myName", str)})["name"]}
    for name in ("setup", "padSetup"):
        setup = settings.child(name)
        changed[name] = setup.data | {"players": [seat_after(*each) for each in enumerate(setup.each("players", dict))]}
    return changed


def _is(player: Player, seat: int, key: str) -> bool:
    return not player.computer and player.identity(seat) == key
