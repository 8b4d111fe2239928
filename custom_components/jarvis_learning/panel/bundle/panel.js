import{$ as Ue,A as _s,Aa as On,B as Al,Ba as ji,C as Rl,Ca as at,D as Pi,Da as Te,E as Ml,Ea as be,F as Ai,Fa as Ii,G as Dl,Ga as Ql,H as Ll,Ha as Jl,I as Ri,Ia as Zl,J as Cl,Ja as Xl,K as Fl,L as jl,M as Il,N as ye,O as w,P as qs,Q as _,R as Nl,S as zl,T as kn,U as we,V as Nt,W as ze,X as $n,Y as Hl,Z as Vl,_ as fe,a as fl,aa as ql,b as ml,ba as a,c as ki,ca as Wl,d as $i,da as Ul,e as gl,ea as Gt,f as hl,fa as it,g as vl,ga as Bl,h as wl,ha as Sn,i as bl,ia as Gl,j as yn,ja as tt,k as yl,ka as Vr,l as xl,la as ps,m as xn,ma as Mi,n as _l,na as Di,o as Si,oa as lt,p as kl,pa as us,q as $l,qa as Le,r as Sl,ra as Li,s as _n,sa as Ci,t as Ol,ta as Kl,u as Oi,ua as mt,v as El,va as Yl,w as Ei,wa as Xn,x as Tl,xa as Fi,y as Pl,ya as gt,z as Ti,za as Ce}from"./chunk-IUZJQTD2.js";import{a as U}from"./chunk-JFKSI6I7.js";var{I:Bp}=Nl,ea=e=>e;var sa=e=>e.strings===void 0,ta=()=>document.createComment(""),En=(e,n,t)=>{let s=e._$AA.parentNode,i=n===void 0?e._$AB:n._$AA;if(t===void 0){let o=s.insertBefore(ta(),i),l=s.insertBefore(ta(),i);t=new Bp(o,l,e,e.options)}else{let o=t._$AB.nextSibling,l=t._$AM,p=l!==e;if(p){let u;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(u=e._$AU)!==l._$AU&&t._$AP(u)}if(o!==i||p){let u=t._$AA;for(;u!==o;){let m=ea(u).nextSibling;ea(s).insertBefore(u,i),u=m}}}return t},ks=(e,n,t=e)=>(e._$AI(n,t),e),Gp={},Ni=(e,n=Gp)=>e._$AH=n,na=e=>e._$AH,zi=e=>{e._$AR(),e._$AA.remove()};var ia=Mi(class extends Di{constructor(e){if(super(e),e.type!==ps.PROPERTY&&e.type!==ps.ATTRIBUTE&&e.type!==ps.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!sa(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[n]){if(n===qs||n===_)return n;let t=e.element,s=e.name;if(e.type===ps.PROPERTY){if(n===t[s])return qs}else if(e.type===ps.BOOLEAN_ATTRIBUTE){if(!!n===t.hasAttribute(s))return qs}else if(e.type===ps.ATTRIBUTE&&t.getAttribute(s)===n+"")return qs;return Ni(e),n}});var ds=["morning","afternoon","evening","night"],Hi=["positive","partial","negative","neutral"];var Kp=250,ra=new WeakMap;function oa(e){return async({currentTarget:n})=>{let t=n;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function ne(e,n,t="",s){return w`<button type="button" class=${t} @click=${oa(n)}>
    ${s?gt(s):_}${e}
  </button>`}function Ie(e,n,t,{disabled:s=!1,pressed:i}={}){return w`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${i??_}
    ?disabled=${s}
    @click=${oa(t)}
  >
    ${gt(n)}
  </button>`}function Tn(e,n,t,s){let i=([o,l])=>w`<button aria-pressed=${o===t} @click=${()=>s(o)}>${l}</button>`;return w`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${n.map(i)}
  </div>`}function la(e,n,t,s){return w`<label class="field">
    ${e}
    <select name=${n} aria-label=${e} @change=${o=>s?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function yt(e,n,t,s){let i=([o,l])=>w`<option value=${o} .selected=${ia(o===t)}>${l}</option>`;return la(e,"",n.map(i),s)}function ei(e,n,t,s=""){let i=([o,l])=>w`<option value=${o} ?selected=${o===s}>${l}</option>`;return la(e,n,t.map(i))}function $s(e,n,{value:t="",required:s=!0}={}){return w`<label class="field">
    ${e}
    <textarea
      name=${n}
      rows="4"
      maxlength="10000"
      ?required=${s}
      .value=${t}
    ></textarea>
  </label>`}function aa(e){return n=>e(n.target.value)}function qr(e,n,t,s){return w`<label class="field">
    ${e}
    <input type=${n} step="any" required value=${t} @input=${aa(s)} />
  </label>`}function ca(e,n,t,{required:s=!0}={}){return w`<label class="field">
    ${e}
    <textarea rows="3" ?required=${s} .value=${n} @input=${aa(t)}></textarea>
  </label>`}function Vi(e,n,t,s,i=!1){return w`<label class="choice row">
    <input type="radio" name=${e} value=${n} ?checked=${i} required />
    <span class="grow">${t}<br /><span class="quiet">${s}</span></span>
  </label>`}function is(e,n){return w`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${s=>{let i=s.currentTarget;clearTimeout(ra.get(i)),ra.set(i,setTimeout(()=>n(i.value.trim()),Kp))}} />
  </label>`}function xt(e){return e.sort((n,t)=>n[1].localeCompare(t[1]))}function _t(e){return xt(Object.values(e.areas).map(n=>[n.area_id,n.name]))}function Ss(e){let n=Object.keys(e.states).filter(t=>t.startsWith("person."));return xt(n.map(t=>[t,lt(e,t)]))}function Pn(){return ds.map(e=>[e,a(`panel.period_${e}`)])}var pa=ye`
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
`;function rt(e,n){let t=document.createElement("dialog"),s={busy:!1,error:""},i=new AbortController,o=()=>zl(p(),t),l=async u=>{if(u.preventDefault(),s.busy)return;let m=Object.fromEntries(new FormData(u.target));Object.assign(s,{busy:!0,error:""}),o();try{await n.submit(m,o,i.signal),t.close()}catch(v){if(v===i.signal.reason)return e.tell(a("panel.cancelled"));if(!t.open)return e.complain(v);Object.assign(s,{busy:!1,error:await e.explain(v)}),o()}},p=()=>w`<form class="stack" @submit=${l}>
      <h2>${n.title}</h2>
      ${n.body(o)} ${s.error?at(s.error):_}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${a("panel.cancel")}</button>
        <button class="filled ${n.danger?"danger":""}" aria-busy=${s.busy}>
          ${n.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",n.title),t.addEventListener("close",()=>{i.abort(),t.remove()}),t.addEventListener("keydown",u=>u.stopPropagation()),o(),e.host.shadowRoot?.append(t),t.showModal()}function qi(e,{title:n,text:t,confirm:s},i){rt(e,{title:n,body:()=>w`<p class="text">${t}</p>
      <p class="quiet">${a("panel.for_good")}</p>`,confirm:s,danger:!0,submit:i})}function kt(e,{title:n,text:t,command:s="record/forget"},i){qi(e,{title:n,text:t,confirm:a("panel.forget")},()=>e.call(s,i))}var Yp=ye`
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
`,Qp=ye`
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
  .pairs {
    grid-template-columns: 1fr 1fr;
  }
  select,
  textarea,
  input:not([type="radio"], [type="checkbox"]) {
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
  input[type="radio"],
  input[type="checkbox"] {
    margin: 0;
    accent-color: var(--primary-color);
  }
  summary {
    padding: 4px 0;
    color: var(--link);
    cursor: pointer;
  }
`,He=[Ii,Yp,Qp];function ua(e){let n,t=!1,s=l=>{t=l.pointerType!=="mouse"&&n!==void 0&&l.timeStamp-n.timeStamp<400&&Math.hypot(l.x-n.x,l.y-n.y)<24,n=l},i=l=>{l.detail>(t?0:1)&&(l.preventDefault(),l.stopPropagation())},o=l=>{let p=l.composedPath()[0]instanceof HTMLTextAreaElement;l.repeat&&l.key==="Enter"&&!p&&l.preventDefault()};e.addEventListener("pointerdown",s,{capture:!0}),e.addEventListener("click",i,{capture:!0}),e.addEventListener("keydown",o,{capture:!0})}var da=(e,n,t)=>{let s=new Map;for(let i=n;i<=t;i++)s.set(e[i],i);return s},An=Mi(class extends Di{constructor(e){if(super(e),e.type!==ps.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,n,t){let s;t===void 0?t=n:n!==void 0&&(s=n);let i=[],o=[],l=0;for(let p of e)i[l]=s?s(p,l):l,o[l]=t(p,l),l++;return{values:o,keys:i}}render(e,n,t){return this.dt(e,n,t).values}update(e,[n,t,s]){let i=na(e),{values:o,keys:l}=this.dt(n,t,s);if(!Array.isArray(i))return this.ut=l,o;let p=this.ut??=[],u=[],m,v,h=0,y=i.length-1,k=0,S=o.length-1;for(;h<=y&&k<=S;)if(i[h]===null)h++;else if(i[y]===null)y--;else if(p[h]===l[k])u[k]=ks(i[h],o[k]),h++,k++;else if(p[y]===l[S])u[S]=ks(i[y],o[S]),y--,S--;else if(p[h]===l[S])u[S]=ks(i[h],o[S]),En(e,u[S+1],i[h]),h++,S--;else if(p[y]===l[k])u[k]=ks(i[y],o[k]),En(e,i[h],i[y]),y--,k++;else if(m===void 0&&(m=da(l,k,S),v=da(p,h,y)),m.has(p[h]))if(m.has(p[y])){let R=v.get(l[k]),F=R!==void 0?i[R]:null;if(F===null){let q=En(e,i[h]);ks(q,o[k]),u[k]=q}else u[k]=ks(F,o[k]),En(e,i[h],F),i[R]=null;k++}else zi(i[y]),y--;else zi(i[h]),h++;for(;k<=S;){let R=En(e,u[S+1]);ks(R,o[k]),u[k++]=R}for(;h<=y;){let R=i[h++];R!==null&&zi(R)}return this.ut=l,Ni(e,u),qs}});var ti=20;function oe(e,n,{hint:t="",tools:s=_}={}){return w`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?w`<p class="quiet">${t}</p>`:_}
      </div>
      ${s}
    </header>
    ${n}
  </section>`}function $e(e,n){return w`<ul class="list">
    ${An(e,s=>s.id,s=>w`<li>${n(s)}</li>`)}
  </ul>`}function Pt(e,n,t){return w`<div class="empty stack">
    <span class="badge">${gt(e)}</span>
    <h3 class="strong">${n}</h3>
    <p>${t}</p>
  </div>`}function Os(e,n){let t=n?[...Le(e,n)][0]:gt(fl);return w`<span class="badge ${n?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function fa(e,n,t){if(n<=ti&&e===0)return _;let s=Math.min(e+ti,n),i=()=>t(Math.max(e-ti,0));return w`<nav class="row buttons" aria-label=${a("panel.pages")}>
    <span class="quiet"
      >${a("panel.range",{first:Math.min(e+1,s),last:s,total:n})}</span
    >
    ${Ie(a("panel.previous"),vl,i,{disabled:e===0})}
    ${Ie(a("panel.next"),wl,()=>t(s),{disabled:s>=n})}
  </nav>`}function Wi(e){let n=t=>{let[s="",...i]=t.split(`
`);if(!i.length||!i.every(l=>l.startsWith("- ")))return w`<p class="text">${t}</p>`;let o=s.startsWith("- ");return w`<div class="grow">
      ${o?_:w`<h3>${s}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[s,...i]:i).map(l=>w`<li>${l.slice(2)}</li>`)}
      </ul>
    </div>`};return w`<div class="stack">${e.split(/\n{2,}/).map(n)}</div>`}var ge=class extends kn{constructor(){super(...arguments);this.offset=0}static{this.styles=He}get hass(){return this.session.hass}get page(){return{language:Ue(),limit:ti,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return fa(this.offset,t,s=>{this.offset=s,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};U([Nt({attribute:!1})],ge.prototype,"session",2),U([Nt({attribute:!1})],ge.prototype,"status",2),U([ze()],ge.prototype,"offset",2);function si(e,{subject:n,topic:t},s){let i=xt(Kl().map(l=>[l,mt(l)])),o=(l,p,u,m)=>ei(l,p,ma(m,[["",s],...u]),m[0]);return w`<div class="fields">
    ${o(a("knowledge.subject"),"subject",i,[n??"",mt(n??"")])}
    ${o(a("panel.area"),"topic",_t(e),[t??"",t??""])}
  </div>`}function Ui(e,{is_admin:n,person:t},s){let i=t?[[t,Le(e,t)]]:[],o=["",a(n?"knowledge.everyone":"knowledge.everyone_if_approved")],l=n?[o,...Ss(e)]:[...i,o],p=ma([s,Le(e,s||null)],l);return ei(a("knowledge.for"),"person",p,s)}function ma(e,n){return n.some(([t])=>t===e[0])?n:[...n,e]}var ga=80;function Es(e){return e.behaviour||e.text}function Wr({status:e,replaced_by:n}){if(e==="disabled"&&n)return Ce(a("knowledge.replaced"));let t={pending:"fair",approved:"good",disabled:"plain"};return Ce(a(`knowledge.status_${e}`),t[e])}function Rn(e,{replaced:n=[]},t){if(!n.length)return e.tell(t);let s=n.map(Es).join(" / "),i=s.length>ga?`${s.slice(0,ga)}…`:s;e.tellWithUndo(`${t} ${a("knowledge.replaces",{text:i})}`,()=>Promise.all(n.map(({id:o})=>e.call("knowledge/update",{id:o,status:"approved"}))))}async function Ur(e,n,t){let s=i=>e.call("knowledge/update",{id:n.id,status:i});try{let i=await s(t);t==="approved"?Rn(e,i,a("knowledge.now_approved")):e.tellWithUndo(a("knowledge.now_disabled"),()=>s(n.status))}catch(i){await e.complain(i)}}function Br(e,n,t){let s=a(t.type==="lesson"?"knowledge.behaviour":"knowledge.text"),i={text:Es(t),subject:t.subject??"",topic:t.topic??"",person:t.person??""},o=t.type!=="lesson"&&!t.file_name,l=!n.is_admin&&!t.person&&t.status==="approved",p=async u=>{let m=Object.entries(u).filter(([S,R])=>R!==i[S]);if(!m.length)return;let{person:v,...h}=Object.fromEntries(m),y=v===""?{scope:"household"}:{person:v},k=await e.callAsGiven("knowledge/update",{id:t.id,...h,...y});Rn(e,k,a("knowledge.saved"))};rt(e,{title:a("knowledge.edit"),body:()=>[$s(s,"text",{value:i.text}),si(e.hass,t,a("knowledge.none")),o?Ui(e.hass,n,i.person):_,l?at(a("knowledge.needs_approval_again"),"fair"):_],confirm:a("panel.save"),submit:p})}function ha(e,n,t,s){let i=t.type==="lesson"&&t.question,o=i?a("panel.quoted",{text:i}):t.heading,l=t.source==="shipped"||t.source==="rule";return w`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?w`<h3>${o}</h3>`:_}
      <p class="text ${t.status==="disabled"?"muted":""}">${Es(t)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${Ce(a.of("knowledge.type",t.type))}
        ${t.status==="approved"?_:Wr(t)}
        ${t.stale?Ce(a("knowledge.stale"),"fair"):_}
        <span class="quiet">${Jp(e,t)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t.editable&&!l?Zp(e,n,t):_}
      ${s&&!l?Xp(e,t):_}
    </div>
  </article>`}function Jp({hass:e},n){let{subject:t,topic:s,person:i,proposed_by:o,times_used:l}=n;return Te(i&&a("knowledge.only_for",{name:Le(e,i)}),o&&a("knowledge.proposed_by",{name:Le(e,o)}),t&&mt(t),s&&(e.areas[s]?.name??s),n.source==="rule"&&a("knowledge.from_rule"),n.file_name,n.page!==null&&a("knowledge.page",{page:n.page}),l>0&&a("knowledge.used",{count:l}))}function Zp(e,n,t){let s=Ie(a("panel.edit"),Ti,()=>Br(e,n,t));if(!n.is_admin&&!t.person)return s;let i=p=>()=>Ur(e,t,p),o=t.status==="disabled",l=a(t.replaced_by?"panel.restore":"panel.enable");return[t.status!=="approved"||t.stale?ne(o?l:a("panel.approve"),i("approved"),"tonal"):_,s,o?_:Ie(a("panel.disable"),_l,i("disabled"))]}function Xp(e,n){let t={title:a("knowledge.forget"),text:Es(n)},s={kind:"knowledge",id:n.id};return Ie(a("panel.forget"),xn,()=>kt(e,t,s))}var Bi=3;function va(e,{id:n,rating:t}){let[s,i]=[(t??0)>Bi,!!t&&t<Bi],o=l=>()=>eu(e,n,l).catch(p=>e.complain(p));return[Ie(a("activity.thumbs_up"),s?Ml:Ai,o("up"),{pressed:s}),Ie(a("activity.thumbs_down"),i?Rl:Pi,o("down"),{pressed:i})]}function ni({takes_along:e,lesson:n}){return e&&n?a("feedback.takes_along",{text:Es(n)}):""}async function eu(e,n,t){let{item:s}=await e.call("feedback/own",{turn_id:n}),i=s?.comment??"",o=async({comment:l})=>{let p=l===i?{}:{comment:l};await e.call("feedback/submit",{...p,rating:t,turn_id:n}),e.tell(a("activity.noted"))};if(!(t==="up"&&s&&s.rating>Bi)){if(t==="up"&&!i&&!s?.takes_along)return o({});rt(e,{title:a(t==="up"?"activity.rate_again":"activity.what_was_wrong"),body:()=>[s?tu(s):_,$s(a("activity.comment"),"comment",{value:i,required:!1})],confirm:a("activity.send"),submit:o})}}function tu(e){let[n,t]=[e.rating>Bi?"good":"poor",ni(e)];return w`<p class="quiet">${a(`activity.rated_${n}`,{time:tt(e.time)})}</p>
    ${t?at(t,"fair"):_}`}var Kr={positive:["good",$i],partial:["fair",Ll],negative:["bad",yn],neutral:["plain",Ei]},Gr=3;function wa(e,n){let{hass:t}=e,{exchange:s,spoken_in:i}=n,o=n.person?Le(t,n.person):a("activity.someone"),l=s?s.text??a("panel.no_transcript"):a("activity.no_turn");return w`<article class="turn">
    ${Os(t,n.person)}
    <div class="grow">
      <p class="quiet">${Te(Bl(n.time),o,i&&us(t,i))}</p>
      <p class=${s?.text?"strong":"muted"}>${l}</p>
      <p class="muted">${s?.reply}</p>
    </div>
    <div class="actions stack">
      ${n.actions.map(p=>su(e,p))}
      ${s&&!n.actions.length?ru(s.result):_}
    </div>
    <div class="thumbs row">${s?va(e,n):_}</div>
  </article>`}function su(e,n){let t=n.pending?Ce(a("activity.watching"),"info",Dl):Ce(a(`activity.verdict_${n.outcome}`),...Kr[n.outcome]);return w`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${ba(e.hass,n)}</div>
      <p class="quiet">${nu(e.hass,n)}</p>
    </div>
    ${Ie(a("activity.put_right"),Ti,()=>ou(e,n))}
  </div>`}function ba(e,{entity_ids:n,action_type:t,...s}){let i=n.slice(0,Gr).map(v=>lt(e,v));n.length>Gr&&i.push(a("activity.more",{count:n.length-Gr}));let o=Object.entries(s.values).map(([v,h])=>Xn(e,v,h)),l=`${Ci(t)}_`,p=a.has("activity.direction",`${l}on`),u=s.direction&&a.of("activity.direction",(p?l:"")+s.direction),m=p?u&&!((s.values.position??0)%100):s.direction==="off";return Te(i.join(", ")||mt(t),u,...m?[]:o)}function nu(e,n){if(n.pending)return a("activity.watching_text");if(n.revised)return a("activity.revised");let t=[n.applied_rule_ids.length&&a("activity.by_rule"),!n.final&&a("activity.not_final")];return[iu(e,n),...t].filter(Boolean).join(" ")}function iu(e,{reason:n,attribute:t,value:s,evidence:i}){if(n==="adjusted"&&t&&s!==null)return a("activity.adjusted_to",{value:Xn(e,t,s)});let o=i==="none"&&(n==="undone"||n==="adjusted");return a.of(o?"activity.late":"activity.reason",n)}function ru(e){return e==="neutral"?_:e==="success"?w`<div class="answered">
      ${Ce(a("activity.result_success"),...Kr.positive)}
    </div>`:w`<div class="action inset">
    ${Ce(a.of("activity.result",e),...Kr.negative)}
    <p class="quiet">${a.of("activity.because",e)}</p>
  </div>`}function ou(e,n){let t=s=>{let i=!n.pending&&s===n.outcome;return Vi("outcome",s,a(`activity.verdict_${s}`),a(`activity.means_${s}`),i)};rt(e,{title:a("activity.put_right"),body:()=>w`<p>${ba(e.hass,n)}</p>
        <div role="radiogroup" aria-label=${a("panel.outcome")}>${Hi.map(t)}</div>
        <p class="quiet">${a("activity.put_right_hint")}</p>`,confirm:a("panel.save"),submit:s=>e.call("outcome/set",{...s,id:n.id})})}var lu=["person","area","period","outcome","search"],au=["exchanges","outcomes","pending","feedback"];function cu(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var Ts=class extends ge{constructor(){super(...arguments);this.filters=cu();this.turns=new fe(this,"activity/list",au,()=>({...this.page,...this.filters}))}render(){let t=[...Hi,"failed"].map(i=>[i,a.of("activity.verdict",i)]),s=this.status.is_admin;return w`<div class="stack page">
      <div class="card fields" role="search">
        ${is(a("panel.search"),i=>this.filter("search",i))}
        ${s?this.choice("person",Ss(this.hass)):_}
        ${this.choice("area",_t(this.hass))} ${this.choice("period",Pn())}
        ${this.choice("outcome",t)}
      </div>
      ${be(this.turns,i=>this.days(i))}
    </div>`}choice(t,s){let i=[["",a("panel.all")],...s];return yt(a(`panel.${t}`),i,this.filters[t]??"",o=>this.filter(t,o))}filter(t,s){this.filters={...this.filters,[t]:s},this.offset=0}days({items:t,total:s}){if(!s)return w`<div class="card">${this.nothingFound()}</div>`;let i=new Map;for(let l of t){let p=Gl(l.time);i.set(p,[...i.get(p)??[],l])}let o=([l,p])=>w`<section class="card" aria-label=${l}>
        <header><h2>${l}</h2></header>
        ${$e(p,u=>wa(this.session,u))}
      </section>`;return w`${[...i].map(o)} ${this.pager(s)}`}nothingFound(){return lu.some(t=>this.filters[t])?Pt($l,a("panel.no_match"),a("activity.no_match_text")):Pt(_n,a("activity.empty"),a(this.status.is_admin?"activity.empty_text":"activity.empty_own_text"))}};Ts.styles=[He,ye`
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
    `],U([ze()],Ts.prototype,"filters",2),Ts=U([we("jarvis-learning-activity")],Ts);var ya="fault";function xa(e,n){let t=[...a.values("feedback.category").map(i=>[i,a.of("feedback.category",i)]),[ya,a("feedback.fault")]],s=async({category:i})=>{let o=i===ya?{fault:!0}:{category:i};await e.call("feedback/update",{id:n.id,...o})};rt(e,{title:a("feedback.change_category"),body:()=>[ei(a("feedback.kind"),"category",t,n.category??""),w`<p class="quiet">${ni(n)&&a("feedback.lesson_may_go")}</p>`],confirm:a("panel.save"),submit:s})}function _a(e,{id:n,text:t}){let s=async i=>{let o=await e.call("feedback/update",{id:n,...i});Rn(e,o,a("feedback.lesson_added"))};rt(e,{title:a("feedback.add_lesson"),body:()=>[w`<p class="text">${t&&a("panel.quoted",{text:t})}</p>`,$s(a("knowledge.behaviour"),"lesson")],confirm:a("panel.save"),submit:s})}var pu=["pending","actionable","resolved","dismissed"],uu={critical:"bad",high:"bad",medium:"fair"},Yr=4,Ws=class extends ge{constructor(){super(...arguments);this.wanted="";this.queue=new fe(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return w`<div class="stack page">
      ${be(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:s,statuses:i,categories:o}){let l=Object.values(i).reduce((v,h)=>v+h,0);if(!l)return w`<div class="card">
        ${Pt(xl,a("feedback.empty"),a("feedback.empty_text"))}
      </div>`;let p=()=>this.session.act("feedback/triage",{},v=>a("feedback.classified",{count:v.items.length})),u=this.status.is_admin?ne(a("feedback.classify"),p,"tonal",ml):_,m=s?$e(t,v=>this.row(v)):w`<p class="muted">${a("panel.no_match")}</p>`;return w`${oe(a("feedback.queue"),this.counts(l,i,o),{hint:a("feedback.hint"),tools:u})}
      <div class="card">${m}</div>
      ${this.pager(s)}`}counts(t,s,i){let o=(u,m=0)=>`${u} (${Gt(m)})`,l=pu.map(u=>[u,o(a(`feedback.status_${u}`),s[u])]),p=u=>Object.assign(this,{wanted:u,offset:0});return w`<div class="stack">
      ${Tn(a("panel.status"),[["",o(a("panel.all"),t)],...l],this.wanted,p)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(i).map(([u,m])=>Ce(o(a.of("feedback.category",u),m)))}
      </div>
    </div>`}row(t){let s=t.rating>=Yr,i=a(s?"feedback.good":"feedback.poor"),o=Le(this.hass,t.person),l=t.speaker&&a("feedback.turn_of",{name:Le(this.hass,t.speaker)}),p=t.group_size>1&&a("feedback.similar",{count:t.group_size-1}),u=t.triaged_by&&a.of("feedback.by",t.triaged_by);return w`<article class="row top">
      <span class="badge ${s?"good":"bad"}" role="img" aria-label=${i}>
        ${gt(s?Ai:Pi)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||i}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${Te(o,l,tt(t.time),p,u)}</p>
        </div>
        <div>
          ${ii(a("feedback.asked"),t.text)} ${ii(a("feedback.answer"),t.reply)}
          ${ii(a("feedback.earlier"),t.earlier_comments&&Te(...t.earlier_comments.split(`
`)))}
          ${ii(a("feedback.cause"),t.root_cause)}
          ${ii(a("feedback.remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):_}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:s,status:i}){let o=i==="pending"||i==="actionable";return[t&&o?Ce(a.of("feedback.urgency",t),uu[t]):_,s?Ce(a.of("feedback.category",s)):_,Ce(a.of("feedback.status",i),o?"info":i==="resolved"?"good":"plain")]}lesson(t){let s=()=>Ur(this.session,t,"approved"),i=t.type==="lesson",o=[ne(a("panel.edit"),()=>Br(this.session,this.status,t)),ne(i?a("feedback.approve_lesson"):a("panel.approve"),s,"tonal")],l=t.status==="pending";return!i&&!l?_:w`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${a.of("knowledge.type",t.type)}</h3>
          ${Wr(t)}
        </div>
        ${i?w`<p class="text">${Es(t)}</p>`:_}
      </div>
      ${this.status.is_admin&&l?w`<div class="row wrap buttons">${o}</div>`:_}
    </div>`}buttons(t){let{id:s,status:i,issue_url:o,rating:l}=t,p=[t.comment??t.text,ni(t)].filter(Boolean).join(`

`),u={title:a("feedback.forget"),text:p},m=()=>kt(this.session,u,{kind:"feedback",id:s}),v=(y,k)=>ne(y,()=>this.session.act("feedback/update",{id:s,status:k})),h={pending:[v(a("panel.dismiss"),"dismissed"),v(a("feedback.mark_actionable"),"actionable")],actionable:[v(a("panel.dismiss"),"dismissed"),v(a("feedback.resolve"),"resolved")],dismissed:[v(a("feedback.restore"),"actionable")],resolved:l<Yr?[v(a("feedback.restore"),"actionable")]:[]};return[ne(a("panel.forget"),m,"danger"),o?.startsWith("https://github.com/")?du(o):_,this.status.is_admin&&l<Yr?this.sorting(t):_,this.status.is_admin?h[i]:_]}sorting(t){let s=t.lesson?.type==="lesson"&&t.lesson.status!=="disabled";return[ne(a("feedback.change_category"),()=>xa(this.session,t)),s?_:ne(a("feedback.add_lesson"),()=>_a(this.session,t))]}};U([ze()],Ws.prototype,"wanted",2),Ws=U([we("jarvis-learning-feedback")],Ws);function ii(e,n){return n?w`<p><span class="muted">${e}:</span> ${n}</p>`:_}function du(e){return w`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${a("feedback.open_issue")}${gt(Tl)}
  </a>`}var ka=100,fu=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;async function Sa(e,n,t){let s=await mu(e.hass),i=[],o=p=>{let u=s.filter(v=>i.every(h=>v.words.includes(h))),m=v=>{i=Oa(v).split(/\s+/),p()};return w`<p class="text">${n}</p>
      ${is(a("panel.search"),m)}
      <div
        role="radiogroup"
        aria-label=${a("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${An(u.slice(0,ka),({id:v})=>v,({id:v,name:h,hint:y})=>Vi("target",v,h,y))}
        ${u.length>ka?w`<p class="quiet">${a("fixes.narrow_down")}</p>`:_}
        ${u.length?_:w`<p class="muted">${a("panel.no_match")}</p>`}
      </div>`},l=async({target:p})=>{if(!p)throw new Error(a("fixes.pick_first"));await t(p.includes(".")?{entity_id:p}:{area:p})};rt(e,{title:a("fixes.what_was_meant"),body:o,confirm:a("fixes.apply"),submit:l})}function Oa(e){return e.normalize("NFD").replace(/\p{M}/gu,"").toLowerCase()}function $a(e,n,t,s=[]){return{id:e,name:n,hint:t,words:Oa([e,n,t,...s].join(" "))}}async function mu(e){let n=p=>{let u=e.entities[p];return!fu.test(p)&&!u?.entity_category&&u?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(n),s={type:"config/entity_registry/get_entries",entity_ids:t},i=await e.connection.sendMessagePromise(s).catch(()=>({})),o=t.map(p=>{let u=e.entities[p],m=e.areas[u?.area_id??e.devices[u?.device_id??""]?.area_id??""],v=Te(...i[p]?.aliases??[],mt(p.split(".")[0]??""),m?.name);return $a(p,lt(e,p),v,m?.aliases)}),l=Object.values(e.areas).map(({area_id:p,name:u,aliases:m})=>$a(p,u,Te(...m,a("fixes.whole_area"))));return[...o,...l].sort((p,u)=>p.name.localeCompare(u.name))}var Us=class extends ge{constructor(){super(...arguments);this.fixes=new fe(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return w`<div class="stack page">${be(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:s}){let i=t.filter(m=>m.status==="open"),o=t.filter(m=>m.status!=="open"),l=m=>$e(m,v=>this.row(v)),p=a(this.status.is_admin?"fixes.hint":"fixes.hint_own"),u=i.length?l(i):Pt(gl,a("fixes.empty"),a("fixes.empty_text"));return[i.length||!this.offset?oe(a("fixes.open"),u,{hint:p}):_,o.length?oe(a("fixes.closed"),l(o)):_,this.pager(s)]}row(t){let s=t.person&&Le(this.hass,t.person);return w`<article class="row wrap">
      <div class="what row top grow">
        <span
          class="badge ${t.status==="open"?"bad":"plain"}"
          title=${a("fixes.times",{count:t.count})}
        >
          ${t.count}×
        </span>
        <div class="grow">
          <h3 class="strong">${this.subject(t)}</h3>
          <p>${t.advice}</p>
          <p class="quiet">
            ${Te(a.of("fixes.problem",t.problem),s,a("fixes.last",{time:tt(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:s}){return t?a("panel.quoted",{text:t}):s?lt(this.hass,s):a("panel.no_transcript")}buttons(t){let{id:s,suggestion:i}=t,o=(p,u)=>()=>this.session.act("fix/apply",{id:s,...p},u);if(!this.status.is_admin){let p={title:a("fixes.forget"),text:this.subject(t)},u=()=>kt(this.session,p,{kind:"fixes",id:s});return ne(a("panel.forget"),u,"danger")}if(t.status!=="open"){let p=a(t.status==="resolved"?"fixes.reopen":"panel.undo");return ne(p,o({undo:!0},()=>a("fixes.undone")),"",Ri)}let l=()=>Sa(this.session,this.subject(t),async p=>this.session.tell(Ea(await this.session.call("fix/apply",{id:s,...p}))));return[ne(a("panel.dismiss"),o({dismiss:!0},()=>a("fixes.dismissed"))),t.problem==="no_effect"?_:ne(a("fixes.pick"),l),i?ne(a(`fixes.apply_${i.kind}`),o({},Ea),"tonal"):_]}};Us.styles=[He,ye`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Us=U([we("jarvis-learning-fixes")],Us);function Ea({alias:e}){return e?a("fixes.applied_alias",{alias:e}):a("fixes.applied")}function Gi(e,n,t){let s=i=>w`<tr>
      <th scope="row">${i[1]}</th>
      ${n.map(o=>w`<td>${t(i,o)}</td>`)}
    </tr>`;return w`<div class="grid">
    <table style=${Fi({"--column":`${80/n.length}%`})}>
      <thead>
        <tr>
          <td></td>
          ${n.map(([,i])=>w`<th scope="col">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${e.map(s)}
      </tbody>
    </table>
  </div>`}var Ki=ye`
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
`;var gu=20*1024*1024;async function Ta(e,n,t,s,i){if(n.size>gu)throw new Error(a("knowledge.too_large",{name:n.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken(),i.throwIfAborted();let o=await hu(e,n,s,i);return s("reading",0),vu(e,{file_id:o,...t},s,i)}function hu({hass:e},n,t,s){return new Promise((i,o)=>{let[l,p]=[new XMLHttpRequest,new FormData];p.append("file",n,n.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),l.open("POST",e.hassUrl("/api/file_upload")),l.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),l.responseType="json",l.upload.onprogress=u=>t("sending",u.loaded/u.total),l.onabort=()=>o(s.reason),l.onerror=()=>o(new Error(a("knowledge.upload_offline"))),l.onload=()=>l.status===200?i(l.response.file_id):o(new Error(a("knowledge.upload_failed",{status:l.status}))),s.addEventListener("abort",()=>l.abort()),l.send(p)})}function vu(e,n,t,s){let{connection:i}=e.hass;return new Promise((o,l)=>{let p=()=>{i.removeEventListener("ready",m),s.removeEventListener("abort",v)},u=()=>{p(),k.then(S=>S()).catch(()=>{})},m=()=>{p(),l(new Error(a("knowledge.upload_interrupted")))},v=()=>{u(),l(s.reason)},h=S=>"progress"in S?(S.stored&&s.removeEventListener("abort",v),t("reading",S.progress)):(u(),"ids"in S?o(S):l(S.error)),y=e.message("document/add",n),k=i.subscribeMessage(h,y,{resubscribe:!1});k.catch(l),i.addEventListener("ready",m),s.addEventListener("abort",v)})}function Pa(e,n,t){rt(e,{title:a("knowledge.add_title"),body:()=>[$s(a("knowledge.text"),"text"),si(e.hass,t??{},a("knowledge.automatic")),Ui(e.hass,n,n.is_admin?"":n.person??"")],confirm:a("panel.save"),submit:async s=>{let i=s.person?{scope:"person",type:"preference"}:{scope:"household"},o=await e.call("knowledge/add",{...s,...i}),l=o.result==="added"&&o.status==="pending";Rn(e,o,a(`knowledge.result_${l?"pending":o.result}`))}})}function Aa(e,n){let t,s=()=>w`<label class="field">
        ${a("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${si(e.hass,n??{},a("knowledge.automatic"))}
      ${t?wu(...t):_}`,i=async({file:o,...l},p,u)=>{let m=(...v)=>{t=v,p()};try{bu(e,await Ta(e,o,l,m,u))}finally{t=void 0}};rt(e,{title:a("knowledge.upload_title"),body:s,confirm:a("knowledge.upload"),submit:i})}function wu(e,n){return w`<div
    role="progressbar"
    aria-label=${a(`knowledge.${e}`)}
    aria-valuenow=${Math.round(n*100)}
  >
    <p class="quiet">${a(`knowledge.${e}`)} ${it(n)}</p>
    ${On(n)}
  </div>`}function bu(e,{ids:n,document_id:t,unchanged:s,replaced:i}){if(s)return e.tell(a("knowledge.same_file"));if(!i)return e.tell(a("knowledge.uploaded",{count:n.length}));let{file_name:o,added:l,removed:p}=i;e.tellWithUndo(a("knowledge.replaced_file",{name:o,added:l,removed:p}),()=>e.call("document/restore",{document_id:t}))}function Ra(e,n,t,s){let i=n.filter(m=>yu(e,m)),o=xt(i.map(({subject:m})=>[m,mt(m)])),l=i.flatMap(({topics:m})=>m).filter(({topic:m})=>m),p=new Map(l.map(({topic:m,name:v})=>[m??"",v??""])),u=[["",a("knowledge.in_all")],...xt([...new Map([...p,..._t(e)])])];return Gi(o,u,([m,v],[h,y])=>{let k=i.find(T=>T.subject===m),S=k?.topics.find(T=>(T.topic??"")===h),R=(h?S:k)?.entries??0,F=S?.failures??0,q={subject:m,topic:h,label:h?`${v} · ${y}`:v},O=t?.subject===m&&t.topic===h,z=F?a("knowledge.gap_text",{count:F}):a("knowledge.count",{count:R});return w`<button
      class="cell ${F?"gap":R?"known":""}"
      title=${z}
      aria-label="${q.label}: ${z}"
      aria-current=${O}
      @click=${()=>s(O?void 0:q)}
    >
      ${F?w`<small>${a("knowledge.gap",{count:F})}</small>`:R?Gt(R):""}
    </button>`})}function yu(e,{subject:n,entries:t,pending:s,sources:i}){return!(!s&&t===i.shipped)||Object.keys(e.states).some(l=>l.startsWith(`${n}.`))}var Qr=["knowledge","rules"],xu=20,_u=["pending","disabled"],rs=class extends ge{constructor(){super(...arguments);this.words="";this.wanted="";this.map=new fe(this,"knowledge/map",[...Qr,"outcomes","fixes"]);this.entries=new fe(this,"knowledge/list",Qr,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic,status:this.wanted}));this.hits=new fe(this,"knowledge/search",Qr,()=>this.words?{query:this.words,limit:xu}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),s=be(this.map,({subjects:o})=>Ra(this.hass,o,this.place,t)),i=w`<div class="stack" style="--gap: 16px">
      ${is(a("knowledge.search"),o=>this.words=o)}
      ${this.place&&!this.words?w`<div>${ne(this.place.label,()=>t(),"tonal",yn)}</div>`:_}
      ${this.words?this.found():[this.statusFilter(),this.listed()]}
    </div>`;return w`<div class="stack page">
      ${oe(a("knowledge.map"),s,{hint:a("knowledge.map_hint")})}
      <div class="columns">
        ${oe(a("knowledge.entries"),i,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?_:ne(a("knowledge.add"),()=>Pa(this.session,this.status,this.place),"tonal",_s)}statusFilter(){let t=_u.map(i=>[i,a(`knowledge.status_${i}`)]),s=i=>Object.assign(this,{wanted:i,offset:0});return Tn(a("panel.status"),[["",a("panel.all")],...t],this.wanted,s)}found(){return be(this.hits,({items:t})=>t.length?this.rows(t):w`<p class="muted">${a("panel.no_match")}</p>`)}listed(){return be(this.entries,({items:t,total:s})=>s?[this.rows(t),this.pager(s)]:this.wanted?w`<p class="muted">${a("panel.no_match")}</p>`:Pt(ki,a("knowledge.empty"),a("knowledge.empty_text")))}rows(t){let s=i=>this.mayChange({...i,person:i.person??i.proposed_by});return $e(t,i=>ha(this.session,this.status,i,s(i)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),s=ne(a("knowledge.upload"),()=>Aa(this.session,this.place),"tonal",Cl),i=t.length?$e(t,o=>this.document(o)):w`<p class="muted">${a("knowledge.no_documents")}</p>`;return oe(a("knowledge.documents"),i,{tools:this.status.is_admin?s:_})}document({document_id:t,file_name:s,passages:i,...o}){let l=()=>this.session.act("document/restore",{document_id:t},()=>a("knowledge.version_restored")),p={title:a("knowledge.forget_document"),text:o.has_earlier_version?a("knowledge.both_versions",{name:s}):s,command:"document/remove"},u=()=>kt(this.session,p,{document_id:t});return w`<div class="row">
      <span class="badge plain">${gt(kl)}</span>
      <div class="grow">
        <p>${s}</p>
        <p class="quiet">${a("knowledge.passages",{count:i})}</p>
      </div>
      ${this.status.is_admin&&o.has_earlier_version?Ie(a("knowledge.restore_version"),_n,l):_}
      ${this.status.is_admin?Ie(a("knowledge.remove_document"),xn,u):_}
    </div>`}};rs.styles=[He,Ki,ye`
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
    `],U([ze()],rs.prototype,"place",2),U([ze()],rs.prototype,"words",2),U([ze()],rs.prototype,"wanted",2),rs=U([we("jarvis-learning-knowledge")],rs);var ku="uplot",$u="u-hz",Su="u-vt",Ou="u-title",Eu="u-wrap",Tu="u-under",Pu="u-over",Au="u-axis",Ks="u-off",Ru="u-select",Mu="u-cursor-x",Du="u-cursor-y",Lu="u-cursor-pt",Cu="u-legend",Fu="u-live",ju="u-inline",Iu="u-series",Nu="u-marker",Ma="u-label",zu="u-value",oi="width",li="height";var Da="bottom",Mn="left",Jr="right",go="#000",La=go+"0",Zr="mousemove",Ca="mousedown",Xr="mouseup",Fa="mouseenter",ja="mouseleave",Ia="dblclick",Hu="resize",Vu="scroll",Na="change",Xi="dppxchange",ho="--",Nn=typeof window<"u",io=Nn?document:null,Ln=Nn?window:null,qu=Nn?navigator:null,ue,Yi;function ro(){let e=devicePixelRatio;ue!=e&&(ue=e,Yi&&lo(Na,Yi,ro),Yi=matchMedia(`(min-resolution: ${ue-.001}dppx) and (max-resolution: ${ue+.001}dppx)`),Ys(Na,Yi,ro),Ln.dispatchEvent(new CustomEvent(Xi)))}function At(e,n){if(n!=null){let t=e.classList;!t.contains(n)&&t.add(n)}}function oo(e,n){let t=e.classList;t.contains(n)&&t.remove(n)}function Pe(e,n,t){e.style[n]=t+"px"}function Kt(e,n,t,s){let i=io.createElement(e);return n!=null&&At(i,n),t?.insertBefore(i,s),i}function zt(e,n){return Kt("div",e,n)}var za=new WeakMap;function os(e,n,t,s,i){let o="translate("+n+"px,"+t+"px)",l=za.get(e);o!=l&&(e.style.transform=o,za.set(e,o),n<0||t<0||n>s||t>i?At(e,Ks):oo(e,Ks))}var Ha=new WeakMap;function Va(e,n,t){let s=n+t,i=Ha.get(e);s!=i&&(Ha.set(e,s),e.style.background=n,e.style.borderColor=t)}var qa=new WeakMap;function Wa(e,n,t,s){let i=n+""+t,o=qa.get(e);i!=o&&(qa.set(e,i),e.style.height=t+"px",e.style.width=n+"px",e.style.marginLeft=s?-n/2+"px":0,e.style.marginTop=s?-t/2+"px":0)}var vo={passive:!0},Wu={...vo,capture:!0};function Ys(e,n,t,s){n.addEventListener(e,t,s?Wu:vo)}function lo(e,n,t,s){n.removeEventListener(e,t,vo)}Nn&&ro();function Yt(e,n,t,s){let i;t=t||0,s=s||n.length-1;let o=s<=2147483647;for(;s-t>1;)i=o?t+s>>1:Rt((t+s)/2),n[i]<e?t=i:s=i;return e-n[t]<=n[s]-e?t:s}function wc(e){return(t,s,i)=>{let o=-1,l=-1;for(let p=s;p<=i;p++)if(e(t[p])){o=p;break}for(let p=i;p>=s;p--)if(e(t[p])){l=p;break}return[o,l]}}var bc=e=>e!=null,yc=e=>e!=null&&e>0,sr=wc(bc),Uu=wc(yc);function Bu(e,n,t,s=0,i=!1){let o=i?Uu:sr,l=i?yc:bc;[n,t]=o(e,n,t);let p=e[n],u=e[n];if(n>-1)if(s==1)p=e[n],u=e[t];else if(s==-1)p=e[t],u=e[n];else for(let m=n;m<=t;m++){let v=e[m];l(v)&&(v<p?p=v:v>u&&(u=v))}return[p??xe,u??-xe]}function nr(e,n,t,s){let i=Ga(e),o=Ga(n);e==n&&(i==-1?(e*=t,n/=t):(e/=t,n*=t));let l=t==10?fs:xc,p=i==1?Rt:Ht,u=o==1?Ht:Rt,m=p(l(Ge(e))),v=u(l(Ge(n))),h=Cn(t,m),y=Cn(t,v);return t==10&&(m<0&&(h=_e(h,-m)),v<0&&(y=_e(y,-v))),s||t==2?(e=h*i,n=y*o):(e=Sc(e,h),n=ir(n,y)),[e,n]}function wo(e,n,t,s){let i=nr(e,n,t,s);return e==0&&(i[0]=0),n==0&&(i[1]=0),i}var bo=.1,Ua={mode:3,pad:bo},ci={pad:0,soft:null,mode:0},Gu={min:ci,max:ci};function er(e,n,t,s){return rr(t)?Ba(e,n,t):(ci.pad=t,ci.soft=s?0:null,ci.mode=s?3:0,Ba(e,n,Gu))}function ce(e,n){return e??n}function Ku(e,n,t){for(n=ce(n,0),t=ce(t,e.length-1);n<=t;){if(e[n]!=null)return!0;n++}return!1}function Ba(e,n,t){let s=t.min,i=t.max,o=ce(s.pad,0),l=ce(i.pad,0),p=ce(s.hard,-xe),u=ce(i.hard,xe),m=ce(s.soft,xe),v=ce(i.soft,-xe),h=ce(s.mode,0),y=ce(i.mode,0),k=n-e,S=fs(k),R=ht(Ge(e),Ge(n)),F=fs(R),q=Ge(F-S);(k<1e-24||q>10)&&(k=0,(e==0||n==0)&&(k=1e-24,h==2&&m!=xe&&(o=0),y==2&&v!=-xe&&(l=0)));let O=k||R||1e3,z=fs(O),T=Cn(10,Rt(z)),Z=O*(k==0?e==0?.1:1:o),C=_e(Sc(e-Z,T/10),24),X=e>=m&&(h==1||h==3&&C<=m||h==2&&C>=m)?m:xe,Y=ht(p,C<X&&e>=X?X:Qt(X,C)),se=O*(k==0?n==0?.1:1:l),K=_e(ir(n+se,T/10),24),P=n<=v&&(y==1||y==3&&K>=v||y==2&&K<=v)?v:-xe,J=Qt(u,K>P&&n<=P?P:ht(P,K));return Y==J&&Y==0&&(J=100),[Y,J]}var Yu=new Intl.NumberFormat(Nn?qu.language:"en-US"),yo=e=>Yu.format(e),Mt=Math,Zi=Mt.PI,Ge=Mt.abs,Rt=Mt.floor,Be=Mt.round,Ht=Mt.ceil,Qt=Mt.min,ht=Mt.max,Cn=Mt.pow,Ga=Mt.sign,fs=Mt.log10,xc=Mt.log2,Qu=(e,n=1)=>Mt.sinh(e)*n,eo=(e,n=1)=>Mt.asinh(e/n),xe=1/0;function Ka(e){return(fs((e^e>>31)-(e>>31))|0)+1}function ao(e,n,t){return Qt(ht(e,n),t)}function _c(e){return typeof e=="function"}function ie(e){return _c(e)?e:()=>e}var Ju=()=>{},kc=e=>e,$c=(e,n)=>n,Zu=e=>null,Ya=e=>!0,Qa=(e,n)=>e==n,Xu=/\.\d*?(?=9{6,}|0{6,})/gm,Qs=e=>{if(Ec(e)||As.has(e))return e;let n=`${e}`,t=n.match(Xu);if(t==null)return e;let s=t[0].length-1;if(n.indexOf("e-")!=-1){let[i,o]=n.split("e");return+`${Qs(i)}e${o}`}return _e(e,s)};function Bs(e,n){return Qs(_e(Qs(e/n))*n)}function ir(e,n){return Qs(Ht(Qs(e/n))*n)}function Sc(e,n){return Qs(Rt(Qs(e/n))*n)}function _e(e,n=0){if(Ec(e))return e;let t=10**n,s=e*t*(1+Number.EPSILON);return Be(s)/t}var As=new Map;function Oc(e){return((""+e).split(".")[1]||"").length}function ui(e,n,t,s){let i=[],o=s.map(Oc);for(let l=n;l<t;l++){let p=Ge(l),u=_e(Cn(e,l),p);for(let m=0;m<s.length;m++){let v=e==10?+`${s[m]}e${l}`:s[m]*u,h=(l>=0?0:p)+(l>=o[m]?0:o[m]),y=e==10?v:_e(v,h);i.push(y),As.set(y,h)}}return i}var pi={},xo=[],Fn=[null,null],Ps=Array.isArray,Ec=Number.isInteger,ed=e=>e===void 0;function Ja(e){return typeof e=="string"}function rr(e){let n=!1;if(e!=null){let t=e.constructor;n=t==null||t==Object}return n}function td(e){return e!=null&&typeof e=="object"}var sd=Object.getPrototypeOf(Uint8Array),Tc="__proto__";function jn(e,n=rr){let t;if(Ps(e)){let s=e.find(i=>i!=null);if(Ps(s)||n(s)){t=Array(e.length);for(let i=0;i<e.length;i++)t[i]=jn(e[i],n)}else t=e.slice()}else if(e instanceof sd)t=e.slice();else if(n(e)){t={};for(let s in e)s!=Tc&&(t[s]=jn(e[s],n))}else t=e;return t}function Ve(e){let n=arguments;for(let t=1;t<n.length;t++){let s=n[t];for(let i in s)i!=Tc&&(rr(e[i])?Ve(e[i],jn(s[i])):e[i]=jn(s[i]))}return e}var nd=0,id=1,rd=2;function od(e,n,t){for(let s=0,i,o=-1;s<n.length;s++){let l=n[s];if(l>o){for(i=l-1;i>=0&&e[i]==null;)e[i--]=null;for(i=l+1;i<t&&e[i]==null;)e[o=i++]=null}}}function ld(e,n){if(pd(e)){let l=e[0].slice();for(let p=1;p<e.length;p++)l.push(...e[p].slice(1));return ud(l[0])||(l=cd(l)),l}let t=new Set;for(let l=0;l<e.length;l++){let u=e[l][0],m=u.length;for(let v=0;v<m;v++)t.add(u[v])}let s=[Array.from(t).sort((l,p)=>l-p)],i=s[0].length,o=new Map;for(let l=0;l<i;l++)o.set(s[0][l],l);for(let l=0;l<e.length;l++){let p=e[l],u=p[0];for(let m=1;m<p.length;m++){let v=p[m],h=Array(i).fill(void 0),y=n?n[l][m]:id,k=[];for(let S=0;S<v.length;S++){let R=v[S],F=o.get(u[S]);R===null?y!=nd&&(h[F]=R,y==rd&&k.push(F)):h[F]=R}od(h,k,i),s.push(h)}}return s}var ad=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function cd(e){let n=e[0],t=n.length,s=Array(t);for(let o=0;o<s.length;o++)s[o]=o;s.sort((o,l)=>n[o]-n[l]);let i=[];for(let o=0;o<e.length;o++){let l=e[o],p=Array(t);for(let u=0;u<t;u++)p[u]=l[s[u]];i.push(p)}return i}function pd(e){let n=e[0][0],t=n.length;for(let s=1;s<e.length;s++){let i=e[s][0];if(i.length!=t)return!1;if(i!=n){for(let o=0;o<t;o++)if(i[o]!=n[o])return!1}}return!0}function ud(e,n=100){let t=e.length;if(t<=1)return!0;let s=0,i=t-1;for(;s<=i&&e[s]==null;)s++;for(;i>=s&&e[i]==null;)i--;if(i<=s)return!0;let o=ht(1,Rt((i-s+1)/n));for(let l=e[s],p=s+o;p<=i;p+=o){let u=e[p];if(u!=null){if(u<=l)return!1;l=u}}return!0}var Pc=["January","February","March","April","May","June","July","August","September","October","November","December"],Ac=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function Rc(e){return e.slice(0,3)}var dd=Ac.map(Rc),fd=Pc.map(Rc),md={MMMM:Pc,MMM:fd,WWWW:Ac,WWW:dd};function ri(e){return(e<10?"0":"")+e}function gd(e){return(e<10?"00":e<100?"0":"")+e}var hd={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,n)=>n.MMMM[e.getMonth()],MMM:(e,n)=>n.MMM[e.getMonth()],MM:e=>ri(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>ri(e.getDate()),D:e=>e.getDate(),WWWW:(e,n)=>n.WWWW[e.getDay()],WWW:(e,n)=>n.WWW[e.getDay()],HH:e=>ri(e.getHours()),H:e=>e.getHours(),h:e=>{let n=e.getHours();return n==0?12:n>12?n-12:n},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>ri(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>ri(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>gd(e.getMilliseconds())};function _o(e,n){n=n||md;let t=[],s=/\{([a-z]+)\}|[^{]+/gi,i;for(;i=s.exec(e);)t.push(i[0][0]=="{"?hd[i[1]]:i[0]);return o=>{let l="";for(let p=0;p<t.length;p++)l+=typeof t[p]=="string"?t[p]:t[p](o,n);return l}}var vd=new Intl.DateTimeFormat().resolvedOptions().timeZone;function wd(e,n){let t;return n=="UTC"||n=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):n==vd?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:n})),t.setMilliseconds(e.getMilliseconds())),t}var Mc=e=>e%1==0,tr=[1,2,2.5,5],bd=ui(10,-32,0,tr),Dc=ui(10,0,32,tr),yd=Dc.filter(Mc),Gs=bd.concat(Dc),ko=`
`,Lc="{YYYY}",Za=ko+Lc,Cc="{M}/{D}",ai=ko+Cc,Qi=ai+"/{YY}",Fc="{aa}",xd="{h}:{mm}",Dn=xd+Fc,Xa=ko+Dn,ec=":{ss}",me=null;function jc(e){let n=e*1e3,t=n*60,s=t*60,i=s*24,o=i*30,l=i*365,u=(e==1?ui(10,0,3,tr).filter(Mc):ui(10,-3,0,tr)).concat([n,n*5,n*10,n*15,n*30,t,t*5,t*10,t*15,t*30,s,s*2,s*3,s*4,s*6,s*8,s*12,i,i*2,i*3,i*4,i*5,i*6,i*7,i*8,i*9,i*10,i*15,o,o*2,o*3,o*4,o*6,l,l*2,l*5,l*10,l*25,l*50,l*100]),m=[[l,Lc,me,me,me,me,me,me,1],[i*28,"{MMM}",Za,me,me,me,me,me,1],[i,Cc,Za,me,me,me,me,me,1],[s,"{h}"+Fc,Qi,me,ai,me,me,me,1],[t,Dn,Qi,me,ai,me,me,me,1],[n,ec,Qi+" "+Dn,me,ai+" "+Dn,me,Xa,me,1],[e,ec+".{fff}",Qi+" "+Dn,me,ai+" "+Dn,me,Xa,me,1]];function v(h){return(y,k,S,R,F,q)=>{let O=[],z=F>=l,T=F>=o&&F<l,Z=h(S),C=_e(Z*e,3),X=to(Z.getFullYear(),z?0:Z.getMonth(),T||z?1:Z.getDate()),Y=_e(X*e,3);if(T||z){let se=T?F/o:0,K=z?F/l:0,P=C==Y?C:_e(to(X.getFullYear()+K,X.getMonth()+se,1)*e,3),J=new Date(Be(P/e)),j=J.getFullYear(),B=J.getMonth();for(let V=0;P<=R;V++){let re=to(j+K*V,B+se*V,1),H=re-h(_e(re*e,3));P=_e((+re+H)*e,3),P<=R&&O.push(P)}}else{let se=F>=i?i:F,K=Rt(S)-Rt(C),P=Y+K+ir(C-Y,se);O.push(P);let J=h(P),j=J.getHours()+J.getMinutes()/t+J.getSeconds()/s,B=F/s,V=y.axes[k]._space,re=q/V;for(;P=_e(P+F,e==1?0:3),!(P>R);)if(B>1){let H=Rt(_e(j+B,6))%24,le=h(P).getHours()-H;le>1&&(le=-1),P-=le*s,j=(j+B)%24;let he=O[O.length-1];_e((P-he)/F,3)*re>=.7&&O.push(P)}else O.push(P)}return O}}return[u,m,v]}var[_d,kd,$d]=jc(1),[Sd,Od,Ed]=jc(.001);ui(2,-53,53,[1]);function tc(e,n){return e.map(t=>t.map((s,i)=>i==0||i==8||s==null?s:n(i==1||t[8]==0?s:t[1]+s)))}function sc(e,n){return(t,s,i,o,l)=>{let p=n.find(S=>l>=S[0])||n[n.length-1],u,m,v,h,y,k;return s.map(S=>{let R=e(S),F=R.getFullYear(),q=R.getMonth(),O=R.getDate(),z=R.getHours(),T=R.getMinutes(),Z=R.getSeconds(),C=F!=u&&p[2]||q!=m&&p[3]||O!=v&&p[4]||z!=h&&p[5]||T!=y&&p[6]||Z!=k&&p[7]||p[1];return u=F,m=q,v=O,h=z,y=T,k=Z,C(R)})}}function Td(e,n){let t=_o(n);return(s,i,o,l,p)=>i.map(u=>t(e(u)))}function to(e,n,t){return new Date(e,n,t)}function nc(e,n){return n(e)}var Pd="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function ic(e,n){return(t,s,i,o)=>o==null?ho:n(e(s))}function Ad(e,n){let t=e.series[n];return t.width?t.stroke(e,n):t.points.width?t.points.stroke(e,n):null}function Rd(e,n){return e.series[n].fill(e,n)}var Md={show:!0,live:!0,isolate:!1,mount:Ju,markers:{show:!0,width:2,stroke:Ad,fill:Rd,dash:"solid"},idx:null,idxs:null,values:[]};function Dd(e,n){let t=e.cursor.points,s=zt(),i=t.size(e,n);Pe(s,oi,i),Pe(s,li,i);let o=i/-2;Pe(s,"marginLeft",o),Pe(s,"marginTop",o);let l=t.width(e,n,i);return l&&Pe(s,"borderWidth",l),s}function Ld(e,n){let t=e.series[n].points;return t._fill||t._stroke}function Cd(e,n){let t=e.series[n].points;return t._stroke||t._fill}function Fd(e,n){return e.series[n].points.size}var so=[0,0];function jd(e,n,t){return so[0]=n,so[1]=t,so}function Ji(e,n,t,s=!0){return i=>{i.button==0&&(!s||i.target==n)&&t(i)}}function no(e,n,t,s=!0){return i=>{(!s||i.target==n)&&t(i)}}var Id={show:!0,x:!0,y:!0,lock:!1,move:jd,points:{one:!1,show:Dd,size:Fd,width:0,stroke:Cd,fill:Ld},bind:{mousedown:Ji,mouseup:Ji,click:Ji,dblclick:Ji,mousemove:no,mouseleave:no,mouseenter:no},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,n)=>{n.stopPropagation(),n.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,n,t,s,i)=>s-i,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},Ic={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},$o=Ve({},Ic,{filter:$c}),Nc=Ve({},$o,{size:10}),zc=Ve({},Ic,{show:!1}),So='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',Hc="bold "+So,Vc=1.5,rc={show:!0,scale:"x",stroke:go,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Hc,side:2,grid:$o,ticks:Nc,border:zc,font:So,lineGap:Vc,rotate:0},Nd="Value",zd="Time",oc={show:!0,scale:"x",auto:!1,sorted:1,min:xe,max:-xe,idxs:[]};function Hd(e,n,t,s,i){return n.map(o=>o==null?"":yo(o))}function Vd(e,n,t,s,i,o,l){let p=[],u=As.get(i)||0;t=l?t:_e(ir(t,i),u);for(let m=t;m<=s;m=_e(m+i,u))p.push(Object.is(m,-0)?0:m);return p}function co(e,n,t,s,i,o,l){let p=[],u=e.scales[e.axes[n].scale].log,m=u==10?fs:xc,v=Rt(m(t));i=Cn(u,v),u==10&&(i=Gs[Yt(i,Gs)]);let h=t,y=i*u;u==10&&(y=Gs[Yt(y,Gs)]);do p.push(h),h=h+i,u==10&&!As.has(h)&&(h=_e(h,As.get(i))),h>=y&&(i=h,y=i*u,u==10&&(y=Gs[Yt(y,Gs)]));while(h<=s);return p}function qd(e,n,t,s,i,o,l){let u=e.scales[e.axes[n].scale].asinh,m=s>u?co(e,n,ht(u,t),s,i):[u],v=s>=0&&t<=0?[0]:[];return(t<-u?co(e,n,ht(u,-s),-t,i):[u]).reverse().map(y=>-y).concat(v,m)}var qc=/./,Wd=/[12357]/,Ud=/[125]/,lc=/1/,po=(e,n,t,s)=>e.map((i,o)=>n==4&&i==0||o%s==0&&t.test(i.toExponential()[i<0?1:0])?i:null);function Bd(e,n,t,s,i){let o=e.axes[t],l=o.scale,p=e.scales[l],u=e.valToPos,m=o._space,v=u(10,l),h=u(9,l)-v>=m?qc:u(7,l)-v>=m?Wd:u(5,l)-v>=m?Ud:lc;if(h==lc){let y=Ge(u(1,l)-v);if(y<m)return po(n.slice().reverse(),p.distr,h,Ht(m/y)).reverse()}return po(n,p.distr,h,1)}function Gd(e,n,t,s,i){let o=e.axes[t],l=o.scale,p=o._space,u=e.valToPos,m=Ge(u(1,l)-u(2,l));return m<p?po(n.slice().reverse(),3,qc,Ht(p/m)).reverse():n}function Kd(e,n,t,s){return s==null?ho:n==null?"":yo(n)}var ac={show:!0,scale:"y",stroke:go,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Hc,side:3,grid:$o,ticks:Nc,border:zc,font:So,lineGap:Vc,rotate:0};function Yd(e,n){let t=3+(e||1)*2;return _e(t*n,3)}function Qd(e,n){let{scale:t,idxs:s}=e.series[0],i=e._data[0],o=e.valToPos(i[s[0]],t,!0),l=e.valToPos(i[s[1]],t,!0),p=Ge(l-o),u=e.series[n],m=p/(u.points.space*ue);return s[1]-s[0]<=m}var cc={scale:null,auto:!0,sorted:0,min:xe,max:-xe},Wc=(e,n,t,s,i)=>i,pc={show:!0,auto:!0,sorted:0,gaps:Wc,alpha:1,facets:[Ve({},cc,{scale:"x"}),Ve({},cc,{scale:"y"})]},uc={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:Wc,alpha:1,points:{show:Qd,filter:null},values:null,min:xe,max:-xe,idxs:[],path:null,clip:null};function Jd(e,n,t,s,i){return t/10}var Uc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Zd=Ve({},Uc,{time:!1,ori:1}),dc={};function Bc(e,n){let t=dc[e];return t||(t={key:e,plots:[],sub(s){t.plots.push(s)},unsub(s){t.plots=t.plots.filter(i=>i!=s)},pub(s,i,o,l,p,u,m){for(let v=0;v<t.plots.length;v++)t.plots[v]!=i&&t.plots[v].pub(s,i,o,l,p,u,m)}},e!=null&&(dc[e]=t)),t}var In=1,uo=2;function Js(e,n,t){let s=e.mode,i=e.series[n],o=s==2?e._data[n]:e._data,l=e.scales,p=e.bbox,u=o[0],m=s==2?o[1]:o[n],v=s==2?l[i.facets[0].scale]:l[e.series[0].scale],h=s==2?l[i.facets[1].scale]:l[i.scale],y=p.left,k=p.top,S=p.width,R=p.height,F=e.valToPosH,q=e.valToPosV;return v.ori==0?t(i,u,m,v,h,F,q,y,k,S,R,lr,zn,cr,Kc,Qc):t(i,u,m,v,h,q,F,k,y,R,S,ar,Hn,To,Yc,Jc)}function Oo(e,n){let t=0,s=0,i=ce(e.bands,xo);for(let o=0;o<i.length;o++){let l=i[o];l.series[0]==n?t=l.dir:l.series[1]==n&&(l.dir==1?s|=1:s|=2)}return[t,s==1?-1:s==2?1:s==3?2:0]}function Xd(e,n,t,s,i){let o=e.mode,l=e.series[n],p=o==2?l.facets[1].scale:l.scale,u=e.scales[p];return i==-1?u.min:i==1?u.max:u.distr==3?u.dir==1?u.min:u.max:0}function ms(e,n,t,s,i,o){return Js(e,n,(l,p,u,m,v,h,y,k,S,R,F)=>{let q=l.pxRound,O=m.dir*(m.ori==0?1:-1),z=m.ori==0?zn:Hn,T,Z;O==1?(T=t,Z=s):(T=s,Z=t);let C=q(h(p[T],m,R,k)),X=q(y(u[T],v,F,S)),Y=q(h(p[Z],m,R,k)),se=q(y(o==1?v.max:v.min,v,F,S)),K=new Path2D(i);return z(K,Y,se),z(K,C,se),z(K,C,X),K})}function or(e,n,t,s,i,o){let l=null;if(e.length>0){l=new Path2D;let p=n==0?cr:To,u=t;for(let h=0;h<e.length;h++){let y=e[h];if(y[1]>y[0]){let k=y[0]-u;k>0&&p(l,u,s,k,s+o),u=y[1]}}let m=t+i-u,v=10;m>0&&p(l,u,s-v/2,m,s+o+v)}return l}function ef(e,n,t){let s=e[e.length-1];s&&s[0]==n?s[1]=t:e.push([n,t])}function Eo(e,n,t,s,i,o,l){let p=[],u=e.length;for(let m=i==1?t:s;m>=t&&m<=s;m+=i)if(n[m]===null){let h=m,y=m;if(i==1)for(;++m<=s&&n[m]===null;)y=m;else for(;--m>=t&&n[m]===null;)y=m;let k=o(e[h]),S=y==h?k:o(e[y]),R=h-i;k=l<=0&&R>=0&&R<u?o(e[R]):k;let q=y+i;S=l>=0&&q>=0&&q<u?o(e[q]):S,S>=k&&p.push([k,S])}return p}function fc(e){return e==0?kc:e==1?Be:n=>Bs(n,e)}function Gc(e){let n=e==0?lr:ar,t=e==0?(i,o,l,p,u,m)=>{i.arcTo(o,l,p,u,m)}:(i,o,l,p,u,m)=>{i.arcTo(l,o,u,p,m)},s=e==0?(i,o,l,p,u)=>{i.rect(o,l,p,u)}:(i,o,l,p,u)=>{i.rect(l,o,u,p)};return(i,o,l,p,u,m=0,v=0)=>{m==0&&v==0?s(i,o,l,p,u):(m=Qt(m,p/2,u/2),v=Qt(v,p/2,u/2),n(i,o+m,l),t(i,o+p,l,o+p,l+u,m),t(i,o+p,l+u,o,l+u,v),t(i,o,l+u,o,l,v),t(i,o,l,o+p,l,m),i.closePath())}}var lr=(e,n,t)=>{e.moveTo(n,t)},ar=(e,n,t)=>{e.moveTo(t,n)},zn=(e,n,t)=>{e.lineTo(n,t)},Hn=(e,n,t)=>{e.lineTo(t,n)},cr=Gc(0),To=Gc(1),Kc=(e,n,t,s,i,o)=>{e.arc(n,t,s,i,o)},Yc=(e,n,t,s,i,o)=>{e.arc(t,n,s,i,o)},Qc=(e,n,t,s,i,o,l)=>{e.bezierCurveTo(n,t,s,i,o,l)},Jc=(e,n,t,s,i,o,l)=>{e.bezierCurveTo(t,n,i,s,l,o)};function Zc(e){return(n,t,s,i,o)=>Js(n,t,(l,p,u,m,v,h,y,k,S,R,F)=>{let{pxRound:q,points:O}=l,z,T;m.ori==0?(z=lr,T=Kc):(z=ar,T=Yc);let Z=_e(O.width*ue,3),C=(O.size-O.width)/2*ue,X=_e(C*2,3),Y=new Path2D,se=new Path2D,{left:K,top:P,width:J,height:j}=n.bbox;cr(se,K-X,P-X,J+X*2,j+X*2);let B=V=>{if(u[V]!=null){let re=q(h(p[V],m,R,k)),H=q(y(u[V],v,F,S));z(Y,re+C,H),T(Y,re,H,C,0,Zi*2)}};if(o)o.forEach(B);else for(let V=s;V<=i;V++)B(V);return{stroke:Z>0?Y:null,fill:Y,clip:se,flags:In|uo}})}function Xc(e){return(n,t,s,i,o,l)=>{s!=i&&(o!=s&&l!=s&&e(n,t,s),o!=i&&l!=i&&e(n,t,i),e(n,t,l))}}var tf=Xc(zn),sf=Xc(Hn);function ep(e){let n=ce(e?.alignGaps,0);return(t,s,i,o)=>Js(t,s,(l,p,u,m,v,h,y,k,S,R,F)=>{[i,o]=sr(u,i,o);let q=l.pxRound,O=j=>q(h(j,m,R,k)),z=j=>q(y(j,v,F,S)),T,Z;m.ori==0?(T=zn,Z=tf):(T=Hn,Z=sf);let C=m.dir*(m.ori==0?1:-1),X={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:In},Y=X.stroke,se=!1;if(o-i>=R*4){let j=I=>t.posToVal(I,m.key,!0),B=null,V=null,re,H,vt,Ae=O(p[C==1?i:o]),le=O(p[i]),he=O(p[o]),ee=j(C==1?le+1:he-1);for(let I=C==1?i:o;I>=i&&I<=o;I+=C){let qe=p[I],Re=(C==1?qe<ee:qe>ee)?Ae:O(qe),de=u[I];Re==Ae?de!=null?(H=de,B==null?(T(Y,Re,z(H)),re=B=V=H):H<B?B=H:H>V&&(V=H)):de===null&&(se=!0):(B!=null&&Z(Y,Ae,z(B),z(V),z(re),z(H)),de!=null?(H=de,T(Y,Re,z(H)),B=V=re=H):(B=V=null,de===null&&(se=!0)),Ae=Re,ee=j(Ae+C))}B!=null&&B!=V&&vt!=Ae&&Z(Y,Ae,z(B),z(V),z(re),z(H))}else for(let j=C==1?i:o;j>=i&&j<=o;j+=C){let B=u[j];B===null?se=!0:B!=null&&T(Y,O(p[j]),z(B))}let[P,J]=Oo(t,s);if(l.fill!=null||P!=0){let j=X.fill=new Path2D(Y),B=l.fillTo(t,s,l.min,l.max,P),V=z(B),re=O(p[i]),H=O(p[o]);C==-1&&([H,re]=[re,H]),T(j,H,V),T(j,re,V)}if(!l.spanGaps){let j=[];se&&j.push(...Eo(p,u,i,o,C,O,n)),X.gaps=j=l.gaps(t,s,i,o,j),X.clip=or(j,m.ori,k,S,R,F)}return J!=0&&(X.band=J==2?[ms(t,s,i,o,Y,-1),ms(t,s,i,o,Y,1)]:ms(t,s,i,o,Y,J)),X})}function nf(e){let n=ce(e.align,1),t=ce(e.ascDesc,!1),s=ce(e.alignGaps,0),i=ce(e.extend,!1);return(o,l,p,u)=>Js(o,l,(m,v,h,y,k,S,R,F,q,O,z)=>{[p,u]=sr(h,p,u);let T=m.pxRound,{left:Z,width:C}=o.bbox,X=le=>T(S(le,y,O,F)),Y=le=>T(R(le,k,z,q)),se=y.ori==0?zn:Hn,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:In},P=K.stroke,J=y.dir*(y.ori==0?1:-1),j=Y(h[J==1?p:u]),B=X(v[J==1?p:u]),V=B,re=B;i&&n==-1&&(re=Z,se(P,re,j)),se(P,B,j);for(let le=J==1?p:u;le>=p&&le<=u;le+=J){let he=h[le];if(he==null)continue;let ee=X(v[le]),I=Y(he);n==1?se(P,ee,j):se(P,V,I),se(P,ee,I),j=I,V=ee}let H=V;i&&n==1&&(H=Z+C,se(P,H,j));let[vt,Ae]=Oo(o,l);if(m.fill!=null||vt!=0){let le=K.fill=new Path2D(P),he=m.fillTo(o,l,m.min,m.max,vt),ee=Y(he);se(le,H,ee),se(le,re,ee)}if(!m.spanGaps){let le=[];le.push(...Eo(v,h,p,u,J,X,s));let he=m.width*ue/2,ee=t||n==1?he:-he,I=t||n==-1?-he:he;le.forEach(qe=>{qe[0]+=ee,qe[1]+=I}),K.gaps=le=m.gaps(o,l,p,u,le),K.clip=or(le,y.ori,F,q,O,z)}return Ae!=0&&(K.band=Ae==2?[ms(o,l,p,u,P,-1),ms(o,l,p,u,P,1)]:ms(o,l,p,u,P,Ae)),K})}function mc(e,n,t,s,i,o,l=xe){if(e.length>1){let p=null;for(let u=0,m=1/0;u<e.length;u++)if(n[u]!==void 0){if(p!=null){let v=Ge(e[u]-e[p]);v<m&&(m=v,l=Ge(t(e[u],s,i,o)-t(e[p],s,i,o)))}p=u}}return l}function rf(e){e=e||pi;let n=ce(e.size,[.6,xe,1]),t=e.align||0,s=e.gap||0,i=e.radius;i=i==null?[0,0]:typeof i=="number"?[i,0]:i;let o=ie(i),l=1-n[0],p=ce(n[1],xe),u=ce(n[2],1),m=ce(e.disp,pi),v=ce(e.each,k=>{}),{fill:h,stroke:y}=m;return(k,S,R,F)=>Js(k,S,(q,O,z,T,Z,C,X,Y,se,K,P)=>{let J=q.pxRound,j=t,B=s*ue,V=p*ue,re=u*ue,H,vt;T.ori==0?[H,vt]=o(k,S):[vt,H]=o(k,S);let Ae=T.dir*(T.ori==0?1:-1),le=T.ori==0?cr:To,he=T.ori==0?v:(D,ke,We,nn,Cs,Zt,Fs)=>{v(D,ke,We,Cs,nn,Fs,Zt)},ee=ce(k.bands,xo).find(D=>D.series[0]==S),I=ee!=null?ee.dir:0,qe=q.fillTo(k,S,q.min,q.max,I),ct=J(X(qe,Z,P,se)),Re,de,Vt,$t=K,De=J(q.width*ue),Jt=!1,ls=null,Dt=null,hs=null,en=null;h!=null&&(De==0||y!=null)&&(Jt=!0,ls=h.values(k,S,R,F),Dt=new Map,new Set(ls).forEach(D=>{D!=null&&Dt.set(D,new Path2D)}),De>0&&(hs=y.values(k,S,R,F),en=new Map,new Set(hs).forEach(D=>{D!=null&&en.set(D,new Path2D)})));let{x0:tn,size:Un}=m;if(tn!=null&&Un!=null){j=1,O=tn.values(k,S,R,F),tn.unit==2&&(O=O.map(We=>k.posToVal(Y+We*K,T.key,!0)));let D=Un.values(k,S,R,F);Un.unit==2?de=D[0]*K:de=C(D[0],T,K,Y)-C(0,T,K,Y),$t=mc(O,z,C,T,K,Y,$t),Vt=$t-de+B}else $t=mc(O,z,C,T,K,Y,$t),Vt=$t*l+B,de=$t-Vt;Vt<1&&(Vt=0),De>=de/2&&(De=0),Vt<5&&(J=kc);let fi=Vt>0,Ds=$t-Vt-(fi?De:0);de=J(ao(Ds,re,V)),Re=(j==0?de/2:j==Ae?0:de)-j*Ae*((j==0?B/2:0)+(fi?De/2:0));let pt={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},sn=Jt?null:new Path2D,as=null;if(ee!=null)as=k.data[ee.series[1]];else{let{y0:D,y1:ke}=m;D!=null&&ke!=null&&(z=ke.values(k,S,R,F),as=D.values(k,S,R,F))}let Ls=H*de,Q=vt*de;for(let D=Ae==1?R:F;D>=R&&D<=F;D+=Ae){let ke=z[D];if(ke==null)continue;if(as!=null){let wt=as[D]??0;if(ke-wt==0)continue;ct=X(wt,Z,P,se)}let We=T.distr!=2||m!=null?O[D]:D,nn=C(We,T,K,Y),Cs=X(ce(ke,qe),Z,P,se),Zt=J(nn-Re),Fs=J(ht(Cs,ct)),St=J(Qt(Cs,ct)),Lt=Fs-St;if(ke!=null){let wt=ke<0?Q:Ls,qt=ke<0?Ls:Q;Jt?(De>0&&hs[D]!=null&&le(en.get(hs[D]),Zt,St+Rt(De/2),de,ht(0,Lt-De),wt,qt),ls[D]!=null&&le(Dt.get(ls[D]),Zt,St+Rt(De/2),de,ht(0,Lt-De),wt,qt)):le(sn,Zt,St+Rt(De/2),de,ht(0,Lt-De),wt,qt),he(k,S,D,Zt-De/2,St,de+De,Lt)}}return De>0?pt.stroke=Jt?en:sn:Jt||(pt._fill=q.width==0?q._fill:q._stroke??q._fill,pt.width=0),pt.fill=Jt?Dt:sn,pt})}function of(e,n){let t=ce(n?.alignGaps,0);return(s,i,o,l)=>Js(s,i,(p,u,m,v,h,y,k,S,R,F,q)=>{[o,l]=sr(m,o,l);let O=p.pxRound,z=H=>O(y(H,v,F,S)),T=H=>O(k(H,h,q,R)),Z,C,X;v.ori==0?(Z=lr,X=zn,C=Qc):(Z=ar,X=Hn,C=Jc);let Y=v.dir*(v.ori==0?1:-1),se=z(u[Y==1?o:l]),K=se,P=[],J=[];for(let H=Y==1?o:l;H>=o&&H<=l;H+=Y)if(m[H]!=null){let Ae=u[H],le=z(Ae);P.push(K=le),J.push(T(m[H]))}let j={stroke:e(P,J,Z,X,C,O),fill:null,clip:null,band:null,gaps:null,flags:In},B=j.stroke,[V,re]=Oo(s,i);if(p.fill!=null||V!=0){let H=j.fill=new Path2D(B),vt=p.fillTo(s,i,p.min,p.max,V),Ae=T(vt);X(H,K,Ae),X(H,se,Ae)}if(!p.spanGaps){let H=[];H.push(...Eo(u,m,o,l,Y,z,t)),j.gaps=H=p.gaps(s,i,o,l,H),j.clip=or(H,v.ori,S,R,F,q)}return re!=0&&(j.band=re==2?[ms(s,i,o,l,B,-1),ms(s,i,o,l,B,1)]:ms(s,i,o,l,B,re)),j})}function lf(e){return of(af,e)}function af(e,n,t,s,i,o){let l=e.length;if(l<2)return null;let p=new Path2D;if(t(p,e[0],n[0]),l==2)s(p,e[1],n[1]);else{let u=Array(l),m=Array(l-1),v=Array(l-1),h=Array(l-1);for(let y=0;y<l-1;y++)v[y]=n[y+1]-n[y],h[y]=e[y+1]-e[y],m[y]=v[y]/h[y];u[0]=m[0];for(let y=1;y<l-1;y++)m[y]===0||m[y-1]===0||m[y-1]>0!=m[y]>0?u[y]=0:(u[y]=3*(h[y-1]+h[y])/((2*h[y]+h[y-1])/m[y-1]+(h[y]+2*h[y-1])/m[y]),isFinite(u[y])||(u[y]=0));u[l-1]=m[l-2];for(let y=0;y<l-1;y++)i(p,e[y]+h[y]/3,n[y]+u[y]*h[y]/3,e[y+1]-h[y]/3,n[y+1]-u[y+1]*h[y]/3,e[y+1],n[y+1])}return p}var fo=new Set;function gc(){for(let e of fo)e.syncRect(!0)}Nn&&(Ys(Hu,Ln,gc),Ys(Vu,Ln,gc,!0),Ys(Xi,Ln,()=>{Ke.pxRatio=ue}));var cf=ep(),pf=Zc();function hc(e,n,t,s){return(s?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,l)=>mo(o,l,n,t))}function uf(e,n){return e.map((t,s)=>s==0?{}:Ve({},n,t))}function mo(e,n,t,s){return Ve({},n==0?t:s,e)}function tp(e,n,t){return n==null?Fn:[n,t]}var df=tp;function ff(e,n,t){return n==null?Fn:er(n,t,bo,!0)}function sp(e,n,t,s){return n==null?Fn:nr(n,t,e.scales[s].log,!1)}var mf=sp;function np(e,n,t,s){return n==null?Fn:wo(n,t,e.scales[s].log,!1)}var gf=np;function hf(e,n,t,s,i){let o=ht(Ka(e),Ka(n)),l=n-e,p=Yt(i/s*l,t);do{let u=t[p],m=s*u/l;if(m>=i&&o+(u<5?As.get(u):0)<=17)return[u,m]}while(++p<t.length);return[0,0]}function vc(e){let n,t;return e=e.replace(/(\d+)px/,(s,i)=>(n=Be((t=+i)*ue))+"px"),[e,n,t]}function vf(e){e.show&&[e.font,e.labelFont].forEach(n=>{let t=_e(n[2]*ue,1);n[0]=n[0].replace(/[0-9.]+px/,t+"px"),n[1]=t})}function Ke(e,n,t){let s={mode:ce(e.mode,1)},i=s.mode;function o(r,c,d,f){let g=c.valToPct(r);return f+d*(c.dir==-1?1-g:g)}function l(r,c,d,f){let g=c.valToPct(r);return f+d*(c.dir==-1?g:1-g)}function p(r,c,d,f){return c.ori==0?o(r,c,d,f):l(r,c,d,f)}s.valToPosH=o,s.valToPosV=l;let u=!1;s.status=0;let m=s.root=zt(ku);if(e.id!=null&&(m.id=e.id),At(m,e.class),e.title){let r=zt(Ou,m);r.textContent=e.title}let v=Kt("canvas"),h=s.ctx=v.getContext("2d"),y=zt(Eu,m);Ys("click",y,r=>{r.target===S&&(Se!=gn||Me!=hn)&&nt.click(s,r)},!0);let k=s.under=zt(Tu,y);y.appendChild(v);let S=s.over=zt(Pu,y);e=jn(e);let R=+ce(e.pxAlign,1),F=fc(R);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(s,e)||e)});let q=e.ms||.001,O=s.series=i==1?hc(e.series||[],oc,uc,!1):uf(e.series||[null],pc),z=s.axes=hc(e.axes||[],rc,ac,!0),T=s.scales={},Z=s.bands=e.bands||[];Z.forEach(r=>{r.fill=ie(r.fill||null),r.dir=ce(r.dir,-1)});let C=i==2?O[1].facets[0].scale:O[0].scale,X={axes:Rp,series:Op},Y=(e.drawOrder||["axes","series"]).map(r=>X[r]);function se(r){let c=r.distr==3?d=>fs(d>0?d:r.clamp(s,d,r.min,r.max,r.key)):r.distr==4?d=>eo(d,r.asinh):r.distr==100?d=>r.fwd(d):d=>d;return d=>{let f=c(d),{_min:g,_max:b}=r,x=b-g;return(f-g)/x}}function K(r){let c=T[r];if(c==null){let d=(e.scales||pi)[r]||pi;if(d.from!=null){K(d.from);let f=Ve({},T[d.from],d,{key:r});f.valToPct=se(f),T[r]=f}else{c=T[r]=Ve({},r==C?Uc:Zd,d),c.key=r;let f=c.time,g=c.range,b=Ps(g);if((r!=C||i==2&&!f)&&(b&&(g[0]==null||g[1]==null)&&(g={min:g[0]==null?Ua:{mode:1,hard:g[0],soft:g[0]},max:g[1]==null?Ua:{mode:1,hard:g[1],soft:g[1]}},b=!1),!b&&rr(g))){let x=g;g=($,E,A)=>E==null?Fn:er(E,A,x)}c.range=ie(g||(f?df:r==C?c.distr==3?mf:c.distr==4?gf:tp:c.distr==3?sp:c.distr==4?np:ff)),c.auto=ie(b?!1:c.auto),c.clamp=ie(c.clamp||Jd),c._min=c._max=null,c.valToPct=se(c)}}}K("x"),K("y"),i==1&&O.forEach(r=>{K(r.scale)}),z.forEach(r=>{K(r.scale)});for(let r in e.scales)K(r);let P=T[C],J=P.distr,j,B;P.ori==0?(At(m,$u),j=o,B=l):(At(m,Su),j=l,B=o);let V={};for(let r in T){let c=T[r];(c.min!=null||c.max!=null)&&(V[r]={min:c.min,max:c.max},c.min=c.max=null)}let re=e.tzDate||(r=>new Date(Be(r/q))),H=e.fmtDate||_o,vt=q==1?$d(re):Ed(re),Ae=sc(re,tc(q==1?kd:Od,H)),le=ic(re,nc(Pd,H)),he=[],ee=s.legend=Ve({},Md,e.legend),I=s.cursor=Ve({},Id,{drag:{y:i==2}},e.cursor),qe=ee.show,ct=I.show,Re=ee.markers;ee.idxs=he,Re.width=ie(Re.width),Re.dash=ie(Re.dash),Re.stroke=ie(Re.stroke),Re.fill=ie(Re.fill);let de,Vt,$t,De=[],Jt=[],ls,Dt=!1,hs={};if(ee.live){let r=O[1]?O[1].values:null;Dt=r!=null,ls=Dt?r(s,1,0):{_:0};for(let c in ls)hs[c]=ho}if(qe)if(de=Kt("table",Cu,m),$t=Kt("tbody",null,de),ee.mount(s,de),Dt){Vt=Kt("thead",null,de,$t);let r=Kt("tr",null,Vt);Kt("th",null,r);for(var en in ls)Kt("th",Ma,r).textContent=en}else At(de,ju),ee.live&&At(de,Fu);let tn={show:!0},Un={show:!1};function fi(r,c){if(c==0&&(Dt||!ee.live||i==2))return Fn;let d=[],f=Kt("tr",Iu,$t,$t.childNodes[c]);At(f,r.class),r.show||At(f,Ks);let g=Kt("th",null,f);if(Re.show){let $=zt(Nu,g);if(c>0){let E=Re.width(s,c);E&&($.style.border=E+"px "+Re.dash(s,c)+" "+Re.stroke(s,c)),$.style.background=Re.fill(s,c)}}let b=zt(Ma,g);r.label instanceof HTMLElement?b.appendChild(r.label):b.textContent=r.label,c>0&&(Re.show||(b.style.color=r.width>0?Re.stroke(s,c):Re.fill(s,c)),pt("click",g,$=>{if(I._lock)return;Is($);let E=O.indexOf(r);if(($.ctrlKey||$.metaKey)!=ee.isolate){let A=O.some((M,L)=>L>0&&L!=E&&M.show);O.forEach((M,L)=>{L>0&&es(L,A?L==E?tn:Un:tn,!0,Ne.setSeries)})}else es(E,{show:!r.show},!0,Ne.setSeries)},!1),on&&pt(Fa,g,$=>{I._lock||(Is($),es(O.indexOf(r),wn,!0,Ne.setSeries))},!1));for(var x in ls){let $=Kt("td",zu,f);$.textContent="--",d.push($)}return[f,d]}let Ds=new Map;function pt(r,c,d,f=!0){let g=Ds.get(c)||{},b=I.bind[r](s,c,d,f);b&&(Ys(r,c,g[r]=b),Ds.set(c,g))}function sn(r,c,d){let f=Ds.get(c)||{};for(let g in f)(r==null||g==r)&&(lo(g,c,f[g]),delete f[g]);r==null&&Ds.delete(c)}let as=0,Ls=0,Q=0,D=0,ke=0,We=0,nn=ke,Cs=We,Zt=Q,Fs=D,St=0,Lt=0,wt=0,qt=0;s.bbox={};let br=!1,mi=!1,rn=!1,js=!1,gi=!1,Ct=!1;function yr(r,c,d){(d||r!=s.width||c!=s.height)&&jo(r,c),un(!1),rn=!0,mi=!0,dn()}function jo(r,c){s.width=as=Q=r,s.height=Ls=D=c,ke=We=0,bp(),yp();let d=s.bbox;St=d.left=Bs(ke*ue,.5),Lt=d.top=Bs(We*ue,.5),wt=d.width=Bs(Q*ue,.5),qt=d.height=Bs(D*ue,.5)}let hp=3;function vp(){let r=!1,c=0;for(;!r;){c++;let d=Pp(c),f=Ap(c);r=c==hp||d&&f,r||(jo(s.width,s.height),mi=!0)}}function wp({width:r,height:c}){yr(r,c)}s.setSize=wp;function bp(){let r=!1,c=!1,d=!1,f=!1;z.forEach((g,b)=>{if(g.show&&g._show){let{side:x,_size:$}=g,E=x%2,A=g.label!=null?g.labelSize:0,M=$+A;M>0&&(E?(Q-=M,x==3?(ke+=M,f=!0):d=!0):(D-=M,x==0?(We+=M,r=!0):c=!0))}}),Ns[0]=r,Ns[1]=d,Ns[2]=c,Ns[3]=f,Q-=vs[1]+vs[3],ke+=vs[3],D-=vs[2]+vs[0],We+=vs[0]}function yp(){let r=ke+Q,c=We+D,d=ke,f=We;function g(b,x){switch(b){case 1:return r+=x,r-x;case 2:return c+=x,c-x;case 3:return d-=x,d+x;case 0:return f-=x,f+x}}z.forEach((b,x)=>{if(b.show&&b._show){let $=b.side;b._pos=g($,b._size),b.label!=null&&(b._lpos=g($,b.labelSize))}})}if(I.dataIdx==null){let r=I.hover,c=r.skip=new Set(r.skip??[]);c.add(void 0);let d=r.prox=ie(r.prox),f=r.bias??=0;I.dataIdx=(g,b,x,$)=>{if(b==0)return x;let E=x,A=d(g,b,x,$)??xe,M=A>=0&&A<xe,L=P.ori==0?Q:D,G=I.left,pe=n[0],ae=n[b];if(c.has(ae[x])){E=null;let te=null,W=null,N;if(f==0||f==-1)for(N=x;te==null&&N-- >0;)c.has(ae[N])||(te=N);if(f==0||f==1)for(N=x;W==null&&N++<ae.length;)c.has(ae[N])||(W=N);if(te!=null||W!=null)if(M){let Ee=te==null?-1/0:j(pe[te],P,L,0),Fe=W==null?1/0:j(pe[W],P,L,0),et=G-Ee,ve=Fe-G;et<=ve?et<=A&&(E=te):ve<=A&&(E=W)}else E=W==null?te:te==null?W:x-te<=W-x?te:W}else M&&Ge(G-j(pe[x],P,L,0))>A&&(E=null);return E}}let Is=r=>{I.event=r};I.idxs=he,I._lock=!1;let ot=I.points;ot.show=ie(ot.show),ot.size=ie(ot.size),ot.stroke=ie(ot.stroke),ot.width=ie(ot.width),ot.fill=ie(ot.fill);let Xt=s.focus=Ve({},e.focus||{alpha:.3},I.focus),on=Xt.prox>=0,ln=on&&ot.one,Ft=[],an=[],cn=[];function Io(r,c){let d=ot.show(s,c);if(d instanceof HTMLElement)return At(d,Lu),At(d,r.class),os(d,-10,-10,Q,D),S.insertBefore(d,Ft[c]),d}function No(r,c){if(i==1||c>0){let d=i==1&&T[r.scale].time,f=r.value;r.value=d?Ja(f)?ic(re,nc(f,H)):f||le:f||Kd,r.label=r.label||(d?zd:Nd)}if(ln||c>0){r.width=r.width==null?1:r.width,r.paths=r.paths||cf||Zu,r.fillTo=ie(r.fillTo||Xd),r.pxAlign=+ce(r.pxAlign,R),r.pxRound=fc(r.pxAlign),r.stroke=ie(r.stroke||null),r.fill=ie(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let d=Yd(ht(1,r.width),1),f=r.points=Ve({},{size:d,width:ht(1,d*.2),stroke:r.stroke,space:d*2,paths:pf,_stroke:null,_fill:null},r.points);f.show=ie(f.show),f.filter=ie(f.filter),f.fill=ie(f.fill),f.stroke=ie(f.stroke),f.paths=ie(f.paths),f.pxAlign=r.pxAlign}if(qe){let d=fi(r,c);De.splice(c,0,d[0]),Jt.splice(c,0,d[1]),ee.values.push(null)}if(ct){he.splice(c,0,null);let d=null;ln?c==0&&(d=Io(r,c)):c>0&&(d=Io(r,c)),Ft.splice(c,0,d),an.splice(c,0,0),cn.splice(c,0,0)}Xe("addSeries",c)}function xp(r,c){c=c??O.length,r=i==1?mo(r,c,oc,uc):mo(r,c,{},pc),O.splice(c,0,r),No(O[c],c)}s.addSeries=xp;function _p(r){if(O.splice(r,1),qe){ee.values.splice(r,1),Jt.splice(r,1);let c=De.splice(r,1)[0];sn(null,c.firstChild),c.remove()}ct&&(he.splice(r,1),Ft.splice(r,1)[0].remove(),an.splice(r,1),cn.splice(r,1)),Xe("delSeries",r)}s.delSeries=_p;let Ns=[!1,!1,!1,!1];function kp(r,c){if(r._show=r.show,r.show){let d=r.side%2,f=T[r.scale];f==null&&(r.scale=d?O[1].scale:C,f=T[r.scale]);let g=f.time;r.size=ie(r.size),r.space=ie(r.space),r.rotate=ie(r.rotate),Ps(r.incrs)&&r.incrs.forEach(x=>{!As.has(x)&&As.set(x,Oc(x))}),r.incrs=ie(r.incrs||(f.distr==2?yd:g?q==1?_d:Sd:Gs)),r.splits=ie(r.splits||(g&&f.distr==1?vt:f.distr==3?co:f.distr==4?qd:Vd)),r.stroke=ie(r.stroke),r.grid.stroke=ie(r.grid.stroke),r.ticks.stroke=ie(r.ticks.stroke),r.border.stroke=ie(r.border.stroke);let b=r.values;r.values=Ps(b)&&!Ps(b[0])?ie(b):g?Ps(b)?sc(re,tc(b,H)):Ja(b)?Td(re,b):b||Ae:b||Hd,r.filter=ie(r.filter||(f.distr>=3&&f.log==10?Bd:f.distr==3&&f.log==2?Gd:$c)),r.font=vc(r.font),r.labelFont=vc(r.labelFont),r._size=r.size(s,null,c,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(Ns[c]=!0,r._el=zt(Au,y))}}function Bn(r,c,d,f){let[g,b,x,$]=d,E=c%2,A=0;return E==0&&($||b)&&(A=c==0&&!g||c==2&&!x?Be(rc.size/3):0),E==1&&(g||x)&&(A=c==1&&!b||c==3&&!$?Be(ac.size/2):0),A}let zo=s.padding=(e.padding||[Bn,Bn,Bn,Bn]).map(r=>ie(ce(r,Bn))),vs=s._padding=zo.map((r,c)=>r(s,c,Ns,0)),st,Ye=null,Qe=null,hi=i==1?O[0].idxs:null,Wt=null,Gn=!1;function Ho(r,c){if(n=r??[],s.data=s._data=n,i==2){st=0;for(let d=1;d<O.length;d++)st+=n[d][0].length}else{n.length==0&&(s.data=s._data=n=[[]]),Wt=n[0],st=Wt.length;let d=n;if(J==2){d=n.slice();let f=d[0]=Array(st);for(let g=0;g<st;g++)f[g]=g}s._data=n=d}if(un(!0),Xe("setData"),J==2&&(rn=!0),c!==!1){let d=P;d.auto(s,Gn)?xr():bs(C,d.min,d.max),js=js||I.left>=0,Ct=!0,dn()}}s.setData=Ho;function xr(){Gn=!0;let r,c;i==1&&(st>0?(Ye=hi[0]=0,Qe=hi[1]=st-1,r=n[0][Ye],c=n[0][Qe],J==2?(r=Ye,c=Qe):r==c&&(J==3?[r,c]=nr(r,r,P.log,!1):J==4?[r,c]=wo(r,r,P.log,!1):P.time?c=r+Be(86400/q):[r,c]=er(r,c,bo,!0))):(Ye=hi[0]=r=null,Qe=hi[1]=c=null)),bs(C,r,c)}let vi,pn,_r,kr,$r,Sr,Or,Er,Tr,bt;function Vo(r,c,d,f,g,b){r??=La,d??=xo,f??="butt",g??=La,b??="round",r!=vi&&(h.strokeStyle=vi=r),g!=pn&&(h.fillStyle=pn=g),c!=_r&&(h.lineWidth=_r=c),b!=$r&&(h.lineJoin=$r=b),f!=Sr&&(h.lineCap=Sr=f),d!=kr&&h.setLineDash(kr=d)}function qo(r,c,d,f){c!=pn&&(h.fillStyle=pn=c),r!=Or&&(h.font=Or=r),d!=Er&&(h.textAlign=Er=d),f!=Tr&&(h.textBaseline=Tr=f)}function Pr(r,c,d,f,g=0){if(f.length>0&&r.auto(s,Gn)&&(c==null||c.min==null)){let b=ce(Ye,0),x=ce(Qe,f.length-1),$=d.min==null?Bu(f,b,x,g,r.distr==3):[d.min,d.max];r.min=Qt(r.min,d.min=$[0]),r.max=ht(r.max,d.max=$[1])}}let Wo={min:null,max:null};function $p(){for(let f in T){let g=T[f];V[f]==null&&(g.min==null||V[C]!=null&&g.auto(s,Gn))&&(V[f]=Wo)}for(let f in T){let g=T[f];V[f]==null&&g.from!=null&&V[g.from]!=null&&(V[f]=Wo)}V[C]!=null&&un(!0);let r={};for(let f in V){let g=V[f];if(g!=null){let b=r[f]=jn(T[f],td);if(g.min!=null)Ve(b,g);else if(f!=C||i==2)if(st==0&&b.from==null){let x=b.range(s,null,null,f);b.min=x[0],b.max=x[1]}else b.min=xe,b.max=-xe}}if(st>0){O.forEach((f,g)=>{if(i==1){let b=f.scale,x=V[b];if(x==null)return;let $=r[b];if(g==0){let E=$.range(s,$.min,$.max,b);$.min=E[0],$.max=E[1],Ye=Yt($.min,n[0]),Qe=Yt($.max,n[0]),Qe-Ye>1&&(n[0][Ye]<$.min&&Ye++,n[0][Qe]>$.max&&Qe--),f.min=Wt[Ye],f.max=Wt[Qe]}else f.show&&f.auto&&Pr($,x,f,n[g],f.sorted);f.idxs[0]=Ye,f.idxs[1]=Qe}else if(g>0&&f.show&&f.auto){let[b,x]=f.facets,$=b.scale,E=x.scale,[A,M]=n[g],L=r[$],G=r[E];L!=null&&Pr(L,V[$],b,A,b.sorted),G!=null&&Pr(G,V[E],x,M,x.sorted),f.min=x.min,f.max=x.max}});for(let f in r){let g=r[f],b=V[f];if(g.from==null&&(b==null||b.min==null)){let x=g.range(s,g.min==xe?null:g.min,g.max==-xe?null:g.max,f);g.min=x[0],g.max=x[1]}}}for(let f in r){let g=r[f];if(g.from!=null){let b=r[g.from];if(b.min==null)g.min=g.max=null;else{let x=g.range(s,b.min,b.max,f);g.min=x[0],g.max=x[1]}}}let c={},d=!1;for(let f in r){let g=r[f],b=T[f];if(b.min!=g.min||b.max!=g.max){b.min=g.min,b.max=g.max;let x=b.distr;b._min=x==3?fs(b.min):x==4?eo(b.min,b.asinh):x==100?b.fwd(b.min):b.min,b._max=x==3?fs(b.max):x==4?eo(b.max,b.asinh):x==100?b.fwd(b.max):b.max,c[f]=d=!0}}if(d){O.forEach((f,g)=>{i==2?g>0&&c.y&&(f._paths=null):c[f.scale]&&(f._paths=null)});for(let f in c)rn=!0,Xe("setScale",f);ct&&I.left>=0&&(js=Ct=!0)}for(let f in V)V[f]=null}function Sp(r){let c=ao(Ye-1,0,st-1),d=ao(Qe+1,0,st-1);for(;r[c]==null&&c>0;)c--;for(;r[d]==null&&d<st-1;)d++;return[c,d]}function Op(){if(st>0){let r=O.some(c=>c._focus)&&bt!=Xt.alpha;r&&(h.globalAlpha=bt=Xt.alpha),O.forEach((c,d)=>{if(d>0&&c.show&&(Uo(d,!1),Uo(d,!0),c._paths==null)){let f=bt;bt!=c.alpha&&(h.globalAlpha=bt=c.alpha);let g=i==2?[0,n[d][0].length-1]:Sp(n[d]);c._paths=c.paths(s,d,g[0],g[1]),bt!=f&&(h.globalAlpha=bt=f)}}),O.forEach((c,d)=>{if(d>0&&c.show){let f=bt;bt!=c.alpha&&(h.globalAlpha=bt=c.alpha),c._paths!=null&&Bo(d,!1);{let g=c._paths!=null?c._paths.gaps:null,b=c.points.show(s,d,Ye,Qe,g),x=c.points.filter(s,d,b,g);(b||x)&&(c.points._paths=c.points.paths(s,d,Ye,Qe,x),Bo(d,!0))}bt!=f&&(h.globalAlpha=bt=f),Xe("drawSeries",d)}}),r&&(h.globalAlpha=bt=1)}}function Uo(r,c){let d=c?O[r].points:O[r];d._stroke=d.stroke(s,r),d._fill=d.fill(s,r)}function Bo(r,c){let d=c?O[r].points:O[r],{stroke:f,fill:g,clip:b,flags:x,_stroke:$=d._stroke,_fill:E=d._fill,_width:A=d.width}=d._paths;A=_e(A*ue,3);let M=null,L=A%2/2;c&&E==null&&(E=A>0?"#fff":$);let G=d.pxAlign==1&&L>0;if(G&&h.translate(L,L),!c){let pe=St-A/2,ae=Lt-A/2,te=wt+A,W=qt+A;M=new Path2D,M.rect(pe,ae,te,W)}c?Ar($,A,d.dash,d.cap,E,f,g,x,b):Ep(r,$,A,d.dash,d.cap,E,f,g,x,M,b),G&&h.translate(-L,-L)}function Ep(r,c,d,f,g,b,x,$,E,A,M){let L=!1;E!=0&&Z.forEach((G,pe)=>{if(G.series[0]==r){let ae=O[G.series[1]],te=n[G.series[1]],W=(ae._paths||pi).band;Ps(W)&&(W=G.dir==1?W[0]:W[1]);let N,Ee=null;ae.show&&W&&Ku(te,Ye,Qe)?(Ee=G.fill(s,pe)||b,N=ae._paths.clip):W=null,Ar(c,d,f,g,Ee,x,$,E,A,M,N,W),L=!0}}),L||Ar(c,d,f,g,b,x,$,E,A,M)}let Go=In|uo;function Ar(r,c,d,f,g,b,x,$,E,A,M,L){Vo(r,c,d,f,g),(E||A||L)&&(h.save(),E&&h.clip(E),A&&h.clip(A)),L?($&Go)==Go?(h.clip(L),M&&h.clip(M),bi(g,x),wi(r,b,c)):$&uo?(bi(g,x),h.clip(L),wi(r,b,c)):$&In&&(h.save(),h.clip(L),M&&h.clip(M),bi(g,x),h.restore(),wi(r,b,c)):(bi(g,x),wi(r,b,c)),(E||A||L)&&h.restore()}function wi(r,c,d){d>0&&(c instanceof Map?c.forEach((f,g)=>{h.strokeStyle=vi=g,h.stroke(f)}):c!=null&&r&&h.stroke(c))}function bi(r,c){c instanceof Map?c.forEach((d,f)=>{h.fillStyle=pn=f,h.fill(d)}):c!=null&&r&&h.fill(c)}function Tp(r,c,d,f){let g=z[r],b;if(f<=0)b=[0,0];else{let x=g._space=g.space(s,r,c,d,f),$=g._incrs=g.incrs(s,r,c,d,f,x);b=hf(c,d,$,f,x)}return g._found=b}function Rr(r,c,d,f,g,b,x,$,E,A){let M=x%2/2;R==1&&h.translate(M,M),Vo($,x,E,A,$),h.beginPath();let L,G,pe,ae,te=g+(f==0||f==3?-b:b);d==0?(G=g,ae=te):(L=g,pe=te);for(let W=0;W<r.length;W++)c[W]!=null&&(d==0?L=pe=r[W]:G=ae=r[W],h.moveTo(L,G),h.lineTo(pe,ae));h.stroke(),R==1&&h.translate(-M,-M)}function Pp(r){let c=!0;return z.forEach((d,f)=>{if(!d.show)return;let g=T[d.scale];if(g.min==null){d._show&&(c=!1,d._show=!1,un(!1));return}else d._show||(c=!1,d._show=!0,un(!1));let b=d.side,x=b%2,{min:$,max:E}=g,[A,M]=Tp(f,$,E,x==0?Q:D);if(M==0)return;let L=g.distr==2,G=d._splits=d.splits(s,f,$,E,A,M,L),pe=g.distr==2?G.map(N=>Wt[N]):G,ae=g.distr==2?Wt[G[1]]-Wt[G[0]]:A,te=d._values=d.values(s,d.filter(s,pe,f,M,ae),f,M,ae);d._rotate=b==2?d.rotate(s,te,f,M):0;let W=d._size;d._size=Ht(d.size(s,te,f,r)),W!=null&&d._size!=W&&(c=!1)}),c}function Ap(r){let c=!0;return zo.forEach((d,f)=>{let g=d(s,f,Ns,r);g!=vs[f]&&(c=!1),vs[f]=g}),c}function Rp(){for(let r=0;r<z.length;r++){let c=z[r];if(!c.show||!c._show)continue;let d=c.side,f=d%2,g,b,x=c.stroke(s,r),$=d==0||d==3?-1:1,[E,A]=c._found;if(c.label!=null){let dt=c.labelGap*$,Tt=Be((c._lpos+dt)*ue);qo(c.labelFont[0],x,"center",d==2?"top":Da),h.save(),f==1?(g=b=0,h.translate(Tt,Be(Lt+qt/2)),h.rotate((d==3?-Zi:Zi)/2)):(g=Be(St+wt/2),b=Tt);let Vs=_c(c.label)?c.label(s,r,E,A):c.label;h.fillText(Vs,g,b),h.restore()}if(A==0)continue;let M=T[c.scale],L=f==0?wt:qt,G=f==0?St:Lt,pe=c._splits,ae=M.distr==2?pe.map(dt=>Wt[dt]):pe,te=M.distr==2?Wt[pe[1]]-Wt[pe[0]]:E,W=c.ticks,N=c.border,Ee=W.show?W.size:0,Fe=Be(Ee*ue),et=Be((c.alignTo==2?c._size-Ee-c.gap:c.gap)*ue),ve=c._rotate*-Zi/180,je=F(c._pos*ue),Ot=(Fe+et)*$,ut=je+Ot;b=f==0?ut:0,g=f==1?ut:0;let jt=c.font[0],Ut=c.align==1?Mn:c.align==2?Jr:ve>0?Mn:ve<0?Jr:f==0?"center":d==3?Jr:Mn,ss=ve||f==1?"middle":d==2?"top":Da;qo(jt,x,Ut,ss);let Et=c.font[1]*c.lineGap,It=pe.map(dt=>F(p(dt,M,L,G))),Bt=c._values;for(let dt=0;dt<Bt.length;dt++){let Tt=Bt[dt];if(Tt!=null){f==0?g=It[dt]:b=It[dt],Tt=""+Tt;let Vs=Tt.indexOf(`
`)==-1?[Tt]:Tt.split(/\n/gm);for(let ft=0;ft<Vs.length;ft++){let dl=Vs[ft];ve?(h.save(),h.translate(g,b+ft*Et),h.rotate(ve),h.fillText(dl,0,0),h.restore()):h.fillText(dl,g,b+ft*Et)}}}W.show&&Rr(It,W.filter(s,ae,r,A,te),f,d,je,Fe,_e(W.width*ue,3),W.stroke(s,r),W.dash,W.cap);let ns=c.grid;ns.show&&Rr(It,ns.filter(s,ae,r,A,te),f,f==0?2:1,f==0?Lt:St,f==0?qt:wt,_e(ns.width*ue,3),ns.stroke(s,r),ns.dash,ns.cap),N.show&&Rr([je],[1],f==0?1:0,f==0?1:2,f==1?Lt:St,f==1?qt:wt,_e(N.width*ue,3),N.stroke(s,r),N.dash,N.cap)}Xe("drawAxes")}function un(r){O.forEach((c,d)=>{d>0&&(c._paths=null,r&&(i==1?(c.min=null,c.max=null):c.facets.forEach(f=>{f.min=null,f.max=null})))})}let yi=!1,Mr=!1,Kn=[];function Mp(){Mr=!1;for(let r=0;r<Kn.length;r++)Xe(...Kn[r]);Kn.length=0}function dn(){yi||(ad(Ko),yi=!0)}function Dp(r,c=!1){yi=!0,Mr=c,r(s),Ko(),c&&Kn.length>0&&queueMicrotask(Mp)}s.batch=Dp;function Ko(){if(br&&($p(),br=!1),rn&&(vp(),rn=!1),mi){if(Pe(k,Mn,ke),Pe(k,"top",We),Pe(k,oi,Q),Pe(k,li,D),Pe(S,Mn,ke),Pe(S,"top",We),Pe(S,oi,Q),Pe(S,li,D),Pe(y,oi,as),Pe(y,li,Ls),v.width=Be(as*ue),v.height=Be(Ls*ue),z.forEach(({_el:r,_show:c,_size:d,_pos:f,side:g})=>{if(r!=null)if(c){let b=g===3||g===0?d:0,x=g%2==1;Pe(r,x?"left":"top",f-b),Pe(r,x?"width":"height",d),Pe(r,x?"top":"left",x?We:ke),Pe(r,x?"height":"width",x?D:Q),oo(r,Ks)}else At(r,Ks)}),vi=pn=_r=$r=Sr=Or=Er=Tr=kr=null,bt=1,Jn(!0),ke!=nn||We!=Cs||Q!=Zt||D!=Fs){un(!1);let r=Q/Zt,c=D/Fs;if(ct&&!js&&I.left>=0){I.left*=r,I.top*=c,fn&&os(fn,Be(I.left),0,Q,D),mn&&os(mn,0,Be(I.top),Q,D);for(let d=0;d<Ft.length;d++){let f=Ft[d];f!=null&&(an[d]*=r,cn[d]*=c,os(f,Ht(an[d]),Ht(cn[d]),Q,D))}}if(Oe.show&&!gi&&Oe.left>=0&&Oe.width>0){Oe.left*=r,Oe.width*=r,Oe.top*=c,Oe.height*=c;for(let d in Ir)Pe(vn,d,Oe[d])}nn=ke,Cs=We,Zt=Q,Fs=D}Xe("setSize"),mi=!1}as>0&&Ls>0&&(h.clearRect(0,0,v.width,v.height),Xe("drawClear"),Y.forEach(r=>r()),Xe("draw")),Oe.show&&gi&&(xi(Oe),gi=!1),ct&&js&&(Hs(null,!0,!1),js=!1),ee.show&&ee.live&&Ct&&(Fr(),Ct=!1),u||(u=!0,s.status=1,Xe("ready")),Gn=!1,yi=!1}s.redraw=(r,c)=>{rn=c||!1,r!==!1?bs(C,P.min,P.max):dn()};function Dr(r,c){let d=T[r];if(d.from==null){if(st==0){let f=d.range(s,c.min,c.max,r);c.min=f[0],c.max=f[1]}if(c.min>c.max){let f=c.min;c.min=c.max,c.max=f}if(st>1&&c.min!=null&&c.max!=null&&c.max-c.min<1e-16)return;r==C&&d.distr==2&&st>0&&(c.min=Yt(c.min,n[0]),c.max=Yt(c.max,n[0]),c.min==c.max&&c.max++),V[r]=c,br=!0,dn()}}s.setScale=Dr;let Lr,Cr,fn,mn,Yo,Qo,gn,hn,Jo,Zo,Se,Me,ws=!1,nt=I.drag,Je=nt.x,Ze=nt.y;ct&&(I.x&&(Lr=zt(Mu,S)),I.y&&(Cr=zt(Du,S)),P.ori==0?(fn=Lr,mn=Cr):(fn=Cr,mn=Lr),Se=I.left,Me=I.top);let Oe=s.select=Ve({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),vn=Oe.show?zt(Ru,Oe.over?S:k):null;function xi(r,c){if(Oe.show){for(let d in r)Oe[d]=r[d],d in Ir&&Pe(vn,d,r[d]);c!==!1&&Xe("setSelect")}}s.setSelect=xi;function Lp(r){if(O[r].show)qe&&oo(De[r],Ks);else if(qe&&At(De[r],Ks),ct){let d=ln?Ft[0]:Ft[r];d!=null&&os(d,-10,-10,Q,D)}}function bs(r,c,d){Dr(r,{min:c,max:d})}function es(r,c,d,f){c.focus!=null&&Np(r),c.show!=null&&O.forEach((g,b)=>{b>0&&(r==b||r==null)&&(g.show=c.show,Lp(b),i==2?(bs(g.facets[0].scale,null,null),bs(g.facets[1].scale,null,null)):bs(g.scale,null,null),dn())}),d!==!1&&Xe("setSeries",r,c),f&&Zn("setSeries",s,r,c)}s.setSeries=es;function Cp(r,c){Ve(Z[r],c)}function Fp(r,c){r.fill=ie(r.fill||null),r.dir=ce(r.dir,-1),c=c??Z.length,Z.splice(c,0,r)}function jp(r){r==null?Z.length=0:Z.splice(r,1)}s.addBand=Fp,s.setBand=Cp,s.delBand=jp;function Ip(r,c){O[r].alpha=c,ct&&Ft[r]!=null&&(Ft[r].style.opacity=c),qe&&De[r]&&(De[r].style.opacity=c)}let cs,ys,zs,wn={focus:!0};function Np(r){if(r!=zs){let c=r==null,d=Xt.alpha!=1;O.forEach((f,g)=>{if(i==1||g>0){let b=c||g==0||g==r;f._focus=c?null:b,d&&Ip(g,b?1:Xt.alpha)}}),zs=r,d&&dn()}}qe&&on&&pt(ja,de,r=>{I._lock||(Is(r),zs!=null&&es(null,wn,!0,Ne.setSeries))});function ts(r,c,d){let f=T[c];d&&(r=r/ue-(f.ori==1?We:ke));let g=Q;f.ori==1&&(g=D,r=g-r),f.dir==-1&&(r=g-r);let b=f._min,x=f._max,$=r/g,E=b+(x-b)*$,A=f.distr;return A==3?Cn(10,E):A==4?Qu(E,f.asinh):A==100?f.bwd(E):E}function zp(r,c){let d=ts(r,C,c);return Yt(d,n[0],Ye,Qe)}s.valToIdx=r=>Yt(r,n[0]),s.posToIdx=zp,s.posToVal=ts,s.valToPos=(r,c,d)=>T[c].ori==0?o(r,T[c],d?wt:Q,d?St:0):l(r,T[c],d?qt:D,d?Lt:0),s.setCursor=(r,c,d)=>{Se=r.left,Me=r.top,Hs(null,c,d)};function Xo(r,c){Pe(vn,Mn,Oe.left=r),Pe(vn,oi,Oe.width=c)}function el(r,c){Pe(vn,"top",Oe.top=r),Pe(vn,li,Oe.height=c)}let Yn=P.ori==0?Xo:el,Qn=P.ori==1?Xo:el;function Hp(){if(qe&&ee.live)for(let r=i==2?1:0;r<O.length;r++){if(r==0&&Dt)continue;let c=ee.values[r],d=0;for(let f in c)Jt[r][d++].firstChild.nodeValue=c[f]}}function Fr(r,c){if(r!=null&&(r.idxs?r.idxs.forEach((d,f)=>{he[f]=d}):ed(r.idx)||he.fill(r.idx),ee.idx=he[0]),qe&&ee.live){for(let d=0;d<O.length;d++)(d>0||i==1&&!Dt)&&Vp(d,he[d]);Hp()}Ct=!1,c!==!1&&Xe("setLegend")}s.setLegend=Fr;function Vp(r,c){let d=O[r],f=r==0&&J==2?Wt:n[r],g;Dt?g=d.values(s,r,c)??hs:(g=d.value(s,c==null?null:f[c],r,c),g=g==null?hs:{_:g}),ee.values[r]=g}function Hs(r,c,d){Jo=Se,Zo=Me,[Se,Me]=I.move(s,Se,Me),I.left=Se,I.top=Me,ct&&(fn&&os(fn,Be(Se),0,Q,D),mn&&os(mn,0,Be(Me),Q,D));let f,g=Ye>Qe;cs=xe,ys=null;let b=P.ori==0?Q:D,x=P.ori==1?Q:D;if(Se<0||st==0||g){f=I.idx=null;for(let $=0;$<O.length;$++){let E=Ft[$];E!=null&&os(E,-10,-10,Q,D)}on&&es(null,wn,!0,r==null&&Ne.setSeries),ee.live&&(he.fill(f),Ct=!0)}else{let $,E,A;i==1&&($=P.ori==0?Se:Me,E=ts($,C),f=I.idx=Yt(E,n[0],Ye,Qe),A=j(n[0][f],P,b,0));let M=-10,L=-10,G=0,pe=0,ae=!0,te="",W="";for(let N=i==2?1:0;N<O.length;N++){let Ee=O[N],Fe=he[N],et=Fe==null?null:i==1?n[N][Fe]:n[N][1][Fe],ve=I.dataIdx(s,N,f,E),je=ve==null?null:i==1?n[N][ve]:n[N][1][ve];if(Ct=Ct||je!=et||ve!=Fe,he[N]=ve,N>0&&Ee.show){let Ot=ve==null?-10:ve==f?A:j(i==1?n[0][ve]:n[N][0][ve],P,b,0),ut=je==null?-10:B(je,i==1?T[Ee.scale]:T[Ee.facets[1].scale],x,0);if(on&&je!=null){let jt=P.ori==1?Se:Me,Ut=Ge(Xt.dist(s,N,ve,ut,jt));if(Ut<cs){let ss=Xt.bias;if(ss!=0){let Et=ts(jt,Ee.scale),It=je>=0?1:-1,Bt=Et>=0?1:-1;Bt==It&&(Bt==1?ss==1?je>=Et:je<=Et:ss==1?je<=Et:je>=Et)&&(cs=Ut,ys=N)}else cs=Ut,ys=N}}if(Ct||ln){let jt,Ut;P.ori==0?(jt=Ot,Ut=ut):(jt=ut,Ut=Ot);let ss,Et,It,Bt,ns,dt,Tt=!0,Vs=ot.bbox;if(Vs!=null){Tt=!1;let ft=Vs(s,N);It=ft.left,Bt=ft.top,ss=ft.width,Et=ft.height}else It=jt,Bt=Ut,ss=Et=ot.size(s,N);if(dt=ot.fill(s,N),ns=ot.stroke(s,N),ln)N==ys&&cs<=Xt.prox&&(M=It,L=Bt,G=ss,pe=Et,ae=Tt,te=dt,W=ns);else{let ft=Ft[N];ft!=null&&(an[N]=It,cn[N]=Bt,Wa(ft,ss,Et,Tt),Va(ft,dt,ns),os(ft,Ht(It),Ht(Bt),Q,D))}}}}if(ln){let N=Xt.prox,Ee=zs==null?cs<=N:cs>N||ys!=zs;if(Ct||Ee){let Fe=Ft[0];Fe!=null&&(an[0]=M,cn[0]=L,Wa(Fe,G,pe,ae),Va(Fe,te,W),os(Fe,Ht(M),Ht(L),Q,D))}}}if(Oe.show&&ws)if(r!=null){let[$,E]=Ne.scales,[A,M]=Ne.match,[L,G]=r.cursor.sync.scales,pe=r.cursor.drag;if(Je=pe._x,Ze=pe._y,Je||Ze){let{left:ae,top:te,width:W,height:N}=r.select,Ee=r.scales[L].ori,Fe=r.posToVal,et,ve,je,Ot,ut,jt=$!=null&&A($,L),Ut=E!=null&&M(E,G);jt&&Je?(Ee==0?(et=ae,ve=W):(et=te,ve=N),je=T[$],Ot=j(Fe(et,L),je,b,0),ut=j(Fe(et+ve,L),je,b,0),Yn(Qt(Ot,ut),Ge(ut-Ot))):Yn(0,b),Ut&&Ze?(Ee==1?(et=ae,ve=W):(et=te,ve=N),je=T[E],Ot=B(Fe(et,G),je,x,0),ut=B(Fe(et+ve,G),je,x,0),Qn(Qt(Ot,ut),Ge(ut-Ot))):Qn(0,x)}else Nr()}else{let $=Ge(Jo-Yo),E=Ge(Zo-Qo);if(P.ori==1){let G=$;$=E,E=G}Je=nt.x&&$>=nt.dist,Ze=nt.y&&E>=nt.dist;let A=nt.uni;A!=null?Je&&Ze&&(Je=$>=A,Ze=E>=A,!Je&&!Ze&&(E>$?Ze=!0:Je=!0)):nt.x&&nt.y&&(Je||Ze)&&(Je=Ze=!0);let M,L;Je&&(P.ori==0?(M=gn,L=Se):(M=hn,L=Me),Yn(Qt(M,L),Ge(L-M)),Ze||Qn(0,x)),Ze&&(P.ori==1?(M=gn,L=Se):(M=hn,L=Me),Qn(Qt(M,L),Ge(L-M)),Je||Yn(0,b)),!Je&&!Ze&&(Yn(0,0),Qn(0,0))}if(nt._x=Je,nt._y=Ze,r==null){if(d){if(ul!=null){let[$,E]=Ne.scales;Ne.values[0]=$!=null?ts(P.ori==0?Se:Me,$):null,Ne.values[1]=E!=null?ts(P.ori==1?Se:Me,E):null}Zn(Zr,s,Se,Me,Q,D,f)}if(on){let $=d&&Ne.setSeries,E=Xt.prox;zs==null?cs<=E&&es(ys,wn,!0,$):cs>E?es(null,wn,!0,$):ys!=zs&&es(ys,wn,!0,$)}}Ct&&(ee.idx=f,Fr()),c!==!1&&Xe("setCursor")}let xs=null;Object.defineProperty(s,"rect",{get(){return xs==null&&Jn(!1),xs}});function Jn(r=!1){r?xs=null:(xs=S.getBoundingClientRect(),Xe("syncRect",xs))}function tl(r,c,d,f,g,b,x){I._lock||ws&&r!=null&&r.movementX==0&&r.movementY==0||(jr(r,c,d,f,g,b,x,!1,r!=null),r!=null?Hs(null,!0,!0):Hs(c,!0,!1))}function jr(r,c,d,f,g,b,x,$,E){if(xs==null&&Jn(!1),Is(r),r!=null)d=r.clientX-xs.left,f=r.clientY-xs.top;else{if(d<0||f<0){Se=-10,Me=-10;return}let[A,M]=Ne.scales,L=c.cursor.sync,[G,pe]=L.values,[ae,te]=L.scales,[W,N]=Ne.match,Ee=c.axes[0].side%2==1,Fe=P.ori==0?Q:D,et=P.ori==1?Q:D,ve=Ee?b:g,je=Ee?g:b,Ot=Ee?f:d,ut=Ee?d:f;if(ae!=null?d=W(A,ae)?p(G,T[A],Fe,0):-10:d=Fe*(Ot/ve),te!=null?f=N(M,te)?p(pe,T[M],et,0):-10:f=et*(ut/je),P.ori==1){let jt=d;d=f,f=jt}}E&&(c==null||c.cursor.event.type==Zr)&&((d<=1||d>=Q-1)&&(d=Bs(d,Q)),(f<=1||f>=D-1)&&(f=Bs(f,D))),$?(Yo=d,Qo=f,[gn,hn]=I.move(s,d,f)):(Se=d,Me=f)}let Ir={width:0,height:0,left:0,top:0};function Nr(){xi(Ir,!1)}let sl,nl,il,rl;function ol(r,c,d,f,g,b,x){ws=!0,Je=Ze=nt._x=nt._y=!1,jr(r,c,d,f,g,b,x,!0,!1),r!=null&&(pt(Xr,io,ll,!1),Zn(Ca,s,gn,hn,Q,D,null));let{left:$,top:E,width:A,height:M}=Oe;sl=$,nl=E,il=A,rl=M}function ll(r,c,d,f,g,b,x){ws=nt._x=nt._y=!1,jr(r,c,d,f,g,b,x,!1,!0);let{left:$,top:E,width:A,height:M}=Oe,L=A>0||M>0,G=sl!=$||nl!=E||il!=A||rl!=M;if(L&&G&&xi(Oe),nt.setScale&&L&&G){let pe=$,ae=A,te=E,W=M;if(P.ori==1&&(pe=E,ae=M,te=$,W=A),Je&&bs(C,ts(pe,C),ts(pe+ae,C)),Ze)for(let N in T){let Ee=T[N];N!=C&&Ee.from==null&&Ee.min!=xe&&bs(N,ts(te+W,N),ts(te,N))}Nr()}else I.lock&&(I._lock=!I._lock,Hs(c,!0,r!=null));r!=null&&(sn(Xr,io),Zn(Xr,s,Se,Me,Q,D,null))}function qp(r,c,d,f,g,b,x){if(I._lock)return;Is(r);let $=ws;if(ws){let E=!0,A=!0,M=10,L,G;P.ori==0?(L=Je,G=Ze):(L=Ze,G=Je),L&&G&&(E=Se<=M||Se>=Q-M,A=Me<=M||Me>=D-M),L&&E&&(Se=Se<gn?0:Q),G&&A&&(Me=Me<hn?0:D),Hs(null,!0,!0),ws=!1}Se=-10,Me=-10,he.fill(null),Hs(null,!0,!0),$&&(ws=$)}function al(r,c,d,f,g,b,x){I._lock||(Is(r),xr(),Nr(),r!=null&&Zn(Ia,s,Se,Me,Q,D,null))}function cl(){z.forEach(vf),yr(s.width,s.height,!0)}Ys(Xi,Ln,cl);let bn={};bn.mousedown=ol,bn.mousemove=tl,bn.mouseup=ll,bn.dblclick=al,bn.setSeries=(r,c,d,f)=>{let g=Ne.match[2];d=g(s,c,d),d!=-1&&es(d,f,!0,!1)},ct&&(pt(Ca,S,ol),pt(Zr,S,tl),pt(Fa,S,r=>{Is(r),Jn(!1)}),pt(ja,S,qp),pt(Ia,S,al),fo.add(s),s.syncRect=Jn);let _i=s.hooks=e.hooks||{};function Xe(r,c,d){Mr?Kn.push([r,c,d]):r in _i&&_i[r].forEach(f=>{f.call(null,s,c,d)})}(e.plugins||[]).forEach(r=>{for(let c in r.hooks)_i[c]=(_i[c]||[]).concat(r.hooks[c])});let pl=(r,c,d)=>d,Ne=Ve({key:null,setSeries:!1,filters:{pub:Ya,sub:Ya},scales:[C,O[1]?O[1].scale:null],match:[Qa,Qa,pl],values:[null,null]},I.sync);Ne.match.length==2&&Ne.match.push(pl),I.sync=Ne;let ul=Ne.key,zr=Bc(ul);function Zn(r,c,d,f,g,b,x){Ne.filters.pub(r,c,d,f,g,b,x)&&zr.pub(r,c,d,f,g,b,x)}zr.sub(s);function Wp(r,c,d,f,g,b,x){Ne.filters.sub(r,c,d,f,g,b,x)&&bn[r](null,c,d,f,g,b,x)}s.pub=Wp;function Up(){zr.unsub(s),fo.delete(s),Ds.clear(),lo(Xi,Ln,cl),m.remove(),de?.remove(),Xe("destroy")}s.destroy=Up;function Hr(){Xe("init",e,n),Ho(n||e.data,!1),V[C]?Dr(C,V[C]):xr(),gi=Oe.show&&(Oe.width>0||Oe.height>0),js=Ct=!0,yr(e.width,e.height)}return O.forEach(No),z.forEach(kp),t?t instanceof HTMLElement?(t.appendChild(m),Hr()):t(s,Hr):Hr(),s}Ke.assign=Ve;Ke.fmtNum=yo;Ke.rangeNum=er;Ke.rangeLog=nr;Ke.rangeAsinh=wo;Ke.orient=Js;Ke.pxRatio=ue;Ke.join=ld;Ke.fmtDate=_o,Ke.tzDate=wd;Ke.sync=Bc;{Ke.addGap=ef,Ke.clipGaps=or;let e=Ke.paths={points:Zc};e.linear=ep,e.stepped=nf,e.bars=rf,e.spline=lf}var ip='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';function bf(e){return e.reduce((n,t)=>n+t.sample_size,0)}function rp(e){let n=bf(e);return n?e.reduce((t,s)=>t+s.outcomes.positive,0)/n:null}var op=220,Po=86400,xf=.25,_f=Ke.paths.bars?.({size:[.6,24]}),gs=class extends kn{constructor(){super(...arguments);this.days=[];this.span=28;this.week=null;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=a("overview.chart_summary",{days:this.span,rate:it(this.week)});return w`<div id="plot" role="img" aria-label=${t}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return w`<span><i class="line"></i>${a("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${a("overview.single_day")}</span>
      <span><i class="bar"></i>${a("overview.judged_actions")}</span>`}reading({date:t,success_rate:s,outcomes:i,sample_size:o}){let l={day:Vr(t),rate:it(s),good:i.positive,size:o};return a(o?"overview.day_reading":"overview.day_without",l)}series(){let t=this.days.map((i,o)=>o===this.days.length-1?this.week:rp(this.days.slice(Math.max(o+1-7,0),o+1))),s=this.days.slice(-this.span);return[s.map(i=>Date.parse(i.date)/1e3),s.map(i=>i.sample_size),t.slice(-this.span),s.map(i=>i.success_rate)]}draw(){let t={width:this.clientWidth,height:op},s=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):s&&(this.plot=new Ke({...t,...this.options()},this.series(),s))}options(){let t=getComputedStyle(this),s=u=>t.getPropertyValue(`--${u}-color`),[i,o,l]=[s("primary"),s("divider"),s("card-background")],p={stroke:s("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:u})=>this.point(u.idx)]},scales:{x:{time:!1,range:(u,m,v)=>[m-Po/2,v+Po/2]},y:{range:[0,1]},count:{range:(u,m,v)=>[0,Math.max(v,1)/xf]}},axes:[{...p,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(u=>u*Po),values:(u,m)=>m.map(v=>Vr(v*1e3))},{...p,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(u,m)=>m.map(it)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:_f},{stroke:i,width:2.5,points:{show:!1},paths:Ke.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:i,fill:l}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};gs.styles=[Ii,Il(ip),ye`
      #plot {
        height: ${op}px;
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
    `],U([Nt({attribute:!1})],gs.prototype,"days",2),U([Nt({attribute:!1})],gs.prototype,"span",2),U([Nt({attribute:!1})],gs.prototype,"week",2),U([ze()],gs.prototype,"pointed",2),gs=U([we("jarvis-learning-trend-chart")],gs);var lp=["observed","prompted","acted_in"],kf={yes:["good",$i],partly:["fair",bl],no:["bad",yn],not_needed:["plain",Ei]},Ao="/config/voice-assistants/assistants",Ro="/config/integrations/integration/jarvis_learning",$f={learning_off:"/config/entities?domain=jarvis_learning",acting_off:Ro,rules_off:Ro,agent_behind_gone:Ro,bypassed:Ao,agent_gone:Ao,language_unread:Ao,no_assist_api:"/config/integrations/dashboard",prompt_unread:"/config/integrations/dashboard",core_changed:"/config/repairs"},di=class extends ge{constructor(){super(...arguments);this.assistants=new fe(this,"assistant/list",["assistants"])}render(){let t=be(this.assistants,({items:s})=>s.length?$e(s,i=>this.row(i)):w`<p class="muted">${a("assistants.none")}</p>`);return oe(a("assistants.title"),t,{hint:a("assistants.hint")})}row(t){let{name:s,agent:i,language:o}=t,l=new Set(lp.flatMap(v=>t[v].reasons)),p=[...l].filter(v=>!a.has("assistants.remedy",v)),u=[...l].filter(v=>!p.includes(v)),m=v=>{let{works:h}=t[v],[y,k]=kf[h];return Ce(a.of(`assistants.${v}`,h),y,k)};return w`<article class="stack" aria-label=${s}>
      <div class="row wrap">
        <div class="grow name">
          <h3 class="strong">${s}</h3>
          <p class="quiet">
            ${Te(i,Li(o),...p.map(v=>a.of("assistants.reason",v)))}
          </p>
        </div>
        <div class="row wrap verdicts">${lp.map(m)}</div>
      </div>
      ${u.map(v=>this.problem(v))}
    </article>`}problem(t){let s=this.status.is_admin&&$f[t];return w`<p class="inset">
      ${a.of("assistants.reason",t)} ${a.of("assistants.remedy",t)}
      ${s?w`<a href=${s}>${a("assistants.go_there")}</a>`:_}
    </p>`}};di.styles=[He,ye`
      .name {
        flex-basis: 200px;
      }
      .verdicts {
        gap: 4px;
      }
      a {
        white-space: nowrap;
      }
    `],di=U([we("jarvis-learning-assistants")],di);var Sf={missing:"plain",outdated:"fair",current:"good",changed:"info"},pr=class extends ge{constructor(){super(...arguments);this.blueprints=new fe(this,"blueprint/list",[])}render(){let t=async()=>{await this.session.act("blueprint/add",{},()=>a("blueprints.done")),await this.blueprints.refresh()};return be(this.blueprints,({items:s})=>{let i=u=>s.some(({status:m})=>m===u),o=a(i("missing")?"blueprints.add":"blueprints.update"),l=i("missing")||i("outdated")?ne(o,t,"tonal",_s):w`<a class="button" href="/config/blueprint/dashboard">${a("blueprints.use")}</a>`,p=a("blueprints.hint");return s.length?oe(a("blueprints.title"),$e(s,Of),{hint:p,tools:l}):_})}};pr=U([we("jarvis-learning-blueprints")],pr);function Of({id:e,status:n}){return w`<div class="row">
    <span class="grow">${a.of("blueprints.name",e)}</span>
    ${Ce(a(`blueprints.status_${n}`),Sf[n])}
  </div>`}var Ef=["ask","react","repeat"];function ap(){let e=(t,s)=>w`<li class="row top">
      <span class="badge">${s+1}</span>
      <div class="grow">
        <h3 class="strong">${a(`overview.step_${t}`)}</h3>
        <p class="muted">${a(`overview.step_${t}_text`)}</p>
      </div>
    </li>`,n=w`<ol class="list">
    ${Ef.map(e)}
  </ol>`;return oe(a("overview.first_steps"),n,{hint:a("overview.first_steps_hint")})}var Tf=10;function cp(e,n){if(!n.length)return w`<p class="muted">${a("overview.no_actions")}</p>`;let t=[...new Set(n.map(i=>i.area))],s=xt(t.map(i=>[i??"",us(e,i)]));return Gi(s,Pn(),([i,o],[l,p])=>{let u=n.find(S=>(S.area??"")===i&&S.period===l);if(u?.success_rate==null)return w`<span class="cell">${Ul}</span>`;let[m,v,h]=[it(u.success_rate),u.outcomes.positive,u.sample_size],y=new URLSearchParams(i in e.areas?{area:i,period:l}:{period:l}),k=a("overview.cell",{room:o,when:p,rate:m,good:v,size:h});return w`<a
      class="cell"
      href="${$n}/activity?${y}"
      title=${k}
      aria-label=${k}
      style=${Fi(Pf(u.success_rate,h))}
      >${m}<small>${v}/${h}</small></a
    >`})}function Pf(e,n){let t=Math.max(e-.5,0)*4,[s,i]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${i}) ${o}%, var(--${s}))`,"--strength":`${18+24*Math.min(n/Tf,1)}%`}}var Af=[7,28,56],Rf=[...Ql,"mitigations","reports","settings"],Rs=class extends ge{constructor(){super(...arguments);this.span=28;this.overview=new fe(this,"overview/get",Rf,()=>({days:60,language:Ue()}))}render(){return be(this.overview,t=>w`<div class="stack page">
        <jarvis-learning-assistants
          .session=${this.session}
          .status=${this.status}
        ></jarvis-learning-assistants>
        ${t.cells.length?_:ap()}
        ${Mf(t)?this.ownPart(t):this.figures(t)}
        ${this.status.is_admin?w`<jarvis-learning-blueprints .session=${this.session}></jarvis-learning-blueprints>`:_}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?_:oe(a("overview.you"),this.people(t))}figures(t){let s=Af.map(p=>[`${p}`,a("overview.days",{count:p})]),i=Tn(a("overview.span"),s,`${this.span}`,p=>this.span=+p),o={hint:a("overview.so_far")},l=w`<jarvis-learning-trend-chart
      .days=${t.days}
      .week=${t.week.success_rate}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return w`<div class="tiles">${Jl(t,"card")}</div>
      <div class="columns even">
        ${oe(a("overview.over_time"),l,{tools:i})}
        ${oe(a("overview.heat_map"),cp(this.hass,t.cells),{hint:a("overview.heat_map_hint")})}
      </div>
      <div class="thirds">
        ${oe(a(this.status.is_admin?"overview.people":"overview.you"),this.people(t.persons),o)}
        ${oe(a("overview.quality"),this.quality(t.quality),o)}
        ${oe(a("overview.mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return w`<p class="muted">${a("overview.no_person")}</p>`;let s=t.map(i=>({...i,id:i.person}));return $e(s,({person:i,success_rate:o,sample_size:l,rules:p,quality:u})=>{let m=Le(this.hass,i),v=u!==null&&a("overview.answer_score",{score:it(u)}),y=i===this.status.person?a("overview.forget_me"):a("overview.forget_person",{name:m}),k=()=>kt(this.session,{title:y,text:a("overview.forget_text")},{person:i});return w`<div class="row">
        ${Os(this.hass,i)}
        ${this.share(m,o,Te(a("overview.actions",{count:l}),a("common.rules",{count:p}),v))}
        ${Ie(y,xn,k)}
      </div>`})}quality(t){let s=([i,{success:o,sample_size:l}])=>this.share(a.of("overview.category",i),l?o/l:null,a("overview.answers",{good:o,size:l}));return w`<div class="stack">${Object.entries(t).map(s)}</div>`}share(t,s,i){return w`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${it(s)}</b></div>
      ${On(s,ji(s))}<span class="quiet">${i}</span>
    </div>`}mitigations(t){return t.length?$e(t,s=>{let i=s.entity_ids.map(l=>lt(this.hass,l)).join(", "),o=a.of("overview.error",s.error_type,{what:s.name||i||mt(s.action_type)});return w`<div class="row top">
        <span class="badge fair">${gt(Al)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${a.of("overview.mitigation",s.mitigation)}</p>
          <p class="quiet">${a("overview.until",{time:tt(s.until)})}</p>
        </div>
      </div>`}):at(a("overview.no_mitigation"),"good",hl)}report(t){let s=w`<a class="button" href="${$n}/reports"
      >${a("overview.all_reports")}</a
    >`,i=t?Wi(t.text):w`<p class="muted">${a("overview.no_report")}</p>`,o=t?`${tt(t.start)} – ${tt(t.end)}`:"";return oe(a("overview.latest_report"),i,{hint:o,tools:s})}};Rs.styles=[He,Ki,Zl,ye`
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
    `],U([ze()],Rs.prototype,"span",2),Rs=U([we("jarvis-learning-overview")],Rs);function Mf({cells:e,quality:n,rules:t,mitigations:s,report:i}){let o=[...Object.values(n).map(({total:l})=>l),...Object.values(t)];return!e.length&&!s.length&&!i&&!o.some(Boolean)}var Df=["thresholds","adjustments","proposals","settings"],ur=class extends ge{constructor(){super(...arguments);this.values=new fe(this,"threshold/list",Df);this.proposals=this.moves("proposals",()=>({language:Ue()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,s){return new fe(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...s()}:null)}render(){return w`<div class="stack page">
      ${be(this.proposals,({items:t})=>this.pending(t))}
      ${be(this.values,t=>this.inForce(t))}
      ${be(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let s=t.filter(({status:p})=>p==="pending"),i=({id:p})=>this.session.act("proposal/resolve",{proposal_id:p,approve:!0}),o=({id:p,threshold:u})=>qi(this.session,{title:a("reports.reject_title"),text:a.of("reports.name",u),confirm:a("reports.reject")},()=>this.session.call("proposal/resolve",{proposal_id:p,approve:!1})),l=p=>w`${pp(p)}
        <div class="row buttons">
          ${ne(a("reports.reject"),()=>o(p))}
          ${ne(a("panel.approve"),()=>i(p),"tonal")}
        </div>`;return s.length?oe(a("reports.proposals"),$e(s,l)):_}inForce({enabled:t,items:s}){let i=()=>this.session.act("threshold/analyze",{},u=>a("reports.analyzed",{changes:u.adjustments.length,proposals:u.proposals.length})),o=s.map(u=>({...u,id:u.threshold})),l=w`<div class="stack" style="--gap: 12px">
      ${t?_:at(a("reports.switched_off"),"plain",Ol)}
      ${$e(o,u=>this.threshold(u))}
    </div>`,p=t&&this.status.is_admin?ne(a("reports.analyze"),i):_;return oe(a("reports.thresholds"),l,{hint:a("reports.thresholds_hint"),tools:p})}threshold({threshold:t,can_roll_back:s,...i}){let[o,l]=[a.of("reports.name",t),v=>Mo(t,v)],p={lowest:l(i.lowest),highest:l(i.highest),usual:l(i.default)},u={title:a("reports.roll_back_title"),text:`${o}: ${l(i.value)}`,confirm:a("reports.roll_back")},m=()=>qi(this.session,u,async()=>{await this.session.call("threshold/rollback",{threshold:t}),this.session.tell(a("reports.rolled_back"))});return w`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${a("reports.bounds",p)}</p>
      </div>
      ${s&&this.status.is_admin?Ie(a("reports.roll_back"),Ri,m):_}
      <span class="strong">${l(i.value)}</span>
    </div>`}audit({items:t,total:s}){let i=s?[$e(t,pp),this.pager(s)]:w`<p class="muted">${a("reports.no_changes")}</p>`;return oe(a("reports.trail"),i)}};ur=U([we("jarvis-learning-thresholds")],ur);function pp({threshold:e,old:n,new:t,reason:s,cause:i,time:o}){return w`<div class="row top">
      <h3 class="grow">${a.of("reports.name",e)}</h3>
      <span>${Mo(e,n)} → ${Mo(e,t)}</span>
    </div>
    <p>${s}</p>
    <p class="quiet">${Te(tt(o),i&&a.of("reports.cause",i))}</p>`}function Mo(e,n){return e.endsWith("_hours")?a("reports.hours",{amount:Gt(n)}):e.endsWith("_seconds")?a("reports.minutes",{amount:Gt(n/60)}):it(e.endsWith("_percent")?n/100:n)}var Zs=class extends ge{constructor(){super(...arguments);this.reports=new fe(this,"record/list",["reports"],()=>({kind:"reports",language:Ue()}))}render(){let t=()=>this.session.act("report/generate",{language:Ue()},()=>a("reports.written")),s=be(this.reports,({items:i})=>i.length?$e(i,o=>this.report(o,o===i[0])):Pt(Si,a("reports.empty"),a("reports.empty_text")));return w`<div class="columns">
      ${oe(a("reports.reports"),s,{tools:ne(a("reports.write"),t,"tonal",_s)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:s,text:i,source:o,figures:l},p){let u=l.success_rate;return w`<details ?open=${p}>
      <summary>
        <span class="strong">${Sn(t)} – ${tt(s)}</span>
        ${Ce(it(u),ji(u))}
      </summary>
      <div class="stack">
        ${Wi(i)}
        <p class="quiet">${a(`reports.by_${o}`)}</p>
      </div>
    </details>`}};Zs.styles=[He,ye`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],Zs=U([we("jarvis-learning-reports")],Zs);var Do="nobody";function dr({person:e}){return e??Do}function fr(e,{is_admin:n,person:t}){let s=t?[[t,Le(e,t)]]:[];return[...n?Ss(e):s,[Do,a("rules.unknown_speaker")]]}function mr(e){return e===Do?"":e}function Vn({languages:e}){return xt(e.map(n=>[n,Li(n)]))}var Lf=["rules","corrections","knowledge","mitigations","feedback","settings"],qn=class extends ge{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:Ue()};this.preview=new fe(this,"prompt/preview",Lf,()=>({...this.wanted,person:mr(this.person)}))}get person(){return this.wanted.person||dr(this.status)}render(){let{wanted:t,hass:s}=this,i=p=>u=>this.wanted={...this.wanted,[p]:u},o=[["",a("rules.house_language")],...Vn(this.status)],l=w`<div class="stack">
      <div class="fields pairs">
        ${yt(a("panel.person"),fr(s,this.status),this.person,i("person"))}
        ${yt(a("rules.spoken_in"),[["",a("rules.nowhere")],..._t(s)],t.spoken_in,i("spoken_in"))}
        ${yt(a("panel.period"),[["",a("rules.now")],...Pn()],t.period,i("period"))}
        ${yt(a("rules.language"),o,t.language,i("language"))}
      </div>
      ${is(a("rules.sentence"),i("text"))}
      ${be(this.preview,({prompt:p})=>p?w`<pre class="inset" tabindex="0">${p}</pre>
              <p class="quiet">${a("rules.length",{count:p.length})}</p>`:w`<p class="inset muted">${a("rules.told_nothing")}</p>`)}
    </div>`;return oe(a("rules.preview"),l,{hint:a("rules.preview_hint")})}};qn.styles=[He,ye`
      pre {
        max-height: max(200px, 100vh - 480px);
        overflow-y: auto;
        margin: 4px 0 0;
        font: 12px/1.6 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `],U([ze()],qn.prototype,"wanted",2),qn=U([we("jarvis-learning-prompt-preview")],qn);var up=["target","value","phrase"];function Lo(e){return{kind:e?.type==="phrase"?"phrase":e?.attribute?"value":"target",person:e?.person??"",action_type:e?.action_type??"set_light",target:e?.to_entity??e?.to_area??"",attribute:e?.attribute??"",value:`${e?.value??""}`,area:e?.area??"",direction:e?.direction??"",spoken_in:e?.spoken_in??"",periods:e?.periods??[...ds],phrase:e?.phrase??"",commands:"",language:Ue()}}function gr(e){let{kind:n,action_type:t,target:s,attribute:i,area:o,spoken_in:l,periods:p}=e;if(n==="phrase"){let v=e.commands.split(`
`).flatMap(h=>h.trim()||[]);return{phrase:e.phrase.trim(),commands:v.length?v:"",spoken_in:l,periods:p}}let u={action_type:t,spoken_in:l,periods:p};if(n==="target")return{...u,[s.includes(".")?"to_entity":"to_area"]:s};let m=i==="position"?e.direction:"";return{...u,attribute:i,value:Number(e.value),area:o,direction:m}}function dp(e,n){let t=gr(Lo(e)),s=Object.entries(gr(n)).filter(([i,o])=>JSON.stringify(o)!==JSON.stringify(t[i]??""));return Object.fromEntries(s.map(([i,o])=>[i,o===""?null:o]))}function fp(e,n,t,s){let i=Lo(s),o=async()=>{if(i.kind==="target"&&!i.target)throw new Error(a("rules.pick_target"));if(i.kind==="value"&&!i.attribute)throw new Error(a("rules.pick_devices"));if(!i.periods.length)throw new Error(a("rules.pick_period"));let{language:l,person:p}=i;if(!s)return await e.call("rule/add",{...gr(i),language:l,person:p}),e.tell(a("rules.now_approved"));let u=dp(s,i);Object.keys(u).length&&await e.call("rule/update",{rule_id:s.id,language:l,...u})};rt(e,{title:a(s?"rules.edit":"rules.add"),body:l=>new Co(e.hass,i,t,l).render(n,s),confirm:a("panel.save"),submit:o})}var Co=class{constructor(n,t,s,i){this.hass=n;this.draft=t;this.kinds=s;this.redraw=i}render(n,t){let{kind:s}=this.draft,i=up.filter(p=>!t||p==="phrase"==(s==="phrase")),o=i.map(p=>[p,a(`rules.kind_${p}`)]),l=[["",a("common.household")],...Ss(this.hass)];return[i.length>1?this.choice(a("rules.kind"),"kind",o):_,w`<p class="quiet">${a(`rules.kind_${s}_hint`)}</p>`,s==="phrase"?this.phrase(n,t):s==="value"?this.value():this.target(),this.scope(t),n.is_admin&&!t?this.choice(a("rules.owner"),"person",l):_]}target(){let{hass:n,draft:t}=this,s=`${Ci(t.action_type)}.`,i=Object.keys(n.states).filter(l=>l.startsWith(s)),o=[["",a("rules.choose")],..._t(n).map(([l,p])=>[l,a("rules.whole_area",{name:p})]),...xt(i.map(l=>[l,lt(n,l)]))];return w`<div class="fields">
      ${this.deviceKinds(this.kinds)} ${this.choice(a("rules.target"),"target",o)}
    </div>`}value(){let{hass:n,draft:t}=this,s=this.kinds.filter(({attributes:u})=>u.length),i=s.find(u=>u.action_type===t.action_type)?.attributes??[];t.attribute||=i[0]??"";let o=i.map(u=>[u,a.of("common.attribute",u)]),l=[["",a("rules.direction_any")],["on",a("rules.direction_on")],["off",a("rules.direction_off")]],p=a("rules.value",{unit:Yl(n,t.attribute)});return w`<div class="fields pairs">
      ${this.deviceKinds(s)}
      ${this.choice(a("rules.devices_in"),"area",[["",a("rules.any_room")],..._t(n)])}
      ${this.choice(a("rules.attribute"),"attribute",o)}
      ${qr(p,"number",t.value,this.setter("value"))}
      ${t.attribute==="position"?this.choice(a("rules.direction"),"direction",l):_}
    </div>`}phrase(n,t){let{phrase:s,commands:i}=this.draft;return w`${qr(a("rules.phrase"),"text",s,this.setter("phrase"))}
    ${ca(a("rules.commands"),i,this.setter("commands"),{required:!t})}
    ${t?w`<p class="quiet">${a("rules.commands_kept",{summary:t.summary})}</p>`:_}
    ${this.choice(a("rules.language"),"language",Vn(n))}`}scope(n){let{draft:t}=this,s=n&&!n.in_areas&&!n.spoken_in,i=["",a(s?"rules.nowhere":"rules.any_room")],o=l=>{let p=()=>{t.periods=ds.filter(u=>t.periods.includes(u)!==(u===l)),this.redraw()};return w`<label class="choice row">
        <input type="checkbox" .checked=${t.periods.includes(l)} @change=${p} />
        ${a(`panel.period_${l}`)}
      </label>`};return w`${this.choice(a("rules.spoken_in"),"spoken_in",[i,..._t(this.hass)])}
      <div role="group" aria-label=${a("panel.period")}>
        <span class="field">${a("panel.period")}</span>
        <div class="row wrap" style="gap: 0">${ds.map(o)}</div>
      </div>`}deviceKinds(n){let{draft:t}=this,s=new Set([...n.map(o=>o.action_type),t.action_type]),i=xt([...s].map(o=>[o,mt(o)]));return yt(a("rules.devices"),i,t.action_type,o=>{t.target.includes(".")&&(t.target=""),t.attribute="",this.setter("action_type")(o)})}choice(n,t,s){let i=this.draft[t],l=i&&!s.some(([p])=>p===i)?[[i,us(this.hass,i)]]:[];return yt(n,[...s,...l],i,this.setter(t))}setter(n){return t=>{Object.assign(this.draft,{[n]:t}),this.redraw()}}};function hr(e){return e.periods.length===ds.length?a("rules.all_day"):new Intl.ListFormat(Ue()).format(e.periods.map(n=>a(`rules.in_${n}`)))}function vr(e,n){let t=a(`rules.origin_${n.origin}`,{day:Sn(n.time)});return n.taught_in?a("rules.taught_in",{when:t,room:us(e,n.taught_in)}):t}function mp(e,n){let t=n.evidence.length;if(!(n.origin==="learned"&&n.type!=="phrase")&&!n.corrections.length)return _;if(!t)return w`<p class="quiet">${a("rules.no_evidence")}</p>`;let i=t-n.corrections.length;return w`<details>
    <summary>${a("rules.evidence",{count:t})}</summary>
    ${$e(n.corrections,o=>Cf(e,o))}
    ${i?w`<p class="quiet">${a("rules.hidden",{count:i})}</p>`:_}
  </details>`}function Cf(e,n){let{request:t,text:s,to_area:i,to_entity:o,attribute:l,value:p}=n,u=l?Xn(e,l,p??0):o?lt(e,o):us(e,i),m=[t,s].flatMap(v=>v?a("panel.quoted",{text:v}):[]);return w`<p class="text">${m.join(" → ")}</p>
    <p class="quiet">
      ${Te(tt(n.time),a.of("rules.source",n.source,{wanted:u}))}
    </p>`}var Ff=["rules","flags","settings"],jf={done:"good",refused:"fair",passed_on:"plain"},Wn=class extends ge{constructor(){super(...arguments);this.rules=[];this.wanted={text:"",person:"",spoken_in:"",language:Ue()};this.preview=new fe(this,"sentence/preview",Ff,()=>this.wanted.text?{...this.wanted,person:mr(this.speaker)}:null)}get speaker(){return this.wanted.person||dr(this.status)}render(){let{wanted:t,hass:s}=this,i=l=>p=>this.wanted={...this.wanted,[l]:p},o=w`<div class="stack">
      ${is(a("rules.try_sentence"),i("text"))}
      <div class="fields">
        ${yt(a("rules.spoken_in"),[["",a("rules.nowhere")],..._t(s)],t.spoken_in,i("spoken_in"))}
        ${yt(a("rules.speaker"),fr(s,this.status),this.speaker,i("person"))}
        ${yt(a("rules.language"),Vn(this.status),t.language,i("language"))}
      </div>
      <div aria-live="polite">${be(this.preview,l=>this.answer(l))}</div>
    </div>`;return oe(a("rules.try"),o,{hint:a("rules.try_hint")})}answer({result:t,text:s,entity_ids:i,rule_ids:o}){let l=i.map(u=>lt(this.hass,u)).join(", "),p=this.rules.filter(({id:u})=>o.includes(u));return w`<div class="inset stack">
      <div>${Ce(a(`rules.try_${t}`),jf[t])}</div>
      <p class="text">${s}</p>
      ${l?w`<p class="quiet">${a("rules.try_devices",{names:l})}</p>`:_}
      ${p.map(({summary:u})=>w`<p class="quiet">${a("rules.try_rule",{summary:u})}</p>`)}
    </div>`}};U([Nt({attribute:!1})],Wn.prototype,"rules",2),U([ze()],Wn.prototype,"wanted",2),Wn=U([we("jarvis-learning-sentence-preview")],Wn);function gp(e,n,t){if(!n.length)return _;let s=$e(n,i=>If(e,i,t));return oe(a("rules.withdrawn"),s,{hint:a(n.every(t)?"rules.withdrawn_hint":"rules.withdrawn_hint_member")})}function If(e,n,t){let{hass:s}=e,{id:i,summary:o,previous_status:l}=n,p={title:a("rules.forget"),text:`${o}

${a("rules.forget_withdrawn_text")}`},u=()=>kt(e,p,{kind:"withdrawn_rules",id:i}),m=()=>e.act("rule/set_status",{rule_id:i,status:l},()=>a(`rules.now_${l}`)),v=Te(Le(s,n.person),hr(n),vr(s,n),l==="approved"&&a("rules.was_approved"),a("rules.withdrawn_on",{day:Sn(n.withdrawn)})),h=w`<div class="row wrap buttons">
    ${ne(a("panel.forget"),u,"danger")} ${ne(a("panel.restore"),m,"tonal")}
  </div>`;return w`<div class="stack">
    <div class="row top">
      ${Os(s,n.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${v}</p>
        <p>${a.of("rules.reason",n.reason)}</p>
      </div>
    </div>
    ${t(n)?h:_}
  </div>`}var Nf=["rules","withdrawn_rules","corrections"],Xs=class extends ge{constructor(){super(...arguments);this.rules=new fe(this,"rule/list",Nf,()=>({language:Ue()}));this.kinds=new fe(this,"device_kind/list",[])}render(){return w`<div class="columns">
      <jarvis-learning-sentence-preview
        .session=${this.session}
        .status=${this.status}
        .rules=${this.rules.data?.items??[]}
      ></jarvis-learning-sentence-preview>
      <div class="stack page rules">
        ${be(this.rules,({items:t,withdrawn:s})=>[this.heading(t.length),t.length||!s.length?this.cards(t):_,gp(this.session,s,i=>this.mayChange(i))])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}heading(t){let s=this.kinds.data&&(this.status.is_admin||this.status.person);return w`<div class="row">
      <p class="grow strong">${a("common.rules",{count:t})}</p>
      ${s?ne(a("rules.add"),()=>this.edit(),"filled",_s):_}
    </div>`}edit(t){fp(this.session,this.status,this.kinds.data?.items??[],t)}cards(t){if(!t.length){let s=Pt(Oi,a("common.no_rules"),a("common.no_rules_text"));return w`<div class="card">${s}</div>`}return An(t,s=>s.id,s=>this.rule(s))}rule(t){let s=Te(Le(this.hass,t.person),hr(t),vr(this.hass,t));return w`<article class="card stack">
      <div class="row top">
        ${Os(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.summary}</h2>
          <p class="quiet">${s}</p>
        </div>
        ${Xl(t)}
      </div>
      ${t.awaits_approval?at(a("rules.awaits_approval"),"fair"):_}
      <div class="figures inset">
        ${t.origin==="taught"?_:zf(t)}
        ${wr(a("rules.after"),Gt(t.mistakes_after))}
        ${wr(a("rules.followed"),Gt(t.followed))}
      </div>
      ${mp(this.hass,t)}
      ${this.mayChange(t)?w`<div class="row wrap buttons">${this.buttons(t)}</div>`:_}
    </article>`}buttons(t){let{id:s,summary:i,status:o,awaits_approval:l}=t,p={title:a("rules.forget"),text:`${i}

${a("rules.forget_text")}`},u=()=>kt(this.session,p,{kind:"rules",id:s}),m=(h,y,k="")=>{let S={rule_id:s,status:y};return ne(h,()=>this.session.act("rule/set_status",S,()=>a(`rules.now_${y}`)),k)},v={active:[m(a("panel.disable"),"disabled"),m(a("panel.approve"),"approved","tonal")],approved:[m(a("panel.disable"),"disabled"),m(a("rules.withdraw"),"active"),l?m(a("rules.approve_again"),"approved","tonal"):_],disabled:[m(a("panel.enable"),"active","tonal")]};return[ne(a("panel.forget"),u,"danger"),ne(a("panel.edit"),()=>this.edit(t)),v[o]]}};Xs.styles=[He,ye`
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
      @media (min-width: 1001px) {
        .columns {
          grid-template-rows: auto 1fr;
        }
        .rules {
          grid-area: 1 / 1 / 3;
        }
        jarvis-learning-prompt-preview {
          position: sticky;
          top: 117px;
        }
      }
      @media (max-width: 600px) {
        .figures {
          grid-template-columns: 1fr 1fr;
        }
      }
    `],Xs=U([we("jarvis-learning-rules")],Xs);function zf({confidence:e,mistakes_before:n}){return[wr(a("common.confidence"),it(e),On(e)),wr(a("rules.before"),Gt(n))]}function wr(e,n,t=_){return w`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${n}${t}</div>
  </div>`}var Fo=[{name:"overview",path:Fl,view:Rs},{name:"activity",path:_n,view:Ts},{name:"rules",path:Oi,view:Xs},{name:"fixes",path:jl,view:Us},{name:"feedback",path:yl,view:Ws},{name:"knowledge",path:ki,view:rs},{name:"reports",path:Si,view:Zs}],Hf=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],Ms=class extends kn{constructor(){super();this.narrow=!1;this.looks="";this.session=new Wl(this);this.status=new fe(this,"status/get",Hf);this.resizing=new ResizeObserver(()=>this.revealTab());ua(this)}set hass(t){this.session.follow(t),this.looks=Vl(t)}get tab(){return Fo.find(({name:t})=>t===this.route?.path.split("/")[1])??Fo[0]}async scheduleUpdate(){await ql("shared","panel"),super.scheduleUpdate()}render(){if(!this.looks)return _;let{data:t,error:s}=this.status,i=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>Hl(this,"hass-toggle-menu");return w`<header id="bar">
        <div class="row title">
          ${i?Ie(a("panel.menu"),El,o):_}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${a("panel.views")}>${Fo.map(l=>this.link(l))}</nav>
      </header>
      <main class="stack page">
        ${s?at(s):t?this.content(t):_}
      </main>`}updated(t){t.has("looks")&&this.renderRoot.querySelectorAll("nav, nav a").forEach(s=>this.resizing.observe(s)),t.has("route")&&this.revealTab()}revealTab(){let t=this.renderRoot.querySelector("[aria-current=page]"),s=t?.parentElement;t&&s&&(s.scrollLeft=t.offsetLeft+(t.offsetWidth-s.clientWidth)/2)}link(t){let s=this.status.data?.waiting[t.name];return w`<a
      href="${$n}/${t.name}"
      aria-current=${t===this.tab?"page":_}
    >
      ${gt(t.path)}${a(`panel.view_${t.name}`)}
      ${s?w`<span class="count" title=${a("panel.waiting")}>${s}</span>`:_}
    </a>`}content(t){let{simulated_until:s,recording:i}=t,o=s&&a("panel.simulated",{time:tt(s)});return w`${o?at(o,"info",Sl):_}
    ${i?_:at(a("panel.paused"),"fair",Pl)}
    ${this.view(t)}`}view(t){let s=this.tab.name+this.looks;return this.shown?.key!==s&&(this.shown={key:s,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};Ms.styles=[He,pa,ye`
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
    `],U([Nt({type:Boolean})],Ms.prototype,"narrow",2),U([Nt({attribute:!1})],Ms.prototype,"route",2),U([ze()],Ms.prototype,"looks",2),Ms=U([we("jarvis-learning-panel")],Ms);export{Ms as Panel};
