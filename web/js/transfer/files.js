/** Text in and out of files. */

/** Encodings that chess files come in, by their WHATWG labels. `import-encoding` names them. */
export const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'koi8-r',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'macintosh',
  'gbk',
  'shift_jis',
  'utf-16le',
];

/**
 * A byte order mark overrides `encoding`. Bytes that do not decode become U+FFFD.
 * @param {Blob} file
 * @param {string} encoding
 * @returns {Promise<string>}
 */
export function readText(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result)));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsText(file, encoding);
  });
}

/** How gzip, Zstandard, bzip2 and zip files begin, in hex. */
const COMPRESSED = /^(?:1f8b|28b52ffd|425a683|504b0304)/;

/** @param {Blob} file */
export async function isCompressed(file) {
  const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  return COMPRESSED.test(Array.from(start, (byte) => byte.toString(16).padStart(2, '0')).join(''));
}

/** Some browsers read a download's address well after the click. */
const ADDRESS_LIFE_MS = 60_000;

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}
