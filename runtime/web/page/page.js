const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

function programCode() {
  return Uint8Array.from(atob(element("program").textContent ?? ""), (byte) => byte.charCodeAt(0));
}

/** Each pixel covers a whole number of the display's own, unless the window is too small for one. */
function fitToWindow() {
  const [width, height] = [innerWidth, innerHeight].map((size) => size * devicePixelRatio);
  const room = Math.min(width / canvas.width, height / canvas.height);
  const scale = Math.floor(room) || room;
  /** @param {number} pixels */
  const css = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
  canvas.style.width = css(canvas.width * scale);
  canvas.style.height = css(canvas.height * scale);
  canvas.style.left = css((width - canvas.width * scale) / 2);
  canvas.style.top = css((height - canvas.height * scale) / 2);
}

function play() {
  const machine = new Machine(programCode(), Date.now);
  const pacer = new Pacer();
  /** @param {number} time */
  function refresh(time) {
    const due = pacer.framesDue(time);
    for (let frame = 0; frame < due; frame++) {
      machine.step();
    }
    if (due) {
      machine.draw(canvas);
    }
    if (!machine.ended) {
      requestAnimationFrame(refresh);
    }
  }
  requestAnimationFrame(refresh);
}

/**
 * For `spriteloom run --screenshot`, which reads the picture from the page's text.
 * @param {number} frames
 */
function photograph(frames) {
  let frame = 0;
  const machine = new Machine(programCode(), () => frame * FRAME_MILLISECONDS);
  for (; frame < frames && !machine.ended; frame++) {
    machine.step();
  }
  machine.draw(canvas);
  canvas.dataset.screenshot = canvas.toDataURL();
}

addEventListener("error", ({ error, message }) => {
  element("fault").textContent = `The program crashed: ${error?.message ?? message}.`;
});
addEventListener("resize", fitToWindow);
fitToWindow();

const wanted = /^#screenshot=(\d+)$/.exec(location.hash);
if (wanted) {
  photograph(Number(wanted[1]));
} else {
  play();
}
