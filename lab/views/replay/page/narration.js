// A sentence on what the scene shows.
import { counted, withCommas } from "./dom.js";
import { tr, trN } from "./messages.js";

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
      search.waiting(scene).length > 0
        ? "The states still in the queue are at the depth limit."
        : `The ${search.queueName} is empty, so every state that can be reached has been.`;
    if (data.ask === "regions") {
      return tr("Every place is marked now: {outcome}.", { outcome: data.outcome });
    }
    if (data.ask === "everything") return `${why} ${data.outcome}.`;
    return `${why} ${data.status === "unreachable" ? "The goal is" : "Explored:"} ${data.outcome}.`;
  }
  if (path.length === 1) return "The start is the goal: 0 steps.";
  const name = search.mention(path[scene.walked - 1]);
  if (scene.walked === path.length && !search.promisesBest) {
    return tr(
      "The walk ends at the start, {name}: {outcome}. Nothing says that this is the shortest path.",
      { name, outcome: data.outcome },
    );
  }
  if (scene.walked === path.length) {
    return `The walk ends at the start, ${name}. Read forwards, it is a
      ${search.byCost ? "cheapest" : "shortest"} path: ${data.outcome}.`;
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
    `${search.mention(scene.active)} leaves the ${search.queueName} and adds ` +
    (enqueued === 0 ? "nothing" : counted(enqueued, "state")) +
    (seen === 0 ? "." : `; ${seen === 1 ? "1 was" : `${withCommas(seen)} were`} seen before.`);
  const { goal } = search.data;
  if (goal !== null && goal < scene.discovered)
    return `${text} ${search.mention(goal)} is the goal.`;
  if (search.data.ask === "regions") {
    const newest = search.discoveredAfter[scene.turn] - 1;
    if (newest === scene.active || !search.seeds[newest]) return text;
    const next = tr("That empties the queue. {state} is not marked, and begins the next region.", {
      state: search.mention(newest),
    });
    return `${text} ${next}`;
  }
  const wave = search.distances[scene.active] + 1;
  const waveIsOver = scene.turn === search.waveStarts[wave] && scene.turn < scene.discovered;
  const cutShort = scene.turn === search.turns && search.data.status === "limit";
  return search.isBfs && waveIsOver && !cutShort
    ? `${text} The queue now holds exactly the states at distance ${withCommas(wave)}.`
    : text;
}

/**
 * @param {Search} search
 * @param {import("./search.js").Move} move
 */
function improvementText(search, { to, total }) {
  const before = withCommas(search.distances[search.replaced[to]]);
  return `The cost of ${search.mention(to)} improves from ${before} to ${withCommas(total)}.`;
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function costText(search, scene) {
  const { queueName, priorityName, replaced } = search;
  if (scene.active < 0) return `Each start is put in the ${queueName}, at cost 0.`;
  const active = search.mention(scene.active);
  const leaves = `${active} has the least ${priorityName},
    ${withCommas(search.priority(scene.active))}, so it leaves the ${queueName}.`;
  const isGoal = scene.active === search.data.goal && (scene.whole || scene.line === "goal");
  if (isGoal) return `${leaves} It is the goal, and no waiting state can lead to it more cheaply.`;
  if (scene.whole) {
    const made = scene.moves.filter((move) => move.enqueued);
    const improved = made.filter((move) => replaced[move.to] !== move.to);
    const added = made.length - improved.length;
    const adds = `It adds ${added === 0 ? "nothing" : counted(added, "state")}.`;
    const gains = improved.slice(0, 2).map((one) => improvementText(search, one));
    return [leaves, adds, ...gains].join(" ");
  }
  if (scene.line === "goal") return tr("{state} is not the goal, so go on.", { state: active });
  if (scene.move < 0) return leaves;
  const move = scene.moves[scene.move];
  const [next, total] = [search.mention(move.to), withCommas(move.total)];
  switch (scene.line) {
    case "move":
      return `${move.label ? `The move ${move.label}` : "A move"} leads from ${active} to ${next},
        for a total of ${total}.`;
    case "seen":
      if (move.enqueued) {
        return tr("No route to {next} costs {total} or less yet, so go on.", { next, total });
      }
      return `${next} has the cost ${withCommas(search.distances[move.to])} already, so ${total} is
        no better. Skip it.`;
    case "link":
      return replaced[move.to] === move.to
        ? `${next} is new. Its cost is ${total} for now, and may yet improve.`
        : improvementText(search, move);
    default:
      if (queueName === "heap") return `${next} joins the heap.`;
      return move.total === search.distances[scene.active]
        ? `The move is free, so ${next} joins the front of the deque.`
        : `The move costs 1, so ${next} joins the back of the deque.`;
  }
}

/** Why a state is the one to leave. @param {Search} search @param {string} state */
function leavingText(search, state) {
  if (search.isBfs) return tr("{state} has waited longest, so it leaves the queue.", { state });
  return search.queueName === "stack"
    ? tr("{state} is the newest, so it leaves the stack.", { state })
    : tr("{state} looks nearest to the goal, so it leaves the heap.", { state });
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
export function narrate(search, scene) {
  if (scene.ended) return endingText(search, scene);
  if (scene.line === "while") {
    return trN(
      "{n} state is waiting, so the loop goes on.",
      "{n} states are waiting, so the loop goes on.",
      search.waiting(scene).length,
    );
  }
  if (search.byCost) return costText(search, scene);
  if (scene.active < 0) {
    return scene.discovered === 1
      ? `The start, ${search.mention(0)}, is marked and put in the ${search.queueName}, at
        distance 0.`
      : `All ${withCommas(scene.discovered)} starts are marked and enqueued, at distance 0.`;
  }
  if (scene.whole) return turnText(search, scene);
  const active = search.mention(scene.active);
  if (scene.move < 0) return leavingText(search, active);
  const { label, to, enqueued } = scene.moves[scene.move];
  const next = search.mention(to);
  switch (scene.line) {
    case "move":
      return `${label ? `The move ${label}` : "A move"} leads from ${active} to ${next}.`;
    case "seen":
      if (enqueued) return tr("{next} is not marked, so go on.", { next });
      if (!search.isBfs) return tr("{next} is marked already. Skip it.", { next });
      return `${next} is marked already: a path at least as short has reached it. Skip it.`;
    case "link":
      return `${next} is new. Its predecessor is ${active}, so its ${search.distanceName} is
        ${withCommas(search.distances[to])}.`;
    case "push":
      if (!search.isBfs) return tr("{next} is marked, and waits for its turn.", { next });
      return `${next} joins the back of the queue, marked so that it cannot enter twice.`;
    default:
      if (to !== search.data.goal) return tr("{state} is not the goal, so go on.", { state: next });
      if (!search.isBfs) return tr("{next} is the goal, so the search stops.", { next });
      return `${next} is the goal. Nothing nearer is left undiscovered, so the search can stop.`;
  }
}
