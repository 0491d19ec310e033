// The list of levels, and the player's best on each.
import { find, make } from "./dom";
import type { Game, Level } from "./views";

const KEY = "pursuit-ladder-1";

/** By title: "par", or "won" in more days. Storage may be off, or hold anything. */
function load(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export class Ladder {
  private readonly results = load();

  constructor(
    readonly levels: Level[],
    private readonly onChoose: (level: number) => void,
  ) {}

  firstUnwon(): number {
    return this.levels.find((level) => !this.results[level.title])?.number ?? 1;
  }

  show(game: Game): void {
    const title = this.levels[game.level - 1]?.title;
    if (title && game.status === "won" && this.results[title] !== "par") {
      this.results[title] = game.turns <= (game.par ?? 0) ? "par" : "won";
      try {
        localStorage.setItem(KEY, JSON.stringify(this.results));
      } catch {
        // Progress then lasts until the page is closed.
      }
    }
    find("ladder").replaceChildren(...this.levels.map((level) => this.rung(level, level.number === game.level)));
  }

  private rung({ number, title }: Level, current: boolean): HTMLElement {
    const result = this.results[title] === "par" ? "par" : this.results[title] ? "won" : "";
    const button = make("button", result, String(number));
    button.title = title;
    button.setAttribute("aria-label", `Level ${number}: ${title}${result && (result === "par" ? ", won in par" : ", won")}`);
    if (current) button.setAttribute("aria-current", "step");
    button.onclick = () => this.onChoose(number);
    const item = make("li");
    item.append(button);
    return item;
  }
}
