// Where the cup and the dice are at one moment of a throw, and the order in which they are drawn.

import { quat, vec3 } from "gl-matrix";
import { between, eased, mix } from "./camera.js";
import { withStops } from "./canvas.js";
import { drawCup } from "./cup.js";
import { drawDie, drawDieShadow } from "./die.js";

/** @typedef {import("./camera.js").Seen} Seen */
/** @typedef {import("./camera.js").Pose} Pose */
/**
 * @typedef {object} Scene Times are in milliseconds.
 * @property {import("./camera.js").Camera} camera
 * @property {Recordings["spout"]} spout
 * @property {number} heading
 * @property {DOMRect[]} slots the thrown dice's, in their row
 * @property {number} time since the cup appeared
 * @property {{replay: import("./replay.js").Replay, from: number}} [pouring]
 * @property {number} poured how far the replay has got; below 0 until the first die leaves the cup
 * @property {number} gathered how far the dice are on their way to the row, from 0 to 1
 */

export const [RISE_MS, TIP_MS, SHAKE_MS] = [130, 120, 170];
const WITHDRAW_MS = 240;

/** @type {(brush: import("./canvas.js").Brush, scene: Scene, isShaded: boolean) => void} */
export function drawScene(brush, scene, isShaded) {
  const { camera, time, poured, gathered } = scene;
  const replay = scene.pouring?.replay;
  const poses = replay?.at(poured) ?? [];
  const gone = Math.max(eased(gathered * 3), replay ? eased((poured - replay.emptied - 20) / WITHDRAW_MS) : 0);
  const [cup, opacity] = [cupPose(scene), Math.min(1 - gone, eased((3 * time) / RISE_MS))];
  /** @type {(over: Pose, radius: number, colour: string, strength: number) => void} */
  const glow = ({ place }, radius, colour, strength) => {
    const { x, y, size } = camera.see([place[0], place[1], 0]);
    const stops = { 30: `rgb(${colour} / ${strength})`, 100: `rgb(${colour} / 0)` };
    brush.fillStyle = withStops(brush.createRadialGradient(x, y, 0, x, y, size * radius), stops);
    brush.fillRect(x - size * radius, y - size * radius, 2 * size * radius, 2 * size * radius);
  };
  brush.clearRect(0, 0, innerWidth, innerHeight);

  brush.globalAlpha = 1 - eased(gathered * 3);
  const slowDie = replay && poured > replay.slowFrom && poses.at(-1);
  if (slowDie) glow(slowDie, 1.7, "255 226 140", 0.7 * eased((poured - replay.slowFrom) / 150));
  if (opacity && time > RISE_MS / 2) glow(cup, 1.9, "0 20 12", 0.35 * opacity);
  for (const pose of poses) if (pose) drawDieShadow(brush, camera, pose);
  brush.globalAlpha = 1;

  const seenCup = risen(scene, camera.see(cup.place, cup.turn));
  const dice = scene.slots.map((_, nth) => {
    const [pose, die] = [poses[nth], replay?.dice[nth]];
    const seen = pose ? camera.see(pose.place, pose.turn) : inCup(seenCup, nth, time);
    const moved = die && gathered ? between(seen, inSlot(scene.slots[die.slot], seen), gathered) : seen;
    const isOut = Boolean(pose || gathered);
    return { seen: moved, face: isOut && die ? die.face : nth + 1, isOut };
  });
  const drawDice = () => {
    for (const { seen, face, isOut } of dice.sort((one, other) => one.seen.size - other.seen.size))
      drawDie(brush, seen, face, isShaded && isOut);
  };
  if (gone < 1) drawCup(brush, seenCup, opacity, drawDice);
  else drawDice();
}

/** @type {(scene: Scene) => Pose} Of its mouth. It is shaken over the tray, tips, and draws back. */
function cupPose({ spout, heading, time, poured, pouring }) {
  const tipped = eased(poured / TIP_MS + 0.7);
  const back = pouring ? 2.6 * eased((poured - pouring.replay.emptied + 40) / (WITHDRAW_MS + 40)) : 0;
  const swing = (1 - tipped) * Math.sin((2 * Math.PI * time) / SHAKE_MS);
  const about = quat.setAxisAngle([], [0, 0, 1], heading);
  const away = mix(-0.7, spout[1] + 0.55, tipped) - back;
  const height = mix(3.2 + 0.2 * Math.abs(swing), spout[2], tipped);
  return {
    place: vec3.transformQuat([], [0.3 * swing, away, height], about),
    turn: quat.multiply([], about, quat.fromEuler([], mix(-16, -94, tipped), 13 * swing, 0)),
  };
}

/** @type {(scene: Scene, cup: Seen) => Seen} It starts from the row, as if it had scooped the dice up. */
function risen({ slots, time }, cup) {
  const [first, last] = [slots[0], slots[slots.length - 1]];
  const inRow = { ...cup, x: (first.left + last.right) / 2, y: first.top, size: cup.size * 0.6 };
  return between(inRow, cup, eased(time / RISE_MS));
}

/** @type {(cup: Seen, nth: number, time: number) => Seen} Jostling, well inside its walls. */
function inCup(cup, nth, time) {
  const angle = nth * 2.4 + time / 130;
  const place = [0.5 * Math.cos(angle), 0.5 * Math.sin(angle), -0.6 + 0.2 * Math.sin(time / 37 + nth * 2)];
  const [across, up, near] = vec3.transformQuat([], place, cup.turn);
  const turn = quat.fromEuler([], time * 0.9 + nth * 70, time * 0.6 + nth * 130, nth * 50);
  return { x: cup.x + across * cup.size, y: cup.y - up * cup.size, size: cup.size * (0.74 + near / 30), turn };
}

/** @type {(slot: DOMRect, from: Seen) => Seen} Facing the player, by the shorter way: pips look the same upside down. */
function inSlot({ left, top, width, height }, { turn }) {
  const isNearerUpright = Math.abs(turn[3]) > Math.abs(turn[2]);
  return { x: left + width / 2, y: top + height / 2, size: width, turn: isNearerUpright ? [0, 0, 0, 1] : [0, 0, 1, 0] };
}
