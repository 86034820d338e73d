import type { Command } from "commander";
import { writeOutput } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { quoted } from "../../wording.js";

export function register(program: Command): void {
  program
    .command("boards")
    .description("list the boards, or check one and show its wiring")
    .argument("[board]", "a built-in board's name, or the path of a board file")
    .option("--diagram <file>", "also draw the board's wiring, as SVG")
    .addHelpText(
      "after",
      `
Examples:
  quadcade boards                                 list the built-in boards
  quadcade boards vga32                           show how to wire one
  quadcade boards mine.json --diagram mine.svg    check your own board file, and draw it`,
    )
    .action(async (nameOrPath: string | undefined, { diagram }: { diagram?: string }) => {
      const { builtInBoards, loadBoard } = await import("../../boards/load-board.js");
      const { boardsTable, displaySummary, pinSourcesTable, wiringTable } = await import(
        "../../boards/board-tables.js"
      );
      if (nameOrPath === undefined) {
        if (diagram)
          throw new UserError("Name the board to draw, as in: quadcade boards vga32 --diagram vga32.svg");
        const boards = builtInBoards();
        console.log(`${boardsTable(boards)}\n\n${pinSourcesTable(boards)}\n`);
        console.log("For a board's wiring: quadcade boards NAME");
        console.log("To test a board that you have flashed: quadcade doctor --test");
        return;
      }
      const board = loadBoard(nameOrPath);
      if (diagram !== undefined) {
        // A slip such as `--diagram mine.json` must not overwrite the board file.
        if (!/\.svg$/i.test(diagram))
          throw new UserError(`The diagram is SVG, so ${quoted(diagram)} must end in .svg.`);
        const { wiringDiagram } = await import("../../boards/diagram.js");
        writeOutput(diagram, wiringDiagram(board));
      }
      console.log(
        `${board.name}: ${displaySummary(board)}, ${board.xsMemoryKiB} KiB for XS\n\n${wiringTable(board)}`,
      );
    });
}
