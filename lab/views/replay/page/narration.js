// A sentence on what the scene shows.
import { counted, withCommas } from "./dom.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./timeline.js").Scene} Scene */

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function endingText(search, scene) {
  const { data, path } = search;
  if (data.states < data.discovered) {
    return `The page stops here, at ${counted(data.states, "state")}. The search went on to
      ${withCommas(data.discovered)}: ${data.outcome}.`;
  }
  if (path.length === 0) {
    if (data.status === "limit") return `No answer: the search ${data.outcome}.`;
    const why =
      scene.turn < scene.discovered
        ? "The states still in the queue are at the depth limit."
        : "The queue is empty, so every state that can be reached has been.";
    return `${why} ${data.status === "unreachable" ? "The goal is" : "Explored:"} ${data.outcome}.`;
  }
  if (path.length === 1) return "The start is the goal: 0 steps.";
  const name = search.mention(path[scene.walked - 1]);
  if (scene.walked === path.length) {
    return `The walk ends at the start, ${name}. Read forwards, it is a shortest path:
      ${data.outcome}.`;
  }
  if (scene.walked === 1) return `The goal ${name} is found. Now follow the predecessors back.`;
  return `The predecessor of ${search.mention(path[scene.walked - 2])} is ${name}.`;
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function turnText(search, scene) {
  const enqueued = scene.moves.filter((move) => move.enqueued).length;
  const seen = scene.moves.length - enqueued;
  const text =
    `${search.mention(scene.hand)} leaves the queue and adds ` +
    (enqueued === 0 ? "nothing" : counted(enqueued, "state")) +
    (seen === 0 ? "." : `; ${seen === 1 ? "1 was" : `${withCommas(seen)} were`} seen before.`);
  const { goal } = search.data;
  if (goal !== null && goal < scene.discovered)
    return `${text} ${search.mention(goal)} is the goal.`;
  const wave = search.distances[scene.hand] + 1;
  const waveIsOver = scene.turn === search.waveStarts[wave] && scene.turn < scene.discovered;
  const cutShort = scene.turn === search.turns && search.data.status === "limit";
  return waveIsOver && !cutShort
    ? `${text} The queue now holds exactly the states at distance ${withCommas(wave)}.`
    : text;
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function narrate(search, scene) {
  if (scene.ended) return endingText(search, scene);
  if (scene.hand < 0) {
    return scene.discovered === 1
      ? `The start, ${search.mention(0)}, is marked and put in the queue, at distance 0.`
      : `All ${withCommas(scene.discovered)} starts are marked and enqueued, at distance 0.`;
  }
  if (scene.whole) return turnText(search, scene);
  const hand = search.mention(scene.hand);
  if (scene.move < 0) return `${hand} has waited longest, so it leaves the queue.`;
  const { label, to } = scene.moves[scene.move];
  const next = search.mention(to);
  switch (scene.line) {
    case "move":
      return `${label ? `The move ${label}` : "A move"} leads from ${hand} to ${next}.`;
    case "seen":
      return `${next} is marked already: a path at least as short has reached it. Skip it.`;
    case "link":
      return `${next} is new. Its predecessor is ${hand}, so its distance is
        ${withCommas(search.distances[to])}.`;
    case "push":
      return `${next} joins the back of the queue, marked so that it cannot enter twice.`;
    default:
      return `${next} is the goal. Nothing nearer is left undiscovered, so the search can stop.`;
  }
}
