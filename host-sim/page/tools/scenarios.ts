import { formatCommand } from "../../scenario/format.js";
import { parseScenario } from "../../scenario/parse.js";
import { type Fault, MAX_GAME_MS, MAX_SCENARIO_BYTES } from "../../scenario/steps.js";
import { breathe, byId, download, onClick, setText } from "../dom.js";
import { notify } from "../messages.js";
import type { Player } from "../player.js";
import { recordScenario } from "../recording.js";
import { type Rehearsal, rehearse } from "../rehearsal.js";
import type { ScenarioPlace } from "../reload.js";

/** Saves play as a scenario, and shows a scenario that is dropped on the page. */
export class ScenarioTools {
  #shown: (Rehearsal & ScenarioPlace) | undefined;
  /** Why the last file could not be played. */
  #refusal = "";
  readonly #player: Player;

  /** `reveal` opens the panel. */
  constructor(player: Player, reveal: () => void) {
    this.#player = player;
    const open = async (file: File | undefined) => {
      if (!file) return;
      reveal();
      this.#refusal = await this.#open(file).catch((error: Error) => `${file.name}: ${error.message}`);
    };
    const picker = byId<HTMLInputElement>("scenario-file");
    picker.addEventListener("change", () => {
      void open(picker.files?.[0]);
      // So that the same file can be chosen again, once it is mended.
      picker.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void open(event.dataTransfer?.files[0]);
    });
    onClick("open-scenario", () => picker.click());
    onClick("save-scenario", () => this.#save());
    onClick("watch-again", () => player.replay(player.session));
    onClick("close-scenario", () => {
      this.#refusal = "";
      player.returnToOwn();
      byId("screen").focus();
    });
  }

  get place(): ScenarioPlace | undefined {
    const { session } = this.#player;
    if (this.#shown?.session !== session) return undefined;
    return {
      name: this.#shown.name,
      text: this.#shown.text,
      timeMs: session.rewound ? session.timeMs : undefined,
    };
  }

  /** After a reload: runs the scenario on the new build, and stops where it was. */
  async resume({ name, text, timeMs = MAX_GAME_MS }: ScenarioPlace): Promise<void> {
    this.#refusal = await this.#show(name, text);
    if (!this.#refusal) this.#player.seek(timeMs);
  }

  refresh(): void {
    const [text, outcome] = this.#verdict();
    byId("scenario").hidden = !text;
    byId("verdict").className = outcome;
    setText(byId("verdict"), text);
  }

  #save(): void {
    const { session } = this.#player;
    if (session.timeMs > MAX_GAME_MS) notify("A scenario lasts at most 24 hours. Rewind, then save it.");
    else download(`${session.state().game}.scenario`, recordScenario(session));
  }

  /** Resolves to the file's faults, if it has any. */
  async #open(file: File): Promise<string> {
    if (file.size > MAX_SCENARIO_BYTES) return `${file.name}: a scenario is at most 16 MiB`;
    return this.#show(file.name, await file.text());
  }

  async #show(name: string, text: string): Promise<string> {
    const { steps, faults } = parseScenario(text);
    if (faults.length > 0) return faults.map((fault) => faultText(name, fault)).join("\n");
    this.#shown = { ...(await rehearse(steps, this.#player.own.content, breathe)), name, text };
    this.#player.replay(this.#shown.session);
    return "";
  }

  #verdict(): [text: string, outcome: "" | "passed" | "failed"] {
    const { session } = this.#player;
    if (this.#refusal) return [this.#refusal, "failed"];
    if (this.#shown?.session !== session) return ["", ""];
    const { name, failure, waits } = this.#shown;
    const step = session.rewound && waits.findLast(([ms]) => ms <= session.timeMs)?.[1];
    if (step) return [`${name}:${step.line}: ${formatCommand(step)}`, ""];
    return failure ? [faultText(name, failure), "failed"] : [`${name}: passed`, "passed"];
  }
}

function faultText(name: string, { line, message }: Fault): string {
  return `${name}:${line}: ${message}`;
}
