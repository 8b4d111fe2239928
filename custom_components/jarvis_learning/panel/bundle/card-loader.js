customElements.whenDefined("home-assistant").then(()=>import("./cards-3GZ5C2GP.js")).then(({defineCards:e})=>e());
