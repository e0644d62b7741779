import "./powers.css";

export { Cast } from "./cast.tsx";
export { Hand } from "./hand.tsx";
export { PowersButton } from "./spend.tsx";
