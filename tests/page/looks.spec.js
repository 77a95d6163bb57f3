import { clearboard, expect, test } from "./table.js";

test("100,000 pegs play back, pan, zoom and survive a reload", async ({ table, page }) => {
  await table.drop({ "large.in": clearboard("pegs generate --shape blob --size 100000") });
  await table.shows("left", "100,000");
  await table.press("Solve");
  await table.shows("headline", "Playing");
  await page.selectOption("#speed", "1000");
  const camera = () => table.view(({ camera }) => ({ scale: camera.scale, column: camera.middle[1] }));
  const start = await camera();
  await page.mouse.move(400, 350);
  await page.mouse.wheel(0, -600);
  await expect.poll(async () => (await camera()).scale).toBeGreaterThan(2 * start.scale);
  const zoomed = await camera();
  await page.mouse.down();
  await page.mouse.move(300, 350, { steps: 3 });
  await page.mouse.up();
  expect((await camera()).column).toBeGreaterThan(zoomed.column + 5);
  await table.press("Fit the board");
  expect(await camera()).toEqual(start);
  await page.selectOption("#speed", "100000");
  await table.shows("headline", "Solved!");
  await page.reload();
  await table.shows("steps", "99,999");
});

test("steps are animated, unless the user wants no motion", async ({ table, page }) => {
  const animates = () =>
    table.view(
      (view) =>
        new Promise((done) => {
          view.session.addEventListener("step", () => done(view.animation !== null));
          view.session.play(view.session.position.legal[0]);
        }),
    );
  expect(await animates()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animates()).toBe(false);
  await table.press("Solve");
  await table.shows("answer-headline", /Best possible/);
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeEnabled();
  await table.shows("steps", "2");
});

test("the theme follows the system until it is chosen", async ({ table, page }) => {
  const light = await table.pixel(3.5, 3.5);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => table.pixel(3.5, 3.5)).not.toBe(light);
  await table.press("Switch light and dark");
  await page.reload();
  expect(await table.pixel(3.5, 3.5)).toBe(light);
});

test("every control has a name for a screen reader", async ({ table, page }) => {
  await expect(page.getByRole("application")).toHaveAccessibleName("Peg board of 7 rows and 7 columns");
  for (const name of ["New", "Open", "Download", "How to play", "Edit"]) {
    await table.press(name);
    const within = name === "Edit" ? "body" : "dialog[open]";
    for (const control of await page.locator(`${within} :is(button, input, select, textarea):visible`).all())
      await expect(control).toHaveAccessibleName(/\w/);
    await table.keys("Escape");
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the page fits, and plays by touch", async ({ table, page }) => {
    for (const cell of [
      [4, 6],
      [4, 4],
    ])
      await page.touchscreen.tap(...(await table.point(...cell)));
    await table.shows("left", "31");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(page.locator("#solve")).toBeInViewport();
  });

  test("two fingers zoom", async ({ table, page }) => {
    const scale = () => table.view(({ camera }) => camera.scale);
    const [[x, y], before, touch] = [
      await table.point(4, 4),
      await scale(),
      await page.context().newCDPSession(page),
    ];
    for (const [type, gap] of [
      ["touchStart", 20],
      ["touchMove", 40],
      ["touchMove", 60],
    ])
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [
          { x: x - gap, y },
          { x: x + gap, y },
        ],
      });
    await expect.poll(scale).toBeGreaterThan(1.5 * before);
  });
});
