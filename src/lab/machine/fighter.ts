import type { Token } from "../../board/board.ts";
import type { MoveEnd, Place } from "../../board/place.ts";
import { gap, lengthTo } from "../../board/place.ts";
import type { Combatant } from "../../combat/combatant.ts";
import type { Reach } from "../../combat/movement.ts";
import { costOfMove, DASHES } from "../../combat/movement.ts";
import type { Ranked } from "../../combat/turn-order.ts";
import { add } from "../../formula/run/arithmetic.ts";
import type { Value } from "../../formula/value.ts";
import type { Action } from "../../game/model/play/action.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { Actor, Offer } from "../../rules/state/actor.ts";
import { healthTracks } from "../../rules/state/health.ts";
import type { Dial } from "../../rules/state/health-gauge.ts";
import { HealthGauge, HealthScale } from "../../rules/state/health-gauge.ts";
import type { Answer, Answers, Deed, Fighter, Prompt } from "../engine/engine.ts";
import { offersOf } from "../tactics/attack.ts";
import type { CompiledEngine } from "./engine.ts";
import type { Machine } from "./machine.ts";
import type { CompiledAction, Program } from "./program.ts";

/** Every die shows 1, so a dash that rolls its distance counts only its minimum. */
const ONES = { draw: (): number => 1 };

export class CompiledFighter implements Fighter, Ranked {
  readonly listed: number;
  /** Its side's number, which is quicker to compare than its name. */
  readonly side: number;
  readonly group: string | undefined;
  readonly token: Token;
  readonly actor: Actor;
  readonly answer: number;
  gone = false;
  score = 0;
  rollOffs: readonly number[] = [];
  private scale: HealthScale;
  private readonly dials: readonly Dial[];
  private readonly program: Program;
  private readonly machine: Machine;

  private readonly dash: CompiledDeed | undefined;

  constructor(
    private readonly engine: CompiledEngine,
    combatant: Combatant,
    readonly team: number,
  ) {
    ({ listed: this.listed, group: this.group, token: this.token, actor: this.actor } = combatant);
    const { actor } = combatant;
    const { program } = engine;
    this.side = team;
    this.program = program;
    this.machine = program.machine;
    this.answer = combatant.listed + 1;

    this.scale = new HealthGauge(actor).scale;
    this.dials = healthTracks(actor).flatMap(({ instance, field }) => {
      const [track, thing] = [program.health.tracks.get(field), program.encode(instance)];
      const set = (level?: number): void =>
        void (level === undefined ? track?.reset.run(thing) : track?.set.run(thing, level));
      return track ? { goesUp: field.goesUp, level: () => track.level.run(thing), set } : [];
    });
    const [dash] = offersOf(actor, [actor.game.roles.dash]);
    this.dash = dash && this.deed(dash);
  }

  get isOut(): boolean {
    const { cell, isOut } = this.program.standing;
    return (cell === undefined ? isOut.run(this.answer) : this.machine.cells[cell + this.answer]) !== 0;
  }

  get standing(): boolean {
    return !this.gone && !this.isOut;
  }

  get isLingering(): boolean {
    return this.program.isLingering.run(this.answer) !== 0;
  }

  get walked(): number {
    return this.machine.cells[this.program.turns.walked + this.answer] as number;
  }

  get hasFallen(): boolean {
    return this.machine.cells[this.program.counts.fell + this.answer] !== 0;
  }

  get share(): number {
    return this.scale.shareAt(this.program.health.level.run(this.answer));
  }

  get stride(): number {
    return this.program.speed?.run(this.answer) ?? this.reach().acting;
  }

  get movement(): number | undefined {
    return this.program.movement?.level.run(this.answer);
  }

  rollNumbers(): void {
    const roll = this.program.rolledNumbers[this.listed];
    if (!roll) return;
    this.machine.begin();
    roll.run(this.answer);
    this.scale = this.machine.undoing(() => new HealthScale(this.dials, () => this.isOut));
  }

  answerOf(value: Value): Answer {
    return this.program.encode(value);
  }

  deed({ action, source }: Offer): CompiledDeed {
    const compiled = this.program.actions.find((each) => each.action === action) as CompiledAction;
    return new CompiledDeed(this.machine, compiled, this.answer, this.program.encode(source));
  }

