// Sees that a board holds what a run needs: it refuses, or installs it.

import { InstallRequest } from "../../../hardware/installing/requests.js";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { install, installedOn, requireService } from "../../installing/install.js";
import type { Link } from "../../link/link.js";
import type { Resource } from "../../packing/campaigns/resource.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { commandLine } from "../../shell-words.js";
import { UserError } from "../../user-error.js";
import type { Listener, Setup } from "./setup.js";

export function holdsResource({ hello }: Link, { game, checksum }: Resource): boolean {
  return hello.games.some(({ name, content }) => name === game && content === checksum);
}

/** Sees that the board has these very games and, unless one of them is a resource itself, the setup's resource. */
export async function provide(
  link: Link,
  port: string,
  games: readonly PackedGame[],
  { options, resource }: Setup,
  listener: Listener,
): Promise<void> {
  const { label } = link.line;
  // The emulator's flash is blank, and lasts for this run alone.
  const isEmulator = port === "qemu";
  const note = isEmulator ? () => {} : listener.note;
  const installOrRefuse = async (cartridges: Uint8Array[], faults: string[], words: readonly string[]) => {
    if (!options.install && !isEmulator)
      throw new UserError([...faults, `Add --install, or run: ${installCommand(words, port)}`].join("\n"));
    await install(link, cartridges, listener.onInstall, (text) => note(`${label}: ${text}`));
    await link.open();
  };

  const { lacking, held } = await compareGames(link, games);
  if (lacking.length > 0) {
    requireService(link, InstallRequest.List, "hold cartridges");
    const faults = lacking.map(({ name, path }) =>
      held.some((game) => game.name === name)
        ? `The game "${name}" that ${label} has differs from ${path}.`
        : `The game "${name}" is missing from ${label}.`,
    );
    const [cartridges, paths] = [lacking.map(({ bytes }) => bytes), lacking.map(({ path }) => path)];
    await installOrRefuse(cartridges, faults, paths);
  }

  if (games.some(({ bytes }) => openCartridge(bytes).kind !== "game") || holdsResource(link, resource))
    return;
  if (!resource.chosen) return note(`${label} holds another ${resource.noun} than the built-in one.`);
  const fault = `--content is not the ${resource.noun} that ${label} holds.`;
  await installOrRefuse([resource.installable], [fault], resource.installArguments);
}

/** Which of these very games the board lacks, and what it has. */
export async function compareGames(link: Link, games: readonly PackedGame[]) {
  const listed = link.hello.games;
  const lackingFrom = (held: typeof listed) =>
    games.filter(({ name, bytes }) => {
      const { checksum } = openCartridge(bytes);
      return !held.some((game) => game.name === name && game.checksum === checksum);
    });
  // A resource is installed, but is no game of the menu.
  const worthAsking = lackingFrom(listed).length > 0 && link.serves(InstallRequest.List);
  const held = worthAsking ? [...listed, ...(await installedOn(link)).cartridges] : listed;
  return { lacking: lackingFrom(held), held };
}

export function installCommand(words: readonly string[], port: string): string {
  return commandLine("quadcade", "install", ...words, "--port", port);
}
