export { FinalePhone } from "./finale/phone.tsx";
export { FinaleScreen } from "./finale/screen.tsx";
export { IntervalScreen } from "./interval/screen.tsx";
