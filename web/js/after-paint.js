/** Work that can wait until the board has been painted, so that a slow phone shows the board sooner. */

/** @type {Set<() => void>} */
const tasks = new Set();
/** An observer makes its first report in a task of its own, straight after the next frame. */
const observer = new IntersectionObserver(runTasks);

// A hidden tab has no frames.
document.addEventListener('visibilitychange', runTasks);

/** @param {() => void} task run once, however often it is given before then */
export function afterPaint(task) {
  tasks.add(task);
  if (document.hidden) queueMicrotask(runTasks);
  else observer.observe(document.documentElement);
}

function runTasks() {
  observer.disconnect();
  for (const task of [...tasks]) {
    tasks.delete(task);
    try {
      task();
    } catch (thrown) {
      reportError(thrown);
    }
  }
}
