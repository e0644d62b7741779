import type { ComponentChildren } from "preact";
import { nameable } from "../../../room/game.ts";
import { Avatar } from "../../../ui/kit.ts";
import { Car } from "../../crossword/art/car.tsx";
import { Skyline } from "../lobby/skyline.tsx";
import type { View } from "../protocol.ts";
import { type Villain, villainOf } from "../villains/culprit.ts";
import { Likeness } from "../villains/likeness.tsx";
import { useRemark } from "../villains/remark.ts";
import { Bubble } from "../villains/speech.tsx";
import "./scene.css";

/**
 * The arrest or the getaway, played out along a street, under the mastermind's picture.
 * A villain has the last word. A person is given no lines.
 */
export function Scene({ view, children }: { view: View; children?: ComponentChildren }) {
  const villain = villainOf(view);
  const person = nameable(view).find(({ id }) => id === view.chair.holder);
  const arrest = view.winner === "detectives";
  return (
    <div class={`w-scene w-scene-${arrest ? "arrest" : "getaway"}`}>
      <Skyline />
      <div class="w-scene-cast">
        <div class="w-mugshot">
          {villain
            ? <Likeness villain={villain.id} temper={arrest ? "rattled" : "gloating"} />
            : person && <Avatar player={{ ...person, connected: true }} />}
        </div>
        {(children || villain) && (
          <div class="w-scene-words">
            {children}
            {villain && <LastWord view={view} villain={villain} />}
          </div>
        )}
      </div>
      <div class="w-street">
        <span class="w-street-squad">
          <Car side="detectives" />
        </span>
        <span class="w-street-getaway">
          <Car side="mastermind" />
        </span>
        {arrest && (
          <span class="w-street-squad w-street-block">
            <Car side="detectives" />
          </span>
        )}
      </div>
    </div>
  );
}

function LastWord({ view, villain }: { view: View; villain: Villain }) {
  const { line } = useRemark(view, villain);
  return line ? <Bubble speaker={villain.name} line={line} /> : null;
}
