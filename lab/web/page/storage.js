// What the browser keeps from visit to visit. It may forbid that, and the page then forgets.

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`bfslab-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`bfslab-${name}`, JSON.stringify(value));
  } catch {
    // See above.
  }
}
