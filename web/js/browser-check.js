/**
 * Tells a browser that is too old for the page. This is a plain script in the JavaScript of 2009, so
 * that every browser can read it. The features that it tries are the newest that the page needs.
 */
(function () {
  /** A WebAssembly module whose one function takes a vector. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

  /** @returns {string | undefined} */
  function missingFeature() {
    if (typeof WebAssembly !== 'object') return 'WebAssembly, or has it switched off';
    if (!WebAssembly.validate(new Uint8Array(SIMD))) return 'WebAssembly with SIMD';
    if (!CSS.supports('color', 'light-dark(red, red)')) return 'the CSS function light-dark()';
    if (!CSS.supports('selector(:has(a))')) return 'the CSS selector :has()';
    // No browser has these on a page that came by plain HTTP, and the page does without them there.
    if (window.isSecureContext && !navigator.locks) return 'Web Locks';
    return undefined;
  }

  var missing = missingFeature();
  if (!missing) return;
  var message = document.createElement('p');
  message.id = 'too-old';
  message.className = 'empty';
  message.setAttribute('role', 'alert');
  message.textContent =
    'Kibitzer cannot run in this browser, which lacks ' +
    missing +
    '. It needs Chrome or Edge 123, Firefox 121, Safari 17.5, or a later version. ' +
    'Any games that are saved here have not been touched.';
  document.body.textContent = '';
  document.body.appendChild(message);
})();
