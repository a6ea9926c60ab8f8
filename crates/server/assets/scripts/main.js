// The one script of every page. The server joins it with all that it imports, so the names at the
// top of these files must differ. Nothing in them may need more than Safari 15.

import "./resume.js";
import "./share.js";
import { startStudy } from "./study.js";
import { startTable } from "./table.js";

const liveTable = document.getElementById("table");
if (liveTable) startTable(liveTable);
else startStudy();
