/** The YAML of a ring of rooms with one item in each. */
export function largeWorld(size: number): string {
  const lines = [
    "format: 1",
    "title: The Long Corridor",
    "start: room-0",
    "player:",
    "  maxWeight: 10",
    "rooms:",
  ];
  for (let at = 0; at < size; at++) {
    lines.push(`  room-${at}:`, `    description: in room ${at} of a very long corridor`, "    exits:");
    lines.push(`      east: room-${(at + 1) % size}`, `      west: room-${(at + size - 1) % size}`);
  }
  lines.push("items:");
  for (let at = 0; at < size; at++) {
    lines.push(`  item-${at}:`, `    name: pebble ${at}`, `    in: room-${at}`, "    weight: 1");
  }
  return `${lines.join("\n")}\n`;
}
