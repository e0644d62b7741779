export { Credits } from "./credits.tsx";
export { Scene } from "./scene.tsx";
export { EndingScreen } from "./screen.tsx";
