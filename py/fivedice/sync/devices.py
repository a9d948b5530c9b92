"""Telling one device from another, in words that its owner knows."""

import re

from fivedice.names import MAX_NAME_LENGTH, clean_name
from fivedice.protocol.sync import DeviceApp, DeviceModel, SyncBrowser, SyncDevice

_MODELS: dict[str, DeviceModel] = {
    "iPhone": "iphone",
    "iPad": "ipad",
    "Android": "android",
    "Macintosh": "mac",
    "Windows": "windows",
}


def describe(device_id: str, browser: SyncBrowser) -> SyncDevice:
    agent = browser["userAgent"]
    model: DeviceModel = next((model for sign, model in _MODELS.items() if sign in agent), "other")
    # An iPad asks for desktop sites, and passes for a Mac.
    if model == "mac" and browser["hasTouch"]:
        model = "ipad"
    app: DeviceApp = "line" if re.search(r"\bLine/", agent) else "home_screen" if browser["isInstalled"] else "browser"
    return cleaned({"id": device_id, "owner": browser["owner"], "model": model, "app": app})


def cleaned(device: SyncDevice) -> SyncDevice:
    return {**device, "id": device["id"][:64], "owner": clean_name(device["owner"][:MAX_NAME_LENGTH])}


def looks_like_a_move(inviter: SyncDevice, guest: SyncDevice) -> bool:
    return inviter["app"] == "line" or guest["app"] == "home_screen"


def may_share_a_phone(one: SyncDevice, other: SyncDevice | None) -> bool:
    if other is None:
        return one["model"] in ("iphone", "ipad", "android")
    return one["model"] == other["model"] and one["app"] != other["app"]
