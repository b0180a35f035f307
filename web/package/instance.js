// One WebAssembly module at work. crates/wasm has the other side.

/** @typedef {"engine" | "player" | "print"} Part */
/** @typedef {{memory: WebAssembly.Memory, resize: (length: number) => void} & Record<Part | "address" | "length", () => number>} Exports */

export class Instance {
  /** @type {Promise<Exports> | undefined} */
  #exports;
  #deadline = Infinity;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * After a crash it answers with an error, and the next call gets fresh memory.
   * @param {Part} part
   * @param {object} message
   * @param {number} seconds
   * @returns {Promise<any>}
   */
  async run(part, message, seconds) {
    const host = { is_out_of_time: () => performance.now() > this.#deadline };
    const starting = (this.#exports ??= WebAssembly.instantiate(this.#module, { host }).then(
      (instance) => /** @type {Exports} */ (instance.exports),
    ));
    const [wasm, request] = [await starting, new TextEncoder().encode(JSON.stringify(message))];
    if (starting !== this.#exports) return this.run(part, message, seconds);
    // An address beyond 2 GB comes as a negative number.
    const buffer = () => new Uint8Array(wasm.memory.buffer, wasm.address() >>> 0, wasm.length());
    this.#deadline = performance.now() + 1000 * seconds;
    try {
      wasm.resize(request.length);
      buffer().set(request);
      wasm[part]();
    } catch (error) {
      this.#exports = undefined;
      const panic = new TextDecoder().decode(buffer());
      const cause = panic.startsWith("panicked")
        ? panic
        : error instanceof WebAssembly.RuntimeError
          ? "out of memory"
          : error;
      return { status: "error", kind: "crash", error: `the engine stopped and was restarted: ${cause}` };
    }
    return JSON.parse(new TextDecoder().decode(buffer()));
  }
}
