import { CalendarDays, Medal, RotateCcw } from "lucide";
import type { ComponentChildren } from "preact";
import type { MenuItem } from "../../ui/controls/menu.tsx";
import { navigate } from "../../ui/browser/router.ts";
import { PhoneFrame } from "../phone/frame.tsx";
import "./daily.css";
import { puzzlePath } from "./listing.ts";
import { type GoSeat, useDaily } from "./seat.ts";

interface GoFrameProps {
  seat: GoSeat;
  /** The daily's name and number if left out. */
  title?: ComponentChildren;
  status?: ComponentChildren;
  settings?: ComponentChildren;
  /** What leaving for the other dailies does to this go. */
  leaving?: string;
  menu?: (MenuItem | false)[];
  children: ComponentChildren;
}

/** The whole screen of a go at any daily. */
export function GoFrame(
  { seat, title, status, settings, leaving, menu = [], children }: GoFrameProps,
) {
  const { kind, date, number, ranked, phase } = seat.view.value;
  const daily = useDaily(kind);

  const over = phase === "over";
  return (
    <PhoneFrame
      seat={seat}
      solo
      title={title ?? (
        <>
          {daily.title} <span class="d-number">No. {number}</span>
        </>
      )}
      status={
        <>
          {!ranked && <b class="d-practice">Practice</b>}
          {status}
        </>
      }
      settings={settings}
      menu={[
        {
          icon: CalendarDays,
          label: "All the dailies",
          hint: over ? undefined : leaving ?? "This one keeps your place",
          onSelect: () => navigate("daily"),
        },
        { icon: Medal, label: "Your record", onSelect: () => navigate("record") },

        over && {
          icon: RotateCcw,
          label: "Play it again",
          hint: "For practice",
          onSelect: () => navigate(`${puzzlePath(kind, date)}/again`),
        },
        ...menu,
      ]}
    >
      {children}
    </PhoneFrame>
  );
}
