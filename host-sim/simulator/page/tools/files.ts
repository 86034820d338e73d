import { numberAt } from "../../../../src/bytes/little-endian.js";
import { Block, MAGIC } from "../../../../src/cartridge/format.js";
import { MAX_SCENARIO_BYTES } from "../../../scenarios/format/steps.js";
import { byId, onClick } from "../browser/dom.js";
import { notify } from "../browser/notice.js";
import { words } from "../text/words.js";
import type { InsertCartridge } from "./dropped-cartridges.js";

const UTF_16_MARKS = [0xfeff, 0xfffe];

/** Takes the files that are dropped on the page or chosen in it. Cartridges are played, and the rest are scenarios. */
export function acceptFiles(insert: InsertCartridge, show: (name: string, text: string) => void): void {
  const open = async (files: readonly File[]) => {
    const scenarios: [name: string, text: string][] = [];
    for (const file of files) {
      try {
        const bytes = await read(file);
        if (isCartridge(file.name, bytes)) insert(file.name, bytes);
        else scenarios.push([file.name, textOf(file, bytes)]);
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
    // So that the same file can be chosen again, once it is fixed.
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

/** A scenario in UTF-16 has zeros too, but starts with its mark, and the parser says how to save it. */
function textOf({ name, type }: File, bytes: Uint8Array): string {
  if (type.startsWith("image/") || /\.(png|gif|jpe?g)$/i.test(name)) throw new Error(words.isPicture(name));
  if (bytes.includes(0) && !UTF_16_MARKS.includes(numberAt(bytes, 0, 2)))
    throw new Error(words.isOther(name));
  return new TextDecoder().decode(bytes);
}
