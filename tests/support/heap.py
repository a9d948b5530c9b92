"""What a page keeps alive."""

import json
from collections import Counter

NO_REVIEW_IS_OWED = "() => localStorage[`fivedice:${location.pathname}:owedReviews`] === '{}'"
"""Until then, finished games are rightly in memory."""


def live_objects(page) -> Counter:
    """The script's objects and functions that outlive a garbage collection, counted by name.

    The heap's size would tell less, since compiled code grows for as long as the browser optimises.
    """
    tools, chunks = page.context.new_cdp_session(page), []
    tools.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    tools.send("HeapProfiler.collectGarbage")
    tools.send("HeapProfiler.takeHeapSnapshot")
    tools.detach()
    heap = json.loads("".join(chunks))
    meta, nodes, strings = heap["snapshot"]["meta"], heap["nodes"], heap["strings"]
    fields, types = meta["node_fields"], meta["node_types"][0]
    kinds, names = (nodes[fields.index(field) :: len(fields)] for field in ("type", "name"))
    found = (strings[name] for kind, name in zip(kinds, names, strict=True) if types[kind] in ("object", "closure"))
    return Counter(name for name in found if not name.startswith("system /"))
