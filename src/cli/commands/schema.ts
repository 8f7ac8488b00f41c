import { gameSchema } from "../../authoring/schema.ts";

export function run(): void {
  console.log(JSON.stringify(gameSchema(), null, 2));
}
