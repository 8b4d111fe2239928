import{$ as S,Da as E,Ea as u,Fa as k,Ga as U,Ha as A,Ia as F,Ja as I,N as b,O as s,Q as c,T as $,W as y,X as p,Z as C,_ as l,aa as d,ba as t,ca as _,fa as L,qa as f,za as R}from"./chunk-ZZS4UTMR.js";import{a as x}from"./chunk-JFKSI6I7.js";function h(...n){return{schema:[{name:"title",selector:{text:{}}},{name:"person",selector:{entity:{filter:{domain:"person"}}}},...n],computeLabel:({name:a})=>t.of("cards.field",a),computeHelper:({name:a})=>a==="person"?t("cards.person_hint"):void 0}}var i=class extends ${constructor(){super(...arguments);this.config={};this.looks="";this.session=new _(this);this.status=new l(this,"status/get",["simulation"])}set hass(e){this.session.follow(e),this.looks=C(e)}setConfig(e){let{person:r,limit:o}=e;if(r&&!`${r}`.startsWith("person."))throw new Error(t("cards.bad_person"));if(o!=null&&!(Number.isInteger(o)&&o>0))throw new Error(t("cards.bad_limit"));this.config=e}getCardSize(){return 4}getGridOptions(){return{columns:12,min_columns:6}}async scheduleUpdate(){await d("shared"),super.scheduleUpdate()}frame(e,r,o){let m=!this.status.error&&this.status.data?.simulated_until;return s`<ha-card>
      <header class="row wrap">
        <h2 class="grow"><a href="${p}/${r}">${this.config.title||e}</a></h2>
        ${m?R(t("cards.simulated"),"info"):c}
      </header>
      ${o}
    </ha-card>`}static{this.styles=[k,b`
      :host {
        height: 100%;
        container-type: inline-size;
      }
      ha-card {
        display: block;
        height: 100%;
        padding: 16px;
        overflow-y: auto;
      }
      /* A chip goes below the text before it leaves too little room for a word. */
      .grow {
        flex-basis: 140px;
      }
      header {
        margin-bottom: 12px;
      }
      h2 {
        font-size: 20px;
        font-weight: 400;
      }
      h2 a {
        color: inherit;
        text-decoration: none;
      }
      @container (max-width: 260px) {
        ha-card {
          padding: 12px;
        }
        h2 {
          font-size: 16px;
        }
      }
    `]}};x([y()],i.prototype,"config",2),x([y()],i.prototype,"looks",2);var N=5,g=class extends i{constructor(){super(...arguments);this.rules=new l(this,"rule/list",["rules"],()=>({person:this.config.person,language:S()}))}static getConfigForm(){return h({name:"limit",selector:{number:{min:1,max:50,mode:"box"}}})}static getStubConfig(){return{limit:N}}render(){let e=u(this.rules,({items:r})=>this.list(r));return this.frame(t("common.rules_learned"),"rules",e)}list(e){let r=e.filter(({status:v})=>v!=="disabled");if(!r.length)return s`<p class="quiet">${t("common.no_rules_text")}</p>`;let o=r.slice(0,this.config.limit??N),m=r.length-o.length;return s`<ul class="list">
      ${o.map(v=>this.row(v))}
      ${m?s`<li><a href="${p}/rules">${t("cards.more",{count:m})}</a></li>`:c}
    </ul>`}row(e){let r=e.origin==="taught"?t("common.taught"):`${t("common.confidence")} ${L(e.confidence)}`;return s`<li class="row top wrap">
      <div class="grow">
        <p>${e.summary}</p>
        <p class="quiet">${E(f(this.session.hass,e.person),r)}</p>
      </div>
      ${I(e)}
    </li>`}};var w=class extends i{constructor(){super(...arguments);this.overview=new l(this,"overview/get",U,()=>({person:this.config.person,days:1}))}static getConfigForm(){return h()}render(){let{person:e}=this.config,r=e&&this.looks?f(this.session.hass,e):"Jarvis Learning",o=u(this.overview,m=>s`<div class="tiles">${A(m)}</div>`);return this.frame(r,"overview",o)}static{this.styles=[i.styles,F]}};var P=[["summary",w],["rules",g]];async function de(){await d("shared");for(let[n,a]of P){let e=`jarvis-learning-${n}-card`;customElements.define(e,a),(window.customCards??=[]).push({type:e,preview:!0,get name(){return`Jarvis Learning: ${t(`cards.${n}`)}`},get description(){return t(`cards.${n}_description`)}})}}export{de as defineCards};
