/** Runs before the legacy build, and lends an old browser what it lacks. */

import "core-js/stable/index.js";
import "focus-visible";
import dialogPolyfill from "dialog-polyfill";
import { keepMended } from "./mending.ts";
import type { Needs } from "./needs.ts";

/** Put in by the build. */
declare const NEEDS: Needs;

const { matches } = Element.prototype;
Object.assign(Element.prototype, {
  matches(this: Element, selector: string) {
    return matches.call(this, selector.replace(":focus-visible", "[data-focus-visible-added]"));
  },
});

// Chromium before 71.
if (!("fullscreenEnabled" in document) && "webkitRequestFullscreen" in Element.prototype) {
  alias(Element.prototype, "requestFullscreen");
  for (const name of ["exitFullscreen", "fullscreenElement", "fullscreenEnabled"]) {
    alias(Document.prototype, name);
  }
}

function alias(prototype: object, name: string): void {
  const prefixed = `webkit${name[0]!.toUpperCase()}${name.slice(1)}`;
  Object.defineProperty(prototype, name, Object.getOwnPropertyDescriptor(prototype, prefixed)!);
}

// Safari before 15.4. Registering gives the element a `showModal` of its own.
if (!("showModal" in document.createElement("dialog"))) {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      this.setAttribute("data-lent", "");
      // @ts-expect-error: its types are those of a module, and are published as a script's.
      dialogPolyfill.forceRegisterDialog(this);
      this.showModal();
    },
  });
}

keepMended(NEEDS);
