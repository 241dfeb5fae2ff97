// Starts a host on loopback, and a browser with phones and projectors to point at it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const HERE = fileURLToPath(new URL(".", import.meta.url));
const PARLOR = process.env.PARLOR ?? join(HERE, "../../target/debug/parlor");

export const PHONE = { width: 375, height: 667 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const PROJECTOR = { width: 1280, height: 720 };

/** @param {import("node:stream").Readable} stream */
const linesOf = (stream) => createInterface({ input: stream })[Symbol.asyncIterator]();

export class Host {
  /** Its home, which outlasts a kill. */
  home = mkdtempSync(join(tmpdir(), "parlor-"));
  url = "";
  secretLink = "";

  /** @param {string[]} options */
  async start(...options) {
    const env = { ...process.env, XDG_STATE_HOME: this.home, XDG_DATA_HOME: this.home };
    const words = ["--json", "--keep-going", "--seed", "1", "host", "--bind", "127.0.0.1", ...options];
    this.process = spawn(PARLOR, words, { cwd: HERE, env });
    this.replies = linesOf(this.process.stdout);
    for await (const line of linesOf(this.process.stderr)) {
      this.url = /Join at (\S+)/.exec(line)?.[1] ?? this.url;
      this.secretLink = /Host only (\S+)/.exec(line)?.[1] ?? "";
      if (this.secretLink) return this;
    }
    throw new Error("the host did not start");
  }

  /** Runs a command, which must succeed. @param {string} command @returns {Promise<unknown>} */
  async say(command) {
    this.process?.stdin.write(`${command}\n`);
    for (;;) {
      const reply = JSON.parse((await this.replies?.next())?.value);
      assert.ok(reply.ok, JSON.stringify(reply));
      if (reply.command === command) return reply.value;
    }
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Whatever any page did wrong: a script's error, a broken policy, a request to someone else. @type {string[]} */
export const faults = [];

/**
 * A device with cookies of its own.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {typeof PHONE} viewport
 * @param {"light" | "dark"} colorScheme
 */
export async function device(browser, url, viewport, colorScheme = "light") {
  const page = await (await browser.newContext({ viewport, colorScheme })).newPage();
  page.setDefaultTimeout(Number(process.env.TIMEOUT ?? 30_000));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  await page.goto(url);
  return page;
}

/** @param {Page} page @param {string} name */
export async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  await page.locator("#view").waitFor();
  return page;
}

/** @param {Page} page @param {string | RegExp} text */
export const sees = (page, text) => page.locator("main").getByText(text).first().waitFor();

/** Presses a button once the last tap has been dealt with. @param {Page} page @param {string | RegExp} name */
export async function tap(page, name) {
  await page.locator("#view:not([aria-busy])").getByRole("button", { name }).first().click();
}

/** Checks that nothing spills over, and keeps a picture if SCREENSHOTS names a folder. @param {Page} page @param {string} name */
export async function look(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
  const spills = await page.evaluate(() => {
    const { scrollWidth, scrollHeight, className } = document.documentElement;
    return scrollWidth > innerWidth || (className === "projector" && innerWidth > innerHeight && scrollHeight > innerHeight);
  });
  assert.ok(!spills, `${name} does not fit its screen`);
}
