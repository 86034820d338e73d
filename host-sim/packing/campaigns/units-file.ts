import { join } from "node:path";
import { Scale, TowerKind } from "../../../src/games/tower-defense/data/figures.js";
import { meantName } from "../../files/files.js";
import { bare, likelyMeant, quoted } from "../../wording.js";
import { folded, type Source } from "./content-source.js";
import { ENEMY_EXAMPLE, EnemyReader } from "./enemy-reader.js";
import { AmbiguousNameException, Fault, InvalidFigureException, UnknownTowerException } from "./faults.js";
import { JsonFile, type Property } from "./json-file.js";
import { BUILT_IN_ROSTER, type Roster, type UnitKind } from "./roster.js";
import { checkSplash, figureOf, TOWER_FIGURES, withFigures } from "./unit-figures.js";

export const UNITS_FILE = "units.json";

const TOWER_EXAMPLE = '"Archer": { "cost": 25 }';

export interface UnitsFile {
  /** Undefined if the folder has none. */
  readonly path?: string;
  /** It has each name that the file gives, even with faults. Undefined if the file could not be read at all. */
  readonly roster?: Roster;
  readonly faults: readonly Fault[];
}

export function isUnitsFile(name: string): boolean {
  return folded(meantName(name)) === UNITS_FILE;
}

/** Those that were meant to be it, but are a folder too deep or misspelt. */
export function misplacedUnitsFiles(source: Source): string[] {
  const isMisspelt = (name: string) =>
    !isUnitsFile(name) && /^unit[eé]?s?(\.json|\.txt)+$/.test(folded(name));
  return source.list("").flatMap((entry) => {
    const inner = source.list(entry).filter(isUnitsFile);
    return isMisspelt(entry) ? join(source.root, entry) : inner.map((name) => join(source.root, entry, name));
  });
}

export function readUnitsFile(source: Source): UnitsFile {
  const [name, twin] = source.list("").filter(isUnitsFile).sort();
  if (!name) return { roster: BUILT_IN_ROSTER, faults: [] };
  const path = join(source.root, name);
  if (twin) return { path, faults: [new AmbiguousNameException({ path }, `there is ${twin} too; keep one`)] };
  const text = source.read("", name);
  if (text instanceof Fault) return { path, faults: [text] };
  const file = new JsonFile(path, text);
  if (file.faults.length > 0) return { path, faults: file.faults };

  const sides =
    file.root && file.fieldsOf(file.root, `{ "towers": { ${TOWER_EXAMPLE} } }`, ["towers", "enemies"]);
  const entriesOf = (side: string, example: string) => {
    const node = sides?.get(side)?.value;
    return node ? file.propertiesOf(node, `{ ${example} }`) : new Map();
  };
  const towers = readTowers(file, entriesOf("towers", TOWER_EXAMPLE));
  const enemies = new EnemyReader(file, source, entriesOf("enemies", ENEMY_EXAMPLE)).readAll();
  const order = ({ place }: Fault) => (place.line ?? 0) * text.length + (place.column ?? 0);
  return {
    path,
    roster: { towers, enemies },
    faults: file.faults.sort((one, other) => order(one) - order(other)),
  };
}

function readTowers(file: JsonFile, entries: Map<string, Property>): UnitKind[] {
  const names = BUILT_IN_ROSTER.towers.map(({ name }) => name);
  for (const [key, entry] of entries) {
    if (names.some((name) => bare(name) === key)) continue;
    const meant = likelyMeant(entry.name, names);
    const advice = meant
      ? `did you mean "${meant}"?`
      : `the shop has room for no other than ${names.join(", ")}`;
    file.reportAt(entry.key, `there is no tower ${quoted(entry.name)}; ${advice}`, UnknownTowerException);
  }
  return BUILT_IN_ROSTER.towers.map((tower, kind) => {
    const entry = entries.get(bare(tower.name));
    if (!entry) return tower;
    const fields = file.fieldsOf(entry.value, TOWER_EXAMPLE, Object.keys(TOWER_FIGURES));
    const changed = withFigures(file, fields, TOWER_FIGURES, tower);
    if (kind === TowerKind.Railgun) checkRailgun(file, fields, changed);
    else checkSplash(file, entry, changed, TOWER_FIGURES);
    return changed;
  });
}

function checkRailgun(file: JsonFile, fields: Map<string, Property>, railgun: UnitKind): void {
  for (const [figure, { key }] of fields) {
    const refuse = (message: string) => file.reportAt(key, message, InvalidFigureException);
    const value = figureOf(railgun, TOWER_FIGURES, figure);
    const isChanged = value !== figureOf(BUILT_IN_ROSTER.towers[TowerKind.Railgun], TOWER_FIGURES, figure);
    if (isChanged && ["period", "range"].includes(figure))
      refuse(`a Railgun fires when the player does, at any range; leave out "${figure}"`);
    if (figure === "splash" && value > Scale.Tile)
      refuse('one click fires every Railgun, so their "splash" is at most 1');
  }
}
