const TAP_MILLISECONDS = 400;
const TAP_PIXELS = 24;

/**
 * Make a double click, a double tap or a held Enter key one click on all that an element holds.
 * By the second, another row or a dialog may have moved under the pointer.
 */
export function takeSingleClicks(element: HTMLElement): void {
  let last: PointerEvent | undefined;
  let isSecondTap = false;

  // Not every phone counts its taps in `detail`.
  const press = (event: PointerEvent) => {
    isSecondTap =
      event.pointerType !== "mouse" &&
      last !== undefined &&
      event.timeStamp - last.timeStamp < TAP_MILLISECONDS &&
      Math.hypot(event.x - last.x, event.y - last.y) < TAP_PIXELS;
    last = event;
  };
  const click = (event: MouseEvent) => {
    if (event.detail > (isSecondTap ? 0 : 1)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  const type = (event: KeyboardEvent) => {
    const isNewLine = event.composedPath()[0] instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !isNewLine) event.preventDefault();
  };
  element.addEventListener("pointerdown", press, { capture: true });
  element.addEventListener("click", click, { capture: true });
  element.addEventListener("keydown", type, { capture: true });
}
