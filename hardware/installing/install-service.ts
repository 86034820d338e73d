import { isCartridgeName, openCartridge } from "../../src/cartridge/cartridge.js";
import { say } from "../../src/console/language.js";
import { isWhole } from "../../src/console/saves.js";
import type { LinkService, Outcome, ServiceRequest } from "../../src/link/service.js";
import {
  type CartridgeStore,
  MAX_CARTRIDGES,
  type StoredCartridge,
  type Upload,
} from "../storage/cartridge-store.js";
import { InstallRequest, type Inventory, type InventoryItem } from "./requests.js";

/** What installing needs of the firmware. */
export interface InstallHost {
  /** Stops play until the session ends, and lets go of the game in play. */
  stop(): void;
  /** Loads and starts a cartridge as play would, keeping nothing and saving nothing. Throws if that fails. */
  tryOut(cartridge: Uint8Array): void;
  /** The store has changed: list its games again. When play goes on, it starts with the game of `latest`. */
  reloadGames(latest?: Uint8Array): void;
}

const KINDS: readonly string[] = Object.freeze([
  InstallRequest.List,
  InstallRequest.Begin,
  InstallRequest.Write,
  InstallRequest.Commit,
  InstallRequest.Remove,
]);

/** A board's end of installing. */
export class InstallService implements LinkService {
  readonly kinds = KINDS;
  #upload: Upload | undefined;
  #due: { readonly upload: Upload; readonly outcome: Outcome } | undefined;

  constructor(
    private readonly store: CartridgeStore,
    private readonly host: InstallHost,
  ) {}

  /** Only a cartridge's own exception is refused as one. All else that goes wrong is declined, with the reason. */
  serve(request: ServiceRequest, outcome: Outcome, bytes: Uint8Array): void {
    // Any other request, and any refusal, ends an upload.
    const upload = this.#upload;
    this.#upload = undefined;
    try {
      if (request.kind === InstallRequest.List) outcome.reply(this.inventory());
      else if (request.kind === InstallRequest.Commit) this.#due = { upload: begun(upload), outcome };
      else {
        this.change(request, bytes, upload);
        outcome.reply(null);
      }
    } catch (error) {
      decline(outcome, error);
    }
  }

  end(): void {
    this.#upload = this.#due = undefined;
  }

  /** Call it from the main loop: deep in the link, the trial would leave a game less of the stack than play does. */
  commitIfDue(): void {
    const due = this.#due;
    if (!due) return;
    this.#due = undefined;
    try {
      this.commit(due.upload, due.outcome);
    } catch (error) {
      decline(due.outcome, error);
    }
  }

  private change({ kind, name, length }: ServiceRequest, bytes: Uint8Array, upload?: Upload): void {
    this.host.stop();
    if (kind === InstallRequest.Write) {
      begun(upload).append(bytes);
      this.#upload = upload;
    } else if (kind === InstallRequest.Remove) {
      this.store.remove(String(name));
      this.host.reloadGames();
    } else if (isCartridgeName(name) && isWhole(length, 1, Number.MAX_SAFE_INTEGER)) {
      this.#upload = this.store.begin(name, length);
    } else {
      throw new RangeError("A cartridge needs a name and a length.");
    }
  }

  private commit(upload: Upload, outcome: Outcome): void {
    const { name, bytes } = upload;
    if (openCartridge(bytes).name !== name) throw new RangeError("The cartridge has another name.");
    try {
      this.host.tryOut(bytes);
    } catch (error) {
      outcome.fail(error);
      return;
    }
    upload.commit();
    this.host.reloadGames(bytes);
    outcome.reply(null);
  }

  private inventory(): Inventory {
    const cartridges = this.store.list().map((stored) => this.describe(stored));
    return { maxCount: MAX_CARTRIDGES, maxBytes: this.store.slotBytes, cartridges };
  }

  private describe({ name, bytes }: StoredCartridge): InventoryItem {
    const { length } = bytes;
    try {
      const { title, checksum, game } = openCartridge(bytes);
      return { name, length, title: say(title, "en"), checksum, game };
    } catch (error) {
      return { name, length, fault: (error as Error).message };
    }
  }
}

function begun(upload: Upload | undefined): Upload {
  if (!upload) throw new RangeError("No install has begun.");
  return upload;
}

function decline(outcome: Outcome, error: unknown): void {
  outcome.refuse({ reason: "declined", detail: (error as Error).message });
}
