// The places in a game where a feature can act or draw, without the game knowing the feature. features.js plugs them in.

/** @typedef {(kind: string) => unknown} NextStep A button on the result. The first is given the kind "primary". */

/**
 * @typedef {object} Addon One feature's part in one game on screen.
 * @property {(choice: Choice) => Promise<boolean>} [allows] asked before the player rerolls or writes a box
 * @property {() => void} [onChoice] the player has held a die or chosen a box
 * @property {() => void} [onOtherDice] other dice are being entered, so what was said of the last is out of date
 * @property {() => void} [drawn] after each drawing, to follow whatever has changed
 * @property {() => void} [close]
 * @property {{warning: string, showsFault: boolean, isAwaited: boolean} | null} [solutionNeed] set if the add-on needs
 *   the rules solved. `warning` is shown until they are; `showsFault` means that it reports a failure itself, so no
 *   notice does; `isAwaited`, that the player is waiting already.
 * @property {() => unknown} [notice] under the top bar
 * @property {Advice} [advice] to mark on the dice and the sheet
 * @property {string} [boardClass]
 * @property {(explained: string) => unknown} [status] takes over the status line, if it gives anything
 * @property {() => unknown} [turnButton] beside Roll and Confirm
 * @property {(options: {labelled: boolean}) => unknown} [tool] in a phone's top bar, or labelled under a wide board
 * @property {import("../ui/scorecard.js").Options["footer"]} [footer] a figure beside each player's total
 * @property {() => unknown} [aboveResult] before who won
 * @property {(view: GameView) => unknown} [inResult] under the standings
 * @property {(view: GameView) => NextStep[]} [firstSteps] on the result, before the rematch
 * @property {(view: GameView) => NextStep | undefined} [rematch] in place of one on this device
 * @property {() => RulesSpec | undefined} [rematchRules] for a rematch on this device, in place of the game's own
 * @property {(view: GameView) => NextStep[]} [lastSteps] on the result, after the rematch
 */

/**
 * @typedef {object} Parts What a kind of game draws in its own way. A part that gives nothing has its usual form.
 * @property {string} [boardClass]
 * @property {string | false} [title] the tab's
 * @property {boolean} [staysAwake] keeps the screen from locking
 * @property {Partial<import("../ui/sheet.js").Play>} [play] what more can be done on the mover's sheet
 * @property {Pick<import("../ui/scorecard.js").Options, "onCorrect" | "turning">} [editing] what can be done on every player's sheet
 * @property {import("../ui/scorecard.js").Options["onCorrect"]} [correctInDialog] in a phone's dialog of all the sheets
 * @property {Partial<import("../ui/dice.js").Tray>} [tray]
 * @property {{roll: boolean, confirm: boolean}} [pointsAt] the button to press next
 * @property {() => unknown} [bar] above the status line
 * @property {(line: {called: unknown, explained: string}) => unknown} [status]
 * @property {() => unknown} [draftControls] in the coach's hint, to say how many rerolls typed dice have left
 * @property {() => unknown} [controls] in place of the dice and their buttons
 * @property {() => unknown} [resultNotes]
 * @property {{view: Evening | null | undefined, end: () => unknown}} [evening] where the stored games don't make it
 * @property {NextStep} [rematch]
 * @property {() => unknown} [resultFoot]
 * @property {boolean} [onlyWatches] whether this device has no seat, and so doesn't store the game
 */

export {};
