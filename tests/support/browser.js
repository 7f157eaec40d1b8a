/* Runs before a page's own script: the test takes over the display's refreshes. */
let waiting = null, memory = null;
window.requestAnimationFrame = (callback) => { waiting = callback; };
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    memory = this.exports.memory;
  }
};

function refreshAt(time) {
  const callback = waiting;
  waiting = null;
  callback?.(time);
}

function peek(address, size) {
  return [...new Uint8Array(memory.buffer, address, size)];
}

/* The canvas as indices into `colors`, with 255 for any other. */
function indexedPicture(colors) {
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 320, 240);
  const pixels = new Uint32Array(data.buffer), indices = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    indices[i] = i && pixels[i] === pixels[i - 1] ? indices[i - 1] : colors.indexOf(pixels[i]);
  }
  return indices.toBase64();
}

/* A picture that has not changed is given as null. */
function recordFrames(count, colors, spans, first = 0) {
  let last = null;
  return Array.from({ length: count }, (_, frame) => {
    refreshAt((first + frame) * 1000 / 60);
    const picture = indexedPicture(colors), changed = picture !== last;
    last = picture;
    return [changed ? picture : null, spans.map((span) => peek(...span))];
  });
}
