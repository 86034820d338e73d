import { say } from "../../../../src/console/language.js";
import { byId, focusScreen, onClick, setText, showText } from "../browser/dom.js";
import { type Crash, describeThrown } from "../history/guarded-machine.js";
import type { Player } from "../history/player.js";
import { language, words } from "../text/words.js";
import { reportCrash } from "./crash-report.js";

/** Enter is also Restart, which the player may be tapping as the game stops. */
const READING_MS = 500;

/** Covers the screen with a game's exception, or with the fault of the last edit. Time stands still under either. */
export class FaultOverlay {
  #buildFault: string | undefined;
  #crash: Crash | undefined;
  #report = "";
  #shownMs: number | undefined;

  constructor(
    private readonly player: Player,
    private readonly served: boolean,
  ) {
    onClick("stale", () => (player.covered = true));
    onClick("go-on", () => {
      if (player.covered) player.play();
      else player.start(player.session.gameName);
      focusScreen();
    });
    // Before the game's own listener, which would take this Enter for a press of Restart.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  #onKey(event: KeyboardEvent): void {
    const isOnControl = document.activeElement?.matches("button, input, select");
    if (event.key !== "Enter" || event.repeat || isOnControl) return;
    if (this.#shownMs === undefined) return;
    if (!this.player.covered && performance.now() - this.#shownMs < READING_MS) return;
    event.stopImmediatePropagation();
    byId("go-on").click();
  }

  /** Undefined once it is fixed. */
  showBuildFault(fault: string | undefined): void {
    if (fault === this.#buildFault) return;
    this.player.tick();
    this.#buildFault = fault;
    this.player.covered = fault !== undefined;
  }

  refresh(): void {
    const { covered, session } = this.player;
    const { crash } = session;
    if (crash && crash !== this.#crash) void this.#describe(crash);
    showText(byId("stale"), this.#buildFault && !covered ? words.faultyChange : "");
    byId("fault").hidden = !covered && !crash;
    this.#shownMs = covered || crash ? (this.#shownMs ?? performance.now()) : undefined;
    const write = (...texts: string[]) => {
      for (const [at, id] of ["fault-title", "fault-details", "go-on"].entries())
        setText(byId(id), texts[at] ?? "");
    };
    if (covered) {
      write(words.faultyChange, words.message(this.#buildFault ?? ""), words.playLastGood);
    } else if (crash) {
      const title = session.games.find(({ name }) => name === session.gameName)?.title ?? session.gameName;
      write(words.gameStopped(say(title, language)), words.message(this.#report), words.startAgain);
    } else write();
  }

  async #describe(crash: Crash): Promise<void> {
    this.#crash = crash;
    this.#report = describeThrown(crash.error);
    // The browser's own console makes links of the stack.
    console.error(crash.error);
    const report = await reportCrash(crash, this.served);
    if (crash === this.#crash) this.#report = report;
  }
}
