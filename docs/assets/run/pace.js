// What a block says about its speed. lesson_code/publish/timings.py gives it the attributes.

const SLOW = 10;
const AHEAD = `Bu blok tarayıcıda, kurulu Python'dakinin ${SLOW} katından uzun sürebilir.`;

const rounded = (number) => number.toLocaleString("tr", { maximumSignificantDigits: 2 });

// `seconds` is how long the page's own code has just taken, if it has run.
export function paceNote({ native, slow }, seconds) {
  const times = seconds / native;
  if (times > SLOW) {
    const took = `bu blok ${rounded(seconds)} saniye sürdü`;
    return `Tarayıcı daha yavaş: ${took}, kurulu Python'da ölçtüğümüzün ${rounded(times)} katı.`;
  }
  return slow === undefined ? "" : AHEAD;
}
