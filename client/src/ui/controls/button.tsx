import type { IconNode } from "lucide";
import type { ComponentChildren, ComponentProps } from "preact";
import { Icon } from "../art/icon.tsx";
import { classes } from "../classes.ts";
import "./button.css";
import { type Meaning, Tappable, TappableLink } from "./tappable.tsx";

export interface Look extends Meaning {
  /** A screen has at most one primary button: the thing to do next. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "medium" | "large";
  wide?: boolean;
  icon?: IconNode;
  class?: string;
  children?: ComponentChildren;
}

type Native = Omit<ComponentProps<"button">, keyof Look>;

function dress<Rest>({ kind = "plain", size, wide, icon, children, ...rest }: Look & Rest) {
  return {
    ...rest,
    class: classes(
      "button",
      `button-${kind}`,
      size && `button-${size}`,
      wide && "button-wide",
      rest.class,
    ),
    children: <>{icon && <Icon of={icon} />}{children}</>,
  };
}

export function Button(props: Look & Native) {
  return <Tappable {...dress(props)} />;
}

/** A link that looks like a button. `href` is relative to the home page. */
export function LinkButton(props: Look & { href: string; target?: string }) {
  return <TappableLink {...dress(props)} />;
}

/** A round button with only an icon. `label` is its name and its tooltip. */
export function IconButton(
  { label, kind = "quiet", ...rest }: Look & Native & { icon: IconNode; label: string },
) {
  return (
    <Button
      {...rest}
      kind={kind}
      class={classes("button-round", rest.class)}
      aria-label={label}
      title={label}
    />
  );
}
