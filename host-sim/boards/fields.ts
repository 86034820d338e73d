import { isWhole } from "../../src/console/saves.js";
import { listed, quoted } from "../wording.js";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a field may hold, and how to say so. */
export interface Rule<T> {
  readonly wants: string;
  /** Gives undefined for a value that it refuses. */
  read(value: unknown): T | undefined;
  /** A better reason to give for some of those. */
  objection?(value: unknown): string | undefined;
}

export function rule<T>(wants: string, accepts: (value: unknown) => boolean): Rule<T> {
  return { wants, read: (value) => (accepts(value) ? (value as T) : undefined) };
}

/** Words match in any letter case. */
export function oneOf<const T>(...choices: T[]): Rule<T> {
  const names = choices.map((choice) => quoted(choice));
  return {
    wants: listed(names, "disjunction"),
    read(value) {
      const typed = typeof value === "string" ? value.trim().toLowerCase() : value;
      return choices.find((choice) => choice === typed);
    },
  };
}

export function wholeNumber(least: number, most: number): Rule<number> {
  return rule(`a whole number from ${least} to ${most}`, (value) => isWhole(value, least, most));
}

/**
 * Reads the fields of one JSON object, adding to `faults` instead of stopping, so that a user sees every fault
 * at once. What it returns means nothing once there is a fault. A null is the same as an absent field.
 */
export class Fields {
  readonly #known: string[] = [];

  private constructor(
    private readonly object: JsonObject,
    private readonly prefix: string,
    private readonly faults: string[],
  ) {}

  /** Runs `reader`, then reports each field that it did not ask for. */
  static read<T>(object: JsonObject, faults: string[], reader: (fields: Fields) => T, prefix = ""): T {
    const fields = new Fields(object, prefix, faults);
    const result = reader(fields);
    for (const name of Object.keys(object).filter((key) => !fields.#known.includes(key))) {
      faults.push(
        `${quoted(prefix + name)} is not a field. The fields there are: ${fields.#known.join(", ")}.`,
      );
    }
    return result;
  }

  optional<T>(name: string, { wants, read, objection }: Rule<T>): T | undefined {
    this.#known.push(name);
    const value = this.object[name] ?? undefined;
    const accepted = read(value);
    if (value !== undefined && accepted === undefined) {
      this.faults.push(
        `${this.prefix}${name} is ${quoted(value)}. ${objection?.(value) ?? `It must be ${wants}.`}`,
      );
    }
    return accepted;
  }

  required<T>(name: string, expected: Rule<T>): T {
    if ((this.object[name] ?? undefined) === undefined) {
      this.faults.push(`${this.prefix}${name} is missing. It must be ${expected.wants}.`);
    }
    return this.optional(name, expected) as T;
  }

  /** Several required fields of one rule. */
  allOf<Name extends string, T>(names: readonly Name[], expected: Rule<T>): Record<Name, T> {
    return Object.fromEntries(names.map((name) => [name, this.required(name, expected)])) as Record<Name, T>;
  }

  optionalGroup<T>(name: string, reader: (fields: Fields) => T): T | undefined {
    return this.#enter(name, this.optional(name, GROUP), reader);
  }

  group<T>(name: string, reader: (fields: Fields) => T): T {
    return this.#enter(name, this.required(name, GROUP), reader) as T;
  }

  /** An absent group is read as an empty one. */
  groupOrDefaults<T>(name: string, reader: (fields: Fields) => T): T {
    return this.#enter(name, this.optional(name, GROUP) ?? {}, reader) as T;
  }

  holdsGroup(name: string): boolean {
    return isObject(this.object[name]);
  }

  /** Leaves the other fields unjudged, when a fault has made their meaning unknown. */
  skipRest(): void {
    this.#known.push(...Object.keys(this.object));
  }

  #enter<T>(name: string, object: JsonObject | undefined, reader: (fields: Fields) => T): T | undefined {
    return object && Fields.read(object, this.faults, reader, `${this.prefix}${name}.`);
  }
}

const GROUP = rule<JsonObject>("an object in braces", isObject);

export const isPinList = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isInteger);

export const PIN = rule<number>("a GPIO number, such as 32, with no quotes", Number.isInteger);
