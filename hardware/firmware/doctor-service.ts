import { ALL_BUTTON_NAMES, BUTTONS } from "../../src/console/buttons.js";
import { isWhole } from "../../src/console/saves.js";
import type { Scene } from "../../src/graphics/scene.js";
import type { LinkService, Outcome, ServiceRequest } from "../../src/link/service.js";
import { type Control, MENU } from "../input/control.js";
import { type Diagnosis, TestRequest } from "./diagnosis.js";
import type { NormalPlay } from "./normal-play.js";
import type { Peripherals } from "./peripherals.js";
import { drawTestCard } from "./screens.js";

const KINDS: readonly string[] = Object.freeze([TestRequest.Colour, TestRequest.Buttons, TestRequest.Tone]);
const MAX_HZ = 20_000;

/** A board's end of `quadcade doctor --port`. */
export class DoctorService implements LinkService {
  readonly kinds = KINDS;
  /** The `Control` bits that have gone down. Undefined until a host asks for them. */
  #pressed: number | undefined;

  constructor(
    private readonly play: NormalPlay,
    private readonly peripherals: Peripherals,
    private readonly scene: Scene,
  ) {}

  get watchesButtons(): boolean {
    return this.#pressed !== undefined;
  }

  hello(): Diagnosis {
    return this.play.diagnosis();
  }

  serve({ kind, hz }: ServiceRequest, outcome: Outcome): void {
    this.play.stop();
    if (kind === TestRequest.Colour) {
      drawTestCard(this.scene);
      this.peripherals.show(this.scene);
    } else if (kind === TestRequest.Tone) {
      if (!isWhole(hz, 0, MAX_HZ)) throw new RangeError(`a tone is 0 to ${MAX_HZ} Hz`);
      this.peripherals.speaker.tone(hz);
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
