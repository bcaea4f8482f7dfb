/**
 * The second press of a double click or a double tap is meant for the control that took the first.
 * If something else has come to stand there, it gets nothing.
 */

import { TIMINGS } from '../settings.js';

const CONTROLS = 'button, a, summary, label, input, select';
/** How far the second press may stray. Fingers and pens wobble more than mice. */
const STRAY_PX = { mouse: 5, other: 24 };

export function ignoreDoublePresses() {
  /** @type {{control: Element, box: DOMRect, x: number, y: number, at: number} | null} */
  let first = null;
  let isIgnoring = false;

  /** @param {PointerEvent} event */
  function isStrayRepeat({ clientX: x, clientY: y, timeStamp, pointerType, target }) {
    if (!first || timeStamp - first.at > TIMINGS.doublePressMs) return false;
    const { control, box } = first;
    const stray = STRAY_PX[pointerType === 'mouse' ? 'mouse' : 'other'];
    if (Math.hypot(x - first.x, y - first.y) > stray) return false;
    /** @param {EventTarget | null} other a control that is built anew keeps its id */
    const isSame = (other) => {
      const found = controlAt(other);
      return found === control || (control.id !== '' && found?.id === control.id);
    };
    // A press beside a control that is still there is for its neighbour.
    const isInside = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return !isSame(target) && (isInside || !isSame(document.elementFromPoint(first.x, first.y)));
  }

  /** @param {Event} event */
  function swallow(event) {
    if (!isIgnoring) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    isIgnoring = isStrayRepeat(event);
    swallow(event);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // Keys and scripts click too, with no pointer.
    if (event.detail === 0) return;
    if (isIgnoring) swallow(event);
    else {
      const control = controlAt(event.target);
      const [x, y, at] = [event.clientX, event.clientY, event.timeStamp];
      first = control && { control, box: control.getBoundingClientRect(), x, y, at };
    }
    isIgnoring = false;
  }

  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('mousedown', swallow, { capture: true });
  addEventListener('click', onClick, { capture: true });
}

/**
 * A field and its label are one control.
 * @param {EventTarget | null} target
 */
function controlAt(target) {
  return target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;
}
