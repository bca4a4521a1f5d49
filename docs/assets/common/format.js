// Numbers as Turkish prose writes them.

const turkish = (text) => text.replace(".", ",").replace("-", "−");
const raised = (power) => `${power}`.replace(/./g, (c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[c] ?? "⁻");
const isEveryday = (value) => value >= 0.001 && value < 1000;

export const plain = (value) => turkish(`${value}`);

export const fixed = (value, decimals) => turkish(value.toFixed(decimals));

export const percent = (share) => `%${fixed(100 * share, 1)}`;

export const wholePercent = (share) => `%${fixed(100 * share, 0)}`;

/** A positive number of any size: 0,0325 or 4,8·10⁴. */
export function magnitude(value) {
  if (isEveryday(value)) return turkish(value.toPrecision(3));
  const [digits, power] = value.toExponential(1).split("e");
  return `${turkish(digits)}·10${raised(Number(power))}`;
}

/** A tick of a logarithmic axis: 0,01 or 10⁻⁸. */
export function powerOfTen(value) {
  const power = Math.round(Math.log10(value));
  return Math.abs(power) < 3 ? plain(Number(`1e${power}`)) : `10${raised(power)}`;
}
