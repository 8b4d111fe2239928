import{Aa as L,Ea as R,Fa as u,Ga as k,Ia as U,Ja as F,Ka as I,La as N,N as x,O as s,Q as l,T as b,W as $,X as p,Z as C,_ as m,aa as _,ba as d,ca as t,da as S,ga as E,ra as f}from"./chunk-KADEY33Q.js";import{a as y}from"./chunk-JFKSI6I7.js";function h(...n){return{schema:[{name:"title",selector:{text:{}}},{name:"person",selector:{entity:{filter:{domain:"person"}}}},...n],computeLabel:({name:a})=>t.of("cards.field",a),computeHelper:({name:a})=>a==="person"?t("cards.person_hint"):void 0}}var i=class extends b{constructor(){super(...arguments);this.config={};this.looks="";this.session=new S(this);this.status=new m(this,"status/get",["simulation"])}set hass(e){this.session.follow(e),this.looks=C(e)}setConfig(e){let{person:r,limit:o}=e;if(r&&!`${r}`.startsWith("person."))throw new Error(t("cards.bad_person"));if(o!=null&&!(Number.isInteger(o)&&o>0))throw new Error(t("cards.bad_limit"));this.config=e}getCardSize(){return 4}getGridOptions(){return{columns:12,min_columns:6}}async scheduleUpdate(){await d("shared"),super.scheduleUpdate()}frame(e,r,o){return s`<ha-card>
      <header class="row">
        <h2 class="grow"><a href="${p}/${r}">${this.config.title||e}</a></h2>
        ${this.status.data?.simulated_until?L(t("cards.simulated"),"info"):l}
      </header>
      ${o}
    </ha-card>`}static{this.styles=[k,x`
      ha-card {
        display: block;
        height: 100%;
        padding: 16px;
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
    `]}};y([$()],i.prototype,"config",2),y([$()],i.prototype,"looks",2);var P=5,g=class extends i{constructor(){super(...arguments);this.rules=new m(this,"rule/list",["rules"],()=>({person:this.config.person,language:_()}))}static getConfigForm(){return h({name:"limit",selector:{number:{min:1,max:50,mode:"box"}}})}static getStubConfig(){return{limit:P}}render(){let e=u(this.rules,({items:r})=>this.list(r));return this.frame(t("common.rules_learned"),"rules",e)}list(e){let r=e.filter(({status:v})=>v!=="disabled");if(!r.length)return s`<p class="quiet">${t("common.no_rules_text")}</p>`;let o=r.slice(0,this.config.limit??P),c=r.length-o.length;return s`<ul class="list">
      ${o.map(v=>this.row(v))}
      ${c?s`<li><a href="${p}/rules">${t("cards.more",{count:c})}</a></li>`:l}
    </ul>`}row(e){let r=e.origin==="taught"?t("common.taught"):`${t("common.confidence")} ${E(e.confidence)}`;return s`<li class="row top">
      <div class="grow">
        <p>${e.summary}</p>
        <p class="quiet">${R(f(this.session.hass,e.person),r)}</p>
      </div>
      ${N(e)}
    </li>`}};var w=class extends i{constructor(){super(...arguments);this.overview=new m(this,"overview/get",U,()=>({person:this.config.person,days:14}))}static getConfigForm(){return h()}render(){let{person:e}=this.config,r=e&&this.looks?f(this.session.hass,e):"Jarvis Learning",o=u(this.overview,c=>s`<div class="tiles">${F(c)}</div>`);return this.frame(r,"overview",o)}static{this.styles=[i.styles,I]}};var T=[["summary",w],["rules",g]];async function ue(){await d("shared");for(let[n,a]of T){let e=`jarvis-learning-${n}-card`;customElements.define(e,a),(window.customCards??=[]).push({type:e,preview:!0,get name(){return`Jarvis Learning: ${t(`cards.${n}`)}`},get description(){return t(`cards.${n}_description`)}})}}export{ue as defineCards};
