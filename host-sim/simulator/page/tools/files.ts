import { numberAt } from "../../../../src/bytes/little-endian.js";
import { openCartridge } from "../../../../src/cartridge/cartridge.js";
import { Block, MAGIC } from "../../../../src/cartridge/format.js";
import { MAX_SCENARIO_BYTES } from "../../../scenarios/format/steps.js";
import { byId, focusScreen, onClick } from "../browser/dom.js";
import { notify } from "../browser/notice.js";
import type { GameList } from "../games/game-list.js";
import type { Player } from "../history/player.js";
import { words } from "../text/words.js";

/** Takes the files that are dropped on the page or chosen in it. Cartridges are played, and the rest are scenarios. */
export function acceptFiles(
  player: Player,
  gameList: GameList,
  show: (name: string, text: string) => void,
): void {
  const open = async (files: readonly File[]) => {
    const scenarios: [name: string, text: string][] = [];
    for (const file of files) {
      try {
        const bytes = await read(file);
        if (isCartridge(file.name, bytes)) insert(file.name, bytes, player, gameList);
        else scenarios.push([file.name, new TextDecoder().decode(bytes)]);
      } catch (error) {
        notify((error as Error).message);
      }
    }
    // Last, since it may be for a game that came with it.
    if (scenarios.length > 0) show(...scenarios[0]);
  };
  const picker = byId<HTMLInputElement>("file");
  picker.addEventListener("change", () => {
    void open([...(picker.files ?? [])]);
    // So that the same file can be chosen again, once it is mended.
    picker.value = "";
  });
  onClick("open-file", () => picker.click());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])]);
  });
}

async function read(file: File): Promise<Uint8Array> {
  if (file.size > MAX_SCENARIO_BYTES) throw new Error(words.tooLarge(file.name));
  // A dropped folder arrives as a file too.
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error(words.unreadable(file.name))));
  return new Uint8Array(buffer);
}

function isCartridge(name: string, bytes: Uint8Array): boolean {
  return /\.cartridge(\.txt)?$/i.test(name) || numberAt(bytes, Block.Magic, 4) === MAGIC;
}

function insert(fileName: string, bytes: Uint8Array, player: Player, gameList: GameList): void {
  const cartridge = opened(fileName, bytes);
  const { name, game = name } = cartridge;
  if (cartridge.kind === "resource" && !gameList.games.some((each) => each.name === game))
    throw new Error(words.gameAbsent(fileName, game));
  gameList.add(cartridge, bytes);
  player.start(game, true);
  focusScreen();
}

function opened(fileName: string, bytes: Uint8Array) {
  try {
    const cartridge = openCartridge(bytes);
    if (cartridge.kind === "game") cartridge.readScript();
    return cartridge;
  } catch (error) {
    throw new Error(words.badCartridge(fileName, (error as Error).message));
  }
}
