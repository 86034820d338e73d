import * as api from "../../../src/index.js";

export const API_NAME = "quadcade";

/** The members of each of the API's enums. */
export const API_ENUMS = new Map(
  Object.entries(api).flatMap(([name, value]: [string, unknown]) => {
    const fields = typeof value === "object" ? (value as Record<string, unknown>) : {};
    const members = Object.entries(fields).filter(([, number]) => typeof number === "number");
    // TypeScript also lists an enum's names by their numbers.
    const isEnum =
      members.length > 0 && members.every(([, number]) => typeof fields[String(number)] === "string");
    return isEnum ? [[name, members] as const] : [];
  }),
);

/** What a game's `import … from "quadcade"` is bundled with: the constants themselves, and the rest by name. */
export function apiModule(): string {
  const others: string[] = [];
  const constants = Object.entries(api).flatMap(([name, value]) => {
    const members = API_ENUMS.get(name)?.map((member) => member.join(" = "));
    if (members) return `export enum ${name} { ${members.join(", ")} }`;
    if (typeof value === "number") return `export const ${name} = ${value};`;
    others.push(name);
    return [];
  });
  return [...constants, `export { ${others.join(", ")} } from "${API_NAME}";`].join("\n");
}
