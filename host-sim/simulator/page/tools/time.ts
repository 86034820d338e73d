import { byId, onClick, setText } from "../browser/dom.js";
import type { Player } from "../history/player.js";
import { language, words } from "../text/words.js";

/** Arrow keys move the timeline by this much. Its own step is a millisecond. */
const NUDGE_MS = new Map([
  ["ArrowLeft", -1000],
  ["ArrowDown", -1000],
  ["ArrowRight", 1000],
  ["ArrowUp", 1000],
]);

/** Pause, step, speed and the timeline. */
export class TimeTools {
  readonly #timeline = byId<HTMLInputElement>("timeline");
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
    const speed = byId<HTMLSelectElement>("speed");
    player.speed = Number(speed.value);
    speed.addEventListener("change", () => {
      player.tick();
      player.speed = Number(speed.value);
    });
    onClick("pause", () => player.toggle());
    onClick("step", () => player.step());
    onClick("step-back", () => player.stepBack());
    onClick("undo-erasure", () => player.undoErasure());
    this.#timeline.addEventListener("input", () => player.seek(this.#timeline.valueAsNumber));
    this.#timeline.addEventListener("keydown", (event) => {
      const nudgeMs = NUDGE_MS.get(event.key);
      if (!nudgeMs || event.defaultPrevented) return;
      event.preventDefault();
      player.seek(player.session.timeMs + nudgeMs);
    });
  }

  refresh(): void {
    const { session, paused } = this.#player;
    const now = clockText(session.timeMs);
    this.#timeline.max = String(session.log.lengthMs);
    this.#timeline.valueAsNumber = session.timeMs;
    this.#timeline.ariaValueText = now;
    setText(byId("clock"), session.rewound ? `${now} / ${clockText(session.log.lengthMs)}` : now);
    setText(byId("pause"), paused ? words.play : words.pause);
    byId("undo-erasure").hidden = session.erased.length === 0;
  }
}

function clockText(ms: number): string {
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 3 };
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toLocaleString(language, digits)}`;
}
