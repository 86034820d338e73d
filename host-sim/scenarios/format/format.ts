import type { Condition } from "../../../src/link/messages.js";
import type { Command } from "./steps.js";

const PLAIN_WORD = /^(?!(true|false|null)$)[a-z][\w./-]*$/i;

/** The line that `parseScenario` reads back as this command. */
export function formatCommand(command: Command): string {
  return [command.kind, ...argumentsOf(command)].join(" ");
}

function argumentsOf(command: Command): (string | number)[] {
  switch (command.kind) {
    case "press":
    case "release":
    case "tap":
      return command.button.split(/(?=2$)/);
    case "wait":
      return [command.ms];
    case "game":
    case "erase":
      return [command.name];
    case "language":
      return [command.language];
    case "seed":
      return [command.seed];
    case "store":
      return [command.name, command.record];
    case "key":
      return [command.key];
    case "click":
      return [command.x, command.y];
    case "expect":
      return conditionWords(command);
    case "until":
      return [...conditionWords(command), command.ms];
    case "expect-frame":
      return [command.checksum];
    case "screenshot":
      return [/[\s#]/.test(command.file) ? `"${command.file}"` : command.file];
    default:
      return [];
  }
}

function conditionWords({ path, test, value }: Condition): string[] {
  if (test === "absent" || test === "present") return [path, "is", test];
  return test ? [path, test, valueText(value)] : [path, valueText(value)];
}

function valueText(value: unknown): string {
  return typeof value === "string" && PLAIN_WORD.test(value) ? value : JSON.stringify(value);
}
