//# allFunctionsCalledOnLoad
/** Builds and finds elements. No markup is ever parsed, so imported text stays text. */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * The element of index.html with this id.
 * @template {Element} Found
 * @param {string} id
 * @param {new () => Found} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`index.html has no ${type.name} #${id}`);
  return element;
}

/**
 * Leaves equal text alone, which saves a layout and keeps a live region from repeating itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent === text) return;
  const { firstChild: only, lastChild } = element;
  if (text && only instanceof Text && only === lastChild) only.data = text;
  else element.textContent = text;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html('button', { type: 'button', class: 'button', ...attributes }, label);
  element.addEventListener('click', action);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function smallButton(label, action) {
  return button(label, action, { class: 'button button--small' });
}

/** @param {string} name of a symbol in index.html, after `icon-` */
export function icon(name) {
  return svg(
    'svg',
    { class: 'icon', 'aria-hidden': 'true' },
    svg('use', { href: `#icon-${name}` }),
  );
}

/**
 * Shows one pane of several. Each has a tab whose id is its own after `show-`.
 * @param {readonly string[]} ids
 * @param {string | null} chosen
 */
export function showPane(ids, chosen) {
  for (const id of ids) {
    byId(`show-${id}`, HTMLElement).setAttribute('aria-pressed', String(id === chosen));
    byId(id, HTMLElement).hidden = id !== chosen;
  }
}

/**
 * Makes a button of index.html act, unless `setEnabled` has switched it off.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  const element = byId(id, HTMLButtonElement);
  element.addEventListener('click', () => {
    if (element.getAttribute('aria-disabled') !== 'true') action();
  });
  return element;
}

/**
 * Not the `disabled` attribute: that would throw a keyboard user's focus away at the last step.
 * @param {Element} element
 * @param {boolean} enabled
 */
export function setEnabled(element, enabled) {
  const disabled = String(!enabled);
  if (element.getAttribute('aria-disabled') !== disabled) {
    element.setAttribute('aria-disabled', disabled);
  }
}
