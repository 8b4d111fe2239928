customElements.whenDefined("home-assistant").then(()=>import("./cards-EQ5GIGSR.js")).then(({defineCards:e})=>e());
