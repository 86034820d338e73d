import { needArrays, needWhole } from "../../bytes/argument-checks.js";

/** A slot of a `Group`, and so an index of its arrays. It is used again after its member has gone. */
export type Member = number;

/** In place of a member, when there is none. */
export const NONE = -1;

export const MAX_MEMBERS = 1024;

/** Checks a group's serials and 16-bit columns, and gives its number of slots. */
export function slotsOf(serials: Int32Array, ...columns: Int16Array[]): number {
  needArrays("Int32Array", 0, serials);
  needWhole(0, MAX_MEMBERS, serials.length);
  needArrays("Int16Array", serials.length, ...columns);
  return serials.length;
}
