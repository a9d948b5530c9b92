// Bundled apart, so that only a live table loads it: import it by release.js's `mqttClient`, never by this path.

export { connect } from "mqtt";
