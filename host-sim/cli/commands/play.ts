import { type Command, InvalidArgumentError } from "commander";
import type { PlayOptions } from "../../simulator/server/play.js";
import { withPageOptions } from "../options.js";

export function register(program: Command): void {
  withPageOptions(program.command("play"))
    .description("play in the browser, with tools to record, rewind and look inside")
    .argument("[game]", "a game's folder, a cartridge, or squash (the default), bowling or tower-defense")
    .option("--no-open", "print the address, but open no browser")
    .option("--port <number>", "the port on 127.0.0.1 (default: 7823, or any free one)", parsePort)
    .option("--data <folder>", "keep saves here, not in your data folder")
    .addHelpText(
      "after",
      `
Examples:
  quadcade play
  quadcade play my-game --language fr
  quadcade play bowling --board m5stack
  quadcade play tower-defense --content my-levels
  quadcade play --no-open --port 8080 --data saves`,
    )
    .action(async (game: string | undefined, options: PlayOptions) => {
      const { play } = await import("../../simulator/server/play.js");
      await play({ ...options, game });
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 0xffff) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535; 0 takes any free one.");
}
