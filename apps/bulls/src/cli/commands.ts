const SPELLINGS = {
  help: /^(help|\?)$/,
  hint: /^hint$/,
  undo: /^undo$/,
  quit: /^(give\s*up|quit|exit)$/,
};

type Command = keyof typeof SPELLINGS;

/** The command that a typed line spells, with or without a slash before it. */
export function commandIn(line: string): Command | undefined {
  const word = line.trim().toLowerCase().replace(/^\//, "");
  return (Object.keys(SPELLINGS) as Command[]).find((command) => SPELLINGS[command].test(word));
}
