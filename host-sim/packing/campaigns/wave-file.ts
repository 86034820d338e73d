import { LIMITS } from "../../../src/games/tower-defense/campaign/campaign.js";
import { bare, quoted } from "../../wording.js";
import { EmptyWaveException, InvalidTimeException, WaveFormatException } from "./faults.js";
import { decimalOf, type Phrase, partOf, type TextFile } from "./text-file.js";
import type { UnitsFile } from "./units-file.js";
import { UnlistedEnemy } from "./unknown-enemies.js";

export interface Arrival {
  readonly timeMs: number;
  /** An index of the roster's enemies. */
  readonly kind: number;
}

/** Four hours. A pack keeps milliseconds in 24 bits. */
const LATEST_SECONDS = 14_400;
const EXAMPLE = '"5.5|Earth Brute"';

/** The enemies of a .wve file, in order of time. */
export function parseWave(file: TextFile, units: UnitsFile): Arrival[] | undefined {
  if (file.lines.length === 0) {
    return file.report(EmptyWaveException, `the wave has no enemy; add a line such as ${EXAMPLE}`);
  }
  if (!file.allows(file.lines, LIMITS.waveSize, "enemies", "split the wave in two")) return undefined;
  const kinds = new Map(units.roster?.enemies.map(({ name }, kind) => [bare(name), kind]));
  const kindOf = (name: Phrase) => {
    if (!name.text)
      return file.report(WaveFormatException, `name an enemy after the |, as in ${EXAMPLE}`, name);
    const kind = kinds.get(bare(name.text));
    // While units.json cannot be read, nobody knows which names it gives.
    if (kind === undefined && units.roster)
      file.faults.push(new UnlistedEnemy(file.placeOf(name), name.text, units));
    return kind;
  };
  const arrivals = file.lines.flatMap((line) => parseArrival(file, line, kindOf) ?? []);
  return arrivals.length < file.lines.length
    ? undefined
    : arrivals.sort((one, other) => one.timeMs - other.timeMs);
}

function parseArrival(file: TextFile, line: Phrase, kindOf: (name: Phrase) => number | undefined) {
  const bar = line.text.indexOf("|");
  if (bar < 0 || bar !== line.text.lastIndexOf("|")) {
    const message = `${quoted(line.text)} needs one | between its seconds and its enemy, as in ${EXAMPLE}`;
    return file.report(WaveFormatException, message, line, "bar");
  }
  const timeMs = parseTime(file, partOf(line, 0, bar));
  const kind = kindOf(partOf(line, bar + 1));
  return timeMs === undefined || kind === undefined ? undefined : { timeMs, kind };
}

function parseTime(file: TextFile, time: Phrase): number | undefined {
  const refuse = (why: string) => file.report(InvalidTimeException, `${quoted(time.text)} ${why}`, time, why);
  const seconds = decimalOf(time.text);
  if (Number.isNaN(seconds))
    return refuse("is not a time; write seconds as a plain number, such as 5 or 5.33");
  if (seconds < 0) return refuse("is a negative time; a wave starts at 0");
  if (seconds > LATEST_SECONDS) return refuse(`is too late; times are in seconds, up to ${LATEST_SECONDS}`);
  return Math.round(seconds * 1000);
}
