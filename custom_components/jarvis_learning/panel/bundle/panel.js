import{$ as Mt,A as ll,Aa as en,B as al,Ba as Fe,C as vs,Ca as De,D as cl,Da as $s,E as ws,Ea as $r,F as ul,Fa as Ol,G as pl,Ga as Pl,H as bs,Ha as Al,I as fl,Ia as Ml,J as dl,K as ml,L as hl,M as _e,N as y,O as jn,P as O,Q as gl,R as vl,S as vi,T as Re,U as ln,V as et,W as wi,X as wl,Y as bl,Z as Oe,_ as yl,a as Wo,aa as xl,b as qo,ba as c,c as us,ca as _l,d as Bo,da as kl,e as Uo,ea as It,f as Go,fa as tt,g as Yo,ga as $l,h as Ko,ha as Xt,i as ps,ia as Sl,j as Qo,ja as Rt,k as Jo,ka as kr,l as gi,la as an,m as Zo,ma as ys,n as fs,na as xs,o as Xo,oa as Dt,p as el,pa as bn,q as tl,qa as Ce,r as ds,ra as Tl,s as nl,sa as El,t as ms,ta as yt,u as il,ua as qi,v as sl,va as _s,w as rl,wa as ct,x as ol,xa as it,y as hs,ya as bi,z as gs,za as ks}from"./chunk-6WVNKFRL.js";import{a as ee}from"./chunk-JFKSI6I7.js";var{I:pu}=gl,Rl=e=>e;var Ll=e=>e.strings===void 0,Dl=()=>document.createComment(""),yi=(e,i,t)=>{let n=e._$AA.parentNode,s=i===void 0?e._$AB:i._$AA;if(t===void 0){let o=n.insertBefore(Dl(),s),a=n.insertBefore(Dl(),s);t=new pu(o,a,e,e.options)}else{let o=t._$AB.nextSibling,a=t._$AM,f=a!==e;if(f){let d;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(d=e._$AU)!==a._$AU&&t._$AP(d)}if(o!==s||f){let d=t._$AA;for(;d!==o;){let m=Rl(d).nextSibling;Rl(n).insertBefore(d,s),d=m}}}return t},yn=(e,i,t=e)=>(e._$AI(i,t),e),fu={},Ss=(e,i=fu)=>e._$AH=i,Cl=e=>e._$AH,Ts=e=>{e._$AR(),e._$AA.remove()};var Fl=ys(class extends xs{constructor(e){if(super(e),e.type!==an.PROPERTY&&e.type!==an.ATTRIBUTE&&e.type!==an.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ll(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[i]){if(i===jn||i===O)return i;let t=e.element,n=e.name;if(e.type===an.PROPERTY){if(i===t[n])return jn}else if(e.type===an.BOOLEAN_ATTRIBUTE){if(!!i===t.hasAttribute(n))return jn}else if(e.type===an.ATTRIBUTE&&t.getAttribute(n)===i+"")return jn;return Ss(e),i}});var Es=["morning","afternoon","evening","night"],Os=["positive","partial","negative","neutral"];var du=250,zl=new WeakMap;function Hl(e){return async({currentTarget:i})=>{let t=i;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function pe(e,i,t="",n){return y`<button type="button" class=${t} @click=${Hl(i)}>
    ${n?ct(n):O}${e}
  </button>`}function Ie(e,i,t,{disabled:n=!1,pressed:s}={}){return y`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${s??O}
    ?disabled=${n}
    @click=${Hl(t)}
  >
    ${ct(i)}
  </button>`}function Ps(e,i,t,n){let s=([o,a])=>y`<button aria-pressed=${o===t} @click=${()=>n(o)}>${a}</button>`;return y`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${i.map(s)}
  </div>`}function jl(e,i,t,n){return y`<label class="field">
    ${e}
    <select name=${i} aria-label=${e} @change=${o=>n?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function Nn(e,i,t,n){let s=([o,a])=>y`<option value=${o} .selected=${Fl(o===t)}>${a}</option>`;return jl(e,"",i.map(s),n)}function As(e,i,t){let n=([s,o])=>y`<option value=${s}>${o}</option>`;return jl(e,i,t.map(n))}function xi(e,i,{value:t="",required:n=!0}={}){return y`<label class="field">
    ${e}
    <textarea
      name=${i}
      rows="4"
      maxlength="10000"
      ?required=${n}
      .value=${t}
    ></textarea>
  </label>`}function Ms(e,i,t,n,s=!1){return y`<label class="choice row">
    <input type="radio" name=${e} value=${i} ?checked=${s} required />
    <span class="grow">${t}<br /><span class="quiet">${n}</span></span>
  </label>`}function xn(e,i){return y`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${n=>{let s=n.currentTarget;clearTimeout(zl.get(s)),zl.set(s,setTimeout(()=>i(s.value.trim()),du))}} />
  </label>`}function cn(e){return e.sort((i,t)=>i[1].localeCompare(t[1]))}function tn(e){return cn(Object.values(e.areas).map(i=>[i.area_id,i.name]))}function _i(e){let i=Object.keys(e.states).filter(t=>t.startsWith("person."));return cn(i.map(t=>[t,Dt(e,t)]))}function ki(){return Es.map(e=>[e,c(`panel.period_${e}`)])}var Nl=_e`
  dialog {
    width: min(520px, 100vw - 24px);
    max-width: none;
    padding: 24px;
    border: 0;
    border-radius: var(--ha-dialog-border-radius, 24px);
    color: inherit;
    background: var(--card-background-color);
    --gap: 12px;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 50%);
  }
  dialog h2 {
    font-size: 22px;
    overflow-wrap: anywhere;
  }
`;function Vt(e,i){let t=document.createElement("dialog"),n={busy:!1,error:""},s=()=>vl(a(),t),o=async f=>{if(f.preventDefault(),n.busy)return;let d=Object.fromEntries(new FormData(f.target));Object.assign(n,{busy:!0,error:""}),s();try{await i.submit(d,s),t.close()}catch(m){if(!t.open)return e.complain(m);Object.assign(n,{busy:!1,error:await e.explain(m)}),s()}},a=()=>y`<form class="stack" @submit=${o}>
      <h2>${i.title}</h2>
      ${i.body(s)} ${n.error?en(n.error):O}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${c("panel.cancel")}</button>
        <button class="filled ${i.danger?"danger":""}" aria-busy=${n.busy}>
          ${i.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",i.title),t.addEventListener("close",()=>t.remove()),t.addEventListener("keydown",f=>f.stopPropagation()),s(),e.host.shadowRoot?.append(t),t.showModal()}function mt(e,{title:i,text:t,command:n="record/forget"},s){Vt(e,{title:i,body:()=>y`<p class="text">${t}</p>`,confirm:c("panel.forget"),danger:!0,submit:()=>e.call(n,s)})}var mu=_e`
  .page {
    --gap: 16px;
  }
  .page > * {
    --gap: 8px;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
    gap: 16px;
  }
  .card {
    padding: 16px;
    scroll-margin-top: 120px;
    min-width: 0;
    background: var(--surface);
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .card > header {
    margin-bottom: 12px;
    min-height: 28px;
  }
  .card > header > .grow {
    flex-basis: 100px;
  }
  h2 {
    font-size: 18px;
    font-weight: 400;
  }
  h3 {
    font-size: 14px;
    font-weight: 500;
  }
  .text {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .inset {
    padding: 10px 12px;
    border-radius: 8px;
    background: var(--faint);
  }
  .badge {
    display: grid;
    place-items: center;
    flex: none;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    font-size: 15px;
    font-weight: 500;
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 18%, transparent);
    color: color-mix(in srgb, var(--tone, var(--primary-color)) 65%, var(--primary-text-color));
  }
  .empty {
    align-items: center;
    padding: 32px 16px;
    text-align: center;
  }
  .empty p {
    max-width: 480px;
    color: var(--quiet);
  }
  .empty .badge {
    width: 56px;
    height: 56px;
  }
  .empty .icon {
    width: 28px;
    height: 28px;
  }
  .buttons {
    justify-content: flex-end;
    gap: 4px 8px;
  }
  .muted {
    color: var(--quiet);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (max-width: 1000px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`,hu=_e`
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    flex: none;
    min-height: 36px;
    padding: 0 14px;
    border: 0;
    border-radius: 18px;
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    color: var(--link);
    background: none;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    background-image: linear-gradient(var(--faint), var(--faint));
  }
  button:disabled,
  button[aria-busy="true"] {
    opacity: 0.45;
    cursor: default;
  }
  button.tonal,
  button[aria-pressed="true"] {
    background-color: color-mix(in srgb, var(--primary-color) 16%, transparent);
  }
  button.filled {
    background-color: var(--primary-color);
    color: var(--text-primary-color);
  }
  button.danger {
    color: var(--bad);
  }
  button.filled.danger {
    background-color: var(--bad);
    color: var(--text-primary-color);
  }
  button.round {
    width: 40px;
    height: 40px;
    padding: 0;
    border-radius: 50%;
  }
  button.round:not([aria-pressed="true"]),
  button[aria-pressed="false"] {
    color: var(--quiet);
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
    font-size: 12px;
    color: var(--quiet);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 8px 12px;
  }
  select,
  textarea,
  input:not([type="radio"]) {
    width: 100%;
    min-height: 40px;
    padding: 8px 10px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    font: inherit;
    font-size: 14px;
    color: var(--primary-text-color);
    background: var(--card-background-color);
  }
  ::file-selector-button {
    padding: 4px 12px;
    border: 0;
    border-radius: 14px;
    font: inherit;
    color: var(--link);
    background: color-mix(in srgb, var(--primary-color) 16%, transparent);
  }
  textarea {
    resize: vertical;
  }
  .choice {
    padding: 8px;
    border-radius: 8px;
    cursor: pointer;
  }
  .choice:hover {
    background: var(--faint);
  }
  input[type="radio"] {
    margin: 0;
    accent-color: var(--primary-color);
  }
  summary {
    padding: 4px 0;
    color: var(--link);
    cursor: pointer;
  }
`,Je=[$s,mu,hu];var Il=(e,i,t)=>{let n=new Map;for(let s=i;s<=t;s++)n.set(e[s],s);return n},$i=ys(class extends xs{constructor(e){if(super(e),e.type!==an.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,i,t){let n;t===void 0?t=i:i!==void 0&&(n=i);let s=[],o=[],a=0;for(let f of e)s[a]=n?n(f,a):a,o[a]=t(f,a),a++;return{values:o,keys:s}}render(e,i,t){return this.dt(e,i,t).values}update(e,[i,t,n]){let s=Cl(e),{values:o,keys:a}=this.dt(i,t,n);if(!Array.isArray(s))return this.ut=a,o;let f=this.ut??=[],d=[],m,b,g=0,w=s.length-1,k=0,T=o.length-1;for(;g<=w&&k<=T;)if(s[g]===null)g++;else if(s[w]===null)w--;else if(f[g]===a[k])d[k]=yn(s[g],o[k]),g++,k++;else if(f[w]===a[T])d[T]=yn(s[w],o[T]),w--,T--;else if(f[g]===a[T])d[T]=yn(s[g],o[T]),yi(e,d[T+1],s[g]),g++,T--;else if(f[w]===a[k])d[k]=yn(s[w],o[k]),yi(e,s[g],s[w]),w--,k++;else if(m===void 0&&(m=Il(a,k,T),b=Il(f,g,w)),m.has(f[g]))if(m.has(f[w])){let R=b.get(a[k]),F=R!==void 0?s[R]:null;if(F===null){let W=yi(e,s[g]);yn(W,o[k]),d[k]=W}else d[k]=yn(F,o[k]),yi(e,s[g],F),s[R]=null;k++}else Ts(s[w]),w--;else Ts(s[g]),g++;for(;k<=T;){let R=yi(e,d[T+1]);yn(R,o[k]),d[k++]=R}for(;g<=w;){let R=s[g++];R!==null&&Ts(R)}return this.ut=a,Ss(e,d),jn}});var Bi=20;function de(e,i,{hint:t="",tools:n=O}={}){return y`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?y`<p class="quiet">${t}</p>`:O}
      </div>
      ${n}
    </header>
    ${i}
  </section>`}function Le(e,i){return y`<ul class="list">
    ${$i(e,n=>n.id,n=>y`<li>${i(n)}</li>`)}
  </ul>`}function xt(e,i,t){return y`<div class="empty stack">
    <span class="badge">${ct(e)}</span>
    <h3 class="strong">${i}</h3>
    <p>${t}</p>
  </div>`}function _n(e,i){let t=i?[...Ce(e,i)][0]:ct(Wo);return y`<span class="badge ${i?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function Vl(e,i,t){if(i<=Bi&&e===0)return O;let n=Math.min(e+Bi,i),s=()=>t(Math.max(e-Bi,0));return y`<nav class="row buttons" aria-label=${c("panel.pages")}>
    <span class="quiet"
      >${c("panel.range",{first:Math.min(e+1,n),last:n,total:i})}</span
    >
    ${Ie(c("panel.previous"),Yo,s,{disabled:e===0})}
    ${Ie(c("panel.next"),Ko,()=>t(n),{disabled:n>=i})}
  </nav>`}function Rs(e){let i=t=>{let[n="",...s]=t.split(`
`);if(!s.length||!s.every(a=>a.startsWith("- ")))return y`<p class="text">${t}</p>`;let o=n.startsWith("- ");return y`<div class="grow">
      ${o?O:y`<h3>${n}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[n,...s]:s).map(a=>y`<li>${a.slice(2)}</li>`)}
      </ul>
    </div>`};return y`<div class="stack">${e.split(/\n{2,}/).map(i)}</div>`}var Pe=class extends vi{constructor(){super(...arguments);this.offset=0}static{this.styles=Je}get hass(){return this.session.hass}get page(){return{language:Mt(),limit:Bi,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return Vl(this.offset,t,n=>{this.offset=n,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};ee([ln({attribute:!1})],Pe.prototype,"session",2),ee([ln({attribute:!1})],Pe.prototype,"status",2),ee([et()],Pe.prototype,"offset",2);var Tr={positive:["good",Bo],partial:["fair",pl],negative:["bad",ps],neutral:["plain",sl]},Sr=3,Wl=3;function ql(e,i){let{hass:t}=e,{exchange:n,spoken_in:s}=i,o=i.person?Ce(t,i.person):c("activity.someone"),a=n?n.text??c("panel.no_transcript"):c("activity.no_turn");return y`<article class="turn">
    ${_n(t,i.person)}
    <div class="grow">
      <p class="quiet">${Fe($l(i.time),o,s&&bn(t,s))}</p>
      <p class=${n?.text?"strong":"muted"}>${a}</p>
      <p class="muted">${n?.reply}</p>
    </div>
    <div class="actions stack">
      ${i.actions.map(f=>gu(e,f))}
      ${n&&!i.actions.length?bu(n.result):O}
    </div>
    <div class="thumbs row">${n?yu(e,i):O}</div>
  </article>`}function gu(e,i){let t=i.pending?it(c("activity.watching"),"info",ul):it(c(`activity.verdict_${i.outcome}`),...Tr[i.outcome]);return y`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${Bl(e.hass,i)}</div>
      <p class="quiet">${vu(e.hass,i)}</p>
    </div>
    ${Ie(c("activity.put_right"),hs,()=>xu(e,i))}
  </div>`}function Bl(e,{entity_ids:i,action_type:t,...n}){let s=i.slice(0,Sr).map(b=>Dt(e,b));i.length>Sr&&s.push(c("activity.more",{count:i.length-Sr}));let o=Object.entries(n.values).map(([b,g])=>qi(e,b,g)),a=`${Tl(t)}_`,f=c.has("activity.direction",`${a}on`),d=n.direction&&c.of("activity.direction",(f?a:"")+n.direction),m=f?d&&!((n.values.position??0)%100):n.direction==="off";return Fe(s.join(", ")||yt(t),d,...m?[]:o)}function vu(e,i){if(i.pending)return c("activity.watching_text");if(i.revised)return c("activity.revised");let t=[i.applied_rule_ids.length&&c("activity.by_rule"),!i.final&&c("activity.not_final")];return[wu(e,i),...t].filter(Boolean).join(" ")}function wu(e,{reason:i,attribute:t,value:n,evidence:s}){if(i==="adjusted"&&t&&n!==null)return c("activity.adjusted_to",{value:qi(e,t,n)});let o=s==="none"&&(i==="undone"||i==="adjusted");return c.of(o?"activity.late":"activity.reason",i)}function bu(e){return e==="neutral"?O:e==="success"?y`<div class="answered">
      ${it(c("activity.result_success"),...Tr.positive)}
    </div>`:y`<div class="action inset">
    ${it(c.of("activity.result",e),...Tr.negative)}
    <p class="quiet">${c.of("activity.because",e)}</p>
  </div>`}function yu(e,{id:i,rating:t}){let[n,s]=[(t??0)>Wl,!!t&&t<Wl],o=()=>n||e.act("feedback/submit",{rating:"up",turn_id:i},()=>c("activity.noted")),a=()=>Vt(e,{title:c("activity.what_was_wrong"),body:()=>xi(c("activity.comment"),"comment",{required:!1}),confirm:c("activity.send"),submit:f=>e.call("feedback/submit",{...f,rating:"down",turn_id:i})});return[Ie(c("activity.thumbs_up"),n?cl:ws,o,{pressed:n}),Ie(c("activity.thumbs_down"),s?al:vs,a,{pressed:s})]}function xu(e,i){let t=n=>{let s=!i.pending&&n===i.outcome;return Ms("outcome",n,c(`activity.verdict_${n}`),c(`activity.means_${n}`),s)};Vt(e,{title:c("activity.put_right"),body:()=>y`<p>${Bl(e.hass,i)}</p>
        <div role="radiogroup" aria-label=${c("panel.outcome")}>${Os.map(t)}</div>
        <p class="quiet">${c("activity.put_right_hint")}</p>`,confirm:c("panel.save"),submit:n=>e.call("outcome/set",{...n,id:i.id})})}var _u=["person","area","period","outcome","search"],ku=["exchanges","outcomes","pending","feedback"];function $u(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var kn=class extends Pe{constructor(){super(...arguments);this.filters=$u();this.turns=new Oe(this,"activity/list",ku,()=>({...this.page,...this.filters}))}render(){let t=[...Os,"failed"].map(s=>[s,c.of("activity.verdict",s)]),n=this.status.is_admin;return y`<div class="stack page">
      <div class="card fields" role="search">
        ${xn(c("panel.search"),s=>this.filter("search",s))}
        ${n?this.choice("person",_i(this.hass)):O}
        ${this.choice("area",tn(this.hass))} ${this.choice("period",ki())}
        ${this.choice("outcome",t)}
      </div>
      ${De(this.turns,s=>this.days(s))}
    </div>`}choice(t,n){let s=[["",c("panel.all")],...n];return Nn(c(`panel.${t}`),s,this.filters[t]??"",o=>this.filter(t,o))}filter(t,n){this.filters={...this.filters,[t]:n},this.offset=0}days({items:t,total:n}){if(!n)return y`<div class="card">${this.nothingFound()}</div>`;let s=new Map;for(let a of t){let f=Sl(a.time);s.set(f,[...s.get(f)??[],a])}let o=([a,f])=>y`<section class="card" aria-label=${a}>
        <header><h2>${a}</h2></header>
        ${Le(f,d=>ql(this.session,d))}
      </section>`;return y`${[...s].map(o)} ${this.pager(n)}`}nothingFound(){return _u.some(t=>this.filters[t])?xt(el,c("panel.no_match"),c("activity.no_match_text")):xt(ds,c("activity.empty"),c(this.status.is_admin?"activity.empty_text":"activity.empty_own_text"))}};kn.styles=[Je,_e`
      .turn {
        display: grid;
        grid-template-columns: 40px minmax(0, 1fr) minmax(0, 1fr) 80px;
        align-items: start;
        gap: 8px 12px;
      }
      .answered {
        padding: 6px 12px;
      }
      .thumbs {
        gap: 0;
      }
      .action {
        padding-block: 6px;
        padding-inline-end: 4px;
      }
      @media (max-width: 1000px) {
        .turn {
          grid-template-columns: 40px minmax(0, 1fr) 80px;
        }
        .actions {
          grid-area: 2 / 2 / auto / -1;
        }
      }
      @media (max-width: 600px) {
        .actions {
          grid-column-start: 1;
        }
        .field:first-child {
          grid-column: 1 / -1;
        }
      }
    `],ee([et()],kn.prototype,"filters",2),kn=ee([Re("jarvis-learning-activity")],kn);function Ui(e){return e.behaviour||e.text}function Er({status:e}){let i={pending:"fair",approved:"good",disabled:"plain"};return it(c(`knowledge.status_${e}`),i[e])}function Or(e,{id:i},t){return e.act("knowledge/update",{id:i,status:t})}function Pr(e,i){let t=c(i.type==="lesson"?"knowledge.behaviour":"knowledge.text");Vt(e,{title:c("knowledge.edit"),body:()=>xi(t,"text",{value:Ui(i)}),confirm:c("panel.save"),submit:n=>e.call("knowledge/update",{...n,id:i.id})})}function Ul(e,i,t,n){let s=i.type==="lesson"&&i.question,o=s?c("panel.quoted",{text:s}):i.heading,a=i.source==="shipped"||i.source==="rule";return y`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?y`<h3>${o}</h3>`:O}
      <p class="text ${i.status==="disabled"?"muted":""}">${Ui(i)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${it(c.of("knowledge.type",i.type))}
        ${i.status==="approved"?O:Er(i)}
        ${i.stale?it(c("knowledge.stale"),"fair"):O}
        <span class="quiet">${Su(e,i)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t&&!a?Tu(e,i):O}
      ${n&&!a?Eu(e,i):O}
    </div>
  </article>`}function Su({hass:e},i){let{subject:t,topic:n,person:s,proposed_by:o,times_used:a}=i;return Fe(s&&c("knowledge.only_for",{name:Ce(e,s)}),o&&c("knowledge.proposed_by",{name:Ce(e,o)}),t&&yt(t),n&&(e.areas[n]?.name??n),i.source==="rule"&&c("knowledge.from_rule"),i.file_name,i.page!==null&&c("knowledge.page",{page:i.page}),a>0&&c("knowledge.used",{count:a}))}function Tu(e,i){let t=s=>()=>Or(e,i,s),n=i.status==="disabled";return[i.status!=="approved"||i.stale?pe(c(n?"panel.enable":"panel.approve"),t("approved"),"tonal"):O,Ie(c("panel.edit"),hs,()=>Pr(e,i)),n?O:Ie(c("panel.disable"),Zo,t("disabled"))]}function Eu(e,i){let t={title:c("knowledge.forget"),text:Ui(i)},n={kind:"knowledge",id:i.id};return Ie(c("panel.forget"),gi,()=>mt(e,t,n))}var Ou=["pending","actionable","resolved","dismissed"],Pu={critical:"bad",high:"bad",medium:"fair"},Gl=4,In=class extends Pe{constructor(){super(...arguments);this.wanted="";this.queue=new Oe(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return y`<div class="stack page">
      ${De(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:n,statuses:s,categories:o}){let a=Object.values(s).reduce((b,g)=>b+g,0);if(!a)return y`<div class="card">
        ${xt(Jo,c("feedback.empty"),c("feedback.empty_text"))}
      </div>`;let f=()=>this.session.act("feedback/triage",{},b=>c("feedback.classified",{count:b.items.length})),d=this.status.is_admin?pe(c("feedback.classify"),f,"tonal",qo):O,m=n?Le(t,b=>this.row(b)):y`<p class="muted">${c("panel.no_match")}</p>`;return y`${de(c("feedback.queue"),this.counts(a,s,o),{hint:c("feedback.hint"),tools:d})}
      <div class="card">${m}</div>
      ${this.pager(n)}`}counts(t,n,s){let o=(d,m=0)=>`${d} (${It(m)})`,a=Ou.map(d=>[d,o(c(`feedback.status_${d}`),n[d])]),f=d=>Object.assign(this,{wanted:d,offset:0});return y`<div class="stack">
      ${Ps(c("feedback.by_status"),[["",o(c("panel.all"),t)],...a],this.wanted,f)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(s).map(([d,m])=>it(o(c.of("feedback.category",d),m)))}
      </div>
    </div>`}row(t){let n=t.rating>=Gl,s=c(n?"feedback.good":"feedback.poor"),o=Ce(this.hass,t.person),a=t.group_size>1&&c("feedback.similar",{count:t.group_size-1}),f=t.triaged_by&&c.of("feedback.by",t.triaged_by);return y`<article class="row top">
      <span class="badge ${n?"good":"bad"}" role="img" aria-label=${s}>
        ${ct(n?ws:vs)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||s}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${Fe(o,Rt(t.time),a,f)}</p>
        </div>
        <div>
          ${Ds(c("feedback.asked"),t.text)} ${Ds(c("feedback.answer"),t.reply)}
          ${Ds(c("feedback.cause"),t.root_cause)}
          ${Ds(c("feedback.remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):O}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:n,status:s}){let o=s==="pending"||s==="actionable";return[t&&o?it(c.of("feedback.urgency",t),Pu[t]):O,n?it(c.of("feedback.category",n)):O,it(c.of("feedback.status",s),o?"info":s==="resolved"?"good":"plain")]}lesson(t){let n=()=>Or(this.session,t,"approved"),s=t.type==="lesson",o=[pe(c("panel.edit"),()=>Pr(this.session,t)),pe(s?c("feedback.approve_lesson"):c("panel.approve"),n,"tonal")],a=t.status==="pending";return!s&&!a?O:y`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${c.of("knowledge.type",t.type)}</h3>
          ${Er(t)}
        </div>
        ${s?y`<p class="text">${Ui(t)}</p>`:O}
      </div>
      ${this.status.is_admin&&a?y`<div class="row wrap buttons">${o}</div>`:O}
    </div>`}buttons({id:t,status:n,issue_url:s,rating:o}){let a={title:c("feedback.forget"),text:c("feedback.forget_text")},f=()=>mt(this.session,a,{kind:"feedback",id:t}),d=(b,g)=>pe(b,()=>this.session.act("feedback/update",{id:t,status:g})),m={pending:[d(c("panel.dismiss"),"dismissed"),d(c("feedback.mark_actionable"),"actionable")],actionable:[d(c("panel.dismiss"),"dismissed"),d(c("feedback.resolve"),"resolved")],dismissed:[d(c("feedback.restore"),"actionable")],resolved:o<Gl?[d(c("feedback.restore"),"actionable")]:[]};return[pe(c("panel.forget"),f,"danger"),s?.startsWith("https://github.com/")?Au(s):O,this.status.is_admin?m[n]:O]}};ee([et()],In.prototype,"wanted",2),In=ee([Re("jarvis-learning-feedback")],In);function Ds(e,i){return i?y`<p><span class="muted">${e}:</span> ${i}</p>`:O}function Au(e){return y`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${c("feedback.open_issue")}${ct(rl)}
  </a>`}var Yl=100,Mu=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;function Kl(e,i,t){let n=Du(e.hass),s=[],o=f=>{let d=n.filter(b=>Ru(b,s)),m=b=>{s=b.toLowerCase().split(/\s+/),f()};return y`<p class="text">${i}</p>
      ${xn(c("panel.search"),m)}
      <div
        role="radiogroup"
        aria-label=${c("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${$i(d.slice(0,Yl),({id:b})=>b,({id:b,name:g,hint:w})=>Ms("target",b,g,w))}
        ${d.length>Yl?y`<p class="quiet">${c("fixes.narrow_down")}</p>`:O}
        ${d.length?O:y`<p class="muted">${c("panel.no_match")}</p>`}
      </div>`},a=async({target:f})=>{if(!f)throw new Error(c("fixes.pick_first"));await t(f.includes(".")?{entity_id:f}:{area:f})};Vt(e,{title:c("fixes.what_was_meant"),body:o,confirm:c("fixes.apply"),submit:a})}function Ru({id:e,name:i,hint:t},n){let s=`${e} ${i} ${t}`.toLowerCase();return n.every(o=>s.includes(o))}function Du(e){let i=s=>{let o=e.entities[s];return!Mu.test(s)&&!o?.entity_category&&o?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(i).map(s=>({id:s,name:Dt(e,s),hint:Lu(e,s)})),n=tn(e).map(([s,o])=>({id:s,name:o,hint:c("fixes.whole_area")}));return[...t,...n].sort((s,o)=>s.name.localeCompare(o.name))}function Lu(e,i){let t=e.entities[i],n=t?.area_id??e.devices[t?.device_id??""]?.area_id;return Fe(yt(i.split(".")[0]??""),n&&bn(e,n))}var Vn=class extends Pe{constructor(){super(...arguments);this.fixes=new Oe(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return y`<div class="stack page">${De(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:n}){let s=t.filter(m=>m.status==="open"),o=t.filter(m=>m.status!=="open"),a=m=>Le(m,b=>this.row(b)),f=c(this.status.is_admin?"fixes.hint":"fixes.hint_own"),d=s.length?a(s):xt(Uo,c("fixes.empty"),c("fixes.empty_text"));return[s.length||!this.offset?de(c("fixes.open"),d,{hint:f}):O,o.length?de(c("fixes.closed"),a(o)):O,this.pager(n)]}row(t){let n=t.person&&Ce(this.hass,t.person);return y`<article class="row wrap">
      <div class="what row top grow">
        <span
          class="badge ${t.status==="open"?"bad":"plain"}"
          title=${c("fixes.times",{count:t.count})}
        >
          ${t.count}×
        </span>
        <div class="grow">
          <h3 class="strong">${this.subject(t)}</h3>
          <p>${t.advice}</p>
          <p class="quiet">
            ${Fe(c.of("fixes.problem",t.problem),n,c("fixes.last",{time:Rt(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:n}){return t?c("panel.quoted",{text:t}):n?Dt(this.hass,n):c("panel.no_transcript")}buttons(t){let{id:n,suggestion:s}=t,o=(f,d)=>()=>this.session.act("fix/apply",{id:n,...f},d);if(!this.status.is_admin){let f={title:c("fixes.forget"),text:this.subject(t)},d=()=>mt(this.session,f,{kind:"fixes",id:n});return pe(c("panel.forget"),d,"danger")}if(t.status!=="open"){let f=c(t.status==="resolved"?"fixes.reopen":"fixes.undo");return pe(f,o({undo:!0},()=>c("fixes.undone")),"",bs)}let a=()=>Kl(this.session,this.subject(t),async f=>this.session.tell(Ql(await this.session.call("fix/apply",{id:n,...f}))));return[pe(c("panel.dismiss"),o({dismiss:!0},()=>c("fixes.dismissed"))),t.problem==="no_effect"?O:pe(c("fixes.pick"),a),s?pe(c(`fixes.apply_${s.kind}`),o({},Ql),"tonal"):O]}};Vn.styles=[Je,_e`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Vn=ee([Re("jarvis-learning-fixes")],Vn);function Ql({alias:e}){return e?c("fixes.applied_alias",{alias:e}):c("fixes.applied")}function Ls(e,i,t){let n=s=>y`<tr>
      <th scope="row">${s[1]}</th>
      ${i.map(o=>y`<td>${t(s,o)}</td>`)}
    </tr>`;return y`<div class="grid">
    <table style=${_s({"--column":`${80/i.length}%`})}>
      <thead>
        <tr>
          <td></td>
          ${i.map(([,s])=>y`<th scope="col">${s}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${e.map(n)}
      </tbody>
    </table>
  </div>`}var Cs=_e`
  .grid {
    position: relative;
    margin: -4px;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 4px;
  }
  th,
  td {
    padding: 0;
    font-weight: 400;
  }
  th[scope="col"] {
    width: var(--column);
    font-size: 12px;
    color: var(--quiet);
  }
  th[scope="row"] {
    position: sticky;
    inset-inline-start: 0;
    background: var(--surface);
    box-shadow: 0 0 0 4px var(--surface);
    padding-inline: 0 4px;
    font-size: 13px;
    text-align: start;
  }
  .cell {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0;
    width: 100%;
    min-width: 48px;
    height: 46px;
    padding: 0;
    border-radius: 8px;
    font-weight: 500;
    line-height: 1.25;
    text-decoration: none;
    color: var(--primary-text-color);
    background-color: color-mix(
      in srgb,
      var(--tone, var(--quiet)) var(--strength, 7%),
      transparent
    );
  }
  .cell small {
    font-size: 11px;
    font-weight: 400;
  }
  .cell:focus-visible,
  .cell[aria-current="true"] {
    outline: 2px solid var(--primary-color);
    outline-offset: 0;
  }
`;var Cu=20*1024*1024;async function Jl(e,i,t,n){if(i.size>Cu)throw new Error(c("knowledge.too_large",{name:i.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken();let s=await Fu(e,i,n);return n("reading",0),zu(e,{file_id:s,...t},n)}function Fu({hass:e},i,t){return new Promise((n,s)=>{let[o,a]=[new XMLHttpRequest,new FormData];a.append("file",i,i.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),o.open("POST",e.hassUrl("/api/file_upload")),o.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),o.responseType="json",o.upload.onprogress=f=>t("sending",f.loaded/f.total),o.onloadend=()=>o.status===200?n(o.response.file_id):s(new Error(c("knowledge.upload_failed",{status:o.status}))),o.send(a)})}function zu(e,i,t){let{connection:n}=e.hass;return new Promise((s,o)=>{let a=()=>n.removeEventListener("ready",f),f=()=>{a(),o(new Error(c("knowledge.upload_interrupted")))},d=g=>"progress"in g?t("reading",g.progress):(a(),b.then(w=>w()).catch(()=>{}),"ids"in g?s(g.ids.length):o(g.error)),m=e.message("document/add",i),b=n.subscribeMessage(d,m,{resubscribe:!1});b.catch(o),n.addEventListener("ready",f)})}function Zl(e,i,t){let{hass:n}=e,s=i.person?[[i.person,Ce(n,i.person)]]:[],o=["",c(i.is_admin?"knowledge.everyone":"knowledge.everyone_if_approved")],a=i.is_admin?[o,..._i(n)]:[...s,o];Vt(e,{title:c("knowledge.add_title"),body:()=>[xi(c("knowledge.text"),"text"),ea(n,t),As(c("knowledge.for"),"person",a)],confirm:c("panel.save"),submit:async f=>{let d=f.person?{scope:"person",type:"preference"}:{scope:"household"},m=await e.call("knowledge/add",{...f,...d});e.tell(c(m.status==="pending"?"knowledge.added_pending":"knowledge.added"))}})}function Xl(e,i){let t,n=()=>y`<label class="field">
        ${c("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${ea(e.hass,i)} ${t?Hu(...t):O}`,s=async({file:o,...a},f)=>{let d=(...m)=>{t=m,f()};try{let m=await Jl(e,o,a,d);e.tell(c("knowledge.uploaded",{count:m}))}finally{t=void 0}};Vt(e,{title:c("knowledge.upload_title"),body:n,confirm:c("knowledge.upload"),submit:s})}function Hu(e,i){return y`<div
    role="progressbar"
    aria-label=${c(`knowledge.${e}`)}
    aria-valuenow=${Math.round(i*100)}
  >
    <p class="quiet">${c(`knowledge.${e}`)} ${tt(i)}</p>
    ${bi(i)}
  </div>`}function ea(e,i){let t=(a,f)=>[...a?[a]:[],["",c("knowledge.automatic")],...f.filter(([d])=>d!==a?.[0])],n=cn(El().map(a=>[a,yt(a)])),s=i&&[i.subject,yt(i.subject)],o=i?.topic?[i.topic,e.areas[i.topic]?.name??i.topic]:void 0;return y`<div class="fields">
    ${As(c("knowledge.subject"),"subject",t(s,n))}
    ${As(c("panel.area"),"topic",t(o,tn(e)))}
  </div>`}function ta(e,i,t,n){let s=i.filter(m=>ju(e,m)),o=cn(s.map(({subject:m})=>[m,yt(m)])),a=s.flatMap(({topics:m})=>m).filter(({topic:m})=>m),f=new Map(a.map(({topic:m,name:b})=>[m??"",b??""])),d=[["",c("knowledge.in_all")],...cn([...new Map([...f,...tn(e)])])];return Ls(o,d,([m,b],[g,w])=>{let k=s.find(E=>E.subject===m),T=k?.topics.find(E=>(E.topic??"")===g),R=(g?T:k)?.entries??0,F=T?.failures??0,W={subject:m,topic:g,label:g?`${b} · ${w}`:b},$=t?.subject===m&&t.topic===g,N=F?c("knowledge.gap_text",{count:F}):c("knowledge.count",{count:R});return y`<button
      class="cell ${F?"gap":R?"known":""}"
      title=${N}
      aria-label="${W.label}: ${N}"
      aria-current=${$}
      @click=${()=>n($?void 0:W)}
    >
      ${F?y`<small>${c("knowledge.gap",{count:F})}</small>`:R?It(R):""}
    </button>`})}function ju(e,{subject:i,entries:t,pending:n,sources:s}){return!(!n&&t===s.shipped)||Object.keys(e.states).some(a=>a.startsWith(`${i}.`))}var Ar=["knowledge","rules"],Nu=20,un=class extends Pe{constructor(){super(...arguments);this.words="";this.map=new Oe(this,"knowledge/map",[...Ar,"outcomes","fixes"]);this.entries=new Oe(this,"knowledge/list",Ar,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic}));this.hits=new Oe(this,"knowledge/search",Ar,()=>this.words?{query:this.words,limit:Nu}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),n=De(this.map,({subjects:o})=>ta(this.hass,o,this.place,t)),s=y`<div class="stack" style="--gap: 16px">
      ${xn(c("knowledge.search"),o=>this.words=o)}
      ${this.place&&!this.words?y`<div>${pe(this.place.label,()=>t(),"tonal",ps)}</div>`:O}
      ${this.words?this.found():this.listed()}
    </div>`;return y`<div class="stack page">
      ${de(c("knowledge.map"),n,{hint:c("knowledge.map_hint")})}
      <div class="columns">
        ${de(c("knowledge.entries"),s,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?O:pe(c("knowledge.add"),()=>Zl(this.session,this.status,this.place),"tonal",gs)}found(){return De(this.hits,({items:t})=>t.length?this.rows(t):y`<p class="muted">${c("panel.no_match")}</p>`)}listed(){return De(this.entries,({items:t,total:n})=>n?[this.rows(t),this.pager(n)]:xt(us,c("knowledge.empty"),c("knowledge.empty_text")))}rows(t){let n=this.status.is_admin,s=o=>this.mayChange({...o,person:o.person??o.proposed_by});return Le(t,o=>Ul(this.session,o,n,s(o)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),n=pe(c("knowledge.upload"),()=>Xl(this.session,this.place),"tonal",fl),s=t.length?Le(t,o=>this.document(o)):y`<p class="muted">${c("knowledge.no_documents")}</p>`;return de(c("knowledge.documents"),s,{tools:this.status.is_admin?n:O})}document({document_id:t,file_name:n,passages:s}){let o={title:c("knowledge.forget_document"),text:n,command:"document/remove"},a=()=>mt(this.session,o,{document_id:t});return y`<div class="row">
      <span class="badge plain">${ct(Xo)}</span>
      <div class="grow">
        <p>${n}</p>
        <p class="quiet">${c("knowledge.passages",{count:s})}</p>
      </div>
      ${this.status.is_admin?Ie(c("knowledge.remove_document"),gi,a):O}
    </div>`}};un.styles=[Je,Cs,_e`
      .cell {
        height: 36px;
        min-width: 76px;
      }
      .known {
        --tone: var(--primary-color);
        --strength: 22%;
      }
      .gap {
        --tone: var(--bad);
        --strength: 14%;
        border: 1px dashed var(--bad);
      }
      .columns {
        grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      }
      @media (max-width: 1000px) {
        .columns {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `],ee([et()],un.prototype,"place",2),ee([et()],un.prototype,"words",2),un=ee([Re("jarvis-learning-knowledge")],un);var Iu="uplot",Vu="u-hz",Wu="u-vt",qu="u-title",Bu="u-wrap",Uu="u-under",Gu="u-over",Yu="u-axis",Bn="u-off",Ku="u-select",Qu="u-cursor-x",Ju="u-cursor-y",Zu="u-cursor-pt",Xu="u-legend",ep="u-live",tp="u-inline",np="u-series",ip="u-marker",na="u-label",sp="u-value",Yi="width",Ki="height";var ia="bottom",Si="left",Mr="right",Yr="#000",sa=Yr+"0",Rr="mousemove",ra="mousedown",Dr="mouseup",oa="mouseenter",la="mouseleave",aa="dblclick",rp="resize",op="scroll",ca="change",Ns="dppxchange",Kr="--",Ri=typeof window<"u",Hr=Ri?document:null,Ei=Ri?window:null,lp=Ri?navigator:null,ce,Fs;function jr(){let e=devicePixelRatio;ce!=e&&(ce=e,Fs&&Ir(ca,Fs,jr),Fs=matchMedia(`(min-resolution: ${ce-.001}dppx) and (max-resolution: ${ce+.001}dppx)`),Un(ca,Fs,jr),Ei.dispatchEvent(new CustomEvent(Ns)))}function _t(e,i){if(i!=null){let t=e.classList;!t.contains(i)&&t.add(i)}}function Nr(e,i){let t=e.classList;t.contains(i)&&t.remove(i)}function ke(e,i,t){e.style[i]=t+"px"}function Wt(e,i,t,n){let s=Hr.createElement(e);return i!=null&&_t(s,i),t?.insertBefore(s,n),s}function Lt(e,i){return Wt("div",e,i)}var ua=new WeakMap;function nn(e,i,t,n,s){let o="translate("+i+"px,"+t+"px)",a=ua.get(e);o!=a&&(e.style.transform=o,ua.set(e,o),i<0||t<0||i>n||t>s?_t(e,Bn):Nr(e,Bn))}var pa=new WeakMap;function fa(e,i,t){let n=i+t,s=pa.get(e);n!=s&&(pa.set(e,n),e.style.background=i,e.style.borderColor=t)}var da=new WeakMap;function ma(e,i,t,n){let s=i+""+t,o=da.get(e);s!=o&&(da.set(e,s),e.style.height=t+"px",e.style.width=i+"px",e.style.marginLeft=n?-i/2+"px":0,e.style.marginTop=n?-t/2+"px":0)}var Qr={passive:!0},ap={...Qr,capture:!0};function Un(e,i,t,n){i.addEventListener(e,t,n?ap:Qr)}function Ir(e,i,t,n){i.removeEventListener(e,t,Qr)}Ri&&jr();function qt(e,i,t,n){let s;t=t||0,n=n||i.length-1;let o=n<=2147483647;for(;n-t>1;)s=o?t+n>>1:kt((t+n)/2),i[s]<e?t=s:n=s;return e-i[t]<=i[n]-e?t:n}function Va(e){return(t,n,s)=>{let o=-1,a=-1;for(let f=n;f<=s;f++)if(e(t[f])){o=f;break}for(let f=s;f>=n;f--)if(e(t[f])){a=f;break}return[o,a]}}var Wa=e=>e!=null,qa=e=>e!=null&&e>0,Ws=Va(Wa),cp=Va(qa);function up(e,i,t,n=0,s=!1){let o=s?cp:Ws,a=s?qa:Wa;[i,t]=o(e,i,t);let f=e[i],d=e[i];if(i>-1)if(n==1)f=e[i],d=e[t];else if(n==-1)f=e[t],d=e[i];else for(let m=i;m<=t;m++){let b=e[m];a(b)&&(b<f?f=b:b>d&&(d=b))}return[f??ge,d??-ge]}function qs(e,i,t,n){let s=va(e),o=va(i);e==i&&(s==-1?(e*=t,i/=t):(e/=t,i*=t));let a=t==10?pn:Ba,f=s==1?kt:Ct,d=o==1?Ct:kt,m=f(a(We(e))),b=d(a(We(i))),g=Oi(t,m),w=Oi(t,b);return t==10&&(m<0&&(g=ve(g,-m)),b<0&&(w=ve(w,-b))),n||t==2?(e=g*s,i=w*o):(e=Ka(e,g),i=Bs(i,w)),[e,i]}function Jr(e,i,t,n){let s=qs(e,i,t,n);return e==0&&(s[0]=0),i==0&&(s[1]=0),s}var Zr=.1,ha={mode:3,pad:Zr},Ji={pad:0,soft:null,mode:0},pp={min:Ji,max:Ji};function Is(e,i,t,n){return Us(t)?ga(e,i,t):(Ji.pad=t,Ji.soft=n?0:null,Ji.mode=n?3:0,ga(e,i,pp))}function le(e,i){return e??i}function fp(e,i,t){for(i=le(i,0),t=le(t,e.length-1);i<=t;){if(e[i]!=null)return!0;i++}return!1}function ga(e,i,t){let n=t.min,s=t.max,o=le(n.pad,0),a=le(s.pad,0),f=le(n.hard,-ge),d=le(s.hard,ge),m=le(n.soft,ge),b=le(s.soft,-ge),g=le(n.mode,0),w=le(s.mode,0),k=i-e,T=pn(k),R=ut(We(e),We(i)),F=pn(R),W=We(F-T);(k<1e-24||W>10)&&(k=0,(e==0||i==0)&&(k=1e-24,g==2&&m!=ge&&(o=0),w==2&&b!=-ge&&(a=0)));let $=k||R||1e3,N=pn($),E=Oi(10,kt(N)),J=$*(k==0?e==0?.1:1:o),C=ve(Ka(e-J,E/10),24),Z=e>=m&&(g==1||g==3&&C<=m||g==2&&C>=m)?m:ge,Y=ut(f,C<Z&&e>=Z?Z:Bt(Z,C)),ne=$*(k==0?i==0?.1:1:a),G=ve(Bs(i+ne,E/10),24),P=i<=b&&(w==1||w==3&&G>=b||w==2&&G<=b)?b:-ge,Q=Bt(d,G>P&&i<=P?P:ut(P,G));return Y==Q&&Y==0&&(Q=100),[Y,Q]}var dp=new Intl.NumberFormat(Ri?lp.language:"en-US"),Xr=e=>dp.format(e),$t=Math,js=$t.PI,We=$t.abs,kt=$t.floor,Ve=$t.round,Ct=$t.ceil,Bt=$t.min,ut=$t.max,Oi=$t.pow,va=$t.sign,pn=$t.log10,Ba=$t.log2,mp=(e,i=1)=>$t.sinh(e)*i,Lr=(e,i=1)=>$t.asinh(e/i),ge=1/0;function wa(e){return(pn((e^e>>31)-(e>>31))|0)+1}function Vr(e,i,t){return Bt(ut(e,i),t)}function Ua(e){return typeof e=="function"}function ie(e){return Ua(e)?e:()=>e}var hp=()=>{},Ga=e=>e,Ya=(e,i)=>i,gp=e=>null,ba=e=>!0,ya=(e,i)=>e==i,vp=/\.\d*?(?=9{6,}|0{6,})/gm,Gn=e=>{if(Ja(e)||Sn.has(e))return e;let i=`${e}`,t=i.match(vp);if(t==null)return e;let n=t[0].length-1;if(i.indexOf("e-")!=-1){let[s,o]=i.split("e");return+`${Gn(s)}e${o}`}return ve(e,n)};function Wn(e,i){return Gn(ve(Gn(e/i))*i)}function Bs(e,i){return Gn(Ct(Gn(e/i))*i)}function Ka(e,i){return Gn(kt(Gn(e/i))*i)}function ve(e,i=0){if(Ja(e))return e;let t=10**i,n=e*t*(1+Number.EPSILON);return Ve(n)/t}var Sn=new Map;function Qa(e){return((""+e).split(".")[1]||"").length}function Xi(e,i,t,n){let s=[],o=n.map(Qa);for(let a=i;a<t;a++){let f=We(a),d=ve(Oi(e,a),f);for(let m=0;m<n.length;m++){let b=e==10?+`${n[m]}e${a}`:n[m]*d,g=(a>=0?0:f)+(a>=o[m]?0:o[m]),w=e==10?b:ve(b,g);s.push(w),Sn.set(w,g)}}return s}var Zi={},eo=[],Pi=[null,null],$n=Array.isArray,Ja=Number.isInteger,wp=e=>e===void 0;function xa(e){return typeof e=="string"}function Us(e){let i=!1;if(e!=null){let t=e.constructor;i=t==null||t==Object}return i}function bp(e){return e!=null&&typeof e=="object"}var yp=Object.getPrototypeOf(Uint8Array),Za="__proto__";function Ai(e,i=Us){let t;if($n(e)){let n=e.find(s=>s!=null);if($n(n)||i(n)){t=Array(e.length);for(let s=0;s<e.length;s++)t[s]=Ai(e[s],i)}else t=e.slice()}else if(e instanceof yp)t=e.slice();else if(i(e)){t={};for(let n in e)n!=Za&&(t[n]=Ai(e[n],i))}else t=e;return t}function He(e){let i=arguments;for(let t=1;t<i.length;t++){let n=i[t];for(let s in n)s!=Za&&(Us(e[s])?He(e[s],Ai(n[s])):e[s]=Ai(n[s]))}return e}var xp=0,_p=1,kp=2;function $p(e,i,t){for(let n=0,s,o=-1;n<i.length;n++){let a=i[n];if(a>o){for(s=a-1;s>=0&&e[s]==null;)e[s--]=null;for(s=a+1;s<t&&e[s]==null;)e[o=s++]=null}}}function Sp(e,i){if(Op(e)){let a=e[0].slice();for(let f=1;f<e.length;f++)a.push(...e[f].slice(1));return Pp(a[0])||(a=Ep(a)),a}let t=new Set;for(let a=0;a<e.length;a++){let d=e[a][0],m=d.length;for(let b=0;b<m;b++)t.add(d[b])}let n=[Array.from(t).sort((a,f)=>a-f)],s=n[0].length,o=new Map;for(let a=0;a<s;a++)o.set(n[0][a],a);for(let a=0;a<e.length;a++){let f=e[a],d=f[0];for(let m=1;m<f.length;m++){let b=f[m],g=Array(s).fill(void 0),w=i?i[a][m]:_p,k=[];for(let T=0;T<b.length;T++){let R=b[T],F=o.get(d[T]);R===null?w!=xp&&(g[F]=R,w==kp&&k.push(F)):g[F]=R}$p(g,k,s),n.push(g)}}return n}var Tp=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Ep(e){let i=e[0],t=i.length,n=Array(t);for(let o=0;o<n.length;o++)n[o]=o;n.sort((o,a)=>i[o]-i[a]);let s=[];for(let o=0;o<e.length;o++){let a=e[o],f=Array(t);for(let d=0;d<t;d++)f[d]=a[n[d]];s.push(f)}return s}function Op(e){let i=e[0][0],t=i.length;for(let n=1;n<e.length;n++){let s=e[n][0];if(s.length!=t)return!1;if(s!=i){for(let o=0;o<t;o++)if(s[o]!=i[o])return!1}}return!0}function Pp(e,i=100){let t=e.length;if(t<=1)return!0;let n=0,s=t-1;for(;n<=s&&e[n]==null;)n++;for(;s>=n&&e[s]==null;)s--;if(s<=n)return!0;let o=ut(1,kt((s-n+1)/i));for(let a=e[n],f=n+o;f<=s;f+=o){let d=e[f];if(d!=null){if(d<=a)return!1;a=d}}return!0}var Xa=["January","February","March","April","May","June","July","August","September","October","November","December"],ec=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function tc(e){return e.slice(0,3)}var Ap=ec.map(tc),Mp=Xa.map(tc),Rp={MMMM:Xa,MMM:Mp,WWWW:ec,WWW:Ap};function Gi(e){return(e<10?"0":"")+e}function Dp(e){return(e<10?"00":e<100?"0":"")+e}var Lp={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,i)=>i.MMMM[e.getMonth()],MMM:(e,i)=>i.MMM[e.getMonth()],MM:e=>Gi(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>Gi(e.getDate()),D:e=>e.getDate(),WWWW:(e,i)=>i.WWWW[e.getDay()],WWW:(e,i)=>i.WWW[e.getDay()],HH:e=>Gi(e.getHours()),H:e=>e.getHours(),h:e=>{let i=e.getHours();return i==0?12:i>12?i-12:i},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>Gi(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>Gi(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>Dp(e.getMilliseconds())};function to(e,i){i=i||Rp;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,s;for(;s=n.exec(e);)t.push(s[0][0]=="{"?Lp[s[1]]:s[0]);return o=>{let a="";for(let f=0;f<t.length;f++)a+=typeof t[f]=="string"?t[f]:t[f](o,i);return a}}var Cp=new Intl.DateTimeFormat().resolvedOptions().timeZone;function Fp(e,i){let t;return i=="UTC"||i=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):i==Cp?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:i})),t.setMilliseconds(e.getMilliseconds())),t}var nc=e=>e%1==0,Vs=[1,2,2.5,5],zp=Xi(10,-32,0,Vs),ic=Xi(10,0,32,Vs),Hp=ic.filter(nc),qn=zp.concat(ic),no=`
`,sc="{YYYY}",_a=no+sc,rc="{M}/{D}",Qi=no+rc,zs=Qi+"/{YY}",oc="{aa}",jp="{h}:{mm}",Ti=jp+oc,ka=no+Ti,$a=":{ss}",fe=null;function lc(e){let i=e*1e3,t=i*60,n=t*60,s=n*24,o=s*30,a=s*365,d=(e==1?Xi(10,0,3,Vs).filter(nc):Xi(10,-3,0,Vs)).concat([i,i*5,i*10,i*15,i*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,o,o*2,o*3,o*4,o*6,a,a*2,a*5,a*10,a*25,a*50,a*100]),m=[[a,sc,fe,fe,fe,fe,fe,fe,1],[s*28,"{MMM}",_a,fe,fe,fe,fe,fe,1],[s,rc,_a,fe,fe,fe,fe,fe,1],[n,"{h}"+oc,zs,fe,Qi,fe,fe,fe,1],[t,Ti,zs,fe,Qi,fe,fe,fe,1],[i,$a,zs+" "+Ti,fe,Qi+" "+Ti,fe,ka,fe,1],[e,$a+".{fff}",zs+" "+Ti,fe,Qi+" "+Ti,fe,ka,fe,1]];function b(g){return(w,k,T,R,F,W)=>{let $=[],N=F>=a,E=F>=o&&F<a,J=g(T),C=ve(J*e,3),Z=Cr(J.getFullYear(),N?0:J.getMonth(),E||N?1:J.getDate()),Y=ve(Z*e,3);if(E||N){let ne=E?F/o:0,G=N?F/a:0,P=C==Y?C:ve(Cr(Z.getFullYear()+G,Z.getMonth()+ne,1)*e,3),Q=new Date(Ve(P/e)),z=Q.getFullYear(),B=Q.getMonth();for(let V=0;P<=R;V++){let se=Cr(z+G*V,B+ne*V,1),I=se-g(ve(se*e,3));P=ve((+se+I)*e,3),P<=R&&$.push(P)}}else{let ne=F>=s?s:F,G=kt(T)-kt(C),P=Y+G+Bs(C-Y,ne);$.push(P);let Q=g(P),z=Q.getHours()+Q.getMinutes()/t+Q.getSeconds()/n,B=F/n,V=w.axes[k]._space,se=W/V;for(;P=ve(P+F,e==1?0:3),!(P>R);)if(B>1){let I=kt(ve(z+B,6))%24,re=g(P).getHours()-I;re>1&&(re=-1),P-=re*n,z=(z+B)%24;let me=$[$.length-1];ve((P-me)/F,3)*se>=.7&&$.push(P)}else $.push(P)}return $}}return[d,m,b]}var[Np,Ip,Vp]=lc(1),[Wp,qp,Bp]=lc(.001);Xi(2,-53,53,[1]);function Sa(e,i){return e.map(t=>t.map((n,s)=>s==0||s==8||n==null?n:i(s==1||t[8]==0?n:t[1]+n)))}function Ta(e,i){return(t,n,s,o,a)=>{let f=i.find(T=>a>=T[0])||i[i.length-1],d,m,b,g,w,k;return n.map(T=>{let R=e(T),F=R.getFullYear(),W=R.getMonth(),$=R.getDate(),N=R.getHours(),E=R.getMinutes(),J=R.getSeconds(),C=F!=d&&f[2]||W!=m&&f[3]||$!=b&&f[4]||N!=g&&f[5]||E!=w&&f[6]||J!=k&&f[7]||f[1];return d=F,m=W,b=$,g=N,w=E,k=J,C(R)})}}function Up(e,i){let t=to(i);return(n,s,o,a,f)=>s.map(d=>t(e(d)))}function Cr(e,i,t){return new Date(e,i,t)}function Ea(e,i){return i(e)}var Gp="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Oa(e,i){return(t,n,s,o)=>o==null?Kr:i(e(n))}function Yp(e,i){let t=e.series[i];return t.width?t.stroke(e,i):t.points.width?t.points.stroke(e,i):null}function Kp(e,i){return e.series[i].fill(e,i)}var Qp={show:!0,live:!0,isolate:!1,mount:hp,markers:{show:!0,width:2,stroke:Yp,fill:Kp,dash:"solid"},idx:null,idxs:null,values:[]};function Jp(e,i){let t=e.cursor.points,n=Lt(),s=t.size(e,i);ke(n,Yi,s),ke(n,Ki,s);let o=s/-2;ke(n,"marginLeft",o),ke(n,"marginTop",o);let a=t.width(e,i,s);return a&&ke(n,"borderWidth",a),n}function Zp(e,i){let t=e.series[i].points;return t._fill||t._stroke}function Xp(e,i){let t=e.series[i].points;return t._stroke||t._fill}function ef(e,i){return e.series[i].points.size}var Fr=[0,0];function tf(e,i,t){return Fr[0]=i,Fr[1]=t,Fr}function Hs(e,i,t,n=!0){return s=>{s.button==0&&(!n||s.target==i)&&t(s)}}function zr(e,i,t,n=!0){return s=>{(!n||s.target==i)&&t(s)}}var nf={show:!0,x:!0,y:!0,lock:!1,move:tf,points:{one:!1,show:Jp,size:ef,width:0,stroke:Xp,fill:Zp},bind:{mousedown:Hs,mouseup:Hs,click:Hs,dblclick:Hs,mousemove:zr,mouseleave:zr,mouseenter:zr},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,i)=>{i.stopPropagation(),i.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,i,t,n,s)=>n-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},ac={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},io=He({},ac,{filter:Ya}),cc=He({},io,{size:10}),uc=He({},ac,{show:!1}),so='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',pc="bold "+so,fc=1.5,Pa={show:!0,scale:"x",stroke:Yr,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:pc,side:2,grid:io,ticks:cc,border:uc,font:so,lineGap:fc,rotate:0},sf="Value",rf="Time",Aa={show:!0,scale:"x",auto:!1,sorted:1,min:ge,max:-ge,idxs:[]};function of(e,i,t,n,s){return i.map(o=>o==null?"":Xr(o))}function lf(e,i,t,n,s,o,a){let f=[],d=Sn.get(s)||0;t=a?t:ve(Bs(t,s),d);for(let m=t;m<=n;m=ve(m+s,d))f.push(Object.is(m,-0)?0:m);return f}function Wr(e,i,t,n,s,o,a){let f=[],d=e.scales[e.axes[i].scale].log,m=d==10?pn:Ba,b=kt(m(t));s=Oi(d,b),d==10&&(s=qn[qt(s,qn)]);let g=t,w=s*d;d==10&&(w=qn[qt(w,qn)]);do f.push(g),g=g+s,d==10&&!Sn.has(g)&&(g=ve(g,Sn.get(s))),g>=w&&(s=g,w=s*d,d==10&&(w=qn[qt(w,qn)]));while(g<=n);return f}function af(e,i,t,n,s,o,a){let d=e.scales[e.axes[i].scale].asinh,m=n>d?Wr(e,i,ut(d,t),n,s):[d],b=n>=0&&t<=0?[0]:[];return(t<-d?Wr(e,i,ut(d,-n),-t,s):[d]).reverse().map(w=>-w).concat(b,m)}var dc=/./,cf=/[12357]/,uf=/[125]/,Ma=/1/,qr=(e,i,t,n)=>e.map((s,o)=>i==4&&s==0||o%n==0&&t.test(s.toExponential()[s<0?1:0])?s:null);function pf(e,i,t,n,s){let o=e.axes[t],a=o.scale,f=e.scales[a],d=e.valToPos,m=o._space,b=d(10,a),g=d(9,a)-b>=m?dc:d(7,a)-b>=m?cf:d(5,a)-b>=m?uf:Ma;if(g==Ma){let w=We(d(1,a)-b);if(w<m)return qr(i.slice().reverse(),f.distr,g,Ct(m/w)).reverse()}return qr(i,f.distr,g,1)}function ff(e,i,t,n,s){let o=e.axes[t],a=o.scale,f=o._space,d=e.valToPos,m=We(d(1,a)-d(2,a));return m<f?qr(i.slice().reverse(),3,dc,Ct(f/m)).reverse():i}function df(e,i,t,n){return n==null?Kr:i==null?"":Xr(i)}var Ra={show:!0,scale:"y",stroke:Yr,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:pc,side:3,grid:io,ticks:cc,border:uc,font:so,lineGap:fc,rotate:0};function mf(e,i){let t=3+(e||1)*2;return ve(t*i,3)}function hf(e,i){let{scale:t,idxs:n}=e.series[0],s=e._data[0],o=e.valToPos(s[n[0]],t,!0),a=e.valToPos(s[n[1]],t,!0),f=We(a-o),d=e.series[i],m=f/(d.points.space*ce);return n[1]-n[0]<=m}var Da={scale:null,auto:!0,sorted:0,min:ge,max:-ge},mc=(e,i,t,n,s)=>s,La={show:!0,auto:!0,sorted:0,gaps:mc,alpha:1,facets:[He({},Da,{scale:"x"}),He({},Da,{scale:"y"})]},Ca={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:mc,alpha:1,points:{show:hf,filter:null},values:null,min:ge,max:-ge,idxs:[],path:null,clip:null};function gf(e,i,t,n,s){return t/10}var hc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},vf=He({},hc,{time:!1,ori:1}),Fa={};function gc(e,i){let t=Fa[e];return t||(t={key:e,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(s=>s!=n)},pub(n,s,o,a,f,d,m){for(let b=0;b<t.plots.length;b++)t.plots[b]!=s&&t.plots[b].pub(n,s,o,a,f,d,m)}},e!=null&&(Fa[e]=t)),t}var Mi=1,Br=2;function Yn(e,i,t){let n=e.mode,s=e.series[i],o=n==2?e._data[i]:e._data,a=e.scales,f=e.bbox,d=o[0],m=n==2?o[1]:o[i],b=n==2?a[s.facets[0].scale]:a[e.series[0].scale],g=n==2?a[s.facets[1].scale]:a[s.scale],w=f.left,k=f.top,T=f.width,R=f.height,F=e.valToPosH,W=e.valToPosV;return b.ori==0?t(s,d,m,b,g,F,W,w,k,T,R,Ys,Di,Qs,wc,yc):t(s,d,m,b,g,W,F,k,w,R,T,Ks,Li,lo,bc,xc)}function ro(e,i){let t=0,n=0,s=le(e.bands,eo);for(let o=0;o<s.length;o++){let a=s[o];a.series[0]==i?t=a.dir:a.series[1]==i&&(a.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function wf(e,i,t,n,s){let o=e.mode,a=e.series[i],f=o==2?a.facets[1].scale:a.scale,d=e.scales[f];return s==-1?d.min:s==1?d.max:d.distr==3?d.dir==1?d.min:d.max:0}function fn(e,i,t,n,s,o){return Yn(e,i,(a,f,d,m,b,g,w,k,T,R,F)=>{let W=a.pxRound,$=m.dir*(m.ori==0?1:-1),N=m.ori==0?Di:Li,E,J;$==1?(E=t,J=n):(E=n,J=t);let C=W(g(f[E],m,R,k)),Z=W(w(d[E],b,F,T)),Y=W(g(f[J],m,R,k)),ne=W(w(o==1?b.max:b.min,b,F,T)),G=new Path2D(s);return N(G,Y,ne),N(G,C,ne),N(G,C,Z),G})}function Gs(e,i,t,n,s,o){let a=null;if(e.length>0){a=new Path2D;let f=i==0?Qs:lo,d=t;for(let g=0;g<e.length;g++){let w=e[g];if(w[1]>w[0]){let k=w[0]-d;k>0&&f(a,d,n,k,n+o),d=w[1]}}let m=t+s-d,b=10;m>0&&f(a,d,n-b/2,m,n+o+b)}return a}function bf(e,i,t){let n=e[e.length-1];n&&n[0]==i?n[1]=t:e.push([i,t])}function oo(e,i,t,n,s,o,a){let f=[],d=e.length;for(let m=s==1?t:n;m>=t&&m<=n;m+=s)if(i[m]===null){let g=m,w=m;if(s==1)for(;++m<=n&&i[m]===null;)w=m;else for(;--m>=t&&i[m]===null;)w=m;let k=o(e[g]),T=w==g?k:o(e[w]),R=g-s;k=a<=0&&R>=0&&R<d?o(e[R]):k;let W=w+s;T=a>=0&&W>=0&&W<d?o(e[W]):T,T>=k&&f.push([k,T])}return f}function za(e){return e==0?Ga:e==1?Ve:i=>Wn(i,e)}function vc(e){let i=e==0?Ys:Ks,t=e==0?(s,o,a,f,d,m)=>{s.arcTo(o,a,f,d,m)}:(s,o,a,f,d,m)=>{s.arcTo(a,o,d,f,m)},n=e==0?(s,o,a,f,d)=>{s.rect(o,a,f,d)}:(s,o,a,f,d)=>{s.rect(a,o,d,f)};return(s,o,a,f,d,m=0,b=0)=>{m==0&&b==0?n(s,o,a,f,d):(m=Bt(m,f/2,d/2),b=Bt(b,f/2,d/2),i(s,o+m,a),t(s,o+f,a,o+f,a+d,m),t(s,o+f,a+d,o,a+d,b),t(s,o,a+d,o,a,b),t(s,o,a,o+f,a,m),s.closePath())}}var Ys=(e,i,t)=>{e.moveTo(i,t)},Ks=(e,i,t)=>{e.moveTo(t,i)},Di=(e,i,t)=>{e.lineTo(i,t)},Li=(e,i,t)=>{e.lineTo(t,i)},Qs=vc(0),lo=vc(1),wc=(e,i,t,n,s,o)=>{e.arc(i,t,n,s,o)},bc=(e,i,t,n,s,o)=>{e.arc(t,i,n,s,o)},yc=(e,i,t,n,s,o,a)=>{e.bezierCurveTo(i,t,n,s,o,a)},xc=(e,i,t,n,s,o,a)=>{e.bezierCurveTo(t,i,s,n,a,o)};function _c(e){return(i,t,n,s,o)=>Yn(i,t,(a,f,d,m,b,g,w,k,T,R,F)=>{let{pxRound:W,points:$}=a,N,E;m.ori==0?(N=Ys,E=wc):(N=Ks,E=bc);let J=ve($.width*ce,3),C=($.size-$.width)/2*ce,Z=ve(C*2,3),Y=new Path2D,ne=new Path2D,{left:G,top:P,width:Q,height:z}=i.bbox;Qs(ne,G-Z,P-Z,Q+Z*2,z+Z*2);let B=V=>{if(d[V]!=null){let se=W(g(f[V],m,R,k)),I=W(w(d[V],b,F,T));N(Y,se+C,I),E(Y,se,I,C,0,js*2)}};if(o)o.forEach(B);else for(let V=n;V<=s;V++)B(V);return{stroke:J>0?Y:null,fill:Y,clip:ne,flags:Mi|Br}})}function kc(e){return(i,t,n,s,o,a)=>{n!=s&&(o!=n&&a!=n&&e(i,t,n),o!=s&&a!=s&&e(i,t,s),e(i,t,a))}}var yf=kc(Di),xf=kc(Li);function $c(e){let i=le(e?.alignGaps,0);return(t,n,s,o)=>Yn(t,n,(a,f,d,m,b,g,w,k,T,R,F)=>{[s,o]=Ws(d,s,o);let W=a.pxRound,$=z=>W(g(z,m,R,k)),N=z=>W(w(z,b,F,T)),E,J;m.ori==0?(E=Di,J=yf):(E=Li,J=xf);let C=m.dir*(m.ori==0?1:-1),Z={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Mi},Y=Z.stroke,ne=!1;if(o-s>=R*4){let z=H=>t.posToVal(H,m.key,!0),B=null,V=null,se,I,pt,$e=$(f[C==1?s:o]),re=$(f[s]),me=$(f[o]),X=z(C==1?re+1:me-1);for(let H=C==1?s:o;H>=s&&H<=o;H+=C){let je=f[H],Se=(C==1?je<X:je>X)?$e:$(je),ue=d[H];Se==$e?ue!=null?(I=ue,B==null?(E(Y,Se,N(I)),se=B=V=I):I<B?B=I:I>V&&(V=I)):ue===null&&(ne=!0):(B!=null&&J(Y,$e,N(B),N(V),N(se),N(I)),ue!=null?(I=ue,E(Y,Se,N(I)),B=V=se=I):(B=V=null,ue===null&&(ne=!0)),$e=Se,X=z($e+C))}B!=null&&B!=V&&pt!=$e&&J(Y,$e,N(B),N(V),N(se),N(I))}else for(let z=C==1?s:o;z>=s&&z<=o;z+=C){let B=d[z];B===null?ne=!0:B!=null&&E(Y,$(f[z]),N(B))}let[P,Q]=ro(t,n);if(a.fill!=null||P!=0){let z=Z.fill=new Path2D(Y),B=a.fillTo(t,n,a.min,a.max,P),V=N(B),se=$(f[s]),I=$(f[o]);C==-1&&([I,se]=[se,I]),E(z,I,V),E(z,se,V)}if(!a.spanGaps){let z=[];ne&&z.push(...oo(f,d,s,o,C,$,i)),Z.gaps=z=a.gaps(t,n,s,o,z),Z.clip=Gs(z,m.ori,k,T,R,F)}return Q!=0&&(Z.band=Q==2?[fn(t,n,s,o,Y,-1),fn(t,n,s,o,Y,1)]:fn(t,n,s,o,Y,Q)),Z})}function _f(e){let i=le(e.align,1),t=le(e.ascDesc,!1),n=le(e.alignGaps,0),s=le(e.extend,!1);return(o,a,f,d)=>Yn(o,a,(m,b,g,w,k,T,R,F,W,$,N)=>{[f,d]=Ws(g,f,d);let E=m.pxRound,{left:J,width:C}=o.bbox,Z=re=>E(T(re,w,$,F)),Y=re=>E(R(re,k,N,W)),ne=w.ori==0?Di:Li,G={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Mi},P=G.stroke,Q=w.dir*(w.ori==0?1:-1),z=Y(g[Q==1?f:d]),B=Z(b[Q==1?f:d]),V=B,se=B;s&&i==-1&&(se=J,ne(P,se,z)),ne(P,B,z);for(let re=Q==1?f:d;re>=f&&re<=d;re+=Q){let me=g[re];if(me==null)continue;let X=Z(b[re]),H=Y(me);i==1?ne(P,X,z):ne(P,V,H),ne(P,X,H),z=H,V=X}let I=V;s&&i==1&&(I=J+C,ne(P,I,z));let[pt,$e]=ro(o,a);if(m.fill!=null||pt!=0){let re=G.fill=new Path2D(P),me=m.fillTo(o,a,m.min,m.max,pt),X=Y(me);ne(re,I,X),ne(re,se,X)}if(!m.spanGaps){let re=[];re.push(...oo(b,g,f,d,Q,Z,n));let me=m.width*ce/2,X=t||i==1?me:-me,H=t||i==-1?-me:me;re.forEach(je=>{je[0]+=X,je[1]+=H}),G.gaps=re=m.gaps(o,a,f,d,re),G.clip=Gs(re,w.ori,F,W,$,N)}return $e!=0&&(G.band=$e==2?[fn(o,a,f,d,P,-1),fn(o,a,f,d,P,1)]:fn(o,a,f,d,P,$e)),G})}function Ha(e,i,t,n,s,o,a=ge){if(e.length>1){let f=null;for(let d=0,m=1/0;d<e.length;d++)if(i[d]!==void 0){if(f!=null){let b=We(e[d]-e[f]);b<m&&(m=b,a=We(t(e[d],n,s,o)-t(e[f],n,s,o)))}f=d}}return a}function kf(e){e=e||Zi;let i=le(e.size,[.6,ge,1]),t=e.align||0,n=e.gap||0,s=e.radius;s=s==null?[0,0]:typeof s=="number"?[s,0]:s;let o=ie(s),a=1-i[0],f=le(i[1],ge),d=le(i[2],1),m=le(e.disp,Zi),b=le(e.each,k=>{}),{fill:g,stroke:w}=m;return(k,T,R,F)=>Yn(k,T,(W,$,N,E,J,C,Z,Y,ne,G,P)=>{let Q=W.pxRound,z=t,B=n*ce,V=f*ce,se=d*ce,I,pt;E.ori==0?[I,pt]=o(k,T):[pt,I]=o(k,T);let $e=E.dir*(E.ori==0?1:-1),re=E.ori==0?Qs:lo,me=E.ori==0?b:(D,we,Ne,ei,Mn,Gt,Rn)=>{b(D,we,Ne,Mn,ei,Rn,Gt)},X=le(k.bands,eo).find(D=>D.series[0]==T),H=X!=null?X.dir:0,je=W.fillTo(k,T,W.min,W.max,H),st=Q(Z(je,J,P,ne)),Se,ue,Ft,ht=G,Ee=Q(W.width*ce),Ut=!1,sn=null,St=null,dn=null,Jn=null;g!=null&&(Ee==0||w!=null)&&(Ut=!0,sn=g.values(k,T,R,F),St=new Map,new Set(sn).forEach(D=>{D!=null&&St.set(D,new Path2D)}),Ee>0&&(dn=w.values(k,T,R,F),Jn=new Map,new Set(dn).forEach(D=>{D!=null&&Jn.set(D,new Path2D)})));let{x0:Zn,size:Fi}=m;if(Zn!=null&&Fi!=null){z=1,$=Zn.values(k,T,R,F),Zn.unit==2&&($=$.map(Ne=>k.posToVal(Y+Ne*G,E.key,!0)));let D=Fi.values(k,T,R,F);Fi.unit==2?ue=D[0]*G:ue=C(D[0],E,G,Y)-C(0,E,G,Y),ht=Ha($,N,C,E,G,Y,ht),Ft=ht-ue+B}else ht=Ha($,N,C,E,G,Y,ht),Ft=ht*a+B,ue=ht-Ft;Ft<1&&(Ft=0),Ee>=ue/2&&(Ee=0),Ft<5&&(Q=Ga);let es=Ft>0,Pn=ht-Ft-(es?Ee:0);ue=Q(Vr(Pn,se,V)),Se=(z==0?ue/2:z==$e?0:ue)-z*$e*((z==0?B/2:0)+(es?Ee/2:0));let rt={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},Xn=Ut?null:new Path2D,rn=null;if(X!=null)rn=k.data[X.series[1]];else{let{y0:D,y1:we}=m;D!=null&&we!=null&&(N=we.values(k,T,R,F),rn=D.values(k,T,R,F))}let An=I*ue,K=pt*ue;for(let D=$e==1?R:F;D>=R&&D<=F;D+=$e){let we=N[D];if(we==null)continue;if(rn!=null){let ft=rn[D]??0;if(we-ft==0)continue;st=Z(ft,J,P,ne)}let Ne=E.distr!=2||m!=null?$[D]:D,ei=C(Ne,E,G,Y),Mn=Z(le(we,je),J,P,ne),Gt=Q(ei-Se),Rn=Q(ut(Mn,st)),gt=Q(Bt(Mn,st)),Tt=Rn-gt;if(we!=null){let ft=we<0?K:An,zt=we<0?An:K;Ut?(Ee>0&&dn[D]!=null&&re(Jn.get(dn[D]),Gt,gt+kt(Ee/2),ue,ut(0,Tt-Ee),ft,zt),sn[D]!=null&&re(St.get(sn[D]),Gt,gt+kt(Ee/2),ue,ut(0,Tt-Ee),ft,zt)):re(Xn,Gt,gt+kt(Ee/2),ue,ut(0,Tt-Ee),ft,zt),me(k,T,D,Gt-Ee/2,gt,ue+Ee,Tt)}}return Ee>0?rt.stroke=Ut?Jn:Xn:Ut||(rt._fill=W.width==0?W._fill:W._stroke??W._fill,rt.width=0),rt.fill=Ut?St:Xn,rt})}function $f(e,i){let t=le(i?.alignGaps,0);return(n,s,o,a)=>Yn(n,s,(f,d,m,b,g,w,k,T,R,F,W)=>{[o,a]=Ws(m,o,a);let $=f.pxRound,N=I=>$(w(I,b,F,T)),E=I=>$(k(I,g,W,R)),J,C,Z;b.ori==0?(J=Ys,Z=Di,C=yc):(J=Ks,Z=Li,C=xc);let Y=b.dir*(b.ori==0?1:-1),ne=N(d[Y==1?o:a]),G=ne,P=[],Q=[];for(let I=Y==1?o:a;I>=o&&I<=a;I+=Y)if(m[I]!=null){let $e=d[I],re=N($e);P.push(G=re),Q.push(E(m[I]))}let z={stroke:e(P,Q,J,Z,C,$),fill:null,clip:null,band:null,gaps:null,flags:Mi},B=z.stroke,[V,se]=ro(n,s);if(f.fill!=null||V!=0){let I=z.fill=new Path2D(B),pt=f.fillTo(n,s,f.min,f.max,V),$e=E(pt);Z(I,G,$e),Z(I,ne,$e)}if(!f.spanGaps){let I=[];I.push(...oo(d,m,o,a,Y,N,t)),z.gaps=I=f.gaps(n,s,o,a,I),z.clip=Gs(I,b.ori,T,R,F,W)}return se!=0&&(z.band=se==2?[fn(n,s,o,a,B,-1),fn(n,s,o,a,B,1)]:fn(n,s,o,a,B,se)),z})}function Sf(e){return $f(Tf,e)}function Tf(e,i,t,n,s,o){let a=e.length;if(a<2)return null;let f=new Path2D;if(t(f,e[0],i[0]),a==2)n(f,e[1],i[1]);else{let d=Array(a),m=Array(a-1),b=Array(a-1),g=Array(a-1);for(let w=0;w<a-1;w++)b[w]=i[w+1]-i[w],g[w]=e[w+1]-e[w],m[w]=b[w]/g[w];d[0]=m[0];for(let w=1;w<a-1;w++)m[w]===0||m[w-1]===0||m[w-1]>0!=m[w]>0?d[w]=0:(d[w]=3*(g[w-1]+g[w])/((2*g[w]+g[w-1])/m[w-1]+(g[w]+2*g[w-1])/m[w]),isFinite(d[w])||(d[w]=0));d[a-1]=m[a-2];for(let w=0;w<a-1;w++)s(f,e[w]+g[w]/3,i[w]+d[w]*g[w]/3,e[w+1]-g[w]/3,i[w+1]-d[w+1]*g[w]/3,e[w+1],i[w+1])}return f}var Ur=new Set;function ja(){for(let e of Ur)e.syncRect(!0)}Ri&&(Un(rp,Ei,ja),Un(op,Ei,ja,!0),Un(Ns,Ei,()=>{qe.pxRatio=ce}));var Ef=$c(),Of=_c();function Na(e,i,t,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,a)=>Gr(o,a,i,t))}function Pf(e,i){return e.map((t,n)=>n==0?{}:He({},i,t))}function Gr(e,i,t,n){return He({},i==0?t:n,e)}function Sc(e,i,t){return i==null?Pi:[i,t]}var Af=Sc;function Mf(e,i,t){return i==null?Pi:Is(i,t,Zr,!0)}function Tc(e,i,t,n){return i==null?Pi:qs(i,t,e.scales[n].log,!1)}var Rf=Tc;function Ec(e,i,t,n){return i==null?Pi:Jr(i,t,e.scales[n].log,!1)}var Df=Ec;function Lf(e,i,t,n,s){let o=ut(wa(e),wa(i)),a=i-e,f=qt(s/n*a,t);do{let d=t[f],m=n*d/a;if(m>=s&&o+(d<5?Sn.get(d):0)<=17)return[d,m]}while(++f<t.length);return[0,0]}function Ia(e){let i,t;return e=e.replace(/(\d+)px/,(n,s)=>(i=Ve((t=+s)*ce))+"px"),[e,i,t]}function Cf(e){e.show&&[e.font,e.labelFont].forEach(i=>{let t=ve(i[2]*ce,1);i[0]=i[0].replace(/[0-9.]+px/,t+"px"),i[1]=t})}function qe(e,i,t){let n={mode:le(e.mode,1)},s=n.mode;function o(r,l,u,p){let h=l.valToPct(r);return p+u*(l.dir==-1?1-h:h)}function a(r,l,u,p){let h=l.valToPct(r);return p+u*(l.dir==-1?h:1-h)}function f(r,l,u,p){return l.ori==0?o(r,l,u,p):a(r,l,u,p)}n.valToPosH=o,n.valToPosV=a;let d=!1;n.status=0;let m=n.root=Lt(Iu);if(e.id!=null&&(m.id=e.id),_t(m,e.class),e.title){let r=Lt(qu,m);r.textContent=e.title}let b=Wt("canvas"),g=n.ctx=b.getContext("2d"),w=Lt(Bu,m);Un("click",w,r=>{r.target===T&&(be!=pi||Te!=fi)&&Xe.click(n,r)},!0);let k=n.under=Lt(Uu,w);w.appendChild(b);let T=n.over=Lt(Gu,w);e=Ai(e);let R=+le(e.pxAlign,1),F=za(R);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(n,e)||e)});let W=e.ms||.001,$=n.series=s==1?Na(e.series||[],Aa,Ca,!1):Pf(e.series||[null],La),N=n.axes=Na(e.axes||[],Pa,Ra,!0),E=n.scales={},J=n.bands=e.bands||[];J.forEach(r=>{r.fill=ie(r.fill||null),r.dir=le(r.dir,-1)});let C=s==2?$[1].facets[0].scale:$[0].scale,Z={axes:Qc,series:Bc},Y=(e.drawOrder||["axes","series"]).map(r=>Z[r]);function ne(r){let l=r.distr==3?u=>pn(u>0?u:r.clamp(n,u,r.min,r.max,r.key)):r.distr==4?u=>Lr(u,r.asinh):r.distr==100?u=>r.fwd(u):u=>u;return u=>{let p=l(u),{_min:h,_max:v}=r,x=v-h;return(p-h)/x}}function G(r){let l=E[r];if(l==null){let u=(e.scales||Zi)[r]||Zi;if(u.from!=null){G(u.from);let p=He({},E[u.from],u,{key:r});p.valToPct=ne(p),E[r]=p}else{l=E[r]=He({},r==C?hc:vf,u),l.key=r;let p=l.time,h=l.range,v=$n(h);if((r!=C||s==2&&!p)&&(v&&(h[0]==null||h[1]==null)&&(h={min:h[0]==null?ha:{mode:1,hard:h[0],soft:h[0]},max:h[1]==null?ha:{mode:1,hard:h[1],soft:h[1]}},v=!1),!v&&Us(h))){let x=h;h=(_,S,A)=>S==null?Pi:Is(S,A,x)}l.range=ie(h||(p?Af:r==C?l.distr==3?Rf:l.distr==4?Df:Sc:l.distr==3?Tc:l.distr==4?Ec:Mf)),l.auto=ie(v?!1:l.auto),l.clamp=ie(l.clamp||gf),l._min=l._max=null,l.valToPct=ne(l)}}}G("x"),G("y"),s==1&&$.forEach(r=>{G(r.scale)}),N.forEach(r=>{G(r.scale)});for(let r in e.scales)G(r);let P=E[C],Q=P.distr,z,B;P.ori==0?(_t(m,Vu),z=o,B=a):(_t(m,Wu),z=a,B=o);let V={};for(let r in E){let l=E[r];(l.min!=null||l.max!=null)&&(V[r]={min:l.min,max:l.max},l.min=l.max=null)}let se=e.tzDate||(r=>new Date(Ve(r/W))),I=e.fmtDate||to,pt=W==1?Vp(se):Bp(se),$e=Ta(se,Sa(W==1?Ip:qp,I)),re=Oa(se,Ea(Gp,I)),me=[],X=n.legend=He({},Qp,e.legend),H=n.cursor=He({},nf,{drag:{y:s==2}},e.cursor),je=X.show,st=H.show,Se=X.markers;X.idxs=me,Se.width=ie(Se.width),Se.dash=ie(Se.dash),Se.stroke=ie(Se.stroke),Se.fill=ie(Se.fill);let ue,Ft,ht,Ee=[],Ut=[],sn,St=!1,dn={};if(X.live){let r=$[1]?$[1].values:null;St=r!=null,sn=St?r(n,1,0):{_:0};for(let l in sn)dn[l]=Kr}if(je)if(ue=Wt("table",Xu,m),ht=Wt("tbody",null,ue),X.mount(n,ue),St){Ft=Wt("thead",null,ue,ht);let r=Wt("tr",null,Ft);Wt("th",null,r);for(var Jn in sn)Wt("th",na,r).textContent=Jn}else _t(ue,tp),X.live&&_t(ue,ep);let Zn={show:!0},Fi={show:!1};function es(r,l){if(l==0&&(St||!X.live||s==2))return Pi;let u=[],p=Wt("tr",np,ht,ht.childNodes[l]);_t(p,r.class),r.show||_t(p,Bn);let h=Wt("th",null,p);if(Se.show){let _=Lt(ip,h);if(l>0){let S=Se.width(n,l);S&&(_.style.border=S+"px "+Se.dash(n,l)+" "+Se.stroke(n,l)),_.style.background=Se.fill(n,l)}}let v=Lt(na,h);r.label instanceof HTMLElement?v.appendChild(r.label):v.textContent=r.label,l>0&&(Se.show||(v.style.color=r.width>0?Se.stroke(n,l):Se.fill(n,l)),rt("click",h,_=>{if(H._lock)return;Ln(_);let S=$.indexOf(r);if((_.ctrlKey||_.metaKey)!=X.isolate){let A=$.some((M,L)=>L>0&&L!=S&&M.show);$.forEach((M,L)=>{L>0&&Kt(L,A?L==S?Zn:Fi:Zn,!0,ze.setSeries)})}else Kt(S,{show:!r.show},!0,ze.setSeries)},!1),ni&&rt(oa,h,_=>{H._lock||(Ln(_),Kt($.indexOf(r),mi,!0,ze.setSeries))},!1));for(var x in sn){let _=Wt("td",sp,p);_.textContent="--",u.push(_)}return[p,u]}let Pn=new Map;function rt(r,l,u,p=!0){let h=Pn.get(l)||{},v=H.bind[r](n,l,u,p);v&&(Un(r,l,h[r]=v),Pn.set(l,h))}function Xn(r,l,u){let p=Pn.get(l)||{};for(let h in p)(r==null||h==r)&&(Ir(h,l,p[h]),delete p[h]);r==null&&Pn.delete(l)}let rn=0,An=0,K=0,D=0,we=0,Ne=0,ei=we,Mn=Ne,Gt=K,Rn=D,gt=0,Tt=0,ft=0,zt=0;n.bbox={};let er=!1,ts=!1,ti=!1,Dn=!1,ns=!1,Et=!1;function tr(r,l,u){(u||r!=n.width||l!=n.height)&&fo(r,l),li(!1),ti=!0,ts=!0,ai()}function fo(r,l){n.width=rn=K=r,n.height=An=D=l,we=Ne=0,Hc(),jc();let u=n.bbox;gt=u.left=Wn(we*ce,.5),Tt=u.top=Wn(Ne*ce,.5),ft=u.width=Wn(K*ce,.5),zt=u.height=Wn(D*ce,.5)}let Cc=3;function Fc(){let r=!1,l=0;for(;!r;){l++;let u=Yc(l),p=Kc(l);r=l==Cc||u&&p,r||(fo(n.width,n.height),ts=!0)}}function zc({width:r,height:l}){tr(r,l)}n.setSize=zc;function Hc(){let r=!1,l=!1,u=!1,p=!1;N.forEach((h,v)=>{if(h.show&&h._show){let{side:x,_size:_}=h,S=x%2,A=h.label!=null?h.labelSize:0,M=_+A;M>0&&(S?(K-=M,x==3?(we+=M,p=!0):u=!0):(D-=M,x==0?(Ne+=M,r=!0):l=!0))}}),Cn[0]=r,Cn[1]=u,Cn[2]=l,Cn[3]=p,K-=mn[1]+mn[3],we+=mn[3],D-=mn[2]+mn[0],Ne+=mn[0]}function jc(){let r=we+K,l=Ne+D,u=we,p=Ne;function h(v,x){switch(v){case 1:return r+=x,r-x;case 2:return l+=x,l-x;case 3:return u-=x,u+x;case 0:return p-=x,p+x}}N.forEach((v,x)=>{if(v.show&&v._show){let _=v.side;v._pos=h(_,v._size),v.label!=null&&(v._lpos=h(_,v.labelSize))}})}if(H.dataIdx==null){let r=H.hover,l=r.skip=new Set(r.skip??[]);l.add(void 0);let u=r.prox=ie(r.prox),p=r.bias??=0;H.dataIdx=(h,v,x,_)=>{if(v==0)return x;let S=x,A=u(h,v,x,_)??ge,M=A>=0&&A<ge,L=P.ori==0?K:D,U=H.left,ae=i[0],oe=i[v];if(l.has(oe[x])){S=null;let te=null,q=null,j;if(p==0||p==-1)for(j=x;te==null&&j-- >0;)l.has(oe[j])||(te=j);if(p==0||p==1)for(j=x;q==null&&j++<oe.length;)l.has(oe[j])||(q=j);if(te!=null||q!=null)if(M){let xe=te==null?-1/0:z(ae[te],P,L,0),Ae=q==null?1/0:z(ae[q],P,L,0),Qe=U-xe,he=Ae-U;Qe<=he?Qe<=A&&(S=te):he<=A&&(S=q)}else S=q==null?te:te==null?q:x-te<=q-x?te:q}else M&&We(U-z(ae[x],P,L,0))>A&&(S=null);return S}}let Ln=r=>{H.event=r};H.idxs=me,H._lock=!1;let nt=H.points;nt.show=ie(nt.show),nt.size=ie(nt.size),nt.stroke=ie(nt.stroke),nt.width=ie(nt.width),nt.fill=ie(nt.fill);let Yt=n.focus=He({},e.focus||{alpha:.3},H.focus),ni=Yt.prox>=0,ii=ni&&nt.one,Ot=[],si=[],ri=[];function mo(r,l){let u=nt.show(n,l);if(u instanceof HTMLElement)return _t(u,Zu),_t(u,r.class),nn(u,-10,-10,K,D),T.insertBefore(u,Ot[l]),u}function ho(r,l){if(s==1||l>0){let u=s==1&&E[r.scale].time,p=r.value;r.value=u?xa(p)?Oa(se,Ea(p,I)):p||re:p||df,r.label=r.label||(u?rf:sf)}if(ii||l>0){r.width=r.width==null?1:r.width,r.paths=r.paths||Ef||gp,r.fillTo=ie(r.fillTo||wf),r.pxAlign=+le(r.pxAlign,R),r.pxRound=za(r.pxAlign),r.stroke=ie(r.stroke||null),r.fill=ie(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let u=mf(ut(1,r.width),1),p=r.points=He({},{size:u,width:ut(1,u*.2),stroke:r.stroke,space:u*2,paths:Of,_stroke:null,_fill:null},r.points);p.show=ie(p.show),p.filter=ie(p.filter),p.fill=ie(p.fill),p.stroke=ie(p.stroke),p.paths=ie(p.paths),p.pxAlign=r.pxAlign}if(je){let u=es(r,l);Ee.splice(l,0,u[0]),Ut.splice(l,0,u[1]),X.values.push(null)}if(st){me.splice(l,0,null);let u=null;ii?l==0&&(u=mo(r,l)):l>0&&(u=mo(r,l)),Ot.splice(l,0,u),si.splice(l,0,0),ri.splice(l,0,0)}Ke("addSeries",l)}function Nc(r,l){l=l??$.length,r=s==1?Gr(r,l,Aa,Ca):Gr(r,l,{},La),$.splice(l,0,r),ho($[l],l)}n.addSeries=Nc;function Ic(r){if($.splice(r,1),je){X.values.splice(r,1),Ut.splice(r,1);let l=Ee.splice(r,1)[0];Xn(null,l.firstChild),l.remove()}st&&(me.splice(r,1),Ot.splice(r,1)[0].remove(),si.splice(r,1),ri.splice(r,1)),Ke("delSeries",r)}n.delSeries=Ic;let Cn=[!1,!1,!1,!1];function Vc(r,l){if(r._show=r.show,r.show){let u=r.side%2,p=E[r.scale];p==null&&(r.scale=u?$[1].scale:C,p=E[r.scale]);let h=p.time;r.size=ie(r.size),r.space=ie(r.space),r.rotate=ie(r.rotate),$n(r.incrs)&&r.incrs.forEach(x=>{!Sn.has(x)&&Sn.set(x,Qa(x))}),r.incrs=ie(r.incrs||(p.distr==2?Hp:h?W==1?Np:Wp:qn)),r.splits=ie(r.splits||(h&&p.distr==1?pt:p.distr==3?Wr:p.distr==4?af:lf)),r.stroke=ie(r.stroke),r.grid.stroke=ie(r.grid.stroke),r.ticks.stroke=ie(r.ticks.stroke),r.border.stroke=ie(r.border.stroke);let v=r.values;r.values=$n(v)&&!$n(v[0])?ie(v):h?$n(v)?Ta(se,Sa(v,I)):xa(v)?Up(se,v):v||$e:v||of,r.filter=ie(r.filter||(p.distr>=3&&p.log==10?pf:p.distr==3&&p.log==2?ff:Ya)),r.font=Ia(r.font),r.labelFont=Ia(r.labelFont),r._size=r.size(n,null,l,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(Cn[l]=!0,r._el=Lt(Yu,w))}}function zi(r,l,u,p){let[h,v,x,_]=u,S=l%2,A=0;return S==0&&(_||v)&&(A=l==0&&!h||l==2&&!x?Ve(Pa.size/3):0),S==1&&(h||x)&&(A=l==1&&!v||l==3&&!_?Ve(Ra.size/2):0),A}let go=n.padding=(e.padding||[zi,zi,zi,zi]).map(r=>ie(le(r,zi))),mn=n._padding=go.map((r,l)=>r(n,l,Cn,0)),Ze,Be=null,Ue=null,is=s==1?$[0].idxs:null,Ht=null,Hi=!1;function vo(r,l){if(i=r??[],n.data=n._data=i,s==2){Ze=0;for(let u=1;u<$.length;u++)Ze+=i[u][0].length}else{i.length==0&&(n.data=n._data=i=[[]]),Ht=i[0],Ze=Ht.length;let u=i;if(Q==2){u=i.slice();let p=u[0]=Array(Ze);for(let h=0;h<Ze;h++)p[h]=h}n._data=i=u}if(li(!0),Ke("setData"),Q==2&&(ti=!0),l!==!1){let u=P;u.auto(n,Hi)?nr():gn(C,u.min,u.max),Dn=Dn||H.left>=0,Et=!0,ai()}}n.setData=vo;function nr(){Hi=!0;let r,l;s==1&&(Ze>0?(Be=is[0]=0,Ue=is[1]=Ze-1,r=i[0][Be],l=i[0][Ue],Q==2?(r=Be,l=Ue):r==l&&(Q==3?[r,l]=qs(r,r,P.log,!1):Q==4?[r,l]=Jr(r,r,P.log,!1):P.time?l=r+Ve(86400/W):[r,l]=Is(r,l,Zr,!0))):(Be=is[0]=r=null,Ue=is[1]=l=null)),gn(C,r,l)}let ss,oi,ir,sr,rr,or,lr,ar,cr,dt;function wo(r,l,u,p,h,v){r??=sa,u??=eo,p??="butt",h??=sa,v??="round",r!=ss&&(g.strokeStyle=ss=r),h!=oi&&(g.fillStyle=oi=h),l!=ir&&(g.lineWidth=ir=l),v!=rr&&(g.lineJoin=rr=v),p!=or&&(g.lineCap=or=p),u!=sr&&g.setLineDash(sr=u)}function bo(r,l,u,p){l!=oi&&(g.fillStyle=oi=l),r!=lr&&(g.font=lr=r),u!=ar&&(g.textAlign=ar=u),p!=cr&&(g.textBaseline=cr=p)}function ur(r,l,u,p,h=0){if(p.length>0&&r.auto(n,Hi)&&(l==null||l.min==null)){let v=le(Be,0),x=le(Ue,p.length-1),_=u.min==null?up(p,v,x,h,r.distr==3):[u.min,u.max];r.min=Bt(r.min,u.min=_[0]),r.max=ut(r.max,u.max=_[1])}}let yo={min:null,max:null};function Wc(){for(let p in E){let h=E[p];V[p]==null&&(h.min==null||V[C]!=null&&h.auto(n,Hi))&&(V[p]=yo)}for(let p in E){let h=E[p];V[p]==null&&h.from!=null&&V[h.from]!=null&&(V[p]=yo)}V[C]!=null&&li(!0);let r={};for(let p in V){let h=V[p];if(h!=null){let v=r[p]=Ai(E[p],bp);if(h.min!=null)He(v,h);else if(p!=C||s==2)if(Ze==0&&v.from==null){let x=v.range(n,null,null,p);v.min=x[0],v.max=x[1]}else v.min=ge,v.max=-ge}}if(Ze>0){$.forEach((p,h)=>{if(s==1){let v=p.scale,x=V[v];if(x==null)return;let _=r[v];if(h==0){let S=_.range(n,_.min,_.max,v);_.min=S[0],_.max=S[1],Be=qt(_.min,i[0]),Ue=qt(_.max,i[0]),Ue-Be>1&&(i[0][Be]<_.min&&Be++,i[0][Ue]>_.max&&Ue--),p.min=Ht[Be],p.max=Ht[Ue]}else p.show&&p.auto&&ur(_,x,p,i[h],p.sorted);p.idxs[0]=Be,p.idxs[1]=Ue}else if(h>0&&p.show&&p.auto){let[v,x]=p.facets,_=v.scale,S=x.scale,[A,M]=i[h],L=r[_],U=r[S];L!=null&&ur(L,V[_],v,A,v.sorted),U!=null&&ur(U,V[S],x,M,x.sorted),p.min=x.min,p.max=x.max}});for(let p in r){let h=r[p],v=V[p];if(h.from==null&&(v==null||v.min==null)){let x=h.range(n,h.min==ge?null:h.min,h.max==-ge?null:h.max,p);h.min=x[0],h.max=x[1]}}}for(let p in r){let h=r[p];if(h.from!=null){let v=r[h.from];if(v.min==null)h.min=h.max=null;else{let x=h.range(n,v.min,v.max,p);h.min=x[0],h.max=x[1]}}}let l={},u=!1;for(let p in r){let h=r[p],v=E[p];if(v.min!=h.min||v.max!=h.max){v.min=h.min,v.max=h.max;let x=v.distr;v._min=x==3?pn(v.min):x==4?Lr(v.min,v.asinh):x==100?v.fwd(v.min):v.min,v._max=x==3?pn(v.max):x==4?Lr(v.max,v.asinh):x==100?v.fwd(v.max):v.max,l[p]=u=!0}}if(u){$.forEach((p,h)=>{s==2?h>0&&l.y&&(p._paths=null):l[p.scale]&&(p._paths=null)});for(let p in l)ti=!0,Ke("setScale",p);st&&H.left>=0&&(Dn=Et=!0)}for(let p in V)V[p]=null}function qc(r){let l=Vr(Be-1,0,Ze-1),u=Vr(Ue+1,0,Ze-1);for(;r[l]==null&&l>0;)l--;for(;r[u]==null&&u<Ze-1;)u++;return[l,u]}function Bc(){if(Ze>0){let r=$.some(l=>l._focus)&&dt!=Yt.alpha;r&&(g.globalAlpha=dt=Yt.alpha),$.forEach((l,u)=>{if(u>0&&l.show&&(xo(u,!1),xo(u,!0),l._paths==null)){let p=dt;dt!=l.alpha&&(g.globalAlpha=dt=l.alpha);let h=s==2?[0,i[u][0].length-1]:qc(i[u]);l._paths=l.paths(n,u,h[0],h[1]),dt!=p&&(g.globalAlpha=dt=p)}}),$.forEach((l,u)=>{if(u>0&&l.show){let p=dt;dt!=l.alpha&&(g.globalAlpha=dt=l.alpha),l._paths!=null&&_o(u,!1);{let h=l._paths!=null?l._paths.gaps:null,v=l.points.show(n,u,Be,Ue,h),x=l.points.filter(n,u,v,h);(v||x)&&(l.points._paths=l.points.paths(n,u,Be,Ue,x),_o(u,!0))}dt!=p&&(g.globalAlpha=dt=p),Ke("drawSeries",u)}}),r&&(g.globalAlpha=dt=1)}}function xo(r,l){let u=l?$[r].points:$[r];u._stroke=u.stroke(n,r),u._fill=u.fill(n,r)}function _o(r,l){let u=l?$[r].points:$[r],{stroke:p,fill:h,clip:v,flags:x,_stroke:_=u._stroke,_fill:S=u._fill,_width:A=u.width}=u._paths;A=ve(A*ce,3);let M=null,L=A%2/2;l&&S==null&&(S=A>0?"#fff":_);let U=u.pxAlign==1&&L>0;if(U&&g.translate(L,L),!l){let ae=gt-A/2,oe=Tt-A/2,te=ft+A,q=zt+A;M=new Path2D,M.rect(ae,oe,te,q)}l?pr(_,A,u.dash,u.cap,S,p,h,x,v):Uc(r,_,A,u.dash,u.cap,S,p,h,x,M,v),U&&g.translate(-L,-L)}function Uc(r,l,u,p,h,v,x,_,S,A,M){let L=!1;S!=0&&J.forEach((U,ae)=>{if(U.series[0]==r){let oe=$[U.series[1]],te=i[U.series[1]],q=(oe._paths||Zi).band;$n(q)&&(q=U.dir==1?q[0]:q[1]);let j,xe=null;oe.show&&q&&fp(te,Be,Ue)?(xe=U.fill(n,ae)||v,j=oe._paths.clip):q=null,pr(l,u,p,h,xe,x,_,S,A,M,j,q),L=!0}}),L||pr(l,u,p,h,v,x,_,S,A,M)}let ko=Mi|Br;function pr(r,l,u,p,h,v,x,_,S,A,M,L){wo(r,l,u,p,h),(S||A||L)&&(g.save(),S&&g.clip(S),A&&g.clip(A)),L?(_&ko)==ko?(g.clip(L),M&&g.clip(M),os(h,x),rs(r,v,l)):_&Br?(os(h,x),g.clip(L),rs(r,v,l)):_&Mi&&(g.save(),g.clip(L),M&&g.clip(M),os(h,x),g.restore(),rs(r,v,l)):(os(h,x),rs(r,v,l)),(S||A||L)&&g.restore()}function rs(r,l,u){u>0&&(l instanceof Map?l.forEach((p,h)=>{g.strokeStyle=ss=h,g.stroke(p)}):l!=null&&r&&g.stroke(l))}function os(r,l){l instanceof Map?l.forEach((u,p)=>{g.fillStyle=oi=p,g.fill(u)}):l!=null&&r&&g.fill(l)}function Gc(r,l,u,p){let h=N[r],v;if(p<=0)v=[0,0];else{let x=h._space=h.space(n,r,l,u,p),_=h._incrs=h.incrs(n,r,l,u,p,x);v=Lf(l,u,_,p,x)}return h._found=v}function fr(r,l,u,p,h,v,x,_,S,A){let M=x%2/2;R==1&&g.translate(M,M),wo(_,x,S,A,_),g.beginPath();let L,U,ae,oe,te=h+(p==0||p==3?-v:v);u==0?(U=h,oe=te):(L=h,ae=te);for(let q=0;q<r.length;q++)l[q]!=null&&(u==0?L=ae=r[q]:U=oe=r[q],g.moveTo(L,U),g.lineTo(ae,oe));g.stroke(),R==1&&g.translate(-M,-M)}function Yc(r){let l=!0;return N.forEach((u,p)=>{if(!u.show)return;let h=E[u.scale];if(h.min==null){u._show&&(l=!1,u._show=!1,li(!1));return}else u._show||(l=!1,u._show=!0,li(!1));let v=u.side,x=v%2,{min:_,max:S}=h,[A,M]=Gc(p,_,S,x==0?K:D);if(M==0)return;let L=h.distr==2,U=u._splits=u.splits(n,p,_,S,A,M,L),ae=h.distr==2?U.map(j=>Ht[j]):U,oe=h.distr==2?Ht[U[1]]-Ht[U[0]]:A,te=u._values=u.values(n,u.filter(n,ae,p,M,oe),p,M,oe);u._rotate=v==2?u.rotate(n,te,p,M):0;let q=u._size;u._size=Ct(u.size(n,te,p,r)),q!=null&&u._size!=q&&(l=!1)}),l}function Kc(r){let l=!0;return go.forEach((u,p)=>{let h=u(n,p,Cn,r);h!=mn[p]&&(l=!1),mn[p]=h}),l}function Qc(){for(let r=0;r<N.length;r++){let l=N[r];if(!l.show||!l._show)continue;let u=l.side,p=u%2,h,v,x=l.stroke(n,r),_=u==0||u==3?-1:1,[S,A]=l._found;if(l.label!=null){let lt=l.labelGap*_,bt=Ve((l._lpos+lt)*ce);bo(l.labelFont[0],x,"center",u==2?"top":ia),g.save(),p==1?(h=v=0,g.translate(bt,Ve(Tt+zt/2)),g.rotate((u==3?-js:js)/2)):(h=Ve(gt+ft/2),v=bt);let Hn=Ua(l.label)?l.label(n,r,S,A):l.label;g.fillText(Hn,h,v),g.restore()}if(A==0)continue;let M=E[l.scale],L=p==0?ft:zt,U=p==0?gt:Tt,ae=l._splits,oe=M.distr==2?ae.map(lt=>Ht[lt]):ae,te=M.distr==2?Ht[ae[1]]-Ht[ae[0]]:S,q=l.ticks,j=l.border,xe=q.show?q.size:0,Ae=Ve(xe*ce),Qe=Ve((l.alignTo==2?l._size-xe-l.gap:l.gap)*ce),he=l._rotate*-js/180,Me=F(l._pos*ce),vt=(Ae+Qe)*_,ot=Me+vt;v=p==0?ot:0,h=p==1?ot:0;let Pt=l.font[0],jt=l.align==1?Si:l.align==2?Mr:he>0?Si:he<0?Mr:p==0?"center":u==3?Mr:Si,Jt=he||p==1?"middle":u==2?"top":ia;bo(Pt,x,jt,Jt);let wt=l.font[1]*l.lineGap,At=ae.map(lt=>F(f(lt,M,L,U))),Nt=l._values;for(let lt=0;lt<Nt.length;lt++){let bt=Nt[lt];if(bt!=null){p==0?h=At[lt]:v=At[lt],bt=""+bt;let Hn=bt.indexOf(`
`)==-1?[bt]:bt.split(/\n/gm);for(let at=0;at<Hn.length;at++){let Vo=Hn[at];he?(g.save(),g.translate(h,v+at*wt),g.rotate(he),g.fillText(Vo,0,0),g.restore()):g.fillText(Vo,h,v+at*wt)}}}q.show&&fr(At,q.filter(n,oe,r,A,te),p,u,Me,Ae,ve(q.width*ce,3),q.stroke(n,r),q.dash,q.cap);let Zt=l.grid;Zt.show&&fr(At,Zt.filter(n,oe,r,A,te),p,p==0?2:1,p==0?Tt:gt,p==0?zt:ft,ve(Zt.width*ce,3),Zt.stroke(n,r),Zt.dash,Zt.cap),j.show&&fr([Me],[1],p==0?1:0,p==0?1:2,p==1?Tt:gt,p==1?zt:ft,ve(j.width*ce,3),j.stroke(n,r),j.dash,j.cap)}Ke("drawAxes")}function li(r){$.forEach((l,u)=>{u>0&&(l._paths=null,r&&(s==1?(l.min=null,l.max=null):l.facets.forEach(p=>{p.min=null,p.max=null})))})}let ls=!1,dr=!1,ji=[];function Jc(){dr=!1;for(let r=0;r<ji.length;r++)Ke(...ji[r]);ji.length=0}function ai(){ls||(Tp($o),ls=!0)}function Zc(r,l=!1){ls=!0,dr=l,r(n),$o(),l&&ji.length>0&&queueMicrotask(Jc)}n.batch=Zc;function $o(){if(er&&(Wc(),er=!1),ti&&(Fc(),ti=!1),ts){if(ke(k,Si,we),ke(k,"top",Ne),ke(k,Yi,K),ke(k,Ki,D),ke(T,Si,we),ke(T,"top",Ne),ke(T,Yi,K),ke(T,Ki,D),ke(w,Yi,rn),ke(w,Ki,An),b.width=Ve(rn*ce),b.height=Ve(An*ce),N.forEach(({_el:r,_show:l,_size:u,_pos:p,side:h})=>{if(r!=null)if(l){let v=h===3||h===0?u:0,x=h%2==1;ke(r,x?"left":"top",p-v),ke(r,x?"width":"height",u),ke(r,x?"top":"left",x?Ne:we),ke(r,x?"height":"width",x?D:K),Nr(r,Bn)}else _t(r,Bn)}),ss=oi=ir=rr=or=lr=ar=cr=sr=null,dt=1,Vi(!0),we!=ei||Ne!=Mn||K!=Gt||D!=Rn){li(!1);let r=K/Gt,l=D/Rn;if(st&&!Dn&&H.left>=0){H.left*=r,H.top*=l,ci&&nn(ci,Ve(H.left),0,K,D),ui&&nn(ui,0,Ve(H.top),K,D);for(let u=0;u<Ot.length;u++){let p=Ot[u];p!=null&&(si[u]*=r,ri[u]*=l,nn(p,Ct(si[u]),Ct(ri[u]),K,D))}}if(ye.show&&!ns&&ye.left>=0&&ye.width>0){ye.left*=r,ye.width*=r,ye.top*=l,ye.height*=l;for(let u in br)ke(di,u,ye[u])}ei=we,Mn=Ne,Gt=K,Rn=D}Ke("setSize"),ts=!1}rn>0&&An>0&&(g.clearRect(0,0,b.width,b.height),Ke("drawClear"),Y.forEach(r=>r()),Ke("draw")),ye.show&&ns&&(as(ye),ns=!1),st&&Dn&&(zn(null,!0,!1),Dn=!1),X.show&&X.live&&Et&&(vr(),Et=!1),d||(d=!0,n.status=1,Ke("ready")),Hi=!1,ls=!1}n.redraw=(r,l)=>{ti=l||!1,r!==!1?gn(C,P.min,P.max):ai()};function mr(r,l){let u=E[r];if(u.from==null){if(Ze==0){let p=u.range(n,l.min,l.max,r);l.min=p[0],l.max=p[1]}if(l.min>l.max){let p=l.min;l.min=l.max,l.max=p}if(Ze>1&&l.min!=null&&l.max!=null&&l.max-l.min<1e-16)return;r==C&&u.distr==2&&Ze>0&&(l.min=qt(l.min,i[0]),l.max=qt(l.max,i[0]),l.min==l.max&&l.max++),V[r]=l,er=!0,ai()}}n.setScale=mr;let hr,gr,ci,ui,So,To,pi,fi,Eo,Oo,be,Te,hn=!1,Xe=H.drag,Ge=Xe.x,Ye=Xe.y;st&&(H.x&&(hr=Lt(Qu,T)),H.y&&(gr=Lt(Ju,T)),P.ori==0?(ci=hr,ui=gr):(ci=gr,ui=hr),be=H.left,Te=H.top);let ye=n.select=He({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),di=ye.show?Lt(Ku,ye.over?T:k):null;function as(r,l){if(ye.show){for(let u in r)ye[u]=r[u],u in br&&ke(di,u,r[u]);l!==!1&&Ke("setSelect")}}n.setSelect=as;function Xc(r){if($[r].show)je&&Nr(Ee[r],Bn);else if(je&&_t(Ee[r],Bn),st){let u=ii?Ot[0]:Ot[r];u!=null&&nn(u,-10,-10,K,D)}}function gn(r,l,u){mr(r,{min:l,max:u})}function Kt(r,l,u,p){l.focus!=null&&su(r),l.show!=null&&$.forEach((h,v)=>{v>0&&(r==v||r==null)&&(h.show=l.show,Xc(v),s==2?(gn(h.facets[0].scale,null,null),gn(h.facets[1].scale,null,null)):gn(h.scale,null,null),ai())}),u!==!1&&Ke("setSeries",r,l),p&&Wi("setSeries",n,r,l)}n.setSeries=Kt;function eu(r,l){He(J[r],l)}function tu(r,l){r.fill=ie(r.fill||null),r.dir=le(r.dir,-1),l=l??J.length,J.splice(l,0,r)}function nu(r){r==null?J.length=0:J.splice(r,1)}n.addBand=tu,n.setBand=eu,n.delBand=nu;function iu(r,l){$[r].alpha=l,st&&Ot[r]!=null&&(Ot[r].style.opacity=l),je&&Ee[r]&&(Ee[r].style.opacity=l)}let on,vn,Fn,mi={focus:!0};function su(r){if(r!=Fn){let l=r==null,u=Yt.alpha!=1;$.forEach((p,h)=>{if(s==1||h>0){let v=l||h==0||h==r;p._focus=l?null:v,u&&iu(h,v?1:Yt.alpha)}}),Fn=r,u&&ai()}}je&&ni&&rt(la,ue,r=>{H._lock||(Ln(r),Fn!=null&&Kt(null,mi,!0,ze.setSeries))});function Qt(r,l,u){let p=E[l];u&&(r=r/ce-(p.ori==1?Ne:we));let h=K;p.ori==1&&(h=D,r=h-r),p.dir==-1&&(r=h-r);let v=p._min,x=p._max,_=r/h,S=v+(x-v)*_,A=p.distr;return A==3?Oi(10,S):A==4?mp(S,p.asinh):A==100?p.bwd(S):S}function ru(r,l){let u=Qt(r,C,l);return qt(u,i[0],Be,Ue)}n.valToIdx=r=>qt(r,i[0]),n.posToIdx=ru,n.posToVal=Qt,n.valToPos=(r,l,u)=>E[l].ori==0?o(r,E[l],u?ft:K,u?gt:0):a(r,E[l],u?zt:D,u?Tt:0),n.setCursor=(r,l,u)=>{be=r.left,Te=r.top,zn(null,l,u)};function Po(r,l){ke(di,Si,ye.left=r),ke(di,Yi,ye.width=l)}function Ao(r,l){ke(di,"top",ye.top=r),ke(di,Ki,ye.height=l)}let Ni=P.ori==0?Po:Ao,Ii=P.ori==1?Po:Ao;function ou(){if(je&&X.live)for(let r=s==2?1:0;r<$.length;r++){if(r==0&&St)continue;let l=X.values[r],u=0;for(let p in l)Ut[r][u++].firstChild.nodeValue=l[p]}}function vr(r,l){if(r!=null&&(r.idxs?r.idxs.forEach((u,p)=>{me[p]=u}):wp(r.idx)||me.fill(r.idx),X.idx=me[0]),je&&X.live){for(let u=0;u<$.length;u++)(u>0||s==1&&!St)&&lu(u,me[u]);ou()}Et=!1,l!==!1&&Ke("setLegend")}n.setLegend=vr;function lu(r,l){let u=$[r],p=r==0&&Q==2?Ht:i[r],h;St?h=u.values(n,r,l)??dn:(h=u.value(n,l==null?null:p[l],r,l),h=h==null?dn:{_:h}),X.values[r]=h}function zn(r,l,u){Eo=be,Oo=Te,[be,Te]=H.move(n,be,Te),H.left=be,H.top=Te,st&&(ci&&nn(ci,Ve(be),0,K,D),ui&&nn(ui,0,Ve(Te),K,D));let p,h=Be>Ue;on=ge,vn=null;let v=P.ori==0?K:D,x=P.ori==1?K:D;if(be<0||Ze==0||h){p=H.idx=null;for(let _=0;_<$.length;_++){let S=Ot[_];S!=null&&nn(S,-10,-10,K,D)}ni&&Kt(null,mi,!0,r==null&&ze.setSeries),X.live&&(me.fill(p),Et=!0)}else{let _,S,A;s==1&&(_=P.ori==0?be:Te,S=Qt(_,C),p=H.idx=qt(S,i[0],Be,Ue),A=z(i[0][p],P,v,0));let M=-10,L=-10,U=0,ae=0,oe=!0,te="",q="";for(let j=s==2?1:0;j<$.length;j++){let xe=$[j],Ae=me[j],Qe=Ae==null?null:s==1?i[j][Ae]:i[j][1][Ae],he=H.dataIdx(n,j,p,S),Me=he==null?null:s==1?i[j][he]:i[j][1][he];if(Et=Et||Me!=Qe||he!=Ae,me[j]=he,j>0&&xe.show){let vt=he==null?-10:he==p?A:z(s==1?i[0][he]:i[j][0][he],P,v,0),ot=Me==null?-10:B(Me,s==1?E[xe.scale]:E[xe.facets[1].scale],x,0);if(ni&&Me!=null){let Pt=P.ori==1?be:Te,jt=We(Yt.dist(n,j,he,ot,Pt));if(jt<on){let Jt=Yt.bias;if(Jt!=0){let wt=Qt(Pt,xe.scale),At=Me>=0?1:-1,Nt=wt>=0?1:-1;Nt==At&&(Nt==1?Jt==1?Me>=wt:Me<=wt:Jt==1?Me<=wt:Me>=wt)&&(on=jt,vn=j)}else on=jt,vn=j}}if(Et||ii){let Pt,jt;P.ori==0?(Pt=vt,jt=ot):(Pt=ot,jt=vt);let Jt,wt,At,Nt,Zt,lt,bt=!0,Hn=nt.bbox;if(Hn!=null){bt=!1;let at=Hn(n,j);At=at.left,Nt=at.top,Jt=at.width,wt=at.height}else At=Pt,Nt=jt,Jt=wt=nt.size(n,j);if(lt=nt.fill(n,j),Zt=nt.stroke(n,j),ii)j==vn&&on<=Yt.prox&&(M=At,L=Nt,U=Jt,ae=wt,oe=bt,te=lt,q=Zt);else{let at=Ot[j];at!=null&&(si[j]=At,ri[j]=Nt,ma(at,Jt,wt,bt),fa(at,lt,Zt),nn(at,Ct(At),Ct(Nt),K,D))}}}}if(ii){let j=Yt.prox,xe=Fn==null?on<=j:on>j||vn!=Fn;if(Et||xe){let Ae=Ot[0];Ae!=null&&(si[0]=M,ri[0]=L,ma(Ae,U,ae,oe),fa(Ae,te,q),nn(Ae,Ct(M),Ct(L),K,D))}}}if(ye.show&&hn)if(r!=null){let[_,S]=ze.scales,[A,M]=ze.match,[L,U]=r.cursor.sync.scales,ae=r.cursor.drag;if(Ge=ae._x,Ye=ae._y,Ge||Ye){let{left:oe,top:te,width:q,height:j}=r.select,xe=r.scales[L].ori,Ae=r.posToVal,Qe,he,Me,vt,ot,Pt=_!=null&&A(_,L),jt=S!=null&&M(S,U);Pt&&Ge?(xe==0?(Qe=oe,he=q):(Qe=te,he=j),Me=E[_],vt=z(Ae(Qe,L),Me,v,0),ot=z(Ae(Qe+he,L),Me,v,0),Ni(Bt(vt,ot),We(ot-vt))):Ni(0,v),jt&&Ye?(xe==1?(Qe=oe,he=q):(Qe=te,he=j),Me=E[S],vt=B(Ae(Qe,U),Me,x,0),ot=B(Ae(Qe+he,U),Me,x,0),Ii(Bt(vt,ot),We(ot-vt))):Ii(0,x)}else yr()}else{let _=We(Eo-So),S=We(Oo-To);if(P.ori==1){let U=_;_=S,S=U}Ge=Xe.x&&_>=Xe.dist,Ye=Xe.y&&S>=Xe.dist;let A=Xe.uni;A!=null?Ge&&Ye&&(Ge=_>=A,Ye=S>=A,!Ge&&!Ye&&(S>_?Ye=!0:Ge=!0)):Xe.x&&Xe.y&&(Ge||Ye)&&(Ge=Ye=!0);let M,L;Ge&&(P.ori==0?(M=pi,L=be):(M=fi,L=Te),Ni(Bt(M,L),We(L-M)),Ye||Ii(0,x)),Ye&&(P.ori==1?(M=pi,L=be):(M=fi,L=Te),Ii(Bt(M,L),We(L-M)),Ge||Ni(0,v)),!Ge&&!Ye&&(Ni(0,0),Ii(0,0))}if(Xe._x=Ge,Xe._y=Ye,r==null){if(u){if(Io!=null){let[_,S]=ze.scales;ze.values[0]=_!=null?Qt(P.ori==0?be:Te,_):null,ze.values[1]=S!=null?Qt(P.ori==1?be:Te,S):null}Wi(Rr,n,be,Te,K,D,p)}if(ni){let _=u&&ze.setSeries,S=Yt.prox;Fn==null?on<=S&&Kt(vn,mi,!0,_):on>S?Kt(null,mi,!0,_):vn!=Fn&&Kt(vn,mi,!0,_)}}Et&&(X.idx=p,vr()),l!==!1&&Ke("setCursor")}let wn=null;Object.defineProperty(n,"rect",{get(){return wn==null&&Vi(!1),wn}});function Vi(r=!1){r?wn=null:(wn=T.getBoundingClientRect(),Ke("syncRect",wn))}function Mo(r,l,u,p,h,v,x){H._lock||hn&&r!=null&&r.movementX==0&&r.movementY==0||(wr(r,l,u,p,h,v,x,!1,r!=null),r!=null?zn(null,!0,!0):zn(l,!0,!1))}function wr(r,l,u,p,h,v,x,_,S){if(wn==null&&Vi(!1),Ln(r),r!=null)u=r.clientX-wn.left,p=r.clientY-wn.top;else{if(u<0||p<0){be=-10,Te=-10;return}let[A,M]=ze.scales,L=l.cursor.sync,[U,ae]=L.values,[oe,te]=L.scales,[q,j]=ze.match,xe=l.axes[0].side%2==1,Ae=P.ori==0?K:D,Qe=P.ori==1?K:D,he=xe?v:h,Me=xe?h:v,vt=xe?p:u,ot=xe?u:p;if(oe!=null?u=q(A,oe)?f(U,E[A],Ae,0):-10:u=Ae*(vt/he),te!=null?p=j(M,te)?f(ae,E[M],Qe,0):-10:p=Qe*(ot/Me),P.ori==1){let Pt=u;u=p,p=Pt}}S&&(l==null||l.cursor.event.type==Rr)&&((u<=1||u>=K-1)&&(u=Wn(u,K)),(p<=1||p>=D-1)&&(p=Wn(p,D))),_?(So=u,To=p,[pi,fi]=H.move(n,u,p)):(be=u,Te=p)}let br={width:0,height:0,left:0,top:0};function yr(){as(br,!1)}let Ro,Do,Lo,Co;function Fo(r,l,u,p,h,v,x){hn=!0,Ge=Ye=Xe._x=Xe._y=!1,wr(r,l,u,p,h,v,x,!0,!1),r!=null&&(rt(Dr,Hr,zo,!1),Wi(ra,n,pi,fi,K,D,null));let{left:_,top:S,width:A,height:M}=ye;Ro=_,Do=S,Lo=A,Co=M}function zo(r,l,u,p,h,v,x){hn=Xe._x=Xe._y=!1,wr(r,l,u,p,h,v,x,!1,!0);let{left:_,top:S,width:A,height:M}=ye,L=A>0||M>0,U=Ro!=_||Do!=S||Lo!=A||Co!=M;if(L&&U&&as(ye),Xe.setScale&&L&&U){let ae=_,oe=A,te=S,q=M;if(P.ori==1&&(ae=S,oe=M,te=_,q=A),Ge&&gn(C,Qt(ae,C),Qt(ae+oe,C)),Ye)for(let j in E){let xe=E[j];j!=C&&xe.from==null&&xe.min!=ge&&gn(j,Qt(te+q,j),Qt(te,j))}yr()}else H.lock&&(H._lock=!H._lock,zn(l,!0,r!=null));r!=null&&(Xn(Dr,Hr),Wi(Dr,n,be,Te,K,D,null))}function au(r,l,u,p,h,v,x){if(H._lock)return;Ln(r);let _=hn;if(hn){let S=!0,A=!0,M=10,L,U;P.ori==0?(L=Ge,U=Ye):(L=Ye,U=Ge),L&&U&&(S=be<=M||be>=K-M,A=Te<=M||Te>=D-M),L&&S&&(be=be<pi?0:K),U&&A&&(Te=Te<fi?0:D),zn(null,!0,!0),hn=!1}be=-10,Te=-10,me.fill(null),zn(null,!0,!0),_&&(hn=_)}function Ho(r,l,u,p,h,v,x){H._lock||(Ln(r),nr(),yr(),r!=null&&Wi(aa,n,be,Te,K,D,null))}function jo(){N.forEach(Cf),tr(n.width,n.height,!0)}Un(Ns,Ei,jo);let hi={};hi.mousedown=Fo,hi.mousemove=Mo,hi.mouseup=zo,hi.dblclick=Ho,hi.setSeries=(r,l,u,p)=>{let h=ze.match[2];u=h(n,l,u),u!=-1&&Kt(u,p,!0,!1)},st&&(rt(ra,T,Fo),rt(Rr,T,Mo),rt(oa,T,r=>{Ln(r),Vi(!1)}),rt(la,T,au),rt(aa,T,Ho),Ur.add(n),n.syncRect=Vi);let cs=n.hooks=e.hooks||{};function Ke(r,l,u){dr?ji.push([r,l,u]):r in cs&&cs[r].forEach(p=>{p.call(null,n,l,u)})}(e.plugins||[]).forEach(r=>{for(let l in r.hooks)cs[l]=(cs[l]||[]).concat(r.hooks[l])});let No=(r,l,u)=>u,ze=He({key:null,setSeries:!1,filters:{pub:ba,sub:ba},scales:[C,$[1]?$[1].scale:null],match:[ya,ya,No],values:[null,null]},H.sync);ze.match.length==2&&ze.match.push(No),H.sync=ze;let Io=ze.key,xr=gc(Io);function Wi(r,l,u,p,h,v,x){ze.filters.pub(r,l,u,p,h,v,x)&&xr.pub(r,l,u,p,h,v,x)}xr.sub(n);function cu(r,l,u,p,h,v,x){ze.filters.sub(r,l,u,p,h,v,x)&&hi[r](null,l,u,p,h,v,x)}n.pub=cu;function uu(){xr.unsub(n),Ur.delete(n),Pn.clear(),Ir(Ns,Ei,jo),m.remove(),ue?.remove(),Ke("destroy")}n.destroy=uu;function _r(){Ke("init",e,i),vo(i||e.data,!1),V[C]?mr(C,V[C]):nr(),ns=ye.show&&(ye.width>0||ye.height>0),Dn=Et=!0,tr(e.width,e.height)}return $.forEach(ho),N.forEach(Vc),t?t instanceof HTMLElement?(t.appendChild(m),_r()):t(n,_r):_r(),n}qe.assign=He;qe.fmtNum=Xr;qe.rangeNum=Is;qe.rangeLog=qs;qe.rangeAsinh=Jr;qe.orient=Yn;qe.pxRatio=ce;qe.join=Sp;qe.fmtDate=to,qe.tzDate=Fp;qe.sync=gc;{qe.addGap=bf,qe.clipGaps=Gs;let e=qe.paths={points:_c};e.linear=$c,e.stepped=_f,e.bars=kf,e.spline=Sf}var Oc='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var Pc=220,ao=86400,Hf=.25,jf=qe.paths.bars?.({size:[.6,24]}),Tn=class extends vi{constructor(){super(...arguments);this.days=[];this.span=28;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=this.days.slice(-this.span),n=c("overview.chart_summary",{days:this.span,rate:tt($r(t))});return y`<div id="plot" role="img" aria-label=${n}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return y`<span><i class="line"></i>${c("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${c("overview.single_day")}</span>
      <span><i class="bar"></i>${c("overview.judged_actions")}</span>`}reading({date:t,success_rate:n,outcomes:s,sample_size:o}){let a={day:kr(t),rate:tt(n),good:s.positive,size:o};return c(o?"overview.day_reading":"overview.day_without",a)}series(){let t=this.days.map((s,o)=>$r(this.days.slice(Math.max(o+1-7,0),o+1))),n=this.days.slice(-this.span);return[n.map(s=>Date.parse(s.date)/1e3),n.map(s=>s.sample_size),t.slice(-this.span),n.map(s=>s.success_rate)]}draw(){let t={width:this.clientWidth,height:Pc},n=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):n&&(this.plot=new qe({...t,...this.options()},this.series(),n))}options(){let t=getComputedStyle(this),n=d=>t.getPropertyValue(`--${d}-color`),[s,o,a]=[n("primary"),n("divider"),n("card-background")],f={stroke:n("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:d})=>this.point(d.idx)]},scales:{x:{time:!1,range:(d,m,b)=>[m-ao/2,b+ao/2]},y:{range:[0,1]},count:{range:(d,m,b)=>[0,Math.max(b,1)/Hf]}},axes:[{...f,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(d=>d*ao),values:(d,m)=>m.map(b=>kr(b*1e3))},{...f,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(d,m)=>m.map(tt)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:jf},{stroke:s,width:2.5,points:{show:!1},paths:qe.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:s,fill:a}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};Tn.styles=[$s,hl(Oc),_e`
      #plot {
        height: ${Pc}px;
        overflow: hidden;
      }
      .legend {
        justify-content: center;
        gap: 0 16px;
      }
      i {
        display: inline-block;
        margin-inline-end: 6px;
        vertical-align: middle;
      }
      .line {
        width: 16px;
        border-top: 3px solid var(--primary-color);
      }
      .dot {
        width: 7px;
        height: 7px;
        border: 1.5px solid var(--primary-color);
        border-radius: 50%;
      }
      .bar {
        width: 8px;
        height: 12px;
        background: var(--divider-color);
      }
    `],ee([ln({attribute:!1})],Tn.prototype,"days",2),ee([ln({attribute:!1})],Tn.prototype,"span",2),ee([et()],Tn.prototype,"pointed",2),Tn=ee([Re("jarvis-learning-trend-chart")],Tn);var Nf=["ask","react","repeat"];function Ac(){let e=(t,n)=>y`<li class="row top">
      <span class="badge">${n+1}</span>
      <div class="grow">
        <h3 class="strong">${c(`overview.step_${t}`)}</h3>
        <p class="muted">${c(`overview.step_${t}_text`)}</p>
      </div>
    </li>`,i=y`<ol class="list">
    ${Nf.map(e)}
  </ol>`;return de(c("overview.first_steps"),i,{hint:c("overview.first_steps_hint")})}var If=10;function Mc(e,i){if(!i.length)return y`<p class="muted">${c("overview.no_actions")}</p>`;let t=[...new Set(i.map(s=>s.area))],n=cn(t.map(s=>[s??"",bn(e,s)]));return Ls(n,ki(),([s,o],[a,f])=>{let d=i.find(T=>(T.area??"")===s&&T.period===a);if(d?.success_rate==null)return y`<span class="cell">${kl}</span>`;let[m,b,g]=[tt(d.success_rate),d.outcomes.positive,d.sample_size],w=new URLSearchParams(s in e.areas?{area:s,period:a}:{period:a}),k=c("overview.cell",{room:o,when:f,rate:m,good:b,size:g});return y`<a
      class="cell"
      href="${wi}/activity?${w}"
      title=${k}
      aria-label=${k}
      style=${_s(Vf(d.success_rate,g))}
      >${m}<small>${b}/${g}</small></a
    >`})}function Vf(e,i){let t=Math.max(e-.5,0)*4,[n,s]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${s}) ${o}%, var(--${n}))`,"--strength":`${18+24*Math.min(i/If,1)}%`}}var Wf=[7,28,56],qf=[...Ol,"mitigations","reports","settings"],En=class extends Pe{constructor(){super(...arguments);this.span=28;this.overview=new Oe(this,"overview/get",qf,()=>({days:60,language:Mt()}))}render(){return De(this.overview,t=>y`<div class="stack page">
        ${t.cells.length?O:Ac()}
        ${Bf(t)?this.ownPart(t):this.figures(t)}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?O:de(c("overview.you"),this.people(t))}figures(t){let n=Wf.map(a=>[`${a}`,c("overview.days",{count:a})]),s=Ps(c("overview.span"),n,`${this.span}`,a=>this.span=+a),o=y`<jarvis-learning-trend-chart
      .days=${t.days}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return y`<div class="tiles">${Pl(t,"card")}</div>
      <div class="columns even">
        ${de(c("overview.over_time"),o,{tools:s})}
        ${de(c("overview.heat_map"),Mc(this.hass,t.cells),{hint:c("overview.heat_map_hint")})}
      </div>
      <div class="thirds">
        ${de(c(this.status.is_admin?"overview.people":"overview.you"),this.people(t.persons))}
        ${de(c("overview.quality"),this.quality(t.quality))}
        ${de(c("overview.mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return y`<p class="muted">${c("overview.no_person")}</p>`;let n=t.map(s=>({...s,id:s.person}));return Le(n,({person:s,success_rate:o,sample_size:a,rules:f,quality:d})=>{let m=Ce(this.hass,s),b=d!==null&&c("overview.answer_score",{score:tt(d)}),w=s===this.status.person?c("overview.forget_me"):c("overview.forget_person",{name:m}),k=()=>mt(this.session,{title:w,text:c("overview.forget_text")},{person:s});return y`<div class="row">
        ${_n(this.hass,s)}
        ${this.share(m,o,Fe(c("overview.actions",{count:a}),c("common.rules",{count:f}),b))}
        ${Ie(w,gi,k)}
      </div>`})}quality(t){let n=([s,{success:o,sample_size:a}])=>this.share(c.of("overview.category",s),a?o/a:null,c("overview.answers",{good:o,size:a}));return y`<div class="stack">${Object.entries(t).map(n)}</div>`}share(t,n,s){return y`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${tt(n)}</b></div>
      ${bi(n,ks(n))}<span class="quiet">${s}</span>
    </div>`}mitigations(t){return t.length?Le(t,n=>{let s=n.entity_ids.map(a=>Dt(this.hass,a)).join(", "),o=c.of("overview.error",n.error_type,{what:s||yt(n.action_type)});return y`<div class="row top">
        <span class="badge fair">${ct(ll)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${c.of("overview.mitigation",n.mitigation)}</p>
          <p class="quiet">${c("overview.until",{time:Rt(n.until)})}</p>
        </div>
      </div>`}):en(c("overview.no_mitigation"),"good",Go)}report(t){let n=y`<a class="button" href="${wi}/reports"
      >${c("overview.all_reports")}</a
    >`,s=t?Rs(t.text):y`<p class="muted">${c("overview.no_report")}</p>`,o=t?`${Xt(t.start)} – ${Xt(t.end)}`:"";return de(c("overview.latest_report"),s,{hint:o,tools:n})}};En.styles=[Je,Cs,Al,_e`
      .tiles {
        gap: 16px;
      }
      .even header > .grow {
        flex-basis: 140px;
      }
      .even {
        align-items: stretch;
      }
      .thirds {
        display: flex;
        flex-wrap: wrap;
        gap: 16px;
      }
      .thirds > * {
        flex: 1 300px;
      }
      b {
        font-weight: 500;
      }
      @media (max-width: 600px) {
        .tiles {
          gap: 8px;
        }
      }
    `],ee([et()],En.prototype,"span",2),En=ee([Re("jarvis-learning-overview")],En);function Bf({cells:e,quality:i,rules:t,mitigations:n,report:s}){let o=[...Object.values(i).map(({total:a})=>a),...Object.values(t)];return!e.length&&!n.length&&!s&&!o.some(Boolean)}var Uf=["thresholds","adjustments","proposals","settings"],Js=class extends Pe{constructor(){super(...arguments);this.values=new Oe(this,"threshold/list",Uf);this.proposals=this.moves("proposals",()=>({language:Mt()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,n){return new Oe(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...n()}:null)}render(){return y`<div class="stack page">
      ${De(this.proposals,({items:t})=>this.pending(t))}
      ${De(this.values,t=>this.inForce(t))}
      ${De(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let n=t.filter(({status:a})=>a==="pending"),s=(a,f)=>()=>this.session.act("proposal/resolve",{proposal_id:a,approve:f}),o=a=>y`${Rc(a)}
        <div class="row buttons">
          ${pe(c("reports.reject"),s(a.id,!1))}
          ${pe(c("panel.approve"),s(a.id,!0),"tonal")}
        </div>`;return n.length?de(c("reports.proposals"),Le(n,o)):O}inForce({enabled:t,items:n}){let s=()=>this.session.act("threshold/analyze",{},d=>c("reports.analyzed",{changes:d.adjustments.length,proposals:d.proposals.length})),o=n.map(d=>({...d,id:d.threshold})),a=y`<div class="stack" style="--gap: 12px">
      ${t?O:en(c("reports.switched_off"),"plain",nl)}
      ${Le(o,d=>this.threshold(d))}
    </div>`,f=t&&this.status.is_admin?pe(c("reports.analyze"),s):O;return de(c("reports.thresholds"),a,{hint:c("reports.thresholds_hint"),tools:f})}threshold({threshold:t,can_roll_back:n,...s}){let[o,a]=[c.of("reports.name",t),m=>co(t,m)],f={lowest:a(s.lowest),highest:a(s.highest),usual:a(s.default)},d=()=>this.session.act("threshold/rollback",{threshold:t},()=>c("reports.rolled_back"));return y`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${c("reports.bounds",f)}</p>
      </div>
      ${n&&this.status.is_admin?Ie(c("reports.roll_back"),bs,d):O}
      <span class="strong">${a(s.value)}</span>
    </div>`}audit({items:t,total:n}){let s=n?[Le(t,Rc),this.pager(n)]:y`<p class="muted">${c("reports.no_changes")}</p>`;return de(c("reports.trail"),s)}};Js=ee([Re("jarvis-learning-thresholds")],Js);function Rc({threshold:e,old:i,new:t,reason:n,cause:s,time:o}){return y`<div class="row top">
      <h3 class="grow">${c.of("reports.name",e)}</h3>
      <span>${co(e,i)} → ${co(e,t)}</span>
    </div>
    <p>${n}</p>
    <p class="quiet">${Fe(Rt(o),s&&c.of("reports.cause",s))}</p>`}function co(e,i){return e.endsWith("_hours")?c("reports.hours",{amount:It(i)}):e.endsWith("_seconds")?c("reports.minutes",{amount:It(i/60)}):tt(e.endsWith("_percent")?i/100:i)}var Kn=class extends Pe{constructor(){super(...arguments);this.reports=new Oe(this,"record/list",["reports"],()=>({kind:"reports"}))}render(){let t=()=>this.session.act("report/generate",{language:Mt()},()=>c("reports.written")),n=De(this.reports,({items:s})=>s.length?Le(s,o=>this.report(o,o===s[0])):xt(fs,c("reports.empty"),c("reports.empty_text")));return y`<div class="columns">
      ${de(c("reports.reports"),n,{tools:pe(c("reports.write"),t,"tonal",gs)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:n,text:s,source:o,figures:a},f){let d=a.success_rate;return y`<details ?open=${f}>
      <summary>
        <span class="strong">${Xt(t)} – ${Xt(n)}</span>
        ${it(tt(d),ks(d))}
      </summary>
      <div class="stack">
        ${Rs(s)}
        <p class="quiet">${c(`reports.by_${o}`)}</p>
      </div>
    </details>`}};Kn.styles=[Je,_e`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],Kn=ee([Re("jarvis-learning-reports")],Kn);var uo="nobody",Gf=["rules","corrections","knowledge","mitigations","feedback","settings"],Ci=class extends Pe{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:""};this.preview=new Oe(this,"prompt/preview",Gf,()=>{let{person:t}=this;return{...this.wanted,person:t===uo?"":t}})}get person(){return this.wanted.person||(this.status.person??uo)}render(){let{wanted:t,hass:n}=this,s=f=>d=>this.wanted={...this.wanted,[f]:d},o=[["",c("rules.house_language")],...yl.map(({code:f,name:d})=>[f,d])],a=y`<div class="stack">
      <div class="fields">
        ${Nn(c("panel.person"),this.people(),this.person,s("person"))}
        ${Nn(c("rules.spoken_in"),[["",c("rules.nowhere")],...tn(n)],t.spoken_in,s("spoken_in"))}
        ${Nn(c("panel.period"),[["",c("rules.now")],...ki()],t.period,s("period"))}
        ${Nn(c("rules.language"),o,t.language,s("language"))}
      </div>
      ${xn(c("rules.sentence"),s("text"))}
      ${De(this.preview,({prompt:f})=>f?y`<pre class="inset" tabindex="0">${f}</pre>
              <p class="quiet">${c("rules.length",{count:f.length})}</p>`:y`<p class="inset muted">${c("rules.told_nothing")}</p>`)}
    </div>`;return de(c("rules.preview"),a,{hint:c("rules.preview_hint")})}people(){let{is_admin:t,person:n}=this.status,s=n?[[n,Ce(this.hass,n)]]:[];return[...t?_i(this.hass):s,[uo,c("rules.unknown_speaker")]]}};Ci.styles=[Je,_e`
      .fields {
        grid-template-columns: 1fr 1fr;
      }
      pre {
        max-height: max(200px, 100vh - 480px);
        overflow-y: auto;
        margin: 4px 0 0;
        font: 12px/1.6 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `],ee([et()],Ci.prototype,"wanted",2),Ci=ee([Re("jarvis-learning-prompt-preview")],Ci);function Zs(e){return e.periods.length===Es.length?c("rules.all_day"):new Intl.ListFormat(Mt()).format(e.periods.map(i=>c(`rules.in_${i}`)))}function Dc(e,i){let t=i.evidence.length;if(!t)return y`<p class="quiet">${c("rules.no_evidence")}</p>`;let n=t-i.corrections.length;return y`<details>
    <summary>${c("rules.evidence",{count:t})}</summary>
    ${Le(i.corrections,s=>Yf(e,s))}
    ${n?y`<p class="quiet">${c("rules.hidden",{count:n})}</p>`:O}
  </details>`}function Yf(e,i){let{request:t,text:n,to_area:s,to_entity:o,attribute:a,value:f}=i,d=a?qi(e,a,f??0):o?Dt(e,o):bn(e,s),m=[t,n].flatMap(b=>b?c("panel.quoted",{text:b}):[]);return y`<p class="text">${m.join(" → ")}</p>
    <p class="quiet">
      ${Fe(Rt(i.time),c.of("rules.source",i.source,{wanted:d}))}
    </p>`}function Lc(e,i,t){if(!i.length)return O;let n=Le(i,s=>Kf(e,s,t));return de(c("rules.withdrawn"),n,{hint:c(t.restore?"rules.withdrawn_hint":"rules.withdrawn_hint_member")})}function Kf(e,i,t){let{hass:n}=e,{id:s,text:o,previous_status:a}=i,f={title:c("rules.forget"),text:`${o}

${c("rules.forget_withdrawn_text")}`},d=()=>mt(e,f,{kind:"withdrawn_rules",id:s}),m=()=>e.act("rule/set_status",{rule_id:s,status:a},()=>c(`rules.now_${a}`)),b=Fe(Ce(n,i.person),Zs(i),a==="approved"&&c("rules.was_approved"),c("rules.withdrawn_on",{day:Xt(i.withdrawn)})),g=y`<div class="row wrap buttons">
    ${pe(c("panel.forget"),d,"danger")}
    ${t.restore?pe(c("rules.restore"),m,"tonal"):O}
  </div>`;return y`<div class="stack">
    <div class="row top">
      ${_n(n,i.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${b}</p>
        <p>${c.of("rules.reason",i.reason)}</p>
      </div>
    </div>
    ${t.forget(i)?g:O}
  </div>`}var Qf=["rules","withdrawn_rules","corrections"],Qn=class extends Pe{constructor(){super(...arguments);this.rules=new Oe(this,"rule/list",Qf,()=>({language:Mt()}))}render(){return y`<div class="columns">
      <div class="stack page">
        ${De(this.rules,({items:t,withdrawn:n})=>[t.length||!n.length?this.cards(t):O,Lc(this.session,n,{restore:this.status.is_admin,forget:s=>this.mayChange(s)})])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}cards(t){if(!t.length){let n=xt(ms,c("common.no_rules"),c("common.no_rules_text"));return y`<div class="card">${n}</div>`}return $i(t,n=>n.id,n=>this.rule(n))}rule(t){let n=Fe(Ce(this.hass,t.person),Zs(t),c("rules.since",{day:Xt(t.time)}));return y`<article class="card stack">
      <div class="row top">
        ${_n(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.text}</h2>
          <p class="quiet">${n}</p>
        </div>
        ${Ml(t)}
      </div>
      <div class="figures inset">
        ${Xs(c("common.confidence"),tt(t.confidence),bi(t.confidence))}
        ${Xs(c("rules.before"),It(t.mistakes_before))}
        ${Xs(c("rules.after"),It(t.mistakes_after))}
        ${Xs(c("rules.followed"),It(t.followed))}
      </div>
      ${Dc(this.hass,t)}
      ${this.mayChange(t)?y`<div class="row wrap buttons">${this.buttons(t)}</div>`:O}
    </article>`}buttons({id:t,text:n,status:s}){let o={title:c("rules.forget"),text:`${n}

${c("rules.forget_text")}`},a=()=>mt(this.session,o,{kind:"rules",id:t}),f=(m,b,g="")=>{let w={rule_id:t,status:b};return pe(m,()=>this.session.act("rule/set_status",w,()=>c(`rules.now_${b}`)),g)},d={active:[f(c("panel.disable"),"disabled"),f(c("panel.approve"),"approved","tonal")],approved:[f(c("panel.disable"),"disabled"),f(c("rules.withdraw"),"active")],disabled:[f(c("panel.enable"),"active","tonal")]};return[pe(c("panel.forget"),a,"danger"),this.status.is_admin?d[s]:[]]}};Qn.styles=[Je,_e`
      .figures {
        display: grid;
        grid-template-columns: repeat(4, 1fr);
        gap: 8px 20px;
      }
      .figure {
        font-size: 18px;
        gap: 8px;
      }
      .figure .meter {
        flex: 1;
      }
      jarvis-learning-prompt-preview {
        position: sticky;
        top: 117px;
      }
      @media (max-width: 600px) {
        .figures {
          grid-template-columns: 1fr 1fr;
        }
      }
    `],Qn=ee([Re("jarvis-learning-rules")],Qn);function Xs(e,i,t=O){return y`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${i}${t}</div>
  </div>`}var po=[{name:"overview",path:dl,view:En},{name:"activity",path:ds,view:kn},{name:"rules",path:ms,view:Qn},{name:"fixes",path:ml,view:Vn},{name:"feedback",path:Qo,view:In},{name:"knowledge",path:us,view:un},{name:"reports",path:fs,view:Kn}],Jf=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],On=class extends vi{constructor(){super(...arguments);this.narrow=!1;this.looks="";this.session=new _l(this);this.status=new Oe(this,"status/get",Jf)}set hass(t){this.session.follow(t),this.looks=bl(t)}get tab(){return po.find(({name:t})=>t===this.route?.path.split("/")[1])??po[0]}async scheduleUpdate(){await xl("shared","panel"),super.scheduleUpdate()}render(){if(!this.looks)return O;let{data:t,error:n}=this.status,s=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>wl(this,"hass-toggle-menu");return y`<header id="bar">
        <div class="row title">
          ${s?Ie(c("panel.menu"),il,o):O}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${c("panel.views")}>${po.map(a=>this.link(a))}</nav>
      </header>
      <main class="stack page">
        ${n?en(n):t?this.content(t):O}
      </main>`}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({block:"nearest",inline:"center"})}link(t){let n=this.status.data?.waiting[t.name];return y`<a
      href="${wi}/${t.name}"
      aria-current=${t===this.tab?"page":O}
    >
      ${ct(t.path)}${c(`panel.view_${t.name}`)}
      ${n?y`<span class="count" title=${c("panel.waiting")}>${n}</span>`:O}
    </a>`}content(t){let{simulated_until:n,recording:s}=t,o=n&&c("panel.simulated",{time:Rt(n)});return y`${o?en(o,"info",tl):O}
    ${s?O:en(c("panel.paused"),"fair",ol)}
    ${this.view(t)}`}view(t){let n=this.tab.name+this.looks;return this.shown?.key!==n&&(this.shown={key:n,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};On.styles=[Je,Nl,_e`
      :host {
        min-height: 100vh;
        background: var(--primary-background-color);
      }
      #bar {
        position: sticky;
        top: 0;
        z-index: 2;
        color: var(--app-header-text-color);
        background: var(--app-header-background-color);
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
      }
      .title {
        height: var(--header-height, 56px);
        padding: 0 12px;
        gap: 0;
      }
      #bar button {
        color: inherit;
      }
      h1 {
        margin-inline-start: 12px;
        font-size: 20px;
        font-weight: 400;
      }
      nav {
        display: flex;
        padding: 0 8px;
        overflow-x: auto;
        scrollbar-width: none;
      }
      nav a {
        display: flex;
        align-items: center;
        gap: 8px;
        height: 44px;
        padding: 0 16px;
        border-bottom: 2px solid transparent;
        font-weight: 500;
        white-space: nowrap;
        text-decoration: none;
        color: inherit;
        opacity: 0.75;
        outline-offset: -2px;
      }
      nav a:hover,
      nav a[aria-current] {
        opacity: 1;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, var(--primary-color));
      }
      .count {
        min-width: 18px;
        padding: 0 5px;
        border-radius: 9px;
        font-size: 11px;
        line-height: 18px;
        text-align: center;
        color: var(--text-primary-color);
        background: var(--primary-color);
      }
      main {
        max-width: 1240px;
        margin: 0 auto;
        padding: 16px;
      }
      @media (max-width: 1250px) {
        nav a {
          padding: 0 12px;
        }
        nav .icon {
          display: none;
        }
      }
      @media (max-width: 600px) {
        main {
          padding: 12px 8px;
        }
      }
    `],ee([ln({type:Boolean})],On.prototype,"narrow",2),ee([ln({attribute:!1})],On.prototype,"route",2),ee([et()],On.prototype,"looks",2),On=ee([Re("jarvis-learning-panel")],On);export{On as Panel};
