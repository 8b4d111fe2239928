import{$ as L,Aa as W,Ba as w,Ca as k,Ea as A,Fa as N,Ga as j,Ha as F,N as $,O as i,Q as u,T as x,U as d,W as _,X as f,Z as E,_ as l,a,aa as S,ca as h,da as C,ga as P,ra as g,wa as R}from"./chunk-JK7IDXR5.js";var r=S({summary:["summary","Übersicht"],summary_description:["How often the assistant gets it right.","Wie oft der Assistent richtig liegt."],rules:["rules","Regeln"],rules_description:["What the assistant has learned.","Was der Assistent gelernt hat."],simulated:["Simulated","Simuliert"],more:["{count} more","{count} weitere"],field_title:["Title","Titel"],field_person:["Person","Person"],field_limit:["Most rules to show","Höchstzahl der Regeln"],person_hint:["Only administrators and that person can see their part.","Nur Administratoren und die Person selbst sehen ihren Teil."],bad_person:["person must be a person entity, such as person.anna.","person muss eine Personen-Entität sein, etwa person.anna."],bad_limit:["limit must be a whole number above 0.","limit muss eine ganze Zahl über 0 sein."]});function v(...n){return{schema:[{name:"title",selector:{text:{}}},{name:"person",selector:{entity:{filter:{domain:"person"}}}},...n],computeLabel:({name:m})=>r.of("field",m),computeHelper:({name:m})=>m==="person"?r("person_hint"):void 0}}var o=class extends x{constructor(){super(...arguments);this.config={};this.looks="";this.session=new C(this);this.status=new l(this,"status/get",["simulation"])}set hass(e){this.session.follow(e),this.looks=E(e)}setConfig(e){let{person:t,limit:s}=e;if(t&&!`${t}`.startsWith("person."))throw new Error(r("bad_person"));if(s!=null&&!(Number.isInteger(s)&&s>0))throw new Error(r("bad_limit"));this.config=e}getCardSize(){return 4}getGridOptions(){return{columns:12,min_columns:6}}frame(e,t,s){return i`<ha-card>
      <header class="row">
        <h2 class="grow"><a href="${f}/${t}">${this.config.title||e}</a></h2>
        ${this.status.data?.simulated_until?R(r("simulated"),"info"):u}
      </header>
      ${s}
    </ha-card>`}static{this.styles=[k,$`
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
    `]}};a([_()],o.prototype,"config",2),a([_()],o.prototype,"looks",2);var H=5,b=class extends o{constructor(){super(...arguments);this.rules=new l(this,"rule/list",["rules"],()=>({person:this.config.person,language:L()}))}static getConfigForm(){return v({name:"limit",selector:{number:{min:1,max:50,mode:"box"}}})}static getStubConfig(){return{limit:H}}render(){let e=w(this.rules,({items:t})=>this.list(t));return this.frame(h("rules_learned"),"rules",e)}list(e){let t=e.filter(({status:y})=>y!=="disabled");if(!t.length)return i`<p class="quiet">${h("no_rules_text")}</p>`;let s=t.slice(0,this.config.limit??H),c=t.length-s.length;return i`<ul class="list">
      ${s.map(y=>this.row(y))}
      ${c?i`<li><a href="${f}/rules">${r("more",{count:c})}</a></li>`:u}
    </ul>`}row(e){let t=`${h("confidence")} ${P(e.confidence)}`;return i`<li class="row top">
      <div class="grow">
        <p>${e.text}</p>
        <p class="quiet">${W(g(this.session.hass,e.person),t)}</p>
      </div>
      ${F(e)}
    </li>`}};b=a([d("jarvis-learning-rules-card")],b);var p=class extends o{constructor(){super(...arguments);this.overview=new l(this,"overview/get",A,()=>({person:this.config.person,days:14}))}static getConfigForm(){return v()}render(){let{person:e}=this.config,t=e&&this.looks?g(this.session.hass,e):"Jarvis Learning",s=w(this.overview,c=>i`<div class="tiles">${N(c)}</div>`);return this.frame(t,"overview",s)}};p.styles=[o.styles,j],p=a([d("jarvis-learning-summary-card")],p);for(let n of["summary","rules"])(window.customCards??=[]).push({type:`jarvis-learning-${n}-card`,preview:!0,get name(){return`Jarvis Learning: ${r(n)}`},get description(){return r(`${n}_description`)}});
