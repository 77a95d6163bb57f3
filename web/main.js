// Puts the page together.

import { connectAddress, loadAddress } from "./address.js";
import { Adviser } from "./adviser.js";
import { fetchStatus } from "./api.js";
import { dialog, onClick } from "./dom.js";
import { connectDownloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { connectGallery, traditional } from "./gallery.js";
import { connectKeyboard } from "./keyboard.js";
import { Opener } from "./opener.js";
import { connectPanel } from "./panel.js";
import { Player } from "./player.js";
import { connectPointer } from "./pointer.js";
import { Session } from "./session.js";
import { connectTheme } from "./theme.js";
import { View } from "./view.js";

const session = new Session();
connectTheme(() => session.changed());
const status = await fetchStatus();
const player = new Player(session);
const adviser = new Adviser(session, player, status.most_seconds);
const editor = new Editor(session);
export const view = new View(session, adviser);
new Opener(session, player, status.most_body_bytes);
connectPanel(session, player, adviser);
connectPointer(view, editor);
connectKeyboard(view, editor);
connectGallery(session, status);
connectDownloads(session);
onClick("help", () => dialog("help").showModal());
for (const box of document.querySelectorAll("dialog"))
  box.querySelector(".close")?.addEventListener("click", () => box.close());

await session.act(async () => {
  try {
    await loadAddress(session);
  } finally {
    if (!session.puzzle.board) await session.load(traditional(status.traditional[0]));
    connectAddress(session);
  }
});
