// Sees that a board holds what a run needs: it refuses, or installs it.

import { InstallRequest } from "../../../hardware/installing/requests.js";
import { openCartridge } from "../../../src/cartridge/cartridge.js";
import { install, installedOn, requireCartridges } from "../../installing/install.js";
import type { Link } from "../../link/link.js";
import { campaignCartridge } from "../../packing/campaigns/campaign-cartridge.js";
import { BUILT_IN_CONTENT, type ContentOptions } from "../../packing/campaigns/load-campaign.js";
import { isChecksumOf } from "../../packing/campaigns/pack.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { UserError } from "../../user-error.js";
import type { Listener, Setup } from "./setup.js";

export async function provideCampaign(
  link: Link,
  port: string,
  { options, content }: Setup,
  listener: Listener,
): Promise<void> {
  const { label } = link.line;
  if (isChecksumOf(link.hello.content, content)) return;
  if (options.content === undefined && options.campaign === undefined)
    return listener.note(`${label} holds another campaign than the built-in one.`);
  if (options.install) return send(link, [campaignCartridge(content)], listener);
  const advice = toInstall(campaignWords(options), port);
  throw new UserError(`--content is not the campaign that ${label} holds.\n${advice}`);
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
  const listed = link.hello.games ?? [];
  const lackingFrom = (held: typeof listed) =>
    games.filter(({ name, bytes }) => {
      const { checksum } = openCartridge(bytes);
      return !held.some((game) => game.name === name && game.checksum === checksum);
    });
  // A campaign's cartridge is installed, but is no game of the menu.
  const worthAsking = lackingFrom(listed).length > 0 && link.serves(InstallRequest.List);
  const held = worthAsking ? [...listed, ...(await installedOn(link)).cartridges] : listed;
  return { lacking: lackingFrom(held), held };
}

async function send(
  link: Link,
  cartridges: readonly Uint8Array[],
  { note, onInstall }: Listener,
): Promise<void> {
  await install(link, cartridges, onInstall);
  await link.open();
  note(`installed ${cartridges.map((bytes) => openCartridge(bytes).name).join(", ")} on ${link.line.label}.`);
}

function toInstall(words: readonly string[], port: string): string {
  return `Add --install, or run: ${installCommand(words, port)}`;
}

export function installCommand(words: readonly string[], port: string): string {
  return `quadcade install ${[...words, "--port", port].map(typed).join(" ")}`;
}

/** What names this campaign to `quadcade install`. */
export function campaignWords({ content = BUILT_IN_CONTENT, campaign }: ContentOptions): string[] {
  return campaign === undefined ? [content] : [content, "--campaign", campaign];
}

/** A path as one word that the shell takes as text. */
function typed(path: string): string {
  if (/^[\p{L}\d_./:-]+$/u.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
