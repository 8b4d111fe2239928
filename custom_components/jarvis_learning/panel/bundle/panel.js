import{$ as Ue,A as $s,Aa as On,B as Rl,Ba as Ii,C as Ml,Ca as at,D as Ai,Da as Te,E as Dl,Ea as be,F as Ri,Fa as Ni,G as Ll,Ga as Jl,H as Cl,Ha as Zl,I as Mi,Ia as Xl,J as Fl,Ja as ea,K as jl,L as Il,M as Nl,N as xe,O as w,P as Ws,Q as _,R as zl,S as Hl,T as $n,U as ge,V as Nt,W as ze,X as Sn,Y as ql,Z as Vl,_ as ce,a as ml,aa as Wl,b as gl,ba as l,c as $i,ca as Ul,d as Si,da as Bl,e as hl,ea as Gt,f as vl,fa as rt,g as wl,ga as Gl,h as bl,ha as En,i as yl,ia as Kl,j as _n,ja as tt,k as xl,ka as Wr,l as _l,la as us,m as ks,ma as Di,n as kl,na as Li,o as Ei,oa as lt,p as $l,pa as ds,q as Sl,qa as Le,r as El,ra as Ci,s as kn,sa as Fi,t as Ol,ta as Yl,u as Oi,ua as gt,v as Tl,va as Ql,w as Ti,wa as ei,x as Pl,xa as ji,y as Al,ya as ht,z as Pi,za as Ce}from"./chunk-ZZS4UTMR.js";import{a as W}from"./chunk-JFKSI6I7.js";var{I:Kp}=zl,ta=e=>e;var na=e=>e.strings===void 0,sa=()=>document.createComment(""),Tn=(e,n,t)=>{let s=e._$AA.parentNode,i=n===void 0?e._$AB:n._$AA;if(t===void 0){let o=s.insertBefore(sa(),i),a=s.insertBefore(sa(),i);t=new Kp(o,a,e,e.options)}else{let o=t._$AB.nextSibling,a=t._$AM,p=a!==e;if(p){let u;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(u=e._$AU)!==a._$AU&&t._$AP(u)}if(o!==i||p){let u=t._$AA;for(;u!==o;){let m=ta(u).nextSibling;ta(s).insertBefore(u,i),u=m}}}return t},Ss=(e,n,t=e)=>(e._$AI(n,t),e),Yp={},zi=(e,n=Yp)=>e._$AH=n,ia=e=>e._$AH,Hi=e=>{e._$AR(),e._$AA.remove()};var ra=Di(class extends Li{constructor(e){if(super(e),e.type!==us.PROPERTY&&e.type!==us.ATTRIBUTE&&e.type!==us.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!na(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[n]){if(n===Ws||n===_)return n;let t=e.element,s=e.name;if(e.type===us.PROPERTY){if(n===t[s])return Ws}else if(e.type===us.BOOLEAN_ATTRIBUTE){if(!!n===t.hasAttribute(s))return Ws}else if(e.type===us.ATTRIBUTE&&t.getAttribute(s)===n+"")return Ws;return zi(e),n}});var fs=["morning","afternoon","evening","night"],qi=["positive","partial","negative","neutral"];var Qp=250,oa=new WeakMap;function la(e){return async({currentTarget:n})=>{let t=n;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function se(e,n,t="",s){return w`<button type="button" class=${t} @click=${la(n)}>
    ${s?ht(s):_}${e}
  </button>`}function Fe(e,n,t,{disabled:s=!1,pressed:i}={}){return w`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${i??_}
    ?disabled=${s}
    @click=${la(t)}
  >
    ${ht(n)}
  </button>`}function Pn(e,n,t,s){let i=([o,a])=>w`<button aria-pressed=${o===t} @click=${()=>s(o)}>${a}</button>`;return w`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${n.map(i)}
  </div>`}function aa(e,n,t,s){return w`<label class="field">
    ${e}
    <select name=${n} aria-label=${e} @change=${o=>s?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function xt(e,n,t,s){let i=([o,a])=>w`<option value=${o} .selected=${ra(o===t)}>${a}</option>`;return aa(e,"",n.map(i),s)}function ti(e,n,t,s=""){let i=([o,a])=>w`<option value=${o} ?selected=${o===s}>${a}</option>`;return aa(e,n,t.map(i))}function Es(e,n,{value:t="",required:s=!0}={}){return w`<label class="field">
    ${e}
    <textarea
      name=${n}
      rows="4"
      maxlength="10000"
      ?required=${s}
      .value=${t}
    ></textarea>
  </label>`}function ca(e){return n=>e(n.target.value)}function si(e,n,t,s,{required:i=!0}={}){return w`<label class="field">
    ${e}
    <input
      type=${n}
      step="any"
      ?required=${i}
      value=${t}
      @input=${ca(s)}
    />
  </label>`}function pa(e,n,t,{required:s=!0}={}){return w`<label class="field">
    ${e}
    <textarea rows="3" ?required=${s} .value=${n} @input=${ca(t)}></textarea>
  </label>`}function Vi(e,n,t,s,i=!1){return w`<label class="choice row">
    <input type="radio" name=${e} value=${n} ?checked=${i} required />
    <span class="grow">${t}<br /><span class="quiet">${s}</span></span>
  </label>`}function is(e,n){return w`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${s=>{let i=s.currentTarget;clearTimeout(oa.get(i)),oa.set(i,setTimeout(()=>n(i.value.trim()),Qp))}} />
  </label>`}function _t(e){return e.sort((n,t)=>n[1].localeCompare(t[1]))}function kt(e){return _t(Object.values(e.areas).map(n=>[n.area_id,n.name]))}function Os(e){let n=Object.keys(e.states).filter(t=>t.startsWith("person."));return _t(n.map(t=>[t,lt(e,t)]))}function An(){return fs.map(e=>[e,l(`panel.period_${e}`)])}var ua=xe`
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
`;function st(e,n){let t=document.createElement("dialog"),s={busy:!1,error:""},i=new AbortController,o=()=>Hl(p(),t),a=async u=>{if(u.preventDefault(),s.busy)return;let m=Object.fromEntries(new FormData(u.target));Object.assign(s,{busy:!0,error:""}),o();try{await n.submit(m,o,i.signal),t.close()}catch(v){if(v===i.signal.reason)return e.tell(l("panel.cancelled"));if(!t.open)return e.complain(v);Object.assign(s,{busy:!1,error:await e.explain(v)}),o()}},p=()=>w`<form class="stack" @submit=${a}>
      <h2>${n.title}</h2>
      ${n.body(o)} ${s.error?at(s.error):_}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${l("panel.cancel")}</button>
        <button class="filled ${n.danger?"danger":""}" aria-busy=${s.busy}>
          ${n.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",n.title),t.addEventListener("close",()=>{i.abort(),t.remove()}),t.addEventListener("keydown",u=>u.stopPropagation()),o(),e.host.shadowRoot?.append(t),t.showModal()}function Wi(e,{title:n,text:t,confirm:s},i){st(e,{title:n,body:()=>w`<p class="text">${t}</p>
      <p class="quiet">${l("panel.for_good")}</p>`,confirm:s,danger:!0,submit:i})}function ct(e,{title:n,text:t,command:s="record/forget"},i){Wi(e,{title:n,text:t,confirm:l("panel.forget")},()=>e.call(s,i))}var Jp=xe`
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
`,Zp=xe`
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
`,He=[Ni,Jp,Zp];function da(e){let n,t=!1,s=a=>{t=a.pointerType!=="mouse"&&n!==void 0&&a.timeStamp-n.timeStamp<400&&Math.hypot(a.x-n.x,a.y-n.y)<24,n=a},i=a=>{a.detail>(t?0:1)&&(a.preventDefault(),a.stopPropagation())},o=a=>{let p=a.composedPath()[0]instanceof HTMLTextAreaElement;a.repeat&&a.key==="Enter"&&!p&&a.preventDefault()};e.addEventListener("pointerdown",s,{capture:!0}),e.addEventListener("click",i,{capture:!0}),e.addEventListener("keydown",o,{capture:!0})}var fa=(e,n,t)=>{let s=new Map;for(let i=n;i<=t;i++)s.set(e[i],i);return s},Rn=Di(class extends Li{constructor(e){if(super(e),e.type!==us.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,n,t){let s;t===void 0?t=n:n!==void 0&&(s=n);let i=[],o=[],a=0;for(let p of e)i[a]=s?s(p,a):a,o[a]=t(p,a),a++;return{values:o,keys:i}}render(e,n,t){return this.dt(e,n,t).values}update(e,[n,t,s]){let i=ia(e),{values:o,keys:a}=this.dt(n,t,s);if(!Array.isArray(i))return this.ut=a,o;let p=this.ut??=[],u=[],m,v,h=0,y=i.length-1,k=0,S=o.length-1;for(;h<=y&&k<=S;)if(i[h]===null)h++;else if(i[y]===null)y--;else if(p[h]===a[k])u[k]=Ss(i[h],o[k]),h++,k++;else if(p[y]===a[S])u[S]=Ss(i[y],o[S]),y--,S--;else if(p[h]===a[S])u[S]=Ss(i[h],o[S]),Tn(e,u[S+1],i[h]),h++,S--;else if(p[y]===a[k])u[k]=Ss(i[y],o[k]),Tn(e,i[h],i[y]),y--,k++;else if(m===void 0&&(m=fa(a,k,S),v=fa(p,h,y)),m.has(p[h]))if(m.has(p[y])){let R=v.get(a[k]),F=R!==void 0?i[R]:null;if(F===null){let V=Tn(e,i[h]);Ss(V,o[k]),u[k]=V}else u[k]=Ss(F,o[k]),Tn(e,i[h],F),i[R]=null;k++}else Hi(i[y]),y--;else Hi(i[h]),h++;for(;k<=S;){let R=Tn(e,u[S+1]);Ss(R,o[k]),u[k++]=R}for(;h<=y;){let R=i[h++];R!==null&&Hi(R)}return this.ut=a,zi(e,u),Ws}});var ni=20;function ne(e,n,{hint:t="",tools:s=_}={}){return w`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?w`<p class="quiet">${t}</p>`:_}
      </div>
      ${s}
    </header>
    ${n}
  </section>`}function ye(e,n){return w`<ul class="list">
    ${Rn(e,s=>s.id,s=>w`<li>${n(s)}</li>`)}
  </ul>`}function Pt(e,n,t){return w`<div class="empty stack">
    <span class="badge">${ht(e)}</span>
    <h3 class="strong">${n}</h3>
    <p>${t}</p>
  </div>`}function Ts(e,n){let t=n?[...Le(e,n)][0]:ht(ml);return w`<span class="badge ${n?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function ma(e,n,t){if(n<=ni&&e===0)return _;let s=Math.min(e+ni,n),i=()=>t(Math.max(e-ni,0));return w`<nav class="row buttons" aria-label=${l("panel.pages")}>
    <span class="quiet"
      >${l("panel.range",{first:Math.min(e+1,s),last:s,total:n})}</span
    >
    ${Fe(l("panel.previous"),wl,i,{disabled:e===0})}
    ${Fe(l("panel.next"),bl,()=>t(s),{disabled:s>=n})}
  </nav>`}function Ui(e){let n=t=>{let[s="",...i]=t.split(`
`);if(!i.length||!i.every(a=>a.startsWith("- ")))return w`<p class="text">${t}</p>`;let o=s.startsWith("- ");return w`<div class="grow">
      ${o?_:w`<h3>${s}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[s,...i]:i).map(a=>w`<li>${a.slice(2)}</li>`)}
      </ul>
    </div>`};return w`<div class="stack">${e.split(/\n{2,}/).map(n)}</div>`}var de=class extends $n{constructor(){super(...arguments);this.offset=0}static{this.styles=He}get hass(){return this.session.hass}get page(){return{language:Ue(),limit:ni,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return ma(this.offset,t,s=>{this.offset=s,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};W([Nt({attribute:!1})],de.prototype,"session",2),W([Nt({attribute:!1})],de.prototype,"status",2),W([ze()],de.prototype,"offset",2);function ii(e,{subject:n,topic:t},s){let i=_t(Yl().map(a=>[a,gt(a)])),o=(a,p,u,m)=>ti(a,p,ga(m,[["",s],...u]),m[0]);return w`<div class="fields">
    ${o(l("knowledge.subject"),"subject",i,[n??"",gt(n??"")])}
    ${o(l("panel.area"),"topic",kt(e),[t??"",t??""])}
  </div>`}function Bi(e,{is_admin:n,person:t},s){let i=t?[[t,Le(e,t)]]:[],o=["",l(n?"knowledge.everyone":"knowledge.everyone_if_approved")],a=n?[o,...Os(e)]:[...i,o],p=ga([s,Le(e,s||null)],a);return ti(l("knowledge.for"),"person",p,s)}function ga(e,n){return n.some(([t])=>t===e[0])?n:[...n,e]}var ha=80;function rs(e){return e.behaviour||e.text}function Ur({status:e,replaced_by:n}){if(e==="disabled"&&n)return Ce(l("knowledge.replaced"));let t={pending:"fair",approved:"good",disabled:"plain"};return Ce(l(`knowledge.status_${e}`),t[e])}function Mn(e,{replaced:n=[]},t){if(!n.length)return e.tell(t);let s=n.map(rs).join(" / "),i=s.length>ha?`${s.slice(0,ha)}…`:s;e.tellWithUndo(`${t} ${l("knowledge.replaces",{text:i})}`,()=>Promise.all(n.map(({id:o})=>e.call("knowledge/update",{id:o,status:"approved"}))))}async function Br(e,n,t){let s=i=>e.call("knowledge/update",{id:n.id,status:i});try{let i=await s(t);t==="approved"?Mn(e,i,l("knowledge.now_approved")):e.tellWithUndo(l("knowledge.now_disabled"),()=>s(n.status))}catch(i){await e.complain(i)}}function Gr(e,n,t){let s=l(t.type==="lesson"?"knowledge.behaviour":"knowledge.text"),i={text:rs(t),subject:t.subject??"",topic:t.topic??"",person:t.person??""},o=t.type!=="lesson"&&!t.file_name,a=!n.is_admin&&!t.person&&t.status==="approved",p=async u=>{let m=Object.entries(u).filter(([S,R])=>R!==i[S]);if(!m.length)return;let{person:v,...h}=Object.fromEntries(m),y=v===""?{scope:"household"}:{person:v},k=await e.callAsGiven("knowledge/update",{id:t.id,...h,...y});Mn(e,k,l("knowledge.saved"))};st(e,{title:l("knowledge.edit"),body:()=>[Es(s,"text",{value:i.text}),ii(e.hass,t,l("knowledge.none")),o?Bi(e.hass,n,i.person):_,a?at(l("knowledge.needs_approval_again"),"fair"):_],confirm:l("panel.save"),submit:p})}function va(e,n,t,s){let i=t.type==="lesson"&&t.question,o=i?l("panel.quoted",{text:i}):t.heading,a=t.source==="shipped"||t.source==="rule";return w`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?w`<h3>${o}</h3>`:_}
      <p class="text ${t.status==="disabled"?"muted":""}">${rs(t)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${Ce(l.of("knowledge.type",t.type))}
        ${t.status==="approved"?_:Ur(t)}
        ${t.stale?Ce(l("knowledge.stale"),"fair"):_}
        <span class="quiet">${Xp(e,t)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${(n.is_admin||t.editable)&&!a?eu(e,n,t):_}
      ${s&&!a?tu(e,t):_}
    </div>
  </article>`}function Xp({hass:e},n){let{subject:t,topic:s,person:i,proposed_by:o,times_used:a}=n;return Te(i&&l("knowledge.only_for",{name:Le(e,i)}),o&&l("knowledge.proposed_by",{name:Le(e,o)}),t&&gt(t),s&&(e.areas[s]?.name??s),n.source==="rule"&&l("knowledge.from_rule"),n.file_name,n.page!==null&&l("knowledge.page",{page:n.page}),a>0&&l("knowledge.used",{count:a}))}function eu(e,n,t){let s=Fe(l("panel.edit"),Pi,()=>Gr(e,n,t));if(!n.is_admin&&!t.person)return s;let i=p=>()=>Br(e,t,p),o=t.status==="disabled",a=l(t.replaced_by?"panel.restore":"panel.enable");return[t.status!=="approved"||t.stale?se(o?a:l("panel.approve"),i("approved"),"tonal"):_,s,o?_:Fe(l("panel.disable"),kl,i("disabled"))]}function tu(e,n){let t={title:l("knowledge.forget"),text:rs(n)},s={kind:"knowledge",id:n.id};return Fe(l("panel.forget"),ks,()=>ct(e,t,s))}var Gi=3;function wa(e,{id:n,rating:t}){let[s,i]=[(t??0)>Gi,!!t&&t<Gi],o=a=>()=>su(e,n,a).catch(p=>e.complain(p));return[Fe(l("activity.thumbs_up"),s?Dl:Ri,o("up"),{pressed:s}),Fe(l("activity.thumbs_down"),i?Ml:Ai,o("down"),{pressed:i})]}function ri({takes_along:e,lesson:n}){return e&&n?l("feedback.takes_along",{text:rs(n)}):""}async function su(e,n,t){let{item:s}=await e.call("feedback/own",{turn_id:n}),i=s?.comment??"",o=async({comment:a})=>{let u={...a===i?{}:{comment:a},rating:t,turn_id:n},{stale:m=[]}=await e.call("feedback/submit",u),v=m.length?` ${l("feedback.stale")}: ${m.map(rs).join(" / ")}`:"";e.tell(l("activity.noted")+v)};if(!(t==="up"&&s&&s.rating>Gi)){if(t==="up"&&!i&&!s?.takes_along)return o({});st(e,{title:l(t==="up"?"activity.rate_again":"activity.what_was_wrong"),body:()=>[s?nu(s):_,Es(l("activity.comment"),"comment",{value:i,required:!1})],confirm:l("activity.send"),submit:o})}}function nu(e){let n=e.rating>Gi?"good":"poor",t=ri(e);return w`<p class="quiet">${l(`activity.rated_${n}`,{time:tt(e.time)})}</p>
    ${t?at(t,"fair"):_}`}var Yr={positive:["good",Si],partial:["fair",Cl],negative:["bad",_n],neutral:["plain",Ti]},Kr=3;function ba(e,n){let{hass:t}=e,{exchange:s,spoken_in:i}=n,o=n.person?Le(t,n.person):l("activity.someone"),a=s?s.text??l("panel.no_transcript"):l("activity.no_turn");return w`<article class="turn">
    ${Ts(t,n.person)}
    <div class="grow">
      <p class="quiet">${Te(Gl(n.time),o,i&&ds(t,i))}</p>
      <p class=${s?.text?"strong":"muted"}>${a}</p>
      <p class="muted">${s?.reply}</p>
    </div>
    <div class="actions stack">
      ${n.actions.map(p=>iu(e,p))}
      ${s&&!n.actions.length?lu(s.result):_}
    </div>
    <div class="thumbs row">${s?wa(e,n):_}</div>
  </article>`}function iu(e,n){let t=n.pending?Ce(l("activity.watching"),"info",Ll):Ce(l(`activity.verdict_${n.outcome}`),...Yr[n.outcome]);return w`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${ya(e.hass,n)}</div>
      <p class="quiet">${ru(e.hass,n)}</p>
    </div>
    ${Fe(l("activity.put_right"),Pi,()=>au(e,n))}
  </div>`}function ya(e,{entity_ids:n,action_type:t,...s}){let i=n.slice(0,Kr).map(v=>lt(e,v));n.length>Kr&&i.push(l("activity.more",{count:n.length-Kr}));let o=Object.entries(s.values).map(([v,h])=>ei(e,v,h)),a=`${Fi(t)}_`,p=l.has("activity.direction",`${a}on`),u=s.direction&&l.of("activity.direction",(p?a:"")+s.direction),m=p?u&&!((s.values.position??0)%100):s.direction==="off";return Te(i.join(", ")||gt(t),u,...m?[]:o)}function ru(e,n){if(n.pending)return l("activity.watching_text");if(n.revised)return l("activity.revised");let t=[n.applied_rule_ids.length&&l("activity.by_rule"),!n.final&&l("activity.not_final")];return[ou(e,n),...t].filter(Boolean).join(" ")}function ou(e,{reason:n,attribute:t,value:s,evidence:i}){if(n==="adjusted"&&t&&s!==null)return l("activity.adjusted_to",{value:ei(e,t,s)});let o=i==="none"&&(n==="undone"||n==="adjusted");return l.of(o?"activity.late":"activity.reason",n)}function lu(e){return e==="neutral"?_:e==="success"?w`<div class="answered">
      ${Ce(l("activity.result_success"),...Yr.positive)}
    </div>`:w`<div class="action inset">
    ${Ce(l.of("activity.result",e),...Yr.negative)}
    <p class="quiet">${l.of("activity.because",e)}</p>
  </div>`}function au(e,n){let t=s=>{let i=!n.pending&&s===n.outcome;return Vi("outcome",s,l(`activity.verdict_${s}`),l(`activity.means_${s}`),i)};st(e,{title:l("activity.put_right"),body:()=>w`<p>${ya(e.hass,n)}</p>
        <div role="radiogroup" aria-label=${l("panel.outcome")}>${qi.map(t)}</div>
        <p class="quiet">${l("activity.put_right_hint")}</p>`,confirm:l("panel.save"),submit:s=>e.call("outcome/set",{...s,id:n.id})})}var cu=["person","area","period","outcome","search"],pu=["exchanges","outcomes","pending","feedback"];function uu(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var Ps=class extends de{constructor(){super(...arguments);this.filters=uu();this.turns=new ce(this,"activity/list",pu,()=>({...this.page,...this.filters}))}render(){let t=[...qi,"failed"].map(i=>[i,l.of("activity.verdict",i)]),s=this.status.is_admin;return w`<div class="stack page">
      <div class="card fields" role="search">
        ${is(l("panel.search"),i=>this.filter("search",i))}
        ${s?this.choice("person",Os(this.hass)):_}
        ${this.choice("area",kt(this.hass))} ${this.choice("period",An())}
        ${this.choice("outcome",t)}
      </div>
      ${be(this.turns,i=>this.days(i))}
    </div>`}choice(t,s){let i=[["",l("panel.all")],...s];return xt(l(`panel.${t}`),i,this.filters[t]??"",o=>this.filter(t,o))}filter(t,s){this.filters={...this.filters,[t]:s},this.offset=0}days({items:t,total:s}){if(!s)return w`<div class="card">${this.nothingFound()}</div>`;let i=new Map;for(let a of t){let p=Kl(a.time);i.set(p,[...i.get(p)??[],a])}let o=([a,p])=>w`<section class="card" aria-label=${a}>
        <header><h2>${a}</h2></header>
        ${ye(p,u=>ba(this.session,u))}
      </section>`;return w`${[...i].map(o)} ${this.pager(s)}`}nothingFound(){return cu.some(t=>this.filters[t])?Pt(Sl,l("panel.no_match"),l("activity.no_match_text")):Pt(kn,l("activity.empty"),l(this.status.is_admin?"activity.empty_text":"activity.empty_own_text"))}};Ps.styles=[He,xe`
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
    `],W([ze()],Ps.prototype,"filters",2),Ps=W([ge("jarvis-learning-activity")],Ps);var xa="fault";function _a(e,n){let t=[...l.values("feedback.category").map(i=>[i,l.of("feedback.category",i)]),[xa,l("feedback.fault")]],s=async({category:i})=>{let o=i===xa?{fault:!0}:{category:i};await e.call("feedback/update",{id:n.id,...o})};st(e,{title:l("feedback.change_category"),body:()=>[ti(l("feedback.kind"),"category",t,n.category??""),w`<p class="quiet">${ri(n)&&l("feedback.lesson_may_go")}</p>`],confirm:l("panel.save"),submit:s})}function ka(e,{id:n,text:t}){let s=async i=>{let o=await e.call("feedback/update",{id:n,...i});Mn(e,o,l("feedback.lesson_added"))};st(e,{title:l("feedback.add_lesson"),body:()=>[w`<p class="text">${t&&l("panel.quoted",{text:t})}</p>`,Es(l("knowledge.behaviour"),"lesson")],confirm:l("panel.save"),submit:s})}function $a(e,{id:n,title:t,comment:s}){let i=t??"",o=si(l("feedback.title"),"text",i,a=>i=a,{required:!1});st(e,{title:l("feedback.name"),body:()=>w`<p class="text">${s}</p>
        ${o}
        <p class="quiet">${l("feedback.title_hint")}</p>`,confirm:l("panel.save"),submit:()=>e.callAsGiven("feedback/update",{id:n,title:i})})}var du=["pending","actionable","resolved","dismissed"],fu={critical:"bad",high:"bad",medium:"fair"},Qr=4,Bs=class extends de{constructor(){super(...arguments);this.wanted="";this.queue=new ce(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return w`<div class="stack page">
      ${be(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:s,statuses:i,categories:o}){let a=Object.values(i).reduce((v,h)=>v+h,0);if(!a)return w`<div class="card">
        ${Pt(_l,l("feedback.empty"),l("feedback.empty_text"))}
      </div>`;let p=()=>this.session.act("feedback/triage",{},v=>l("feedback.classified",{count:v.items.length})),u=this.status.is_admin?se(l("feedback.classify"),p,"tonal",gl):_,m=s?ye(t,v=>this.row(v)):w`<p class="muted">${l("panel.no_match")}</p>`;return w`${ne(l("feedback.queue"),this.counts(a,i,o),{hint:l("feedback.hint"),tools:u})}
      <div class="card">${m}</div>
      ${this.pager(s)}`}counts(t,s,i){let o=(u,m=0)=>`${u} (${Gt(m)})`,a=du.map(u=>[u,o(l(`feedback.status_${u}`),s[u])]),p=u=>Object.assign(this,{wanted:u,offset:0});return w`<div class="stack">
      ${Pn(l("panel.status"),[["",o(l("panel.all"),t)],...a],this.wanted,p)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(i).map(([u,m])=>Ce(o(l.of("feedback.category",u),m)))}
      </div>
    </div>`}row(t){let s=t.rating>=Qr,i=l(s?"feedback.good":"feedback.poor"),o=Le(this.hass,t.person),a=t.speaker&&l("feedback.turn_of",{name:Le(this.hass,t.speaker)}),p=t.group_size>1&&l("feedback.similar",{count:t.group_size-1}),u=t.triaged_by&&l.of("feedback.by",t.triaged_by);return w`<article class="row top">
      <span class="badge ${s?"good":"bad"}" role="img" aria-label=${i}>
        ${ht(s?Ri:Ai)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||i}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${Te(o,a,tt(t.time),p,u)}</p>
        </div>
        <div>
          ${Us(l("feedback.asked"),t.text)} ${Us(l("feedback.answer"),t.reply)}
          ${Us(l("feedback.earlier"),t.earlier_comments&&Te(...t.earlier_comments.split(`
`)))}
          ${Us(l("feedback.cause"),t.root_cause)} ${Us(l("feedback.title"),t.title)}
          ${Us(l("feedback.remedy"),t.suggested_fix)}
          ${t.stale.map(m=>Us(l("feedback.stale"),rs(m)))}
        </div>
        ${t.lesson?this.lesson(t.lesson):_}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:s,status:i}){let o=i==="pending"||i==="actionable";return[t&&o?Ce(l.of("feedback.urgency",t),fu[t]):_,s?Ce(l.of("feedback.category",s)):_,Ce(l.of("feedback.status",i),o?"info":i==="resolved"?"good":"plain")]}lesson(t){let s=()=>Br(this.session,t,"approved"),i=t.type==="lesson",o=[se(l("panel.edit"),()=>Gr(this.session,this.status,t)),se(i?l("feedback.approve_lesson"):l("panel.approve"),s,"tonal")],a=t.status==="pending";return!i&&!a?_:w`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${l.of("knowledge.type",t.type)}</h3>
          ${Ur(t)}
        </div>
        ${i?w`<p class="text">${rs(t)}</p>`:_}
      </div>
      ${this.status.is_admin&&a?w`<div class="row wrap buttons">${o}</div>`:_}
    </div>`}buttons(t){let{id:s,status:i,issue_url:o,rating:a}=t,p=[t.comment??t.text,ri(t)].filter(Boolean).join(`

`),u={title:l("feedback.forget"),text:p},m=()=>ct(this.session,u,{kind:"feedback",id:s}),v=(y,k)=>se(y,()=>this.session.act("feedback/update",{id:s,status:k})),h={pending:[v(l("panel.dismiss"),"dismissed"),v(l("feedback.mark_actionable"),"actionable")],actionable:[v(l("panel.dismiss"),"dismissed"),v(l("feedback.resolve"),"resolved")],dismissed:[v(l("feedback.restore"),"actionable")],resolved:a<Qr?[v(l("feedback.restore"),"actionable")]:[]};return[se(l("panel.forget"),m,"danger"),o?.startsWith("https://github.com/")?mu(o):_,this.status.is_admin&&a<Qr?this.sorting(t):_,this.status.is_admin?h[i]:_]}sorting(t){let s=t.lesson?.type==="lesson"&&t.lesson.status!=="disabled";return[se(l("feedback.change_category"),()=>_a(this.session,t)),t.backlog?se(l("feedback.name"),()=>$a(this.session,t)):_,s?_:se(l("feedback.add_lesson"),()=>ka(this.session,t))]}};W([ze()],Bs.prototype,"wanted",2),Bs=W([ge("jarvis-learning-feedback")],Bs);function Us(e,n){return n?w`<p><span class="muted">${e}:</span> ${n}</p>`:_}function mu(e){return w`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${l("feedback.open_issue")}${ht(Pl)}
  </a>`}var Sa=100,gu=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;async function Oa(e,n,t){let s=await hu(e.hass),i=[],o=p=>{let u=s.filter(v=>i.every(h=>v.words.includes(h))),m=v=>{i=Ta(v).split(/\s+/),p()};return w`<p class="text">${n}</p>
      ${is(l("panel.search"),m)}
      <div
        role="radiogroup"
        aria-label=${l("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${Rn(u.slice(0,Sa),({id:v})=>v,({id:v,name:h,hint:y})=>Vi("target",v,h,y))}
        ${u.length>Sa?w`<p class="quiet">${l("fixes.narrow_down")}</p>`:_}
        ${u.length?_:w`<p class="muted">${l("panel.no_match")}</p>`}
      </div>`},a=async({target:p})=>{if(!p)throw new Error(l("fixes.pick_first"));await t(p.includes(".")?{entity_id:p}:{area:p})};st(e,{title:l("fixes.what_was_meant"),body:o,confirm:l("fixes.apply"),submit:a})}function Ta(e){return e.normalize("NFD").replace(/\p{M}/gu,"").toLowerCase()}function Ea(e,n,t,s=[]){return{id:e,name:n,hint:t,words:Ta([e,n,t,...s].join(" "))}}async function hu(e){let n=p=>{let u=e.entities[p];return!gu.test(p)&&!u?.entity_category&&u?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(n),s={type:"config/entity_registry/get_entries",entity_ids:t},i=await e.connection.sendMessagePromise(s).catch(()=>({})),o=t.map(p=>{let u=e.entities[p],m=e.areas[u?.area_id??e.devices[u?.device_id??""]?.area_id??""],v=Te(...i[p]?.aliases??[],gt(p.split(".")[0]??""),m?.name);return Ea(p,lt(e,p),v,m?.aliases)}),a=Object.values(e.areas).map(({area_id:p,name:u,aliases:m})=>Ea(p,u,Te(...m,l("fixes.whole_area"))));return[...o,...a].sort((p,u)=>p.name.localeCompare(u.name))}var Gs=class extends de{constructor(){super(...arguments);this.fixes=new ce(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return w`<div class="stack page">${be(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:s}){let i=t.filter(m=>m.status==="open"),o=t.filter(m=>m.status!=="open"),a=m=>ye(m,v=>this.row(v)),p=l(this.status.is_admin?"fixes.hint":"fixes.hint_own"),u=i.length?a(i):Pt(hl,l("fixes.empty"),l("fixes.empty_text"));return[i.length||!this.offset?ne(l("fixes.open"),u,{hint:p}):_,o.length?ne(l("fixes.closed"),a(o)):_,this.pager(s)]}row(t){let s=t.person&&Le(this.hass,t.person);return w`<article class="row wrap">
      <div class="what row top grow">
        <span
          class="badge ${t.status==="open"?"bad":"plain"}"
          title=${l("fixes.times",{count:t.count})}
        >
          ${t.count}×
        </span>
        <div class="grow">
          <h3 class="strong">${this.subject(t)}</h3>
          <p>${t.advice}</p>
          <p class="quiet">
            ${Te(l.of("fixes.problem",t.problem),s,l("fixes.last",{time:tt(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:s}){return t?l("panel.quoted",{text:t}):s?lt(this.hass,s):l("panel.no_transcript")}buttons(t){let{id:s,suggestion:i}=t,o=(p,u)=>()=>this.session.act("fix/apply",{id:s,...p},u);if(!this.status.is_admin){let p={title:l("fixes.forget"),text:this.subject(t)},u=()=>ct(this.session,p,{kind:"fixes",id:s});return se(l("panel.forget"),u,"danger")}if(t.status!=="open"){let p=l(t.status==="resolved"?"fixes.reopen":"common.undo");return se(p,o({undo:!0},()=>l("fixes.undone")),"",Mi)}let a=()=>Oa(this.session,this.subject(t),async p=>this.session.tell(Pa(await this.session.call("fix/apply",{id:s,...p}))));return[se(l("panel.dismiss"),o({dismiss:!0},()=>l("fixes.dismissed"))),t.problem==="no_effect"?_:se(l("fixes.pick"),a),i?se(l(`fixes.apply_${i.kind}`),o({},Pa),"tonal"):_]}};Gs.styles=[He,xe`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Gs=W([ge("jarvis-learning-fixes")],Gs);function Pa({alias:e}){return e?l("fixes.applied_alias",{alias:e}):l("fixes.applied")}function Ki(e,n,t){let s=i=>w`<tr>
      <th scope="row">${i[1]}</th>
      ${n.map(o=>w`<td>${t(i,o)}</td>`)}
    </tr>`;return w`<div class="grid">
    <table style=${ji({"--column":`${80/n.length}%`})}>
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
  </div>`}var Yi=xe`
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
`;var vu=20*1024*1024;async function Aa(e,n,t,s,i){if(n.size>vu)throw new Error(l("knowledge.too_large",{name:n.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken(),i.throwIfAborted();let o=await wu(e,n,s,i);return s("reading",0),bu(e,{file_id:o,...t},s,i)}function wu({hass:e},n,t,s){return new Promise((i,o)=>{let[a,p]=[new XMLHttpRequest,new FormData];p.append("file",n,n.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),a.open("POST",e.hassUrl("/api/file_upload")),a.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),a.responseType="json",a.upload.onprogress=u=>t("sending",u.loaded/u.total),a.onabort=()=>o(s.reason),a.onerror=()=>o(new Error(l("knowledge.upload_offline"))),a.onload=()=>a.status===200?i(a.response.file_id):o(new Error(l("knowledge.upload_failed",{status:a.status}))),s.addEventListener("abort",()=>a.abort()),a.send(p)})}function bu(e,n,t,s){let{connection:i}=e.hass;return new Promise((o,a)=>{let p=()=>{i.removeEventListener("ready",m),s.removeEventListener("abort",v)},u=()=>{p(),k.then(S=>S()).catch(()=>{})},m=()=>{p(),a(new Error(l("knowledge.upload_interrupted")))},v=()=>{u(),a(s.reason)},h=S=>"progress"in S?(S.stored&&s.removeEventListener("abort",v),t("reading",S.progress)):(u(),"ids"in S?o(S):a(S.error)),y=e.message("document/add",n),k=i.subscribeMessage(h,y,{resubscribe:!1});k.catch(a),i.addEventListener("ready",m),s.addEventListener("abort",v)})}function Ra(e,n,t){st(e,{title:l("knowledge.add_title"),body:()=>[Es(l("knowledge.text"),"text"),ii(e.hass,t??{},l("knowledge.automatic")),Bi(e.hass,n,n.is_admin?"":n.person??"")],confirm:l("panel.save"),submit:async s=>{let i=s.person?{scope:"person",type:"preference"}:{scope:"household"},o=await e.call("knowledge/add",{...s,...i}),a=o.result==="added"&&o.status==="pending";Mn(e,o,l(`knowledge.result_${a?"pending":o.result}`))}})}function Ma(e,n){let t,s=()=>w`<label class="field">
        ${l("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${ii(e.hass,n??{},l("knowledge.automatic"))}
      ${t?yu(...t):_}`,i=async({file:o,...a},p,u)=>{let m=(...v)=>{t=v,p()};try{xu(e,await Aa(e,o,a,m,u))}finally{t=void 0}};st(e,{title:l("knowledge.upload_title"),body:s,confirm:l("knowledge.upload"),submit:i})}function yu(e,n){return w`<div
    role="progressbar"
    aria-label=${l(`knowledge.${e}`)}
    aria-valuenow=${Math.round(n*100)}
  >
    <p class="quiet">${l(`knowledge.${e}`)} ${rt(n)}</p>
    ${On(n)}
  </div>`}function xu(e,n){let{ids:t,document_id:s,unchanged:i,replaced_version:o,unread_pages:a}=n,p=a.length?` ${l("knowledge.unread_pages",{count:a.length})}`:"";if(i)return e.tell(l("knowledge.same_file")+p);if(!o)return e.tell(l("knowledge.uploaded",{count:t.length})+p);let{file_name:u,added:m,removed:v,edits:h}=o,y=h?` ${l("knowledge.replaced_edits",{edits:h})}`:"";e.tellWithUndo(l("knowledge.replaced_file",{name:u,added:m,removed:v})+y+p,()=>e.call("document/restore",{document_id:s}))}function Da(e,n,t,s){let i=n.filter(m=>_u(e,m)),o=_t(i.map(({subject:m})=>[m,gt(m)])),a=i.flatMap(({topics:m})=>m).filter(({topic:m})=>m),p=new Map(a.map(({topic:m,name:v})=>[m??"",v??""])),u=[["",l("knowledge.in_all")],..._t([...new Map([...p,...kt(e)])])];return Ki(o,u,([m,v],[h,y])=>{let k=i.find(T=>T.subject===m),S=k?.topics.find(T=>(T.topic??"")===h),R=(h?S:k)?.entries??0,F=S?.failures??0,V={subject:m,topic:h,label:h?`${v} · ${y}`:v},E=t?.subject===m&&t.topic===h,z=F?l("knowledge.gap_text",{count:F}):l("knowledge.count",{count:R});return w`<button
      class="cell ${F?"gap":R?"known":""}"
      title=${z}
      aria-label="${V.label}: ${z}"
      aria-current=${E}
      @click=${()=>s(E?void 0:V)}
    >
      ${F?w`<small>${l("knowledge.gap",{count:F})}</small>`:R?Gt(R):""}
    </button>`})}function _u(e,{subject:n,entries:t,pending:s,sources:i}){return!(!s&&t===i.shipped)||Object.keys(e.states).some(a=>a.startsWith(`${n}.`))}var Jr=["knowledge","rules"],ku=20,$u=["pending","disabled"],os=class extends de{constructor(){super(...arguments);this.words="";this.wanted="";this.map=new ce(this,"knowledge/map",[...Jr,"outcomes","fixes"]);this.entries=new ce(this,"knowledge/list",Jr,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic,status:this.wanted}));this.hits=new ce(this,"knowledge/search",Jr,()=>this.words?{query:this.words,limit:ku}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),s=be(this.map,({subjects:o})=>Da(this.hass,o,this.place,t)),i=w`<div class="stack" style="--gap: 16px">
      ${is(l("knowledge.search"),o=>this.words=o)}
      ${this.place&&!this.words?w`<div>${se(this.place.label,()=>t(),"tonal",_n)}</div>`:_}
      ${this.words?this.found():[this.statusFilter(),this.listed()]}
    </div>`;return w`<div class="stack page">
      ${ne(l("knowledge.map"),s,{hint:l("knowledge.map_hint")})}
      <div class="columns">
        ${ne(l("knowledge.entries"),i,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?_:se(l("knowledge.add"),()=>Ra(this.session,this.status,this.place),"tonal",$s)}statusFilter(){let t=$u.map(i=>[i,l(`knowledge.status_${i}`)]),s=i=>Object.assign(this,{wanted:i,offset:0});return Pn(l("panel.status"),[["",l("panel.all")],...t],this.wanted,s)}found(){return be(this.hits,({items:t})=>t.length?this.rows(t):w`<p class="muted">${l("panel.no_match")}</p>`)}listed(){return be(this.entries,({items:t,total:s})=>s?[this.rows(t),this.pager(s)]:this.wanted?w`<p class="muted">${l("panel.no_match")}</p>`:Pt($i,l("knowledge.empty"),l("knowledge.empty_text")))}rows(t){let s=i=>this.mayChange({...i,person:i.person??i.proposed_by});return ye(t,i=>va(this.session,this.status,i,s(i)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),s=se(l("knowledge.upload"),()=>Ma(this.session,this.place),"tonal",Fl),i=t.length?ye(t,o=>this.document(o)):w`<p class="muted">${l("knowledge.no_documents")}</p>`;return ne(l("knowledge.documents"),i,{tools:this.status.is_admin?s:_})}document({document_id:t,file_name:s,passages:i,...o}){let a=()=>this.session.act("document/restore",{document_id:t},()=>l("knowledge.version_restored")),p={title:l("knowledge.forget_document"),text:o.has_earlier_version?l("knowledge.both_versions",{name:s}):s,command:"document/remove"},u=()=>ct(this.session,p,{document_id:t});return w`<div class="row">
      <span class="badge plain">${ht($l)}</span>
      <div class="grow">
        <p>${s}</p>
        <p class="quiet">${l("knowledge.passages",{count:i})}</p>
      </div>
      ${this.status.is_admin&&o.has_earlier_version?Fe(l("knowledge.restore_version"),kn,a):_}
      ${this.status.is_admin?Fe(l("knowledge.remove_document"),ks,u):_}
    </div>`}};os.styles=[He,Yi,xe`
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
    `],W([ze()],os.prototype,"place",2),W([ze()],os.prototype,"words",2),W([ze()],os.prototype,"wanted",2),os=W([ge("jarvis-learning-knowledge")],os);var Su="uplot",Eu="u-hz",Ou="u-vt",Tu="u-title",Pu="u-wrap",Au="u-under",Ru="u-over",Mu="u-axis",Qs="u-off",Du="u-select",Lu="u-cursor-x",Cu="u-cursor-y",Fu="u-cursor-pt",ju="u-legend",Iu="u-live",Nu="u-inline",zu="u-series",Hu="u-marker",La="u-label",qu="u-value",li="width",ai="height";var Ca="bottom",Dn="left",Zr="right",ho="#000",Fa=ho+"0",Xr="mousemove",ja="mousedown",eo="mouseup",Ia="mouseenter",Na="mouseleave",za="dblclick",Vu="resize",Wu="scroll",Ha="change",er="dppxchange",vo="--",zn=typeof window<"u",ro=zn?document:null,Cn=zn?window:null,Uu=zn?navigator:null,fe,Qi;function oo(){let e=devicePixelRatio;fe!=e&&(fe=e,Qi&&ao(Ha,Qi,oo),Qi=matchMedia(`(min-resolution: ${fe-.001}dppx) and (max-resolution: ${fe+.001}dppx)`),Js(Ha,Qi,oo),Cn.dispatchEvent(new CustomEvent(er)))}function At(e,n){if(n!=null){let t=e.classList;!t.contains(n)&&t.add(n)}}function lo(e,n){let t=e.classList;t.contains(n)&&t.remove(n)}function Pe(e,n,t){e.style[n]=t+"px"}function Kt(e,n,t,s){let i=ro.createElement(e);return n!=null&&At(i,n),t?.insertBefore(i,s),i}function zt(e,n){return Kt("div",e,n)}var qa=new WeakMap;function ls(e,n,t,s,i){let o="translate("+n+"px,"+t+"px)",a=qa.get(e);o!=a&&(e.style.transform=o,qa.set(e,o),n<0||t<0||n>s||t>i?At(e,Qs):lo(e,Qs))}var Va=new WeakMap;function Wa(e,n,t){let s=n+t,i=Va.get(e);s!=i&&(Va.set(e,s),e.style.background=n,e.style.borderColor=t)}var Ua=new WeakMap;function Ba(e,n,t,s){let i=n+""+t,o=Ua.get(e);i!=o&&(Ua.set(e,i),e.style.height=t+"px",e.style.width=n+"px",e.style.marginLeft=s?-n/2+"px":0,e.style.marginTop=s?-t/2+"px":0)}var wo={passive:!0},Bu={...wo,capture:!0};function Js(e,n,t,s){n.addEventListener(e,t,s?Bu:wo)}function ao(e,n,t,s){n.removeEventListener(e,t,wo)}zn&&oo();function Yt(e,n,t,s){let i;t=t||0,s=s||n.length-1;let o=s<=2147483647;for(;s-t>1;)i=o?t+s>>1:Rt((t+s)/2),n[i]<e?t=i:s=i;return e-n[t]<=n[s]-e?t:s}function yc(e){return(t,s,i)=>{let o=-1,a=-1;for(let p=s;p<=i;p++)if(e(t[p])){o=p;break}for(let p=i;p>=s;p--)if(e(t[p])){a=p;break}return[o,a]}}var xc=e=>e!=null,_c=e=>e!=null&&e>0,nr=yc(xc),Gu=yc(_c);function Ku(e,n,t,s=0,i=!1){let o=i?Gu:nr,a=i?_c:xc;[n,t]=o(e,n,t);let p=e[n],u=e[n];if(n>-1)if(s==1)p=e[n],u=e[t];else if(s==-1)p=e[t],u=e[n];else for(let m=n;m<=t;m++){let v=e[m];a(v)&&(v<p?p=v:v>u&&(u=v))}return[p??_e,u??-_e]}function ir(e,n,t,s){let i=Ya(e),o=Ya(n);e==n&&(i==-1?(e*=t,n/=t):(e/=t,n*=t));let a=t==10?ms:kc,p=i==1?Rt:Ht,u=o==1?Ht:Rt,m=p(a(Ge(e))),v=u(a(Ge(n))),h=Fn(t,m),y=Fn(t,v);return t==10&&(m<0&&(h=ke(h,-m)),v<0&&(y=ke(y,-v))),s||t==2?(e=h*i,n=y*o):(e=Oc(e,h),n=rr(n,y)),[e,n]}function bo(e,n,t,s){let i=ir(e,n,t,s);return e==0&&(i[0]=0),n==0&&(i[1]=0),i}var yo=.1,Ga={mode:3,pad:yo},pi={pad:0,soft:null,mode:0},Yu={min:pi,max:pi};function tr(e,n,t,s){return or(t)?Ka(e,n,t):(pi.pad=t,pi.soft=s?0:null,pi.mode=s?3:0,Ka(e,n,Yu))}function pe(e,n){return e??n}function Qu(e,n,t){for(n=pe(n,0),t=pe(t,e.length-1);n<=t;){if(e[n]!=null)return!0;n++}return!1}function Ka(e,n,t){let s=t.min,i=t.max,o=pe(s.pad,0),a=pe(i.pad,0),p=pe(s.hard,-_e),u=pe(i.hard,_e),m=pe(s.soft,_e),v=pe(i.soft,-_e),h=pe(s.mode,0),y=pe(i.mode,0),k=n-e,S=ms(k),R=vt(Ge(e),Ge(n)),F=ms(R),V=Ge(F-S);(k<1e-24||V>10)&&(k=0,(e==0||n==0)&&(k=1e-24,h==2&&m!=_e&&(o=0),y==2&&v!=-_e&&(a=0)));let E=k||R||1e3,z=ms(E),T=Fn(10,Rt(z)),Z=E*(k==0?e==0?.1:1:o),C=ke(Oc(e-Z,T/10),24),X=e>=m&&(h==1||h==3&&C<=m||h==2&&C>=m)?m:_e,Y=vt(p,C<X&&e>=X?X:Qt(X,C)),ie=E*(k==0?n==0?.1:1:a),K=ke(rr(n+ie,T/10),24),P=n<=v&&(y==1||y==3&&K>=v||y==2&&K<=v)?v:-_e,J=Qt(u,K>P&&n<=P?P:vt(P,K));return Y==J&&Y==0&&(J=100),[Y,J]}var Ju=new Intl.NumberFormat(zn?Uu.language:"en-US"),xo=e=>Ju.format(e),Mt=Math,Xi=Mt.PI,Ge=Mt.abs,Rt=Mt.floor,Be=Mt.round,Ht=Mt.ceil,Qt=Mt.min,vt=Mt.max,Fn=Mt.pow,Ya=Mt.sign,ms=Mt.log10,kc=Mt.log2,Zu=(e,n=1)=>Mt.sinh(e)*n,to=(e,n=1)=>Mt.asinh(e/n),_e=1/0;function Qa(e){return(ms((e^e>>31)-(e>>31))|0)+1}function co(e,n,t){return Qt(vt(e,n),t)}function $c(e){return typeof e=="function"}function re(e){return $c(e)?e:()=>e}var Xu=()=>{},Sc=e=>e,Ec=(e,n)=>n,ed=e=>null,Ja=e=>!0,Za=(e,n)=>e==n,td=/\.\d*?(?=9{6,}|0{6,})/gm,Zs=e=>{if(Pc(e)||Rs.has(e))return e;let n=`${e}`,t=n.match(td);if(t==null)return e;let s=t[0].length-1;if(n.indexOf("e-")!=-1){let[i,o]=n.split("e");return+`${Zs(i)}e${o}`}return ke(e,s)};function Ks(e,n){return Zs(ke(Zs(e/n))*n)}function rr(e,n){return Zs(Ht(Zs(e/n))*n)}function Oc(e,n){return Zs(Rt(Zs(e/n))*n)}function ke(e,n=0){if(Pc(e))return e;let t=10**n,s=e*t*(1+Number.EPSILON);return Be(s)/t}var Rs=new Map;function Tc(e){return((""+e).split(".")[1]||"").length}function di(e,n,t,s){let i=[],o=s.map(Tc);for(let a=n;a<t;a++){let p=Ge(a),u=ke(Fn(e,a),p);for(let m=0;m<s.length;m++){let v=e==10?+`${s[m]}e${a}`:s[m]*u,h=(a>=0?0:p)+(a>=o[m]?0:o[m]),y=e==10?v:ke(v,h);i.push(y),Rs.set(y,h)}}return i}var ui={},_o=[],jn=[null,null],As=Array.isArray,Pc=Number.isInteger,sd=e=>e===void 0;function Xa(e){return typeof e=="string"}function or(e){let n=!1;if(e!=null){let t=e.constructor;n=t==null||t==Object}return n}function nd(e){return e!=null&&typeof e=="object"}var id=Object.getPrototypeOf(Uint8Array),Ac="__proto__";function In(e,n=or){let t;if(As(e)){let s=e.find(i=>i!=null);if(As(s)||n(s)){t=Array(e.length);for(let i=0;i<e.length;i++)t[i]=In(e[i],n)}else t=e.slice()}else if(e instanceof id)t=e.slice();else if(n(e)){t={};for(let s in e)s!=Ac&&(t[s]=In(e[s],n))}else t=e;return t}function qe(e){let n=arguments;for(let t=1;t<n.length;t++){let s=n[t];for(let i in s)i!=Ac&&(or(e[i])?qe(e[i],In(s[i])):e[i]=In(s[i]))}return e}var rd=0,od=1,ld=2;function ad(e,n,t){for(let s=0,i,o=-1;s<n.length;s++){let a=n[s];if(a>o){for(i=a-1;i>=0&&e[i]==null;)e[i--]=null;for(i=a+1;i<t&&e[i]==null;)e[o=i++]=null}}}function cd(e,n){if(dd(e)){let a=e[0].slice();for(let p=1;p<e.length;p++)a.push(...e[p].slice(1));return fd(a[0])||(a=ud(a)),a}let t=new Set;for(let a=0;a<e.length;a++){let u=e[a][0],m=u.length;for(let v=0;v<m;v++)t.add(u[v])}let s=[Array.from(t).sort((a,p)=>a-p)],i=s[0].length,o=new Map;for(let a=0;a<i;a++)o.set(s[0][a],a);for(let a=0;a<e.length;a++){let p=e[a],u=p[0];for(let m=1;m<p.length;m++){let v=p[m],h=Array(i).fill(void 0),y=n?n[a][m]:od,k=[];for(let S=0;S<v.length;S++){let R=v[S],F=o.get(u[S]);R===null?y!=rd&&(h[F]=R,y==ld&&k.push(F)):h[F]=R}ad(h,k,i),s.push(h)}}return s}var pd=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function ud(e){let n=e[0],t=n.length,s=Array(t);for(let o=0;o<s.length;o++)s[o]=o;s.sort((o,a)=>n[o]-n[a]);let i=[];for(let o=0;o<e.length;o++){let a=e[o],p=Array(t);for(let u=0;u<t;u++)p[u]=a[s[u]];i.push(p)}return i}function dd(e){let n=e[0][0],t=n.length;for(let s=1;s<e.length;s++){let i=e[s][0];if(i.length!=t)return!1;if(i!=n){for(let o=0;o<t;o++)if(i[o]!=n[o])return!1}}return!0}function fd(e,n=100){let t=e.length;if(t<=1)return!0;let s=0,i=t-1;for(;s<=i&&e[s]==null;)s++;for(;i>=s&&e[i]==null;)i--;if(i<=s)return!0;let o=vt(1,Rt((i-s+1)/n));for(let a=e[s],p=s+o;p<=i;p+=o){let u=e[p];if(u!=null){if(u<=a)return!1;a=u}}return!0}var Rc=["January","February","March","April","May","June","July","August","September","October","November","December"],Mc=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function Dc(e){return e.slice(0,3)}var md=Mc.map(Dc),gd=Rc.map(Dc),hd={MMMM:Rc,MMM:gd,WWWW:Mc,WWW:md};function oi(e){return(e<10?"0":"")+e}function vd(e){return(e<10?"00":e<100?"0":"")+e}var wd={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,n)=>n.MMMM[e.getMonth()],MMM:(e,n)=>n.MMM[e.getMonth()],MM:e=>oi(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>oi(e.getDate()),D:e=>e.getDate(),WWWW:(e,n)=>n.WWWW[e.getDay()],WWW:(e,n)=>n.WWW[e.getDay()],HH:e=>oi(e.getHours()),H:e=>e.getHours(),h:e=>{let n=e.getHours();return n==0?12:n>12?n-12:n},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>oi(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>oi(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>vd(e.getMilliseconds())};function ko(e,n){n=n||hd;let t=[],s=/\{([a-z]+)\}|[^{]+/gi,i;for(;i=s.exec(e);)t.push(i[0][0]=="{"?wd[i[1]]:i[0]);return o=>{let a="";for(let p=0;p<t.length;p++)a+=typeof t[p]=="string"?t[p]:t[p](o,n);return a}}var bd=new Intl.DateTimeFormat().resolvedOptions().timeZone;function yd(e,n){let t;return n=="UTC"||n=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):n==bd?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:n})),t.setMilliseconds(e.getMilliseconds())),t}var Lc=e=>e%1==0,sr=[1,2,2.5,5],xd=di(10,-32,0,sr),Cc=di(10,0,32,sr),_d=Cc.filter(Lc),Ys=xd.concat(Cc),$o=`
`,Fc="{YYYY}",ec=$o+Fc,jc="{M}/{D}",ci=$o+jc,Ji=ci+"/{YY}",Ic="{aa}",kd="{h}:{mm}",Ln=kd+Ic,tc=$o+Ln,sc=":{ss}",he=null;function Nc(e){let n=e*1e3,t=n*60,s=t*60,i=s*24,o=i*30,a=i*365,u=(e==1?di(10,0,3,sr).filter(Lc):di(10,-3,0,sr)).concat([n,n*5,n*10,n*15,n*30,t,t*5,t*10,t*15,t*30,s,s*2,s*3,s*4,s*6,s*8,s*12,i,i*2,i*3,i*4,i*5,i*6,i*7,i*8,i*9,i*10,i*15,o,o*2,o*3,o*4,o*6,a,a*2,a*5,a*10,a*25,a*50,a*100]),m=[[a,Fc,he,he,he,he,he,he,1],[i*28,"{MMM}",ec,he,he,he,he,he,1],[i,jc,ec,he,he,he,he,he,1],[s,"{h}"+Ic,Ji,he,ci,he,he,he,1],[t,Ln,Ji,he,ci,he,he,he,1],[n,sc,Ji+" "+Ln,he,ci+" "+Ln,he,tc,he,1],[e,sc+".{fff}",Ji+" "+Ln,he,ci+" "+Ln,he,tc,he,1]];function v(h){return(y,k,S,R,F,V)=>{let E=[],z=F>=a,T=F>=o&&F<a,Z=h(S),C=ke(Z*e,3),X=so(Z.getFullYear(),z?0:Z.getMonth(),T||z?1:Z.getDate()),Y=ke(X*e,3);if(T||z){let ie=T?F/o:0,K=z?F/a:0,P=C==Y?C:ke(so(X.getFullYear()+K,X.getMonth()+ie,1)*e,3),J=new Date(Be(P/e)),j=J.getFullYear(),B=J.getMonth();for(let q=0;P<=R;q++){let oe=so(j+K*q,B+ie*q,1),H=oe-h(ke(oe*e,3));P=ke((+oe+H)*e,3),P<=R&&E.push(P)}}else{let ie=F>=i?i:F,K=Rt(S)-Rt(C),P=Y+K+rr(C-Y,ie);E.push(P);let J=h(P),j=J.getHours()+J.getMinutes()/t+J.getSeconds()/s,B=F/s,q=y.axes[k]._space,oe=V/q;for(;P=ke(P+F,e==1?0:3),!(P>R);)if(B>1){let H=Rt(ke(j+B,6))%24,le=h(P).getHours()-H;le>1&&(le=-1),P-=le*s,j=(j+B)%24;let ve=E[E.length-1];ke((P-ve)/F,3)*oe>=.7&&E.push(P)}else E.push(P)}return E}}return[u,m,v]}var[$d,Sd,Ed]=Nc(1),[Od,Td,Pd]=Nc(.001);di(2,-53,53,[1]);function nc(e,n){return e.map(t=>t.map((s,i)=>i==0||i==8||s==null?s:n(i==1||t[8]==0?s:t[1]+s)))}function ic(e,n){return(t,s,i,o,a)=>{let p=n.find(S=>a>=S[0])||n[n.length-1],u,m,v,h,y,k;return s.map(S=>{let R=e(S),F=R.getFullYear(),V=R.getMonth(),E=R.getDate(),z=R.getHours(),T=R.getMinutes(),Z=R.getSeconds(),C=F!=u&&p[2]||V!=m&&p[3]||E!=v&&p[4]||z!=h&&p[5]||T!=y&&p[6]||Z!=k&&p[7]||p[1];return u=F,m=V,v=E,h=z,y=T,k=Z,C(R)})}}function Ad(e,n){let t=ko(n);return(s,i,o,a,p)=>i.map(u=>t(e(u)))}function so(e,n,t){return new Date(e,n,t)}function rc(e,n){return n(e)}var Rd="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function oc(e,n){return(t,s,i,o)=>o==null?vo:n(e(s))}function Md(e,n){let t=e.series[n];return t.width?t.stroke(e,n):t.points.width?t.points.stroke(e,n):null}function Dd(e,n){return e.series[n].fill(e,n)}var Ld={show:!0,live:!0,isolate:!1,mount:Xu,markers:{show:!0,width:2,stroke:Md,fill:Dd,dash:"solid"},idx:null,idxs:null,values:[]};function Cd(e,n){let t=e.cursor.points,s=zt(),i=t.size(e,n);Pe(s,li,i),Pe(s,ai,i);let o=i/-2;Pe(s,"marginLeft",o),Pe(s,"marginTop",o);let a=t.width(e,n,i);return a&&Pe(s,"borderWidth",a),s}function Fd(e,n){let t=e.series[n].points;return t._fill||t._stroke}function jd(e,n){let t=e.series[n].points;return t._stroke||t._fill}function Id(e,n){return e.series[n].points.size}var no=[0,0];function Nd(e,n,t){return no[0]=n,no[1]=t,no}function Zi(e,n,t,s=!0){return i=>{i.button==0&&(!s||i.target==n)&&t(i)}}function io(e,n,t,s=!0){return i=>{(!s||i.target==n)&&t(i)}}var zd={show:!0,x:!0,y:!0,lock:!1,move:Nd,points:{one:!1,show:Cd,size:Id,width:0,stroke:jd,fill:Fd},bind:{mousedown:Zi,mouseup:Zi,click:Zi,dblclick:Zi,mousemove:io,mouseleave:io,mouseenter:io},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,n)=>{n.stopPropagation(),n.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,n,t,s,i)=>s-i,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},zc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},So=qe({},zc,{filter:Ec}),Hc=qe({},So,{size:10}),qc=qe({},zc,{show:!1}),Eo='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',Vc="bold "+Eo,Wc=1.5,lc={show:!0,scale:"x",stroke:ho,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Vc,side:2,grid:So,ticks:Hc,border:qc,font:Eo,lineGap:Wc,rotate:0},Hd="Value",qd="Time",ac={show:!0,scale:"x",auto:!1,sorted:1,min:_e,max:-_e,idxs:[]};function Vd(e,n,t,s,i){return n.map(o=>o==null?"":xo(o))}function Wd(e,n,t,s,i,o,a){let p=[],u=Rs.get(i)||0;t=a?t:ke(rr(t,i),u);for(let m=t;m<=s;m=ke(m+i,u))p.push(Object.is(m,-0)?0:m);return p}function po(e,n,t,s,i,o,a){let p=[],u=e.scales[e.axes[n].scale].log,m=u==10?ms:kc,v=Rt(m(t));i=Fn(u,v),u==10&&(i=Ys[Yt(i,Ys)]);let h=t,y=i*u;u==10&&(y=Ys[Yt(y,Ys)]);do p.push(h),h=h+i,u==10&&!Rs.has(h)&&(h=ke(h,Rs.get(i))),h>=y&&(i=h,y=i*u,u==10&&(y=Ys[Yt(y,Ys)]));while(h<=s);return p}function Ud(e,n,t,s,i,o,a){let u=e.scales[e.axes[n].scale].asinh,m=s>u?po(e,n,vt(u,t),s,i):[u],v=s>=0&&t<=0?[0]:[];return(t<-u?po(e,n,vt(u,-s),-t,i):[u]).reverse().map(y=>-y).concat(v,m)}var Uc=/./,Bd=/[12357]/,Gd=/[125]/,cc=/1/,uo=(e,n,t,s)=>e.map((i,o)=>n==4&&i==0||o%s==0&&t.test(i.toExponential()[i<0?1:0])?i:null);function Kd(e,n,t,s,i){let o=e.axes[t],a=o.scale,p=e.scales[a],u=e.valToPos,m=o._space,v=u(10,a),h=u(9,a)-v>=m?Uc:u(7,a)-v>=m?Bd:u(5,a)-v>=m?Gd:cc;if(h==cc){let y=Ge(u(1,a)-v);if(y<m)return uo(n.slice().reverse(),p.distr,h,Ht(m/y)).reverse()}return uo(n,p.distr,h,1)}function Yd(e,n,t,s,i){let o=e.axes[t],a=o.scale,p=o._space,u=e.valToPos,m=Ge(u(1,a)-u(2,a));return m<p?uo(n.slice().reverse(),3,Uc,Ht(p/m)).reverse():n}function Qd(e,n,t,s){return s==null?vo:n==null?"":xo(n)}var pc={show:!0,scale:"y",stroke:ho,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Vc,side:3,grid:So,ticks:Hc,border:qc,font:Eo,lineGap:Wc,rotate:0};function Jd(e,n){let t=3+(e||1)*2;return ke(t*n,3)}function Zd(e,n){let{scale:t,idxs:s}=e.series[0],i=e._data[0],o=e.valToPos(i[s[0]],t,!0),a=e.valToPos(i[s[1]],t,!0),p=Ge(a-o),u=e.series[n],m=p/(u.points.space*fe);return s[1]-s[0]<=m}var uc={scale:null,auto:!0,sorted:0,min:_e,max:-_e},Bc=(e,n,t,s,i)=>i,dc={show:!0,auto:!0,sorted:0,gaps:Bc,alpha:1,facets:[qe({},uc,{scale:"x"}),qe({},uc,{scale:"y"})]},fc={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:Bc,alpha:1,points:{show:Zd,filter:null},values:null,min:_e,max:-_e,idxs:[],path:null,clip:null};function Xd(e,n,t,s,i){return t/10}var Gc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},ef=qe({},Gc,{time:!1,ori:1}),mc={};function Kc(e,n){let t=mc[e];return t||(t={key:e,plots:[],sub(s){t.plots.push(s)},unsub(s){t.plots=t.plots.filter(i=>i!=s)},pub(s,i,o,a,p,u,m){for(let v=0;v<t.plots.length;v++)t.plots[v]!=i&&t.plots[v].pub(s,i,o,a,p,u,m)}},e!=null&&(mc[e]=t)),t}var Nn=1,fo=2;function Xs(e,n,t){let s=e.mode,i=e.series[n],o=s==2?e._data[n]:e._data,a=e.scales,p=e.bbox,u=o[0],m=s==2?o[1]:o[n],v=s==2?a[i.facets[0].scale]:a[e.series[0].scale],h=s==2?a[i.facets[1].scale]:a[i.scale],y=p.left,k=p.top,S=p.width,R=p.height,F=e.valToPosH,V=e.valToPosV;return v.ori==0?t(i,u,m,v,h,F,V,y,k,S,R,ar,Hn,pr,Qc,Zc):t(i,u,m,v,h,V,F,k,y,R,S,cr,qn,Po,Jc,Xc)}function Oo(e,n){let t=0,s=0,i=pe(e.bands,_o);for(let o=0;o<i.length;o++){let a=i[o];a.series[0]==n?t=a.dir:a.series[1]==n&&(a.dir==1?s|=1:s|=2)}return[t,s==1?-1:s==2?1:s==3?2:0]}function tf(e,n,t,s,i){let o=e.mode,a=e.series[n],p=o==2?a.facets[1].scale:a.scale,u=e.scales[p];return i==-1?u.min:i==1?u.max:u.distr==3?u.dir==1?u.min:u.max:0}function gs(e,n,t,s,i,o){return Xs(e,n,(a,p,u,m,v,h,y,k,S,R,F)=>{let V=a.pxRound,E=m.dir*(m.ori==0?1:-1),z=m.ori==0?Hn:qn,T,Z;E==1?(T=t,Z=s):(T=s,Z=t);let C=V(h(p[T],m,R,k)),X=V(y(u[T],v,F,S)),Y=V(h(p[Z],m,R,k)),ie=V(y(o==1?v.max:v.min,v,F,S)),K=new Path2D(i);return z(K,Y,ie),z(K,C,ie),z(K,C,X),K})}function lr(e,n,t,s,i,o){let a=null;if(e.length>0){a=new Path2D;let p=n==0?pr:Po,u=t;for(let h=0;h<e.length;h++){let y=e[h];if(y[1]>y[0]){let k=y[0]-u;k>0&&p(a,u,s,k,s+o),u=y[1]}}let m=t+i-u,v=10;m>0&&p(a,u,s-v/2,m,s+o+v)}return a}function sf(e,n,t){let s=e[e.length-1];s&&s[0]==n?s[1]=t:e.push([n,t])}function To(e,n,t,s,i,o,a){let p=[],u=e.length;for(let m=i==1?t:s;m>=t&&m<=s;m+=i)if(n[m]===null){let h=m,y=m;if(i==1)for(;++m<=s&&n[m]===null;)y=m;else for(;--m>=t&&n[m]===null;)y=m;let k=o(e[h]),S=y==h?k:o(e[y]),R=h-i;k=a<=0&&R>=0&&R<u?o(e[R]):k;let V=y+i;S=a>=0&&V>=0&&V<u?o(e[V]):S,S>=k&&p.push([k,S])}return p}function gc(e){return e==0?Sc:e==1?Be:n=>Ks(n,e)}function Yc(e){let n=e==0?ar:cr,t=e==0?(i,o,a,p,u,m)=>{i.arcTo(o,a,p,u,m)}:(i,o,a,p,u,m)=>{i.arcTo(a,o,u,p,m)},s=e==0?(i,o,a,p,u)=>{i.rect(o,a,p,u)}:(i,o,a,p,u)=>{i.rect(a,o,u,p)};return(i,o,a,p,u,m=0,v=0)=>{m==0&&v==0?s(i,o,a,p,u):(m=Qt(m,p/2,u/2),v=Qt(v,p/2,u/2),n(i,o+m,a),t(i,o+p,a,o+p,a+u,m),t(i,o+p,a+u,o,a+u,v),t(i,o,a+u,o,a,v),t(i,o,a,o+p,a,m),i.closePath())}}var ar=(e,n,t)=>{e.moveTo(n,t)},cr=(e,n,t)=>{e.moveTo(t,n)},Hn=(e,n,t)=>{e.lineTo(n,t)},qn=(e,n,t)=>{e.lineTo(t,n)},pr=Yc(0),Po=Yc(1),Qc=(e,n,t,s,i,o)=>{e.arc(n,t,s,i,o)},Jc=(e,n,t,s,i,o)=>{e.arc(t,n,s,i,o)},Zc=(e,n,t,s,i,o,a)=>{e.bezierCurveTo(n,t,s,i,o,a)},Xc=(e,n,t,s,i,o,a)=>{e.bezierCurveTo(t,n,i,s,a,o)};function ep(e){return(n,t,s,i,o)=>Xs(n,t,(a,p,u,m,v,h,y,k,S,R,F)=>{let{pxRound:V,points:E}=a,z,T;m.ori==0?(z=ar,T=Qc):(z=cr,T=Jc);let Z=ke(E.width*fe,3),C=(E.size-E.width)/2*fe,X=ke(C*2,3),Y=new Path2D,ie=new Path2D,{left:K,top:P,width:J,height:j}=n.bbox;pr(ie,K-X,P-X,J+X*2,j+X*2);let B=q=>{if(u[q]!=null){let oe=V(h(p[q],m,R,k)),H=V(y(u[q],v,F,S));z(Y,oe+C,H),T(Y,oe,H,C,0,Xi*2)}};if(o)o.forEach(B);else for(let q=s;q<=i;q++)B(q);return{stroke:Z>0?Y:null,fill:Y,clip:ie,flags:Nn|fo}})}function tp(e){return(n,t,s,i,o,a)=>{s!=i&&(o!=s&&a!=s&&e(n,t,s),o!=i&&a!=i&&e(n,t,i),e(n,t,a))}}var nf=tp(Hn),rf=tp(qn);function sp(e){let n=pe(e?.alignGaps,0);return(t,s,i,o)=>Xs(t,s,(a,p,u,m,v,h,y,k,S,R,F)=>{[i,o]=nr(u,i,o);let V=a.pxRound,E=j=>V(h(j,m,R,k)),z=j=>V(y(j,v,F,S)),T,Z;m.ori==0?(T=Hn,Z=nf):(T=qn,Z=rf);let C=m.dir*(m.ori==0?1:-1),X={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Nn},Y=X.stroke,ie=!1;if(o-i>=R*4){let j=I=>t.posToVal(I,m.key,!0),B=null,q=null,oe,H,wt,Ae=E(p[C==1?i:o]),le=E(p[i]),ve=E(p[o]),ee=j(C==1?le+1:ve-1);for(let I=C==1?i:o;I>=i&&I<=o;I+=C){let Ve=p[I],Re=(C==1?Ve<ee:Ve>ee)?Ae:E(Ve),me=u[I];Re==Ae?me!=null?(H=me,B==null?(T(Y,Re,z(H)),oe=B=q=H):H<B?B=H:H>q&&(q=H)):me===null&&(ie=!0):(B!=null&&Z(Y,Ae,z(B),z(q),z(oe),z(H)),me!=null?(H=me,T(Y,Re,z(H)),B=q=oe=H):(B=q=null,me===null&&(ie=!0)),Ae=Re,ee=j(Ae+C))}B!=null&&B!=q&&wt!=Ae&&Z(Y,Ae,z(B),z(q),z(oe),z(H))}else for(let j=C==1?i:o;j>=i&&j<=o;j+=C){let B=u[j];B===null?ie=!0:B!=null&&T(Y,E(p[j]),z(B))}let[P,J]=Oo(t,s);if(a.fill!=null||P!=0){let j=X.fill=new Path2D(Y),B=a.fillTo(t,s,a.min,a.max,P),q=z(B),oe=E(p[i]),H=E(p[o]);C==-1&&([H,oe]=[oe,H]),T(j,H,q),T(j,oe,q)}if(!a.spanGaps){let j=[];ie&&j.push(...To(p,u,i,o,C,E,n)),X.gaps=j=a.gaps(t,s,i,o,j),X.clip=lr(j,m.ori,k,S,R,F)}return J!=0&&(X.band=J==2?[gs(t,s,i,o,Y,-1),gs(t,s,i,o,Y,1)]:gs(t,s,i,o,Y,J)),X})}function of(e){let n=pe(e.align,1),t=pe(e.ascDesc,!1),s=pe(e.alignGaps,0),i=pe(e.extend,!1);return(o,a,p,u)=>Xs(o,a,(m,v,h,y,k,S,R,F,V,E,z)=>{[p,u]=nr(h,p,u);let T=m.pxRound,{left:Z,width:C}=o.bbox,X=le=>T(S(le,y,E,F)),Y=le=>T(R(le,k,z,V)),ie=y.ori==0?Hn:qn,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Nn},P=K.stroke,J=y.dir*(y.ori==0?1:-1),j=Y(h[J==1?p:u]),B=X(v[J==1?p:u]),q=B,oe=B;i&&n==-1&&(oe=Z,ie(P,oe,j)),ie(P,B,j);for(let le=J==1?p:u;le>=p&&le<=u;le+=J){let ve=h[le];if(ve==null)continue;let ee=X(v[le]),I=Y(ve);n==1?ie(P,ee,j):ie(P,q,I),ie(P,ee,I),j=I,q=ee}let H=q;i&&n==1&&(H=Z+C,ie(P,H,j));let[wt,Ae]=Oo(o,a);if(m.fill!=null||wt!=0){let le=K.fill=new Path2D(P),ve=m.fillTo(o,a,m.min,m.max,wt),ee=Y(ve);ie(le,H,ee),ie(le,oe,ee)}if(!m.spanGaps){let le=[];le.push(...To(v,h,p,u,J,X,s));let ve=m.width*fe/2,ee=t||n==1?ve:-ve,I=t||n==-1?-ve:ve;le.forEach(Ve=>{Ve[0]+=ee,Ve[1]+=I}),K.gaps=le=m.gaps(o,a,p,u,le),K.clip=lr(le,y.ori,F,V,E,z)}return Ae!=0&&(K.band=Ae==2?[gs(o,a,p,u,P,-1),gs(o,a,p,u,P,1)]:gs(o,a,p,u,P,Ae)),K})}function hc(e,n,t,s,i,o,a=_e){if(e.length>1){let p=null;for(let u=0,m=1/0;u<e.length;u++)if(n[u]!==void 0){if(p!=null){let v=Ge(e[u]-e[p]);v<m&&(m=v,a=Ge(t(e[u],s,i,o)-t(e[p],s,i,o)))}p=u}}return a}function lf(e){e=e||ui;let n=pe(e.size,[.6,_e,1]),t=e.align||0,s=e.gap||0,i=e.radius;i=i==null?[0,0]:typeof i=="number"?[i,0]:i;let o=re(i),a=1-n[0],p=pe(n[1],_e),u=pe(n[2],1),m=pe(e.disp,ui),v=pe(e.each,k=>{}),{fill:h,stroke:y}=m;return(k,S,R,F)=>Xs(k,S,(V,E,z,T,Z,C,X,Y,ie,K,P)=>{let J=V.pxRound,j=t,B=s*fe,q=p*fe,oe=u*fe,H,wt;T.ori==0?[H,wt]=o(k,S):[wt,H]=o(k,S);let Ae=T.dir*(T.ori==0?1:-1),le=T.ori==0?pr:Po,ve=T.ori==0?v:(D,$e,We,on,Fs,Zt,js)=>{v(D,$e,We,Fs,on,js,Zt)},ee=pe(k.bands,_o).find(D=>D.series[0]==S),I=ee!=null?ee.dir:0,Ve=V.fillTo(k,S,V.min,V.max,I),pt=J(X(Ve,Z,P,ie)),Re,me,qt,$t=K,De=J(V.width*fe),Jt=!1,as=null,Dt=null,vs=null,sn=null;h!=null&&(De==0||y!=null)&&(Jt=!0,as=h.values(k,S,R,F),Dt=new Map,new Set(as).forEach(D=>{D!=null&&Dt.set(D,new Path2D)}),De>0&&(vs=y.values(k,S,R,F),sn=new Map,new Set(vs).forEach(D=>{D!=null&&sn.set(D,new Path2D)})));let{x0:nn,size:Bn}=m;if(nn!=null&&Bn!=null){j=1,E=nn.values(k,S,R,F),nn.unit==2&&(E=E.map(We=>k.posToVal(Y+We*K,T.key,!0)));let D=Bn.values(k,S,R,F);Bn.unit==2?me=D[0]*K:me=C(D[0],T,K,Y)-C(0,T,K,Y),$t=hc(E,z,C,T,K,Y,$t),qt=$t-me+B}else $t=hc(E,z,C,T,K,Y,$t),qt=$t*a+B,me=$t-qt;qt<1&&(qt=0),De>=me/2&&(De=0),qt<5&&(J=Sc);let mi=qt>0,Ls=$t-qt-(mi?De:0);me=J(co(Ls,oe,q)),Re=(j==0?me/2:j==Ae?0:me)-j*Ae*((j==0?B/2:0)+(mi?De/2:0));let ut={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},rn=Jt?null:new Path2D,cs=null;if(ee!=null)cs=k.data[ee.series[1]];else{let{y0:D,y1:$e}=m;D!=null&&$e!=null&&(z=$e.values(k,S,R,F),cs=D.values(k,S,R,F))}let Cs=H*me,Q=wt*me;for(let D=Ae==1?R:F;D>=R&&D<=F;D+=Ae){let $e=z[D];if($e==null)continue;if(cs!=null){let bt=cs[D]??0;if($e-bt==0)continue;pt=X(bt,Z,P,ie)}let We=T.distr!=2||m!=null?E[D]:D,on=C(We,T,K,Y),Fs=X(pe($e,Ve),Z,P,ie),Zt=J(on-Re),js=J(vt(Fs,pt)),St=J(Qt(Fs,pt)),Lt=js-St;if($e!=null){let bt=$e<0?Q:Cs,Vt=$e<0?Cs:Q;Jt?(De>0&&vs[D]!=null&&le(sn.get(vs[D]),Zt,St+Rt(De/2),me,vt(0,Lt-De),bt,Vt),as[D]!=null&&le(Dt.get(as[D]),Zt,St+Rt(De/2),me,vt(0,Lt-De),bt,Vt)):le(rn,Zt,St+Rt(De/2),me,vt(0,Lt-De),bt,Vt),ve(k,S,D,Zt-De/2,St,me+De,Lt)}}return De>0?ut.stroke=Jt?sn:rn:Jt||(ut._fill=V.width==0?V._fill:V._stroke??V._fill,ut.width=0),ut.fill=Jt?Dt:rn,ut})}function af(e,n){let t=pe(n?.alignGaps,0);return(s,i,o,a)=>Xs(s,i,(p,u,m,v,h,y,k,S,R,F,V)=>{[o,a]=nr(m,o,a);let E=p.pxRound,z=H=>E(y(H,v,F,S)),T=H=>E(k(H,h,V,R)),Z,C,X;v.ori==0?(Z=ar,X=Hn,C=Zc):(Z=cr,X=qn,C=Xc);let Y=v.dir*(v.ori==0?1:-1),ie=z(u[Y==1?o:a]),K=ie,P=[],J=[];for(let H=Y==1?o:a;H>=o&&H<=a;H+=Y)if(m[H]!=null){let Ae=u[H],le=z(Ae);P.push(K=le),J.push(T(m[H]))}let j={stroke:e(P,J,Z,X,C,E),fill:null,clip:null,band:null,gaps:null,flags:Nn},B=j.stroke,[q,oe]=Oo(s,i);if(p.fill!=null||q!=0){let H=j.fill=new Path2D(B),wt=p.fillTo(s,i,p.min,p.max,q),Ae=T(wt);X(H,K,Ae),X(H,ie,Ae)}if(!p.spanGaps){let H=[];H.push(...To(u,m,o,a,Y,z,t)),j.gaps=H=p.gaps(s,i,o,a,H),j.clip=lr(H,v.ori,S,R,F,V)}return oe!=0&&(j.band=oe==2?[gs(s,i,o,a,B,-1),gs(s,i,o,a,B,1)]:gs(s,i,o,a,B,oe)),j})}function cf(e){return af(pf,e)}function pf(e,n,t,s,i,o){let a=e.length;if(a<2)return null;let p=new Path2D;if(t(p,e[0],n[0]),a==2)s(p,e[1],n[1]);else{let u=Array(a),m=Array(a-1),v=Array(a-1),h=Array(a-1);for(let y=0;y<a-1;y++)v[y]=n[y+1]-n[y],h[y]=e[y+1]-e[y],m[y]=v[y]/h[y];u[0]=m[0];for(let y=1;y<a-1;y++)m[y]===0||m[y-1]===0||m[y-1]>0!=m[y]>0?u[y]=0:(u[y]=3*(h[y-1]+h[y])/((2*h[y]+h[y-1])/m[y-1]+(h[y]+2*h[y-1])/m[y]),isFinite(u[y])||(u[y]=0));u[a-1]=m[a-2];for(let y=0;y<a-1;y++)i(p,e[y]+h[y]/3,n[y]+u[y]*h[y]/3,e[y+1]-h[y]/3,n[y+1]-u[y+1]*h[y]/3,e[y+1],n[y+1])}return p}var mo=new Set;function vc(){for(let e of mo)e.syncRect(!0)}zn&&(Js(Vu,Cn,vc),Js(Wu,Cn,vc,!0),Js(er,Cn,()=>{Ke.pxRatio=fe}));var uf=sp(),df=ep();function wc(e,n,t,s){return(s?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,a)=>go(o,a,n,t))}function ff(e,n){return e.map((t,s)=>s==0?{}:qe({},n,t))}function go(e,n,t,s){return qe({},n==0?t:s,e)}function np(e,n,t){return n==null?jn:[n,t]}var mf=np;function gf(e,n,t){return n==null?jn:tr(n,t,yo,!0)}function ip(e,n,t,s){return n==null?jn:ir(n,t,e.scales[s].log,!1)}var hf=ip;function rp(e,n,t,s){return n==null?jn:bo(n,t,e.scales[s].log,!1)}var vf=rp;function wf(e,n,t,s,i){let o=vt(Qa(e),Qa(n)),a=n-e,p=Yt(i/s*a,t);do{let u=t[p],m=s*u/a;if(m>=i&&o+(u<5?Rs.get(u):0)<=17)return[u,m]}while(++p<t.length);return[0,0]}function bc(e){let n,t;return e=e.replace(/(\d+)px/,(s,i)=>(n=Be((t=+i)*fe))+"px"),[e,n,t]}function bf(e){e.show&&[e.font,e.labelFont].forEach(n=>{let t=ke(n[2]*fe,1);n[0]=n[0].replace(/[0-9.]+px/,t+"px"),n[1]=t})}function Ke(e,n,t){let s={mode:pe(e.mode,1)},i=s.mode;function o(r,c,d,f){let g=c.valToPct(r);return f+d*(c.dir==-1?1-g:g)}function a(r,c,d,f){let g=c.valToPct(r);return f+d*(c.dir==-1?g:1-g)}function p(r,c,d,f){return c.ori==0?o(r,c,d,f):a(r,c,d,f)}s.valToPosH=o,s.valToPosV=a;let u=!1;s.status=0;let m=s.root=zt(Su);if(e.id!=null&&(m.id=e.id),At(m,e.class),e.title){let r=zt(Tu,m);r.textContent=e.title}let v=Kt("canvas"),h=s.ctx=v.getContext("2d"),y=zt(Pu,m);Js("click",y,r=>{r.target===S&&(Se!=vn||Me!=wn)&&it.click(s,r)},!0);let k=s.under=zt(Au,y);y.appendChild(v);let S=s.over=zt(Ru,y);e=In(e);let R=+pe(e.pxAlign,1),F=gc(R);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(s,e)||e)});let V=e.ms||.001,E=s.series=i==1?wc(e.series||[],ac,fc,!1):ff(e.series||[null],dc),z=s.axes=wc(e.axes||[],lc,pc,!0),T=s.scales={},Z=s.bands=e.bands||[];Z.forEach(r=>{r.fill=re(r.fill||null),r.dir=pe(r.dir,-1)});let C=i==2?E[1].facets[0].scale:E[0].scale,X={axes:Dp,series:Tp},Y=(e.drawOrder||["axes","series"]).map(r=>X[r]);function ie(r){let c=r.distr==3?d=>ms(d>0?d:r.clamp(s,d,r.min,r.max,r.key)):r.distr==4?d=>to(d,r.asinh):r.distr==100?d=>r.fwd(d):d=>d;return d=>{let f=c(d),{_min:g,_max:b}=r,x=b-g;return(f-g)/x}}function K(r){let c=T[r];if(c==null){let d=(e.scales||ui)[r]||ui;if(d.from!=null){K(d.from);let f=qe({},T[d.from],d,{key:r});f.valToPct=ie(f),T[r]=f}else{c=T[r]=qe({},r==C?Gc:ef,d),c.key=r;let f=c.time,g=c.range,b=As(g);if((r!=C||i==2&&!f)&&(b&&(g[0]==null||g[1]==null)&&(g={min:g[0]==null?Ga:{mode:1,hard:g[0],soft:g[0]},max:g[1]==null?Ga:{mode:1,hard:g[1],soft:g[1]}},b=!1),!b&&or(g))){let x=g;g=($,O,A)=>O==null?jn:tr(O,A,x)}c.range=re(g||(f?mf:r==C?c.distr==3?hf:c.distr==4?vf:np:c.distr==3?ip:c.distr==4?rp:gf)),c.auto=re(b?!1:c.auto),c.clamp=re(c.clamp||Xd),c._min=c._max=null,c.valToPct=ie(c)}}}K("x"),K("y"),i==1&&E.forEach(r=>{K(r.scale)}),z.forEach(r=>{K(r.scale)});for(let r in e.scales)K(r);let P=T[C],J=P.distr,j,B;P.ori==0?(At(m,Eu),j=o,B=a):(At(m,Ou),j=a,B=o);let q={};for(let r in T){let c=T[r];(c.min!=null||c.max!=null)&&(q[r]={min:c.min,max:c.max},c.min=c.max=null)}let oe=e.tzDate||(r=>new Date(Be(r/V))),H=e.fmtDate||ko,wt=V==1?Ed(oe):Pd(oe),Ae=ic(oe,nc(V==1?Sd:Td,H)),le=oc(oe,rc(Rd,H)),ve=[],ee=s.legend=qe({},Ld,e.legend),I=s.cursor=qe({},zd,{drag:{y:i==2}},e.cursor),Ve=ee.show,pt=I.show,Re=ee.markers;ee.idxs=ve,Re.width=re(Re.width),Re.dash=re(Re.dash),Re.stroke=re(Re.stroke),Re.fill=re(Re.fill);let me,qt,$t,De=[],Jt=[],as,Dt=!1,vs={};if(ee.live){let r=E[1]?E[1].values:null;Dt=r!=null,as=Dt?r(s,1,0):{_:0};for(let c in as)vs[c]=vo}if(Ve)if(me=Kt("table",ju,m),$t=Kt("tbody",null,me),ee.mount(s,me),Dt){qt=Kt("thead",null,me,$t);let r=Kt("tr",null,qt);Kt("th",null,r);for(var sn in as)Kt("th",La,r).textContent=sn}else At(me,Nu),ee.live&&At(me,Iu);let nn={show:!0},Bn={show:!1};function mi(r,c){if(c==0&&(Dt||!ee.live||i==2))return jn;let d=[],f=Kt("tr",zu,$t,$t.childNodes[c]);At(f,r.class),r.show||At(f,Qs);let g=Kt("th",null,f);if(Re.show){let $=zt(Hu,g);if(c>0){let O=Re.width(s,c);O&&($.style.border=O+"px "+Re.dash(s,c)+" "+Re.stroke(s,c)),$.style.background=Re.fill(s,c)}}let b=zt(La,g);r.label instanceof HTMLElement?b.appendChild(r.label):b.textContent=r.label,c>0&&(Re.show||(b.style.color=r.width>0?Re.stroke(s,c):Re.fill(s,c)),ut("click",g,$=>{if(I._lock)return;Ns($);let O=E.indexOf(r);if(($.ctrlKey||$.metaKey)!=ee.isolate){let A=E.some((M,L)=>L>0&&L!=O&&M.show);E.forEach((M,L)=>{L>0&&es(L,A?L==O?nn:Bn:nn,!0,Ne.setSeries)})}else es(O,{show:!r.show},!0,Ne.setSeries)},!1),an&&ut(Ia,g,$=>{I._lock||(Ns($),es(E.indexOf(r),yn,!0,Ne.setSeries))},!1));for(var x in as){let $=Kt("td",qu,f);$.textContent="--",d.push($)}return[f,d]}let Ls=new Map;function ut(r,c,d,f=!0){let g=Ls.get(c)||{},b=I.bind[r](s,c,d,f);b&&(Js(r,c,g[r]=b),Ls.set(c,g))}function rn(r,c,d){let f=Ls.get(c)||{};for(let g in f)(r==null||g==r)&&(ao(g,c,f[g]),delete f[g]);r==null&&Ls.delete(c)}let cs=0,Cs=0,Q=0,D=0,$e=0,We=0,on=$e,Fs=We,Zt=Q,js=D,St=0,Lt=0,bt=0,Vt=0;s.bbox={};let xr=!1,gi=!1,ln=!1,Is=!1,hi=!1,Ct=!1;function _r(r,c,d){(d||r!=s.width||c!=s.height)&&Io(r,c),fn(!1),ln=!0,gi=!0,mn()}function Io(r,c){s.width=cs=Q=r,s.height=Cs=D=c,$e=We=0,xp(),_p();let d=s.bbox;St=d.left=Ks($e*fe,.5),Lt=d.top=Ks(We*fe,.5),bt=d.width=Ks(Q*fe,.5),Vt=d.height=Ks(D*fe,.5)}let wp=3;function bp(){let r=!1,c=0;for(;!r;){c++;let d=Rp(c),f=Mp(c);r=c==wp||d&&f,r||(Io(s.width,s.height),gi=!0)}}function yp({width:r,height:c}){_r(r,c)}s.setSize=yp;function xp(){let r=!1,c=!1,d=!1,f=!1;z.forEach((g,b)=>{if(g.show&&g._show){let{side:x,_size:$}=g,O=x%2,A=g.label!=null?g.labelSize:0,M=$+A;M>0&&(O?(Q-=M,x==3?($e+=M,f=!0):d=!0):(D-=M,x==0?(We+=M,r=!0):c=!0))}}),zs[0]=r,zs[1]=d,zs[2]=c,zs[3]=f,Q-=ws[1]+ws[3],$e+=ws[3],D-=ws[2]+ws[0],We+=ws[0]}function _p(){let r=$e+Q,c=We+D,d=$e,f=We;function g(b,x){switch(b){case 1:return r+=x,r-x;case 2:return c+=x,c-x;case 3:return d-=x,d+x;case 0:return f-=x,f+x}}z.forEach((b,x)=>{if(b.show&&b._show){let $=b.side;b._pos=g($,b._size),b.label!=null&&(b._lpos=g($,b.labelSize))}})}if(I.dataIdx==null){let r=I.hover,c=r.skip=new Set(r.skip??[]);c.add(void 0);let d=r.prox=re(r.prox),f=r.bias??=0;I.dataIdx=(g,b,x,$)=>{if(b==0)return x;let O=x,A=d(g,b,x,$)??_e,M=A>=0&&A<_e,L=P.ori==0?Q:D,G=I.left,ue=n[0],ae=n[b];if(c.has(ae[x])){O=null;let te=null,U=null,N;if(f==0||f==-1)for(N=x;te==null&&N-- >0;)c.has(ae[N])||(te=N);if(f==0||f==1)for(N=x;U==null&&N++<ae.length;)c.has(ae[N])||(U=N);if(te!=null||U!=null)if(M){let Oe=te==null?-1/0:j(ue[te],P,L,0),je=U==null?1/0:j(ue[U],P,L,0),et=G-Oe,we=je-G;et<=we?et<=A&&(O=te):we<=A&&(O=U)}else O=U==null?te:te==null?U:x-te<=U-x?te:U}else M&&Ge(G-j(ue[x],P,L,0))>A&&(O=null);return O}}let Ns=r=>{I.event=r};I.idxs=ve,I._lock=!1;let ot=I.points;ot.show=re(ot.show),ot.size=re(ot.size),ot.stroke=re(ot.stroke),ot.width=re(ot.width),ot.fill=re(ot.fill);let Xt=s.focus=qe({},e.focus||{alpha:.3},I.focus),an=Xt.prox>=0,cn=an&&ot.one,Ft=[],pn=[],un=[];function No(r,c){let d=ot.show(s,c);if(d instanceof HTMLElement)return At(d,Fu),At(d,r.class),ls(d,-10,-10,Q,D),S.insertBefore(d,Ft[c]),d}function zo(r,c){if(i==1||c>0){let d=i==1&&T[r.scale].time,f=r.value;r.value=d?Xa(f)?oc(oe,rc(f,H)):f||le:f||Qd,r.label=r.label||(d?qd:Hd)}if(cn||c>0){r.width=r.width==null?1:r.width,r.paths=r.paths||uf||ed,r.fillTo=re(r.fillTo||tf),r.pxAlign=+pe(r.pxAlign,R),r.pxRound=gc(r.pxAlign),r.stroke=re(r.stroke||null),r.fill=re(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let d=Jd(vt(1,r.width),1),f=r.points=qe({},{size:d,width:vt(1,d*.2),stroke:r.stroke,space:d*2,paths:df,_stroke:null,_fill:null},r.points);f.show=re(f.show),f.filter=re(f.filter),f.fill=re(f.fill),f.stroke=re(f.stroke),f.paths=re(f.paths),f.pxAlign=r.pxAlign}if(Ve){let d=mi(r,c);De.splice(c,0,d[0]),Jt.splice(c,0,d[1]),ee.values.push(null)}if(pt){ve.splice(c,0,null);let d=null;cn?c==0&&(d=No(r,c)):c>0&&(d=No(r,c)),Ft.splice(c,0,d),pn.splice(c,0,0),un.splice(c,0,0)}Xe("addSeries",c)}function kp(r,c){c=c??E.length,r=i==1?go(r,c,ac,fc):go(r,c,{},dc),E.splice(c,0,r),zo(E[c],c)}s.addSeries=kp;function $p(r){if(E.splice(r,1),Ve){ee.values.splice(r,1),Jt.splice(r,1);let c=De.splice(r,1)[0];rn(null,c.firstChild),c.remove()}pt&&(ve.splice(r,1),Ft.splice(r,1)[0].remove(),pn.splice(r,1),un.splice(r,1)),Xe("delSeries",r)}s.delSeries=$p;let zs=[!1,!1,!1,!1];function Sp(r,c){if(r._show=r.show,r.show){let d=r.side%2,f=T[r.scale];f==null&&(r.scale=d?E[1].scale:C,f=T[r.scale]);let g=f.time;r.size=re(r.size),r.space=re(r.space),r.rotate=re(r.rotate),As(r.incrs)&&r.incrs.forEach(x=>{!Rs.has(x)&&Rs.set(x,Tc(x))}),r.incrs=re(r.incrs||(f.distr==2?_d:g?V==1?$d:Od:Ys)),r.splits=re(r.splits||(g&&f.distr==1?wt:f.distr==3?po:f.distr==4?Ud:Wd)),r.stroke=re(r.stroke),r.grid.stroke=re(r.grid.stroke),r.ticks.stroke=re(r.ticks.stroke),r.border.stroke=re(r.border.stroke);let b=r.values;r.values=As(b)&&!As(b[0])?re(b):g?As(b)?ic(oe,nc(b,H)):Xa(b)?Ad(oe,b):b||Ae:b||Vd,r.filter=re(r.filter||(f.distr>=3&&f.log==10?Kd:f.distr==3&&f.log==2?Yd:Ec)),r.font=bc(r.font),r.labelFont=bc(r.labelFont),r._size=r.size(s,null,c,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(zs[c]=!0,r._el=zt(Mu,y))}}function Gn(r,c,d,f){let[g,b,x,$]=d,O=c%2,A=0;return O==0&&($||b)&&(A=c==0&&!g||c==2&&!x?Be(lc.size/3):0),O==1&&(g||x)&&(A=c==1&&!b||c==3&&!$?Be(pc.size/2):0),A}let Ho=s.padding=(e.padding||[Gn,Gn,Gn,Gn]).map(r=>re(pe(r,Gn))),ws=s._padding=Ho.map((r,c)=>r(s,c,zs,0)),nt,Ye=null,Qe=null,vi=i==1?E[0].idxs:null,Wt=null,Kn=!1;function qo(r,c){if(n=r??[],s.data=s._data=n,i==2){nt=0;for(let d=1;d<E.length;d++)nt+=n[d][0].length}else{n.length==0&&(s.data=s._data=n=[[]]),Wt=n[0],nt=Wt.length;let d=n;if(J==2){d=n.slice();let f=d[0]=Array(nt);for(let g=0;g<nt;g++)f[g]=g}s._data=n=d}if(fn(!0),Xe("setData"),J==2&&(ln=!0),c!==!1){let d=P;d.auto(s,Kn)?kr():ys(C,d.min,d.max),Is=Is||I.left>=0,Ct=!0,mn()}}s.setData=qo;function kr(){Kn=!0;let r,c;i==1&&(nt>0?(Ye=vi[0]=0,Qe=vi[1]=nt-1,r=n[0][Ye],c=n[0][Qe],J==2?(r=Ye,c=Qe):r==c&&(J==3?[r,c]=ir(r,r,P.log,!1):J==4?[r,c]=bo(r,r,P.log,!1):P.time?c=r+Be(86400/V):[r,c]=tr(r,c,yo,!0))):(Ye=vi[0]=r=null,Qe=vi[1]=c=null)),ys(C,r,c)}let wi,dn,$r,Sr,Er,Or,Tr,Pr,Ar,yt;function Vo(r,c,d,f,g,b){r??=Fa,d??=_o,f??="butt",g??=Fa,b??="round",r!=wi&&(h.strokeStyle=wi=r),g!=dn&&(h.fillStyle=dn=g),c!=$r&&(h.lineWidth=$r=c),b!=Er&&(h.lineJoin=Er=b),f!=Or&&(h.lineCap=Or=f),d!=Sr&&h.setLineDash(Sr=d)}function Wo(r,c,d,f){c!=dn&&(h.fillStyle=dn=c),r!=Tr&&(h.font=Tr=r),d!=Pr&&(h.textAlign=Pr=d),f!=Ar&&(h.textBaseline=Ar=f)}function Rr(r,c,d,f,g=0){if(f.length>0&&r.auto(s,Kn)&&(c==null||c.min==null)){let b=pe(Ye,0),x=pe(Qe,f.length-1),$=d.min==null?Ku(f,b,x,g,r.distr==3):[d.min,d.max];r.min=Qt(r.min,d.min=$[0]),r.max=vt(r.max,d.max=$[1])}}let Uo={min:null,max:null};function Ep(){for(let f in T){let g=T[f];q[f]==null&&(g.min==null||q[C]!=null&&g.auto(s,Kn))&&(q[f]=Uo)}for(let f in T){let g=T[f];q[f]==null&&g.from!=null&&q[g.from]!=null&&(q[f]=Uo)}q[C]!=null&&fn(!0);let r={};for(let f in q){let g=q[f];if(g!=null){let b=r[f]=In(T[f],nd);if(g.min!=null)qe(b,g);else if(f!=C||i==2)if(nt==0&&b.from==null){let x=b.range(s,null,null,f);b.min=x[0],b.max=x[1]}else b.min=_e,b.max=-_e}}if(nt>0){E.forEach((f,g)=>{if(i==1){let b=f.scale,x=q[b];if(x==null)return;let $=r[b];if(g==0){let O=$.range(s,$.min,$.max,b);$.min=O[0],$.max=O[1],Ye=Yt($.min,n[0]),Qe=Yt($.max,n[0]),Qe-Ye>1&&(n[0][Ye]<$.min&&Ye++,n[0][Qe]>$.max&&Qe--),f.min=Wt[Ye],f.max=Wt[Qe]}else f.show&&f.auto&&Rr($,x,f,n[g],f.sorted);f.idxs[0]=Ye,f.idxs[1]=Qe}else if(g>0&&f.show&&f.auto){let[b,x]=f.facets,$=b.scale,O=x.scale,[A,M]=n[g],L=r[$],G=r[O];L!=null&&Rr(L,q[$],b,A,b.sorted),G!=null&&Rr(G,q[O],x,M,x.sorted),f.min=x.min,f.max=x.max}});for(let f in r){let g=r[f],b=q[f];if(g.from==null&&(b==null||b.min==null)){let x=g.range(s,g.min==_e?null:g.min,g.max==-_e?null:g.max,f);g.min=x[0],g.max=x[1]}}}for(let f in r){let g=r[f];if(g.from!=null){let b=r[g.from];if(b.min==null)g.min=g.max=null;else{let x=g.range(s,b.min,b.max,f);g.min=x[0],g.max=x[1]}}}let c={},d=!1;for(let f in r){let g=r[f],b=T[f];if(b.min!=g.min||b.max!=g.max){b.min=g.min,b.max=g.max;let x=b.distr;b._min=x==3?ms(b.min):x==4?to(b.min,b.asinh):x==100?b.fwd(b.min):b.min,b._max=x==3?ms(b.max):x==4?to(b.max,b.asinh):x==100?b.fwd(b.max):b.max,c[f]=d=!0}}if(d){E.forEach((f,g)=>{i==2?g>0&&c.y&&(f._paths=null):c[f.scale]&&(f._paths=null)});for(let f in c)ln=!0,Xe("setScale",f);pt&&I.left>=0&&(Is=Ct=!0)}for(let f in q)q[f]=null}function Op(r){let c=co(Ye-1,0,nt-1),d=co(Qe+1,0,nt-1);for(;r[c]==null&&c>0;)c--;for(;r[d]==null&&d<nt-1;)d++;return[c,d]}function Tp(){if(nt>0){let r=E.some(c=>c._focus)&&yt!=Xt.alpha;r&&(h.globalAlpha=yt=Xt.alpha),E.forEach((c,d)=>{if(d>0&&c.show&&(Bo(d,!1),Bo(d,!0),c._paths==null)){let f=yt;yt!=c.alpha&&(h.globalAlpha=yt=c.alpha);let g=i==2?[0,n[d][0].length-1]:Op(n[d]);c._paths=c.paths(s,d,g[0],g[1]),yt!=f&&(h.globalAlpha=yt=f)}}),E.forEach((c,d)=>{if(d>0&&c.show){let f=yt;yt!=c.alpha&&(h.globalAlpha=yt=c.alpha),c._paths!=null&&Go(d,!1);{let g=c._paths!=null?c._paths.gaps:null,b=c.points.show(s,d,Ye,Qe,g),x=c.points.filter(s,d,b,g);(b||x)&&(c.points._paths=c.points.paths(s,d,Ye,Qe,x),Go(d,!0))}yt!=f&&(h.globalAlpha=yt=f),Xe("drawSeries",d)}}),r&&(h.globalAlpha=yt=1)}}function Bo(r,c){let d=c?E[r].points:E[r];d._stroke=d.stroke(s,r),d._fill=d.fill(s,r)}function Go(r,c){let d=c?E[r].points:E[r],{stroke:f,fill:g,clip:b,flags:x,_stroke:$=d._stroke,_fill:O=d._fill,_width:A=d.width}=d._paths;A=ke(A*fe,3);let M=null,L=A%2/2;c&&O==null&&(O=A>0?"#fff":$);let G=d.pxAlign==1&&L>0;if(G&&h.translate(L,L),!c){let ue=St-A/2,ae=Lt-A/2,te=bt+A,U=Vt+A;M=new Path2D,M.rect(ue,ae,te,U)}c?Mr($,A,d.dash,d.cap,O,f,g,x,b):Pp(r,$,A,d.dash,d.cap,O,f,g,x,M,b),G&&h.translate(-L,-L)}function Pp(r,c,d,f,g,b,x,$,O,A,M){let L=!1;O!=0&&Z.forEach((G,ue)=>{if(G.series[0]==r){let ae=E[G.series[1]],te=n[G.series[1]],U=(ae._paths||ui).band;As(U)&&(U=G.dir==1?U[0]:U[1]);let N,Oe=null;ae.show&&U&&Qu(te,Ye,Qe)?(Oe=G.fill(s,ue)||b,N=ae._paths.clip):U=null,Mr(c,d,f,g,Oe,x,$,O,A,M,N,U),L=!0}}),L||Mr(c,d,f,g,b,x,$,O,A,M)}let Ko=Nn|fo;function Mr(r,c,d,f,g,b,x,$,O,A,M,L){Vo(r,c,d,f,g),(O||A||L)&&(h.save(),O&&h.clip(O),A&&h.clip(A)),L?($&Ko)==Ko?(h.clip(L),M&&h.clip(M),yi(g,x),bi(r,b,c)):$&fo?(yi(g,x),h.clip(L),bi(r,b,c)):$&Nn&&(h.save(),h.clip(L),M&&h.clip(M),yi(g,x),h.restore(),bi(r,b,c)):(yi(g,x),bi(r,b,c)),(O||A||L)&&h.restore()}function bi(r,c,d){d>0&&(c instanceof Map?c.forEach((f,g)=>{h.strokeStyle=wi=g,h.stroke(f)}):c!=null&&r&&h.stroke(c))}function yi(r,c){c instanceof Map?c.forEach((d,f)=>{h.fillStyle=dn=f,h.fill(d)}):c!=null&&r&&h.fill(c)}function Ap(r,c,d,f){let g=z[r],b;if(f<=0)b=[0,0];else{let x=g._space=g.space(s,r,c,d,f),$=g._incrs=g.incrs(s,r,c,d,f,x);b=wf(c,d,$,f,x)}return g._found=b}function Dr(r,c,d,f,g,b,x,$,O,A){let M=x%2/2;R==1&&h.translate(M,M),Vo($,x,O,A,$),h.beginPath();let L,G,ue,ae,te=g+(f==0||f==3?-b:b);d==0?(G=g,ae=te):(L=g,ue=te);for(let U=0;U<r.length;U++)c[U]!=null&&(d==0?L=ue=r[U]:G=ae=r[U],h.moveTo(L,G),h.lineTo(ue,ae));h.stroke(),R==1&&h.translate(-M,-M)}function Rp(r){let c=!0;return z.forEach((d,f)=>{if(!d.show)return;let g=T[d.scale];if(g.min==null){d._show&&(c=!1,d._show=!1,fn(!1));return}else d._show||(c=!1,d._show=!0,fn(!1));let b=d.side,x=b%2,{min:$,max:O}=g,[A,M]=Ap(f,$,O,x==0?Q:D);if(M==0)return;let L=g.distr==2,G=d._splits=d.splits(s,f,$,O,A,M,L),ue=g.distr==2?G.map(N=>Wt[N]):G,ae=g.distr==2?Wt[G[1]]-Wt[G[0]]:A,te=d._values=d.values(s,d.filter(s,ue,f,M,ae),f,M,ae);d._rotate=b==2?d.rotate(s,te,f,M):0;let U=d._size;d._size=Ht(d.size(s,te,f,r)),U!=null&&d._size!=U&&(c=!1)}),c}function Mp(r){let c=!0;return Ho.forEach((d,f)=>{let g=d(s,f,zs,r);g!=ws[f]&&(c=!1),ws[f]=g}),c}function Dp(){for(let r=0;r<z.length;r++){let c=z[r];if(!c.show||!c._show)continue;let d=c.side,f=d%2,g,b,x=c.stroke(s,r),$=d==0||d==3?-1:1,[O,A]=c._found;if(c.label!=null){let ft=c.labelGap*$,Tt=Be((c._lpos+ft)*fe);Wo(c.labelFont[0],x,"center",d==2?"top":Ca),h.save(),f==1?(g=b=0,h.translate(Tt,Be(Lt+Vt/2)),h.rotate((d==3?-Xi:Xi)/2)):(g=Be(St+bt/2),b=Tt);let Vs=$c(c.label)?c.label(s,r,O,A):c.label;h.fillText(Vs,g,b),h.restore()}if(A==0)continue;let M=T[c.scale],L=f==0?bt:Vt,G=f==0?St:Lt,ue=c._splits,ae=M.distr==2?ue.map(ft=>Wt[ft]):ue,te=M.distr==2?Wt[ue[1]]-Wt[ue[0]]:O,U=c.ticks,N=c.border,Oe=U.show?U.size:0,je=Be(Oe*fe),et=Be((c.alignTo==2?c._size-Oe-c.gap:c.gap)*fe),we=c._rotate*-Xi/180,Ie=F(c._pos*fe),Et=(je+et)*$,dt=Ie+Et;b=f==0?dt:0,g=f==1?dt:0;let jt=c.font[0],Ut=c.align==1?Dn:c.align==2?Zr:we>0?Dn:we<0?Zr:f==0?"center":d==3?Zr:Dn,ss=we||f==1?"middle":d==2?"top":Ca;Wo(jt,x,Ut,ss);let Ot=c.font[1]*c.lineGap,It=ue.map(ft=>F(p(ft,M,L,G))),Bt=c._values;for(let ft=0;ft<Bt.length;ft++){let Tt=Bt[ft];if(Tt!=null){f==0?g=It[ft]:b=It[ft],Tt=""+Tt;let Vs=Tt.indexOf(`
`)==-1?[Tt]:Tt.split(/\n/gm);for(let mt=0;mt<Vs.length;mt++){let fl=Vs[mt];we?(h.save(),h.translate(g,b+mt*Ot),h.rotate(we),h.fillText(fl,0,0),h.restore()):h.fillText(fl,g,b+mt*Ot)}}}U.show&&Dr(It,U.filter(s,ae,r,A,te),f,d,Ie,je,ke(U.width*fe,3),U.stroke(s,r),U.dash,U.cap);let ns=c.grid;ns.show&&Dr(It,ns.filter(s,ae,r,A,te),f,f==0?2:1,f==0?Lt:St,f==0?Vt:bt,ke(ns.width*fe,3),ns.stroke(s,r),ns.dash,ns.cap),N.show&&Dr([Ie],[1],f==0?1:0,f==0?1:2,f==1?Lt:St,f==1?Vt:bt,ke(N.width*fe,3),N.stroke(s,r),N.dash,N.cap)}Xe("drawAxes")}function fn(r){E.forEach((c,d)=>{d>0&&(c._paths=null,r&&(i==1?(c.min=null,c.max=null):c.facets.forEach(f=>{f.min=null,f.max=null})))})}let xi=!1,Lr=!1,Yn=[];function Lp(){Lr=!1;for(let r=0;r<Yn.length;r++)Xe(...Yn[r]);Yn.length=0}function mn(){xi||(pd(Yo),xi=!0)}function Cp(r,c=!1){xi=!0,Lr=c,r(s),Yo(),c&&Yn.length>0&&queueMicrotask(Lp)}s.batch=Cp;function Yo(){if(xr&&(Ep(),xr=!1),ln&&(bp(),ln=!1),gi){if(Pe(k,Dn,$e),Pe(k,"top",We),Pe(k,li,Q),Pe(k,ai,D),Pe(S,Dn,$e),Pe(S,"top",We),Pe(S,li,Q),Pe(S,ai,D),Pe(y,li,cs),Pe(y,ai,Cs),v.width=Be(cs*fe),v.height=Be(Cs*fe),z.forEach(({_el:r,_show:c,_size:d,_pos:f,side:g})=>{if(r!=null)if(c){let b=g===3||g===0?d:0,x=g%2==1;Pe(r,x?"left":"top",f-b),Pe(r,x?"width":"height",d),Pe(r,x?"top":"left",x?We:$e),Pe(r,x?"height":"width",x?D:Q),lo(r,Qs)}else At(r,Qs)}),wi=dn=$r=Er=Or=Tr=Pr=Ar=Sr=null,yt=1,Zn(!0),$e!=on||We!=Fs||Q!=Zt||D!=js){fn(!1);let r=Q/Zt,c=D/js;if(pt&&!Is&&I.left>=0){I.left*=r,I.top*=c,gn&&ls(gn,Be(I.left),0,Q,D),hn&&ls(hn,0,Be(I.top),Q,D);for(let d=0;d<Ft.length;d++){let f=Ft[d];f!=null&&(pn[d]*=r,un[d]*=c,ls(f,Ht(pn[d]),Ht(un[d]),Q,D))}}if(Ee.show&&!hi&&Ee.left>=0&&Ee.width>0){Ee.left*=r,Ee.width*=r,Ee.top*=c,Ee.height*=c;for(let d in zr)Pe(bn,d,Ee[d])}on=$e,Fs=We,Zt=Q,js=D}Xe("setSize"),gi=!1}cs>0&&Cs>0&&(h.clearRect(0,0,v.width,v.height),Xe("drawClear"),Y.forEach(r=>r()),Xe("draw")),Ee.show&&hi&&(_i(Ee),hi=!1),pt&&Is&&(qs(null,!0,!1),Is=!1),ee.show&&ee.live&&Ct&&(Ir(),Ct=!1),u||(u=!0,s.status=1,Xe("ready")),Kn=!1,xi=!1}s.redraw=(r,c)=>{ln=c||!1,r!==!1?ys(C,P.min,P.max):mn()};function Cr(r,c){let d=T[r];if(d.from==null){if(nt==0){let f=d.range(s,c.min,c.max,r);c.min=f[0],c.max=f[1]}if(c.min>c.max){let f=c.min;c.min=c.max,c.max=f}if(nt>1&&c.min!=null&&c.max!=null&&c.max-c.min<1e-16)return;r==C&&d.distr==2&&nt>0&&(c.min=Yt(c.min,n[0]),c.max=Yt(c.max,n[0]),c.min==c.max&&c.max++),q[r]=c,xr=!0,mn()}}s.setScale=Cr;let Fr,jr,gn,hn,Qo,Jo,vn,wn,Zo,Xo,Se,Me,bs=!1,it=I.drag,Je=it.x,Ze=it.y;pt&&(I.x&&(Fr=zt(Lu,S)),I.y&&(jr=zt(Cu,S)),P.ori==0?(gn=Fr,hn=jr):(gn=jr,hn=Fr),Se=I.left,Me=I.top);let Ee=s.select=qe({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),bn=Ee.show?zt(Du,Ee.over?S:k):null;function _i(r,c){if(Ee.show){for(let d in r)Ee[d]=r[d],d in zr&&Pe(bn,d,r[d]);c!==!1&&Xe("setSelect")}}s.setSelect=_i;function Fp(r){if(E[r].show)Ve&&lo(De[r],Qs);else if(Ve&&At(De[r],Qs),pt){let d=cn?Ft[0]:Ft[r];d!=null&&ls(d,-10,-10,Q,D)}}function ys(r,c,d){Cr(r,{min:c,max:d})}function es(r,c,d,f){c.focus!=null&&Hp(r),c.show!=null&&E.forEach((g,b)=>{b>0&&(r==b||r==null)&&(g.show=c.show,Fp(b),i==2?(ys(g.facets[0].scale,null,null),ys(g.facets[1].scale,null,null)):ys(g.scale,null,null),mn())}),d!==!1&&Xe("setSeries",r,c),f&&Xn("setSeries",s,r,c)}s.setSeries=es;function jp(r,c){qe(Z[r],c)}function Ip(r,c){r.fill=re(r.fill||null),r.dir=pe(r.dir,-1),c=c??Z.length,Z.splice(c,0,r)}function Np(r){r==null?Z.length=0:Z.splice(r,1)}s.addBand=Ip,s.setBand=jp,s.delBand=Np;function zp(r,c){E[r].alpha=c,pt&&Ft[r]!=null&&(Ft[r].style.opacity=c),Ve&&De[r]&&(De[r].style.opacity=c)}let ps,xs,Hs,yn={focus:!0};function Hp(r){if(r!=Hs){let c=r==null,d=Xt.alpha!=1;E.forEach((f,g)=>{if(i==1||g>0){let b=c||g==0||g==r;f._focus=c?null:b,d&&zp(g,b?1:Xt.alpha)}}),Hs=r,d&&mn()}}Ve&&an&&ut(Na,me,r=>{I._lock||(Ns(r),Hs!=null&&es(null,yn,!0,Ne.setSeries))});function ts(r,c,d){let f=T[c];d&&(r=r/fe-(f.ori==1?We:$e));let g=Q;f.ori==1&&(g=D,r=g-r),f.dir==-1&&(r=g-r);let b=f._min,x=f._max,$=r/g,O=b+(x-b)*$,A=f.distr;return A==3?Fn(10,O):A==4?Zu(O,f.asinh):A==100?f.bwd(O):O}function qp(r,c){let d=ts(r,C,c);return Yt(d,n[0],Ye,Qe)}s.valToIdx=r=>Yt(r,n[0]),s.posToIdx=qp,s.posToVal=ts,s.valToPos=(r,c,d)=>T[c].ori==0?o(r,T[c],d?bt:Q,d?St:0):a(r,T[c],d?Vt:D,d?Lt:0),s.setCursor=(r,c,d)=>{Se=r.left,Me=r.top,qs(null,c,d)};function el(r,c){Pe(bn,Dn,Ee.left=r),Pe(bn,li,Ee.width=c)}function tl(r,c){Pe(bn,"top",Ee.top=r),Pe(bn,ai,Ee.height=c)}let Qn=P.ori==0?el:tl,Jn=P.ori==1?el:tl;function Vp(){if(Ve&&ee.live)for(let r=i==2?1:0;r<E.length;r++){if(r==0&&Dt)continue;let c=ee.values[r],d=0;for(let f in c)Jt[r][d++].firstChild.nodeValue=c[f]}}function Ir(r,c){if(r!=null&&(r.idxs?r.idxs.forEach((d,f)=>{ve[f]=d}):sd(r.idx)||ve.fill(r.idx),ee.idx=ve[0]),Ve&&ee.live){for(let d=0;d<E.length;d++)(d>0||i==1&&!Dt)&&Wp(d,ve[d]);Vp()}Ct=!1,c!==!1&&Xe("setLegend")}s.setLegend=Ir;function Wp(r,c){let d=E[r],f=r==0&&J==2?Wt:n[r],g;Dt?g=d.values(s,r,c)??vs:(g=d.value(s,c==null?null:f[c],r,c),g=g==null?vs:{_:g}),ee.values[r]=g}function qs(r,c,d){Zo=Se,Xo=Me,[Se,Me]=I.move(s,Se,Me),I.left=Se,I.top=Me,pt&&(gn&&ls(gn,Be(Se),0,Q,D),hn&&ls(hn,0,Be(Me),Q,D));let f,g=Ye>Qe;ps=_e,xs=null;let b=P.ori==0?Q:D,x=P.ori==1?Q:D;if(Se<0||nt==0||g){f=I.idx=null;for(let $=0;$<E.length;$++){let O=Ft[$];O!=null&&ls(O,-10,-10,Q,D)}an&&es(null,yn,!0,r==null&&Ne.setSeries),ee.live&&(ve.fill(f),Ct=!0)}else{let $,O,A;i==1&&($=P.ori==0?Se:Me,O=ts($,C),f=I.idx=Yt(O,n[0],Ye,Qe),A=j(n[0][f],P,b,0));let M=-10,L=-10,G=0,ue=0,ae=!0,te="",U="";for(let N=i==2?1:0;N<E.length;N++){let Oe=E[N],je=ve[N],et=je==null?null:i==1?n[N][je]:n[N][1][je],we=I.dataIdx(s,N,f,O),Ie=we==null?null:i==1?n[N][we]:n[N][1][we];if(Ct=Ct||Ie!=et||we!=je,ve[N]=we,N>0&&Oe.show){let Et=we==null?-10:we==f?A:j(i==1?n[0][we]:n[N][0][we],P,b,0),dt=Ie==null?-10:B(Ie,i==1?T[Oe.scale]:T[Oe.facets[1].scale],x,0);if(an&&Ie!=null){let jt=P.ori==1?Se:Me,Ut=Ge(Xt.dist(s,N,we,dt,jt));if(Ut<ps){let ss=Xt.bias;if(ss!=0){let Ot=ts(jt,Oe.scale),It=Ie>=0?1:-1,Bt=Ot>=0?1:-1;Bt==It&&(Bt==1?ss==1?Ie>=Ot:Ie<=Ot:ss==1?Ie<=Ot:Ie>=Ot)&&(ps=Ut,xs=N)}else ps=Ut,xs=N}}if(Ct||cn){let jt,Ut;P.ori==0?(jt=Et,Ut=dt):(jt=dt,Ut=Et);let ss,Ot,It,Bt,ns,ft,Tt=!0,Vs=ot.bbox;if(Vs!=null){Tt=!1;let mt=Vs(s,N);It=mt.left,Bt=mt.top,ss=mt.width,Ot=mt.height}else It=jt,Bt=Ut,ss=Ot=ot.size(s,N);if(ft=ot.fill(s,N),ns=ot.stroke(s,N),cn)N==xs&&ps<=Xt.prox&&(M=It,L=Bt,G=ss,ue=Ot,ae=Tt,te=ft,U=ns);else{let mt=Ft[N];mt!=null&&(pn[N]=It,un[N]=Bt,Ba(mt,ss,Ot,Tt),Wa(mt,ft,ns),ls(mt,Ht(It),Ht(Bt),Q,D))}}}}if(cn){let N=Xt.prox,Oe=Hs==null?ps<=N:ps>N||xs!=Hs;if(Ct||Oe){let je=Ft[0];je!=null&&(pn[0]=M,un[0]=L,Ba(je,G,ue,ae),Wa(je,te,U),ls(je,Ht(M),Ht(L),Q,D))}}}if(Ee.show&&bs)if(r!=null){let[$,O]=Ne.scales,[A,M]=Ne.match,[L,G]=r.cursor.sync.scales,ue=r.cursor.drag;if(Je=ue._x,Ze=ue._y,Je||Ze){let{left:ae,top:te,width:U,height:N}=r.select,Oe=r.scales[L].ori,je=r.posToVal,et,we,Ie,Et,dt,jt=$!=null&&A($,L),Ut=O!=null&&M(O,G);jt&&Je?(Oe==0?(et=ae,we=U):(et=te,we=N),Ie=T[$],Et=j(je(et,L),Ie,b,0),dt=j(je(et+we,L),Ie,b,0),Qn(Qt(Et,dt),Ge(dt-Et))):Qn(0,b),Ut&&Ze?(Oe==1?(et=ae,we=U):(et=te,we=N),Ie=T[O],Et=B(je(et,G),Ie,x,0),dt=B(je(et+we,G),Ie,x,0),Jn(Qt(Et,dt),Ge(dt-Et))):Jn(0,x)}else Hr()}else{let $=Ge(Zo-Qo),O=Ge(Xo-Jo);if(P.ori==1){let G=$;$=O,O=G}Je=it.x&&$>=it.dist,Ze=it.y&&O>=it.dist;let A=it.uni;A!=null?Je&&Ze&&(Je=$>=A,Ze=O>=A,!Je&&!Ze&&(O>$?Ze=!0:Je=!0)):it.x&&it.y&&(Je||Ze)&&(Je=Ze=!0);let M,L;Je&&(P.ori==0?(M=vn,L=Se):(M=wn,L=Me),Qn(Qt(M,L),Ge(L-M)),Ze||Jn(0,x)),Ze&&(P.ori==1?(M=vn,L=Se):(M=wn,L=Me),Jn(Qt(M,L),Ge(L-M)),Je||Qn(0,b)),!Je&&!Ze&&(Qn(0,0),Jn(0,0))}if(it._x=Je,it._y=Ze,r==null){if(d){if(dl!=null){let[$,O]=Ne.scales;Ne.values[0]=$!=null?ts(P.ori==0?Se:Me,$):null,Ne.values[1]=O!=null?ts(P.ori==1?Se:Me,O):null}Xn(Xr,s,Se,Me,Q,D,f)}if(an){let $=d&&Ne.setSeries,O=Xt.prox;Hs==null?ps<=O&&es(xs,yn,!0,$):ps>O?es(null,yn,!0,$):xs!=Hs&&es(xs,yn,!0,$)}}Ct&&(ee.idx=f,Ir()),c!==!1&&Xe("setCursor")}let _s=null;Object.defineProperty(s,"rect",{get(){return _s==null&&Zn(!1),_s}});function Zn(r=!1){r?_s=null:(_s=S.getBoundingClientRect(),Xe("syncRect",_s))}function sl(r,c,d,f,g,b,x){I._lock||bs&&r!=null&&r.movementX==0&&r.movementY==0||(Nr(r,c,d,f,g,b,x,!1,r!=null),r!=null?qs(null,!0,!0):qs(c,!0,!1))}function Nr(r,c,d,f,g,b,x,$,O){if(_s==null&&Zn(!1),Ns(r),r!=null)d=r.clientX-_s.left,f=r.clientY-_s.top;else{if(d<0||f<0){Se=-10,Me=-10;return}let[A,M]=Ne.scales,L=c.cursor.sync,[G,ue]=L.values,[ae,te]=L.scales,[U,N]=Ne.match,Oe=c.axes[0].side%2==1,je=P.ori==0?Q:D,et=P.ori==1?Q:D,we=Oe?b:g,Ie=Oe?g:b,Et=Oe?f:d,dt=Oe?d:f;if(ae!=null?d=U(A,ae)?p(G,T[A],je,0):-10:d=je*(Et/we),te!=null?f=N(M,te)?p(ue,T[M],et,0):-10:f=et*(dt/Ie),P.ori==1){let jt=d;d=f,f=jt}}O&&(c==null||c.cursor.event.type==Xr)&&((d<=1||d>=Q-1)&&(d=Ks(d,Q)),(f<=1||f>=D-1)&&(f=Ks(f,D))),$?(Qo=d,Jo=f,[vn,wn]=I.move(s,d,f)):(Se=d,Me=f)}let zr={width:0,height:0,left:0,top:0};function Hr(){_i(zr,!1)}let nl,il,rl,ol;function ll(r,c,d,f,g,b,x){bs=!0,Je=Ze=it._x=it._y=!1,Nr(r,c,d,f,g,b,x,!0,!1),r!=null&&(ut(eo,ro,al,!1),Xn(ja,s,vn,wn,Q,D,null));let{left:$,top:O,width:A,height:M}=Ee;nl=$,il=O,rl=A,ol=M}function al(r,c,d,f,g,b,x){bs=it._x=it._y=!1,Nr(r,c,d,f,g,b,x,!1,!0);let{left:$,top:O,width:A,height:M}=Ee,L=A>0||M>0,G=nl!=$||il!=O||rl!=A||ol!=M;if(L&&G&&_i(Ee),it.setScale&&L&&G){let ue=$,ae=A,te=O,U=M;if(P.ori==1&&(ue=O,ae=M,te=$,U=A),Je&&ys(C,ts(ue,C),ts(ue+ae,C)),Ze)for(let N in T){let Oe=T[N];N!=C&&Oe.from==null&&Oe.min!=_e&&ys(N,ts(te+U,N),ts(te,N))}Hr()}else I.lock&&(I._lock=!I._lock,qs(c,!0,r!=null));r!=null&&(rn(eo,ro),Xn(eo,s,Se,Me,Q,D,null))}function Up(r,c,d,f,g,b,x){if(I._lock)return;Ns(r);let $=bs;if(bs){let O=!0,A=!0,M=10,L,G;P.ori==0?(L=Je,G=Ze):(L=Ze,G=Je),L&&G&&(O=Se<=M||Se>=Q-M,A=Me<=M||Me>=D-M),L&&O&&(Se=Se<vn?0:Q),G&&A&&(Me=Me<wn?0:D),qs(null,!0,!0),bs=!1}Se=-10,Me=-10,ve.fill(null),qs(null,!0,!0),$&&(bs=$)}function cl(r,c,d,f,g,b,x){I._lock||(Ns(r),kr(),Hr(),r!=null&&Xn(za,s,Se,Me,Q,D,null))}function pl(){z.forEach(bf),_r(s.width,s.height,!0)}Js(er,Cn,pl);let xn={};xn.mousedown=ll,xn.mousemove=sl,xn.mouseup=al,xn.dblclick=cl,xn.setSeries=(r,c,d,f)=>{let g=Ne.match[2];d=g(s,c,d),d!=-1&&es(d,f,!0,!1)},pt&&(ut(ja,S,ll),ut(Xr,S,sl),ut(Ia,S,r=>{Ns(r),Zn(!1)}),ut(Na,S,Up),ut(za,S,cl),mo.add(s),s.syncRect=Zn);let ki=s.hooks=e.hooks||{};function Xe(r,c,d){Lr?Yn.push([r,c,d]):r in ki&&ki[r].forEach(f=>{f.call(null,s,c,d)})}(e.plugins||[]).forEach(r=>{for(let c in r.hooks)ki[c]=(ki[c]||[]).concat(r.hooks[c])});let ul=(r,c,d)=>d,Ne=qe({key:null,setSeries:!1,filters:{pub:Ja,sub:Ja},scales:[C,E[1]?E[1].scale:null],match:[Za,Za,ul],values:[null,null]},I.sync);Ne.match.length==2&&Ne.match.push(ul),I.sync=Ne;let dl=Ne.key,qr=Kc(dl);function Xn(r,c,d,f,g,b,x){Ne.filters.pub(r,c,d,f,g,b,x)&&qr.pub(r,c,d,f,g,b,x)}qr.sub(s);function Bp(r,c,d,f,g,b,x){Ne.filters.sub(r,c,d,f,g,b,x)&&xn[r](null,c,d,f,g,b,x)}s.pub=Bp;function Gp(){qr.unsub(s),mo.delete(s),Ls.clear(),ao(er,Cn,pl),m.remove(),me?.remove(),Xe("destroy")}s.destroy=Gp;function Vr(){Xe("init",e,n),qo(n||e.data,!1),q[C]?Cr(C,q[C]):kr(),hi=Ee.show&&(Ee.width>0||Ee.height>0),Is=Ct=!0,_r(e.width,e.height)}return E.forEach(zo),z.forEach(Sp),t?t instanceof HTMLElement?(t.appendChild(m),Vr()):t(s,Vr):Vr(),s}Ke.assign=qe;Ke.fmtNum=xo;Ke.rangeNum=tr;Ke.rangeLog=ir;Ke.rangeAsinh=bo;Ke.orient=Xs;Ke.pxRatio=fe;Ke.join=cd;Ke.fmtDate=ko,Ke.tzDate=yd;Ke.sync=Kc;{Ke.addGap=sf,Ke.clipGaps=lr;let e=Ke.paths={points:ep};e.linear=sp,e.stepped=of,e.bars=lf,e.spline=cf}var op='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';function xf(e){return e.reduce((n,t)=>n+t.sample_size,0)}function lp(e){let n=xf(e);return n?e.reduce((t,s)=>t+s.outcomes.positive,0)/n:null}var ap=220,Ao=86400,kf=.25,$f=Ke.paths.bars?.({size:[.6,24]}),hs=class extends $n{constructor(){super(...arguments);this.days=[];this.span=28;this.week=null;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=l("overview.chart_summary",{days:this.span,rate:rt(this.week)});return w`<div id="plot" role="img" aria-label=${t}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return w`<span><i class="line"></i>${l("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${l("overview.single_day")}</span>
      <span><i class="bar"></i>${l("overview.judged_actions")}</span>`}reading({date:t,success_rate:s,outcomes:i,sample_size:o}){let a={day:Wr(t),rate:rt(s),good:i.positive,size:o};return l(o?"overview.day_reading":"overview.day_without",a)}series(){let t=this.days.map((i,o)=>o===this.days.length-1?this.week:lp(this.days.slice(Math.max(o+1-7,0),o+1))),s=this.days.slice(-this.span);return[s.map(i=>Date.parse(i.date)/1e3),s.map(i=>i.sample_size),t.slice(-this.span),s.map(i=>i.success_rate)]}draw(){let t={width:this.clientWidth,height:ap},s=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):s&&(this.plot=new Ke({...t,...this.options()},this.series(),s))}options(){let t=getComputedStyle(this),s=u=>t.getPropertyValue(`--${u}-color`),[i,o,a]=[s("primary"),s("divider"),s("card-background")],p={stroke:s("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:u})=>this.point(u.idx)]},scales:{x:{time:!1,range:(u,m,v)=>[m-Ao/2,v+Ao/2]},y:{range:[0,1]},count:{range:(u,m,v)=>[0,Math.max(v,1)/kf]}},axes:[{...p,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(u=>u*Ao),values:(u,m)=>m.map(v=>Wr(v*1e3))},{...p,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(u,m)=>m.map(rt)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:$f},{stroke:i,width:2.5,points:{show:!1},paths:Ke.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:i,fill:a}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};hs.styles=[Ni,Nl(op),xe`
      #plot {
        height: ${ap}px;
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
    `],W([Nt({attribute:!1})],hs.prototype,"days",2),W([Nt({attribute:!1})],hs.prototype,"span",2),W([Nt({attribute:!1})],hs.prototype,"week",2),W([ze()],hs.prototype,"pointed",2),hs=W([ge("jarvis-learning-trend-chart")],hs);var cp=["observed","prompted","acted_in"],Sf={yes:["good",Si],partly:["fair",yl],no:["bad",_n],not_needed:["plain",Ti]},Ro="/config/voice-assistants/assistants",Mo="/config/integrations/integration/jarvis_learning",Ef={learning_off:"/config/entities?domain=jarvis_learning",acting_off:Mo,rules_off:Mo,agent_behind_gone:Mo,bypassed:Ro,agent_gone:Ro,language_unread:Ro,no_assist_api:"/config/integrations/dashboard",prompt_unread:"/config/integrations/dashboard",core_changed:"/config/repairs"},fi=class extends de{constructor(){super(...arguments);this.assistants=new ce(this,"assistant/list",["assistants"])}render(){let t=be(this.assistants,({items:s})=>s.length?ye(s,i=>this.row(i)):w`<p class="muted">${l("assistants.none")}</p>`);return ne(l("assistants.title"),t,{hint:l("assistants.hint")})}row(t){let{name:s,agent:i,language:o}=t,a=new Set(cp.flatMap(v=>t[v].reasons)),p=[...a].filter(v=>!l.has("assistants.remedy",v)),u=[...a].filter(v=>!p.includes(v)),m=v=>{let{works:h}=t[v],[y,k]=Sf[h];return Ce(l.of(`assistants.${v}`,h),y,k)};return w`<article class="stack" aria-label=${s}>
      <div class="row wrap">
        <div class="grow name">
          <h3 class="strong">${s}</h3>
          <p class="quiet">
            ${Te(i,Ci(o),...p.map(v=>l.of("assistants.reason",v)))}
          </p>
        </div>
        <div class="row wrap verdicts">${cp.map(m)}</div>
      </div>
      ${u.map(v=>this.problem(v))}
    </article>`}problem(t){let s=this.status.is_admin&&Ef[t];return w`<p class="inset">
      ${l.of("assistants.reason",t)} ${l.of("assistants.remedy",t)}
      ${s?w`<a href=${s}>${l("assistants.go_there")}</a>`:_}
    </p>`}};fi.styles=[He,xe`
      .name {
        flex-basis: 200px;
      }
      .verdicts {
        gap: 4px;
      }
      a {
        white-space: nowrap;
      }
    `],fi=W([ge("jarvis-learning-assistants")],fi);var Of={missing:"plain",outdated:"fair",current:"good",changed:"info"},ur=class extends de{constructor(){super(...arguments);this.blueprints=new ce(this,"blueprint/list",[])}render(){let t=async()=>{await this.session.act("blueprint/add",{},()=>l("blueprints.done")),await this.blueprints.refresh()};return be(this.blueprints,({items:s})=>{let i=u=>s.some(({status:m})=>m===u),o=l(i("missing")?"blueprints.add":"blueprints.update"),a=i("missing")||i("outdated")?se(o,t,"tonal",$s):w`<a class="button" href="/config/blueprint/dashboard">${l("blueprints.use")}</a>`,p=l("blueprints.hint");return s.length?ne(l("blueprints.title"),ye(s,Tf),{hint:p,tools:a}):_})}};ur=W([ge("jarvis-learning-blueprints")],ur);function Tf({id:e,status:n}){return w`<div class="row">
    <span class="grow">${l.of("blueprints.name",e)}</span>
    ${Ce(l(`blueprints.status_${n}`),Of[n])}
  </div>`}var dr=class extends de{constructor(){super(...arguments);this.people=new ce(this,"person/deleted","all")}render(){let t=(this.people.data?.items??[]).map(i=>({...i,id:i.person}));if(this.style.display=t.length?"":"none",!t.length)return _;let s=ye(t,i=>this.row(i));return ne(l("overview.deleted_people"),s,{hint:l("overview.deleted_people_hint")})}row({person:t,records:s}){let i=l("overview.forget_person",{name:t}),o=()=>ct(this.session,{title:i,text:l("overview.forget_text")},{person:t});return w`<div class="row">
      <div class="grow">
        <p>${t}</p>
        <p class="quiet">${l("overview.records",{count:s})}</p>
      </div>
      ${Fe(i,ks,o)}
    </div>`}};dr=W([ge("jarvis-learning-deleted-people")],dr);var Pf=["ask","react","repeat"];function pp(){let e=(t,s)=>w`<li class="row top">
      <span class="badge">${s+1}</span>
      <div class="grow">
        <h3 class="strong">${l(`overview.step_${t}`)}</h3>
        <p class="muted">${l(`overview.step_${t}_text`)}</p>
      </div>
    </li>`,n=w`<ol class="list">
    ${Pf.map(e)}
  </ol>`;return ne(l("overview.first_steps"),n,{hint:l("overview.first_steps_hint")})}var Af=10;function up(e,n){if(!n.length)return w`<p class="muted">${l("overview.no_actions")}</p>`;let t=[...new Set(n.map(i=>i.area))],s=_t(t.map(i=>[i??"",ds(e,i)]));return Ki(s,An(),([i,o],[a,p])=>{let u=n.find(S=>(S.area??"")===i&&S.period===a);if(u?.success_rate==null)return w`<span class="cell">${Bl}</span>`;let[m,v,h]=[rt(u.success_rate),u.outcomes.positive,u.sample_size],y=new URLSearchParams(i in e.areas?{area:i,period:a}:{period:a}),k=l("overview.cell",{room:o,when:p,rate:m,good:v,size:h});return w`<a
      class="cell"
      href="${Sn}/activity?${y}"
      title=${k}
      aria-label=${k}
      style=${ji(Rf(u.success_rate,h))}
      >${m}<small>${v}/${h}</small></a
    >`})}function Rf(e,n){let t=Math.max(e-.5,0)*4,[s,i]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${i}) ${o}%, var(--${s}))`,"--strength":`${18+24*Math.min(n/Af,1)}%`}}var Mf=[7,28,56],Df=[...Jl,"mitigations","reports","settings"],Ms=class extends de{constructor(){super(...arguments);this.span=28;this.overview=new ce(this,"overview/get",Df,()=>({days:60,language:Ue()}))}render(){return be(this.overview,t=>w`<div class="stack page">
        <jarvis-learning-assistants
          .session=${this.session}
          .status=${this.status}
        ></jarvis-learning-assistants>
        ${t.cells.length?_:pp()}
        ${Lf(t)?this.ownPart(t):this.figures(t)}
        ${this.status.is_admin?this.upkeep():_}
      </div>`)}upkeep(){return w`<jarvis-learning-deleted-people
        .session=${this.session}
      ></jarvis-learning-deleted-people>
      <jarvis-learning-blueprints .session=${this.session}></jarvis-learning-blueprints>`}ownPart({persons:t}){return this.status.is_admin?_:ne(l("overview.you"),this.people(t))}figures(t){let s=Mf.map(p=>[`${p}`,l("overview.days",{count:p})]),i=Pn(l("overview.span"),s,`${this.span}`,p=>this.span=+p),o={hint:l("overview.so_far")},a=w`<jarvis-learning-trend-chart
      .days=${t.days}
      .week=${t.week.success_rate}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return w`<div class="tiles">${Zl(t,"card")}</div>
      <div class="columns even">
        ${ne(l("overview.over_time"),a,{tools:i})}
        ${ne(l("overview.heat_map"),up(this.hass,t.cells),{hint:l("overview.heat_map_hint")})}
      </div>
      <div class="thirds">
        ${ne(l(this.status.is_admin?"overview.people":"overview.you"),this.people(t.persons),o)}
        ${ne(l("overview.quality"),this.quality(t.quality),o)}
        ${ne(l("overview.mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return w`<p class="muted">${l("overview.no_person")}</p>`;let s=t.map(i=>({...i,id:i.person}));return ye(s,({person:i,success_rate:o,sample_size:a,rules:p,quality:u})=>{let m=Le(this.hass,i),v=u!==null&&l("overview.answer_score",{score:rt(u)}),y=i===this.status.person?l("overview.forget_me"):l("overview.forget_person",{name:m}),k=()=>ct(this.session,{title:y,text:l("overview.forget_text")},{person:i});return w`<div class="row">
        ${Ts(this.hass,i)}
        ${this.share(m,o,Te(l("overview.actions",{count:a}),l("common.rules",{count:p}),v))}
        ${Fe(y,ks,k)}
      </div>`})}quality(t){let s=([i,{success:o,sample_size:a}])=>this.share(l.of("overview.category",i),a?o/a:null,l("overview.answers",{good:o,size:a}));return w`<div class="stack">${Object.entries(t).map(s)}</div>`}share(t,s,i){return w`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${rt(s)}</b></div>
      ${On(s,Ii(s))}<span class="quiet">${i}</span>
    </div>`}mitigations(t){return t.length?ye(t,s=>{let i=s.entity_ids.map(a=>lt(this.hass,a)).join(", "),o=l.of("overview.error",s.error_type,{what:s.name||i||gt(s.action_type)});return w`<div class="row top">
        <span class="badge fair">${ht(Rl)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${l.of("overview.mitigation",s.mitigation)}</p>
          <p class="quiet">${l("overview.until",{time:tt(s.until)})}</p>
        </div>
      </div>`}):at(l("overview.no_mitigation"),"good",vl)}report(t){let s=w`<a class="button" href="${Sn}/reports"
      >${l("overview.all_reports")}</a
    >`,i=t?Ui(t.text):w`<p class="muted">${l("overview.no_report")}</p>`,o=t?`${tt(t.start)} – ${tt(t.end)}`:"";return ne(l("overview.latest_report"),i,{hint:o,tools:s})}};Ms.styles=[He,Yi,Xl,xe`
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
    `],W([ze()],Ms.prototype,"span",2),Ms=W([ge("jarvis-learning-overview")],Ms);function Lf({cells:e,quality:n,rules:t,mitigations:s,report:i}){let o=[...Object.values(n).map(({total:a})=>a),...Object.values(t)];return!e.length&&!s.length&&!i&&!o.some(Boolean)}var Cf=["thresholds","adjustments","proposals","settings"],fr=class extends de{constructor(){super(...arguments);this.values=new ce(this,"threshold/list",Cf);this.proposals=this.moves("proposals",()=>({language:Ue()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,s){return new ce(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...s()}:null)}render(){return w`<div class="stack page">
      ${be(this.proposals,({items:t})=>this.pending(t))}
      ${be(this.values,t=>this.inForce(t))}
      ${be(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let s=t.filter(({status:p})=>p==="pending"),i=({id:p})=>this.session.act("proposal/resolve",{proposal_id:p,approve:!0}),o=({id:p,threshold:u})=>Wi(this.session,{title:l("reports.reject_title"),text:l.of("reports.name",u),confirm:l("reports.reject")},()=>this.session.call("proposal/resolve",{proposal_id:p,approve:!1})),a=p=>w`${dp(p)}
        <div class="row buttons">
          ${se(l("reports.reject"),()=>o(p))}
          ${se(l("panel.approve"),()=>i(p),"tonal")}
        </div>`;return s.length?ne(l("reports.proposals"),ye(s,a)):_}inForce({enabled:t,items:s}){let i=()=>this.session.act("threshold/analyze",{},u=>l("reports.analyzed",{changes:u.adjustments.length,proposals:u.proposals.length})),o=s.map(u=>({...u,id:u.threshold})),a=w`<div class="stack" style="--gap: 12px">
      ${t?_:at(l("reports.switched_off"),"plain",Ol)}
      ${ye(o,u=>this.threshold(u))}
    </div>`,p=t&&this.status.is_admin?se(l("reports.analyze"),i):_;return ne(l("reports.thresholds"),a,{hint:l("reports.thresholds_hint"),tools:p})}threshold({threshold:t,can_roll_back:s,...i}){let[o,a]=[l.of("reports.name",t),v=>Do(t,v)],p={lowest:a(i.lowest),highest:a(i.highest),usual:a(i.default)},u={title:l("reports.roll_back_title"),text:`${o}: ${a(i.value)}`,confirm:l("reports.roll_back")},m=()=>Wi(this.session,u,async()=>{await this.session.call("threshold/rollback",{threshold:t}),this.session.tell(l("reports.rolled_back"))});return w`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${l("reports.bounds",p)}</p>
      </div>
      ${s&&this.status.is_admin?Fe(l("reports.roll_back"),Mi,m):_}
      <span class="strong">${a(i.value)}</span>
    </div>`}audit({items:t,total:s}){let i=s?[ye(t,dp),this.pager(s)]:w`<p class="muted">${l("reports.no_changes")}</p>`;return ne(l("reports.trail"),i)}};fr=W([ge("jarvis-learning-thresholds")],fr);function dp({threshold:e,old:n,new:t,reason:s,cause:i,time:o}){return w`<div class="row top">
      <h3 class="grow">${l.of("reports.name",e)}</h3>
      <span>${Do(e,n)} → ${Do(e,t)}</span>
    </div>
    <p>${s}</p>
    <p class="quiet">${Te(tt(o),i&&l.of("reports.cause",i))}</p>`}function Do(e,n){return e.endsWith("_hours")?l("reports.hours",{amount:Gt(n)}):e.endsWith("_seconds")?l("reports.minutes",{amount:Gt(n/60)}):rt(e.endsWith("_percent")?n/100:n)}var en=class extends de{constructor(){super(...arguments);this.reports=new ce(this,"record/list",["reports"],()=>({kind:"reports",language:Ue()}))}render(){let t=()=>this.session.act("report/generate",{language:Ue()},()=>l("reports.written")),s=be(this.reports,({items:i})=>i.length?ye(i,o=>this.report(o,o===i[0])):Pt(Ei,l("reports.empty"),l("reports.empty_text")));return w`<div class="columns">
      ${ne(l("reports.reports"),s,{tools:se(l("reports.write"),t,"tonal",$s)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:s,text:i,source:o,figures:a},p){let u=a.success_rate;return w`<details ?open=${p}>
      <summary>
        <span class="strong">${En(t)} – ${tt(s)}</span>
        ${Ce(rt(u),Ii(u))}
      </summary>
      <div class="stack">
        ${Ui(i)}
        <p class="quiet">${l(`reports.by_${o}`)}</p>
      </div>
    </details>`}};en.styles=[He,xe`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],en=W([ge("jarvis-learning-reports")],en);var Lo="nobody";function mr({person:e}){return e??Lo}function gr(e,{is_admin:n,person:t}){let s=t?[[t,Le(e,t)]]:[];return[...n?Os(e):s,[Lo,l("rules.unknown_speaker")]]}function hr(e){return e===Lo?"":e}function Vn({languages:e}){return _t(e.map(n=>[n,Ci(n)]))}var Ff=["rules","corrections","knowledge","mitigations","feedback","settings"],Wn=class extends de{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:Ue()};this.preview=new ce(this,"prompt/preview",Ff,()=>({...this.wanted,person:hr(this.person)}))}get person(){return this.wanted.person||mr(this.status)}render(){let{wanted:t,hass:s}=this,i=p=>u=>this.wanted={...this.wanted,[p]:u},o=[["",l("rules.house_language")],...Vn(this.status)],a=w`<div class="stack">
      <div class="fields pairs">
        ${xt(l("panel.person"),gr(s,this.status),this.person,i("person"))}
        ${xt(l("rules.spoken_in"),[["",l("rules.nowhere")],...kt(s)],t.spoken_in,i("spoken_in"))}
        ${xt(l("panel.period"),[["",l("rules.now")],...An()],t.period,i("period"))}
        ${xt(l("rules.language"),o,t.language,i("language"))}
      </div>
      ${is(l("rules.sentence"),i("text"))}
      ${be(this.preview,({prompt:p})=>p?w`<pre class="inset" tabindex="0">${p}</pre>
              <p class="quiet">${l("rules.length",{count:p.length})}</p>`:w`<p class="inset muted">${l("rules.told_nothing")}</p>`)}
    </div>`;return ne(l("rules.preview"),a,{hint:l("rules.preview_hint")})}};Wn.styles=[He,xe`
      pre {
        max-height: max(200px, 100vh - 480px);
        overflow-y: auto;
        margin: 4px 0 0;
        font: 12px/1.6 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `],W([ze()],Wn.prototype,"wanted",2),Wn=W([ge("jarvis-learning-prompt-preview")],Wn);var fp=["target","value","phrase"];function Co(e){return{kind:e?.type==="phrase"?"phrase":e?.attribute?"value":"target",person:e?.person??"",action_type:e?.action_type??"set_light",target:e?.to_entity??e?.to_area??"",attribute:e?.attribute??"",value:`${e?.value??""}`,area:e?.area??"",direction:e?.direction??"",spoken_in:e?.spoken_in??"",periods:e?.periods??[...fs],phrase:e?.phrase??"",commands:"",language:Ue()}}function vr(e){let{kind:n,action_type:t,target:s,attribute:i,area:o,spoken_in:a,periods:p}=e;if(n==="phrase"){let v=e.commands.split(`
`).flatMap(h=>h.trim()||[]);return{phrase:e.phrase.trim(),commands:v.length?v:"",spoken_in:a,periods:p}}let u={action_type:t,spoken_in:a,periods:p};if(n==="target")return{...u,[s.includes(".")?"to_entity":"to_area"]:s};let m=i==="position"?e.direction:"";return{...u,attribute:i,value:Number(e.value),area:o,direction:m}}function mp(e,n){let t=vr(Co(e)),s=Object.entries(vr(n)).filter(([i,o])=>JSON.stringify(o)!==JSON.stringify(t[i]??""));return Object.fromEntries(s.map(([i,o])=>[i,o===""?null:o]))}function gp(e,n,t,s){let i=Co(s),o=async()=>{if(i.kind==="target"&&!i.target)throw new Error(l("rules.pick_target"));if(i.kind==="value"&&!i.attribute)throw new Error(l("rules.pick_devices"));if(!i.periods.length)throw new Error(l("rules.pick_period"));let{language:a,person:p}=i;if(!s)return await e.call("rule/add",{...vr(i),language:a,person:p}),e.tell(l("rules.now_approved"));let u=mp(s,i);Object.keys(u).length&&await e.call("rule/update",{rule_id:s.id,language:a,...u})};st(e,{title:l(s?"rules.edit":"rules.add"),body:a=>new Fo(e.hass,i,t,a).render(n,s),confirm:l("panel.save"),submit:o})}var Fo=class{constructor(n,t,s,i){this.hass=n;this.draft=t;this.kinds=s;this.redraw=i}render(n,t){let{kind:s}=this.draft,i=fp.filter(p=>!t||p==="phrase"==(s==="phrase")),o=i.map(p=>[p,l(`rules.kind_${p}`)]),a=[["",l("common.household")],...Os(this.hass)];return[i.length>1?this.choice(l("rules.kind"),"kind",o):_,w`<p class="quiet">${l(`rules.kind_${s}_hint`)}</p>`,s==="phrase"?this.phrase(n,t):s==="value"?this.value():this.target(),this.scope(t),n.is_admin&&!t?this.choice(l("rules.owner"),"person",a):_]}target(){let{hass:n,draft:t}=this,s=`${Fi(t.action_type)}.`,i=Object.keys(n.states).filter(a=>a.startsWith(s)),o=[["",l("rules.choose")],...kt(n).map(([a,p])=>[a,l("rules.whole_area",{name:p})]),..._t(i.map(a=>[a,lt(n,a)]))];return w`<div class="fields">
      ${this.deviceKinds(this.kinds)} ${this.choice(l("rules.target"),"target",o)}
    </div>`}value(){let{hass:n,draft:t}=this,s=this.kinds.filter(({attributes:u})=>u.length),i=s.find(u=>u.action_type===t.action_type)?.attributes??[];t.attribute||=i[0]??"";let o=i.map(u=>[u,l.of("common.attribute",u)]),a=[["",l("rules.direction_any")],["on",l("rules.direction_on")],["off",l("rules.direction_off")]],p=l("rules.value",{unit:Ql(n,t.attribute)});return w`<div class="fields pairs">
      ${this.deviceKinds(s)}
      ${this.choice(l("rules.devices_in"),"area",[["",l("rules.any_room")],...kt(n)])}
      ${this.choice(l("rules.attribute"),"attribute",o)}
      ${si(p,"number",t.value,this.setter("value"))}
      ${t.attribute==="position"?this.choice(l("rules.direction"),"direction",a):_}
    </div>`}phrase(n,t){let{phrase:s,commands:i}=this.draft;return w`${si(l("rules.phrase"),"text",s,this.setter("phrase"))}
    ${pa(l("rules.commands"),i,this.setter("commands"),{required:!t})}
    ${t?w`<p class="quiet">${l("rules.commands_kept",{summary:t.summary})}</p>`:_}
    ${this.choice(l("rules.language"),"language",Vn(n))}`}scope(n){let{draft:t}=this,s=n&&!n.in_areas&&!n.spoken_in,i=["",l(s?"rules.nowhere":"rules.any_room")],o=a=>{let p=()=>{t.periods=fs.filter(u=>t.periods.includes(u)!==(u===a)),this.redraw()};return w`<label class="choice row">
        <input type="checkbox" .checked=${t.periods.includes(a)} @change=${p} />
        ${l(`panel.period_${a}`)}
      </label>`};return w`${this.choice(l("rules.spoken_in"),"spoken_in",[i,...kt(this.hass)])}
      <div role="group" aria-label=${l("panel.period")}>
        <span class="field">${l("panel.period")}</span>
        <div class="row wrap" style="gap: 0">${fs.map(o)}</div>
      </div>`}deviceKinds(n){let{draft:t}=this,s=new Set([...n.map(o=>o.action_type),t.action_type]),i=_t([...s].map(o=>[o,gt(o)]));return xt(l("rules.devices"),i,t.action_type,o=>{t.target.includes(".")&&(t.target=""),t.attribute="",this.setter("action_type")(o)})}choice(n,t,s){let i=this.draft[t],a=i&&!s.some(([p])=>p===i)?[[i,ds(this.hass,i)]]:[];return xt(n,[...s,...a],i,this.setter(t))}setter(n){return t=>{Object.assign(this.draft,{[n]:t}),this.redraw()}}};function wr(e){return e.periods.length===fs.length?l("rules.all_day"):new Intl.ListFormat(Ue()).format(e.periods.map(n=>l(`rules.in_${n}`)))}function br(e,n){let t=l(`rules.origin_${n.origin}`,{day:En(n.time)});return n.taught_in?l("rules.taught_in",{when:t,room:ds(e,n.taught_in)}):t}function hp(e,n){let t=n.evidence.length;if(!(n.origin==="learned"&&n.type!=="phrase")&&!n.corrections.length)return _;if(!t)return w`<p class="quiet">${l("rules.no_evidence")}</p>`;let i=t-n.corrections.length;return w`<details>
    <summary>${l("rules.evidence",{count:t})}</summary>
    ${ye(n.corrections,o=>jf(e,o))}
    ${i?w`<p class="quiet">${l("rules.hidden",{count:i})}</p>`:_}
  </details>`}function jf(e,n){let{request:t,text:s,to_area:i,to_entity:o,attribute:a,value:p}=n,u=a?ei(e,a,p??0):o?lt(e,o):ds(e,i),m=[t,s].flatMap(v=>v?l("panel.quoted",{text:v}):[]);return w`<p class="text">${m.join(" → ")}</p>
    <p class="quiet">
      ${Te(tt(n.time),l.of("rules.source",n.source,{wanted:u}))}
    </p>`}var If=["rules","flags","settings"],Nf={done:"good",refused:"fair",passed_on:"plain"},Un=class extends de{constructor(){super(...arguments);this.rules=[];this.wanted={text:"",person:"",spoken_in:"",language:Ue()};this.preview=new ce(this,"sentence/preview",If,()=>this.wanted.text?{...this.wanted,person:hr(this.speaker)}:null)}get speaker(){return this.wanted.person||mr(this.status)}render(){let{wanted:t,hass:s}=this,i=a=>p=>this.wanted={...this.wanted,[a]:p},o=w`<div class="stack">
      ${is(l("rules.try_sentence"),i("text"))}
      <div class="fields">
        ${xt(l("rules.spoken_in"),[["",l("rules.nowhere")],...kt(s)],t.spoken_in,i("spoken_in"))}
        ${xt(l("rules.speaker"),gr(s,this.status),this.speaker,i("person"))}
        ${xt(l("rules.language"),Vn(this.status),t.language,i("language"))}
      </div>
      <div aria-live="polite">${be(this.preview,a=>this.answer(a))}</div>
    </div>`;return ne(l("rules.try"),o,{hint:l("rules.try_hint")})}answer({result:t,text:s,entity_ids:i,rule_ids:o}){let a=i.map(u=>lt(this.hass,u)).join(", "),p=this.rules.filter(({id:u})=>o.includes(u));return w`<div class="inset stack">
      <div>${Ce(l(`rules.try_${t}`),Nf[t])}</div>
      <p class="text">${s}</p>
      ${a?w`<p class="quiet">${l("rules.try_devices",{names:a})}</p>`:_}
      ${p.map(({summary:u})=>w`<p class="quiet">${l("rules.try_rule",{summary:u})}</p>`)}
    </div>`}};W([Nt({attribute:!1})],Un.prototype,"rules",2),W([ze()],Un.prototype,"wanted",2),Un=W([ge("jarvis-learning-sentence-preview")],Un);function vp(e,n,t){if(!n.length)return _;let s=ye(n,i=>zf(e,i,t));return ne(l("rules.withdrawn"),s,{hint:l(n.every(t)?"rules.withdrawn_hint":"rules.withdrawn_hint_member")})}function zf(e,n,t){let{hass:s}=e,{id:i,summary:o,previous_status:a}=n,p={title:l("rules.forget"),text:`${o}

${l("rules.forget_withdrawn_text")}`},u=()=>ct(e,p,{kind:"withdrawn_rules",id:i}),m=()=>e.act("rule/set_status",{rule_id:i,status:a},()=>l(`rules.now_${a}`)),v=Te(Le(s,n.person),wr(n),br(s,n),a==="approved"&&l("rules.was_approved"),l("rules.withdrawn_on",{day:En(n.withdrawn)})),h=w`<div class="row wrap buttons">
    ${se(l("panel.forget"),u,"danger")} ${se(l("panel.restore"),m,"tonal")}
  </div>`;return w`<div class="stack">
    <div class="row top">
      ${Ts(s,n.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${v}</p>
        <p>${l.of("rules.reason",n.reason)}</p>
      </div>
    </div>
    ${t(n)?h:_}
  </div>`}var Hf=["rules","withdrawn_rules","corrections"],tn=class extends de{constructor(){super(...arguments);this.rules=new ce(this,"rule/list",Hf,()=>({language:Ue()}));this.kinds=new ce(this,"device_kind/list",[])}render(){return w`<div class="columns">
      <jarvis-learning-sentence-preview
        .session=${this.session}
        .status=${this.status}
        .rules=${this.rules.data?.items??[]}
      ></jarvis-learning-sentence-preview>
      <div class="stack page rules">
        ${be(this.rules,({items:t,withdrawn:s})=>[this.heading(t.length),t.length||!s.length?this.cards(t):_,vp(this.session,s,i=>this.mayChange(i))])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}heading(t){let s=this.kinds.data&&(this.status.is_admin||this.status.person);return w`<div class="row">
      <p class="grow strong">${l("common.rules",{count:t})}</p>
      ${s?se(l("rules.add"),()=>this.edit(),"filled",$s):_}
    </div>`}edit(t){gp(this.session,this.status,this.kinds.data?.items??[],t)}cards(t){if(!t.length){let s=Pt(Oi,l("common.no_rules"),l("common.no_rules_text"));return w`<div class="card">${s}</div>`}return Rn(t,s=>s.id,s=>this.rule(s))}rule(t){let s=Te(Le(this.hass,t.person),wr(t),br(this.hass,t));return w`<article class="card stack">
      <div class="row top">
        ${Ts(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.summary}</h2>
          <p class="quiet">${s}</p>
        </div>
        ${ea(t)}
      </div>
      ${t.awaits_approval?at(l("rules.awaits_approval"),"fair"):_}
      <div class="figures inset">
        ${t.origin==="taught"?_:qf(t)}
        ${yr(l("rules.after"),Gt(t.mistakes_after))}
        ${yr(l("rules.followed"),Gt(t.followed))}
      </div>
      ${hp(this.hass,t)}
      ${this.mayChange(t)?w`<div class="row wrap buttons">${this.buttons(t)}</div>`:_}
    </article>`}buttons(t){let{id:s,summary:i,status:o,awaits_approval:a}=t,p={title:l("rules.forget"),text:`${i}

${l("rules.forget_text")}`},u=()=>ct(this.session,p,{kind:"rules",id:s}),m=(h,y,k="")=>{let S={rule_id:s,status:y};return se(h,()=>this.session.act("rule/set_status",S,()=>l(`rules.now_${y}`)),k)},v={active:[m(l("panel.disable"),"disabled"),m(l("panel.approve"),"approved","tonal")],approved:[m(l("panel.disable"),"disabled"),m(l("rules.withdraw"),"active"),a?m(l("rules.approve_again"),"approved","tonal"):_],disabled:[m(l("panel.enable"),"active","tonal")]};return[se(l("panel.forget"),u,"danger"),se(l("panel.edit"),()=>this.edit(t)),v[o]]}};tn.styles=[He,xe`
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
    `],tn=W([ge("jarvis-learning-rules")],tn);function qf({confidence:e,mistakes_before:n}){return[yr(l("common.confidence"),rt(e),On(e)),yr(l("rules.before"),Gt(n))]}function yr(e,n,t=_){return w`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${n}${t}</div>
  </div>`}var jo=[{name:"overview",path:jl,view:Ms},{name:"activity",path:kn,view:Ps},{name:"rules",path:Oi,view:tn},{name:"fixes",path:Il,view:Gs},{name:"feedback",path:xl,view:Bs},{name:"knowledge",path:$i,view:os},{name:"reports",path:Ei,view:en}],Vf=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],Ds=class extends $n{constructor(){super();this.narrow=!1;this.looks="";this.session=new Ul(this);this.status=new ce(this,"status/get",Vf);this.resizing=new ResizeObserver(()=>this.revealTab());da(this)}set hass(t){this.session.follow(t),this.looks=Vl(t)}get tab(){return jo.find(({name:t})=>t===this.route?.path.split("/")[1])??jo[0]}async scheduleUpdate(){await Wl("shared","panel"),super.scheduleUpdate()}render(){if(!this.looks)return _;let{data:t,error:s}=this.status,i=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>ql(this,"hass-toggle-menu");return w`<header id="bar">
        <div class="row title">
          ${i?Fe(l("panel.menu"),Tl,o):_}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${l("panel.views")}>${jo.map(a=>this.link(a))}</nav>
      </header>
      <main class="stack page">
        ${s?at(s):t?this.content(t):_}
      </main>`}updated(t){t.has("looks")&&this.renderRoot.querySelectorAll("nav, nav a").forEach(s=>this.resizing.observe(s)),t.has("route")&&this.revealTab()}revealTab(){let t=this.renderRoot.querySelector("[aria-current=page]"),s=t?.parentElement;t&&s&&(s.scrollLeft=t.offsetLeft+(t.offsetWidth-s.clientWidth)/2)}link(t){let s=this.status.data?.waiting[t.name];return w`<a
      href="${Sn}/${t.name}"
      aria-current=${t===this.tab?"page":_}
    >
      ${ht(t.path)}${l(`panel.view_${t.name}`)}
      ${s?w`<span class="count" title=${l("panel.waiting")}>${s}</span>`:_}
    </a>`}content(t){let{simulated_until:s,recording:i}=t,o=s&&l("panel.simulated",{time:tt(s)});return w`${o?at(o,"info",El):_}
    ${i?_:at(l("panel.paused"),"fair",Al)}
    ${this.view(t)}`}view(t){let s=this.tab.name+this.looks;return this.shown?.key!==s&&(this.shown={key:s,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};Ds.styles=[He,ua,xe`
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
    `],W([Nt({type:Boolean})],Ds.prototype,"narrow",2),W([Nt({attribute:!1})],Ds.prototype,"route",2),W([ze()],Ds.prototype,"looks",2),Ds=W([ge("jarvis-learning-panel")],Ds);export{Ds as Panel};
