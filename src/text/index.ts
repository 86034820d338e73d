export { TextBox, type TextBoxOptions } from "./text-box.js";
export { wrapText } from "./wrap.js";
