import type { Translated, WordsLike } from "./language.js";
import { en } from "./text/en.js";
import { fr } from "./text/fr.js";

export const CONSOLE_WORDS: Translated<WordsLike<typeof en>> = Object.freeze({ en, fr });
