// Every kind of widget and every part. An exported page gets a copy with only those that it shows.
import { counts } from "./panels/counts.js";
import { rates } from "./panels/rates.js";
import { threshold } from "./panels/threshold.js";
import { bars } from "./parts/bars.js";
import { cases } from "./parts/cases.js";
import { cost } from "./parts/cost.js";
import { matrix } from "./parts/matrix.js";
import { people } from "./parts/people.js";
import { post_test } from "./parts/post_test.js";
import { pr } from "./parts/pr.js";
import { roc } from "./parts/roc.js";
import { scores } from "./parts/scores.js";
import { tree } from "./parts/tree.js";
import { buttons } from "./questions/button_question.js";
import { exercise } from "./questions/exercise.js";
import { practice } from "./questions/practice.js";
import { table } from "./questions/table.js";

export const KINDS = { counts, rates, threshold, buttons, exercise, practice, table };
export const PARTS = { bars, cases, cost, matrix, people, post_test, pr, roc, scores, tree };
