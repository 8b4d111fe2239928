customElements.whenDefined("home-assistant").then(()=>import("./cards-YU54CGGG.js")).then(({defineCards:e})=>e());
