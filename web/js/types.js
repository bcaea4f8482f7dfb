/** The vocabulary that the page's modules share. Types only; most are generated from the rules. */

/** @typedef {import('../pkg/kibitzer.js').Square} Square */
/** @typedef {import('../pkg/kibitzer.js').Color} Color */
/** @typedef {import('../pkg/kibitzer.js').Role} Role */
/** @typedef {import('../pkg/kibitzer.js').Piece} Piece */
/** @typedef {import('../pkg/kibitzer.js').Refusal} Refusal */
/** @typedef {'q'|'r'|'b'|'n'} Promotion */

/**
 * The side that the person plays. The computer takes the other, if there is one.
 * @typedef {Color | 'both'} Human
 */

/**
 * @template {object} [Success={}]
 * @typedef {({success: true} & Success) | {success: false, error: Refusal}} Result
 */

export {};
