const IRREGULAR = new Map(
  Object.entries({
    man: "men",
    woman: "women",
    child: "children",
    person: "people",
    mouse: "mice",
    goose: "geese",
    foot: "feet",
    tooth: "teeth",
    die: "dice",
    sheep: "sheep",
    fish: "fish",
    deer: "deer",
    potato: "potatoes",
    tomato: "tomatoes",
  }),
);
const HEAD = /\S+(?= (?:of|with|for|from|in|on|to) )|\S+$/;

function pluralWord(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular) return irregular;
  if (/(s|x|z|ch|sh)$/.test(word)) return `${word}es`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(kni|wi|li)fe$|(l|ea|oa|ar)f$/.test(word) ? word.replace(/fe?$/, "ves") : `${word}s`;
}

/** The name for several: "bottles of wine". */
export function pluralOf(name: string): string {
  return name.replace(HEAD, pluralWord);
}

/** Whether a name such as "boots" seems to be plural already. */
export function looksPlural(name: string): boolean {
  const head = HEAD.exec(name)?.[0] ?? "";
  return /^[a-z].*[^suia'’]s$/.test(head) && !/^(lens|news|series|species|thermos|chaos|cosmos)$/.test(head);
}

export function indefiniteArticle(name: string): string {
  const plain = name.normalize("NFD");
  if (
    /^(hour|honest|honou?r|heir|8|1[18]\b)/i.test(plain) ||
    /^[AEFHILMNORSX]([A-Z]{1,2}\b|[- \d])/.test(plain)
  )
    return "an";
  return /^(?!uni(?![mn])|us[eu]|ut[eio]|ur[aei]|uk|eu|ewe|one\b|once|usb|ufo)[aeiou]/i.test(plain)
    ? "an"
    : "a";
}
