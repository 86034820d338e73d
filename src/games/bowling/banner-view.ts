import { Colour } from "../../graphics/palette.js";
import { Character, type Scene, type SceneNode } from "../../graphics/scene.js";
import { Field } from "../../graphics/scene-format.js";
import { PLAYER_COLOURS, STAR } from "./art.js";
import { Call } from "./call.js";
import { PIN_COUNT, pinsOf } from "./lane.js";
import { Duration, type Match, Phase } from "./match.js";
import { Alley } from "./perspective.js";

/** In screen pixels. */
const enum Place {
  Middle = 2 * Alley.Middle,
  /** Of the words. The banner leaves the pins in view. */
  Centre = 286,
  CaptionHeight = 24,
  Margin = 10,
  JumpRoom = 12,
}

const enum Cheer {
  /** From one letter's jump to the next one's. */
  LetterMs = 80,
  /** A letter's jump takes 2⁸ ms, and they come 2¹⁰ ms apart. */
  JumpMs = 256,
  JumpMask = 1023,
  /** A star flies for 2¹⁰ ms. */
  FlightMask = 1023,
  Stars = 16,
}

const STAR_COLOURS = Object.freeze([Colour.Yellow, Colour.White, Colour.Red, Colour.Ice, Colour.Green]);
/** By the number of strikes in a row. */
const STREAKS = Object.freeze(["", "All ten!", "A double!", "A turkey!"]);

/** The words across the lane: the title, the call of each throw, and the result. */
export class BannerView {
  readonly #match: Match;
  /** Letters and stars, while they are animated. */
  #letterCount = 0;
  #starCount = 0;
  #letters: SceneNode = 0;
  #stars: SceneNode = 0;
  #top = 0;

  constructor(match: Match) {
    this.#match = match;
  }

  /** Adds what the match has to say now, if anything. */
  layOut(scene: Scene): void {
    const phase = this.#match.phase;
    this.#letterCount = this.#starCount = 0;
    if (phase === Phase.Setup) this.#say(scene, "BOWLING", 4, Colour.Yellow, "One to four players");
    else if (phase === Phase.Calling) this.#sayCall(scene);
    else if (phase === Phase.Finished) this.#sayResult(scene);
  }

  draw(scene: Scene): void {
    const ms = this.#match.clock;
    const over = ms >= Duration.Party;
    for (let letter = 0; letter < this.#letterCount; letter++) {
      const into = (ms - letter * Cheer.LetterMs) & Cheer.JumpMask;
      const jump = into < Cheer.JumpMs && !over ? (into * (Cheer.JumpMs - into)) >> 12 : 0;
      const node = this.#letters + letter * Field.Count;
      scene.move(node, scene.nodes[node + Field.X], this.#top - 4 * jump);
    }
    for (let star = 0; star < this.#starCount; star++) {
      // They fountain from behind the banner, each with its own start, lean and height.
      const sinceStart = ms - star * 61;
      const into = sinceStart & Cheer.FlightMask;
      const lean = ((star * 7) % Cheer.Stars) * 2 + 1 - Cheer.Stars;
      const rise = (into * (Cheer.FlightMask - into) * (16 + ((star * 5) & 15))) >> 16;
      const node = this.#stars + star * Field.Count;
      scene.show(node, sinceStart >= 0 && !over);
      scene.move(node, Place.Middle - 8 + 2 * ((lean * into * 3) >> 9), Place.Centre - 2 * rise);
    }
  }

  #sayCall(scene: Scene): void {
    const { call, cards, player, delivery } = this.#match;
    const { rolls, turns } = cards[player];
    const pins = rolls[rolls.length - 1];
    if (call === Call.Strike) {
      const marks = turns.reduce((all, turn) => all + turn.marks, "");
      let streak = 1;
      while (marks[marks.length - 1 - streak] === "X") streak++;
      this.#cheer(scene, "STRIKE!", Colour.Yellow, STREAKS[streak] ?? `${streak} in a row!`, Cheer.Stars);
    } else if (call === Call.Spare) {
      this.#cheer(
        scene,
        "SPARE!",
        Colour.Ice,
        pins === PIN_COUNT ? "All ten!" : "Picked up!",
        Cheer.Stars / 2,
      );
    } else if (call === Call.Split) {
      this.#say(scene, "SPLIT", 3, Colour.Purple, pinsOf(delivery.standing).join("-"));
    } else if (call === Call.Pins) this.#say(scene, pins === 1 ? "1 PIN" : `${pins} PINS`, 2, Colour.White);
    else this.#say(scene, call === Call.Gutter ? "GUTTER" : "MISS", 2, Colour.Grey);
  }

  #sayResult(scene: Scene): void {
    const match = this.#match;
    const leaders = match.leaders();
    const score = match.topScore();
    if (match.cards.length === 1) {
      const best = match.newBest ? "A new best!" : `The best is ${match.best}`;
      this.#cheer(scene, `${score}`, Colour.Yellow, best, match.newBest ? Cheer.Stars : 0);
    } else if (leaders.length > 1) {
      const names = `${leaders.slice(0, -1).join(", ")} and ${leaders.at(-1)}`;
      this.#cheer(scene, "A TIE!", Colour.Yellow, `Players ${names} with ${score}`, Cheer.Stars);
    } else {
      const caption = `wins with ${score}${match.newBest ? ", a new best" : ""}!`;
      this.#cheer(scene, `PLAYER ${leaders[0]}`, PLAYER_COLOURS[leaders[0] - 1], caption, Cheer.Stars);
    }
  }

  #cheer(scene: Scene, words: string, colour: Colour, caption: string, stars: number): void {
    this.#stars = scene.count * Field.Count;
    for (let star = 0; star < stars; star++)
      scene.sprite(0, 0, STAR, star % 3 ? 1 : 2, STAR_COLOURS[star % STAR_COLOURS.length]);
    this.#starCount = stars;
    this.#letterCount = words.length;
    this.#say(scene, words, words.length > 7 ? 3 : 4, colour, caption);
  }

  #say(scene: Scene, words: string, zoom: number, colour: Colour, caption = ""): void {
    const pitch = Character.Width * zoom;
    const inner = Math.max(words.length * pitch, caption.length * Character.Width);
    const width = Math.min(inner + 4 * Place.Margin, 2 * Alley.Width);
    const wordsHeight = Character.Height * zoom;
    const above = Place.Margin + (this.#letterCount > 0 ? Place.JumpRoom : 0);
    const height = above + wordsHeight + (caption ? Place.CaptionHeight : 0) + Place.Margin - 4;
    const top = Place.Centre - wordsHeight / 2;
    scene.box(Place.Middle - width / 2, top - above - 4, width, height + 8, colour);
    scene.box(Place.Middle - width / 2 + 4, top - above, width - 8, height, Colour.Navy);
    if (caption) scene.centredText(Place.Middle, top + wordsHeight + 4, caption, Colour.White);

    this.#letters = scene.count * Field.Count;
    this.#top = top;
    const left = (Place.Middle - (words.length * pitch) / 2 + zoom) & ~1;
    for (let letter = 0; letter < words.length; letter++) {
      scene.text(left + letter * pitch, top, words[letter], colour, zoom);
    }
  }
}
