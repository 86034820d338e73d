// A device for the Moddable SDK's simulator, mcsim, which loads this file as it is and supplies Piu's classes.
import { ButtonsRow, ControlsColumn } from "ControlsPane";
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";

const BUTTON_COLOURS = { Up: "#2f6fde", Down: "#2f6fde", Restart: "#1f9d4d", Reset: "#d23b3b" };
const PRESSED_COLOUR = "#111111";
const CABINET_COLOUR = "#30343f";
const WIDTH = 320;
const HEIGHT = 240;
const MARGIN = 20;
const BUTTON_HEIGHT = 44;

class CabinetBehavior extends DeviceBehavior {
  /** hardware/simulator-main.ts takes this message. */
  onButton(container, button, down) {
    this.postJSON(container, { button, down });
  }

  onBothDown(container) {
    for (const button of ["up", "down"]) this.onButton(container, button, true);
  }

  onBothUp(container) {
    for (const button of ["up", "down"]) this.onButton(container, button, false);
  }
}

class ButtonBehavior extends Behavior {
  onTouchBegan(label) {
    this.#set(label, true);
  }

  onTouchEnded(label) {
    this.#set(label, false);
  }

  #set(label, down) {
    label.state = down ? 1 : 0;
    label.bubble("onButton", label.string.toLowerCase(), down);
  }
}

function button([string, colour]) {
  return Label(null, {
    left: 4,
    right: 4,
    height: BUTTON_HEIGHT,
    active: true,
    string,
    skin: new Skin({ fill: [colour, PRESSED_COLOUR] }),
    style: new Style({ font: "semibold 14px Open Sans", color: "white" }),
    Behavior: ButtonBehavior,
  });
}

export default {
  applicationName: "quadcade",
  title: "Quadcade",
  Workers: {},
  ControlsTemplate: ControlsColumn.template(() => ({
    // One pointer cannot hold two buttons.
    contents: [
      ButtonsRow({
        label: "Hold for the menu",
        buttons: [{ label: "Up + Down", eventDown: "onBothDown", eventUp: "onBothUp" }],
      }),
    ],
  })),
  DeviceTemplate: DeviceContainer.template(($) => ({
    Behavior: CabinetBehavior,
    contents: [
      Content($, {
        width: WIDTH + 2 * MARGIN,
        height: HEIGHT + BUTTON_HEIGHT + 3 * MARGIN,
        skin: new Skin({ fill: CABINET_COLOUR }),
      }),
      DeviceScreen($, { left: MARGIN, top: MARGIN, width: WIDTH, height: HEIGHT }),
      Row($, {
        left: MARGIN,
        right: MARGIN,
        bottom: MARGIN,
        contents: Object.entries(BUTTON_COLOURS).map(button),
      }),
    ],
  })),
};
