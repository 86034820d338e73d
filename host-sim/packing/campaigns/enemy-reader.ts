import type { Node } from "jsonc-parser";
import { MAX_UNIT_NAME } from "../../../src/games/tower-defense/campaign/units.js";
import { Aim, Rule } from "../../../src/games/tower-defense/data/figures.js";
import { bare, likelyMeant, quoted } from "../../wording.js";
import type { Source } from "./content-source.js";
import { InvalidFigureException, LimitException, UnknownEnemyException } from "./faults.js";
import type { JsonFile, Property } from "./json-file.js";
import { BUILT_IN_ROSTER, type UnitKind } from "./roster.js";
import { checkSplash, ENEMY_FIGURES, figureOf, withFigures } from "./unit-figures.js";
import { readUnitPicture } from "./unit-picture.js";

export const ENEMY_EXAMPLE = '"Iron Rat": { "like": "Minion", "hp": 77 }';
const ENEMY_FIELDS = ["like", ...Object.keys(ENEMY_FIGURES), "image"];

/** An added enemy starts from another as this file leaves it, wherever in the file that one is. */
export class EnemyReader {
  readonly #builtIn = new Map(BUILT_IN_ROSTER.enemies.map((enemy) => [bare(enemy.name), enemy]));
  /** Undefined while it is being read. */
  readonly #read = new Map<string, UnitKind | undefined>();

  constructor(
    private readonly file: JsonFile,
    private readonly source: Source,
    private readonly entries: Map<string, Property>,
  ) {}

  readAll(): UnitKind[] {
    const added = [...this.entries].filter(([key]) => !this.#builtIn.has(key));
    if (added.length <= Rule.MaxAddedEnemies)
      return [...this.#builtIn.keys(), ...added.map(([key]) => key).sort()].flatMap(
        (key) => this.#enemy(key) ?? [],
      );
    const message = `${added.length} added enemies, but the most is ${Rule.MaxAddedEnemies}; take some out`;
    this.file.reportAt(added[Rule.MaxAddedEnemies][1].key, message, LimitException);
    return [
      ...BUILT_IN_ROSTER.enemies,
      ...added.map(([, { name }]) => ({ ...BUILT_IN_ROSTER.enemies[0], name })),
    ];
  }

  #enemy(key: string): UnitKind | undefined {
    const entry = this.entries.get(key);
    if (!entry) return this.#builtIn.get(key);
    if (!this.#read.has(key))
      this.#read.set(key, undefined).set(key, this.#parse(entry, this.#builtIn.get(key)));
    return this.#read.get(key);
  }

  #parse(entry: Property, builtIn?: UnitKind): UnitKind {
    const { file } = this;
    const faultsBefore = file.faults.length;
    const fields = file.fieldsOf(entry.value, ENEMY_EXAMPLE, ENEMY_FIELDS);
    const like = fields.get("like");
    if (builtIn && like && bare(String(like.value.value)) !== bare(builtIn.name))
      file.reportAt(like.key, `"${builtIn.name}" keeps its own powers; "like" is for a new name`);
    const base = builtIn ?? this.#added(entry, like?.value);
    const enemy = withFigures(file, fields, ENEMY_FIGURES, base);
    if (file.faults.length === faultsBefore) this.#checkAim(entry, enemy, fields);
    const image = fields.get("image");
    return image ? { ...enemy, picture: readUnitPicture(file, this.source, image.value) } : enemy;
  }

  #added({ name, key }: Property, like?: Node): UnitKind {
    const { file } = this;
    if (!bare(name) || name.length > MAX_UNIT_NAME || /[|\p{C}]/u.test(name))
      file.reportAt(key, `a name has 1 to ${MAX_UNIT_NAME} visible characters, and no |`);
    const model = like && this.#enemy(bare(String(like.value)));
    if (!model) this.#refuseModel(name, key, like);
    return { ...(model ?? BUILT_IN_ROSTER.enemies[0]), name: name.normalize(), rebalanced: true };
  }

  #refuseModel(name: string, key: Node, like?: Node): undefined {
    const typed = like ? String(like.value) : name;
    const meant = likelyMeant(
      typed,
      [...this.#builtIn.values(), ...(like ? this.entries.values() : [])].map((one) => one.name),
    );
    if (!like) {
      const advice = `${meant ? `did you mean "${meant}"? If it is new,` : "as it is new,"} give it "like": "${meant ?? "Minion"}"`;
      return this.file.reportAt(key, `there is no enemy ${quoted(name)}; ${advice}`, UnknownEnemyException);
    }
    if (this.entries.has(bare(typed)))
      return this.file.reportAt(like, `"like" leads round in a circle; name a built-in enemy`);
    const advice = meant ? `did you mean ${quoted(meant)}?` : 'name one such as "Minion"';
    return this.file.reportAt(like, `there is no enemy ${quoted(typed)}; ${advice}`, UnknownEnemyException);
  }

  /** To attack towers takes all three of a target, a period and a range. */
  #checkAim(entry: Property, enemy: UnitKind, fields: Map<string, Property>): void {
    const { name, key } = entry;
    const given = (figure: string) => figureOf(enemy, ENEMY_FIGURES, figure);
    const idle = ["period", "range", "splash"].find((figure) => fields.has(figure) && given(figure) > 0);
    const refuse = (message: string) =>
      this.file.reportAt(key, `${quoted(name)} ${message}`, InvalidFigureException);
    if (given("target") === Aim.Nobody) {
      if (idle && !fields.has("target"))
        refuse(`attacks no tower, so its "${idle}" would do nothing; give it "target": "nearest" too`);
    } else if (given("period") === 0 || (given("range") === 0 && !fields.has("range"))) {
      refuse('needs a "period" and a "range" to attack towers');
    } else {
      checkSplash(this.file, entry, enemy, ENEMY_FIGURES);
    }
  }
}
