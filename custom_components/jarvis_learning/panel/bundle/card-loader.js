customElements.whenDefined("home-assistant").then(()=>import("./cards-EFORASLZ.js")).then(({defineCards:e})=>e());
