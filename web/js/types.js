/** The vocabulary that the page's modules share. Types only. */

/** @typedef {`${'a'|'b'|'c'|'d'|'e'|'f'|'g'|'h'}${1|2|3|4|5|6|7|8}`} Square */
/** @typedef {'w'|'b'} Color */
/** @typedef {'p'|'n'|'b'|'r'|'q'|'k'} Role */
/** @typedef {{type: Role, color: Color}} Piece */
/** @typedef {'q'|'r'|'b'|'n'} Promotion */

export {};
