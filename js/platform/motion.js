// The phone's motion sensor.

/** Desktop browsers have the event too, but never send it. */
export const hasMotion = () => "DeviceMotionEvent" in globalThis && navigator.maxTouchPoints > 0;

/**
 * Safari wants to be asked, in a tap, on every visit.
 * @returns {Promise<boolean>} whether the sensor may be read
 */
export async function askForMotion() {
  const asking = Reflect.get(globalThis.DeviceMotionEvent ?? {}, "requestPermission")?.();
  return ((await asking?.catch(() => "denied")) ?? "granted") === "granted";
}
