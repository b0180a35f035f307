// Points and polygons, in the units of the board's picture.

/** @typedef {[number, number]} Point */

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {number}
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function middle(points) {
  const mean = (/** @type {0 | 1} */ axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * @param {Point} centre
 * @param {number} reach
 * @returns {Point[]}
 */
export function square([x, y], reach) {
  return [
    [x - reach, y - reach],
    [x + reach, y - reach],
    [x + reach, y + reach],
    [x - reach, y + reach],
  ];
}

/**
 * @param {Point[]} polygon
 * @param {Point} point
 * @returns {boolean}
 */
export function contains(polygon, [x, y]) {
  const crossings = polygon.filter(([ax, ay], index) => {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number} cost
 * @param {number} limit
 * @returns {T | undefined} The item of least cost, if that is under the limit.
 */
function cheapest(items, cost, limit) {
  let best;
  for (const item of items) {
    const own = cost(item);
    if (own < limit) [best, limit] = [item, own];
  }
  return best;
}

/**
 * @template {{at: Point}} T
 * @param {Iterable<T>} items
 * @param {Point} point
 * @param {number} reach
 * @returns {T | undefined}
 */
export function nearest(items, point, reach) {
  return cheapest(items, (item) => distance(item.at, point), reach);
}

/**
 * The next item in a direction. One straight ahead wins over a nearer one to the side.
 * @template {{at: Point}} T
 * @param {Iterable<T>} items
 * @param {Point} from
 * @param {Point} direction
 * @param {boolean} mayStray Whether one to the side will do at all.
 * @returns {T | undefined}
 */
export function ahead(items, from, [dx, dy], mayStray) {
  const cost = (/** @type {T} */ { at }) => {
    const [x, y] = [at[0] - from[0], at[1] - from[1]];
    const [forward, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return forward > 0.5 && (mayStray || aside < 0.5) ? forward + 8 * aside : Infinity;
  };
  return cheapest(items, cost, Infinity);
}

/**
 * @param {Point[][]} polygons
 * @returns {string} As the data of an SVG path.
 */
export function pathOf(polygons) {
  return polygons.map((polygon) => `M${polygon.join("L")}Z`).join("");
}

/**
 * @param {string} text
 * @param {number} cell The side of a cell.
 * @returns {Point[][]} The cells that it names, as in `r3c5`.
 */
export function cellsNamed(text, cell) {
  const names = [...text.matchAll(/r(\d+)c(\d+)/g)];
  return names.map(([, row, column]) => square([(+column - 0.5) * cell, (+row - 0.5) * cell], cell / 2));
}

/**
 * Points from just after `from` up to `to`, at most `gap` apart.
 * @param {Point} from
 * @param {Point} to
 * @param {number} gap
 * @returns {Point[]}
 */
export function between(from, to, gap) {
  const count = Math.ceil(distance(from, to) / gap);
  return Array.from({ length: count }, (_, index) => {
    const part = (index + 1) / count;
    return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
  });
}
