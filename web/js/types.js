/** The vocabulary that the page's modules share. Types only; most are generated from the rules. */

/** @typedef {import('../pkg/kibitzer.js').Square} Square */
/** @typedef {import('../pkg/kibitzer.js').Color} Color */
/** @typedef {import('../pkg/kibitzer.js').Role} Role */
/** @typedef {import('../pkg/kibitzer.js').Piece} Piece */
/** @typedef {import('../pkg/kibitzer.js').Refusal} Refusal */
/** @typedef {'q'|'r'|'b'|'n'} Promotion */

/** @typedef {{from: Square, to: Square}} Path */
/** @typedef {'green' | 'red' | 'yellow' | 'blue'} ShapeColor */
/**
 * An arrow, or a circle where both ends are one square.
 * @typedef {Path & {color: ShapeColor}} Shape
 */
/** @typedef {Path & {color?: ShapeColor}} Arrow */
/** @typedef {Path & {promotion?: Promotion}} MoveAttempt */

/**
 * Shows a notice, in place of an earlier one on the same topic. Any of its actions dismisses it.
 * @typedef {(topic: string, text: string, actions?: Record<string, () => void>) => void} Notify
 */

/**
 * The side that the person plays. The computer takes the other, if there is one.
 * @typedef {Color | 'both'} Human
 */

/**
 * @template {object} [Success={}]
 * @typedef {({success: true} & Success) | {success: false, error: Refusal}} Result
 */

export {};
