import { loadBoard } from "#host-sim/boards/load-board.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { FakeEsp32 } from "./fake-esp32.js";

export const campaign = loadCampaign();

/** A fake chip that has shown its first frames. */
export function powerOn(board = loadBoard(), options = {}) {
  const chip = new FakeEsp32(board, { campaign, ...options });
  chip.run(50);
  return chip;
}

/** Holds buttons down together, then lets them go. */
export function hold(chip, names, ms) {
  for (const grounded of [true, false]) {
    for (const name of names) chip.pins.ground(chip.board.buttons[name], grounded);
    chip.run(grounded ? ms : 50);
  }
}
