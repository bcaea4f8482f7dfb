/** Work that can wait until the board has been painted, so that a slow phone shows the board sooner. */

/** @type {Set<() => void>} */
const tasks = new Set();
/** A message that is posted as a frame begins arrives straight after it. */
const { port1, port2 } = new MessageChannel();
const post = () => port2.postMessage(null);

port1.onmessage = () => {
  for (const task of [...tasks]) {
    tasks.delete(task);
    try {
      task();
    } catch (thrown) {
      reportError(thrown);
    }
  }
};
// A hidden tab has no frames.
document.addEventListener('visibilitychange', post);

/** @param {() => void} task run once, however often it is given before then */
export function afterPaint(task) {
  if (document.hidden) post();
  else if (tasks.size === 0) requestAnimationFrame(post);
  tasks.add(task);
}
