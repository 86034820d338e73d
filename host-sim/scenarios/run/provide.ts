// Sees that a board holds what a run needs: it refuses, or installs it.

import { InstallRequest } from "../../../hardware/installing/requests.js";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { install, installedOn, requireCartridges } from "../../installing/install.js";
import type { Link } from "../../link/link.js";
import type { Resource } from "../../packing/campaigns/resource.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { commandLine } from "../../shell-words.js";
import { UserError } from "../../user-error.js";
import type { Listener, Setup } from "./setup.js";

export function holdsResource({ hello }: Link, { game, checksum }: Resource): boolean {
  return hello.games.some(({ name, content }) => name === game && content === checksum);
}

export async function provideResource(
  link: Link,
  port: string,
  { options, resource }: Setup,
  listener: Listener,
): Promise<void> {
  const { label } = link.line;
  if (holdsResource(link, resource)) return;
  if (!resource.chosen)
    return listener.note(`${label} holds another ${resource.noun} than the built-in one.`);
  if (options.install) return send(link, [resource.installable], listener);
  const advice = toInstall(resource.installArguments, port);
  throw new UserError(`--content is not the ${resource.noun} that ${label} holds.\n${advice}`);
}

/** Sees that the board has these very games. */
export async function provideGames(
  link: Link,
  port: string,
  games: readonly PackedGame[],
  { options }: Setup,
  listener: Listener,
): Promise<void> {
  const { lacking, held } = await compareGames(link, games);
  if (lacking.length === 0) return;
  requireCartridges(link);
  if (options.install)
    return send(
      link,
      lacking.map(({ bytes }) => bytes),
      listener,
    );
  const faults = lacking.map(({ name, path }) =>
    held.some((game) => game.name === name)
      ? `The game "${name}" that ${link.line.label} has differs from ${path}.`
      : `The game "${name}" is missing from ${link.line.label}.`,
  );
  throw new UserError(
    [
      ...faults,
      toInstall(
        lacking.map(({ path }) => path),
        port,
      ),
    ].join("\n"),
  );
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

async function send(
  link: Link,
  cartridges: readonly Uint8Array[],
  { note, onInstall }: Listener,
): Promise<void> {
  await install(link, cartridges, onInstall, (text) => note(`${link.line.label}: ${text}`));
  await link.open();
}

function toInstall(words: readonly string[], port: string): string {
  return `Add --install, or run: ${installCommand(words, port)}`;
}

export function installCommand(words: readonly string[], port: string): string {
  return commandLine("quadcade", "install", ...words, "--port", port);
}
