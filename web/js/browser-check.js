/**
 * Tells a browser that is too old for the page. This is a plain script in the JavaScript of 2009, so
 * that every browser can read it. The features that it tries are the newest that the page needs.
 */
(function () {
  /** A WebAssembly module whose one function takes a vector. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

  /** @returns {string | undefined} the id of the sentence in index.html that names it */
  function missingFeature() {
    if (typeof WebAssembly !== 'object') return 'lacks-webassembly';
    if (!WebAssembly.validate(new Uint8Array(SIMD))) return 'lacks-simd';
    if (!CSS.supports('color', 'light-dark(red, red)')) return 'lacks-light-dark';
    if (!CSS.supports('selector(:has(a))')) return 'lacks-has';
    // No browser has these on a page that came by plain HTTP, and the page does without them there.
    if (window.isSecureContext && !navigator.locks) return 'lacks-locks';
    return undefined;
  }

  var missing = missingFeature();
  var message = missing && document.getElementById(missing);
  if (!message) return;
  message.id = 'too-old';
  message.className = 'empty';
  message.setAttribute('role', 'alert');
  document.body.textContent = '';
  document.body.appendChild(message);
})();
