import { remember } from "../kit/remembered.js";
import { say } from "../kit/words.js";
import { Stage } from "../table/stage.js";
import { Coach } from "./coach.js";
import { finish } from "./finish.js";
import { Lesson } from "./lesson.js";

document.title = say("learn.title");

const coach = new Coach();
/** @type {Stage} */
const stage = new Stage({ code: "", send: (command) => lesson.send(command) });
const lesson = new Lesson((message) => stage.hear(message), coach);
document.body.prepend(coach.element);

await lesson.run();
remember("offered_lesson", true);

coach.element.remove();
stage.show(finish());
