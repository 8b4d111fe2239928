import{$ as ln,A as $i,Aa as st,B as ml,Ba as je,C as hl,Ca as Ri,D as Ai,Da as Or,E as gl,Ea as Ml,F as Ti,Fa as Rl,G as wl,Ga as zl,H as vl,Ha as Fl,I as Ei,J as bl,K as yl,L as _l,M as xl,N as Ae,O as b,P as qn,Q as D,R as kl,S as Sl,T as Ss,U as Ie,V as mn,W as lt,X as $s,Y as $l,Z as Al,_ as ze,a as ne,aa as ut,b as Qo,ba as Tl,c as Jo,ca as As,d as bi,da as El,e as Zo,ea as Dl,f as Xo,fa as Kt,g as el,ga as at,h as tl,ha as Pl,i as nl,ia as An,j as yi,ja as Ol,k as sl,ka as Nt,l as il,la as Pr,m as ks,ma as hn,n as rl,na as Di,o as _i,oa as Pi,p as ol,pa as It,q as ll,qa as Tn,r as al,ra as qe,s as xi,sa as Tt,t as cl,ta as Xs,u as ki,ua as Oi,v as ul,va as wt,w as pl,wa as pt,x as dl,xa as Ts,y as fl,ya as Mi,z as Si,za as an}from"./chunk-CRKNF5E7.js";var{I:mu}=kl,Ll=e=>e;var Nl=e=>e.strings===void 0,Cl=()=>document.createComment(""),Es=(e,s,t)=>{let n=e._$AA.parentNode,i=s===void 0?e._$AB:s._$AA;if(t===void 0){let o=n.insertBefore(Cl(),i),a=n.insertBefore(Cl(),i);t=new mu(o,a,e,e.options)}else{let o=t._$AB.nextSibling,a=t._$AM,p=a!==e;if(p){let d;t._$AQ?.(e),t._$AM=e,t._$AP!==void 0&&(d=e._$AU)!==a._$AU&&t._$AP(d)}if(o!==i||p){let d=t._$AA;for(;d!==o;){let f=Ll(d).nextSibling;Ll(n).insertBefore(d,i),d=f}}}return t},En=(e,s,t=e)=>(e._$AI(s,t),e),hu={},zi=(e,s=hu)=>e._$AH=s,Il=e=>e._$AH,Fi=e=>{e._$AR(),e._$AA.remove()};var jl=Di(class extends Pi{constructor(e){if(super(e),e.type!==hn.PROPERTY&&e.type!==hn.ATTRIBUTE&&e.type!==hn.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Nl(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[s]){if(s===qn||s===D)return s;let t=e.element,n=e.name;if(e.type===hn.PROPERTY){if(s===t[n])return qn}else if(e.type===hn.BOOLEAN_ATTRIBUTE){if(!!s===t.hasAttribute(n))return qn}else if(e.type===hn.ATTRIBUTE&&t.getAttribute(n)===s+"")return qn;return zi(e),s}});var Hl=["morning","afternoon","evening","night"],Li=["positive","partial","negative","neutral"];var z=ut({menu:["Sidebar","Seitenleiste"],views:["Views","Ansichten"],view_overview:["Overview","Übersicht"],view_activity:["Activity","Aktivität"],view_rules:["Rules","Regeln"],view_fixes:["Fix-it inbox","Zu beheben"],view_feedback:["Feedback","Feedback"],view_knowledge:["Knowledge","Wissen"],view_reports:["Reports","Berichte"],waiting:["Waiting for you","Wartet auf dich"],simulated:["The history up to {time} is simulated. These people and their words are made up.","Der Verlauf bis {time} ist simuliert. Die Personen und ihre Sätze sind erfunden."],paused:["Learning is switched off. Nothing is recorded.","Das Lernen ist ausgeschaltet. Es wird nichts aufgezeichnet."],person:["Person","Person"],area:["Room","Raum"],period:["Time of day","Tageszeit"],outcome:["Outcome","Ergebnis"],period_morning:["Morning","Morgen"],period_afternoon:["Afternoon","Nachmittag"],period_evening:["Evening","Abend"],period_night:["Night","Nacht"],all:["All","Alle"],search:["Search","Suchen"],no_match:["Nothing matches","Keine Treffer"],no_transcript:["The words were not stored","Der Wortlaut wurde nicht gespeichert"],quoted:["“{text}”","„{text}“"],pages:["Pages","Seiten"],range:["{first}–{last} of {total}","{first}–{last} von {total}"],previous:["Previous page","Vorige Seite"],next:["Next page","Nächste Seite"],approve:["Approve","Freigeben"],enable:["Enable","Aktivieren"],disable:["Disable","Deaktivieren"],dismiss:["Dismiss","Verwerfen"],edit:["Edit","Bearbeiten"],forget:["Forget","Vergessen"],save:["Save","Speichern"],cancel:["Cancel","Abbrechen"]});var gu=250,Wl=new WeakMap;function Vl(e){return async({currentTarget:s})=>{let t=s;if(!t.getAttribute("aria-busy")){t.setAttribute("aria-busy","true");try{await e()}finally{t.removeAttribute("aria-busy")}}}}function ve(e,s,t="",n){return b`<button type="button" class=${t} @click=${Vl(s)}>
    ${n?wt(n):D}${e}
  </button>`}function Ue(e,s,t,{disabled:n=!1,pressed:i}={}){return b`<button
    type="button"
    class="round"
    title=${e}
    aria-label=${e}
    aria-pressed=${i??D}
    ?disabled=${n}
    @click=${Vl(t)}
  >
    ${wt(s)}
  </button>`}function Ci(e,s,t,n){let i=([o,a])=>b`<button aria-pressed=${o===t} @click=${()=>n(o)}>${a}</button>`;return b`<div class="row wrap" style="gap: 4px" role="group" aria-label=${e}>
    ${s.map(i)}
  </div>`}function Bl(e,s,t,n){return b`<label class="field">
    ${e}
    <select name=${s} aria-label=${e} @change=${o=>n?.(o.target.value)}>
      ${t}
    </select>
  </label>`}function Un(e,s,t,n){let i=([o,a])=>b`<option value=${o} .selected=${jl(o===t)}>${a}</option>`;return Bl(e,"",s.map(i),n)}function Ni(e,s,t){let n=([i,o])=>b`<option value=${i}>${o}</option>`;return Bl(e,s,t.map(n))}function Ds(e,s,{value:t="",required:n=!0}={}){return b`<label class="field">
    ${e}
    <textarea
      name=${s}
      rows="4"
      maxlength="10000"
      ?required=${n}
      .value=${t}
    ></textarea>
  </label>`}function Ii(e,s,t,n,i=!1){return b`<label class="choice row">
    <input type="radio" name=${e} value=${s} ?checked=${i} required />
    <span class="grow">${t}<br /><span class="quiet">${n}</span></span>
  </label>`}function Dn(e,s){return b`<label class="field">
    ${e}<input type="search" maxlength="500" @input=${n=>{let i=n.currentTarget;clearTimeout(Wl.get(i)),Wl.set(i,setTimeout(()=>s(i.value.trim()),gu))}} />
  </label>`}function gn(e){return e.sort((s,t)=>s[1].localeCompare(t[1]))}function cn(e){return gn(Object.values(e.areas).map(s=>[s.area_id,s.name]))}function Ps(e){let s=Object.keys(e.states).filter(t=>t.startsWith("person."));return gn(s.map(t=>[t,It(e,t)]))}function Os(){return Hl.map(e=>[e,z(`period_${e}`)])}var Gl=Ae`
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
`;function Yt(e,s){let t=document.createElement("dialog"),n={busy:!1,error:""},i=()=>Sl(a(),t),o=async p=>{if(p.preventDefault(),n.busy)return;let d=Object.fromEntries(new FormData(p.target));Object.assign(n,{busy:!0,error:""}),i();try{await s.submit(d,i),t.close()}catch(f){if(!t.open)return e.complain(f);Object.assign(n,{busy:!1,error:await e.explain(f)}),i()}},a=()=>b`<form class="stack" @submit=${o}>
      <h2>${s.title}</h2>
      ${s.body(i)} ${n.error?an(n.error):D}
      <div class="row buttons">
        <button type="button" @click=${()=>t.close()}>${z("cancel")}</button>
        <button class="filled ${s.danger?"danger":""}" aria-busy=${n.busy}>
          ${s.confirm}
        </button>
      </div>
    </form>`;t.setAttribute("aria-label",s.title),t.addEventListener("close",()=>t.remove()),t.addEventListener("keydown",p=>p.stopPropagation()),i(),e.host.shadowRoot?.append(t),t.showModal()}function jt(e,{title:s,text:t,command:n="record/forget"},i){Yt(e,{title:s,body:()=>b`<p class="text">${t}</p>`,confirm:z("forget"),danger:!0,submit:()=>e.call(n,i)})}var wu=Ae`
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
`,vu=Ae`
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
`,it=[Ri,wu,vu];var ql=(e,s,t)=>{let n=new Map;for(let i=s;i<=t;i++)n.set(e[i],i);return n},Ms=Di(class extends Pi{constructor(e){if(super(e),e.type!==hn.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,s,t){let n;t===void 0?t=s:s!==void 0&&(n=s);let i=[],o=[],a=0;for(let p of e)i[a]=n?n(p,a):a,o[a]=t(p,a),a++;return{values:o,keys:i}}render(e,s,t){return this.dt(e,s,t).values}update(e,[s,t,n]){let i=Il(e),{values:o,keys:a}=this.dt(s,t,n);if(!Array.isArray(i))return this.ut=a,o;let p=this.ut??=[],d=[],f,v,h=0,w=i.length-1,x=0,$=o.length-1;for(;h<=w&&x<=$;)if(i[h]===null)h++;else if(i[w]===null)w--;else if(p[h]===a[x])d[x]=En(i[h],o[x]),h++,x++;else if(p[w]===a[$])d[$]=En(i[w],o[$]),w--,$--;else if(p[h]===a[$])d[$]=En(i[h],o[$]),Es(e,d[$+1],i[h]),h++,$--;else if(p[w]===a[x])d[x]=En(i[w],o[x]),Es(e,i[h],i[w]),w--,x++;else if(f===void 0&&(f=ql(a,x,$),v=ql(p,h,w)),f.has(p[h]))if(f.has(p[w])){let O=v.get(a[x]),L=O!==void 0?i[O]:null;if(L===null){let V=Es(e,i[h]);En(V,o[x]),d[x]=V}else d[x]=En(L,o[x]),Es(e,i[h],L),i[O]=null;x++}else Fi(i[w]),w--;else Fi(i[h]),h++;for(;x<=$;){let O=Es(e,d[$+1]);En(O,o[x]),d[x++]=O}for(;h<=w;){let O=i[h++];O!==null&&Fi(O)}return this.ut=a,zi(e,d),qn}});var ei=20;function be(e,s,{hint:t="",tools:n=D}={}){return b`<section class="card" aria-label=${e}>
    <header class="row wrap">
      <div class="grow">
        <h2>${e}</h2>
        ${t?b`<p class="quiet">${t}</p>`:D}
      </div>
      ${n}
    </header>
    ${s}
  </section>`}function We(e,s){return b`<ul class="list">
    ${Ms(e,n=>n.id,n=>b`<li>${s(n)}</li>`)}
  </ul>`}function Et(e,s,t){return b`<div class="empty stack">
    <span class="badge">${wt(e)}</span>
    <h3 class="strong">${s}</h3>
    <p>${t}</p>
  </div>`}function Rs(e,s){let t=s?[...qe(e,s)][0]:wt(Qo);return b`<span class="badge ${s?"info":"plain"}" aria-hidden="true"
    >${t}</span
  >`}function Ul(e,s,t){if(s<=ei&&e===0)return D;let n=Math.min(e+ei,s),i=()=>t(Math.max(e-ei,0));return b`<nav class="row buttons" aria-label=${z("pages")}>
    <span class="quiet">${z("range",{first:Math.min(e+1,n),last:n,total:s})}</span>
    ${Ue(z("previous"),tl,i,{disabled:e===0})}
    ${Ue(z("next"),nl,()=>t(n),{disabled:n>=s})}
  </nav>`}function ji(e){let s=t=>{let[n="",...i]=t.split(`
`);if(!i.length||!i.every(a=>a.startsWith("- ")))return b`<p class="text">${t}</p>`;let o=n.startsWith("- ");return b`<div class="grow">
      ${o?D:b`<h3>${n}</h3>`}
      <ul style="padding-inline-start: 20px">
        ${(o?[n,...i]:i).map(a=>b`<li>${a.slice(2)}</li>`)}
      </ul>
    </div>`};return b`<div class="stack">${e.split(/\n{2,}/).map(s)}</div>`}var Fe=class extends Ss{constructor(){super(...arguments);this.offset=0}static{this.styles=it}get hass(){return this.session.hass}get page(){return{language:ln(),limit:ei,offset:this.offset}}mayChange({person:t}){return this.status.is_admin||t!==null&&t===this.status.person}pager(t){return Ul(this.offset,t,n=>{this.offset=n,this.renderRoot.querySelector(".list")?.closest(".card")?.scrollIntoView({block:"start"})})}};ne([mn({attribute:!1})],Fe.prototype,"session",2),ne([mn({attribute:!1})],Fe.prototype,"status",2),ne([lt()],Fe.prototype,"offset",2);var ce=ut({empty:["Nothing has happened yet","Noch ist nichts passiert"],empty_text:["Ask Assist to turn on a light. The turn appears here at once.","Bitte Assist, ein Licht einzuschalten. Der Satz erscheint sofort hier."],empty_own_text:["Ask Assist to turn on a light. You see your own turns here, and nobody else's.","Bitte Assist, ein Licht einzuschalten. Du siehst hier nur deine eigenen Sätze."],no_match_text:["Try other words or fewer filters.","Versuch es mit anderen Wörtern oder weniger Filtern."],someone:["Unknown speaker","Unbekannte Stimme"],no_turn:["An action without a stored sentence","Eine Aktion ohne gespeicherten Satz"],more:["{count} more","{count} weitere"],power_on:["on","an"],power_off:["off","aus"],cover_on:["opened","geöffnet"],cover_off:["closed","geschlossen"],verdict_positive:["Right","Richtig"],verdict_partial:["Partly right","Teils richtig"],verdict_negative:["Wrong","Falsch"],verdict_neutral:["Not counted","Zählt nicht"],verdict_failed:["Failed requests","Gescheiterte Anfragen"],means_positive:["It was what was wanted.","Genau das war gewollt."],means_partial:["It needed adjusting.","Es musste nachgestellt werden."],means_negative:["It was not what was wanted.","Das war nicht gewollt."],means_neutral:["It says nothing about the assistant.","Es sagt nichts über den Assistenten."],watching:["Watching","Wird beobachtet"],watching_text:["If it is left as it is, it counts as right.","Bleibt es so, zählt es als richtig."],not_final:["This may still change.","Das kann sich noch ändern."],revised:["Set by a person.","Von einer Person festgelegt."],by_rule:["A rule was applied.","Eine Regel wurde angewendet."],adjusted_to:["Changed afterwards to {setting}.","Danach auf {setting} geändert."],reason_thanked:["The assistant was thanked for it.","Der Assistent bekam Dank dafür."],reason_kept:["It was left as set.","Es blieb so eingestellt."],reason_adjusted:["Someone adjusted it afterwards.","Jemand hat danach nachgestellt."],reason_undone:["It was undone soon after.","Es wurde kurz darauf zurückgenommen."],reason_corrected:["The assistant was corrected.","Der Assistent wurde korrigiert."],reason_complained:["Someone complained about it.","Jemand hat sich darüber beschwert."],reason_no_change:["It was so already.","Es war schon so."],reason_no_effect:["The device never followed.","Das Gerät hat nicht reagiert."],reason_automation:["An automation changed it.","Eine Automation hat es geändert."],reason_routine:["It is usually changed again this soon.","Es wird üblicherweise so bald wieder geändert."],reason_superseded:["A later request replaced it.","Eine spätere Anfrage hat es abgelöst."],reason_someone_else:["Someone else changed it.","Jemand anderes hat es geändert."],reason_unavailable:["The device was unavailable.","Das Gerät war nicht erreichbar."],reason_unobservable:["There was no way to see how it went.","Das Ergebnis ließ sich nicht beobachten."],result_success:["Answered","Beantwortet"],result_not_understood:["Not understood","Nicht verstanden"],result_unclear:["Unclear","Unklar"],result_wrong:["Wrong","Falsch"],result_not_done:["Not done","Nicht ausgeführt"],result_failed:["Failed","Gescheitert"],because_not_understood:["The assistant said so, or was asked again.","Der Assistent sagte es selbst oder wurde erneut gefragt."],because_unclear:["The speaker asked what the reply meant.","Es wurde nachgefragt, was die Antwort bedeutet."],because_wrong:["The speaker objected.","Der Antwort wurde widersprochen."],because_not_done:["The reply claimed something that did not happen.","Die Antwort behauptete etwas, das nicht geschah."],because_failed:["The agent or a device ran into an error.","Beim Agenten oder einem Gerät trat ein Fehler auf."],put_right:["Change the outcome","Ergebnis ändern"],put_right_hint:["Scores and rules that drew on it follow.","Werte und Regeln, die darauf beruhen, ziehen nach."],thumbs_up:["Good answer","Gute Antwort"],thumbs_down:["Poor answer","Schlechte Antwort"],noted:["Thank you, noted.","Danke, ist notiert."],what_was_wrong:["What was wrong?","Was war falsch?"],comment:["The right answer, or a comment (optional)","Die richtige Antwort oder ein Kommentar (optional)"],send:["Send","Senden"]});var Rr={positive:["good",Zo],partial:["fair",vl],negative:["bad",yi],neutral:["plain",pl]},Mr=3,Kl=3;function Yl(e,s){let{hass:t}=e,{exchange:n,spoken_in:i}=s,o=s.person?qe(t,s.person):ce("someone"),a=n?n.text??z("no_transcript"):ce("no_turn");return b`<article class="turn">
    ${Rs(t,s.person)}
    <div class="grow">
      <p class="quiet">${st(Pl(s.time),o,i&&Tn(t,i))}</p>
      <p class=${n?.text?"strong":"muted"}>${a}</p>
      <p class="muted">${n?.reply}</p>
    </div>
    <div class="deeds stack">
      ${s.actions.map(p=>bu(e,p))}
      ${n&&!s.actions.length?_u(n.result):D}
    </div>
    <div class="thumbs row">${n?xu(e,s):D}</div>
  </article>`}function bu(e,s){let t=s.pending?pt(ce("watching"),"info",wl):pt(ce(`verdict_${s.outcome}`),...Rr[s.outcome]);return b`<div class="deed inset row">
    <div class="grow">
      <div class="row wrap" style="gap: 2px 8px">${t}${Ql(e.hass,s)}</div>
      <p class="quiet">${yu(e.hass,s)}</p>
    </div>
    ${Ue(ce("put_right"),Si,()=>ku(e,s))}
  </div>`}function Ql(e,{entity_ids:s,action_type:t,...n}){let i=s.slice(0,Mr).map(d=>It(e,d));s.length>Mr&&i.push(ce("more",{count:s.length-Mr}));let o=Object.entries(n.values).map(([d,f])=>Xs(e,d,f)),a=n.direction&&ce.of(t==="set_cover"?"cover":"power",n.direction),p=t==="set_cover"?a&&!((n.values.position??0)%100):n.direction==="off";return st(i.join(", ")||Tt(t),a,...p?[]:o)}function yu(e,s){if(s.pending)return ce("watching_text");if(s.revised)return ce("revised");let{attribute:t,value:n}=s,i=s.reason==="adjusted"&&t&&n!==null?ce("adjusted_to",{setting:Xs(e,t,n)}):ce.of("reason",s.reason),o=[s.applied_rule_ids.length&&ce("by_rule"),!s.final&&ce("not_final")];return[i,...o].filter(Boolean).join(" ")}function _u(e){return e==="neutral"?D:e==="success"?b`<div class="answered">${pt(ce("result_success"),...Rr.positive)}</div>`:b`<div class="deed inset">
    ${pt(ce.of("result",e),...Rr.negative)}
    <p class="quiet">${ce.of("because",e)}</p>
  </div>`}function xu(e,{id:s,rating:t}){let[n,i]=[(t??0)>Kl,!!t&&t<Kl],o=()=>n||e.act("feedback/submit",{rating:"up",turn_id:s},()=>ce("noted")),a=()=>Yt(e,{title:ce("what_was_wrong"),body:()=>Ds(ce("comment"),"comment",{required:!1}),confirm:ce("send"),submit:p=>e.call("feedback/submit",{...p,rating:"down",turn_id:s})});return[Ue(ce("thumbs_up"),n?gl:Ti,o,{pressed:n}),Ue(ce("thumbs_down"),i?hl:Ai,a,{pressed:i})]}function ku(e,s){let t=n=>{let i=!s.pending&&n===s.outcome;return Ii("outcome",n,ce(`verdict_${n}`),ce(`means_${n}`),i)};Yt(e,{title:ce("put_right"),body:()=>b`<p>${Ql(e.hass,s)}</p>
        <div role="radiogroup" aria-label=${z("outcome")}>${Li.map(t)}</div>
        <p class="quiet">${ce("put_right_hint")}</p>`,confirm:z("save"),submit:n=>e.call("outcome/set",{...n,id:s.id})})}var Su=["person","area","period","outcome","search"],$u=["exchanges","outcomes","pending","feedback"];function Au(){let e=new URLSearchParams(location.search);return{area:e.get("area")??"",period:e.get("period")??""}}var Pn=class extends Fe{constructor(){super(...arguments);this.filters=Au();this.turns=new ze(this,"activity/list",$u,()=>({...this.page,...this.filters}))}render(){let t=[...Li,"failed"].map(i=>[i,ce.of("verdict",i)]),n=this.status.is_admin;return b`<div class="stack page">
      <div class="card fields" role="search">
        ${Dn(z("search"),i=>this.filter("search",i))}
        ${n?this.choice("person",Ps(this.hass)):D}
        ${this.choice("area",cn(this.hass))} ${this.choice("period",Os())}
        ${this.choice("outcome",t)}
      </div>
      ${je(this.turns,i=>this.days(i))}
    </div>`}choice(t,n){let i=[["",z("all")],...n];return Un(z(t),i,this.filters[t]??"",o=>this.filter(t,o))}filter(t,n){this.filters={...this.filters,[t]:n},this.offset=0}days({items:t,total:n}){if(!n)return b`<div class="card">${this.nothingFound()}</div>`;let i=new Map;for(let a of t){let p=Ol(a.time);i.set(p,[...i.get(p)??[],a])}let o=([a,p])=>b`<section class="card" aria-label=${a}>
        <header><h2>${a}</h2></header>
        ${We(p,d=>Yl(this.session,d))}
      </section>`;return b`${[...i].map(o)} ${this.pager(n)}`}nothingFound(){return Su.some(t=>this.filters[t])?Et(ll,z("no_match"),ce("no_match_text")):Et(xi,ce("empty"),ce(this.status.is_admin?"empty_text":"empty_own_text"))}};Pn.styles=[it,Ae`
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
    `],ne([lt()],Pn.prototype,"filters",2),Pn=ne([Ie("jarvis-learning-activity")],Pn);var we=ut({queue:["Feedback","Feedback"],hint:["What is open comes first, by urgency.","Offenes steht oben, nach Dringlichkeit."],empty:["No feedback yet","Noch kein Feedback"],empty_text:["Give a thumbs up or down under Activity, or tell the assistant “that was wrong”.","Gib unter Aktivität einen Daumen hoch oder runter, oder sag dem Assistenten „das war falsch“."],classify:["Classify all","Alle einordnen"],classified:["{count} item was classified.|{count} items were classified.","{count} Eintrag wurde eingeordnet.|{count} Einträge wurden eingeordnet."],by_status:["Status","Status"],status_pending:["Pending","Ausstehend"],status_actionable:["Actionable","Zu bearbeiten"],status_resolved:["Resolved","Erledigt"],status_dismissed:["Dismissed","Verworfen"],category_wrong_data:["Wrong information","Falsche Angabe"],category_outdated_data:["Outdated","Veraltet"],category_wrong_language:["Wrong language","Falsche Sprache"],category_unclear_response:["Unclear","Unklar"],category_feature_request:["Wish","Wunsch"],category_spam:["Spam","Spam"],urgency_low:["Low urgency","Wenig dringend"],urgency_medium:["Medium urgency","Mäßig dringend"],urgency_high:["Urgent","Dringend"],urgency_critical:["Critical","Kritisch"],by_model:["classified by a model","von einem Modell eingeordnet"],by_rules:["classified by fixed rules","nach festen Regeln eingeordnet"],good:["A good answer","Eine gute Antwort"],poor:["A poor answer","Eine schlechte Antwort"],similar:["{count} similar","{count} ähnlicher Eintrag|{count} ähnliche Einträge"],asked:["Asked","Frage"],answer:["Answer","Antwort"],cause:["Cause","Ursache"],remedy:["Suggestion","Vorschlag"],approve_lesson:["Approve lesson","Lektion freigeben"],mark_actionable:["Mark actionable","Vormerken"],resolve:["Mark resolved","Abhaken"],restore:["Reopen","Wieder öffnen"],open_issue:["Report on GitHub","Auf GitHub melden"],forget:["Forget this feedback?","Dieses Feedback vergessen?"],forget_text:["It cannot be undone.","Das lässt sich nicht rückgängig machen."]});var B=ut({map:["Knowledge map","Wissenskarte"],map_hint:["Entries by subject and room. A gap is where things go wrong and nothing is known. Choose a cell to see or fill it.","Einträge nach Thema und Raum. Eine Lücke ist, wo etwas schiefgeht und nichts bekannt ist. Wähle ein Feld, um es anzusehen oder zu füllen."],in_all:["In all","Insgesamt"],count:["{count} entry|{count} entries","{count} Eintrag|{count} Einträge"],gap:["Gap · {count}×","Lücke · {count}×"],gap_text:["A gap: {count} failure, and nothing is known|A gap: {count} failures, and nothing is known","Eine Lücke: {count} Fehlschlag, und nichts ist bekannt|Eine Lücke: {count} Fehlschläge, und nichts ist bekannt"],entries:["Entries","Einträge"],search:["Search as the assistant would","Suchen wie der Assistent"],empty:["Nothing is known here yet","Hier ist noch nichts bekannt"],empty_text:["Add a note such as “the spare key is with the neighbours”, or upload a manual.","Füge eine Notiz hinzu, etwa „der Ersatzschlüssel liegt bei den Nachbarn“, oder lade eine Anleitung hoch."],type_generic:["Built in","Mitgeliefert"],type_example:["Note","Notiz"],type_good_practice:["Good practice","Gutes Beispiel"],type_preference:["Preference","Vorliebe"],type_lesson:["Lesson","Lektion"],status_pending:["Awaits approval","Wartet auf Freigabe"],status_approved:["Approved","Freigegeben"],status_disabled:["Disabled","Deaktiviert"],stale:["May be outdated","Vielleicht veraltet"],only_for:["for {name}","für {name}"],proposed_by:["from {name}","von {name}"],from_rule:["from a rule","aus einer Regel"],page:["page {page}","Seite {page}"],used:["used once|used {count} times","einmal genutzt|{count}-mal genutzt"],add:["Add","Hinzufügen"],add_title:["Add knowledge","Wissen hinzufügen"],added:["Added.","Hinzugefügt."],added_pending:["Added. It awaits an administrator's approval.","Hinzugefügt. Es wartet auf die Freigabe durch einen Administrator."],edit:["Edit the entry","Eintrag bearbeiten"],text:["What the assistant should know","Was der Assistent wissen soll"],behaviour:["The correct behaviour","Das richtige Verhalten"],subject:["Subject","Thema"],automatic:["Automatic","Automatisch"],for:["For","Für"],everyone:["Everyone","Alle"],everyone_if_approved:["Everyone, once it is approved","Alle, nach der Freigabe"],forget:["Forget this entry?","Diesen Eintrag vergessen?"],documents:["Documents","Dokumente"],no_documents:["Uploaded manuals and house notes are split into passages that the assistant can look up.","Hochgeladene Anleitungen und Hausnotizen werden in Abschnitte zerlegt, die der Assistent nachschlagen kann."],passages:["{count} passage|{count} passages","{count} Abschnitt|{count} Abschnitte"],remove_document:["Forget the document","Dokument vergessen"],forget_document:["Forget this document?","Dieses Dokument vergessen?"],upload:["Upload","Hochladen"],upload_title:["Upload a document","Dokument hochladen"],file:["Markdown, text, PDF or DOCX, up to 20 MB","Markdown, Text, PDF oder DOCX, bis 20 MB"],sending:["Sending","Wird gesendet"],reading:["Reading","Wird gelesen"],uploaded:["{count} passage was added.|{count} passages were added.","{count} Abschnitt wurde hinzugefügt.|{count} Abschnitte wurden hinzugefügt."],too_large:["{name} is larger than 20 MB.","{name} ist größer als 20 MB."],upload_failed:["The file did not reach Home Assistant (HTTP status {status}).","Die Datei hat Home Assistant nicht erreicht (HTTP-Status {status})."],upload_interrupted:["The connection was lost. See under Documents whether the file arrived.","Die Verbindung war unterbrochen. Sieh unter Dokumente nach, ob die Datei angekommen ist."]});function ti(e){return e.behaviour||e.text}function zr({status:e}){let s={pending:"fair",approved:"good",disabled:"plain"};return pt(B(`status_${e}`),s[e])}function Fr(e,{id:s},t){return e.act("knowledge/update",{id:s,status:t})}function Lr(e,s){let t=B(s.type==="lesson"?"behaviour":"text");Yt(e,{title:B("edit"),body:()=>Ds(t,"text",{value:ti(s)}),confirm:z("save"),submit:n=>e.call("knowledge/update",{...n,id:s.id})})}function Jl(e,s,t,n){let i=s.type==="lesson"&&s.question,o=i?z("quoted",{text:i}):s.heading,a=s.source==="shipped"||s.source==="rule";return b`<article class="row wrap">
    <div class="grow stack" style="flex-basis: 320px; --gap: 4px">
      ${o?b`<h3>${o}</h3>`:D}
      <p class="text ${s.status==="disabled"?"muted":""}">${ti(s)}</p>
      <div class="row wrap" style="gap: 4px 6px">
        ${pt(B.of("type",s.type))}
        ${s.status==="approved"?D:zr(s)}
        ${s.stale?pt(B("stale"),"fair"):D}
        <span class="quiet">${Tu(e,s)}</span>
      </div>
    </div>
    <div class="row buttons" style="margin-inline-start: auto; gap: 0">
      ${t&&!a?Eu(e,s):D}
      ${n&&!a?Du(e,s):D}
    </div>
  </article>`}function Tu({hass:e},s){let{subject:t,topic:n,person:i,proposed_by:o,times_used:a}=s;return st(i&&B("only_for",{name:qe(e,i)}),o&&B("proposed_by",{name:qe(e,o)}),t&&Tt(t),n&&(e.areas[n]?.name??n),s.source==="rule"&&B("from_rule"),s.file_name,s.page!==null&&B("page",{page:s.page}),a>0&&B("used",{count:a}))}function Eu(e,s){let t=i=>()=>Fr(e,s,i),n=s.status==="disabled";return[s.status!=="approved"||s.stale?ve(z(n?"enable":"approve"),t("approved"),"tonal"):D,Ue(z("edit"),Si,()=>Lr(e,s)),n?D:Ue(z("disable"),rl,t("disabled"))]}function Du(e,s){let t={title:B("forget"),text:ti(s)},n={kind:"knowledge",id:s.id};return Ue(z("forget"),ks,()=>jt(e,t,n))}var Pu=["pending","actionable","resolved","dismissed"],Ou={critical:"bad",high:"bad",medium:"fair"},Zl=4,Kn=class extends Fe{constructor(){super(...arguments);this.wanted="";this.queue=new ze(this,"feedback/list",["feedback","knowledge"],()=>({...this.page,status:this.wanted}))}render(){return b`<div class="stack page">
      ${je(this.queue,t=>this.content(t))}
    </div>`}content({items:t,total:n,statuses:i,categories:o}){let a=Object.values(i).reduce((v,h)=>v+h,0);if(!a)return b`<div class="card">
        ${Et(il,we("empty"),we("empty_text"))}
      </div>`;let p=()=>this.session.act("feedback/triage",{},v=>we("classified",{count:v.items.length})),d=this.status.is_admin?ve(we("classify"),p,"tonal",Jo):D,f=n?We(t,v=>this.row(v)):b`<p class="muted">${z("no_match")}</p>`;return b`${be(we("queue"),this.counts(a,i,o),{hint:we("hint"),tools:d})}
      <div class="card">${f}</div>
      ${this.pager(n)}`}counts(t,n,i){let o=(d,f=0)=>`${d} (${Kt(f)})`,a=Pu.map(d=>[d,o(we(`status_${d}`),n[d])]),p=d=>Object.assign(this,{wanted:d,offset:0});return b`<div class="stack">
      ${Ci(we("by_status"),[["",o(z("all"),t)],...a],this.wanted,p)}
      <div class="row wrap" style="gap: 6px">
        ${Object.entries(i).map(([d,f])=>pt(o(we.of("category",d),f)))}
      </div>
    </div>`}row(t){let n=t.rating>=Zl,i=we(n?"good":"poor"),o=qe(this.hass,t.person),a=t.group_size>1&&we("similar",{count:t.group_size-1}),p=t.triaged_by&&we.of("by",t.triaged_by);return b`<article class="row top">
      <span class="badge ${n?"good":"bad"}" role="img" aria-label=${i}>
        ${wt(n?Ti:Ai)}
      </span>
      <div class="grow stack">
        <div>
          <div class="row wrap" style="gap: 4px 6px">
            <h3 class="strong grow" style="flex-basis: 240px">${t.comment||i}</h3>
            ${this.chips(t)}
          </div>
          <p class="quiet">${st(o,Nt(t.time),a,p)}</p>
        </div>
        <div>
          ${Hi(we("asked"),t.text)} ${Hi(we("answer"),t.reply)}
          ${Hi(we("cause"),t.root_cause)} ${Hi(we("remedy"),t.suggested_fix)}
        </div>
        ${t.lesson?this.lesson(t.lesson):D}
        <div class="row wrap buttons">${this.buttons(t)}</div>
      </div>
    </article>`}chips({urgency:t,category:n,status:i}){let o=i==="pending"||i==="actionable";return[t&&o?pt(we.of("urgency",t),Ou[t]):D,n?pt(we.of("category",n)):D,pt(we.of("status",i),o?"info":i==="resolved"?"good":"plain")]}lesson(t){let n=()=>Fr(this.session,t,"approved"),i=t.type==="lesson",o=[ve(z("edit"),()=>Lr(this.session,t)),ve(i?we("approve_lesson"):z("approve"),n,"tonal")],a=t.status==="pending";return!i&&!a?D:b`<div class="inset row wrap">
      <div class="grow" style="flex-basis: 240px">
        <div class="row">
          <h3>${B.of("type",t.type)}</h3>
          ${zr(t)}
        </div>
        ${i?b`<p class="text">${ti(t)}</p>`:D}
      </div>
      ${this.status.is_admin&&a?b`<div class="row wrap buttons">${o}</div>`:D}
    </div>`}buttons({id:t,status:n,issue_url:i,rating:o}){let a={title:we("forget"),text:we("forget_text")},p=()=>jt(this.session,a,{kind:"feedback",id:t}),d=(v,h)=>ve(v,()=>this.session.act("feedback/update",{id:t,status:h})),f={pending:[d(z("dismiss"),"dismissed"),d(we("mark_actionable"),"actionable")],actionable:[d(z("dismiss"),"dismissed"),d(we("resolve"),"resolved")],dismissed:[d(we("restore"),"actionable")],resolved:o<Zl?[d(we("restore"),"actionable")]:[]};return[ve(z("forget"),p,"danger"),i?.startsWith("https://github.com/")?Mu(i):D,this.status.is_admin?f[n]:D]}};ne([lt()],Kn.prototype,"wanted",2),Kn=ne([Ie("jarvis-learning-feedback")],Kn);function Hi(e,s){return s?b`<p><span class="muted">${e}:</span> ${s}</p>`:D}function Mu(e){return b`<a class="button" href=${e} target="_blank" rel="noreferrer">
    ${we("open_issue")}${wt(dl)}
  </a>`}var Oe=ut({open:["Requests that failed","Gescheiterte Anfragen"],hint:["The most frequent first. Every fix can be undone.","Die häufigsten zuerst. Jede Lösung lässt sich rückgängig machen."],hint_own:["Your own, the most frequent first. An administrator can fix them.","Deine eigenen, die häufigsten zuerst. Ein Administrator kann sie beheben."],closed:["Settled","Erledigt"],empty:["Nothing to fix","Nichts zu beheben"],empty_text:["When Assist does not understand a request or cannot find a device, it shows here with a suggestion.","Wenn Assist eine Anfrage nicht versteht oder ein Gerät nicht findet, erscheint sie hier mit einem Vorschlag."],times:["Failed once|Failed {count} times","Einmal gescheitert|{count}-mal gescheitert"],last:["last on {time}","zuletzt am {time}"],problem_not_understood:["Not understood","Nicht verstanden"],problem_unknown_name:["Unknown name","Unbekannter Name"],problem_not_done:["Claimed, but not done","Behauptet, aber nicht getan"],problem_no_effect:["The device did not follow","Das Gerät hat nicht reagiert"],apply_alias:["Add alias","Alias anlegen"],apply_expose:["Expose to Assist","Für Assist freigeben"],pick:["Pick device","Gerät wählen"],undo:["Undo","Rückgängig"],reopen:["Reopen","Wieder öffnen"],applied:["Fixed.","Behoben."],applied_alias:["Fixed: “{alias}” is now an alias.","Behoben: „{alias}“ ist jetzt ein Alias."],dismissed:["Dismissed. You can undo it under Settled.","Verworfen. Unter Erledigt kannst du das rückgängig machen."],undone:["Undone. The request is open again.","Rückgängig gemacht. Die Anfrage ist wieder offen."],forget:["Forget these requests?","Diese Anfragen vergessen?"],what_was_meant:["What was meant?","Was war gemeint?"],targets:["Devices and rooms","Geräte und Räume"],whole_area:["The whole room","Der ganze Raum"],narrow_down:["There are more. Search to narrow them down.","Es gibt noch mehr. Grenze sie mit der Suche ein."],pick_first:["Pick a device or a room first.","Wähle zuerst ein Gerät oder einen Raum."],apply:["Apply","Anwenden"]});var Xl=100,Ru=/^(person|zone|conversation|stt|tts|ai_task|update|notify|wake_word)\./;function ea(e,s,t){let n=Fu(e.hass),i=[],o=p=>{let d=n.filter(v=>zu(v,i)),f=v=>{i=v.toLowerCase().split(/\s+/),p()};return b`<p class="text">${s}</p>
      ${Dn(z("search"),f)}
      <div role="radiogroup" aria-label=${Oe("targets")} style="height: 40vh; overflow-y: auto">
        ${Ms(d.slice(0,Xl),({id:v})=>v,({id:v,name:h,hint:w})=>Ii("target",v,h,w))}
        ${d.length>Xl?b`<p class="quiet">${Oe("narrow_down")}</p>`:D}
        ${d.length?D:b`<p class="muted">${z("no_match")}</p>`}
      </div>`},a=async({target:p})=>{if(!p)throw new Error(Oe("pick_first"));await t(p.includes(".")?{entity_id:p}:{area:p})};Yt(e,{title:Oe("what_was_meant"),body:o,confirm:Oe("apply"),submit:a})}function zu({id:e,name:s,hint:t},n){let i=`${e} ${s} ${t}`.toLowerCase();return n.every(o=>i.includes(o))}function Fu(e){let s=i=>{let o=e.entities[i];return!Ru.test(i)&&!o?.entity_category&&o?.platform!=="jarvis_learning"},t=Object.keys(e.states).filter(s).map(i=>({id:i,name:It(e,i),hint:Lu(e,i)})),n=cn(e).map(([i,o])=>({id:i,name:o,hint:Oe("whole_area")}));return[...t,...n].sort((i,o)=>i.name.localeCompare(o.name))}function Lu(e,s){let t=e.entities[s],n=t?.area_id??e.devices[t?.device_id??""]?.area_id;return st(Tt(s.split(".")[0]??""),n&&Tn(e,n))}var Yn=class extends Fe{constructor(){super(...arguments);this.fixes=new ze(this,"fix/list",["fixes","fix_decisions"],()=>this.page)}render(){return b`<div class="stack page">${je(this.fixes,t=>this.inbox(t))}</div>`}inbox({items:t,total:n}){let i=t.filter(f=>f.status==="open"),o=t.filter(f=>f.status!=="open"),a=f=>We(f,v=>this.row(v)),p=Oe(this.status.is_admin?"hint":"hint_own"),d=i.length?a(i):Et(Xo,Oe("empty"),Oe("empty_text"));return[i.length||!this.offset?be(Oe("open"),d,{hint:p}):D,o.length?be(Oe("closed"),a(o)):D,this.pager(n)]}row(t){let n=t.person&&qe(this.hass,t.person);return b`<article class="row wrap">
      <div class="what row top grow">
        <span
          class="badge ${t.status==="open"?"bad":"plain"}"
          title=${Oe("times",{count:t.count})}
        >
          ${t.count}×
        </span>
        <div class="grow">
          <h3 class="strong">${this.subject(t)}</h3>
          <p>${t.advice}</p>
          <p class="quiet">
            ${st(Oe.of("problem",t.problem),n,Oe("last",{time:Nt(t.time)}))}
          </p>
        </div>
      </div>
      <div class="row wrap buttons">${this.buttons(t)}</div>
    </article>`}subject({text:t,entity_id:n}){return t?z("quoted",{text:t}):n?It(this.hass,n):z("no_transcript")}buttons(t){let{id:n,suggestion:i}=t,o=(p,d)=>()=>this.session.act("fix/apply",{id:n,...p},d);if(!this.status.is_admin){let p={title:Oe("forget"),text:this.subject(t)},d=()=>jt(this.session,p,{kind:"fixes",id:n});return ve(z("forget"),d,"danger")}if(t.status!=="open"){let p=Oe(t.status==="resolved"?"reopen":"undo");return ve(p,o({undo:!0},()=>Oe("undone")),"",Ei)}let a=()=>ea(this.session,this.subject(t),async p=>this.session.tell(ta(await this.session.call("fix/apply",{id:n,...p}))));return[ve(z("dismiss"),o({dismiss:!0},()=>Oe("dismissed"))),t.problem==="no_effect"?D:ve(Oe("pick"),a),i?ve(Oe(`apply_${i.kind}`),o({},ta),"tonal"):D]}};Yn.styles=[it,Ae`
      .what {
        flex-basis: 360px;
      }
      .buttons {
        margin-inline-start: auto;
      }
    `],Yn=ne([Ie("jarvis-learning-fixes")],Yn);function ta({alias:e}){return e?Oe("applied_alias",{alias:e}):Oe("applied")}function Wi(e,s,t){let n=i=>b`<tr>
      <th scope="row">${i[1]}</th>
      ${s.map(o=>b`<td>${t(i,o)}</td>`)}
    </tr>`;return b`<div class="grid">
    <table style=${Oi({"--column":`${80/s.length}%`})}>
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
  </div>`}var Vi=Ae`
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
`;var Cu=20*1024*1024;async function na(e,s,t,n){if(s.size>Cu)throw new Error(B("too_large",{name:s.name}));e.hass.auth.expired&&await e.hass.auth.refreshAccessToken();let i=await Nu(e,s,n);return n("reading",0),Iu(e,{file_id:i,...t},n)}function Nu({hass:e},s,t){return new Promise((n,i)=>{let[o,a]=[new XMLHttpRequest,new FormData];a.append("file",s,s.name.replace(/[~/\\]/g,"-").replace(/\.{2,}/g,".")),o.open("POST",e.hassUrl("/api/file_upload")),o.setRequestHeader("Authorization",`Bearer ${e.auth.accessToken}`),o.responseType="json",o.upload.onprogress=p=>t("sending",p.loaded/p.total),o.onloadend=()=>o.status===200?n(o.response.file_id):i(new Error(B("upload_failed",{status:o.status}))),o.send(a)})}function Iu(e,s,t){let{connection:n}=e.hass;return new Promise((i,o)=>{let a=()=>n.removeEventListener("ready",p),p=()=>{a(),o(new Error(B("upload_interrupted")))},d=h=>"progress"in h?t("reading",h.progress):(a(),v.then(w=>w()).catch(()=>{}),"ids"in h?i(h.ids.length):o(h.error)),f=e.message("document/add",s),v=n.subscribeMessage(d,f,{resubscribe:!1});v.catch(o),n.addEventListener("ready",p)})}function sa(e,s,t){let{hass:n}=e,i=s.person?[[s.person,qe(n,s.person)]]:[],o=["",B(s.is_admin?"everyone":"everyone_if_approved")],a=s.is_admin?[o,...Ps(n)]:[...i,o];Yt(e,{title:B("add_title"),body:()=>[Ds(B("text"),"text"),ra(n,t),Ni(B("for"),"person",a)],confirm:z("save"),submit:async p=>{let d=p.person?{scope:"person",type:"preference"}:{scope:"household"},f=await e.call("knowledge/add",{...p,...d});e.tell(B(f.status==="pending"?"added_pending":"added"))}})}function ia(e,s){let t,n=()=>b`<label class="field">
        ${B("file")}
        <input type="file" name="file" accept=".md,.markdown,.txt,.pdf,.docx" required />
      </label>
      ${ra(e.hass,s)} ${t?ju(...t):D}`,i=async({file:o,...a},p)=>{let d=(...f)=>{t=f,p()};try{let f=await na(e,o,a,d);e.tell(B("uploaded",{count:f}))}finally{t=void 0}};Yt(e,{title:B("upload_title"),body:n,confirm:B("upload"),submit:i})}function ju(e,s){return b`<div
    role="progressbar"
    aria-label=${B(e)}
    aria-valuenow=${Math.round(s*100)}
  >
    <p class="quiet">${B(e)} ${at(s)}</p>
    ${Ts(s)}
  </div>`}function ra(e,s){let t=(a,p)=>[...a?[a]:[],["",B("automatic")],...p.filter(([d])=>d!==a?.[0])],n=gn(Tl.map(a=>[a,Tt(a)])),i=s&&[s.subject,Tt(s.subject)],o=s?.topic?[s.topic,e.areas[s.topic]?.name??s.topic]:void 0;return b`<div class="fields">
    ${Ni(B("subject"),"subject",t(i,n))}
    ${Ni(z("area"),"topic",t(o,cn(e)))}
  </div>`}function oa(e,s,t,n){let i=s.filter(f=>Hu(e,f)),o=gn(i.map(({subject:f})=>[f,Tt(f)])),a=i.flatMap(({topics:f})=>f).filter(({topic:f})=>f),p=new Map(a.map(({topic:f,name:v})=>[f??"",v??""])),d=[["",B("in_all")],...gn([...new Map([...p,...cn(e)])])];return Wi(o,d,([f,v],[h,w])=>{let x=i.find(A=>A.subject===f),$=x?.topics.find(A=>(A.topic??"")===h),O=(h?$:x)?.entries??0,L=$?.failures??0,V={subject:f,topic:h,label:h?`${v} · ${w}`:v},k=t?.subject===f&&t.topic===h,j=L?B("gap_text",{count:L}):B("count",{count:O});return b`<button
      class="cell ${L?"gap":O?"known":""}"
      title=${j}
      aria-label="${V.label}: ${j}"
      aria-current=${k}
      @click=${()=>n(k?void 0:V)}
    >
      ${L?b`<small>${B("gap",{count:L})}</small>`:O?Kt(O):""}
    </button>`})}function Hu(e,{subject:s,entries:t,pending:n,sources:i}){return!(!n&&t===i.shipped)||Object.keys(e.states).some(a=>a.startsWith(`${s}.`))}var Cr=["knowledge","rules"],Wu=20,wn=class extends Fe{constructor(){super(...arguments);this.words="";this.map=new ze(this,"knowledge/map",[...Cr,"outcomes","fixes"]);this.entries=new ze(this,"knowledge/list",Cr,()=>({...this.page,subject:this.place?.subject,topic:this.place?.topic}));this.hits=new ze(this,"knowledge/search",Cr,()=>this.words?{query:this.words,limit:Wu}:null)}render(){let t=o=>Object.assign(this,{place:o,offset:0}),n=je(this.map,({subjects:o})=>oa(this.hass,o,this.place,t)),i=b`<div class="stack" style="--gap: 16px">
      ${Dn(B("search"),o=>this.words=o)}
      ${this.place&&!this.words?b`<div>${ve(this.place.label,()=>t(),"tonal",yi)}</div>`:D}
      ${this.words?this.found():this.listed()}
    </div>`;return b`<div class="stack page">
      ${be(B("map"),n,{hint:B("map_hint")})}
      <div class="columns">
        ${be(B("entries"),i,{tools:this.addButton()})} ${this.documents()}
      </div>
    </div>`}addButton(){return!this.status.is_admin&&!this.status.person?D:ve(B("add"),()=>sa(this.session,this.status,this.place),"tonal",$i)}found(){return je(this.hits,({items:t})=>t.length?this.rows(t):b`<p class="muted">${z("no_match")}</p>`)}listed(){return je(this.entries,({items:t,total:n})=>n?[this.rows(t),this.pager(n)]:Et(bi,B("empty"),B("empty_text")))}rows(t){let n=this.status.is_admin,i=o=>this.mayChange({...o,person:o.person??o.proposed_by});return We(t,o=>Jl(this.session,o,n,i(o)))}documents(){let t=(this.entries.data?.documents??[]).map(o=>({...o,id:o.document_id})),n=ve(B("upload"),()=>ia(this.session,this.place),"tonal",bl),i=t.length?We(t,o=>this.document(o)):b`<p class="muted">${B("no_documents")}</p>`;return be(B("documents"),i,{tools:this.status.is_admin?n:D})}document({document_id:t,file_name:n,passages:i}){let o={title:B("forget_document"),text:n,command:"document/remove"},a=()=>jt(this.session,o,{document_id:t});return b`<div class="row">
      <span class="badge plain">${wt(ol)}</span>
      <div class="grow">
        <p>${n}</p>
        <p class="quiet">${B("passages",{count:i})}</p>
      </div>
      ${this.status.is_admin?Ue(B("remove_document"),ks,a):D}
    </div>`}};wn.styles=[it,Vi,Ae`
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
    `],ne([lt()],wn.prototype,"place",2),ne([lt()],wn.prototype,"words",2),wn=ne([Ie("jarvis-learning-knowledge")],wn);var Vu="uplot",Bu="u-hz",Gu="u-vt",qu="u-title",Uu="u-wrap",Ku="u-under",Yu="u-over",Qu="u-axis",Zn="u-off",Ju="u-select",Zu="u-cursor-x",Xu="u-cursor-y",ep="u-cursor-pt",tp="u-legend",np="u-live",sp="u-inline",ip="u-series",rp="u-marker",la="u-label",op="u-value",si="width",ii="height";var aa="bottom",zs="left",Nr="right",to="#000",ca=to+"0",Ir="mousemove",ua="mousedown",jr="mouseup",pa="mouseenter",da="mouseleave",fa="dblclick",lp="resize",ap="scroll",ma="change",Ki="dppxchange",no="--",Hs=typeof window<"u",Gr=Hs?document:null,Ls=Hs?window:null,cp=Hs?navigator:null,de,Bi;function qr(){let e=devicePixelRatio;de!=e&&(de=e,Bi&&Kr(ma,Bi,qr),Bi=matchMedia(`(min-resolution: ${de-.001}dppx) and (max-resolution: ${de+.001}dppx)`),Xn(ma,Bi,qr),Ls.dispatchEvent(new CustomEvent(Ki)))}function Dt(e,s){if(s!=null){let t=e.classList;!t.contains(s)&&t.add(s)}}function Ur(e,s){let t=e.classList;t.contains(s)&&t.remove(s)}function Te(e,s,t){e.style[s]=t+"px"}function Qt(e,s,t,n){let i=Gr.createElement(e);return s!=null&&Dt(i,s),t?.insertBefore(i,n),i}function Ht(e,s){return Qt("div",e,s)}var ha=new WeakMap;function un(e,s,t,n,i){let o="translate("+s+"px,"+t+"px)",a=ha.get(e);o!=a&&(e.style.transform=o,ha.set(e,o),s<0||t<0||s>n||t>i?Dt(e,Zn):Ur(e,Zn))}var ga=new WeakMap;function wa(e,s,t){let n=s+t,i=ga.get(e);n!=i&&(ga.set(e,n),e.style.background=s,e.style.borderColor=t)}var va=new WeakMap;function ba(e,s,t,n){let i=s+""+t,o=va.get(e);i!=o&&(va.set(e,i),e.style.height=t+"px",e.style.width=s+"px",e.style.marginLeft=n?-s/2+"px":0,e.style.marginTop=n?-t/2+"px":0)}var so={passive:!0},up={...so,capture:!0};function Xn(e,s,t,n){s.addEventListener(e,t,n?up:so)}function Kr(e,s,t,n){s.removeEventListener(e,t,so)}Hs&&qr();function Jt(e,s,t,n){let i;t=t||0,n=n||s.length-1;let o=n<=2147483647;for(;n-t>1;)i=o?t+n>>1:Pt((t+n)/2),s[i]<e?t=i:n=i;return e-s[t]<=s[n]-e?t:n}function Ua(e){return(t,n,i)=>{let o=-1,a=-1;for(let p=n;p<=i;p++)if(e(t[p])){o=p;break}for(let p=i;p>=n;p--)if(e(t[p])){a=p;break}return[o,a]}}var Ka=e=>e!=null,Ya=e=>e!=null&&e>0,Ji=Ua(Ka),pp=Ua(Ya);function dp(e,s,t,n=0,i=!1){let o=i?pp:Ji,a=i?Ya:Ka;[s,t]=o(e,s,t);let p=e[s],d=e[s];if(s>-1)if(n==1)p=e[s],d=e[t];else if(n==-1)p=e[t],d=e[s];else for(let f=s;f<=t;f++){let v=e[f];a(v)&&(v<p?p=v:v>d&&(d=v))}return[p??ye,d??-ye]}function Zi(e,s,t,n){let i=xa(e),o=xa(s);e==s&&(i==-1?(e*=t,s/=t):(e/=t,s*=t));let a=t==10?vn:Qa,p=i==1?Pt:Wt,d=o==1?Wt:Pt,f=p(a(Ye(e))),v=d(a(Ye(s))),h=Cs(t,f),w=Cs(t,v);return t==10&&(f<0&&(h=_e(h,-f)),v<0&&(w=_e(w,-v))),n||t==2?(e=h*i,s=w*o):(e=ec(e,h),s=Xi(s,w)),[e,s]}function io(e,s,t,n){let i=Zi(e,s,t,n);return e==0&&(i[0]=0),s==0&&(i[1]=0),i}var ro=.1,ya={mode:3,pad:ro},oi={pad:0,soft:null,mode:0},fp={min:oi,max:oi};function Yi(e,s,t,n){return er(t)?_a(e,s,t):(oi.pad=t,oi.soft=n?0:null,oi.mode=n?3:0,_a(e,s,fp))}function ue(e,s){return e??s}function mp(e,s,t){for(s=ue(s,0),t=ue(t,e.length-1);s<=t;){if(e[s]!=null)return!0;s++}return!1}function _a(e,s,t){let n=t.min,i=t.max,o=ue(n.pad,0),a=ue(i.pad,0),p=ue(n.hard,-ye),d=ue(i.hard,ye),f=ue(n.soft,ye),v=ue(i.soft,-ye),h=ue(n.mode,0),w=ue(i.mode,0),x=s-e,$=vn(x),O=vt(Ye(e),Ye(s)),L=vn(O),V=Ye(L-$);(x<1e-24||V>10)&&(x=0,(e==0||s==0)&&(x=1e-24,h==2&&f!=ye&&(o=0),w==2&&v!=-ye&&(a=0)));let k=x||O||1e3,j=vn(k),A=Cs(10,Pt(j)),Z=k*(x==0?e==0?.1:1:o),F=_e(ec(e-Z,A/10),24),ee=e>=f&&(h==1||h==3&&F<=f||h==2&&F>=f)?f:ye,Y=vt(p,F<ee&&e>=ee?ee:Zt(ee,F)),ie=k*(x==0?s==0?.1:1:a),K=_e(Xi(s+ie,A/10),24),T=s<=v&&(w==1||w==3&&K>=v||w==2&&K<=v)?v:-ye,J=Zt(d,K>T&&s<=T?T:vt(T,K));return Y==J&&Y==0&&(J=100),[Y,J]}var hp=new Intl.NumberFormat(Hs?cp.language:"en-US"),oo=e=>hp.format(e),Ot=Math,Ui=Ot.PI,Ye=Ot.abs,Pt=Ot.floor,Ke=Ot.round,Wt=Ot.ceil,Zt=Ot.min,vt=Ot.max,Cs=Ot.pow,xa=Ot.sign,vn=Ot.log10,Qa=Ot.log2,gp=(e,s=1)=>Ot.sinh(e)*s,Hr=(e,s=1)=>Ot.asinh(e/s),ye=1/0;function ka(e){return(vn((e^e>>31)-(e>>31))|0)+1}function Yr(e,s,t){return Zt(vt(e,s),t)}function Ja(e){return typeof e=="function"}function re(e){return Ja(e)?e:()=>e}var wp=()=>{},Za=e=>e,Xa=(e,s)=>s,vp=e=>null,Sa=e=>!0,$a=(e,s)=>e==s,bp=/\.\d*?(?=9{6,}|0{6,})/gm,es=e=>{if(nc(e)||Mn.has(e))return e;let s=`${e}`,t=s.match(bp);if(t==null)return e;let n=t[0].length-1;if(s.indexOf("e-")!=-1){let[i,o]=s.split("e");return+`${es(i)}e${o}`}return _e(e,n)};function Qn(e,s){return es(_e(es(e/s))*s)}function Xi(e,s){return es(Wt(es(e/s))*s)}function ec(e,s){return es(Pt(es(e/s))*s)}function _e(e,s=0){if(nc(e))return e;let t=10**s,n=e*t*(1+Number.EPSILON);return Ke(n)/t}var Mn=new Map;function tc(e){return((""+e).split(".")[1]||"").length}function ai(e,s,t,n){let i=[],o=n.map(tc);for(let a=s;a<t;a++){let p=Ye(a),d=_e(Cs(e,a),p);for(let f=0;f<n.length;f++){let v=e==10?+`${n[f]}e${a}`:n[f]*d,h=(a>=0?0:p)+(a>=o[f]?0:o[f]),w=e==10?v:_e(v,h);i.push(w),Mn.set(w,h)}}return i}var li={},lo=[],Ns=[null,null],On=Array.isArray,nc=Number.isInteger,yp=e=>e===void 0;function Aa(e){return typeof e=="string"}function er(e){let s=!1;if(e!=null){let t=e.constructor;s=t==null||t==Object}return s}function _p(e){return e!=null&&typeof e=="object"}var xp=Object.getPrototypeOf(Uint8Array),sc="__proto__";function Is(e,s=er){let t;if(On(e)){let n=e.find(i=>i!=null);if(On(n)||s(n)){t=Array(e.length);for(let i=0;i<e.length;i++)t[i]=Is(e[i],s)}else t=e.slice()}else if(e instanceof xp)t=e.slice();else if(s(e)){t={};for(let n in e)n!=sc&&(t[n]=Is(e[n],s))}else t=e;return t}function Ve(e){let s=arguments;for(let t=1;t<s.length;t++){let n=s[t];for(let i in n)i!=sc&&(er(e[i])?Ve(e[i],Is(n[i])):e[i]=Is(n[i]))}return e}var kp=0,Sp=1,$p=2;function Ap(e,s,t){for(let n=0,i,o=-1;n<s.length;n++){let a=s[n];if(a>o){for(i=a-1;i>=0&&e[i]==null;)e[i--]=null;for(i=a+1;i<t&&e[i]==null;)e[o=i++]=null}}}function Tp(e,s){if(Pp(e)){let a=e[0].slice();for(let p=1;p<e.length;p++)a.push(...e[p].slice(1));return Op(a[0])||(a=Dp(a)),a}let t=new Set;for(let a=0;a<e.length;a++){let d=e[a][0],f=d.length;for(let v=0;v<f;v++)t.add(d[v])}let n=[Array.from(t).sort((a,p)=>a-p)],i=n[0].length,o=new Map;for(let a=0;a<i;a++)o.set(n[0][a],a);for(let a=0;a<e.length;a++){let p=e[a],d=p[0];for(let f=1;f<p.length;f++){let v=p[f],h=Array(i).fill(void 0),w=s?s[a][f]:Sp,x=[];for(let $=0;$<v.length;$++){let O=v[$],L=o.get(d[$]);O===null?w!=kp&&(h[L]=O,w==$p&&x.push(L)):h[L]=O}Ap(h,x,i),n.push(h)}}return n}var Ep=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function Dp(e){let s=e[0],t=s.length,n=Array(t);for(let o=0;o<n.length;o++)n[o]=o;n.sort((o,a)=>s[o]-s[a]);let i=[];for(let o=0;o<e.length;o++){let a=e[o],p=Array(t);for(let d=0;d<t;d++)p[d]=a[n[d]];i.push(p)}return i}function Pp(e){let s=e[0][0],t=s.length;for(let n=1;n<e.length;n++){let i=e[n][0];if(i.length!=t)return!1;if(i!=s){for(let o=0;o<t;o++)if(i[o]!=s[o])return!1}}return!0}function Op(e,s=100){let t=e.length;if(t<=1)return!0;let n=0,i=t-1;for(;n<=i&&e[n]==null;)n++;for(;i>=n&&e[i]==null;)i--;if(i<=n)return!0;let o=vt(1,Pt((i-n+1)/s));for(let a=e[n],p=n+o;p<=i;p+=o){let d=e[p];if(d!=null){if(d<=a)return!1;a=d}}return!0}var ic=["January","February","March","April","May","June","July","August","September","October","November","December"],rc=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function oc(e){return e.slice(0,3)}var Mp=rc.map(oc),Rp=ic.map(oc),zp={MMMM:ic,MMM:Rp,WWWW:rc,WWW:Mp};function ni(e){return(e<10?"0":"")+e}function Fp(e){return(e<10?"00":e<100?"0":"")+e}var Lp={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,s)=>s.MMMM[e.getMonth()],MMM:(e,s)=>s.MMM[e.getMonth()],MM:e=>ni(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>ni(e.getDate()),D:e=>e.getDate(),WWWW:(e,s)=>s.WWWW[e.getDay()],WWW:(e,s)=>s.WWW[e.getDay()],HH:e=>ni(e.getHours()),H:e=>e.getHours(),h:e=>{let s=e.getHours();return s==0?12:s>12?s-12:s},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>ni(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>ni(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>Fp(e.getMilliseconds())};function ao(e,s){s=s||zp;let t=[],n=/\{([a-z]+)\}|[^{]+/gi,i;for(;i=n.exec(e);)t.push(i[0][0]=="{"?Lp[i[1]]:i[0]);return o=>{let a="";for(let p=0;p<t.length;p++)a+=typeof t[p]=="string"?t[p]:t[p](o,s);return a}}var Cp=new Intl.DateTimeFormat().resolvedOptions().timeZone;function Np(e,s){let t;return s=="UTC"||s=="Etc/UTC"?t=new Date(+e+e.getTimezoneOffset()*6e4):s==Cp?t=e:(t=new Date(e.toLocaleString("en-US",{timeZone:s})),t.setMilliseconds(e.getMilliseconds())),t}var lc=e=>e%1==0,Qi=[1,2,2.5,5],Ip=ai(10,-32,0,Qi),ac=ai(10,0,32,Qi),jp=ac.filter(lc),Jn=Ip.concat(ac),co=`
`,cc="{YYYY}",Ta=co+cc,uc="{M}/{D}",ri=co+uc,Gi=ri+"/{YY}",pc="{aa}",Hp="{h}:{mm}",Fs=Hp+pc,Ea=co+Fs,Da=":{ss}",me=null;function dc(e){let s=e*1e3,t=s*60,n=t*60,i=n*24,o=i*30,a=i*365,d=(e==1?ai(10,0,3,Qi).filter(lc):ai(10,-3,0,Qi)).concat([s,s*5,s*10,s*15,s*30,t,t*5,t*10,t*15,t*30,n,n*2,n*3,n*4,n*6,n*8,n*12,i,i*2,i*3,i*4,i*5,i*6,i*7,i*8,i*9,i*10,i*15,o,o*2,o*3,o*4,o*6,a,a*2,a*5,a*10,a*25,a*50,a*100]),f=[[a,cc,me,me,me,me,me,me,1],[i*28,"{MMM}",Ta,me,me,me,me,me,1],[i,uc,Ta,me,me,me,me,me,1],[n,"{h}"+pc,Gi,me,ri,me,me,me,1],[t,Fs,Gi,me,ri,me,me,me,1],[s,Da,Gi+" "+Fs,me,ri+" "+Fs,me,Ea,me,1],[e,Da+".{fff}",Gi+" "+Fs,me,ri+" "+Fs,me,Ea,me,1]];function v(h){return(w,x,$,O,L,V)=>{let k=[],j=L>=a,A=L>=o&&L<a,Z=h($),F=_e(Z*e,3),ee=Wr(Z.getFullYear(),j?0:Z.getMonth(),A||j?1:Z.getDate()),Y=_e(ee*e,3);if(A||j){let ie=A?L/o:0,K=j?L/a:0,T=F==Y?F:_e(Wr(ee.getFullYear()+K,ee.getMonth()+ie,1)*e,3),J=new Date(Ke(T/e)),C=J.getFullYear(),q=J.getMonth();for(let W=0;T<=O;W++){let oe=Wr(C+K*W,q+ie*W,1),H=oe-h(_e(oe*e,3));T=_e((+oe+H)*e,3),T<=O&&k.push(T)}}else{let ie=L>=i?i:L,K=Pt($)-Pt(F),T=Y+K+Xi(F-Y,ie);k.push(T);let J=h(T),C=J.getHours()+J.getMinutes()/t+J.getSeconds()/n,q=L/n,W=w.axes[x]._space,oe=V/W;for(;T=_e(T+L,e==1?0:3),!(T>O);)if(q>1){let H=Pt(_e(C+q,6))%24,le=h(T).getHours()-H;le>1&&(le=-1),T-=le*n,C=(C+q)%24;let he=k[k.length-1];_e((T-he)/L,3)*oe>=.7&&k.push(T)}else k.push(T)}return k}}return[d,f,v]}var[Wp,Vp,Bp]=dc(1),[Gp,qp,Up]=dc(.001);ai(2,-53,53,[1]);function Pa(e,s){return e.map(t=>t.map((n,i)=>i==0||i==8||n==null?n:s(i==1||t[8]==0?n:t[1]+n)))}function Oa(e,s){return(t,n,i,o,a)=>{let p=s.find($=>a>=$[0])||s[s.length-1],d,f,v,h,w,x;return n.map($=>{let O=e($),L=O.getFullYear(),V=O.getMonth(),k=O.getDate(),j=O.getHours(),A=O.getMinutes(),Z=O.getSeconds(),F=L!=d&&p[2]||V!=f&&p[3]||k!=v&&p[4]||j!=h&&p[5]||A!=w&&p[6]||Z!=x&&p[7]||p[1];return d=L,f=V,v=k,h=j,w=A,x=Z,F(O)})}}function Kp(e,s){let t=ao(s);return(n,i,o,a,p)=>i.map(d=>t(e(d)))}function Wr(e,s,t){return new Date(e,s,t)}function Ma(e,s){return s(e)}var Yp="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function Ra(e,s){return(t,n,i,o)=>o==null?no:s(e(n))}function Qp(e,s){let t=e.series[s];return t.width?t.stroke(e,s):t.points.width?t.points.stroke(e,s):null}function Jp(e,s){return e.series[s].fill(e,s)}var Zp={show:!0,live:!0,isolate:!1,mount:wp,markers:{show:!0,width:2,stroke:Qp,fill:Jp,dash:"solid"},idx:null,idxs:null,values:[]};function Xp(e,s){let t=e.cursor.points,n=Ht(),i=t.size(e,s);Te(n,si,i),Te(n,ii,i);let o=i/-2;Te(n,"marginLeft",o),Te(n,"marginTop",o);let a=t.width(e,s,i);return a&&Te(n,"borderWidth",a),n}function ed(e,s){let t=e.series[s].points;return t._fill||t._stroke}function td(e,s){let t=e.series[s].points;return t._stroke||t._fill}function nd(e,s){return e.series[s].points.size}var Vr=[0,0];function sd(e,s,t){return Vr[0]=s,Vr[1]=t,Vr}function qi(e,s,t,n=!0){return i=>{i.button==0&&(!n||i.target==s)&&t(i)}}function Br(e,s,t,n=!0){return i=>{(!n||i.target==s)&&t(i)}}var id={show:!0,x:!0,y:!0,lock:!1,move:sd,points:{one:!1,show:Xp,size:nd,width:0,stroke:td,fill:ed},bind:{mousedown:qi,mouseup:qi,click:qi,dblclick:qi,mousemove:Br,mouseleave:Br,mouseenter:Br},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,s)=>{s.stopPropagation(),s.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,s,t,n,i)=>n-i,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},fc={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},uo=Ve({},fc,{filter:Xa}),mc=Ve({},uo,{size:10}),hc=Ve({},fc,{show:!1}),po='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',gc="bold "+po,wc=1.5,za={show:!0,scale:"x",stroke:to,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:gc,side:2,grid:uo,ticks:mc,border:hc,font:po,lineGap:wc,rotate:0},rd="Value",od="Time",Fa={show:!0,scale:"x",auto:!1,sorted:1,min:ye,max:-ye,idxs:[]};function ld(e,s,t,n,i){return s.map(o=>o==null?"":oo(o))}function ad(e,s,t,n,i,o,a){let p=[],d=Mn.get(i)||0;t=a?t:_e(Xi(t,i),d);for(let f=t;f<=n;f=_e(f+i,d))p.push(Object.is(f,-0)?0:f);return p}function Qr(e,s,t,n,i,o,a){let p=[],d=e.scales[e.axes[s].scale].log,f=d==10?vn:Qa,v=Pt(f(t));i=Cs(d,v),d==10&&(i=Jn[Jt(i,Jn)]);let h=t,w=i*d;d==10&&(w=Jn[Jt(w,Jn)]);do p.push(h),h=h+i,d==10&&!Mn.has(h)&&(h=_e(h,Mn.get(i))),h>=w&&(i=h,w=i*d,d==10&&(w=Jn[Jt(w,Jn)]));while(h<=n);return p}function cd(e,s,t,n,i,o,a){let d=e.scales[e.axes[s].scale].asinh,f=n>d?Qr(e,s,vt(d,t),n,i):[d],v=n>=0&&t<=0?[0]:[];return(t<-d?Qr(e,s,vt(d,-n),-t,i):[d]).reverse().map(w=>-w).concat(v,f)}var vc=/./,ud=/[12357]/,pd=/[125]/,La=/1/,Jr=(e,s,t,n)=>e.map((i,o)=>s==4&&i==0||o%n==0&&t.test(i.toExponential()[i<0?1:0])?i:null);function dd(e,s,t,n,i){let o=e.axes[t],a=o.scale,p=e.scales[a],d=e.valToPos,f=o._space,v=d(10,a),h=d(9,a)-v>=f?vc:d(7,a)-v>=f?ud:d(5,a)-v>=f?pd:La;if(h==La){let w=Ye(d(1,a)-v);if(w<f)return Jr(s.slice().reverse(),p.distr,h,Wt(f/w)).reverse()}return Jr(s,p.distr,h,1)}function fd(e,s,t,n,i){let o=e.axes[t],a=o.scale,p=o._space,d=e.valToPos,f=Ye(d(1,a)-d(2,a));return f<p?Jr(s.slice().reverse(),3,vc,Wt(p/f)).reverse():s}function md(e,s,t,n){return n==null?no:s==null?"":oo(s)}var Ca={show:!0,scale:"y",stroke:to,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:gc,side:3,grid:uo,ticks:mc,border:hc,font:po,lineGap:wc,rotate:0};function hd(e,s){let t=3+(e||1)*2;return _e(t*s,3)}function gd(e,s){let{scale:t,idxs:n}=e.series[0],i=e._data[0],o=e.valToPos(i[n[0]],t,!0),a=e.valToPos(i[n[1]],t,!0),p=Ye(a-o),d=e.series[s],f=p/(d.points.space*de);return n[1]-n[0]<=f}var Na={scale:null,auto:!0,sorted:0,min:ye,max:-ye},bc=(e,s,t,n,i)=>i,Ia={show:!0,auto:!0,sorted:0,gaps:bc,alpha:1,facets:[Ve({},Na,{scale:"x"}),Ve({},Na,{scale:"y"})]},ja={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:bc,alpha:1,points:{show:gd,filter:null},values:null,min:ye,max:-ye,idxs:[],path:null,clip:null};function wd(e,s,t,n,i){return t/10}var yc={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},vd=Ve({},yc,{time:!1,ori:1}),Ha={};function _c(e,s){let t=Ha[e];return t||(t={key:e,plots:[],sub(n){t.plots.push(n)},unsub(n){t.plots=t.plots.filter(i=>i!=n)},pub(n,i,o,a,p,d,f){for(let v=0;v<t.plots.length;v++)t.plots[v]!=i&&t.plots[v].pub(n,i,o,a,p,d,f)}},e!=null&&(Ha[e]=t)),t}var js=1,Zr=2;function ts(e,s,t){let n=e.mode,i=e.series[s],o=n==2?e._data[s]:e._data,a=e.scales,p=e.bbox,d=o[0],f=n==2?o[1]:o[s],v=n==2?a[i.facets[0].scale]:a[e.series[0].scale],h=n==2?a[i.facets[1].scale]:a[i.scale],w=p.left,x=p.top,$=p.width,O=p.height,L=e.valToPosH,V=e.valToPosV;return v.ori==0?t(i,d,f,v,h,L,V,w,x,$,O,nr,Ws,ir,kc,$c):t(i,d,f,v,h,V,L,x,w,O,$,sr,Vs,ho,Sc,Ac)}function fo(e,s){let t=0,n=0,i=ue(e.bands,lo);for(let o=0;o<i.length;o++){let a=i[o];a.series[0]==s?t=a.dir:a.series[1]==s&&(a.dir==1?n|=1:n|=2)}return[t,n==1?-1:n==2?1:n==3?2:0]}function bd(e,s,t,n,i){let o=e.mode,a=e.series[s],p=o==2?a.facets[1].scale:a.scale,d=e.scales[p];return i==-1?d.min:i==1?d.max:d.distr==3?d.dir==1?d.min:d.max:0}function bn(e,s,t,n,i,o){return ts(e,s,(a,p,d,f,v,h,w,x,$,O,L)=>{let V=a.pxRound,k=f.dir*(f.ori==0?1:-1),j=f.ori==0?Ws:Vs,A,Z;k==1?(A=t,Z=n):(A=n,Z=t);let F=V(h(p[A],f,O,x)),ee=V(w(d[A],v,L,$)),Y=V(h(p[Z],f,O,x)),ie=V(w(o==1?v.max:v.min,v,L,$)),K=new Path2D(i);return j(K,Y,ie),j(K,F,ie),j(K,F,ee),K})}function tr(e,s,t,n,i,o){let a=null;if(e.length>0){a=new Path2D;let p=s==0?ir:ho,d=t;for(let h=0;h<e.length;h++){let w=e[h];if(w[1]>w[0]){let x=w[0]-d;x>0&&p(a,d,n,x,n+o),d=w[1]}}let f=t+i-d,v=10;f>0&&p(a,d,n-v/2,f,n+o+v)}return a}function yd(e,s,t){let n=e[e.length-1];n&&n[0]==s?n[1]=t:e.push([s,t])}function mo(e,s,t,n,i,o,a){let p=[],d=e.length;for(let f=i==1?t:n;f>=t&&f<=n;f+=i)if(s[f]===null){let h=f,w=f;if(i==1)for(;++f<=n&&s[f]===null;)w=f;else for(;--f>=t&&s[f]===null;)w=f;let x=o(e[h]),$=w==h?x:o(e[w]),O=h-i;x=a<=0&&O>=0&&O<d?o(e[O]):x;let V=w+i;$=a>=0&&V>=0&&V<d?o(e[V]):$,$>=x&&p.push([x,$])}return p}function Wa(e){return e==0?Za:e==1?Ke:s=>Qn(s,e)}function xc(e){let s=e==0?nr:sr,t=e==0?(i,o,a,p,d,f)=>{i.arcTo(o,a,p,d,f)}:(i,o,a,p,d,f)=>{i.arcTo(a,o,d,p,f)},n=e==0?(i,o,a,p,d)=>{i.rect(o,a,p,d)}:(i,o,a,p,d)=>{i.rect(a,o,d,p)};return(i,o,a,p,d,f=0,v=0)=>{f==0&&v==0?n(i,o,a,p,d):(f=Zt(f,p/2,d/2),v=Zt(v,p/2,d/2),s(i,o+f,a),t(i,o+p,a,o+p,a+d,f),t(i,o+p,a+d,o,a+d,v),t(i,o,a+d,o,a,v),t(i,o,a,o+p,a,f),i.closePath())}}var nr=(e,s,t)=>{e.moveTo(s,t)},sr=(e,s,t)=>{e.moveTo(t,s)},Ws=(e,s,t)=>{e.lineTo(s,t)},Vs=(e,s,t)=>{e.lineTo(t,s)},ir=xc(0),ho=xc(1),kc=(e,s,t,n,i,o)=>{e.arc(s,t,n,i,o)},Sc=(e,s,t,n,i,o)=>{e.arc(t,s,n,i,o)},$c=(e,s,t,n,i,o,a)=>{e.bezierCurveTo(s,t,n,i,o,a)},Ac=(e,s,t,n,i,o,a)=>{e.bezierCurveTo(t,s,i,n,a,o)};function Tc(e){return(s,t,n,i,o)=>ts(s,t,(a,p,d,f,v,h,w,x,$,O,L)=>{let{pxRound:V,points:k}=a,j,A;f.ori==0?(j=nr,A=kc):(j=sr,A=Sc);let Z=_e(k.width*de,3),F=(k.size-k.width)/2*de,ee=_e(F*2,3),Y=new Path2D,ie=new Path2D,{left:K,top:T,width:J,height:C}=s.bbox;ir(ie,K-ee,T-ee,J+ee*2,C+ee*2);let q=W=>{if(d[W]!=null){let oe=V(h(p[W],f,O,x)),H=V(w(d[W],v,L,$));j(Y,oe+F,H),A(Y,oe,H,F,0,Ui*2)}};if(o)o.forEach(q);else for(let W=n;W<=i;W++)q(W);return{stroke:Z>0?Y:null,fill:Y,clip:ie,flags:js|Zr}})}function Ec(e){return(s,t,n,i,o,a)=>{n!=i&&(o!=n&&a!=n&&e(s,t,n),o!=i&&a!=i&&e(s,t,i),e(s,t,a))}}var _d=Ec(Ws),xd=Ec(Vs);function Dc(e){let s=ue(e?.alignGaps,0);return(t,n,i,o)=>ts(t,n,(a,p,d,f,v,h,w,x,$,O,L)=>{[i,o]=Ji(d,i,o);let V=a.pxRound,k=C=>V(h(C,f,O,x)),j=C=>V(w(C,v,L,$)),A,Z;f.ori==0?(A=Ws,Z=_d):(A=Vs,Z=xd);let F=f.dir*(f.ori==0?1:-1),ee={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:js},Y=ee.stroke,ie=!1;if(o-i>=O*4){let C=N=>t.posToVal(N,f.key,!0),q=null,W=null,oe,H,bt,Ee=k(p[F==1?i:o]),le=k(p[i]),he=k(p[o]),te=C(F==1?le+1:he-1);for(let N=F==1?i:o;N>=i&&N<=o;N+=F){let Be=p[N],De=(F==1?Be<te:Be>te)?Ee:k(Be),fe=d[N];De==Ee?fe!=null?(H=fe,q==null?(A(Y,De,j(H)),oe=q=W=H):H<q?q=H:H>W&&(W=H)):fe===null&&(ie=!0):(q!=null&&Z(Y,Ee,j(q),j(W),j(oe),j(H)),fe!=null?(H=fe,A(Y,De,j(H)),q=W=oe=H):(q=W=null,fe===null&&(ie=!0)),Ee=De,te=C(Ee+F))}q!=null&&q!=W&&bt!=Ee&&Z(Y,Ee,j(q),j(W),j(oe),j(H))}else for(let C=F==1?i:o;C>=i&&C<=o;C+=F){let q=d[C];q===null?ie=!0:q!=null&&A(Y,k(p[C]),j(q))}let[T,J]=fo(t,n);if(a.fill!=null||T!=0){let C=ee.fill=new Path2D(Y),q=a.fillTo(t,n,a.min,a.max,T),W=j(q),oe=k(p[i]),H=k(p[o]);F==-1&&([H,oe]=[oe,H]),A(C,H,W),A(C,oe,W)}if(!a.spanGaps){let C=[];ie&&C.push(...mo(p,d,i,o,F,k,s)),ee.gaps=C=a.gaps(t,n,i,o,C),ee.clip=tr(C,f.ori,x,$,O,L)}return J!=0&&(ee.band=J==2?[bn(t,n,i,o,Y,-1),bn(t,n,i,o,Y,1)]:bn(t,n,i,o,Y,J)),ee})}function kd(e){let s=ue(e.align,1),t=ue(e.ascDesc,!1),n=ue(e.alignGaps,0),i=ue(e.extend,!1);return(o,a,p,d)=>ts(o,a,(f,v,h,w,x,$,O,L,V,k,j)=>{[p,d]=Ji(h,p,d);let A=f.pxRound,{left:Z,width:F}=o.bbox,ee=le=>A($(le,w,k,L)),Y=le=>A(O(le,x,j,V)),ie=w.ori==0?Ws:Vs,K={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:js},T=K.stroke,J=w.dir*(w.ori==0?1:-1),C=Y(h[J==1?p:d]),q=ee(v[J==1?p:d]),W=q,oe=q;i&&s==-1&&(oe=Z,ie(T,oe,C)),ie(T,q,C);for(let le=J==1?p:d;le>=p&&le<=d;le+=J){let he=h[le];if(he==null)continue;let te=ee(v[le]),N=Y(he);s==1?ie(T,te,C):ie(T,W,N),ie(T,te,N),C=N,W=te}let H=W;i&&s==1&&(H=Z+F,ie(T,H,C));let[bt,Ee]=fo(o,a);if(f.fill!=null||bt!=0){let le=K.fill=new Path2D(T),he=f.fillTo(o,a,f.min,f.max,bt),te=Y(he);ie(le,H,te),ie(le,oe,te)}if(!f.spanGaps){let le=[];le.push(...mo(v,h,p,d,J,ee,n));let he=f.width*de/2,te=t||s==1?he:-he,N=t||s==-1?-he:he;le.forEach(Be=>{Be[0]+=te,Be[1]+=N}),K.gaps=le=f.gaps(o,a,p,d,le),K.clip=tr(le,w.ori,L,V,k,j)}return Ee!=0&&(K.band=Ee==2?[bn(o,a,p,d,T,-1),bn(o,a,p,d,T,1)]:bn(o,a,p,d,T,Ee)),K})}function Va(e,s,t,n,i,o,a=ye){if(e.length>1){let p=null;for(let d=0,f=1/0;d<e.length;d++)if(s[d]!==void 0){if(p!=null){let v=Ye(e[d]-e[p]);v<f&&(f=v,a=Ye(t(e[d],n,i,o)-t(e[p],n,i,o)))}p=d}}return a}function Sd(e){e=e||li;let s=ue(e.size,[.6,ye,1]),t=e.align||0,n=e.gap||0,i=e.radius;i=i==null?[0,0]:typeof i=="number"?[i,0]:i;let o=re(i),a=1-s[0],p=ue(s[1],ye),d=ue(s[2],1),f=ue(e.disp,li),v=ue(e.each,x=>{}),{fill:h,stroke:w}=f;return(x,$,O,L)=>ts(x,$,(V,k,j,A,Z,F,ee,Y,ie,K,T)=>{let J=V.pxRound,C=t,q=n*de,W=p*de,oe=d*de,H,bt;A.ori==0?[H,bt]=o(x,$):[bt,H]=o(x,$);let Ee=A.dir*(A.ori==0?1:-1),le=A.ori==0?ir:ho,he=A.ori==0?v:(M,xe,Ge,ls,Nn,en,In)=>{v(M,xe,Ge,Nn,ls,In,en)},te=ue(x.bands,lo).find(M=>M.series[0]==$),N=te!=null?te.dir:0,Be=V.fillTo(x,$,V.min,V.max,N),dt=J(ee(Be,Z,T,ie)),De,fe,Vt,xt=K,Re=J(V.width*de),Xt=!1,pn=null,Mt=null,yn=null,is=null;h!=null&&(Re==0||w!=null)&&(Xt=!0,pn=h.values(x,$,O,L),Mt=new Map,new Set(pn).forEach(M=>{M!=null&&Mt.set(M,new Path2D)}),Re>0&&(yn=w.values(x,$,O,L),is=new Map,new Set(yn).forEach(M=>{M!=null&&is.set(M,new Path2D)})));let{x0:rs,size:Gs}=f;if(rs!=null&&Gs!=null){C=1,k=rs.values(x,$,O,L),rs.unit==2&&(k=k.map(Ge=>x.posToVal(Y+Ge*K,A.key,!0)));let M=Gs.values(x,$,O,L);Gs.unit==2?fe=M[0]*K:fe=F(M[0],A,K,Y)-F(0,A,K,Y),xt=Va(k,j,F,A,K,Y,xt),Vt=xt-fe+q}else xt=Va(k,j,F,A,K,Y,xt),Vt=xt*a+q,fe=xt-Vt;Vt<1&&(Vt=0),Re>=fe/2&&(Re=0),Vt<5&&(J=Za);let ci=Vt>0,Ln=xt-Vt-(ci?Re:0);fe=J(Yr(Ln,oe,W)),De=(C==0?fe/2:C==Ee?0:fe)-C*Ee*((C==0?q/2:0)+(ci?Re/2:0));let ft={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},os=Xt?null:new Path2D,dn=null;if(te!=null)dn=x.data[te.series[1]];else{let{y0:M,y1:xe}=f;M!=null&&xe!=null&&(j=xe.values(x,$,O,L),dn=M.values(x,$,O,L))}let Cn=H*fe,Q=bt*fe;for(let M=Ee==1?O:L;M>=O&&M<=L;M+=Ee){let xe=j[M];if(xe==null)continue;if(dn!=null){let yt=dn[M]??0;if(xe-yt==0)continue;dt=ee(yt,Z,T,ie)}let Ge=A.distr!=2||f!=null?k[M]:M,ls=F(Ge,A,K,Y),Nn=ee(ue(xe,Be),Z,T,ie),en=J(ls-De),In=J(vt(Nn,dt)),kt=J(Zt(Nn,dt)),Rt=In-kt;if(xe!=null){let yt=xe<0?Q:Cn,Bt=xe<0?Cn:Q;Xt?(Re>0&&yn[M]!=null&&le(is.get(yn[M]),en,kt+Pt(Re/2),fe,vt(0,Rt-Re),yt,Bt),pn[M]!=null&&le(Mt.get(pn[M]),en,kt+Pt(Re/2),fe,vt(0,Rt-Re),yt,Bt)):le(os,en,kt+Pt(Re/2),fe,vt(0,Rt-Re),yt,Bt),he(x,$,M,en-Re/2,kt,fe+Re,Rt)}}return Re>0?ft.stroke=Xt?is:os:Xt||(ft._fill=V.width==0?V._fill:V._stroke??V._fill,ft.width=0),ft.fill=Xt?Mt:os,ft})}function $d(e,s){let t=ue(s?.alignGaps,0);return(n,i,o,a)=>ts(n,i,(p,d,f,v,h,w,x,$,O,L,V)=>{[o,a]=Ji(f,o,a);let k=p.pxRound,j=H=>k(w(H,v,L,$)),A=H=>k(x(H,h,V,O)),Z,F,ee;v.ori==0?(Z=nr,ee=Ws,F=$c):(Z=sr,ee=Vs,F=Ac);let Y=v.dir*(v.ori==0?1:-1),ie=j(d[Y==1?o:a]),K=ie,T=[],J=[];for(let H=Y==1?o:a;H>=o&&H<=a;H+=Y)if(f[H]!=null){let Ee=d[H],le=j(Ee);T.push(K=le),J.push(A(f[H]))}let C={stroke:e(T,J,Z,ee,F,k),fill:null,clip:null,band:null,gaps:null,flags:js},q=C.stroke,[W,oe]=fo(n,i);if(p.fill!=null||W!=0){let H=C.fill=new Path2D(q),bt=p.fillTo(n,i,p.min,p.max,W),Ee=A(bt);ee(H,K,Ee),ee(H,ie,Ee)}if(!p.spanGaps){let H=[];H.push(...mo(d,f,o,a,Y,j,t)),C.gaps=H=p.gaps(n,i,o,a,H),C.clip=tr(H,v.ori,$,O,L,V)}return oe!=0&&(C.band=oe==2?[bn(n,i,o,a,q,-1),bn(n,i,o,a,q,1)]:bn(n,i,o,a,q,oe)),C})}function Ad(e){return $d(Td,e)}function Td(e,s,t,n,i,o){let a=e.length;if(a<2)return null;let p=new Path2D;if(t(p,e[0],s[0]),a==2)n(p,e[1],s[1]);else{let d=Array(a),f=Array(a-1),v=Array(a-1),h=Array(a-1);for(let w=0;w<a-1;w++)v[w]=s[w+1]-s[w],h[w]=e[w+1]-e[w],f[w]=v[w]/h[w];d[0]=f[0];for(let w=1;w<a-1;w++)f[w]===0||f[w-1]===0||f[w-1]>0!=f[w]>0?d[w]=0:(d[w]=3*(h[w-1]+h[w])/((2*h[w]+h[w-1])/f[w-1]+(h[w]+2*h[w-1])/f[w]),isFinite(d[w])||(d[w]=0));d[a-1]=f[a-2];for(let w=0;w<a-1;w++)i(p,e[w]+h[w]/3,s[w]+d[w]*h[w]/3,e[w+1]-h[w]/3,s[w+1]-d[w+1]*h[w]/3,e[w+1],s[w+1])}return p}var Xr=new Set;function Ba(){for(let e of Xr)e.syncRect(!0)}Hs&&(Xn(lp,Ls,Ba),Xn(ap,Ls,Ba,!0),Xn(Ki,Ls,()=>{Qe.pxRatio=de}));var Ed=Dc(),Dd=Tc();function Ga(e,s,t,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((o,a)=>eo(o,a,s,t))}function Pd(e,s){return e.map((t,n)=>n==0?{}:Ve({},s,t))}function eo(e,s,t,n){return Ve({},s==0?t:n,e)}function Pc(e,s,t){return s==null?Ns:[s,t]}var Od=Pc;function Md(e,s,t){return s==null?Ns:Yi(s,t,ro,!0)}function Oc(e,s,t,n){return s==null?Ns:Zi(s,t,e.scales[n].log,!1)}var Rd=Oc;function Mc(e,s,t,n){return s==null?Ns:io(s,t,e.scales[n].log,!1)}var zd=Mc;function Fd(e,s,t,n,i){let o=vt(ka(e),ka(s)),a=s-e,p=Jt(i/n*a,t);do{let d=t[p],f=n*d/a;if(f>=i&&o+(d<5?Mn.get(d):0)<=17)return[d,f]}while(++p<t.length);return[0,0]}function qa(e){let s,t;return e=e.replace(/(\d+)px/,(n,i)=>(s=Ke((t=+i)*de))+"px"),[e,s,t]}function Ld(e){e.show&&[e.font,e.labelFont].forEach(s=>{let t=_e(s[2]*de,1);s[0]=s[0].replace(/[0-9.]+px/,t+"px"),s[1]=t})}function Qe(e,s,t){let n={mode:ue(e.mode,1)},i=n.mode;function o(r,l,c,u){let m=l.valToPct(r);return u+c*(l.dir==-1?1-m:m)}function a(r,l,c,u){let m=l.valToPct(r);return u+c*(l.dir==-1?m:1-m)}function p(r,l,c,u){return l.ori==0?o(r,l,c,u):a(r,l,c,u)}n.valToPosH=o,n.valToPosV=a;let d=!1;n.status=0;let f=n.root=Ht(Vu);if(e.id!=null&&(f.id=e.id),Dt(f,e.class),e.title){let r=Ht(qu,f);r.textContent=e.title}let v=Qt("canvas"),h=n.ctx=v.getContext("2d"),w=Ht(Uu,f);Xn("click",w,r=>{r.target===$&&(ke!=vs||Pe!=bs)&&ot.click(n,r)},!0);let x=n.under=Ht(Ku,w);w.appendChild(v);let $=n.over=Ht(Yu,w);e=Is(e);let O=+ue(e.pxAlign,1),L=Wa(O);(e.plugins||[]).forEach(r=>{r.opts&&(e=r.opts(n,e)||e)});let V=e.ms||.001,k=n.series=i==1?Ga(e.series||[],Fa,ja,!1):Pd(e.series||[null],Ia),j=n.axes=Ga(e.axes||[],za,Ca,!0),A=n.scales={},Z=n.bands=e.bands||[];Z.forEach(r=>{r.fill=re(r.fill||null),r.dir=ue(r.dir,-1)});let F=i==2?k[1].facets[0].scale:k[0].scale,ee={axes:Xc,series:Kc},Y=(e.drawOrder||["axes","series"]).map(r=>ee[r]);function ie(r){let l=r.distr==3?c=>vn(c>0?c:r.clamp(n,c,r.min,r.max,r.key)):r.distr==4?c=>Hr(c,r.asinh):r.distr==100?c=>r.fwd(c):c=>c;return c=>{let u=l(c),{_min:m,_max:g}=r,y=g-m;return(u-m)/y}}function K(r){let l=A[r];if(l==null){let c=(e.scales||li)[r]||li;if(c.from!=null){K(c.from);let u=Ve({},A[c.from],c,{key:r});u.valToPct=ie(u),A[r]=u}else{l=A[r]=Ve({},r==F?yc:vd,c),l.key=r;let u=l.time,m=l.range,g=On(m);if((r!=F||i==2&&!u)&&(g&&(m[0]==null||m[1]==null)&&(m={min:m[0]==null?ya:{mode:1,hard:m[0],soft:m[0]},max:m[1]==null?ya:{mode:1,hard:m[1],soft:m[1]}},g=!1),!g&&er(m))){let y=m;m=(_,S,E)=>S==null?Ns:Yi(S,E,y)}l.range=re(m||(u?Od:r==F?l.distr==3?Rd:l.distr==4?zd:Pc:l.distr==3?Oc:l.distr==4?Mc:Md)),l.auto=re(g?!1:l.auto),l.clamp=re(l.clamp||wd),l._min=l._max=null,l.valToPct=ie(l)}}}K("x"),K("y"),i==1&&k.forEach(r=>{K(r.scale)}),j.forEach(r=>{K(r.scale)});for(let r in e.scales)K(r);let T=A[F],J=T.distr,C,q;T.ori==0?(Dt(f,Bu),C=o,q=a):(Dt(f,Gu),C=a,q=o);let W={};for(let r in A){let l=A[r];(l.min!=null||l.max!=null)&&(W[r]={min:l.min,max:l.max},l.min=l.max=null)}let oe=e.tzDate||(r=>new Date(Ke(r/V))),H=e.fmtDate||ao,bt=V==1?Bp(oe):Up(oe),Ee=Oa(oe,Pa(V==1?Vp:qp,H)),le=Ra(oe,Ma(Yp,H)),he=[],te=n.legend=Ve({},Zp,e.legend),N=n.cursor=Ve({},id,{drag:{y:i==2}},e.cursor),Be=te.show,dt=N.show,De=te.markers;te.idxs=he,De.width=re(De.width),De.dash=re(De.dash),De.stroke=re(De.stroke),De.fill=re(De.fill);let fe,Vt,xt,Re=[],Xt=[],pn,Mt=!1,yn={};if(te.live){let r=k[1]?k[1].values:null;Mt=r!=null,pn=Mt?r(n,1,0):{_:0};for(let l in pn)yn[l]=no}if(Be)if(fe=Qt("table",tp,f),xt=Qt("tbody",null,fe),te.mount(n,fe),Mt){Vt=Qt("thead",null,fe,xt);let r=Qt("tr",null,Vt);Qt("th",null,r);for(var is in pn)Qt("th",la,r).textContent=is}else Dt(fe,sp),te.live&&Dt(fe,np);let rs={show:!0},Gs={show:!1};function ci(r,l){if(l==0&&(Mt||!te.live||i==2))return Ns;let c=[],u=Qt("tr",ip,xt,xt.childNodes[l]);Dt(u,r.class),r.show||Dt(u,Zn);let m=Qt("th",null,u);if(De.show){let _=Ht(rp,m);if(l>0){let S=De.width(n,l);S&&(_.style.border=S+"px "+De.dash(n,l)+" "+De.stroke(n,l)),_.style.background=De.fill(n,l)}}let g=Ht(la,m);r.label instanceof HTMLElement?g.appendChild(r.label):g.textContent=r.label,l>0&&(De.show||(g.style.color=r.width>0?De.stroke(n,l):De.fill(n,l)),ft("click",m,_=>{if(N._lock)return;Hn(_);let S=k.indexOf(r);if((_.ctrlKey||_.metaKey)!=te.isolate){let E=k.some((P,R)=>R>0&&R!=S&&P.show);k.forEach((P,R)=>{R>0&&nn(R,E?R==S?rs:Gs:rs,!0,He.setSeries)})}else nn(S,{show:!r.show},!0,He.setSeries)},!1),cs&&ft(pa,m,_=>{N._lock||(Hn(_),nn(k.indexOf(r),_s,!0,He.setSeries))},!1));for(var y in pn){let _=Qt("td",op,u);_.textContent="--",c.push(_)}return[u,c]}let Ln=new Map;function ft(r,l,c,u=!0){let m=Ln.get(l)||{},g=N.bind[r](n,l,c,u);g&&(Xn(r,l,m[r]=g),Ln.set(l,m))}function os(r,l,c){let u=Ln.get(l)||{};for(let m in u)(r==null||m==r)&&(Kr(m,l,u[m]),delete u[m]);r==null&&Ln.delete(l)}let dn=0,Cn=0,Q=0,M=0,xe=0,Ge=0,ls=xe,Nn=Ge,en=Q,In=M,kt=0,Rt=0,yt=0,Bt=0;n.bbox={};let lr=!1,ui=!1,as=!1,jn=!1,pi=!1,zt=!1;function ar(r,l,c){(c||r!=n.width||l!=n.height)&&yo(r,l),ms(!1),as=!0,ui=!0,hs()}function yo(r,l){n.width=dn=Q=r,n.height=Cn=M=l,xe=Ge=0,Hc(),Wc();let c=n.bbox;kt=c.left=Qn(xe*de,.5),Rt=c.top=Qn(Ge*de,.5),yt=c.width=Qn(Q*de,.5),Bt=c.height=Qn(M*de,.5)}let Nc=3;function Ic(){let r=!1,l=0;for(;!r;){l++;let c=Jc(l),u=Zc(l);r=l==Nc||c&&u,r||(yo(n.width,n.height),ui=!0)}}function jc({width:r,height:l}){ar(r,l)}n.setSize=jc;function Hc(){let r=!1,l=!1,c=!1,u=!1;j.forEach((m,g)=>{if(m.show&&m._show){let{side:y,_size:_}=m,S=y%2,E=m.label!=null?m.labelSize:0,P=_+E;P>0&&(S?(Q-=P,y==3?(xe+=P,u=!0):c=!0):(M-=P,y==0?(Ge+=P,r=!0):l=!0))}}),Wn[0]=r,Wn[1]=c,Wn[2]=l,Wn[3]=u,Q-=_n[1]+_n[3],xe+=_n[3],M-=_n[2]+_n[0],Ge+=_n[0]}function Wc(){let r=xe+Q,l=Ge+M,c=xe,u=Ge;function m(g,y){switch(g){case 1:return r+=y,r-y;case 2:return l+=y,l-y;case 3:return c-=y,c+y;case 0:return u-=y,u+y}}j.forEach((g,y)=>{if(g.show&&g._show){let _=g.side;g._pos=m(_,g._size),g.label!=null&&(g._lpos=m(_,g.labelSize))}})}if(N.dataIdx==null){let r=N.hover,l=r.skip=new Set(r.skip??[]);l.add(void 0);let c=r.prox=re(r.prox),u=r.bias??=0;N.dataIdx=(m,g,y,_)=>{if(g==0)return y;let S=y,E=c(m,g,y,_)??ye,P=E>=0&&E<ye,R=T.ori==0?Q:M,U=N.left,pe=s[0],ae=s[g];if(l.has(ae[y])){S=null;let se=null,G=null,I;if(u==0||u==-1)for(I=y;se==null&&I-- >0;)l.has(ae[I])||(se=I);if(u==0||u==1)for(I=y;G==null&&I++<ae.length;)l.has(ae[I])||(G=I);if(se!=null||G!=null)if(P){let $e=se==null?-1/0:C(pe[se],T,R,0),Ce=G==null?1/0:C(pe[G],T,R,0),nt=U-$e,ge=Ce-U;nt<=ge?nt<=E&&(S=se):ge<=E&&(S=G)}else S=G==null?se:se==null?G:y-se<=G-y?se:G}else P&&Ye(U-C(pe[y],T,R,0))>E&&(S=null);return S}}let Hn=r=>{N.event=r};N.idxs=he,N._lock=!1;let ct=N.points;ct.show=re(ct.show),ct.size=re(ct.size),ct.stroke=re(ct.stroke),ct.width=re(ct.width),ct.fill=re(ct.fill);let tn=n.focus=Ve({},e.focus||{alpha:.3},N.focus),cs=tn.prox>=0,us=cs&&ct.one,Ft=[],ps=[],ds=[];function _o(r,l){let c=ct.show(n,l);if(c instanceof HTMLElement)return Dt(c,ep),Dt(c,r.class),un(c,-10,-10,Q,M),$.insertBefore(c,Ft[l]),c}function xo(r,l){if(i==1||l>0){let c=i==1&&A[r.scale].time,u=r.value;r.value=c?Aa(u)?Ra(oe,Ma(u,H)):u||le:u||md,r.label=r.label||(c?od:rd)}if(us||l>0){r.width=r.width==null?1:r.width,r.paths=r.paths||Ed||vp,r.fillTo=re(r.fillTo||bd),r.pxAlign=+ue(r.pxAlign,O),r.pxRound=Wa(r.pxAlign),r.stroke=re(r.stroke||null),r.fill=re(r.fill||null),r._stroke=r._fill=r._paths=r._focus=null;let c=hd(vt(1,r.width),1),u=r.points=Ve({},{size:c,width:vt(1,c*.2),stroke:r.stroke,space:c*2,paths:Dd,_stroke:null,_fill:null},r.points);u.show=re(u.show),u.filter=re(u.filter),u.fill=re(u.fill),u.stroke=re(u.stroke),u.paths=re(u.paths),u.pxAlign=r.pxAlign}if(Be){let c=ci(r,l);Re.splice(l,0,c[0]),Xt.splice(l,0,c[1]),te.values.push(null)}if(dt){he.splice(l,0,null);let c=null;us?l==0&&(c=_o(r,l)):l>0&&(c=_o(r,l)),Ft.splice(l,0,c),ps.splice(l,0,0),ds.splice(l,0,0)}tt("addSeries",l)}function Vc(r,l){l=l??k.length,r=i==1?eo(r,l,Fa,ja):eo(r,l,{},Ia),k.splice(l,0,r),xo(k[l],l)}n.addSeries=Vc;function Bc(r){if(k.splice(r,1),Be){te.values.splice(r,1),Xt.splice(r,1);let l=Re.splice(r,1)[0];os(null,l.firstChild),l.remove()}dt&&(he.splice(r,1),Ft.splice(r,1)[0].remove(),ps.splice(r,1),ds.splice(r,1)),tt("delSeries",r)}n.delSeries=Bc;let Wn=[!1,!1,!1,!1];function Gc(r,l){if(r._show=r.show,r.show){let c=r.side%2,u=A[r.scale];u==null&&(r.scale=c?k[1].scale:F,u=A[r.scale]);let m=u.time;r.size=re(r.size),r.space=re(r.space),r.rotate=re(r.rotate),On(r.incrs)&&r.incrs.forEach(y=>{!Mn.has(y)&&Mn.set(y,tc(y))}),r.incrs=re(r.incrs||(u.distr==2?jp:m?V==1?Wp:Gp:Jn)),r.splits=re(r.splits||(m&&u.distr==1?bt:u.distr==3?Qr:u.distr==4?cd:ad)),r.stroke=re(r.stroke),r.grid.stroke=re(r.grid.stroke),r.ticks.stroke=re(r.ticks.stroke),r.border.stroke=re(r.border.stroke);let g=r.values;r.values=On(g)&&!On(g[0])?re(g):m?On(g)?Oa(oe,Pa(g,H)):Aa(g)?Kp(oe,g):g||Ee:g||ld,r.filter=re(r.filter||(u.distr>=3&&u.log==10?dd:u.distr==3&&u.log==2?fd:Xa)),r.font=qa(r.font),r.labelFont=qa(r.labelFont),r._size=r.size(n,null,l,0),r._space=r._rotate=r._incrs=r._found=r._splits=r._values=null,r._size>0&&(Wn[l]=!0,r._el=Ht(Qu,w))}}function qs(r,l,c,u){let[m,g,y,_]=c,S=l%2,E=0;return S==0&&(_||g)&&(E=l==0&&!m||l==2&&!y?Ke(za.size/3):0),S==1&&(m||y)&&(E=l==1&&!g||l==3&&!_?Ke(Ca.size/2):0),E}let ko=n.padding=(e.padding||[qs,qs,qs,qs]).map(r=>re(ue(r,qs))),_n=n._padding=ko.map((r,l)=>r(n,l,Wn,0)),rt,Je=null,Ze=null,di=i==1?k[0].idxs:null,Gt=null,Us=!1;function So(r,l){if(s=r??[],n.data=n._data=s,i==2){rt=0;for(let c=1;c<k.length;c++)rt+=s[c][0].length}else{s.length==0&&(n.data=n._data=s=[[]]),Gt=s[0],rt=Gt.length;let c=s;if(J==2){c=s.slice();let u=c[0]=Array(rt);for(let m=0;m<rt;m++)u[m]=m}n._data=s=c}if(ms(!0),tt("setData"),J==2&&(as=!0),l!==!1){let c=T;c.auto(n,Us)?cr():kn(F,c.min,c.max),jn=jn||N.left>=0,zt=!0,hs()}}n.setData=So;function cr(){Us=!0;let r,l;i==1&&(rt>0?(Je=di[0]=0,Ze=di[1]=rt-1,r=s[0][Je],l=s[0][Ze],J==2?(r=Je,l=Ze):r==l&&(J==3?[r,l]=Zi(r,r,T.log,!1):J==4?[r,l]=io(r,r,T.log,!1):T.time?l=r+Ke(86400/V):[r,l]=Yi(r,l,ro,!0))):(Je=di[0]=r=null,Ze=di[1]=l=null)),kn(F,r,l)}let fi,fs,ur,pr,dr,fr,mr,hr,gr,_t;function $o(r,l,c,u,m,g){r??=ca,c??=lo,u??="butt",m??=ca,g??="round",r!=fi&&(h.strokeStyle=fi=r),m!=fs&&(h.fillStyle=fs=m),l!=ur&&(h.lineWidth=ur=l),g!=dr&&(h.lineJoin=dr=g),u!=fr&&(h.lineCap=fr=u),c!=pr&&h.setLineDash(pr=c)}function Ao(r,l,c,u){l!=fs&&(h.fillStyle=fs=l),r!=mr&&(h.font=mr=r),c!=hr&&(h.textAlign=hr=c),u!=gr&&(h.textBaseline=gr=u)}function wr(r,l,c,u,m=0){if(u.length>0&&r.auto(n,Us)&&(l==null||l.min==null)){let g=ue(Je,0),y=ue(Ze,u.length-1),_=c.min==null?dp(u,g,y,m,r.distr==3):[c.min,c.max];r.min=Zt(r.min,c.min=_[0]),r.max=vt(r.max,c.max=_[1])}}let To={min:null,max:null};function qc(){for(let u in A){let m=A[u];W[u]==null&&(m.min==null||W[F]!=null&&m.auto(n,Us))&&(W[u]=To)}for(let u in A){let m=A[u];W[u]==null&&m.from!=null&&W[m.from]!=null&&(W[u]=To)}W[F]!=null&&ms(!0);let r={};for(let u in W){let m=W[u];if(m!=null){let g=r[u]=Is(A[u],_p);if(m.min!=null)Ve(g,m);else if(u!=F||i==2)if(rt==0&&g.from==null){let y=g.range(n,null,null,u);g.min=y[0],g.max=y[1]}else g.min=ye,g.max=-ye}}if(rt>0){k.forEach((u,m)=>{if(i==1){let g=u.scale,y=W[g];if(y==null)return;let _=r[g];if(m==0){let S=_.range(n,_.min,_.max,g);_.min=S[0],_.max=S[1],Je=Jt(_.min,s[0]),Ze=Jt(_.max,s[0]),Ze-Je>1&&(s[0][Je]<_.min&&Je++,s[0][Ze]>_.max&&Ze--),u.min=Gt[Je],u.max=Gt[Ze]}else u.show&&u.auto&&wr(_,y,u,s[m],u.sorted);u.idxs[0]=Je,u.idxs[1]=Ze}else if(m>0&&u.show&&u.auto){let[g,y]=u.facets,_=g.scale,S=y.scale,[E,P]=s[m],R=r[_],U=r[S];R!=null&&wr(R,W[_],g,E,g.sorted),U!=null&&wr(U,W[S],y,P,y.sorted),u.min=y.min,u.max=y.max}});for(let u in r){let m=r[u],g=W[u];if(m.from==null&&(g==null||g.min==null)){let y=m.range(n,m.min==ye?null:m.min,m.max==-ye?null:m.max,u);m.min=y[0],m.max=y[1]}}}for(let u in r){let m=r[u];if(m.from!=null){let g=r[m.from];if(g.min==null)m.min=m.max=null;else{let y=m.range(n,g.min,g.max,u);m.min=y[0],m.max=y[1]}}}let l={},c=!1;for(let u in r){let m=r[u],g=A[u];if(g.min!=m.min||g.max!=m.max){g.min=m.min,g.max=m.max;let y=g.distr;g._min=y==3?vn(g.min):y==4?Hr(g.min,g.asinh):y==100?g.fwd(g.min):g.min,g._max=y==3?vn(g.max):y==4?Hr(g.max,g.asinh):y==100?g.fwd(g.max):g.max,l[u]=c=!0}}if(c){k.forEach((u,m)=>{i==2?m>0&&l.y&&(u._paths=null):l[u.scale]&&(u._paths=null)});for(let u in l)as=!0,tt("setScale",u);dt&&N.left>=0&&(jn=zt=!0)}for(let u in W)W[u]=null}function Uc(r){let l=Yr(Je-1,0,rt-1),c=Yr(Ze+1,0,rt-1);for(;r[l]==null&&l>0;)l--;for(;r[c]==null&&c<rt-1;)c++;return[l,c]}function Kc(){if(rt>0){let r=k.some(l=>l._focus)&&_t!=tn.alpha;r&&(h.globalAlpha=_t=tn.alpha),k.forEach((l,c)=>{if(c>0&&l.show&&(Eo(c,!1),Eo(c,!0),l._paths==null)){let u=_t;_t!=l.alpha&&(h.globalAlpha=_t=l.alpha);let m=i==2?[0,s[c][0].length-1]:Uc(s[c]);l._paths=l.paths(n,c,m[0],m[1]),_t!=u&&(h.globalAlpha=_t=u)}}),k.forEach((l,c)=>{if(c>0&&l.show){let u=_t;_t!=l.alpha&&(h.globalAlpha=_t=l.alpha),l._paths!=null&&Do(c,!1);{let m=l._paths!=null?l._paths.gaps:null,g=l.points.show(n,c,Je,Ze,m),y=l.points.filter(n,c,g,m);(g||y)&&(l.points._paths=l.points.paths(n,c,Je,Ze,y),Do(c,!0))}_t!=u&&(h.globalAlpha=_t=u),tt("drawSeries",c)}}),r&&(h.globalAlpha=_t=1)}}function Eo(r,l){let c=l?k[r].points:k[r];c._stroke=c.stroke(n,r),c._fill=c.fill(n,r)}function Do(r,l){let c=l?k[r].points:k[r],{stroke:u,fill:m,clip:g,flags:y,_stroke:_=c._stroke,_fill:S=c._fill,_width:E=c.width}=c._paths;E=_e(E*de,3);let P=null,R=E%2/2;l&&S==null&&(S=E>0?"#fff":_);let U=c.pxAlign==1&&R>0;if(U&&h.translate(R,R),!l){let pe=kt-E/2,ae=Rt-E/2,se=yt+E,G=Bt+E;P=new Path2D,P.rect(pe,ae,se,G)}l?vr(_,E,c.dash,c.cap,S,u,m,y,g):Yc(r,_,E,c.dash,c.cap,S,u,m,y,P,g),U&&h.translate(-R,-R)}function Yc(r,l,c,u,m,g,y,_,S,E,P){let R=!1;S!=0&&Z.forEach((U,pe)=>{if(U.series[0]==r){let ae=k[U.series[1]],se=s[U.series[1]],G=(ae._paths||li).band;On(G)&&(G=U.dir==1?G[0]:G[1]);let I,$e=null;ae.show&&G&&mp(se,Je,Ze)?($e=U.fill(n,pe)||g,I=ae._paths.clip):G=null,vr(l,c,u,m,$e,y,_,S,E,P,I,G),R=!0}}),R||vr(l,c,u,m,g,y,_,S,E,P)}let Po=js|Zr;function vr(r,l,c,u,m,g,y,_,S,E,P,R){$o(r,l,c,u,m),(S||E||R)&&(h.save(),S&&h.clip(S),E&&h.clip(E)),R?(_&Po)==Po?(h.clip(R),P&&h.clip(P),hi(m,y),mi(r,g,l)):_&Zr?(hi(m,y),h.clip(R),mi(r,g,l)):_&js&&(h.save(),h.clip(R),P&&h.clip(P),hi(m,y),h.restore(),mi(r,g,l)):(hi(m,y),mi(r,g,l)),(S||E||R)&&h.restore()}function mi(r,l,c){c>0&&(l instanceof Map?l.forEach((u,m)=>{h.strokeStyle=fi=m,h.stroke(u)}):l!=null&&r&&h.stroke(l))}function hi(r,l){l instanceof Map?l.forEach((c,u)=>{h.fillStyle=fs=u,h.fill(c)}):l!=null&&r&&h.fill(l)}function Qc(r,l,c,u){let m=j[r],g;if(u<=0)g=[0,0];else{let y=m._space=m.space(n,r,l,c,u),_=m._incrs=m.incrs(n,r,l,c,u,y);g=Fd(l,c,_,u,y)}return m._found=g}function br(r,l,c,u,m,g,y,_,S,E){let P=y%2/2;O==1&&h.translate(P,P),$o(_,y,S,E,_),h.beginPath();let R,U,pe,ae,se=m+(u==0||u==3?-g:g);c==0?(U=m,ae=se):(R=m,pe=se);for(let G=0;G<r.length;G++)l[G]!=null&&(c==0?R=pe=r[G]:U=ae=r[G],h.moveTo(R,U),h.lineTo(pe,ae));h.stroke(),O==1&&h.translate(-P,-P)}function Jc(r){let l=!0;return j.forEach((c,u)=>{if(!c.show)return;let m=A[c.scale];if(m.min==null){c._show&&(l=!1,c._show=!1,ms(!1));return}else c._show||(l=!1,c._show=!0,ms(!1));let g=c.side,y=g%2,{min:_,max:S}=m,[E,P]=Qc(u,_,S,y==0?Q:M);if(P==0)return;let R=m.distr==2,U=c._splits=c.splits(n,u,_,S,E,P,R),pe=m.distr==2?U.map(I=>Gt[I]):U,ae=m.distr==2?Gt[U[1]]-Gt[U[0]]:E,se=c._values=c.values(n,c.filter(n,pe,u,P,ae),u,P,ae);c._rotate=g==2?c.rotate(n,se,u,P):0;let G=c._size;c._size=Wt(c.size(n,se,u,r)),G!=null&&c._size!=G&&(l=!1)}),l}function Zc(r){let l=!0;return ko.forEach((c,u)=>{let m=c(n,u,Wn,r);m!=_n[u]&&(l=!1),_n[u]=m}),l}function Xc(){for(let r=0;r<j.length;r++){let l=j[r];if(!l.show||!l._show)continue;let c=l.side,u=c%2,m,g,y=l.stroke(n,r),_=c==0||c==3?-1:1,[S,E]=l._found;if(l.label!=null){let ht=l.labelGap*_,At=Ke((l._lpos+ht)*de);Ao(l.labelFont[0],y,"center",c==2?"top":aa),h.save(),u==1?(m=g=0,h.translate(At,Ke(Rt+Bt/2)),h.rotate((c==3?-Ui:Ui)/2)):(m=Ke(kt+yt/2),g=At);let Gn=Ja(l.label)?l.label(n,r,S,E):l.label;h.fillText(Gn,m,g),h.restore()}if(E==0)continue;let P=A[l.scale],R=u==0?yt:Bt,U=u==0?kt:Rt,pe=l._splits,ae=P.distr==2?pe.map(ht=>Gt[ht]):pe,se=P.distr==2?Gt[pe[1]]-Gt[pe[0]]:S,G=l.ticks,I=l.border,$e=G.show?G.size:0,Ce=Ke($e*de),nt=Ke((l.alignTo==2?l._size-$e-l.gap:l.gap)*de),ge=l._rotate*-Ui/180,Ne=L(l._pos*de),St=(Ce+nt)*_,mt=Ne+St;g=u==0?mt:0,m=u==1?mt:0;let Lt=l.font[0],qt=l.align==1?zs:l.align==2?Nr:ge>0?zs:ge<0?Nr:u==0?"center":c==3?Nr:zs,rn=ge||u==1?"middle":c==2?"top":aa;Ao(Lt,y,qt,rn);let $t=l.font[1]*l.lineGap,Ct=pe.map(ht=>L(p(ht,P,R,U))),Ut=l._values;for(let ht=0;ht<Ut.length;ht++){let At=Ut[ht];if(At!=null){u==0?m=Ct[ht]:g=Ct[ht],At=""+At;let Gn=At.indexOf(`
`)==-1?[At]:At.split(/\n/gm);for(let gt=0;gt<Gn.length;gt++){let Yo=Gn[gt];ge?(h.save(),h.translate(m,g+gt*$t),h.rotate(ge),h.fillText(Yo,0,0),h.restore()):h.fillText(Yo,m,g+gt*$t)}}}G.show&&br(Ct,G.filter(n,ae,r,E,se),u,c,Ne,Ce,_e(G.width*de,3),G.stroke(n,r),G.dash,G.cap);let on=l.grid;on.show&&br(Ct,on.filter(n,ae,r,E,se),u,u==0?2:1,u==0?Rt:kt,u==0?Bt:yt,_e(on.width*de,3),on.stroke(n,r),on.dash,on.cap),I.show&&br([Ne],[1],u==0?1:0,u==0?1:2,u==1?Rt:kt,u==1?Bt:yt,_e(I.width*de,3),I.stroke(n,r),I.dash,I.cap)}tt("drawAxes")}function ms(r){k.forEach((l,c)=>{c>0&&(l._paths=null,r&&(i==1?(l.min=null,l.max=null):l.facets.forEach(u=>{u.min=null,u.max=null})))})}let gi=!1,yr=!1,Ks=[];function eu(){yr=!1;for(let r=0;r<Ks.length;r++)tt(...Ks[r]);Ks.length=0}function hs(){gi||(Ep(Oo),gi=!0)}function tu(r,l=!1){gi=!0,yr=l,r(n),Oo(),l&&Ks.length>0&&queueMicrotask(eu)}n.batch=tu;function Oo(){if(lr&&(qc(),lr=!1),as&&(Ic(),as=!1),ui){if(Te(x,zs,xe),Te(x,"top",Ge),Te(x,si,Q),Te(x,ii,M),Te($,zs,xe),Te($,"top",Ge),Te($,si,Q),Te($,ii,M),Te(w,si,dn),Te(w,ii,Cn),v.width=Ke(dn*de),v.height=Ke(Cn*de),j.forEach(({_el:r,_show:l,_size:c,_pos:u,side:m})=>{if(r!=null)if(l){let g=m===3||m===0?c:0,y=m%2==1;Te(r,y?"left":"top",u-g),Te(r,y?"width":"height",c),Te(r,y?"top":"left",y?Ge:xe),Te(r,y?"height":"width",y?M:Q),Ur(r,Zn)}else Dt(r,Zn)}),fi=fs=ur=dr=fr=mr=hr=gr=pr=null,_t=1,Js(!0),xe!=ls||Ge!=Nn||Q!=en||M!=In){ms(!1);let r=Q/en,l=M/In;if(dt&&!jn&&N.left>=0){N.left*=r,N.top*=l,gs&&un(gs,Ke(N.left),0,Q,M),ws&&un(ws,0,Ke(N.top),Q,M);for(let c=0;c<Ft.length;c++){let u=Ft[c];u!=null&&(ps[c]*=r,ds[c]*=l,un(u,Wt(ps[c]),Wt(ds[c]),Q,M))}}if(Se.show&&!pi&&Se.left>=0&&Se.width>0){Se.left*=r,Se.width*=r,Se.top*=l,Se.height*=l;for(let c in Ar)Te(ys,c,Se[c])}ls=xe,Nn=Ge,en=Q,In=M}tt("setSize"),ui=!1}dn>0&&Cn>0&&(h.clearRect(0,0,v.width,v.height),tt("drawClear"),Y.forEach(r=>r()),tt("draw")),Se.show&&pi&&(wi(Se),pi=!1),dt&&jn&&(Bn(null,!0,!1),jn=!1),te.show&&te.live&&zt&&(Sr(),zt=!1),d||(d=!0,n.status=1,tt("ready")),Us=!1,gi=!1}n.redraw=(r,l)=>{as=l||!1,r!==!1?kn(F,T.min,T.max):hs()};function _r(r,l){let c=A[r];if(c.from==null){if(rt==0){let u=c.range(n,l.min,l.max,r);l.min=u[0],l.max=u[1]}if(l.min>l.max){let u=l.min;l.min=l.max,l.max=u}if(rt>1&&l.min!=null&&l.max!=null&&l.max-l.min<1e-16)return;r==F&&c.distr==2&&rt>0&&(l.min=Jt(l.min,s[0]),l.max=Jt(l.max,s[0]),l.min==l.max&&l.max++),W[r]=l,lr=!0,hs()}}n.setScale=_r;let xr,kr,gs,ws,Mo,Ro,vs,bs,zo,Fo,ke,Pe,xn=!1,ot=N.drag,Xe=ot.x,et=ot.y;dt&&(N.x&&(xr=Ht(Zu,$)),N.y&&(kr=Ht(Xu,$)),T.ori==0?(gs=xr,ws=kr):(gs=kr,ws=xr),ke=N.left,Pe=N.top);let Se=n.select=Ve({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),ys=Se.show?Ht(Ju,Se.over?$:x):null;function wi(r,l){if(Se.show){for(let c in r)Se[c]=r[c],c in Ar&&Te(ys,c,r[c]);l!==!1&&tt("setSelect")}}n.setSelect=wi;function nu(r){if(k[r].show)Be&&Ur(Re[r],Zn);else if(Be&&Dt(Re[r],Zn),dt){let c=us?Ft[0]:Ft[r];c!=null&&un(c,-10,-10,Q,M)}}function kn(r,l,c){_r(r,{min:l,max:c})}function nn(r,l,c,u){l.focus!=null&&lu(r),l.show!=null&&k.forEach((m,g)=>{g>0&&(r==g||r==null)&&(m.show=l.show,nu(g),i==2?(kn(m.facets[0].scale,null,null),kn(m.facets[1].scale,null,null)):kn(m.scale,null,null),hs())}),c!==!1&&tt("setSeries",r,l),u&&Zs("setSeries",n,r,l)}n.setSeries=nn;function su(r,l){Ve(Z[r],l)}function iu(r,l){r.fill=re(r.fill||null),r.dir=ue(r.dir,-1),l=l??Z.length,Z.splice(l,0,r)}function ru(r){r==null?Z.length=0:Z.splice(r,1)}n.addBand=iu,n.setBand=su,n.delBand=ru;function ou(r,l){k[r].alpha=l,dt&&Ft[r]!=null&&(Ft[r].style.opacity=l),Be&&Re[r]&&(Re[r].style.opacity=l)}let fn,Sn,Vn,_s={focus:!0};function lu(r){if(r!=Vn){let l=r==null,c=tn.alpha!=1;k.forEach((u,m)=>{if(i==1||m>0){let g=l||m==0||m==r;u._focus=l?null:g,c&&ou(m,g?1:tn.alpha)}}),Vn=r,c&&hs()}}Be&&cs&&ft(da,fe,r=>{N._lock||(Hn(r),Vn!=null&&nn(null,_s,!0,He.setSeries))});function sn(r,l,c){let u=A[l];c&&(r=r/de-(u.ori==1?Ge:xe));let m=Q;u.ori==1&&(m=M,r=m-r),u.dir==-1&&(r=m-r);let g=u._min,y=u._max,_=r/m,S=g+(y-g)*_,E=u.distr;return E==3?Cs(10,S):E==4?gp(S,u.asinh):E==100?u.bwd(S):S}function au(r,l){let c=sn(r,F,l);return Jt(c,s[0],Je,Ze)}n.valToIdx=r=>Jt(r,s[0]),n.posToIdx=au,n.posToVal=sn,n.valToPos=(r,l,c)=>A[l].ori==0?o(r,A[l],c?yt:Q,c?kt:0):a(r,A[l],c?Bt:M,c?Rt:0),n.setCursor=(r,l,c)=>{ke=r.left,Pe=r.top,Bn(null,l,c)};function Lo(r,l){Te(ys,zs,Se.left=r),Te(ys,si,Se.width=l)}function Co(r,l){Te(ys,"top",Se.top=r),Te(ys,ii,Se.height=l)}let Ys=T.ori==0?Lo:Co,Qs=T.ori==1?Lo:Co;function cu(){if(Be&&te.live)for(let r=i==2?1:0;r<k.length;r++){if(r==0&&Mt)continue;let l=te.values[r],c=0;for(let u in l)Xt[r][c++].firstChild.nodeValue=l[u]}}function Sr(r,l){if(r!=null&&(r.idxs?r.idxs.forEach((c,u)=>{he[u]=c}):yp(r.idx)||he.fill(r.idx),te.idx=he[0]),Be&&te.live){for(let c=0;c<k.length;c++)(c>0||i==1&&!Mt)&&uu(c,he[c]);cu()}zt=!1,l!==!1&&tt("setLegend")}n.setLegend=Sr;function uu(r,l){let c=k[r],u=r==0&&J==2?Gt:s[r],m;Mt?m=c.values(n,r,l)??yn:(m=c.value(n,l==null?null:u[l],r,l),m=m==null?yn:{_:m}),te.values[r]=m}function Bn(r,l,c){zo=ke,Fo=Pe,[ke,Pe]=N.move(n,ke,Pe),N.left=ke,N.top=Pe,dt&&(gs&&un(gs,Ke(ke),0,Q,M),ws&&un(ws,0,Ke(Pe),Q,M));let u,m=Je>Ze;fn=ye,Sn=null;let g=T.ori==0?Q:M,y=T.ori==1?Q:M;if(ke<0||rt==0||m){u=N.idx=null;for(let _=0;_<k.length;_++){let S=Ft[_];S!=null&&un(S,-10,-10,Q,M)}cs&&nn(null,_s,!0,r==null&&He.setSeries),te.live&&(he.fill(u),zt=!0)}else{let _,S,E;i==1&&(_=T.ori==0?ke:Pe,S=sn(_,F),u=N.idx=Jt(S,s[0],Je,Ze),E=C(s[0][u],T,g,0));let P=-10,R=-10,U=0,pe=0,ae=!0,se="",G="";for(let I=i==2?1:0;I<k.length;I++){let $e=k[I],Ce=he[I],nt=Ce==null?null:i==1?s[I][Ce]:s[I][1][Ce],ge=N.dataIdx(n,I,u,S),Ne=ge==null?null:i==1?s[I][ge]:s[I][1][ge];if(zt=zt||Ne!=nt||ge!=Ce,he[I]=ge,I>0&&$e.show){let St=ge==null?-10:ge==u?E:C(i==1?s[0][ge]:s[I][0][ge],T,g,0),mt=Ne==null?-10:q(Ne,i==1?A[$e.scale]:A[$e.facets[1].scale],y,0);if(cs&&Ne!=null){let Lt=T.ori==1?ke:Pe,qt=Ye(tn.dist(n,I,ge,mt,Lt));if(qt<fn){let rn=tn.bias;if(rn!=0){let $t=sn(Lt,$e.scale),Ct=Ne>=0?1:-1,Ut=$t>=0?1:-1;Ut==Ct&&(Ut==1?rn==1?Ne>=$t:Ne<=$t:rn==1?Ne<=$t:Ne>=$t)&&(fn=qt,Sn=I)}else fn=qt,Sn=I}}if(zt||us){let Lt,qt;T.ori==0?(Lt=St,qt=mt):(Lt=mt,qt=St);let rn,$t,Ct,Ut,on,ht,At=!0,Gn=ct.bbox;if(Gn!=null){At=!1;let gt=Gn(n,I);Ct=gt.left,Ut=gt.top,rn=gt.width,$t=gt.height}else Ct=Lt,Ut=qt,rn=$t=ct.size(n,I);if(ht=ct.fill(n,I),on=ct.stroke(n,I),us)I==Sn&&fn<=tn.prox&&(P=Ct,R=Ut,U=rn,pe=$t,ae=At,se=ht,G=on);else{let gt=Ft[I];gt!=null&&(ps[I]=Ct,ds[I]=Ut,ba(gt,rn,$t,At),wa(gt,ht,on),un(gt,Wt(Ct),Wt(Ut),Q,M))}}}}if(us){let I=tn.prox,$e=Vn==null?fn<=I:fn>I||Sn!=Vn;if(zt||$e){let Ce=Ft[0];Ce!=null&&(ps[0]=P,ds[0]=R,ba(Ce,U,pe,ae),wa(Ce,se,G),un(Ce,Wt(P),Wt(R),Q,M))}}}if(Se.show&&xn)if(r!=null){let[_,S]=He.scales,[E,P]=He.match,[R,U]=r.cursor.sync.scales,pe=r.cursor.drag;if(Xe=pe._x,et=pe._y,Xe||et){let{left:ae,top:se,width:G,height:I}=r.select,$e=r.scales[R].ori,Ce=r.posToVal,nt,ge,Ne,St,mt,Lt=_!=null&&E(_,R),qt=S!=null&&P(S,U);Lt&&Xe?($e==0?(nt=ae,ge=G):(nt=se,ge=I),Ne=A[_],St=C(Ce(nt,R),Ne,g,0),mt=C(Ce(nt+ge,R),Ne,g,0),Ys(Zt(St,mt),Ye(mt-St))):Ys(0,g),qt&&et?($e==1?(nt=ae,ge=G):(nt=se,ge=I),Ne=A[S],St=q(Ce(nt,U),Ne,y,0),mt=q(Ce(nt+ge,U),Ne,y,0),Qs(Zt(St,mt),Ye(mt-St))):Qs(0,y)}else Tr()}else{let _=Ye(zo-Mo),S=Ye(Fo-Ro);if(T.ori==1){let U=_;_=S,S=U}Xe=ot.x&&_>=ot.dist,et=ot.y&&S>=ot.dist;let E=ot.uni;E!=null?Xe&&et&&(Xe=_>=E,et=S>=E,!Xe&&!et&&(S>_?et=!0:Xe=!0)):ot.x&&ot.y&&(Xe||et)&&(Xe=et=!0);let P,R;Xe&&(T.ori==0?(P=vs,R=ke):(P=bs,R=Pe),Ys(Zt(P,R),Ye(R-P)),et||Qs(0,y)),et&&(T.ori==1?(P=vs,R=ke):(P=bs,R=Pe),Qs(Zt(P,R),Ye(R-P)),Xe||Ys(0,g)),!Xe&&!et&&(Ys(0,0),Qs(0,0))}if(ot._x=Xe,ot._y=et,r==null){if(c){if(Ko!=null){let[_,S]=He.scales;He.values[0]=_!=null?sn(T.ori==0?ke:Pe,_):null,He.values[1]=S!=null?sn(T.ori==1?ke:Pe,S):null}Zs(Ir,n,ke,Pe,Q,M,u)}if(cs){let _=c&&He.setSeries,S=tn.prox;Vn==null?fn<=S&&nn(Sn,_s,!0,_):fn>S?nn(null,_s,!0,_):Sn!=Vn&&nn(Sn,_s,!0,_)}}zt&&(te.idx=u,Sr()),l!==!1&&tt("setCursor")}let $n=null;Object.defineProperty(n,"rect",{get(){return $n==null&&Js(!1),$n}});function Js(r=!1){r?$n=null:($n=$.getBoundingClientRect(),tt("syncRect",$n))}function No(r,l,c,u,m,g,y){N._lock||xn&&r!=null&&r.movementX==0&&r.movementY==0||($r(r,l,c,u,m,g,y,!1,r!=null),r!=null?Bn(null,!0,!0):Bn(l,!0,!1))}function $r(r,l,c,u,m,g,y,_,S){if($n==null&&Js(!1),Hn(r),r!=null)c=r.clientX-$n.left,u=r.clientY-$n.top;else{if(c<0||u<0){ke=-10,Pe=-10;return}let[E,P]=He.scales,R=l.cursor.sync,[U,pe]=R.values,[ae,se]=R.scales,[G,I]=He.match,$e=l.axes[0].side%2==1,Ce=T.ori==0?Q:M,nt=T.ori==1?Q:M,ge=$e?g:m,Ne=$e?m:g,St=$e?u:c,mt=$e?c:u;if(ae!=null?c=G(E,ae)?p(U,A[E],Ce,0):-10:c=Ce*(St/ge),se!=null?u=I(P,se)?p(pe,A[P],nt,0):-10:u=nt*(mt/Ne),T.ori==1){let Lt=c;c=u,u=Lt}}S&&(l==null||l.cursor.event.type==Ir)&&((c<=1||c>=Q-1)&&(c=Qn(c,Q)),(u<=1||u>=M-1)&&(u=Qn(u,M))),_?(Mo=c,Ro=u,[vs,bs]=N.move(n,c,u)):(ke=c,Pe=u)}let Ar={width:0,height:0,left:0,top:0};function Tr(){wi(Ar,!1)}let Io,jo,Ho,Wo;function Vo(r,l,c,u,m,g,y){xn=!0,Xe=et=ot._x=ot._y=!1,$r(r,l,c,u,m,g,y,!0,!1),r!=null&&(ft(jr,Gr,Bo,!1),Zs(ua,n,vs,bs,Q,M,null));let{left:_,top:S,width:E,height:P}=Se;Io=_,jo=S,Ho=E,Wo=P}function Bo(r,l,c,u,m,g,y){xn=ot._x=ot._y=!1,$r(r,l,c,u,m,g,y,!1,!0);let{left:_,top:S,width:E,height:P}=Se,R=E>0||P>0,U=Io!=_||jo!=S||Ho!=E||Wo!=P;if(R&&U&&wi(Se),ot.setScale&&R&&U){let pe=_,ae=E,se=S,G=P;if(T.ori==1&&(pe=S,ae=P,se=_,G=E),Xe&&kn(F,sn(pe,F),sn(pe+ae,F)),et)for(let I in A){let $e=A[I];I!=F&&$e.from==null&&$e.min!=ye&&kn(I,sn(se+G,I),sn(se,I))}Tr()}else N.lock&&(N._lock=!N._lock,Bn(l,!0,r!=null));r!=null&&(os(jr,Gr),Zs(jr,n,ke,Pe,Q,M,null))}function pu(r,l,c,u,m,g,y){if(N._lock)return;Hn(r);let _=xn;if(xn){let S=!0,E=!0,P=10,R,U;T.ori==0?(R=Xe,U=et):(R=et,U=Xe),R&&U&&(S=ke<=P||ke>=Q-P,E=Pe<=P||Pe>=M-P),R&&S&&(ke=ke<vs?0:Q),U&&E&&(Pe=Pe<bs?0:M),Bn(null,!0,!0),xn=!1}ke=-10,Pe=-10,he.fill(null),Bn(null,!0,!0),_&&(xn=_)}function Go(r,l,c,u,m,g,y){N._lock||(Hn(r),cr(),Tr(),r!=null&&Zs(fa,n,ke,Pe,Q,M,null))}function qo(){j.forEach(Ld),ar(n.width,n.height,!0)}Xn(Ki,Ls,qo);let xs={};xs.mousedown=Vo,xs.mousemove=No,xs.mouseup=Bo,xs.dblclick=Go,xs.setSeries=(r,l,c,u)=>{let m=He.match[2];c=m(n,l,c),c!=-1&&nn(c,u,!0,!1)},dt&&(ft(ua,$,Vo),ft(Ir,$,No),ft(pa,$,r=>{Hn(r),Js(!1)}),ft(da,$,pu),ft(fa,$,Go),Xr.add(n),n.syncRect=Js);let vi=n.hooks=e.hooks||{};function tt(r,l,c){yr?Ks.push([r,l,c]):r in vi&&vi[r].forEach(u=>{u.call(null,n,l,c)})}(e.plugins||[]).forEach(r=>{for(let l in r.hooks)vi[l]=(vi[l]||[]).concat(r.hooks[l])});let Uo=(r,l,c)=>c,He=Ve({key:null,setSeries:!1,filters:{pub:Sa,sub:Sa},scales:[F,k[1]?k[1].scale:null],match:[$a,$a,Uo],values:[null,null]},N.sync);He.match.length==2&&He.match.push(Uo),N.sync=He;let Ko=He.key,Er=_c(Ko);function Zs(r,l,c,u,m,g,y){He.filters.pub(r,l,c,u,m,g,y)&&Er.pub(r,l,c,u,m,g,y)}Er.sub(n);function du(r,l,c,u,m,g,y){He.filters.sub(r,l,c,u,m,g,y)&&xs[r](null,l,c,u,m,g,y)}n.pub=du;function fu(){Er.unsub(n),Xr.delete(n),Ln.clear(),Kr(Ki,Ls,qo),f.remove(),fe?.remove(),tt("destroy")}n.destroy=fu;function Dr(){tt("init",e,s),So(s||e.data,!1),W[F]?_r(F,W[F]):cr(),pi=Se.show&&(Se.width>0||Se.height>0),jn=zt=!0,ar(e.width,e.height)}return k.forEach(xo),j.forEach(Gc),t?t instanceof HTMLElement?(t.appendChild(f),Dr()):t(n,Dr):Dr(),n}Qe.assign=Ve;Qe.fmtNum=oo;Qe.rangeNum=Yi;Qe.rangeLog=Zi;Qe.rangeAsinh=io;Qe.orient=ts;Qe.pxRatio=de;Qe.join=Tp;Qe.fmtDate=ao,Qe.tzDate=Np;Qe.sync=_c;{Qe.addGap=yd,Qe.clipGaps=tr;let e=Qe.paths={points:Tc};e.linear=Dc,e.stepped=kd,e.bars=Sd,e.spline=Ad}var Rc='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var X=ut({first_steps:["What to try first","Probier zuerst das"],first_steps_hint:["No action has an outcome yet. There is nothing to set up: keep using the assistant that you have.","Noch hat keine Aktion ein Ergebnis. Einrichten musst du nichts: Nutze deinen Assistenten wie bisher."],step_ask:["Ask Assist for something","Bitte Assist um etwas"],step_ask_text:["Say or type “turn on the kitchen light”, with one of your own rooms. It shows under Activity at once.","Sag oder schreib „schalte das Licht in der Küche ein“, mit einem deiner Räume. Es erscheint sofort unter Aktivität."],step_react:["React as you always would","Reagiere wie immer"],step_react_text:["Leave it on, dim it, switch it back, or say “thanks” or “no, the bedroom”. That decides the outcome.","Lass es an, dimme es, schalte es zurück oder sag „danke“ oder „nein, im Schlafzimmer“. Das bestimmt das Ergebnis."],step_repeat:["Correct it the same way again","Korrigiere noch einmal genauso"],step_repeat_text:["That makes a rule. Under Rules you see why it was learned, and can approve it or have it forgotten.","Daraus wird eine Regel. Unter Regeln siehst du, warum sie gelernt wurde, und kannst sie freigeben oder vergessen lassen."],over_time:["Success over time","Erfolg im Verlauf"],span:["Time span","Zeitraum"],days:["{count} days","{count} Tage"],chart_summary:["Chart of the success rate. Over the last {days} days it was {rate}.","Diagramm der Erfolgsquote. In den letzten {days} Tagen lag sie bei {rate}."],weekly_mean:["7-day rate","7-Tage-Quote"],single_day:["Single day","Einzelner Tag"],judged_actions:["Judged actions","Bewertete Aktionen"],day_reading:["{day}: {good} of {size} went well ({rate})","{day}: {good} von {size} gut gelaufen ({rate})"],day_without:["{day}: no judged action","{day}: keine bewertete Aktion"],heat_map:["By room and time of day","Nach Raum und Tageszeit"],heat_map_hint:["The share of all actions so far that went well","Anteil aller bisherigen Aktionen, die gut liefen"],cell:["{room}, {when}: {good} of {size} went well ({rate})","{room}, {when}: {good} von {size} gut gelaufen ({rate})"],no_actions:["No action has an outcome yet.","Noch hat keine Aktion ein Ergebnis."],people:["People","Personen"],you:["Your part","Dein Teil"],no_person:["Link your user to a person under Settings → People to get figures of your own.","Verknüpfe deinen Benutzer unter Einstellungen → Personen mit einer Person, um eigene Zahlen zu bekommen."],actions:["{count} action|{count} actions","{count} Aktion|{count} Aktionen"],answer_score:["answers {score}","Antworten {score}"],forget_me:["Forget all about me","Alles über mich vergessen"],forget_person:["Forget all about {name}","Alles über {name} vergessen"],forget_text:["This deletes the person's turns, outcomes, corrections, rules, feedback and knowledge. It cannot be undone.","Das löscht die Sätze, Ergebnisse, Korrekturen, Regeln, das Feedback und das Wissen dieser Person. Es lässt sich nicht rückgängig machen."],quality:["Quality of answers","Qualität der Antworten"],answers:["{good} of {size} answered well","{good} von {size} gut beantwortet"],category_device_command:["Device commands","Gerätebefehle"],category_knowledge:["Questions","Wissensfragen"],category_smalltalk:["Small talk","Smalltalk"],category_analysis:["Analysis","Auswertungen"],mitigations:["Active mitigations","Aktive Gegenmaßnahmen"],no_mitigation:["None is needed: no error keeps coming back.","Keine nötig: Kein Fehler wiederholt sich."],error_timeout:["{what}: repeated timeouts","{what}: wiederholt zu langsam"],error_service_unavailable:["{what}: repeatedly unavailable","{what}: wiederholt nicht erreichbar"],error_entity_not_found:["{what}: repeatedly not found","{what}: wiederholt nicht gefunden"],mitigation_use_fallback:["The fallback takes over.","Der Ersatz übernimmt."],mitigation_notify_user:["Administrators are told under Repairs.","Administratoren erfahren es unter Reparaturen."],mitigation_avoid_entity:["The assistant is told to avoid it.","Der Assistent soll es meiden."],until:["Until {time}","Bis {time}"],latest_report:["Latest report","Letzter Bericht"],all_reports:["All reports","Alle Berichte"],no_report:["The first weekly report is yet to come.","Der erste Wochenbericht steht noch aus."]});var zc=220,go=86400,Id=.25,jd=Qe.paths.bars?.({size:[.6,24]}),Rn=class extends Ss{constructor(){super(...arguments);this.days=[];this.span=28;this.resizing=new ResizeObserver(()=>this.draw())}connectedCallback(){super.connectedCallback(),this.resizing.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizing.disconnect(),this.plot?.destroy(),this.plot=void 0}render(){let t=this.days.slice(-this.span),n=X("chart_summary",{days:this.span,rate:at(Or(t))});return b`<div id="plot" role="img" aria-label=${n}></div>
      <div class="legend row wrap quiet">
        ${this.pointed?this.reading(this.pointed):this.legend()}
      </div>`}updated(t){(t.has("days")||t.has("span"))&&this.plot?.setData(this.series())}legend(){return b`<span><i class="line"></i>${X("weekly_mean")}</span>
      <span><i class="dot"></i>${X("single_day")}</span>
      <span><i class="bar"></i>${X("judged_actions")}</span>`}reading({date:t,success_rate:n,outcomes:i,sample_size:o}){let a={day:Pr(t),rate:at(n),good:i.positive,size:o};return X(o?"day_reading":"day_without",a)}series(){let t=this.days.map((i,o)=>Or(this.days.slice(Math.max(o+1-7,0),o+1))),n=this.days.slice(-this.span);return[n.map(i=>Date.parse(i.date)/1e3),n.map(i=>i.sample_size),t.slice(-this.span),n.map(i=>i.success_rate)]}draw(){let t={width:this.clientWidth,height:zc},n=this.renderRoot.querySelector("#plot");this.plot?this.plot.setSize(t):n&&(this.plot=new Qe({...t,...this.options()},this.series(),n))}options(){let t=getComputedStyle(this),n=d=>t.getPropertyValue(`--${d}-color`),[i,o,a]=[n("primary"),n("divider"),n("card-background")],p={stroke:n("secondary-text"),font:`12px ${t.fontFamily}`,ticks:{show:!1}};return{legend:{show:!1},padding:[12,16,0,0],cursor:{y:!1,drag:{x:!1,y:!1},points:{show:!1}},hooks:{setCursor:[({cursor:d})=>this.point(d.idx)]},scales:{x:{time:!1,range:(d,f,v)=>[f-go/2,v+go/2]},y:{range:[0,1]},count:{range:(d,f,v)=>[0,Math.max(v,1)/Id]}},axes:[{...p,size:28,space:64,grid:{show:!1},incrs:[1,2,4,7,14,28].map(d=>d*go),values:(d,f)=>f.map(v=>Pr(v*1e3))},{...p,size:48,grid:{stroke:o,width:1},incrs:[.25],values:(d,f)=>f.map(at)}],series:[{},{scale:"count",fill:o,width:0,points:{show:!1},paths:jd},{stroke:i,width:2.5,points:{show:!1},paths:Qe.paths.spline?.()},{paths:()=>null,points:{show:!0,size:6,width:1.5,stroke:i,fill:a}}]}}point(t){this.pointed=t==null?void 0:this.days.slice(-this.span)[t]}};Rn.styles=[Ri,xl(Rc),Ae`
      #plot {
        height: ${zc}px;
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
    `],ne([mn({attribute:!1})],Rn.prototype,"days",2),ne([mn({attribute:!1})],Rn.prototype,"span",2),ne([lt()],Rn.prototype,"pointed",2),Rn=ne([Ie("jarvis-learning-trend-chart")],Rn);var Hd=["ask","react","repeat"];function Fc(){let e=(t,n)=>b`<li class="row top">
      <span class="badge">${n+1}</span>
      <div class="grow">
        <h3 class="strong">${X(`step_${t}`)}</h3>
        <p class="muted">${X(`step_${t}_text`)}</p>
      </div>
    </li>`,s=b`<ol class="list">
    ${Hd.map(e)}
  </ol>`;return be(X("first_steps"),s,{hint:X("first_steps_hint")})}var Wd=10;function Lc(e,s){if(!s.length)return b`<p class="muted">${X("no_actions")}</p>`;let t=[...new Set(s.map(i=>i.area))],n=gn(t.map(i=>[i??"",Tn(e,i)]));return Wi(n,Os(),([i,o],[a,p])=>{let d=s.find($=>($.area??"")===i&&$.period===a);if(d?.success_rate==null)return b`<span class="cell">${Dl}</span>`;let[f,v,h]=[at(d.success_rate),d.outcomes.positive,d.sample_size],w=new URLSearchParams(i in e.areas?{area:i,period:a}:{period:a}),x=X("cell",{room:o,when:p,rate:f,good:v,size:h});return b`<a
      class="cell"
      href="${$s}/activity?${w}"
      title=${x}
      aria-label=${x}
      style=${Oi(Vd(d.success_rate,h))}
      >${f}<small>${v}/${h}</small></a
    >`})}function Vd(e,s){let t=Math.max(e-.5,0)*4,[n,i]=t<1?["bad","fair"]:["fair","good"],o=Math.round((t<1?t:t-1)*100);return{"--tone":`color-mix(in oklch, var(--${i}) ${o}%, var(--${n}))`,"--strength":`${18+24*Math.min(s/Wd,1)}%`}}var Bd=[7,28,56],Gd=[...Ml,"mitigations","reports","settings"],zn=class extends Fe{constructor(){super(...arguments);this.span=28;this.overview=new ze(this,"overview/get",Gd,()=>({days:60,language:ln()}))}render(){return je(this.overview,t=>b`<div class="stack page">
        ${t.cells.length?D:Fc()}
        ${qd(t)?this.ownPart(t):this.figures(t)}
      </div>`)}ownPart({persons:t}){return this.status.is_admin?D:be(X("you"),this.people(t))}figures(t){let n=Bd.map(a=>[`${a}`,X("days",{count:a})]),i=Ci(X("span"),n,`${this.span}`,a=>this.span=+a),o=b`<jarvis-learning-trend-chart
      .days=${t.days}
      .span=${this.span}
    ></jarvis-learning-trend-chart>`;return b`<div class="tiles">${Rl(t,"card")}</div>
      <div class="columns even">
        ${be(X("over_time"),o,{tools:i})}
        ${be(X("heat_map"),Lc(this.hass,t.cells),{hint:X("heat_map_hint")})}
      </div>
      <div class="thirds">
        ${be(X(this.status.is_admin?"people":"you"),this.people(t.persons))}
        ${be(X("quality"),this.quality(t.quality))}
        ${be(X("mitigations"),this.mitigations(t.mitigations))}
      </div>
      ${this.report(t.report)}`}people(t){if(!t.length)return b`<p class="muted">${X("no_person")}</p>`;let n=t.map(i=>({...i,id:i.person}));return We(n,({person:i,success_rate:o,sample_size:a,rules:p,quality:d})=>{let f=qe(this.hass,i),v=d!==null&&X("answer_score",{score:at(d)}),w=i===this.status.person?X("forget_me"):X("forget_person",{name:f}),x=()=>jt(this.session,{title:w,text:X("forget_text")},{person:i});return b`<div class="row">
        ${Rs(this.hass,i)}
        ${this.share(f,o,st(X("actions",{count:a}),As("rules",{count:p}),v))}
        ${Ue(w,ks,x)}
      </div>`})}quality(t){let n=([i,{success:o,sample_size:a}])=>this.share(X.of("category",i),a?o/a:null,X("answers",{good:o,size:a}));return b`<div class="stack">${Object.entries(t).map(n)}</div>`}share(t,n,i){return b`<div class="grow stack" style="--gap: 3px">
      <div class="row"><span class="grow">${t}</span><b>${at(n)}</b></div>
      ${Ts(n,Mi(n))}<span class="quiet">${i}</span>
    </div>`}mitigations(t){return t.length?We(t,n=>{let i=n.entity_ids.map(a=>It(this.hass,a)).join(", "),o=X.of("error",n.error_type,{what:i||Tt(n.action_type)});return b`<div class="row top">
        <span class="badge fair">${wt(ml)}</span>
        <div class="grow">
          <h3>${o}</h3>
          <p>${X.of("mitigation",n.mitigation)}</p>
          <p class="quiet">${X("until",{time:Nt(n.until)})}</p>
        </div>
      </div>`}):an(X("no_mitigation"),"good",el)}report(t){let n=b`<a class="button" href="${$s}/reports">${X("all_reports")}</a>`,i=t?ji(t.text):b`<p class="muted">${X("no_report")}</p>`,o=t?`${An(t.start)} – ${An(t.end)}`:"";return be(X("latest_report"),i,{hint:o,tools:n})}};zn.styles=[it,Vi,zl,Ae`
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
    `],ne([lt()],zn.prototype,"span",2),zn=ne([Ie("jarvis-learning-overview")],zn);function qd({cells:e,quality:s,rules:t,mitigations:n,report:i}){let o=[...Object.values(s).map(({total:a})=>a),...Object.values(t)];return!e.length&&!n.length&&!i&&!o.some(Boolean)}var Le=ut({reports:["Reports","Berichte"],write:["Write one now","Jetzt erstellen"],written:["The report is ready.","Der Bericht ist fertig."],empty:["No report yet","Noch kein Bericht"],empty_text:["Once a week, the assistant reports how it did and what it learned.","Einmal pro Woche berichtet der Assistent, wie es lief und was er gelernt hat."],by_model:["Worded by a language model, and checked against the figures.","Von einem Sprachmodell formuliert und mit den Zahlen abgeglichen."],by_template:["Written from a template, without a language model.","Aus einer Vorlage erstellt, ohne Sprachmodell."],thresholds:["Thresholds","Schwellenwerte"],thresholds_hint:["They decide when a notification is allowed.","Sie entscheiden, wann eine Benachrichtigung erlaubt ist."],switched_off:["They stay as they are until adaptive thresholds are switched on in the integration's options.","Sie bleiben so, bis adaptive Schwellenwerte in den Optionen der Integration eingeschaltet sind."],analyze:["Analyse","Auswerten"],analyzed:["Changes: {changes}. Proposals: {proposals}.","Änderungen: {changes}. Vorschläge: {proposals}."],bounds:["{lowest} to {highest}, default {usual}","{lowest} bis {highest}, Standard {usual}"],roll_back:["Roll back","Zurücknehmen"],rolled_back:["Rolled back.","Zurückgenommen."],proposals:["Proposals","Vorschläge"],reject:["Reject","Ablehnen"],trail:["Audit trail","Änderungsprotokoll"],no_changes:["No threshold has changed.","Kein Schwellenwert hat sich geändert."],cause_automatic:["by itself, until the next restart","selbsttätig, bis zum nächsten Neustart"],cause_approved:["approved","freigegeben"],cause_rollback:["rolled back","zurückgenommen"],name_insight_cooldown_hours:["Insight cooldown","Pause zwischen Erkenntnissen"],name_anticipation_min_confidence:["Anticipation minimum confidence","Mindestsicherheit für Vorhersagen"],name_feedback_base_cooldown_seconds:["Notice cooldown","Pause zwischen Hinweisen"],name_energy_anomaly_percent:["Energy anomaly threshold","Schwelle für Verbrauchsabweichungen"],name_anticipation_ask_threshold:["Anticipation ask threshold","Schwelle zum Nachfragen"],name_anticipation_suggest_threshold:["Anticipation suggest threshold","Schwelle zum Vorschlagen"]});var Ud=["thresholds","adjustments","proposals","settings"],rr=class extends Fe{constructor(){super(...arguments);this.values=new ze(this,"threshold/list",Ud);this.proposals=this.moves("proposals",()=>({language:ln()}));this.trail=this.moves("adjustments",()=>this.page)}moves(t,n){return new ze(this,"record/list",[t],()=>this.status.is_admin?{kind:t,...n()}:null)}render(){return b`<div class="stack page">
      ${je(this.proposals,({items:t})=>this.pending(t))}
      ${je(this.values,t=>this.inForce(t))}
      ${je(this.trail,t=>this.audit(t))}
    </div>`}pending(t){let n=t.filter(({status:a})=>a==="pending"),i=(a,p)=>()=>this.session.act("proposal/resolve",{proposal_id:a,approve:p}),o=a=>b`${Cc(a)}
        <div class="row buttons">
          ${ve(Le("reject"),i(a.id,!1))}
          ${ve(z("approve"),i(a.id,!0),"tonal")}
        </div>`;return n.length?be(Le("proposals"),We(n,o)):D}inForce({enabled:t,items:n}){let i=()=>this.session.act("threshold/analyze",{},d=>Le("analyzed",{changes:d.adjustments.length,proposals:d.proposals.length})),o=n.map(d=>({...d,id:d.threshold})),a=b`<div class="stack" style="--gap: 12px">
      ${t?D:an(Le("switched_off"),"plain",cl)}
      ${We(o,d=>this.threshold(d))}
    </div>`,p=t&&this.status.is_admin?ve(Le("analyze"),i):D;return be(Le("thresholds"),a,{hint:Le("thresholds_hint"),tools:p})}threshold({threshold:t,can_roll_back:n,...i}){let[o,a]=[Le.of("name",t),f=>wo(t,f)],p={lowest:a(i.lowest),highest:a(i.highest),usual:a(i.default)},d=()=>this.session.act("threshold/rollback",{threshold:t},()=>Le("rolled_back"));return b`<div class="row" role="group" aria-label=${o}>
      <div class="grow">
        <p>${o}</p>
        <p class="quiet">${Le("bounds",p)}</p>
      </div>
      ${n&&this.status.is_admin?Ue(Le("roll_back"),Ei,d):D}
      <span class="strong">${a(i.value)}</span>
    </div>`}audit({items:t,total:n}){let i=n?[We(t,Cc),this.pager(n)]:b`<p class="muted">${Le("no_changes")}</p>`;return be(Le("trail"),i)}};rr=ne([Ie("jarvis-learning-thresholds")],rr);function Cc({threshold:e,old:s,new:t,reason:n,cause:i,time:o}){return b`<div class="row top">
      <h3 class="grow">${Le.of("name",e)}</h3>
      <span>${wo(e,s)} → ${wo(e,t)}</span>
    </div>
    <p>${n}</p>
    <p class="quiet">${st(Nt(o),i&&Le.of("cause",i))}</p>`}function wo(e,s){return e.endsWith("_hours")?`${Kt(s)} h`:e.endsWith("_seconds")?`${Kt(s/60)} min`:at(e.endsWith("_percent")?s/100:s)}var ns=class extends Fe{constructor(){super(...arguments);this.reports=new ze(this,"record/list",["reports"],()=>({kind:"reports"}))}render(){let t=()=>this.session.act("report/generate",{language:ln()},()=>Le("written")),n=je(this.reports,({items:i})=>i.length?We(i,o=>this.report(o,o===i[0])):Et(_i,Le("empty"),Le("empty_text")));return b`<div class="columns">
      ${be(Le("reports"),n,{tools:ve(Le("write"),t,"tonal",$i)})}
      <jarvis-learning-thresholds
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-thresholds>
    </div>`}report({start:t,end:n,text:i,source:o,figures:a},p){let d=a.success_rate;return b`<details ?open=${p}>
      <summary>
        <span class="strong">${An(t)} – ${An(n)}</span>
        ${pt(at(d),Mi(d))}
      </summary>
      <div class="stack">
        ${ji(i)}
        <p class="quiet">${Le(`by_${o}`)}</p>
      </div>
    </details>`}};ns.styles=[it,Ae`
      summary {
        color: inherit;
      }
      summary .chip {
        float: inline-end;
      }
      details[open] summary {
        margin-bottom: 8px;
      }
    `],ns=ne([Ie("jarvis-learning-reports")],ns);var Me=ut({since:["learned {day}","gelernt am {day}"],before:["Mistakes before","Fehler vorher"],after:["Mistakes since","Fehler seitdem"],followed:["Right since","Richtig seitdem"],evidence:["The correction behind it|The {count} corrections behind it","Die Korrektur dahinter|Die {count} Korrekturen dahinter"],hidden:["{count} is no longer stored, or not yours to see.|{count} are no longer stored, or not yours to see.","{count} ist nicht mehr gespeichert oder für dich nicht sichtbar.|{count} sind nicht mehr gespeichert oder für dich nicht sichtbar."],source_spoken:["corrected in words to {wanted}","mit Worten korrigiert auf {wanted}"],source_silent:["changed by hand to {wanted}","von Hand geändert auf {wanted}"],source_service:["reported as corrected to {wanted}","als Korrektur auf {wanted} gemeldet"],withdraw:["Withdraw approval","Freigabe zurückziehen"],now_approved:["Approved. The Jarvis agent now applies this rule by itself.","Freigegeben. Der Jarvis-Agent wendet die Regel jetzt selbst an."],now_active:["Language models are told of this rule.","Sprachmodelle erfahren von dieser Regel."],now_disabled:["Disabled. No agent uses this rule.","Deaktiviert. Kein Agent nutzt diese Regel."],forget:["Forget this rule?","Diese Regel vergessen?"],forget_text:["New corrections can teach it again. To keep it away for good, disable it instead.","Neue Korrekturen können sie wieder beibringen. Soll sie dauerhaft wegbleiben, deaktiviere sie stattdessen."],preview:["What the assistant is told","Was der Assistent erfährt"],preview_hint:["The exact text that is added to a language model's prompt","Der genaue Text, der zum Prompt eines Sprachmodells hinzukommt"],unknown_speaker:["Unknown speaker","Unbekannte Stimme"],spoken_in:["Spoken in","Gesprochen in"],nowhere:["No room","Kein Raum"],now:["Now","Jetzt"],language:["Language","Sprache"],house_language:["Default","Standard"],sentence:["With this sentence (optional)","Zu diesem Satz (optional)"],length:["{count} characters","{count} Zeichen"],told_nothing:["Nothing. The prompt stays as it is.","Nichts. Der Prompt bleibt, wie er ist."]});var vo="nobody",Kd=["rules","corrections","knowledge","mitigations","feedback","settings"],Bs=class extends Fe{constructor(){super(...arguments);this.wanted={person:"",spoken_in:"",period:"",text:"",language:""};this.preview=new ze(this,"prompt/preview",Kd,()=>{let{person:t}=this;return{...this.wanted,person:t===vo?"":t}})}get person(){return this.wanted.person||(this.status.person??vo)}render(){let{wanted:t,hass:n}=this,i=p=>d=>this.wanted={...this.wanted,[p]:d},o=[["",Me("house_language")],["en","English"],["de","Deutsch"]],a=b`<div class="stack">
      <div class="fields">
        ${Un(z("person"),this.people(),this.person,i("person"))}
        ${Un(Me("spoken_in"),[["",Me("nowhere")],...cn(n)],t.spoken_in,i("spoken_in"))}
        ${Un(z("period"),[["",Me("now")],...Os()],t.period,i("period"))}
        ${Un(Me("language"),o,t.language,i("language"))}
      </div>
      ${Dn(Me("sentence"),i("text"))}
      ${je(this.preview,({prompt:p})=>p?b`<pre class="inset" tabindex="0">${p}</pre>
              <p class="quiet">${Me("length",{count:p.length})}</p>`:b`<p class="inset muted">${Me("told_nothing")}</p>`)}
    </div>`;return be(Me("preview"),a,{hint:Me("preview_hint")})}people(){let{is_admin:t,person:n}=this.status,i=n?[[n,qe(this.hass,n)]]:[];return[...t?Ps(this.hass):i,[vo,Me("unknown_speaker")]]}};Bs.styles=[it,Ae`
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
    `],ne([lt()],Bs.prototype,"wanted",2),Bs=ne([Ie("jarvis-learning-prompt-preview")],Bs);var ss=class extends Fe{constructor(){super(...arguments);this.rules=new ze(this,"rule/list",["rules","corrections"],()=>({language:ln()}))}render(){return b`<div class="columns">
      <div class="stack page">${je(this.rules,({items:t})=>this.cards(t))}</div>
      <jarvis-learning-prompt-preview
        .session=${this.session}
        .status=${this.status}
      ></jarvis-learning-prompt-preview>
    </div>`}cards(t){if(!t.length){let n=Et(ki,As("no_rules"),As("no_rules_text"));return b`<div class="card">${n}</div>`}return Ms(t,n=>n.id,n=>this.rule(n))}rule(t){let n=st(qe(this.hass,t.person),Me("since",{day:An(t.time)}));return b`<article class="card stack">
      <div class="row top">
        ${Rs(this.hass,t.person)}
        <div class="grow">
          <h2 class="strong ${t.status==="disabled"?"muted":""}">${t.text}</h2>
          <p class="quiet">${n}</p>
        </div>
        ${Fl(t)}
      </div>
      <div class="figures inset">
        ${or(As("confidence"),at(t.confidence),Ts(t.confidence))}
        ${or(Me("before"),Kt(t.mistakes_before))}
        ${or(Me("after"),Kt(t.mistakes_after))}
        ${or(Me("followed"),Kt(t.followed))}
      </div>
      ${this.evidence(t)}
      ${this.mayChange(t)?b`<div class="row wrap buttons">${this.buttons(t)}</div>`:D}
    </article>`}evidence({evidence:t,corrections:n}){let i=t.length-n.length;return b`<details>
      <summary>${Me("evidence",{count:t.length})}</summary>
      ${We(n,o=>this.correction(o))}
      ${i?b`<p class="quiet">${Me("hidden",{count:i})}</p>`:D}
    </details>`}correction(t){let{request:n,text:i,to_area:o,to_entity:a,attribute:p,value:d}=t,f=p?Xs(this.hass,p,d??0):a?It(this.hass,a):Tn(this.hass,o),v=[n,i].flatMap(h=>h?z("quoted",{text:h}):[]);return b`<p class="text">${v.join(" → ")}</p>
      <p class="quiet">
        ${st(Nt(t.time),Me.of("source",t.source,{wanted:f}))}
      </p>`}buttons({id:t,text:n,status:i}){let o={title:Me("forget"),text:`${n}

${Me("forget_text")}`},a=()=>jt(this.session,o,{kind:"rules",id:t}),p=(f,v,h="")=>{let w={rule_id:t,status:v};return ve(f,()=>this.session.act("rule/set_status",w,()=>Me(`now_${v}`)),h)},d={active:[p(z("disable"),"disabled"),p(z("approve"),"approved","tonal")],approved:[p(z("disable"),"disabled"),p(Me("withdraw"),"active")],disabled:[p(z("enable"),"active","tonal")]};return[ve(z("forget"),a,"danger"),this.status.is_admin?d[i]:[]]}};ss.styles=[it,Ae`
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
    `],ss=ne([Ie("jarvis-learning-rules")],ss);function or(e,s,t=D){return b`<div role="group" aria-label=${e}>
    <div class="quiet">${e}</div>
    <div class="figure row">${s}${t}</div>
  </div>`}var bo=[{name:"overview",path:yl,view:zn},{name:"activity",path:xi,view:Pn},{name:"rules",path:ki,view:ss},{name:"fixes",path:_l,view:Yn},{name:"feedback",path:sl,view:Kn},{name:"knowledge",path:bi,view:wn},{name:"reports",path:_i,view:ns}],Yd=["flags","simulation","fixes","fix_decisions","feedback","knowledge","proposals"],Fn=class extends Ss{constructor(){super(...arguments);this.narrow=!1;this.looks="";this.session=new El(this);this.status=new ze(this,"status/get",Yd)}set hass(t){this.session.follow(t),this.looks=Al(t)}get tab(){return bo.find(({name:t})=>t===this.route?.path.split("/")[1])??bo[0]}render(){if(!this.looks)return D;let{data:t,error:n}=this.status,i=this.narrow||this.session.hass.dockedSidebar==="always_hidden",o=()=>$l(this,"hass-toggle-menu");return b`<header id="bar">
        <div class="row title">
          ${i?Ue(z("menu"),ul,o):D}
          <h1>Jarvis Learning</h1>
        </div>
        <nav aria-label=${z("views")}>${bo.map(a=>this.link(a))}</nav>
      </header>
      <main class="stack page">
        ${n?an(n):t?this.content(t):D}
      </main>`}updated(t){t.has("route")&&this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({block:"nearest",inline:"center"})}link(t){let n=this.status.data?.waiting[t.name];return b`<a
      href="${$s}/${t.name}"
      aria-current=${t===this.tab?"page":D}
    >
      ${wt(t.path)}${z(`view_${t.name}`)}
      ${n?b`<span class="count" title=${z("waiting")}>${n}</span>`:D}
    </a>`}content(t){let{simulated_until:n,recording:i}=t,o=n&&z("simulated",{time:Nt(n)});return b`${o?an(o,"info",al):D}
    ${i?D:an(z("paused"),"fair",fl)} ${this.view(t)}`}view(t){let n=this.tab.name+this.looks;return this.shown?.key!==n&&(this.shown={key:n,view:new this.tab.view}),Object.assign(this.shown.view,{session:this.session,status:t})}};Fn.styles=[it,Gl,Ae`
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
    `],ne([mn({type:Boolean})],Fn.prototype,"narrow",2),ne([mn({attribute:!1})],Fn.prototype,"route",2),ne([lt()],Fn.prototype,"looks",2),Fn=ne([Ie("jarvis-learning-panel")],Fn);export{Fn as Panel};
