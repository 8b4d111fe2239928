import{$ as Cl,A as ys,Aa as Ie,B as _l,Ba as ks,C as kl,Ca as Ai,D as ki,Da as jt,E as $l,Ea as De,F as $i,Fa as ke,G as Sl,Ga as Ri,H as Ol,Ha as Cr,I as Si,Ia as Wl,J as Tl,Ja as Bl,K as El,Ka as Gl,L as Pl,La as Ul,M as Al,N as ve,O as b,P as Vn,Q as $,R as Rl,S as Ml,T as xs,U as _e,V as Gt,W as qe,X as _s,Y as Dl,Z as Ll,_ as ge,a as rl,aa as it,b as ol,ba as Fl,c as gi,ca as c,d as vi,da as jl,e as ll,ea as Il,f as al,fa as Ut,g as cl,ga as nt,h as pl,ha as Nl,i as ul,ia as on,j as ws,ja as zl,k as dl,ka as Ft,l as fl,la as Lr,m as bs,ma as dn,n as ml,na as Oi,o as wi,oa as Ti,p as hl,pa as rt,q as gl,qa as Kt,r as vl,ra as Fe,s as bi,sa as Hl,t as wl,ta as Ei,u as yi,ua as Vl,v as bl,va as dt,w as xi,wa as ql,x as yl,xa as Ys,y as xl,ya as Pi,z as _i,za as ft}from"./chunk-KADEY33Q.js";import{a as U}from"./chunk-JFKSI6I7.js";var{I:Dp}=Rl,Kl=e=>e;var Ql=e=>e.strings===void 0,Yl=()=>document.createComment(""),$s=(e,s,t)=>{let n=e._$AA.parentNode,i=s===void 0?e._$AB:s._$AA;if(t===void 0){let o=n.insertBefore(Yl(),i),l=n.insertBefore(Yl(),i);t=new Dp(o,l,e,e.options)}else{let o=t._$AB.nextSibling,l=t._$AM,d=l!==e;if(d){let u;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(u=e._$AU)!==l._$AU&&t._$AP(u)}if(o!==i||d){let u=t._$AA;for(;u!==o;){let m=Kl(u).nextSibling;Kl(n).insertBefore(u,i),u=m}}}return t},kn=(e,s,t=e)=>(e._$AI(s,t),e),Lp={},Mi=(e,s=Lp)=>e._$AH=s,Jl=e=>e._$AH,Di=e=>{e._$AR(),e._$AA.remove()};var Zl=Oi(class extends Ti{constructor(e){if(super(e),e.type!==dn.PROPERTY&&e.type!==dn.ATTRIBUTE&&e.type!==dn.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ql(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[s]){if(s===Vn||s===$)return s;let t=e.element,n=e.name;if(e.type===dn.PROPERTY){if(s===t[n])return Vn}else if(e.type===dn.BOOLEAN_ATTRIBUTE){if(!!s===t.hasAttribute(n))return Vn}else if(e.type===dn.ATTRIBUTE&&t.getAttribute(n)===s+"")return Vn;return Mi(e),s}});var fn=["morning","afternoon","evening","night"],Li=["positive","partial","negative","neutral"];var Cp=250,Xl=new WeakMap;function ea(e){return async({currentTarget:s})=>{let t=s;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function ae(e,s,t="",n){return b`<button type="button" class=${t} @click=${ea(s)}>
    ${n?ft(n):$}${e}
  </button>`}function We(e,s,t,{disabled:n=!1,pressed:i}={}){return b`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${i??$}
    ?disabled=${n}
    @click=${ea(t)}
  >
    ${ft(s)}
  </button>`}function Ci(e,s,t,n){let i=([o,l])=>b`<button aria-pressed=${o===t} @click=${()=>n(o)}>${l}</button>`;return b`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${s.map(i)}
  </div>`}function ta(e,s,t,n){return b`<label class="field">
    ${e}
    <select name=${s} aria-label=${e} @change=${o=>n?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function wt(e,s,t,n){let i=([o,l])=>b`<option value=${o} .selected=${Zl(o===t)}>${l}</option>`;return ta(e,"",s.map(i),n)}function Fi(e,s,t){let n=([i,o])=>b`<option value=${i}>${o}</option>`;return ta(e,s,t.map(n))}function Ss(e,s,{value:t="",required:n=!0}={}){return b`<label class="field">
    ${e}
    <textarea
      name=${s}
      rows="4"
      maxlength="10000"
      ?required=${n}
      .value=${t}
    ></textarea>
  </label>`}function na(e){return s=>e(s.target.value)}function Fr(e,s,t,n){return b`<label class="field">
    ${e}
    <input type=${s} step="any" required value=${t} @input=${na(n)} />
  </label>`}function sa(e,s,t,{required:n=!0}={}){return b`<label class="field">
    ${e}
    <textarea rows="3" ?required=${n} .value=${s} @input=${na(t)}></textarea>
  </label>`}function ji(e,s,t,n,i=!1){return b`<label class="choice row">
    <input type="radio" name=${e} value=${s} ?checked=${i} required />
    <span class="grow">${t}<br /><span class="quiet">${n}</span></span>
  </label>`}function ln(e,s){return b`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${n=>{let i=n.currentTarget;clearTimeout(Xl.get(i)),Xl.set(i,setTimeout(()=>s(i.value.trim()),Cp))}} />
  </label>`}function It(e){return e.sort((s,t)=>s[1].localeCompare(t[1]))}function ot(e){return It(Object.values(e.areas).map(s=>[s.area_id,s.name]))}function $n(e){let s=Object.keys(e.states).filter(t=>t.startsWith("person."));return It(s.map(t=>[t,rt(e,t)]))}function Os(){return fn.map(e=>[e,c(`panel.period_${e}`)])}var ia=ve`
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
`;function St(e,s){let t=document.createElement("dialog"),n={busy:!1,error:""},i=()=>Ml(l(),t),o=async d=>{if(d.preventDefault(),n.busy)return;let u=Object.fromEntries(new FormData(d.target));Object.assign(n,{busy:!0,error:""}),i();try{await s.submit(u,i),t.close()}catch(m){if(!t.open)return e.complain(m);Object.assign(n,{busy:!1,error:await e.explain(m)}),i()}},l=()=>b`<form class="stack" @submit=${o}>
      <h2>${s.title}</h2>
      ${s.body(i)} ${n.error?jt(n.error):$}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${c("panel.cancel")}</button>
        <button class="filled ${s.danger?"danger":""}" aria-busy=${n.busy}>
          ${s.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",s.title),t.addEventListener("close",()=>t.remove()),t.addEventListener("keydown",d=>d.stopPropagation()),i(),e.host.shadowRoot?.append(t),t.showModal()}function bt(e,{title:s,text:t,command:n="record/forget"},i){St(e,{title:s,body:()=>b`<p class="text">${t}</p>`,confirm:c("panel.forget"),danger:!0,submit:()=>e.call(n,i)})}var Fp=ve`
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
`,Ne=[Ri,Fp,jp];var ra=(e,s,t)=>{let n=new Map;for(let i=s;i<=t;i++)n.set(e[i],i);return n},Ts=Oi(class extends Ti{constructor(e){if(super(e),e.type!==dn.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,s,t){let n;t===void 0?t=s:s!==void 0&&(n=s);let i=[],o=[],l=0;for(let d of e)i[l]=n?n(d,l):l,o[l]=t(d,l),l++;return{values:o,keys:i}}render(e,s,t){return this.dt(e,s,t).values}update(e,[s,t,n]){let i=Jl(e),{values:o,keys:l}=this.dt(s,t,n);if(!Array.isArray(i))return this.ut=l,o;let d=this.ut??=[],u=[],m,v,g=0,y=i.length-1,k=0,T=o.length-1;for(;g<=y&&k<=T;)if(i[g]===null)g++;else if(i[y]===null)y--;else if(d[g]===l[k])u[k]=kn(i[g],o[k]),g++,k++;else if(d[y]===l[T])u[T]=kn(i[y],o[T]),y--,T--;else if(d[g]===l[T])u[T]=kn(i[g],o[T]),$s(e,u[T+1],i[g]),g++,T--;else if(d[y]===l[k])u[k]=kn(i[y],o[k]),$s(e,i[g],i[y]),y--,k++;else if(m===void 0&&(m=ra(l,k,T),v=ra(d,g,y)),m.has(d[g]))if(m.has(d[y])){let M=v.get(l[k]),F=M!==void 0?i[M]:null;if(F===null){let q=$s(e,i[g]);kn(q,o[k]),u[k]=q}else u[k]=kn(F,o[k]),$s(e,i[g],F),i[M]=null;k++}else Di(i[y]),y--;else Di(i[g]),g++;for(;k<=T;){let M=$s(e,u[T+1]);kn(M,o[k]),u[k++]=M}for(;g<=y;){let M=i[g++];M!==null&&Di(M)}return this.ut=l,Mi(e,u),Vn}});var Qs=20;function re(e,s,{hint:t="",tools:n=$}={}){return b`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?b`<p class="quiet">${t}</p>`:$}
      </div>
      ${n}
    </header>
    ${s}
  </section>`}function Re(e,s){return b`<ul class="list">
    ${Ts(e,n=>n.id,n=>b`<li>${s(n)}</li>`)}
  </ul>`}function Ot(e,s,t){return b`<div class="empty stack">
    <span class="badge">${ft(e)}</span>
    <h3 class="strong">${s}</h3>
    <p>${t}</p>
  </div>`}function Sn(e,s){let t=s?[...Fe(e,s)][0]:ft(rl);return b`<span class="badge ${s?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function oa(e,s,t){if(s<=Qs&&e===0)return $;let n=Math.min(e+Qs,s),i=()=>t(Math.max(e-Qs,0));return b`<nav class="row buttons" aria-label=${c("panel.pages")}>
    <span class="quiet"
      >${c("panel.range",{first:Math.min(e+1,n),last:n,total:s})}</span
    >
    ${We(c("panel.previous"),cl,i,{disabled:e===0})}
    ${We(c("panel.next"),pl,()=>t(n),{disabled:n>=s})}
  </nav>`}function Ii(e){let s=t=>{let[n="",...i]=t.split(`
`);if(!i.length||!i.every(l=>l.startsWith("- ")))return b`<p class="text">${t}</p>`;let o=n.startsWith("- ");return b`<div class="grow">
      ${o?$:b`<h3>${n}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[n,...i]:i).map(l=>b`<li>${l.slice(2)}</li>`)}
      </ul>
    </div>`};return b`<div class="stack">${e.split(/\n{2,}/).map(s)}</div>`}var we=class extends xs{constructor(){super(...arguments);this.offset=0}static{this.styles=Ne}get hass(){return this.session.hass}get page(){return{language:it(),limit:Qs,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return oa(this.offset,t,n=>{this.offset=n,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};U([Gt({attribute:!1})],we.prototype,"session",2),U([Gt({attribute:!1})],we.prototype,"status",2),U([qe()],we.prototype,"offset",2);var Ir={positive:["good",vi],partial:["fair",Ol],negative:["bad",ws],neutral:["plain",xi]},jr=3,la=3;function aa(e,s){let{hass:t}=e,{exchange:n,spoken_in:i}=s,o=s.person?Fe(t,s.person):c("activity.someone"),l=n?n.text??c("panel.no_transcript"):c("activity.no_turn");return b`<article class="turn">
    ${Sn(t,s.person)}
    <div class="grow">
      <p class="quiet">${De(Nl(s.time),o,i&&Kt(t,i))}</p>
      <p class=${n?.text?"strong":"muted"}>${l}</p>
      <p class="muted">${n?.reply}</p>
    </div>
    <div class="actions stack">
      ${s.actions.map(d=>Ip(e,d))}
      ${n&&!s.actions.length?Hp(n.result):$}
    </div>
    <div class="thumbs row">${n?Vp(e,s):$}</div>
  </article>`}function Ip(e,s){let t=s.pending?Ie(c("activity.watching"),"info",Sl):Ie(c(`activity.verdict_${s.outcome}`),...Ir[s.outcome]);return b`<div class="action inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${ca(e.hass,s)}</div>
      <p class="quiet">${Np(e.hass,s)}</p>
    </div>
    ${We(c("activity.put_right"),_i,()=>qp(e,s))}
  </div>`}function ca(e,{entity_ids:s,action_type:t,...n}){let i=s.slice(0,jr).map(v=>rt(e,v));s.length>jr&&i.push(c("activity.more",{count:s.length-jr}));let o=Object.entries(n.values).map(([v,g])=>Ys(e,v,g)),l=`${Ei(t)}_`,d=c.has("activity.direction",`${l}on`),u=n.direction&&c.of("activity.direction",(d?l:"")+n.direction),m=d?u&&!((n.values.position??0)%100):n.direction==="off";return De(i.join(", ")||dt(t),u,...m?[]:o)}function Np(e,s){if(s.pending)return c("activity.watching_text");if(s.revised)return c("activity.revised");let t=[s.applied_rule_ids.length&&c("activity.by_rule"),!s.final&&c("activity.not_final")];return[zp(e,s),...t].filter(Boolean).join(" ")}function zp(e,{reason:s,attribute:t,value:n,evidence:i}){if(s==="adjusted"&&t&&n!==null)return c("activity.adjusted_to",{value:Ys(e,t,n)});let o=i==="none"&&(s==="undone"||s==="adjusted");return c.of(o?"activity.late":"activity.reason",s)}function Hp(e){return e==="neutral"?$:e==="success"?b`<div class="answered">
      ${Ie(c("activity.result_success"),...Ir.positive)}
    </div>`:b`<div class="action inset">
    ${Ie(c.of("activity.result",e),...Ir.negative)}
    <p class="quiet">${c.of("activity.because",e)}</p>
  </div>`}function Vp(e,{id:s,rating:t}){let[n,i]=[(t??0)>la,!!t&&t<la],o=()=>n||e.act("feedback/submit",{rating:"up",turn_id:s},()=>c("activity.noted")),l=()=>St(e,{title:c("activity.what_was_wrong"),body:()=>Ss(c("activity.comment"),"comment",{required:!1}),confirm:c("activity.send"),submit:d=>e.call("feedback/submit",{...d,rating:"down",turn_id:s})});return[We(c("activity.thumbs_up"),n?$l:$i,o,{pressed:n}),We(c("activity.thumbs_down"),i?kl:ki,l,{pressed:i})]}function qp(e,s){let t=n=>{let i=!s.pending&&n===s.outcome;return ji("outcome",n,c(`activity.verdict_${n}`),c(`activity.means_${n}`),i)};St(e,{title:c("activity.put_right"),body:()=>b`<p>${ca(e.hass,s)}</p>
        <div role="radiogroup" aria-label=${c("panel.outcome")}>${Li.map(t)}</div>
        <p class="quiet">${c("activity.put_right_hint")}</p>`,confirm:c("panel.save"),submit:n=>e.call("outcome/set",{...n,id:s.id})})}var Wp=["person","area","period","outcome","search"],Bp=["exchanges","outcomes","pending","feedback"];function Gp(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var On=class extends we{constructor(){super(...arguments);this.filters=Gp();this.turns=new ge(this,"activity/list",Bp,()=>({...this.page,...this.filters}))}render(){let t=[...Li,"failed"].map(i=>[i,c.of("activity.verdict",i)]),n=this.status.is_admin;return b`<div class="stack page">
      <div class="card fields" role="search">
        ${ln(c("panel.search"),i=>this.filter("search",i))}
        ${n?this.choice("person",$n(this.hass)):$}
        ${this.choice("area",ot(this.hass))} ${this.choice("period",Os())}
        ${this.choice("outcome",t)}
      </div>
      ${ke(this.turns,i=>this.days(i))}
    </div>`}choice(t,n){let i=[["",c("panel.all")],...n];return wt(c(`panel.${t}`),i,this.filters[t]??"",o=>this.filter(t,o))}filter(t,n){this.filters={...this.filters,[t]:n},this.offset=0}days({items:t,total:n}){if(!n)return b`<div class="card">${this.nothingFound()}</div>`;let i=new Map;for(let l of t){let d=zl(l.time);i.set(d,[...i.get(d)??[],l])}let o=([l,d])=>b`<section class="card" aria-label=${l}>
        <header><h2>${l}</h2></header>
        ${Re(d,u=>aa(this.session,u))}
      </section>`;return b`${[...i].map(o)} ${this.pager(n)}`}nothingFound(){return Wp.some(t=>this.filters[t])?Ot(gl,c("panel.no_match"),c("activity.no_match_text")):Ot(bi,c("activity.empty"),c(this.status.is_admin?"activity.empty_text":"activity.empty_own_text"))}};On.styles=[Ne,ve`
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
    `],U([qe()],On.prototype,"filters",2),On=U([_e("jarvis-learning-activity")],On);function Js(e){return e.behaviour||e.text}function Nr({status:e}){let s={pending:"fair",approved:"good",disabled:"plain"};return Ie(c(`knowledge.status_${e}`),s[e])}function zr(e,{id:s},t){return e.act("knowledge/update",{id:s,status:t})}function Hr(e,s){let t=c(s.type==="lesson"?"knowledge.behaviour":"knowledge.text");St(e,{title:c("knowledge.edit"),body:()=>Ss(t,"text",{value:Js(s)}),confirm:c("panel.save"),submit:n=>e.call("knowledge/update",{...n,id:s.id})})}function pa(e,s,t,n){let i=s.type==="lesson"&&s.question,o=i?c("panel.quoted",{text:i}):s.heading,l=s.source==="shipped"||s.source==="rule";return b`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?b`<h3>${o}</h3>`:$}
      <p class="text ${s.status==="disabled"?"muted":""}">${Js(s)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${Ie(c.of("knowledge.type",s.type))}
        ${s.status==="approved"?$:Nr(s)}
        ${s.stale?Ie(c("knowledge.stale"),"fair"):$}
        <span class="quiet">${Up(e,s)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t&&!l?Kp(e,s):$}
      ${n&&!l?Yp(e,s):$}
    </div>
  </article>`}function Up({hass:e},s){let{subject:t,topic:n,person:i,proposed_by:o,times_used:l}=s;return De(i&&c("knowledge.only_for",{name:Fe(e,i)}),o&&c("knowledge.proposed_by",{name:Fe(e,o)}),t&&dt(t),n&&(e.areas[n]?.name??n),s.source==="rule"&&c("knowledge.from_rule"),s.file_name,s.page!==null&&c("knowledge.page",{page:s.page}),l>0&&c("knowledge.used",{count:l}))}function Kp(e,s){let t=i=>()=>zr(e,s,i),n=s.status==="disabled";return[s.status!=="approved"||s.stale?ae(c(n?"panel.enable":"panel.approve"),t("approved"),"tonal"):$,We(c("panel.edit"),_i,()=>Hr(e,s)),n?$:We(c("panel.disable"),ml,t("disabled"))]}function Yp(e,s){let t={title:c("knowledge.forget"),text:Js(s)},n={kind:"knowledge",id:s.id};return We(c("panel.forget"),bs,()=>bt(e,t,n))}var Qp=["pending","actionable","resolved","dismissed"],Jp={critical:"bad",high:"bad",medium:"fair"},ua=4,qn=class extends we{constructor(){super(...arguments);this.wanted="";this.queue=new ge(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return b`<div class="stack page">
      ${ke(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:n,statuses:i,categories:o}){let l=Object.values(i).reduce((v,g)=>v+g,0);if(!l)return b`<div class="card">
        ${Ot(fl,c("feedback.empty"),c("feedback.empty_text"))}
      </div>`;let d=()=>this.session.act("feedback/triage",{},v=>c("feedback.classified",{count:v.items.length})),u=this.status.is_admin?ae(c("feedback.classify"),d,"tonal",ol):$,m=n?Re(t,v=>this.row(v)):b`<p class="muted">${c("panel.no_match")}</p>`;return b`${re(c("feedback.queue"),this.counts(l,i,o),{hint:c("feedback.hint"),tools:u})}
      <div class="card">${m}</div>
      ${this.pager(n)}`}counts(t,n,i){let o=(u,m=0)=>`${u} (${Ut(m)})`,l=Qp.map(u=>[u,o(c(`feedback.status_${u}`),n[u])]),d=u=>Object.assign(this,{wanted:u,offset:0});return b`<div class="stack">
      ${Ci(c("feedback.by_status"),[["",o(c("panel.all"),t)],...l],this.wanted,d)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(i).map(([u,m])=>Ie(o(c.of("feedback.category",u),m)))}
      </div>
    </div>`}row(t){let n=t.rating>=ua,i=c(n?"feedback.good":"feedback.poor"),o=Fe(this.hass,t.person),l=t.group_size>1&&c("feedback.similar",{count:t.group_size-1}),d=t.triaged_by&&c.of("feedback.by",t.triaged_by);return b`<article class="row top">
      <span class="badge ${n?"good":"bad"}" role="img" aria-label=${i}>
        ${ft(n?$i:ki)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||i}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${De(o,Ft(t.time),l,d)}</p>
        </div>
        <div>
          ${Ni(c("feedback.asked"),t.text)} ${Ni(c("feedback.answer"),t.reply)}
          ${Ni(c("feedback.cause"),t.root_cause)}
          ${Ni(c("feedback.remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):$}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:n,status:i}){let o=i==="pending"||i==="actionable";return[t&&o?Ie(c.of("feedback.urgency",t),Jp[t]):$,n?Ie(c.of("feedback.category",n)):$,Ie(c.of("feedback.status",i),o?"info":i==="resolved"?"good":"plain")]}lesson(t){let n=()=>zr(this.session,t,"approved"),i=t.type==="lesson",o=[ae(c("panel.edit"),()=>Hr(this.session,t)),ae(i?c("feedback.approve_lesson"):c("panel.approve"),n,"tonal")],l=t.status==="pending";return!i&&!l?$:b`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${c.of("knowledge.type",t.type)}</h3>
          ${Nr(t)}
        </div>
        ${i?b`<p class="text">${Js(t)}</p>`:$}
      </div>
      ${this.status.is_admin&&l?b`<div class="row wrap buttons">${o}</div>`:$}
    </div>`}buttons({id:t,status:n,issue_url:i,rating:o}){let l={title:c("feedback.forget"),text:c("feedback.forget_text")},d=()=>bt(this.session,l,{kind:"feedback",id:t}),u=(v,g)=>ae(v,()=>this.session.act("feedback/update",{id:t,status:g})),m={pending:[u(c("panel.dismiss"),"dismissed"),u(c("feedback.mark_actionable"),"actionable")],actionable:[u(c("panel.dismiss"),"dismissed"),u(c("feedback.resolve"),"resolved")],dismissed:[u(c("feedback.restore"),"actionable")],resolved:o<ua?[u(c("feedback.restore"),"actionable")]:[]};return[ae(c("panel.forget"),d,"danger"),i?.startsWith("https://github.com/")?Zp(i):$,this.status.is_admin?m[n]:$]}};U([qe()],qn.prototype,"wanted",2),qn=U([_e("jarvis-learning-feedback")],qn);function Ni(e,s){return s?b`<p><span class="muted">${e}:</span> ${s}</p>`:$}function Zp(e){return b`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${c("feedback.open_issue")}${ft(yl)}
  </a>`}var da=100,Xp=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;function fa(e,s,t){let n=tu(e.hass),i=[],o=d=>{let u=n.filter(v=>eu(v,i)),m=v=>{i=v.toLowerCase().split(/\s+/),d()};return b`<p class="text">${s}</p>
      ${ln(c("panel.search"),m)}
      <div
        role="radiogroup"
        aria-label=${c("fixes.targets")}
        style="height: 40vh; overflow-y: auto"
      >
        ${Ts(u.slice(0,da),({id:v})=>v,({id:v,name:g,hint:y})=>ji("target",v,g,y))}
        ${u.length>da?b`<p class="quiet">${c("fixes.narrow_down")}</p>`:$}
        ${u.length?$:b`<p class="muted">${c("panel.no_match")}</p>`}
      </div>`},l=async({target:d})=>{if(!d)throw new Error(c("fixes.pick_first"));await t(d.includes(".")?{entity_id:d}:{area:d})};St(e,{title:c("fixes.what_was_meant"),body:o,confirm:c("fixes.apply"),submit:l})}function eu({id:e,name:s,hint:t},n){let i=`${e} ${s} ${t}`.toLowerCase();return n.every(o=>i.includes(o))}function tu(e){let s=i=>{let o=e.entities[i];return!Xp.test(i)&&!o?.entity_category&&o?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(s).map(i=>({id:i,name:rt(e,i),hint:nu(e,i)})),n=ot(e).map(([i,o])=>({id:i,name:o,hint:c("fixes.whole_area")}));return[...t,...n].sort((i,o)=>i.name.localeCompare(o.name))}function nu(e,s){let t=e.entities[s],n=t?.area_id??e.devices[t?.device_id??""]?.area_id;return De(dt(s.split(".")[0]??""),n&&Kt(e,n))}var Wn=class extends we{constructor(){super(...arguments);this.fixes=new ge(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return b`<div class="stack page">${ke(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:n}){let i=t.filter(m=>m.status==="open"),o=t.filter(m=>m.status!=="open"),l=m=>Re(m,v=>this.row(v)),d=c(this.status.is_admin?"fixes.hint":"fixes.hint_own"),u=i.length?l(i):Ot(ll,c("fixes.empty"),c("fixes.empty_text"));return[i.length||!this.offset?re(c("fixes.open"),u,{hint:d}):$,o.length?re(c("fixes.closed"),l(o)):$,this.pager(n)]}row(t){let n=t.person&&Fe(this.hass,t.person);return b`<article class="row wrap">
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
            ${De(c.of("fixes.problem",t.problem),n,c("fixes.last",{time:Ft(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:n}){return t?c("panel.quoted",{text:t}):n?rt(this.hass,n):c("panel.no_transcript")}buttons(t){let{id:n,suggestion:i}=t,o=(d,u)=>()=>this.session.act("fix/apply",{id:n,...d},u);if(!this.status.is_admin){let d={title:c("fixes.forget"),text:this.subject(t)},u=()=>bt(this.session,d,{kind:"fixes",id:n});return ae(c("panel.forget"),u,"danger")}if(t.status!=="open"){let d=c(t.status==="resolved"?"fixes.reopen":"fixes.undo");return ae(d,o({undo:!0},()=>c("fixes.undone")),"",Si)}let l=()=>fa(this.session,this.subject(t),async d=>this.session.tell(ma(await this.session.call("fix/apply",{id:n,...d}))));return[ae(c("panel.dismiss"),o({dismiss:!0},()=>c("fixes.dismissed"))),t.problem==="no_effect"?$:ae(c("fixes.pick"),l),i?ae(c(`fixes.apply_${i.kind}`),o({},ma),"tonal"):$]}};Wn.styles=[Ne,ve`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Wn=U([_e("jarvis-learning-fixes")],Wn);function ma({alias:e}){return e?c("fixes.applied_alias",{alias:e}):c("fixes.applied")}function zi(e,s,t){let n=i=>b`<tr>
      <th scope="row">${i[1]}</th>
      ${s.map(o=>b`<td>${t(i,o)}</td>`)}
    </tr>`;return b`<div class="grid">
    <table style=${Pi({"--column":`${80/s.length}%`})}>
      <thead>
        <tr>
          <td></td>
          ${s.map(([,i])=>b`<th scope="col">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${e.map(n)}
      </tbody>
    </table>
  </div>`}var Hi=ve`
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
`;var su=20*1024*1024;async function ha(e,s,t,n){if(s.size>su)throw new Error(c("knowledge.too_large",{name:s.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken();let i=await iu(e,s,n);return n("reading",0),ru(e,{file_id:i,...t},n)}function iu({hass:e},s,t){return new Promise((n,i)=>{let[o,l]=[new XMLHttpRequest,new FormData];l.append("file",s,s.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),o.open("POST",e.hassUrl("/api/file_upload")),o.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),o.responseType="json",o.upload.onprogress=d=>t("sending",d.loaded/d.total),o.onloadend=()=>o.status===200?n(o.response.file_id):i(new Error(c("knowledge.upload_failed",{status:o.status}))),o.send(l)})}function ru(e,s,t){let{connection:n}=e.hass;return new Promise((i,o)=>{let l=()=>n.removeEventListener("ready",d),d=()=>{l(),o(new Error(c("knowledge.upload_interrupted")))},u=g=>"progress"in g?t("reading",g.progress):(l(),v.then(y=>y()).catch(()=>{}),"ids"in g?i(g.ids.length):o(g.error)),m=e.message("document/add",s),v=n.subscribeMessage(u,m,{resubscribe:!1});v.catch(o),n.addEventListener("ready",d)})}function ga(e,s,t){let{hass:n}=e,i=s.person?[[s.person,Fe(n,s.person)]]:[],o=["",c(s.is_admin?"knowledge.everyone":"knowledge.everyone_if_approved")],l=s.is_admin?[o,...$n(n)]:[...i,o];St(e,{title:c("knowledge.add_title"),body:()=>[Ss(c("knowledge.text"),"text"),wa(n,t),Fi(c("knowledge.for"),"person",l)],confirm:c("panel.save"),submit:async d=>{let u=d.person?{scope:"person",type:"preference"}:{scope:"household"},m=await e.call("knowledge/add",{...d,...u});e.tell(c(m.status==="pending"?"knowledge.added_pending":"knowledge.added"))}})}function va(e,s){let t,n=()=>b`<label class="field">
        ${c("knowledge.file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${wa(e.hass,s)} ${t?ou(...t):$}`,i=async({file:o,...l},d)=>{let u=(...m)=>{t=m,d()};try{let m=await ha(e,o,l,u);e.tell(c("knowledge.uploaded",{count:m}))}finally{t=void 0}};St(e,{title:c("knowledge.upload_title"),body:n,confirm:c("knowledge.upload"),submit:i})}function ou(e,s){return b`<div
    role="progressbar"
    aria-label=${c(`knowledge.${e}`)}
    aria-valuenow=${Math.round(s*100)}
  >
    <p class="quiet">${c(`knowledge.${e}`)} ${nt(s)}</p>
    ${ks(s)}
  </div>`}function wa(e,s){let t=(l,d)=>[...l?[l]:[],["",c("knowledge.automatic")],...d.filter(([u])=>u!==l?.[0])],n=It(Vl().map(l=>[l,dt(l)])),i=s&&[s.subject,dt(s.subject)],o=s?.topic?[s.topic,e.areas[s.topic]?.name??s.topic]:void 0;return b`<div class="fields">
    ${Fi(c("knowledge.subject"),"subject",t(i,n))}
    ${Fi(c("panel.area"),"topic",t(o,ot(e)))}
  </div>`}function ba(e,s,t,n){let i=s.filter(m=>lu(e,m)),o=It(i.map(({subject:m})=>[m,dt(m)])),l=i.flatMap(({topics:m})=>m).filter(({topic:m})=>m),d=new Map(l.map(({topic:m,name:v})=>[m??"",v??""])),u=[["",c("knowledge.in_all")],...It([...new Map([...d,...ot(e)])])];return zi(o,u,([m,v],[g,y])=>{let k=i.find(E=>E.subject===m),T=k?.topics.find(E=>(E.topic??"")===g),M=(g?T:k)?.entries??0,F=T?.failures??0,q={subject:m,topic:g,label:g?`${v} · ${y}`:v},S=t?.subject===m&&t.topic===g,z=F?c("knowledge.gap_text",{count:F}):c("knowledge.count",{count:M});return b`<button
      class="cell ${F?"gap":M?"known":""}"
      title=${z}
      aria-label="${q.label}: ${z}"
      aria-current=${S}
      @click=${()=>n(S?void 0:q)}
    >
      ${F?b`<small>${c("knowledge.gap",{count:F})}</small>`:M?Ut(M):""}
    </button>`})}function lu(e,{subject:s,entries:t,pending:n,sources:i}){return!(!n&&t===i.shipped)||Object.keys(e.states).some(l=>l.startsWith(`${s}.`))}var Vr=["knowledge","rules"],au=20,mn=class extends we{constructor(){super(...arguments);this.words="";this.map=new ge(this,"knowledge/map",[...Vr,"outcomes","fixes"]);this.entries=new ge(this,"knowledge/list",Vr,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic}));this.hits=new ge(this,"knowledge/search",Vr,()=>this.words?{query:this.words,limit:au}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),n=ke(this.map,({subjects:o})=>ba(this.hass,o,this.place,t)),i=b`<div class="stack" style="--gap: 16px">
      ${ln(c("knowledge.search"),o=>this.words=o)}
      ${this.place&&!this.words?b`<div>${ae(this.place.label,()=>t(),"tonal",ws)}</div>`:$}
      ${this.words?this.found():this.listed()}
    </div>`;return b`<div class="stack page">
      ${re(c("knowledge.map"),n,{hint:c("knowledge.map_hint")})}
      <div class="columns">
        ${re(c("knowledge.entries"),i,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?$:ae(c("knowledge.add"),()=>ga(this.session,this.status,this.place),"tonal",ys)}found(){return ke(this.hits,({items:t})=>t.length?this.rows(t):b`<p class="muted">${c("panel.no_match")}</p>`)}listed(){return ke(this.entries,({items:t,total:n})=>n?[this.rows(t),this.pager(n)]:Ot(gi,c("knowledge.empty"),c("knowledge.empty_text")))}rows(t){let n=this.status.is_admin,i=o=>this.mayChange({...o,person:o.person??o.proposed_by});return Re(t,o=>pa(this.session,o,n,i(o)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),n=ae(c("knowledge.upload"),()=>va(this.session,this.place),"tonal",Tl),i=t.length?Re(t,o=>this.document(o)):b`<p class="muted">${c("knowledge.no_documents")}</p>`;return re(c("knowledge.documents"),i,{tools:this.status.is_admin?n:$})}document({document_id:t,file_name:n,passages:i}){let o={title:c("knowledge.forget_document"),text:n,command:"document/remove"},l=()=>bt(this.session,o,{document_id:t});return b`<div class="row">
      <span class="badge plain">${ft(hl)}</span>
      <div class="grow">
        <p>${n}</p>
        <p class="quiet">${c("knowledge.passages",{count:i})}</p>
      </div>
      ${this.status.is_admin?We(c("knowledge.remove_document"),bs,l):$}
    </div>`}};mn.styles=[Ne,Hi,ve`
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
    `],U([qe()],mn.prototype,"place",2),U([qe()],mn.prototype,"words",2),mn=U([_e("jarvis-learning-knowledge")],mn);var cu="uplot",pu="u-hz",uu="u-vt",du="u-title",fu="u-wrap",mu="u-under",hu="u-over",gu="u-axis",Un="u-off",vu="u-select",wu="u-cursor-x",bu="u-cursor-y",yu="u-cursor-pt",xu="u-legend",_u="u-live",ku="u-inline",$u="u-series",Su="u-marker",ya="u-label",Ou="u-value",Xs="width",ei="height";var xa="bottom",Es="left",qr="right",oo="#000",_a=oo+"0",Wr="mousemove",ka="mousedown",Br="mouseup",$a="mouseenter",Sa="mouseleave",Oa="dblclick",Tu="resize",Eu="scroll",Ta="change",Gi="dppxchange",lo="--",Cs=typeof window<"u",Qr=Cs?document:null,As=Cs?window:null,Pu=Cs?navigator:null,ue,Vi;function Jr(){let e=devicePixelRatio;ue!=e&&(ue=e,Vi&&Xr(Ta,Vi,Jr),Vi=matchMedia(`(min-resolution: ${ue-.001}dppx) and (max-resolution: ${ue+.001}dppx)`),Kn(Ta,Vi,Jr),As.dispatchEvent(new CustomEvent(Gi)))}function Tt(e,s){if(s!=null){let t=e.classList;!t.contains(s)&&t.add(s)}}function Zr(e,s){let t=e.classList;t.contains(s)&&t.remove(s)}function Te(e,s,t){e.style[s]=t+"px"}function Yt(e,s,t,n){let i=Qr.createElement(e);return s!=null&&Tt(i,s),t?.insertBefore(i,n),i}function Nt(e,s){return Yt("div",e,s)}var Ea=new WeakMap;function an(e,s,t,n,i){let o="translate("+s+"px,"+t+"px)",l=Ea.get(e);o!=l&&(e.style.transform=o,Ea.set(e,o),s<0||t<0||s>n||t>i?Tt(e,Un):Zr(e,Un))}var Pa=new WeakMap;function Aa(e,s,t){let n=s+t,i=Pa.get(e);n!=i&&(Pa.set(e,n),e.style.background=s,e.style.borderColor=t)}var Ra=new WeakMap;function Ma(e,s,t,n){let i=s+""+t,o=Ra.get(e);i!=o&&(Ra.set(e,i),e.style.height=t+"px",e.style.width=s+"px",e.style.marginLeft=n?-s/2+"px":0,e.style.marginTop=n?-t/2+"px":0)}var ao={passive:!0},Au={...ao,capture:!0};function Kn(e,s,t,n){s.addEventListener(e,t,n?Au:ao)}function Xr(e,s,t,n){s.removeEventListener(e,t,ao)}Cs&&Jr();function Qt(e,s,t,n){let i;t=t||0,n=n||s.length-1;let o=n<=2147483647;for(;n-t>1;)i=o?t+n>>1:Et((t+n)/2),s[i]<e?t=i:n=i;return e-s[t]<=s[n]-e?t:n}function oc(e){return(t,n,i)=>{let o=-1,l=-1;for(let d=n;d<=i;d++)if(e(t[d])){o=d;break}for(let d=i;d>=n;d--)if(e(t[d])){l=d;break}return[o,l]}}var lc=e=>e!=null,ac=e=>e!=null&&e>0,Yi=oc(lc),Ru=oc(ac);function Mu(e,s,t,n=0,i=!1){let o=i?Ru:Yi,l=i?ac:lc;[s,t]=o(e,s,t);let d=e[s],u=e[s];if(s>-1)if(n==1)d=e[s],u=e[t];else if(n==-1)d=e[t],u=e[s];else for(let m=s;m<=t;m++){let v=e[m];l(v)&&(v<d?d=v:v>u&&(u=v))}return[d??be,u??-be]}function Qi(e,s,t,n){let i=Ca(e),o=Ca(s);e==s&&(i==-1?(e*=t,s/=t):(e/=t,s*=t));let l=t==10?hn:cc,d=i==1?Et:zt,u=o==1?zt:Et,m=d(l(Ge(e))),v=u(l(Ge(s))),g=Rs(t,m),y=Rs(t,v);return t==10&&(m<0&&(g=ye(g,-m)),v<0&&(y=ye(y,-v))),n||t==2?(e=g*i,s=y*o):(e=fc(e,g),s=Ji(s,y)),[e,s]}function co(e,s,t,n){let i=Qi(e,s,t,n);return e==0&&(i[0]=0),s==0&&(i[1]=0),i}var po=.1,Da={mode:3,pad:po},ni={pad:0,soft:null,mode:0},Du={min:ni,max:ni};function Ui(e,s,t,n){return Zi(t)?La(e,s,t):(ni.pad=t,ni.soft=n?0:null,ni.mode=n?3:0,La(e,s,Du))}function ce(e,s){return e??s}function Lu(e,s,t){for(s=ce(s,0),t=ce(t,e.length-1);s<=t;){if(e[s]!=null)return!0;s++}return!1}function La(e,s,t){let n=t.min,i=t.max,o=ce(n.pad,0),l=ce(i.pad,0),d=ce(n.hard,-be),u=ce(i.hard,be),m=ce(n.soft,be),v=ce(i.soft,-be),g=ce(n.mode,0),y=ce(i.mode,0),k=s-e,T=hn(k),M=mt(Ge(e),Ge(s)),F=hn(M),q=Ge(F-T);(k<1e-24||q>10)&&(k=0,(e==0||s==0)&&(k=1e-24,g==2&&m!=be&&(o=0),y==2&&v!=-be&&(l=0)));let S=k||M||1e3,z=hn(S),E=Rs(10,Et(z)),Z=S*(k==0?e==0?.1:1:o),C=ye(fc(e-Z,E/10),24),X=e>=m&&(g==1||g==3&&C<=m||g==2&&C>=m)?m:be,Y=mt(d,C<X&&e>=X?X:Jt(X,C)),ne=S*(k==0?s==0?.1:1:l),K=ye(Ji(s+ne,E/10),24),P=s<=v&&(y==1||y==3&&K>=v||y==2&&K<=v)?v:-be,J=Jt(u,K>P&&s<=P?P:mt(P,K));return Y==J&&Y==0&&(J=100),[Y,J]}var Cu=new Intl.NumberFormat(Cs?Pu.language:"en-US"),uo=e=>Cu.format(e),Pt=Math,Bi=Pt.PI,Ge=Pt.abs,Et=Pt.floor,Be=Pt.round,zt=Pt.ceil,Jt=Pt.min,mt=Pt.max,Rs=Pt.pow,Ca=Pt.sign,hn=Pt.log10,cc=Pt.log2,Fu=(e,s=1)=>Pt.sinh(e)*s,Gr=(e,s=1)=>Pt.asinh(e/s),be=1/0;function Fa(e){return(hn((e^e>>31)-(e>>31))|0)+1}function eo(e,s,t){return Jt(mt(e,s),t)}function pc(e){return typeof e=="function"}function se(e){return pc(e)?e:()=>e}var ju=()=>{},uc=e=>e,dc=(e,s)=>s,Iu=e=>null,ja=e=>!0,Ia=(e,s)=>e==s,Nu=/\.\d*?(?=9{6,}|0{6,})/gm,Yn=e=>{if(hc(e)||En.has(e))return e;let s=`${e}`,t=s.match(Nu);if(t==null)return e;let n=t[0].length-1;if(s.indexOf("e-")!=-1){let[i,o]=s.split("e");return+`${Yn(i)}e${o}`}return ye(e,n)};function Bn(e,s){return Yn(ye(Yn(e/s))*s)}function Ji(e,s){return Yn(zt(Yn(e/s))*s)}function fc(e,s){return Yn(Et(Yn(e/s))*s)}function ye(e,s=0){if(hc(e))return e;let t=10**s,n=e*t*(1+Number.EPSILON);return Be(n)/t}var En=new Map;function mc(e){return((""+e).split(".")[1]||"").length}function ii(e,s,t,n){let i=[],o=n.map(mc);for(let l=s;l<t;l++){let d=Ge(l),u=ye(Rs(e,l),d);for(let m=0;m<n.length;m++){let v=e==10?+`${n[m]}e${l}`:n[m]*u,g=(l>=0?0:d)+(l>=o[m]?0:o[m]),y=e==10?v:ye(v,g);i.push(y),En.set(y,g)}}return i}var si={},fo=[],Ms=[null,null],Tn=Array.isArray,hc=Number.isInteger,zu=e=>e===void 0;function Na(e){return typeof e=="string"}function Zi(e){let s=!1;if(e!=null){let t=e.constructor;s=t==null||t==Object}return s}function Hu(e){return e!=null&&typeof e=="object"}var Vu=Object.getPrototypeOf(Uint8Array),gc="__proto__";function Ds(e,s=Zi){let t;if(Tn(e)){let n=e.find(i=>i!=null);if(Tn(n)||s(n)){t=Array(e.length);for(let i=0;i<e.length;i++)t[i]=Ds(e[i],s)}else t=e.slice()}else if(e instanceof Vu)t=e.slice();else if(s(e)){t={};for(let n in e)n!=gc&&(t[n]=Ds(e[n],s))}else t=e;return t}function ze(e){let s=arguments;for(let t=1;t<s.length;t++){let n=s[t];for(let i in n)i!=gc&&(Zi(e[i])?ze(e[i],Ds(n[i])):e[i]=Ds(n[i]))}return e}var qu=0,Wu=1,Bu=2;function Gu(e,s,t){for(let n=0,i,o=-1;n<s.length;n++){let l=s[n];if(l>o){for(i=l-1;i>=0&&e[i]==null;)e[i--]=null;for(i=l+1;i<t&&e[i]==null;)e[o=i++]=null}}}function Uu(e,s){if(Qu(e)){let l=e[0].slice();for(let d=1;d<e.length;d++)l.push(...e[d].slice(1));return Ju(l[0])||(l=Yu(l)),l}let t=new Set;for(let l=0;l<e.length;l++){let u=e[l][0],m=u.length;for(let v=0;v<m;v++)t.add(u[v])}let n=[Array.from(t).sort((l,d)=>l-d)],i=n[0].length,o=new Map;for(let l=0;l<i;l++)o.set(n[0][l],l);for(let l=0;l<e.length;l++){let d=e[l],u=d[0];for(let m=1;m<d.length;m++){let v=d[m],g=Array(i).fill(void 0),y=s?s[l][m]:Wu,k=[];for(let T=0;T<v.length;T++){let M=v[T],F=o.get(u[T]);M===null?y!=qu&&(g[F]=M,y==Bu&&k.push(F)):g[F]=M}Gu(g,k,i),n.push(g)}}return n}var Ku=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Yu(e){let s=e[0],t=s.length,n=Array(t);for(let o=0;o<n.length;o++)n[o]=o;n.sort((o,l)=>s[o]-s[l]);let i=[];for(let o=0;o<e.length;o++){let l=e[o],d=Array(t);for(let u=0;u<t;u++)d[u]=l[n[u]];i.push(d)}return i}function Qu(e){let s=e[0][0],t=s.length;for(let n=1;n<e.length;n++){let i=e[n][0];if(i.length!=t)return!1;if(i!=s){for(let o=0;o<t;o++)if(i[o]!=s[o])return!1}}return!0}function Ju(e,s=100){let t=e.length;if(t<=1)return!0;let n=0,i=t-1;for(;n<=i&&e[n]==null;)n++;for(;i>=n&&e[i]==null;)i--;if(i<=n)return!0;let o=mt(1,Et((i-n+1)/s));for(let l=e[n],d=n+o;d<=i;d+=o){let u=e[d];if(u!=null){if(u<=l)return!1;l=u}}return!0}var vc=["January","February","March","April","May","June","July","August","September","October","November","December"],wc=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function bc(e){return e.slice(0,3)}var Zu=wc.map(bc),Xu=vc.map(bc),ed={MMMM:vc,MMM:Xu,WWWW:wc,WWW:Zu};function Zs(e){return(e<10?"0":"")+e}function td(e){return(e<10?"00":e<100?"0":"")+e}var nd={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,s)=>s.MMMM[e.getMonth()],MMM:(e,s)=>s.MMM[e.getMonth()],MM:e=>Zs(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>Zs(e.getDate()),D:e=>e.getDate(),WWWW:(e,s)=>s.WWWW[e.getDay()],WWW:(e,s)=>s.WWW[e.getDay()],HH:e=>Zs(e.getHours()),H:e=>e.getHours(),h:e=>{let s=e.getHours();return s==0?12:s>12?s-12:s},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>Zs(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>Zs(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>td(e.getMilliseconds())};function mo(e,s){s=s||ed;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,i;for(;i=n.exec(e);)t.push(i[0][0]=="{"?nd[i[1]]:i[0]);return o=>{let l="";for(let d=0;d<t.length;d++)l+=typeof t[d]=="string"?t[d]:t[d](o,s);return l}}var sd=new Intl.DateTimeFormat().resolvedOptions().timeZone;function id(e,s){let t;return s=="UTC"||s=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):s==sd?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:s})),t.setMilliseconds(e.getMilliseconds())),t}var yc=e=>e%1==0,Ki=[1,2,2.5,5],rd=ii(10,-32,0,Ki),xc=ii(10,0,32,Ki),od=xc.filter(yc),Gn=rd.concat(xc),ho=`
`,_c="{YYYY}",za=ho+_c,kc="{M}/{D}",ti=ho+kc,qi=ti+"/{YY}",$c="{aa}",ld="{h}:{mm}",Ps=ld+$c,Ha=ho+Ps,Va=":{ss}",fe=null;function Sc(e){let s=e*1e3,t=s*60,n=t*60,i=n*24,o=i*30,l=i*365,u=(e==1?ii(10,0,3,Ki).filter(yc):ii(10,-3,0,Ki)).concat([s,s*5,s*10,s*15,s*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,i,i*2,i*3,i*4,i*5,i*6,i*7,i*8,i*9,i*10,i*15,o,o*2,o*3,o*4,o*6,l,l*2,l*5,l*10,l*25,l*50,l*100]),m=[[l,_c,fe,fe,fe,fe,fe,fe,1],[i*28,"{MMM}",za,fe,fe,fe,fe,fe,1],[i,kc,za,fe,fe,fe,fe,fe,1],[n,"{h}"+$c,qi,fe,ti,fe,fe,fe,1],[t,Ps,qi,fe,ti,fe,fe,fe,1],[s,Va,qi+" "+Ps,fe,ti+" "+Ps,fe,Ha,fe,1],[e,Va+".{fff}",qi+" "+Ps,fe,ti+" "+Ps,fe,Ha,fe,1]];function v(g){return(y,k,T,M,F,q)=>{let S=[],z=F>=l,E=F>=o&&F<l,Z=g(T),C=ye(Z*e,3),X=Ur(Z.getFullYear(),z?0:Z.getMonth(),E||z?1:Z.getDate()),Y=ye(X*e,3);if(E||z){let ne=E?F/o:0,K=z?F/l:0,P=C==Y?C:ye(Ur(X.getFullYear()+K,X.getMonth()+ne,1)*e,3),J=new Date(Be(P/e)),j=J.getFullYear(),B=J.getMonth();for(let V=0;P<=M;V++){let ie=Ur(j+K*V,B+ne*V,1),H=ie-g(ye(ie*e,3));P=ye((+ie+H)*e,3),P<=M&&S.push(P)}}else{let ne=F>=i?i:F,K=Et(T)-Et(C),P=Y+K+Ji(C-Y,ne);S.push(P);let J=g(P),j=J.getHours()+J.getMinutes()/t+J.getSeconds()/n,B=F/n,V=y.axes[k]._space,ie=q/V;for(;P=ye(P+F,e==1?0:3),!(P>M);)if(B>1){let H=Et(ye(j+B,6))%24,oe=g(P).getHours()-H;oe>1&&(oe=-1),P-=oe*n,j=(j+B)%24;let me=S[S.length-1];ye((P-me)/F,3)*ie>=.7&&S.push(P)}else S.push(P)}return S}}return[u,m,v]}var[ad,cd,pd]=Sc(1),[ud,dd,fd]=Sc(.001);ii(2,-53,53,[1]);function qa(e,s){return e.map(t=>t.map((n,i)=>i==0||i==8||n==null?n:s(i==1||t[8]==0?n:t[1]+n)))}function Wa(e,s){return(t,n,i,o,l)=>{let d=s.find(T=>l>=T[0])||s[s.length-1],u,m,v,g,y,k;return n.map(T=>{let M=e(T),F=M.getFullYear(),q=M.getMonth(),S=M.getDate(),z=M.getHours(),E=M.getMinutes(),Z=M.getSeconds(),C=F!=u&&d[2]||q!=m&&d[3]||S!=v&&d[4]||z!=g&&d[5]||E!=y&&d[6]||Z!=k&&d[7]||d[1];return u=F,m=q,v=S,g=z,y=E,k=Z,C(M)})}}function md(e,s){let t=mo(s);return(n,i,o,l,d)=>i.map(u=>t(e(u)))}function Ur(e,s,t){return new Date(e,s,t)}function Ba(e,s){return s(e)}var hd="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Ga(e,s){return(t,n,i,o)=>o==null?lo:s(e(n))}function gd(e,s){let t=e.series[s];return t.width?t.stroke(e,s):t.points.width?t.points.stroke(e,s):null}function vd(e,s){return e.series[s].fill(e,s)}var wd={show:!0,live:!0,isolate:!1,mount:ju,markers:{show:!0,width:2,stroke:gd,fill:vd,dash:"solid"},idx:null,idxs:null,values:[]};function bd(e,s){let t=e.cursor.points,n=Nt(),i=t.size(e,s);Te(n,Xs,i),Te(n,ei,i);let o=i/-2;Te(n,"marginLeft",o),Te(n,"marginTop",o);let l=t.width(e,s,i);return l&&Te(n,"borderWidth",l),n}function yd(e,s){let t=e.series[s].points;return t._fill||t._stroke}function xd(e,s){let t=e.series[s].points;return t._stroke||t._fill}function _d(e,s){return e.series[s].points.size}var Kr=[0,0];function kd(e,s,t){return Kr[0]=s,Kr[1]=t,Kr}function Wi(e,s,t,n=!0){return i=>{i.button==0&&(!n||i.target==s)&&t(i)}}function Yr(e,s,t,n=!0){return i=>{(!n||i.target==s)&&t(i)}}var $d={show:!0,x:!0,y:!0,lock:!1,move:kd,points:{one:!1,show:bd,size:_d,width:0,stroke:xd,fill:yd},bind:{mousedown:Wi,mouseup:Wi,click:Wi,dblclick:Wi,mousemove:Yr,mouseleave:Yr,mouseenter:Yr},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,s)=>{s.stopPropagation(),s.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,s,t,n,i)=>n-i,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},Oc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},go=ze({},Oc,{filter:dc}),Tc=ze({},go,{size:10}),Ec=ze({},Oc,{show:!1}),vo='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',Pc="bold "+vo,Ac=1.5,Ua={show:!0,scale:"x",stroke:oo,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Pc,side:2,grid:go,ticks:Tc,border:Ec,font:vo,lineGap:Ac,rotate:0},Sd="Value",Od="Time",Ka={show:!0,scale:"x",auto:!1,sorted:1,min:be,max:-be,idxs:[]};function Td(e,s,t,n,i){return s.map(o=>o==null?"":uo(o))}function Ed(e,s,t,n,i,o,l){let d=[],u=En.get(i)||0;t=l?t:ye(Ji(t,i),u);for(let m=t;m<=n;m=ye(m+i,u))d.push(Object.is(m,-0)?0:m);return d}function to(e,s,t,n,i,o,l){let d=[],u=e.scales[e.axes[s].scale].log,m=u==10?hn:cc,v=Et(m(t));i=Rs(u,v),u==10&&(i=Gn[Qt(i,Gn)]);let g=t,y=i*u;u==10&&(y=Gn[Qt(y,Gn)]);do d.push(g),g=g+i,u==10&&!En.has(g)&&(g=ye(g,En.get(i))),g>=y&&(i=g,y=i*u,u==10&&(y=Gn[Qt(y,Gn)]));while(g<=n);return d}function Pd(e,s,t,n,i,o,l){let u=e.scales[e.axes[s].scale].asinh,m=n>u?to(e,s,mt(u,t),n,i):[u],v=n>=0&&t<=0?[0]:[];return(t<-u?to(e,s,mt(u,-n),-t,i):[u]).reverse().map(y=>-y).concat(v,m)}var Rc=/./,Ad=/[12357]/,Rd=/[125]/,Ya=/1/,no=(e,s,t,n)=>e.map((i,o)=>s==4&&i==0||o%n==0&&t.test(i.toExponential()[i<0?1:0])?i:null);function Md(e,s,t,n,i){let o=e.axes[t],l=o.scale,d=e.scales[l],u=e.valToPos,m=o._space,v=u(10,l),g=u(9,l)-v>=m?Rc:u(7,l)-v>=m?Ad:u(5,l)-v>=m?Rd:Ya;if(g==Ya){let y=Ge(u(1,l)-v);if(y<m)return no(s.slice().reverse(),d.distr,g,zt(m/y)).reverse()}return no(s,d.distr,g,1)}function Dd(e,s,t,n,i){let o=e.axes[t],l=o.scale,d=o._space,u=e.valToPos,m=Ge(u(1,l)-u(2,l));return m<d?no(s.slice().reverse(),3,Rc,zt(d/m)).reverse():s}function Ld(e,s,t,n){return n==null?lo:s==null?"":uo(s)}var Qa={show:!0,scale:"y",stroke:oo,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:Pc,side:3,grid:go,ticks:Tc,border:Ec,font:vo,lineGap:Ac,rotate:0};function Cd(e,s){let t=3+(e||1)*2;return ye(t*s,3)}function Fd(e,s){let{scale:t,idxs:n}=e.series[0],i=e._data[0],o=e.valToPos(i[n[0]],t,!0),l=e.valToPos(i[n[1]],t,!0),d=Ge(l-o),u=e.series[s],m=d/(u.points.space*ue);return n[1]-n[0]<=m}var Ja={scale:null,auto:!0,sorted:0,min:be,max:-be},Mc=(e,s,t,n,i)=>i,Za={show:!0,auto:!0,sorted:0,gaps:Mc,alpha:1,facets:[ze({},Ja,{scale:"x"}),ze({},Ja,{scale:"y"})]},Xa={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:Mc,alpha:1,points:{show:Fd,filter:null},values:null,min:be,max:-be,idxs:[],path:null,clip:null};function jd(e,s,t,n,i){return t/10}var Dc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Id=ze({},Dc,{time:!1,ori:1}),ec={};function Lc(e,s){let t=ec[e];return t||(t={key:e,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(i=>i!=n)},pub(n,i,o,l,d,u,m){for(let v=0;v<t.plots.length;v++)t.plots[v]!=i&&t.plots[v].pub(n,i,o,l,d,u,m)}},e!=null&&(ec[e]=t)),t}var Ls=1,so=2;function Qn(e,s,t){let n=e.mode,i=e.series[s],o=n==2?e._data[s]:e._data,l=e.scales,d=e.bbox,u=o[0],m=n==2?o[1]:o[s],v=n==2?l[i.facets[0].scale]:l[e.series[0].scale],g=n==2?l[i.facets[1].scale]:l[i.scale],y=d.left,k=d.top,T=d.width,M=d.height,F=e.valToPosH,q=e.valToPosV;return v.ori==0?t(i,u,m,v,g,F,q,y,k,T,M,er,Fs,nr,Fc,Ic):t(i,u,m,v,g,q,F,k,y,M,T,tr,js,yo,jc,Nc)}function wo(e,s){let t=0,n=0,i=ce(e.bands,fo);for(let o=0;o<i.length;o++){let l=i[o];l.series[0]==s?t=l.dir:l.series[1]==s&&(l.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function Nd(e,s,t,n,i){let o=e.mode,l=e.series[s],d=o==2?l.facets[1].scale:l.scale,u=e.scales[d];return i==-1?u.min:i==1?u.max:u.distr==3?u.dir==1?u.min:u.max:0}function gn(e,s,t,n,i,o){return Qn(e,s,(l,d,u,m,v,g,y,k,T,M,F)=>{let q=l.pxRound,S=m.dir*(m.ori==0?1:-1),z=m.ori==0?Fs:js,E,Z;S==1?(E=t,Z=n):(E=n,Z=t);let C=q(g(d[E],m,M,k)),X=q(y(u[E],v,F,T)),Y=q(g(d[Z],m,M,k)),ne=q(y(o==1?v.max:v.min,v,F,T)),K=new Path2D(i);return z(K,Y,ne),z(K,C,ne),z(K,C,X),K})}function Xi(e,s,t,n,i,o){let l=null;if(e.length>0){l=new Path2D;let d=s==0?nr:yo,u=t;for(let g=0;g<e.length;g++){let y=e[g];if(y[1]>y[0]){let k=y[0]-u;k>0&&d(l,u,n,k,n+o),u=y[1]}}let m=t+i-u,v=10;m>0&&d(l,u,n-v/2,m,n+o+v)}return l}function zd(e,s,t){let n=e[e.length-1];n&&n[0]==s?n[1]=t:e.push([s,t])}function bo(e,s,t,n,i,o,l){let d=[],u=e.length;for(let m=i==1?t:n;m>=t&&m<=n;m+=i)if(s[m]===null){let g=m,y=m;if(i==1)for(;++m<=n&&s[m]===null;)y=m;else for(;--m>=t&&s[m]===null;)y=m;let k=o(e[g]),T=y==g?k:o(e[y]),M=g-i;k=l<=0&&M>=0&&M<u?o(e[M]):k;let q=y+i;T=l>=0&&q>=0&&q<u?o(e[q]):T,T>=k&&d.push([k,T])}return d}function tc(e){return e==0?uc:e==1?Be:s=>Bn(s,e)}function Cc(e){let s=e==0?er:tr,t=e==0?(i,o,l,d,u,m)=>{i.arcTo(o,l,d,u,m)}:(i,o,l,d,u,m)=>{i.arcTo(l,o,u,d,m)},n=e==0?(i,o,l,d,u)=>{i.rect(o,l,d,u)}:(i,o,l,d,u)=>{i.rect(l,o,u,d)};return(i,o,l,d,u,m=0,v=0)=>{m==0&&v==0?n(i,o,l,d,u):(m=Jt(m,d/2,u/2),v=Jt(v,d/2,u/2),s(i,o+m,l),t(i,o+d,l,o+d,l+u,m),t(i,o+d,l+u,o,l+u,v),t(i,o,l+u,o,l,v),t(i,o,l,o+d,l,m),i.closePath())}}var er=(e,s,t)=>{e.moveTo(s,t)},tr=(e,s,t)=>{e.moveTo(t,s)},Fs=(e,s,t)=>{e.lineTo(s,t)},js=(e,s,t)=>{e.lineTo(t,s)},nr=Cc(0),yo=Cc(1),Fc=(e,s,t,n,i,o)=>{e.arc(s,t,n,i,o)},jc=(e,s,t,n,i,o)=>{e.arc(t,s,n,i,o)},Ic=(e,s,t,n,i,o,l)=>{e.bezierCurveTo(s,t,n,i,o,l)},Nc=(e,s,t,n,i,o,l)=>{e.bezierCurveTo(t,s,i,n,l,o)};function zc(e){return(s,t,n,i,o)=>Qn(s,t,(l,d,u,m,v,g,y,k,T,M,F)=>{let{pxRound:q,points:S}=l,z,E;m.ori==0?(z=er,E=Fc):(z=tr,E=jc);let Z=ye(S.width*ue,3),C=(S.size-S.width)/2*ue,X=ye(C*2,3),Y=new Path2D,ne=new Path2D,{left:K,top:P,width:J,height:j}=s.bbox;nr(ne,K-X,P-X,J+X*2,j+X*2);let B=V=>{if(u[V]!=null){let ie=q(g(d[V],m,M,k)),H=q(y(u[V],v,F,T));z(Y,ie+C,H),E(Y,ie,H,C,0,Bi*2)}};if(o)o.forEach(B);else for(let V=n;V<=i;V++)B(V);return{stroke:Z>0?Y:null,fill:Y,clip:ne,flags:Ls|so}})}function Hc(e){return(s,t,n,i,o,l)=>{n!=i&&(o!=n&&l!=n&&e(s,t,n),o!=i&&l!=i&&e(s,t,i),e(s,t,l))}}var Hd=Hc(Fs),Vd=Hc(js);function Vc(e){let s=ce(e?.alignGaps,0);return(t,n,i,o)=>Qn(t,n,(l,d,u,m,v,g,y,k,T,M,F)=>{[i,o]=Yi(u,i,o);let q=l.pxRound,S=j=>q(g(j,m,M,k)),z=j=>q(y(j,v,F,T)),E,Z;m.ori==0?(E=Fs,Z=Hd):(E=js,Z=Vd);let C=m.dir*(m.ori==0?1:-1),X={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ls},Y=X.stroke,ne=!1;if(o-i>=M*4){let j=I=>t.posToVal(I,m.key,!0),B=null,V=null,ie,H,ht,Ee=S(d[C==1?i:o]),oe=S(d[i]),me=S(d[o]),ee=j(C==1?oe+1:me-1);for(let I=C==1?i:o;I>=i&&I<=o;I+=C){let He=d[I],Pe=(C==1?He<ee:He>ee)?Ee:S(He),de=u[I];Pe==Ee?de!=null?(H=de,B==null?(E(Y,Pe,z(H)),ie=B=V=H):H<B?B=H:H>V&&(V=H)):de===null&&(ne=!0):(B!=null&&Z(Y,Ee,z(B),z(V),z(ie),z(H)),de!=null?(H=de,E(Y,Pe,z(H)),B=V=ie=H):(B=V=null,de===null&&(ne=!0)),Ee=Pe,ee=j(Ee+C))}B!=null&&B!=V&&ht!=Ee&&Z(Y,Ee,z(B),z(V),z(ie),z(H))}else for(let j=C==1?i:o;j>=i&&j<=o;j+=C){let B=u[j];B===null?ne=!0:B!=null&&E(Y,S(d[j]),z(B))}let[P,J]=wo(t,n);if(l.fill!=null||P!=0){let j=X.fill=new Path2D(Y),B=l.fillTo(t,n,l.min,l.max,P),V=z(B),ie=S(d[i]),H=S(d[o]);C==-1&&([H,ie]=[ie,H]),E(j,H,V),E(j,ie,V)}if(!l.spanGaps){let j=[];ne&&j.push(...bo(d,u,i,o,C,S,s)),X.gaps=j=l.gaps(t,n,i,o,j),X.clip=Xi(j,m.ori,k,T,M,F)}return J!=0&&(X.band=J==2?[gn(t,n,i,o,Y,-1),gn(t,n,i,o,Y,1)]:gn(t,n,i,o,Y,J)),X})}function qd(e){let s=ce(e.align,1),t=ce(e.ascDesc,!1),n=ce(e.alignGaps,0),i=ce(e.extend,!1);return(o,l,d,u)=>Qn(o,l,(m,v,g,y,k,T,M,F,q,S,z)=>{[d,u]=Yi(g,d,u);let E=m.pxRound,{left:Z,width:C}=o.bbox,X=oe=>E(T(oe,y,S,F)),Y=oe=>E(M(oe,k,z,q)),ne=y.ori==0?Fs:js,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ls},P=K.stroke,J=y.dir*(y.ori==0?1:-1),j=Y(g[J==1?d:u]),B=X(v[J==1?d:u]),V=B,ie=B;i&&s==-1&&(ie=Z,ne(P,ie,j)),ne(P,B,j);for(let oe=J==1?d:u;oe>=d&&oe<=u;oe+=J){let me=g[oe];if(me==null)continue;let ee=X(v[oe]),I=Y(me);s==1?ne(P,ee,j):ne(P,V,I),ne(P,ee,I),j=I,V=ee}let H=V;i&&s==1&&(H=Z+C,ne(P,H,j));let[ht,Ee]=wo(o,l);if(m.fill!=null||ht!=0){let oe=K.fill=new Path2D(P),me=m.fillTo(o,l,m.min,m.max,ht),ee=Y(me);ne(oe,H,ee),ne(oe,ie,ee)}if(!m.spanGaps){let oe=[];oe.push(...bo(v,g,d,u,J,X,n));let me=m.width*ue/2,ee=t||s==1?me:-me,I=t||s==-1?-me:me;oe.forEach(He=>{He[0]+=ee,He[1]+=I}),K.gaps=oe=m.gaps(o,l,d,u,oe),K.clip=Xi(oe,y.ori,F,q,S,z)}return Ee!=0&&(K.band=Ee==2?[gn(o,l,d,u,P,-1),gn(o,l,d,u,P,1)]:gn(o,l,d,u,P,Ee)),K})}function nc(e,s,t,n,i,o,l=be){if(e.length>1){let d=null;for(let u=0,m=1/0;u<e.length;u++)if(s[u]!==void 0){if(d!=null){let v=Ge(e[u]-e[d]);v<m&&(m=v,l=Ge(t(e[u],n,i,o)-t(e[d],n,i,o)))}d=u}}return l}function Wd(e){e=e||si;let s=ce(e.size,[.6,be,1]),t=e.align||0,n=e.gap||0,i=e.radius;i=i==null?[0,0]:typeof i=="number"?[i,0]:i;let o=se(i),l=1-s[0],d=ce(s[1],be),u=ce(s[2],1),m=ce(e.disp,si),v=ce(e.each,k=>{}),{fill:g,stroke:y}=m;return(k,T,M,F)=>Qn(k,T,(q,S,z,E,Z,C,X,Y,ne,K,P)=>{let J=q.pxRound,j=t,B=n*ue,V=d*ue,ie=u*ue,H,ht;E.ori==0?[H,ht]=o(k,T):[ht,H]=o(k,T);let Ee=E.dir*(E.ori==0?1:-1),oe=E.ori==0?nr:yo,me=E.ori==0?v:(D,xe,Ve,ns,Ln,Xt,Cn)=>{v(D,xe,Ve,Ln,ns,Cn,Xt)},ee=ce(k.bands,fo).find(D=>D.series[0]==T),I=ee!=null?ee.dir:0,He=q.fillTo(k,T,q.min,q.max,I),lt=J(X(He,Z,P,ne)),Pe,de,Ht,yt=K,Me=J(q.width*ue),Zt=!1,cn=null,At=null,vn=null,Xn=null;g!=null&&(Me==0||y!=null)&&(Zt=!0,cn=g.values(k,T,M,F),At=new Map,new Set(cn).forEach(D=>{D!=null&&At.set(D,new Path2D)}),Me>0&&(vn=y.values(k,T,M,F),Xn=new Map,new Set(vn).forEach(D=>{D!=null&&Xn.set(D,new Path2D)})));let{x0:es,size:Hs}=m;if(es!=null&&Hs!=null){j=1,S=es.values(k,T,M,F),es.unit==2&&(S=S.map(Ve=>k.posToVal(Y+Ve*K,E.key,!0)));let D=Hs.values(k,T,M,F);Hs.unit==2?de=D[0]*K:de=C(D[0],E,K,Y)-C(0,E,K,Y),yt=nc(S,z,C,E,K,Y,yt),Ht=yt-de+B}else yt=nc(S,z,C,E,K,Y,yt),Ht=yt*l+B,de=yt-Ht;Ht<1&&(Ht=0),Me>=de/2&&(Me=0),Ht<5&&(J=uc);let oi=Ht>0,Mn=yt-Ht-(oi?Me:0);de=J(eo(Mn,ie,V)),Pe=(j==0?de/2:j==Ee?0:de)-j*Ee*((j==0?B/2:0)+(oi?Me/2:0));let at={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},ts=Zt?null:new Path2D,pn=null;if(ee!=null)pn=k.data[ee.series[1]];else{let{y0:D,y1:xe}=m;D!=null&&xe!=null&&(z=xe.values(k,T,M,F),pn=D.values(k,T,M,F))}let Dn=H*de,Q=ht*de;for(let D=Ee==1?M:F;D>=M&&D<=F;D+=Ee){let xe=z[D];if(xe==null)continue;if(pn!=null){let gt=pn[D]??0;if(xe-gt==0)continue;lt=X(gt,Z,P,ne)}let Ve=E.distr!=2||m!=null?S[D]:D,ns=C(Ve,E,K,Y),Ln=X(ce(xe,He),Z,P,ne),Xt=J(ns-Pe),Cn=J(mt(Ln,lt)),xt=J(Jt(Ln,lt)),Rt=Cn-xt;if(xe!=null){let gt=xe<0?Q:Dn,Vt=xe<0?Dn:Q;Zt?(Me>0&&vn[D]!=null&&oe(Xn.get(vn[D]),Xt,xt+Et(Me/2),de,mt(0,Rt-Me),gt,Vt),cn[D]!=null&&oe(At.get(cn[D]),Xt,xt+Et(Me/2),de,mt(0,Rt-Me),gt,Vt)):oe(ts,Xt,xt+Et(Me/2),de,mt(0,Rt-Me),gt,Vt),me(k,T,D,Xt-Me/2,xt,de+Me,Rt)}}return Me>0?at.stroke=Zt?Xn:ts:Zt||(at._fill=q.width==0?q._fill:q._stroke??q._fill,at.width=0),at.fill=Zt?At:ts,at})}function Bd(e,s){let t=ce(s?.alignGaps,0);return(n,i,o,l)=>Qn(n,i,(d,u,m,v,g,y,k,T,M,F,q)=>{[o,l]=Yi(m,o,l);let S=d.pxRound,z=H=>S(y(H,v,F,T)),E=H=>S(k(H,g,q,M)),Z,C,X;v.ori==0?(Z=er,X=Fs,C=Ic):(Z=tr,X=js,C=Nc);let Y=v.dir*(v.ori==0?1:-1),ne=z(u[Y==1?o:l]),K=ne,P=[],J=[];for(let H=Y==1?o:l;H>=o&&H<=l;H+=Y)if(m[H]!=null){let Ee=u[H],oe=z(Ee);P.push(K=oe),J.push(E(m[H]))}let j={stroke:e(P,J,Z,X,C,S),fill:null,clip:null,band:null,gaps:null,flags:Ls},B=j.stroke,[V,ie]=wo(n,i);if(d.fill!=null||V!=0){let H=j.fill=new Path2D(B),ht=d.fillTo(n,i,d.min,d.max,V),Ee=E(ht);X(H,K,Ee),X(H,ne,Ee)}if(!d.spanGaps){let H=[];H.push(...bo(u,m,o,l,Y,z,t)),j.gaps=H=d.gaps(n,i,o,l,H),j.clip=Xi(H,v.ori,T,M,F,q)}return ie!=0&&(j.band=ie==2?[gn(n,i,o,l,B,-1),gn(n,i,o,l,B,1)]:gn(n,i,o,l,B,ie)),j})}function Gd(e){return Bd(Ud,e)}function Ud(e,s,t,n,i,o){let l=e.length;if(l<2)return null;let d=new Path2D;if(t(d,e[0],s[0]),l==2)n(d,e[1],s[1]);else{let u=Array(l),m=Array(l-1),v=Array(l-1),g=Array(l-1);for(let y=0;y<l-1;y++)v[y]=s[y+1]-s[y],g[y]=e[y+1]-e[y],m[y]=v[y]/g[y];u[0]=m[0];for(let y=1;y<l-1;y++)m[y]===0||m[y-1]===0||m[y-1]>0!=m[y]>0?u[y]=0:(u[y]=3*(g[y-1]+g[y])/((2*g[y]+g[y-1])/m[y-1]+(g[y]+2*g[y-1])/m[y]),isFinite(u[y])||(u[y]=0));u[l-1]=m[l-2];for(let y=0;y<l-1;y++)i(d,e[y]+g[y]/3,s[y]+u[y]*g[y]/3,e[y+1]-g[y]/3,s[y+1]-u[y+1]*g[y]/3,e[y+1],s[y+1])}return d}var io=new Set;function sc(){for(let e of io)e.syncRect(!0)}Cs&&(Kn(Tu,As,sc),Kn(Eu,As,sc,!0),Kn(Gi,As,()=>{Ue.pxRatio=ue}));var Kd=Vc(),Yd=zc();function ic(e,s,t,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,l)=>ro(o,l,s,t))}function Qd(e,s){return e.map((t,n)=>n==0?{}:ze({},s,t))}function ro(e,s,t,n){return ze({},s==0?t:n,e)}function qc(e,s,t){return s==null?Ms:[s,t]}var Jd=qc;function Zd(e,s,t){return s==null?Ms:Ui(s,t,po,!0)}function Wc(e,s,t,n){return s==null?Ms:Qi(s,t,e.scales[n].log,!1)}var Xd=Wc;function Bc(e,s,t,n){return s==null?Ms:co(s,t,e.scales[n].log,!1)}var ef=Bc;function tf(e,s,t,n,i){let o=mt(Fa(e),Fa(s)),l=s-e,d=Qt(i/n*l,t);do{let u=t[d],m=n*u/l;if(m>=i&&o+(u<5?En.get(u):0)<=17)return[u,m]}while(++d<t.length);return[0,0]}function rc(e){let s,t;return e=e.replace(/(\d+)px/,(n,i)=>(s=Be((t=+i)*ue))+"px"),[e,s,t]}function nf(e){e.show&&[e.font,e.labelFont].forEach(s=>{let t=ye(s[2]*ue,1);s[0]=s[0].replace(/[0-9.]+px/,t+"px"),s[1]=t})}function Ue(e,s,t){let n={mode:ce(e.mode,1)},i=n.mode;function o(r,a,p,f){let h=a.valToPct(r);return f+p*(a.dir==-1?1-h:h)}function l(r,a,p,f){let h=a.valToPct(r);return f+p*(a.dir==-1?h:1-h)}function d(r,a,p,f){return a.ori==0?o(r,a,p,f):l(r,a,p,f)}n.valToPosH=o,n.valToPosV=l;let u=!1;n.status=0;let m=n.root=Nt(cu);if(e.id!=null&&(m.id=e.id),Tt(m,e.class),e.title){let r=Nt(du,m);r.textContent=e.title}let v=Yt("canvas"),g=n.ctx=v.getContext("2d"),y=Nt(fu,m);Kn("click",y,r=>{r.target===T&&($e!=fs||Ae!=ms)&&tt.click(n,r)},!0);let k=n.under=Nt(mu,y);y.appendChild(v);let T=n.over=Nt(hu,y);e=Ds(e);let M=+ce(e.pxAlign,1),F=tc(M);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(n,e)||e)});let q=e.ms||.001,S=n.series=i==1?ic(e.series||[],Ka,Xa,!1):Qd(e.series||[null],Za),z=n.axes=ic(e.axes||[],Ua,Qa,!0),E=n.scales={},Z=n.bands=e.bands||[];Z.forEach(r=>{r.fill=se(r.fill||null),r.dir=ce(r.dir,-1)});let C=i==2?S[1].facets[0].scale:S[0].scale,X={axes:wp,series:fp},Y=(e.drawOrder||["axes","series"]).map(r=>X[r]);function ne(r){let a=r.distr==3?p=>hn(p>0?p:r.clamp(n,p,r.min,r.max,r.key)):r.distr==4?p=>Gr(p,r.asinh):r.distr==100?p=>r.fwd(p):p=>p;return p=>{let f=a(p),{_min:h,_max:w}=r,x=w-h;return(f-h)/x}}function K(r){let a=E[r];if(a==null){let p=(e.scales||si)[r]||si;if(p.from!=null){K(p.from);let f=ze({},E[p.from],p,{key:r});f.valToPct=ne(f),E[r]=f}else{a=E[r]=ze({},r==C?Dc:Id,p),a.key=r;let f=a.time,h=a.range,w=Tn(h);if((r!=C||i==2&&!f)&&(w&&(h[0]==null||h[1]==null)&&(h={min:h[0]==null?Da:{mode:1,hard:h[0],soft:h[0]},max:h[1]==null?Da:{mode:1,hard:h[1],soft:h[1]}},w=!1),!w&&Zi(h))){let x=h;h=(_,O,A)=>O==null?Ms:Ui(O,A,x)}a.range=se(h||(f?Jd:r==C?a.distr==3?Xd:a.distr==4?ef:qc:a.distr==3?Wc:a.distr==4?Bc:Zd)),a.auto=se(w?!1:a.auto),a.clamp=se(a.clamp||jd),a._min=a._max=null,a.valToPct=ne(a)}}}K("x"),K("y"),i==1&&S.forEach(r=>{K(r.scale)}),z.forEach(r=>{K(r.scale)});for(let r in e.scales)K(r);let P=E[C],J=P.distr,j,B;P.ori==0?(Tt(m,pu),j=o,B=l):(Tt(m,uu),j=l,B=o);let V={};for(let r in E){let a=E[r];(a.min!=null||a.max!=null)&&(V[r]={min:a.min,max:a.max},a.min=a.max=null)}let ie=e.tzDate||(r=>new Date(Be(r/q))),H=e.fmtDate||mo,ht=q==1?pd(ie):fd(ie),Ee=Wa(ie,qa(q==1?cd:dd,H)),oe=Ga(ie,Ba(hd,H)),me=[],ee=n.legend=ze({},wd,e.legend),I=n.cursor=ze({},$d,{drag:{y:i==2}},e.cursor),He=ee.show,lt=I.show,Pe=ee.markers;ee.idxs=me,Pe.width=se(Pe.width),Pe.dash=se(Pe.dash),Pe.stroke=se(Pe.stroke),Pe.fill=se(Pe.fill);let de,Ht,yt,Me=[],Zt=[],cn,At=!1,vn={};if(ee.live){let r=S[1]?S[1].values:null;At=r!=null,cn=At?r(n,1,0):{_:0};for(let a in cn)vn[a]=lo}if(He)if(de=Yt("table",xu,m),yt=Yt("tbody",null,de),ee.mount(n,de),At){Ht=Yt("thead",null,de,yt);let r=Yt("tr",null,Ht);Yt("th",null,r);for(var Xn in cn)Yt("th",ya,r).textContent=Xn}else Tt(de,ku),ee.live&&Tt(de,_u);let es={show:!0},Hs={show:!1};function oi(r,a){if(a==0&&(At||!ee.live||i==2))return Ms;let p=[],f=Yt("tr",$u,yt,yt.childNodes[a]);Tt(f,r.class),r.show||Tt(f,Un);let h=Yt("th",null,f);if(Pe.show){let _=Nt(Su,h);if(a>0){let O=Pe.width(n,a);O&&(_.style.border=O+"px "+Pe.dash(n,a)+" "+Pe.stroke(n,a)),_.style.background=Pe.fill(n,a)}}let w=Nt(ya,h);r.label instanceof HTMLElement?w.appendChild(r.label):w.textContent=r.label,a>0&&(Pe.show||(w.style.color=r.width>0?Pe.stroke(n,a):Pe.fill(n,a)),at("click",h,_=>{if(I._lock)return;jn(_);let O=S.indexOf(r);if((_.ctrlKey||_.metaKey)!=ee.isolate){let A=S.some((R,L)=>L>0&&L!=O&&R.show);S.forEach((R,L)=>{L>0&&tn(L,A?L==O?es:Hs:es,!0,je.setSeries)})}else tn(O,{show:!r.show},!0,je.setSeries)},!1),is&&at($a,h,_=>{I._lock||(jn(_),tn(S.indexOf(r),gs,!0,je.setSeries))},!1));for(var x in cn){let _=Yt("td",Ou,f);_.textContent="--",p.push(_)}return[f,p]}let Mn=new Map;function at(r,a,p,f=!0){let h=Mn.get(a)||{},w=I.bind[r](n,a,p,f);w&&(Kn(r,a,h[r]=w),Mn.set(a,h))}function ts(r,a,p){let f=Mn.get(a)||{};for(let h in f)(r==null||h==r)&&(Xr(h,a,f[h]),delete f[h]);r==null&&Mn.delete(a)}let pn=0,Dn=0,Q=0,D=0,xe=0,Ve=0,ns=xe,Ln=Ve,Xt=Q,Cn=D,xt=0,Rt=0,gt=0,Vt=0;n.bbox={};let ur=!1,li=!1,ss=!1,Fn=!1,ai=!1,Mt=!1;function dr(r,a,p){(p||r!=n.width||a!=n.height)&&Po(r,a),cs(!1),ss=!0,li=!0,ps()}function Po(r,a){n.width=pn=Q=r,n.height=Dn=D=a,xe=Ve=0,op(),lp();let p=n.bbox;xt=p.left=Bn(xe*ue,.5),Rt=p.top=Bn(Ve*ue,.5),gt=p.width=Bn(Q*ue,.5),Vt=p.height=Bn(D*ue,.5)}let sp=3;function ip(){let r=!1,a=0;for(;!r;){a++;let p=gp(a),f=vp(a);r=a==sp||p&&f,r||(Po(n.width,n.height),li=!0)}}function rp({width:r,height:a}){dr(r,a)}n.setSize=rp;function op(){let r=!1,a=!1,p=!1,f=!1;z.forEach((h,w)=>{if(h.show&&h._show){let{side:x,_size:_}=h,O=x%2,A=h.label!=null?h.labelSize:0,R=_+A;R>0&&(O?(Q-=R,x==3?(xe+=R,f=!0):p=!0):(D-=R,x==0?(Ve+=R,r=!0):a=!0))}}),In[0]=r,In[1]=p,In[2]=a,In[3]=f,Q-=wn[1]+wn[3],xe+=wn[3],D-=wn[2]+wn[0],Ve+=wn[0]}function lp(){let r=xe+Q,a=Ve+D,p=xe,f=Ve;function h(w,x){switch(w){case 1:return r+=x,r-x;case 2:return a+=x,a-x;case 3:return p-=x,p+x;case 0:return f-=x,f+x}}z.forEach((w,x)=>{if(w.show&&w._show){let _=w.side;w._pos=h(_,w._size),w.label!=null&&(w._lpos=h(_,w.labelSize))}})}if(I.dataIdx==null){let r=I.hover,a=r.skip=new Set(r.skip??[]);a.add(void 0);let p=r.prox=se(r.prox),f=r.bias??=0;I.dataIdx=(h,w,x,_)=>{if(w==0)return x;let O=x,A=p(h,w,x,_)??be,R=A>=0&&A<be,L=P.ori==0?Q:D,G=I.left,pe=s[0],le=s[w];if(a.has(le[x])){O=null;let te=null,W=null,N;if(f==0||f==-1)for(N=x;te==null&&N-- >0;)a.has(le[N])||(te=N);if(f==0||f==1)for(N=x;W==null&&N++<le.length;)a.has(le[N])||(W=N);if(te!=null||W!=null)if(R){let Oe=te==null?-1/0:j(pe[te],P,L,0),Le=W==null?1/0:j(pe[W],P,L,0),Xe=G-Oe,he=Le-G;Xe<=he?Xe<=A&&(O=te):he<=A&&(O=W)}else O=W==null?te:te==null?W:x-te<=W-x?te:W}else R&&Ge(G-j(pe[x],P,L,0))>A&&(O=null);return O}}let jn=r=>{I.event=r};I.idxs=me,I._lock=!1;let st=I.points;st.show=se(st.show),st.size=se(st.size),st.stroke=se(st.stroke),st.width=se(st.width),st.fill=se(st.fill);let en=n.focus=ze({},e.focus||{alpha:.3},I.focus),is=en.prox>=0,rs=is&&st.one,Dt=[],os=[],ls=[];function Ao(r,a){let p=st.show(n,a);if(p instanceof HTMLElement)return Tt(p,yu),Tt(p,r.class),an(p,-10,-10,Q,D),T.insertBefore(p,Dt[a]),p}function Ro(r,a){if(i==1||a>0){let p=i==1&&E[r.scale].time,f=r.value;r.value=p?Na(f)?Ga(ie,Ba(f,H)):f||oe:f||Ld,r.label=r.label||(p?Od:Sd)}if(rs||a>0){r.width=r.width==null?1:r.width,r.paths=r.paths||Kd||Iu,r.fillTo=se(r.fillTo||Nd),r.pxAlign=+ce(r.pxAlign,M),r.pxRound=tc(r.pxAlign),r.stroke=se(r.stroke||null),r.fill=se(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let p=Cd(mt(1,r.width),1),f=r.points=ze({},{size:p,width:mt(1,p*.2),stroke:r.stroke,space:p*2,paths:Yd,_stroke:null,_fill:null},r.points);f.show=se(f.show),f.filter=se(f.filter),f.fill=se(f.fill),f.stroke=se(f.stroke),f.paths=se(f.paths),f.pxAlign=r.pxAlign}if(He){let p=oi(r,a);Me.splice(a,0,p[0]),Zt.splice(a,0,p[1]),ee.values.push(null)}if(lt){me.splice(a,0,null);let p=null;rs?a==0&&(p=Ao(r,a)):a>0&&(p=Ao(r,a)),Dt.splice(a,0,p),os.splice(a,0,0),ls.splice(a,0,0)}Ze("addSeries",a)}function ap(r,a){a=a??S.length,r=i==1?ro(r,a,Ka,Xa):ro(r,a,{},Za),S.splice(a,0,r),Ro(S[a],a)}n.addSeries=ap;function cp(r){if(S.splice(r,1),He){ee.values.splice(r,1),Zt.splice(r,1);let a=Me.splice(r,1)[0];ts(null,a.firstChild),a.remove()}lt&&(me.splice(r,1),Dt.splice(r,1)[0].remove(),os.splice(r,1),ls.splice(r,1)),Ze("delSeries",r)}n.delSeries=cp;let In=[!1,!1,!1,!1];function pp(r,a){if(r._show=r.show,r.show){let p=r.side%2,f=E[r.scale];f==null&&(r.scale=p?S[1].scale:C,f=E[r.scale]);let h=f.time;r.size=se(r.size),r.space=se(r.space),r.rotate=se(r.rotate),Tn(r.incrs)&&r.incrs.forEach(x=>{!En.has(x)&&En.set(x,mc(x))}),r.incrs=se(r.incrs||(f.distr==2?od:h?q==1?ad:ud:Gn)),r.splits=se(r.splits||(h&&f.distr==1?ht:f.distr==3?to:f.distr==4?Pd:Ed)),r.stroke=se(r.stroke),r.grid.stroke=se(r.grid.stroke),r.ticks.stroke=se(r.ticks.stroke),r.border.stroke=se(r.border.stroke);let w=r.values;r.values=Tn(w)&&!Tn(w[0])?se(w):h?Tn(w)?Wa(ie,qa(w,H)):Na(w)?md(ie,w):w||Ee:w||Td,r.filter=se(r.filter||(f.distr>=3&&f.log==10?Md:f.distr==3&&f.log==2?Dd:dc)),r.font=rc(r.font),r.labelFont=rc(r.labelFont),r._size=r.size(n,null,a,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(In[a]=!0,r._el=Nt(gu,y))}}function Vs(r,a,p,f){let[h,w,x,_]=p,O=a%2,A=0;return O==0&&(_||w)&&(A=a==0&&!h||a==2&&!x?Be(Ua.size/3):0),O==1&&(h||x)&&(A=a==1&&!w||a==3&&!_?Be(Qa.size/2):0),A}let Mo=n.padding=(e.padding||[Vs,Vs,Vs,Vs]).map(r=>se(ce(r,Vs))),wn=n._padding=Mo.map((r,a)=>r(n,a,In,0)),et,Ke=null,Ye=null,ci=i==1?S[0].idxs:null,qt=null,qs=!1;function Do(r,a){if(s=r??[],n.data=n._data=s,i==2){et=0;for(let p=1;p<S.length;p++)et+=s[p][0].length}else{s.length==0&&(n.data=n._data=s=[[]]),qt=s[0],et=qt.length;let p=s;if(J==2){p=s.slice();let f=p[0]=Array(et);for(let h=0;h<et;h++)f[h]=h}n._data=s=p}if(cs(!0),Ze("setData"),J==2&&(ss=!0),a!==!1){let p=P;p.auto(n,qs)?fr():yn(C,p.min,p.max),Fn=Fn||I.left>=0,Mt=!0,ps()}}n.setData=Do;function fr(){qs=!0;let r,a;i==1&&(et>0?(Ke=ci[0]=0,Ye=ci[1]=et-1,r=s[0][Ke],a=s[0][Ye],J==2?(r=Ke,a=Ye):r==a&&(J==3?[r,a]=Qi(r,r,P.log,!1):J==4?[r,a]=co(r,r,P.log,!1):P.time?a=r+Be(86400/q):[r,a]=Ui(r,a,po,!0))):(Ke=ci[0]=r=null,Ye=ci[1]=a=null)),yn(C,r,a)}let pi,as,mr,hr,gr,vr,wr,br,yr,vt;function Lo(r,a,p,f,h,w){r??=_a,p??=fo,f??="butt",h??=_a,w??="round",r!=pi&&(g.strokeStyle=pi=r),h!=as&&(g.fillStyle=as=h),a!=mr&&(g.lineWidth=mr=a),w!=gr&&(g.lineJoin=gr=w),f!=vr&&(g.lineCap=vr=f),p!=hr&&g.setLineDash(hr=p)}function Co(r,a,p,f){a!=as&&(g.fillStyle=as=a),r!=wr&&(g.font=wr=r),p!=br&&(g.textAlign=br=p),f!=yr&&(g.textBaseline=yr=f)}function xr(r,a,p,f,h=0){if(f.length>0&&r.auto(n,qs)&&(a==null||a.min==null)){let w=ce(Ke,0),x=ce(Ye,f.length-1),_=p.min==null?Mu(f,w,x,h,r.distr==3):[p.min,p.max];r.min=Jt(r.min,p.min=_[0]),r.max=mt(r.max,p.max=_[1])}}let Fo={min:null,max:null};function up(){for(let f in E){let h=E[f];V[f]==null&&(h.min==null||V[C]!=null&&h.auto(n,qs))&&(V[f]=Fo)}for(let f in E){let h=E[f];V[f]==null&&h.from!=null&&V[h.from]!=null&&(V[f]=Fo)}V[C]!=null&&cs(!0);let r={};for(let f in V){let h=V[f];if(h!=null){let w=r[f]=Ds(E[f],Hu);if(h.min!=null)ze(w,h);else if(f!=C||i==2)if(et==0&&w.from==null){let x=w.range(n,null,null,f);w.min=x[0],w.max=x[1]}else w.min=be,w.max=-be}}if(et>0){S.forEach((f,h)=>{if(i==1){let w=f.scale,x=V[w];if(x==null)return;let _=r[w];if(h==0){let O=_.range(n,_.min,_.max,w);_.min=O[0],_.max=O[1],Ke=Qt(_.min,s[0]),Ye=Qt(_.max,s[0]),Ye-Ke>1&&(s[0][Ke]<_.min&&Ke++,s[0][Ye]>_.max&&Ye--),f.min=qt[Ke],f.max=qt[Ye]}else f.show&&f.auto&&xr(_,x,f,s[h],f.sorted);f.idxs[0]=Ke,f.idxs[1]=Ye}else if(h>0&&f.show&&f.auto){let[w,x]=f.facets,_=w.scale,O=x.scale,[A,R]=s[h],L=r[_],G=r[O];L!=null&&xr(L,V[_],w,A,w.sorted),G!=null&&xr(G,V[O],x,R,x.sorted),f.min=x.min,f.max=x.max}});for(let f in r){let h=r[f],w=V[f];if(h.from==null&&(w==null||w.min==null)){let x=h.range(n,h.min==be?null:h.min,h.max==-be?null:h.max,f);h.min=x[0],h.max=x[1]}}}for(let f in r){let h=r[f];if(h.from!=null){let w=r[h.from];if(w.min==null)h.min=h.max=null;else{let x=h.range(n,w.min,w.max,f);h.min=x[0],h.max=x[1]}}}let a={},p=!1;for(let f in r){let h=r[f],w=E[f];if(w.min!=h.min||w.max!=h.max){w.min=h.min,w.max=h.max;let x=w.distr;w._min=x==3?hn(w.min):x==4?Gr(w.min,w.asinh):x==100?w.fwd(w.min):w.min,w._max=x==3?hn(w.max):x==4?Gr(w.max,w.asinh):x==100?w.fwd(w.max):w.max,a[f]=p=!0}}if(p){S.forEach((f,h)=>{i==2?h>0&&a.y&&(f._paths=null):a[f.scale]&&(f._paths=null)});for(let f in a)ss=!0,Ze("setScale",f);lt&&I.left>=0&&(Fn=Mt=!0)}for(let f in V)V[f]=null}function dp(r){let a=eo(Ke-1,0,et-1),p=eo(Ye+1,0,et-1);for(;r[a]==null&&a>0;)a--;for(;r[p]==null&&p<et-1;)p++;return[a,p]}function fp(){if(et>0){let r=S.some(a=>a._focus)&&vt!=en.alpha;r&&(g.globalAlpha=vt=en.alpha),S.forEach((a,p)=>{if(p>0&&a.show&&(jo(p,!1),jo(p,!0),a._paths==null)){let f=vt;vt!=a.alpha&&(g.globalAlpha=vt=a.alpha);let h=i==2?[0,s[p][0].length-1]:dp(s[p]);a._paths=a.paths(n,p,h[0],h[1]),vt!=f&&(g.globalAlpha=vt=f)}}),S.forEach((a,p)=>{if(p>0&&a.show){let f=vt;vt!=a.alpha&&(g.globalAlpha=vt=a.alpha),a._paths!=null&&Io(p,!1);{let h=a._paths!=null?a._paths.gaps:null,w=a.points.show(n,p,Ke,Ye,h),x=a.points.filter(n,p,w,h);(w||x)&&(a.points._paths=a.points.paths(n,p,Ke,Ye,x),Io(p,!0))}vt!=f&&(g.globalAlpha=vt=f),Ze("drawSeries",p)}}),r&&(g.globalAlpha=vt=1)}}function jo(r,a){let p=a?S[r].points:S[r];p._stroke=p.stroke(n,r),p._fill=p.fill(n,r)}function Io(r,a){let p=a?S[r].points:S[r],{stroke:f,fill:h,clip:w,flags:x,_stroke:_=p._stroke,_fill:O=p._fill,_width:A=p.width}=p._paths;A=ye(A*ue,3);let R=null,L=A%2/2;a&&O==null&&(O=A>0?"#fff":_);let G=p.pxAlign==1&&L>0;if(G&&g.translate(L,L),!a){let pe=xt-A/2,le=Rt-A/2,te=gt+A,W=Vt+A;R=new Path2D,R.rect(pe,le,te,W)}a?_r(_,A,p.dash,p.cap,O,f,h,x,w):mp(r,_,A,p.dash,p.cap,O,f,h,x,R,w),G&&g.translate(-L,-L)}function mp(r,a,p,f,h,w,x,_,O,A,R){let L=!1;O!=0&&Z.forEach((G,pe)=>{if(G.series[0]==r){let le=S[G.series[1]],te=s[G.series[1]],W=(le._paths||si).band;Tn(W)&&(W=G.dir==1?W[0]:W[1]);let N,Oe=null;le.show&&W&&Lu(te,Ke,Ye)?(Oe=G.fill(n,pe)||w,N=le._paths.clip):W=null,_r(a,p,f,h,Oe,x,_,O,A,R,N,W),L=!0}}),L||_r(a,p,f,h,w,x,_,O,A,R)}let No=Ls|so;function _r(r,a,p,f,h,w,x,_,O,A,R,L){Lo(r,a,p,f,h),(O||A||L)&&(g.save(),O&&g.clip(O),A&&g.clip(A)),L?(_&No)==No?(g.clip(L),R&&g.clip(R),di(h,x),ui(r,w,a)):_&so?(di(h,x),g.clip(L),ui(r,w,a)):_&Ls&&(g.save(),g.clip(L),R&&g.clip(R),di(h,x),g.restore(),ui(r,w,a)):(di(h,x),ui(r,w,a)),(O||A||L)&&g.restore()}function ui(r,a,p){p>0&&(a instanceof Map?a.forEach((f,h)=>{g.strokeStyle=pi=h,g.stroke(f)}):a!=null&&r&&g.stroke(a))}function di(r,a){a instanceof Map?a.forEach((p,f)=>{g.fillStyle=as=f,g.fill(p)}):a!=null&&r&&g.fill(a)}function hp(r,a,p,f){let h=z[r],w;if(f<=0)w=[0,0];else{let x=h._space=h.space(n,r,a,p,f),_=h._incrs=h.incrs(n,r,a,p,f,x);w=tf(a,p,_,f,x)}return h._found=w}function kr(r,a,p,f,h,w,x,_,O,A){let R=x%2/2;M==1&&g.translate(R,R),Lo(_,x,O,A,_),g.beginPath();let L,G,pe,le,te=h+(f==0||f==3?-w:w);p==0?(G=h,le=te):(L=h,pe=te);for(let W=0;W<r.length;W++)a[W]!=null&&(p==0?L=pe=r[W]:G=le=r[W],g.moveTo(L,G),g.lineTo(pe,le));g.stroke(),M==1&&g.translate(-R,-R)}function gp(r){let a=!0;return z.forEach((p,f)=>{if(!p.show)return;let h=E[p.scale];if(h.min==null){p._show&&(a=!1,p._show=!1,cs(!1));return}else p._show||(a=!1,p._show=!0,cs(!1));let w=p.side,x=w%2,{min:_,max:O}=h,[A,R]=hp(f,_,O,x==0?Q:D);if(R==0)return;let L=h.distr==2,G=p._splits=p.splits(n,f,_,O,A,R,L),pe=h.distr==2?G.map(N=>qt[N]):G,le=h.distr==2?qt[G[1]]-qt[G[0]]:A,te=p._values=p.values(n,p.filter(n,pe,f,R,le),f,R,le);p._rotate=w==2?p.rotate(n,te,f,R):0;let W=p._size;p._size=zt(p.size(n,te,f,r)),W!=null&&p._size!=W&&(a=!1)}),a}function vp(r){let a=!0;return Mo.forEach((p,f)=>{let h=p(n,f,In,r);h!=wn[f]&&(a=!1),wn[f]=h}),a}function wp(){for(let r=0;r<z.length;r++){let a=z[r];if(!a.show||!a._show)continue;let p=a.side,f=p%2,h,w,x=a.stroke(n,r),_=p==0||p==3?-1:1,[O,A]=a._found;if(a.label!=null){let pt=a.labelGap*_,$t=Be((a._lpos+pt)*ue);Co(a.labelFont[0],x,"center",p==2?"top":xa),g.save(),f==1?(h=w=0,g.translate($t,Be(Rt+Vt/2)),g.rotate((p==3?-Bi:Bi)/2)):(h=Be(xt+gt/2),w=$t);let Hn=pc(a.label)?a.label(n,r,O,A):a.label;g.fillText(Hn,h,w),g.restore()}if(A==0)continue;let R=E[a.scale],L=f==0?gt:Vt,G=f==0?xt:Rt,pe=a._splits,le=R.distr==2?pe.map(pt=>qt[pt]):pe,te=R.distr==2?qt[pe[1]]-qt[pe[0]]:O,W=a.ticks,N=a.border,Oe=W.show?W.size:0,Le=Be(Oe*ue),Xe=Be((a.alignTo==2?a._size-Oe-a.gap:a.gap)*ue),he=a._rotate*-Bi/180,Ce=F(a._pos*ue),_t=(Le+Xe)*_,ct=Ce+_t;w=f==0?ct:0,h=f==1?ct:0;let Lt=a.font[0],Wt=a.align==1?Es:a.align==2?qr:he>0?Es:he<0?qr:f==0?"center":p==3?qr:Es,sn=he||f==1?"middle":p==2?"top":xa;Co(Lt,x,Wt,sn);let kt=a.font[1]*a.lineGap,Ct=pe.map(pt=>F(d(pt,R,L,G))),Bt=a._values;for(let pt=0;pt<Bt.length;pt++){let $t=Bt[pt];if($t!=null){f==0?h=Ct[pt]:w=Ct[pt],$t=""+$t;let Hn=$t.indexOf(`
`)==-1?[$t]:$t.split(/\n/gm);for(let ut=0;ut<Hn.length;ut++){let il=Hn[ut];he?(g.save(),g.translate(h,w+ut*kt),g.rotate(he),g.fillText(il,0,0),g.restore()):g.fillText(il,h,w+ut*kt)}}}W.show&&kr(Ct,W.filter(n,le,r,A,te),f,p,Ce,Le,ye(W.width*ue,3),W.stroke(n,r),W.dash,W.cap);let rn=a.grid;rn.show&&kr(Ct,rn.filter(n,le,r,A,te),f,f==0?2:1,f==0?Rt:xt,f==0?Vt:gt,ye(rn.width*ue,3),rn.stroke(n,r),rn.dash,rn.cap),N.show&&kr([Ce],[1],f==0?1:0,f==0?1:2,f==1?Rt:xt,f==1?Vt:gt,ye(N.width*ue,3),N.stroke(n,r),N.dash,N.cap)}Ze("drawAxes")}function cs(r){S.forEach((a,p)=>{p>0&&(a._paths=null,r&&(i==1?(a.min=null,a.max=null):a.facets.forEach(f=>{f.min=null,f.max=null})))})}let fi=!1,$r=!1,Ws=[];function bp(){$r=!1;for(let r=0;r<Ws.length;r++)Ze(...Ws[r]);Ws.length=0}function ps(){fi||(Ku(zo),fi=!0)}function yp(r,a=!1){fi=!0,$r=a,r(n),zo(),a&&Ws.length>0&&queueMicrotask(bp)}n.batch=yp;function zo(){if(ur&&(up(),ur=!1),ss&&(ip(),ss=!1),li){if(Te(k,Es,xe),Te(k,"top",Ve),Te(k,Xs,Q),Te(k,ei,D),Te(T,Es,xe),Te(T,"top",Ve),Te(T,Xs,Q),Te(T,ei,D),Te(y,Xs,pn),Te(y,ei,Dn),v.width=Be(pn*ue),v.height=Be(Dn*ue),z.forEach(({_el:r,_show:a,_size:p,_pos:f,side:h})=>{if(r!=null)if(a){let w=h===3||h===0?p:0,x=h%2==1;Te(r,x?"left":"top",f-w),Te(r,x?"width":"height",p),Te(r,x?"top":"left",x?Ve:xe),Te(r,x?"height":"width",x?D:Q),Zr(r,Un)}else Tt(r,Un)}),pi=as=mr=gr=vr=wr=br=yr=hr=null,vt=1,Us(!0),xe!=ns||Ve!=Ln||Q!=Xt||D!=Cn){cs(!1);let r=Q/Xt,a=D/Cn;if(lt&&!Fn&&I.left>=0){I.left*=r,I.top*=a,us&&an(us,Be(I.left),0,Q,D),ds&&an(ds,0,Be(I.top),Q,D);for(let p=0;p<Dt.length;p++){let f=Dt[p];f!=null&&(os[p]*=r,ls[p]*=a,an(f,zt(os[p]),zt(ls[p]),Q,D))}}if(Se.show&&!ai&&Se.left>=0&&Se.width>0){Se.left*=r,Se.width*=r,Se.top*=a,Se.height*=a;for(let p in Ar)Te(hs,p,Se[p])}ns=xe,Ln=Ve,Xt=Q,Cn=D}Ze("setSize"),li=!1}pn>0&&Dn>0&&(g.clearRect(0,0,v.width,v.height),Ze("drawClear"),Y.forEach(r=>r()),Ze("draw")),Se.show&&ai&&(mi(Se),ai=!1),lt&&Fn&&(zn(null,!0,!1),Fn=!1),ee.show&&ee.live&&Mt&&(Er(),Mt=!1),u||(u=!0,n.status=1,Ze("ready")),qs=!1,fi=!1}n.redraw=(r,a)=>{ss=a||!1,r!==!1?yn(C,P.min,P.max):ps()};function Sr(r,a){let p=E[r];if(p.from==null){if(et==0){let f=p.range(n,a.min,a.max,r);a.min=f[0],a.max=f[1]}if(a.min>a.max){let f=a.min;a.min=a.max,a.max=f}if(et>1&&a.min!=null&&a.max!=null&&a.max-a.min<1e-16)return;r==C&&p.distr==2&&et>0&&(a.min=Qt(a.min,s[0]),a.max=Qt(a.max,s[0]),a.min==a.max&&a.max++),V[r]=a,ur=!0,ps()}}n.setScale=Sr;let Or,Tr,us,ds,Ho,Vo,fs,ms,qo,Wo,$e,Ae,bn=!1,tt=I.drag,Qe=tt.x,Je=tt.y;lt&&(I.x&&(Or=Nt(wu,T)),I.y&&(Tr=Nt(bu,T)),P.ori==0?(us=Or,ds=Tr):(us=Tr,ds=Or),$e=I.left,Ae=I.top);let Se=n.select=ze({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),hs=Se.show?Nt(vu,Se.over?T:k):null;function mi(r,a){if(Se.show){for(let p in r)Se[p]=r[p],p in Ar&&Te(hs,p,r[p]);a!==!1&&Ze("setSelect")}}n.setSelect=mi;function xp(r){if(S[r].show)He&&Zr(Me[r],Un);else if(He&&Tt(Me[r],Un),lt){let p=rs?Dt[0]:Dt[r];p!=null&&an(p,-10,-10,Q,D)}}function yn(r,a,p){Sr(r,{min:a,max:p})}function tn(r,a,p,f){a.focus!=null&&Op(r),a.show!=null&&S.forEach((h,w)=>{w>0&&(r==w||r==null)&&(h.show=a.show,xp(w),i==2?(yn(h.facets[0].scale,null,null),yn(h.facets[1].scale,null,null)):yn(h.scale,null,null),ps())}),p!==!1&&Ze("setSeries",r,a),f&&Ks("setSeries",n,r,a)}n.setSeries=tn;function _p(r,a){ze(Z[r],a)}function kp(r,a){r.fill=se(r.fill||null),r.dir=ce(r.dir,-1),a=a??Z.length,Z.splice(a,0,r)}function $p(r){r==null?Z.length=0:Z.splice(r,1)}n.addBand=kp,n.setBand=_p,n.delBand=$p;function Sp(r,a){S[r].alpha=a,lt&&Dt[r]!=null&&(Dt[r].style.opacity=a),He&&Me[r]&&(Me[r].style.opacity=a)}let un,xn,Nn,gs={focus:!0};function Op(r){if(r!=Nn){let a=r==null,p=en.alpha!=1;S.forEach((f,h)=>{if(i==1||h>0){let w=a||h==0||h==r;f._focus=a?null:w,p&&Sp(h,w?1:en.alpha)}}),Nn=r,p&&ps()}}He&&is&&at(Sa,de,r=>{I._lock||(jn(r),Nn!=null&&tn(null,gs,!0,je.setSeries))});function nn(r,a,p){let f=E[a];p&&(r=r/ue-(f.ori==1?Ve:xe));let h=Q;f.ori==1&&(h=D,r=h-r),f.dir==-1&&(r=h-r);let w=f._min,x=f._max,_=r/h,O=w+(x-w)*_,A=f.distr;return A==3?Rs(10,O):A==4?Fu(O,f.asinh):A==100?f.bwd(O):O}function Tp(r,a){let p=nn(r,C,a);return Qt(p,s[0],Ke,Ye)}n.valToIdx=r=>Qt(r,s[0]),n.posToIdx=Tp,n.posToVal=nn,n.valToPos=(r,a,p)=>E[a].ori==0?o(r,E[a],p?gt:Q,p?xt:0):l(r,E[a],p?Vt:D,p?Rt:0),n.setCursor=(r,a,p)=>{$e=r.left,Ae=r.top,zn(null,a,p)};function Bo(r,a){Te(hs,Es,Se.left=r),Te(hs,Xs,Se.width=a)}function Go(r,a){Te(hs,"top",Se.top=r),Te(hs,ei,Se.height=a)}let Bs=P.ori==0?Bo:Go,Gs=P.ori==1?Bo:Go;function Ep(){if(He&&ee.live)for(let r=i==2?1:0;r<S.length;r++){if(r==0&&At)continue;let a=ee.values[r],p=0;for(let f in a)Zt[r][p++].firstChild.nodeValue=a[f]}}function Er(r,a){if(r!=null&&(r.idxs?r.idxs.forEach((p,f)=>{me[f]=p}):zu(r.idx)||me.fill(r.idx),ee.idx=me[0]),He&&ee.live){for(let p=0;p<S.length;p++)(p>0||i==1&&!At)&&Pp(p,me[p]);Ep()}Mt=!1,a!==!1&&Ze("setLegend")}n.setLegend=Er;function Pp(r,a){let p=S[r],f=r==0&&J==2?qt:s[r],h;At?h=p.values(n,r,a)??vn:(h=p.value(n,a==null?null:f[a],r,a),h=h==null?vn:{_:h}),ee.values[r]=h}function zn(r,a,p){qo=$e,Wo=Ae,[$e,Ae]=I.move(n,$e,Ae),I.left=$e,I.top=Ae,lt&&(us&&an(us,Be($e),0,Q,D),ds&&an(ds,0,Be(Ae),Q,D));let f,h=Ke>Ye;un=be,xn=null;let w=P.ori==0?Q:D,x=P.ori==1?Q:D;if($e<0||et==0||h){f=I.idx=null;for(let _=0;_<S.length;_++){let O=Dt[_];O!=null&&an(O,-10,-10,Q,D)}is&&tn(null,gs,!0,r==null&&je.setSeries),ee.live&&(me.fill(f),Mt=!0)}else{let _,O,A;i==1&&(_=P.ori==0?$e:Ae,O=nn(_,C),f=I.idx=Qt(O,s[0],Ke,Ye),A=j(s[0][f],P,w,0));let R=-10,L=-10,G=0,pe=0,le=!0,te="",W="";for(let N=i==2?1:0;N<S.length;N++){let Oe=S[N],Le=me[N],Xe=Le==null?null:i==1?s[N][Le]:s[N][1][Le],he=I.dataIdx(n,N,f,O),Ce=he==null?null:i==1?s[N][he]:s[N][1][he];if(Mt=Mt||Ce!=Xe||he!=Le,me[N]=he,N>0&&Oe.show){let _t=he==null?-10:he==f?A:j(i==1?s[0][he]:s[N][0][he],P,w,0),ct=Ce==null?-10:B(Ce,i==1?E[Oe.scale]:E[Oe.facets[1].scale],x,0);if(is&&Ce!=null){let Lt=P.ori==1?$e:Ae,Wt=Ge(en.dist(n,N,he,ct,Lt));if(Wt<un){let sn=en.bias;if(sn!=0){let kt=nn(Lt,Oe.scale),Ct=Ce>=0?1:-1,Bt=kt>=0?1:-1;Bt==Ct&&(Bt==1?sn==1?Ce>=kt:Ce<=kt:sn==1?Ce<=kt:Ce>=kt)&&(un=Wt,xn=N)}else un=Wt,xn=N}}if(Mt||rs){let Lt,Wt;P.ori==0?(Lt=_t,Wt=ct):(Lt=ct,Wt=_t);let sn,kt,Ct,Bt,rn,pt,$t=!0,Hn=st.bbox;if(Hn!=null){$t=!1;let ut=Hn(n,N);Ct=ut.left,Bt=ut.top,sn=ut.width,kt=ut.height}else Ct=Lt,Bt=Wt,sn=kt=st.size(n,N);if(pt=st.fill(n,N),rn=st.stroke(n,N),rs)N==xn&&un<=en.prox&&(R=Ct,L=Bt,G=sn,pe=kt,le=$t,te=pt,W=rn);else{let ut=Dt[N];ut!=null&&(os[N]=Ct,ls[N]=Bt,Ma(ut,sn,kt,$t),Aa(ut,pt,rn),an(ut,zt(Ct),zt(Bt),Q,D))}}}}if(rs){let N=en.prox,Oe=Nn==null?un<=N:un>N||xn!=Nn;if(Mt||Oe){let Le=Dt[0];Le!=null&&(os[0]=R,ls[0]=L,Ma(Le,G,pe,le),Aa(Le,te,W),an(Le,zt(R),zt(L),Q,D))}}}if(Se.show&&bn)if(r!=null){let[_,O]=je.scales,[A,R]=je.match,[L,G]=r.cursor.sync.scales,pe=r.cursor.drag;if(Qe=pe._x,Je=pe._y,Qe||Je){let{left:le,top:te,width:W,height:N}=r.select,Oe=r.scales[L].ori,Le=r.posToVal,Xe,he,Ce,_t,ct,Lt=_!=null&&A(_,L),Wt=O!=null&&R(O,G);Lt&&Qe?(Oe==0?(Xe=le,he=W):(Xe=te,he=N),Ce=E[_],_t=j(Le(Xe,L),Ce,w,0),ct=j(Le(Xe+he,L),Ce,w,0),Bs(Jt(_t,ct),Ge(ct-_t))):Bs(0,w),Wt&&Je?(Oe==1?(Xe=le,he=W):(Xe=te,he=N),Ce=E[O],_t=B(Le(Xe,G),Ce,x,0),ct=B(Le(Xe+he,G),Ce,x,0),Gs(Jt(_t,ct),Ge(ct-_t))):Gs(0,x)}else Rr()}else{let _=Ge(qo-Ho),O=Ge(Wo-Vo);if(P.ori==1){let G=_;_=O,O=G}Qe=tt.x&&_>=tt.dist,Je=tt.y&&O>=tt.dist;let A=tt.uni;A!=null?Qe&&Je&&(Qe=_>=A,Je=O>=A,!Qe&&!Je&&(O>_?Je=!0:Qe=!0)):tt.x&&tt.y&&(Qe||Je)&&(Qe=Je=!0);let R,L;Qe&&(P.ori==0?(R=fs,L=$e):(R=ms,L=Ae),Bs(Jt(R,L),Ge(L-R)),Je||Gs(0,x)),Je&&(P.ori==1?(R=fs,L=$e):(R=ms,L=Ae),Gs(Jt(R,L),Ge(L-R)),Qe||Bs(0,w)),!Qe&&!Je&&(Bs(0,0),Gs(0,0))}if(tt._x=Qe,tt._y=Je,r==null){if(p){if(sl!=null){let[_,O]=je.scales;je.values[0]=_!=null?nn(P.ori==0?$e:Ae,_):null,je.values[1]=O!=null?nn(P.ori==1?$e:Ae,O):null}Ks(Wr,n,$e,Ae,Q,D,f)}if(is){let _=p&&je.setSeries,O=en.prox;Nn==null?un<=O&&tn(xn,gs,!0,_):un>O?tn(null,gs,!0,_):xn!=Nn&&tn(xn,gs,!0,_)}}Mt&&(ee.idx=f,Er()),a!==!1&&Ze("setCursor")}let _n=null;Object.defineProperty(n,"rect",{get(){return _n==null&&Us(!1),_n}});function Us(r=!1){r?_n=null:(_n=T.getBoundingClientRect(),Ze("syncRect",_n))}function Uo(r,a,p,f,h,w,x){I._lock||bn&&r!=null&&r.movementX==0&&r.movementY==0||(Pr(r,a,p,f,h,w,x,!1,r!=null),r!=null?zn(null,!0,!0):zn(a,!0,!1))}function Pr(r,a,p,f,h,w,x,_,O){if(_n==null&&Us(!1),jn(r),r!=null)p=r.clientX-_n.left,f=r.clientY-_n.top;else{if(p<0||f<0){$e=-10,Ae=-10;return}let[A,R]=je.scales,L=a.cursor.sync,[G,pe]=L.values,[le,te]=L.scales,[W,N]=je.match,Oe=a.axes[0].side%2==1,Le=P.ori==0?Q:D,Xe=P.ori==1?Q:D,he=Oe?w:h,Ce=Oe?h:w,_t=Oe?f:p,ct=Oe?p:f;if(le!=null?p=W(A,le)?d(G,E[A],Le,0):-10:p=Le*(_t/he),te!=null?f=N(R,te)?d(pe,E[R],Xe,0):-10:f=Xe*(ct/Ce),P.ori==1){let Lt=p;p=f,f=Lt}}O&&(a==null||a.cursor.event.type==Wr)&&((p<=1||p>=Q-1)&&(p=Bn(p,Q)),(f<=1||f>=D-1)&&(f=Bn(f,D))),_?(Ho=p,Vo=f,[fs,ms]=I.move(n,p,f)):($e=p,Ae=f)}let Ar={width:0,height:0,left:0,top:0};function Rr(){mi(Ar,!1)}let Ko,Yo,Qo,Jo;function Zo(r,a,p,f,h,w,x){bn=!0,Qe=Je=tt._x=tt._y=!1,Pr(r,a,p,f,h,w,x,!0,!1),r!=null&&(at(Br,Qr,Xo,!1),Ks(ka,n,fs,ms,Q,D,null));let{left:_,top:O,width:A,height:R}=Se;Ko=_,Yo=O,Qo=A,Jo=R}function Xo(r,a,p,f,h,w,x){bn=tt._x=tt._y=!1,Pr(r,a,p,f,h,w,x,!1,!0);let{left:_,top:O,width:A,height:R}=Se,L=A>0||R>0,G=Ko!=_||Yo!=O||Qo!=A||Jo!=R;if(L&&G&&mi(Se),tt.setScale&&L&&G){let pe=_,le=A,te=O,W=R;if(P.ori==1&&(pe=O,le=R,te=_,W=A),Qe&&yn(C,nn(pe,C),nn(pe+le,C)),Je)for(let N in E){let Oe=E[N];N!=C&&Oe.from==null&&Oe.min!=be&&yn(N,nn(te+W,N),nn(te,N))}Rr()}else I.lock&&(I._lock=!I._lock,zn(a,!0,r!=null));r!=null&&(ts(Br,Qr),Ks(Br,n,$e,Ae,Q,D,null))}function Ap(r,a,p,f,h,w,x){if(I._lock)return;jn(r);let _=bn;if(bn){let O=!0,A=!0,R=10,L,G;P.ori==0?(L=Qe,G=Je):(L=Je,G=Qe),L&&G&&(O=$e<=R||$e>=Q-R,A=Ae<=R||Ae>=D-R),L&&O&&($e=$e<fs?0:Q),G&&A&&(Ae=Ae<ms?0:D),zn(null,!0,!0),bn=!1}$e=-10,Ae=-10,me.fill(null),zn(null,!0,!0),_&&(bn=_)}function el(r,a,p,f,h,w,x){I._lock||(jn(r),fr(),Rr(),r!=null&&Ks(Oa,n,$e,Ae,Q,D,null))}function tl(){z.forEach(nf),dr(n.width,n.height,!0)}Kn(Gi,As,tl);let vs={};vs.mousedown=Zo,vs.mousemove=Uo,vs.mouseup=Xo,vs.dblclick=el,vs.setSeries=(r,a,p,f)=>{let h=je.match[2];p=h(n,a,p),p!=-1&&tn(p,f,!0,!1)},lt&&(at(ka,T,Zo),at(Wr,T,Uo),at($a,T,r=>{jn(r),Us(!1)}),at(Sa,T,Ap),at(Oa,T,el),io.add(n),n.syncRect=Us);let hi=n.hooks=e.hooks||{};function Ze(r,a,p){$r?Ws.push([r,a,p]):r in hi&&hi[r].forEach(f=>{f.call(null,n,a,p)})}(e.plugins||[]).forEach(r=>{for(let a in r.hooks)hi[a]=(hi[a]||[]).concat(r.hooks[a])});let nl=(r,a,p)=>p,je=ze({key:null,setSeries:!1,filters:{pub:ja,sub:ja},scales:[C,S[1]?S[1].scale:null],match:[Ia,Ia,nl],values:[null,null]},I.sync);je.match.length==2&&je.match.push(nl),I.sync=je;let sl=je.key,Mr=Lc(sl);function Ks(r,a,p,f,h,w,x){je.filters.pub(r,a,p,f,h,w,x)&&Mr.pub(r,a,p,f,h,w,x)}Mr.sub(n);function Rp(r,a,p,f,h,w,x){je.filters.sub(r,a,p,f,h,w,x)&&vs[r](null,a,p,f,h,w,x)}n.pub=Rp;function Mp(){Mr.unsub(n),io.delete(n),Mn.clear(),Xr(Gi,As,tl),m.remove(),de?.remove(),Ze("destroy")}n.destroy=Mp;function Dr(){Ze("init",e,s),Do(s||e.data,!1),V[C]?Sr(C,V[C]):fr(),ai=Se.show&&(Se.width>0||Se.height>0),Fn=Mt=!0,dr(e.width,e.height)}return S.forEach(Ro),z.forEach(pp),t?t instanceof HTMLElement?(t.appendChild(m),Dr()):t(n,Dr):Dr(),n}Ue.assign=ze;Ue.fmtNum=uo;Ue.rangeNum=Ui;Ue.rangeLog=Qi;Ue.rangeAsinh=co;Ue.orient=Qn;Ue.pxRatio=ue;Ue.join=Uu;Ue.fmtDate=mo,Ue.tzDate=id;Ue.sync=Lc;{Ue.addGap=zd,Ue.clipGaps=Xi;let e=Ue.paths={points:zc};e.linear=Vc,e.stepped=qd,e.bars=Wd,e.spline=Gd}var Gc='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var Uc=220,xo=86400,of=.25,lf=Ue.paths.bars?.({size:[.6,24]}),Pn=class extends xs{constructor(){super(...arguments);this.days=[];this.span=28;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=this.days.slice(-this.span),n=c("overview.chart_summary",{days:this.span,rate:nt(Cr(t))});return b`<div id="plot" role="img" aria-label=${n}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return b`<span><i class="line"></i>${c("overview.weekly_mean")}</span>
      <span><i class="dot"></i>${c("overview.single_day")}</span>
      <span><i class="bar"></i>${c("overview.judged_actions")}</span>`}reading({date:t,success_rate:n,outcomes:i,sample_size:o}){let l={day:Lr(t),rate:nt(n),good:i.positive,size:o};return c(o?"overview.day_reading":"overview.day_without",l)}series(){let t=this.days.map((i,o)=>Cr(this.days.slice(Math.max(o+1-7,0),o+1))),n=this.days.slice(-this.span);return[n.map(i=>Date.parse(i.date)/1e3),n.map(i=>i.sample_size),t.slice(-this.span),n.map(i=>i.success_rate)]}draw(){let t={width:this.clientWidth,height:Uc},n=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):n&&(this.plot=new Ue({...t,...this.options()},this.series(),n))}options(){let t=getComputedStyle(this),n=u=>t.getPropertyValue(`--${u}-color`),[i,o,l]=[n("primary"),n("divider"),n("card-background")],d={stroke:n("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:u})=>this.point(u.idx)]},scales:{x:{time:!1,range:(u,m,v)=>[m-xo/2,v+xo/2]},y:{range:[0,1]},count:{range:(u,m,v)=>[0,Math.max(v,1)/of]}},axes:[{...d,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(u=>u*xo),values:(u,m)=>m.map(v=>Lr(v*1e3))},{...d,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(u,m)=>m.map(nt)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:lf},{stroke:i,width:2.5,points:{show:!1},paths:Ue.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:i,fill:l}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};Pn.styles=[Ri,Al(Gc),ve`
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
    `],U([Gt({attribute:!1})],Pn.prototype,"days",2),U([Gt({attribute:!1})],Pn.prototype,"span",2),U([qe()],Pn.prototype,"pointed",2),Pn=U([_e("jarvis-learning-trend-chart")],Pn);var Kc=["observed","prompted","acted_in"],af={yes:["good",vi],partly:["fair",ul],no:["bad",ws],not_needed:["plain",xi]},_o="/config/voice-assistants/assistants",ko="/config/integrations/integration/jarvis_learning",cf={learning_off:"/config/entities?domain=jarvis_learning",acting_off:ko,rules_off:ko,agent_behind_gone:ko,bypassed:_o,agent_gone:_o,language_unread:_o,no_assist_api:"/config/integrations/dashboard",prompt_unread:"/config/integrations/dashboard",core_changed:"/config/repairs"},ri=class extends we{constructor(){super(...arguments);this.assistants=new ge(this,"assistant/list",["assistants"])}render(){let t=ke(this.assistants,({items:n})=>n.length?Re(n,i=>this.row(i)):b`<p class="muted">${c("assistants.none")}</p>`);return re(c("assistants.title"),t,{hint:c("assistants.hint")})}row(t){let{name:n,agent:i,language:o}=t,l=new Set(Kc.flatMap(v=>t[v].reasons)),d=[...l].filter(v=>!c.has("assistants.remedy",v)),u=[...l].filter(v=>!d.includes(v)),m=v=>{let{works:g}=t[v],[y,k]=af[g];return Ie(c.of(`assistants.${v}`,g),y,k)};return b`<article class="stack" aria-label=${n}>
      <div class="row wrap">
        <div class="grow name">
          <h3 class="strong">${n}</h3>
          <p class="quiet">
            ${De(i,Hl(o),...d.map(v=>c.of("assistants.reason",v)))}
          </p>
        </div>
        <div class="row wrap verdicts">${Kc.map(m)}</div>
      </div>
      ${u.map(v=>this.problem(v))}
    </article>`}problem(t){let n=this.status.is_admin&&cf[t];return b`<p class="inset">
      ${c.of("assistants.reason",t)} ${c.of("assistants.remedy",t)}
      ${n?b`<a href=${n}>${c("assistants.go_there")}</a>`:$}
    </p>`}};ri.styles=[Ne,ve`
      .name {
        flex-basis: 200px;
      }
      .verdicts {
        gap: 4px;
      }
      a {
        white-space: nowrap;
      }
    `],ri=U([_e("jarvis-learning-assistants")],ri);var pf=["ask","react","repeat"];function Yc(){let e=(t,n)=>b`<li class="row top">
      <span class="badge">${n+1}</span>
      <div class="grow">
        <h3 class="strong">${c(`overview.step_${t}`)}</h3>
        <p class="muted">${c(`overview.step_${t}_text`)}</p>
      </div>
    </li>`,s=b`<ol class="list">
    ${pf.map(e)}
  </ol>`;return re(c("overview.first_steps"),s,{hint:c("overview.first_steps_hint")})}var uf=10;function Qc(e,s){if(!s.length)return b`<p class="muted">${c("overview.no_actions")}</p>`;let t=[...new Set(s.map(i=>i.area))],n=It(t.map(i=>[i??"",Kt(e,i)]));return zi(n,Os(),([i,o],[l,d])=>{let u=s.find(T=>(T.area??"")===i&&T.period===l);if(u?.success_rate==null)return b`<span class="cell">${Il}</span>`;let[m,v,g]=[nt(u.success_rate),u.outcomes.positive,u.sample_size],y=new URLSearchParams(i in e.areas?{area:i,period:l}:{period:l}),k=c("overview.cell",{room:o,when:d,rate:m,good:v,size:g});return b`<a
      class="cell"
      href="${_s}/activity?${y}"
      title=${k}
      aria-label=${k}
      style=${Pi(df(u.success_rate,g))}
      >${m}<small>${v}/${g}</small></a
    >`})}function df(e,s){let t=Math.max(e-.5,0)*4,[n,i]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${i}) ${o}%, var(--${n}))`,"--strength":`${18+24*Math.min(s/uf,1)}%`}}var ff=[7,28,56],mf=[...Wl,"mitigations","reports","settings"],An=class extends we{constructor(){super(...arguments);this.span=28;this.overview=new ge(this,"overview/get",mf,()=>({days:60,language:it()}))}render(){return ke(this.overview,t=>b`<div class="stack page">
        <jarvis-learning-assistants
          .session=${this.session}
          .status=${this.status}
        ></jarvis-learning-assistants>
        ${t.cells.length?$:Yc()}
        ${hf(t)?this.ownPart(t):this.figures(t)}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?$:re(c("overview.you"),this.people(t))}figures(t){let n=ff.map(l=>[`${l}`,c("overview.days",{count:l})]),i=Ci(c("overview.span"),n,`${this.span}`,l=>this.span=+l),o=b`<jarvis-learning-trend-chart
      .days=${t.days}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return b`<div class="tiles">${Bl(t,"card")}</div>
      <div class="columns even">
        ${re(c("overview.over_time"),o,{tools:i})}
        ${re(c("overview.heat_map"),Qc(this.hass,t.cells),{hint:c("overview.heat_map_hint")})}
      </div>
      <div class="thirds">
        ${re(c(this.status.is_admin?"overview.people":"overview.you"),this.people(t.persons))}
        ${re(c("overview.quality"),this.quality(t.quality))}
        ${re(c("overview.mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return b`<p class="muted">${c("overview.no_person")}</p>`;let n=t.map(i=>({...i,id:i.person}));return Re(n,({person:i,success_rate:o,sample_size:l,rules:d,quality:u})=>{let m=Fe(this.hass,i),v=u!==null&&c("overview.answer_score",{score:nt(u)}),y=i===this.status.person?c("overview.forget_me"):c("overview.forget_person",{name:m}),k=()=>bt(this.session,{title:y,text:c("overview.forget_text")},{person:i});return b`<div class="row">
        ${Sn(this.hass,i)}
        ${this.share(m,o,De(c("overview.actions",{count:l}),c("common.rules",{count:d}),v))}
        ${We(y,bs,k)}
      </div>`})}quality(t){let n=([i,{success:o,sample_size:l}])=>this.share(c.of("overview.category",i),l?o/l:null,c("overview.answers",{good:o,size:l}));return b`<div class="stack">${Object.entries(t).map(n)}</div>`}share(t,n,i){return b`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${nt(n)}</b></div>
      ${ks(n,Ai(n))}<span class="quiet">${i}</span>
    </div>`}mitigations(t){return t.length?Re(t,n=>{let i=n.entity_ids.map(l=>rt(this.hass,l)).join(", "),o=c.of("overview.error",n.error_type,{what:i||dt(n.action_type)});return b`<div class="row top">
        <span class="badge fair">${ft(_l)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${c.of("overview.mitigation",n.mitigation)}</p>
          <p class="quiet">${c("overview.until",{time:Ft(n.until)})}</p>
        </div>
      </div>`}):jt(c("overview.no_mitigation"),"good",al)}report(t){let n=b`<a class="button" href="${_s}/reports"
      >${c("overview.all_reports")}</a
    >`,i=t?Ii(t.text):b`<p class="muted">${c("overview.no_report")}</p>`,o=t?`${on(t.start)} – ${on(t.end)}`:"";return re(c("overview.latest_report"),i,{hint:o,tools:n})}};An.styles=[Ne,Hi,Gl,ve`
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
    `],U([qe()],An.prototype,"span",2),An=U([_e("jarvis-learning-overview")],An);function hf({cells:e,quality:s,rules:t,mitigations:n,report:i}){let o=[...Object.values(s).map(({total:l})=>l),...Object.values(t)];return!e.length&&!n.length&&!i&&!o.some(Boolean)}var gf=["thresholds","adjustments","proposals","settings"],sr=class extends we{constructor(){super(...arguments);this.values=new ge(this,"threshold/list",gf);this.proposals=this.moves("proposals",()=>({language:it()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,n){return new ge(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...n()}:null)}render(){return b`<div class="stack page">
      ${ke(this.proposals,({items:t})=>this.pending(t))}
      ${ke(this.values,t=>this.inForce(t))}
      ${ke(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let n=t.filter(({status:l})=>l==="pending"),i=(l,d)=>()=>this.session.act("proposal/resolve",{proposal_id:l,approve:d}),o=l=>b`${Jc(l)}
        <div class="row buttons">
          ${ae(c("reports.reject"),i(l.id,!1))}
          ${ae(c("panel.approve"),i(l.id,!0),"tonal")}
        </div>`;return n.length?re(c("reports.proposals"),Re(n,o)):$}inForce({enabled:t,items:n}){let i=()=>this.session.act("threshold/analyze",{},u=>c("reports.analyzed",{changes:u.adjustments.length,proposals:u.proposals.length})),o=n.map(u=>({...u,id:u.threshold})),l=b`<div class="stack" style="--gap: 12px">
      ${t?$:jt(c("reports.switched_off"),"plain",wl)}
      ${Re(o,u=>this.threshold(u))}
    </div>`,d=t&&this.status.is_admin?ae(c("reports.analyze"),i):$;return re(c("reports.thresholds"),l,{hint:c("reports.thresholds_hint"),tools:d})}threshold({threshold:t,can_roll_back:n,...i}){let[o,l]=[c.of("reports.name",t),m=>$o(t,m)],d={lowest:l(i.lowest),highest:l(i.highest),usual:l(i.default)},u=()=>this.session.act("threshold/rollback",{threshold:t},()=>c("reports.rolled_back"));return b`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${c("reports.bounds",d)}</p>
      </div>
      ${n&&this.status.is_admin?We(c("reports.roll_back"),Si,u):$}
      <span class="strong">${l(i.value)}</span>
    </div>`}audit({items:t,total:n}){let i=n?[Re(t,Jc),this.pager(n)]:b`<p class="muted">${c("reports.no_changes")}</p>`;return re(c("reports.trail"),i)}};sr=U([_e("jarvis-learning-thresholds")],sr);function Jc({threshold:e,old:s,new:t,reason:n,cause:i,time:o}){return b`<div class="row top">
      <h3 class="grow">${c.of("reports.name",e)}</h3>
      <span>${$o(e,s)} → ${$o(e,t)}</span>
    </div>
    <p>${n}</p>
    <p class="quiet">${De(Ft(o),i&&c.of("reports.cause",i))}</p>`}function $o(e,s){return e.endsWith("_hours")?c("reports.hours",{amount:Ut(s)}):e.endsWith("_seconds")?c("reports.minutes",{amount:Ut(s/60)}):nt(e.endsWith("_percent")?s/100:s)}var Jn=class extends we{constructor(){super(...arguments);this.reports=new ge(this,"record/list",["reports"],()=>({kind:"reports"}))}render(){let t=()=>this.session.act("report/generate",{language:it()},()=>c("reports.written")),n=ke(this.reports,({items:i})=>i.length?Re(i,o=>this.report(o,o===i[0])):Ot(wi,c("reports.empty"),c("reports.empty_text")));return b`<div class="columns">
      ${re(c("reports.reports"),n,{tools:ae(c("reports.write"),t,"tonal",ys)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:n,text:i,source:o,figures:l},d){let u=l.success_rate;return b`<details ?open=${d}>
      <summary>
        <span class="strong">${on(t)} – ${on(n)}</span>
        ${Ie(nt(u),Ai(u))}
      </summary>
      <div class="stack">
        ${Ii(i)}
        <p class="quiet">${c(`reports.by_${o}`)}</p>
      </div>
    </details>`}};Jn.styles=[Ne,ve`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],Jn=U([_e("jarvis-learning-reports")],Jn);var So="nobody";function ir({person:e}){return e??So}function rr(e,{is_admin:s,person:t}){let n=t?[[t,Fe(e,t)]]:[];return[...s?$n(e):n,[So,c("rules.unknown_speaker")]]}function or(e){return e===So?"":e}function Is(){return Cl.map(({code:e,name:s})=>[e,s])}var vf=["rules","corrections","knowledge","mitigations","feedback","settings"],Ns=class extends we{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:""};this.preview=new ge(this,"prompt/preview",vf,()=>({...this.wanted,person:or(this.person)}))}get person(){return this.wanted.person||ir(this.status)}render(){let{wanted:t,hass:n}=this,i=d=>u=>this.wanted={...this.wanted,[d]:u},o=[["",c("rules.house_language")],...Is()],l=b`<div class="stack">
      <div class="fields pairs">
        ${wt(c("panel.person"),rr(n,this.status),this.person,i("person"))}
        ${wt(c("rules.spoken_in"),[["",c("rules.nowhere")],...ot(n)],t.spoken_in,i("spoken_in"))}
        ${wt(c("panel.period"),[["",c("rules.now")],...Os()],t.period,i("period"))}
        ${wt(c("rules.language"),o,t.language,i("language"))}
      </div>
      ${ln(c("rules.sentence"),i("text"))}
      ${ke(this.preview,({prompt:d})=>d?b`<pre class="inset" tabindex="0">${d}</pre>
              <p class="quiet">${c("rules.length",{count:d.length})}</p>`:b`<p class="inset muted">${c("rules.told_nothing")}</p>`)}
    </div>`;return re(c("rules.preview"),l,{hint:c("rules.preview_hint")})}};Ns.styles=[Ne,ve`
      pre {
        max-height: max(200px, 100vh - 480px);
        overflow-y: auto;
        margin: 4px 0 0;
        font: 12px/1.6 var(--ha-font-family-code, monospace);
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `],U([qe()],Ns.prototype,"wanted",2),Ns=U([_e("jarvis-learning-prompt-preview")],Ns);var Zc=["target","value","phrase"];function Oo(e){return{kind:e?.type==="phrase"?"phrase":e?.attribute?"value":"target",person:e?.person??"",action_type:e?.action_type??"set_light",target:e?.to_entity??e?.to_area??"",attribute:e?.attribute??"",value:`${e?.value??""}`,area:e?.area??"",direction:e?.direction??"",spoken_in:e?.spoken_in??"",periods:e?.periods??[...fn],phrase:e?.phrase??"",commands:"",language:it()}}function lr(e){let{kind:s,action_type:t,target:n,attribute:i,area:o,spoken_in:l,periods:d}=e;if(s==="phrase"){let v=e.commands.split(`
`).flatMap(g=>g.trim()||[]);return{phrase:e.phrase.trim(),commands:v.length?v:"",spoken_in:l,periods:d}}let u={action_type:t,spoken_in:l,periods:d};if(s==="target")return{...u,[n.includes(".")?"to_entity":"to_area"]:n};let m=i==="position"?e.direction:"";return{...u,attribute:i,value:Number(e.value),area:o,direction:m}}function Xc(e,s){let t=lr(Oo(e)),n=Object.entries(lr(s)).filter(([i,o])=>JSON.stringify(o)!==JSON.stringify(t[i]??""));return Object.fromEntries(n.map(([i,o])=>[i,o===""?null:o]))}function ep(e,s,t,n){let i=Oo(n),o=async()=>{if(i.kind==="target"&&!i.target)throw new Error(c("rules.pick_target"));if(i.kind==="value"&&!i.attribute)throw new Error(c("rules.pick_devices"));if(!i.periods.length)throw new Error(c("rules.pick_period"));let{language:l,person:d}=i;if(!n)return await e.call("rule/add",{...lr(i),language:l,person:d}),e.tell(c("rules.now_approved"));let u=Xc(n,i);Object.keys(u).length&&await e.call("rule/update",{rule_id:n.id,language:l,...u})};St(e,{title:c(n?"rules.edit":"rules.add"),body:l=>new To(e.hass,i,t,l).render(s,n),confirm:c("panel.save"),submit:o})}var To=class{constructor(s,t,n,i){this.hass=s;this.draft=t;this.kinds=n;this.redraw=i}render(s,t){let{kind:n}=this.draft,i=Zc.filter(d=>!t||d==="phrase"==(n==="phrase")),o=i.map(d=>[d,c(`rules.kind_${d}`)]),l=[["",c("common.household")],...$n(this.hass)];return[i.length>1?this.choice(c("rules.kind"),"kind",o):$,b`<p class="quiet">${c(`rules.kind_${n}_hint`)}</p>`,n==="phrase"?this.phrase(t):n==="value"?this.value():this.target(),this.scope(t),s.is_admin&&!t?this.choice(c("rules.owner"),"person",l):$]}target(){let{hass:s,draft:t}=this,n=`${Ei(t.action_type)}.`,i=Object.keys(s.states).filter(l=>l.startsWith(n)),o=[["",c("rules.choose")],...ot(s).map(([l,d])=>[l,c("rules.whole_area",{name:d})]),...It(i.map(l=>[l,rt(s,l)]))];return b`<div class="fields">
      ${this.deviceKinds(this.kinds)} ${this.choice(c("rules.target"),"target",o)}
    </div>`}value(){let{hass:s,draft:t}=this,n=this.kinds.filter(({attributes:u})=>u.length),i=n.find(u=>u.action_type===t.action_type)?.attributes??[];t.attribute||=i[0]??"";let o=i.map(u=>[u,c.of("common.attribute",u)]),l=[["",c("rules.direction_any")],["on",c("rules.direction_on")],["off",c("rules.direction_off")]],d=c("rules.value",{unit:ql(s,t.attribute)});return b`<div class="fields pairs">
      ${this.deviceKinds(n)}
      ${this.choice(c("rules.devices_in"),"area",[["",c("rules.any_room")],...ot(s)])}
      ${this.choice(c("rules.attribute"),"attribute",o)}
      ${Fr(d,"number",t.value,this.setter("value"))}
      ${t.attribute==="position"?this.choice(c("rules.direction"),"direction",l):$}
    </div>`}phrase(s){let{phrase:t,commands:n}=this.draft;return b`${Fr(c("rules.phrase"),"text",t,this.setter("phrase"))}
    ${sa(c("rules.commands"),n,this.setter("commands"),{required:!s})}
    ${s?b`<p class="quiet">${c("rules.commands_kept",{summary:s.summary})}</p>`:$}
    ${this.choice(c("rules.language"),"language",Is())}`}scope(s){let{draft:t}=this,n=s&&!s.in_areas&&!s.spoken_in,i=["",c(n?"rules.nowhere":"rules.any_room")],o=l=>{let d=()=>{t.periods=fn.filter(u=>t.periods.includes(u)!==(u===l)),this.redraw()};return b`<label class="choice row">
        <input type="checkbox" .checked=${t.periods.includes(l)} @change=${d} />
        ${c(`panel.period_${l}`)}
      </label>`};return b`${this.choice(c("rules.spoken_in"),"spoken_in",[i,...ot(this.hass)])}
      <div role="group" aria-label=${c("panel.period")}>
        <span class="field">${c("panel.period")}</span>
        <div class="row wrap" style="gap: 0">${fn.map(o)}</div>
      </div>`}deviceKinds(s){let{draft:t}=this,n=new Set([...s.map(o=>o.action_type),t.action_type]),i=It([...n].map(o=>[o,dt(o)]));return wt(c("rules.devices"),i,t.action_type,o=>{t.target.includes(".")&&(t.target=""),t.attribute="",this.setter("action_type")(o)})}choice(s,t,n){let i=this.draft[t],l=i&&!n.some(([d])=>d===i)?[[i,Kt(this.hass,i)]]:[];return wt(s,[...n,...l],i,this.setter(t))}setter(s){return t=>{Object.assign(this.draft,{[s]:t}),this.redraw()}}};function ar(e){return e.periods.length===fn.length?c("rules.all_day"):new Intl.ListFormat(it()).format(e.periods.map(s=>c(`rules.in_${s}`)))}function cr(e,s){let t=c(`rules.origin_${s.origin}`,{day:on(s.time)});return s.taught_in?c("rules.taught_in",{when:t,room:Kt(e,s.taught_in)}):t}function tp(e,s){let t=s.evidence.length;if(!(s.origin==="learned"&&s.type!=="phrase")&&!s.corrections.length)return $;if(!t)return b`<p class="quiet">${c("rules.no_evidence")}</p>`;let i=t-s.corrections.length;return b`<details>
    <summary>${c("rules.evidence",{count:t})}</summary>
    ${Re(s.corrections,o=>wf(e,o))}
    ${i?b`<p class="quiet">${c("rules.hidden",{count:i})}</p>`:$}
  </details>`}function wf(e,s){let{request:t,text:n,to_area:i,to_entity:o,attribute:l,value:d}=s,u=l?Ys(e,l,d??0):o?rt(e,o):Kt(e,i),m=[t,n].flatMap(v=>v?c("panel.quoted",{text:v}):[]);return b`<p class="text">${m.join(" → ")}</p>
    <p class="quiet">
      ${De(Ft(s.time),c.of("rules.source",s.source,{wanted:u}))}
    </p>`}var bf=["rules","flags","settings"],yf={done:"good",refused:"fair",passed_on:"plain"},zs=class extends we{constructor(){super(...arguments);this.rules=[];this.wanted={text:"",person:"",spoken_in:"",language:it()};this.preview=new ge(this,"sentence/preview",bf,()=>this.wanted.text?{...this.wanted,person:or(this.speaker)}:null)}get speaker(){return this.wanted.person||ir(this.status)}render(){let{wanted:t,hass:n}=this,i=l=>d=>this.wanted={...this.wanted,[l]:d},o=b`<div class="stack">
      ${ln(c("rules.try_sentence"),i("text"))}
      <div class="fields">
        ${wt(c("rules.spoken_in"),[["",c("rules.nowhere")],...ot(n)],t.spoken_in,i("spoken_in"))}
        ${wt(c("rules.speaker"),rr(n,this.status),this.speaker,i("person"))}
        ${wt(c("rules.language"),Is(),t.language,i("language"))}
      </div>
      <div aria-live="polite">${ke(this.preview,l=>this.answer(l))}</div>
    </div>`;return re(c("rules.try"),o,{hint:c("rules.try_hint")})}answer({result:t,text:n,entity_ids:i,rule_ids:o}){let l=i.map(u=>rt(this.hass,u)).join(", "),d=this.rules.filter(({id:u})=>o.includes(u));return b`<div class="inset stack">
      <div>${Ie(c(`rules.try_${t}`),yf[t])}</div>
      <p class="text">${n}</p>
      ${l?b`<p class="quiet">${c("rules.try_devices",{names:l})}</p>`:$}
      ${d.map(({summary:u})=>b`<p class="quiet">${c("rules.try_rule",{summary:u})}</p>`)}
    </div>`}};U([Gt({attribute:!1})],zs.prototype,"rules",2),U([qe()],zs.prototype,"wanted",2),zs=U([_e("jarvis-learning-sentence-preview")],zs);function np(e,s,t){if(!s.length)return $;let n=Re(s,i=>xf(e,i,t));return re(c("rules.withdrawn"),n,{hint:c(s.every(t)?"rules.withdrawn_hint":"rules.withdrawn_hint_member")})}function xf(e,s,t){let{hass:n}=e,{id:i,summary:o,previous_status:l}=s,d={title:c("rules.forget"),text:`${o}

${c("rules.forget_withdrawn_text")}`},u=()=>bt(e,d,{kind:"withdrawn_rules",id:i}),m=()=>e.act("rule/set_status",{rule_id:i,status:l},()=>c(`rules.now_${l}`)),v=De(Fe(n,s.person),ar(s),cr(n,s),l==="approved"&&c("rules.was_approved"),c("rules.withdrawn_on",{day:on(s.withdrawn)})),g=b`<div class="row wrap buttons">
    ${ae(c("panel.forget"),u,"danger")} ${ae(c("rules.restore"),m,"tonal")}
  </div>`;return b`<div class="stack">
    <div class="row top">
      ${Sn(n,s.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${v}</p>
        <p>${c.of("rules.reason",s.reason)}</p>
      </div>
    </div>
    ${t(s)?g:$}
  </div>`}var _f=["rules","withdrawn_rules","corrections"],Zn=class extends we{constructor(){super(...arguments);this.rules=new ge(this,"rule/list",_f,()=>({language:it()}));this.kinds=new ge(this,"device_kind/list",[])}render(){return b`<div class="columns">
      <jarvis-learning-sentence-preview
        .session=${this.session}
        .status=${this.status}
        .rules=${this.rules.data?.items??[]}
      ></jarvis-learning-sentence-preview>
      <div class="stack page rules">
        ${ke(this.rules,({items:t,withdrawn:n})=>[this.heading(t.length),t.length||!n.length?this.cards(t):$,np(this.session,n,i=>this.mayChange(i))])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}heading(t){let n=this.kinds.data&&(this.status.is_admin||this.status.person);return b`<div class="row">
      <p class="grow strong">${c("common.rules",{count:t})}</p>
      ${n?ae(c("rules.add"),()=>this.edit(),"filled",ys):$}
    </div>`}edit(t){ep(this.session,this.status,this.kinds.data?.items??[],t)}cards(t){if(!t.length){let n=Ot(yi,c("common.no_rules"),c("common.no_rules_text"));return b`<div class="card">${n}</div>`}return Ts(t,n=>n.id,n=>this.rule(n))}rule(t){let n=De(Fe(this.hass,t.person),ar(t),cr(this.hass,t));return b`<article class="card stack">
      <div class="row top">
        ${Sn(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.summary}</h2>
          <p class="quiet">${n}</p>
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
    </article>`}buttons(t){let{id:n,summary:i,status:o,awaits_approval:l}=t,d={title:c("rules.forget"),text:`${i}

${c("rules.forget_text")}`},u=()=>bt(this.session,d,{kind:"rules",id:n}),m=(g,y,k="")=>{let T={rule_id:n,status:y};return ae(g,()=>this.session.act("rule/set_status",T,()=>c(`rules.now_${y}`)),k)},v={active:[m(c("panel.disable"),"disabled"),m(c("panel.approve"),"approved","tonal")],approved:[m(c("panel.disable"),"disabled"),m(c("rules.withdraw"),"active"),l?m(c("rules.approve_again"),"approved","tonal"):$],disabled:[m(c("panel.enable"),"active","tonal")]};return[ae(c("panel.forget"),u,"danger"),ae(c("panel.edit"),()=>this.edit(t)),v[o]]}};Zn.styles=[Ne,ve`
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
    `],Zn=U([_e("jarvis-learning-rules")],Zn);function kf({confidence:e,mistakes_before:s}){return[pr(c("common.confidence"),nt(e),ks(e)),pr(c("rules.before"),Ut(s))]}function pr(e,s,t=$){return b`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${s}${t}</div>
  </div>`}var Eo=[{name:"overview",path:El,view:An},{name:"activity",path:bi,view:On},{name:"rules",path:yi,view:Zn},{name:"fixes",path:Pl,view:Wn},{name:"feedback",path:dl,view:qn},{name:"knowledge",path:gi,view:mn},{name:"reports",path:wi,view:Jn}],$f=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],Rn=class extends xs{constructor(){super(...arguments);this.narrow=!1;this.looks="";this.session=new jl(this);this.status=new ge(this,"status/get",$f)}set hass(t){this.session.follow(t),this.looks=Ll(t)}get tab(){return Eo.find(({name:t})=>t===this.route?.path.split("/")[1])??Eo[0]}async scheduleUpdate(){await Fl("shared","panel"),super.scheduleUpdate()}render(){if(!this.looks)return $;let{data:t,error:n}=this.status,i=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>Dl(this,"hass-toggle-menu");return b`<header id="bar">
        <div class="row title">
          ${i?We(c("panel.menu"),bl,o):$}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${c("panel.views")}>${Eo.map(l=>this.link(l))}</nav>
      </header>
      <main class="stack page">
        ${n?jt(n):t?this.content(t):$}
      </main>`}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({block:"nearest",inline:"center"})}link(t){let n=this.status.data?.waiting[t.name];return b`<a
      href="${_s}/${t.name}"
      aria-current=${t===this.tab?"page":$}
    >
      ${ft(t.path)}${c(`panel.view_${t.name}`)}
      ${n?b`<span class="count" title=${c("panel.waiting")}>${n}</span>`:$}
    </a>`}content(t){let{simulated_until:n,recording:i}=t,o=n&&c("panel.simulated",{time:Ft(n)});return b`${o?jt(o,"info",vl):$}
    ${i?$:jt(c("panel.paused"),"fair",xl)}
    ${this.view(t)}`}view(t){let n=this.tab.name+this.looks;return this.shown?.key!==n&&(this.shown={key:n,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};Rn.styles=[Ne,ia,ve`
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
    `],U([Gt({type:Boolean})],Rn.prototype,"narrow",2),U([Gt({attribute:!1})],Rn.prototype,"route",2),U([qe()],Rn.prototype,"looks",2),Rn=U([_e("jarvis-learning-panel")],Rn);export{Rn as Panel};
