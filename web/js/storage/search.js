/** Matching what is typed against names, whatever their case and accents. */

/** Letters that Unicode does not take apart into a plain one and a mark. */
const PLAIN = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
};
/** Chinese and Japanese have no spaces, so each character is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{P}\p{S}\p{Z}\p{C}]+/gu;

/**
 * "Zoë Ståhl-Øye" gives zoe, stahl and oye.
 * @param {string} text
 * @returns {string[]}
 */
export function searchWords(text) {
  const bare = text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const plain = bare.replace(
    /[ßæœøłđðþıħ]/g,
    (it) => PLAIN[/** @type {keyof typeof PLAIN} */ (it)],
  );
  return [...new Set(plain.match(WORD))];
}

/**
 * Whether each word of the query starts one of the words.
 * @param {string[]} words
 * @param {string[]} query
 */
export function matches(words, query) {
  return query.every((start) => words.some((word) => word.startsWith(start)));
}
