import "./dialogs.css";

export { AllowedWords } from "./allowed-words.tsx";
export { AppealQuestion } from "./appeal-question.tsx";
export { Hearing } from "./hearing.tsx";
export { PackDialog } from "./pack-dialog.tsx";
