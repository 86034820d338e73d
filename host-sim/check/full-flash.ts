// A board holds something in its heap for each game and each save, so a game is tried where there are most.
import { CartridgeStore, MAX_CARTRIDGES } from "../../hardware/storage/cartridge-store.js";
import { FlashStore } from "../../hardware/storage/flash-store.js";
import { MemoryFlash } from "../../hardware/storage/memory-flash.js";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from "../../src/cartridge/format.js";
import { fullName, ID_LENGTH } from "../../src/console/game-name.js";
import { encodeRecord, MAX_SAVES_A_GAME, storedName } from "../../src/console/saves.js";
import { FONT_ONLY } from "../../src/graphics/art.js";
import { writeGameCartridge } from "../packing/cartridges/write-cartridge.js";
import { blankFlash } from "../targets/virtual/chip-memory.js";
import { partitionSpan } from "../targets/virtual/start-chip.js";

let made: Uint8Array | undefined;

/** A chip's flash with room for one more game. The others have the longest names and titles, and all their saves. */
export function fullFlash(): Uint8Array {
  made ??= fill(blankFlash());
  return made;
}

function fill(flash: Uint8Array): Uint8Array {
  const partition = (name: "saves" | "cartridges") => {
    const { offset, size } = partitionSpan(name);
    return MemoryFlash.over(flash.subarray(offset, offset + size));
  };
  const cartridges = new CartridgeStore(partition("cartridges"));
  const saves = new FlashStore(partition("saves"));
  for (let number = 1; number < MAX_CARTRIDGES; number++) {
    const name = fullName(`${number}`.padStart(MAX_NAME_LENGTH, "other-game-"), "0".repeat(ID_LENGTH));
    const title = { en: "W".repeat(MAX_TITLE_LENGTH), fr: "É".repeat(MAX_TITLE_LENGTH) };
    const code = "export default { start: () => ({}) };";
    const { boardBytes } = openCartridge(
      writeGameCartridge({ name, title, code, sourceMap: "{}", art: FONT_ONLY }),
    );
    const upload = cartridges.begin(name, boardBytes.length);
    upload.append(boardBytes);
    upload.commit();
    for (let save = 0; save < MAX_SAVES_A_GAME; save++)
      saves.write(storedName(`save${save}`, name), encodeRecord(1, save), name);
  }
  return flash;
}
