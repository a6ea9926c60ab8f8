// The one script of every page. The server joins it with all that it imports, so the names at the
// top of these files must differ. Nothing in them may need more than Safari 15.

import "./board.js";
import "./difficulties.js";
import "./lists.js";
import "./live.js";
import "./notifications.js";
import "./record-file.js";
import "./home.js";
import "./install.js";
import { keepFormsOverLanguageSwitch } from "./language.js";
import "./resume.js";
import "./share.js";
import { StudyPage } from "./study.js";
import { TablePage } from "./table.js";

const liveTable = document.getElementById("table");
const pageContent = document.getElementById("content");
if (liveTable) new TablePage(liveTable);
else if (pageContent?.querySelector("[data-swap]")) new StudyPage(pageContent);
keepFormsOverLanguageSwitch();
