import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

type Theme = "light" | "dark";

// The API docs keep their theme under this key too, so one choice holds for the whole site.
const KEY = "tsd-theme";

function firstTheme(): Theme {
  try {
    const chosen = localStorage.getItem(KEY);
    if (chosen === "light" || chosen === "dark") return chosen;
  } catch {
    // Without storage the system's theme will do.
  }
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

/** The button that switches between the light and the dark theme. */
export function ThemeSwitch(): JSX.Element {
  const [theme, setTheme] = useState(firstTheme);
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const choose = (): void => {
    setTheme(other);
    try {
      localStorage.setItem(KEY, other);
    } catch {
      // The choice then lasts as long as the page.
    }
  };
  return (
    <button type="button" class="icon" aria-label={`Switch to the ${other} theme`} onClick={choose}>
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
