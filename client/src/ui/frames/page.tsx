/** The frame and furniture of every page that is not a game. */

import { House, type IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "../art/icon.tsx";
import { Tile } from "../art/tile.tsx";
import { classes } from "../classes.ts";
import { Button, LinkButton } from "../controls/button.tsx";
import { useRemote } from "../keys/remote.ts";
import { type Mood, useSetting } from "../browser/mood.ts";
import "./page.css";

/** Its size follows the size of the text around it. */
export function Logo() {
  return (
    <span class="logo" role="img" aria-label="Word Parlour">
      {[..."WORD"].map((letter) => (
        <Tile key={letter} look={letter === "O" ? "accent" : "face"}>{letter}</Tile>
      ))}
      <span class="logo-name">Parlour</span>
    </span>
  );
}

interface PageProps {
  title: string;
  mood?: Mood;
  /** Wide enough for reading, where the default suits a form. */
  wide?: boolean;
  children: ComponentChildren;
}

/** One scrolling column under the logo, which leads home. */
export function Page({ title, mood = "night", wide, children }: PageProps) {
  useSetting(title, mood);
  useRemote();
  return (
    <div class="page">
      <header class="page-head">
        <a href="./">
          <Logo />
        </a>
      </header>
      <main class={classes("page-body", wide && "page-body-wide")}>{children}</main>
    </div>
  );
}

interface MessageProps {
  icon: IconNode;
  title: string;
  text: ComponentChildren;
  onRetry?(): void;
  /** What can be done about it. The way home is always offered. */
  children?: ComponentChildren;
}

/** A page that says what has happened and what to do next. */
export function Message({ icon, title, text, onRetry, children }: MessageProps) {
  return (
    <Page title={title}>
      <section class="card message stack">
        <span class="emblem">
          <Icon of={icon} />
        </span>
        <h1>{title}</h1>
        <p class="soft" role="alert">{text}</p>
        {onRetry && <Button kind="primary" onClick={onRetry}>Try again</Button>}
        {children}
        <LinkButton kind="quiet" icon={House} href="./">Home</LinkButton>
      </section>
    </Page>
  );
}

/** Fills its parent. It fades in late, so that a quick load shows nothing. */
export function Loading({ text = "Loading…" }: { text?: string }) {
  return (
    <div class="loading" role="status">
      <span aria-hidden="true">
        <Tile />
        <Tile look="accent" />
        <Tile />
      </span>
      {text}
    </div>
  );
}
