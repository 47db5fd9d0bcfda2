// What passes between the page and the lab. ../engine/ask.cpp and sketch.cpp write the replies.

/**
 * A scenario's keys, with no `cases` and no files. ../engine/tree.hpp says how text is held.
 * @typedef {Record<string, any>} Keys
 * @typedef {{name: string | Record<string, string>, keys: Keys}} Case
 * @typedef {{name: string, keys: Keys, cases: Case[], named: boolean}} Scenario
 */

/**
 * @typedef {object} Rule
 * @property {string} name
 * @property {string} about
 * @property {string} symbols
 * @property {number} dimensions
 * @property {Param[]} params
 *
 * @typedef {object} Param
 * @property {string} name
 * @property {string | null} help
 * @property {string} type
 * @property {string | null} fallback
 * @property {string | null} choices
 * @property {boolean} table
 */

/**
 * @typedef {object} Request
 * @property {"rules" | "run" | "terrain" | "replay" | "yaml" | "input" | "shuffle"} job
 * @property {Keys} [keys]
 * @property {string} [text] The judge's input, or for a replay the case's name.
 * @property {number} [seed]
 * @property {string} [language] Of the reply's sentences. lab.js adds it.
 */

/**
 * A reply has the fields that its job calls for. With an error, it may still have the terrain.
 * @typedef {object} Reply
 * @property {string} [error] "place:line: cause", where the place is a key such as params.order.
 * @property {Rule[]} [rules]
 * @property {Keys[]} [cases]
 * @property {string} [text]
 * @property {TerrainData | null} [terrain]
 * @property {string} [report] What `bfslab run --json` prints.
 * @property {string} question
 * @property {string} outcome
 * @property {number} settled
 * @property {string[]} notes
 * @property {string[]} moves The path's first, in the page's language.
 * @property {{name: string, picture: string}[]} stops The path's first states, or else the starts.
 * @property {FloodData} [flood]
 * @property {import("../../views/replay/page/graph_view.js").GraphData | null} [graph]
 */

/**
 * The report's one case; docs/commands.md describes it.
 * @typedef {object} Result
 * @property {"found" | "unreachable" | "explored" | "limit"} status
 * @property {string} algorithm
 * @property {number | null} steps
 * @property {number | null} cost
 * @property {string[]} path
 * @property {string[]} moves
 * @property {number[]} layers
 * @property {string} ask
 * @property {(number | null)[]} [table]
 * @property {string[]} [places]
 * @property {{name: string, steps: number | null, visited: number, setup_ns: number,
 *     search_ns: number, repeats: number}[]} engines
 * @property {{kind: string, ok: boolean, text: string}[]} checks
 */

/**
 * @typedef {object} TerrainData
 * @property {number} levels
 * @property {number} rows
 * @property {number} cols
 * @property {number} origin
 * @property {boolean} chess
 * @property {boolean} solid Whether a cell is written with its level.
 * @property {string[]} symbols
 * @property {string} cells Packed: each cell's symbol.
 * @property {string[]} walls
 * @property {string[]} floor
 * @property {string} marks
 * @property {boolean} numbers Whether any number is floor.
 * @property {Record<string, number>} costs
 */

/**
 * The first four are packed, a number for each cell: one more than the value, or 0 for never.
 * @typedef {object} FloodData
 * @property {string} distances
 * @property {string} values The region, or the count of routes; empty for other questions.
 * @property {string} reached The turn.
 * @property {string} settled The turn.
 * @property {number} turns
 * @property {string} ask
 * @property {string} starts Packed cells, as are the next two.
 * @property {string} goals
 * @property {string} path
 * @property {number[] | null} exit The rows and columns of a last move that leaves the map.
 * @property {string} changes Packed, in order of time: a cell, a time, and its symbol from then on.
 */

export {};
