import { fieldsOf, type RecordKind } from "./saves.js";

export interface Settings {
  sound: boolean;
  /** Whether Squash shows its score, lives and hint. */
  scoreLine: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = Object.freeze({ sound: true, scoreLine: true });

export const SETTINGS_RECORD: RecordKind<Settings> = Object.freeze({
  name: "settings",
  version: 1,
  parse(data: unknown) {
    const { sound, scoreLine } = fieldsOf(data);
    return typeof sound === "boolean" && typeof scoreLine === "boolean" ? { sound, scoreLine } : undefined;
  },
});
