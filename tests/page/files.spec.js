import { clearboard, example, expect, lines, test } from "./table.js";

test("the gallery and both generators start games", async ({ table, page }) => {
  await table.press("New");
  await table.press("Wiegleb");
  await table.shows("left", "44");
  await table.press("New");
  await page.getByLabel("Seed").fill("7");
  await table.press("Generate");
  await table.shows("name", "Disc 9, seed 7");
  expect(`9/0/${await table.drawing()}/`).toBe(
    clearboard("pegs generate --shape disc --size 9 --seed 7").replaceAll("\n", "/"),
  );
  await table.press("XOXO");
  await table.shows("left", "30");
  await table.press("New");
  await page.locator("[name=rows]").fill("8");
  await table.press("Generate");
  await table.shows("left", "48");
  await table.press("Pegs");
  await table.shows("name", "Disc 9, seed 7");
});

test("the editor draws a board, and keeps its draft over a reload", async ({ table, page }) => {
  await table.press("Edit");
  await page.fill("#draft-rows", "3");
  await page.fill("#draft-columns", "5");
  await table.press("Hole");
  await table.press("Fill with the brush");
  await table.press("Play it");
  await table.shows("draft-error", "Draw at least one peg.");
  await table.press("Wall");
  await table.drag([1, 1], [1, 5]);
  await page.reload();
  await table.click([2, 1], [2, 2]);
  await table.press("Play it");
  await table.shows("name", "Your board");
  expect(await table.drawing()).toBe("xxxxx/yyooo/ooooo");
  await table.open("#v=1&game=xoxo&board=XXO/OOX");
  await table.press("Edit");
  await table.click([1, 3]);
  await table.press("Play it");
  await table.shows("draft-error", /already holds a line of three/);
  await table.press("Cancel");
  expect(await table.drawing()).toBe("XXO/OOX");
});

test("every kind of board file opens", async ({ table, page }) => {
  await table.drop({ "list.in": [...Buffer.from(`\ufeff${lines("1000000001/2/7 7/7 8/")}`, "utf16le")] });
  await table.shows("left", "2");
  await table.click([7, 9]);
  await table.shows("score", "90");
  await table.drop({ "ids.txt": lines("3x1:PPH/4x1:PPHP/") });
  await page.fill("#index", "2");
  await table.keys("Enter");
  await table.shows("left", "3");
  await table.drop({ "cases.txt": example("xoxo.txt") });
  await table.shows("left-label", "Tiles");
  await table.press("Download");
  expect(await table.download("save-contest")).toEqual(["cases.out", example("xoxo.out")]);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "ＹＹ．");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await table.shows("left", "2");
  await table.press("Open");
  await page.fill("#text", "**-*");
  await page.fill("#symbols", "*,-,#");
  await table.press("Open the text");
  await table.shows("left", "3");
  await table.press("Open");
  await page.fill("#symbols", "");
  await page.setInputFiles("#file", {
    name: "a.in",
    mimeType: "text/plain",
    buffer: Buffer.from(example("04-french.in")),
  });
  await table.shows("left", "36");
});

test("a dropped answer plays up to its first illegal jump", async ({ table }) => {
  await table.drop({ "a.out": lines("2 4 D/3 2 R/3 2 R/1 3 D/"), "a.in": example("03-english.in") });
  await table.shows("answer-headline", "Jump 3 is illegal");
  await table.shows("answer-detail", "(3, 2) right: there is no peg at (3, 2).");
  await table.shows("headline", "The answer stops here");
  await table.shows("steps", "2");
});

test("the swaps of xoxo solve --moves play on the board they are for", async ({ table, page }) => {
  const cases = lines(`2 3/${"XOX/XOX/".repeat(4)}XXO/OOX/`);
  await table.drop({ "cases.txt": cases });
  await page.fill("#index", "5");
  await table.keys("Enter");
  await table.drop({ "moves.txt": clearboard("xoxo solve --moves", cases) });
  await table.shows("headline", "Solved!");
});

test("a bad file names its line, changes nothing, and is never markup", async ({ table, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await table.drop({ [markup]: "3\n1\n<b>1</b>\n" });
  await table.shows("detail", `${markup}: Line 3: expected a peg as 'row column', found '<b>1</b>'`);
  await table.shows("left", "32");
  await table.drop({ [markup]: "yyo" });
  await page.reload();
  await table.shows("name", markup);
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("downloads are in the contest's formats", async ({ table }) => {
  await table.click([2, 4], [4, 4]);
  await table.shows("steps", "1");
  await table.press("Download");
  expect(await table.download("save-board")).toEqual(["english.in", clearboard("pegs generate english")]);
  expect(await table.download("save-answer")).toEqual(["english.out", "2 4 D\n"]);
});

test("the address holds the game, with what was undone", async ({ table, page }) => {
  await page.selectOption("#target", "any");
  await table.click([2, 4], [4, 4], [3, 2], [3, 4]);
  await table.press("Undo, or step back");
  const address =
    "#v=1&game=pegs&name=English&target=any&board=7/0/xxyyyxx/xxyyyxx/yyyyyyy/yyyoyyy/yyyyyyy/xxyyyxx/xxyyyxx&steps=2_4_D/3_2_R&at=1";
  await expect.poll(() => new URL(page.url()).hash).toBe(address);
  await table.open(address);
  await table.shows("steps", "1");
  await table.press("Redo, or step forward");
  await table.shows("left", "30");
  await expect(page.locator("#target")).toHaveValue("any");
  await table.open("#v=99&board=?");
  await table.shows("detail", /newer clearboard/);
  expect(page.url()).toContain("v=99");
});

test("an address of version 1 may hold XOXO's swaps, or a draft", async ({ table }) => {
  await table.open("#v=1&game=xoxo&name=Two%20rows&board=XXO/OOX&steps=1_3_D&at=1");
  expect(await table.drawing()).toBe(".../...");
  await table.open("#v=1&game=pegs&name=Small&board=yyoy/oooo&draft=xyx/yoy");
  expect(await table.drawing()).toBe("xyx/yoy");
});

test("Back returns to the game that a new board replaced, and a draft outlasts the other game", async ({
  table,
  page,
}) => {
  await table.click([2, 4], [4, 4]);
  await table.drop({ "new.txt": "yyo" });
  await table.shows("left", "2");
  await page.goBack();
  await table.shows("left", "31");
  await page.goForward();
  await table.shows("left", "2");
  await table.press("Edit");
  await table.click([1, 3]);
  for (const size of ["1", "3"]) await page.fill("#draft-columns", size).then(() => table.keys("Enter"));
  await table.press("XOXO");
  await table.shows("left", "30");
  await table.press("Pegs");
  await expect.poll(() => table.drawing()).toBe("yyy");
});
