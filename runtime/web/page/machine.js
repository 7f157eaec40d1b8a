/**
 * What the module exports: runtime/web's calls, and those that asyncify adds.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => void} powerOn
 * @property {(count: number, values: number) => void} loom_main
 * @property {() => void} interrupt
 * @property {() => void} flush
 * @property {() => number} picture
 * @property {(character: number) => void} print
 * @property {(size: number) => number} malloc
 * @property {(buffer: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(buffer: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

const SAVED_STACK_BYTES = 1 << 20;
const ERRNO = { none: 0, badFile: 8, unsupported: 52 };

/** Thrown through the program when it calls exit. */
class Exit {}

/** Runs a program a frame at a time, though its main never returns. */
class Machine {
  /**
   * @param {Uint8Array} code
   * @param {() => number} now gives the time of day, in milliseconds
   */
  constructor(code, now) {
    this.now = now;
    this.paused = false;
    this.ended = false;
    const imports = {
      page: {
        pause: () => this.pause(),
        buttons: () => this.controls?.read(),
        hookStuck: () => {
          throw new Error("its frame hook does not return");
        },
      },
      wasi_snapshot_preview1: this.system(),
    };
    const module = new WebAssembly.Module(code);
    // A program that reads no input leaves the browser its keys and gestures.
    const steered = WebAssembly.Module.imports(module).some(({ name }) => name === "buttons");
    this.controls = steered ? new Controls() : null;
    const { exports } = new WebAssembly.Instance(module, imports);
    this.program = /** @type {Exports} */ (/** @type {unknown} */ (exports));
    this.program.powerOn();
    this.program._initialize();
    // Asyncify's buffer starts with its next free address and its end.
    this.savedStack = this.program.malloc(SAVED_STACK_BYTES);
    this.putWords(this.savedStack, this.savedStack + 8, this.savedStack + SAVED_STACK_BYTES);
  }

  /** Runs until the next picture is ready. */
  step() {
    if (this.ended) {
      return;
    }
    try {
      if (this.paused) {
        this.program.interrupt();
        this.program.asyncify_start_rewind(this.savedStack);
      }
      this.program.loom_main(0, 0);
      this.program.asyncify_stop_unwind();
      this.ended = !this.paused;
    } catch (thrown) {
      this.ended = true;
      if (!(thrown instanceof Exit)) {
        throw thrown;
      }
    }
    this.program.flush();
  }

  /** @param {HTMLCanvasElement} canvas */
  draw(canvas) {
    const { width, height } = canvas;
    const start = this.program.picture();
    const pixels = new Uint8ClampedArray(this.program.memory.buffer, start, width * height * 4);
    canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(pixels, width), 0, 0);
  }

  /** Is called twice for each pause: on the way out of main, and on the way back in. */
  pause() {
    this.paused = !this.paused;
    if (this.paused) {
      this.program.asyncify_start_unwind(this.savedStack);
    } else {
      this.program.asyncify_stop_rewind();
    }
  }

  /**
   * As much of WASI as a machine with a screen, a clock and no files has.
   * @returns {WebAssembly.ModuleImports}
   */
  system() {
    /** @type {Record<string, (...values: number[]) => number>} */
    const calls = {
      fd_write: (_file, parts, count, written) => this.putWords(written, this.write(parts, count)),
      fd_prestat_get: () => ERRNO.badFile,
      environ_get: () => ERRNO.none,
      environ_sizes_get: (count, size) => this.putWords(count, 0) | this.putWords(size, 0),
      clock_time_get: (_clock, _precision, time) => {
        this.memory().setBigUint64(time, BigInt(Math.floor(this.now())) * 1000000n, true);
        return ERRNO.none;
      },
      proc_exit: () => {
        throw new Exit();
      },
    };
    return new Proxy(calls, { get: (_, name) => calls[String(name)] ?? (() => ERRNO.unsupported) });
  }

  /**
   * @param {number} parts the address of pairs of an address and a size
   * @param {number} count
   * @returns {number} how many bytes were printed
   */
  write(parts, count) {
    let total = 0;
    for (const at of Array(count).keys()) {
      const memory = this.memory();
      const start = memory.getUint32(parts + 8 * at, true);
      const size = memory.getUint32(parts + 8 * at + 4, true);
      new Uint8Array(memory.buffer, start, size).forEach((byte) => this.program.print(byte));
      total += size;
    }
    return total;
  }

  /**
   * @param {number} address
   * @param {number[]} words
   */
  putWords(address, ...words) {
    words.forEach((word, at) => this.memory().setUint32(address + 4 * at, word, true));
    return ERRNO.none;
  }

  /** A view does not survive the memory's growing, so none is kept. */
  memory() {
    return new DataView(this.program.memory.buffer);
  }
}
