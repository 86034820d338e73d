import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { meantName, savedPath, statsOf } from "../../files/files.js";
import { ContentFolder, type ParsedCampaign } from "../../packing/campaigns/content-folder.js";
import { folded, folderSource, NO_FILES, readContentText } from "../../packing/campaigns/content-source.js";
import {
  describeLevel,
  describeMap,
  describeUnits,
  describeWave,
} from "../../packing/campaigns/descriptions.js";
import { Fault, MissingFileException } from "../../packing/campaigns/faults.js";
import type { FileIndex } from "../../packing/campaigns/file-index.js";
import { contentFoldersBelow, isContentFolder } from "../../packing/campaigns/find-content.js";
import { whyNoCampaign } from "../../packing/campaigns/load-campaign.js";
import { judge, mapFaults } from "../../packing/campaigns/playability.js";
import { TextFile } from "../../packing/campaigns/text-file.js";
import { isUnitsFile, misplacedUnitsFiles, UNITS_FILE } from "../../packing/campaigns/units-file.js";
import { linesToAdd } from "../../packing/campaigns/unknown-enemies.js";
import { UserError } from "../../user-error.js";
import { counted, quoted } from "../../wording.js";
import { playtest } from "./playtest.js";

export interface Report {
  readonly faults: readonly Fault[];
  /** Lines about what is valid. */
  readonly summary: readonly string[];
  /** Lets the bot play each campaign that loads, and gives a line as each level ends. */
  play(): Iterable<string>;
}

interface Findings extends Omit<Report, "play"> {
  readonly campaigns?: readonly ParsedCampaign[];
}

/** Checks every file of a content folder, or of those below a project's, or else one file and all that it names. */
export function checkContent(given: string): Report {
  const path = savedPath(given);
  const stats = statsOf(path);
  if (!stats) throw new UserError(`There is no file or folder ${path}`);
  const findings = stats.isDirectory() ? checkProject(path) : [checkFile(path)];
  return {
    faults: findings.flatMap(({ faults }) => faults),
    summary: findings.flatMap(({ summary }) => summary),
    play: () => playtest(findings.flatMap(({ campaigns = [] }) => campaigns)),
  };
}

function checkProject(root: string): Findings[] {
  const below = isContentFolder(root) ? [] : contentFoldersBelow(root);
  if (below.length === 0) return [checkFolder(root)];
  return below.map((folder) => {
    const findings = checkFolder(folder);
    return {
      ...findings,
      summary: [`The content folder is ${folder}: give that to --content`, ...findings.summary],
    };
  });
}

function checkFolder(root: string): Findings {
  const source = folderSource(root);
  const folder = new ContentFolder(source);
  const { games } = folder;
  const verdicts = games.entries.map((entry) => {
    const campaign = games.open(entry);
    const title = `Campaign ${quoted(entry.name)}`;
    if (!campaign) return { line: `${title} can't be played yet`, faults: [] };
    const { faults, description, ready } = judge(games.pathOf(entry), campaign);
    return {
      campaign,
      faults,
      line: `${title} ${ready ? "is ready to play" : "loads, but is not ready"}: ${description}`,
    };
  });
  const unused = folder.indexes.flatMap((index) => index.unopened).length;
  for (const index of folder.indexes) for (const entry of index.entries) index.open(entry);

  const files = folder.indexes.map(({ entries, format }) => counted(entries.length, format.noun)).join(", ");
  const missing =
    verdicts.length === 0 ? [new MissingFileException({ path: root }, whyNoCampaign(root))] : [];
  const faults = [
    ...missing,
    ...folder.faults(),
    ...openedMapFaults(folder),
    ...verdicts.flatMap(({ faults }) => faults),
  ];
  return {
    faults,
    summary: [
      ...linesToAdd(faults, folder.units),
      ...folder.indexes.flatMap(({ ignoredTwins }) =>
        ignoredTwins.map((twin) => `${twin} is ignored, since there is one without .txt`),
      ),
      ...misplacedUnitsFiles(source).map(
        (path) => `${path} is ignored: units go in ${join(root, UNITS_FILE)}`,
      ),
      ...verdicts.map(({ line }) => line),
      ...describeUnits(folder),
      `Checked ${files}${unused > 0 ? `; no campaign uses ${unused} of them` : ""}`,
    ],
    campaigns: verdicts.flatMap(({ campaign }) => campaign ?? []),
  };
}

/** A file goes with the others of its content folder, if it lies in one. */
function checkFile(path: string): Findings {
  const name = meantName(basename(path));
  if (isUnitsFile(name)) {
    const folder = new ContentFolder(folderSource(dirname(path)));
    return { faults: folder.faults(), summary: describeUnits(folder) };
  }
  const extension = extname(name).toLowerCase();
  const stray =
    extension === ".mtp" || (extension === ".wve" && folded(basename(dirname(resolve(path)))) !== "waves");
  const folder = new ContentFolder(stray ? NO_FILES : folderSource(join(dirname(path), "..")));
  const check = <Value>(
    index: FileIndex<Value>,
    assess: (value: Value) => Omit<Findings, "summary"> & { description: string },
  ) => {
    const text = readContentText(path);
    if (text instanceof Fault) return { faults: [text], summary: [] };
    const file = new TextFile(path, text);
    const value = index.format.parse(file, parse(name).name);
    const found = value && assess(value);
    const faults = [...folder.faults(file), ...openedMapFaults(folder), ...(found?.faults ?? [])];
    const summary = [
      ...linesToAdd(faults, folder.units),
      ...(found ? [`${basename(path)}: ${found.description}`] : []),
    ];
    return { faults, summary, campaigns: found?.campaigns };
  };
  switch (extension) {
    case ".mtp":
      return check(folder.maps, (map) => ({ faults: mapFaults(path, map), description: describeMap(map) }));
    case ".wve":
      return check(folder.waves, (wave) => ({ faults: [], description: describeWave(wave) }));
    case ".lvl":
      return check(folder.levels, (level) => {
        const campaign = folder.campaignOf(level.name, [level]);
        const faults = campaign ? judge(path, campaign).faults : [];
        return { faults, description: describeLevel(level), campaigns: campaign && [campaign] };
      });
    case ".g":
      return check(folder.games, (campaign) => ({ ...judge(path, campaign), campaigns: [campaign] }));
    default:
      throw new UserError(
        `${path} is not a content file: those end in .g, .lvl, .mtp or .wve, or are ${UNITS_FILE}`,
      );
  }
}

function openedMapFaults({ maps }: ContentFolder): Fault[] {
  return maps.opened.flatMap(([entry, map]) => mapFaults(maps.pathOf(entry), map));
}
