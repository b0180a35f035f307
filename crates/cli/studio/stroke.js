// Drawing along edges: which ones a drag or an arrow key passes over.

import { distance, middle, nearest } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * The edges that can be drawn on, as a graph of their ends.
 * @template {{ends?: [Point, Point]}} Edge
 */
export class Tracks {
  /** @type {Map<string, {at: Point, exits: {at: Point, edge: Edge}[]}>} */
  #points = new Map();
  /** @type {{at: Point, edge: Edge}[]} */
  #middles = [];
  /** @type {Point | undefined} */
  #current;
  #cell;

  /**
   * @param {Edge[]} edges
   * @param {number} cell The side of a cell.
   */
  constructor(edges, cell) {
    this.#cell = cell;
    for (const edge of edges) {
      if (!edge.ends) continue;
      this.#middles.push({ at: middle(edge.ends), edge });
      for (const [at, far] of [edge.ends, [edge.ends[1], edge.ends[0]]]) {
        const point = this.#points.get(`${at}`) ?? { at, exits: [] };
        point.exits.push({ at: far, edge });
        this.#points.set(`${at}`, point);
      }
    }
  }

  /** @returns {Point[]} */
  points() {
    return [...this.#points.values()].map((point) => point.at);
  }

  /** @param {Point} point Where a drag starts. */
  begin(point) {
    this.#current = nearest(this.#points.values(), point, 0.7 * this.#cell)?.at;
  }

  /**
   * @param {Point} point Where the drag has come to.
   * @returns {Edge | undefined} The edge that it has just passed over.
   */
  follow(point) {
    const reach = 0.45 * this.#cell;
    const exit = nearest(this.#points.get(`${this.#current}`)?.exits ?? [], point, reach);
    if (exit) {
      this.#current = exit.at;
    } else if (!this.#current || distance(this.#current, point) > this.#cell) {
      this.#current = nearest(this.#points.values(), point, reach)?.at ?? this.#current;
    }
    return exit?.edge;
  }

  /**
   * @param {Point} point
   * @param {number} reach In cells.
   * @returns {Edge | undefined} The edge whose middle is at the point.
   */
  at(point, reach) {
    return nearest(this.#middles, point, reach * this.#cell)?.edge;
  }

  /**
   * @param {Point} point
   * @param {number} reach In cells.
   * @returns {Edge | undefined} The edge that the point is on, or that far beside.
   */
  beside(point, reach) {
    const edge = this.at(point, 0.5);
    if (!edge?.ends) return undefined;
    const [a, b] = edge.ends;
    const across = a[0] === b[0] ? 0 : 1;
    return Math.abs(point[across] - a[across]) <= reach * this.#cell ? edge : undefined;
  }

  /**
   * @param {Point} from
   * @param {Point} direction
   * @returns {{at: Point, edge: Edge} | undefined} The edge that leaves a point that way, and its far end.
   */
  exit(from, [dx, dy]) {
    const target = /** @type {Point} */ ([from[0] + dx * this.#cell, from[1] + dy * this.#cell]);
    return nearest(this.#points.get(`${from}`)?.exits ?? [], target, 0.6 * this.#cell);
  }
}
