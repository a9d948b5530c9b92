"""The throws that the build records."""

import json
import math
from itertools import accumulate, combinations

from sitebuild.throws import recorded_throws


def test_every_recorded_die_ends_flat_in_the_tray_with_its_own_z_on_top():
    recordings = json.loads(recorded_throws())
    throws = recordings["throws"]
    assert {(len(each["dice"]), each["slowFrom"] > 0) for each in throws} == {
        (count, is_slow) for count in range(1, 6) for is_slow in (False, True)
    }
    assert {knock["against"] for each in throws for knock in each["knocks"]} == {"felt", "rim", "die"}
    for throw in throws:
        places, ends = [], []
        for die in throw["dice"]:
            poses = list(zip(*map(accumulate, die["steps"]), strict=True))
            x, y, z = (each * recordings["placeUnit"] for each in poses[-1][:3])
            i, j, k, w = poses[-1][3:]
            assert math.hypot(i, j) < 0.03 * math.hypot(k, w)
            assert abs(z - 0.5) < 0.04
            assert math.hypot(x, y) < recordings["radius"] - 0.4
            places.append((x, y))
            ends.append(die["first"] + len(poses) - 1)
        assert all(math.dist(*pair) > 0.95 for pair in combinations(places, 2))
        if throw["slowFrom"]:
            assert max(ends[:-1], default=0) <= throw["slowFrom"] < ends[-1]
