// The page's own types that many folders use. This file imports and exports nothing, so they are global.

/** @typedef {{argument: string, query: URLSearchParams}} Route */
/** @typedef {import("./ui/screen.js").Screen} AppScreen */
/** @typedef {(route: Route) => AppScreen} ScreenForRoute */

/** @typedef {string | [blank: string, forms?: {[form: string]: MessagePart[]}]} MessagePart */
/** @typedef {Record<string, MessagePart[]>} Messages */

// Read-only, so that each object's fields are changed by that object alone.
/** @typedef {Readonly<import("./game/session.js").Session>} Session */
/** @typedef {Readonly<import("./game/turn.js").Turn>} Turn */

/** @typedef {import("./game/session.js").GameStore} GameStore */
/** @typedef {import("./game/slots.js").Addon} Addon */
/** @typedef {(turn: Turn) => Addon} AddonForGame */

/** @typedef {import("./platform/storage/transaction.js").Change} RowChange */
/** @typedef {import("./platform/storage/transaction.js").Guard} RowGuard */
