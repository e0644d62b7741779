import type { IconNode } from "lucide";
import { Icon } from "../art/icon.tsx";
import { classes } from "../classes.ts";
import "./menu.css";
import { Tappable } from "./tappable.tsx";

export interface MenuItem {
  icon: IconNode;
  label: string;
  hint?: string;
  danger?: boolean;
  onSelect(): void;
}

interface MenuProps {
  /** False and null are skipped, so an item can follow its condition. */
  items: readonly (MenuItem | false | null)[];
  /** Called before the chosen item's own `onSelect`. */
  onChosen(): void;
}

export function Menu({ items, onChosen }: MenuProps) {
  return (
    <ul class="menu">
      {items.map((item) =>
        item && (
          <li key={item.label}>
            <Tappable
              class={classes("menu-item", item.danger && "menu-item-danger")}
              onClick={() => {
                onChosen();
                item.onSelect();
              }}
            >
              <Icon of={item.icon} />
              <span>
                {item.label}
                {item.hint && <small>{item.hint}</small>}
              </span>
            </Tappable>
          </li>
        )
      )}
    </ul>
  );
}
