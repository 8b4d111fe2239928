customElements.whenDefined("home-assistant").then(()=>import("./cards-EKQGPK3A.js")).then(({defineCards:e})=>e());
