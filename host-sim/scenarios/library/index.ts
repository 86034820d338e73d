// "quadcade/test": drives any target from mocha, node:test or a script. See docs/testing.md.

export { open } from "./open.js";
export { ScenarioError } from "./scenario-error.js";
export type { ButtonName, Comparison, Key, OpenOptions, Picture, State, TestBoard } from "./types.js";
