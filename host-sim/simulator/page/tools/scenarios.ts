import type { ListedGame } from "../../../../src/console/game.js";
import { shortName } from "../../../../src/console/game-name.js";
import { formatCommand } from "../../../scenarios/format/format.js";
import { parseScenario } from "../../../scenarios/format/parse.js";
import { type Fault, MAX_GAME_MS, type Step } from "../../../scenarios/format/steps.js";
import { byId, download, focusScreen, onClick, setText, yieldToPage } from "../browser/dom.js";
import { notify } from "../browser/notice.js";
import type { GameList } from "../games/game-list.js";
import type { Log } from "../history/log.js";
import { pinned, pinnedLog } from "../history/pinned-saves.js";
import type { Player } from "../history/player.js";
import { recordScenario } from "../history/recording.js";
import { previewScenario, type ScenarioPreview } from "../history/scenario-preview.js";
import { Session } from "../history/session.js";
import { words } from "../text/words.js";

/** A scenario that is on show. With no `timeMs`, it was at its end. */
export interface ScenarioPlace {
  readonly name: string;
  readonly text: string;
  readonly timeMs?: number;
  /** What stands in for the record of each `store` line. See `pinned`. */
  readonly records?: readonly (readonly [line: number, record: string])[];
  /** Once the player has taken over, this is played in place of the text. */
  readonly log?: Log;
}

type Verdict = readonly [text: string, outcome: "" | "passed" | "failed"];

interface Shown extends ScenarioPreview {
  readonly name: string;
  readonly text: string;
  readonly stores: readonly (Step & { kind: "store" })[];
  /** Whether the player has played on from it, so that its log is no longer the file's. */
  takenOver(): boolean;
}

/** Saves play as a scenario, and shows one. */
export class ScenarioTools {
  #shown: Shown | undefined;
  /** In place of the verdict, while a file is being prepared or after it was refused. */
  #status: Verdict | undefined;
  #preparing = new AbortController();
  readonly #ownGame: string | undefined;

  /** A scenario that names no game is for `firstGame`, if that is one of the user's. */
  constructor(
    private readonly player: Player,
    private readonly gameList: GameList,
    firstGame: string | undefined,
  ) {
    this.#ownGame = gameList.games.find(({ name, preloaded }) => name === firstGame && !preloaded)?.name;
    onClick("save-scenario", () => this.#save());
    onClick("watch-again", () => player.replay(player.session));
    onClick("close-scenario", () => {
      this.#preparing.abort();
      this.#status = undefined;
      player.returnToOwn();
      focusScreen();
    });
  }

  get place(): ScenarioPlace | undefined {
    const { session } = this.player;
    if (this.#shown?.session !== session) return undefined;
    const { name, text, stores, takenOver } = this.#shown;
    return {
      name,
      text,
      timeMs: session.rewound ? session.timeMs : undefined,
      records: stores.map((step) => [step.line, pinned(step, session.games).record]),
      log: takenOver() ? pinnedLog(session.log, session.games) : undefined,
    };
  }

  /** After a reload: runs the scenario on the new build, and stops where it was. */
  async resume(place: ScenarioPlace): Promise<void> {
    const { name, text, log, timeMs = Infinity } = place;
    if (log) {
      const { games } = this.gameList;
      const session = new Session({ gamesWith: () => games, log });
      this.#shown = { session, name, text, failure: undefined, waits: [], stores: [], takenOver: () => true };
      this.player.replay(session);
    }
    if (log || (await this.show(place))) this.player.seek(timeMs);
  }

  /** Resolves to whether it is now being shown. A long one takes a while, and gives way to any later one. */
  async show({ name, text, records }: ScenarioPlace): Promise<boolean> {
    this.#preparing.abort();
    this.#preparing = new AbortController();
    const { signal } = this.#preparing;
    const { games } = this.gameList;
    this.#status = [words.preparing(name), ""];
    try {
      const { steps, faults } = parseScenario(text, namesOf(games), this.#ownGame);
      if (faults.length > 0) throw new Error(faults.map((fault) => faultText(name, fault)).join("\n"));
      const stores = [...new Set(steps)].filter((step) => step.kind === "store");
      const standIns = new Map(records);
      for (const step of stores) Object.assign(step, { record: standIns.get(step.line) ?? step.record });
      const preview = await previewScenario(steps, games, () =>
        yieldToPage().then(() => signal.throwIfAborted()),
      );
      const { session } = preview;
      const { log, mark } = session;
      const takenOver = () =>
        session.log !== log || log.lengthMs > mark.timeMs || log.entries.length > mark.entries;
      this.#shown = { ...preview, name, text, stores, takenOver };
      this.#status = undefined;
      this.player.replay(session);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#status = [(error as Error).message, "failed"];
      return false;
    }
  }

  refresh(): void {
    const [text, outcome] = this.#verdict();
    byId("scenario").hidden = !text;
    byId("verdict").className = outcome;
    setText(byId("verdict"), text);
  }

  #save(): void {
    const { session } = this.player;
    if (session.timeMs > MAX_GAME_MS) {
      notify(words.tooLong);
      return;
    }
    const [name, text] = [`${shortName(session.gameName)}.scenario`, recordScenario(session)];
    download(name, text);
    // Play can pass a limit of the format's, as when the menu has read more saves than a scenario may store.
    const [fault] = parseScenario(text, namesOf(session.games)).faults;
    if (fault) notify(faultText(name, fault));
  }

  #verdict(): Verdict {
    const { session } = this.player;
    if (this.#status) return this.#status;
    if (this.#shown?.session !== session) return ["", ""];
    const { name, failure, waits, takenOver } = this.#shown;
    if (takenOver()) return [words.playingOn(name), ""];
    const step = session.rewound && waits.findLast(([ms]) => ms <= session.timeMs)?.[1];
    if (step) return [`${name}:${step.line}: ${formatCommand(step)}`, ""];
    return failure ? [faultText(name, failure), "failed"] : [words.passed(name), "passed"];
  }
}

function namesOf(games: readonly ListedGame[]): string[] {
  return games.map(({ name }) => name);
}

function faultText(name: string, { line, message }: Fault): string {
  return `${name}:${line}: ${words.message(message)}`;
}
