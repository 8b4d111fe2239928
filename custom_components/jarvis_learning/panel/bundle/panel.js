import{$ as $l,A as bi,Aa as ys,B as ul,Ba as Ti,C as fl,Ca as Lt,D as yi,Da as De,E as dl,Ea as Ae,F as xi,Fa as Ei,G as ml,Ga as Er,H as hl,Ha as Dl,I as _i,Ia as Ll,J as gl,Ja as Cl,K as vl,Ka as Fl,L as wl,M as bl,N as ge,O as y,P as In,Q as E,R as yl,S as xl,T as ws,U as Pe,V as ln,W as tt,X as bs,Y as _l,Z as kl,_ as ke,a as Yo,aa as Mt,b as Ko,ba as Sl,c as fi,ca as c,d as di,da as Tl,e as Qo,ea as El,f as Jo,fa as Vt,g as Zo,ga as nt,h as Xo,ha as Ol,i as el,ia as en,j as gs,ja as Pl,k as tl,ka as Rt,l as nl,la as Tr,m as vs,ma as an,n as sl,na as ki,o as mi,oa as $i,p as il,pa as Dt,q as rl,qa as bn,r as ol,ra as Fe,s as hi,sa as Al,t as ll,ta as Ml,u as gi,ua as Rl,v as al,va as yt,w as vi,wa as Bs,x as cl,xa as Si,y as pl,ya as ct,z as wi,za as Ze}from"./chunk-PIPWFL7X.js";import{a as J}from"./chunk-JFKSI6I7.js";var{I:vp}=yl,zl=e=>e;var Il=e=>e.strings===void 0,jl=()=>document.createComment(""),xs=(e,s,t)=>{let n=e._$AA.parentNode,i=s===void 0?e._$AB:s._$AA;if(t===void 0){let o=n.insertBefore(jl(),i),a=n.insertBefore(jl(),i);t=new vp(o,a,e,e.options)}else{let o=t._$AB.nextSibling,a=t._$AM,d=a!==e;if(d){let u;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(u=e._$AU)!==a._$AU&&t._$AP(u)}if(o!==i||d){let u=t._$AA;for(;u!==o;){let m=zl(u).nextSibling;zl(n).insertBefore(u,i),u=m}}}return t},yn=(e,s,t=e)=>(e._$AI(s,t),e),wp={},Oi=(e,s=wp)=>e._$AH=s,Hl=e=>e._$AH,Pi=e=>{e._$AR(),e._$AA.remove()};var Nl=ki(class extends $i{constructor(e){if(super(e),e.type!==an.PROPERTY&&e.type!==an.ATTRIBUTE&&e.type!==an.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Il(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[s]){if(s===In||s===E)return s;let t=e.element,n=e.name;if(e.type===an.PROPERTY){if(s===t[n])return In}else if(e.type===an.BOOLEAN_ATTRIBUTE){if(!!s===t.hasAttribute(n))return In}else if(e.type===an.ATTRIBUTE&&t.getAttribute(n)===s+"")return In;return Oi(e),s}});var Ai=["morning","afternoon","evening","night"],Mi=["positive","partial","negative","neutral"];var bp=250,Vl=new WeakMap;function ql(e){return async({currentTarget:s})=>{let t=s;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function fe(e,s,t="",n){return y`<button type="button" class=${t} @click=${ql(s)}>
    ${n?ct(n):E}${e}
  </button>`}function Ve(e,s,t,{disabled:n=!1,pressed:i}={}){return y`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${i??E}
    ?disabled=${n}
    @click=${ql(t)}
  >
    ${ct(s)}
  </button>`}function Ri(e,s,t,n){let i=([o,a])=>y`<button aria-pressed=${o===t} @click=${()=>n(o)}>${a}</button>`;return y`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${s.map(i)}
  </div>`}function Wl(e,s,t,n){return y`<label class="field">
    ${e}
    <select name=${s} aria-label=${e} @change=${o=>n?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function Hn(e,s,t,n){let i=([o,a])=>y`<option value=${o} .selected=${Nl(o===t)}>${a}</option>`;return Wl(e,"",s.map(i),n)}function Di(e,s,t){let n=([i,o])=>y`<option value=${i}>${o}</option>`;return Wl(e,s,t.map(n))}function _s(e,s,{value:t="",required:n=!0}={}){return y`<label class="field">
    ${e}
    <textarea
      name=${s}
      rows="4"
      maxlength="10000"
      ?required=${n}
      .value=${t}
    ></textarea>
  </label>`}function Li(e,s,t,n,i=!1){return y`<label class="choice row">
    <input type="radio" name=${e} value=${s} ?checked=${i} required />
    <span class="grow">${t}<br /><span class="quiet">${n}</span></span>
  </label>`}function xn(e,s){return y`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${n=>{let i=n.currentTarget;clearTimeout(Vl.get(i)),Vl.set(i,setTimeout(()=>s(i.value.trim()),bp))}} />
  </label>`}function cn(e){return e.sort((s,t)=>s[1].localeCompare(t[1]))}function tn(e){return cn(Object.values(e.areas).map(s=>[s.area_id,s.name]))}function ks(e){let s=Object.keys(e.states).filter(t=>t.startsWith("person."));return cn(s.map(t=>[t,Dt(e,t)]))}function $s(){return Ai.map(e=>[e,c(`panel.period_${e}`)])}var Bl=ge`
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
`;function qt(e,s){let t=document.createElement("dialog"),n={busy:!1,error:""},i=()=>xl(a(),t),o=async d=>{if(d.preventDefault(),n.busy)return;let u=Object.fromEntries(new FormData(d.target));Object.assign(n,{busy:!0,error:""}),i();try{await s.submit(u,i),t.close()}catch(m){if(!t.open)return e.complain(m);Object.assign(n,{busy:!1,error:await e.explain(m)}),i()}},a=()=>y`<form class="stack" @submit=${o}>
      <h2>${s.title}</h2>
      ${s.body(i)} ${n.error?Lt(n.error):E}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${c("panel.cancel")}</button>
        <button class="filled ${s.danger?"danger":""}" aria-busy=${n.busy}>
          ${s.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",s.title),t.addEventListener("close",()=>t.remove()),t.addEventListener("keydown",d=>d.stopPropagation()),i(),e.host.shadowRoot?.append(t),t.showModal()}function mt(e,{title:s,text:t,command:n="record/forget"},i){qt(e,{title:s,body:()=>y`<p class="text">${t}</p>`,confirm:c("panel.forget"),danger:!0,submit:()=>e.call(n,i)})}var yp=ge`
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
`,xp=ge`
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
`,je=[Ei,yp,xp];var Gl=(e,s,t)=>{let n=new Map;for(let i=s;i<=t;i++)n.set(e[i],i);return n},Ss=ki(class extends $i{constructor(e){if(super(e),e.type!==an.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,s,t){let n;t===void 0?t=s:s!==void 0&&(n=s);let i=[],o=[],a=0;for(let d of e)i[a]=n?n(d,a):a,o[a]=t(d,a),a++;return{values:o,keys:i}}render(e,s,t){return this.dt(e,s,t).values}update(e,[s,t,n]){let i=Hl(e),{values:o,keys:a}=this.dt(s,t,n);if(!Array.isArray(i))return this.ut=a,o;let d=this.ut??=[],u=[],m,b,g=0,w=i.length-1,k=0,T=o.length-1;for(;g<=w&&k<=T;)if(i[g]===null)g++;else if(i[w]===null)w--;else if(d[g]===a[k])u[k]=yn(i[g],o[k]),g++,k++;else if(d[w]===a[T])u[T]=yn(i[w],o[T]),w--,T--;else if(d[g]===a[T])u[T]=yn(i[g],o[T]),xs(e,u[T+1],i[g]),g++,T--;else if(d[w]===a[k])u[k]=yn(i[w],o[k]),xs(e,i[g],i[w]),w--,k++;else if(m===void 0&&(m=Gl(a,k,T),b=Gl(d,g,w)),m.has(d[g]))if(m.has(d[w])){let R=b.get(a[k]),F=R!==void 0?i[R]:null;if(F===null){let q=xs(e,i[g]);yn(q,o[k]),u[k]=q}else u[k]=yn(F,o[k]),xs(e,i[g],F),i[R]=null;k++}else Pi(i[w]),w--;else Pi(i[g]),g++;for(;k<=T;){let R=xs(e,u[T+1]);yn(R,o[k]),u[k++]=R}for(;g<=w;){let R=i[g++];R!==null&&Pi(R)}return this.ut=a,Oi(e,u),In}});var Gs=20;function ce(e,s,{hint:t="",tools:n=E}={}){return y`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?y`<p class="quiet">${t}</p>`:E}
      </div>
      ${n}
    </header>
    ${s}
  </section>`}function Me(e,s){return y`<ul class="list">
    ${Ss(e,n=>n.id,n=>y`<li>${s(n)}</li>`)}
  </ul>`}function xt(e,s,t){return y`<div class="empty stack">
    <span class="badge">${ct(e)}</span>
    <h3 class="strong">${s}</h3>
    <p>${t}</p>
  </div>`}function _n(e,s){let t=s?[...Fe(e,s)][0]:ct(Yo);return y`<span class="badge ${s?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function Ul(e,s,t){if(s<=Gs&&e===0)return E;let n=Math.min(e+Gs,s),i=()=>t(Math.max(e-Gs,0));return y`<nav class="row buttons" aria-label=${c("panel.pages")}>
    <span class="quiet"
      >${c("panel.range",{first:Math.min(e+1,n),last:n,total:s})}</span
    >
    ${Ve(c("panel.previous"),Zo,i,{disabled:e===0})}
    ${Ve(c("panel.next"),Xo,()=>t(n),{disabled:n>=s})}
  </nav>`}function Ci(e){let s=t=>{let[n="",...i]=t.split(`
`);if(!i.length||!i.every(a=>a.startsWith("- ")))return y`<p class="text">${t}</p>`;let o=n.startsWith("- ");return y`<div class="grow">
      ${o?E:y`<h3>${n}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[n,...i]:i).map(a=>y`<li>${a.slice(2)}</li>`)}
      </ul>
    </div>`};return y`<div class="stack">${e.split(/\n{2,}/).map(s)}</div>`}var $e=class extends ws{constructor(){super(...arguments);this.offset=0}static{this.styles=je}get hass(){return this.session.hass}get page(){return{language:Mt(),limit:Gs,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return Ul(this.offset,t,n=>{this.offset=n,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};J([ln({attribute:!1})],$e.prototype,"session",2),J([ln({attribute:!1})],$e.prototype,"status",2),J([tt()],$e.prototype,"offset",2);var Pr={positive:["good",di],partial:["fair",hl],negative:["bad",gs],neutral:["plain",vi]},Or=3,Yl=3;function Kl(e,s){let{hass:t}=e,{exchange:n,spoken_in:i}=s,o=s.person?Fe(t,s.person):c("activity.someone"),a=n?n.text??c("panel.no_transcript"):c("activity.no_turn");return y`<article class="turn">
    ${_n(t,s.person)}
    <div class="grow">
      <p class="quiet">${De(Ol(s.time),o,i&&bn(t,i))}</p>
      <p class=${n?.text?"strong":"muted"}>${a}</p>
      <p class="muted">${n?.reply}</p>
    </div>
    <div class="actions stack">
      ${s.actions.map(d=>_p(e,d))}
      ${n&&!s.actions.length?Sp(n.result):E}
    </div>
    <div class="thumbs row">${n?Tp(e,s):E}</div>
  </article>`}function _p(e,s){let t=s.pending?Ze(c("activity.watching"),"info",ml):Ze(c(`activity.verdict_${s.outcome}`),...Pr[s.outcome]);return y`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${Ql(e.hass,s)}</div>
      <p class="quiet">${kp(e.hass,s)}</p>
    </div>
    ${Ve(c("activity.put_right"),wi,()=>Ep(e,s))}
  </div>`}function Ql(e,{entity_ids:s,action_type:t,...n}){let i=s.slice(0,Or).map(b=>Dt(e,b));s.length>Or&&i.push(c("activity.more",{count:s.length-Or}));let o=Object.entries(n.values).map(([b,g])=>Bs(e,b,g)),a=`${Ml(t)}_`,d=c.has("activity.direction",`${a}on`),u=n.direction&&c.of("activity.direction",(d?a:"")+n.direction),m=d?u&&!((n.values.position??0)%100):n.direction==="off";return De(i.join(", ")||yt(t),u,...m?[]:o)}function kp(e,s){if(s.pending)return c("activity.watching_text");if(s.revised)return c("activity.revised");let t=[s.applied_rule_ids.length&&c("activity.by_rule"),!s.final&&c("activity.not_final")];return[$p(e,s),...t].filter(Boolean).join(" ")}function $p(e,{reason:s,attribute:t,value:n,evidence:i}){if(s==="adjusted"&&t&&n!==null)return c("activity.adjusted_to",{value:Bs(e,t,n)});let o=i==="none"&&(s==="undone"||s==="adjusted");return c.of(o?"activity.late":"activity.reason",s)}function Sp(e){return e==="neutral"?E:e==="success"?y`<div class="answered">
      ${Ze(c("activity.result_success"),...Pr.positive)}
    </div>`:y`<div class="action inset">
    ${Ze(c.of("activity.result",e),...Pr.negative)}
    <p class="quiet">${c.of("activity.because",e)}</p>
  </div>`}function Tp(e,{id:s,rating:t}){let[n,i]=[(t??0)>Yl,!!t&&t<Yl],o=()=>n||e.act("feedback/submit",{rating:"up",turn_id:s},()=>c("activity.noted")),a=()=>qt(e,{title:c("activity.what_was_wrong"),body:()=>_s(c("activity.comment"),"comment",{required:!1}),confirm:c("activity.send"),submit:d=>e.call("feedback/submit",{...d,rating:"down",turn_id:s})});return[Ve(c("activity.thumbs_up"),n?dl:xi,o,{pressed:n}),Ve(c("activity.thumbs_down"),i?fl:yi,a,{pressed:i})]}function Ep(e,s){let t=n=>{let i=!s.pending&&n===s.outcome;return Li("outcome",n,c(`activity.verdict_${n}`),c(`activity.means_${n}`),i)};qt(e,{title:c("activity.put_right"),body:()=>y`<p>${Ql(e.hass,s)}</p>
        <div role="radiogroup" aria-label=${c("panel.outcome")}>${Mi.map(t)}</div>
        <p class="quiet">${c("activity.put_right_hint")}</p>`,confirm:c("panel.save"),submit:n=>e.call("outcome/set",{...n,id:s.id})})}var Op=["person","area","period","outcome","search"],Pp=["exchanges","outcomes","pending","feedback"];function Ap(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var kn=class extends $e{constructor(){super(...arguments);this.filters=Ap();this.turns=new ke(this,"activity/list",Pp,()=>({...this.page,...this.filters}))}render(){let t=[...Mi,"failed"].map(i=>[i,c.of("activity.verdict",i)]),n=this.status.is_admin;return y`<div class="stack page">
      <div class="card fields" role="search">
        ${xn(c("panel.search"),i=>this.filter("search",i))}
        ${n?this.choice("person",ks(this.hass)):E}
        ${this.choice("area",tn(this.hass))} ${this.choice("period",$s())}
        ${this.choice("outcome",t)}
      </div>
      ${Ae(this.turns,i=>this.days(i))}
    </div>`}choice(t,n){let i=[["",c("panel.all")],...n];return Hn(c(`panel.${t}`),i,this.filters[t]??"",o=>this.filter(t,o))}filter(t,n){this.filters={...this.filters,[t]:n},this.offset=0}days({items:t,total:n}){if(!n)return y`<div class="card">${this.nothingFound()}</div>`;let i=new Map;for(let a of t){let d=Pl(a.time);i.set(d,[...i.get(d)??[],a])}let o=([a,d])=>y`<section class="card" aria-label=${a}>
        <header><h2>${a}</h2></header>
        ${Me(d,u=>Kl(this.session,u))}
      </section>`;return y`${[...i].map(o)} ${this.pager(n)}`}nothingFound(){return Op.some(t=>this.filters[t])?xt(rl,c("panel.no_match"),c("activity.no_match_text")):xt(hi,c("activity.empty"),c(this.status.is_admin?"activity.empty_text":"activity.empty_own_text"))}};kn.styles=[je,ge`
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
    `],J([tt()],kn.prototype,"filters",2),kn=J([Pe("jarvis-learning-activity")],kn);function Us(e){return e.behaviour||e.text}function Ar({status:e}){let s={pending:"fair",approved:"good",disabled:"plain"};return Ze(c(`knowledge.status_${e}`),s[e])}function Mr(e,{id:s},t){return e.act("knowledge/update",{id:s,status:t})}function Rr(e,s){let t=c(s.type==="lesson"?"knowledge.behaviour":"knowledge.text");qt(e,{title:c("knowledge.edit"),body:()=>_s(t,"text",{value:Us(s)}),confirm:c("panel.save"),submit:n=>e.call("knowledge/update",{...n,id:s.id})})}function Jl(e,s,t,n){let i=s.type==="lesson"&&s.question,o=i?c("panel.quoted",{text:i}):s.heading,a=s.source==="shipped"||s.source==="rule";return y`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?y`<h3>${o}</h3>`:E}
      <p class="text ${s.status==="disabled"?"muted":""}">${Us(s)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${Ze(c.of("knowledge.type",s.type))}
        ${s.status==="approved"?E:Ar(s)}
        ${s.stale?Ze(c("knowledge.stale"),"fair"):E}
        <span class="quiet">${Mp(e,s)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t&&!a?Rp(e,s):E}
      ${n&&!a?Dp(e,s):E}
    </div>
  </article>`}function Mp({hass:e},s){let{subject:t,topic:n,person:i,proposed_by:o,times_used:a}=s;return De(i&&c("knowledge.only_for",{name:Fe(e,i)}),o&&c("knowledge.proposed_by",{name:Fe(e,o)}),t&&yt(t),n&&(e.areas[n]?.name??n),s.source==="rule"&&c("knowledge.from_rule"),s.file_name,s.page!==null&&c("knowledge.page",{page:s.page}),a>0&&c("knowledge.used",{count:a}))}function Rp(e,s){let t=i=>()=>Mr(e,s,i),n=s.status==="disabled";return[s.status!=="approved"||s.stale?fe(c(n?"panel.enable":"panel.approve"),t("approved"),"tonal"):E,Ve(c("panel.edit"),wi,()=>Rr(e,s)),n?E:Ve(c("panel.disable"),sl,t("disabled"))]}function Dp(e,s){let t={title:c("knowledge.forget"),text:Us(s)},n={kind:"knowledge",id:s.id};return Ve(c("panel.forget"),vs,()=>mt(e,t,n))}var Lp=["pending","actionable","resolved","dismissed"],Cp={critical:"bad",high:"bad",medium:"fair"},Zl=4,Nn=class extends $e{constructor(){super(...arguments);this.wanted="";this.queue=new ke(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return y`<div class="stack page">
      ${Ae(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:n,statuses:i,categories:o}){let a=Object.values(i).reduce((b,g)=>b+g,0);if(!a)return y`<div class="card">
        ${xt(nl,c("feedback.empty"),c("feedback.empty_text"))}
      </div>`;let d=()=>this.session.act("feedback/triage",{},b=>c("feedback.classified",{count:b.items.length})),u=this.status.is_admin?fe(c("feedback.classify"),d,"tonal",Ko):E,m=n?Me(t,b=>this.row(b)):y`<p class="muted">${c("panel.no_match")}</p>`;return y`${ce(c("feedback.queue"),this.counts(a,i,o),{hint:c("feedback.hint"),tools:u})}
      <div class="card">${m}</div>
      ${this.pager(n)}`}counts(t,n,i){let o=(u,m=0)=>`${u} (${Vt(m)})`,a=Lp.map(u=>[u,o(c(`feedback.status_${u}`),n[u])]),d=u=>Object.assign(this,{wanted:u,offset:0});return y`<div class="stack">
      ${Ri(c("feedback.by_status"),[["",o(c("panel.all"),t)],...a],this.wanted,d)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(i).map(([u,m])=>Ze(o(c.of("feedback.category",u),m)))}
      </div>
    </div>`}row(t){let n=t.rating>=Zl,i=c(n?"feedback.good":"feedback.poor"),o=Fe(this.hass,t.person),a=t.group_size>1&&c("feedback.similar",{count:t.group_size-1}),d=t.triaged_by&&c.of("feedback.by",t.triaged_by);return y`<article class="row top">
      <span class="badge ${n?"good":"bad"}" role="img" aria-label=${i}>
        ${ct(n?xi:yi)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||i}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${De(o,Rt(t.time),a,d)}</p>
        </div>
        <div>
          ${Fi(c("feedback.asked"),t.text)} ${Fi(c("feedback.answer"),t.reply)}
          ${Fi(c("feedback.cause"),t.root_cause)}
          ${Fi(c("feedback.remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):E}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:n,status:i}){let o=i==="pending"||i==="actionable";return[t&&o?Ze(c.of("feedback.urgency",t),Cp[t]):E,n?Ze(c.of("feedback.category",n)):E,Ze(c.of("feedback.status",i),o?"info":i==="resolved"?"good":"plain")]}lesson(t){let n=()=>Mr(this.session,t,"approved"),i=t.type==="lesson",o=[fe(c("panel.edit"),()=>Rr(this.session,t)),fe(i?c("feedback.approve_lesson"):c("panel.approve"),n,"tonal")],a=t.status==="pending";return!i&&!a?E:y`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${c.of("knowledge.type",t.type)}</h3>
          ${Ar(t)}
        </div>
        ${i?y`<p class="text">${Us(t)}</p>`:E}
      </div>
      ${this.status.is_admin&&a?y`<div class="row wrap buttons">${o}</div>`:E}
    </div>`}buttons({id:t,status:n,issue_url:i,rating:o}){let a={title:c("feedback.forget"),text:c("feedback.forget_text")},d=()=>mt(this.session,a,{kind:"feedback",id:t}),u=(b,g)=>fe(b,()=>this.session.act("feedback/update",{id:t,status:g})),m={pending:[u(c("panel.dismiss"),"dismissed"),u(c("feedback.mark_actionable"),"actionable")],actionable:[u(c("panel.dismiss"),"dismissed"),u(c("feedback.resolve"),"resolved")],dismissed:[u(c("feedback.restore"),"actionable")],resolved:o<Zl?[u(c("feedback.restore"),"actionable")]:[]};return[fe(c("panel.forget"),d,"danger"),i?.startsWith("https://github.com/")?Fp(i):E,this.status.is_admin?m[n]:E]}};J([tt()],Nn.prototype,"wanted",2),Nn=J([Pe("jarvis-learning-feedback")],Nn);function Fi(e,s){return s?y`<p><span class="muted">${e}:</span> ${s}</p>`:E}function Fp(e){return y`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${c("feedback.open_issue")}${ct(cl)}
  </a>`}var Xl=100,zp=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;function ea(e,s,t){let n=Ip(e.hass),i=[],o=d=>{let u=n.filter(b=>jp(b,i)),m=b=>{i=b.toLowerCase().split(/\s+/),d()};return y`<p class="text">${s}</p>
      ${xn(c("panel.search"),m)}
      <div
        role="radiogroup"
        aria-label=${c("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${Ss(u.slice(0,Xl),({id:b})=>b,({id:b,name:g,hint:w})=>Li("target",b,g,w))}
        ${u.length>Xl?y`<p class="quiet">${c("fixes.narrow_down")}</p>`:E}
        ${u.length?E:y`<p class="muted">${c("panel.no_match")}</p>`}
      </div>`},a=async({target:d})=>{if(!d)throw new Error(c("fixes.pick_first"));await t(d.includes(".")?{entity_id:d}:{area:d})};qt(e,{title:c("fixes.what_was_meant"),body:o,confirm:c("fixes.apply"),submit:a})}function jp({id:e,name:s,hint:t},n){let i=`${e} ${s} ${t}`.toLowerCase();return n.every(o=>i.includes(o))}function Ip(e){let s=i=>{let o=e.entities[i];return!zp.test(i)&&!o?.entity_category&&o?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(s).map(i=>({id:i,name:Dt(e,i),hint:Hp(e,i)})),n=tn(e).map(([i,o])=>({id:i,name:o,hint:c("fixes.whole_area")}));return[...t,...n].sort((i,o)=>i.name.localeCompare(o.name))}function Hp(e,s){let t=e.entities[s],n=t?.area_id??e.devices[t?.device_id??""]?.area_id;return De(yt(s.split(".")[0]??""),n&&bn(e,n))}var Vn=class extends $e{constructor(){super(...arguments);this.fixes=new ke(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return y`<div class="stack page">${Ae(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:n}){let i=t.filter(m=>m.status==="open"),o=t.filter(m=>m.status!=="open"),a=m=>Me(m,b=>this.row(b)),d=c(this.status.is_admin?"fixes.hint":"fixes.hint_own"),u=i.length?a(i):xt(Qo,c("fixes.empty"),c("fixes.empty_text"));return[i.length||!this.offset?ce(c("fixes.open"),u,{hint:d}):E,o.length?ce(c("fixes.closed"),a(o)):E,this.pager(n)]}row(t){let n=t.person&&Fe(this.hass,t.person);return y`<article class="row wrap">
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
            ${De(c.of("fixes.problem",t.problem),n,c("fixes.last",{time:Rt(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:n}){return t?c("panel.quoted",{text:t}):n?Dt(this.hass,n):c("panel.no_transcript")}buttons(t){let{id:n,suggestion:i}=t,o=(d,u)=>()=>this.session.act("fix/apply",{id:n,...d},u);if(!this.status.is_admin){let d={title:c("fixes.forget"),text:this.subject(t)},u=()=>mt(this.session,d,{kind:"fixes",id:n});return fe(c("panel.forget"),u,"danger")}if(t.status!=="open"){let d=c(t.status==="resolved"?"fixes.reopen":"fixes.undo");return fe(d,o({undo:!0},()=>c("fixes.undone")),"",_i)}let a=()=>ea(this.session,this.subject(t),async d=>this.session.tell(ta(await this.session.call("fix/apply",{id:n,...d}))));return[fe(c("panel.dismiss"),o({dismiss:!0},()=>c("fixes.dismissed"))),t.problem==="no_effect"?E:fe(c("fixes.pick"),a),i?fe(c(`fixes.apply_${i.kind}`),o({},ta),"tonal"):E]}};Vn.styles=[je,ge`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Vn=J([Pe("jarvis-learning-fixes")],Vn);function ta({alias:e}){return e?c("fixes.applied_alias",{alias:e}):c("fixes.applied")}function zi(e,s,t){let n=i=>y`<tr>
      <th scope="row">${i[1]}</th>
      ${s.map(o=>y`<td>${t(i,o)}</td>`)}
    </tr>`;return y`<div class="grid">
    <table style=${Si({"--column":`${80/s.length}%`})}>
      <thead>
        <tr>
          <td></td>
          ${s.map(([,i])=>y`<th scope="col">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${e.map(n)}
      </tbody>
    </table>
  </div>`}var ji=ge`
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
`;var Np=20*1024*1024;async function na(e,s,t,n){if(s.size>Np)throw new Error(c("knowledge.too_large",{name:s.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken();let i=await Vp(e,s,n);return n("reading",0),qp(e,{file_id:i,...t},n)}function Vp({hass:e},s,t){return new Promise((n,i)=>{let[o,a]=[new XMLHttpRequest,new FormData];a.append("file",s,s.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),o.open("POST",e.hassUrl("/api/file_upload")),o.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),o.responseType="json",o.upload.onprogress=d=>t("sending",d.loaded/d.total),o.onloadend=()=>o.status===200?n(o.response.file_id):i(new Error(c("knowledge.upload_failed",{status:o.status}))),o.send(a)})}function qp(e,s,t){let{connection:n}=e.hass;return new Promise((i,o)=>{let a=()=>n.removeEventListener("ready",d),d=()=>{a(),o(new Error(c("knowledge.upload_interrupted")))},u=g=>"progress"in g?t("reading",g.progress):(a(),b.then(w=>w()).catch(()=>{}),"ids"in g?i(g.ids.length):o(g.error)),m=e.message("document/add",s),b=n.subscribeMessage(u,m,{resubscribe:!1});b.catch(o),n.addEventListener("ready",d)})}function sa(e,s,t){let{hass:n}=e,i=s.person?[[s.person,Fe(n,s.person)]]:[],o=["",c(s.is_admin?"knowledge.everyone":"knowledge.everyone_if_approved")],a=s.is_admin?[o,...ks(n)]:[...i,o];qt(e,{title:c("knowledge.add_title"),body:()=>[_s(c("knowledge.text"),"text"),ra(n,t),Di(c("knowledge.for"),"person",a)],confirm:c("panel.save"),submit:async d=>{let u=d.person?{scope:"person",type:"preference"}:{scope:"household"},m=await e.call("knowledge/add",{...d,...u});e.tell(c(m.status==="pending"?"knowledge.added_pending":"knowledge.added"))}})}function ia(e,s){let t,n=()=>y`<label class="field">
        ${c("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${ra(e.hass,s)} ${t?Wp(...t):E}`,i=async({file:o,...a},d)=>{let u=(...m)=>{t=m,d()};try{let m=await na(e,o,a,u);e.tell(c("knowledge.uploaded",{count:m}))}finally{t=void 0}};qt(e,{title:c("knowledge.upload_title"),body:n,confirm:c("knowledge.upload"),submit:i})}function Wp(e,s){return y`<div
    role="progressbar"
    aria-label=${c(`knowledge.${e}`)}
    aria-valuenow=${Math.round(s*100)}
  >
    <p class="quiet">${c(`knowledge.${e}`)} ${nt(s)}</p>
    ${ys(s)}
  </div>`}function ra(e,s){let t=(a,d)=>[...a?[a]:[],["",c("knowledge.automatic")],...d.filter(([u])=>u!==a?.[0])],n=cn(Rl().map(a=>[a,yt(a)])),i=s&&[s.subject,yt(s.subject)],o=s?.topic?[s.topic,e.areas[s.topic]?.name??s.topic]:void 0;return y`<div class="fields">
    ${Di(c("knowledge.subject"),"subject",t(i,n))}
    ${Di(c("panel.area"),"topic",t(o,tn(e)))}
  </div>`}function oa(e,s,t,n){let i=s.filter(m=>Bp(e,m)),o=cn(i.map(({subject:m})=>[m,yt(m)])),a=i.flatMap(({topics:m})=>m).filter(({topic:m})=>m),d=new Map(a.map(({topic:m,name:b})=>[m??"",b??""])),u=[["",c("knowledge.in_all")],...cn([...new Map([...d,...tn(e)])])];return zi(o,u,([m,b],[g,w])=>{let k=i.find(O=>O.subject===m),T=k?.topics.find(O=>(O.topic??"")===g),R=(g?T:k)?.entries??0,F=T?.failures??0,q={subject:m,topic:g,label:g?`${b} · ${w}`:b},$=t?.subject===m&&t.topic===g,H=F?c("knowledge.gap_text",{count:F}):c("knowledge.count",{count:R});return y`<button
      class="cell ${F?"gap":R?"known":""}"
      title=${H}
      aria-label="${q.label}: ${H}"
      aria-current=${$}
      @click=${()=>n($?void 0:q)}
    >
      ${F?y`<small>${c("knowledge.gap",{count:F})}</small>`:R?Vt(R):""}
    </button>`})}function Bp(e,{subject:s,entries:t,pending:n,sources:i}){return!(!n&&t===i.shipped)||Object.keys(e.states).some(a=>a.startsWith(`${s}.`))}var Dr=["knowledge","rules"],Gp=20,pn=class extends $e{constructor(){super(...arguments);this.words="";this.map=new ke(this,"knowledge/map",[...Dr,"outcomes","fixes"]);this.entries=new ke(this,"knowledge/list",Dr,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic}));this.hits=new ke(this,"knowledge/search",Dr,()=>this.words?{query:this.words,limit:Gp}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),n=Ae(this.map,({subjects:o})=>oa(this.hass,o,this.place,t)),i=y`<div class="stack" style="--gap: 16px">
      ${xn(c("knowledge.search"),o=>this.words=o)}
      ${this.place&&!this.words?y`<div>${fe(this.place.label,()=>t(),"tonal",gs)}</div>`:E}
      ${this.words?this.found():this.listed()}
    </div>`;return y`<div class="stack page">
      ${ce(c("knowledge.map"),n,{hint:c("knowledge.map_hint")})}
      <div class="columns">
        ${ce(c("knowledge.entries"),i,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?E:fe(c("knowledge.add"),()=>sa(this.session,this.status,this.place),"tonal",bi)}found(){return Ae(this.hits,({items:t})=>t.length?this.rows(t):y`<p class="muted">${c("panel.no_match")}</p>`)}listed(){return Ae(this.entries,({items:t,total:n})=>n?[this.rows(t),this.pager(n)]:xt(fi,c("knowledge.empty"),c("knowledge.empty_text")))}rows(t){let n=this.status.is_admin,i=o=>this.mayChange({...o,person:o.person??o.proposed_by});return Me(t,o=>Jl(this.session,o,n,i(o)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),n=fe(c("knowledge.upload"),()=>ia(this.session,this.place),"tonal",gl),i=t.length?Me(t,o=>this.document(o)):y`<p class="muted">${c("knowledge.no_documents")}</p>`;return ce(c("knowledge.documents"),i,{tools:this.status.is_admin?n:E})}document({document_id:t,file_name:n,passages:i}){let o={title:c("knowledge.forget_document"),text:n,command:"document/remove"},a=()=>mt(this.session,o,{document_id:t});return y`<div class="row">
      <span class="badge plain">${ct(il)}</span>
      <div class="grow">
        <p>${n}</p>
        <p class="quiet">${c("knowledge.passages",{count:i})}</p>
      </div>
      ${this.status.is_admin?Ve(c("knowledge.remove_document"),vs,a):E}
    </div>`}};pn.styles=[je,ji,ge`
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
    `],J([tt()],pn.prototype,"place",2),J([tt()],pn.prototype,"words",2),pn=J([Pe("jarvis-learning-knowledge")],pn);var Up="uplot",Yp="u-hz",Kp="u-vt",Qp="u-title",Jp="u-wrap",Zp="u-under",Xp="u-over",eu="u-axis",Bn="u-off",tu="u-select",nu="u-cursor-x",su="u-cursor-y",iu="u-cursor-pt",ru="u-legend",ou="u-live",lu="u-inline",au="u-series",cu="u-marker",la="u-label",pu="u-value",Ks="width",Qs="height";var aa="bottom",Ts="left",Lr="right",Jr="#000",ca=Jr+"0",Cr="mousemove",pa="mousedown",Fr="mouseup",ua="mouseenter",fa="mouseleave",da="dblclick",uu="resize",fu="scroll",ma="change",qi="dppxchange",Zr="--",Ds=typeof window<"u",Nr=Ds?document:null,Os=Ds?window:null,du=Ds?navigator:null,pe,Ii;function Vr(){let e=devicePixelRatio;pe!=e&&(pe=e,Ii&&Wr(ma,Ii,Vr),Ii=matchMedia(`(min-resolution: ${pe-.001}dppx) and (max-resolution: ${pe+.001}dppx)`),Gn(ma,Ii,Vr),Os.dispatchEvent(new CustomEvent(qi)))}function _t(e,s){if(s!=null){let t=e.classList;!t.contains(s)&&t.add(s)}}function qr(e,s){let t=e.classList;t.contains(s)&&t.remove(s)}function Se(e,s,t){e.style[s]=t+"px"}function Wt(e,s,t,n){let i=Nr.createElement(e);return s!=null&&_t(i,s),t?.insertBefore(i,n),i}function Ct(e,s){return Wt("div",e,s)}var ha=new WeakMap;function nn(e,s,t,n,i){let o="translate("+s+"px,"+t+"px)",a=ha.get(e);o!=a&&(e.style.transform=o,ha.set(e,o),s<0||t<0||s>n||t>i?_t(e,Bn):qr(e,Bn))}var ga=new WeakMap;function va(e,s,t){let n=s+t,i=ga.get(e);n!=i&&(ga.set(e,n),e.style.background=s,e.style.borderColor=t)}var wa=new WeakMap;function ba(e,s,t,n){let i=s+""+t,o=wa.get(e);i!=o&&(wa.set(e,i),e.style.height=t+"px",e.style.width=s+"px",e.style.marginLeft=n?-s/2+"px":0,e.style.marginTop=n?-t/2+"px":0)}var Xr={passive:!0},mu={...Xr,capture:!0};function Gn(e,s,t,n){s.addEventListener(e,t,n?mu:Xr)}function Wr(e,s,t,n){s.removeEventListener(e,t,Xr)}Ds&&Vr();function Bt(e,s,t,n){let i;t=t||0,n=n||s.length-1;let o=n<=2147483647;for(;n-t>1;)i=o?t+n>>1:kt((t+n)/2),s[i]<e?t=i:n=i;return e-s[t]<=s[n]-e?t:n}function Ua(e){return(t,n,i)=>{let o=-1,a=-1;for(let d=n;d<=i;d++)if(e(t[d])){o=d;break}for(let d=i;d>=n;d--)if(e(t[d])){a=d;break}return[o,a]}}var Ya=e=>e!=null,Ka=e=>e!=null&&e>0,Gi=Ua(Ya),hu=Ua(Ka);function gu(e,s,t,n=0,i=!1){let o=i?hu:Gi,a=i?Ka:Ya;[s,t]=o(e,s,t);let d=e[s],u=e[s];if(s>-1)if(n==1)d=e[s],u=e[t];else if(n==-1)d=e[t],u=e[s];else for(let m=s;m<=t;m++){let b=e[m];a(b)&&(b<d?d=b:b>u&&(u=b))}return[d??ve,u??-ve]}function Ui(e,s,t,n){let i=_a(e),o=_a(s);e==s&&(i==-1?(e*=t,s/=t):(e/=t,s*=t));let a=t==10?un:Qa,d=i==1?kt:Ft,u=o==1?Ft:kt,m=d(a(We(e))),b=u(a(We(s))),g=Ps(t,m),w=Ps(t,b);return t==10&&(m<0&&(g=we(g,-m)),b<0&&(w=we(w,-b))),n||t==2?(e=g*i,s=w*o):(e=ec(e,g),s=Yi(s,w)),[e,s]}function eo(e,s,t,n){let i=Ui(e,s,t,n);return e==0&&(i[0]=0),s==0&&(i[1]=0),i}var to=.1,ya={mode:3,pad:to},Zs={pad:0,soft:null,mode:0},vu={min:Zs,max:Zs};function Wi(e,s,t,n){return Ki(t)?xa(e,s,t):(Zs.pad=t,Zs.soft=n?0:null,Zs.mode=n?3:0,xa(e,s,vu))}function le(e,s){return e??s}function wu(e,s,t){for(s=le(s,0),t=le(t,e.length-1);s<=t;){if(e[s]!=null)return!0;s++}return!1}function xa(e,s,t){let n=t.min,i=t.max,o=le(n.pad,0),a=le(i.pad,0),d=le(n.hard,-ve),u=le(i.hard,ve),m=le(n.soft,ve),b=le(i.soft,-ve),g=le(n.mode,0),w=le(i.mode,0),k=s-e,T=un(k),R=pt(We(e),We(s)),F=un(R),q=We(F-T);(k<1e-24||q>10)&&(k=0,(e==0||s==0)&&(k=1e-24,g==2&&m!=ve&&(o=0),w==2&&b!=-ve&&(a=0)));let $=k||R||1e3,H=un($),O=Ps(10,kt(H)),Z=$*(k==0?e==0?.1:1:o),C=we(ec(e-Z,O/10),24),X=e>=m&&(g==1||g==3&&C<=m||g==2&&C>=m)?m:ve,Y=pt(d,C<X&&e>=X?X:Gt(X,C)),ne=$*(k==0?s==0?.1:1:a),U=we(Yi(s+ne,O/10),24),P=s<=b&&(w==1||w==3&&U>=b||w==2&&U<=b)?b:-ve,Q=Gt(u,U>P&&s<=P?P:pt(P,U));return Y==Q&&Y==0&&(Q=100),[Y,Q]}var bu=new Intl.NumberFormat(Ds?du.language:"en-US"),no=e=>bu.format(e),$t=Math,Vi=$t.PI,We=$t.abs,kt=$t.floor,qe=$t.round,Ft=$t.ceil,Gt=$t.min,pt=$t.max,Ps=$t.pow,_a=$t.sign,un=$t.log10,Qa=$t.log2,yu=(e,s=1)=>$t.sinh(e)*s,zr=(e,s=1)=>$t.asinh(e/s),ve=1/0;function ka(e){return(un((e^e>>31)-(e>>31))|0)+1}function Br(e,s,t){return Gt(pt(e,s),t)}function Ja(e){return typeof e=="function"}function se(e){return Ja(e)?e:()=>e}var xu=()=>{},Za=e=>e,Xa=(e,s)=>s,_u=e=>null,$a=e=>!0,Sa=(e,s)=>e==s,ku=/\.\d*?(?=9{6,}|0{6,})/gm,Un=e=>{if(nc(e)||Sn.has(e))return e;let s=`${e}`,t=s.match(ku);if(t==null)return e;let n=t[0].length-1;if(s.indexOf("e-")!=-1){let[i,o]=s.split("e");return+`${Un(i)}e${o}`}return we(e,n)};function qn(e,s){return Un(we(Un(e/s))*s)}function Yi(e,s){return Un(Ft(Un(e/s))*s)}function ec(e,s){return Un(kt(Un(e/s))*s)}function we(e,s=0){if(nc(e))return e;let t=10**s,n=e*t*(1+Number.EPSILON);return qe(n)/t}var Sn=new Map;function tc(e){return((""+e).split(".")[1]||"").length}function ei(e,s,t,n){let i=[],o=n.map(tc);for(let a=s;a<t;a++){let d=We(a),u=we(Ps(e,a),d);for(let m=0;m<n.length;m++){let b=e==10?+`${n[m]}e${a}`:n[m]*u,g=(a>=0?0:d)+(a>=o[m]?0:o[m]),w=e==10?b:we(b,g);i.push(w),Sn.set(w,g)}}return i}var Xs={},so=[],As=[null,null],$n=Array.isArray,nc=Number.isInteger,$u=e=>e===void 0;function Ta(e){return typeof e=="string"}function Ki(e){let s=!1;if(e!=null){let t=e.constructor;s=t==null||t==Object}return s}function Su(e){return e!=null&&typeof e=="object"}var Tu=Object.getPrototypeOf(Uint8Array),sc="__proto__";function Ms(e,s=Ki){let t;if($n(e)){let n=e.find(i=>i!=null);if($n(n)||s(n)){t=Array(e.length);for(let i=0;i<e.length;i++)t[i]=Ms(e[i],s)}else t=e.slice()}else if(e instanceof Tu)t=e.slice();else if(s(e)){t={};for(let n in e)n!=sc&&(t[n]=Ms(e[n],s))}else t=e;return t}function Ie(e){let s=arguments;for(let t=1;t<s.length;t++){let n=s[t];for(let i in n)i!=sc&&(Ki(e[i])?Ie(e[i],Ms(n[i])):e[i]=Ms(n[i]))}return e}var Eu=0,Ou=1,Pu=2;function Au(e,s,t){for(let n=0,i,o=-1;n<s.length;n++){let a=s[n];if(a>o){for(i=a-1;i>=0&&e[i]==null;)e[i--]=null;for(i=a+1;i<t&&e[i]==null;)e[o=i++]=null}}}function Mu(e,s){if(Lu(e)){let a=e[0].slice();for(let d=1;d<e.length;d++)a.push(...e[d].slice(1));return Cu(a[0])||(a=Du(a)),a}let t=new Set;for(let a=0;a<e.length;a++){let u=e[a][0],m=u.length;for(let b=0;b<m;b++)t.add(u[b])}let n=[Array.from(t).sort((a,d)=>a-d)],i=n[0].length,o=new Map;for(let a=0;a<i;a++)o.set(n[0][a],a);for(let a=0;a<e.length;a++){let d=e[a],u=d[0];for(let m=1;m<d.length;m++){let b=d[m],g=Array(i).fill(void 0),w=s?s[a][m]:Ou,k=[];for(let T=0;T<b.length;T++){let R=b[T],F=o.get(u[T]);R===null?w!=Eu&&(g[F]=R,w==Pu&&k.push(F)):g[F]=R}Au(g,k,i),n.push(g)}}return n}var Ru=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Du(e){let s=e[0],t=s.length,n=Array(t);for(let o=0;o<n.length;o++)n[o]=o;n.sort((o,a)=>s[o]-s[a]);let i=[];for(let o=0;o<e.length;o++){let a=e[o],d=Array(t);for(let u=0;u<t;u++)d[u]=a[n[u]];i.push(d)}return i}function Lu(e){let s=e[0][0],t=s.length;for(let n=1;n<e.length;n++){let i=e[n][0];if(i.length!=t)return!1;if(i!=s){for(let o=0;o<t;o++)if(i[o]!=s[o])return!1}}return!0}function Cu(e,s=100){let t=e.length;if(t<=1)return!0;let n=0,i=t-1;for(;n<=i&&e[n]==null;)n++;for(;i>=n&&e[i]==null;)i--;if(i<=n)return!0;let o=pt(1,kt((i-n+1)/s));for(let a=e[n],d=n+o;d<=i;d+=o){let u=e[d];if(u!=null){if(u<=a)return!1;a=u}}return!0}var ic=["January","February","March","April","May","June","July","August","September","October","November","December"],rc=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function oc(e){return e.slice(0,3)}var Fu=rc.map(oc),zu=ic.map(oc),ju={MMMM:ic,MMM:zu,WWWW:rc,WWW:Fu};function Ys(e){return(e<10?"0":"")+e}function Iu(e){return(e<10?"00":e<100?"0":"")+e}var Hu={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,s)=>s.MMMM[e.getMonth()],MMM:(e,s)=>s.MMM[e.getMonth()],MM:e=>Ys(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>Ys(e.getDate()),D:e=>e.getDate(),WWWW:(e,s)=>s.WWWW[e.getDay()],WWW:(e,s)=>s.WWW[e.getDay()],HH:e=>Ys(e.getHours()),H:e=>e.getHours(),h:e=>{let s=e.getHours();return s==0?12:s>12?s-12:s},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>Ys(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>Ys(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>Iu(e.getMilliseconds())};function io(e,s){s=s||ju;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,i;for(;i=n.exec(e);)t.push(i[0][0]=="{"?Hu[i[1]]:i[0]);return o=>{let a="";for(let d=0;d<t.length;d++)a+=typeof t[d]=="string"?t[d]:t[d](o,s);return a}}var Nu=new Intl.DateTimeFormat().resolvedOptions().timeZone;function Vu(e,s){let t;return s=="UTC"||s=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):s==Nu?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:s})),t.setMilliseconds(e.getMilliseconds())),t}var lc=e=>e%1==0,Bi=[1,2,2.5,5],qu=ei(10,-32,0,Bi),ac=ei(10,0,32,Bi),Wu=ac.filter(lc),Wn=qu.concat(ac),ro=`
`,cc="{YYYY}",Ea=ro+cc,pc="{M}/{D}",Js=ro+pc,Hi=Js+"/{YY}",uc="{aa}",Bu="{h}:{mm}",Es=Bu+uc,Oa=ro+Es,Pa=":{ss}",de=null;function fc(e){let s=e*1e3,t=s*60,n=t*60,i=n*24,o=i*30,a=i*365,u=(e==1?ei(10,0,3,Bi).filter(lc):ei(10,-3,0,Bi)).concat([s,s*5,s*10,s*15,s*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,i,i*2,i*3,i*4,i*5,i*6,i*7,i*8,i*9,i*10,i*15,o,o*2,o*3,o*4,o*6,a,a*2,a*5,a*10,a*25,a*50,a*100]),m=[[a,cc,de,de,de,de,de,de,1],[i*28,"{MMM}",Ea,de,de,de,de,de,1],[i,pc,Ea,de,de,de,de,de,1],[n,"{h}"+uc,Hi,de,Js,de,de,de,1],[t,Es,Hi,de,Js,de,de,de,1],[s,Pa,Hi+" "+Es,de,Js+" "+Es,de,Oa,de,1],[e,Pa+".{fff}",Hi+" "+Es,de,Js+" "+Es,de,Oa,de,1]];function b(g){return(w,k,T,R,F,q)=>{let $=[],H=F>=a,O=F>=o&&F<a,Z=g(T),C=we(Z*e,3),X=jr(Z.getFullYear(),H?0:Z.getMonth(),O||H?1:Z.getDate()),Y=we(X*e,3);if(O||H){let ne=O?F/o:0,U=H?F/a:0,P=C==Y?C:we(jr(X.getFullYear()+U,X.getMonth()+ne,1)*e,3),Q=new Date(qe(P/e)),z=Q.getFullYear(),B=Q.getMonth();for(let V=0;P<=R;V++){let ie=jr(z+U*V,B+ne*V,1),N=ie-g(we(ie*e,3));P=we((+ie+N)*e,3),P<=R&&$.push(P)}}else{let ne=F>=i?i:F,U=kt(T)-kt(C),P=Y+U+Yi(C-Y,ne);$.push(P);let Q=g(P),z=Q.getHours()+Q.getMinutes()/t+Q.getSeconds()/n,B=F/n,V=w.axes[k]._space,ie=q/V;for(;P=we(P+F,e==1?0:3),!(P>R);)if(B>1){let N=kt(we(z+B,6))%24,re=g(P).getHours()-N;re>1&&(re=-1),P-=re*n,z=(z+B)%24;let me=$[$.length-1];we((P-me)/F,3)*ie>=.7&&$.push(P)}else $.push(P)}return $}}return[u,m,b]}var[Gu,Uu,Yu]=fc(1),[Ku,Qu,Ju]=fc(.001);ei(2,-53,53,[1]);function Aa(e,s){return e.map(t=>t.map((n,i)=>i==0||i==8||n==null?n:s(i==1||t[8]==0?n:t[1]+n)))}function Ma(e,s){return(t,n,i,o,a)=>{let d=s.find(T=>a>=T[0])||s[s.length-1],u,m,b,g,w,k;return n.map(T=>{let R=e(T),F=R.getFullYear(),q=R.getMonth(),$=R.getDate(),H=R.getHours(),O=R.getMinutes(),Z=R.getSeconds(),C=F!=u&&d[2]||q!=m&&d[3]||$!=b&&d[4]||H!=g&&d[5]||O!=w&&d[6]||Z!=k&&d[7]||d[1];return u=F,m=q,b=$,g=H,w=O,k=Z,C(R)})}}function Zu(e,s){let t=io(s);return(n,i,o,a,d)=>i.map(u=>t(e(u)))}function jr(e,s,t){return new Date(e,s,t)}function Ra(e,s){return s(e)}var Xu="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Da(e,s){return(t,n,i,o)=>o==null?Zr:s(e(n))}function ef(e,s){let t=e.series[s];return t.width?t.stroke(e,s):t.points.width?t.points.stroke(e,s):null}function tf(e,s){return e.series[s].fill(e,s)}var nf={show:!0,live:!0,isolate:!1,mount:xu,markers:{show:!0,width:2,stroke:ef,fill:tf,dash:"solid"},idx:null,idxs:null,values:[]};function sf(e,s){let t=e.cursor.points,n=Ct(),i=t.size(e,s);Se(n,Ks,i),Se(n,Qs,i);let o=i/-2;Se(n,"marginLeft",o),Se(n,"marginTop",o);let a=t.width(e,s,i);return a&&Se(n,"borderWidth",a),n}function rf(e,s){let t=e.series[s].points;return t._fill||t._stroke}function of(e,s){let t=e.series[s].points;return t._stroke||t._fill}function lf(e,s){return e.series[s].points.size}var Ir=[0,0];function af(e,s,t){return Ir[0]=s,Ir[1]=t,Ir}function Ni(e,s,t,n=!0){return i=>{i.button==0&&(!n||i.target==s)&&t(i)}}function Hr(e,s,t,n=!0){return i=>{(!n||i.target==s)&&t(i)}}var cf={show:!0,x:!0,y:!0,lock:!1,move:af,points:{one:!1,show:sf,size:lf,width:0,stroke:of,fill:rf},bind:{mousedown:Ni,mouseup:Ni,click:Ni,dblclick:Ni,mousemove:Hr,mouseleave:Hr,mouseenter:Hr},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,s)=>{s.stopPropagation(),s.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,s,t,n,i)=>n-i,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},dc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},oo=Ie({},dc,{filter:Xa}),mc=Ie({},oo,{size:10}),hc=Ie({},dc,{show:!1}),lo='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',gc="bold "+lo,vc=1.5,La={show:!0,scale:"x",stroke:Jr,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:gc,side:2,grid:oo,ticks:mc,border:hc,font:lo,lineGap:vc,rotate:0},pf="Value",uf="Time",Ca={show:!0,scale:"x",auto:!1,sorted:1,min:ve,max:-ve,idxs:[]};function ff(e,s,t,n,i){return s.map(o=>o==null?"":no(o))}function df(e,s,t,n,i,o,a){let d=[],u=Sn.get(i)||0;t=a?t:we(Yi(t,i),u);for(let m=t;m<=n;m=we(m+i,u))d.push(Object.is(m,-0)?0:m);return d}function Gr(e,s,t,n,i,o,a){let d=[],u=e.scales[e.axes[s].scale].log,m=u==10?un:Qa,b=kt(m(t));i=Ps(u,b),u==10&&(i=Wn[Bt(i,Wn)]);let g=t,w=i*u;u==10&&(w=Wn[Bt(w,Wn)]);do d.push(g),g=g+i,u==10&&!Sn.has(g)&&(g=we(g,Sn.get(i))),g>=w&&(i=g,w=i*u,u==10&&(w=Wn[Bt(w,Wn)]));while(g<=n);return d}function mf(e,s,t,n,i,o,a){let u=e.scales[e.axes[s].scale].asinh,m=n>u?Gr(e,s,pt(u,t),n,i):[u],b=n>=0&&t<=0?[0]:[];return(t<-u?Gr(e,s,pt(u,-n),-t,i):[u]).reverse().map(w=>-w).concat(b,m)}var wc=/./,hf=/[12357]/,gf=/[125]/,Fa=/1/,Ur=(e,s,t,n)=>e.map((i,o)=>s==4&&i==0||o%n==0&&t.test(i.toExponential()[i<0?1:0])?i:null);function vf(e,s,t,n,i){let o=e.axes[t],a=o.scale,d=e.scales[a],u=e.valToPos,m=o._space,b=u(10,a),g=u(9,a)-b>=m?wc:u(7,a)-b>=m?hf:u(5,a)-b>=m?gf:Fa;if(g==Fa){let w=We(u(1,a)-b);if(w<m)return Ur(s.slice().reverse(),d.distr,g,Ft(m/w)).reverse()}return Ur(s,d.distr,g,1)}function wf(e,s,t,n,i){let o=e.axes[t],a=o.scale,d=o._space,u=e.valToPos,m=We(u(1,a)-u(2,a));return m<d?Ur(s.slice().reverse(),3,wc,Ft(d/m)).reverse():s}function bf(e,s,t,n){return n==null?Zr:s==null?"":no(s)}var za={show:!0,scale:"y",stroke:Jr,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:gc,side:3,grid:oo,ticks:mc,border:hc,font:lo,lineGap:vc,rotate:0};function yf(e,s){let t=3+(e||1)*2;return we(t*s,3)}function xf(e,s){let{scale:t,idxs:n}=e.series[0],i=e._data[0],o=e.valToPos(i[n[0]],t,!0),a=e.valToPos(i[n[1]],t,!0),d=We(a-o),u=e.series[s],m=d/(u.points.space*pe);return n[1]-n[0]<=m}var ja={scale:null,auto:!0,sorted:0,min:ve,max:-ve},bc=(e,s,t,n,i)=>i,Ia={show:!0,auto:!0,sorted:0,gaps:bc,alpha:1,facets:[Ie({},ja,{scale:"x"}),Ie({},ja,{scale:"y"})]},Ha={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:bc,alpha:1,points:{show:xf,filter:null},values:null,min:ve,max:-ve,idxs:[],path:null,clip:null};function _f(e,s,t,n,i){return t/10}var yc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},kf=Ie({},yc,{time:!1,ori:1}),Na={};function xc(e,s){let t=Na[e];return t||(t={key:e,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(i=>i!=n)},pub(n,i,o,a,d,u,m){for(let b=0;b<t.plots.length;b++)t.plots[b]!=i&&t.plots[b].pub(n,i,o,a,d,u,m)}},e!=null&&(Na[e]=t)),t}var Rs=1,Yr=2;function Yn(e,s,t){let n=e.mode,i=e.series[s],o=n==2?e._data[s]:e._data,a=e.scales,d=e.bbox,u=o[0],m=n==2?o[1]:o[s],b=n==2?a[i.facets[0].scale]:a[e.series[0].scale],g=n==2?a[i.facets[1].scale]:a[i.scale],w=d.left,k=d.top,T=d.width,R=d.height,F=e.valToPosH,q=e.valToPosV;return b.ori==0?t(i,u,m,b,g,F,q,w,k,T,R,Ji,Ls,Xi,kc,Sc):t(i,u,m,b,g,q,F,k,w,R,T,Zi,Cs,po,$c,Tc)}function ao(e,s){let t=0,n=0,i=le(e.bands,so);for(let o=0;o<i.length;o++){let a=i[o];a.series[0]==s?t=a.dir:a.series[1]==s&&(a.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function $f(e,s,t,n,i){let o=e.mode,a=e.series[s],d=o==2?a.facets[1].scale:a.scale,u=e.scales[d];return i==-1?u.min:i==1?u.max:u.distr==3?u.dir==1?u.min:u.max:0}function fn(e,s,t,n,i,o){return Yn(e,s,(a,d,u,m,b,g,w,k,T,R,F)=>{let q=a.pxRound,$=m.dir*(m.ori==0?1:-1),H=m.ori==0?Ls:Cs,O,Z;$==1?(O=t,Z=n):(O=n,Z=t);let C=q(g(d[O],m,R,k)),X=q(w(u[O],b,F,T)),Y=q(g(d[Z],m,R,k)),ne=q(w(o==1?b.max:b.min,b,F,T)),U=new Path2D(i);return H(U,Y,ne),H(U,C,ne),H(U,C,X),U})}function Qi(e,s,t,n,i,o){let a=null;if(e.length>0){a=new Path2D;let d=s==0?Xi:po,u=t;for(let g=0;g<e.length;g++){let w=e[g];if(w[1]>w[0]){let k=w[0]-u;k>0&&d(a,u,n,k,n+o),u=w[1]}}let m=t+i-u,b=10;m>0&&d(a,u,n-b/2,m,n+o+b)}return a}function Sf(e,s,t){let n=e[e.length-1];n&&n[0]==s?n[1]=t:e.push([s,t])}function co(e,s,t,n,i,o,a){let d=[],u=e.length;for(let m=i==1?t:n;m>=t&&m<=n;m+=i)if(s[m]===null){let g=m,w=m;if(i==1)for(;++m<=n&&s[m]===null;)w=m;else for(;--m>=t&&s[m]===null;)w=m;let k=o(e[g]),T=w==g?k:o(e[w]),R=g-i;k=a<=0&&R>=0&&R<u?o(e[R]):k;let q=w+i;T=a>=0&&q>=0&&q<u?o(e[q]):T,T>=k&&d.push([k,T])}return d}function Va(e){return e==0?Za:e==1?qe:s=>qn(s,e)}function _c(e){let s=e==0?Ji:Zi,t=e==0?(i,o,a,d,u,m)=>{i.arcTo(o,a,d,u,m)}:(i,o,a,d,u,m)=>{i.arcTo(a,o,u,d,m)},n=e==0?(i,o,a,d,u)=>{i.rect(o,a,d,u)}:(i,o,a,d,u)=>{i.rect(a,o,u,d)};return(i,o,a,d,u,m=0,b=0)=>{m==0&&b==0?n(i,o,a,d,u):(m=Gt(m,d/2,u/2),b=Gt(b,d/2,u/2),s(i,o+m,a),t(i,o+d,a,o+d,a+u,m),t(i,o+d,a+u,o,a+u,b),t(i,o,a+u,o,a,b),t(i,o,a,o+d,a,m),i.closePath())}}var Ji=(e,s,t)=>{e.moveTo(s,t)},Zi=(e,s,t)=>{e.moveTo(t,s)},Ls=(e,s,t)=>{e.lineTo(s,t)},Cs=(e,s,t)=>{e.lineTo(t,s)},Xi=_c(0),po=_c(1),kc=(e,s,t,n,i,o)=>{e.arc(s,t,n,i,o)},$c=(e,s,t,n,i,o)=>{e.arc(t,s,n,i,o)},Sc=(e,s,t,n,i,o,a)=>{e.bezierCurveTo(s,t,n,i,o,a)},Tc=(e,s,t,n,i,o,a)=>{e.bezierCurveTo(t,s,i,n,a,o)};function Ec(e){return(s,t,n,i,o)=>Yn(s,t,(a,d,u,m,b,g,w,k,T,R,F)=>{let{pxRound:q,points:$}=a,H,O;m.ori==0?(H=Ji,O=kc):(H=Zi,O=$c);let Z=we($.width*pe,3),C=($.size-$.width)/2*pe,X=we(C*2,3),Y=new Path2D,ne=new Path2D,{left:U,top:P,width:Q,height:z}=s.bbox;Xi(ne,U-X,P-X,Q+X*2,z+X*2);let B=V=>{if(u[V]!=null){let ie=q(g(d[V],m,R,k)),N=q(w(u[V],b,F,T));H(Y,ie+C,N),O(Y,ie,N,C,0,Vi*2)}};if(o)o.forEach(B);else for(let V=n;V<=i;V++)B(V);return{stroke:Z>0?Y:null,fill:Y,clip:ne,flags:Rs|Yr}})}function Oc(e){return(s,t,n,i,o,a)=>{n!=i&&(o!=n&&a!=n&&e(s,t,n),o!=i&&a!=i&&e(s,t,i),e(s,t,a))}}var Tf=Oc(Ls),Ef=Oc(Cs);function Pc(e){let s=le(e?.alignGaps,0);return(t,n,i,o)=>Yn(t,n,(a,d,u,m,b,g,w,k,T,R,F)=>{[i,o]=Gi(u,i,o);let q=a.pxRound,$=z=>q(g(z,m,R,k)),H=z=>q(w(z,b,F,T)),O,Z;m.ori==0?(O=Ls,Z=Tf):(O=Cs,Z=Ef);let C=m.dir*(m.ori==0?1:-1),X={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Rs},Y=X.stroke,ne=!1;if(o-i>=R*4){let z=j=>t.posToVal(j,m.key,!0),B=null,V=null,ie,N,ut,Te=$(d[C==1?i:o]),re=$(d[i]),me=$(d[o]),ee=z(C==1?re+1:me-1);for(let j=C==1?i:o;j>=i&&j<=o;j+=C){let He=d[j],Ee=(C==1?He<ee:He>ee)?Te:$(He),ue=u[j];Ee==Te?ue!=null?(N=ue,B==null?(O(Y,Ee,H(N)),ie=B=V=N):N<B?B=N:N>V&&(V=N)):ue===null&&(ne=!0):(B!=null&&Z(Y,Te,H(B),H(V),H(ie),H(N)),ue!=null?(N=ue,O(Y,Ee,H(N)),B=V=ie=N):(B=V=null,ue===null&&(ne=!0)),Te=Ee,ee=z(Te+C))}B!=null&&B!=V&&ut!=Te&&Z(Y,Te,H(B),H(V),H(ie),H(N))}else for(let z=C==1?i:o;z>=i&&z<=o;z+=C){let B=u[z];B===null?ne=!0:B!=null&&O(Y,$(d[z]),H(B))}let[P,Q]=ao(t,n);if(a.fill!=null||P!=0){let z=X.fill=new Path2D(Y),B=a.fillTo(t,n,a.min,a.max,P),V=H(B),ie=$(d[i]),N=$(d[o]);C==-1&&([N,ie]=[ie,N]),O(z,N,V),O(z,ie,V)}if(!a.spanGaps){let z=[];ne&&z.push(...co(d,u,i,o,C,$,s)),X.gaps=z=a.gaps(t,n,i,o,z),X.clip=Qi(z,m.ori,k,T,R,F)}return Q!=0&&(X.band=Q==2?[fn(t,n,i,o,Y,-1),fn(t,n,i,o,Y,1)]:fn(t,n,i,o,Y,Q)),X})}function Of(e){let s=le(e.align,1),t=le(e.ascDesc,!1),n=le(e.alignGaps,0),i=le(e.extend,!1);return(o,a,d,u)=>Yn(o,a,(m,b,g,w,k,T,R,F,q,$,H)=>{[d,u]=Gi(g,d,u);let O=m.pxRound,{left:Z,width:C}=o.bbox,X=re=>O(T(re,w,$,F)),Y=re=>O(R(re,k,H,q)),ne=w.ori==0?Ls:Cs,U={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Rs},P=U.stroke,Q=w.dir*(w.ori==0?1:-1),z=Y(g[Q==1?d:u]),B=X(b[Q==1?d:u]),V=B,ie=B;i&&s==-1&&(ie=Z,ne(P,ie,z)),ne(P,B,z);for(let re=Q==1?d:u;re>=d&&re<=u;re+=Q){let me=g[re];if(me==null)continue;let ee=X(b[re]),j=Y(me);s==1?ne(P,ee,z):ne(P,V,j),ne(P,ee,j),z=j,V=ee}let N=V;i&&s==1&&(N=Z+C,ne(P,N,z));let[ut,Te]=ao(o,a);if(m.fill!=null||ut!=0){let re=U.fill=new Path2D(P),me=m.fillTo(o,a,m.min,m.max,ut),ee=Y(me);ne(re,N,ee),ne(re,ie,ee)}if(!m.spanGaps){let re=[];re.push(...co(b,g,d,u,Q,X,n));let me=m.width*pe/2,ee=t||s==1?me:-me,j=t||s==-1?-me:me;re.forEach(He=>{He[0]+=ee,He[1]+=j}),U.gaps=re=m.gaps(o,a,d,u,re),U.clip=Qi(re,w.ori,F,q,$,H)}return Te!=0&&(U.band=Te==2?[fn(o,a,d,u,P,-1),fn(o,a,d,u,P,1)]:fn(o,a,d,u,P,Te)),U})}function qa(e,s,t,n,i,o,a=ve){if(e.length>1){let d=null;for(let u=0,m=1/0;u<e.length;u++)if(s[u]!==void 0){if(d!=null){let b=We(e[u]-e[d]);b<m&&(m=b,a=We(t(e[u],n,i,o)-t(e[d],n,i,o)))}d=u}}return a}function Pf(e){e=e||Xs;let s=le(e.size,[.6,ve,1]),t=e.align||0,n=e.gap||0,i=e.radius;i=i==null?[0,0]:typeof i=="number"?[i,0]:i;let o=se(i),a=1-s[0],d=le(s[1],ve),u=le(s[2],1),m=le(e.disp,Xs),b=le(e.each,k=>{}),{fill:g,stroke:w}=m;return(k,T,R,F)=>Yn(k,T,(q,$,H,O,Z,C,X,Y,ne,U,P)=>{let Q=q.pxRound,z=t,B=n*pe,V=d*pe,ie=u*pe,N,ut;O.ori==0?[N,ut]=o(k,T):[ut,N]=o(k,T);let Te=O.dir*(O.ori==0?1:-1),re=O.ori==0?Xi:po,me=O.ori==0?b:(D,be,Ne,es,Mn,Yt,Rn)=>{b(D,be,Ne,Mn,es,Rn,Yt)},ee=le(k.bands,so).find(D=>D.series[0]==T),j=ee!=null?ee.dir:0,He=q.fillTo(k,T,q.min,q.max,j),it=Q(X(He,Z,P,ne)),Ee,ue,zt,ht=U,Re=Q(q.width*pe),Ut=!1,sn=null,St=null,dn=null,Jn=null;g!=null&&(Re==0||w!=null)&&(Ut=!0,sn=g.values(k,T,R,F),St=new Map,new Set(sn).forEach(D=>{D!=null&&St.set(D,new Path2D)}),Re>0&&(dn=w.values(k,T,R,F),Jn=new Map,new Set(dn).forEach(D=>{D!=null&&Jn.set(D,new Path2D)})));let{x0:Zn,size:zs}=m;if(Zn!=null&&zs!=null){z=1,$=Zn.values(k,T,R,F),Zn.unit==2&&($=$.map(Ne=>k.posToVal(Y+Ne*U,O.key,!0)));let D=zs.values(k,T,R,F);zs.unit==2?ue=D[0]*U:ue=C(D[0],O,U,Y)-C(0,O,U,Y),ht=qa($,H,C,O,U,Y,ht),zt=ht-ue+B}else ht=qa($,H,C,O,U,Y,ht),zt=ht*a+B,ue=ht-zt;zt<1&&(zt=0),Re>=ue/2&&(Re=0),zt<5&&(Q=Za);let ni=zt>0,Pn=ht-zt-(ni?Re:0);ue=Q(Br(Pn,ie,V)),Ee=(z==0?ue/2:z==Te?0:ue)-z*Te*((z==0?B/2:0)+(ni?Re/2:0));let rt={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},Xn=Ut?null:new Path2D,rn=null;if(ee!=null)rn=k.data[ee.series[1]];else{let{y0:D,y1:be}=m;D!=null&&be!=null&&(H=be.values(k,T,R,F),rn=D.values(k,T,R,F))}let An=N*ue,K=ut*ue;for(let D=Te==1?R:F;D>=R&&D<=F;D+=Te){let be=H[D];if(be==null)continue;if(rn!=null){let ft=rn[D]??0;if(be-ft==0)continue;it=X(ft,Z,P,ne)}let Ne=O.distr!=2||m!=null?$[D]:D,es=C(Ne,O,U,Y),Mn=X(le(be,He),Z,P,ne),Yt=Q(es-Ee),Rn=Q(pt(Mn,it)),gt=Q(Gt(Mn,it)),Tt=Rn-gt;if(be!=null){let ft=be<0?K:An,jt=be<0?An:K;Ut?(Re>0&&dn[D]!=null&&re(Jn.get(dn[D]),Yt,gt+kt(Re/2),ue,pt(0,Tt-Re),ft,jt),sn[D]!=null&&re(St.get(sn[D]),Yt,gt+kt(Re/2),ue,pt(0,Tt-Re),ft,jt)):re(Xn,Yt,gt+kt(Re/2),ue,pt(0,Tt-Re),ft,jt),me(k,T,D,Yt-Re/2,gt,ue+Re,Tt)}}return Re>0?rt.stroke=Ut?Jn:Xn:Ut||(rt._fill=q.width==0?q._fill:q._stroke??q._fill,rt.width=0),rt.fill=Ut?St:Xn,rt})}function Af(e,s){let t=le(s?.alignGaps,0);return(n,i,o,a)=>Yn(n,i,(d,u,m,b,g,w,k,T,R,F,q)=>{[o,a]=Gi(m,o,a);let $=d.pxRound,H=N=>$(w(N,b,F,T)),O=N=>$(k(N,g,q,R)),Z,C,X;b.ori==0?(Z=Ji,X=Ls,C=Sc):(Z=Zi,X=Cs,C=Tc);let Y=b.dir*(b.ori==0?1:-1),ne=H(u[Y==1?o:a]),U=ne,P=[],Q=[];for(let N=Y==1?o:a;N>=o&&N<=a;N+=Y)if(m[N]!=null){let Te=u[N],re=H(Te);P.push(U=re),Q.push(O(m[N]))}let z={stroke:e(P,Q,Z,X,C,$),fill:null,clip:null,band:null,gaps:null,flags:Rs},B=z.stroke,[V,ie]=ao(n,i);if(d.fill!=null||V!=0){let N=z.fill=new Path2D(B),ut=d.fillTo(n,i,d.min,d.max,V),Te=O(ut);X(N,U,Te),X(N,ne,Te)}if(!d.spanGaps){let N=[];N.push(...co(u,m,o,a,Y,H,t)),z.gaps=N=d.gaps(n,i,o,a,N),z.clip=Qi(N,b.ori,T,R,F,q)}return ie!=0&&(z.band=ie==2?[fn(n,i,o,a,B,-1),fn(n,i,o,a,B,1)]:fn(n,i,o,a,B,ie)),z})}function Mf(e){return Af(Rf,e)}function Rf(e,s,t,n,i,o){let a=e.length;if(a<2)return null;let d=new Path2D;if(t(d,e[0],s[0]),a==2)n(d,e[1],s[1]);else{let u=Array(a),m=Array(a-1),b=Array(a-1),g=Array(a-1);for(let w=0;w<a-1;w++)b[w]=s[w+1]-s[w],g[w]=e[w+1]-e[w],m[w]=b[w]/g[w];u[0]=m[0];for(let w=1;w<a-1;w++)m[w]===0||m[w-1]===0||m[w-1]>0!=m[w]>0?u[w]=0:(u[w]=3*(g[w-1]+g[w])/((2*g[w]+g[w-1])/m[w-1]+(g[w]+2*g[w-1])/m[w]),isFinite(u[w])||(u[w]=0));u[a-1]=m[a-2];for(let w=0;w<a-1;w++)i(d,e[w]+g[w]/3,s[w]+u[w]*g[w]/3,e[w+1]-g[w]/3,s[w+1]-u[w+1]*g[w]/3,e[w+1],s[w+1])}return d}var Kr=new Set;function Wa(){for(let e of Kr)e.syncRect(!0)}Ds&&(Gn(uu,Os,Wa),Gn(fu,Os,Wa,!0),Gn(qi,Os,()=>{Be.pxRatio=pe}));var Df=Pc(),Lf=Ec();function Ba(e,s,t,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,a)=>Qr(o,a,s,t))}function Cf(e,s){return e.map((t,n)=>n==0?{}:Ie({},s,t))}function Qr(e,s,t,n){return Ie({},s==0?t:n,e)}function Ac(e,s,t){return s==null?As:[s,t]}var Ff=Ac;function zf(e,s,t){return s==null?As:Wi(s,t,to,!0)}function Mc(e,s,t,n){return s==null?As:Ui(s,t,e.scales[n].log,!1)}var jf=Mc;function Rc(e,s,t,n){return s==null?As:eo(s,t,e.scales[n].log,!1)}var If=Rc;function Hf(e,s,t,n,i){let o=pt(ka(e),ka(s)),a=s-e,d=Bt(i/n*a,t);do{let u=t[d],m=n*u/a;if(m>=i&&o+(u<5?Sn.get(u):0)<=17)return[u,m]}while(++d<t.length);return[0,0]}function Ga(e){let s,t;return e=e.replace(/(\d+)px/,(n,i)=>(s=qe((t=+i)*pe))+"px"),[e,s,t]}function Nf(e){e.show&&[e.font,e.labelFont].forEach(s=>{let t=we(s[2]*pe,1);s[0]=s[0].replace(/[0-9.]+px/,t+"px"),s[1]=t})}function Be(e,s,t){let n={mode:le(e.mode,1)},i=n.mode;function o(r,l,p,f){let h=l.valToPct(r);return f+p*(l.dir==-1?1-h:h)}function a(r,l,p,f){let h=l.valToPct(r);return f+p*(l.dir==-1?h:1-h)}function d(r,l,p,f){return l.ori==0?o(r,l,p,f):a(r,l,p,f)}n.valToPosH=o,n.valToPosV=a;let u=!1;n.status=0;let m=n.root=Ct(Up);if(e.id!=null&&(m.id=e.id),_t(m,e.class),e.title){let r=Ct(Qp,m);r.textContent=e.title}let b=Wt("canvas"),g=n.ctx=b.getContext("2d"),w=Ct(Jp,m);Gn("click",w,r=>{r.target===T&&(ye!=us||Oe!=fs)&&et.click(n,r)},!0);let k=n.under=Ct(Zp,w);w.appendChild(b);let T=n.over=Ct(Xp,w);e=Ms(e);let R=+le(e.pxAlign,1),F=Va(R);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(n,e)||e)});let q=e.ms||.001,$=n.series=i==1?Ba(e.series||[],Ca,Ha,!1):Cf(e.series||[null],Ia),H=n.axes=Ba(e.axes||[],La,za,!0),O=n.scales={},Z=n.bands=e.bands||[];Z.forEach(r=>{r.fill=se(r.fill||null),r.dir=le(r.dir,-1)});let C=i==2?$[1].facets[0].scale:$[0].scale,X={axes:np,series:Jc},Y=(e.drawOrder||["axes","series"]).map(r=>X[r]);function ne(r){let l=r.distr==3?p=>un(p>0?p:r.clamp(n,p,r.min,r.max,r.key)):r.distr==4?p=>zr(p,r.asinh):r.distr==100?p=>r.fwd(p):p=>p;return p=>{let f=l(p),{_min:h,_max:v}=r,x=v-h;return(f-h)/x}}function U(r){let l=O[r];if(l==null){let p=(e.scales||Xs)[r]||Xs;if(p.from!=null){U(p.from);let f=Ie({},O[p.from],p,{key:r});f.valToPct=ne(f),O[r]=f}else{l=O[r]=Ie({},r==C?yc:kf,p),l.key=r;let f=l.time,h=l.range,v=$n(h);if((r!=C||i==2&&!f)&&(v&&(h[0]==null||h[1]==null)&&(h={min:h[0]==null?ya:{mode:1,hard:h[0],soft:h[0]},max:h[1]==null?ya:{mode:1,hard:h[1],soft:h[1]}},v=!1),!v&&Ki(h))){let x=h;h=(_,S,A)=>S==null?As:Wi(S,A,x)}l.range=se(h||(f?Ff:r==C?l.distr==3?jf:l.distr==4?If:Ac:l.distr==3?Mc:l.distr==4?Rc:zf)),l.auto=se(v?!1:l.auto),l.clamp=se(l.clamp||_f),l._min=l._max=null,l.valToPct=ne(l)}}}U("x"),U("y"),i==1&&$.forEach(r=>{U(r.scale)}),H.forEach(r=>{U(r.scale)});for(let r in e.scales)U(r);let P=O[C],Q=P.distr,z,B;P.ori==0?(_t(m,Yp),z=o,B=a):(_t(m,Kp),z=a,B=o);let V={};for(let r in O){let l=O[r];(l.min!=null||l.max!=null)&&(V[r]={min:l.min,max:l.max},l.min=l.max=null)}let ie=e.tzDate||(r=>new Date(qe(r/q))),N=e.fmtDate||io,ut=q==1?Yu(ie):Ju(ie),Te=Ma(ie,Aa(q==1?Uu:Qu,N)),re=Da(ie,Ra(Xu,N)),me=[],ee=n.legend=Ie({},nf,e.legend),j=n.cursor=Ie({},cf,{drag:{y:i==2}},e.cursor),He=ee.show,it=j.show,Ee=ee.markers;ee.idxs=me,Ee.width=se(Ee.width),Ee.dash=se(Ee.dash),Ee.stroke=se(Ee.stroke),Ee.fill=se(Ee.fill);let ue,zt,ht,Re=[],Ut=[],sn,St=!1,dn={};if(ee.live){let r=$[1]?$[1].values:null;St=r!=null,sn=St?r(n,1,0):{_:0};for(let l in sn)dn[l]=Zr}if(He)if(ue=Wt("table",ru,m),ht=Wt("tbody",null,ue),ee.mount(n,ue),St){zt=Wt("thead",null,ue,ht);let r=Wt("tr",null,zt);Wt("th",null,r);for(var Jn in sn)Wt("th",la,r).textContent=Jn}else _t(ue,lu),ee.live&&_t(ue,ou);let Zn={show:!0},zs={show:!1};function ni(r,l){if(l==0&&(St||!ee.live||i==2))return As;let p=[],f=Wt("tr",au,ht,ht.childNodes[l]);_t(f,r.class),r.show||_t(f,Bn);let h=Wt("th",null,f);if(Ee.show){let _=Ct(cu,h);if(l>0){let S=Ee.width(n,l);S&&(_.style.border=S+"px "+Ee.dash(n,l)+" "+Ee.stroke(n,l)),_.style.background=Ee.fill(n,l)}}let v=Ct(la,h);r.label instanceof HTMLElement?v.appendChild(r.label):v.textContent=r.label,l>0&&(Ee.show||(v.style.color=r.width>0?Ee.stroke(n,l):Ee.fill(n,l)),rt("click",h,_=>{if(j._lock)return;Ln(_);let S=$.indexOf(r);if((_.ctrlKey||_.metaKey)!=ee.isolate){let A=$.some((M,L)=>L>0&&L!=S&&M.show);$.forEach((M,L)=>{L>0&&Qt(L,A?L==S?Zn:zs:Zn,!0,ze.setSeries)})}else Qt(S,{show:!r.show},!0,ze.setSeries)},!1),ns&&rt(ua,h,_=>{j._lock||(Ln(_),Qt($.indexOf(r),ms,!0,ze.setSeries))},!1));for(var x in sn){let _=Wt("td",pu,f);_.textContent="--",p.push(_)}return[f,p]}let Pn=new Map;function rt(r,l,p,f=!0){let h=Pn.get(l)||{},v=j.bind[r](n,l,p,f);v&&(Gn(r,l,h[r]=v),Pn.set(l,h))}function Xn(r,l,p){let f=Pn.get(l)||{};for(let h in f)(r==null||h==r)&&(Wr(h,l,f[h]),delete f[h]);r==null&&Pn.delete(l)}let rn=0,An=0,K=0,D=0,be=0,Ne=0,es=be,Mn=Ne,Yt=K,Rn=D,gt=0,Tt=0,ft=0,jt=0;n.bbox={};let sr=!1,si=!1,ts=!1,Dn=!1,ii=!1,Et=!1;function ir(r,l,p){(p||r!=n.width||l!=n.height)&&wo(r,l),ls(!1),ts=!0,si=!0,as()}function wo(r,l){n.width=rn=K=r,n.height=An=D=l,be=Ne=0,Wc(),Bc();let p=n.bbox;gt=p.left=qn(be*pe,.5),Tt=p.top=qn(Ne*pe,.5),ft=p.width=qn(K*pe,.5),jt=p.height=qn(D*pe,.5)}let Nc=3;function Vc(){let r=!1,l=0;for(;!r;){l++;let p=ep(l),f=tp(l);r=l==Nc||p&&f,r||(wo(n.width,n.height),si=!0)}}function qc({width:r,height:l}){ir(r,l)}n.setSize=qc;function Wc(){let r=!1,l=!1,p=!1,f=!1;H.forEach((h,v)=>{if(h.show&&h._show){let{side:x,_size:_}=h,S=x%2,A=h.label!=null?h.labelSize:0,M=_+A;M>0&&(S?(K-=M,x==3?(be+=M,f=!0):p=!0):(D-=M,x==0?(Ne+=M,r=!0):l=!0))}}),Cn[0]=r,Cn[1]=p,Cn[2]=l,Cn[3]=f,K-=mn[1]+mn[3],be+=mn[3],D-=mn[2]+mn[0],Ne+=mn[0]}function Bc(){let r=be+K,l=Ne+D,p=be,f=Ne;function h(v,x){switch(v){case 1:return r+=x,r-x;case 2:return l+=x,l-x;case 3:return p-=x,p+x;case 0:return f-=x,f+x}}H.forEach((v,x)=>{if(v.show&&v._show){let _=v.side;v._pos=h(_,v._size),v.label!=null&&(v._lpos=h(_,v.labelSize))}})}if(j.dataIdx==null){let r=j.hover,l=r.skip=new Set(r.skip??[]);l.add(void 0);let p=r.prox=se(r.prox),f=r.bias??=0;j.dataIdx=(h,v,x,_)=>{if(v==0)return x;let S=x,A=p(h,v,x,_)??ve,M=A>=0&&A<ve,L=P.ori==0?K:D,G=j.left,ae=s[0],oe=s[v];if(l.has(oe[x])){S=null;let te=null,W=null,I;if(f==0||f==-1)for(I=x;te==null&&I-- >0;)l.has(oe[I])||(te=I);if(f==0||f==1)for(I=x;W==null&&I++<oe.length;)l.has(oe[I])||(W=I);if(te!=null||W!=null)if(M){let _e=te==null?-1/0:z(ae[te],P,L,0),Le=W==null?1/0:z(ae[W],P,L,0),Je=G-_e,he=Le-G;Je<=he?Je<=A&&(S=te):he<=A&&(S=W)}else S=W==null?te:te==null?W:x-te<=W-x?te:W}else M&&We(G-z(ae[x],P,L,0))>A&&(S=null);return S}}let Ln=r=>{j.event=r};j.idxs=me,j._lock=!1;let st=j.points;st.show=se(st.show),st.size=se(st.size),st.stroke=se(st.stroke),st.width=se(st.width),st.fill=se(st.fill);let Kt=n.focus=Ie({},e.focus||{alpha:.3},j.focus),ns=Kt.prox>=0,ss=ns&&st.one,Ot=[],is=[],rs=[];function bo(r,l){let p=st.show(n,l);if(p instanceof HTMLElement)return _t(p,iu),_t(p,r.class),nn(p,-10,-10,K,D),T.insertBefore(p,Ot[l]),p}function yo(r,l){if(i==1||l>0){let p=i==1&&O[r.scale].time,f=r.value;r.value=p?Ta(f)?Da(ie,Ra(f,N)):f||re:f||bf,r.label=r.label||(p?uf:pf)}if(ss||l>0){r.width=r.width==null?1:r.width,r.paths=r.paths||Df||_u,r.fillTo=se(r.fillTo||$f),r.pxAlign=+le(r.pxAlign,R),r.pxRound=Va(r.pxAlign),r.stroke=se(r.stroke||null),r.fill=se(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let p=yf(pt(1,r.width),1),f=r.points=Ie({},{size:p,width:pt(1,p*.2),stroke:r.stroke,space:p*2,paths:Lf,_stroke:null,_fill:null},r.points);f.show=se(f.show),f.filter=se(f.filter),f.fill=se(f.fill),f.stroke=se(f.stroke),f.paths=se(f.paths),f.pxAlign=r.pxAlign}if(He){let p=ni(r,l);Re.splice(l,0,p[0]),Ut.splice(l,0,p[1]),ee.values.push(null)}if(it){me.splice(l,0,null);let p=null;ss?l==0&&(p=bo(r,l)):l>0&&(p=bo(r,l)),Ot.splice(l,0,p),is.splice(l,0,0),rs.splice(l,0,0)}Qe("addSeries",l)}function Gc(r,l){l=l??$.length,r=i==1?Qr(r,l,Ca,Ha):Qr(r,l,{},Ia),$.splice(l,0,r),yo($[l],l)}n.addSeries=Gc;function Uc(r){if($.splice(r,1),He){ee.values.splice(r,1),Ut.splice(r,1);let l=Re.splice(r,1)[0];Xn(null,l.firstChild),l.remove()}it&&(me.splice(r,1),Ot.splice(r,1)[0].remove(),is.splice(r,1),rs.splice(r,1)),Qe("delSeries",r)}n.delSeries=Uc;let Cn=[!1,!1,!1,!1];function Yc(r,l){if(r._show=r.show,r.show){let p=r.side%2,f=O[r.scale];f==null&&(r.scale=p?$[1].scale:C,f=O[r.scale]);let h=f.time;r.size=se(r.size),r.space=se(r.space),r.rotate=se(r.rotate),$n(r.incrs)&&r.incrs.forEach(x=>{!Sn.has(x)&&Sn.set(x,tc(x))}),r.incrs=se(r.incrs||(f.distr==2?Wu:h?q==1?Gu:Ku:Wn)),r.splits=se(r.splits||(h&&f.distr==1?ut:f.distr==3?Gr:f.distr==4?mf:df)),r.stroke=se(r.stroke),r.grid.stroke=se(r.grid.stroke),r.ticks.stroke=se(r.ticks.stroke),r.border.stroke=se(r.border.stroke);let v=r.values;r.values=$n(v)&&!$n(v[0])?se(v):h?$n(v)?Ma(ie,Aa(v,N)):Ta(v)?Zu(ie,v):v||Te:v||ff,r.filter=se(r.filter||(f.distr>=3&&f.log==10?vf:f.distr==3&&f.log==2?wf:Xa)),r.font=Ga(r.font),r.labelFont=Ga(r.labelFont),r._size=r.size(n,null,l,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(Cn[l]=!0,r._el=Ct(eu,w))}}function js(r,l,p,f){let[h,v,x,_]=p,S=l%2,A=0;return S==0&&(_||v)&&(A=l==0&&!h||l==2&&!x?qe(La.size/3):0),S==1&&(h||x)&&(A=l==1&&!v||l==3&&!_?qe(za.size/2):0),A}let xo=n.padding=(e.padding||[js,js,js,js]).map(r=>se(le(r,js))),mn=n._padding=xo.map((r,l)=>r(n,l,Cn,0)),Xe,Ge=null,Ue=null,ri=i==1?$[0].idxs:null,It=null,Is=!1;function _o(r,l){if(s=r??[],n.data=n._data=s,i==2){Xe=0;for(let p=1;p<$.length;p++)Xe+=s[p][0].length}else{s.length==0&&(n.data=n._data=s=[[]]),It=s[0],Xe=It.length;let p=s;if(Q==2){p=s.slice();let f=p[0]=Array(Xe);for(let h=0;h<Xe;h++)f[h]=h}n._data=s=p}if(ls(!0),Qe("setData"),Q==2&&(ts=!0),l!==!1){let p=P;p.auto(n,Is)?rr():gn(C,p.min,p.max),Dn=Dn||j.left>=0,Et=!0,as()}}n.setData=_o;function rr(){Is=!0;let r,l;i==1&&(Xe>0?(Ge=ri[0]=0,Ue=ri[1]=Xe-1,r=s[0][Ge],l=s[0][Ue],Q==2?(r=Ge,l=Ue):r==l&&(Q==3?[r,l]=Ui(r,r,P.log,!1):Q==4?[r,l]=eo(r,r,P.log,!1):P.time?l=r+qe(86400/q):[r,l]=Wi(r,l,to,!0))):(Ge=ri[0]=r=null,Ue=ri[1]=l=null)),gn(C,r,l)}let oi,os,or,lr,ar,cr,pr,ur,fr,dt;function ko(r,l,p,f,h,v){r??=ca,p??=so,f??="butt",h??=ca,v??="round",r!=oi&&(g.strokeStyle=oi=r),h!=os&&(g.fillStyle=os=h),l!=or&&(g.lineWidth=or=l),v!=ar&&(g.lineJoin=ar=v),f!=cr&&(g.lineCap=cr=f),p!=lr&&g.setLineDash(lr=p)}function $o(r,l,p,f){l!=os&&(g.fillStyle=os=l),r!=pr&&(g.font=pr=r),p!=ur&&(g.textAlign=ur=p),f!=fr&&(g.textBaseline=fr=f)}function dr(r,l,p,f,h=0){if(f.length>0&&r.auto(n,Is)&&(l==null||l.min==null)){let v=le(Ge,0),x=le(Ue,f.length-1),_=p.min==null?gu(f,v,x,h,r.distr==3):[p.min,p.max];r.min=Gt(r.min,p.min=_[0]),r.max=pt(r.max,p.max=_[1])}}let So={min:null,max:null};function Kc(){for(let f in O){let h=O[f];V[f]==null&&(h.min==null||V[C]!=null&&h.auto(n,Is))&&(V[f]=So)}for(let f in O){let h=O[f];V[f]==null&&h.from!=null&&V[h.from]!=null&&(V[f]=So)}V[C]!=null&&ls(!0);let r={};for(let f in V){let h=V[f];if(h!=null){let v=r[f]=Ms(O[f],Su);if(h.min!=null)Ie(v,h);else if(f!=C||i==2)if(Xe==0&&v.from==null){let x=v.range(n,null,null,f);v.min=x[0],v.max=x[1]}else v.min=ve,v.max=-ve}}if(Xe>0){$.forEach((f,h)=>{if(i==1){let v=f.scale,x=V[v];if(x==null)return;let _=r[v];if(h==0){let S=_.range(n,_.min,_.max,v);_.min=S[0],_.max=S[1],Ge=Bt(_.min,s[0]),Ue=Bt(_.max,s[0]),Ue-Ge>1&&(s[0][Ge]<_.min&&Ge++,s[0][Ue]>_.max&&Ue--),f.min=It[Ge],f.max=It[Ue]}else f.show&&f.auto&&dr(_,x,f,s[h],f.sorted);f.idxs[0]=Ge,f.idxs[1]=Ue}else if(h>0&&f.show&&f.auto){let[v,x]=f.facets,_=v.scale,S=x.scale,[A,M]=s[h],L=r[_],G=r[S];L!=null&&dr(L,V[_],v,A,v.sorted),G!=null&&dr(G,V[S],x,M,x.sorted),f.min=x.min,f.max=x.max}});for(let f in r){let h=r[f],v=V[f];if(h.from==null&&(v==null||v.min==null)){let x=h.range(n,h.min==ve?null:h.min,h.max==-ve?null:h.max,f);h.min=x[0],h.max=x[1]}}}for(let f in r){let h=r[f];if(h.from!=null){let v=r[h.from];if(v.min==null)h.min=h.max=null;else{let x=h.range(n,v.min,v.max,f);h.min=x[0],h.max=x[1]}}}let l={},p=!1;for(let f in r){let h=r[f],v=O[f];if(v.min!=h.min||v.max!=h.max){v.min=h.min,v.max=h.max;let x=v.distr;v._min=x==3?un(v.min):x==4?zr(v.min,v.asinh):x==100?v.fwd(v.min):v.min,v._max=x==3?un(v.max):x==4?zr(v.max,v.asinh):x==100?v.fwd(v.max):v.max,l[f]=p=!0}}if(p){$.forEach((f,h)=>{i==2?h>0&&l.y&&(f._paths=null):l[f.scale]&&(f._paths=null)});for(let f in l)ts=!0,Qe("setScale",f);it&&j.left>=0&&(Dn=Et=!0)}for(let f in V)V[f]=null}function Qc(r){let l=Br(Ge-1,0,Xe-1),p=Br(Ue+1,0,Xe-1);for(;r[l]==null&&l>0;)l--;for(;r[p]==null&&p<Xe-1;)p++;return[l,p]}function Jc(){if(Xe>0){let r=$.some(l=>l._focus)&&dt!=Kt.alpha;r&&(g.globalAlpha=dt=Kt.alpha),$.forEach((l,p)=>{if(p>0&&l.show&&(To(p,!1),To(p,!0),l._paths==null)){let f=dt;dt!=l.alpha&&(g.globalAlpha=dt=l.alpha);let h=i==2?[0,s[p][0].length-1]:Qc(s[p]);l._paths=l.paths(n,p,h[0],h[1]),dt!=f&&(g.globalAlpha=dt=f)}}),$.forEach((l,p)=>{if(p>0&&l.show){let f=dt;dt!=l.alpha&&(g.globalAlpha=dt=l.alpha),l._paths!=null&&Eo(p,!1);{let h=l._paths!=null?l._paths.gaps:null,v=l.points.show(n,p,Ge,Ue,h),x=l.points.filter(n,p,v,h);(v||x)&&(l.points._paths=l.points.paths(n,p,Ge,Ue,x),Eo(p,!0))}dt!=f&&(g.globalAlpha=dt=f),Qe("drawSeries",p)}}),r&&(g.globalAlpha=dt=1)}}function To(r,l){let p=l?$[r].points:$[r];p._stroke=p.stroke(n,r),p._fill=p.fill(n,r)}function Eo(r,l){let p=l?$[r].points:$[r],{stroke:f,fill:h,clip:v,flags:x,_stroke:_=p._stroke,_fill:S=p._fill,_width:A=p.width}=p._paths;A=we(A*pe,3);let M=null,L=A%2/2;l&&S==null&&(S=A>0?"#fff":_);let G=p.pxAlign==1&&L>0;if(G&&g.translate(L,L),!l){let ae=gt-A/2,oe=Tt-A/2,te=ft+A,W=jt+A;M=new Path2D,M.rect(ae,oe,te,W)}l?mr(_,A,p.dash,p.cap,S,f,h,x,v):Zc(r,_,A,p.dash,p.cap,S,f,h,x,M,v),G&&g.translate(-L,-L)}function Zc(r,l,p,f,h,v,x,_,S,A,M){let L=!1;S!=0&&Z.forEach((G,ae)=>{if(G.series[0]==r){let oe=$[G.series[1]],te=s[G.series[1]],W=(oe._paths||Xs).band;$n(W)&&(W=G.dir==1?W[0]:W[1]);let I,_e=null;oe.show&&W&&wu(te,Ge,Ue)?(_e=G.fill(n,ae)||v,I=oe._paths.clip):W=null,mr(l,p,f,h,_e,x,_,S,A,M,I,W),L=!0}}),L||mr(l,p,f,h,v,x,_,S,A,M)}let Oo=Rs|Yr;function mr(r,l,p,f,h,v,x,_,S,A,M,L){ko(r,l,p,f,h),(S||A||L)&&(g.save(),S&&g.clip(S),A&&g.clip(A)),L?(_&Oo)==Oo?(g.clip(L),M&&g.clip(M),ai(h,x),li(r,v,l)):_&Yr?(ai(h,x),g.clip(L),li(r,v,l)):_&Rs&&(g.save(),g.clip(L),M&&g.clip(M),ai(h,x),g.restore(),li(r,v,l)):(ai(h,x),li(r,v,l)),(S||A||L)&&g.restore()}function li(r,l,p){p>0&&(l instanceof Map?l.forEach((f,h)=>{g.strokeStyle=oi=h,g.stroke(f)}):l!=null&&r&&g.stroke(l))}function ai(r,l){l instanceof Map?l.forEach((p,f)=>{g.fillStyle=os=f,g.fill(p)}):l!=null&&r&&g.fill(l)}function Xc(r,l,p,f){let h=H[r],v;if(f<=0)v=[0,0];else{let x=h._space=h.space(n,r,l,p,f),_=h._incrs=h.incrs(n,r,l,p,f,x);v=Hf(l,p,_,f,x)}return h._found=v}function hr(r,l,p,f,h,v,x,_,S,A){let M=x%2/2;R==1&&g.translate(M,M),ko(_,x,S,A,_),g.beginPath();let L,G,ae,oe,te=h+(f==0||f==3?-v:v);p==0?(G=h,oe=te):(L=h,ae=te);for(let W=0;W<r.length;W++)l[W]!=null&&(p==0?L=ae=r[W]:G=oe=r[W],g.moveTo(L,G),g.lineTo(ae,oe));g.stroke(),R==1&&g.translate(-M,-M)}function ep(r){let l=!0;return H.forEach((p,f)=>{if(!p.show)return;let h=O[p.scale];if(h.min==null){p._show&&(l=!1,p._show=!1,ls(!1));return}else p._show||(l=!1,p._show=!0,ls(!1));let v=p.side,x=v%2,{min:_,max:S}=h,[A,M]=Xc(f,_,S,x==0?K:D);if(M==0)return;let L=h.distr==2,G=p._splits=p.splits(n,f,_,S,A,M,L),ae=h.distr==2?G.map(I=>It[I]):G,oe=h.distr==2?It[G[1]]-It[G[0]]:A,te=p._values=p.values(n,p.filter(n,ae,f,M,oe),f,M,oe);p._rotate=v==2?p.rotate(n,te,f,M):0;let W=p._size;p._size=Ft(p.size(n,te,f,r)),W!=null&&p._size!=W&&(l=!1)}),l}function tp(r){let l=!0;return xo.forEach((p,f)=>{let h=p(n,f,Cn,r);h!=mn[f]&&(l=!1),mn[f]=h}),l}function np(){for(let r=0;r<H.length;r++){let l=H[r];if(!l.show||!l._show)continue;let p=l.side,f=p%2,h,v,x=l.stroke(n,r),_=p==0||p==3?-1:1,[S,A]=l._found;if(l.label!=null){let lt=l.labelGap*_,bt=qe((l._lpos+lt)*pe);$o(l.labelFont[0],x,"center",p==2?"top":aa),g.save(),f==1?(h=v=0,g.translate(bt,qe(Tt+jt/2)),g.rotate((p==3?-Vi:Vi)/2)):(h=qe(gt+ft/2),v=bt);let jn=Ja(l.label)?l.label(n,r,S,A):l.label;g.fillText(jn,h,v),g.restore()}if(A==0)continue;let M=O[l.scale],L=f==0?ft:jt,G=f==0?gt:Tt,ae=l._splits,oe=M.distr==2?ae.map(lt=>It[lt]):ae,te=M.distr==2?It[ae[1]]-It[ae[0]]:S,W=l.ticks,I=l.border,_e=W.show?W.size:0,Le=qe(_e*pe),Je=qe((l.alignTo==2?l._size-_e-l.gap:l.gap)*pe),he=l._rotate*-Vi/180,Ce=F(l._pos*pe),vt=(Le+Je)*_,ot=Ce+vt;v=f==0?ot:0,h=f==1?ot:0;let Pt=l.font[0],Ht=l.align==1?Ts:l.align==2?Lr:he>0?Ts:he<0?Lr:f==0?"center":p==3?Lr:Ts,Zt=he||f==1?"middle":p==2?"top":aa;$o(Pt,x,Ht,Zt);let wt=l.font[1]*l.lineGap,At=ae.map(lt=>F(d(lt,M,L,G))),Nt=l._values;for(let lt=0;lt<Nt.length;lt++){let bt=Nt[lt];if(bt!=null){f==0?h=At[lt]:v=At[lt],bt=""+bt;let jn=bt.indexOf(`
`)==-1?[bt]:bt.split(/\n/gm);for(let at=0;at<jn.length;at++){let Uo=jn[at];he?(g.save(),g.translate(h,v+at*wt),g.rotate(he),g.fillText(Uo,0,0),g.restore()):g.fillText(Uo,h,v+at*wt)}}}W.show&&hr(At,W.filter(n,oe,r,A,te),f,p,Ce,Le,we(W.width*pe,3),W.stroke(n,r),W.dash,W.cap);let Xt=l.grid;Xt.show&&hr(At,Xt.filter(n,oe,r,A,te),f,f==0?2:1,f==0?Tt:gt,f==0?jt:ft,we(Xt.width*pe,3),Xt.stroke(n,r),Xt.dash,Xt.cap),I.show&&hr([Ce],[1],f==0?1:0,f==0?1:2,f==1?Tt:gt,f==1?jt:ft,we(I.width*pe,3),I.stroke(n,r),I.dash,I.cap)}Qe("drawAxes")}function ls(r){$.forEach((l,p)=>{p>0&&(l._paths=null,r&&(i==1?(l.min=null,l.max=null):l.facets.forEach(f=>{f.min=null,f.max=null})))})}let ci=!1,gr=!1,Hs=[];function sp(){gr=!1;for(let r=0;r<Hs.length;r++)Qe(...Hs[r]);Hs.length=0}function as(){ci||(Ru(Po),ci=!0)}function ip(r,l=!1){ci=!0,gr=l,r(n),Po(),l&&Hs.length>0&&queueMicrotask(sp)}n.batch=ip;function Po(){if(sr&&(Kc(),sr=!1),ts&&(Vc(),ts=!1),si){if(Se(k,Ts,be),Se(k,"top",Ne),Se(k,Ks,K),Se(k,Qs,D),Se(T,Ts,be),Se(T,"top",Ne),Se(T,Ks,K),Se(T,Qs,D),Se(w,Ks,rn),Se(w,Qs,An),b.width=qe(rn*pe),b.height=qe(An*pe),H.forEach(({_el:r,_show:l,_size:p,_pos:f,side:h})=>{if(r!=null)if(l){let v=h===3||h===0?p:0,x=h%2==1;Se(r,x?"left":"top",f-v),Se(r,x?"width":"height",p),Se(r,x?"top":"left",x?Ne:be),Se(r,x?"height":"width",x?D:K),qr(r,Bn)}else _t(r,Bn)}),oi=os=or=ar=cr=pr=ur=fr=lr=null,dt=1,qs(!0),be!=es||Ne!=Mn||K!=Yt||D!=Rn){ls(!1);let r=K/Yt,l=D/Rn;if(it&&!Dn&&j.left>=0){j.left*=r,j.top*=l,cs&&nn(cs,qe(j.left),0,K,D),ps&&nn(ps,0,qe(j.top),K,D);for(let p=0;p<Ot.length;p++){let f=Ot[p];f!=null&&(is[p]*=r,rs[p]*=l,nn(f,Ft(is[p]),Ft(rs[p]),K,D))}}if(xe.show&&!ii&&xe.left>=0&&xe.width>0){xe.left*=r,xe.width*=r,xe.top*=l,xe.height*=l;for(let p in _r)Se(ds,p,xe[p])}es=be,Mn=Ne,Yt=K,Rn=D}Qe("setSize"),si=!1}rn>0&&An>0&&(g.clearRect(0,0,b.width,b.height),Qe("drawClear"),Y.forEach(r=>r()),Qe("draw")),xe.show&&ii&&(pi(xe),ii=!1),it&&Dn&&(zn(null,!0,!1),Dn=!1),ee.show&&ee.live&&Et&&(yr(),Et=!1),u||(u=!0,n.status=1,Qe("ready")),Is=!1,ci=!1}n.redraw=(r,l)=>{ts=l||!1,r!==!1?gn(C,P.min,P.max):as()};function vr(r,l){let p=O[r];if(p.from==null){if(Xe==0){let f=p.range(n,l.min,l.max,r);l.min=f[0],l.max=f[1]}if(l.min>l.max){let f=l.min;l.min=l.max,l.max=f}if(Xe>1&&l.min!=null&&l.max!=null&&l.max-l.min<1e-16)return;r==C&&p.distr==2&&Xe>0&&(l.min=Bt(l.min,s[0]),l.max=Bt(l.max,s[0]),l.min==l.max&&l.max++),V[r]=l,sr=!0,as()}}n.setScale=vr;let wr,br,cs,ps,Ao,Mo,us,fs,Ro,Do,ye,Oe,hn=!1,et=j.drag,Ye=et.x,Ke=et.y;it&&(j.x&&(wr=Ct(nu,T)),j.y&&(br=Ct(su,T)),P.ori==0?(cs=wr,ps=br):(cs=br,ps=wr),ye=j.left,Oe=j.top);let xe=n.select=Ie({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),ds=xe.show?Ct(tu,xe.over?T:k):null;function pi(r,l){if(xe.show){for(let p in r)xe[p]=r[p],p in _r&&Se(ds,p,r[p]);l!==!1&&Qe("setSelect")}}n.setSelect=pi;function rp(r){if($[r].show)He&&qr(Re[r],Bn);else if(He&&_t(Re[r],Bn),it){let p=ss?Ot[0]:Ot[r];p!=null&&nn(p,-10,-10,K,D)}}function gn(r,l,p){vr(r,{min:l,max:p})}function Qt(r,l,p,f){l.focus!=null&&pp(r),l.show!=null&&$.forEach((h,v)=>{v>0&&(r==v||r==null)&&(h.show=l.show,rp(v),i==2?(gn(h.facets[0].scale,null,null),gn(h.facets[1].scale,null,null)):gn(h.scale,null,null),as())}),p!==!1&&Qe("setSeries",r,l),f&&Ws("setSeries",n,r,l)}n.setSeries=Qt;function op(r,l){Ie(Z[r],l)}function lp(r,l){r.fill=se(r.fill||null),r.dir=le(r.dir,-1),l=l??Z.length,Z.splice(l,0,r)}function ap(r){r==null?Z.length=0:Z.splice(r,1)}n.addBand=lp,n.setBand=op,n.delBand=ap;function cp(r,l){$[r].alpha=l,it&&Ot[r]!=null&&(Ot[r].style.opacity=l),He&&Re[r]&&(Re[r].style.opacity=l)}let on,vn,Fn,ms={focus:!0};function pp(r){if(r!=Fn){let l=r==null,p=Kt.alpha!=1;$.forEach((f,h)=>{if(i==1||h>0){let v=l||h==0||h==r;f._focus=l?null:v,p&&cp(h,v?1:Kt.alpha)}}),Fn=r,p&&as()}}He&&ns&&rt(fa,ue,r=>{j._lock||(Ln(r),Fn!=null&&Qt(null,ms,!0,ze.setSeries))});function Jt(r,l,p){let f=O[l];p&&(r=r/pe-(f.ori==1?Ne:be));let h=K;f.ori==1&&(h=D,r=h-r),f.dir==-1&&(r=h-r);let v=f._min,x=f._max,_=r/h,S=v+(x-v)*_,A=f.distr;return A==3?Ps(10,S):A==4?yu(S,f.asinh):A==100?f.bwd(S):S}function up(r,l){let p=Jt(r,C,l);return Bt(p,s[0],Ge,Ue)}n.valToIdx=r=>Bt(r,s[0]),n.posToIdx=up,n.posToVal=Jt,n.valToPos=(r,l,p)=>O[l].ori==0?o(r,O[l],p?ft:K,p?gt:0):a(r,O[l],p?jt:D,p?Tt:0),n.setCursor=(r,l,p)=>{ye=r.left,Oe=r.top,zn(null,l,p)};function Lo(r,l){Se(ds,Ts,xe.left=r),Se(ds,Ks,xe.width=l)}function Co(r,l){Se(ds,"top",xe.top=r),Se(ds,Qs,xe.height=l)}let Ns=P.ori==0?Lo:Co,Vs=P.ori==1?Lo:Co;function fp(){if(He&&ee.live)for(let r=i==2?1:0;r<$.length;r++){if(r==0&&St)continue;let l=ee.values[r],p=0;for(let f in l)Ut[r][p++].firstChild.nodeValue=l[f]}}function yr(r,l){if(r!=null&&(r.idxs?r.idxs.forEach((p,f)=>{me[f]=p}):$u(r.idx)||me.fill(r.idx),ee.idx=me[0]),He&&ee.live){for(let p=0;p<$.length;p++)(p>0||i==1&&!St)&&dp(p,me[p]);fp()}Et=!1,l!==!1&&Qe("setLegend")}n.setLegend=yr;function dp(r,l){let p=$[r],f=r==0&&Q==2?It:s[r],h;St?h=p.values(n,r,l)??dn:(h=p.value(n,l==null?null:f[l],r,l),h=h==null?dn:{_:h}),ee.values[r]=h}function zn(r,l,p){Ro=ye,Do=Oe,[ye,Oe]=j.move(n,ye,Oe),j.left=ye,j.top=Oe,it&&(cs&&nn(cs,qe(ye),0,K,D),ps&&nn(ps,0,qe(Oe),K,D));let f,h=Ge>Ue;on=ve,vn=null;let v=P.ori==0?K:D,x=P.ori==1?K:D;if(ye<0||Xe==0||h){f=j.idx=null;for(let _=0;_<$.length;_++){let S=Ot[_];S!=null&&nn(S,-10,-10,K,D)}ns&&Qt(null,ms,!0,r==null&&ze.setSeries),ee.live&&(me.fill(f),Et=!0)}else{let _,S,A;i==1&&(_=P.ori==0?ye:Oe,S=Jt(_,C),f=j.idx=Bt(S,s[0],Ge,Ue),A=z(s[0][f],P,v,0));let M=-10,L=-10,G=0,ae=0,oe=!0,te="",W="";for(let I=i==2?1:0;I<$.length;I++){let _e=$[I],Le=me[I],Je=Le==null?null:i==1?s[I][Le]:s[I][1][Le],he=j.dataIdx(n,I,f,S),Ce=he==null?null:i==1?s[I][he]:s[I][1][he];if(Et=Et||Ce!=Je||he!=Le,me[I]=he,I>0&&_e.show){let vt=he==null?-10:he==f?A:z(i==1?s[0][he]:s[I][0][he],P,v,0),ot=Ce==null?-10:B(Ce,i==1?O[_e.scale]:O[_e.facets[1].scale],x,0);if(ns&&Ce!=null){let Pt=P.ori==1?ye:Oe,Ht=We(Kt.dist(n,I,he,ot,Pt));if(Ht<on){let Zt=Kt.bias;if(Zt!=0){let wt=Jt(Pt,_e.scale),At=Ce>=0?1:-1,Nt=wt>=0?1:-1;Nt==At&&(Nt==1?Zt==1?Ce>=wt:Ce<=wt:Zt==1?Ce<=wt:Ce>=wt)&&(on=Ht,vn=I)}else on=Ht,vn=I}}if(Et||ss){let Pt,Ht;P.ori==0?(Pt=vt,Ht=ot):(Pt=ot,Ht=vt);let Zt,wt,At,Nt,Xt,lt,bt=!0,jn=st.bbox;if(jn!=null){bt=!1;let at=jn(n,I);At=at.left,Nt=at.top,Zt=at.width,wt=at.height}else At=Pt,Nt=Ht,Zt=wt=st.size(n,I);if(lt=st.fill(n,I),Xt=st.stroke(n,I),ss)I==vn&&on<=Kt.prox&&(M=At,L=Nt,G=Zt,ae=wt,oe=bt,te=lt,W=Xt);else{let at=Ot[I];at!=null&&(is[I]=At,rs[I]=Nt,ba(at,Zt,wt,bt),va(at,lt,Xt),nn(at,Ft(At),Ft(Nt),K,D))}}}}if(ss){let I=Kt.prox,_e=Fn==null?on<=I:on>I||vn!=Fn;if(Et||_e){let Le=Ot[0];Le!=null&&(is[0]=M,rs[0]=L,ba(Le,G,ae,oe),va(Le,te,W),nn(Le,Ft(M),Ft(L),K,D))}}}if(xe.show&&hn)if(r!=null){let[_,S]=ze.scales,[A,M]=ze.match,[L,G]=r.cursor.sync.scales,ae=r.cursor.drag;if(Ye=ae._x,Ke=ae._y,Ye||Ke){let{left:oe,top:te,width:W,height:I}=r.select,_e=r.scales[L].ori,Le=r.posToVal,Je,he,Ce,vt,ot,Pt=_!=null&&A(_,L),Ht=S!=null&&M(S,G);Pt&&Ye?(_e==0?(Je=oe,he=W):(Je=te,he=I),Ce=O[_],vt=z(Le(Je,L),Ce,v,0),ot=z(Le(Je+he,L),Ce,v,0),Ns(Gt(vt,ot),We(ot-vt))):Ns(0,v),Ht&&Ke?(_e==1?(Je=oe,he=W):(Je=te,he=I),Ce=O[S],vt=B(Le(Je,G),Ce,x,0),ot=B(Le(Je+he,G),Ce,x,0),Vs(Gt(vt,ot),We(ot-vt))):Vs(0,x)}else kr()}else{let _=We(Ro-Ao),S=We(Do-Mo);if(P.ori==1){let G=_;_=S,S=G}Ye=et.x&&_>=et.dist,Ke=et.y&&S>=et.dist;let A=et.uni;A!=null?Ye&&Ke&&(Ye=_>=A,Ke=S>=A,!Ye&&!Ke&&(S>_?Ke=!0:Ye=!0)):et.x&&et.y&&(Ye||Ke)&&(Ye=Ke=!0);let M,L;Ye&&(P.ori==0?(M=us,L=ye):(M=fs,L=Oe),Ns(Gt(M,L),We(L-M)),Ke||Vs(0,x)),Ke&&(P.ori==1?(M=us,L=ye):(M=fs,L=Oe),Vs(Gt(M,L),We(L-M)),Ye||Ns(0,v)),!Ye&&!Ke&&(Ns(0,0),Vs(0,0))}if(et._x=Ye,et._y=Ke,r==null){if(p){if(Go!=null){let[_,S]=ze.scales;ze.values[0]=_!=null?Jt(P.ori==0?ye:Oe,_):null,ze.values[1]=S!=null?Jt(P.ori==1?ye:Oe,S):null}Ws(Cr,n,ye,Oe,K,D,f)}if(ns){let _=p&&ze.setSeries,S=Kt.prox;Fn==null?on<=S&&Qt(vn,ms,!0,_):on>S?Qt(null,ms,!0,_):vn!=Fn&&Qt(vn,ms,!0,_)}}Et&&(ee.idx=f,yr()),l!==!1&&Qe("setCursor")}let wn=null;Object.defineProperty(n,"rect",{get(){return wn==null&&qs(!1),wn}});function qs(r=!1){r?wn=null:(wn=T.getBoundingClientRect(),Qe("syncRect",wn))}function Fo(r,l,p,f,h,v,x){j._lock||hn&&r!=null&&r.movementX==0&&r.movementY==0||(xr(r,l,p,f,h,v,x,!1,r!=null),r!=null?zn(null,!0,!0):zn(l,!0,!1))}function xr(r,l,p,f,h,v,x,_,S){if(wn==null&&qs(!1),Ln(r),r!=null)p=r.clientX-wn.left,f=r.clientY-wn.top;else{if(p<0||f<0){ye=-10,Oe=-10;return}let[A,M]=ze.scales,L=l.cursor.sync,[G,ae]=L.values,[oe,te]=L.scales,[W,I]=ze.match,_e=l.axes[0].side%2==1,Le=P.ori==0?K:D,Je=P.ori==1?K:D,he=_e?v:h,Ce=_e?h:v,vt=_e?f:p,ot=_e?p:f;if(oe!=null?p=W(A,oe)?d(G,O[A],Le,0):-10:p=Le*(vt/he),te!=null?f=I(M,te)?d(ae,O[M],Je,0):-10:f=Je*(ot/Ce),P.ori==1){let Pt=p;p=f,f=Pt}}S&&(l==null||l.cursor.event.type==Cr)&&((p<=1||p>=K-1)&&(p=qn(p,K)),(f<=1||f>=D-1)&&(f=qn(f,D))),_?(Ao=p,Mo=f,[us,fs]=j.move(n,p,f)):(ye=p,Oe=f)}let _r={width:0,height:0,left:0,top:0};function kr(){pi(_r,!1)}let zo,jo,Io,Ho;function No(r,l,p,f,h,v,x){hn=!0,Ye=Ke=et._x=et._y=!1,xr(r,l,p,f,h,v,x,!0,!1),r!=null&&(rt(Fr,Nr,Vo,!1),Ws(pa,n,us,fs,K,D,null));let{left:_,top:S,width:A,height:M}=xe;zo=_,jo=S,Io=A,Ho=M}function Vo(r,l,p,f,h,v,x){hn=et._x=et._y=!1,xr(r,l,p,f,h,v,x,!1,!0);let{left:_,top:S,width:A,height:M}=xe,L=A>0||M>0,G=zo!=_||jo!=S||Io!=A||Ho!=M;if(L&&G&&pi(xe),et.setScale&&L&&G){let ae=_,oe=A,te=S,W=M;if(P.ori==1&&(ae=S,oe=M,te=_,W=A),Ye&&gn(C,Jt(ae,C),Jt(ae+oe,C)),Ke)for(let I in O){let _e=O[I];I!=C&&_e.from==null&&_e.min!=ve&&gn(I,Jt(te+W,I),Jt(te,I))}kr()}else j.lock&&(j._lock=!j._lock,zn(l,!0,r!=null));r!=null&&(Xn(Fr,Nr),Ws(Fr,n,ye,Oe,K,D,null))}function mp(r,l,p,f,h,v,x){if(j._lock)return;Ln(r);let _=hn;if(hn){let S=!0,A=!0,M=10,L,G;P.ori==0?(L=Ye,G=Ke):(L=Ke,G=Ye),L&&G&&(S=ye<=M||ye>=K-M,A=Oe<=M||Oe>=D-M),L&&S&&(ye=ye<us?0:K),G&&A&&(Oe=Oe<fs?0:D),zn(null,!0,!0),hn=!1}ye=-10,Oe=-10,me.fill(null),zn(null,!0,!0),_&&(hn=_)}function qo(r,l,p,f,h,v,x){j._lock||(Ln(r),rr(),kr(),r!=null&&Ws(da,n,ye,Oe,K,D,null))}function Wo(){H.forEach(Nf),ir(n.width,n.height,!0)}Gn(qi,Os,Wo);let hs={};hs.mousedown=No,hs.mousemove=Fo,hs.mouseup=Vo,hs.dblclick=qo,hs.setSeries=(r,l,p,f)=>{let h=ze.match[2];p=h(n,l,p),p!=-1&&Qt(p,f,!0,!1)},it&&(rt(pa,T,No),rt(Cr,T,Fo),rt(ua,T,r=>{Ln(r),qs(!1)}),rt(fa,T,mp),rt(da,T,qo),Kr.add(n),n.syncRect=qs);let ui=n.hooks=e.hooks||{};function Qe(r,l,p){gr?Hs.push([r,l,p]):r in ui&&ui[r].forEach(f=>{f.call(null,n,l,p)})}(e.plugins||[]).forEach(r=>{for(let l in r.hooks)ui[l]=(ui[l]||[]).concat(r.hooks[l])});let Bo=(r,l,p)=>p,ze=Ie({key:null,setSeries:!1,filters:{pub:$a,sub:$a},scales:[C,$[1]?$[1].scale:null],match:[Sa,Sa,Bo],values:[null,null]},j.sync);ze.match.length==2&&ze.match.push(Bo),j.sync=ze;let Go=ze.key,$r=xc(Go);function Ws(r,l,p,f,h,v,x){ze.filters.pub(r,l,p,f,h,v,x)&&$r.pub(r,l,p,f,h,v,x)}$r.sub(n);function hp(r,l,p,f,h,v,x){ze.filters.sub(r,l,p,f,h,v,x)&&hs[r](null,l,p,f,h,v,x)}n.pub=hp;function gp(){$r.unsub(n),Kr.delete(n),Pn.clear(),Wr(qi,Os,Wo),m.remove(),ue?.remove(),Qe("destroy")}n.destroy=gp;function Sr(){Qe("init",e,s),_o(s||e.data,!1),V[C]?vr(C,V[C]):rr(),ii=xe.show&&(xe.width>0||xe.height>0),Dn=Et=!0,ir(e.width,e.height)}return $.forEach(yo),H.forEach(Yc),t?t instanceof HTMLElement?(t.appendChild(m),Sr()):t(n,Sr):Sr(),n}Be.assign=Ie;Be.fmtNum=no;Be.rangeNum=Wi;Be.rangeLog=Ui;Be.rangeAsinh=eo;Be.orient=Yn;Be.pxRatio=pe;Be.join=Mu;Be.fmtDate=io,Be.tzDate=Vu;Be.sync=xc;{Be.addGap=Sf,Be.clipGaps=Qi;let e=Be.paths={points:Ec};e.linear=Pc,e.stepped=Of,e.bars=Pf,e.spline=Mf}var Dc='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var Lc=220,uo=86400,Wf=.25,Bf=Be.paths.bars?.({size:[.6,24]}),Tn=class extends ws{constructor(){super(...arguments);this.days=[];this.span=28;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=this.days.slice(-this.span),n=c("overview.chart_summary",{days:this.span,rate:nt(Er(t))});return y`<div id="plot" role="img" aria-label=${n}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return y`<span><i class="line"></i>${c("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${c("overview.single_day")}</span>
      <span><i class="bar"></i>${c("overview.judged_actions")}</span>`}reading({date:t,success_rate:n,outcomes:i,sample_size:o}){let a={day:Tr(t),rate:nt(n),good:i.positive,size:o};return c(o?"overview.day_reading":"overview.day_without",a)}series(){let t=this.days.map((i,o)=>Er(this.days.slice(Math.max(o+1-7,0),o+1))),n=this.days.slice(-this.span);return[n.map(i=>Date.parse(i.date)/1e3),n.map(i=>i.sample_size),t.slice(-this.span),n.map(i=>i.success_rate)]}draw(){let t={width:this.clientWidth,height:Lc},n=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):n&&(this.plot=new Be({...t,...this.options()},this.series(),n))}options(){let t=getComputedStyle(this),n=u=>t.getPropertyValue(`--${u}-color`),[i,o,a]=[n("primary"),n("divider"),n("card-background")],d={stroke:n("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:u})=>this.point(u.idx)]},scales:{x:{time:!1,range:(u,m,b)=>[m-uo/2,b+uo/2]},y:{range:[0,1]},count:{range:(u,m,b)=>[0,Math.max(b,1)/Wf]}},axes:[{...d,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(u=>u*uo),values:(u,m)=>m.map(b=>Tr(b*1e3))},{...d,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(u,m)=>m.map(nt)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:Bf},{stroke:i,width:2.5,points:{show:!1},paths:Be.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:i,fill:a}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};Tn.styles=[Ei,bl(Dc),ge`
      #plot {
        height: ${Lc}px;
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
    `],J([ln({attribute:!1})],Tn.prototype,"days",2),J([ln({attribute:!1})],Tn.prototype,"span",2),J([tt()],Tn.prototype,"pointed",2),Tn=J([Pe("jarvis-learning-trend-chart")],Tn);var Cc=["observed","prompted","acted_in"],Gf={yes:["good",di],partly:["fair",el],no:["bad",gs],not_needed:["plain",vi]},fo="/config/voice-assistants/assistants",mo="/config/integrations/integration/jarvis_learning",Uf={learning_off:"/config/entities?domain=jarvis_learning",acting_off:mo,rules_off:mo,agent_behind_gone:mo,bypassed:fo,agent_gone:fo,language_unread:fo,no_assist_api:"/config/integrations/dashboard",prompt_unread:"/config/integrations/dashboard",core_changed:"/config/repairs"},ti=class extends $e{constructor(){super(...arguments);this.assistants=new ke(this,"assistant/list",["assistants"])}render(){let t=Ae(this.assistants,({items:n})=>n.length?Me(n,i=>this.row(i)):y`<p class="muted">${c("assistants.none")}</p>`);return ce(c("assistants.title"),t,{hint:c("assistants.hint")})}row(t){let{name:n,agent:i,language:o}=t,a=new Set(Cc.flatMap(u=>t[u].reasons)),d=u=>{let{works:m}=t[u],[b,g]=Gf[m];return Ze(c.of(`assistants.${u}`,m),b,g)};return y`<article class="stack" aria-label=${n}>
      <div class="row wrap">
        <div class="grow name">
          <h3 class="strong">${n}</h3>
          <p class="quiet">${De(i,Al(o))}</p>
        </div>
        <div class="row wrap verdicts">${Cc.map(d)}</div>
      </div>
      ${[...a].map(u=>this.reason(u))}
    </article>`}reason(t){let n=c.of("assistants.reason",t);if(!c.has("assistants.remedy",t))return y`<p class="quiet">${n}</p>`;let i=this.status.is_admin&&Uf[t];return y`<p class="inset">
      ${n} ${c.of("assistants.remedy",t)}
      ${i?y`<a href=${i}>${c("assistants.go_there")}</a>`:E}
    </p>`}};ti.styles=[je,ge`
      article {
        --gap: 4px;
      }
      .name {
        flex-basis: 200px;
      }
      .verdicts {
        gap: 4px;
      }
      a {
        white-space: nowrap;
      }
    `],ti=J([Pe("jarvis-learning-assistants")],ti);var Yf=["ask","react","repeat"];function Fc(){let e=(t,n)=>y`<li class="row top">
      <span class="badge">${n+1}</span>
      <div class="grow">
        <h3 class="strong">${c(`overview.step_${t}`)}</h3>
        <p class="muted">${c(`overview.step_${t}_text`)}</p>
      </div>
    </li>`,s=y`<ol class="list">
    ${Yf.map(e)}
  </ol>`;return ce(c("overview.first_steps"),s,{hint:c("overview.first_steps_hint")})}var Kf=10;function zc(e,s){if(!s.length)return y`<p class="muted">${c("overview.no_actions")}</p>`;let t=[...new Set(s.map(i=>i.area))],n=cn(t.map(i=>[i??"",bn(e,i)]));return zi(n,$s(),([i,o],[a,d])=>{let u=s.find(T=>(T.area??"")===i&&T.period===a);if(u?.success_rate==null)return y`<span class="cell">${El}</span>`;let[m,b,g]=[nt(u.success_rate),u.outcomes.positive,u.sample_size],w=new URLSearchParams(i in e.areas?{area:i,period:a}:{period:a}),k=c("overview.cell",{room:o,when:d,rate:m,good:b,size:g});return y`<a
      class="cell"
      href="${bs}/activity?${w}"
      title=${k}
      aria-label=${k}
      style=${Si(Qf(u.success_rate,g))}
      >${m}<small>${b}/${g}</small></a
    >`})}function Qf(e,s){let t=Math.max(e-.5,0)*4,[n,i]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${i}) ${o}%, var(--${n}))`,"--strength":`${18+24*Math.min(s/Kf,1)}%`}}var Jf=[7,28,56],Zf=[...Dl,"mitigations","reports","settings"],En=class extends $e{constructor(){super(...arguments);this.span=28;this.overview=new ke(this,"overview/get",Zf,()=>({days:60,language:Mt()}))}render(){return Ae(this.overview,t=>y`<div class="stack page">
        <jarvis-learning-assistants
          .session=${this.session}
          .status=${this.status}
        ></jarvis-learning-assistants>
        ${t.cells.length?E:Fc()}
        ${Xf(t)?this.ownPart(t):this.figures(t)}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?E:ce(c("overview.you"),this.people(t))}figures(t){let n=Jf.map(a=>[`${a}`,c("overview.days",{count:a})]),i=Ri(c("overview.span"),n,`${this.span}`,a=>this.span=+a),o=y`<jarvis-learning-trend-chart
      .days=${t.days}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return y`<div class="tiles">${Ll(t,"card")}</div>
      <div class="columns even">
        ${ce(c("overview.over_time"),o,{tools:i})}
        ${ce(c("overview.heat_map"),zc(this.hass,t.cells),{hint:c("overview.heat_map_hint")})}
      </div>
      <div class="thirds">
        ${ce(c(this.status.is_admin?"overview.people":"overview.you"),this.people(t.persons))}
        ${ce(c("overview.quality"),this.quality(t.quality))}
        ${ce(c("overview.mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return y`<p class="muted">${c("overview.no_person")}</p>`;let n=t.map(i=>({...i,id:i.person}));return Me(n,({person:i,success_rate:o,sample_size:a,rules:d,quality:u})=>{let m=Fe(this.hass,i),b=u!==null&&c("overview.answer_score",{score:nt(u)}),w=i===this.status.person?c("overview.forget_me"):c("overview.forget_person",{name:m}),k=()=>mt(this.session,{title:w,text:c("overview.forget_text")},{person:i});return y`<div class="row">
        ${_n(this.hass,i)}
        ${this.share(m,o,De(c("overview.actions",{count:a}),c("common.rules",{count:d}),b))}
        ${Ve(w,vs,k)}
      </div>`})}quality(t){let n=([i,{success:o,sample_size:a}])=>this.share(c.of("overview.category",i),a?o/a:null,c("overview.answers",{good:o,size:a}));return y`<div class="stack">${Object.entries(t).map(n)}</div>`}share(t,n,i){return y`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${nt(n)}</b></div>
      ${ys(n,Ti(n))}<span class="quiet">${i}</span>
    </div>`}mitigations(t){return t.length?Me(t,n=>{let i=n.entity_ids.map(a=>Dt(this.hass,a)).join(", "),o=c.of("overview.error",n.error_type,{what:i||yt(n.action_type)});return y`<div class="row top">
        <span class="badge fair">${ct(ul)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${c.of("overview.mitigation",n.mitigation)}</p>
          <p class="quiet">${c("overview.until",{time:Rt(n.until)})}</p>
        </div>
      </div>`}):Lt(c("overview.no_mitigation"),"good",Jo)}report(t){let n=y`<a class="button" href="${bs}/reports"
      >${c("overview.all_reports")}</a
    >`,i=t?Ci(t.text):y`<p class="muted">${c("overview.no_report")}</p>`,o=t?`${en(t.start)} – ${en(t.end)}`:"";return ce(c("overview.latest_report"),i,{hint:o,tools:n})}};En.styles=[je,ji,Cl,ge`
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
    `],J([tt()],En.prototype,"span",2),En=J([Pe("jarvis-learning-overview")],En);function Xf({cells:e,quality:s,rules:t,mitigations:n,report:i}){let o=[...Object.values(s).map(({total:a})=>a),...Object.values(t)];return!e.length&&!n.length&&!i&&!o.some(Boolean)}var ed=["thresholds","adjustments","proposals","settings"],er=class extends $e{constructor(){super(...arguments);this.values=new ke(this,"threshold/list",ed);this.proposals=this.moves("proposals",()=>({language:Mt()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,n){return new ke(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...n()}:null)}render(){return y`<div class="stack page">
      ${Ae(this.proposals,({items:t})=>this.pending(t))}
      ${Ae(this.values,t=>this.inForce(t))}
      ${Ae(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let n=t.filter(({status:a})=>a==="pending"),i=(a,d)=>()=>this.session.act("proposal/resolve",{proposal_id:a,approve:d}),o=a=>y`${jc(a)}
        <div class="row buttons">
          ${fe(c("reports.reject"),i(a.id,!1))}
          ${fe(c("panel.approve"),i(a.id,!0),"tonal")}
        </div>`;return n.length?ce(c("reports.proposals"),Me(n,o)):E}inForce({enabled:t,items:n}){let i=()=>this.session.act("threshold/analyze",{},u=>c("reports.analyzed",{changes:u.adjustments.length,proposals:u.proposals.length})),o=n.map(u=>({...u,id:u.threshold})),a=y`<div class="stack" style="--gap: 12px">
      ${t?E:Lt(c("reports.switched_off"),"plain",ll)}
      ${Me(o,u=>this.threshold(u))}
    </div>`,d=t&&this.status.is_admin?fe(c("reports.analyze"),i):E;return ce(c("reports.thresholds"),a,{hint:c("reports.thresholds_hint"),tools:d})}threshold({threshold:t,can_roll_back:n,...i}){let[o,a]=[c.of("reports.name",t),m=>ho(t,m)],d={lowest:a(i.lowest),highest:a(i.highest),usual:a(i.default)},u=()=>this.session.act("threshold/rollback",{threshold:t},()=>c("reports.rolled_back"));return y`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${c("reports.bounds",d)}</p>
      </div>
      ${n&&this.status.is_admin?Ve(c("reports.roll_back"),_i,u):E}
      <span class="strong">${a(i.value)}</span>
    </div>`}audit({items:t,total:n}){let i=n?[Me(t,jc),this.pager(n)]:y`<p class="muted">${c("reports.no_changes")}</p>`;return ce(c("reports.trail"),i)}};er=J([Pe("jarvis-learning-thresholds")],er);function jc({threshold:e,old:s,new:t,reason:n,cause:i,time:o}){return y`<div class="row top">
      <h3 class="grow">${c.of("reports.name",e)}</h3>
      <span>${ho(e,s)} → ${ho(e,t)}</span>
    </div>
    <p>${n}</p>
    <p class="quiet">${De(Rt(o),i&&c.of("reports.cause",i))}</p>`}function ho(e,s){return e.endsWith("_hours")?c("reports.hours",{amount:Vt(s)}):e.endsWith("_seconds")?c("reports.minutes",{amount:Vt(s/60)}):nt(e.endsWith("_percent")?s/100:s)}var Kn=class extends $e{constructor(){super(...arguments);this.reports=new ke(this,"record/list",["reports"],()=>({kind:"reports"}))}render(){let t=()=>this.session.act("report/generate",{language:Mt()},()=>c("reports.written")),n=Ae(this.reports,({items:i})=>i.length?Me(i,o=>this.report(o,o===i[0])):xt(mi,c("reports.empty"),c("reports.empty_text")));return y`<div class="columns">
      ${ce(c("reports.reports"),n,{tools:fe(c("reports.write"),t,"tonal",bi)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:n,text:i,source:o,figures:a},d){let u=a.success_rate;return y`<details ?open=${d}>
      <summary>
        <span class="strong">${en(t)} – ${en(n)}</span>
        ${Ze(nt(u),Ti(u))}
      </summary>
      <div class="stack">
        ${Ci(i)}
        <p class="quiet">${c(`reports.by_${o}`)}</p>
      </div>
    </details>`}};Kn.styles=[je,ge`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],Kn=J([Pe("jarvis-learning-reports")],Kn);var go="nobody",td=["rules","corrections","knowledge","mitigations","feedback","settings"],Fs=class extends $e{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:""};this.preview=new ke(this,"prompt/preview",td,()=>{let{person:t}=this;return{...this.wanted,person:t===go?"":t}})}get person(){return this.wanted.person||(this.status.person??go)}render(){let{wanted:t,hass:n}=this,i=d=>u=>this.wanted={...this.wanted,[d]:u},o=[["",c("rules.house_language")],...$l.map(({code:d,name:u})=>[d,u])],a=y`<div class="stack">
      <div class="fields">
        ${Hn(c("panel.person"),this.people(),this.person,i("person"))}
        ${Hn(c("rules.spoken_in"),[["",c("rules.nowhere")],...tn(n)],t.spoken_in,i("spoken_in"))}
        ${Hn(c("panel.period"),[["",c("rules.now")],...$s()],t.period,i("period"))}
        ${Hn(c("rules.language"),o,t.language,i("language"))}
      </div>
      ${xn(c("rules.sentence"),i("text"))}
      ${Ae(this.preview,({prompt:d})=>d?y`<pre class="inset" tabindex="0">${d}</pre>
              <p class="quiet">${c("rules.length",{count:d.length})}</p>`:y`<p class="inset muted">${c("rules.told_nothing")}</p>`)}
    </div>`;return ce(c("rules.preview"),a,{hint:c("rules.preview_hint")})}people(){let{is_admin:t,person:n}=this.status,i=n?[[n,Fe(this.hass,n)]]:[];return[...t?ks(this.hass):i,[go,c("rules.unknown_speaker")]]}};Fs.styles=[je,ge`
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
    `],J([tt()],Fs.prototype,"wanted",2),Fs=J([Pe("jarvis-learning-prompt-preview")],Fs);function tr(e){return e.periods.length===Ai.length?c("rules.all_day"):new Intl.ListFormat(Mt()).format(e.periods.map(s=>c(`rules.in_${s}`)))}function Ic(e,s){let t=s.evidence.length;if(!t)return y`<p class="quiet">${c("rules.no_evidence")}</p>`;let n=t-s.corrections.length;return y`<details>
    <summary>${c("rules.evidence",{count:t})}</summary>
    ${Me(s.corrections,i=>nd(e,i))}
    ${n?y`<p class="quiet">${c("rules.hidden",{count:n})}</p>`:E}
  </details>`}function nd(e,s){let{request:t,text:n,to_area:i,to_entity:o,attribute:a,value:d}=s,u=a?Bs(e,a,d??0):o?Dt(e,o):bn(e,i),m=[t,n].flatMap(b=>b?c("panel.quoted",{text:b}):[]);return y`<p class="text">${m.join(" → ")}</p>
    <p class="quiet">
      ${De(Rt(s.time),c.of("rules.source",s.source,{wanted:u}))}
    </p>`}function Hc(e,s,t){if(!s.length)return E;let n=Me(s,i=>sd(e,i,t));return ce(c("rules.withdrawn"),n,{hint:c(t.restore?"rules.withdrawn_hint":"rules.withdrawn_hint_member")})}function sd(e,s,t){let{hass:n}=e,{id:i,text:o,previous_status:a}=s,d={title:c("rules.forget"),text:`${o}

${c("rules.forget_withdrawn_text")}`},u=()=>mt(e,d,{kind:"withdrawn_rules",id:i}),m=()=>e.act("rule/set_status",{rule_id:i,status:a},()=>c(`rules.now_${a}`)),b=De(Fe(n,s.person),tr(s),a==="approved"&&c("rules.was_approved"),c("rules.withdrawn_on",{day:en(s.withdrawn)})),g=y`<div class="row wrap buttons">
    ${fe(c("panel.forget"),u,"danger")}
    ${t.restore?fe(c("rules.restore"),m,"tonal"):E}
  </div>`;return y`<div class="stack">
    <div class="row top">
      ${_n(n,s.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${b}</p>
        <p>${c.of("rules.reason",s.reason)}</p>
      </div>
    </div>
    ${t.forget(s)?g:E}
  </div>`}var id=["rules","withdrawn_rules","corrections"],Qn=class extends $e{constructor(){super(...arguments);this.rules=new ke(this,"rule/list",id,()=>({language:Mt()}))}render(){return y`<div class="columns">
      <div class="stack page">
        ${Ae(this.rules,({items:t,withdrawn:n})=>[t.length||!n.length?this.cards(t):E,Hc(this.session,n,{restore:this.status.is_admin,forget:i=>this.mayChange(i)})])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}cards(t){if(!t.length){let n=xt(gi,c("common.no_rules"),c("common.no_rules_text"));return y`<div class="card">${n}</div>`}return Ss(t,n=>n.id,n=>this.rule(n))}rule(t){let n=De(Fe(this.hass,t.person),tr(t),c("rules.since",{day:en(t.time)}));return y`<article class="card stack">
      <div class="row top">
        ${_n(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.text}</h2>
          <p class="quiet">${n}</p>
        </div>
        ${Fl(t)}
      </div>
      ${t.awaits_approval?Lt(c("rules.awaits_approval"),"fair"):E}
      <div class="figures inset">
        ${nr(c("common.confidence"),nt(t.confidence),ys(t.confidence))}
        ${nr(c("rules.before"),Vt(t.mistakes_before))}
        ${nr(c("rules.after"),Vt(t.mistakes_after))}
        ${nr(c("rules.followed"),Vt(t.followed))}
      </div>
      ${Ic(this.hass,t)}
      ${this.mayChange(t)?y`<div class="row wrap buttons">${this.buttons(t)}</div>`:E}
    </article>`}buttons({id:t,text:n,status:i,awaits_approval:o}){let a={title:c("rules.forget"),text:`${n}

${c("rules.forget_text")}`},d=()=>mt(this.session,a,{kind:"rules",id:t}),u=(b,g,w="")=>{let k={rule_id:t,status:g};return fe(b,()=>this.session.act("rule/set_status",k,()=>c(`rules.now_${g}`)),w)},m={active:[u(c("panel.disable"),"disabled"),u(c("panel.approve"),"approved","tonal")],approved:[u(c("panel.disable"),"disabled"),u(c("rules.withdraw"),"active"),o?u(c("rules.approve_again"),"approved","tonal"):E],disabled:[u(c("panel.enable"),"active","tonal")]};return[fe(c("panel.forget"),d,"danger"),this.status.is_admin?m[i]:[]]}};Qn.styles=[je,ge`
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
    `],Qn=J([Pe("jarvis-learning-rules")],Qn);function nr(e,s,t=E){return y`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${s}${t}</div>
  </div>`}var vo=[{name:"overview",path:vl,view:En},{name:"activity",path:hi,view:kn},{name:"rules",path:gi,view:Qn},{name:"fixes",path:wl,view:Vn},{name:"feedback",path:tl,view:Nn},{name:"knowledge",path:fi,view:pn},{name:"reports",path:mi,view:Kn}],rd=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],On=class extends ws{constructor(){super(...arguments);this.narrow=!1;this.looks="";this.session=new Tl(this);this.status=new ke(this,"status/get",rd)}set hass(t){this.session.follow(t),this.looks=kl(t)}get tab(){return vo.find(({name:t})=>t===this.route?.path.split("/")[1])??vo[0]}async scheduleUpdate(){await Sl("shared","panel"),super.scheduleUpdate()}render(){if(!this.looks)return E;let{data:t,error:n}=this.status,i=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>_l(this,"hass-toggle-menu");return y`<header id="bar">
        <div class="row title">
          ${i?Ve(c("panel.menu"),al,o):E}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${c("panel.views")}>${vo.map(a=>this.link(a))}</nav>
      </header>
      <main class="stack page">
        ${n?Lt(n):t?this.content(t):E}
      </main>`}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({block:"nearest",inline:"center"})}link(t){let n=this.status.data?.waiting[t.name];return y`<a
      href="${bs}/${t.name}"
      aria-current=${t===this.tab?"page":E}
    >
      ${ct(t.path)}${c(`panel.view_${t.name}`)}
      ${n?y`<span class="count" title=${c("panel.waiting")}>${n}</span>`:E}
    </a>`}content(t){let{simulated_until:n,recording:i}=t,o=n&&c("panel.simulated",{time:Rt(n)});return y`${o?Lt(o,"info",ol):E}
    ${i?E:Lt(c("panel.paused"),"fair",pl)}
    ${this.view(t)}`}view(t){let n=this.tab.name+this.looks;return this.shown?.key!==n&&(this.shown={key:n,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};On.styles=[je,Bl,ge`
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
    `],J([ln({type:Boolean})],On.prototype,"narrow",2),J([ln({attribute:!1})],On.prototype,"route",2),J([tt()],On.prototype,"looks",2),On=J([Pe("jarvis-learning-panel")],On);export{On as Panel};
