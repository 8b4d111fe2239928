customElements.whenDefined("home-assistant").then(()=>import("./cards-J4LE4I5N.js")).then(({defineCards:e})=>e());
