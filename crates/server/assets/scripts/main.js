// The one script of every page. The server joins it with all that it imports, so the names at the
// top of these files must differ. Nothing in them may need more than Safari 15.

import { sendAttempts, writeOutbox } from "./attempts.js";
import "./board.js";
import { setZoneCookie } from "./day.js";
import { IS_EMBEDDED } from "./dom.js";
import { ExercisePage } from "./exercise.js";
import "./notifications.js";
import "./record-file.js";
import { StartForm } from "./home.js";
import "./install.js";
import { keepFormsOverLanguageSwitch } from "./language.js";
import { LivePart } from "./live.js";
import { dropKeptPages, keepExercises } from "./offline.js";
import "./picker.js";
import "./resume.js";
import "./share.js";
import { StudyPage } from "./study.js";
import { TablePage } from "./table.js";

for (const root of document.querySelectorAll("[data-live]")) {
  if (root instanceof HTMLElement) new (root.id === "table" ? TablePage : LivePart)(root);
}
const pageContent = document.getElementById("content");
const hasSwaps = pageContent?.querySelector("[data-swap]") && !document.getElementById("table");
if (pageContent && hasSwaps) new StudyPage(pageContent);
const startForm = document.getElementById("start");
if (startForm instanceof HTMLFormElement) new StartForm(startForm);
keepFormsOverLanguageSwitch();

if (new URLSearchParams(location.search).has("forgotten")) {
  writeOutbox([]);
  setZoneCookie(0);
  dropKeptPages();
}
if (!IS_EMBEDDED) sendAttempts();
if (document.querySelector("[data-has-practised]")) keepExercises(false);
const [exerciseRoot, exerciseSet] = ["exercise", "set"].map((id) => document.getElementById(id));
if (exerciseRoot && exerciseSet) new ExercisePage(exerciseRoot, exerciseSet);
