import type { Command } from "commander";
import { type Language, translate } from "../../../src/console/language.js";
import { DEFAULT_TEMPLATE, findTemplate, templateList } from "../../packing/authoring/templates.js";
import { commandLine } from "../../shell-words.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { withLanguageOption } from "../options.js";

interface NewOptions {
  readonly template: string;
  readonly language?: Language;
}

const WORDS = {
  en: {
    made: (folder: string) => `Made ${folder}:`,
    play: "plays it, and shows each change that you save in game.ts or a PNG",
    run: "runs its scenarios",
    check: "checks its types, art and text, and says which boards it fits",
    untranslated: "",
  },
  fr: {
    made: (folder: string) => `Le dossier ${folder} est prêt :`,
    play: "lance le jeu et montre chaque changement enregistré dans game.ts ou dans un PNG",
    run: "joue ses scénarios de test",
    check: "vérifie ses types, ses images et ses textes, et dit sur quelles cartes il tient",
    untranslated: "\n\nCe modèle n'est commenté qu'en anglais.",
  },
};

export function register(program: Command): void {
  const command = program
    .command("new")
    .description("make a small game to start from")
    .argument("<folder>", "where to put it; the game takes the folder's name")
    .option("--template <name>", "the example to copy", DEFAULT_TEMPLATE);
  withLanguageOption(command, "of the game's words and comments")
    .addHelpText(
      "after",
      () => `
The folder need not exist. Nothing in it is ever overwritten.

Templates:
${templateList()}

Examples:
  quadcade new my-game
  quadcade new mon-jeu --language fr
  quadcade new my-game --template ducklings
  quadcade new .                              in the working folder`,
    )
    .action(async (folder: string, options: NewOptions) => {
      if (folder === "") throw new UserError("new was given an empty name.");
      const { language = "en" } = options;
      const template = findTemplate(options.template, language);
      const { newGame } = await import("../../packing/authoring/new-game.js");
      const files = newGame(folder, template);
      const typed = visible(commandLine(folder));
      const words = translate(WORDS, language);
      console.log(`${words.made(typed)} ${files.join(", ")}

  quadcade play ${typed}    ${words.play}
  quadcade run ${typed}     ${words.run}
  quadcade check ${typed}   ${words.check}${template.language === language ? "" : words.untranslated}`);
    });
}
