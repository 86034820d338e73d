import { ALL_BUTTON_NAMES, BUTTONS } from "../../src/console/buttons.js";
import { isWhole } from "../../src/console/saves.js";
import type { Scene } from "../../src/graphics/scene.js";
import type { LinkService, Outcome, ServiceRequest } from "../../src/link/service.js";
import { type Control, MENU } from "../input/control.js";
import { type Diagnosis, TestRequest } from "./diagnosis.js";
import type { Parts } from "./parts.js";
import { drawTestCard } from "./screens.js";

const KINDS: readonly string[] = Object.freeze([TestRequest.Colour, TestRequest.Buttons, TestRequest.Tone]);
const MAX_HZ = 20_000;

export interface DiagnosedBoard {
  diagnosis(): Diagnosis;
  /** Stops play until the session ends. */
  stop(): void;
}

/** A board's end of `quadcade doctor --port`. */
export class DoctorService implements LinkService {
  readonly kinds = KINDS;
  /** The `Control` bits that have gone down. Undefined until a host asks for them. */
  #pressed: number | undefined;
  readonly #board: DiagnosedBoard;
  readonly #parts: Parts;
  readonly #scene: Scene;

  constructor(board: DiagnosedBoard, parts: Parts, scene: Scene) {
    this.#board = board;
    this.#parts = parts;
    this.#scene = scene;
  }

  get watchesButtons(): boolean {
    return this.#pressed !== undefined;
  }

  hello(): Diagnosis {
    return this.#board.diagnosis();
  }

  serve({ kind, hz }: ServiceRequest, outcome: Outcome): void {
    this.#board.stop();
    if (kind === TestRequest.Colour) {
      drawTestCard(this.#scene);
      this.#parts.show(this.#scene);
    } else if (kind === TestRequest.Tone) {
      if (!isWhole(hz, 0, MAX_HZ)) throw new RangeError(`a tone is 0 to ${MAX_HZ} Hz`);
      this.#parts.speaker.tone(hz);
    }
    outcome.reply(kind === TestRequest.Buttons ? this.#takePressed() : null);
  }

  onPress(control: Control): void {
    if (this.#pressed !== undefined) this.#pressed |= control;
  }

  end(): void {
    this.#pressed = undefined;
  }

  #takePressed(): string[] {
    const pressed = this.#pressed ?? 0;
    this.#pressed = 0;
    return [
      ...ALL_BUTTON_NAMES.filter((name) => pressed & BUTTONS[name]),
      ...(pressed & MENU ? ["menu"] : []),
    ];
  }
}
