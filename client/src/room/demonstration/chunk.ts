export { DemonstrationPhone, DemonstrationStrip } from "./phone.tsx";
export { Rerun } from "./rerun.tsx";
export { DemonstrationScreen } from "./screen.tsx";
