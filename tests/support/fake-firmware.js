import { InstallService } from "#hardware/installing/install-service.js";
import { languageService } from "#hardware/installing/language-service.js";
import { savesService } from "#hardware/installing/saves-service.js";
import { CARTRIDGE_SECTORS, CartridgeStore } from "#hardware/storage/cartridge-store.js";
import { FlashStore, SAVE_SECTORS } from "#hardware/storage/flash-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { buildStamp } from "#host-sim/boards/build-stamp.js";
import { Link } from "#host-sim/link/link.js";
import { LinkServer } from "#src/link/link-server.js";
import { builtInGames } from "./built-in-games.js";

/** A board's link and its real services, over a firmware that plays nothing. */
export class FakeFirmware {
  name = "m5stack";
  build = buildStamp();
  games = builtInGames(new Uint8Array());
  speaker = { tone() {} };
  store = new FlashStore(new MemoryFlash(SAVE_SECTORS));
  diagnosis = { safeMode: false, faults: {} };
  installHost = { stop() {}, tryOut() {}, reloadGames() {} };

  constructor(flash = new MemoryFlash(CARTRIDGE_SECTORS)) {
    this.cartridges = new CartridgeStore(flash);
    this.installer = new InstallService(this.cartridges, this.installHost);
    this.services = [
      this.installer,
      languageService(this, () => {}),
      savesService(this.store, () => {}),
      { kinds: [], hello: () => this.diagnosis },
    ];
  }

  /** Gives what takes the host's bytes. */
  connect(send) {
    this.restart = () => {
      this.server = new LinkServer(this, send);
    };
    this.restart();
    return (bytes) => {
      this.server.receive(bytes);
      this.installer.commitIfDue();
    };
  }

  /** A link within this process. `onWrite` sees all that the host sends, and `onRead` all that it gets. */
  open(onWrite = () => {}, onRead = () => {}) {
    let receive;
    return new Link({
      label: "the board",
      silenceMs: 60_000,
      lossy: false,
      listen: (onBytes) => {
        receive = this.connect((bytes) => {
          onRead(bytes);
          onBytes(bytes);
        });
      },
      write(bytes) {
        onWrite(bytes);
        receive(bytes);
      },
      async close() {},
    }).open();
  }
}
