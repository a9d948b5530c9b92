"""What a device says next, and when."""

import json

from fivedice.protocol.sync import SyncSend
from fivedice.sync import book, channel, exchange
from fivedice.sync.book import Address
from fivedice.sync.meeting import QUIET_MS, Step
from fivedice.sync.messages import VERSION, Message, Progress

GAP_MS = 550
"""Between one device's messages. A broker may drop all above five a second, and may count both devices together."""
_CALL_MS, _SLOW_CALL_MS, _SLOW_AFTER_MS = 1500, 4000, 60_000
_REDIAL_MS = 10_000
_LOOK_MS = 1000


def next_message(step: Step) -> SyncSend | None:
    meeting = step.meeting
    if not meeting["brokers"] or _gap_left(step):
        return None
    is_due = _has_news(step) or _is_time_to_call(step)
    # They take turns, so that knocks at the door can neither stop an exchange nor go unanswered.
    answers = bool(meeting["owed"]) and not (is_due and meeting["answered_last"] and meeting["exchange"])
    if not answers and not is_due:
        return None
    meeting["sent_at"], meeting["answered_last"] = step.tick, answers
    return _answer(step) if answers else _call(step)


def _gap_left(step: Step) -> int:
    sent_at = step.meeting["sent_at"]
    return 0 if sent_at is None else max(0, sent_at + GAP_MS - step.tick)


def _has_news(step: Step) -> bool:
    current = step.meeting["exchange"]
    return bool(current and step.pair and channel.has_news(current["channel"]))


def _is_calling(step: Step) -> bool:
    current = step.meeting["exchange"]
    return bool(step.called or (current and step.pair and current["channel"]["outbox"]))


def _is_time_to_call(step: Step) -> bool:
    called_at, pause = step.meeting["called_at"], _CALL_MS if step.silence < _SLOW_AFTER_MS else _SLOW_CALL_MS
    return _is_calling(step) and (called_at is None or step.tick - called_at >= pause)


def _answer(step: Step) -> SyncSend:
    owed, token = step.meeting["owed"].pop(0), step.meeting["token"]
    if not (answer := owed["answer"]):
        return _send(step, owed["address"], _greeting(step, token, owed["to"]))
    reply: Message = {"kind": "reply", "version": VERSION, "sender": token, "to": owed["to"], "answer": answer}
    return _send(step, owed["address"], reply)


def _call(step: Step) -> SyncSend:
    meeting, current, is_probe = step.meeting, step.meeting["exchange"], _is_time_to_call(step)
    meeting["called_at"] = step.tick
    if not current or not step.pair:
        meeting["calls"] += 1
        pair = step.called[meeting["calls"] % len(step.called)]
        return _send(step, pair, _greeting(step, meeting["token"], None))
    progress = channel.next_progress(current["channel"], is_probe=is_probe)
    send = _send(step, step.pair, _greeting(step, current["token"], current["peer_token"], progress))
    send["hasLoad"] = exchange.has_load(progress["parcel"])
    # A phone's upload is slow, so a load goes through one broker first, and through all only if that fails.
    quickest = meeting["quickest"]
    if send["hasLoad"] and not current["channel"]["was_lost"] and quickest and quickest in meeting["brokers"]:
        send["brokers"] = [quickest]
    return send


def _greeting(step: Step, sender: str, to: str | None, progress: Progress | None = None) -> Message:
    return {
        "kind": "call",
        "version": VERSION,
        "sender": sender,
        "to": to,
        "device": step.meeting["device"],
        "digits": step.pair["digits"] if step.pair else "",
        "progress": progress,
    }


def _send(step: Step, address: Address, message: Message) -> SyncSend:
    return {
        "brokers": step.meeting["brokers"],
        "topic": book.topic(address["place"], to_inviter=not address["invited"]),
        "privateKey": address["private_key"],
        "peer": address["peer"],
        "showsKey": not address["invited"],
        "text": json.dumps(message, separators=(",", ":")),
        "hasLoad": False,
    }


def finish_if_over(step: Step) -> None:
    """It waits until the other device has heard all, since the report invites the player to leave. But not for long:
    both hold everything by now, and the other may have left."""
    meeting, current = step.meeting, step.meeting["exchange"]
    if meeting["stage"] != "open" or not current or current["round"]["stage"] != "over":
        return
    if not (current["channel"]["outbox"] or current["channel"]["owes_reply"]) or step.silence >= QUIET_MS:
        meeting["stage"] = "finishing"
        step.jobs.append({"do": "finish", "about": current["about"] or "{}"})


def should_redial(step: Step) -> bool:
    """Once in each silence: a phone that has changed networks may hold a dead connection for minutes."""
    meeting = step.meeting
    if meeting["stage"] != "open" or not meeting["exchange"] or meeting["has_redialled"] or step.silence < _REDIAL_MS:
        return False
    meeting["has_redialled"] = True
    return True


def wake_in(step: Step) -> int | None:
    if step.meeting["brokers"] and (step.meeting["owed"] or _has_news(step) or _is_time_to_call(step)):
        return _gap_left(step)
    if _is_calling(step):
        return GAP_MS
    return _LOOK_MS if step.meeting["stage"] == "open" else None
