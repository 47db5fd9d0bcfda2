// The switches for the language and the theme, which each page of the site has.
import { element, shape } from "../../views/replay/page/dom.js";
import { languages, pageLanguage, switchLanguage, tr } from "../../views/replay/page/messages.js";
import { recall, remember } from "./storage.js";

const HALF_DISC = "M8 0a8 8 0 100 16A8 8 0 008 0zm0 1.5v13a6.5 6.5 0 000-13z";

function languageSwitch() {
  const select = document.createElement("select");
  for (const [code, name] of languages) {
    select.add(Object.assign(new Option(name, code), { lang: code }));
  }
  select.addEventListener("change", () => switchLanguage(select.value));
  return Object.assign(select, { id: "language", title: tr("Language"), value: pageLanguage });
}

/** @param {() => void} onChange */
function themeButton(onChange) {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const choose = (/** @type {string} */ theme) => {
    dataset.theme = theme;
    onChange();
  };
  const icon = shape("path", { "fill-rule": "evenodd", d: HALF_DISC });
  const button = element("button", "", shape("svg", { viewBox: "0 0 16 16" }, icon));
  system.addEventListener("change", () => choose(system.matches ? "dark" : "light"));
  button.addEventListener("click", () => {
    choose(dataset.theme === "dark" ? "light" : "dark");
    remember("theme", dataset.theme);
  });
  choose(recall("theme") ?? (system.matches ? "dark" : "light"));
  return Object.assign(button, { id: "theme", title: tr("Light or dark") });
}

/**
 * A change of language loads the page again.
 * @param {HTMLElement} box
 * @param {() => void} onThemeChange
 */
export function addPreferences(box, onThemeChange = () => {}) {
  const controls = [languageSwitch(), themeButton(onThemeChange)];
  for (const control of controls) control.setAttribute("aria-label", control.title);
  box.append(...controls);
}
