import { Argument, type Command } from "commander";
import { LANGUAGES, type Language } from "../../../src/console/language.js";
import type { PortOptions } from "../options.js";
import { withPortOption } from "../options.js";

export function register(program: Command): void {
  withPortOption(program.command("language"))
    .description("switch a flashed board's language")
    .addArgument(new Argument("<language>", "what the board speaks from now on").choices(LANGUAGES))
    .addHelpText(
      "after",
      `
The board's menu then has a Language row too.

Example:
  quadcade language fr`,
    )
    .action(async (language: Language, { port }: PortOptions) => {
      const { withBoard } = await import("../../installing/ports.js");
      const { storeLanguage } = await import("../../installing/install.js");
      await withBoard(port, (link) => storeLanguage(link, language));
      const name = new Intl.DisplayNames("en", { type: "language" }).of(language);
      console.error(`The board now speaks ${name}.`);
    });
}
