// Light or dark: as the system has it, until the user chooses.

import { onClick } from "./dom.js";

/** @param {() => void} changed */
export function connectTheme(changed) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const apply = () => {
    dataset.theme = localStorage.getItem("theme") ?? (system.matches ? "dark" : "light");
    changed();
  };
  onClick("theme", () => {
    localStorage.setItem("theme", dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
