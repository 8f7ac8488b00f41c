import type { Token } from "../../board/board.ts";
import type { MoveEnd } from "../../board/place.ts";
import type { Combatant } from "../../combat/combatant.ts";
import type { Fight } from "../../combat/fight.ts";
import { move, reachOf } from "../../combat/movement.ts";
import { Frame } from "../../formula/run/frame.ts";
import type { Value } from "../../formula/value.ts";
import type { Input } from "../../game/model/play/input.ts";
import { fillInputs, inputPrompts } from "../../rules/checks/inputs.ts";
import { newLocals } from "../../rules/locals.ts";
import type { Actor, Offer } from "../../rules/state/actor.ts";
import { HealthGauge } from "../../rules/state/health-gauge.ts";
import { NO_DICE } from "../../rules/state/instance.ts";
import { offersOn } from "../../rules/state/offers.ts";
import { rollNumbers } from "../../rules/state/rolled-numbers.ts";
import type { Intent } from "../../rules/steps/action.ts";
import { rangeOf } from "../../rules/steps/action.ts";
import { count, emptyCombatant } from "../report/tally.ts";
import { usable } from "../tactics/attack.ts";
import type { Answer, Deed, Fighter, Prompt } from "./engine.ts";

export class InterpretedFighter implements Fighter {
  readonly listed: number;
  readonly token: Token;
  readonly actor: Actor;
  readonly answer: Answer;
  hasFallen = false;
  counts = emptyCombatant();
  private measured: HealthGauge | undefined = undefined;

  constructor(
    private readonly fight: Fight,
    private readonly combatant: Combatant,
    readonly team: number,
  ) {
    ({ listed: this.listed, token: this.token, actor: this.actor, actor: this.answer } = combatant);
  }

  get gone(): boolean {
    return this.combatant.gone;
  }

  get isOut(): boolean {
    return this.actor.isOut;
  }

  get standing(): boolean {
    return this.combatant.standing;
  }

  get isLingering(): boolean {
    return this.actor.get(this.fight.game.roles.lingering) === true;
  }

  /** It is measured when it is first asked for, so ask before the fight. */
  get share(): number {
    this.measured ??= new HealthGauge(this.actor);
    return this.measured.share;
  }

  get walked(): number {
    return this.combatant.walked;
  }

  get stride(): number {
    const { speed } = this.fight.game.roles;
    return speed ? this.actor.number(speed) : reachOf(this.fight, this.actor).acting;
  }

  get movement(): number | undefined {
    const { movement } = this.fight.game.roles;
    return movement && this.actor.number(movement);
  }

  /** Readies it for a new fight. */
  enter(): void {
    this.hasFallen = false;
    if (!this.actor.extra.rolled) return;
    rollNumbers(this.fight.context, this.actor);
    this.measured = new HealthGauge(this.actor);
  }

  answerOf(value: Value): Answer {
    return value;
  }

  deed(offer: Offer): Deed {
    const { fight } = this;
    const { action } = offer;
    return {
      action,
      act: (inputs) => {
        const isTaken = fight.act({ offer, inputs }) === undefined;
        if (isTaken && fight.context.watcher) count(this.counts.actions, action.label);
        return isTaken;
      },
      isUsable: (inputs) => usable(fight, { offer, inputs }),
      range: (inputs) => rangeOf(fight, { offer, inputs }) ?? Infinity,
      prompt: (inputs, input) => this.actor.meter.run(() => promptOf(fight, { offer, inputs }, input)),
    };
  }

  deeds(): Deed[] {
    return offersOn(this.fight, this.actor).map((offer) => this.deed(offer));
  }

  moveTo(to: MoveEnd): boolean {
    return move(this.fight, this.combatant, to) === undefined;
  }

  flee(): void {
    this.fight.leave(this.combatant, "flee");
  }
}

function promptOf(fight: Fight, { offer: { action, source }, inputs }: Intent, input: Input): Prompt | undefined {
  const frame = new Frame(NO_DICE, source.owner, newLocals(action.routine, source));
  const earlier = action.inputs.slice(0, action.inputs.indexOf(input));
  if (fillInputs(earlier, inputs, source.owner, frame, fight, true) !== undefined) return undefined;
  const [prompt] = inputPrompts([input], [], source.owner, frame, fight);
  if (!prompt) return undefined;
  const { choices, value, max } = prompt;
  return typeof value === "number"
    ? { choices: [], usual: value, max }
    : { choices: [...choices], usual: undefined, max: undefined };
}
