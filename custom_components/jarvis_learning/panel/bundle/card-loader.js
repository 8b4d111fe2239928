customElements.whenDefined("home-assistant").then(()=>import("./cards-Y3IRA27G.js")).then(({defineCards:e})=>e());
