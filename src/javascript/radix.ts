const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
const TWO_TO_53 = Number.MAX_SAFE_INTEGER + 1;

/** A finite number in a base other than 10. ECMAScript leaves the digits of a fraction, or of a huge number, open. */
export function inRadix(value: number, radix: number): string {
  if (value < 0) return `-${inRadix(-value, radix)}`;
  let whole = Math.floor(value);
  let fraction = value - whole;
  // Digits are added until they tell the number from its neighbours.
  let doubt = 1;
  while (doubt > Number.MIN_VALUE && doubt * TWO_TO_53 > value) doubt /= 2;
  const digits: number[] = [];
  while (fraction >= doubt) {
    doubt *= radix;
    const digit = Math.floor(fraction * radix);
    fraction = fraction * radix - digit;
    digits.push(digit);
    if ((fraction > 0.5 || (fraction === 0.5 && digit & 1)) && fraction + doubt > 1) {
      while (digits.at(-1) === radix - 1) digits.pop();
      if (digits.length > 0) digits[digits.length - 1]++;
      else whole++;
      break;
    }
  }
  let text = digits.length > 0 ? `.${digits.map((digit) => DIGITS[digit]).join("")}` : "";
  for (; whole / radix > Number.MAX_SAFE_INTEGER; whole /= radix) text = `0${text}`;
  do {
    text = DIGITS[Math.floor(whole % radix)] + text;
    whole = (whole - (whole % radix)) / radix;
  } while (whole > 0);
  return text;
}

/** The whole number that `text` starts with, when it is too large to be exact. Engines round that in different ways. */
export function largeInteger(text: string, radix: number): number {
  const isHex = (radix === 0 || radix === 16) && /^\s*[+-]?0x/i.test(text);
  const base = isHex ? 16 : radix || 10;
  const digits = (text.match(isHex ? /x(\w*)/i : /(\w+)/) as string[])[1].toLowerCase();
  if (base === 10) return Number.parseFloat(digits.replace(/\D.*/, ""));
  let value = 0;
  for (const digit of digits) {
    const worth = DIGITS.indexOf(digit);
    if (worth < 0 || worth >= base) break;
    value = value * base + worth;
  }
  return value;
}
