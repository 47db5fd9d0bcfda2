// Colours: the distances' own, and the theme's for use on a canvas.

/** Pale yellow to blue, falling in lightness all the way, as in the lab's figures. */
const STOPS = [
  [255, 243, 176],
  [178, 224, 178],
  [104, 195, 208],
  [108, 150, 224],
];

/** @param {number} along From 0 to 1. */
export function waveChannels(along) {
  const stop = Math.min(Math.floor(3 * along), 2);
  const rest = 3 * along - stop;
  return STOPS[stop].map((from, i) => Math.round(from + (STOPS[stop + 1][i] - from) * rest));
}

/**
 * @param {number} distance
 * @param {number} farthest
 */
export function waveColour(distance, farthest) {
  return `rgb(${waveChannels(distance / Math.max(farthest, 1)).join(" ")})`;
}

const REGION_COLOURS = [
  [255, 226, 138],
  [134, 200, 240],
  [178, 224, 178],
  [244, 180, 200],
  [200, 184, 245],
  [255, 196, 150],
  [140, 220, 210],
];

/** @param {number} region From 1. */
export function regionChannels(region) {
  return REGION_COLOURS[(region - 1) % REGION_COLOURS.length];
}

/** @typedef {ReturnType<typeof readTheme>} Theme */

export function readTheme() {
  const style = getComputedStyle(document.documentElement);
  const read = (/** @type {string} */ name) => style.getPropertyValue(name).trim();
  return {
    card: read("--card"),
    ink: read("--ink"),
    faint: read("--faint"),
    floor: read("--floor"),
    wall: read("--wall"),
    onWave: read("--on-wave"),
    active: read("--active"),
    changed: read("--changed"),
    front: read("--accent"),
    route: read("--route-on-wave"),
  };
}
