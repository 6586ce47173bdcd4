// Puzzles and backups that the tests start from.

import { readFileSync } from "node:fs";

const SOLVED = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
const FACTORIALS = [1, 1, 2, 6, 24, 120, 720, 5040, 40320];

/** A link to a puzzle whose first row is 1 to 9, with only these `cells` blank. */
export const linkWithBlanks = (...cells) => `#p=${SOLVED.replace(/./g, (digit, cell) => (cells.includes(cell) ? "." : digit))}`;

/** Its first four squares take 1 to 4. */
export const NEARLY_SOLVED = linkWithBlanks(0, 1, 2, 3);

/** Made by `ahop-cli daily --date 2027-01-02`. */
export const DAILY = "52.1.6..9.1...........84...1...53.98.......4...3.4.526.7..3....6...9..5..9...52..";

/** `DAILY` with its 3s and 7s swapped, so it is as hard and is no day's board. */
export const PUZZLE = "52.1.6..9.1...........84...1...57.98.......4...7.4.526.3..7....6...9..5..9...52..";

/** Made by `ahop-cli generate --level evil --seed 1`. */
export const EVIL = "....4..2....6.......2.951..4..2....7.1..8.932.8...16..861......9..3.......3..7...";

/** Its first step rules out two notes. */
export const NO_SINGLES = ".3.5..7..74.....6.5...4......5..48...7.31....6...2...9.57.......6....3.24.....19.";

/** The export that the native tests keep for a save format, without its settings, which include Korean. */
export function backup(version) {
  const contents = JSON.parse(readFileSync(new URL(`../storage/fixtures/v${version}/export.json`, import.meta.url), "utf8"));
  return { ...contents, summary: { ...contents.summary, settings: {} } };
}

/** A backup of one game of `PUZZLE`, in which the player has pencilled and rubbed out a note for so many `moves`. */
export function longGame(moves) {
  const { format, version, games } = backup(2);
  const log = Array.from({ length: moves }, (_, move) => [move, { do: { [move % 2 ? "unnote" : "note"]: [[2], 3, "keypad"] } }]);
  const game = { ...games[0], origin: { import: null }, puzzle: PUZZLE, needs: [], finished: null, elapsed: moves, start: [], log };
  return fileOf(JSON.stringify({ format, version, summary: {}, games: [game] }));
}

/** `text` as a file that the player can choose. */
export const fileOf = (text, encoding) => ({ name: "chosen", mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

/** `count` lines of puzzles, of two levels and all different: the same two, with their digits swapped about. */
export function manyPuzzles(count) {
  const swapped = (number) => {
    const left = [..."123456789"];
    const digits = left.slice().map((_, place) => left.splice(Math.floor(number / FACTORIALS[8 - place]) % (9 - place), 1)[0]);
    return (number % 5 === 4 ? EVIL : PUZZLE).replace(/\d/g, (digit) => digits[digit - 1]);
  };
  return Array.from({ length: count }, (_, number) => swapped(number));
}
