customElements.whenDefined("home-assistant").then(()=>import("./cards-PHPWKAEX.js")).then(({defineCards:e})=>e());
