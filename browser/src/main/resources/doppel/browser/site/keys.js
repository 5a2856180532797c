// The client's names for keys, which like a keyboard event's codes go by their places on a US keyboard.

/** @type {Record<string, string>} */
const RENAMED = {
  Quote: "Apostrophe",
  Equal: "Equals",
  BracketLeft: "LeftBracket",
  BracketRight: "RightBracket",
  Backquote: "Grave",
  IntlBackslash: "World1",
  NumpadDecimal: "NumPeriod",
  NumpadSubtract: "NumMinus",
  NumpadAdd: "NumPlus",
  NumpadEqual: "NumEquals",
  ShiftLeft: "Shift",
  ShiftRight: "RightShift",
  ControlLeft: "Ctrl",
  ControlRight: "RightCtrl",
  AltLeft: "Alt",
  AltRight: "RightAlt",
  MetaLeft: "Super",
  MetaRight: "RightSuper",
  ContextMenu: "Menu",
};

/** @param {string} code */
export function keyName(code) {
  return RENAMED[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Num");
}

/**
 * The client counts the right button before the middle one.
 * @param {number} button
 */
export function buttonName(button) {
  return `Mouse${[1, 3, 2][button] ?? button + 1}`;
}
