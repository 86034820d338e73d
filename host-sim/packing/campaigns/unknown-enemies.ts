import { MAX_UNIT_NAME } from "../../../src/games/tower-defense/campaign/units.js";
import { bare, likelyMeant, quoted } from "../../wording.js";
import { type Fault, type Place, UnknownEnemyException } from "./faults.js";
import { UNITS_FILE, type UnitsFile } from "./units-file.js";

/** A wave names an enemy that is a slip, or else the author's own. One fault stands for all the lines that name it. */
export class UnlistedEnemy extends UnknownEnemyException {
  /** What would add it to units.json, unless its name could not be one. */
  readonly entry: string | undefined;

  constructor(place: Place, name: string, { path, roster }: UnitsFile) {
    const meant = likelyMeant(name, roster?.enemies.map((enemy) => enemy.name) ?? []);
    const possible = name.length <= MAX_UNIT_NAME && !/\p{C}/u.test(name);
    const entry = possible
      ? `${JSON.stringify(name)}: { "like": ${JSON.stringify(meant ?? "Minion")} }`
      : undefined;
    const how = path
      ? `add this to "enemies" in ${UNITS_FILE}: ${entry}`
      : `put this in ${UNITS_FILE}, beside waves/: { "enemies": { ${entry} } }`;
    const guess = meant ? `; did you mean ${quoted(meant)}?` : entry ? "." : "";
    super(
      place,
      `there is no enemy ${quoted(name)}${guess}${entry ? ` If it is your own, ${how}` : ""}`,
      bare(name),
    );
    this.entry = entry;
  }

  override get kind(): string {
    return UnknownEnemyException.name;
  }
}

/** All the unknown enemies in one piece, where there are several. */
export function linesToAdd(faults: readonly Fault[], { path }: UnitsFile): string[] {
  const entries = faults.flatMap((fault) => (fault instanceof UnlistedEnemy && fault.entry) || []);
  if (entries.length < 2) return [];
  const lines = entries.map((entry, at) => `    ${entry}${at + 1 < entries.length ? "," : ""}`);
  if (path) return [`To add them all, put these lines in "enemies" of ${UNITS_FILE}:`, ...lines];
  const file = ["{", '  "enemies": {', ...lines, "  }", "}"];
  return [`To add them all, save this as ${UNITS_FILE}, beside waves/:`, ...file];
}
