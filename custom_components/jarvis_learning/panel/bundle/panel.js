import{$ as It,A as $r,Aa as Ve,B as gl,Ba as We,C as wl,Ca as Mr,D as Ar,Da as Mi,E as vl,Ea as zl,F as Tr,Fa as Fl,G as bl,Ga as Ll,H as yl,Ha as Cl,I as Er,J as _l,K as xl,L as kl,M as Sl,N as Te,O as b,P as Un,Q as T,R as $l,S as Al,T as $s,U as Ie,V as hn,W as lt,X as As,Y as Tl,Z as El,_ as ze,a as ne,aa as ut,b as Jo,ba as Dl,c as Xo,ca as Ts,d as br,da as Pl,e as el,ea as Ol,f as tl,fa as Yt,g as nl,ga as at,h as sl,ha as Rl,i as rl,ia as an,j as yr,ja as Ml,k as il,ka as Wt,l as ol,la as Ri,m as Ss,ma as gn,n as ll,na as Dr,o as _r,oa as Pr,p as al,pa as Ht,q as cl,qa as Tn,r as ul,ra as je,s as xr,sa as Et,t as pl,ta as Xs,u as kr,ua as Or,v as dl,va as wt,w as fl,wa as pt,x as ml,xa as Es,y as hl,ya as Rr,z as Sr,za as cn}from"./chunk-JK7IDXR5.js";var{I:wu}=$l,Nl=e=>e;var Wl=e=>e.strings===void 0,Il=()=>document.createComment(""),Ds=(e,s,t)=>{let n=e._$AA.parentNode,r=s===void 0?e._$AB:s._$AA;if(t===void 0){let o=n.insertBefore(Il(),r),a=n.insertBefore(Il(),r);t=new wu(o,a,e,e.options)}else{let o=t._$AB.nextSibling,a=t._$AM,d=a!==e;if(d){let p;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(p=e._$AU)!==a._$AU&&t._$AP(p)}if(o!==r||d){let p=t._$AA;for(;p!==o;){let f=Nl(p).nextSibling;Nl(n).insertBefore(p,r),p=f}}}return t},En=(e,s,t=e)=>(e._$AI(s,t),e),vu={},zr=(e,s=vu)=>e._$AH=s,Hl=e=>e._$AH,Fr=e=>{e._$AR(),e._$AA.remove()};var jl=Dr(class extends Pr{constructor(e){if(super(e),e.type!==gn.PROPERTY&&e.type!==gn.ATTRIBUTE&&e.type!==gn.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Wl(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[s]){if(s===Un||s===T)return s;let t=e.element,n=e.name;if(e.type===gn.PROPERTY){if(s===t[n])return Un}else if(e.type===gn.BOOLEAN_ATTRIBUTE){if(!!s===t.hasAttribute(n))return Un}else if(e.type===gn.ATTRIBUTE&&t.getAttribute(n)===s+"")return Un;return zr(e),s}});var Lr=["morning","afternoon","evening","night"],Cr=["positive","partial","negative","neutral"];var O=ut({menu:["Sidebar","Seitenleiste"],views:["Views","Ansichten"],view_overview:["Overview","Übersicht"],view_activity:["Activity","Aktivität"],view_rules:["Rules","Regeln"],view_fixes:["Fix-it inbox","Zu beheben"],view_feedback:["Feedback","Feedback"],view_knowledge:["Knowledge","Wissen"],view_reports:["Reports","Berichte"],waiting:["Waiting for you","Wartet auf dich"],simulated:["The history up to {time} is simulated. These people and their words are made up.","Der Verlauf bis {time} ist simuliert. Die Personen und ihre Sätze sind erfunden."],paused:["Learning is switched off. Nothing is recorded.","Das Lernen ist ausgeschaltet. Es wird nichts aufgezeichnet."],person:["Person","Person"],area:["Room","Raum"],period:["Time of day","Tageszeit"],outcome:["Outcome","Ergebnis"],period_morning:["Morning","Morgen"],period_afternoon:["Afternoon","Nachmittag"],period_evening:["Evening","Abend"],period_night:["Night","Nacht"],all:["All","Alle"],search:["Search","Suchen"],no_match:["Nothing matches","Keine Treffer"],no_transcript:["The words were not stored","Der Wortlaut wurde nicht gespeichert"],quoted:["“{text}”","„{text}“"],pages:["Pages","Seiten"],range:["{first}–{last} of {total}","{first}–{last} von {total}"],previous:["Previous page","Vorige Seite"],next:["Next page","Nächste Seite"],approve:["Approve","Freigeben"],enable:["Enable","Aktivieren"],disable:["Disable","Deaktivieren"],dismiss:["Dismiss","Verwerfen"],edit:["Edit","Bearbeiten"],forget:["Forget","Vergessen"],save:["Save","Speichern"],cancel:["Cancel","Abbrechen"]});var bu=250,Vl=new WeakMap;function Bl(e){return async({currentTarget:s})=>{let t=s;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function he(e,s,t="",n){return b`<button type="button" class=${t} @click=${Bl(s)}>
    ${n?wt(n):T}${e}
  </button>`}function Ke(e,s,t,{disabled:n=!1,pressed:r}={}){return b`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${r??T}
    ?disabled=${n}
    @click=${Bl(t)}
  >
    ${wt(s)}
  </button>`}function Nr(e,s,t,n){let r=([o,a])=>b`<button aria-pressed=${o===t} @click=${()=>n(o)}>${a}</button>`;return b`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${s.map(r)}
  </div>`}function ql(e,s,t,n){return b`<label class="field">
    ${e}
    <select name=${s} aria-label=${e} @change=${o=>n?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function Kn(e,s,t,n){let r=([o,a])=>b`<option value=${o} .selected=${jl(o===t)}>${a}</option>`;return ql(e,"",s.map(r),n)}function Ir(e,s,t){let n=([r,o])=>b`<option value=${r}>${o}</option>`;return ql(e,s,t.map(n))}function Ps(e,s,{value:t="",required:n=!0}={}){return b`<label class="field">
    ${e}
    <textarea
      name=${s}
      rows="4"
      maxlength="10000"
      ?required=${n}
      .value=${t}
    ></textarea>
  </label>`}function Wr(e,s,t,n,r=!1){return b`<label class="choice row">
    <input type="radio" name=${e} value=${s} ?checked=${r} required />
    <span class="grow">${t}<br /><span class="quiet">${n}</span></span>
  </label>`}function Dn(e,s){return b`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${n=>{let r=n.currentTarget;clearTimeout(Vl.get(r)),Vl.set(r,setTimeout(()=>s(r.value.trim()),bu))}} />
  </label>`}function wn(e){return e.sort((s,t)=>s[1].localeCompare(t[1]))}function un(e){return wn(Object.values(e.areas).map(s=>[s.area_id,s.name]))}function Os(e){let s=Object.keys(e.states).filter(t=>t.startsWith("person."));return wn(s.map(t=>[t,Ht(e,t)]))}function Rs(){return Lr.map(e=>[e,O(`period_${e}`)])}var Gl=Te`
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
`;function Qt(e,s){let t=document.createElement("dialog"),n={busy:!1,error:""},r=()=>Al(a(),t),o=async d=>{if(d.preventDefault(),n.busy)return;let p=Object.fromEntries(new FormData(d.target));Object.assign(n,{busy:!0,error:""}),r();try{await s.submit(p,r),t.close()}catch(f){if(!t.open)return e.complain(f);Object.assign(n,{busy:!1,error:await e.explain(f)}),r()}},a=()=>b`<form class="stack" @submit=${o}>
      <h2>${s.title}</h2>
      ${s.body(r)} ${n.error?cn(n.error):T}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${O("cancel")}</button>
        <button class="filled ${s.danger?"danger":""}" aria-busy=${n.busy}>
          ${s.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",s.title),t.addEventListener("close",()=>t.remove()),t.addEventListener("keydown",d=>d.stopPropagation()),r(),e.host.shadowRoot?.append(t),t.showModal()}function xt(e,{title:s,text:t,command:n="record/forget"},r){Qt(e,{title:s,body:()=>b`<p class="text">${t}</p>`,confirm:O("forget"),danger:!0,submit:()=>e.call(n,r)})}var yu=Te`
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
`,_u=Te`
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
`,rt=[Mr,yu,_u];var Ul=(e,s,t)=>{let n=new Map;for(let r=s;r<=t;r++)n.set(e[r],r);return n},Ms=Dr(class extends Pr{constructor(e){if(super(e),e.type!==gn.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,s,t){let n;t===void 0?t=s:s!==void 0&&(n=s);let r=[],o=[],a=0;for(let d of e)r[a]=n?n(d,a):a,o[a]=t(d,a),a++;return{values:o,keys:r}}render(e,s,t){return this.dt(e,s,t).values}update(e,[s,t,n]){let r=Hl(e),{values:o,keys:a}=this.dt(s,t,n);if(!Array.isArray(r))return this.ut=a,o;let d=this.ut??=[],p=[],f,v,h=0,w=r.length-1,x=0,$=o.length-1;for(;h<=w&&x<=$;)if(r[h]===null)h++;else if(r[w]===null)w--;else if(d[h]===a[x])p[x]=En(r[h],o[x]),h++,x++;else if(d[w]===a[$])p[$]=En(r[w],o[$]),w--,$--;else if(d[h]===a[$])p[$]=En(r[h],o[$]),Ds(e,p[$+1],r[h]),h++,$--;else if(d[w]===a[x])p[x]=En(r[w],o[x]),Ds(e,r[h],r[w]),w--,x++;else if(f===void 0&&(f=Ul(a,x,$),v=Ul(d,h,w)),f.has(d[h]))if(f.has(d[w])){let R=v.get(a[x]),L=R!==void 0?r[R]:null;if(L===null){let V=Ds(e,r[h]);En(V,o[x]),p[x]=V}else p[x]=En(L,o[x]),Ds(e,r[h],L),r[R]=null;x++}else Fr(r[w]),w--;else Fr(r[h]),h++;for(;x<=$;){let R=Ds(e,p[$+1]);En(R,o[x]),p[x++]=R}for(;h<=w;){let R=r[h++];R!==null&&Fr(R)}return this.ut=a,zr(e,p),Un}});var er=20;function we(e,s,{hint:t="",tools:n=T}={}){return b`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?b`<p class="quiet">${t}</p>`:T}
      </div>
      ${n}
    </header>
    ${s}
  </section>`}function He(e,s){return b`<ul class="list">
    ${Ms(e,n=>n.id,n=>b`<li>${s(n)}</li>`)}
  </ul>`}function Dt(e,s,t){return b`<div class="empty stack">
    <span class="badge">${wt(e)}</span>
    <h3 class="strong">${s}</h3>
    <p>${t}</p>
  </div>`}function Pn(e,s){let t=s?[...je(e,s)][0]:wt(Jo);return b`<span class="badge ${s?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function Kl(e,s,t){if(s<=er&&e===0)return T;let n=Math.min(e+er,s),r=()=>t(Math.max(e-er,0));return b`<nav class="row buttons" aria-label=${O("pages")}>
    <span class="quiet">${O("range",{first:Math.min(e+1,n),last:n,total:s})}</span>
    ${Ke(O("previous"),sl,r,{disabled:e===0})}
    ${Ke(O("next"),rl,()=>t(n),{disabled:n>=s})}
  </nav>`}function Hr(e){let s=t=>{let[n="",...r]=t.split(`
`);if(!r.length||!r.every(a=>a.startsWith("- ")))return b`<p class="text">${t}</p>`;let o=n.startsWith("- ");return b`<div class="grow">
      ${o?T:b`<h3>${n}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[n,...r]:r).map(a=>b`<li>${a.slice(2)}</li>`)}
      </ul>
    </div>`};return b`<div class="stack">${e.split(/\n{2,}/).map(s)}</div>`}var Fe=class extends $s{constructor(){super(...arguments);this.offset=0}static{this.styles=rt}get hass(){return this.session.hass}get page(){return{language:It(),limit:er,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return Kl(this.offset,t,n=>{this.offset=n,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};ne([hn({attribute:!1})],Fe.prototype,"session",2),ne([hn({attribute:!1})],Fe.prototype,"status",2),ne([lt()],Fe.prototype,"offset",2);var ue=ut({empty:["Nothing has happened yet","Noch ist nichts passiert"],empty_text:["Ask Assist to turn on a light. The turn appears here at once.","Bitte Assist, ein Licht einzuschalten. Der Satz erscheint sofort hier."],empty_own_text:["Ask Assist to turn on a light. You see your own turns here, and nobody else's.","Bitte Assist, ein Licht einzuschalten. Du siehst hier nur deine eigenen Sätze."],no_match_text:["Try other words or fewer filters.","Versuch es mit anderen Wörtern oder weniger Filtern."],someone:["Unknown speaker","Unbekannte Stimme"],no_turn:["An action without a stored sentence","Eine Aktion ohne gespeicherten Satz"],more:["{count} more","{count} weitere"],power_on:["on","an"],power_off:["off","aus"],cover_on:["opened","geöffnet"],cover_off:["closed","geschlossen"],verdict_positive:["Right","Richtig"],verdict_partial:["Partly right","Teils richtig"],verdict_negative:["Wrong","Falsch"],verdict_neutral:["Not counted","Zählt nicht"],verdict_failed:["Failed requests","Gescheiterte Anfragen"],means_positive:["It was what was wanted.","Genau das war gewollt."],means_partial:["It needed adjusting.","Es musste nachgestellt werden."],means_negative:["It was not what was wanted.","Das war nicht gewollt."],means_neutral:["It says nothing about the assistant.","Es sagt nichts über den Assistenten."],watching:["Watching","Wird beobachtet"],watching_text:["If it is left as it is, it counts as right.","Bleibt es so, zählt es als richtig."],not_final:["This may still change.","Das kann sich noch ändern."],revised:["Set by a person.","Von einer Person festgelegt."],by_rule:["A rule was applied.","Eine Regel wurde angewendet."],adjusted_to:["Changed afterwards to {setting}.","Danach auf {setting} geändert."],reason_thanked:["The assistant was thanked for it.","Der Assistent bekam Dank dafür."],reason_kept:["It was left as set.","Es blieb so eingestellt."],reason_adjusted:["Someone adjusted it afterwards.","Jemand hat danach nachgestellt."],reason_undone:["It was undone soon after.","Es wurde kurz darauf zurückgenommen."],late_adjusted:["Part of it was put back later, without a word. Nothing is learned from that.","Ein Teil wurde später wortlos zurückgestellt. Daraus wird nichts gelernt."],late_undone:["It was put back later, without a word. Nothing is learned from that.","Es wurde später wortlos zurückgestellt. Daraus wird nichts gelernt."],reason_corrected:["The assistant was corrected.","Der Assistent wurde korrigiert."],reason_complained:["Someone complained about it.","Jemand hat sich darüber beschwert."],reason_no_change:["It was so already.","Es war schon so."],reason_no_effect:["The device never followed.","Das Gerät hat nicht reagiert."],reason_automation:["An automation changed it.","Eine Automation hat es geändert."],reason_routine:["It is usually changed again this soon.","Es wird üblicherweise so bald wieder geändert."],reason_superseded:["A later request replaced it.","Eine spätere Anfrage hat es abgelöst."],reason_someone_else:["Someone else changed it.","Jemand anderes hat es geändert."],reason_unavailable:["The device was unavailable.","Das Gerät war nicht erreichbar."],reason_unobservable:["There was no way to see how it went.","Das Ergebnis ließ sich nicht beobachten."],result_success:["Answered","Beantwortet"],result_not_understood:["Not understood","Nicht verstanden"],result_unclear:["Unclear","Unklar"],result_wrong:["Wrong","Falsch"],result_not_done:["Not done","Nicht ausgeführt"],result_failed:["Failed","Gescheitert"],because_not_understood:["The assistant said so, or was asked again.","Der Assistent sagte es selbst oder wurde erneut gefragt."],because_unclear:["The speaker asked what the reply meant.","Es wurde nachgefragt, was die Antwort bedeutet."],because_wrong:["The speaker objected.","Der Antwort wurde widersprochen."],because_not_done:["The reply claimed something that did not happen.","Die Antwort behauptete etwas, das nicht geschah."],because_failed:["The agent or a device ran into an error.","Beim Agenten oder einem Gerät trat ein Fehler auf."],put_right:["Change the outcome","Ergebnis ändern"],put_right_hint:["Scores and rules that drew on it follow.","Werte und Regeln, die darauf beruhen, ziehen nach."],thumbs_up:["Good answer","Gute Antwort"],thumbs_down:["Poor answer","Schlechte Antwort"],noted:["Thank you, noted.","Danke, ist notiert."],what_was_wrong:["What was wrong?","Was war falsch?"],comment:["The right answer, or a comment (optional)","Die richtige Antwort oder ein Kommentar (optional)"],send:["Send","Senden"]});var Fi={positive:["good",el],partial:["fair",yl],negative:["bad",yr],neutral:["plain",fl]},zi=3,Yl=3;function Ql(e,s){let{hass:t}=e,{exchange:n,spoken_in:r}=s,o=s.person?je(t,s.person):ue("someone"),a=n?n.text??O("no_transcript"):ue("no_turn");return b`<article class="turn">
    ${Pn(t,s.person)}
    <div class="grow">
      <p class="quiet">${Ve(Rl(s.time),o,r&&Tn(t,r))}</p>
      <p class=${n?.text?"strong":"muted"}>${a}</p>
      <p class="muted">${n?.reply}</p>
    </div>
    <div class="deeds stack">
      ${s.actions.map(d=>xu(e,d))}
      ${n&&!s.actions.length?$u(n.result):T}
    </div>
    <div class="thumbs row">${n?Au(e,s):T}</div>
  </article>`}function xu(e,s){let t=s.pending?pt(ue("watching"),"info",bl):pt(ue(`verdict_${s.outcome}`),...Fi[s.outcome]);return b`<div class="deed inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${Zl(e.hass,s)}</div>
      <p class="quiet">${ku(e.hass,s)}</p>
    </div>
    ${Ke(ue("put_right"),Sr,()=>Tu(e,s))}
  </div>`}function Zl(e,{entity_ids:s,action_type:t,...n}){let r=s.slice(0,zi).map(p=>Ht(e,p));s.length>zi&&r.push(ue("more",{count:s.length-zi}));let o=Object.entries(n.values).map(([p,f])=>Xs(e,p,f)),a=n.direction&&ue.of(t==="set_cover"?"cover":"power",n.direction),d=t==="set_cover"?a&&!((n.values.position??0)%100):n.direction==="off";return Ve(r.join(", ")||Et(t),a,...d?[]:o)}function ku(e,s){if(s.pending)return ue("watching_text");if(s.revised)return ue("revised");let t=[s.applied_rule_ids.length&&ue("by_rule"),!s.final&&ue("not_final")];return[Su(e,s),...t].filter(Boolean).join(" ")}function Su(e,{reason:s,attribute:t,value:n,evidence:r}){if(s==="adjusted"&&t&&n!==null)return ue("adjusted_to",{setting:Xs(e,t,n)});let o=r==="none"&&(s==="undone"||s==="adjusted");return ue.of(o?"late":"reason",s)}function $u(e){return e==="neutral"?T:e==="success"?b`<div class="answered">${pt(ue("result_success"),...Fi.positive)}</div>`:b`<div class="deed inset">
    ${pt(ue.of("result",e),...Fi.negative)}
    <p class="quiet">${ue.of("because",e)}</p>
  </div>`}function Au(e,{id:s,rating:t}){let[n,r]=[(t??0)>Yl,!!t&&t<Yl],o=()=>n||e.act("feedback/submit",{rating:"up",turn_id:s},()=>ue("noted")),a=()=>Qt(e,{title:ue("what_was_wrong"),body:()=>Ps(ue("comment"),"comment",{required:!1}),confirm:ue("send"),submit:d=>e.call("feedback/submit",{...d,rating:"down",turn_id:s})});return[Ke(ue("thumbs_up"),n?vl:Tr,o,{pressed:n}),Ke(ue("thumbs_down"),r?wl:Ar,a,{pressed:r})]}function Tu(e,s){let t=n=>{let r=!s.pending&&n===s.outcome;return Wr("outcome",n,ue(`verdict_${n}`),ue(`means_${n}`),r)};Qt(e,{title:ue("put_right"),body:()=>b`<p>${Zl(e.hass,s)}</p>
        <div role="radiogroup" aria-label=${O("outcome")}>${Cr.map(t)}</div>
        <p class="quiet">${ue("put_right_hint")}</p>`,confirm:O("save"),submit:n=>e.call("outcome/set",{...n,id:s.id})})}var Eu=["person","area","period","outcome","search"],Du=["exchanges","outcomes","pending","feedback"];function Pu(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var On=class extends Fe{constructor(){super(...arguments);this.filters=Pu();this.turns=new ze(this,"activity/list",Du,()=>({...this.page,...this.filters}))}render(){let t=[...Cr,"failed"].map(r=>[r,ue.of("verdict",r)]),n=this.status.is_admin;return b`<div class="stack page">
      <div class="card fields" role="search">
        ${Dn(O("search"),r=>this.filter("search",r))}
        ${n?this.choice("person",Os(this.hass)):T}
        ${this.choice("area",un(this.hass))} ${this.choice("period",Rs())}
        ${this.choice("outcome",t)}
      </div>
      ${We(this.turns,r=>this.days(r))}
    </div>`}choice(t,n){let r=[["",O("all")],...n];return Kn(O(t),r,this.filters[t]??"",o=>this.filter(t,o))}filter(t,n){this.filters={...this.filters,[t]:n},this.offset=0}days({items:t,total:n}){if(!n)return b`<div class="card">${this.nothingFound()}</div>`;let r=new Map;for(let a of t){let d=Ml(a.time);r.set(d,[...r.get(d)??[],a])}let o=([a,d])=>b`<section class="card" aria-label=${a}>
        <header><h2>${a}</h2></header>
        ${He(d,p=>Ql(this.session,p))}
      </section>`;return b`${[...r].map(o)} ${this.pager(n)}`}nothingFound(){return Eu.some(t=>this.filters[t])?Dt(cl,O("no_match"),ue("no_match_text")):Dt(xr,ue("empty"),ue(this.status.is_admin?"empty_text":"empty_own_text"))}};On.styles=[rt,Te`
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
      .deed {
        padding-block: 6px;
        padding-inline-end: 4px;
      }
      @media (max-width: 1000px) {
        .turn {
          grid-template-columns: 40px minmax(0, 1fr) 80px;
        }
        .deeds {
          grid-area: 2 / 2 / auto / -1;
        }
      }
      @media (max-width: 600px) {
        .deeds {
          grid-column-start: 1;
        }
        .field:first-child {
          grid-column: 1 / -1;
        }
      }
    `],ne([lt()],On.prototype,"filters",2),On=ne([Ie("jarvis-learning-activity")],On);var ye=ut({queue:["Feedback","Feedback"],hint:["What is open comes first, by urgency.","Offenes steht oben, nach Dringlichkeit."],empty:["No feedback yet","Noch kein Feedback"],empty_text:["Give a thumbs up or down under Activity, or tell the assistant “that was wrong”.","Gib unter Aktivität einen Daumen hoch oder runter, oder sag dem Assistenten „das war falsch“."],classify:["Classify all","Alle einordnen"],classified:["{count} item was classified.|{count} items were classified.","{count} Eintrag wurde eingeordnet.|{count} Einträge wurden eingeordnet."],by_status:["Status","Status"],status_pending:["Pending","Ausstehend"],status_actionable:["Actionable","Zu bearbeiten"],status_resolved:["Resolved","Erledigt"],status_dismissed:["Dismissed","Verworfen"],category_wrong_data:["Wrong information","Falsche Angabe"],category_outdated_data:["Outdated","Veraltet"],category_wrong_language:["Wrong language","Falsche Sprache"],category_unclear_response:["Unclear","Unklar"],category_feature_request:["Wish","Wunsch"],category_spam:["Spam","Spam"],urgency_low:["Low urgency","Wenig dringend"],urgency_medium:["Medium urgency","Mäßig dringend"],urgency_high:["Urgent","Dringend"],urgency_critical:["Critical","Kritisch"],by_model:["classified by a model","von einem Modell eingeordnet"],by_rules:["classified by fixed rules","nach festen Regeln eingeordnet"],good:["A good answer","Eine gute Antwort"],poor:["A poor answer","Eine schlechte Antwort"],similar:["{count} similar","{count} ähnlicher Eintrag|{count} ähnliche Einträge"],asked:["Asked","Frage"],answer:["Answer","Antwort"],cause:["Cause","Ursache"],remedy:["Suggestion","Vorschlag"],approve_lesson:["Approve lesson","Lektion freigeben"],mark_actionable:["Mark actionable","Vormerken"],resolve:["Mark resolved","Abhaken"],restore:["Reopen","Wieder öffnen"],open_issue:["Report on GitHub","Auf GitHub melden"],forget:["Forget this feedback?","Dieses Feedback vergessen?"],forget_text:["It cannot be undone.","Das lässt sich nicht rückgängig machen."]});var B=ut({map:["Knowledge map","Wissenskarte"],map_hint:["Entries by subject and room. A gap is where things go wrong and nothing is known. Choose a cell to see or fill it.","Einträge nach Thema und Raum. Eine Lücke ist, wo etwas schiefgeht und nichts bekannt ist. Wähle ein Feld, um es anzusehen oder zu füllen."],in_all:["In all","Insgesamt"],count:["{count} entry|{count} entries","{count} Eintrag|{count} Einträge"],gap:["Gap · {count}×","Lücke · {count}×"],gap_text:["A gap: {count} failure, and nothing is known|A gap: {count} failures, and nothing is known","Eine Lücke: {count} Fehlschlag, und nichts ist bekannt|Eine Lücke: {count} Fehlschläge, und nichts ist bekannt"],entries:["Entries","Einträge"],search:["Search as the assistant would","Suchen wie der Assistent"],empty:["Nothing is known here yet","Hier ist noch nichts bekannt"],empty_text:["Add a note such as “the spare key is with the neighbours”, or upload a manual.","Füge eine Notiz hinzu, etwa „der Ersatzschlüssel liegt bei den Nachbarn“, oder lade eine Anleitung hoch."],type_generic:["Built in","Mitgeliefert"],type_example:["Note","Notiz"],type_good_practice:["Good practice","Gutes Beispiel"],type_preference:["Preference","Vorliebe"],type_lesson:["Lesson","Lektion"],status_pending:["Awaits approval","Wartet auf Freigabe"],status_approved:["Approved","Freigegeben"],status_disabled:["Disabled","Deaktiviert"],stale:["May be outdated","Vielleicht veraltet"],only_for:["for {name}","für {name}"],proposed_by:["from {name}","von {name}"],from_rule:["from a rule","aus einer Regel"],page:["page {page}","Seite {page}"],used:["used once|used {count} times","einmal genutzt|{count}-mal genutzt"],add:["Add","Hinzufügen"],add_title:["Add knowledge","Wissen hinzufügen"],added:["Added.","Hinzugefügt."],added_pending:["Added. It awaits an administrator's approval.","Hinzugefügt. Es wartet auf die Freigabe durch einen Administrator."],edit:["Edit the entry","Eintrag bearbeiten"],text:["What the assistant should know","Was der Assistent wissen soll"],behaviour:["The correct behaviour","Das richtige Verhalten"],subject:["Subject","Thema"],automatic:["Automatic","Automatisch"],for:["For","Für"],everyone:["Everyone","Alle"],everyone_if_approved:["Everyone, once it is approved","Alle, nach der Freigabe"],forget:["Forget this entry?","Diesen Eintrag vergessen?"],documents:["Documents","Dokumente"],no_documents:["Uploaded manuals and house notes are split into passages that the assistant can look up.","Hochgeladene Anleitungen und Hausnotizen werden in Abschnitte zerlegt, die der Assistent nachschlagen kann."],passages:["{count} passage|{count} passages","{count} Abschnitt|{count} Abschnitte"],remove_document:["Forget the document","Dokument vergessen"],forget_document:["Forget this document?","Dieses Dokument vergessen?"],upload:["Upload","Hochladen"],upload_title:["Upload a document","Dokument hochladen"],file:["Markdown, text, PDF or DOCX, up to 20 MB","Markdown, Text, PDF oder DOCX, bis 20 MB"],sending:["Sending","Wird gesendet"],reading:["Reading","Wird gelesen"],uploaded:["{count} passage was added.|{count} passages were added.","{count} Abschnitt wurde hinzugefügt.|{count} Abschnitte wurden hinzugefügt."],too_large:["{name} is larger than 20 MB.","{name} ist größer als 20 MB."],upload_failed:["The file did not reach Home Assistant (HTTP status {status}).","Die Datei hat Home Assistant nicht erreicht (HTTP-Status {status})."],upload_interrupted:["The connection was lost. See under Documents whether the file arrived.","Die Verbindung war unterbrochen. Sieh unter Dokumente nach, ob die Datei angekommen ist."]});function tr(e){return e.behaviour||e.text}function Li({status:e}){let s={pending:"fair",approved:"good",disabled:"plain"};return pt(B(`status_${e}`),s[e])}function Ci(e,{id:s},t){return e.act("knowledge/update",{id:s,status:t})}function Ni(e,s){let t=B(s.type==="lesson"?"behaviour":"text");Qt(e,{title:B("edit"),body:()=>Ps(t,"text",{value:tr(s)}),confirm:O("save"),submit:n=>e.call("knowledge/update",{...n,id:s.id})})}function Jl(e,s,t,n){let r=s.type==="lesson"&&s.question,o=r?O("quoted",{text:r}):s.heading,a=s.source==="shipped"||s.source==="rule";return b`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?b`<h3>${o}</h3>`:T}
      <p class="text ${s.status==="disabled"?"muted":""}">${tr(s)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${pt(B.of("type",s.type))}
        ${s.status==="approved"?T:Li(s)}
        ${s.stale?pt(B("stale"),"fair"):T}
        <span class="quiet">${Ou(e,s)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t&&!a?Ru(e,s):T}
      ${n&&!a?Mu(e,s):T}
    </div>
  </article>`}function Ou({hass:e},s){let{subject:t,topic:n,person:r,proposed_by:o,times_used:a}=s;return Ve(r&&B("only_for",{name:je(e,r)}),o&&B("proposed_by",{name:je(e,o)}),t&&Et(t),n&&(e.areas[n]?.name??n),s.source==="rule"&&B("from_rule"),s.file_name,s.page!==null&&B("page",{page:s.page}),a>0&&B("used",{count:a}))}function Ru(e,s){let t=r=>()=>Ci(e,s,r),n=s.status==="disabled";return[s.status!=="approved"||s.stale?he(O(n?"enable":"approve"),t("approved"),"tonal"):T,Ke(O("edit"),Sr,()=>Ni(e,s)),n?T:Ke(O("disable"),ll,t("disabled"))]}function Mu(e,s){let t={title:B("forget"),text:tr(s)},n={kind:"knowledge",id:s.id};return Ke(O("forget"),Ss,()=>xt(e,t,n))}var zu=["pending","actionable","resolved","dismissed"],Fu={critical:"bad",high:"bad",medium:"fair"},Xl=4,Yn=class extends Fe{constructor(){super(...arguments);this.wanted="";this.queue=new ze(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return b`<div class="stack page">
      ${We(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:n,statuses:r,categories:o}){let a=Object.values(r).reduce((v,h)=>v+h,0);if(!a)return b`<div class="card">
        ${Dt(ol,ye("empty"),ye("empty_text"))}
      </div>`;let d=()=>this.session.act("feedback/triage",{},v=>ye("classified",{count:v.items.length})),p=this.status.is_admin?he(ye("classify"),d,"tonal",Xo):T,f=n?He(t,v=>this.row(v)):b`<p class="muted">${O("no_match")}</p>`;return b`${we(ye("queue"),this.counts(a,r,o),{hint:ye("hint"),tools:p})}
      <div class="card">${f}</div>
      ${this.pager(n)}`}counts(t,n,r){let o=(p,f=0)=>`${p} (${Yt(f)})`,a=zu.map(p=>[p,o(ye(`status_${p}`),n[p])]),d=p=>Object.assign(this,{wanted:p,offset:0});return b`<div class="stack">
      ${Nr(ye("by_status"),[["",o(O("all"),t)],...a],this.wanted,d)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(r).map(([p,f])=>pt(o(ye.of("category",p),f)))}
      </div>
    </div>`}row(t){let n=t.rating>=Xl,r=ye(n?"good":"poor"),o=je(this.hass,t.person),a=t.group_size>1&&ye("similar",{count:t.group_size-1}),d=t.triaged_by&&ye.of("by",t.triaged_by);return b`<article class="row top">
      <span class="badge ${n?"good":"bad"}" role="img" aria-label=${r}>
        ${wt(n?Tr:Ar)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||r}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${Ve(o,Wt(t.time),a,d)}</p>
        </div>
        <div>
          ${jr(ye("asked"),t.text)} ${jr(ye("answer"),t.reply)}
          ${jr(ye("cause"),t.root_cause)} ${jr(ye("remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):T}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:n,status:r}){let o=r==="pending"||r==="actionable";return[t&&o?pt(ye.of("urgency",t),Fu[t]):T,n?pt(ye.of("category",n)):T,pt(ye.of("status",r),o?"info":r==="resolved"?"good":"plain")]}lesson(t){let n=()=>Ci(this.session,t,"approved"),r=t.type==="lesson",o=[he(O("edit"),()=>Ni(this.session,t)),he(r?ye("approve_lesson"):O("approve"),n,"tonal")],a=t.status==="pending";return!r&&!a?T:b`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${B.of("type",t.type)}</h3>
          ${Li(t)}
        </div>
        ${r?b`<p class="text">${tr(t)}</p>`:T}
      </div>
      ${this.status.is_admin&&a?b`<div class="row wrap buttons">${o}</div>`:T}
    </div>`}buttons({id:t,status:n,issue_url:r,rating:o}){let a={title:ye("forget"),text:ye("forget_text")},d=()=>xt(this.session,a,{kind:"feedback",id:t}),p=(v,h)=>he(v,()=>this.session.act("feedback/update",{id:t,status:h})),f={pending:[p(O("dismiss"),"dismissed"),p(ye("mark_actionable"),"actionable")],actionable:[p(O("dismiss"),"dismissed"),p(ye("resolve"),"resolved")],dismissed:[p(ye("restore"),"actionable")],resolved:o<Xl?[p(ye("restore"),"actionable")]:[]};return[he(O("forget"),d,"danger"),r?.startsWith("https://github.com/")?Lu(r):T,this.status.is_admin?f[n]:T]}};ne([lt()],Yn.prototype,"wanted",2),Yn=ne([Ie("jarvis-learning-feedback")],Yn);function jr(e,s){return s?b`<p><span class="muted">${e}:</span> ${s}</p>`:T}function Lu(e){return b`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${ye("open_issue")}${wt(ml)}
  </a>`}var Re=ut({open:["Requests that failed","Gescheiterte Anfragen"],hint:["The most frequent first. Every fix can be undone.","Die häufigsten zuerst. Jede Lösung lässt sich rückgängig machen."],hint_own:["Your own, the most frequent first. An administrator can fix them.","Deine eigenen, die häufigsten zuerst. Ein Administrator kann sie beheben."],closed:["Settled","Erledigt"],empty:["Nothing to fix","Nichts zu beheben"],empty_text:["When Assist does not understand a request or cannot find a device, it shows here with a suggestion.","Wenn Assist eine Anfrage nicht versteht oder ein Gerät nicht findet, erscheint sie hier mit einem Vorschlag."],times:["Failed once|Failed {count} times","Einmal gescheitert|{count}-mal gescheitert"],last:["last on {time}","zuletzt am {time}"],problem_not_understood:["Not understood","Nicht verstanden"],problem_unknown_name:["Unknown name","Unbekannter Name"],problem_not_done:["Claimed, but not done","Behauptet, aber nicht getan"],problem_no_effect:["The device did not follow","Das Gerät hat nicht reagiert"],apply_alias:["Add alias","Alias anlegen"],apply_expose:["Expose to Assist","Für Assist freigeben"],pick:["Pick device","Gerät wählen"],undo:["Undo","Rückgängig"],reopen:["Reopen","Wieder öffnen"],applied:["Fixed.","Behoben."],applied_alias:["Fixed: “{alias}” is now an alias.","Behoben: „{alias}“ ist jetzt ein Alias."],dismissed:["Dismissed. You can undo it under Settled.","Verworfen. Unter Erledigt kannst du das rückgängig machen."],undone:["Undone. The request is open again.","Rückgängig gemacht. Die Anfrage ist wieder offen."],forget:["Forget these requests?","Diese Anfragen vergessen?"],what_was_meant:["What was meant?","Was war gemeint?"],targets:["Devices and rooms","Geräte und Räume"],whole_area:["The whole room","Der ganze Raum"],narrow_down:["There are more. Search to narrow them down.","Es gibt noch mehr. Grenze sie mit der Suche ein."],pick_first:["Pick a device or a room first.","Wähle zuerst ein Gerät oder einen Raum."],apply:["Apply","Anwenden"]});var ea=100,Cu=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;function ta(e,s,t){let n=Iu(e.hass),r=[],o=d=>{let p=n.filter(v=>Nu(v,r)),f=v=>{r=v.toLowerCase().split(/\s+/),d()};return b`<p class="text">${s}</p>
      ${Dn(O("search"),f)}
      <div role="radiogroup" aria-label=${Re("targets")} style="height: 40vh; overflow-y: auto">
        ${Ms(p.slice(0,ea),({id:v})=>v,({id:v,name:h,hint:w})=>Wr("target",v,h,w))}
        ${p.length>ea?b`<p class="quiet">${Re("narrow_down")}</p>`:T}
        ${p.length?T:b`<p class="muted">${O("no_match")}</p>`}
      </div>`},a=async({target:d})=>{if(!d)throw new Error(Re("pick_first"));await t(d.includes(".")?{entity_id:d}:{area:d})};Qt(e,{title:Re("what_was_meant"),body:o,confirm:Re("apply"),submit:a})}function Nu({id:e,name:s,hint:t},n){let r=`${e} ${s} ${t}`.toLowerCase();return n.every(o=>r.includes(o))}function Iu(e){let s=r=>{let o=e.entities[r];return!Cu.test(r)&&!o?.entity_category&&o?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(s).map(r=>({id:r,name:Ht(e,r),hint:Wu(e,r)})),n=un(e).map(([r,o])=>({id:r,name:o,hint:Re("whole_area")}));return[...t,...n].sort((r,o)=>r.name.localeCompare(o.name))}function Wu(e,s){let t=e.entities[s],n=t?.area_id??e.devices[t?.device_id??""]?.area_id;return Ve(Et(s.split(".")[0]??""),n&&Tn(e,n))}var Qn=class extends Fe{constructor(){super(...arguments);this.fixes=new ze(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return b`<div class="stack page">${We(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:n}){let r=t.filter(f=>f.status==="open"),o=t.filter(f=>f.status!=="open"),a=f=>He(f,v=>this.row(v)),d=Re(this.status.is_admin?"hint":"hint_own"),p=r.length?a(r):Dt(tl,Re("empty"),Re("empty_text"));return[r.length||!this.offset?we(Re("open"),p,{hint:d}):T,o.length?we(Re("closed"),a(o)):T,this.pager(n)]}row(t){let n=t.person&&je(this.hass,t.person);return b`<article class="row wrap">
      <div class="what row top grow">
        <span
          class="badge ${t.status==="open"?"bad":"plain"}"
          title=${Re("times",{count:t.count})}
        >
          ${t.count}×
        </span>
        <div class="grow">
          <h3 class="strong">${this.subject(t)}</h3>
          <p>${t.advice}</p>
          <p class="quiet">
            ${Ve(Re.of("problem",t.problem),n,Re("last",{time:Wt(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:n}){return t?O("quoted",{text:t}):n?Ht(this.hass,n):O("no_transcript")}buttons(t){let{id:n,suggestion:r}=t,o=(d,p)=>()=>this.session.act("fix/apply",{id:n,...d},p);if(!this.status.is_admin){let d={title:Re("forget"),text:this.subject(t)},p=()=>xt(this.session,d,{kind:"fixes",id:n});return he(O("forget"),p,"danger")}if(t.status!=="open"){let d=Re(t.status==="resolved"?"reopen":"undo");return he(d,o({undo:!0},()=>Re("undone")),"",Er)}let a=()=>ta(this.session,this.subject(t),async d=>this.session.tell(na(await this.session.call("fix/apply",{id:n,...d}))));return[he(O("dismiss"),o({dismiss:!0},()=>Re("dismissed"))),t.problem==="no_effect"?T:he(Re("pick"),a),r?he(Re(`apply_${r.kind}`),o({},na),"tonal"):T]}};Qn.styles=[rt,Te`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Qn=ne([Ie("jarvis-learning-fixes")],Qn);function na({alias:e}){return e?Re("applied_alias",{alias:e}):Re("applied")}function Vr(e,s,t){let n=r=>b`<tr>
      <th scope="row">${r[1]}</th>
      ${s.map(o=>b`<td>${t(r,o)}</td>`)}
    </tr>`;return b`<div class="grid">
    <table style=${Or({"--column":`${80/s.length}%`})}>
      <thead>
        <tr>
          <td></td>
          ${s.map(([,r])=>b`<th scope="col">${r}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${e.map(n)}
      </tbody>
    </table>
  </div>`}var Br=Te`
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
`;var Hu=20*1024*1024;async function sa(e,s,t,n){if(s.size>Hu)throw new Error(B("too_large",{name:s.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken();let r=await ju(e,s,n);return n("reading",0),Vu(e,{file_id:r,...t},n)}function ju({hass:e},s,t){return new Promise((n,r)=>{let[o,a]=[new XMLHttpRequest,new FormData];a.append("file",s,s.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),o.open("POST",e.hassUrl("/api/file_upload")),o.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),o.responseType="json",o.upload.onprogress=d=>t("sending",d.loaded/d.total),o.onloadend=()=>o.status===200?n(o.response.file_id):r(new Error(B("upload_failed",{status:o.status}))),o.send(a)})}function Vu(e,s,t){let{connection:n}=e.hass;return new Promise((r,o)=>{let a=()=>n.removeEventListener("ready",d),d=()=>{a(),o(new Error(B("upload_interrupted")))},p=h=>"progress"in h?t("reading",h.progress):(a(),v.then(w=>w()).catch(()=>{}),"ids"in h?r(h.ids.length):o(h.error)),f=e.message("document/add",s),v=n.subscribeMessage(p,f,{resubscribe:!1});v.catch(o),n.addEventListener("ready",d)})}function ra(e,s,t){let{hass:n}=e,r=s.person?[[s.person,je(n,s.person)]]:[],o=["",B(s.is_admin?"everyone":"everyone_if_approved")],a=s.is_admin?[o,...Os(n)]:[...r,o];Qt(e,{title:B("add_title"),body:()=>[Ps(B("text"),"text"),oa(n,t),Ir(B("for"),"person",a)],confirm:O("save"),submit:async d=>{let p=d.person?{scope:"person",type:"preference"}:{scope:"household"},f=await e.call("knowledge/add",{...d,...p});e.tell(B(f.status==="pending"?"added_pending":"added"))}})}function ia(e,s){let t,n=()=>b`<label class="field">
        ${B("file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${oa(e.hass,s)} ${t?Bu(...t):T}`,r=async({file:o,...a},d)=>{let p=(...f)=>{t=f,d()};try{let f=await sa(e,o,a,p);e.tell(B("uploaded",{count:f}))}finally{t=void 0}};Qt(e,{title:B("upload_title"),body:n,confirm:B("upload"),submit:r})}function Bu(e,s){return b`<div
    role="progressbar"
    aria-label=${B(e)}
    aria-valuenow=${Math.round(s*100)}
  >
    <p class="quiet">${B(e)} ${at(s)}</p>
    ${Es(s)}
  </div>`}function oa(e,s){let t=(a,d)=>[...a?[a]:[],["",B("automatic")],...d.filter(([p])=>p!==a?.[0])],n=wn(Dl.map(a=>[a,Et(a)])),r=s&&[s.subject,Et(s.subject)],o=s?.topic?[s.topic,e.areas[s.topic]?.name??s.topic]:void 0;return b`<div class="fields">
    ${Ir(B("subject"),"subject",t(r,n))}
    ${Ir(O("area"),"topic",t(o,un(e)))}
  </div>`}function la(e,s,t,n){let r=s.filter(f=>qu(e,f)),o=wn(r.map(({subject:f})=>[f,Et(f)])),a=r.flatMap(({topics:f})=>f).filter(({topic:f})=>f),d=new Map(a.map(({topic:f,name:v})=>[f??"",v??""])),p=[["",B("in_all")],...wn([...new Map([...d,...un(e)])])];return Vr(o,p,([f,v],[h,w])=>{let x=r.find(A=>A.subject===f),$=x?.topics.find(A=>(A.topic??"")===h),R=(h?$:x)?.entries??0,L=$?.failures??0,V={subject:f,topic:h,label:h?`${v} · ${w}`:v},k=t?.subject===f&&t.topic===h,W=L?B("gap_text",{count:L}):B("count",{count:R});return b`<button
      class="cell ${L?"gap":R?"known":""}"
      title=${W}
      aria-label="${V.label}: ${W}"
      aria-current=${k}
      @click=${()=>n(k?void 0:V)}
    >
      ${L?b`<small>${B("gap",{count:L})}</small>`:R?Yt(R):""}
    </button>`})}function qu(e,{subject:s,entries:t,pending:n,sources:r}){return!(!n&&t===r.shipped)||Object.keys(e.states).some(a=>a.startsWith(`${s}.`))}var Ii=["knowledge","rules"],Gu=20,vn=class extends Fe{constructor(){super(...arguments);this.words="";this.map=new ze(this,"knowledge/map",[...Ii,"outcomes","fixes"]);this.entries=new ze(this,"knowledge/list",Ii,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic}));this.hits=new ze(this,"knowledge/search",Ii,()=>this.words?{query:this.words,limit:Gu}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),n=We(this.map,({subjects:o})=>la(this.hass,o,this.place,t)),r=b`<div class="stack" style="--gap: 16px">
      ${Dn(B("search"),o=>this.words=o)}
      ${this.place&&!this.words?b`<div>${he(this.place.label,()=>t(),"tonal",yr)}</div>`:T}
      ${this.words?this.found():this.listed()}
    </div>`;return b`<div class="stack page">
      ${we(B("map"),n,{hint:B("map_hint")})}
      <div class="columns">
        ${we(B("entries"),r,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?T:he(B("add"),()=>ra(this.session,this.status,this.place),"tonal",$r)}found(){return We(this.hits,({items:t})=>t.length?this.rows(t):b`<p class="muted">${O("no_match")}</p>`)}listed(){return We(this.entries,({items:t,total:n})=>n?[this.rows(t),this.pager(n)]:Dt(br,B("empty"),B("empty_text")))}rows(t){let n=this.status.is_admin,r=o=>this.mayChange({...o,person:o.person??o.proposed_by});return He(t,o=>Jl(this.session,o,n,r(o)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),n=he(B("upload"),()=>ia(this.session,this.place),"tonal",_l),r=t.length?He(t,o=>this.document(o)):b`<p class="muted">${B("no_documents")}</p>`;return we(B("documents"),r,{tools:this.status.is_admin?n:T})}document({document_id:t,file_name:n,passages:r}){let o={title:B("forget_document"),text:n,command:"document/remove"},a=()=>xt(this.session,o,{document_id:t});return b`<div class="row">
      <span class="badge plain">${wt(al)}</span>
      <div class="grow">
        <p>${n}</p>
        <p class="quiet">${B("passages",{count:r})}</p>
      </div>
      ${this.status.is_admin?Ke(B("remove_document"),Ss,a):T}
    </div>`}};vn.styles=[rt,Br,Te`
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
    `],ne([lt()],vn.prototype,"place",2),ne([lt()],vn.prototype,"words",2),vn=ne([Ie("jarvis-learning-knowledge")],vn);var Uu="uplot",Ku="u-hz",Yu="u-vt",Qu="u-title",Zu="u-wrap",Ju="u-under",Xu="u-over",ep="u-axis",Xn="u-off",tp="u-select",np="u-cursor-x",sp="u-cursor-y",rp="u-cursor-pt",ip="u-legend",op="u-live",lp="u-inline",ap="u-series",cp="u-marker",aa="u-label",up="u-value",sr="width",rr="height";var ca="bottom",zs="left",Wi="right",so="#000",ua=so+"0",Hi="mousemove",pa="mousedown",ji="mouseup",da="mouseenter",fa="mouseleave",ma="dblclick",pp="resize",dp="scroll",ha="change",Yr="dppxchange",ro="--",Hs=typeof window<"u",Ui=Hs?document:null,Ls=Hs?window:null,fp=Hs?navigator:null,fe,qr;function Ki(){let e=devicePixelRatio;fe!=e&&(fe=e,qr&&Qi(ha,qr,Ki),qr=matchMedia(`(min-resolution: ${fe-.001}dppx) and (max-resolution: ${fe+.001}dppx)`),es(ha,qr,Ki),Ls.dispatchEvent(new CustomEvent(Yr)))}function Pt(e,s){if(s!=null){let t=e.classList;!t.contains(s)&&t.add(s)}}function Yi(e,s){let t=e.classList;t.contains(s)&&t.remove(s)}function Ee(e,s,t){e.style[s]=t+"px"}function Zt(e,s,t,n){let r=Ui.createElement(e);return s!=null&&Pt(r,s),t?.insertBefore(r,n),r}function jt(e,s){return Zt("div",e,s)}var ga=new WeakMap;function pn(e,s,t,n,r){let o="translate("+s+"px,"+t+"px)",a=ga.get(e);o!=a&&(e.style.transform=o,ga.set(e,o),s<0||t<0||s>n||t>r?Pt(e,Xn):Yi(e,Xn))}var wa=new WeakMap;function va(e,s,t){let n=s+t,r=wa.get(e);n!=r&&(wa.set(e,n),e.style.background=s,e.style.borderColor=t)}var ba=new WeakMap;function ya(e,s,t,n){let r=s+""+t,o=ba.get(e);r!=o&&(ba.set(e,r),e.style.height=t+"px",e.style.width=s+"px",e.style.marginLeft=n?-s/2+"px":0,e.style.marginTop=n?-t/2+"px":0)}var io={passive:!0},mp={...io,capture:!0};function es(e,s,t,n){s.addEventListener(e,t,n?mp:io)}function Qi(e,s,t,n){s.removeEventListener(e,t,io)}Hs&&Ki();function Jt(e,s,t,n){let r;t=t||0,n=n||s.length-1;let o=n<=2147483647;for(;n-t>1;)r=o?t+n>>1:Ot((t+n)/2),s[r]<e?t=r:n=r;return e-s[t]<=s[n]-e?t:n}function Ka(e){return(t,n,r)=>{let o=-1,a=-1;for(let d=n;d<=r;d++)if(e(t[d])){o=d;break}for(let d=r;d>=n;d--)if(e(t[d])){a=d;break}return[o,a]}}var Ya=e=>e!=null,Qa=e=>e!=null&&e>0,Jr=Ka(Ya),hp=Ka(Qa);function gp(e,s,t,n=0,r=!1){let o=r?hp:Jr,a=r?Qa:Ya;[s,t]=o(e,s,t);let d=e[s],p=e[s];if(s>-1)if(n==1)d=e[s],p=e[t];else if(n==-1)d=e[t],p=e[s];else for(let f=s;f<=t;f++){let v=e[f];a(v)&&(v<d?d=v:v>p&&(p=v))}return[d??_e,p??-_e]}function Xr(e,s,t,n){let r=ka(e),o=ka(s);e==s&&(r==-1?(e*=t,s/=t):(e/=t,s*=t));let a=t==10?bn:Za,d=r==1?Ot:Vt,p=o==1?Vt:Ot,f=d(a(Qe(e))),v=p(a(Qe(s))),h=Cs(t,f),w=Cs(t,v);return t==10&&(f<0&&(h=xe(h,-f)),v<0&&(w=xe(w,-v))),n||t==2?(e=h*r,s=w*o):(e=tc(e,h),s=ei(s,w)),[e,s]}function oo(e,s,t,n){let r=Xr(e,s,t,n);return e==0&&(r[0]=0),s==0&&(r[1]=0),r}var lo=.1,_a={mode:3,pad:lo},or={pad:0,soft:null,mode:0},wp={min:or,max:or};function Qr(e,s,t,n){return ti(t)?xa(e,s,t):(or.pad=t,or.soft=n?0:null,or.mode=n?3:0,xa(e,s,wp))}function pe(e,s){return e??s}function vp(e,s,t){for(s=pe(s,0),t=pe(t,e.length-1);s<=t;){if(e[s]!=null)return!0;s++}return!1}function xa(e,s,t){let n=t.min,r=t.max,o=pe(n.pad,0),a=pe(r.pad,0),d=pe(n.hard,-_e),p=pe(r.hard,_e),f=pe(n.soft,_e),v=pe(r.soft,-_e),h=pe(n.mode,0),w=pe(r.mode,0),x=s-e,$=bn(x),R=vt(Qe(e),Qe(s)),L=bn(R),V=Qe(L-$);(x<1e-24||V>10)&&(x=0,(e==0||s==0)&&(x=1e-24,h==2&&f!=_e&&(o=0),w==2&&v!=-_e&&(a=0)));let k=x||R||1e3,W=bn(k),A=Cs(10,Ot(W)),J=k*(x==0?e==0?.1:1:o),F=xe(tc(e-J,A/10),24),ee=e>=f&&(h==1||h==3&&F<=f||h==2&&F>=f)?f:_e,Y=vt(d,F<ee&&e>=ee?ee:Xt(ee,F)),ie=k*(x==0?s==0?.1:1:a),K=xe(ei(s+ie,A/10),24),E=s<=v&&(w==1||w==3&&K>=v||w==2&&K<=v)?v:-_e,Z=Xt(p,K>E&&s<=E?E:vt(E,K));return Y==Z&&Y==0&&(Z=100),[Y,Z]}var bp=new Intl.NumberFormat(Hs?fp.language:"en-US"),ao=e=>bp.format(e),Rt=Math,Kr=Rt.PI,Qe=Rt.abs,Ot=Rt.floor,Ye=Rt.round,Vt=Rt.ceil,Xt=Rt.min,vt=Rt.max,Cs=Rt.pow,ka=Rt.sign,bn=Rt.log10,Za=Rt.log2,yp=(e,s=1)=>Rt.sinh(e)*s,Vi=(e,s=1)=>Rt.asinh(e/s),_e=1/0;function Sa(e){return(bn((e^e>>31)-(e>>31))|0)+1}function Zi(e,s,t){return Xt(vt(e,s),t)}function Ja(e){return typeof e=="function"}function oe(e){return Ja(e)?e:()=>e}var _p=()=>{},Xa=e=>e,ec=(e,s)=>s,xp=e=>null,$a=e=>!0,Aa=(e,s)=>e==s,kp=/\.\d*?(?=9{6,}|0{6,})/gm,ts=e=>{if(sc(e)||Mn.has(e))return e;let s=`${e}`,t=s.match(kp);if(t==null)return e;let n=t[0].length-1;if(s.indexOf("e-")!=-1){let[r,o]=s.split("e");return+`${ts(r)}e${o}`}return xe(e,n)};function Zn(e,s){return ts(xe(ts(e/s))*s)}function ei(e,s){return ts(Vt(ts(e/s))*s)}function tc(e,s){return ts(Ot(ts(e/s))*s)}function xe(e,s=0){if(sc(e))return e;let t=10**s,n=e*t*(1+Number.EPSILON);return Ye(n)/t}var Mn=new Map;function nc(e){return((""+e).split(".")[1]||"").length}function ar(e,s,t,n){let r=[],o=n.map(nc);for(let a=s;a<t;a++){let d=Qe(a),p=xe(Cs(e,a),d);for(let f=0;f<n.length;f++){let v=e==10?+`${n[f]}e${a}`:n[f]*p,h=(a>=0?0:d)+(a>=o[f]?0:o[f]),w=e==10?v:xe(v,h);r.push(w),Mn.set(w,h)}}return r}var lr={},co=[],Ns=[null,null],Rn=Array.isArray,sc=Number.isInteger,Sp=e=>e===void 0;function Ta(e){return typeof e=="string"}function ti(e){let s=!1;if(e!=null){let t=e.constructor;s=t==null||t==Object}return s}function $p(e){return e!=null&&typeof e=="object"}var Ap=Object.getPrototypeOf(Uint8Array),rc="__proto__";function Is(e,s=ti){let t;if(Rn(e)){let n=e.find(r=>r!=null);if(Rn(n)||s(n)){t=Array(e.length);for(let r=0;r<e.length;r++)t[r]=Is(e[r],s)}else t=e.slice()}else if(e instanceof Ap)t=e.slice();else if(s(e)){t={};for(let n in e)n!=rc&&(t[n]=Is(e[n],s))}else t=e;return t}function qe(e){let s=arguments;for(let t=1;t<s.length;t++){let n=s[t];for(let r in n)r!=rc&&(ti(e[r])?qe(e[r],Is(n[r])):e[r]=Is(n[r]))}return e}var Tp=0,Ep=1,Dp=2;function Pp(e,s,t){for(let n=0,r,o=-1;n<s.length;n++){let a=s[n];if(a>o){for(r=a-1;r>=0&&e[r]==null;)e[r--]=null;for(r=a+1;r<t&&e[r]==null;)e[o=r++]=null}}}function Op(e,s){if(zp(e)){let a=e[0].slice();for(let d=1;d<e.length;d++)a.push(...e[d].slice(1));return Fp(a[0])||(a=Mp(a)),a}let t=new Set;for(let a=0;a<e.length;a++){let p=e[a][0],f=p.length;for(let v=0;v<f;v++)t.add(p[v])}let n=[Array.from(t).sort((a,d)=>a-d)],r=n[0].length,o=new Map;for(let a=0;a<r;a++)o.set(n[0][a],a);for(let a=0;a<e.length;a++){let d=e[a],p=d[0];for(let f=1;f<d.length;f++){let v=d[f],h=Array(r).fill(void 0),w=s?s[a][f]:Ep,x=[];for(let $=0;$<v.length;$++){let R=v[$],L=o.get(p[$]);R===null?w!=Tp&&(h[L]=R,w==Dp&&x.push(L)):h[L]=R}Pp(h,x,r),n.push(h)}}return n}var Rp=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Mp(e){let s=e[0],t=s.length,n=Array(t);for(let o=0;o<n.length;o++)n[o]=o;n.sort((o,a)=>s[o]-s[a]);let r=[];for(let o=0;o<e.length;o++){let a=e[o],d=Array(t);for(let p=0;p<t;p++)d[p]=a[n[p]];r.push(d)}return r}function zp(e){let s=e[0][0],t=s.length;for(let n=1;n<e.length;n++){let r=e[n][0];if(r.length!=t)return!1;if(r!=s){for(let o=0;o<t;o++)if(r[o]!=s[o])return!1}}return!0}function Fp(e,s=100){let t=e.length;if(t<=1)return!0;let n=0,r=t-1;for(;n<=r&&e[n]==null;)n++;for(;r>=n&&e[r]==null;)r--;if(r<=n)return!0;let o=vt(1,Ot((r-n+1)/s));for(let a=e[n],d=n+o;d<=r;d+=o){let p=e[d];if(p!=null){if(p<=a)return!1;a=p}}return!0}var ic=["January","February","March","April","May","June","July","August","September","October","November","December"],oc=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function lc(e){return e.slice(0,3)}var Lp=oc.map(lc),Cp=ic.map(lc),Np={MMMM:ic,MMM:Cp,WWWW:oc,WWW:Lp};function nr(e){return(e<10?"0":"")+e}function Ip(e){return(e<10?"00":e<100?"0":"")+e}var Wp={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,s)=>s.MMMM[e.getMonth()],MMM:(e,s)=>s.MMM[e.getMonth()],MM:e=>nr(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>nr(e.getDate()),D:e=>e.getDate(),WWWW:(e,s)=>s.WWWW[e.getDay()],WWW:(e,s)=>s.WWW[e.getDay()],HH:e=>nr(e.getHours()),H:e=>e.getHours(),h:e=>{let s=e.getHours();return s==0?12:s>12?s-12:s},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>nr(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>nr(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>Ip(e.getMilliseconds())};function uo(e,s){s=s||Np;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,r;for(;r=n.exec(e);)t.push(r[0][0]=="{"?Wp[r[1]]:r[0]);return o=>{let a="";for(let d=0;d<t.length;d++)a+=typeof t[d]=="string"?t[d]:t[d](o,s);return a}}var Hp=new Intl.DateTimeFormat().resolvedOptions().timeZone;function jp(e,s){let t;return s=="UTC"||s=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):s==Hp?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:s})),t.setMilliseconds(e.getMilliseconds())),t}var ac=e=>e%1==0,Zr=[1,2,2.5,5],Vp=ar(10,-32,0,Zr),cc=ar(10,0,32,Zr),Bp=cc.filter(ac),Jn=Vp.concat(cc),po=`
`,uc="{YYYY}",Ea=po+uc,pc="{M}/{D}",ir=po+pc,Gr=ir+"/{YY}",dc="{aa}",qp="{h}:{mm}",Fs=qp+dc,Da=po+Fs,Pa=":{ss}",ge=null;function fc(e){let s=e*1e3,t=s*60,n=t*60,r=n*24,o=r*30,a=r*365,p=(e==1?ar(10,0,3,Zr).filter(ac):ar(10,-3,0,Zr)).concat([s,s*5,s*10,s*15,s*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,r,r*2,r*3,r*4,r*5,r*6,r*7,r*8,r*9,r*10,r*15,o,o*2,o*3,o*4,o*6,a,a*2,a*5,a*10,a*25,a*50,a*100]),f=[[a,uc,ge,ge,ge,ge,ge,ge,1],[r*28,"{MMM}",Ea,ge,ge,ge,ge,ge,1],[r,pc,Ea,ge,ge,ge,ge,ge,1],[n,"{h}"+dc,Gr,ge,ir,ge,ge,ge,1],[t,Fs,Gr,ge,ir,ge,ge,ge,1],[s,Pa,Gr+" "+Fs,ge,ir+" "+Fs,ge,Da,ge,1],[e,Pa+".{fff}",Gr+" "+Fs,ge,ir+" "+Fs,ge,Da,ge,1]];function v(h){return(w,x,$,R,L,V)=>{let k=[],W=L>=a,A=L>=o&&L<a,J=h($),F=xe(J*e,3),ee=Bi(J.getFullYear(),W?0:J.getMonth(),A||W?1:J.getDate()),Y=xe(ee*e,3);if(A||W){let ie=A?L/o:0,K=W?L/a:0,E=F==Y?F:xe(Bi(ee.getFullYear()+K,ee.getMonth()+ie,1)*e,3),Z=new Date(Ye(E/e)),C=Z.getFullYear(),G=Z.getMonth();for(let j=0;E<=R;j++){let le=Bi(C+K*j,G+ie*j,1),H=le-h(xe(le*e,3));E=xe((+le+H)*e,3),E<=R&&k.push(E)}}else{let ie=L>=r?r:L,K=Ot($)-Ot(F),E=Y+K+ei(F-Y,ie);k.push(E);let Z=h(E),C=Z.getHours()+Z.getMinutes()/t+Z.getSeconds()/n,G=L/n,j=w.axes[x]._space,le=V/j;for(;E=xe(E+L,e==1?0:3),!(E>R);)if(G>1){let H=Ot(xe(C+G,6))%24,ae=h(E).getHours()-H;ae>1&&(ae=-1),E-=ae*n,C=(C+G)%24;let ve=k[k.length-1];xe((E-ve)/L,3)*le>=.7&&k.push(E)}else k.push(E)}return k}}return[p,f,v]}var[Gp,Up,Kp]=fc(1),[Yp,Qp,Zp]=fc(.001);ar(2,-53,53,[1]);function Oa(e,s){return e.map(t=>t.map((n,r)=>r==0||r==8||n==null?n:s(r==1||t[8]==0?n:t[1]+n)))}function Ra(e,s){return(t,n,r,o,a)=>{let d=s.find($=>a>=$[0])||s[s.length-1],p,f,v,h,w,x;return n.map($=>{let R=e($),L=R.getFullYear(),V=R.getMonth(),k=R.getDate(),W=R.getHours(),A=R.getMinutes(),J=R.getSeconds(),F=L!=p&&d[2]||V!=f&&d[3]||k!=v&&d[4]||W!=h&&d[5]||A!=w&&d[6]||J!=x&&d[7]||d[1];return p=L,f=V,v=k,h=W,w=A,x=J,F(R)})}}function Jp(e,s){let t=uo(s);return(n,r,o,a,d)=>r.map(p=>t(e(p)))}function Bi(e,s,t){return new Date(e,s,t)}function Ma(e,s){return s(e)}var Xp="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function za(e,s){return(t,n,r,o)=>o==null?ro:s(e(n))}function ed(e,s){let t=e.series[s];return t.width?t.stroke(e,s):t.points.width?t.points.stroke(e,s):null}function td(e,s){return e.series[s].fill(e,s)}var nd={show:!0,live:!0,isolate:!1,mount:_p,markers:{show:!0,width:2,stroke:ed,fill:td,dash:"solid"},idx:null,idxs:null,values:[]};function sd(e,s){let t=e.cursor.points,n=jt(),r=t.size(e,s);Ee(n,sr,r),Ee(n,rr,r);let o=r/-2;Ee(n,"marginLeft",o),Ee(n,"marginTop",o);let a=t.width(e,s,r);return a&&Ee(n,"borderWidth",a),n}function rd(e,s){let t=e.series[s].points;return t._fill||t._stroke}function id(e,s){let t=e.series[s].points;return t._stroke||t._fill}function od(e,s){return e.series[s].points.size}var qi=[0,0];function ld(e,s,t){return qi[0]=s,qi[1]=t,qi}function Ur(e,s,t,n=!0){return r=>{r.button==0&&(!n||r.target==s)&&t(r)}}function Gi(e,s,t,n=!0){return r=>{(!n||r.target==s)&&t(r)}}var ad={show:!0,x:!0,y:!0,lock:!1,move:ld,points:{one:!1,show:sd,size:od,width:0,stroke:id,fill:rd},bind:{mousedown:Ur,mouseup:Ur,click:Ur,dblclick:Ur,mousemove:Gi,mouseleave:Gi,mouseenter:Gi},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,s)=>{s.stopPropagation(),s.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,s,t,n,r)=>n-r,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},mc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},fo=qe({},mc,{filter:ec}),hc=qe({},fo,{size:10}),gc=qe({},mc,{show:!1}),mo='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',wc="bold "+mo,vc=1.5,Fa={show:!0,scale:"x",stroke:so,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:wc,side:2,grid:fo,ticks:hc,border:gc,font:mo,lineGap:vc,rotate:0},cd="Value",ud="Time",La={show:!0,scale:"x",auto:!1,sorted:1,min:_e,max:-_e,idxs:[]};function pd(e,s,t,n,r){return s.map(o=>o==null?"":ao(o))}function dd(e,s,t,n,r,o,a){let d=[],p=Mn.get(r)||0;t=a?t:xe(ei(t,r),p);for(let f=t;f<=n;f=xe(f+r,p))d.push(Object.is(f,-0)?0:f);return d}function Ji(e,s,t,n,r,o,a){let d=[],p=e.scales[e.axes[s].scale].log,f=p==10?bn:Za,v=Ot(f(t));r=Cs(p,v),p==10&&(r=Jn[Jt(r,Jn)]);let h=t,w=r*p;p==10&&(w=Jn[Jt(w,Jn)]);do d.push(h),h=h+r,p==10&&!Mn.has(h)&&(h=xe(h,Mn.get(r))),h>=w&&(r=h,w=r*p,p==10&&(w=Jn[Jt(w,Jn)]));while(h<=n);return d}function fd(e,s,t,n,r,o,a){let p=e.scales[e.axes[s].scale].asinh,f=n>p?Ji(e,s,vt(p,t),n,r):[p],v=n>=0&&t<=0?[0]:[];return(t<-p?Ji(e,s,vt(p,-n),-t,r):[p]).reverse().map(w=>-w).concat(v,f)}var bc=/./,md=/[12357]/,hd=/[125]/,Ca=/1/,Xi=(e,s,t,n)=>e.map((r,o)=>s==4&&r==0||o%n==0&&t.test(r.toExponential()[r<0?1:0])?r:null);function gd(e,s,t,n,r){let o=e.axes[t],a=o.scale,d=e.scales[a],p=e.valToPos,f=o._space,v=p(10,a),h=p(9,a)-v>=f?bc:p(7,a)-v>=f?md:p(5,a)-v>=f?hd:Ca;if(h==Ca){let w=Qe(p(1,a)-v);if(w<f)return Xi(s.slice().reverse(),d.distr,h,Vt(f/w)).reverse()}return Xi(s,d.distr,h,1)}function wd(e,s,t,n,r){let o=e.axes[t],a=o.scale,d=o._space,p=e.valToPos,f=Qe(p(1,a)-p(2,a));return f<d?Xi(s.slice().reverse(),3,bc,Vt(d/f)).reverse():s}function vd(e,s,t,n){return n==null?ro:s==null?"":ao(s)}var Na={show:!0,scale:"y",stroke:so,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:wc,side:3,grid:fo,ticks:hc,border:gc,font:mo,lineGap:vc,rotate:0};function bd(e,s){let t=3+(e||1)*2;return xe(t*s,3)}function yd(e,s){let{scale:t,idxs:n}=e.series[0],r=e._data[0],o=e.valToPos(r[n[0]],t,!0),a=e.valToPos(r[n[1]],t,!0),d=Qe(a-o),p=e.series[s],f=d/(p.points.space*fe);return n[1]-n[0]<=f}var Ia={scale:null,auto:!0,sorted:0,min:_e,max:-_e},yc=(e,s,t,n,r)=>r,Wa={show:!0,auto:!0,sorted:0,gaps:yc,alpha:1,facets:[qe({},Ia,{scale:"x"}),qe({},Ia,{scale:"y"})]},Ha={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:yc,alpha:1,points:{show:yd,filter:null},values:null,min:_e,max:-_e,idxs:[],path:null,clip:null};function _d(e,s,t,n,r){return t/10}var _c={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},xd=qe({},_c,{time:!1,ori:1}),ja={};function xc(e,s){let t=ja[e];return t||(t={key:e,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(r=>r!=n)},pub(n,r,o,a,d,p,f){for(let v=0;v<t.plots.length;v++)t.plots[v]!=r&&t.plots[v].pub(n,r,o,a,d,p,f)}},e!=null&&(ja[e]=t)),t}var Ws=1,eo=2;function ns(e,s,t){let n=e.mode,r=e.series[s],o=n==2?e._data[s]:e._data,a=e.scales,d=e.bbox,p=o[0],f=n==2?o[1]:o[s],v=n==2?a[r.facets[0].scale]:a[e.series[0].scale],h=n==2?a[r.facets[1].scale]:a[r.scale],w=d.left,x=d.top,$=d.width,R=d.height,L=e.valToPosH,V=e.valToPosV;return v.ori==0?t(r,p,f,v,h,L,V,w,x,$,R,si,js,ii,Sc,Ac):t(r,p,f,v,h,V,L,x,w,R,$,ri,Vs,wo,$c,Tc)}function ho(e,s){let t=0,n=0,r=pe(e.bands,co);for(let o=0;o<r.length;o++){let a=r[o];a.series[0]==s?t=a.dir:a.series[1]==s&&(a.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function kd(e,s,t,n,r){let o=e.mode,a=e.series[s],d=o==2?a.facets[1].scale:a.scale,p=e.scales[d];return r==-1?p.min:r==1?p.max:p.distr==3?p.dir==1?p.min:p.max:0}function yn(e,s,t,n,r,o){return ns(e,s,(a,d,p,f,v,h,w,x,$,R,L)=>{let V=a.pxRound,k=f.dir*(f.ori==0?1:-1),W=f.ori==0?js:Vs,A,J;k==1?(A=t,J=n):(A=n,J=t);let F=V(h(d[A],f,R,x)),ee=V(w(p[A],v,L,$)),Y=V(h(d[J],f,R,x)),ie=V(w(o==1?v.max:v.min,v,L,$)),K=new Path2D(r);return W(K,Y,ie),W(K,F,ie),W(K,F,ee),K})}function ni(e,s,t,n,r,o){let a=null;if(e.length>0){a=new Path2D;let d=s==0?ii:wo,p=t;for(let h=0;h<e.length;h++){let w=e[h];if(w[1]>w[0]){let x=w[0]-p;x>0&&d(a,p,n,x,n+o),p=w[1]}}let f=t+r-p,v=10;f>0&&d(a,p,n-v/2,f,n+o+v)}return a}function Sd(e,s,t){let n=e[e.length-1];n&&n[0]==s?n[1]=t:e.push([s,t])}function go(e,s,t,n,r,o,a){let d=[],p=e.length;for(let f=r==1?t:n;f>=t&&f<=n;f+=r)if(s[f]===null){let h=f,w=f;if(r==1)for(;++f<=n&&s[f]===null;)w=f;else for(;--f>=t&&s[f]===null;)w=f;let x=o(e[h]),$=w==h?x:o(e[w]),R=h-r;x=a<=0&&R>=0&&R<p?o(e[R]):x;let V=w+r;$=a>=0&&V>=0&&V<p?o(e[V]):$,$>=x&&d.push([x,$])}return d}function Va(e){return e==0?Xa:e==1?Ye:s=>Zn(s,e)}function kc(e){let s=e==0?si:ri,t=e==0?(r,o,a,d,p,f)=>{r.arcTo(o,a,d,p,f)}:(r,o,a,d,p,f)=>{r.arcTo(a,o,p,d,f)},n=e==0?(r,o,a,d,p)=>{r.rect(o,a,d,p)}:(r,o,a,d,p)=>{r.rect(a,o,p,d)};return(r,o,a,d,p,f=0,v=0)=>{f==0&&v==0?n(r,o,a,d,p):(f=Xt(f,d/2,p/2),v=Xt(v,d/2,p/2),s(r,o+f,a),t(r,o+d,a,o+d,a+p,f),t(r,o+d,a+p,o,a+p,v),t(r,o,a+p,o,a,v),t(r,o,a,o+d,a,f),r.closePath())}}var si=(e,s,t)=>{e.moveTo(s,t)},ri=(e,s,t)=>{e.moveTo(t,s)},js=(e,s,t)=>{e.lineTo(s,t)},Vs=(e,s,t)=>{e.lineTo(t,s)},ii=kc(0),wo=kc(1),Sc=(e,s,t,n,r,o)=>{e.arc(s,t,n,r,o)},$c=(e,s,t,n,r,o)=>{e.arc(t,s,n,r,o)},Ac=(e,s,t,n,r,o,a)=>{e.bezierCurveTo(s,t,n,r,o,a)},Tc=(e,s,t,n,r,o,a)=>{e.bezierCurveTo(t,s,r,n,a,o)};function Ec(e){return(s,t,n,r,o)=>ns(s,t,(a,d,p,f,v,h,w,x,$,R,L)=>{let{pxRound:V,points:k}=a,W,A;f.ori==0?(W=si,A=Sc):(W=ri,A=$c);let J=xe(k.width*fe,3),F=(k.size-k.width)/2*fe,ee=xe(F*2,3),Y=new Path2D,ie=new Path2D,{left:K,top:E,width:Z,height:C}=s.bbox;ii(ie,K-ee,E-ee,Z+ee*2,C+ee*2);let G=j=>{if(p[j]!=null){let le=V(h(d[j],f,R,x)),H=V(w(p[j],v,L,$));W(Y,le+F,H),A(Y,le,H,F,0,Kr*2)}};if(o)o.forEach(G);else for(let j=n;j<=r;j++)G(j);return{stroke:J>0?Y:null,fill:Y,clip:ie,flags:Ws|eo}})}function Dc(e){return(s,t,n,r,o,a)=>{n!=r&&(o!=n&&a!=n&&e(s,t,n),o!=r&&a!=r&&e(s,t,r),e(s,t,a))}}var $d=Dc(js),Ad=Dc(Vs);function Pc(e){let s=pe(e?.alignGaps,0);return(t,n,r,o)=>ns(t,n,(a,d,p,f,v,h,w,x,$,R,L)=>{[r,o]=Jr(p,r,o);let V=a.pxRound,k=C=>V(h(C,f,R,x)),W=C=>V(w(C,v,L,$)),A,J;f.ori==0?(A=js,J=$d):(A=Vs,J=Ad);let F=f.dir*(f.ori==0?1:-1),ee={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ws},Y=ee.stroke,ie=!1;if(o-r>=R*4){let C=N=>t.posToVal(N,f.key,!0),G=null,j=null,le,H,bt,De=k(d[F==1?r:o]),ae=k(d[r]),ve=k(d[o]),te=C(F==1?ae+1:ve-1);for(let N=F==1?r:o;N>=r&&N<=o;N+=F){let Ge=d[N],Pe=(F==1?Ge<te:Ge>te)?De:k(Ge),me=p[N];Pe==De?me!=null?(H=me,G==null?(A(Y,Pe,W(H)),le=G=j=H):H<G?G=H:H>j&&(j=H)):me===null&&(ie=!0):(G!=null&&J(Y,De,W(G),W(j),W(le),W(H)),me!=null?(H=me,A(Y,Pe,W(H)),G=j=le=H):(G=j=null,me===null&&(ie=!0)),De=Pe,te=C(De+F))}G!=null&&G!=j&&bt!=De&&J(Y,De,W(G),W(j),W(le),W(H))}else for(let C=F==1?r:o;C>=r&&C<=o;C+=F){let G=p[C];G===null?ie=!0:G!=null&&A(Y,k(d[C]),W(G))}let[E,Z]=ho(t,n);if(a.fill!=null||E!=0){let C=ee.fill=new Path2D(Y),G=a.fillTo(t,n,a.min,a.max,E),j=W(G),le=k(d[r]),H=k(d[o]);F==-1&&([H,le]=[le,H]),A(C,H,j),A(C,le,j)}if(!a.spanGaps){let C=[];ie&&C.push(...go(d,p,r,o,F,k,s)),ee.gaps=C=a.gaps(t,n,r,o,C),ee.clip=ni(C,f.ori,x,$,R,L)}return Z!=0&&(ee.band=Z==2?[yn(t,n,r,o,Y,-1),yn(t,n,r,o,Y,1)]:yn(t,n,r,o,Y,Z)),ee})}function Td(e){let s=pe(e.align,1),t=pe(e.ascDesc,!1),n=pe(e.alignGaps,0),r=pe(e.extend,!1);return(o,a,d,p)=>ns(o,a,(f,v,h,w,x,$,R,L,V,k,W)=>{[d,p]=Jr(h,d,p);let A=f.pxRound,{left:J,width:F}=o.bbox,ee=ae=>A($(ae,w,k,L)),Y=ae=>A(R(ae,x,W,V)),ie=w.ori==0?js:Vs,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ws},E=K.stroke,Z=w.dir*(w.ori==0?1:-1),C=Y(h[Z==1?d:p]),G=ee(v[Z==1?d:p]),j=G,le=G;r&&s==-1&&(le=J,ie(E,le,C)),ie(E,G,C);for(let ae=Z==1?d:p;ae>=d&&ae<=p;ae+=Z){let ve=h[ae];if(ve==null)continue;let te=ee(v[ae]),N=Y(ve);s==1?ie(E,te,C):ie(E,j,N),ie(E,te,N),C=N,j=te}let H=j;r&&s==1&&(H=J+F,ie(E,H,C));let[bt,De]=ho(o,a);if(f.fill!=null||bt!=0){let ae=K.fill=new Path2D(E),ve=f.fillTo(o,a,f.min,f.max,bt),te=Y(ve);ie(ae,H,te),ie(ae,le,te)}if(!f.spanGaps){let ae=[];ae.push(...go(v,h,d,p,Z,ee,n));let ve=f.width*fe/2,te=t||s==1?ve:-ve,N=t||s==-1?-ve:ve;ae.forEach(Ge=>{Ge[0]+=te,Ge[1]+=N}),K.gaps=ae=f.gaps(o,a,d,p,ae),K.clip=ni(ae,w.ori,L,V,k,W)}return De!=0&&(K.band=De==2?[yn(o,a,d,p,E,-1),yn(o,a,d,p,E,1)]:yn(o,a,d,p,E,De)),K})}function Ba(e,s,t,n,r,o,a=_e){if(e.length>1){let d=null;for(let p=0,f=1/0;p<e.length;p++)if(s[p]!==void 0){if(d!=null){let v=Qe(e[p]-e[d]);v<f&&(f=v,a=Qe(t(e[p],n,r,o)-t(e[d],n,r,o)))}d=p}}return a}function Ed(e){e=e||lr;let s=pe(e.size,[.6,_e,1]),t=e.align||0,n=e.gap||0,r=e.radius;r=r==null?[0,0]:typeof r=="number"?[r,0]:r;let o=oe(r),a=1-s[0],d=pe(s[1],_e),p=pe(s[2],1),f=pe(e.disp,lr),v=pe(e.each,x=>{}),{fill:h,stroke:w}=f;return(x,$,R,L)=>ns(x,$,(V,k,W,A,J,F,ee,Y,ie,K,E)=>{let Z=V.pxRound,C=t,G=n*fe,j=d*fe,le=p*fe,H,bt;A.ori==0?[H,bt]=o(x,$):[bt,H]=o(x,$);let De=A.dir*(A.ori==0?1:-1),ae=A.ori==0?ii:wo,ve=A.ori==0?v:(M,ke,Ue,as,In,tn,Wn)=>{v(M,ke,Ue,In,as,Wn,tn)},te=pe(x.bands,co).find(M=>M.series[0]==$),N=te!=null?te.dir:0,Ge=V.fillTo(x,$,V.min,V.max,N),dt=Z(ee(Ge,J,E,ie)),Pe,me,Bt,kt=K,Me=Z(V.width*fe),en=!1,dn=null,Mt=null,_n=null,is=null;h!=null&&(Me==0||w!=null)&&(en=!0,dn=h.values(x,$,R,L),Mt=new Map,new Set(dn).forEach(M=>{M!=null&&Mt.set(M,new Path2D)}),Me>0&&(_n=w.values(x,$,R,L),is=new Map,new Set(_n).forEach(M=>{M!=null&&is.set(M,new Path2D)})));let{x0:os,size:qs}=f;if(os!=null&&qs!=null){C=1,k=os.values(x,$,R,L),os.unit==2&&(k=k.map(Ue=>x.posToVal(Y+Ue*K,A.key,!0)));let M=qs.values(x,$,R,L);qs.unit==2?me=M[0]*K:me=F(M[0],A,K,Y)-F(0,A,K,Y),kt=Ba(k,W,F,A,K,Y,kt),Bt=kt-me+G}else kt=Ba(k,W,F,A,K,Y,kt),Bt=kt*a+G,me=kt-Bt;Bt<1&&(Bt=0),Me>=me/2&&(Me=0),Bt<5&&(Z=Xa);let cr=Bt>0,Cn=kt-Bt-(cr?Me:0);me=Z(Zi(Cn,le,j)),Pe=(C==0?me/2:C==De?0:me)-C*De*((C==0?G/2:0)+(cr?Me/2:0));let ft={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},ls=en?null:new Path2D,fn=null;if(te!=null)fn=x.data[te.series[1]];else{let{y0:M,y1:ke}=f;M!=null&&ke!=null&&(W=ke.values(x,$,R,L),fn=M.values(x,$,R,L))}let Nn=H*me,Q=bt*me;for(let M=De==1?R:L;M>=R&&M<=L;M+=De){let ke=W[M];if(ke==null)continue;if(fn!=null){let yt=fn[M]??0;if(ke-yt==0)continue;dt=ee(yt,J,E,ie)}let Ue=A.distr!=2||f!=null?k[M]:M,as=F(Ue,A,K,Y),In=ee(pe(ke,Ge),J,E,ie),tn=Z(as-Pe),Wn=Z(vt(In,dt)),St=Z(Xt(In,dt)),zt=Wn-St;if(ke!=null){let yt=ke<0?Q:Nn,qt=ke<0?Nn:Q;en?(Me>0&&_n[M]!=null&&ae(is.get(_n[M]),tn,St+Ot(Me/2),me,vt(0,zt-Me),yt,qt),dn[M]!=null&&ae(Mt.get(dn[M]),tn,St+Ot(Me/2),me,vt(0,zt-Me),yt,qt)):ae(ls,tn,St+Ot(Me/2),me,vt(0,zt-Me),yt,qt),ve(x,$,M,tn-Me/2,St,me+Me,zt)}}return Me>0?ft.stroke=en?is:ls:en||(ft._fill=V.width==0?V._fill:V._stroke??V._fill,ft.width=0),ft.fill=en?Mt:ls,ft})}function Dd(e,s){let t=pe(s?.alignGaps,0);return(n,r,o,a)=>ns(n,r,(d,p,f,v,h,w,x,$,R,L,V)=>{[o,a]=Jr(f,o,a);let k=d.pxRound,W=H=>k(w(H,v,L,$)),A=H=>k(x(H,h,V,R)),J,F,ee;v.ori==0?(J=si,ee=js,F=Ac):(J=ri,ee=Vs,F=Tc);let Y=v.dir*(v.ori==0?1:-1),ie=W(p[Y==1?o:a]),K=ie,E=[],Z=[];for(let H=Y==1?o:a;H>=o&&H<=a;H+=Y)if(f[H]!=null){let De=p[H],ae=W(De);E.push(K=ae),Z.push(A(f[H]))}let C={stroke:e(E,Z,J,ee,F,k),fill:null,clip:null,band:null,gaps:null,flags:Ws},G=C.stroke,[j,le]=ho(n,r);if(d.fill!=null||j!=0){let H=C.fill=new Path2D(G),bt=d.fillTo(n,r,d.min,d.max,j),De=A(bt);ee(H,K,De),ee(H,ie,De)}if(!d.spanGaps){let H=[];H.push(...go(p,f,o,a,Y,W,t)),C.gaps=H=d.gaps(n,r,o,a,H),C.clip=ni(H,v.ori,$,R,L,V)}return le!=0&&(C.band=le==2?[yn(n,r,o,a,G,-1),yn(n,r,o,a,G,1)]:yn(n,r,o,a,G,le)),C})}function Pd(e){return Dd(Od,e)}function Od(e,s,t,n,r,o){let a=e.length;if(a<2)return null;let d=new Path2D;if(t(d,e[0],s[0]),a==2)n(d,e[1],s[1]);else{let p=Array(a),f=Array(a-1),v=Array(a-1),h=Array(a-1);for(let w=0;w<a-1;w++)v[w]=s[w+1]-s[w],h[w]=e[w+1]-e[w],f[w]=v[w]/h[w];p[0]=f[0];for(let w=1;w<a-1;w++)f[w]===0||f[w-1]===0||f[w-1]>0!=f[w]>0?p[w]=0:(p[w]=3*(h[w-1]+h[w])/((2*h[w]+h[w-1])/f[w-1]+(h[w]+2*h[w-1])/f[w]),isFinite(p[w])||(p[w]=0));p[a-1]=f[a-2];for(let w=0;w<a-1;w++)r(d,e[w]+h[w]/3,s[w]+p[w]*h[w]/3,e[w+1]-h[w]/3,s[w+1]-p[w+1]*h[w]/3,e[w+1],s[w+1])}return d}var to=new Set;function qa(){for(let e of to)e.syncRect(!0)}Hs&&(es(pp,Ls,qa),es(dp,Ls,qa,!0),es(Yr,Ls,()=>{Ze.pxRatio=fe}));var Rd=Pc(),Md=Ec();function Ga(e,s,t,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,a)=>no(o,a,s,t))}function zd(e,s){return e.map((t,n)=>n==0?{}:qe({},s,t))}function no(e,s,t,n){return qe({},s==0?t:n,e)}function Oc(e,s,t){return s==null?Ns:[s,t]}var Fd=Oc;function Ld(e,s,t){return s==null?Ns:Qr(s,t,lo,!0)}function Rc(e,s,t,n){return s==null?Ns:Xr(s,t,e.scales[n].log,!1)}var Cd=Rc;function Mc(e,s,t,n){return s==null?Ns:oo(s,t,e.scales[n].log,!1)}var Nd=Mc;function Id(e,s,t,n,r){let o=vt(Sa(e),Sa(s)),a=s-e,d=Jt(r/n*a,t);do{let p=t[d],f=n*p/a;if(f>=r&&o+(p<5?Mn.get(p):0)<=17)return[p,f]}while(++d<t.length);return[0,0]}function Ua(e){let s,t;return e=e.replace(/(\d+)px/,(n,r)=>(s=Ye((t=+r)*fe))+"px"),[e,s,t]}function Wd(e){e.show&&[e.font,e.labelFont].forEach(s=>{let t=xe(s[2]*fe,1);s[0]=s[0].replace(/[0-9.]+px/,t+"px"),s[1]=t})}function Ze(e,s,t){let n={mode:pe(e.mode,1)},r=n.mode;function o(i,l,c,u){let m=l.valToPct(i);return u+c*(l.dir==-1?1-m:m)}function a(i,l,c,u){let m=l.valToPct(i);return u+c*(l.dir==-1?m:1-m)}function d(i,l,c,u){return l.ori==0?o(i,l,c,u):a(i,l,c,u)}n.valToPosH=o,n.valToPosV=a;let p=!1;n.status=0;let f=n.root=jt(Uu);if(e.id!=null&&(f.id=e.id),Pt(f,e.class),e.title){let i=jt(Qu,f);i.textContent=e.title}let v=Zt("canvas"),h=n.ctx=v.getContext("2d"),w=jt(Zu,f);es("click",w,i=>{i.target===$&&(Se!=bs||Oe!=ys)&&ot.click(n,i)},!0);let x=n.under=jt(Ju,w);w.appendChild(v);let $=n.over=jt(Xu,w);e=Is(e);let R=+pe(e.pxAlign,1),L=Va(R);(e.plugins||[]).forEach(i=>{i.opts&&(e=i.opts(n,e)||e)});let V=e.ms||.001,k=n.series=r==1?Ga(e.series||[],La,Ha,!1):zd(e.series||[null],Wa),W=n.axes=Ga(e.axes||[],Fa,Na,!0),A=n.scales={},J=n.bands=e.bands||[];J.forEach(i=>{i.fill=oe(i.fill||null),i.dir=pe(i.dir,-1)});let F=r==2?k[1].facets[0].scale:k[0].scale,ee={axes:nu,series:Zc},Y=(e.drawOrder||["axes","series"]).map(i=>ee[i]);function ie(i){let l=i.distr==3?c=>bn(c>0?c:i.clamp(n,c,i.min,i.max,i.key)):i.distr==4?c=>Vi(c,i.asinh):i.distr==100?c=>i.fwd(c):c=>c;return c=>{let u=l(c),{_min:m,_max:g}=i,y=g-m;return(u-m)/y}}function K(i){let l=A[i];if(l==null){let c=(e.scales||lr)[i]||lr;if(c.from!=null){K(c.from);let u=qe({},A[c.from],c,{key:i});u.valToPct=ie(u),A[i]=u}else{l=A[i]=qe({},i==F?_c:xd,c),l.key=i;let u=l.time,m=l.range,g=Rn(m);if((i!=F||r==2&&!u)&&(g&&(m[0]==null||m[1]==null)&&(m={min:m[0]==null?_a:{mode:1,hard:m[0],soft:m[0]},max:m[1]==null?_a:{mode:1,hard:m[1],soft:m[1]}},g=!1),!g&&ti(m))){let y=m;m=(_,S,D)=>S==null?Ns:Qr(S,D,y)}l.range=oe(m||(u?Fd:i==F?l.distr==3?Cd:l.distr==4?Nd:Oc:l.distr==3?Rc:l.distr==4?Mc:Ld)),l.auto=oe(g?!1:l.auto),l.clamp=oe(l.clamp||_d),l._min=l._max=null,l.valToPct=ie(l)}}}K("x"),K("y"),r==1&&k.forEach(i=>{K(i.scale)}),W.forEach(i=>{K(i.scale)});for(let i in e.scales)K(i);let E=A[F],Z=E.distr,C,G;E.ori==0?(Pt(f,Ku),C=o,G=a):(Pt(f,Yu),C=a,G=o);let j={};for(let i in A){let l=A[i];(l.min!=null||l.max!=null)&&(j[i]={min:l.min,max:l.max},l.min=l.max=null)}let le=e.tzDate||(i=>new Date(Ye(i/V))),H=e.fmtDate||uo,bt=V==1?Kp(le):Zp(le),De=Ra(le,Oa(V==1?Up:Qp,H)),ae=za(le,Ma(Xp,H)),ve=[],te=n.legend=qe({},nd,e.legend),N=n.cursor=qe({},ad,{drag:{y:r==2}},e.cursor),Ge=te.show,dt=N.show,Pe=te.markers;te.idxs=ve,Pe.width=oe(Pe.width),Pe.dash=oe(Pe.dash),Pe.stroke=oe(Pe.stroke),Pe.fill=oe(Pe.fill);let me,Bt,kt,Me=[],en=[],dn,Mt=!1,_n={};if(te.live){let i=k[1]?k[1].values:null;Mt=i!=null,dn=Mt?i(n,1,0):{_:0};for(let l in dn)_n[l]=ro}if(Ge)if(me=Zt("table",ip,f),kt=Zt("tbody",null,me),te.mount(n,me),Mt){Bt=Zt("thead",null,me,kt);let i=Zt("tr",null,Bt);Zt("th",null,i);for(var is in dn)Zt("th",aa,i).textContent=is}else Pt(me,lp),te.live&&Pt(me,op);let os={show:!0},qs={show:!1};function cr(i,l){if(l==0&&(Mt||!te.live||r==2))return Ns;let c=[],u=Zt("tr",ap,kt,kt.childNodes[l]);Pt(u,i.class),i.show||Pt(u,Xn);let m=Zt("th",null,u);if(Pe.show){let _=jt(cp,m);if(l>0){let S=Pe.width(n,l);S&&(_.style.border=S+"px "+Pe.dash(n,l)+" "+Pe.stroke(n,l)),_.style.background=Pe.fill(n,l)}}let g=jt(aa,m);i.label instanceof HTMLElement?g.appendChild(i.label):g.textContent=i.label,l>0&&(Pe.show||(g.style.color=i.width>0?Pe.stroke(n,l):Pe.fill(n,l)),ft("click",m,_=>{if(N._lock)return;jn(_);let S=k.indexOf(i);if((_.ctrlKey||_.metaKey)!=te.isolate){let D=k.some((P,z)=>z>0&&z!=S&&P.show);k.forEach((P,z)=>{z>0&&sn(z,D?z==S?os:qs:os,!0,Be.setSeries)})}else sn(S,{show:!i.show},!0,Be.setSeries)},!1),us&&ft(da,m,_=>{N._lock||(jn(_),sn(k.indexOf(i),xs,!0,Be.setSeries))},!1));for(var y in dn){let _=Zt("td",up,u);_.textContent="--",c.push(_)}return[u,c]}let Cn=new Map;function ft(i,l,c,u=!0){let m=Cn.get(l)||{},g=N.bind[i](n,l,c,u);g&&(es(i,l,m[i]=g),Cn.set(l,m))}function ls(i,l,c){let u=Cn.get(l)||{};for(let m in u)(i==null||m==i)&&(Qi(m,l,u[m]),delete u[m]);i==null&&Cn.delete(l)}let fn=0,Nn=0,Q=0,M=0,ke=0,Ue=0,as=ke,In=Ue,tn=Q,Wn=M,St=0,zt=0,yt=0,qt=0;n.bbox={};let ci=!1,ur=!1,cs=!1,Hn=!1,pr=!1,Ft=!1;function ui(i,l,c){(c||i!=n.width||l!=n.height)&&xo(i,l),hs(!1),cs=!0,ur=!0,gs()}function xo(i,l){n.width=fn=Q=i,n.height=Nn=M=l,ke=Ue=0,Bc(),qc();let c=n.bbox;St=c.left=Zn(ke*fe,.5),zt=c.top=Zn(Ue*fe,.5),yt=c.width=Zn(Q*fe,.5),qt=c.height=Zn(M*fe,.5)}let Hc=3;function jc(){let i=!1,l=0;for(;!i;){l++;let c=eu(l),u=tu(l);i=l==Hc||c&&u,i||(xo(n.width,n.height),ur=!0)}}function Vc({width:i,height:l}){ui(i,l)}n.setSize=Vc;function Bc(){let i=!1,l=!1,c=!1,u=!1;W.forEach((m,g)=>{if(m.show&&m._show){let{side:y,_size:_}=m,S=y%2,D=m.label!=null?m.labelSize:0,P=_+D;P>0&&(S?(Q-=P,y==3?(ke+=P,u=!0):c=!0):(M-=P,y==0?(Ue+=P,i=!0):l=!0))}}),Vn[0]=i,Vn[1]=c,Vn[2]=l,Vn[3]=u,Q-=xn[1]+xn[3],ke+=xn[3],M-=xn[2]+xn[0],Ue+=xn[0]}function qc(){let i=ke+Q,l=Ue+M,c=ke,u=Ue;function m(g,y){switch(g){case 1:return i+=y,i-y;case 2:return l+=y,l-y;case 3:return c-=y,c+y;case 0:return u-=y,u+y}}W.forEach((g,y)=>{if(g.show&&g._show){let _=g.side;g._pos=m(_,g._size),g.label!=null&&(g._lpos=m(_,g.labelSize))}})}if(N.dataIdx==null){let i=N.hover,l=i.skip=new Set(i.skip??[]);l.add(void 0);let c=i.prox=oe(i.prox),u=i.bias??=0;N.dataIdx=(m,g,y,_)=>{if(g==0)return y;let S=y,D=c(m,g,y,_)??_e,P=D>=0&&D<_e,z=E.ori==0?Q:M,U=N.left,de=s[0],ce=s[g];if(l.has(ce[y])){S=null;let re=null,q=null,I;if(u==0||u==-1)for(I=y;re==null&&I-- >0;)l.has(ce[I])||(re=I);if(u==0||u==1)for(I=y;q==null&&I++<ce.length;)l.has(ce[I])||(q=I);if(re!=null||q!=null)if(P){let Ae=re==null?-1/0:C(de[re],E,z,0),Ce=q==null?1/0:C(de[q],E,z,0),st=U-Ae,be=Ce-U;st<=be?st<=D&&(S=re):be<=D&&(S=q)}else S=q==null?re:re==null?q:y-re<=q-y?re:q}else P&&Qe(U-C(de[y],E,z,0))>D&&(S=null);return S}}let jn=i=>{N.event=i};N.idxs=ve,N._lock=!1;let ct=N.points;ct.show=oe(ct.show),ct.size=oe(ct.size),ct.stroke=oe(ct.stroke),ct.width=oe(ct.width),ct.fill=oe(ct.fill);let nn=n.focus=qe({},e.focus||{alpha:.3},N.focus),us=nn.prox>=0,ps=us&&ct.one,Lt=[],ds=[],fs=[];function ko(i,l){let c=ct.show(n,l);if(c instanceof HTMLElement)return Pt(c,rp),Pt(c,i.class),pn(c,-10,-10,Q,M),$.insertBefore(c,Lt[l]),c}function So(i,l){if(r==1||l>0){let c=r==1&&A[i.scale].time,u=i.value;i.value=c?Ta(u)?za(le,Ma(u,H)):u||ae:u||vd,i.label=i.label||(c?ud:cd)}if(ps||l>0){i.width=i.width==null?1:i.width,i.paths=i.paths||Rd||xp,i.fillTo=oe(i.fillTo||kd),i.pxAlign=+pe(i.pxAlign,R),i.pxRound=Va(i.pxAlign),i.stroke=oe(i.stroke||null),i.fill=oe(i.fill||null),i._stroke=i._fill=i._paths=i._focus=null;let c=bd(vt(1,i.width),1),u=i.points=qe({},{size:c,width:vt(1,c*.2),stroke:i.stroke,space:c*2,paths:Md,_stroke:null,_fill:null},i.points);u.show=oe(u.show),u.filter=oe(u.filter),u.fill=oe(u.fill),u.stroke=oe(u.stroke),u.paths=oe(u.paths),u.pxAlign=i.pxAlign}if(Ge){let c=cr(i,l);Me.splice(l,0,c[0]),en.splice(l,0,c[1]),te.values.push(null)}if(dt){ve.splice(l,0,null);let c=null;ps?l==0&&(c=ko(i,l)):l>0&&(c=ko(i,l)),Lt.splice(l,0,c),ds.splice(l,0,0),fs.splice(l,0,0)}nt("addSeries",l)}function Gc(i,l){l=l??k.length,i=r==1?no(i,l,La,Ha):no(i,l,{},Wa),k.splice(l,0,i),So(k[l],l)}n.addSeries=Gc;function Uc(i){if(k.splice(i,1),Ge){te.values.splice(i,1),en.splice(i,1);let l=Me.splice(i,1)[0];ls(null,l.firstChild),l.remove()}dt&&(ve.splice(i,1),Lt.splice(i,1)[0].remove(),ds.splice(i,1),fs.splice(i,1)),nt("delSeries",i)}n.delSeries=Uc;let Vn=[!1,!1,!1,!1];function Kc(i,l){if(i._show=i.show,i.show){let c=i.side%2,u=A[i.scale];u==null&&(i.scale=c?k[1].scale:F,u=A[i.scale]);let m=u.time;i.size=oe(i.size),i.space=oe(i.space),i.rotate=oe(i.rotate),Rn(i.incrs)&&i.incrs.forEach(y=>{!Mn.has(y)&&Mn.set(y,nc(y))}),i.incrs=oe(i.incrs||(u.distr==2?Bp:m?V==1?Gp:Yp:Jn)),i.splits=oe(i.splits||(m&&u.distr==1?bt:u.distr==3?Ji:u.distr==4?fd:dd)),i.stroke=oe(i.stroke),i.grid.stroke=oe(i.grid.stroke),i.ticks.stroke=oe(i.ticks.stroke),i.border.stroke=oe(i.border.stroke);let g=i.values;i.values=Rn(g)&&!Rn(g[0])?oe(g):m?Rn(g)?Ra(le,Oa(g,H)):Ta(g)?Jp(le,g):g||De:g||pd,i.filter=oe(i.filter||(u.distr>=3&&u.log==10?gd:u.distr==3&&u.log==2?wd:ec)),i.font=Ua(i.font),i.labelFont=Ua(i.labelFont),i._size=i.size(n,null,l,0),i._space=i._rotate=i._incrs=i._found=i._splits=i._values=null,i._size>0&&(Vn[l]=!0,i._el=jt(ep,w))}}function Gs(i,l,c,u){let[m,g,y,_]=c,S=l%2,D=0;return S==0&&(_||g)&&(D=l==0&&!m||l==2&&!y?Ye(Fa.size/3):0),S==1&&(m||y)&&(D=l==1&&!g||l==3&&!_?Ye(Na.size/2):0),D}let $o=n.padding=(e.padding||[Gs,Gs,Gs,Gs]).map(i=>oe(pe(i,Gs))),xn=n._padding=$o.map((i,l)=>i(n,l,Vn,0)),it,Je=null,Xe=null,dr=r==1?k[0].idxs:null,Gt=null,Us=!1;function Ao(i,l){if(s=i??[],n.data=n._data=s,r==2){it=0;for(let c=1;c<k.length;c++)it+=s[c][0].length}else{s.length==0&&(n.data=n._data=s=[[]]),Gt=s[0],it=Gt.length;let c=s;if(Z==2){c=s.slice();let u=c[0]=Array(it);for(let m=0;m<it;m++)u[m]=m}n._data=s=c}if(hs(!0),nt("setData"),Z==2&&(cs=!0),l!==!1){let c=E;c.auto(n,Us)?pi():Sn(F,c.min,c.max),Hn=Hn||N.left>=0,Ft=!0,gs()}}n.setData=Ao;function pi(){Us=!0;let i,l;r==1&&(it>0?(Je=dr[0]=0,Xe=dr[1]=it-1,i=s[0][Je],l=s[0][Xe],Z==2?(i=Je,l=Xe):i==l&&(Z==3?[i,l]=Xr(i,i,E.log,!1):Z==4?[i,l]=oo(i,i,E.log,!1):E.time?l=i+Ye(86400/V):[i,l]=Qr(i,l,lo,!0))):(Je=dr[0]=i=null,Xe=dr[1]=l=null)),Sn(F,i,l)}let fr,ms,di,fi,mi,hi,gi,wi,vi,_t;function To(i,l,c,u,m,g){i??=ua,c??=co,u??="butt",m??=ua,g??="round",i!=fr&&(h.strokeStyle=fr=i),m!=ms&&(h.fillStyle=ms=m),l!=di&&(h.lineWidth=di=l),g!=mi&&(h.lineJoin=mi=g),u!=hi&&(h.lineCap=hi=u),c!=fi&&h.setLineDash(fi=c)}function Eo(i,l,c,u){l!=ms&&(h.fillStyle=ms=l),i!=gi&&(h.font=gi=i),c!=wi&&(h.textAlign=wi=c),u!=vi&&(h.textBaseline=vi=u)}function bi(i,l,c,u,m=0){if(u.length>0&&i.auto(n,Us)&&(l==null||l.min==null)){let g=pe(Je,0),y=pe(Xe,u.length-1),_=c.min==null?gp(u,g,y,m,i.distr==3):[c.min,c.max];i.min=Xt(i.min,c.min=_[0]),i.max=vt(i.max,c.max=_[1])}}let Do={min:null,max:null};function Yc(){for(let u in A){let m=A[u];j[u]==null&&(m.min==null||j[F]!=null&&m.auto(n,Us))&&(j[u]=Do)}for(let u in A){let m=A[u];j[u]==null&&m.from!=null&&j[m.from]!=null&&(j[u]=Do)}j[F]!=null&&hs(!0);let i={};for(let u in j){let m=j[u];if(m!=null){let g=i[u]=Is(A[u],$p);if(m.min!=null)qe(g,m);else if(u!=F||r==2)if(it==0&&g.from==null){let y=g.range(n,null,null,u);g.min=y[0],g.max=y[1]}else g.min=_e,g.max=-_e}}if(it>0){k.forEach((u,m)=>{if(r==1){let g=u.scale,y=j[g];if(y==null)return;let _=i[g];if(m==0){let S=_.range(n,_.min,_.max,g);_.min=S[0],_.max=S[1],Je=Jt(_.min,s[0]),Xe=Jt(_.max,s[0]),Xe-Je>1&&(s[0][Je]<_.min&&Je++,s[0][Xe]>_.max&&Xe--),u.min=Gt[Je],u.max=Gt[Xe]}else u.show&&u.auto&&bi(_,y,u,s[m],u.sorted);u.idxs[0]=Je,u.idxs[1]=Xe}else if(m>0&&u.show&&u.auto){let[g,y]=u.facets,_=g.scale,S=y.scale,[D,P]=s[m],z=i[_],U=i[S];z!=null&&bi(z,j[_],g,D,g.sorted),U!=null&&bi(U,j[S],y,P,y.sorted),u.min=y.min,u.max=y.max}});for(let u in i){let m=i[u],g=j[u];if(m.from==null&&(g==null||g.min==null)){let y=m.range(n,m.min==_e?null:m.min,m.max==-_e?null:m.max,u);m.min=y[0],m.max=y[1]}}}for(let u in i){let m=i[u];if(m.from!=null){let g=i[m.from];if(g.min==null)m.min=m.max=null;else{let y=m.range(n,g.min,g.max,u);m.min=y[0],m.max=y[1]}}}let l={},c=!1;for(let u in i){let m=i[u],g=A[u];if(g.min!=m.min||g.max!=m.max){g.min=m.min,g.max=m.max;let y=g.distr;g._min=y==3?bn(g.min):y==4?Vi(g.min,g.asinh):y==100?g.fwd(g.min):g.min,g._max=y==3?bn(g.max):y==4?Vi(g.max,g.asinh):y==100?g.fwd(g.max):g.max,l[u]=c=!0}}if(c){k.forEach((u,m)=>{r==2?m>0&&l.y&&(u._paths=null):l[u.scale]&&(u._paths=null)});for(let u in l)cs=!0,nt("setScale",u);dt&&N.left>=0&&(Hn=Ft=!0)}for(let u in j)j[u]=null}function Qc(i){let l=Zi(Je-1,0,it-1),c=Zi(Xe+1,0,it-1);for(;i[l]==null&&l>0;)l--;for(;i[c]==null&&c<it-1;)c++;return[l,c]}function Zc(){if(it>0){let i=k.some(l=>l._focus)&&_t!=nn.alpha;i&&(h.globalAlpha=_t=nn.alpha),k.forEach((l,c)=>{if(c>0&&l.show&&(Po(c,!1),Po(c,!0),l._paths==null)){let u=_t;_t!=l.alpha&&(h.globalAlpha=_t=l.alpha);let m=r==2?[0,s[c][0].length-1]:Qc(s[c]);l._paths=l.paths(n,c,m[0],m[1]),_t!=u&&(h.globalAlpha=_t=u)}}),k.forEach((l,c)=>{if(c>0&&l.show){let u=_t;_t!=l.alpha&&(h.globalAlpha=_t=l.alpha),l._paths!=null&&Oo(c,!1);{let m=l._paths!=null?l._paths.gaps:null,g=l.points.show(n,c,Je,Xe,m),y=l.points.filter(n,c,g,m);(g||y)&&(l.points._paths=l.points.paths(n,c,Je,Xe,y),Oo(c,!0))}_t!=u&&(h.globalAlpha=_t=u),nt("drawSeries",c)}}),i&&(h.globalAlpha=_t=1)}}function Po(i,l){let c=l?k[i].points:k[i];c._stroke=c.stroke(n,i),c._fill=c.fill(n,i)}function Oo(i,l){let c=l?k[i].points:k[i],{stroke:u,fill:m,clip:g,flags:y,_stroke:_=c._stroke,_fill:S=c._fill,_width:D=c.width}=c._paths;D=xe(D*fe,3);let P=null,z=D%2/2;l&&S==null&&(S=D>0?"#fff":_);let U=c.pxAlign==1&&z>0;if(U&&h.translate(z,z),!l){let de=St-D/2,ce=zt-D/2,re=yt+D,q=qt+D;P=new Path2D,P.rect(de,ce,re,q)}l?yi(_,D,c.dash,c.cap,S,u,m,y,g):Jc(i,_,D,c.dash,c.cap,S,u,m,y,P,g),U&&h.translate(-z,-z)}function Jc(i,l,c,u,m,g,y,_,S,D,P){let z=!1;S!=0&&J.forEach((U,de)=>{if(U.series[0]==i){let ce=k[U.series[1]],re=s[U.series[1]],q=(ce._paths||lr).band;Rn(q)&&(q=U.dir==1?q[0]:q[1]);let I,Ae=null;ce.show&&q&&vp(re,Je,Xe)?(Ae=U.fill(n,de)||g,I=ce._paths.clip):q=null,yi(l,c,u,m,Ae,y,_,S,D,P,I,q),z=!0}}),z||yi(l,c,u,m,g,y,_,S,D,P)}let Ro=Ws|eo;function yi(i,l,c,u,m,g,y,_,S,D,P,z){To(i,l,c,u,m),(S||D||z)&&(h.save(),S&&h.clip(S),D&&h.clip(D)),z?(_&Ro)==Ro?(h.clip(z),P&&h.clip(P),hr(m,y),mr(i,g,l)):_&eo?(hr(m,y),h.clip(z),mr(i,g,l)):_&Ws&&(h.save(),h.clip(z),P&&h.clip(P),hr(m,y),h.restore(),mr(i,g,l)):(hr(m,y),mr(i,g,l)),(S||D||z)&&h.restore()}function mr(i,l,c){c>0&&(l instanceof Map?l.forEach((u,m)=>{h.strokeStyle=fr=m,h.stroke(u)}):l!=null&&i&&h.stroke(l))}function hr(i,l){l instanceof Map?l.forEach((c,u)=>{h.fillStyle=ms=u,h.fill(c)}):l!=null&&i&&h.fill(l)}function Xc(i,l,c,u){let m=W[i],g;if(u<=0)g=[0,0];else{let y=m._space=m.space(n,i,l,c,u),_=m._incrs=m.incrs(n,i,l,c,u,y);g=Id(l,c,_,u,y)}return m._found=g}function _i(i,l,c,u,m,g,y,_,S,D){let P=y%2/2;R==1&&h.translate(P,P),To(_,y,S,D,_),h.beginPath();let z,U,de,ce,re=m+(u==0||u==3?-g:g);c==0?(U=m,ce=re):(z=m,de=re);for(let q=0;q<i.length;q++)l[q]!=null&&(c==0?z=de=i[q]:U=ce=i[q],h.moveTo(z,U),h.lineTo(de,ce));h.stroke(),R==1&&h.translate(-P,-P)}function eu(i){let l=!0;return W.forEach((c,u)=>{if(!c.show)return;let m=A[c.scale];if(m.min==null){c._show&&(l=!1,c._show=!1,hs(!1));return}else c._show||(l=!1,c._show=!0,hs(!1));let g=c.side,y=g%2,{min:_,max:S}=m,[D,P]=Xc(u,_,S,y==0?Q:M);if(P==0)return;let z=m.distr==2,U=c._splits=c.splits(n,u,_,S,D,P,z),de=m.distr==2?U.map(I=>Gt[I]):U,ce=m.distr==2?Gt[U[1]]-Gt[U[0]]:D,re=c._values=c.values(n,c.filter(n,de,u,P,ce),u,P,ce);c._rotate=g==2?c.rotate(n,re,u,P):0;let q=c._size;c._size=Vt(c.size(n,re,u,i)),q!=null&&c._size!=q&&(l=!1)}),l}function tu(i){let l=!0;return $o.forEach((c,u)=>{let m=c(n,u,Vn,i);m!=xn[u]&&(l=!1),xn[u]=m}),l}function nu(){for(let i=0;i<W.length;i++){let l=W[i];if(!l.show||!l._show)continue;let c=l.side,u=c%2,m,g,y=l.stroke(n,i),_=c==0||c==3?-1:1,[S,D]=l._found;if(l.label!=null){let ht=l.labelGap*_,Tt=Ye((l._lpos+ht)*fe);Eo(l.labelFont[0],y,"center",c==2?"top":ca),h.save(),u==1?(m=g=0,h.translate(Tt,Ye(zt+qt/2)),h.rotate((c==3?-Kr:Kr)/2)):(m=Ye(St+yt/2),g=Tt);let Gn=Ja(l.label)?l.label(n,i,S,D):l.label;h.fillText(Gn,m,g),h.restore()}if(D==0)continue;let P=A[l.scale],z=u==0?yt:qt,U=u==0?St:zt,de=l._splits,ce=P.distr==2?de.map(ht=>Gt[ht]):de,re=P.distr==2?Gt[de[1]]-Gt[de[0]]:S,q=l.ticks,I=l.border,Ae=q.show?q.size:0,Ce=Ye(Ae*fe),st=Ye((l.alignTo==2?l._size-Ae-l.gap:l.gap)*fe),be=l._rotate*-Kr/180,Ne=L(l._pos*fe),$t=(Ce+st)*_,mt=Ne+$t;g=u==0?mt:0,m=u==1?mt:0;let Ct=l.font[0],Ut=l.align==1?zs:l.align==2?Wi:be>0?zs:be<0?Wi:u==0?"center":c==3?Wi:zs,on=be||u==1?"middle":c==2?"top":ca;Eo(Ct,y,Ut,on);let At=l.font[1]*l.lineGap,Nt=de.map(ht=>L(d(ht,P,z,U))),Kt=l._values;for(let ht=0;ht<Kt.length;ht++){let Tt=Kt[ht];if(Tt!=null){u==0?m=Nt[ht]:g=Nt[ht],Tt=""+Tt;let Gn=Tt.indexOf(`
`)==-1?[Tt]:Tt.split(/\n/gm);for(let gt=0;gt<Gn.length;gt++){let Zo=Gn[gt];be?(h.save(),h.translate(m,g+gt*At),h.rotate(be),h.fillText(Zo,0,0),h.restore()):h.fillText(Zo,m,g+gt*At)}}}q.show&&_i(Nt,q.filter(n,ce,i,D,re),u,c,Ne,Ce,xe(q.width*fe,3),q.stroke(n,i),q.dash,q.cap);let ln=l.grid;ln.show&&_i(Nt,ln.filter(n,ce,i,D,re),u,u==0?2:1,u==0?zt:St,u==0?qt:yt,xe(ln.width*fe,3),ln.stroke(n,i),ln.dash,ln.cap),I.show&&_i([Ne],[1],u==0?1:0,u==0?1:2,u==1?zt:St,u==1?qt:yt,xe(I.width*fe,3),I.stroke(n,i),I.dash,I.cap)}nt("drawAxes")}function hs(i){k.forEach((l,c)=>{c>0&&(l._paths=null,i&&(r==1?(l.min=null,l.max=null):l.facets.forEach(u=>{u.min=null,u.max=null})))})}let gr=!1,xi=!1,Ks=[];function su(){xi=!1;for(let i=0;i<Ks.length;i++)nt(...Ks[i]);Ks.length=0}function gs(){gr||(Rp(Mo),gr=!0)}function ru(i,l=!1){gr=!0,xi=l,i(n),Mo(),l&&Ks.length>0&&queueMicrotask(su)}n.batch=ru;function Mo(){if(ci&&(Yc(),ci=!1),cs&&(jc(),cs=!1),ur){if(Ee(x,zs,ke),Ee(x,"top",Ue),Ee(x,sr,Q),Ee(x,rr,M),Ee($,zs,ke),Ee($,"top",Ue),Ee($,sr,Q),Ee($,rr,M),Ee(w,sr,fn),Ee(w,rr,Nn),v.width=Ye(fn*fe),v.height=Ye(Nn*fe),W.forEach(({_el:i,_show:l,_size:c,_pos:u,side:m})=>{if(i!=null)if(l){let g=m===3||m===0?c:0,y=m%2==1;Ee(i,y?"left":"top",u-g),Ee(i,y?"width":"height",c),Ee(i,y?"top":"left",y?Ue:ke),Ee(i,y?"height":"width",y?M:Q),Yi(i,Xn)}else Pt(i,Xn)}),fr=ms=di=mi=hi=gi=wi=vi=fi=null,_t=1,Zs(!0),ke!=as||Ue!=In||Q!=tn||M!=Wn){hs(!1);let i=Q/tn,l=M/Wn;if(dt&&!Hn&&N.left>=0){N.left*=i,N.top*=l,ws&&pn(ws,Ye(N.left),0,Q,M),vs&&pn(vs,0,Ye(N.top),Q,M);for(let c=0;c<Lt.length;c++){let u=Lt[c];u!=null&&(ds[c]*=i,fs[c]*=l,pn(u,Vt(ds[c]),Vt(fs[c]),Q,M))}}if($e.show&&!pr&&$e.left>=0&&$e.width>0){$e.left*=i,$e.width*=i,$e.top*=l,$e.height*=l;for(let c in Ei)Ee(_s,c,$e[c])}as=ke,In=Ue,tn=Q,Wn=M}nt("setSize"),ur=!1}fn>0&&Nn>0&&(h.clearRect(0,0,v.width,v.height),nt("drawClear"),Y.forEach(i=>i()),nt("draw")),$e.show&&pr&&(wr($e),pr=!1),dt&&Hn&&(qn(null,!0,!1),Hn=!1),te.show&&te.live&&Ft&&(Ai(),Ft=!1),p||(p=!0,n.status=1,nt("ready")),Us=!1,gr=!1}n.redraw=(i,l)=>{cs=l||!1,i!==!1?Sn(F,E.min,E.max):gs()};function ki(i,l){let c=A[i];if(c.from==null){if(it==0){let u=c.range(n,l.min,l.max,i);l.min=u[0],l.max=u[1]}if(l.min>l.max){let u=l.min;l.min=l.max,l.max=u}if(it>1&&l.min!=null&&l.max!=null&&l.max-l.min<1e-16)return;i==F&&c.distr==2&&it>0&&(l.min=Jt(l.min,s[0]),l.max=Jt(l.max,s[0]),l.min==l.max&&l.max++),j[i]=l,ci=!0,gs()}}n.setScale=ki;let Si,$i,ws,vs,zo,Fo,bs,ys,Lo,Co,Se,Oe,kn=!1,ot=N.drag,et=ot.x,tt=ot.y;dt&&(N.x&&(Si=jt(np,$)),N.y&&($i=jt(sp,$)),E.ori==0?(ws=Si,vs=$i):(ws=$i,vs=Si),Se=N.left,Oe=N.top);let $e=n.select=qe({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),_s=$e.show?jt(tp,$e.over?$:x):null;function wr(i,l){if($e.show){for(let c in i)$e[c]=i[c],c in Ei&&Ee(_s,c,i[c]);l!==!1&&nt("setSelect")}}n.setSelect=wr;function iu(i){if(k[i].show)Ge&&Yi(Me[i],Xn);else if(Ge&&Pt(Me[i],Xn),dt){let c=ps?Lt[0]:Lt[i];c!=null&&pn(c,-10,-10,Q,M)}}function Sn(i,l,c){ki(i,{min:l,max:c})}function sn(i,l,c,u){l.focus!=null&&uu(i),l.show!=null&&k.forEach((m,g)=>{g>0&&(i==g||i==null)&&(m.show=l.show,iu(g),r==2?(Sn(m.facets[0].scale,null,null),Sn(m.facets[1].scale,null,null)):Sn(m.scale,null,null),gs())}),c!==!1&&nt("setSeries",i,l),u&&Js("setSeries",n,i,l)}n.setSeries=sn;function ou(i,l){qe(J[i],l)}function lu(i,l){i.fill=oe(i.fill||null),i.dir=pe(i.dir,-1),l=l??J.length,J.splice(l,0,i)}function au(i){i==null?J.length=0:J.splice(i,1)}n.addBand=lu,n.setBand=ou,n.delBand=au;function cu(i,l){k[i].alpha=l,dt&&Lt[i]!=null&&(Lt[i].style.opacity=l),Ge&&Me[i]&&(Me[i].style.opacity=l)}let mn,$n,Bn,xs={focus:!0};function uu(i){if(i!=Bn){let l=i==null,c=nn.alpha!=1;k.forEach((u,m)=>{if(r==1||m>0){let g=l||m==0||m==i;u._focus=l?null:g,c&&cu(m,g?1:nn.alpha)}}),Bn=i,c&&gs()}}Ge&&us&&ft(fa,me,i=>{N._lock||(jn(i),Bn!=null&&sn(null,xs,!0,Be.setSeries))});function rn(i,l,c){let u=A[l];c&&(i=i/fe-(u.ori==1?Ue:ke));let m=Q;u.ori==1&&(m=M,i=m-i),u.dir==-1&&(i=m-i);let g=u._min,y=u._max,_=i/m,S=g+(y-g)*_,D=u.distr;return D==3?Cs(10,S):D==4?yp(S,u.asinh):D==100?u.bwd(S):S}function pu(i,l){let c=rn(i,F,l);return Jt(c,s[0],Je,Xe)}n.valToIdx=i=>Jt(i,s[0]),n.posToIdx=pu,n.posToVal=rn,n.valToPos=(i,l,c)=>A[l].ori==0?o(i,A[l],c?yt:Q,c?St:0):a(i,A[l],c?qt:M,c?zt:0),n.setCursor=(i,l,c)=>{Se=i.left,Oe=i.top,qn(null,l,c)};function No(i,l){Ee(_s,zs,$e.left=i),Ee(_s,sr,$e.width=l)}function Io(i,l){Ee(_s,"top",$e.top=i),Ee(_s,rr,$e.height=l)}let Ys=E.ori==0?No:Io,Qs=E.ori==1?No:Io;function du(){if(Ge&&te.live)for(let i=r==2?1:0;i<k.length;i++){if(i==0&&Mt)continue;let l=te.values[i],c=0;for(let u in l)en[i][c++].firstChild.nodeValue=l[u]}}function Ai(i,l){if(i!=null&&(i.idxs?i.idxs.forEach((c,u)=>{ve[u]=c}):Sp(i.idx)||ve.fill(i.idx),te.idx=ve[0]),Ge&&te.live){for(let c=0;c<k.length;c++)(c>0||r==1&&!Mt)&&fu(c,ve[c]);du()}Ft=!1,l!==!1&&nt("setLegend")}n.setLegend=Ai;function fu(i,l){let c=k[i],u=i==0&&Z==2?Gt:s[i],m;Mt?m=c.values(n,i,l)??_n:(m=c.value(n,l==null?null:u[l],i,l),m=m==null?_n:{_:m}),te.values[i]=m}function qn(i,l,c){Lo=Se,Co=Oe,[Se,Oe]=N.move(n,Se,Oe),N.left=Se,N.top=Oe,dt&&(ws&&pn(ws,Ye(Se),0,Q,M),vs&&pn(vs,0,Ye(Oe),Q,M));let u,m=Je>Xe;mn=_e,$n=null;let g=E.ori==0?Q:M,y=E.ori==1?Q:M;if(Se<0||it==0||m){u=N.idx=null;for(let _=0;_<k.length;_++){let S=Lt[_];S!=null&&pn(S,-10,-10,Q,M)}us&&sn(null,xs,!0,i==null&&Be.setSeries),te.live&&(ve.fill(u),Ft=!0)}else{let _,S,D;r==1&&(_=E.ori==0?Se:Oe,S=rn(_,F),u=N.idx=Jt(S,s[0],Je,Xe),D=C(s[0][u],E,g,0));let P=-10,z=-10,U=0,de=0,ce=!0,re="",q="";for(let I=r==2?1:0;I<k.length;I++){let Ae=k[I],Ce=ve[I],st=Ce==null?null:r==1?s[I][Ce]:s[I][1][Ce],be=N.dataIdx(n,I,u,S),Ne=be==null?null:r==1?s[I][be]:s[I][1][be];if(Ft=Ft||Ne!=st||be!=Ce,ve[I]=be,I>0&&Ae.show){let $t=be==null?-10:be==u?D:C(r==1?s[0][be]:s[I][0][be],E,g,0),mt=Ne==null?-10:G(Ne,r==1?A[Ae.scale]:A[Ae.facets[1].scale],y,0);if(us&&Ne!=null){let Ct=E.ori==1?Se:Oe,Ut=Qe(nn.dist(n,I,be,mt,Ct));if(Ut<mn){let on=nn.bias;if(on!=0){let At=rn(Ct,Ae.scale),Nt=Ne>=0?1:-1,Kt=At>=0?1:-1;Kt==Nt&&(Kt==1?on==1?Ne>=At:Ne<=At:on==1?Ne<=At:Ne>=At)&&(mn=Ut,$n=I)}else mn=Ut,$n=I}}if(Ft||ps){let Ct,Ut;E.ori==0?(Ct=$t,Ut=mt):(Ct=mt,Ut=$t);let on,At,Nt,Kt,ln,ht,Tt=!0,Gn=ct.bbox;if(Gn!=null){Tt=!1;let gt=Gn(n,I);Nt=gt.left,Kt=gt.top,on=gt.width,At=gt.height}else Nt=Ct,Kt=Ut,on=At=ct.size(n,I);if(ht=ct.fill(n,I),ln=ct.stroke(n,I),ps)I==$n&&mn<=nn.prox&&(P=Nt,z=Kt,U=on,de=At,ce=Tt,re=ht,q=ln);else{let gt=Lt[I];gt!=null&&(ds[I]=Nt,fs[I]=Kt,ya(gt,on,At,Tt),va(gt,ht,ln),pn(gt,Vt(Nt),Vt(Kt),Q,M))}}}}if(ps){let I=nn.prox,Ae=Bn==null?mn<=I:mn>I||$n!=Bn;if(Ft||Ae){let Ce=Lt[0];Ce!=null&&(ds[0]=P,fs[0]=z,ya(Ce,U,de,ce),va(Ce,re,q),pn(Ce,Vt(P),Vt(z),Q,M))}}}if($e.show&&kn)if(i!=null){let[_,S]=Be.scales,[D,P]=Be.match,[z,U]=i.cursor.sync.scales,de=i.cursor.drag;if(et=de._x,tt=de._y,et||tt){let{left:ce,top:re,width:q,height:I}=i.select,Ae=i.scales[z].ori,Ce=i.posToVal,st,be,Ne,$t,mt,Ct=_!=null&&D(_,z),Ut=S!=null&&P(S,U);Ct&&et?(Ae==0?(st=ce,be=q):(st=re,be=I),Ne=A[_],$t=C(Ce(st,z),Ne,g,0),mt=C(Ce(st+be,z),Ne,g,0),Ys(Xt($t,mt),Qe(mt-$t))):Ys(0,g),Ut&&tt?(Ae==1?(st=ce,be=q):(st=re,be=I),Ne=A[S],$t=G(Ce(st,U),Ne,y,0),mt=G(Ce(st+be,U),Ne,y,0),Qs(Xt($t,mt),Qe(mt-$t))):Qs(0,y)}else Di()}else{let _=Qe(Lo-zo),S=Qe(Co-Fo);if(E.ori==1){let U=_;_=S,S=U}et=ot.x&&_>=ot.dist,tt=ot.y&&S>=ot.dist;let D=ot.uni;D!=null?et&&tt&&(et=_>=D,tt=S>=D,!et&&!tt&&(S>_?tt=!0:et=!0)):ot.x&&ot.y&&(et||tt)&&(et=tt=!0);let P,z;et&&(E.ori==0?(P=bs,z=Se):(P=ys,z=Oe),Ys(Xt(P,z),Qe(z-P)),tt||Qs(0,y)),tt&&(E.ori==1?(P=bs,z=Se):(P=ys,z=Oe),Qs(Xt(P,z),Qe(z-P)),et||Ys(0,g)),!et&&!tt&&(Ys(0,0),Qs(0,0))}if(ot._x=et,ot._y=tt,i==null){if(c){if(Qo!=null){let[_,S]=Be.scales;Be.values[0]=_!=null?rn(E.ori==0?Se:Oe,_):null,Be.values[1]=S!=null?rn(E.ori==1?Se:Oe,S):null}Js(Hi,n,Se,Oe,Q,M,u)}if(us){let _=c&&Be.setSeries,S=nn.prox;Bn==null?mn<=S&&sn($n,xs,!0,_):mn>S?sn(null,xs,!0,_):$n!=Bn&&sn($n,xs,!0,_)}}Ft&&(te.idx=u,Ai()),l!==!1&&nt("setCursor")}let An=null;Object.defineProperty(n,"rect",{get(){return An==null&&Zs(!1),An}});function Zs(i=!1){i?An=null:(An=$.getBoundingClientRect(),nt("syncRect",An))}function Wo(i,l,c,u,m,g,y){N._lock||kn&&i!=null&&i.movementX==0&&i.movementY==0||(Ti(i,l,c,u,m,g,y,!1,i!=null),i!=null?qn(null,!0,!0):qn(l,!0,!1))}function Ti(i,l,c,u,m,g,y,_,S){if(An==null&&Zs(!1),jn(i),i!=null)c=i.clientX-An.left,u=i.clientY-An.top;else{if(c<0||u<0){Se=-10,Oe=-10;return}let[D,P]=Be.scales,z=l.cursor.sync,[U,de]=z.values,[ce,re]=z.scales,[q,I]=Be.match,Ae=l.axes[0].side%2==1,Ce=E.ori==0?Q:M,st=E.ori==1?Q:M,be=Ae?g:m,Ne=Ae?m:g,$t=Ae?u:c,mt=Ae?c:u;if(ce!=null?c=q(D,ce)?d(U,A[D],Ce,0):-10:c=Ce*($t/be),re!=null?u=I(P,re)?d(de,A[P],st,0):-10:u=st*(mt/Ne),E.ori==1){let Ct=c;c=u,u=Ct}}S&&(l==null||l.cursor.event.type==Hi)&&((c<=1||c>=Q-1)&&(c=Zn(c,Q)),(u<=1||u>=M-1)&&(u=Zn(u,M))),_?(zo=c,Fo=u,[bs,ys]=N.move(n,c,u)):(Se=c,Oe=u)}let Ei={width:0,height:0,left:0,top:0};function Di(){wr(Ei,!1)}let Ho,jo,Vo,Bo;function qo(i,l,c,u,m,g,y){kn=!0,et=tt=ot._x=ot._y=!1,Ti(i,l,c,u,m,g,y,!0,!1),i!=null&&(ft(ji,Ui,Go,!1),Js(pa,n,bs,ys,Q,M,null));let{left:_,top:S,width:D,height:P}=$e;Ho=_,jo=S,Vo=D,Bo=P}function Go(i,l,c,u,m,g,y){kn=ot._x=ot._y=!1,Ti(i,l,c,u,m,g,y,!1,!0);let{left:_,top:S,width:D,height:P}=$e,z=D>0||P>0,U=Ho!=_||jo!=S||Vo!=D||Bo!=P;if(z&&U&&wr($e),ot.setScale&&z&&U){let de=_,ce=D,re=S,q=P;if(E.ori==1&&(de=S,ce=P,re=_,q=D),et&&Sn(F,rn(de,F),rn(de+ce,F)),tt)for(let I in A){let Ae=A[I];I!=F&&Ae.from==null&&Ae.min!=_e&&Sn(I,rn(re+q,I),rn(re,I))}Di()}else N.lock&&(N._lock=!N._lock,qn(l,!0,i!=null));i!=null&&(ls(ji,Ui),Js(ji,n,Se,Oe,Q,M,null))}function mu(i,l,c,u,m,g,y){if(N._lock)return;jn(i);let _=kn;if(kn){let S=!0,D=!0,P=10,z,U;E.ori==0?(z=et,U=tt):(z=tt,U=et),z&&U&&(S=Se<=P||Se>=Q-P,D=Oe<=P||Oe>=M-P),z&&S&&(Se=Se<bs?0:Q),U&&D&&(Oe=Oe<ys?0:M),qn(null,!0,!0),kn=!1}Se=-10,Oe=-10,ve.fill(null),qn(null,!0,!0),_&&(kn=_)}function Uo(i,l,c,u,m,g,y){N._lock||(jn(i),pi(),Di(),i!=null&&Js(ma,n,Se,Oe,Q,M,null))}function Ko(){W.forEach(Wd),ui(n.width,n.height,!0)}es(Yr,Ls,Ko);let ks={};ks.mousedown=qo,ks.mousemove=Wo,ks.mouseup=Go,ks.dblclick=Uo,ks.setSeries=(i,l,c,u)=>{let m=Be.match[2];c=m(n,l,c),c!=-1&&sn(c,u,!0,!1)},dt&&(ft(pa,$,qo),ft(Hi,$,Wo),ft(da,$,i=>{jn(i),Zs(!1)}),ft(fa,$,mu),ft(ma,$,Uo),to.add(n),n.syncRect=Zs);let vr=n.hooks=e.hooks||{};function nt(i,l,c){xi?Ks.push([i,l,c]):i in vr&&vr[i].forEach(u=>{u.call(null,n,l,c)})}(e.plugins||[]).forEach(i=>{for(let l in i.hooks)vr[l]=(vr[l]||[]).concat(i.hooks[l])});let Yo=(i,l,c)=>c,Be=qe({key:null,setSeries:!1,filters:{pub:$a,sub:$a},scales:[F,k[1]?k[1].scale:null],match:[Aa,Aa,Yo],values:[null,null]},N.sync);Be.match.length==2&&Be.match.push(Yo),N.sync=Be;let Qo=Be.key,Pi=xc(Qo);function Js(i,l,c,u,m,g,y){Be.filters.pub(i,l,c,u,m,g,y)&&Pi.pub(i,l,c,u,m,g,y)}Pi.sub(n);function hu(i,l,c,u,m,g,y){Be.filters.sub(i,l,c,u,m,g,y)&&ks[i](null,l,c,u,m,g,y)}n.pub=hu;function gu(){Pi.unsub(n),to.delete(n),Cn.clear(),Qi(Yr,Ls,Ko),f.remove(),me?.remove(),nt("destroy")}n.destroy=gu;function Oi(){nt("init",e,s),Ao(s||e.data,!1),j[F]?ki(F,j[F]):pi(),pr=$e.show&&($e.width>0||$e.height>0),Hn=Ft=!0,ui(e.width,e.height)}return k.forEach(So),W.forEach(Kc),t?t instanceof HTMLElement?(t.appendChild(f),Oi()):t(n,Oi):Oi(),n}Ze.assign=qe;Ze.fmtNum=ao;Ze.rangeNum=Qr;Ze.rangeLog=Xr;Ze.rangeAsinh=oo;Ze.orient=ns;Ze.pxRatio=fe;Ze.join=Op;Ze.fmtDate=uo,Ze.tzDate=jp;Ze.sync=xc;{Ze.addGap=Sd,Ze.clipGaps=ni;let e=Ze.paths={points:Ec};e.linear=Pc,e.stepped=Td,e.bars=Ed,e.spline=Pd}var zc='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var X=ut({first_steps:["What to try first","Probier zuerst das"],first_steps_hint:["No action has an outcome yet. There is nothing to set up: keep using the assistant that you have.","Noch hat keine Aktion ein Ergebnis. Einrichten musst du nichts: Nutze deinen Assistenten wie bisher."],step_ask:["Ask Assist for something","Bitte Assist um etwas"],step_ask_text:["Say or type “turn on the kitchen light”, with one of your own rooms. It shows under Activity at once.","Sag oder schreib „schalte das Licht in der Küche ein“, mit einem deiner Räume. Es erscheint sofort unter Aktivität."],step_react:["React as you always would","Reagiere wie immer"],step_react_text:["Leave it on, dim it, switch it back at once, or say “thanks” or “no, the bedroom”. That decides the outcome.","Lass es an, dimme es, schalte es gleich zurück oder sag „danke“ oder „nein, im Schlafzimmer“. Das bestimmt das Ergebnis."],step_repeat:["Correct an open request twice","Korrigiere eine offene Bitte zweimal"],step_repeat_text:["Name no room, as in “turn on the light”, and say “no, the bedroom”. The second time makes a rule. Under Rules you see why it was learned, and can approve it or have it forgotten.","Nenne keinen Raum, etwa „schalte das Licht ein“, und sag „nein, im Schlafzimmer“. Beim zweiten Mal wird daraus eine Regel. Unter Regeln siehst du, warum sie gelernt wurde, und kannst sie freigeben oder vergessen lassen."],over_time:["Success over time","Erfolg im Verlauf"],span:["Time span","Zeitraum"],days:["{count} days","{count} Tage"],chart_summary:["Chart of the success rate. Over the last {days} days it was {rate}.","Diagramm der Erfolgsquote. In den letzten {days} Tagen lag sie bei {rate}."],weekly_mean:["7-day rate","7-Tage-Quote"],single_day:["Single day","Einzelner Tag"],judged_actions:["Judged actions","Bewertete Aktionen"],day_reading:["{day}: {good} of {size} went well ({rate})","{day}: {good} von {size} gut gelaufen ({rate})"],day_without:["{day}: no judged action","{day}: keine bewertete Aktion"],heat_map:["By room and time of day","Nach Raum und Tageszeit"],heat_map_hint:["The share of all actions so far that went well","Anteil aller bisherigen Aktionen, die gut liefen"],cell:["{room}, {when}: {good} of {size} went well ({rate})","{room}, {when}: {good} von {size} gut gelaufen ({rate})"],no_actions:["No action has an outcome yet.","Noch hat keine Aktion ein Ergebnis."],people:["People","Personen"],you:["Your part","Dein Teil"],no_person:["Link your user to a person under Settings → People to get figures of your own.","Verknüpfe deinen Benutzer unter Einstellungen → Personen mit einer Person, um eigene Zahlen zu bekommen."],actions:["{count} action|{count} actions","{count} Aktion|{count} Aktionen"],answer_score:["answers {score}","Antworten {score}"],forget_me:["Forget all about me","Alles über mich vergessen"],forget_person:["Forget all about {name}","Alles über {name} vergessen"],forget_text:["This deletes the person's turns, outcomes, corrections, rules, feedback and knowledge. It cannot be undone.","Das löscht die Sätze, Ergebnisse, Korrekturen, Regeln, das Feedback und das Wissen dieser Person. Es lässt sich nicht rückgängig machen."],quality:["Quality of answers","Qualität der Antworten"],answers:["{good} of {size} answered well","{good} von {size} gut beantwortet"],category_device_command:["Device commands","Gerätebefehle"],category_knowledge:["Questions","Wissensfragen"],category_smalltalk:["Small talk","Smalltalk"],category_analysis:["Analysis","Auswertungen"],mitigations:["Active mitigations","Aktive Gegenmaßnahmen"],no_mitigation:["None is needed: no error keeps coming back.","Keine nötig: Kein Fehler wiederholt sich."],error_timeout:["{what}: repeated timeouts","{what}: wiederholt zu langsam"],error_service_unavailable:["{what}: repeatedly unavailable","{what}: wiederholt nicht erreichbar"],error_entity_not_found:["{what}: repeatedly not found","{what}: wiederholt nicht gefunden"],mitigation_use_fallback:["The fallback takes over.","Der Ersatz übernimmt."],mitigation_notify_user:["Administrators are told under Repairs.","Administratoren erfahren es unter Reparaturen."],mitigation_avoid_entity:["The assistant is told to avoid it.","Der Assistent soll es meiden."],until:["Until {time}","Bis {time}"],latest_report:["Latest report","Letzter Bericht"],all_reports:["All reports","Alle Berichte"],no_report:["The first weekly report is yet to come.","Der erste Wochenbericht steht noch aus."]});var Fc=220,vo=86400,Vd=.25,Bd=Ze.paths.bars?.({size:[.6,24]}),zn=class extends $s{constructor(){super(...arguments);this.days=[];this.span=28;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=this.days.slice(-this.span),n=X("chart_summary",{days:this.span,rate:at(Mi(t))});return b`<div id="plot" role="img" aria-label=${n}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return b`<span><i class="line"></i>${X("weekly_mean")}</span>
      <span><i class="dot"></i>${X("single_day")}</span>
      <span><i class="bar"></i>${X("judged_actions")}</span>`}reading({date:t,success_rate:n,outcomes:r,sample_size:o}){let a={day:Ri(t),rate:at(n),good:r.positive,size:o};return X(o?"day_reading":"day_without",a)}series(){let t=this.days.map((r,o)=>Mi(this.days.slice(Math.max(o+1-7,0),o+1))),n=this.days.slice(-this.span);return[n.map(r=>Date.parse(r.date)/1e3),n.map(r=>r.sample_size),t.slice(-this.span),n.map(r=>r.success_rate)]}draw(){let t={width:this.clientWidth,height:Fc},n=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):n&&(this.plot=new Ze({...t,...this.options()},this.series(),n))}options(){let t=getComputedStyle(this),n=p=>t.getPropertyValue(`--${p}-color`),[r,o,a]=[n("primary"),n("divider"),n("card-background")],d={stroke:n("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:p})=>this.point(p.idx)]},scales:{x:{time:!1,range:(p,f,v)=>[f-vo/2,v+vo/2]},y:{range:[0,1]},count:{range:(p,f,v)=>[0,Math.max(v,1)/Vd]}},axes:[{...d,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(p=>p*vo),values:(p,f)=>f.map(v=>Ri(v*1e3))},{...d,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(p,f)=>f.map(at)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:Bd},{stroke:r,width:2.5,points:{show:!1},paths:Ze.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:r,fill:a}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};zn.styles=[Mr,Sl(zc),Te`
      #plot {
        height: ${Fc}px;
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
    `],ne([hn({attribute:!1})],zn.prototype,"days",2),ne([hn({attribute:!1})],zn.prototype,"span",2),ne([lt()],zn.prototype,"pointed",2),zn=ne([Ie("jarvis-learning-trend-chart")],zn);var qd=["ask","react","repeat"];function Lc(){let e=(t,n)=>b`<li class="row top">
      <span class="badge">${n+1}</span>
      <div class="grow">
        <h3 class="strong">${X(`step_${t}`)}</h3>
        <p class="muted">${X(`step_${t}_text`)}</p>
      </div>
    </li>`,s=b`<ol class="list">
    ${qd.map(e)}
  </ol>`;return we(X("first_steps"),s,{hint:X("first_steps_hint")})}var Gd=10;function Cc(e,s){if(!s.length)return b`<p class="muted">${X("no_actions")}</p>`;let t=[...new Set(s.map(r=>r.area))],n=wn(t.map(r=>[r??"",Tn(e,r)]));return Vr(n,Rs(),([r,o],[a,d])=>{let p=s.find($=>($.area??"")===r&&$.period===a);if(p?.success_rate==null)return b`<span class="cell">${Ol}</span>`;let[f,v,h]=[at(p.success_rate),p.outcomes.positive,p.sample_size],w=new URLSearchParams(r in e.areas?{area:r,period:a}:{period:a}),x=X("cell",{room:o,when:d,rate:f,good:v,size:h});return b`<a
      class="cell"
      href="${As}/activity?${w}"
      title=${x}
      aria-label=${x}
      style=${Or(Ud(p.success_rate,h))}
      >${f}<small>${v}/${h}</small></a
    >`})}function Ud(e,s){let t=Math.max(e-.5,0)*4,[n,r]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${r}) ${o}%, var(--${n}))`,"--strength":`${18+24*Math.min(s/Gd,1)}%`}}var Kd=[7,28,56],Yd=[...zl,"mitigations","reports","settings"],Fn=class extends Fe{constructor(){super(...arguments);this.span=28;this.overview=new ze(this,"overview/get",Yd,()=>({days:60,language:It()}))}render(){return We(this.overview,t=>b`<div class="stack page">
        ${t.cells.length?T:Lc()}
        ${Qd(t)?this.ownPart(t):this.figures(t)}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?T:we(X("you"),this.people(t))}figures(t){let n=Kd.map(a=>[`${a}`,X("days",{count:a})]),r=Nr(X("span"),n,`${this.span}`,a=>this.span=+a),o=b`<jarvis-learning-trend-chart
      .days=${t.days}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return b`<div class="tiles">${Fl(t,"card")}</div>
      <div class="columns even">
        ${we(X("over_time"),o,{tools:r})}
        ${we(X("heat_map"),Cc(this.hass,t.cells),{hint:X("heat_map_hint")})}
      </div>
      <div class="thirds">
        ${we(X(this.status.is_admin?"people":"you"),this.people(t.persons))}
        ${we(X("quality"),this.quality(t.quality))}
        ${we(X("mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return b`<p class="muted">${X("no_person")}</p>`;let n=t.map(r=>({...r,id:r.person}));return He(n,({person:r,success_rate:o,sample_size:a,rules:d,quality:p})=>{let f=je(this.hass,r),v=p!==null&&X("answer_score",{score:at(p)}),w=r===this.status.person?X("forget_me"):X("forget_person",{name:f}),x=()=>xt(this.session,{title:w,text:X("forget_text")},{person:r});return b`<div class="row">
        ${Pn(this.hass,r)}
        ${this.share(f,o,Ve(X("actions",{count:a}),Ts("rules",{count:d}),v))}
        ${Ke(w,Ss,x)}
      </div>`})}quality(t){let n=([r,{success:o,sample_size:a}])=>this.share(X.of("category",r),a?o/a:null,X("answers",{good:o,size:a}));return b`<div class="stack">${Object.entries(t).map(n)}</div>`}share(t,n,r){return b`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${at(n)}</b></div>
      ${Es(n,Rr(n))}<span class="quiet">${r}</span>
    </div>`}mitigations(t){return t.length?He(t,n=>{let r=n.entity_ids.map(a=>Ht(this.hass,a)).join(", "),o=X.of("error",n.error_type,{what:r||Et(n.action_type)});return b`<div class="row top">
        <span class="badge fair">${wt(gl)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${X.of("mitigation",n.mitigation)}</p>
          <p class="quiet">${X("until",{time:Wt(n.until)})}</p>
        </div>
      </div>`}):cn(X("no_mitigation"),"good",nl)}report(t){let n=b`<a class="button" href="${As}/reports">${X("all_reports")}</a>`,r=t?Hr(t.text):b`<p class="muted">${X("no_report")}</p>`,o=t?`${an(t.start)} – ${an(t.end)}`:"";return we(X("latest_report"),r,{hint:o,tools:n})}};Fn.styles=[rt,Br,Ll,Te`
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
    `],ne([lt()],Fn.prototype,"span",2),Fn=ne([Ie("jarvis-learning-overview")],Fn);function Qd({cells:e,quality:s,rules:t,mitigations:n,report:r}){let o=[...Object.values(s).map(({total:a})=>a),...Object.values(t)];return!e.length&&!n.length&&!r&&!o.some(Boolean)}var Le=ut({reports:["Reports","Berichte"],write:["Write one now","Jetzt erstellen"],written:["The report is ready.","Der Bericht ist fertig."],empty:["No report yet","Noch kein Bericht"],empty_text:["Once a week, the assistant reports how it did and what it learned.","Einmal pro Woche berichtet der Assistent, wie es lief und was er gelernt hat."],by_model:["Worded by a language model, and checked against the figures.","Von einem Sprachmodell formuliert und mit den Zahlen abgeglichen."],by_template:["Written from a template, without a language model.","Aus einer Vorlage erstellt, ohne Sprachmodell."],thresholds:["Thresholds","Schwellenwerte"],thresholds_hint:["They decide when a notification is allowed.","Sie entscheiden, wann eine Benachrichtigung erlaubt ist."],switched_off:["They stay as they are until adaptive thresholds are switched on in the integration's options.","Sie bleiben so, bis adaptive Schwellenwerte in den Optionen der Integration eingeschaltet sind."],analyze:["Analyse","Auswerten"],analyzed:["Changes: {changes}. Proposals: {proposals}.","Änderungen: {changes}. Vorschläge: {proposals}."],bounds:["{lowest} to {highest}, default {usual}","{lowest} bis {highest}, Standard {usual}"],roll_back:["Roll back","Zurücknehmen"],rolled_back:["Rolled back.","Zurückgenommen."],proposals:["Proposals","Vorschläge"],reject:["Reject","Ablehnen"],trail:["Audit trail","Änderungsprotokoll"],no_changes:["No threshold has changed.","Kein Schwellenwert hat sich geändert."],cause_automatic:["by itself, until the next restart","selbsttätig, bis zum nächsten Neustart"],cause_approved:["approved","freigegeben"],cause_rollback:["rolled back","zurückgenommen"],name_insight_cooldown_hours:["Insight cooldown","Pause zwischen Erkenntnissen"],name_anticipation_min_confidence:["Anticipation minimum confidence","Mindestsicherheit für Vorhersagen"],name_feedback_base_cooldown_seconds:["Notice cooldown","Pause zwischen Hinweisen"],name_energy_anomaly_percent:["Energy anomaly threshold","Schwelle für Verbrauchsabweichungen"],name_anticipation_ask_threshold:["Anticipation ask threshold","Schwelle zum Nachfragen"],name_anticipation_suggest_threshold:["Anticipation suggest threshold","Schwelle zum Vorschlagen"]});var Zd=["thresholds","adjustments","proposals","settings"],oi=class extends Fe{constructor(){super(...arguments);this.values=new ze(this,"threshold/list",Zd);this.proposals=this.moves("proposals",()=>({language:It()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,n){return new ze(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...n()}:null)}render(){return b`<div class="stack page">
      ${We(this.proposals,({items:t})=>this.pending(t))}
      ${We(this.values,t=>this.inForce(t))}
      ${We(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let n=t.filter(({status:a})=>a==="pending"),r=(a,d)=>()=>this.session.act("proposal/resolve",{proposal_id:a,approve:d}),o=a=>b`${Nc(a)}
        <div class="row buttons">
          ${he(Le("reject"),r(a.id,!1))}
          ${he(O("approve"),r(a.id,!0),"tonal")}
        </div>`;return n.length?we(Le("proposals"),He(n,o)):T}inForce({enabled:t,items:n}){let r=()=>this.session.act("threshold/analyze",{},p=>Le("analyzed",{changes:p.adjustments.length,proposals:p.proposals.length})),o=n.map(p=>({...p,id:p.threshold})),a=b`<div class="stack" style="--gap: 12px">
      ${t?T:cn(Le("switched_off"),"plain",pl)}
      ${He(o,p=>this.threshold(p))}
    </div>`,d=t&&this.status.is_admin?he(Le("analyze"),r):T;return we(Le("thresholds"),a,{hint:Le("thresholds_hint"),tools:d})}threshold({threshold:t,can_roll_back:n,...r}){let[o,a]=[Le.of("name",t),f=>bo(t,f)],d={lowest:a(r.lowest),highest:a(r.highest),usual:a(r.default)},p=()=>this.session.act("threshold/rollback",{threshold:t},()=>Le("rolled_back"));return b`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${Le("bounds",d)}</p>
      </div>
      ${n&&this.status.is_admin?Ke(Le("roll_back"),Er,p):T}
      <span class="strong">${a(r.value)}</span>
    </div>`}audit({items:t,total:n}){let r=n?[He(t,Nc),this.pager(n)]:b`<p class="muted">${Le("no_changes")}</p>`;return we(Le("trail"),r)}};oi=ne([Ie("jarvis-learning-thresholds")],oi);function Nc({threshold:e,old:s,new:t,reason:n,cause:r,time:o}){return b`<div class="row top">
      <h3 class="grow">${Le.of("name",e)}</h3>
      <span>${bo(e,s)} → ${bo(e,t)}</span>
    </div>
    <p>${n}</p>
    <p class="quiet">${Ve(Wt(o),r&&Le.of("cause",r))}</p>`}function bo(e,s){return e.endsWith("_hours")?`${Yt(s)} h`:e.endsWith("_seconds")?`${Yt(s/60)} min`:at(e.endsWith("_percent")?s/100:s)}var ss=class extends Fe{constructor(){super(...arguments);this.reports=new ze(this,"record/list",["reports"],()=>({kind:"reports"}))}render(){let t=()=>this.session.act("report/generate",{language:It()},()=>Le("written")),n=We(this.reports,({items:r})=>r.length?He(r,o=>this.report(o,o===r[0])):Dt(_r,Le("empty"),Le("empty_text")));return b`<div class="columns">
      ${we(Le("reports"),n,{tools:he(Le("write"),t,"tonal",$r)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:n,text:r,source:o,figures:a},d){let p=a.success_rate;return b`<details ?open=${d}>
      <summary>
        <span class="strong">${an(t)} – ${an(n)}</span>
        ${pt(at(p),Rr(p))}
      </summary>
      <div class="stack">
        ${Hr(r)}
        <p class="quiet">${Le(`by_${o}`)}</p>
      </div>
    </details>`}};ss.styles=[rt,Te`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],ss=ne([Ie("jarvis-learning-reports")],ss);var se=ut({since:["learned {day}","gelernt am {day}"],all_day:["all day","ganztags"],in_morning:["mornings","morgens"],in_afternoon:["afternoons","nachmittags"],in_evening:["evenings","abends"],in_night:["nights","nachts"],before:["Mistakes before","Fehler vorher"],after:["Mistakes since","Fehler seitdem"],followed:["Right since","Richtig seitdem"],evidence:["The correction behind it|The {count} corrections behind it","Die Korrektur dahinter|Die {count} Korrekturen dahinter"],no_evidence:["The corrections behind it are no longer stored.","Die Korrekturen dahinter sind nicht mehr gespeichert."],hidden:["{count} is no longer stored, or not yours to see.|{count} are no longer stored, or not yours to see.","{count} ist nicht mehr gespeichert oder für dich nicht sichtbar.|{count} sind nicht mehr gespeichert oder für dich nicht sichtbar."],source_spoken:["corrected in words to {wanted}","mit Worten korrigiert auf {wanted}"],source_silent:["changed by hand to {wanted}","von Hand geändert auf {wanted}"],source_service:["reported as corrected to {wanted}","als Korrektur auf {wanted} gemeldet"],withdraw:["Remove approval","Freigabe aufheben"],now_approved:["Approved. The Jarvis agent now applies this rule by itself.","Freigegeben. Der Jarvis-Agent wendet die Regel jetzt selbst an."],now_active:["Language models are told of this rule.","Sprachmodelle erfahren von dieser Regel."],now_disabled:["Disabled. No agent uses this rule.","Deaktiviert. Kein Agent nutzt diese Regel."],forget:["Forget this rule?","Diese Regel vergessen?"],forget_text:["New corrections can teach it again. To keep it away for good, disable it instead.","Neue Korrekturen können sie wieder beibringen. Soll sie dauerhaft wegbleiben, deaktiviere sie stattdessen."],withdrawn:["Withdrawn rules","Zurückgezogene Regeln"],withdrawn_hint:["They ended by themselves. No agent uses one until you restore it.","Sie endeten von selbst. Kein Agent nutzt sie, bis du sie wiederherstellst."],withdrawn_hint_member:["They ended by themselves. An administrator can restore them.","Sie endeten von selbst. Ein Administrator kann sie wiederherstellen."],withdrawn_on:["withdrawn {day}","zurückgezogen am {day}"],was_approved:["was approved","war freigegeben"],reason_corrected:["It was corrected to something else twice in a row.","Sie wurde zweimal in Folge auf etwas anderes korrigiert."],reason_undone:["What it chose was put back or corrected too often.","Ihre Wahl wurde zu oft zurückgenommen oder korrigiert."],reason_evidence_gone:["Its corrections were forgotten, or their outcomes were changed.","Ihre Korrekturen wurden vergessen oder deren Ergebnisse geändert."],reason_expired:["Nothing confirmed it for 90 days.","Sie wurde 90 Tage lang nicht bestätigt."],reason_crowded_out:["It made room: only 20 rules that are not approved are kept.","Sie musste Platz machen: Ohne Freigabe bleiben nur 20 Regeln."],reason_replaced:["A newer rule took its place.","Eine neuere Regel hat sie ersetzt."],restore:["Restore","Wiederherstellen"],forget_withdrawn_text:["It can then no longer be restored.","Sie lässt sich dann nicht mehr wiederherstellen."],preview:["What the assistant is told","Was der Assistent erfährt"],preview_hint:["The exact text that is added to a language model's prompt","Der genaue Text, der zum Prompt eines Sprachmodells hinzukommt"],unknown_speaker:["Unknown speaker","Unbekannte Stimme"],spoken_in:["Spoken in","Gesprochen in"],nowhere:["No room","Kein Raum"],now:["Now","Jetzt"],language:["Language","Sprache"],house_language:["Default","Standard"],sentence:["With this sentence (optional)","Zu diesem Satz (optional)"],length:["{count} characters","{count} Zeichen"],told_nothing:["Nothing. The prompt stays as it is.","Nichts. Der Prompt bleibt, wie er ist."]});var yo="nobody",Jd=["rules","corrections","knowledge","mitigations","feedback","settings"],Bs=class extends Fe{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:""};this.preview=new ze(this,"prompt/preview",Jd,()=>{let{person:t}=this;return{...this.wanted,person:t===yo?"":t}})}get person(){return this.wanted.person||(this.status.person??yo)}render(){let{wanted:t,hass:n}=this,r=d=>p=>this.wanted={...this.wanted,[d]:p},o=[["",se("house_language")],["en","English"],["de","Deutsch"]],a=b`<div class="stack">
      <div class="fields">
        ${Kn(O("person"),this.people(),this.person,r("person"))}
        ${Kn(se("spoken_in"),[["",se("nowhere")],...un(n)],t.spoken_in,r("spoken_in"))}
        ${Kn(O("period"),[["",se("now")],...Rs()],t.period,r("period"))}
        ${Kn(se("language"),o,t.language,r("language"))}
      </div>
      ${Dn(se("sentence"),r("text"))}
      ${We(this.preview,({prompt:d})=>d?b`<pre class="inset" tabindex="0">${d}</pre>
              <p class="quiet">${se("length",{count:d.length})}</p>`:b`<p class="inset muted">${se("told_nothing")}</p>`)}
    </div>`;return we(se("preview"),a,{hint:se("preview_hint")})}people(){let{is_admin:t,person:n}=this.status,r=n?[[n,je(this.hass,n)]]:[];return[...t?Os(this.hass):r,[yo,se("unknown_speaker")]]}};Bs.styles=[rt,Te`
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
    `],ne([lt()],Bs.prototype,"wanted",2),Bs=ne([Ie("jarvis-learning-prompt-preview")],Bs);function li(e){return e.periods.length===Lr.length?se("all_day"):new Intl.ListFormat(It()).format(e.periods.map(s=>se(`in_${s}`)))}function Ic(e,s){let t=s.evidence.length;if(!t)return b`<p class="quiet">${se("no_evidence")}</p>`;let n=t-s.corrections.length;return b`<details>
    <summary>${se("evidence",{count:t})}</summary>
    ${He(s.corrections,r=>Xd(e,r))}
    ${n?b`<p class="quiet">${se("hidden",{count:n})}</p>`:T}
  </details>`}function Xd(e,s){let{request:t,text:n,to_area:r,to_entity:o,attribute:a,value:d}=s,p=a?Xs(e,a,d??0):o?Ht(e,o):Tn(e,r),f=[t,n].flatMap(v=>v?O("quoted",{text:v}):[]);return b`<p class="text">${f.join(" → ")}</p>
    <p class="quiet">${Ve(Wt(s.time),se.of("source",s.source,{wanted:p}))}</p>`}function Wc(e,s,t){if(!s.length)return T;let n=He(s,r=>ef(e,r,t));return we(se("withdrawn"),n,{hint:se(t.restore?"withdrawn_hint":"withdrawn_hint_member")})}function ef(e,s,t){let{hass:n}=e,{id:r,text:o,previous_status:a}=s,d={title:se("forget"),text:`${o}

${se("forget_withdrawn_text")}`},p=()=>xt(e,d,{kind:"withdrawn_rules",id:r}),f=()=>e.act("rule/set_status",{rule_id:r,status:a},()=>se(`now_${a}`)),v=Ve(je(n,s.person),li(s),a==="approved"&&se("was_approved"),se("withdrawn_on",{day:an(s.withdrawn)})),h=b`<div class="row wrap buttons">
    ${he(O("forget"),p,"danger")}
    ${t.restore?he(se("restore"),f,"tonal"):T}
  </div>`;return b`<div class="stack">
    <div class="row top">
      ${Pn(n,s.person)}
      <div class="grow">
        <h3 class="strong muted">${o}</h3>
        <p class="quiet">${v}</p>
        <p>${se.of("reason",s.reason)}</p>
      </div>
    </div>
    ${t.forget(s)?h:T}
  </div>`}var tf=["rules","withdrawn_rules","corrections"],rs=class extends Fe{constructor(){super(...arguments);this.rules=new ze(this,"rule/list",tf,()=>({language:It()}))}render(){return b`<div class="columns">
      <div class="stack page">
        ${We(this.rules,({items:t,withdrawn:n})=>[t.length||!n.length?this.cards(t):T,Wc(this.session,n,{restore:this.status.is_admin,forget:r=>this.mayChange(r)})])}
      </div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}cards(t){if(!t.length){let n=Dt(kr,Ts("no_rules"),Ts("no_rules_text"));return b`<div class="card">${n}</div>`}return Ms(t,n=>n.id,n=>this.rule(n))}rule(t){let n=Ve(je(this.hass,t.person),li(t),se("since",{day:an(t.time)}));return b`<article class="card stack">
      <div class="row top">
        ${Pn(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.text}</h2>
          <p class="quiet">${n}</p>
        </div>
        ${Cl(t)}
      </div>
      <div class="figures inset">
        ${ai(Ts("confidence"),at(t.confidence),Es(t.confidence))}
        ${ai(se("before"),Yt(t.mistakes_before))}
        ${ai(se("after"),Yt(t.mistakes_after))}
        ${ai(se("followed"),Yt(t.followed))}
      </div>
      ${Ic(this.hass,t)}
      ${this.mayChange(t)?b`<div class="row wrap buttons">${this.buttons(t)}</div>`:T}
    </article>`}buttons({id:t,text:n,status:r}){let o={title:se("forget"),text:`${n}

${se("forget_text")}`},a=()=>xt(this.session,o,{kind:"rules",id:t}),d=(f,v,h="")=>{let w={rule_id:t,status:v};return he(f,()=>this.session.act("rule/set_status",w,()=>se(`now_${v}`)),h)},p={active:[d(O("disable"),"disabled"),d(O("approve"),"approved","tonal")],approved:[d(O("disable"),"disabled"),d(se("withdraw"),"active")],disabled:[d(O("enable"),"active","tonal")]};return[he(O("forget"),a,"danger"),this.status.is_admin?p[r]:[]]}};rs.styles=[rt,Te`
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
    `],rs=ne([Ie("jarvis-learning-rules")],rs);function ai(e,s,t=T){return b`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${s}${t}</div>
  </div>`}var _o=[{name:"overview",path:xl,view:Fn},{name:"activity",path:xr,view:On},{name:"rules",path:kr,view:rs},{name:"fixes",path:kl,view:Qn},{name:"feedback",path:il,view:Yn},{name:"knowledge",path:br,view:vn},{name:"reports",path:_r,view:ss}],nf=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],Ln=class extends $s{constructor(){super(...arguments);this.narrow=!1;this.looks="";this.session=new Pl(this);this.status=new ze(this,"status/get",nf)}set hass(t){this.session.follow(t),this.looks=El(t)}get tab(){return _o.find(({name:t})=>t===this.route?.path.split("/")[1])??_o[0]}render(){if(!this.looks)return T;let{data:t,error:n}=this.status,r=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>Tl(this,"hass-toggle-menu");return b`<header id="bar">
        <div class="row title">
          ${r?Ke(O("menu"),dl,o):T}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${O("views")}>${_o.map(a=>this.link(a))}</nav>
      </header>
      <main class="stack page">
        ${n?cn(n):t?this.content(t):T}
      </main>`}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({block:"nearest",inline:"center"})}link(t){let n=this.status.data?.waiting[t.name];return b`<a
      href="${As}/${t.name}"
      aria-current=${t===this.tab?"page":T}
    >
      ${wt(t.path)}${O(`view_${t.name}`)}
      ${n?b`<span class="count" title=${O("waiting")}>${n}</span>`:T}
    </a>`}content(t){let{simulated_until:n,recording:r}=t,o=n&&O("simulated",{time:Wt(n)});return b`${o?cn(o,"info",ul):T}
    ${r?T:cn(O("paused"),"fair",hl)} ${this.view(t)}`}view(t){let n=this.tab.name+this.looks;return this.shown?.key!==n&&(this.shown={key:n,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};Ln.styles=[rt,Gl,Te`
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
    `],ne([hn({type:Boolean})],Ln.prototype,"narrow",2),ne([hn({attribute:!1})],Ln.prototype,"route",2),ne([lt()],Ln.prototype,"looks",2),Ln=ne([Ie("jarvis-learning-panel")],Ln);export{Ln as Panel};
