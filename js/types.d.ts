// The page's own types that many folders use. Like the protocol's, they need no import.

type Route = { argument: string; query: URLSearchParams };
type AppScreen = import("./ui/screen.js").Screen;
type ScreenForRoute = (route: Route) => AppScreen;

// Read-only, so that each object's fields are changed by that object alone.
type Session = Readonly<import("./game/session.js").Session>;
type Turn = Readonly<import("./game/turn.js").Turn>;

type GameStore = import("./game/session.js").GameStore;
type Addon = import("./game/slots.js").Addon;
type AddonForGame = (turn: Turn) => Addon;

type RowChange = import("./platform/storage/transaction.js").Change;
type RowGuard = import("./platform/storage/transaction.js").Guard;
