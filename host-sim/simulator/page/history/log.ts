import type { Input } from "../../../../src/link/messages.js";

export type StoreInput = Input & { readonly kind: "store" };

/** A new console takes over. */
export interface Boot {
  readonly kind: "boot";
  /** It has the games that the page had after that many drops of a cartridge. */
  readonly dropped: number;
  /** The player's saves, each as this console first read it. They are there from the start of a replay. */
  readonly saves: readonly StoreInput[];
}

/** A scenario's input, or one of two things that only the page does. */
export type LogEvent = Input | Boot;

export type Entry = readonly [ms: number, event: LogEvent];

/** All that it takes to play a session again. It is JSON data. */
export interface Log {
  entries: Entry[];
  lengthMs: number;
}

/** A place in a log, finer than its time: several entries can share a millisecond. */
export interface Mark {
  readonly entries: number;
  readonly timeMs: number;
}

/** A log, and the moment of it that is on show. */
export interface LogPosition {
  readonly log: Log;
  readonly timeMs: number;
}

export function cutAt(log: Log, { entries, timeMs }: Mark): Log {
  return { entries: log.entries.slice(0, entries), lengthMs: timeMs };
}

/** An edit can change a game's name, and a log from before it then leads nowhere. */
export function namesOnlyListedGames(
  { entries }: Log,
  gamesWith: (dropped: number) => readonly { readonly name: string }[],
): boolean {
  let games = gamesWith(0);
  return entries.every(([, event]) => {
    if (event.kind === "boot") games = gamesWith(event.dropped);
    return event.kind !== "game" || games.some(({ name }) => name === event.name);
  });
}
