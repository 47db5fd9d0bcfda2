// A sentence on what the scene shows.
import { withCommas } from "./dom.js";
import { sentences, tr, trN } from "./messages.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./timeline.js").Scene} Scene */

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function pathlessText(search, scene) {
  const { ask, status, outcome } = search.data;
  if (status === "limit") return tr("No answer: {outcome}.", { outcome });
  if (ask === "regions") return tr("Every place is marked now: {outcome}.", { outcome });
  const why =
    search.waiting(scene).length > 0
      ? tr("The states still in the queue are at the depth limit.")
      : tr("The {queue} is empty, so every state that can be reached has been.", search.terms);
  return ask === "everything" || status === "unreachable"
    ? sentences(why, tr("The answer: {outcome}.", { outcome }))
    : sentences(why, tr("Explored: {outcome}.", { outcome }));
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function endingText(search, scene) {
  const { data, path } = search;
  const { outcome } = data;
  if (data.states < data.discovered) {
    return trN(
      "The page stops here, at {n} state. The search went on to {all}: {outcome}.",
      "The page stops here, at {n} states. The search went on to {all}: {outcome}.",
      data.states,
      { all: withCommas(data.discovered), outcome },
    );
  }
  if (path.length === 0) return pathlessText(search, scene);
  if (path.length === 1) return tr("The start is the goal: 0 steps.");
  const state = search.mention(path[scene.walked - 1]);
  const values = { state, outcome };
  if (scene.walked === 1) {
    return tr("The goal {state} is found. Now follow the predecessors back.", values);
  }
  if (scene.walked < path.length) {
    const next = search.mention(path[scene.walked - 2]);
    return tr("The predecessor of {next} is {state}.", { next, state });
  }
  if (!search.promisesBest) {
    return sentences(
      tr("The walk ends at the start, {state}: {outcome}.", values),
      tr("Nothing says that this is the shortest path."),
    );
  }
  return sentences(
    tr("The walk ends at the start, {state}.", values),
    search.byCost
      ? tr("Read forwards, it is a cheapest path: {outcome}.", values)
      : tr("Read forwards, it is a shortest path: {outcome}.", values),
  );
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function additionsText(search, scene) {
  const added = scene.moves.filter((move) => move.enqueued).length;
  const seen = scene.moves.length - added;
  const values = { ...search.terms, state: search.mention(scene.active) };
  const [none, some] = search.isBfs
    ? [
        tr("{state} leaves the queue and adds nothing.", values),
        trN(
          "{state} leaves the queue and adds {n} state.",
          "{state} leaves the queue and adds {n} states.",
          added,
          values,
        ),
      ]
    : [
        tr("{state} leaves the {queue} and adds nothing.", values),
        trN(
          "{state} leaves the {queue} and adds {n} state.",
          "{state} leaves the {queue} and adds {n} states.",
          added,
          values,
        ),
      ];
  const before = trN("{n} neighbour was seen before.", "{n} neighbours were seen before.", seen);
  return sentences(added === 0 ? none : some, seen === 0 ? "" : before);
}

/**
 * What the turn has brought about, if anything.
 * @param {Search} search
 * @param {Scene} scene
 */
function milestoneText(search, scene) {
  const { goal } = search.data;
  if (goal !== null && goal < scene.discovered) {
    return tr("{state} is the goal.", { state: search.mention(goal) });
  }
  if (search.data.ask === "regions") {
    const newest = search.discoveredAfter[scene.turn] - 1;
    if (newest === scene.active || !search.seeds[newest]) return "";
    return tr("That empties the queue. {state} is not marked, and begins the next region.", {
      state: search.mention(newest),
    });
  }
  const wave = search.distances[scene.active] + 1;
  const waveIsOver = scene.turn === search.waveStarts[wave] && scene.turn < scene.discovered;
  const cutShort = scene.turn === search.turns && search.data.status === "limit";
  if (!search.isBfs || !waveIsOver || cutShort) return "";
  const distance = withCommas(wave);
  return tr("The queue now holds exactly the states at distance {distance}.", { distance });
}

/**
 * @param {Search} search
 * @param {import("./search.js").Move} move
 */
function improvementText(search, { to, total }) {
  return tr("The cost of {next} improves from {before} to {total}.", {
    next: search.mention(to),
    before: withCommas(search.distances[search.replaced[to]]),
    total: withCommas(total),
  });
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function costText(search, scene) {
  const { terms, replaced } = search;
  if (scene.active < 0) return tr("Each start is put in the {queue}, at cost 0.", terms);
  const state = search.mention(scene.active);
  const leaves = tr("{state} has the least {priority}, {least}, so it leaves the {queue}.", {
    ...terms,
    state,
    least: withCommas(search.priority(scene.active)),
  });
  if (scene.active === search.data.goal && (scene.whole || scene.line === "goal")) {
    const stops = tr("It is the goal, and no waiting state can lead to it more cheaply.");
    return sentences(leaves, stops);
  }
  if (scene.whole) {
    const made = scene.moves.filter((move) => move.enqueued);
    const improved = made.filter((move) => replaced[move.to] !== move.to);
    const added = made.length - improved.length;
    const adds = trN("It adds {n} state.", "It adds {n} states.", added);
    return sentences(
      leaves,
      added === 0 ? tr("It adds nothing.") : adds,
      ...improved.slice(0, 2).map((one) => improvementText(search, one)),
    );
  }
  if (scene.line === "goal") return tr("{state} is not the goal, so go on.", { state });
  return scene.move < 0 ? leaves : costMoveText(search, scene);
}

/**
 * @param {Search} search
 * @param {Scene} scene
 */
function costMoveText(search, scene) {
  const move = scene.moves[scene.move];
  const values = {
    move: move.label,
    state: search.mention(scene.active),
    next: search.mention(move.to),
    total: withCommas(move.total),
    cost: withCommas(search.distances[move.to]),
  };
  switch (scene.line) {
    case "move":
      return move.label
        ? tr("The move {move} leads from {state} to {next}, for a total of {total}.", values)
        : tr("A move leads from {state} to {next}, for a total of {total}.", values);
    case "seen":
      return move.enqueued
        ? tr("No route to {next} costs {total} or less yet, so go on.", values)
        : tr("{next} has the cost {cost} already, so {total} is no better. Skip it.", values);
    case "link":
      return search.replaced[move.to] === move.to
        ? tr("{next} is new. Its cost is {total} for now, and may yet improve.", values)
        : improvementText(search, move);
    default:
      if (search.container === "heap") return tr("{next} joins the heap.", values);
      return move.total === search.distances[scene.active]
        ? tr("The move is free, so {next} joins the front of the deque.", values)
        : tr("The move costs 1, so {next} joins the back of the deque.", values);
  }
}

/** Why a state is the one to leave. @param {Search} search @param {string} state */
function leavingText(search, state) {
  if (search.isBfs) return tr("{state} has waited longest, so it leaves the queue.", { state });
  return search.container === "stack"
    ? tr("{state} is the newest, so it leaves the stack.", { state })
    : tr("{state} looks nearest to the goal, so it leaves the heap.", { state });
}

/** @param {Search} search @param {number} count */
function startText(search, count) {
  const values = { ...search.terms, state: search.mention(0) };
  if (count === 1) {
    return tr("The start, {state}, is marked and put in the {queue}, at distance 0.", values);
  }
  return trN(
    "{n} start is marked and enqueued, at distance 0.",
    "All {n} starts are marked and enqueued, at distance 0.",
    count,
  );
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
  if (scene.active < 0) return startText(search, scene.discovered);
  if (scene.whole) return sentences(additionsText(search, scene), milestoneText(search, scene));
  const state = search.mention(scene.active);
  if (scene.move < 0) return leavingText(search, state);
  const { label, to, enqueued } = scene.moves[scene.move];
  const [next, value] = [search.mention(to), withCommas(search.distances[to])];
  const values = { ...search.terms, move: label, state, next, value };
  switch (scene.line) {
    case "move":
      return label
        ? tr("The move {move} leads from {state} to {next}.", values)
        : tr("A move leads from {state} to {next}.", values);
    case "seen":
      if (enqueued) return tr("{next} is not marked, so go on.", values);
      return search.isBfs
        ? tr("{next} is marked already: a path at least as short has reached it. Skip it.", values)
        : tr("{next} is marked already. Skip it.", values);
    case "link":
      return tr("{next} is new. Its predecessor is {state}, so its {measure} is {value}.", values);
    case "push":
      return search.isBfs
        ? tr("{next} joins the back of the queue, marked so that it cannot enter twice.", values)
        : tr("{next} is marked, and waits for its turn.", values);
    default:
      if (to !== search.data.goal) return tr("{state} is not the goal, so go on.", { state: next });
      if (!search.isBfs) return tr("{next} is the goal, so the search stops.", values);
      return tr(
        "{next} is the goal. Nothing nearer is left undiscovered, so the search can stop.",
        values,
      );
  }
}
