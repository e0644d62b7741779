import { useFit } from "../../../ui/kit.ts";
import "./headline.css";

interface HeadlineProps {
  as: "h1" | "h2";
  /** In pixels, for a sentence that fits on one line. */
  size: number;
  children: string;
}

/** A sentence on the shared screen. Long names make it smaller, and never taller or cut short. */
export function Headline({ as: Heading, size, children }: HeadlineProps) {
  const heading = useFit<HTMLHeadingElement>(size, children);
  return (
    <Heading ref={heading} class="ln-screen-headline" style={{ "--size": `${size}px` }}>
      <span>{children}</span>
    </Heading>
  );
}
