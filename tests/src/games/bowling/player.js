import { Duration } from "#src/games/bowling/match.js";
import { TestConsole } from "../../../support/console.js";

/** The milliseconds into a sweep at level 1 when a straight ball at a full rack does these. */
export const AIM = { gutter: 0, cornerPin: 150, headOn: 2100, pocket: 2340 };

/** A console that is running Bowling. */
export class Bowler extends TestConsole {
  constructor(options) {
    super(options);
    this.console.startGame("bowling");
  }

  answer({ players = 1, level = 1, chance = false, scoring = "classic" } = {}) {
    for (const ups of [players - 1, level - 1, Number(chance), Number(scoring === "ten-pin")]) {
      this.tap(...Array(ups).fill("up"), "restart");
    }
    return this;
  }

  /** Throws after `ms`, and waits for the pins to be counted. */
  throwAt(ms) {
    this.wait(ms).tap("restart");
    while (!this.console.state().call) this.wait(Duration.Step);
    return this;
  }

  /** Throws each ball in turn, and waits for what follows it. */
  bowl(...aims) {
    for (const ms of aims) {
      this.throwAt(ms);
      const cheered = this.console.state().standing.length === 0;
      this.wait(cheered ? Duration.Cheer : Duration.Count);
    }
    return this;
  }
}
