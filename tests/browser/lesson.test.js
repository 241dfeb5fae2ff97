// Plays a lesson and the other games in Chromium, by what a person sees and presses.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Host, PHONE, PROJECTOR, SMALL_PHONE, device, faults, joinAs, launch, look, sees, tap } from "./room.js";

const browser = await launch();
after(() => browser.close());

/** @param {import("node:test").TestContext} context */
async function hostFor(context) {
  const host = await new Host().start("--port", "0");
  context.after(async () => {
    await Promise.all(browser.contexts().map((each) => each.close()));
    await host.close();
    assert.deepEqual(faults.splice(0), []);
  });
  return host;
}

test("a class plays a lesson from the lobby to the podium", async (context) => {
  const host = await hostFor(context);
  const screen = await device(browser, `${host.url}/screen`, PROJECTOR, "dark");
  const teacher = await device(browser, host.secretLink, PHONE);
  const ann = await device(browser, host.url, PHONE);
  await look(ann, "join");
  await joinAs(ann, "Ann");
  const bo = await device(browser, new URL(host.url).origin, SMALL_PHONE, "dark");
  await bo.getByLabel("The code").fill(host.url.slice(-6).toLowerCase());
  await bo.keyboard.press("Enter");
  await joinAs(bo, "Bo");
  await sees(screen, "2 people are here");
  await look(screen, "lobby");

  // A reload in mid-question, and a late joiner.
  await host.say("quiz start lesson.yaml --class --in-order --time 10m");
  await sees(ann, "shortest day");
  await look(ann, "question-phone");
  await tap(ann, "Jupiter");
  await sees(screen, "1 of 2 answered");
  await look(screen, "question");
  await ann.reload();
  await sees(ann, "Your answer is in");
  await look(ann, "answered-phone");
  assert.ok(Number(await screen.getByRole("timer").textContent()) > 0);
  const cy = await joinAs(await device(browser, host.url, PHONE, "dark"), "Cy");
  await tap(cy, "Earth");
  await sees(screen, "2 of 3 answered");
  await tap(teacher, "Reveal");
  await sees(ann, "Right!");
  await sees(bo, "No answer");
  await sees(screen, "bulges at its equator");
  await Promise.all([look(screen, "reveal"), look(ann, "right-phone"), look(cy, "wrong-phone"), look(teacher, "host")]);

  // A typed answer, half of which outlives the host being killed.
  await tap(teacher, "Next");
  await bo.getByLabel("Your answer").fill('The "loonie"');
  await host.kill();
  await bo.getByText("Reconnecting").waitFor();
  await host.start("--resume");
  await bo.getByText("Reconnecting").waitFor({ state: "hidden" });
  await bo.keyboard.type(" $1");
  await look(bo, "typed-phone");
  await bo.keyboard.press("Enter");
  await sees(screen, "1 of 3 answered");
  await host.say("quiz reveal");
  await sees(bo, "Right!");

  // Ten options to tick.
  await host.say("quiz next");
  for (const metal of ["Tin", "Iron", "Zinc"]) await bo.getByLabel(metal).check();
  await Promise.all([look(bo, "several-phone"), look(screen, "several")]);
  await tap(bo, "Send");
  await sees(bo, "Your answer is in");
  await host.say("quiz reveal");
  await screen.emulateMedia({ colorScheme: "light" });
  await sees(screen, "1 of 3 right");
  await look(screen, "several-reveal");

  // A long question with code, answered from the keyboard.
  await host.say("quiz next");
  await Promise.all([sees(ann, "<b>not bold</b>"), sees(bo, "range(1, 4)"), sees(screen, "range(1, 4)")]);
  await Promise.all([look(bo, "code-phone"), look(screen, "code")]);
  await ann.keyboard.press(await ann.getByRole("button", { name: "14," }).locator(".shape").innerText());
  await sees(ann, "Your answer is in");
  await host.say("quiz reveal");

  // Right to left, and the end.
  await host.say("quiz next");
  await sees(cy, "צרפת");
  assert.equal(await cy.getByRole("heading").evaluate((it) => getComputedStyle(it).direction), "rtl");
  await look(cy, "hebrew-phone");
  for (const phone of [ann, cy, bo]) await tap(phone, phone === bo ? "רומא" : "פריז");
  await sees(screen, "Ann wins!");
  await Promise.all([look(screen, "podium"), look(ann, "podium-phone")]);
  assert.deepEqual(await host.say("print quiz.marks"), { Ann: 3, Bo: 2, Cy: 1 });

  await host.say("room kick Cy");
  await sees(cy, "no longer in the room");
});

