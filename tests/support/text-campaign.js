import { campaignFrom } from "#host-sim/packing/campaigns/load-campaign.js";

/** Packs a campaign from paths such as "maps/field.mtp" and what they hold. */
export function campaignFromText(files, campaign) {
  const paths = Object.keys(files).map((path) => path.split("/"));
  const contentOf = (folder, file) => files[folder ? `${folder}/${file}` : file] ?? "";
  const source = {
    root: "",
    list: (folder) => [
      ...new Set(paths.flatMap(([top, file]) => (folder ? (top === folder && file) || [] : top))),
    ],
    read: (folder, file) => contentOf(folder, file).toString(),
    readBytes: (folder, file) => Buffer.from(contentOf(folder, file)),
  };
  return campaignFrom(source, campaign);
}
