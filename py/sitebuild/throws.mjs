// Throws dice into a round tray with a physics engine, and prints the best throws for the page to replay.
// Lengths are in dice, z is up, and the cup pours towards +y. `Recordings` in release.py describes the result.

import RAPIER from "@dimforge/rapier3d-deterministic-compat";
import { quat, vec3 } from "gl-matrix";

const RADIUS = 3.2;
const RIM_HEIGHT = 1.3;
const ROUNDING = 0.17;
/** Where the dice leave the cup. */
const SPOUT = [0, -2.2, 1.7];
const GRAVITY = 150;
const [FPS, STEPS_PER_FRAME] = [60, 3];
/** For each number of dice. The page also turns and mirrors them. Slow throws of many dice are seldom needed. */
const [PLAIN_THROWS, SLOW_THROWS] = [8, [8, 4, 2, 1, 1]];
/** The shortest and the longest throw, and the longest that a slow die rolls alone, in frames. */
const [SHORTEST, LONGEST, LONGEST_ALONE] = [30, 44, 24];
/** How much later than the others a slow die leaves the cup, in frames. */
const LAG = 20;
/** How far beyond the middle the dice may end, on average. */
const FURTHEST = 1.3;
const SCALE = 250;

/** @typedef {import("gl-matrix").ReadonlyQuat} Turn */
/** @typedef {{place: number[], turn: Turn}} Pose */
/** @typedef {{first: number, poses: Pose[]}} Flight */
/** @typedef {{frame: number, force: number, against: string}} Knock */

// Seeded, so that every build records the same throws.
let seed = 1;
/** @type {(least: number, most: number) => number} */
const between = (least, most) => {
  seed = (seed * 48271) % 2147483647;
  return least + (seed / 2147483647) * (most - least);
};
const xyz = (/** @type {ArrayLike<number>} */ list) => ({ x: list[0], y: list[1], z: list[2] });
const xyzw = (/** @type {ArrayLike<number>} */ list) => ({ ...xyz(list), w: list[3] });
const listOf = (/** @type {RAPIER.Vector} */ { x, y, z }) => [x, y, z];

function emptyTray() {
  const world = new RAPIER.World(xyz([0, 0, -GRAVITY]));
  world.timestep = 1 / FPS / STEPS_PER_FRAME;
  const felt = RAPIER.ColliderDesc.cuboid(9, 9, 1).setTranslation(0, 0, -1).setFriction(0.9).setRestitution(0.35);
  const floor = world.createCollider(felt);
  for (let degrees = 0; degrees < 360; degrees += 12) {
    const turn = quat.fromEuler([], 0, 0, degrees);
    const [x, y, z] = vec3.transformQuat([], [RADIUS + 1, 0, 3], turn);
    const plank = RAPIER.ColliderDesc.cuboid(1, 0.6, 3).setTranslation(x, y, z).setRotation(xyzw(turn));
    world.createCollider(
      plank.setFriction(0).setRestitution(0.8).setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Max),
    );
  }
  return { world, floor };
}

/** @type {(world: RAPIER.World, side: number) => RAPIER.Collider} */
function pour(world, side) {
  const body = RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(SPOUT[0] + side * 0.56, SPOUT[1], SPOUT[2] + between(-0.2, 0.2))
    .setRotation(xyzw(quat.fromEuler([], between(0, 360), between(0, 360), between(0, 360))))
    .setLinvel(side * between(0, 5) + between(-2, 2), between(14, 23), between(-5, 0))
    .setAngvel(xyz([between(-30, -14), between(-12, 12), between(-14, 14)]))
    .setAngularDamping(0.6);
  const core = 0.5 - ROUNDING;
  const shape = RAPIER.ColliderDesc.roundCuboid(core, core, core, ROUNDING).setFriction(0.5).setRestitution(0.45);
  return world.createCollider(shape, world.createRigidBody(body));
}

/**
 * @param {number[]} starts the frame at which each die leaves the cup
 * @returns {{flights: Flight[], knocks: Knock[]} | null} null if a die bounced off the air above the rim
 */
