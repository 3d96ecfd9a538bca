// biome-ignore-all lint/style/noNonNullAssertion: `load` sizes the rows for every index used here
import { firstReplyWith } from "./replies";
import type { Code, Space } from "./space";

const LANES = 4;
const [ZEROS, FAMILY, SUM, FIRST_PLACE] = [0, 1, 2, 3];

/**
 * Counts how guesses split one set of secrets. Searches spend most of their time here.
 *
 * It keeps rows with a byte for each secret: one row for each symbol in each place (1 for a bull) and one
 * for each token (1 if the secret holds it). A guess's replies are then a sum of rows, and adding 32-bit
 * words scores four secrets at a time without a branch.
 */
export class Splitter {
  /** After `split`: how many secrets give each reply. */
  readonly sizes: Int32Array;
  /** After `countCommon`: how many secrets have 0, 1, 2... symbols in common with the guess. */
  readonly commonSizes: Int32Array;
  private readonly space: Space;
  private readonly firstToken: number;
  /** Where the rows to be added start, padded with the row of zeros to a multiple of four. */
  private readonly starts: Int32Array;
  private words = new Int32Array(0);
  private bytes = new Uint8Array(0);
  private width = 0;
  private padding = 0;

  constructor(space: Space) {
    this.space = space;
    this.sizes = new Int32Array(space.win + 1);
    this.commonSizes = new Int32Array(space.length + 1);
    this.firstToken = FIRST_PLACE + space.length * space.symbols.length;
    this.starts = new Int32Array(Math.ceil(space.length / 4) * 4);
  }

  /** Takes the set that later calls are about. */
  load(secrets: readonly Code[]): void {
    this.width = Math.ceil(secrets.length / LANES);
    this.padding = this.width * LANES - secrets.length;
    const needed = (this.firstToken + this.space.tokenCount) * this.width;
    if (needed > this.words.length) {
      this.words = new Int32Array(needed);
      this.bytes = new Uint8Array(this.words.buffer);
    }
    this.words.fill(0, 0, needed);
    for (let lane = 0; lane < secrets.length; lane++) this.enterSecret(secrets[lane]!, lane);
  }

  /** Fills `commonSizes`, which are the same for the guess's whole family. */
  countCommon(guess: Code): void {
    this.chooseTokenRows(guess);
    this.tally(ZEROS, this.commonSizes);
  }

  /** Prepares `split` for the guess and for the rest of its family. */
  enterFamily(guess: Code): void {
    this.chooseTokenRows(guess);
    const { words, width } = this;
    const sum = this.addRows(ZEROS, 0);
    for (let word = 0; word < width; word++) {
      const common = words[sum + word]!;
      words[FAMILY * width + word] =
        firstReplyWith(common & 255) |
        (firstReplyWith((common >> 8) & 255) << 8) |
        (firstReplyWith((common >> 16) & 255) << 16) |
        (firstReplyWith(common >>> 24) << 24);
    }
  }

  /** Fills `sizes` for a guess of the family last entered. */
  split(guess: Code): void {
    const { length, digits, symbols } = this.space;
    const { starts, width } = this;
    const kinds = symbols.length;
    for (let place = 0, at = guess * length; place < length; place++, at++) {
      starts[place] = (FIRST_PLACE + place * kinds + digits[at]!) * width;
    }
    this.tally(FAMILY, this.sizes);
  }

  private enterSecret(secret: Code, lane: number): void {
    const { length, digits, tokens, symbols } = this.space;
    const rowBytes = this.width * LANES;
    for (let place = 0, at = secret * length; place < length; place++, at++) {
      this.bytes[(FIRST_PLACE + place * symbols.length + digits[at]!) * rowBytes + lane] = 1;
      this.bytes[(this.firstToken + tokens[at]!) * rowBytes + lane] = 1;
    }
  }

  private chooseTokenRows(guess: Code): void {
    const { length, tokens } = this.space;
    for (let place = 0; place < length; place++) {
      this.starts[place] = (this.firstToken + tokens[guess * length + place]!) * this.width;
    }
  }

  /** Adds the chosen rows, from the given one on, to a base row, and returns where the sum starts. */
  private addRows(baseRow: number, from: number): number {
    const { words, width, starts } = this;
    const sum = SUM * width;
    let base = baseRow * width;
    for (let next = from; next < starts.length; next += 4, base = sum) {
      const a = starts[next]!;
      const b = starts[next + 1]!;
      const c = starts[next + 2]!;
      const d = starts[next + 3]!;
      for (let word = 0; word < width; word++) {
        words[sum + word] =
          words[base + word]! + words[a + word]! + words[b + word]! + words[c + word]! + words[d + word]!;
      }
    }
    return base;
  }

  /** Counts the values in the sum of a base row and the chosen rows. The first four are added on the way. */
  private tally(baseRow: number, counts: Int32Array): void {
    const { words, width, starts } = this;
    const base = this.space.length > 4 ? this.addRows(baseRow, 4) : baseRow * width;
    const a = starts[0]!;
    const b = starts[1]!;
    const c = starts[2]!;
    const d = starts[3]!;
    // For so few entries a loop beats the call to `fill`. The lanes past the last secret will count as zeros.
    for (let value = counts.length - 1; value > 0; value--) counts[value] = 0;
    counts[0] = 0 - this.padding;
    for (let word = 0; word < width; word++) {
      const sum =
        (words[base + word]! + words[a + word]! + words[b + word]! + words[c + word]! + words[d + word]!) | 0;
      counts[sum & 255]!++;
      counts[(sum >> 8) & 255]!++;
      counts[(sum >> 16) & 255]!++;
      counts[sum >>> 24]!++;
    }
  }
}
