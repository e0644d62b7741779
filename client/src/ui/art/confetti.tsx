import { useMemo } from "preact/hooks";
import { playerStyle } from "./avatar.tsx";
import "./confetti.css";

/** One shower over the whole frame or stage. There is none for those who ask for less motion. */
export function Confetti({ pieces = 70 }: { pieces?: number }) {
  const styles = useMemo(() =>
    Array.from({ length: pieces }, (_, colour) => ({
      ...playerStyle({ colour }),
      "--drift": `${Math.random() * 12 - 6}em`,
      "--spin": `${Math.random() * 1400 - 700}deg`,
      left: `${Math.random() * 100}%`,
      animationDelay: `${Math.random() * 1.6}s`,
      animationDuration: `${2.4 + Math.random() * 2}s`,
    })), [pieces]);
  return (
    <div class="confetti" aria-hidden="true">
      {styles.map((style, index) => <i key={index} style={style} />)}
    </div>
  );
}