function simulate(starts) {
  const { world, floor } = emptyTray();
  /** @type {RAPIER.Collider[]} */
  const dice = [];
  /** @type {Flight[]} */
  const flights = starts.map((first) => ({ first, poses: [] }));
  /** @type {Knock[]} */
  const knocks = [];
  const body = (/** @type {RAPIER.Collider} */ die) => /** @type {RAPIER.RigidBody} */ (die.parent());
  const against = (/** @type {RAPIER.Collider} */ die) => {
    const other = dice.find((each) => each !== die && die.contactCollider(each, 0.03));
    const isAtRim = Math.hypot(die.translation().x, die.translation().y) > RADIUS - 0.85;
    return other ? "die" : isAtRim || !die.contactCollider(floor, 0.1) ? "rim" : "felt";
  };
  let isSound = true;
  for (let frame = 0; isSound && frame <= LONGEST + Math.max(...starts) + 4; frame++) {
    if (starts.includes(frame)) dice.push(pour(world, starts.length > 1 ? (-1) ** dice.length : 0));
    for (const [index, die] of dice.entries()) {
      const { x, y, z, w } = die.rotation();
      flights[index].poses.push({ place: listOf(die.translation()), turn: [x, y, z, w] });
    }
    /** @type {Knock} Only a frame's loudest is heard. */
    let loudest = { frame, force: 0, against: "" };
    for (let step = 0; step < STEPS_PER_FRAME; step++) {
      const before = dice.map((die) => listOf(body(die).linvel()));
      world.step();
      for (const [index, die] of dice.entries()) {
        const force = Math.min(1, vec3.distance(before[index], listOf(body(die).linvel())) / 22);
        if (force > Math.max(0.1, loudest.force))
          loudest = { frame, force: Number(force.toFixed(1)), against: against(die) };
        if (force > 0.1 && against(die) === "rim" && die.translation().z > RIM_HEIGHT) isSound = false;
      }
    }
    if (loudest.force) knocks.push(loudest);
  }
  world.free();
  return isSound ? { flights, knocks } : null;
}

const SIDES = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => [0, 0, 0].with(axis, sign)));
const height = (/** @type {number[]} */ side, /** @type {Turn} */ turn) => vec3.transformQuat([], side, turn)[2];
const topOf = (/** @type {Pose} */ { turn }) => SIDES.toSorted((a, b) => height(b, turn) - height(a, turn))[0];
const endOf = (/** @type {Flight} */ { first, poses }) => first + poses.length - 1;

/**
 * Cut off where the die comes to rest, and turned so that its own +z is then on top.
 * @type {(flight: Flight) => Flight | null} null if it lies on an edge or on another die
 */
function settled({ first, poses }) {
  const rest = poses[poses.length - 1];
  if (rest.place[2] > 0.52 || height(topOf(rest), rest.turn) < 0.9995) return null;
  const differs = (/** @type {Pose} */ { place, turn }) =>
    vec3.distance(place, rest.place) > 0.02 || quat.getAngle(turn, rest.turn) > 0.03;
  const upright = quat.rotationTo([], [0, 0, 1], topOf(rest));
  const kept = [...poses.slice(0, poses.findLastIndex(differs) + 1), rest];
  return { first, poses: kept.map(({ place, turn }) => ({ place, turn: quat.multiply([], turn, upright) })) };
}

/** @type {(flights: Flight[]) => number} From when the last die rolls alone, over two more edges at least; else 0. */
function slowFrom(flights) {
  const last = flights[flights.length - 1];
  const tops = last.poses.map(topOf);
  const flips = tops.flatMap((top, index) => (index && top !== tops[index - 1] ? last.first + index : []));
  const from = Math.max(...flights.slice(0, -1).map(endOf), (flips.at(-3) ?? 0) - 1, last.first + 12);
  const isThrilling = flips.filter((frame) => frame > from).length >= 2 && endOf(last) - from <= LONGEST_ALONE;
  return isThrilling ? from : 0;
}

/** @type {(flight: Flight) => object} Small steps pack better than places do. */
function packed({ first, poses }) {
  const rows = poses.map(({ place, turn }) =>
    [...place.map((each) => each / 4), ...turn].map((each) => Math.round(each * SCALE)),
  );
  return {
    first,
    steps: rows[0].map((_, column) => rows.map((row, at) => row[column] - (rows[at - 1]?.[column] ?? 0))),
  };
}

/** @type {(count: number, isSlow: boolean) => object} Tries until a throw is fit to be seen. */
function record(count, isSlow) {
  const starts = Array.from({ length: count }, (_, nth) => 2 * nth + (isSlow && nth && nth === count - 1 ? LAG : 0));
  for (;;) {
    const thrown = simulate(starts);
    const flights = (thrown?.flights ?? []).flatMap((flight) => settled(flight) ?? []);
    if (!thrown || flights.length < count) continue;
    const [end, slow] = [Math.max(...flights.map(endOf)), isSlow ? slowFrom(flights) : 0];
    const isFit = isSlow ? slow > 0 && slow <= LONGEST : end >= SHORTEST && end <= LONGEST;
    // A heap by the far rim looks less like a throw than dice all over the tray do.
    const away = flights.reduce((sum, { poses }) => sum + poses[poses.length - 1].place[1], 0) / count;
    if (isFit && (isSlow || away < FURTHEST))
      return { dice: flights.map(packed), knocks: thrown.knocks.filter(({ frame }) => frame < end), slowFrom: slow };
  }
}

await RAPIER.init();
const throws = [1, 2, 3, 4, 5].flatMap((count) =>
  Array.from({ length: PLAIN_THROWS + SLOW_THROWS[count - 1] }, (_, nth) => record(count, nth >= PLAIN_THROWS)),
);
console.log(JSON.stringify({ radius: RADIUS, spout: SPOUT, fps: FPS, placeUnit: 4 / SCALE, throws }));
