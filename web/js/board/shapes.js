/** Path data for the parts of pieces. Pieces stand on the axis x = 0 in a box 100 units high. */

/**
 * Completes a part from its right-hand profile, as a lathe would.
 * @param {string} profile absolute `M`, `L`, `Q` and `C` commands, from the axis down to the axis
 */
export function turned(profile) {
  const commands = profile.match(/[LQC]/g) ?? [];
  const points = [...profile.matchAll(/(-?[\d.]+)[ ,](-?[\d.]+)/g)];
  // The way back visits the same points in reverse, starting from the last.
  const mirrored = points.map(([, x, y]) => `${-Number(x)},${y}`).slice(0, -1);
  const wayBack = [...commands].reverse().map((command) => {
    const count = command === 'C' ? 3 : command === 'Q' ? 2 : 1;
    return command + mirrored.splice(-count).reverse().join(' ');
  });
  return `${profile} ${wayBack.join(' ')}Z`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function ball(x, y, radius) {
  const arc = `A${radius},${radius} 0 0 1`;
  return `M${x},${y - radius} ${arc} ${x},${y + radius} ${arc} ${x},${y - radius}Z`;
}

/**
 * A disc with a rounded edge, seen from the side.
 * @param {number} top
 * @param {number} bottom
 * @param {number} radius
 */
export function ring(top, bottom, radius) {
  const edge = (bottom - top) / 2;
  const flat = radius - edge;
  const arc = `A${edge},${edge} 0 0 1`;
  return `M${flat},${top} ${arc} ${flat},${bottom} H${-flat} ${arc} ${-flat},${top}Z`;
}
