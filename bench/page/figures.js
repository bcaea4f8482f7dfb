/** Summing up samples, and printing a figure beside its target. */

/** @param {number} share from 0 to 1 */
export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * samples.length) - 1)];
}

export const median = (samples) => percentile(samples, 0.5);

/** The median and the 95th percentile of some times, which both have to stay `under` a target. */
export function spread(name, samples, under) {
  return [
    { name: `${name}, median`, value: median(samples), unit: 'ms', under },
    { name: `${name}, 95th percentile`, value: percentile(samples, 0.95), unit: 'ms', under },
  ];
}

export function formatFigure({ name, value, unit, under, atLeast }) {
  const verdict = (target, isMet) => `target ${target}: ${isMet ? 'met' : 'MISSED'}`;
  let target = '';
  if (under) target = verdict(`under ${under}`, value < under);
  if (atLeast) target = verdict(`${atLeast}`, Math.round(value) >= atLeast);
  return `  ${name.padEnd(56)}${value.toFixed(1).padStart(7)} ${unit.padEnd(4)} ${target}`.trimEnd();
}
