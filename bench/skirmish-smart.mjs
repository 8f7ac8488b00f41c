// The ready-made party against itself, with everyone smart, beside the interpreter and the skirmish's hand-written loop.
import { Arena, CompiledArena, fileOf, loop, runner, timesOf } from "./support/lab.mjs";
import { figure } from "./support/race.mjs";

for (const id of ["death-and-dinosaurs", "alea-iacta-est"]) {
  const { game, encounter } = fileOf("docs", "lab", `mirror-${id}.yaml`);
  const smart = ({ members, name }) => ({ name, members: members.map((member) => ({ ...member, tactics: "smart" })) });
  const mirror = { ...encounter, sides: encounter.sides.map(smart) };
  const runners = [runner(new CompiledArena(game, mirror, 1), 5), runner(new Arena(game, mirror, 1), 1), loop];
  for (let batch = 0; batch < 40; batch++) runners[0]();
  const [ours, theirs, plain] = timesOf(runners, { rounds: 5, least: 250 });
  const beside = `${figure(theirs / ours)}× as fast as the interpreter, and ${figure(ours / plain)} times the loop`;
  console.log(`${id}: ${figure(ours / 1000)} ms a fight, which is ${beside}`);
}