  deeds(): Deed[] {
    const { program } = this;
    const [found, deeds]: [number[], Deed[]] = [[], []];
    program.offered.run(this.answer, found);
    for (let at = 0; at < found.length; at += 2) {
      deeds.push(
        new CompiledDeed(
          this.machine,
          program.actions[found[at] as number] as CompiledAction,
          this.answer,
          found[at + 1] as number,
        ),
      );
    }
    return deeds;
  }

  /** This is `move` in `combat/movement.ts`. */
  moveTo(to: MoveEnd): boolean {
    const { token, answer } = this;
    const { movement, mount, places } = this.program;
    const distance = costOfMove(this, to);
    if (this.isOut || !this.canAfford(distance)) return false;
    if (!this.provoke(to)) return true;
    if (movement) {
      for (let dashes = 0; dashes < DASHES && movement.level.run(answer) < distance && this.dash?.take(); ) dashes++;
      movement.set.run(answer, add(movement.level.run(answer), -distance));
    }
    this.machine.cells[this.program.turns.walked + answer] = this.walked + lengthTo(token, to);
    places.move(answer, to);
    for (let at = this.engine.fighters.length; at > 0; at--)
      this.machine.cells[this.program.standing.quarries + at] = 0;
    if (!mount) return true;
    const beast = mount.run(answer) || answer;
    for (const other of this.engine.fighters)
      if (other.answer === beast || mount.run(other.answer) === beast) places.move(other.answer, token);
    return true;
  }

  flee(): void {
    this.engine.leave(this);
  }

  private canAfford(distance: number): boolean {
    const { movement, dash } = this;
    if (movement === undefined || distance <= movement) return true;
    const speed = this.program.speed?.run(this.answer);
    return (
      (speed !== undefined && distance <= movement + speed && dash?.isUsable(dash.byDefault)) ||
      distance <= this.reach().farthest
    );
  }

  private reach(): Reach {
    const { machine } = this;
    const { dice, judge } = machine;
    const { movement, canStillAttack } = this.program;
    if (!movement) return { acting: Infinity, farthest: Infinity };
    const dashAll = (): Reach => {
      let acting = movement.level.run(this.answer);
      for (let dashes = 0; dashes < DASHES && this.dash?.take(); dashes++) {
        if (canStillAttack.run(this.answer)) acting = movement.level.run(this.answer);
      }
      return { acting, farthest: movement.level.run(this.answer) };
    };
    machine.dice = ONES;
    machine.judge = undefined;
    try {
      return machine.undoing(dashAll);
    } finally {
      machine.dice = dice;
      machine.judge = judge;
    }
  }

  /** Lets each enemy react before it moves. Gives whether it can still go. */
  private provoke(to: Place): boolean {
    const { enemyMoves } = this.program.events;
    if (!enemyMoves) return true;
    for (const enemy of this.engine.fighters) {
      const { token } = enemy;
      if (enemy.team === this.team || !enemy.standing || this.engine.fight.board.isScreened(token, this.token))
        continue;
      enemyMoves.run(
        enemy.answer,
        this.answer,
        token.distanceTo(this.token),
        gap(token, to, token.bulk + this.token.bulk),
      );
      if (this.isOut) return false;
    }
    return true;
  }
}

class CompiledDeed implements Deed {
  readonly action: Action;
  private readonly run: CompiledAction["act"]["run"];
  private readonly uses: number;

  constructor(
    private readonly machine: Machine,
    private readonly compiled: CompiledAction,
    private readonly actor: number,
    private readonly source: number,
  ) {
    this.action = compiled.action;
    this.run = compiled.act.run;
    this.uses = compiled.uses + actor;
  }

  get byDefault(): Answers {
    return this.action.inputs.map(() => undefined);
  }

  /** Takes it without counting it as the tactics' choice. */
  take(given: Answers = this.byDefault): boolean {
    this.machine.begin();
    return this.run(this.actor, this.source, given) !== 0;
  }

  act(given: Answers): boolean {
    if (!this.take(given)) return false;
    (this.machine.cells[this.uses] as number)++;
    return true;
  }

  isUsable(given: Answers): boolean {
    this.machine.begin();
    return this.compiled.isUsable.run(this.actor, this.source, given) !== 0;
  }

  range(given: Answers): number {
    return this.compiled.range.run(this.actor, this.source, given);
  }

  prompt(given: Answers, input: Input): Prompt | undefined {
    const prompt = { choices: [], usual: undefined, max: undefined };
    return this.compiled.prompts.get(input)?.run(this.actor, this.source, given, prompt) ? prompt : undefined;
  }
}
