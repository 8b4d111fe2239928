customElements.whenDefined("home-assistant").then(()=>import("./cards-XV3MSBLF.js"));
