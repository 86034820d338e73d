import type { Command } from "commander";
import { statsOf } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { counted, visible } from "../../wording.js";

interface CheckOptions {
  readonly board?: string;
  readonly play?: boolean;
}

export function register(program: Command): void {
  program
    .command("check")
    .description("check a game or Tower Defense content, and say how to fix each fault")
    .argument(
      "<path>",
      "a game's folder, a cartridge, a content folder, a folder that holds such, or one .mtp, .wve, .lvl, .g or units.json file",
    )
    .option("--board <name>", "for a game: try this board's name or file, in place of every built-in one")
    .option("--play", "let a bot play each Tower Defense level, and say by what margin it wins or loses")
    .addHelpText(
      "after",
      `
Each fault is a line that starts with FILE:LINE:COLUMN. The exit status is 1 if there is any.
A game's code runs on XS alone, with no files and no network.

Examples:
  quadcade check my-game                      its types, art and text, and the boards that it fits
  quadcade check class                        each game in that folder
  quadcade check my-campaign                  every file of a folder, used or not
  quadcade check my-campaign --play           and how hard each level is
  quadcade check my-campaign/maps/river.mtp   one map
  quadcade check my-campaign/games/easy.g     one campaign, and the files that it uses`,
    )
    .action(async (path: string, { board, play }: CheckOptions) => {
      const { gamesAt, isGamePath } = await import("../../packing/folder/game-folder.js");
      const games = gamesAt(path);
      const hasContent = games.length === 0 || (!isGamePath(path) && (await holdsContent(path)));
      if (play && !hasContent)
        throw new UserError("--play is for Tower Defense content. `quadcade run` plays a game's scenarios.");
      if (board && games.length === 0) throw new UserError("--board is for a game's folder or a cartridge.");

      let faultCount = 0;
      const print = (lines: Iterable<unknown>) => {
        for (const line of lines) console.log(visible(String(line)));
      };
      if (hasContent) {
        const report = (await import("../../check/campaigns/check.js")).checkContent(path);
        print([...report.faults, ...report.summary]);
        if (play) print(report.play());
        faultCount += report.faults.length;
      }
      const stuttering: string[] = [];
      if (games.length > 0) {
        const { checkGames } = await import("../../check/check-game.js");
        for await (const { path: game, faults, summary, stutters } of checkGames(games, board)) {
          print(summary);
          for (const fault of faults) console.log(fault);
          if (games.length > 1) console.log();
          faultCount += faults.length;
          if (stutters) stuttering.push(games.length > 1 ? visible(game) : "it");
        }
      }
      const slowness = stuttering.length > 0 ? `${stuttering.join(", ")} will stutter on a board` : "";
      if (faultCount > 0)
        console.log([counted(faultCount, "fault"), slowness].filter(Boolean).join(", and "));
      else console.log(slowness ? `Nothing fails, but ${slowness}` : "No faults");
      if (faultCount > 0) process.exitCode = 1;
    });
}

async function holdsContent(path: string): Promise<boolean> {
  const { contentFoldersBelow, isContentFolder } = await import("../../packing/campaigns/find-content.js");
  return (
    statsOf(path)?.isDirectory() === true && (isContentFolder(path) || contentFoldersBelow(path).length > 0)
  );
}
