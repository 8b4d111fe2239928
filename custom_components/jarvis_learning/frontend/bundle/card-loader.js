customElements.whenDefined("home-assistant").then(()=>import("./cards-JP5GD5C3.js"));
