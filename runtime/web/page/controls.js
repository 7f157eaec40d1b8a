/** As in spriteloom/input.h. */
const BUTTON = { up: 1, down: 2, left: 4, right: 8, fire: 0x10, fire2: 0x20, start: 0x80 };

/**
 * By a key's place, so that WASD is the same four keys in every layout.
 * @type {Record<string, number>}
 */
const KEY_BUTTONS = {
  KeyW: BUTTON.up, KeyS: BUTTON.down, KeyA: BUTTON.left, KeyD: BUTTON.right,
  ArrowUp: BUTTON.up, ArrowDown: BUTTON.down, ArrowLeft: BUTTON.left, ArrowRight: BUTTON.right,
  Space: BUTTON.fire, KeyX: BUTTON.fire, KeyQ: BUTTON.fire2, KeyZ: BUTTON.fire2,
  Enter: BUTTON.start,
};

/**
 * By their numbers in the standard layout.
 * @type {Record<number, number>}
 */
const PAD_BUTTONS = {
  0: BUTTON.fire, 1: BUTTON.fire2, 9: BUTTON.start,
  12: BUTTON.up, 13: BUTTON.down, 14: BUTTON.left, 15: BUTTON.right,
};

const STICK_TILT = 0.5;
const DRAG_PIXELS = 16;

/**
 * @param {number} x
 * @param {number} y
 * @param {number} least how far from the centre a direction begins
 */
function directions(x, y, least) {
  return (y < -least ? BUTTON.up : 0) | (y > least ? BUTTON.down : 0) |
    (x < -least ? BUTTON.left : 0) | (x > least ? BUTTON.right : 0);
}

/** Keyboard, gamepads and touch screen. */
class Controls {
  constructor() {
    /** @type {Map<string | number, number>} what each key and each finger holds */
    this.holders = new Map();
    /** @type {Map<number, {x: number, y: number}>} the centre of each steering finger's stick */
    this.centres = new Map();
    /** What has gone down since the last reading, so that no tap is too short. */
    this.tapped = 0;
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", ({ code }) => this.holders.delete(code));
    addEventListener("blur", () => this.holders.clear());
    addEventListener("pointerdown", (event) => this.fingerDown(event));
    addEventListener("pointermove", (event) => this.fingerMoved(event));
    addEventListener("pointerup", (event) => this.fingerUp(event));
    addEventListener("pointercancel", (event) => this.fingerUp(event));
    addEventListener("contextmenu", (event) => this.holders.size && event.preventDefault());
    Object.assign(document.documentElement.style, { touchAction: "none", userSelect: "none" });
  }

  read() {
    let held = this.tapped;
    this.tapped = 0;
    this.holders.forEach((buttons) => (held |= buttons));
    // A page that is not secure, or is in a frame that forbids them, has no gamepads.
    let pads = /** @type {(Gamepad | null)[]} */ ([]);
    try {
      pads = navigator.getGamepads();
    } catch {
      return held;
    }
    for (const pad of pads) {
      held |= pad ? directions(pad.axes[0], pad.axes[1], STICK_TILT) : 0;
      pad?.buttons.forEach(({ pressed }, number) => (held |= pressed ? PAD_BUTTONS[number] : 0));
    }
    return held;
  }

  /**
   * @param {string | number} holder
   * @param {number} buttons
   */
  press(holder, buttons) {
    this.tapped |= this.holders.has(holder) ? 0 : buttons;
    this.holders.set(holder, buttons);
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    if (KEY_BUTTONS[event.code] && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      this.press(event.code, KEY_BUTTONS[event.code]);
    }
  }

  /**
   * The left half steers. The right has start in its top quarter, then the second fire, and fire in
   * its lower half.
   * @param {PointerEvent} event
   */
  fingerDown({ pointerType, pointerId, x, y }) {
    if (pointerType === "mouse") {
      return;
    }
    if (x < innerWidth / 2) {
      this.centres.set(pointerId, { x, y });
    } else {
      const quarter = Math.floor((4 * y) / innerHeight);
      this.press(pointerId, [BUTTON.start, BUTTON.fire2][quarter] ?? BUTTON.fire);
    }
  }

  /**
   * The centre trails the finger, so that turning round never takes a long way back.
   * @param {PointerEvent} event
   */
  fingerMoved({ pointerId, x, y }) {
    const centre = this.centres.get(pointerId);
    if (centre) {
      const reach = 2 * DRAG_PIXELS;
      centre.x = Math.min(Math.max(centre.x, x - reach), x + reach);
      centre.y = Math.min(Math.max(centre.y, y - reach), y + reach);
      this.holders.set(pointerId, directions(x - centre.x, y - centre.y, DRAG_PIXELS));
    }
  }

  /** @param {PointerEvent} event */
  fingerUp({ pointerId }) {
    this.centres.delete(pointerId);
    this.holders.delete(pointerId);
  }
}
