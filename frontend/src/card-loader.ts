// Every page loads this. Home Assistant replaces the element registry while it starts,
// so elements that were defined any earlier would be lost.
void customElements
  .whenDefined("home-assistant")
  .then(() => import("./cards/cards"))
  .then(({ defineCards }) => defineCards());