test("a long passage shows the gap that it asks about, with the answers in sight", async (context) => {
  const host = await hostFor(context);
  const screen = await device(browser, `${host.url}/screen`, PROJECTOR);
  const ann = await joinAs(await device(browser, host.url, SMALL_PHONE), "Ann");
  const filler = "The river runs on past the mill. ".repeat(60);
  const gaps = [{ options: ["sea", "sky"], answer: 1 }, { accept: ["salt"] }];
  const question = { kind: "gaps", text: `${filler}It ends in the ___, which tastes of ___. ${filler}`, gaps };
  const file = join(host.home, "passage.yaml");
  writeFileSync(file, JSON.stringify({ questions: [question] }));

  await host.say(`quiz start '${file}' --class`);
  for (const page of [ann, screen]) {
    const gap = await page.locator(".lead .warn").boundingBox();
    const passage = await page.locator(".lead").boundingBox();
    assert.ok(gap && passage && gap.y > passage.y && gap.y < passage.y + passage.height);
    assert.ok(passage.height < (page.viewportSize()?.height ?? 0) / 2);
  }
  await Promise.all([look(ann, "passage-phone"), look(screen, "passage")]);
});

test("the other games play by tapping", async (context) => {
  const host = await hostFor(context);
  const screen = await device(browser, `${host.url}/screen`, PROJECTOR);
  const ann = await joinAs(await device(browser, host.url, PHONE), "Ann");
  const bo = await joinAs(await device(browser, host.url, SMALL_PHONE, "dark"), "Bo");

  await host.say("chess start --fen '4k3/1P3ppp/8/8/8/8/5PPP/R3K2R w KQ - 0 1' --clock 10+0");
  await host.say("chess h3 h6");
  await host.say("room seat Ann white");
  await host.say("room seat Bo black");
  for (const name of ["b7 white pawn", /^b8/, /^knight/]) await tap(ann, name);
  await tap(bo, "e8 black king");
  await Promise.all([look(bo, "chess-phone"), look(screen, "chess")]);
  // The piece must stay lifted while the clock ticks.
  const clock = await bo.locator(".note").last().innerText();
  await bo.locator(".note").last().filter({ hasNotText: clock }).waitFor();
  await tap(bo, /^e7/);
  await ann.getByLabel("e7 black king").waitFor();
  assert.deepEqual(await host.say("print chess.moves"), ["h3", "h6", "b8=N", "Ke7"]);

  await host.say("hang start --word 'ice cream'");
  await host.say("room seat Ann Player");
  for (const letter of [/^e$/, /^z$/]) await tap(ann, letter);
  await sees(bo, "no z");
  await Promise.all([look(ann, "hangman-phone"), look(screen, "hangman")]);
  await ann.getByText("Other moves").click();
  await ann.getByRole("textbox").fill("solve ice cream");
  await tap(ann, "Send");
  await sees(screen, "Won!");

  await host.say("quiz start");
  await tap(ann, "audience");
  await bo.locator("button.tile").first().click();
  await screen.locator(".shares").waitFor();
  await Promise.all([look(ann, "ladder-phone"), look(screen, "ladder")]);

  await host.say("arena start");
  await host.say("room seat Ann wizard");
  await tap(ann, /^fireball/);
  await sees(screen, "Turn 2");
  await Promise.all([look(ann, "arena-phone"), look(screen, "arena")]);

  await host.say("tictactoe start --players Ann,Bo");
  await tap(ann, "row 2, column 2");
  await tap(bo, "row 1, column 1");
  await sees(ann, /Ann/);
  await look(ann, "tictactoe-phone");

  await host.say("dice start --players Ann,Bo");
  await Promise.all([sees(ann, "Your dice"), sees(bo, "Your dice"), sees(screen, "Dice left")]);
  assert.equal(await screen.getByText("Your dice").count(), 0);
  assert.equal(await ann.locator("footer").getByRole("button").count(), 6);
  await ann.getByRole("combobox").selectOption({ index: 1 });
  await tap(ann, /^2 3$/);
  await sees(bo, "The bid is 2 × 3");
  await look(bo, "dice-phone");
  await tap(bo, "liar");
  await sees(ann, "loses a die");
});
