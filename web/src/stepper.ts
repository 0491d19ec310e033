// Steps through the days of a plan or of a cat's route.
import { make } from "./dom";

export class Stepper {
  private timer = 0;

  constructor(private readonly frame: HTMLElement) {}

  clear(): void {
    clearInterval(this.timer);
    this.frame.replaceChildren();
  }

  /** With `plays`, runs through the days once by itself, unless motion is unwanted. */
  open(days: number, show: (day: number) => void, plays = false): void {
    this.clear();
    if (!days) return;
    const slider = Object.assign(make("input"), { type: "range", min: "1", max: String(days) });
    const label = make("output");
    const go = (day: number) => {
      slider.value = String(day);
      label.textContent = `Day ${slider.value} of ${days}`;
      show(slider.valueAsNumber - 1);
    };
    const steer = (day: number) => {
      clearInterval(this.timer);
      go(day);
    };
    const [back, forward] = [make("button", "", "Earlier"), make("button", "", "Later")];
    back.onclick = () => steer(slider.valueAsNumber - 1);
    forward.onclick = () => steer(slider.valueAsNumber + 1);
    slider.oninput = () => steer(slider.valueAsNumber);
    slider.setAttribute("aria-label", "Day");
    label.setAttribute("aria-live", "off");
    this.frame.append(back, slider, forward, label);
    go(plays ? days : 1);
    if (!plays || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    let day = 0;
    this.timer = setInterval(() => (++day < days ? go(day) : steer(day)), 900);
  }
}
