import { inspect, loadWorld, play, restore, save, startGame, ZuulError } from "@labs/zuul-engine";
import { solve } from "@labs/zuul-engine/tools";

const world = loadWorld(`
format: 1
title: The Thesis
start: hall
win: { when: { room: study, carrying: [thesis] }, say: You have won! }
rooms:
  hall: { description: in a hall, exits: { north: study } }
  study: { description: in a study, exits: { south: hall } }
items:
  thesis: { name: thesis, in: hall, weight: 1 }
`);
const { winnable, walkthrough } = solve(world);
console.log(`winnable: ${winnable}`);

let saved = save(startGame(world).game);
for (const line of walkthrough ?? []) saved = save(play(restore(world, saved), line).game);
console.log(`the walkthrough ends: ${inspect(restore(world, saved)).status}`);

try {
  loadWorld("rooms: 7");
} catch (error) {
  if (error instanceof ZuulError) console.log(error.name);
}
