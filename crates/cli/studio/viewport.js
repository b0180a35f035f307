// Which part of a picture is in its frame. It starts with the whole, and can be zoomed and panned.

/** @typedef {import("./geometry.js").Point} Point */

/** Pixels for each unit of the picture, in which a cell is 40: the most when it is fitted, and the most when zoomed. */
const [MOST_FITTED, MOST_ZOOMED] = [2.2, 3.2];

export class Viewport {
  /** While a pen is down, the picture stays where it is even if its bounds change. */
  #isHeld = false;
  /** @type {SVGSVGElement | undefined} */
  #svg;
  #bounds = new DOMRect();
  #latestBounds = new DOMRect();
  /** @type {{scale: number, centre: Point} | undefined} Left out while the whole picture is shown. */
  #zoomed;
  #frame;

  /**
   * @param {HTMLElement} frame
   * @param {AbortSignal} signal
   */
  constructor(frame, signal) {
    this.#frame = frame;
    const observer = new ResizeObserver(() => this.#apply());
    observer.observe(frame);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get isZoomed() {
    return this.#zoomed !== undefined;
  }

  /** @param {SVGSVGElement} svg */
  show(svg) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    [this.#svg, this.#latestBounds] = [svg, new DOMRect(x, y, width, height)];
    this.hold(this.#isHeld);
  }

  /** @param {boolean} isHeld */
  hold(isHeld) {
    this.#isHeld = isHeld;
    if (!isHeld) this.#bounds = this.#latestBounds;
    this.#apply();
  }

  /**
   * @param {Point} client A point of the window.
   * @returns {Point} The point of the picture under it.
   */
  locate([x, y]) {
    const [{ left, top, width, height }, { scale, centre }] = [this.#frame.getBoundingClientRect(), this.#view()];
    return [centre[0] + (x - left - width / 2) / scale, centre[1] + (y - top - height / 2) / scale];
  }

  /**
   * @param {number} factor 0 shows the whole.
   * @param {Point} [client] The point of the window that stays still.
   */
  zoom(factor, client) {
    const { scale: old, centre } = this.#view();
    const [scale, fixed] = [Math.min(old * factor, MOST_ZOOMED), client ? this.locate(client) : centre];
    const moved = (/** @type {0 | 1} */ axis) => fixed[axis] + ((centre[axis] - fixed[axis]) * old) / scale;
    this.#zoomed = scale > this.#whole().scale ? { scale, centre: [moved(0), moved(1)] } : undefined;
    this.#apply();
  }

  /** @param {Point} pixels How far the picture moves. */
  pan([right, down]) {
    if (!this.#zoomed) return;
    const { scale, centre } = this.#zoomed;
    this.#zoomed.centre = [centre[0] - right / scale, centre[1] - down / scale];
    this.#apply();
  }

  /**
   * Pans no further than it takes to show some points. Where they do not all fit, the first wins.
   * @param {Point[]} points
   */
  reveal(points) {
    if (!this.#zoomed || this.#isHeld) return;
    const [{ centre }, reach] = [this.#zoomed, this.#reach()];
    for (const point of points.toReversed()) {
      for (const axis of [0, 1])
        centre[axis] = clamp(centre[axis], point[axis] - reach[axis], point[axis] + reach[axis]);
    }
    this.#apply();
  }

  /** @returns {{scale: number, centre: Point}} */
  #whole() {
    const [{ x, y, width, height }, frame] = [this.#bounds, this.#frame.getBoundingClientRect()];
    const scale = Math.min(frame.width / width, frame.height / height, MOST_FITTED);
    return { scale, centre: [x + width / 2, y + height / 2] };
  }

  #view() {
    return this.#zoomed ?? this.#whole();
  }

  /** @returns {Point} From the middle of the frame to its sides, in the picture's units. */
  #reach() {
    const [{ width, height }, { scale }] = [this.#frame.getBoundingClientRect(), this.#view()];
    return [width / 2 / scale, height / 2 / scale];
  }

  #apply() {
    if (!this.#svg || !this.#frame.clientWidth) return;
    const [{ centre }, [across, down], { left, top, right, bottom }] = [this.#view(), this.#reach(), this.#bounds];
    [centre[0], centre[1]] = [
      clamp(centre[0], left + across, right - across),
      clamp(centre[1], top + down, bottom - down),
    ];
    this.#svg.setAttribute("viewBox", `${centre[0] - across} ${centre[1] - down} ${2 * across} ${2 * down}`);
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 * @returns {number} The middle, if the range is empty.
 */
function clamp(value, low, high) {
  return low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high);
}
