/**
 * Frames while a finger carries a piece round the board. The page's own levels answer too soon for
 * this, so a worker like theirs searches without a limit on depth for the whole drag.
 */

import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './figures.js';

const DRAG_MS = 5000;
/** A touch screen reports at least once a frame. */
const TOUCH_INTERVAL_MS = 12;

export async function drag(open) {
  const { page, devtools } = await open();
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const board = await page.locator('#board').boundingBox();
  const knight = await page.locator('[data-square="g1"]').boundingBox();
  const onCircle = (ms) => ({
    x: board.x + board.width * (0.5 + 0.35 * Math.cos(ms / 300)),
    y: board.y + board.height * (0.5 + 0.35 * Math.sin(ms / 300)),
  });

  await page.evaluate(startSearch, 10 * DRAG_MS);
  await touch('touchStart', { x: knight.x + knight.width / 2, y: knight.y + knight.height / 2 });
  await touch('touchMove', onCircle(0));
  await page.locator('.board__carried').waitFor();

  const recording = page.evaluate(recordFrames, DRAG_MS);
  const [began, touches] = [performance.now(), []];
  while (performance.now() - began < DRAG_MS) {
    touches.push(touch('touchMove', onCircle(performance.now() - began)));
    await sleep(TOUCH_INTERVAL_MS);
  }
  const [frames] = await Promise.all([recording, ...touches]);

  const gaps = frames.slice(1).map(({ time }, index) => time - frames[index].time);
  const seconds = (frames.at(-1).time - frames[0].time) / 1000;
  const moved = frames.slice(1).filter(({ place }, index) => place !== frames[index].place);
  return {
    title: `Dragging during a search (${DRAG_MS / 1000} seconds)`,
    figures: [
      { name: 'frames a second', value: gaps.length / seconds, unit: '', atLeast: 60 },
      { name: 'of which the piece moved in', value: moved.length / seconds, unit: '' },
      { name: 'between frames, 99th percentile', value: percentile(gaps, 0.99), unit: 'ms' },
    ],
  };
}

async function startSearch(movetimeMs) {
  const { Game } = await import('./pkg/kibitzer.js');
  const { EngineWorker } = await import('./js/worker/engine-worker.js');
  const worker = new EngineWorker();
  const saved = new Game().save();
  await worker.ask('decide', saved, { depth: 1, movetimeMs }, 1);
  window.isSearching = true;
  worker
    .ask('decide', saved, { depth: 60, movetimeMs }, 1)
    .finally(() => (window.isSearching = false));
}

async function recordFrames(durationMs) {
  const piece = document.querySelector('.board__carried');
  const frames = [];
  do {
    const time = await new Promise(requestAnimationFrame);
    frames.push({ time, place: piece.style.transform });
  } while (frames.at(-1).time - frames[0].time < durationMs);
  if (!window.isSearching || !piece.isConnected)
    throw new Error('The search or the drag ended early.');
  return frames;
}
