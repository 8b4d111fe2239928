import{$ as Cl,A as bs,Aa as Ie,B as _l,Ba as _s,C as kl,Ca as Pn,D as _n,Da as jt,E as $l,Ea as De,F as kn,Fa as ke,G as Sl,Ga as An,H as Ol,Ha as Cr,I as $n,Ia as Wl,J as Tl,Ja as Bl,K as El,Ka as Gl,L as Pl,La as Ul,M as Al,N as ve,O as b,P as Hi,Q as $,R as Rl,S as Ml,T as ys,U as _e,V as Gt,W as qe,X as xs,Y as Dl,Z as Ll,_ as ge,a as rl,aa as vt,b as ol,ba as Fl,c as hn,ca as c,d as gn,da as jl,e as ll,ea as Il,f as al,fa as Ut,g as cl,ga as it,h as pl,ha as Nl,i as ul,ia as ri,j as vs,ja as zl,k as dl,ka as Ft,l as fl,la as Lr,m as ws,ma as ui,n as ml,na as Sn,o as vn,oa as On,p as hl,pa as nt,q as gl,qa as Kt,r as vl,ra as Fe,s as wn,sa as Hl,t as wl,ta as Tn,u as bn,ua as Vl,v as bl,va as ut,w as yn,wa as ql,x as yl,xa as Us,y as xl,ya as En,z as xn,za as dt}from"./chunk-PGUXD42W.js";import{a as U}from"./chunk-JFKSI6I7.js";var{I:Dp}=Rl,Kl=e=>e;var Ql=e=>e.strings===void 0,Yl=()=>document.createComment(""),ks=(e,s,t)=>{let i=e._$AA.parentNode,n=s===void 0?e._$AB:s._$AA;if(t===void 0){let o=i.insertBefore(Yl(),n),l=i.insertBefore(Yl(),n);t=new Dp(o,l,e,e.options)}else{let o=t._$AB.nextSibling,l=t._$AM,d=l!==e;if(d){let u;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(u=e._$AU)!==l._$AU&&t._$AP(u)}if(o!==n||d){let u=t._$AA;for(;u!==o;){let m=Kl(u).nextSibling;Kl(i).insertBefore(u,n),u=m}}}return t},_i=(e,s,t=e)=>(e._$AI(s,t),e),Lp={},Rn=(e,s=Lp)=>e._$AH=s,Jl=e=>e._$AH,Mn=e=>{e._$AR(),e._$AA.remove()};var Zl=Sn(class extends On{constructor(e){if(super(e),e.type!==ui.PROPERTY&&e.type!==ui.ATTRIBUTE&&e.type!==ui.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ql(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[s]){if(s===Hi||s===$)return s;let t=e.element,i=e.name;if(e.type===ui.PROPERTY){if(s===t[i])return Hi}else if(e.type===ui.BOOLEAN_ATTRIBUTE){if(!!s===t.hasAttribute(i))return Hi}else if(e.type===ui.ATTRIBUTE&&t.getAttribute(i)===s+"")return Hi;return Rn(e),s}});var di=["morning","afternoon","evening","night"],Dn=["positive","partial","negative","neutral"];var Cp=250,Xl=new WeakMap;function ea(e){return async({currentTarget:s})=>{let t=s;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function ae(e,s,t="",i){return b`<button type="button" class=${t} @click=${ea(s)}>
    ${i?dt(i):$}${e}
  </button>`}function We(e,s,t,{disabled:i=!1,pressed:n}={}){return b`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${n??$}
    ?disabled=${i}
    @click=${ea(t)}
  >
    ${dt(s)}
  </button>`}function Ln(e,s,t,i){let n=([o,l])=>b`<button aria-pressed=${o===t} @click=${()=>i(o)}>${l}</button>`;return b`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${s.map(n)}
  </div>`}function ta(e,s,t,i){return b`<label class="field">
    ${e}
    <select name=${s} aria-label=${e} @change=${o=>i?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function wt(e,s,t,i){let n=([o,l])=>b`<option value=${o} .selected=${Zl(o===t)}>${l}</option>`;return ta(e,"",s.map(n),i)}function Cn(e,s,t){let i=([n,o])=>b`<option value=${n}>${o}</option>`;return ta(e,s,t.map(i))}function $s(e,s,{value:t="",required:i=!0}={}){return b`<label class="field">
    ${e}
    <textarea
      name=${s}
      rows="4"
      maxlength="10000"
      ?required=${i}
      .value=${t}
    ></textarea>
  </label>`}function ia(e){return s=>e(s.target.value)}function Fr(e,s,t,i){return b`<label class="field">
    ${e}
    <input type=${s} step="any" required value=${t} @input=${ia(i)} />
  </label>`}function sa(e,s,t,{required:i=!0}={}){return b`<label class="field">
    ${e}
    <textarea rows="3" ?required=${i} .value=${s} @input=${ia(t)}></textarea>
  </label>`}function Fn(e,s,t,i,n=!1){return b`<label class="choice row">
    <input type="radio" name=${e} value=${s} ?checked=${n} required />
    <span class="grow">${t}<br /><span class="quiet">${i}</span></span>
  </label>`}function oi(e,s){return b`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${i=>{let n=i.currentTarget;clearTimeout(Xl.get(n)),Xl.set(n,setTimeout(()=>s(n.value.trim()),Cp))}} />
  </label>`}function It(e){return e.sort((s,t)=>s[1].localeCompare(t[1]))}function rt(e){return It(Object.values(e.areas).map(s=>[s.area_id,s.name]))}function ki(e){let s=Object.keys(e.states).filter(t=>t.startsWith("person."));return It(s.map(t=>[t,nt(e,t)]))}function Ss(){return di.map(e=>[e,c(`panel.period_${e}`)])}var na=ve`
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
`;function St(e,s){let t=document.createElement("dialog"),i={busy:!1,error:""},n=()=>Ml(l(),t),o=async d=>{if(d.preventDefault(),i.busy)return;let u=Object.fromEntries(new FormData(d.target));Object.assign(i,{busy:!0,error:""}),n();try{await s.submit(u,n),t.close()}catch(m){if(!t.open)return e.complain(m);Object.assign(i,{busy:!1,error:await e.explain(m)}),n()}},l=()=>b`<form class="stack" @submit=${o}>
      <h2>${s.title}</h2>
      ${s.body(n)} ${i.error?jt(i.error):$}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${c("panel.cancel")}</button>
        <button class="filled ${s.danger?"danger":""}" aria-busy=${i.busy}>
          ${s.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",s.title),t.addEventListener("close",()=>t.remove()),t.addEventListener("keydown",d=>d.stopPropagation()),n(),e.host.shadowRoot?.append(t),t.showModal()}function bt(e,{title:s,text:t,command:i="record/forget"},n){St(e,{title:s,body:()=>b`<p class="text">${t}</p>`,confirm:c("panel.forget"),danger:!0,submit:()=>e.call(i,n)})}var Fp=ve`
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
`,jp=ve`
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
`,Ne=[An,Fp,jp];var ra=(e,s,t)=>{let i=new Map;for(let n=s;n<=t;n++)i.set(e[n],n);return i},Os=Sn(class extends On{constructor(e){if(super(e),e.type!==ui.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,s,t){let i;t===void 0?t=s:s!==void 0&&(i=s);let n=[],o=[],l=0;for(let d of e)n[l]=i?i(d,l):l,o[l]=t(d,l),l++;return{values:o,keys:n}}render(e,s,t){return this.dt(e,s,t).values}update(e,[s,t,i]){let n=Jl(e),{values:o,keys:l}=this.dt(s,t,i);if(!Array.isArray(n))return this.ut=l,o;let d=this.ut??=[],u=[],m,v,g=0,y=n.length-1,k=0,T=o.length-1;for(;g<=y&&k<=T;)if(n[g]===null)g++;else if(n[y]===null)y--;else if(d[g]===l[k])u[k]=_i(n[g],o[k]),g++,k++;else if(d[y]===l[T])u[T]=_i(n[y],o[T]),y--,T--;else if(d[g]===l[T])u[T]=_i(n[g],o[T]),ks(e,u[T+1],n[g]),g++,T--;else if(d[y]===l[k])u[k]=_i(n[y],o[k]),ks(e,n[g],n[y]),y--,k++;else if(m===void 0&&(m=ra(l,k,T),v=ra(d,g,y)),m.has(d[g]))if(m.has(d[y])){let M=v.get(l[k]),F=M!==void 0?n[M]:null;if(F===null){let q=ks(e,n[g]);_i(q,o[k]),u[k]=q}else u[k]=_i(F,o[k]),ks(e,n[g],F),n[M]=null;k++}else Mn(n[y]),y--;else Mn(n[g]),g++;for(;k<=T;){let M=ks(e,u[T+1]);_i(M,o[k]),u[k++]=M}for(;g<=y;){let M=n[g++];M!==null&&Mn(M)}return this.ut=l,Rn(e,u),Hi}});var Ks=20;function re(e,s,{hint:t="",tools:i=$}={}){return b`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?b`<p class="quiet">${t}</p>`:$}
      </div>
      ${i}
    </header>
    ${s}
  </section>`}function Re(e,s){return b`<ul class="list">
    ${Os(e,i=>i.id,i=>b`<li>${s(i)}</li>`)}
  </ul>`}function Ot(e,s,t){return b`<div class="empty stack">
    <span class="badge">${dt(e)}</span>
    <h3 class="strong">${s}</h3>
    <p>${t}</p>
  </div>`}function $i(e,s){let t=s?[...Fe(e,s)][0]:dt(rl);return b`<span class="badge ${s?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function oa(e,s,t){if(s<=Ks&&e===0)return $;let i=Math.min(e+Ks,s),n=()=>t(Math.max(e-Ks,0));return b`<nav class="row buttons" aria-label=${c("panel.pages")}>
    <span class="quiet"
      >${c("panel.range",{first:Math.min(e+1,i),last:i,total:s})}</span
    >
    ${We(c("panel.previous"),cl,n,{disabled:e===0})}
    ${We(c("panel.next"),pl,()=>t(i),{disabled:i>=s})}
  </nav>`}function jn(e){let s=t=>{let[i="",...n]=t.split(`
`);if(!n.length||!n.every(l=>l.startsWith("- ")))return b`<p class="text">${t}</p>`;let o=i.startsWith("- ");return b`<div class="grow">
      ${o?$:b`<h3>${i}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[i,...n]:n).map(l=>b`<li>${l.slice(2)}</li>`)}
      </ul>
    </div>`};return b`<div class="stack">${e.split(/\n{2,}/).map(s)}</div>`}var we=class extends ys{constructor(){super(...arguments);this.offset=0}static{this.styles=Ne}get hass(){return this.session.hass}get page(){return{language:vt(),limit:Ks,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return oa(this.offset,t,i=>{this.offset=i,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};U([Gt({attribute:!1})],we.prototype,"session",2),U([Gt({attribute:!1})],we.prototype,"status",2),U([qe()],we.prototype,"offset",2);var Ir={positive:["good",gn],partial:["fair",Ol],negative:["bad",vs],neutral:["plain",yn]},jr=3,la=3;function aa(e,s){let{hass:t}=e,{exchange:i,spoken_in:n}=s,o=s.person?Fe(t,s.person):c("activity.someone"),l=i?i.text??c("panel.no_transcript"):c("activity.no_turn");return b`<article class="turn">
    ${$i(t,s.person)}
    <div class="grow">
      <p class="quiet">${De(Nl(s.time),o,n&&Kt(t,n))}</p>
      <p class=${i?.text?"strong":"muted"}>${l}</p>
      <p class="muted">${i?.reply}</p>
    </div>
    <div class="actions stack">
      ${s.actions.map(d=>Ip(e,d))}
      ${i&&!s.actions.length?Hp(i.result):$}
    </div>
    <div class="thumbs row">${i?Vp(e,s):$}</div>
  </article>`}function Ip(e,s){let t=s.pending?Ie(c("activity.watching"),"info",Sl):Ie(c(`activity.verdict_${s.outcome}`),...Ir[s.outcome]);return b`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${ca(e.hass,s)}</div>
      <p class="quiet">${Np(e.hass,s)}</p>
    </div>
    ${We(c("activity.put_right"),xn,()=>qp(e,s))}
  </div>`}function ca(e,{entity_ids:s,action_type:t,...i}){let n=s.slice(0,jr).map(v=>nt(e,v));s.length>jr&&n.push(c("activity.more",{count:s.length-jr}));let o=Object.entries(i.values).map(([v,g])=>Us(e,v,g)),l=`${Tn(t)}_`,d=c.has("activity.direction",`${l}on`),u=i.direction&&c.of("activity.direction",(d?l:"")+i.direction),m=d?u&&!((i.values.position??0)%100):i.direction==="off";return De(n.join(", ")||ut(t),u,...m?[]:o)}function Np(e,s){if(s.pending)return c("activity.watching_text");if(s.revised)return c("activity.revised");let t=[s.applied_rule_ids.length&&c("activity.by_rule"),!s.final&&c("activity.not_final")];return[zp(e,s),...t].filter(Boolean).join(" ")}function zp(e,{reason:s,attribute:t,value:i,evidence:n}){if(s==="adjusted"&&t&&i!==null)return c("activity.adjusted_to",{value:Us(e,t,i)});let o=n==="none"&&(s==="undone"||s==="adjusted");return c.of(o?"activity.late":"activity.reason",s)}function Hp(e){return e==="neutral"?$:e==="success"?b`<div class="answered">
      ${Ie(c("activity.result_success"),...Ir.positive)}
    </div>`:b`<div class="action inset">
    ${Ie(c.of("activity.result",e),...Ir.negative)}
    <p class="quiet">${c.of("activity.because",e)}</p>
  </div>`}function Vp(e,{id:s,rating:t}){let[i,n]=[(t??0)>la,!!t&&t<la],o=()=>i||e.act("feedback/submit",{rating:"up",turn_id:s},()=>c("activity.noted")),l=()=>St(e,{title:c("activity.what_was_wrong"),body:()=>$s(c("activity.comment"),"comment",{required:!1}),confirm:c("activity.send"),submit:d=>e.call("feedback/submit",{...d,rating:"down",turn_id:s})});return[We(c("activity.thumbs_up"),i?$l:kn,o,{pressed:i}),We(c("activity.thumbs_down"),n?kl:_n,l,{pressed:n})]}function qp(e,s){let t=i=>{let n=!s.pending&&i===s.outcome;return Fn("outcome",i,c(`activity.verdict_${i}`),c(`activity.means_${i}`),n)};St(e,{title:c("activity.put_right"),body:()=>b`<p>${ca(e.hass,s)}</p>
        <div role="radiogroup" aria-label=${c("panel.outcome")}>${Dn.map(t)}</div>
        <p class="quiet">${c("activity.put_right_hint")}</p>`,confirm:c("panel.save"),submit:i=>e.call("outcome/set",{...i,id:s.id})})}var Wp=["person","area","period","outcome","search"],Bp=["exchanges","outcomes","pending","feedback"];function Gp(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var Si=class extends we{constructor(){super(...arguments);this.filters=Gp();this.turns=new ge(this,"activity/list",Bp,()=>({...this.page,...this.filters}))}render(){let t=[...Dn,"failed"].map(n=>[n,c.of("activity.verdict",n)]),i=this.status.is_admin;return b`<div class="stack page">
      <div class="card fields" role="search">
        ${oi(c("panel.search"),n=>this.filter("search",n))}
        ${i?this.choice("person",ki(this.hass)):$}
        ${this.choice("area",rt(this.hass))} ${this.choice("period",Ss())}
        ${this.choice("outcome",t)}
      </div>
      ${ke(this.turns,n=>this.days(n))}
    </div>`}choice(t,i){let n=[["",c("panel.all")],...i];return wt(c(`panel.${t}`),n,this.filters[t]??"",o=>this.filter(t,o))}filter(t,i){this.filters={...this.filters,[t]:i},this.offset=0}days({items:t,total:i}){if(!i)return b`<div class="card">${this.nothingFound()}</div>`;let n=new Map;for(let l of t){let d=zl(l.time);n.set(d,[...n.get(d)??[],l])}let o=([l,d])=>b`<section class="card" aria-label=${l}>
        <header><h2>${l}</h2></header>
        ${Re(d,u=>aa(this.session,u))}
      </section>`;return b`${[...n].map(o)} ${this.pager(i)}`}nothingFound(){return Wp.some(t=>this.filters[t])?Ot(gl,c("panel.no_match"),c("activity.no_match_text")):Ot(wn,c("activity.empty"),c(this.status.is_admin?"activity.empty_text":"activity.empty_own_text"))}};Si.styles=[Ne,ve`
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
    `],U([qe()],Si.prototype,"filters",2),Si=U([_e("jarvis-learning-activity")],Si);function Ys(e){return e.behaviour||e.text}function Nr({status:e}){let s={pending:"fair",approved:"good",disabled:"plain"};return Ie(c(`knowledge.status_${e}`),s[e])}function zr(e,{id:s},t){return e.act("knowledge/update",{id:s,status:t})}function Hr(e,s){let t=c(s.type==="lesson"?"knowledge.behaviour":"knowledge.text");St(e,{title:c("knowledge.edit"),body:()=>$s(t,"text",{value:Ys(s)}),confirm:c("panel.save"),submit:i=>e.call("knowledge/update",{...i,id:s.id})})}function pa(e,s,t,i){let n=s.type==="lesson"&&s.question,o=n?c("panel.quoted",{text:n}):s.heading,l=s.source==="shipped"||s.source==="rule";return b`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?b`<h3>${o}</h3>`:$}
      <p class="text ${s.status==="disabled"?"muted":""}">${Ys(s)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${Ie(c.of("knowledge.type",s.type))}
        ${s.status==="approved"?$:Nr(s)}
        ${s.stale?Ie(c("knowledge.stale"),"fair"):$}
        <span class="quiet">${Up(e,s)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t&&!l?Kp(e,s):$}
      ${i&&!l?Yp(e,s):$}
    </div>
  </article>`}function Up({hass:e},s){let{subject:t,topic:i,person:n,proposed_by:o,times_used:l}=s;return De(n&&c("knowledge.only_for",{name:Fe(e,n)}),o&&c("knowledge.proposed_by",{name:Fe(e,o)}),t&&ut(t),i&&(e.areas[i]?.name??i),s.source==="rule"&&c("knowledge.from_rule"),s.file_name,s.page!==null&&c("knowledge.page",{page:s.page}),l>0&&c("knowledge.used",{count:l}))}function Kp(e,s){let t=n=>()=>zr(e,s,n),i=s.status==="disabled";return[s.status!=="approved"||s.stale?ae(c(i?"panel.enable":"panel.approve"),t("approved"),"tonal"):$,We(c("panel.edit"),xn,()=>Hr(e,s)),i?$:We(c("panel.disable"),ml,t("disabled"))]}function Yp(e,s){let t={title:c("knowledge.forget"),text:Ys(s)},i={kind:"knowledge",id:s.id};return We(c("panel.forget"),ws,()=>bt(e,t,i))}var Qp=["pending","actionable","resolved","dismissed"],Jp={critical:"bad",high:"bad",medium:"fair"},ua=4,Vi=class extends we{constructor(){super(...arguments);this.wanted="";this.queue=new ge(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return b`<div class="stack page">
      ${ke(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:i,statuses:n,categories:o}){let l=Object.values(n).reduce((v,g)=>v+g,0);if(!l)return b`<div class="card">
        ${Ot(fl,c("feedback.empty"),c("feedback.empty_text"))}
      </div>`;let d=()=>this.session.act("feedback/triage",{},v=>c("feedback.classified",{count:v.items.length})),u=this.status.is_admin?ae(c("feedback.classify"),d,"tonal",ol):$,m=i?Re(t,v=>this.row(v)):b`<p class="muted">${c("panel.no_match")}</p>`;return b`${re(c("feedback.queue"),this.counts(l,n,o),{hint:c("feedback.hint"),tools:u})}
      <div class="card">${m}</div>
      ${this.pager(i)}`}counts(t,i,n){let o=(u,m=0)=>`${u} (${Ut(m)})`,l=Qp.map(u=>[u,o(c(`feedback.status_${u}`),i[u])]),d=u=>Object.assign(this,{wanted:u,offset:0});return b`<div class="stack">
      ${Ln(c("feedback.by_status"),[["",o(c("panel.all"),t)],...l],this.wanted,d)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(n).map(([u,m])=>Ie(o(c.of("feedback.category",u),m)))}
      </div>
    </div>`}row(t){let i=t.rating>=ua,n=c(i?"feedback.good":"feedback.poor"),o=Fe(this.hass,t.person),l=t.group_size>1&&c("feedback.similar",{count:t.group_size-1}),d=t.triaged_by&&c.of("feedback.by",t.triaged_by);return b`<article class="row top">
      <span class="badge ${i?"good":"bad"}" role="img" aria-label=${n}>
        ${dt(i?kn:_n)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||n}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${De(o,Ft(t.time),l,d)}</p>
        </div>
        <div>
          ${In(c("feedback.asked"),t.text)} ${In(c("feedback.answer"),t.reply)}
          ${In(c("feedback.cause"),t.root_cause)}
          ${In(c("feedback.remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):$}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:i,status:n}){let o=n==="pending"||n==="actionable";return[t&&o?Ie(c.of("feedback.urgency",t),Jp[t]):$,i?Ie(c.of("feedback.category",i)):$,Ie(c.of("feedback.status",n),o?"info":n==="resolved"?"good":"plain")]}lesson(t){let i=()=>zr(this.session,t,"approved"),n=t.type==="lesson",o=[ae(c("panel.edit"),()=>Hr(this.session,t)),ae(n?c("feedback.approve_lesson"):c("panel.approve"),i,"tonal")],l=t.status==="pending";return!n&&!l?$:b`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${c.of("knowledge.type",t.type)}</h3>
          ${Nr(t)}
        </div>
        ${n?b`<p class="text">${Ys(t)}</p>`:$}
      </div>
      ${this.status.is_admin&&l?b`<div class="row wrap buttons">${o}</div>`:$}
    </div>`}buttons({id:t,status:i,issue_url:n,rating:o}){let l={title:c("feedback.forget"),text:c("feedback.forget_text")},d=()=>bt(this.session,l,{kind:"feedback",id:t}),u=(v,g)=>ae(v,()=>this.session.act("feedback/update",{id:t,status:g})),m={pending:[u(c("panel.dismiss"),"dismissed"),u(c("feedback.mark_actionable"),"actionable")],actionable:[u(c("panel.dismiss"),"dismissed"),u(c("feedback.resolve"),"resolved")],dismissed:[u(c("feedback.restore"),"actionable")],resolved:o<ua?[u(c("feedback.restore"),"actionable")]:[]};return[ae(c("panel.forget"),d,"danger"),n?.startsWith("https://github.com/")?Zp(n):$,this.status.is_admin?m[i]:$]}};U([qe()],Vi.prototype,"wanted",2),Vi=U([_e("jarvis-learning-feedback")],Vi);function In(e,s){return s?b`<p><span class="muted">${e}:</span> ${s}</p>`:$}function Zp(e){return b`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${c("feedback.open_issue")}${dt(yl)}
  </a>`}var da=100,Xp=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;function fa(e,s,t){let i=tu(e.hass),n=[],o=d=>{let u=i.filter(v=>eu(v,n)),m=v=>{n=v.toLowerCase().split(/\s+/),d()};return b`<p class="text">${s}</p>
      ${oi(c("panel.search"),m)}
      <div
        role="radiogroup"
        aria-label=${c("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${Os(u.slice(0,da),({id:v})=>v,({id:v,name:g,hint:y})=>Fn("target",v,g,y))}
        ${u.length>da?b`<p class="quiet">${c("fixes.narrow_down")}</p>`:$}
        ${u.length?$:b`<p class="muted">${c("panel.no_match")}</p>`}
      </div>`},l=async({target:d})=>{if(!d)throw new Error(c("fixes.pick_first"));await t(d.includes(".")?{entity_id:d}:{area:d})};St(e,{title:c("fixes.what_was_meant"),body:o,confirm:c("fixes.apply"),submit:l})}function eu({id:e,name:s,hint:t},i){let n=`${e} ${s} ${t}`.toLowerCase();return i.every(o=>n.includes(o))}function tu(e){let s=n=>{let o=e.entities[n];return!Xp.test(n)&&!o?.entity_category&&o?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(s).map(n=>({id:n,name:nt(e,n),hint:iu(e,n)})),i=rt(e).map(([n,o])=>({id:n,name:o,hint:c("fixes.whole_area")}));return[...t,...i].sort((n,o)=>n.name.localeCompare(o.name))}function iu(e,s){let t=e.entities[s],i=t?.area_id??e.devices[t?.device_id??""]?.area_id;return De(ut(s.split(".")[0]??""),i&&Kt(e,i))}var qi=class extends we{constructor(){super(...arguments);this.fixes=new ge(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return b`<div class="stack page">${ke(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:i}){let n=t.filter(m=>m.status==="open"),o=t.filter(m=>m.status!=="open"),l=m=>Re(m,v=>this.row(v)),d=c(this.status.is_admin?"fixes.hint":"fixes.hint_own"),u=n.length?l(n):Ot(ll,c("fixes.empty"),c("fixes.empty_text"));return[n.length||!this.offset?re(c("fixes.open"),u,{hint:d}):$,o.length?re(c("fixes.closed"),l(o)):$,this.pager(i)]}row(t){let i=t.person&&Fe(this.hass,t.person);return b`<article class="row wrap">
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
            ${De(c.of("fixes.problem",t.problem),i,c("fixes.last",{time:Ft(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:i}){return t?c("panel.quoted",{text:t}):i?nt(this.hass,i):c("panel.no_transcript")}buttons(t){let{id:i,suggestion:n}=t,o=(d,u)=>()=>this.session.act("fix/apply",{id:i,...d},u);if(!this.status.is_admin){let d={title:c("fixes.forget"),text:this.subject(t)},u=()=>bt(this.session,d,{kind:"fixes",id:i});return ae(c("panel.forget"),u,"danger")}if(t.status!=="open"){let d=c(t.status==="resolved"?"fixes.reopen":"fixes.undo");return ae(d,o({undo:!0},()=>c("fixes.undone")),"",$n)}let l=()=>fa(this.session,this.subject(t),async d=>this.session.tell(ma(await this.session.call("fix/apply",{id:i,...d}))));return[ae(c("panel.dismiss"),o({dismiss:!0},()=>c("fixes.dismissed"))),t.problem==="no_effect"?$:ae(c("fixes.pick"),l),n?ae(c(`fixes.apply_${n.kind}`),o({},ma),"tonal"):$]}};qi.styles=[Ne,ve`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],qi=U([_e("jarvis-learning-fixes")],qi);function ma({alias:e}){return e?c("fixes.applied_alias",{alias:e}):c("fixes.applied")}function Nn(e,s,t){let i=n=>b`<tr>
      <th scope="row">${n[1]}</th>
      ${s.map(o=>b`<td>${t(n,o)}</td>`)}
    </tr>`;return b`<div class="grid">
    <table style=${En({"--column":`${80/s.length}%`})}>
      <thead>
        <tr>
          <td></td>
          ${s.map(([,n])=>b`<th scope="col">${n}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${e.map(i)}
      </tbody>
    </table>
  </div>`}var zn=ve`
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
`;var su=20*1024*1024;async function ha(e,s,t,i){if(s.size>su)throw new Error(c("knowledge.too_large",{name:s.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken();let n=await nu(e,s,i);return i("reading",0),ru(e,{file_id:n,...t},i)}function nu({hass:e},s,t){return new Promise((i,n)=>{let[o,l]=[new XMLHttpRequest,new FormData];l.append("file",s,s.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),o.open("POST",e.hassUrl("/api/file_upload")),o.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),o.responseType="json",o.upload.onprogress=d=>t("sending",d.loaded/d.total),o.onloadend=()=>o.status===200?i(o.response.file_id):n(new Error(c("knowledge.upload_failed",{status:o.status}))),o.send(l)})}function ru(e,s,t){let{connection:i}=e.hass;return new Promise((n,o)=>{let l=()=>i.removeEventListener("ready",d),d=()=>{l(),o(new Error(c("knowledge.upload_interrupted")))},u=g=>"progress"in g?t("reading",g.progress):(l(),v.then(y=>y()).catch(()=>{}),"ids"in g?n(g.ids.length):o(g.error)),m=e.message("document/add",s),v=i.subscribeMessage(u,m,{resubscribe:!1});v.catch(o),i.addEventListener("ready",d)})}function ga(e,s,t){let{hass:i}=e,n=s.person?[[s.person,Fe(i,s.person)]]:[],o=["",c(s.is_admin?"knowledge.everyone":"knowledge.everyone_if_approved")],l=s.is_admin?[o,...ki(i)]:[...n,o];St(e,{title:c("knowledge.add_title"),body:()=>[$s(c("knowledge.text"),"text"),wa(i,t),Cn(c("knowledge.for"),"person",l)],confirm:c("panel.save"),submit:async d=>{let u=d.person?{scope:"person",type:"preference"}:{scope:"household"},m=await e.call("knowledge/add",{...d,...u});e.tell(c(m.status==="pending"?"knowledge.added_pending":"knowledge.added"))}})}function va(e,s){let t,i=()=>b`<label class="field">
        ${c("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${wa(e.hass,s)} ${t?ou(...t):$}`,n=async({file:o,...l},d)=>{let u=(...m)=>{t=m,d()};try{let m=await ha(e,o,l,u);e.tell(c("knowledge.uploaded",{count:m}))}finally{t=void 0}};St(e,{title:c("knowledge.upload_title"),body:i,confirm:c("knowledge.upload"),submit:n})}function ou(e,s){return b`<div
    role="progressbar"
    aria-label=${c(`knowledge.${e}`)}
    aria-valuenow=${Math.round(s*100)}
  >
    <p class="quiet">${c(`knowledge.${e}`)} ${it(s)}</p>
    ${_s(s)}
  </div>`}function wa(e,s){let t=(l,d)=>[...l?[l]:[],["",c("knowledge.automatic")],...d.filter(([u])=>u!==l?.[0])],i=It(Vl().map(l=>[l,ut(l)])),n=s&&[s.subject,ut(s.subject)],o=s?.topic?[s.topic,e.areas[s.topic]?.name??s.topic]:void 0;return b`<div class="fields">
    ${Cn(c("knowledge.subject"),"subject",t(n,i))}
    ${Cn(c("panel.area"),"topic",t(o,rt(e)))}
  </div>`}function ba(e,s,t,i){let n=s.filter(m=>lu(e,m)),o=It(n.map(({subject:m})=>[m,ut(m)])),l=n.flatMap(({topics:m})=>m).filter(({topic:m})=>m),d=new Map(l.map(({topic:m,name:v})=>[m??"",v??""])),u=[["",c("knowledge.in_all")],...It([...new Map([...d,...rt(e)])])];return Nn(o,u,([m,v],[g,y])=>{let k=n.find(E=>E.subject===m),T=k?.topics.find(E=>(E.topic??"")===g),M=(g?T:k)?.entries??0,F=T?.failures??0,q={subject:m,topic:g,label:g?`${v} · ${y}`:v},S=t?.subject===m&&t.topic===g,z=F?c("knowledge.gap_text",{count:F}):c("knowledge.count",{count:M});return b`<button
      class="cell ${F?"gap":M?"known":""}"
      title=${z}
      aria-label="${q.label}: ${z}"
      aria-current=${S}
      @click=${()=>i(S?void 0:q)}
    >
      ${F?b`<small>${c("knowledge.gap",{count:F})}</small>`:M?Ut(M):""}
    </button>`})}function lu(e,{subject:s,entries:t,pending:i,sources:n}){return!(!i&&t===n.shipped)||Object.keys(e.states).some(l=>l.startsWith(`${s}.`))}var Vr=["knowledge","rules"],au=20,fi=class extends we{constructor(){super(...arguments);this.words="";this.map=new ge(this,"knowledge/map",[...Vr,"outcomes","fixes"]);this.entries=new ge(this,"knowledge/list",Vr,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic}));this.hits=new ge(this,"knowledge/search",Vr,()=>this.words?{query:this.words,limit:au}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),i=ke(this.map,({subjects:o})=>ba(this.hass,o,this.place,t)),n=b`<div class="stack" style="--gap: 16px">
      ${oi(c("knowledge.search"),o=>this.words=o)}
      ${this.place&&!this.words?b`<div>${ae(this.place.label,()=>t(),"tonal",vs)}</div>`:$}
      ${this.words?this.found():this.listed()}
    </div>`;return b`<div class="stack page">
      ${re(c("knowledge.map"),i,{hint:c("knowledge.map_hint")})}
      <div class="columns">
        ${re(c("knowledge.entries"),n,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?$:ae(c("knowledge.add"),()=>ga(this.session,this.status,this.place),"tonal",bs)}found(){return ke(this.hits,({items:t})=>t.length?this.rows(t):b`<p class="muted">${c("panel.no_match")}</p>`)}listed(){return ke(this.entries,({items:t,total:i})=>i?[this.rows(t),this.pager(i)]:Ot(hn,c("knowledge.empty"),c("knowledge.empty_text")))}rows(t){let i=this.status.is_admin,n=o=>this.mayChange({...o,person:o.person??o.proposed_by});return Re(t,o=>pa(this.session,o,i,n(o)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),i=ae(c("knowledge.upload"),()=>va(this.session,this.place),"tonal",Tl),n=t.length?Re(t,o=>this.document(o)):b`<p class="muted">${c("knowledge.no_documents")}</p>`;return re(c("knowledge.documents"),n,{tools:this.status.is_admin?i:$})}document({document_id:t,file_name:i,passages:n}){let o={title:c("knowledge.forget_document"),text:i,command:"document/remove"},l=()=>bt(this.session,o,{document_id:t});return b`<div class="row">
      <span class="badge plain">${dt(hl)}</span>
      <div class="grow">
        <p>${i}</p>
        <p class="quiet">${c("knowledge.passages",{count:n})}</p>
      </div>
      ${this.status.is_admin?We(c("knowledge.remove_document"),ws,l):$}
    </div>`}};fi.styles=[Ne,zn,ve`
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
    `],U([qe()],fi.prototype,"place",2),U([qe()],fi.prototype,"words",2),fi=U([_e("jarvis-learning-knowledge")],fi);var cu="uplot",pu="u-hz",uu="u-vt",du="u-title",fu="u-wrap",mu="u-under",hu="u-over",gu="u-axis",Gi="u-off",vu="u-select",wu="u-cursor-x",bu="u-cursor-y",yu="u-cursor-pt",xu="u-legend",_u="u-live",ku="u-inline",$u="u-series",Su="u-marker",ya="u-label",Ou="u-value",Js="width",Zs="height";var xa="bottom",Ts="left",qr="right",oo="#000",_a=oo+"0",Wr="mousemove",ka="mousedown",Br="mouseup",$a="mouseenter",Sa="mouseleave",Oa="dblclick",Tu="resize",Eu="scroll",Ta="change",Bn="dppxchange",lo="--",Ls=typeof window<"u",Qr=Ls?document:null,Ps=Ls?window:null,Pu=Ls?navigator:null,ue,Hn;function Jr(){let e=devicePixelRatio;ue!=e&&(ue=e,Hn&&Xr(Ta,Hn,Jr),Hn=matchMedia(`(min-resolution: ${ue-.001}dppx) and (max-resolution: ${ue+.001}dppx)`),Ui(Ta,Hn,Jr),Ps.dispatchEvent(new CustomEvent(Bn)))}function Tt(e,s){if(s!=null){let t=e.classList;!t.contains(s)&&t.add(s)}}function Zr(e,s){let t=e.classList;t.contains(s)&&t.remove(s)}function Te(e,s,t){e.style[s]=t+"px"}function Yt(e,s,t,i){let n=Qr.createElement(e);return s!=null&&Tt(n,s),t?.insertBefore(n,i),n}function Nt(e,s){return Yt("div",e,s)}var Ea=new WeakMap;function li(e,s,t,i,n){let o="translate("+s+"px,"+t+"px)",l=Ea.get(e);o!=l&&(e.style.transform=o,Ea.set(e,o),s<0||t<0||s>i||t>n?Tt(e,Gi):Zr(e,Gi))}var Pa=new WeakMap;function Aa(e,s,t){let i=s+t,n=Pa.get(e);i!=n&&(Pa.set(e,i),e.style.background=s,e.style.borderColor=t)}var Ra=new WeakMap;function Ma(e,s,t,i){let n=s+""+t,o=Ra.get(e);n!=o&&(Ra.set(e,n),e.style.height=t+"px",e.style.width=s+"px",e.style.marginLeft=i?-s/2+"px":0,e.style.marginTop=i?-t/2+"px":0)}var ao={passive:!0},Au={...ao,capture:!0};function Ui(e,s,t,i){s.addEventListener(e,t,i?Au:ao)}function Xr(e,s,t,i){s.removeEventListener(e,t,ao)}Ls&&Jr();function Qt(e,s,t,i){let n;t=t||0,i=i||s.length-1;let o=i<=2147483647;for(;i-t>1;)n=o?t+i>>1:Et((t+i)/2),s[n]<e?t=n:i=n;return e-s[t]<=s[i]-e?t:i}function oc(e){return(t,i,n)=>{let o=-1,l=-1;for(let d=i;d<=n;d++)if(e(t[d])){o=d;break}for(let d=n;d>=i;d--)if(e(t[d])){l=d;break}return[o,l]}}var lc=e=>e!=null,ac=e=>e!=null&&e>0,Kn=oc(lc),Ru=oc(ac);function Mu(e,s,t,i=0,n=!1){let o=n?Ru:Kn,l=n?ac:lc;[s,t]=o(e,s,t);let d=e[s],u=e[s];if(s>-1)if(i==1)d=e[s],u=e[t];else if(i==-1)d=e[t],u=e[s];else for(let m=s;m<=t;m++){let v=e[m];l(v)&&(v<d?d=v:v>u&&(u=v))}return[d??be,u??-be]}function Yn(e,s,t,i){let n=Ca(e),o=Ca(s);e==s&&(n==-1?(e*=t,s/=t):(e/=t,s*=t));let l=t==10?mi:cc,d=n==1?Et:zt,u=o==1?zt:Et,m=d(l(Ge(e))),v=u(l(Ge(s))),g=As(t,m),y=As(t,v);return t==10&&(m<0&&(g=ye(g,-m)),v<0&&(y=ye(y,-v))),i||t==2?(e=g*n,s=y*o):(e=fc(e,g),s=Qn(s,y)),[e,s]}function co(e,s,t,i){let n=Yn(e,s,t,i);return e==0&&(n[0]=0),s==0&&(n[1]=0),n}var po=.1,Da={mode:3,pad:po},en={pad:0,soft:null,mode:0},Du={min:en,max:en};function Gn(e,s,t,i){return Jn(t)?La(e,s,t):(en.pad=t,en.soft=i?0:null,en.mode=i?3:0,La(e,s,Du))}function ce(e,s){return e??s}function Lu(e,s,t){for(s=ce(s,0),t=ce(t,e.length-1);s<=t;){if(e[s]!=null)return!0;s++}return!1}function La(e,s,t){let i=t.min,n=t.max,o=ce(i.pad,0),l=ce(n.pad,0),d=ce(i.hard,-be),u=ce(n.hard,be),m=ce(i.soft,be),v=ce(n.soft,-be),g=ce(i.mode,0),y=ce(n.mode,0),k=s-e,T=mi(k),M=ft(Ge(e),Ge(s)),F=mi(M),q=Ge(F-T);(k<1e-24||q>10)&&(k=0,(e==0||s==0)&&(k=1e-24,g==2&&m!=be&&(o=0),y==2&&v!=-be&&(l=0)));let S=k||M||1e3,z=mi(S),E=As(10,Et(z)),Z=S*(k==0?e==0?.1:1:o),C=ye(fc(e-Z,E/10),24),X=e>=m&&(g==1||g==3&&C<=m||g==2&&C>=m)?m:be,Y=ft(d,C<X&&e>=X?X:Jt(X,C)),ie=S*(k==0?s==0?.1:1:l),K=ye(Qn(s+ie,E/10),24),P=s<=v&&(y==1||y==3&&K>=v||y==2&&K<=v)?v:-be,J=Jt(u,K>P&&s<=P?P:ft(P,K));return Y==J&&Y==0&&(J=100),[Y,J]}var Cu=new Intl.NumberFormat(Ls?Pu.language:"en-US"),uo=e=>Cu.format(e),Pt=Math,Wn=Pt.PI,Ge=Pt.abs,Et=Pt.floor,Be=Pt.round,zt=Pt.ceil,Jt=Pt.min,ft=Pt.max,As=Pt.pow,Ca=Pt.sign,mi=Pt.log10,cc=Pt.log2,Fu=(e,s=1)=>Pt.sinh(e)*s,Gr=(e,s=1)=>Pt.asinh(e/s),be=1/0;function Fa(e){return(mi((e^e>>31)-(e>>31))|0)+1}function eo(e,s,t){return Jt(ft(e,s),t)}function pc(e){return typeof e=="function"}function se(e){return pc(e)?e:()=>e}var ju=()=>{},uc=e=>e,dc=(e,s)=>s,Iu=e=>null,ja=e=>!0,Ia=(e,s)=>e==s,Nu=/\.\d*?(?=9{6,}|0{6,})/gm,Ki=e=>{if(hc(e)||Ti.has(e))return e;let s=`${e}`,t=s.match(Nu);if(t==null)return e;let i=t[0].length-1;if(s.indexOf("e-")!=-1){let[n,o]=s.split("e");return+`${Ki(n)}e${o}`}return ye(e,i)};function Wi(e,s){return Ki(ye(Ki(e/s))*s)}function Qn(e,s){return Ki(zt(Ki(e/s))*s)}function fc(e,s){return Ki(Et(Ki(e/s))*s)}function ye(e,s=0){if(hc(e))return e;let t=10**s,i=e*t*(1+Number.EPSILON);return Be(i)/t}var Ti=new Map;function mc(e){return((""+e).split(".")[1]||"").length}function sn(e,s,t,i){let n=[],o=i.map(mc);for(let l=s;l<t;l++){let d=Ge(l),u=ye(As(e,l),d);for(let m=0;m<i.length;m++){let v=e==10?+`${i[m]}e${l}`:i[m]*u,g=(l>=0?0:d)+(l>=o[m]?0:o[m]),y=e==10?v:ye(v,g);n.push(y),Ti.set(y,g)}}return n}var tn={},fo=[],Rs=[null,null],Oi=Array.isArray,hc=Number.isInteger,zu=e=>e===void 0;function Na(e){return typeof e=="string"}function Jn(e){let s=!1;if(e!=null){let t=e.constructor;s=t==null||t==Object}return s}function Hu(e){return e!=null&&typeof e=="object"}var Vu=Object.getPrototypeOf(Uint8Array),gc="__proto__";function Ms(e,s=Jn){let t;if(Oi(e)){let i=e.find(n=>n!=null);if(Oi(i)||s(i)){t=Array(e.length);for(let n=0;n<e.length;n++)t[n]=Ms(e[n],s)}else t=e.slice()}else if(e instanceof Vu)t=e.slice();else if(s(e)){t={};for(let i in e)i!=gc&&(t[i]=Ms(e[i],s))}else t=e;return t}function ze(e){let s=arguments;for(let t=1;t<s.length;t++){let i=s[t];for(let n in i)n!=gc&&(Jn(e[n])?ze(e[n],Ms(i[n])):e[n]=Ms(i[n]))}return e}var qu=0,Wu=1,Bu=2;function Gu(e,s,t){for(let i=0,n,o=-1;i<s.length;i++){let l=s[i];if(l>o){for(n=l-1;n>=0&&e[n]==null;)e[n--]=null;for(n=l+1;n<t&&e[n]==null;)e[o=n++]=null}}}function Uu(e,s){if(Qu(e)){let l=e[0].slice();for(let d=1;d<e.length;d++)l.push(...e[d].slice(1));return Ju(l[0])||(l=Yu(l)),l}let t=new Set;for(let l=0;l<e.length;l++){let u=e[l][0],m=u.length;for(let v=0;v<m;v++)t.add(u[v])}let i=[Array.from(t).sort((l,d)=>l-d)],n=i[0].length,o=new Map;for(let l=0;l<n;l++)o.set(i[0][l],l);for(let l=0;l<e.length;l++){let d=e[l],u=d[0];for(let m=1;m<d.length;m++){let v=d[m],g=Array(n).fill(void 0),y=s?s[l][m]:Wu,k=[];for(let T=0;T<v.length;T++){let M=v[T],F=o.get(u[T]);M===null?y!=qu&&(g[F]=M,y==Bu&&k.push(F)):g[F]=M}Gu(g,k,n),i.push(g)}}return i}var Ku=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Yu(e){let s=e[0],t=s.length,i=Array(t);for(let o=0;o<i.length;o++)i[o]=o;i.sort((o,l)=>s[o]-s[l]);let n=[];for(let o=0;o<e.length;o++){let l=e[o],d=Array(t);for(let u=0;u<t;u++)d[u]=l[i[u]];n.push(d)}return n}function Qu(e){let s=e[0][0],t=s.length;for(let i=1;i<e.length;i++){let n=e[i][0];if(n.length!=t)return!1;if(n!=s){for(let o=0;o<t;o++)if(n[o]!=s[o])return!1}}return!0}function Ju(e,s=100){let t=e.length;if(t<=1)return!0;let i=0,n=t-1;for(;i<=n&&e[i]==null;)i++;for(;n>=i&&e[n]==null;)n--;if(n<=i)return!0;let o=ft(1,Et((n-i+1)/s));for(let l=e[i],d=i+o;d<=n;d+=o){let u=e[d];if(u!=null){if(u<=l)return!1;l=u}}return!0}var vc=["January","February","March","April","May","June","July","August","September","October","November","December"],wc=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function bc(e){return e.slice(0,3)}var Zu=wc.map(bc),Xu=vc.map(bc),ed={MMMM:vc,MMM:Xu,WWWW:wc,WWW:Zu};function Qs(e){return(e<10?"0":"")+e}function td(e){return(e<10?"00":e<100?"0":"")+e}var id={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,s)=>s.MMMM[e.getMonth()],MMM:(e,s)=>s.MMM[e.getMonth()],MM:e=>Qs(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>Qs(e.getDate()),D:e=>e.getDate(),WWWW:(e,s)=>s.WWWW[e.getDay()],WWW:(e,s)=>s.WWW[e.getDay()],HH:e=>Qs(e.getHours()),H:e=>e.getHours(),h:e=>{let s=e.getHours();return s==0?12:s>12?s-12:s},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>Qs(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>Qs(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>td(e.getMilliseconds())};function mo(e,s){s=s||ed;let t=[],i=/\{([a-z]+)\}|[^{]+/gi,n;for(;n=i.exec(e);)t.push(n[0][0]=="{"?id[n[1]]:n[0]);return o=>{let l="";for(let d=0;d<t.length;d++)l+=typeof t[d]=="string"?t[d]:t[d](o,s);return l}}var sd=new Intl.DateTimeFormat().resolvedOptions().timeZone;function nd(e,s){let t;return s=="UTC"||s=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):s==sd?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:s})),t.setMilliseconds(e.getMilliseconds())),t}var yc=e=>e%1==0,Un=[1,2,2.5,5],rd=sn(10,-32,0,Un),xc=sn(10,0,32,Un),od=xc.filter(yc),Bi=rd.concat(xc),ho=`
`,_c="{YYYY}",za=ho+_c,kc="{M}/{D}",Xs=ho+kc,Vn=Xs+"/{YY}",$c="{aa}",ld="{h}:{mm}",Es=ld+$c,Ha=ho+Es,Va=":{ss}",fe=null;function Sc(e){let s=e*1e3,t=s*60,i=t*60,n=i*24,o=n*30,l=n*365,u=(e==1?sn(10,0,3,Un).filter(yc):sn(10,-3,0,Un)).concat([s,s*5,s*10,s*15,s*30,t,t*5,t*10,t*15,t*30,i,i*2,i*3,i*4,i*6,i*8,i*12,n,n*2,n*3,n*4,n*5,n*6,n*7,n*8,n*9,n*10,n*15,o,o*2,o*3,o*4,o*6,l,l*2,l*5,l*10,l*25,l*50,l*100]),m=[[l,_c,fe,fe,fe,fe,fe,fe,1],[n*28,"{MMM}",za,fe,fe,fe,fe,fe,1],[n,kc,za,fe,fe,fe,fe,fe,1],[i,"{h}"+$c,Vn,fe,Xs,fe,fe,fe,1],[t,Es,Vn,fe,Xs,fe,fe,fe,1],[s,Va,Vn+" "+Es,fe,Xs+" "+Es,fe,Ha,fe,1],[e,Va+".{fff}",Vn+" "+Es,fe,Xs+" "+Es,fe,Ha,fe,1]];function v(g){return(y,k,T,M,F,q)=>{let S=[],z=F>=l,E=F>=o&&F<l,Z=g(T),C=ye(Z*e,3),X=Ur(Z.getFullYear(),z?0:Z.getMonth(),E||z?1:Z.getDate()),Y=ye(X*e,3);if(E||z){let ie=E?F/o:0,K=z?F/l:0,P=C==Y?C:ye(Ur(X.getFullYear()+K,X.getMonth()+ie,1)*e,3),J=new Date(Be(P/e)),j=J.getFullYear(),B=J.getMonth();for(let V=0;P<=M;V++){let ne=Ur(j+K*V,B+ie*V,1),H=ne-g(ye(ne*e,3));P=ye((+ne+H)*e,3),P<=M&&S.push(P)}}else{let ie=F>=n?n:F,K=Et(T)-Et(C),P=Y+K+Qn(C-Y,ie);S.push(P);let J=g(P),j=J.getHours()+J.getMinutes()/t+J.getSeconds()/i,B=F/i,V=y.axes[k]._space,ne=q/V;for(;P=ye(P+F,e==1?0:3),!(P>M);)if(B>1){let H=Et(ye(j+B,6))%24,oe=g(P).getHours()-H;oe>1&&(oe=-1),P-=oe*i,j=(j+B)%24;let me=S[S.length-1];ye((P-me)/F,3)*ne>=.7&&S.push(P)}else S.push(P)}return S}}return[u,m,v]}var[ad,cd,pd]=Sc(1),[ud,dd,fd]=Sc(.001);sn(2,-53,53,[1]);function qa(e,s){return e.map(t=>t.map((i,n)=>n==0||n==8||i==null?i:s(n==1||t[8]==0?i:t[1]+i)))}function Wa(e,s){return(t,i,n,o,l)=>{let d=s.find(T=>l>=T[0])||s[s.length-1],u,m,v,g,y,k;return i.map(T=>{let M=e(T),F=M.getFullYear(),q=M.getMonth(),S=M.getDate(),z=M.getHours(),E=M.getMinutes(),Z=M.getSeconds(),C=F!=u&&d[2]||q!=m&&d[3]||S!=v&&d[4]||z!=g&&d[5]||E!=y&&d[6]||Z!=k&&d[7]||d[1];return u=F,m=q,v=S,g=z,y=E,k=Z,C(M)})}}function md(e,s){let t=mo(s);return(i,n,o,l,d)=>n.map(u=>t(e(u)))}function Ur(e,s,t){return new Date(e,s,t)}function Ba(e,s){return s(e)}var hd="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Ga(e,s){return(t,i,n,o)=>o==null?lo:s(e(i))}function gd(e,s){let t=e.series[s];return t.width?t.stroke(e,s):t.points.width?t.points.stroke(e,s):null}function vd(e,s){return e.series[s].fill(e,s)}var wd={show:!0,live:!0,isolate:!1,mount:ju,markers:{show:!0,width:2,stroke:gd,fill:vd,dash:"solid"},idx:null,idxs:null,values:[]};function bd(e,s){let t=e.cursor.points,i=Nt(),n=t.size(e,s);Te(i,Js,n),Te(i,Zs,n);let o=n/-2;Te(i,"marginLeft",o),Te(i,"marginTop",o);let l=t.width(e,s,n);return l&&Te(i,"borderWidth",l),i}function yd(e,s){let t=e.series[s].points;return t._fill||t._stroke}function xd(e,s){let t=e.series[s].points;return t._stroke||t._fill}function _d(e,s){return e.series[s].points.size}var Kr=[0,0];function kd(e,s,t){return Kr[0]=s,Kr[1]=t,Kr}function qn(e,s,t,i=!0){return n=>{n.button==0&&(!i||n.target==s)&&t(n)}}function Yr(e,s,t,i=!0){return n=>{(!i||n.target==s)&&t(n)}}var $d={show:!0,x:!0,y:!0,lock:!1,move:kd,points:{one:!1,show:bd,size:_d,width:0,stroke:xd,fill:yd},bind:{mousedown:qn,mouseup:qn,click:qn,dblclick:qn,mousemove:Yr,mouseleave:Yr,mouseenter:Yr},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,s)=>{s.stopPropagation(),s.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,s,t,i,n)=>i-n,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},Oc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},go=ze({},Oc,{filter:dc}),Tc=ze({},go,{size:10}),Ec=ze({},Oc,{show:!1}),vo='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',Pc="bold "+vo,Ac=1.5,Ua={show:!0,scale:"x",stroke:oo,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Pc,side:2,grid:go,ticks:Tc,border:Ec,font:vo,lineGap:Ac,rotate:0},Sd="Value",Od="Time",Ka={show:!0,scale:"x",auto:!1,sorted:1,min:be,max:-be,idxs:[]};function Td(e,s,t,i,n){return s.map(o=>o==null?"":uo(o))}function Ed(e,s,t,i,n,o,l){let d=[],u=Ti.get(n)||0;t=l?t:ye(Qn(t,n),u);for(let m=t;m<=i;m=ye(m+n,u))d.push(Object.is(m,-0)?0:m);return d}function to(e,s,t,i,n,o,l){let d=[],u=e.scales[e.axes[s].scale].log,m=u==10?mi:cc,v=Et(m(t));n=As(u,v),u==10&&(n=Bi[Qt(n,Bi)]);let g=t,y=n*u;u==10&&(y=Bi[Qt(y,Bi)]);do d.push(g),g=g+n,u==10&&!Ti.has(g)&&(g=ye(g,Ti.get(n))),g>=y&&(n=g,y=n*u,u==10&&(y=Bi[Qt(y,Bi)]));while(g<=i);return d}function Pd(e,s,t,i,n,o,l){let u=e.scales[e.axes[s].scale].asinh,m=i>u?to(e,s,ft(u,t),i,n):[u],v=i>=0&&t<=0?[0]:[];return(t<-u?to(e,s,ft(u,-i),-t,n):[u]).reverse().map(y=>-y).concat(v,m)}var Rc=/./,Ad=/[12357]/,Rd=/[125]/,Ya=/1/,io=(e,s,t,i)=>e.map((n,o)=>s==4&&n==0||o%i==0&&t.test(n.toExponential()[n<0?1:0])?n:null);function Md(e,s,t,i,n){let o=e.axes[t],l=o.scale,d=e.scales[l],u=e.valToPos,m=o._space,v=u(10,l),g=u(9,l)-v>=m?Rc:u(7,l)-v>=m?Ad:u(5,l)-v>=m?Rd:Ya;if(g==Ya){let y=Ge(u(1,l)-v);if(y<m)return io(s.slice().reverse(),d.distr,g,zt(m/y)).reverse()}return io(s,d.distr,g,1)}function Dd(e,s,t,i,n){let o=e.axes[t],l=o.scale,d=o._space,u=e.valToPos,m=Ge(u(1,l)-u(2,l));return m<d?io(s.slice().reverse(),3,Rc,zt(d/m)).reverse():s}function Ld(e,s,t,i){return i==null?lo:s==null?"":uo(s)}var Qa={show:!0,scale:"y",stroke:oo,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Pc,side:3,grid:go,ticks:Tc,border:Ec,font:vo,lineGap:Ac,rotate:0};function Cd(e,s){let t=3+(e||1)*2;return ye(t*s,3)}function Fd(e,s){let{scale:t,idxs:i}=e.series[0],n=e._data[0],o=e.valToPos(n[i[0]],t,!0),l=e.valToPos(n[i[1]],t,!0),d=Ge(l-o),u=e.series[s],m=d/(u.points.space*ue);return i[1]-i[0]<=m}var Ja={scale:null,auto:!0,sorted:0,min:be,max:-be},Mc=(e,s,t,i,n)=>n,Za={show:!0,auto:!0,sorted:0,gaps:Mc,alpha:1,facets:[ze({},Ja,{scale:"x"}),ze({},Ja,{scale:"y"})]},Xa={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:Mc,alpha:1,points:{show:Fd,filter:null},values:null,min:be,max:-be,idxs:[],path:null,clip:null};function jd(e,s,t,i,n){return t/10}var Dc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Id=ze({},Dc,{time:!1,ori:1}),ec={};function Lc(e,s){let t=ec[e];return t||(t={key:e,plots:[],sub(i){t.plots.push(i)},unsub(i){t.plots=t.plots.filter(n=>n!=i)},pub(i,n,o,l,d,u,m){for(let v=0;v<t.plots.length;v++)t.plots[v]!=n&&t.plots[v].pub(i,n,o,l,d,u,m)}},e!=null&&(ec[e]=t)),t}var Ds=1,so=2;function Yi(e,s,t){let i=e.mode,n=e.series[s],o=i==2?e._data[s]:e._data,l=e.scales,d=e.bbox,u=o[0],m=i==2?o[1]:o[s],v=i==2?l[n.facets[0].scale]:l[e.series[0].scale],g=i==2?l[n.facets[1].scale]:l[n.scale],y=d.left,k=d.top,T=d.width,M=d.height,F=e.valToPosH,q=e.valToPosV;return v.ori==0?t(n,u,m,v,g,F,q,y,k,T,M,Xn,Cs,tr,Fc,Ic):t(n,u,m,v,g,q,F,k,y,M,T,er,Fs,yo,jc,Nc)}function wo(e,s){let t=0,i=0,n=ce(e.bands,fo);for(let o=0;o<n.length;o++){let l=n[o];l.series[0]==s?t=l.dir:l.series[1]==s&&(l.dir==1?i|=1:i|=2)}return[t,i==1?-1:i==2?1:i==3?2:0]}function Nd(e,s,t,i,n){let o=e.mode,l=e.series[s],d=o==2?l.facets[1].scale:l.scale,u=e.scales[d];return n==-1?u.min:n==1?u.max:u.distr==3?u.dir==1?u.min:u.max:0}function hi(e,s,t,i,n,o){return Yi(e,s,(l,d,u,m,v,g,y,k,T,M,F)=>{let q=l.pxRound,S=m.dir*(m.ori==0?1:-1),z=m.ori==0?Cs:Fs,E,Z;S==1?(E=t,Z=i):(E=i,Z=t);let C=q(g(d[E],m,M,k)),X=q(y(u[E],v,F,T)),Y=q(g(d[Z],m,M,k)),ie=q(y(o==1?v.max:v.min,v,F,T)),K=new Path2D(n);return z(K,Y,ie),z(K,C,ie),z(K,C,X),K})}function Zn(e,s,t,i,n,o){let l=null;if(e.length>0){l=new Path2D;let d=s==0?tr:yo,u=t;for(let g=0;g<e.length;g++){let y=e[g];if(y[1]>y[0]){let k=y[0]-u;k>0&&d(l,u,i,k,i+o),u=y[1]}}let m=t+n-u,v=10;m>0&&d(l,u,i-v/2,m,i+o+v)}return l}function zd(e,s,t){let i=e[e.length-1];i&&i[0]==s?i[1]=t:e.push([s,t])}function bo(e,s,t,i,n,o,l){let d=[],u=e.length;for(let m=n==1?t:i;m>=t&&m<=i;m+=n)if(s[m]===null){let g=m,y=m;if(n==1)for(;++m<=i&&s[m]===null;)y=m;else for(;--m>=t&&s[m]===null;)y=m;let k=o(e[g]),T=y==g?k:o(e[y]),M=g-n;k=l<=0&&M>=0&&M<u?o(e[M]):k;let q=y+n;T=l>=0&&q>=0&&q<u?o(e[q]):T,T>=k&&d.push([k,T])}return d}function tc(e){return e==0?uc:e==1?Be:s=>Wi(s,e)}function Cc(e){let s=e==0?Xn:er,t=e==0?(n,o,l,d,u,m)=>{n.arcTo(o,l,d,u,m)}:(n,o,l,d,u,m)=>{n.arcTo(l,o,u,d,m)},i=e==0?(n,o,l,d,u)=>{n.rect(o,l,d,u)}:(n,o,l,d,u)=>{n.rect(l,o,u,d)};return(n,o,l,d,u,m=0,v=0)=>{m==0&&v==0?i(n,o,l,d,u):(m=Jt(m,d/2,u/2),v=Jt(v,d/2,u/2),s(n,o+m,l),t(n,o+d,l,o+d,l+u,m),t(n,o+d,l+u,o,l+u,v),t(n,o,l+u,o,l,v),t(n,o,l,o+d,l,m),n.closePath())}}var Xn=(e,s,t)=>{e.moveTo(s,t)},er=(e,s,t)=>{e.moveTo(t,s)},Cs=(e,s,t)=>{e.lineTo(s,t)},Fs=(e,s,t)=>{e.lineTo(t,s)},tr=Cc(0),yo=Cc(1),Fc=(e,s,t,i,n,o)=>{e.arc(s,t,i,n,o)},jc=(e,s,t,i,n,o)=>{e.arc(t,s,i,n,o)},Ic=(e,s,t,i,n,o,l)=>{e.bezierCurveTo(s,t,i,n,o,l)},Nc=(e,s,t,i,n,o,l)=>{e.bezierCurveTo(t,s,n,i,l,o)};function zc(e){return(s,t,i,n,o)=>Yi(s,t,(l,d,u,m,v,g,y,k,T,M,F)=>{let{pxRound:q,points:S}=l,z,E;m.ori==0?(z=Xn,E=Fc):(z=er,E=jc);let Z=ye(S.width*ue,3),C=(S.size-S.width)/2*ue,X=ye(C*2,3),Y=new Path2D,ie=new Path2D,{left:K,top:P,width:J,height:j}=s.bbox;tr(ie,K-X,P-X,J+X*2,j+X*2);let B=V=>{if(u[V]!=null){let ne=q(g(d[V],m,M,k)),H=q(y(u[V],v,F,T));z(Y,ne+C,H),E(Y,ne,H,C,0,Wn*2)}};if(o)o.forEach(B);else for(let V=i;V<=n;V++)B(V);return{stroke:Z>0?Y:null,fill:Y,clip:ie,flags:Ds|so}})}function Hc(e){return(s,t,i,n,o,l)=>{i!=n&&(o!=i&&l!=i&&e(s,t,i),o!=n&&l!=n&&e(s,t,n),e(s,t,l))}}var Hd=Hc(Cs),Vd=Hc(Fs);function Vc(e){let s=ce(e?.alignGaps,0);return(t,i,n,o)=>Yi(t,i,(l,d,u,m,v,g,y,k,T,M,F)=>{[n,o]=Kn(u,n,o);let q=l.pxRound,S=j=>q(g(j,m,M,k)),z=j=>q(y(j,v,F,T)),E,Z;m.ori==0?(E=Cs,Z=Hd):(E=Fs,Z=Vd);let C=m.dir*(m.ori==0?1:-1),X={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ds},Y=X.stroke,ie=!1;if(o-n>=M*4){let j=I=>t.posToVal(I,m.key,!0),B=null,V=null,ne,H,mt,Ee=S(d[C==1?n:o]),oe=S(d[n]),me=S(d[o]),ee=j(C==1?oe+1:me-1);for(let I=C==1?n:o;I>=n&&I<=o;I+=C){let He=d[I],Pe=(C==1?He<ee:He>ee)?Ee:S(He),de=u[I];Pe==Ee?de!=null?(H=de,B==null?(E(Y,Pe,z(H)),ne=B=V=H):H<B?B=H:H>V&&(V=H)):de===null&&(ie=!0):(B!=null&&Z(Y,Ee,z(B),z(V),z(ne),z(H)),de!=null?(H=de,E(Y,Pe,z(H)),B=V=ne=H):(B=V=null,de===null&&(ie=!0)),Ee=Pe,ee=j(Ee+C))}B!=null&&B!=V&&mt!=Ee&&Z(Y,Ee,z(B),z(V),z(ne),z(H))}else for(let j=C==1?n:o;j>=n&&j<=o;j+=C){let B=u[j];B===null?ie=!0:B!=null&&E(Y,S(d[j]),z(B))}let[P,J]=wo(t,i);if(l.fill!=null||P!=0){let j=X.fill=new Path2D(Y),B=l.fillTo(t,i,l.min,l.max,P),V=z(B),ne=S(d[n]),H=S(d[o]);C==-1&&([H,ne]=[ne,H]),E(j,H,V),E(j,ne,V)}if(!l.spanGaps){let j=[];ie&&j.push(...bo(d,u,n,o,C,S,s)),X.gaps=j=l.gaps(t,i,n,o,j),X.clip=Zn(j,m.ori,k,T,M,F)}return J!=0&&(X.band=J==2?[hi(t,i,n,o,Y,-1),hi(t,i,n,o,Y,1)]:hi(t,i,n,o,Y,J)),X})}function qd(e){let s=ce(e.align,1),t=ce(e.ascDesc,!1),i=ce(e.alignGaps,0),n=ce(e.extend,!1);return(o,l,d,u)=>Yi(o,l,(m,v,g,y,k,T,M,F,q,S,z)=>{[d,u]=Kn(g,d,u);let E=m.pxRound,{left:Z,width:C}=o.bbox,X=oe=>E(T(oe,y,S,F)),Y=oe=>E(M(oe,k,z,q)),ie=y.ori==0?Cs:Fs,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ds},P=K.stroke,J=y.dir*(y.ori==0?1:-1),j=Y(g[J==1?d:u]),B=X(v[J==1?d:u]),V=B,ne=B;n&&s==-1&&(ne=Z,ie(P,ne,j)),ie(P,B,j);for(let oe=J==1?d:u;oe>=d&&oe<=u;oe+=J){let me=g[oe];if(me==null)continue;let ee=X(v[oe]),I=Y(me);s==1?ie(P,ee,j):ie(P,V,I),ie(P,ee,I),j=I,V=ee}let H=V;n&&s==1&&(H=Z+C,ie(P,H,j));let[mt,Ee]=wo(o,l);if(m.fill!=null||mt!=0){let oe=K.fill=new Path2D(P),me=m.fillTo(o,l,m.min,m.max,mt),ee=Y(me);ie(oe,H,ee),ie(oe,ne,ee)}if(!m.spanGaps){let oe=[];oe.push(...bo(v,g,d,u,J,X,i));let me=m.width*ue/2,ee=t||s==1?me:-me,I=t||s==-1?-me:me;oe.forEach(He=>{He[0]+=ee,He[1]+=I}),K.gaps=oe=m.gaps(o,l,d,u,oe),K.clip=Zn(oe,y.ori,F,q,S,z)}return Ee!=0&&(K.band=Ee==2?[hi(o,l,d,u,P,-1),hi(o,l,d,u,P,1)]:hi(o,l,d,u,P,Ee)),K})}function ic(e,s,t,i,n,o,l=be){if(e.length>1){let d=null;for(let u=0,m=1/0;u<e.length;u++)if(s[u]!==void 0){if(d!=null){let v=Ge(e[u]-e[d]);v<m&&(m=v,l=Ge(t(e[u],i,n,o)-t(e[d],i,n,o)))}d=u}}return l}function Wd(e){e=e||tn;let s=ce(e.size,[.6,be,1]),t=e.align||0,i=e.gap||0,n=e.radius;n=n==null?[0,0]:typeof n=="number"?[n,0]:n;let o=se(n),l=1-s[0],d=ce(s[1],be),u=ce(s[2],1),m=ce(e.disp,tn),v=ce(e.each,k=>{}),{fill:g,stroke:y}=m;return(k,T,M,F)=>Yi(k,T,(q,S,z,E,Z,C,X,Y,ie,K,P)=>{let J=q.pxRound,j=t,B=i*ue,V=d*ue,ne=u*ue,H,mt;E.ori==0?[H,mt]=o(k,T):[mt,H]=o(k,T);let Ee=E.dir*(E.ori==0?1:-1),oe=E.ori==0?tr:yo,me=E.ori==0?v:(D,xe,Ve,ts,Di,Xt,Li)=>{v(D,xe,Ve,Di,ts,Li,Xt)},ee=ce(k.bands,fo).find(D=>D.series[0]==T),I=ee!=null?ee.dir:0,He=q.fillTo(k,T,q.min,q.max,I),ot=J(X(He,Z,P,ie)),Pe,de,Ht,yt=K,Me=J(q.width*ue),Zt=!1,ai=null,At=null,gi=null,Zi=null;g!=null&&(Me==0||y!=null)&&(Zt=!0,ai=g.values(k,T,M,F),At=new Map,new Set(ai).forEach(D=>{D!=null&&At.set(D,new Path2D)}),Me>0&&(gi=y.values(k,T,M,F),Zi=new Map,new Set(gi).forEach(D=>{D!=null&&Zi.set(D,new Path2D)})));let{x0:Xi,size:Ns}=m;if(Xi!=null&&Ns!=null){j=1,S=Xi.values(k,T,M,F),Xi.unit==2&&(S=S.map(Ve=>k.posToVal(Y+Ve*K,E.key,!0)));let D=Ns.values(k,T,M,F);Ns.unit==2?de=D[0]*K:de=C(D[0],E,K,Y)-C(0,E,K,Y),yt=ic(S,z,C,E,K,Y,yt),Ht=yt-de+B}else yt=ic(S,z,C,E,K,Y,yt),Ht=yt*l+B,de=yt-Ht;Ht<1&&(Ht=0),Me>=de/2&&(Me=0),Ht<5&&(J=uc);let rn=Ht>0,Ri=yt-Ht-(rn?Me:0);de=J(eo(Ri,ne,V)),Pe=(j==0?de/2:j==Ee?0:de)-j*Ee*((j==0?B/2:0)+(rn?Me/2:0));let lt={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},es=Zt?null:new Path2D,ci=null;if(ee!=null)ci=k.data[ee.series[1]];else{let{y0:D,y1:xe}=m;D!=null&&xe!=null&&(z=xe.values(k,T,M,F),ci=D.values(k,T,M,F))}let Mi=H*de,Q=mt*de;for(let D=Ee==1?M:F;D>=M&&D<=F;D+=Ee){let xe=z[D];if(xe==null)continue;if(ci!=null){let ht=ci[D]??0;if(xe-ht==0)continue;ot=X(ht,Z,P,ie)}let Ve=E.distr!=2||m!=null?S[D]:D,ts=C(Ve,E,K,Y),Di=X(ce(xe,He),Z,P,ie),Xt=J(ts-Pe),Li=J(ft(Di,ot)),xt=J(Jt(Di,ot)),Rt=Li-xt;if(xe!=null){let ht=xe<0?Q:Mi,Vt=xe<0?Mi:Q;Zt?(Me>0&&gi[D]!=null&&oe(Zi.get(gi[D]),Xt,xt+Et(Me/2),de,ft(0,Rt-Me),ht,Vt),ai[D]!=null&&oe(At.get(ai[D]),Xt,xt+Et(Me/2),de,ft(0,Rt-Me),ht,Vt)):oe(es,Xt,xt+Et(Me/2),de,ft(0,Rt-Me),ht,Vt),me(k,T,D,Xt-Me/2,xt,de+Me,Rt)}}return Me>0?lt.stroke=Zt?Zi:es:Zt||(lt._fill=q.width==0?q._fill:q._stroke??q._fill,lt.width=0),lt.fill=Zt?At:es,lt})}function Bd(e,s){let t=ce(s?.alignGaps,0);return(i,n,o,l)=>Yi(i,n,(d,u,m,v,g,y,k,T,M,F,q)=>{[o,l]=Kn(m,o,l);let S=d.pxRound,z=H=>S(y(H,v,F,T)),E=H=>S(k(H,g,q,M)),Z,C,X;v.ori==0?(Z=Xn,X=Cs,C=Ic):(Z=er,X=Fs,C=Nc);let Y=v.dir*(v.ori==0?1:-1),ie=z(u[Y==1?o:l]),K=ie,P=[],J=[];for(let H=Y==1?o:l;H>=o&&H<=l;H+=Y)if(m[H]!=null){let Ee=u[H],oe=z(Ee);P.push(K=oe),J.push(E(m[H]))}let j={stroke:e(P,J,Z,X,C,S),fill:null,clip:null,band:null,gaps:null,flags:Ds},B=j.stroke,[V,ne]=wo(i,n);if(d.fill!=null||V!=0){let H=j.fill=new Path2D(B),mt=d.fillTo(i,n,d.min,d.max,V),Ee=E(mt);X(H,K,Ee),X(H,ie,Ee)}if(!d.spanGaps){let H=[];H.push(...bo(u,m,o,l,Y,z,t)),j.gaps=H=d.gaps(i,n,o,l,H),j.clip=Zn(H,v.ori,T,M,F,q)}return ne!=0&&(j.band=ne==2?[hi(i,n,o,l,B,-1),hi(i,n,o,l,B,1)]:hi(i,n,o,l,B,ne)),j})}function Gd(e){return Bd(Ud,e)}function Ud(e,s,t,i,n,o){let l=e.length;if(l<2)return null;let d=new Path2D;if(t(d,e[0],s[0]),l==2)i(d,e[1],s[1]);else{let u=Array(l),m=Array(l-1),v=Array(l-1),g=Array(l-1);for(let y=0;y<l-1;y++)v[y]=s[y+1]-s[y],g[y]=e[y+1]-e[y],m[y]=v[y]/g[y];u[0]=m[0];for(let y=1;y<l-1;y++)m[y]===0||m[y-1]===0||m[y-1]>0!=m[y]>0?u[y]=0:(u[y]=3*(g[y-1]+g[y])/((2*g[y]+g[y-1])/m[y-1]+(g[y]+2*g[y-1])/m[y]),isFinite(u[y])||(u[y]=0));u[l-1]=m[l-2];for(let y=0;y<l-1;y++)n(d,e[y]+g[y]/3,s[y]+u[y]*g[y]/3,e[y+1]-g[y]/3,s[y+1]-u[y+1]*g[y]/3,e[y+1],s[y+1])}return d}var no=new Set;function sc(){for(let e of no)e.syncRect(!0)}Ls&&(Ui(Tu,Ps,sc),Ui(Eu,Ps,sc,!0),Ui(Bn,Ps,()=>{Ue.pxRatio=ue}));var Kd=Vc(),Yd=zc();function nc(e,s,t,i){return(i?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,l)=>ro(o,l,s,t))}function Qd(e,s){return e.map((t,i)=>i==0?{}:ze({},s,t))}function ro(e,s,t,i){return ze({},s==0?t:i,e)}function qc(e,s,t){return s==null?Rs:[s,t]}var Jd=qc;function Zd(e,s,t){return s==null?Rs:Gn(s,t,po,!0)}function Wc(e,s,t,i){return s==null?Rs:Yn(s,t,e.scales[i].log,!1)}var Xd=Wc;function Bc(e,s,t,i){return s==null?Rs:co(s,t,e.scales[i].log,!1)}var ef=Bc;function tf(e,s,t,i,n){let o=ft(Fa(e),Fa(s)),l=s-e,d=Qt(n/i*l,t);do{let u=t[d],m=i*u/l;if(m>=n&&o+(u<5?Ti.get(u):0)<=17)return[u,m]}while(++d<t.length);return[0,0]}function rc(e){let s,t;return e=e.replace(/(\d+)px/,(i,n)=>(s=Be((t=+n)*ue))+"px"),[e,s,t]}function sf(e){e.show&&[e.font,e.labelFont].forEach(s=>{let t=ye(s[2]*ue,1);s[0]=s[0].replace(/[0-9.]+px/,t+"px"),s[1]=t})}function Ue(e,s,t){let i={mode:ce(e.mode,1)},n=i.mode;function o(r,a,p,f){let h=a.valToPct(r);return f+p*(a.dir==-1?1-h:h)}function l(r,a,p,f){let h=a.valToPct(r);return f+p*(a.dir==-1?h:1-h)}function d(r,a,p,f){return a.ori==0?o(r,a,p,f):l(r,a,p,f)}i.valToPosH=o,i.valToPosV=l;let u=!1;i.status=0;let m=i.root=Nt(cu);if(e.id!=null&&(m.id=e.id),Tt(m,e.class),e.title){let r=Nt(du,m);r.textContent=e.title}let v=Yt("canvas"),g=i.ctx=v.getContext("2d"),y=Nt(fu,m);Ui("click",y,r=>{r.target===T&&($e!=ds||Ae!=fs)&&tt.click(i,r)},!0);let k=i.under=Nt(mu,y);y.appendChild(v);let T=i.over=Nt(hu,y);e=Ms(e);let M=+ce(e.pxAlign,1),F=tc(M);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(i,e)||e)});let q=e.ms||.001,S=i.series=n==1?nc(e.series||[],Ka,Xa,!1):Qd(e.series||[null],Za),z=i.axes=nc(e.axes||[],Ua,Qa,!0),E=i.scales={},Z=i.bands=e.bands||[];Z.forEach(r=>{r.fill=se(r.fill||null),r.dir=ce(r.dir,-1)});let C=n==2?S[1].facets[0].scale:S[0].scale,X={axes:wp,series:fp},Y=(e.drawOrder||["axes","series"]).map(r=>X[r]);function ie(r){let a=r.distr==3?p=>mi(p>0?p:r.clamp(i,p,r.min,r.max,r.key)):r.distr==4?p=>Gr(p,r.asinh):r.distr==100?p=>r.fwd(p):p=>p;return p=>{let f=a(p),{_min:h,_max:w}=r,x=w-h;return(f-h)/x}}function K(r){let a=E[r];if(a==null){let p=(e.scales||tn)[r]||tn;if(p.from!=null){K(p.from);let f=ze({},E[p.from],p,{key:r});f.valToPct=ie(f),E[r]=f}else{a=E[r]=ze({},r==C?Dc:Id,p),a.key=r;let f=a.time,h=a.range,w=Oi(h);if((r!=C||n==2&&!f)&&(w&&(h[0]==null||h[1]==null)&&(h={min:h[0]==null?Da:{mode:1,hard:h[0],soft:h[0]},max:h[1]==null?Da:{mode:1,hard:h[1],soft:h[1]}},w=!1),!w&&Jn(h))){let x=h;h=(_,O,A)=>O==null?Rs:Gn(O,A,x)}a.range=se(h||(f?Jd:r==C?a.distr==3?Xd:a.distr==4?ef:qc:a.distr==3?Wc:a.distr==4?Bc:Zd)),a.auto=se(w?!1:a.auto),a.clamp=se(a.clamp||jd),a._min=a._max=null,a.valToPct=ie(a)}}}K("x"),K("y"),n==1&&S.forEach(r=>{K(r.scale)}),z.forEach(r=>{K(r.scale)});for(let r in e.scales)K(r);let P=E[C],J=P.distr,j,B;P.ori==0?(Tt(m,pu),j=o,B=l):(Tt(m,uu),j=l,B=o);let V={};for(let r in E){let a=E[r];(a.min!=null||a.max!=null)&&(V[r]={min:a.min,max:a.max},a.min=a.max=null)}let ne=e.tzDate||(r=>new Date(Be(r/q))),H=e.fmtDate||mo,mt=q==1?pd(ne):fd(ne),Ee=Wa(ne,qa(q==1?cd:dd,H)),oe=Ga(ne,Ba(hd,H)),me=[],ee=i.legend=ze({},wd,e.legend),I=i.cursor=ze({},$d,{drag:{y:n==2}},e.cursor),He=ee.show,ot=I.show,Pe=ee.markers;ee.idxs=me,Pe.width=se(Pe.width),Pe.dash=se(Pe.dash),Pe.stroke=se(Pe.stroke),Pe.fill=se(Pe.fill);let de,Ht,yt,Me=[],Zt=[],ai,At=!1,gi={};if(ee.live){let r=S[1]?S[1].values:null;At=r!=null,ai=At?r(i,1,0):{_:0};for(let a in ai)gi[a]=lo}if(He)if(de=Yt("table",xu,m),yt=Yt("tbody",null,de),ee.mount(i,de),At){Ht=Yt("thead",null,de,yt);let r=Yt("tr",null,Ht);Yt("th",null,r);for(var Zi in ai)Yt("th",ya,r).textContent=Zi}else Tt(de,ku),ee.live&&Tt(de,_u);let Xi={show:!0},Ns={show:!1};function rn(r,a){if(a==0&&(At||!ee.live||n==2))return Rs;let p=[],f=Yt("tr",$u,yt,yt.childNodes[a]);Tt(f,r.class),r.show||Tt(f,Gi);let h=Yt("th",null,f);if(Pe.show){let _=Nt(Su,h);if(a>0){let O=Pe.width(i,a);O&&(_.style.border=O+"px "+Pe.dash(i,a)+" "+Pe.stroke(i,a)),_.style.background=Pe.fill(i,a)}}let w=Nt(ya,h);r.label instanceof HTMLElement?w.appendChild(r.label):w.textContent=r.label,a>0&&(Pe.show||(w.style.color=r.width>0?Pe.stroke(i,a):Pe.fill(i,a)),lt("click",h,_=>{if(I._lock)return;Fi(_);let O=S.indexOf(r);if((_.ctrlKey||_.metaKey)!=ee.isolate){let A=S.some((R,L)=>L>0&&L!=O&&R.show);S.forEach((R,L)=>{L>0&&ti(L,A?L==O?Xi:Ns:Xi,!0,je.setSeries)})}else ti(O,{show:!r.show},!0,je.setSeries)},!1),ss&&lt($a,h,_=>{I._lock||(Fi(_),ti(S.indexOf(r),hs,!0,je.setSeries))},!1));for(var x in ai){let _=Yt("td",Ou,f);_.textContent="--",p.push(_)}return[f,p]}let Ri=new Map;function lt(r,a,p,f=!0){let h=Ri.get(a)||{},w=I.bind[r](i,a,p,f);w&&(Ui(r,a,h[r]=w),Ri.set(a,h))}function es(r,a,p){let f=Ri.get(a)||{};for(let h in f)(r==null||h==r)&&(Xr(h,a,f[h]),delete f[h]);r==null&&Ri.delete(a)}let ci=0,Mi=0,Q=0,D=0,xe=0,Ve=0,ts=xe,Di=Ve,Xt=Q,Li=D,xt=0,Rt=0,ht=0,Vt=0;i.bbox={};let ur=!1,on=!1,is=!1,Ci=!1,ln=!1,Mt=!1;function dr(r,a,p){(p||r!=i.width||a!=i.height)&&Po(r,a),as(!1),is=!0,on=!0,cs()}function Po(r,a){i.width=ci=Q=r,i.height=Mi=D=a,xe=Ve=0,op(),lp();let p=i.bbox;xt=p.left=Wi(xe*ue,.5),Rt=p.top=Wi(Ve*ue,.5),ht=p.width=Wi(Q*ue,.5),Vt=p.height=Wi(D*ue,.5)}let sp=3;function np(){let r=!1,a=0;for(;!r;){a++;let p=gp(a),f=vp(a);r=a==sp||p&&f,r||(Po(i.width,i.height),on=!0)}}function rp({width:r,height:a}){dr(r,a)}i.setSize=rp;function op(){let r=!1,a=!1,p=!1,f=!1;z.forEach((h,w)=>{if(h.show&&h._show){let{side:x,_size:_}=h,O=x%2,A=h.label!=null?h.labelSize:0,R=_+A;R>0&&(O?(Q-=R,x==3?(xe+=R,f=!0):p=!0):(D-=R,x==0?(Ve+=R,r=!0):a=!0))}}),ji[0]=r,ji[1]=p,ji[2]=a,ji[3]=f,Q-=vi[1]+vi[3],xe+=vi[3],D-=vi[2]+vi[0],Ve+=vi[0]}function lp(){let r=xe+Q,a=Ve+D,p=xe,f=Ve;function h(w,x){switch(w){case 1:return r+=x,r-x;case 2:return a+=x,a-x;case 3:return p-=x,p+x;case 0:return f-=x,f+x}}z.forEach((w,x)=>{if(w.show&&w._show){let _=w.side;w._pos=h(_,w._size),w.label!=null&&(w._lpos=h(_,w.labelSize))}})}if(I.dataIdx==null){let r=I.hover,a=r.skip=new Set(r.skip??[]);a.add(void 0);let p=r.prox=se(r.prox),f=r.bias??=0;I.dataIdx=(h,w,x,_)=>{if(w==0)return x;let O=x,A=p(h,w,x,_)??be,R=A>=0&&A<be,L=P.ori==0?Q:D,G=I.left,pe=s[0],le=s[w];if(a.has(le[x])){O=null;let te=null,W=null,N;if(f==0||f==-1)for(N=x;te==null&&N-- >0;)a.has(le[N])||(te=N);if(f==0||f==1)for(N=x;W==null&&N++<le.length;)a.has(le[N])||(W=N);if(te!=null||W!=null)if(R){let Oe=te==null?-1/0:j(pe[te],P,L,0),Le=W==null?1/0:j(pe[W],P,L,0),Xe=G-Oe,he=Le-G;Xe<=he?Xe<=A&&(O=te):he<=A&&(O=W)}else O=W==null?te:te==null?W:x-te<=W-x?te:W}else R&&Ge(G-j(pe[x],P,L,0))>A&&(O=null);return O}}let Fi=r=>{I.event=r};I.idxs=me,I._lock=!1;let st=I.points;st.show=se(st.show),st.size=se(st.size),st.stroke=se(st.stroke),st.width=se(st.width),st.fill=se(st.fill);let ei=i.focus=ze({},e.focus||{alpha:.3},I.focus),ss=ei.prox>=0,ns=ss&&st.one,Dt=[],rs=[],os=[];function Ao(r,a){let p=st.show(i,a);if(p instanceof HTMLElement)return Tt(p,yu),Tt(p,r.class),li(p,-10,-10,Q,D),T.insertBefore(p,Dt[a]),p}function Ro(r,a){if(n==1||a>0){let p=n==1&&E[r.scale].time,f=r.value;r.value=p?Na(f)?Ga(ne,Ba(f,H)):f||oe:f||Ld,r.label=r.label||(p?Od:Sd)}if(ns||a>0){r.width=r.width==null?1:r.width,r.paths=r.paths||Kd||Iu,r.fillTo=se(r.fillTo||Nd),r.pxAlign=+ce(r.pxAlign,M),r.pxRound=tc(r.pxAlign),r.stroke=se(r.stroke||null),r.fill=se(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let p=Cd(ft(1,r.width),1),f=r.points=ze({},{size:p,width:ft(1,p*.2),stroke:r.stroke,space:p*2,paths:Yd,_stroke:null,_fill:null},r.points);f.show=se(f.show),f.filter=se(f.filter),f.fill=se(f.fill),f.stroke=se(f.stroke),f.paths=se(f.paths),f.pxAlign=r.pxAlign}if(He){let p=rn(r,a);Me.splice(a,0,p[0]),Zt.splice(a,0,p[1]),ee.values.push(null)}if(ot){me.splice(a,0,null);let p=null;ns?a==0&&(p=Ao(r,a)):a>0&&(p=Ao(r,a)),Dt.splice(a,0,p),rs.splice(a,0,0),os.splice(a,0,0)}Ze("addSeries",a)}function ap(r,a){a=a??S.length,r=n==1?ro(r,a,Ka,Xa):ro(r,a,{},Za),S.splice(a,0,r),Ro(S[a],a)}i.addSeries=ap;function cp(r){if(S.splice(r,1),He){ee.values.splice(r,1),Zt.splice(r,1);let a=Me.splice(r,1)[0];es(null,a.firstChild),a.remove()}ot&&(me.splice(r,1),Dt.splice(r,1)[0].remove(),rs.splice(r,1),os.splice(r,1)),Ze("delSeries",r)}i.delSeries=cp;let ji=[!1,!1,!1,!1];function pp(r,a){if(r._show=r.show,r.show){let p=r.side%2,f=E[r.scale];f==null&&(r.scale=p?S[1].scale:C,f=E[r.scale]);let h=f.time;r.size=se(r.size),r.space=se(r.space),r.rotate=se(r.rotate),Oi(r.incrs)&&r.incrs.forEach(x=>{!Ti.has(x)&&Ti.set(x,mc(x))}),r.incrs=se(r.incrs||(f.distr==2?od:h?q==1?ad:ud:Bi)),r.splits=se(r.splits||(h&&f.distr==1?mt:f.distr==3?to:f.distr==4?Pd:Ed)),r.stroke=se(r.stroke),r.grid.stroke=se(r.grid.stroke),r.ticks.stroke=se(r.ticks.stroke),r.border.stroke=se(r.border.stroke);let w=r.values;r.values=Oi(w)&&!Oi(w[0])?se(w):h?Oi(w)?Wa(ne,qa(w,H)):Na(w)?md(ne,w):w||Ee:w||Td,r.filter=se(r.filter||(f.distr>=3&&f.log==10?Md:f.distr==3&&f.log==2?Dd:dc)),r.font=rc(r.font),r.labelFont=rc(r.labelFont),r._size=r.size(i,null,a,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(ji[a]=!0,r._el=Nt(gu,y))}}function zs(r,a,p,f){let[h,w,x,_]=p,O=a%2,A=0;return O==0&&(_||w)&&(A=a==0&&!h||a==2&&!x?Be(Ua.size/3):0),O==1&&(h||x)&&(A=a==1&&!w||a==3&&!_?Be(Qa.size/2):0),A}let Mo=i.padding=(e.padding||[zs,zs,zs,zs]).map(r=>se(ce(r,zs))),vi=i._padding=Mo.map((r,a)=>r(i,a,ji,0)),et,Ke=null,Ye=null,an=n==1?S[0].idxs:null,qt=null,Hs=!1;function Do(r,a){if(s=r??[],i.data=i._data=s,n==2){et=0;for(let p=1;p<S.length;p++)et+=s[p][0].length}else{s.length==0&&(i.data=i._data=s=[[]]),qt=s[0],et=qt.length;let p=s;if(J==2){p=s.slice();let f=p[0]=Array(et);for(let h=0;h<et;h++)f[h]=h}i._data=s=p}if(as(!0),Ze("setData"),J==2&&(is=!0),a!==!1){let p=P;p.auto(i,Hs)?fr():bi(C,p.min,p.max),Ci=Ci||I.left>=0,Mt=!0,cs()}}i.setData=Do;function fr(){Hs=!0;let r,a;n==1&&(et>0?(Ke=an[0]=0,Ye=an[1]=et-1,r=s[0][Ke],a=s[0][Ye],J==2?(r=Ke,a=Ye):r==a&&(J==3?[r,a]=Yn(r,r,P.log,!1):J==4?[r,a]=co(r,r,P.log,!1):P.time?a=r+Be(86400/q):[r,a]=Gn(r,a,po,!0))):(Ke=an[0]=r=null,Ye=an[1]=a=null)),bi(C,r,a)}let cn,ls,mr,hr,gr,vr,wr,br,yr,gt;function Lo(r,a,p,f,h,w){r??=_a,p??=fo,f??="butt",h??=_a,w??="round",r!=cn&&(g.strokeStyle=cn=r),h!=ls&&(g.fillStyle=ls=h),a!=mr&&(g.lineWidth=mr=a),w!=gr&&(g.lineJoin=gr=w),f!=vr&&(g.lineCap=vr=f),p!=hr&&g.setLineDash(hr=p)}function Co(r,a,p,f){a!=ls&&(g.fillStyle=ls=a),r!=wr&&(g.font=wr=r),p!=br&&(g.textAlign=br=p),f!=yr&&(g.textBaseline=yr=f)}function xr(r,a,p,f,h=0){if(f.length>0&&r.auto(i,Hs)&&(a==null||a.min==null)){let w=ce(Ke,0),x=ce(Ye,f.length-1),_=p.min==null?Mu(f,w,x,h,r.distr==3):[p.min,p.max];r.min=Jt(r.min,p.min=_[0]),r.max=ft(r.max,p.max=_[1])}}let Fo={min:null,max:null};function up(){for(let f in E){let h=E[f];V[f]==null&&(h.min==null||V[C]!=null&&h.auto(i,Hs))&&(V[f]=Fo)}for(let f in E){let h=E[f];V[f]==null&&h.from!=null&&V[h.from]!=null&&(V[f]=Fo)}V[C]!=null&&as(!0);let r={};for(let f in V){let h=V[f];if(h!=null){let w=r[f]=Ms(E[f],Hu);if(h.min!=null)ze(w,h);else if(f!=C||n==2)if(et==0&&w.from==null){let x=w.range(i,null,null,f);w.min=x[0],w.max=x[1]}else w.min=be,w.max=-be}}if(et>0){S.forEach((f,h)=>{if(n==1){let w=f.scale,x=V[w];if(x==null)return;let _=r[w];if(h==0){let O=_.range(i,_.min,_.max,w);_.min=O[0],_.max=O[1],Ke=Qt(_.min,s[0]),Ye=Qt(_.max,s[0]),Ye-Ke>1&&(s[0][Ke]<_.min&&Ke++,s[0][Ye]>_.max&&Ye--),f.min=qt[Ke],f.max=qt[Ye]}else f.show&&f.auto&&xr(_,x,f,s[h],f.sorted);f.idxs[0]=Ke,f.idxs[1]=Ye}else if(h>0&&f.show&&f.auto){let[w,x]=f.facets,_=w.scale,O=x.scale,[A,R]=s[h],L=r[_],G=r[O];L!=null&&xr(L,V[_],w,A,w.sorted),G!=null&&xr(G,V[O],x,R,x.sorted),f.min=x.min,f.max=x.max}});for(let f in r){let h=r[f],w=V[f];if(h.from==null&&(w==null||w.min==null)){let x=h.range(i,h.min==be?null:h.min,h.max==-be?null:h.max,f);h.min=x[0],h.max=x[1]}}}for(let f in r){let h=r[f];if(h.from!=null){let w=r[h.from];if(w.min==null)h.min=h.max=null;else{let x=h.range(i,w.min,w.max,f);h.min=x[0],h.max=x[1]}}}let a={},p=!1;for(let f in r){let h=r[f],w=E[f];if(w.min!=h.min||w.max!=h.max){w.min=h.min,w.max=h.max;let x=w.distr;w._min=x==3?mi(w.min):x==4?Gr(w.min,w.asinh):x==100?w.fwd(w.min):w.min,w._max=x==3?mi(w.max):x==4?Gr(w.max,w.asinh):x==100?w.fwd(w.max):w.max,a[f]=p=!0}}if(p){S.forEach((f,h)=>{n==2?h>0&&a.y&&(f._paths=null):a[f.scale]&&(f._paths=null)});for(let f in a)is=!0,Ze("setScale",f);ot&&I.left>=0&&(Ci=Mt=!0)}for(let f in V)V[f]=null}function dp(r){let a=eo(Ke-1,0,et-1),p=eo(Ye+1,0,et-1);for(;r[a]==null&&a>0;)a--;for(;r[p]==null&&p<et-1;)p++;return[a,p]}function fp(){if(et>0){let r=S.some(a=>a._focus)&&gt!=ei.alpha;r&&(g.globalAlpha=gt=ei.alpha),S.forEach((a,p)=>{if(p>0&&a.show&&(jo(p,!1),jo(p,!0),a._paths==null)){let f=gt;gt!=a.alpha&&(g.globalAlpha=gt=a.alpha);let h=n==2?[0,s[p][0].length-1]:dp(s[p]);a._paths=a.paths(i,p,h[0],h[1]),gt!=f&&(g.globalAlpha=gt=f)}}),S.forEach((a,p)=>{if(p>0&&a.show){let f=gt;gt!=a.alpha&&(g.globalAlpha=gt=a.alpha),a._paths!=null&&Io(p,!1);{let h=a._paths!=null?a._paths.gaps:null,w=a.points.show(i,p,Ke,Ye,h),x=a.points.filter(i,p,w,h);(w||x)&&(a.points._paths=a.points.paths(i,p,Ke,Ye,x),Io(p,!0))}gt!=f&&(g.globalAlpha=gt=f),Ze("drawSeries",p)}}),r&&(g.globalAlpha=gt=1)}}function jo(r,a){let p=a?S[r].points:S[r];p._stroke=p.stroke(i,r),p._fill=p.fill(i,r)}function Io(r,a){let p=a?S[r].points:S[r],{stroke:f,fill:h,clip:w,flags:x,_stroke:_=p._stroke,_fill:O=p._fill,_width:A=p.width}=p._paths;A=ye(A*ue,3);let R=null,L=A%2/2;a&&O==null&&(O=A>0?"#fff":_);let G=p.pxAlign==1&&L>0;if(G&&g.translate(L,L),!a){let pe=xt-A/2,le=Rt-A/2,te=ht+A,W=Vt+A;R=new Path2D,R.rect(pe,le,te,W)}a?_r(_,A,p.dash,p.cap,O,f,h,x,w):mp(r,_,A,p.dash,p.cap,O,f,h,x,R,w),G&&g.translate(-L,-L)}function mp(r,a,p,f,h,w,x,_,O,A,R){let L=!1;O!=0&&Z.forEach((G,pe)=>{if(G.series[0]==r){let le=S[G.series[1]],te=s[G.series[1]],W=(le._paths||tn).band;Oi(W)&&(W=G.dir==1?W[0]:W[1]);let N,Oe=null;le.show&&W&&Lu(te,Ke,Ye)?(Oe=G.fill(i,pe)||w,N=le._paths.clip):W=null,_r(a,p,f,h,Oe,x,_,O,A,R,N,W),L=!0}}),L||_r(a,p,f,h,w,x,_,O,A,R)}let No=Ds|so;function _r(r,a,p,f,h,w,x,_,O,A,R,L){Lo(r,a,p,f,h),(O||A||L)&&(g.save(),O&&g.clip(O),A&&g.clip(A)),L?(_&No)==No?(g.clip(L),R&&g.clip(R),un(h,x),pn(r,w,a)):_&so?(un(h,x),g.clip(L),pn(r,w,a)):_&Ds&&(g.save(),g.clip(L),R&&g.clip(R),un(h,x),g.restore(),pn(r,w,a)):(un(h,x),pn(r,w,a)),(O||A||L)&&g.restore()}function pn(r,a,p){p>0&&(a instanceof Map?a.forEach((f,h)=>{g.strokeStyle=cn=h,g.stroke(f)}):a!=null&&r&&g.stroke(a))}function un(r,a){a instanceof Map?a.forEach((p,f)=>{g.fillStyle=ls=f,g.fill(p)}):a!=null&&r&&g.fill(a)}function hp(r,a,p,f){let h=z[r],w;if(f<=0)w=[0,0];else{let x=h._space=h.space(i,r,a,p,f),_=h._incrs=h.incrs(i,r,a,p,f,x);w=tf(a,p,_,f,x)}return h._found=w}function kr(r,a,p,f,h,w,x,_,O,A){let R=x%2/2;M==1&&g.translate(R,R),Lo(_,x,O,A,_),g.beginPath();let L,G,pe,le,te=h+(f==0||f==3?-w:w);p==0?(G=h,le=te):(L=h,pe=te);for(let W=0;W<r.length;W++)a[W]!=null&&(p==0?L=pe=r[W]:G=le=r[W],g.moveTo(L,G),g.lineTo(pe,le));g.stroke(),M==1&&g.translate(-R,-R)}function gp(r){let a=!0;return z.forEach((p,f)=>{if(!p.show)return;let h=E[p.scale];if(h.min==null){p._show&&(a=!1,p._show=!1,as(!1));return}else p._show||(a=!1,p._show=!0,as(!1));let w=p.side,x=w%2,{min:_,max:O}=h,[A,R]=hp(f,_,O,x==0?Q:D);if(R==0)return;let L=h.distr==2,G=p._splits=p.splits(i,f,_,O,A,R,L),pe=h.distr==2?G.map(N=>qt[N]):G,le=h.distr==2?qt[G[1]]-qt[G[0]]:A,te=p._values=p.values(i,p.filter(i,pe,f,R,le),f,R,le);p._rotate=w==2?p.rotate(i,te,f,R):0;let W=p._size;p._size=zt(p.size(i,te,f,r)),W!=null&&p._size!=W&&(a=!1)}),a}function vp(r){let a=!0;return Mo.forEach((p,f)=>{let h=p(i,f,ji,r);h!=vi[f]&&(a=!1),vi[f]=h}),a}function wp(){for(let r=0;r<z.length;r++){let a=z[r];if(!a.show||!a._show)continue;let p=a.side,f=p%2,h,w,x=a.stroke(i,r),_=p==0||p==3?-1:1,[O,A]=a._found;if(a.label!=null){let ct=a.labelGap*_,$t=Be((a._lpos+ct)*ue);Co(a.labelFont[0],x,"center",p==2?"top":xa),g.save(),f==1?(h=w=0,g.translate($t,Be(Rt+Vt/2)),g.rotate((p==3?-Wn:Wn)/2)):(h=Be(xt+ht/2),w=$t);let zi=pc(a.label)?a.label(i,r,O,A):a.label;g.fillText(zi,h,w),g.restore()}if(A==0)continue;let R=E[a.scale],L=f==0?ht:Vt,G=f==0?xt:Rt,pe=a._splits,le=R.distr==2?pe.map(ct=>qt[ct]):pe,te=R.distr==2?qt[pe[1]]-qt[pe[0]]:O,W=a.ticks,N=a.border,Oe=W.show?W.size:0,Le=Be(Oe*ue),Xe=Be((a.alignTo==2?a._size-Oe-a.gap:a.gap)*ue),he=a._rotate*-Wn/180,Ce=F(a._pos*ue),_t=(Le+Xe)*_,at=Ce+_t;w=f==0?at:0,h=f==1?at:0;let Lt=a.font[0],Wt=a.align==1?Ts:a.align==2?qr:he>0?Ts:he<0?qr:f==0?"center":p==3?qr:Ts,si=he||f==1?"middle":p==2?"top":xa;Co(Lt,x,Wt,si);let kt=a.font[1]*a.lineGap,Ct=pe.map(ct=>F(d(ct,R,L,G))),Bt=a._values;for(let ct=0;ct<Bt.length;ct++){let $t=Bt[ct];if($t!=null){f==0?h=Ct[ct]:w=Ct[ct],$t=""+$t;let zi=$t.indexOf(`
`)==-1?[$t]:$t.split(/\n/gm);for(let pt=0;pt<zi.length;pt++){let nl=zi[pt];he?(g.save(),g.translate(h,w+pt*kt),g.rotate(he),g.fillText(nl,0,0),g.restore()):g.fillText(nl,h,w+pt*kt)}}}W.show&&kr(Ct,W.filter(i,le,r,A,te),f,p,Ce,Le,ye(W.width*ue,3),W.stroke(i,r),W.dash,W.cap);let ni=a.grid;ni.show&&kr(Ct,ni.filter(i,le,r,A,te),f,f==0?2:1,f==0?Rt:xt,f==0?Vt:ht,ye(ni.width*ue,3),ni.stroke(i,r),ni.dash,ni.cap),N.show&&kr([Ce],[1],f==0?1:0,f==0?1:2,f==1?Rt:xt,f==1?Vt:ht,ye(N.width*ue,3),N.stroke(i,r),N.dash,N.cap)}Ze("drawAxes")}function as(r){S.forEach((a,p)=>{p>0&&(a._paths=null,r&&(n==1?(a.min=null,a.max=null):a.facets.forEach(f=>{f.min=null,f.max=null})))})}let dn=!1,$r=!1,Vs=[];function bp(){$r=!1;for(let r=0;r<Vs.length;r++)Ze(...Vs[r]);Vs.length=0}function cs(){dn||(Ku(zo),dn=!0)}function yp(r,a=!1){dn=!0,$r=a,r(i),zo(),a&&Vs.length>0&&queueMicrotask(bp)}i.batch=yp;function zo(){if(ur&&(up(),ur=!1),is&&(np(),is=!1),on){if(Te(k,Ts,xe),Te(k,"top",Ve),Te(k,Js,Q),Te(k,Zs,D),Te(T,Ts,xe),Te(T,"top",Ve),Te(T,Js,Q),Te(T,Zs,D),Te(y,Js,ci),Te(y,Zs,Mi),v.width=Be(ci*ue),v.height=Be(Mi*ue),z.forEach(({_el:r,_show:a,_size:p,_pos:f,side:h})=>{if(r!=null)if(a){let w=h===3||h===0?p:0,x=h%2==1;Te(r,x?"left":"top",f-w),Te(r,x?"width":"height",p),Te(r,x?"top":"left",x?Ve:xe),Te(r,x?"height":"width",x?D:Q),Zr(r,Gi)}else Tt(r,Gi)}),cn=ls=mr=gr=vr=wr=br=yr=hr=null,gt=1,Bs(!0),xe!=ts||Ve!=Di||Q!=Xt||D!=Li){as(!1);let r=Q/Xt,a=D/Li;if(ot&&!Ci&&I.left>=0){I.left*=r,I.top*=a,ps&&li(ps,Be(I.left),0,Q,D),us&&li(us,0,Be(I.top),Q,D);for(let p=0;p<Dt.length;p++){let f=Dt[p];f!=null&&(rs[p]*=r,os[p]*=a,li(f,zt(rs[p]),zt(os[p]),Q,D))}}if(Se.show&&!ln&&Se.left>=0&&Se.width>0){Se.left*=r,Se.width*=r,Se.top*=a,Se.height*=a;for(let p in Ar)Te(ms,p,Se[p])}ts=xe,Di=Ve,Xt=Q,Li=D}Ze("setSize"),on=!1}ci>0&&Mi>0&&(g.clearRect(0,0,v.width,v.height),Ze("drawClear"),Y.forEach(r=>r()),Ze("draw")),Se.show&&ln&&(fn(Se),ln=!1),ot&&Ci&&(Ni(null,!0,!1),Ci=!1),ee.show&&ee.live&&Mt&&(Er(),Mt=!1),u||(u=!0,i.status=1,Ze("ready")),Hs=!1,dn=!1}i.redraw=(r,a)=>{is=a||!1,r!==!1?bi(C,P.min,P.max):cs()};function Sr(r,a){let p=E[r];if(p.from==null){if(et==0){let f=p.range(i,a.min,a.max,r);a.min=f[0],a.max=f[1]}if(a.min>a.max){let f=a.min;a.min=a.max,a.max=f}if(et>1&&a.min!=null&&a.max!=null&&a.max-a.min<1e-16)return;r==C&&p.distr==2&&et>0&&(a.min=Qt(a.min,s[0]),a.max=Qt(a.max,s[0]),a.min==a.max&&a.max++),V[r]=a,ur=!0,cs()}}i.setScale=Sr;let Or,Tr,ps,us,Ho,Vo,ds,fs,qo,Wo,$e,Ae,wi=!1,tt=I.drag,Qe=tt.x,Je=tt.y;ot&&(I.x&&(Or=Nt(wu,T)),I.y&&(Tr=Nt(bu,T)),P.ori==0?(ps=Or,us=Tr):(ps=Tr,us=Or),$e=I.left,Ae=I.top);let Se=i.select=ze({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),ms=Se.show?Nt(vu,Se.over?T:k):null;function fn(r,a){if(Se.show){for(let p in r)Se[p]=r[p],p in Ar&&Te(ms,p,r[p]);a!==!1&&Ze("setSelect")}}i.setSelect=fn;function xp(r){if(S[r].show)He&&Zr(Me[r],Gi);else if(He&&Tt(Me[r],Gi),ot){let p=ns?Dt[0]:Dt[r];p!=null&&li(p,-10,-10,Q,D)}}function bi(r,a,p){Sr(r,{min:a,max:p})}function ti(r,a,p,f){a.focus!=null&&Op(r),a.show!=null&&S.forEach((h,w)=>{w>0&&(r==w||r==null)&&(h.show=a.show,xp(w),n==2?(bi(h.facets[0].scale,null,null),bi(h.facets[1].scale,null,null)):bi(h.scale,null,null),cs())}),p!==!1&&Ze("setSeries",r,a),f&&Gs("setSeries",i,r,a)}i.setSeries=ti;function _p(r,a){ze(Z[r],a)}function kp(r,a){r.fill=se(r.fill||null),r.dir=ce(r.dir,-1),a=a??Z.length,Z.splice(a,0,r)}function $p(r){r==null?Z.length=0:Z.splice(r,1)}i.addBand=kp,i.setBand=_p,i.delBand=$p;function Sp(r,a){S[r].alpha=a,ot&&Dt[r]!=null&&(Dt[r].style.opacity=a),He&&Me[r]&&(Me[r].style.opacity=a)}let pi,yi,Ii,hs={focus:!0};function Op(r){if(r!=Ii){let a=r==null,p=ei.alpha!=1;S.forEach((f,h)=>{if(n==1||h>0){let w=a||h==0||h==r;f._focus=a?null:w,p&&Sp(h,w?1:ei.alpha)}}),Ii=r,p&&cs()}}He&&ss&&lt(Sa,de,r=>{I._lock||(Fi(r),Ii!=null&&ti(null,hs,!0,je.setSeries))});function ii(r,a,p){let f=E[a];p&&(r=r/ue-(f.ori==1?Ve:xe));let h=Q;f.ori==1&&(h=D,r=h-r),f.dir==-1&&(r=h-r);let w=f._min,x=f._max,_=r/h,O=w+(x-w)*_,A=f.distr;return A==3?As(10,O):A==4?Fu(O,f.asinh):A==100?f.bwd(O):O}function Tp(r,a){let p=ii(r,C,a);return Qt(p,s[0],Ke,Ye)}i.valToIdx=r=>Qt(r,s[0]),i.posToIdx=Tp,i.posToVal=ii,i.valToPos=(r,a,p)=>E[a].ori==0?o(r,E[a],p?ht:Q,p?xt:0):l(r,E[a],p?Vt:D,p?Rt:0),i.setCursor=(r,a,p)=>{$e=r.left,Ae=r.top,Ni(null,a,p)};function Bo(r,a){Te(ms,Ts,Se.left=r),Te(ms,Js,Se.width=a)}function Go(r,a){Te(ms,"top",Se.top=r),Te(ms,Zs,Se.height=a)}let qs=P.ori==0?Bo:Go,Ws=P.ori==1?Bo:Go;function Ep(){if(He&&ee.live)for(let r=n==2?1:0;r<S.length;r++){if(r==0&&At)continue;let a=ee.values[r],p=0;for(let f in a)Zt[r][p++].firstChild.nodeValue=a[f]}}function Er(r,a){if(r!=null&&(r.idxs?r.idxs.forEach((p,f)=>{me[f]=p}):zu(r.idx)||me.fill(r.idx),ee.idx=me[0]),He&&ee.live){for(let p=0;p<S.length;p++)(p>0||n==1&&!At)&&Pp(p,me[p]);Ep()}Mt=!1,a!==!1&&Ze("setLegend")}i.setLegend=Er;function Pp(r,a){let p=S[r],f=r==0&&J==2?qt:s[r],h;At?h=p.values(i,r,a)??gi:(h=p.value(i,a==null?null:f[a],r,a),h=h==null?gi:{_:h}),ee.values[r]=h}function Ni(r,a,p){qo=$e,Wo=Ae,[$e,Ae]=I.move(i,$e,Ae),I.left=$e,I.top=Ae,ot&&(ps&&li(ps,Be($e),0,Q,D),us&&li(us,0,Be(Ae),Q,D));let f,h=Ke>Ye;pi=be,yi=null;let w=P.ori==0?Q:D,x=P.ori==1?Q:D;if($e<0||et==0||h){f=I.idx=null;for(let _=0;_<S.length;_++){let O=Dt[_];O!=null&&li(O,-10,-10,Q,D)}ss&&ti(null,hs,!0,r==null&&je.setSeries),ee.live&&(me.fill(f),Mt=!0)}else{let _,O,A;n==1&&(_=P.ori==0?$e:Ae,O=ii(_,C),f=I.idx=Qt(O,s[0],Ke,Ye),A=j(s[0][f],P,w,0));let R=-10,L=-10,G=0,pe=0,le=!0,te="",W="";for(let N=n==2?1:0;N<S.length;N++){let Oe=S[N],Le=me[N],Xe=Le==null?null:n==1?s[N][Le]:s[N][1][Le],he=I.dataIdx(i,N,f,O),Ce=he==null?null:n==1?s[N][he]:s[N][1][he];if(Mt=Mt||Ce!=Xe||he!=Le,me[N]=he,N>0&&Oe.show){let _t=he==null?-10:he==f?A:j(n==1?s[0][he]:s[N][0][he],P,w,0),at=Ce==null?-10:B(Ce,n==1?E[Oe.scale]:E[Oe.facets[1].scale],x,0);if(ss&&Ce!=null){let Lt=P.ori==1?$e:Ae,Wt=Ge(ei.dist(i,N,he,at,Lt));if(Wt<pi){let si=ei.bias;if(si!=0){let kt=ii(Lt,Oe.scale),Ct=Ce>=0?1:-1,Bt=kt>=0?1:-1;Bt==Ct&&(Bt==1?si==1?Ce>=kt:Ce<=kt:si==1?Ce<=kt:Ce>=kt)&&(pi=Wt,yi=N)}else pi=Wt,yi=N}}if(Mt||ns){let Lt,Wt;P.ori==0?(Lt=_t,Wt=at):(Lt=at,Wt=_t);let si,kt,Ct,Bt,ni,ct,$t=!0,zi=st.bbox;if(zi!=null){$t=!1;let pt=zi(i,N);Ct=pt.left,Bt=pt.top,si=pt.width,kt=pt.height}else Ct=Lt,Bt=Wt,si=kt=st.size(i,N);if(ct=st.fill(i,N),ni=st.stroke(i,N),ns)N==yi&&pi<=ei.prox&&(R=Ct,L=Bt,G=si,pe=kt,le=$t,te=ct,W=ni);else{let pt=Dt[N];pt!=null&&(rs[N]=Ct,os[N]=Bt,Ma(pt,si,kt,$t),Aa(pt,ct,ni),li(pt,zt(Ct),zt(Bt),Q,D))}}}}if(ns){let N=ei.prox,Oe=Ii==null?pi<=N:pi>N||yi!=Ii;if(Mt||Oe){let Le=Dt[0];Le!=null&&(rs[0]=R,os[0]=L,Ma(Le,G,pe,le),Aa(Le,te,W),li(Le,zt(R),zt(L),Q,D))}}}if(Se.show&&wi)if(r!=null){let[_,O]=je.scales,[A,R]=je.match,[L,G]=r.cursor.sync.scales,pe=r.cursor.drag;if(Qe=pe._x,Je=pe._y,Qe||Je){let{left:le,top:te,width:W,height:N}=r.select,Oe=r.scales[L].ori,Le=r.posToVal,Xe,he,Ce,_t,at,Lt=_!=null&&A(_,L),Wt=O!=null&&R(O,G);Lt&&Qe?(Oe==0?(Xe=le,he=W):(Xe=te,he=N),Ce=E[_],_t=j(Le(Xe,L),Ce,w,0),at=j(Le(Xe+he,L),Ce,w,0),qs(Jt(_t,at),Ge(at-_t))):qs(0,w),Wt&&Je?(Oe==1?(Xe=le,he=W):(Xe=te,he=N),Ce=E[O],_t=B(Le(Xe,G),Ce,x,0),at=B(Le(Xe+he,G),Ce,x,0),Ws(Jt(_t,at),Ge(at-_t))):Ws(0,x)}else Rr()}else{let _=Ge(qo-Ho),O=Ge(Wo-Vo);if(P.ori==1){let G=_;_=O,O=G}Qe=tt.x&&_>=tt.dist,Je=tt.y&&O>=tt.dist;let A=tt.uni;A!=null?Qe&&Je&&(Qe=_>=A,Je=O>=A,!Qe&&!Je&&(O>_?Je=!0:Qe=!0)):tt.x&&tt.y&&(Qe||Je)&&(Qe=Je=!0);let R,L;Qe&&(P.ori==0?(R=ds,L=$e):(R=fs,L=Ae),qs(Jt(R,L),Ge(L-R)),Je||Ws(0,x)),Je&&(P.ori==1?(R=ds,L=$e):(R=fs,L=Ae),Ws(Jt(R,L),Ge(L-R)),Qe||qs(0,w)),!Qe&&!Je&&(qs(0,0),Ws(0,0))}if(tt._x=Qe,tt._y=Je,r==null){if(p){if(sl!=null){let[_,O]=je.scales;je.values[0]=_!=null?ii(P.ori==0?$e:Ae,_):null,je.values[1]=O!=null?ii(P.ori==1?$e:Ae,O):null}Gs(Wr,i,$e,Ae,Q,D,f)}if(ss){let _=p&&je.setSeries,O=ei.prox;Ii==null?pi<=O&&ti(yi,hs,!0,_):pi>O?ti(null,hs,!0,_):yi!=Ii&&ti(yi,hs,!0,_)}}Mt&&(ee.idx=f,Er()),a!==!1&&Ze("setCursor")}let xi=null;Object.defineProperty(i,"rect",{get(){return xi==null&&Bs(!1),xi}});function Bs(r=!1){r?xi=null:(xi=T.getBoundingClientRect(),Ze("syncRect",xi))}function Uo(r,a,p,f,h,w,x){I._lock||wi&&r!=null&&r.movementX==0&&r.movementY==0||(Pr(r,a,p,f,h,w,x,!1,r!=null),r!=null?Ni(null,!0,!0):Ni(a,!0,!1))}function Pr(r,a,p,f,h,w,x,_,O){if(xi==null&&Bs(!1),Fi(r),r!=null)p=r.clientX-xi.left,f=r.clientY-xi.top;else{if(p<0||f<0){$e=-10,Ae=-10;return}let[A,R]=je.scales,L=a.cursor.sync,[G,pe]=L.values,[le,te]=L.scales,[W,N]=je.match,Oe=a.axes[0].side%2==1,Le=P.ori==0?Q:D,Xe=P.ori==1?Q:D,he=Oe?w:h,Ce=Oe?h:w,_t=Oe?f:p,at=Oe?p:f;if(le!=null?p=W(A,le)?d(G,E[A],Le,0):-10:p=Le*(_t/he),te!=null?f=N(R,te)?d(pe,E[R],Xe,0):-10:f=Xe*(at/Ce),P.ori==1){let Lt=p;p=f,f=Lt}}O&&(a==null||a.cursor.event.type==Wr)&&((p<=1||p>=Q-1)&&(p=Wi(p,Q)),(f<=1||f>=D-1)&&(f=Wi(f,D))),_?(Ho=p,Vo=f,[ds,fs]=I.move(i,p,f)):($e=p,Ae=f)}let Ar={width:0,height:0,left:0,top:0};function Rr(){fn(Ar,!1)}let Ko,Yo,Qo,Jo;function Zo(r,a,p,f,h,w,x){wi=!0,Qe=Je=tt._x=tt._y=!1,Pr(r,a,p,f,h,w,x,!0,!1),r!=null&&(lt(Br,Qr,Xo,!1),Gs(ka,i,ds,fs,Q,D,null));let{left:_,top:O,width:A,height:R}=Se;Ko=_,Yo=O,Qo=A,Jo=R}function Xo(r,a,p,f,h,w,x){wi=tt._x=tt._y=!1,Pr(r,a,p,f,h,w,x,!1,!0);let{left:_,top:O,width:A,height:R}=Se,L=A>0||R>0,G=Ko!=_||Yo!=O||Qo!=A||Jo!=R;if(L&&G&&fn(Se),tt.setScale&&L&&G){let pe=_,le=A,te=O,W=R;if(P.ori==1&&(pe=O,le=R,te=_,W=A),Qe&&bi(C,ii(pe,C),ii(pe+le,C)),Je)for(let N in E){let Oe=E[N];N!=C&&Oe.from==null&&Oe.min!=be&&bi(N,ii(te+W,N),ii(te,N))}Rr()}else I.lock&&(I._lock=!I._lock,Ni(a,!0,r!=null));r!=null&&(es(Br,Qr),Gs(Br,i,$e,Ae,Q,D,null))}function Ap(r,a,p,f,h,w,x){if(I._lock)return;Fi(r);let _=wi;if(wi){let O=!0,A=!0,R=10,L,G;P.ori==0?(L=Qe,G=Je):(L=Je,G=Qe),L&&G&&(O=$e<=R||$e>=Q-R,A=Ae<=R||Ae>=D-R),L&&O&&($e=$e<ds?0:Q),G&&A&&(Ae=Ae<fs?0:D),Ni(null,!0,!0),wi=!1}$e=-10,Ae=-10,me.fill(null),Ni(null,!0,!0),_&&(wi=_)}function el(r,a,p,f,h,w,x){I._lock||(Fi(r),fr(),Rr(),r!=null&&Gs(Oa,i,$e,Ae,Q,D,null))}function tl(){z.forEach(sf),dr(i.width,i.height,!0)}Ui(Bn,Ps,tl);let gs={};gs.mousedown=Zo,gs.mousemove=Uo,gs.mouseup=Xo,gs.dblclick=el,gs.setSeries=(r,a,p,f)=>{let h=je.match[2];p=h(i,a,p),p!=-1&&ti(p,f,!0,!1)},ot&&(lt(ka,T,Zo),lt(Wr,T,Uo),lt($a,T,r=>{Fi(r),Bs(!1)}),lt(Sa,T,Ap),lt(Oa,T,el),no.add(i),i.syncRect=Bs);let mn=i.hooks=e.hooks||{};function Ze(r,a,p){$r?Vs.push([r,a,p]):r in mn&&mn[r].forEach(f=>{f.call(null,i,a,p)})}(e.plugins||[]).forEach(r=>{for(let a in r.hooks)mn[a]=(mn[a]||[]).concat(r.hooks[a])});let il=(r,a,p)=>p,je=ze({key:null,setSeries:!1,filters:{pub:ja,sub:ja},scales:[C,S[1]?S[1].scale:null],match:[Ia,Ia,il],values:[null,null]},I.sync);je.match.length==2&&je.match.push(il),I.sync=je;let sl=je.key,Mr=Lc(sl);function Gs(r,a,p,f,h,w,x){je.filters.pub(r,a,p,f,h,w,x)&&Mr.pub(r,a,p,f,h,w,x)}Mr.sub(i);function Rp(r,a,p,f,h,w,x){je.filters.sub(r,a,p,f,h,w,x)&&gs[r](null,a,p,f,h,w,x)}i.pub=Rp;function Mp(){Mr.unsub(i),no.delete(i),Ri.clear(),Xr(Bn,Ps,tl),m.remove(),de?.remove(),Ze("destroy")}i.destroy=Mp;function Dr(){Ze("init",e,s),Do(s||e.data,!1),V[C]?Sr(C,V[C]):fr(),ln=Se.show&&(Se.width>0||Se.height>0),Ci=Mt=!0,dr(e.width,e.height)}return S.forEach(Ro),z.forEach(pp),t?t instanceof HTMLElement?(t.appendChild(m),Dr()):t(i,Dr):Dr(),i}Ue.assign=ze;Ue.fmtNum=uo;Ue.rangeNum=Gn;Ue.rangeLog=Yn;Ue.rangeAsinh=co;Ue.orient=Yi;Ue.pxRatio=ue;Ue.join=Uu;Ue.fmtDate=mo,Ue.tzDate=nd;Ue.sync=Lc;{Ue.addGap=zd,Ue.clipGaps=Zn;let e=Ue.paths={points:zc};e.linear=Vc,e.stepped=qd,e.bars=Wd,e.spline=Gd}var Gc='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var Uc=220,xo=86400,of=.25,lf=Ue.paths.bars?.({size:[.6,24]}),Ei=class extends ys{constructor(){super(...arguments);this.days=[];this.span=28;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=this.days.slice(-this.span),i=c("overview.chart_summary",{days:this.span,rate:it(Cr(t))});return b`<div id="plot" role="img" aria-label=${i}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return b`<span><i class="line"></i>${c("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${c("overview.single_day")}</span>
      <span><i class="bar"></i>${c("overview.judged_actions")}</span>`}reading({date:t,success_rate:i,outcomes:n,sample_size:o}){let l={day:Lr(t),rate:it(i),good:n.positive,size:o};return c(o?"overview.day_reading":"overview.day_without",l)}series(){let t=this.days.map((n,o)=>Cr(this.days.slice(Math.max(o+1-7,0),o+1))),i=this.days.slice(-this.span);return[i.map(n=>Date.parse(n.date)/1e3),i.map(n=>n.sample_size),t.slice(-this.span),i.map(n=>n.success_rate)]}draw(){let t={width:this.clientWidth,height:Uc},i=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):i&&(this.plot=new Ue({...t,...this.options()},this.series(),i))}options(){let t=getComputedStyle(this),i=u=>t.getPropertyValue(`--${u}-color`),[n,o,l]=[i("primary"),i("divider"),i("card-background")],d={stroke:i("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:u})=>this.point(u.idx)]},scales:{x:{time:!1,range:(u,m,v)=>[m-xo/2,v+xo/2]},y:{range:[0,1]},count:{range:(u,m,v)=>[0,Math.max(v,1)/of]}},axes:[{...d,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(u=>u*xo),values:(u,m)=>m.map(v=>Lr(v*1e3))},{...d,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(u,m)=>m.map(it)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:lf},{stroke:n,width:2.5,points:{show:!1},paths:Ue.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:n,fill:l}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};Ei.styles=[An,Al(Gc),ve`
      #plot {
        height: ${Uc}px;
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
    `],U([Gt({attribute:!1})],Ei.prototype,"days",2),U([Gt({attribute:!1})],Ei.prototype,"span",2),U([qe()],Ei.prototype,"pointed",2),Ei=U([_e("jarvis-learning-trend-chart")],Ei);var Kc=["observed","prompted","acted_in"],af={yes:["good",gn],partly:["fair",ul],no:["bad",vs],not_needed:["plain",yn]},_o="/config/voice-assistants/assistants",ko="/config/integrations/integration/jarvis_learning",cf={learning_off:"/config/entities?domain=jarvis_learning",acting_off:ko,rules_off:ko,agent_behind_gone:ko,bypassed:_o,agent_gone:_o,language_unread:_o,no_assist_api:"/config/integrations/dashboard",prompt_unread:"/config/integrations/dashboard",core_changed:"/config/repairs"},nn=class extends we{constructor(){super(...arguments);this.assistants=new ge(this,"assistant/list",["assistants"])}render(){let t=ke(this.assistants,({items:i})=>i.length?Re(i,n=>this.row(n)):b`<p class="muted">${c("assistants.none")}</p>`);return re(c("assistants.title"),t,{hint:c("assistants.hint")})}row(t){let{name:i,agent:n,language:o}=t,l=new Set(Kc.flatMap(v=>t[v].reasons)),d=[...l].filter(v=>!c.has("assistants.remedy",v)),u=[...l].filter(v=>!d.includes(v)),m=v=>{let{works:g}=t[v],[y,k]=af[g];return Ie(c.of(`assistants.${v}`,g),y,k)};return b`<article class="stack" aria-label=${i}>
      <div class="row wrap">
        <div class="grow name">
          <h3 class="strong">${i}</h3>
          <p class="quiet">
            ${De(n,Hl(o),...d.map(v=>c.of("assistants.reason",v)))}
          </p>
        </div>
        <div class="row wrap verdicts">${Kc.map(m)}</div>
      </div>
      ${u.map(v=>this.problem(v))}
    </article>`}problem(t){let i=this.status.is_admin&&cf[t];return b`<p class="inset">
      ${c.of("assistants.reason",t)} ${c.of("assistants.remedy",t)}
      ${i?b`<a href=${i}>${c("assistants.go_there")}</a>`:$}
    </p>`}};nn.styles=[Ne,ve`
      .name {
        flex-basis: 200px;
      }
      .verdicts {
        gap: 4px;
      }
      a {
        white-space: nowrap;
      }
    `],nn=U([_e("jarvis-learning-assistants")],nn);var pf=["ask","react","repeat"];function Yc(){let e=(t,i)=>b`<li class="row top">
      <span class="badge">${i+1}</span>
      <div class="grow">
        <h3 class="strong">${c(`overview.step_${t}`)}</h3>
        <p class="muted">${c(`overview.step_${t}_text`)}</p>
      </div>
    </li>`,s=b`<ol class="list">
    ${pf.map(e)}
  </ol>`;return re(c("overview.first_steps"),s,{hint:c("overview.first_steps_hint")})}var uf=10;function Qc(e,s){if(!s.length)return b`<p class="muted">${c("overview.no_actions")}</p>`;let t=[...new Set(s.map(n=>n.area))],i=It(t.map(n=>[n??"",Kt(e,n)]));return Nn(i,Ss(),([n,o],[l,d])=>{let u=s.find(T=>(T.area??"")===n&&T.period===l);if(u?.success_rate==null)return b`<span class="cell">${Il}</span>`;let[m,v,g]=[it(u.success_rate),u.outcomes.positive,u.sample_size],y=new URLSearchParams(n in e.areas?{area:n,period:l}:{period:l}),k=c("overview.cell",{room:o,when:d,rate:m,good:v,size:g});return b`<a
      class="cell"
      href="${xs}/activity?${y}"
      title=${k}
      aria-label=${k}
      style=${En(df(u.success_rate,g))}
      >${m}<small>${v}/${g}</small></a
    >`})}function df(e,s){let t=Math.max(e-.5,0)*4,[i,n]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${n}) ${o}%, var(--${i}))`,"--strength":`${18+24*Math.min(s/uf,1)}%`}}var ff=[7,28,56],mf=[...Wl,"mitigations","reports","settings"],Pi=class extends we{constructor(){super(...arguments);this.span=28;this.overview=new ge(this,"overview/get",mf,()=>({days:60,language:vt()}))}render(){return ke(this.overview,t=>b`<div class="stack page">
        <jarvis-learning-assistants
          .session=${this.session}
          .status=${this.status}
        ></jarvis-learning-assistants>
        ${t.cells.length?$:Yc()}
        ${hf(t)?this.ownPart(t):this.figures(t)}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?$:re(c("overview.you"),this.people(t))}figures(t){let i=ff.map(l=>[`${l}`,c("overview.days",{count:l})]),n=Ln(c("overview.span"),i,`${this.span}`,l=>this.span=+l),o=b`<jarvis-learning-trend-chart
      .days=${t.days}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return b`<div class="tiles">${Bl(t,"card")}</div>
      <div class="columns even">
        ${re(c("overview.over_time"),o,{tools:n})}
        ${re(c("overview.heat_map"),Qc(this.hass,t.cells),{hint:c("overview.heat_map_hint")})}
      </div>
      <div class="thirds">
        ${re(c(this.status.is_admin?"overview.people":"overview.you"),this.people(t.persons))}
        ${re(c("overview.quality"),this.quality(t.quality))}
        ${re(c("overview.mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return b`<p class="muted">${c("overview.no_person")}</p>`;let i=t.map(n=>({...n,id:n.person}));return Re(i,({person:n,success_rate:o,sample_size:l,rules:d,quality:u})=>{let m=Fe(this.hass,n),v=u!==null&&c("overview.answer_score",{score:it(u)}),y=n===this.status.person?c("overview.forget_me"):c("overview.forget_person",{name:m}),k=()=>bt(this.session,{title:y,text:c("overview.forget_text")},{person:n});return b`<div class="row">
        ${$i(this.hass,n)}
        ${this.share(m,o,De(c("overview.actions",{count:l}),c("common.rules",{count:d}),v))}
        ${We(y,ws,k)}
      </div>`})}quality(t){let i=([n,{success:o,sample_size:l}])=>this.share(c.of("overview.category",n),l?o/l:null,c("overview.answers",{good:o,size:l}));return b`<div class="stack">${Object.entries(t).map(i)}</div>`}share(t,i,n){return b`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${it(i)}</b></div>
      ${_s(i,Pn(i))}<span class="quiet">${n}</span>
    </div>`}mitigations(t){return t.length?Re(t,i=>{let n=i.entity_ids.map(l=>nt(this.hass,l)).join(", "),o=c.of("overview.error",i.error_type,{what:n||ut(i.action_type)});return b`<div class="row top">
        <span class="badge fair">${dt(_l)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${c.of("overview.mitigation",i.mitigation)}</p>
          <p class="quiet">${c("overview.until",{time:Ft(i.until)})}</p>
        </div>
      </div>`}):jt(c("overview.no_mitigation"),"good",al)}report(t){let i=b`<a class="button" href="${xs}/reports"
      >${c("overview.all_reports")}</a
    >`,n=t?jn(t.text):b`<p class="muted">${c("overview.no_report")}</p>`,o=t?`${ri(t.start)} – ${ri(t.end)}`:"";return re(c("overview.latest_report"),n,{hint:o,tools:i})}};Pi.styles=[Ne,zn,Gl,ve`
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
    `],U([qe()],Pi.prototype,"span",2),Pi=U([_e("jarvis-learning-overview")],Pi);function hf({cells:e,quality:s,rules:t,mitigations:i,report:n}){let o=[...Object.values(s).map(({total:l})=>l),...Object.values(t)];return!e.length&&!i.length&&!n&&!o.some(Boolean)}var gf=["thresholds","adjustments","proposals","settings"],ir=class extends we{constructor(){super(...arguments);this.values=new ge(this,"threshold/list",gf);this.proposals=this.moves("proposals",()=>({language:vt()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,i){return new ge(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...i()}:null)}render(){return b`<div class="stack page">
      ${ke(this.proposals,({items:t})=>this.pending(t))}
      ${ke(this.values,t=>this.inForce(t))}
      ${ke(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let i=t.filter(({status:l})=>l==="pending"),n=(l,d)=>()=>this.session.act("proposal/resolve",{proposal_id:l,approve:d}),o=l=>b`${Jc(l)}
        <div class="row buttons">
          ${ae(c("reports.reject"),n(l.id,!1))}
          ${ae(c("panel.approve"),n(l.id,!0),"tonal")}
        </div>`;return i.length?re(c("reports.proposals"),Re(i,o)):$}inForce({enabled:t,items:i}){let n=()=>this.session.act("threshold/analyze",{},u=>c("reports.analyzed",{changes:u.adjustments.length,proposals:u.proposals.length})),o=i.map(u=>({...u,id:u.threshold})),l=b`<div class="stack" style="--gap: 12px">
      ${t?$:jt(c("reports.switched_off"),"plain",wl)}
      ${Re(o,u=>this.threshold(u))}
    </div>`,d=t&&this.status.is_admin?ae(c("reports.analyze"),n):$;return re(c("reports.thresholds"),l,{hint:c("reports.thresholds_hint"),tools:d})}threshold({threshold:t,can_roll_back:i,...n}){let[o,l]=[c.of("reports.name",t),m=>$o(t,m)],d={lowest:l(n.lowest),highest:l(n.highest),usual:l(n.default)},u=()=>this.session.act("threshold/rollback",{threshold:t},()=>c("reports.rolled_back"));return b`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${c("reports.bounds",d)}</p>
      </div>
      ${i&&this.status.is_admin?We(c("reports.roll_back"),$n,u):$}
      <span class="strong">${l(n.value)}</span>
    </div>`}audit({items:t,total:i}){let n=i?[Re(t,Jc),this.pager(i)]:b`<p class="muted">${c("reports.no_changes")}</p>`;return re(c("reports.trail"),n)}};ir=U([_e("jarvis-learning-thresholds")],ir);function Jc({threshold:e,old:s,new:t,reason:i,cause:n,time:o}){return b`<div class="row top">
      <h3 class="grow">${c.of("reports.name",e)}</h3>
      <span>${$o(e,s)} → ${$o(e,t)}</span>
    </div>
    <p>${i}</p>
    <p class="quiet">${De(Ft(o),n&&c.of("reports.cause",n))}</p>`}function $o(e,s){return e.endsWith("_hours")?c("reports.hours",{amount:Ut(s)}):e.endsWith("_seconds")?c("reports.minutes",{amount:Ut(s/60)}):it(e.endsWith("_percent")?s/100:s)}var Qi=class extends we{constructor(){super(...arguments);this.reports=new ge(this,"record/list",["reports"],()=>({kind:"reports"}))}render(){let t=()=>this.session.act("report/generate",{language:vt()},()=>c("reports.written")),i=ke(this.reports,({items:n})=>n.length?Re(n,o=>this.report(o,o===n[0])):Ot(vn,c("reports.empty"),c("reports.empty_text")));return b`<div class="columns">
      ${re(c("reports.reports"),i,{tools:ae(c("reports.write"),t,"tonal",bs)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:i,text:n,source:o,figures:l},d){let u=l.success_rate;return b`<details ?open=${d}>
      <summary>
        <span class="strong">${ri(t)} – ${ri(i)}</span>
        ${Ie(it(u),Pn(u))}
      </summary>
      <div class="stack">
        ${jn(n)}
        <p class="quiet">${c(`reports.by_${o}`)}</p>
      </div>
    </details>`}};Qi.styles=[Ne,ve`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],Qi=U([_e("jarvis-learning-reports")],Qi);var So="nobody";function sr({person:e}){return e??So}function nr(e,{is_admin:s,person:t}){let i=t?[[t,Fe(e,t)]]:[];return[...s?ki(e):i,[So,c("rules.unknown_speaker")]]}function rr(e){return e===So?"":e}function or(){return Cl.map(({code:e,name:s})=>[e,s])}var vf=["rules","corrections","knowledge","mitigations","feedback","settings"],js=class extends we{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:""};this.preview=new ge(this,"prompt/preview",vf,()=>({...this.wanted,person:rr(this.person)}))}get person(){return this.wanted.person||sr(this.status)}render(){let{wanted:t,hass:i}=this,n=d=>u=>this.wanted={...this.wanted,[d]:u},o=[["",c("rules.house_language")],...or()],l=b`<div class="stack">
      <div class="fields pairs">
        ${wt(c("panel.person"),nr(i,this.status),this.person,n("person"))}
        ${wt(c("rules.spoken_in"),[["",c("rules.nowhere")],...rt(i)],t.spoken_in,n("spoken_in"))}
        ${wt(c("panel.period"),[["",c("rules.now")],...Ss()],t.period,n("period"))}
        ${wt(c("rules.language"),o,t.language,n("language"))}
      </div>
      ${oi(c("rules.sentence"),n("text"))}
      ${ke(this.preview,({prompt:d})=>d?b`<pre class="inset" tabindex="0">${d}</pre>
              <p class="quiet">${c("rules.length",{count:d.length})}</p>`:b`<p class="inset muted">${c("rules.told_nothing")}</p>`)}
    </div>`;return re(c("rules.preview"),l,{hint:c("rules.preview_hint")})}};js.styles=[Ne,ve`
      pre {
        max-height: max(200px, 100vh - 480px);
        overflow-y: auto;
        margin: 4px 0 0;
        font: 12px/1.6 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `],U([qe()],js.prototype,"wanted",2),js=U([_e("jarvis-learning-prompt-preview")],js);var Zc=["target","value","phrase"];function Oo(e){return{kind:e?.type==="phrase"?"phrase":e?.attribute?"value":"target",person:e?.person??"",action_type:e?.action_type??"set_light",target:e?.to_entity??e?.to_area??"",attribute:e?.attribute??"",value:`${e?.value??""}`,area:e?.area??"",direction:e?.direction??"",spoken_in:e?.spoken_in??"",periods:e?.periods??[...di],phrase:e?.phrase??"",commands:""}}function lr(e){let{kind:s,action_type:t,target:i,attribute:n,area:o,spoken_in:l,periods:d}=e;if(s==="phrase"){let v=e.commands.split(`
`).flatMap(g=>g.trim()||[]);return{phrase:e.phrase.trim(),commands:v.length?v:""}}let u={action_type:t,spoken_in:l,periods:d};if(s==="target")return{...u,[i.includes(".")?"to_entity":"to_area"]:i};let m=n==="position"?e.direction:"";return{...u,attribute:n,value:Number(e.value),area:o,direction:m}}function Xc(e,s){let t=lr(Oo(e)),i=Object.entries(lr(s)).filter(([n,o])=>JSON.stringify(o)!==JSON.stringify(t[n]??""));return Object.fromEntries(i.map(([n,o])=>[n,o===""?null:o]))}function ep(e,s,t,i){let n=Oo(i),o=async()=>{if(n.kind==="target"&&!n.target)throw new Error(c("rules.pick_target"));if(n.kind==="value"&&!n.attribute)throw new Error(c("rules.pick_devices"));if(n.kind!=="phrase"&&!n.periods.length)throw new Error(c("rules.pick_period"));if(!i)return await e.call("rule/add",{...lr(n),person:n.person}),e.tell(c("rules.now_approved"));let l=Xc(i,n);Object.keys(l).length&&await e.call("rule/update",{rule_id:i.id,...l})};St(e,{title:c(i?"rules.edit":"rules.add"),body:l=>new To(e.hass,n,t,l).render(s,i),confirm:c("panel.save"),submit:o})}var To=class{constructor(s,t,i,n){this.hass=s;this.draft=t;this.kinds=i;this.redraw=n}render(s,t){let{kind:i}=this.draft,n=Zc.filter(d=>!t||d==="phrase"==(i==="phrase")),o=n.map(d=>[d,c(`rules.kind_${d}`)]),l=[["",c("common.household")],...ki(this.hass)];return[n.length>1?this.choice(c("rules.kind"),"kind",o):$,b`<p class="quiet">${c(`rules.kind_${i}_hint`)}</p>`,i==="phrase"?this.phrase(t):i==="value"?this.value():this.target(),i==="phrase"?$:this.scope(t),s.is_admin&&!t?this.choice(c("rules.owner"),"person",l):$]}target(){let{hass:s,draft:t}=this,i=`${Tn(t.action_type)}.`,n=Object.keys(s.states).filter(l=>l.startsWith(i)),o=[["",c("rules.choose")],...rt(s).map(([l,d])=>[l,c("rules.whole_area",{name:d})]),...It(n.map(l=>[l,nt(s,l)]))];return b`<div class="fields">
      ${this.deviceKinds(this.kinds)} ${this.choice(c("rules.target"),"target",o)}
    </div>`}value(){let{hass:s,draft:t}=this,i=this.kinds.filter(({attributes:u})=>u.length),n=i.find(u=>u.action_type===t.action_type)?.attributes??[];t.attribute||=n[0]??"";let o=n.map(u=>[u,c.of("common.attribute",u)]),l=[["",c("rules.direction_any")],["on",c("rules.direction_on")],["off",c("rules.direction_off")]],d=c("rules.value",{unit:ql(s,t.attribute)});return b`<div class="fields pairs">
      ${this.deviceKinds(i)}
      ${this.choice(c("rules.devices_in"),"area",[["",c("rules.any_room")],...rt(s)])}
      ${this.choice(c("rules.attribute"),"attribute",o)}
      ${Fr(d,"number",t.value,this.setter("value"))}
      ${t.attribute==="position"?this.choice(c("rules.direction"),"direction",l):$}
    </div>`}phrase(s){let{phrase:t,commands:i}=this.draft;return b`${Fr(c("rules.phrase"),"text",t,this.setter("phrase"))}
    ${sa(c("rules.commands"),i,this.setter("commands"),{required:!s})}
    ${s?b`<p class="quiet">${c("rules.commands_kept",{summary:s.summary})}</p>`:$}`}scope(s){let{draft:t}=this,i=s&&!s.in_areas&&!s.spoken_in,n=["",c(i?"rules.nowhere":"rules.any_room")],o=l=>{let d=()=>{t.periods=di.filter(u=>t.periods.includes(u)!==(u===l)),this.redraw()};return b`<label class="choice row">
        <input type="checkbox" .checked=${t.periods.includes(l)} @change=${d} />
        ${c(`panel.period_${l}`)}
      </label>`};return b`${this.choice(c("rules.spoken_in"),"spoken_in",[n,...rt(this.hass)])}
      <div role="group" aria-label=${c("panel.period")}>
        <span class="field">${c("panel.period")}</span>
        <div class="row wrap" style="gap: 0">${di.map(o)}</div>
      </div>`}deviceKinds(s){let{draft:t}=this,i=new Set([...s.map(o=>o.action_type),t.action_type]),n=It([...i].map(o=>[o,ut(o)]));return wt(c("rules.devices"),n,t.action_type,o=>{t.target.includes(".")&&(t.target=""),t.attribute="",this.setter("action_type")(o)})}choice(s,t,i){let n=this.draft[t],l=n&&!i.some(([d])=>d===n)?[[n,Kt(this.hass,n)]]:[];return wt(s,[...i,...l],n,this.setter(t))}setter(s){return t=>{Object.assign(this.draft,{[s]:t}),this.redraw()}}};function ar(e){return e.periods.length===di.length?c("rules.all_day"):new Intl.ListFormat(vt()).format(e.periods.map(s=>c(`rules.in_${s}`)))}function cr(e,s){let t=c(`rules.origin_${s.origin}`,{day:ri(s.time)});return s.taught_in?c("rules.taught_in",{when:t,room:Kt(e,s.taught_in)}):t}function tp(e,s){let t=s.evidence.length;if(!t&&s.origin==="taught")return $;if(!t)return b`<p class="quiet">${c("rules.no_evidence")}</p>`;let i=t-s.corrections.length;return b`<details>
    <summary>${c("rules.evidence",{count:t})}</summary>
    ${Re(s.corrections,n=>wf(e,n))}
    ${i?b`<p class="quiet">${c("rules.hidden",{count:i})}</p>`:$}
  </details>`}function wf(e,s){let{request:t,text:i,to_area:n,to_entity:o,attribute:l,value:d}=s,u=l?Us(e,l,d??0):o?nt(e,o):Kt(e,n),m=[t,i].flatMap(v=>v?c("panel.quoted",{text:v}):[]);return b`<p class="text">${m.join(" → ")}</p>
    <p class="quiet">
      ${De(Ft(s.time),c.of("rules.source",s.source,{wanted:u}))}
    </p>`}var bf=["rules","flags","settings"],yf={done:"good",refused:"fair",passed_on:"plain"},Is=class extends we{constructor(){super(...arguments);this.rules=[];this.wanted={text:"",person:"",spoken_in:"",language:vt()};this.preview=new ge(this,"sentence/preview",bf,()=>this.wanted.text?{...this.wanted,person:rr(this.speaker)}:null)}get speaker(){return this.wanted.person||sr(this.status)}render(){let{wanted:t,hass:i}=this,n=l=>d=>this.wanted={...this.wanted,[l]:d},o=b`<div class="stack">
      ${oi(c("rules.try_sentence"),n("text"))}
      <div class="fields">
        ${wt(c("rules.spoken_in"),[["",c("rules.nowhere")],...rt(i)],t.spoken_in,n("spoken_in"))}
        ${wt(c("rules.speaker"),nr(i,this.status),this.speaker,n("person"))}
        ${wt(c("rules.language"),or(),t.language,n("language"))}
      </div>
      <div aria-live="polite">${ke(this.preview,l=>this.answer(l))}</div>
    </div>`;return re(c("rules.try"),o,{hint:c("rules.try_hint")})}answer({result:t,text:i,entity_ids:n,rule_ids:o}){let l=n.map(u=>nt(this.hass,u)).join(", "),d=this.rules.filter(({id:u})=>o.includes(u));return b`<div class="inset stack">
      <div>${Ie(c(`rules.try_${t}`),yf[t])}</div>
      <p class="text">${i}</p>
      ${l?b`<p class="quiet">${c("rules.try_devices",{names:l})}</p>`:$}
      ${d.map(({summary:u})=>b`<p class="quiet">${c("rules.try_rule",{summary:u})}</p>`)}
    </div>`}};U([Gt({attribute:!1})],Is.prototype,"rules",2),U([qe()],Is.prototype,"wanted",2),Is=U([_e("jarvis-learning-sentence-preview")],Is);function ip(e,s,t){if(!s.length)return $;let i=Re(s,n=>xf(e,n,t));return re(c("rules.withdrawn"),i,{hint:c(s.every(t)?"rules.withdrawn_hint":"rules.withdrawn_hint_member")})}function xf(e,s,t){let{hass:i}=e,{id:n,summary:o,previous_status:l}=s,d={title:c("rules.forget"),text:`${o}

${c("rules.forget_withdrawn_text")}`},u=()=>bt(e,d,{kind:"withdrawn_rules",id:n}),m=()=>e.act("rule/set_status",{rule_id:n,status:l},()=>c(`rules.now_${l}`)),v=De(Fe(i,s.person),ar(s),cr(i,s),l==="approved"&&c("rules.was_approved"),c("rules.withdrawn_on",{day:ri(s.withdrawn)})),g=b`<div class="row wrap buttons">
    ${ae(c("panel.forget"),u,"danger")} ${ae(c("rules.restore"),m,"tonal")}
  </div>`;return b`<div class="stack">
    <div class="row top">
      ${$i(i,s.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${v}</p>
        <p>${c.of("rules.reason",s.reason)}</p>
      </div>
    </div>
    ${t(s)?g:$}
  </div>`}var _f=["rules","withdrawn_rules","corrections"],Ji=class extends we{constructor(){super(...arguments);this.rules=new ge(this,"rule/list",_f,()=>({language:vt()}));this.kinds=new ge(this,"device_kind/list",[])}render(){return b`<div class="columns">
      <jarvis-learning-sentence-preview
        .session=${this.session}
        .status=${this.status}
        .rules=${this.rules.data?.items??[]}
      ></jarvis-learning-sentence-preview>
      <div class="stack page rules">
        ${ke(this.rules,({items:t,withdrawn:i})=>[this.heading(t.length),t.length||!i.length?this.cards(t):$,ip(this.session,i,n=>this.mayChange(n))])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}heading(t){let i=this.kinds.data&&(this.status.is_admin||this.status.person);return b`<div class="row">
      <p class="grow strong">${c("common.rules",{count:t})}</p>
      ${i?ae(c("rules.add"),()=>this.edit(),"filled",bs):$}
    </div>`}edit(t){ep(this.session,this.status,this.kinds.data?.items??[],t)}cards(t){if(!t.length){let i=Ot(bn,c("common.no_rules"),c("common.no_rules_text"));return b`<div class="card">${i}</div>`}return Os(t,i=>i.id,i=>this.rule(i))}rule(t){let i=De(Fe(this.hass,t.person),ar(t),cr(this.hass,t));return b`<article class="card stack">
      <div class="row top">
        ${$i(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.summary}</h2>
          <p class="quiet">${i}</p>
        </div>
        ${Ul(t)}
      </div>
      ${t.awaits_approval?jt(c("rules.awaits_approval"),"fair"):$}
      <div class="figures inset">
        ${t.origin==="taught"?$:kf(t)}
        ${pr(c("rules.after"),Ut(t.mistakes_after))}
        ${pr(c("rules.followed"),Ut(t.followed))}
      </div>
      ${tp(this.hass,t)}
      ${this.mayChange(t)?b`<div class="row wrap buttons">${this.buttons(t)}</div>`:$}
    </article>`}buttons(t){let{id:i,summary:n,status:o,awaits_approval:l}=t,d={title:c("rules.forget"),text:`${n}

${c("rules.forget_text")}`},u=()=>bt(this.session,d,{kind:"rules",id:i}),m=(g,y,k="")=>{let T={rule_id:i,status:y};return ae(g,()=>this.session.act("rule/set_status",T,()=>c(`rules.now_${y}`)),k)},v={active:[m(c("panel.disable"),"disabled"),m(c("panel.approve"),"approved","tonal")],approved:[m(c("panel.disable"),"disabled"),m(c("rules.withdraw"),"active"),l?m(c("rules.approve_again"),"approved","tonal"):$],disabled:[m(c("panel.enable"),"active","tonal")]};return[ae(c("panel.forget"),u,"danger"),ae(c("panel.edit"),()=>this.edit(t)),v[o]]}};Ji.styles=[Ne,ve`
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
    `],Ji=U([_e("jarvis-learning-rules")],Ji);function kf({confidence:e,mistakes_before:s}){return[pr(c("common.confidence"),it(e),_s(e)),pr(c("rules.before"),Ut(s))]}function pr(e,s,t=$){return b`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${s}${t}</div>
  </div>`}var Eo=[{name:"overview",path:El,view:Pi},{name:"activity",path:wn,view:Si},{name:"rules",path:bn,view:Ji},{name:"fixes",path:Pl,view:qi},{name:"feedback",path:dl,view:Vi},{name:"knowledge",path:hn,view:fi},{name:"reports",path:vn,view:Qi}],$f=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],Ai=class extends ys{constructor(){super(...arguments);this.narrow=!1;this.looks="";this.session=new jl(this);this.status=new ge(this,"status/get",$f)}set hass(t){this.session.follow(t),this.looks=Ll(t)}get tab(){return Eo.find(({name:t})=>t===this.route?.path.split("/")[1])??Eo[0]}async scheduleUpdate(){await Fl("shared","panel"),super.scheduleUpdate()}render(){if(!this.looks)return $;let{data:t,error:i}=this.status,n=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>Dl(this,"hass-toggle-menu");return b`<header id="bar">
        <div class="row title">
          ${n?We(c("panel.menu"),bl,o):$}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${c("panel.views")}>${Eo.map(l=>this.link(l))}</nav>
      </header>
      <main class="stack page">
        ${i?jt(i):t?this.content(t):$}
      </main>`}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({block:"nearest",inline:"center"})}link(t){let i=this.status.data?.waiting[t.name];return b`<a
      href="${xs}/${t.name}"
      aria-current=${t===this.tab?"page":$}
    >
      ${dt(t.path)}${c(`panel.view_${t.name}`)}
      ${i?b`<span class="count" title=${c("panel.waiting")}>${i}</span>`:$}
    </a>`}content(t){let{simulated_until:i,recording:n}=t,o=i&&c("panel.simulated",{time:Ft(i)});return b`${o?jt(o,"info",vl):$}
    ${n?$:jt(c("panel.paused"),"fair",xl)}
    ${this.view(t)}`}view(t){let i=this.tab.name+this.looks;return this.shown?.key!==i&&(this.shown={key:i,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};Ai.styles=[Ne,na,ve`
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
    `],U([Gt({type:Boolean})],Ai.prototype,"narrow",2),U([Gt({attribute:!1})],Ai.prototype,"route",2),U([qe()],Ai.prototype,"looks",2),Ai=U([_e("jarvis-learning-panel")],Ai);export{Ai as Panel};
