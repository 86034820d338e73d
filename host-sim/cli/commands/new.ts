import type { Command } from "commander";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";

export function register(program: Command): void {
  program
    .command("new")
    .description("make a small game to start from")
    .argument("<folder>", "where to put it; the game takes the folder's name")
    .addHelpText(
      "after",
      `
The folder need not exist. Nothing in it is ever overwritten.

Examples:
  quadcade new my-game
  quadcade new .                              in the working folder`,
    )
    .action(async (folder: string) => {
      if (folder === "") throw new UserError("new was given an empty name.");
      const { newGame } = await import("../../packing/authoring/new-game.js");
      const files = newGame(folder);
      const typed = visible(/^[\p{L}\p{N}_./\\:-]+$/u.test(folder) ? folder : `"${folder}"`);
      console.log(`Made ${typed}: ${files.join(", ")}

  quadcade play ${typed}    plays it, and shows each change that you save in game.ts or a PNG
  quadcade run ${typed}     runs its scenario
  quadcade check ${typed}   checks its types, art and text, and says which boards it fits`);
    });
}
