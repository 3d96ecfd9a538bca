import {
  BullsError,
  CLASSIC,
  createGame,
  type Game,
  guess,
  MASTERMIND,
  resolveRules,
  score,
  viewGame,
} from "@labs/bulls-core";
import { describe, expect, test } from "vitest";

function played(game: Game, ...guesses: string[]): Game {
  return guesses.reduce((before, text) => {
    const result = guess(before, text);
    if (!result.ok) throw new Error(result.message);
    return result.game;
  }, game);
}

describe("scoring", () => {
  test("bulls are common digits with exact matches, and cows common digits in the wrong position", () => {
    expect(score("1958", "1876")).toEqual({ bulls: 1, cows: 1 });
    expect(score("7016", "1670")).toEqual({ bulls: 0, cows: 4 });
  });

  test("a repeated symbol counts only as often as both codes hold it", () => {
    expect(score("1234", "1111")).toEqual({ bulls: 1, cows: 0 });
    expect(score("1122", "2211")).toEqual({ bulls: 0, cows: 4 });
    expect(score("1123", "3111")).toEqual({ bulls: 1, cows: 2 });
  });

  test("a symbol is one grapheme", () => {
    expect(score("👨‍👩‍👧🇫🇷👍🏽", "🇫🇷👨‍👩‍👧👍🏽")).toEqual({ bulls: 1, cows: 2 });
  });

  test("codes of different lengths, and numbers, are refused", () => {
    expect(() => score("1234", "123")).toThrow('The guess must be as long as the secret, but got "123".');
    expect(() => score(1234 as never, "1234")).toThrow(BullsError);
  });
});

describe("guessing", () => {
  test.each([
    ["1183", "repeat"],
    ["123", "length"],
    ["", "length"],
    ["12345", "length"],
    ["1".repeat(1e6), "length"],
    ["12a4", "symbol"],
    ["-123", "symbol"],
    ["🐮".repeat(1e5), "symbol"],
  ])("mistake %# is returned with its reason", (text, reason) => {
    expect(guess(createGame({ secret: "1958" }), text)).toMatchObject({ ok: false, reason });
  });

  test("a leading zero is refused only where the rules say so", () => {
    expect(guess(createGame(), "0395").ok).toBe(true);
    expect(guess(createGame({ rules: { leadingZero: false } }), "0395")).toMatchObject({
      reason: "leading-zero",
    });
  });

  test.each([
    ["0123456789", "\ufeff 1 9\t5 8\r", "1958"],
    ["0123456789", "１９５８", "1958"],
    ["0123456789", "1️⃣9️⃣5️⃣8️⃣", "1958"],
    ["ABCDEF", "abCd", "ABCD"],
    ["aAbB", "AabB", "AabB"],
    ["éabc", "e\u0301abc", "éabc"],
    ["❤️🐮🐂🥛", "❤🐮🐂🥛", "❤️🐮🐂🥛"],
  ])("with the symbols %s, %j is read as %s", (symbols, typed, code) => {
    expect(guess(createGame({ rules: { symbols } }), typed)).toMatchObject({ clue: { guess: code } });
  });

  test("the game is lost after ten wrong guesses, and won by a right tenth", () => {
    const nine = played(createGame({ secret: "7016" }), ...Array(9).fill("1234"));
    expect(nine.status).toBe("playing");
    expect(played(nine, "1234").status).toBe("lost");
    expect(played(nine, "7016").status).toBe("won");
    expect(guess(played(nine, "7016"), "1234")).toMatchObject({ ok: false, reason: "over" });
  });

  test("a game without a limit goes on", () => {
    const game = createGame({ rules: { maxGuesses: null }, secret: "7016" });
    expect(played(game, ...Array(50).fill("1234")).status).toBe("playing");
  });

  test("a guess leaves the game that it was given as it was", () => {
    const game = createGame();
    const before = structuredClone(game);
    guess(game, "1234");
    expect(game).toEqual(before);
  });

  test("a view holds everything but the secret", () => {
    const view = viewGame(played(createGame({ secret: "7016" }), "1234"));
    expect(view).toEqual({
      rules: CLASSIC,
      clues: [{ guess: "1234", bulls: 0, cows: 1 }],
      status: "playing",
    });
  });

  test.each([null, "game", {}, viewGame(createGame())])("%j is no game", (value) => {
    expect(() => guess(value as never, "1234")).toThrow(expect.objectContaining({ code: "invalid-game" }));
  });
});

describe("secrets", () => {
  test.each([
    [{ length: 3, symbols: "01234" }, 60],
    [{ length: 3, symbols: "12034", leadingZero: false }, 48],
    [{ length: 3, symbols: "0123", repeats: true, leadingZero: false }, 48],
  ])("seeds in a row draw evenly from all legal codes of %j", (rules, codes) => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < codes * 100; seed++) {
      const { secret } = createGame({ rules, seed });
      counts.set(secret, (counts.get(secret) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
    expect(counts.size).toBe(codes);
    expect(chiSquared).toBeLessThan(codes + 4 * Math.sqrt(2 * codes));
  });

  test("without a seed, games differ", () => {
    const rules = { length: 40, repeats: true };
    expect(createGame({ rules }).secret).not.toBe(createGame({ rules }).secret);
  });

  test("an illegal secret or seed is refused with the reason", () => {
    expect(() => createGame({ secret: "1183" })).toThrow("The secret should not contain repeating digits.");
    expect(() => createGame({ secret: 1958 as never })).toThrow("must be a string, but got 1958");
    expect(() => createGame({ seed: Number.NaN })).toThrow("The seed must be");
    expect(() => createGame(MASTERMIND as never)).toThrow('among rules, secret, seed, but got "length"');
  });
});

describe("rules", () => {
  test("the classic game supplies what is left out", () => {
    expect(resolveRules({ length: 5, symbols: undefined })).toEqual({ ...CLASSIC, length: 5 });
  });

  test.each([
    [{ length: 11 }, "at most 10 with 10 symbols and no repeats"],
    [{ length: 0 }, "from 1 to 100"],
    [{ length: 2.5 }, "whole number"],
    [{ length: 1e9, repeats: true }, "from 1 to 100"],
    [{ symbols: "" }, "1 to 256 symbols"],
    [{ symbols: ["a", "b"] }, "got an array"],
    [{ symbols: "abca" }, "all different"],
    [{ symbols: "a b c d" }, "without spaces"],
    [{ symbols: "abc🇫" }, "whole characters"],
    [{ symbols: "0", length: 1, leadingZero: false }, "no leading zero"],
    [{ repeats: "yes" }, "true or false"],
    [{ maxGuesses: 0 }, "maxGuesses"],
    [{ lenght: 5 }, '"lenght"'],
    [null, "an object"],
  ])("%j is refused with the reason", (rules, reason) => {
    expect(() => createGame({ rules: rules as never })).toThrow(
      expect.objectContaining({ code: "invalid-rules", message: expect.stringContaining(reason) }),
    );
  });
});
