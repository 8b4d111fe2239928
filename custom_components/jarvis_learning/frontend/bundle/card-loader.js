customElements.whenDefined("home-assistant").then(()=>import("./cards-YXXV3UYR.js"));
