/**
 * Times the page's usual review in several builds, which take turns game by game.
 *
 *     node bench/coach/review-time.js games.pgn GAMES OLD/web/pkg web/pkg
 */

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const [path, count, ...folders] = process.argv.slice(2);
const games = readFileSync(path, 'utf8')
  .split(/(?=^\[Event )/m)
  .slice(0, Number(count));

const builds = [];
for (const folder of folders) {
  const engine = await import(pathToFileURL(resolve(folder, 'engine.js')).href);
  engine.initSync({ module: readFileSync(resolve(folder, 'engine_bg.wasm')) });
  builds.push({ folder, engine, seconds: 0 });
}
for (const pgn of games) {
  for (const build of builds) {
    const began = process.cpuUsage();
    const parts = Array.from({ length: build.engine.countReviewParts(pgn) }, (_, index) =>
      build.engine.searchReviewPart(pgn, index, () => {}),
    );
    build.engine.finishReview(pgn, parts);
    build.seconds += process.cpuUsage(began).user / 1e6;
  }
}
for (const { folder, seconds } of builds) {
  console.log(
    `${folder}: ${seconds.toFixed(1)} s, ${(seconds / builds[0].seconds).toFixed(2)} times`,
  );
}
