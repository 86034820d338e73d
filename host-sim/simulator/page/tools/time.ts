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

/** Pause, step, speed and the timeline. The result refreshes them. */
export function offerTimeTools(player: Player): () => void {
  const timeline = byId<HTMLInputElement>("timeline");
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
  timeline.addEventListener("input", () => player.seek(timeline.valueAsNumber));
  timeline.addEventListener("keydown", (event) => {
    const nudgeMs = NUDGE_MS.get(event.key);
    if (!nudgeMs || event.defaultPrevented) return;
    event.preventDefault();
    player.seek(player.session.timeMs + nudgeMs);
  });

  return () => {
    const { session, paused } = player;
    const now = clockText(session.timeMs);
    timeline.max = String(session.log.lengthMs);
    timeline.valueAsNumber = session.timeMs;
    timeline.ariaValueText = now;
    setText(byId("clock"), session.rewound ? `${now} / ${clockText(session.log.lengthMs)}` : now);
    setText(byId("pause"), paused ? words.play : words.pause);
    byId("undo-erasure").hidden = session.erased.length === 0;
  };
}

function clockText(ms: number): string {
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 3 };
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toLocaleString(language, digits)}`;
}
