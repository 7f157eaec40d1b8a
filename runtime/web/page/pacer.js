const FRAME_MILLISECONDS = 1000 / 60;
/** A longer gap is a pause, such as a hidden tab, and is not made up for. */
const LONGEST_GAP_FRAMES = 6.5;
/** Above a half, so that a display's jitter does not turn its even steps into uneven ones. */
const TOLERATED_FRAMES = 0.75;

/** Fits 60 game frames a second to a display of any rate. */
class Pacer {
  constructor() {
    this.last = -Infinity;
    this.owed = 0;
  }

  /**
   * @param {number} time of the display's refresh, in milliseconds
   * @returns {number} how many game frames to run for it
   */
  framesDue(time) {
    const gap = (time - this.last) / FRAME_MILLISECONDS;
    this.last = time;
    if (gap > LONGEST_GAP_FRAMES) {
      this.owed = 0;
      return 1;
    }
    this.owed += gap;
    const usual = Math.round(gap);
    const isNear = Math.abs(this.owed - usual) < TOLERATED_FRAMES;
    const due = isNear ? usual : Math.max(Math.round(this.owed), 0);
    this.owed -= due;
    return due;
  }
}
