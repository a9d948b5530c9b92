"""What the screen shows of a sync."""

from fivedice.protocol.sync import SyncGuest, SyncPhase, SyncView
from fivedice.sync import book, devices, links
from fivedice.sync.meeting import QUIET_MS, Step


def sync_view(step: Step) -> SyncView:
    meeting, pair, phase = step.meeting, step.pair, _phase(step)
    invitation = book.invitation_at(step.book, meeting["place"]) if step.lets_in(meeting["place"]) else None
    peer, tally, current = pair["device"] if pair else None, meeting["tally"], meeting["exchange"]
    to_go = current["round"]["to_send"] + current["round"]["to_receive"] if current else 0
    return {
        "phase": phase,
        "code": links.encode(links.public_half(invitation["private_key"])) if invitation else None,
        "guests": _guests(step),
        "digits": pair["digits"] if pair and phase == "knocking" else None,
        "peer": peer,
        "refusal": meeting["refusal"] or ("expired" if phase == "refused" else None),
        "isQuiet": meeting["stage"] == "open" and bool(pair) and step.silence >= QUIET_MS,
        "mayShareAPhone": devices.may_share_a_phone(meeting["device"], peer),
        "total": tally["sent"] + tally["received"] + to_go,
        "tally": tally,
    }


def _phase(step: Step) -> SyncPhase:
    meeting, stage = step.meeting, step.meeting["stage"]
    if stage == "done" or stage == "refused":
        return stage
    if not step.pair:
        return "asking" if step.waiting else "inviting" if step.lets_in(meeting["place"]) else "refused"
    if not (current := meeting["exchange"]):
        return "knocking" if step.pair["standing"] == "knocking" else "calling"
    round_ = current["round"]
    return "sending" if round_["to_send"] or round_["to_receive"] or round_["number"] > 1 else "comparing"


def _guests(step: Step) -> list[SyncGuest]:
    return [
        {
            "key": guest["address"]["peer"],
            "device": guest["device"],
            "digits": guest["digits"],
            "moving": devices.looks_like_a_move(step.meeting["device"], guest["device"]),
        }
        for guest in step.waiting
    ]
