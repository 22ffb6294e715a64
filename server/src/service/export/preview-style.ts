/** The page's content security policy admits the style sheet by this hash, and nothing else. A test gives the new one after a change. */
export const STYLE_HASH = 'sha256-9/kPjk0hn86Qw/2EUoiZP7v5kIjSbDBHMSux0OUuvrg=';

/** The card keeps its own paper and ink in every theme; what stands around it takes the editor's colours. */
export const STYLE = `
body { margin: 0; padding: 20px; font: 13px/1.45 var(--vscode-font-family, sans-serif); color: var(--vscode-foreground, #222); }
.face { display: flex; flex-wrap: wrap; gap: 4px 20px; justify-content: center; align-items: flex-start; margin-bottom: 16px; overflow-wrap: anywhere; }
.notes { flex: 1 1 190px; max-width: 340px; }
.card { --frame: #9aa3ad; display: flex; flex-direction: column; gap: 6px; box-sizing: border-box; width: 300px; max-width: 100%; min-height: 410px; padding: 12px;
  border: 3px solid #24222b; border-radius: 16px; background: var(--frame); color: #1d1b22; box-shadow: 0 2px 10px #0005;
  font-family: Georgia, 'Times New Roman', serif; font-size: 14px; }
.white { --frame: #e9dfbd; } .blue { --frame: #6ea4d4; } .black { --frame: #6d6577; } .red { --frame: #d97c66; }
.green { --frame: #72ab7c; } .gold { --frame: #d8b956; } .land { --frame: #b49c80; }
.normal { --frame: #d9bb6c; } .effect { --frame: #d38d58; } .spell { --frame: #4fab9b; } .trap { --frame: #c172a2; }
.fusion { --frame: #9c7dc2; } .synchro { --frame: #dedde3; } .xyz { --frame: #4a4753; } .link { --frame: #4f83bd; }
.ritual { --frame: #88a4d8; }
.bar, .text, .stats { background: #fcf9f1; border-radius: 7px; padding: 5px 10px; }
.bar { display: flex; justify-content: space-between; align-items: center; gap: 8px; }
h2 { margin: 0; font-size: 16px; }
.type { font-size: 13px; font-weight: bold; }
.cost { flex-shrink: 0; max-width: 55%; text-align: right; }
.art { flex: 1 1 90px; display: flex; align-items: center; justify-content: center; border-radius: 7px; color: #fffc; font-size: 64px;
  background: repeating-linear-gradient(135deg, #0003 0 14px, #00000029 14px 28px); }
.text { flex: 1 1 110px; padding: 8px 10px; }
.text p { margin: 0 0 7px; white-space: pre-wrap; }
.flavor { font-style: italic; color: #55505e; }
.stats { align-self: flex-end; font-weight: bold; }
.symbol { display: inline-block; box-sizing: border-box; min-width: 1.6em; margin: 0 1px; padding: 0 3px; border-radius: 1em;
  background: #d9d5cf; color: #1d1b22; box-shadow: 0 0 0 1px #0005; font: bold 11px/1.6 sans-serif; text-align: center; }
.symbol-w { background: #fff6d2; } .symbol-u { background: #b5d9f5; } .symbol-b { background: #bcb2c4; }
.symbol-r { background: #f7b7a3; } .symbol-g { background: #b0dcb4; }
mark { background: none; color: inherit; border-radius: 3px; }
.is-timing, .is-conjunction { background: #e6d8fb; color: #4a1d96; font-weight: bold; }
.is-condition { background: #fdeeb3; } .is-cost { background: #fcd7cb; } .is-target { background: #c6ece4; }
.is-restriction { background: #e2e4e9; } .is-materials { background: #d5e5fa; }
.is-keyword { font-weight: bold; } .is-reminder { font-style: italic; color: #55505e; }
.is-unread { text-decoration: underline wavy #b3541e; text-underline-offset: 3px; }
.legend { display: flex; flex-wrap: wrap; gap: 4px; margin: 12px 0; }
.legend span { padding: 1px 7px; border-radius: 9px; color: #1d1b22; font-size: 11px; font-weight: normal; }
.legend .is-unread { background: #fcf9f1; }
ul { margin: 12px 0; padding: 0; list-style: none; } h3 { margin: 12px 0 2px; font-size: 1em; font-weight: 600; }
li p { margin: 0 0 4px; color: var(--vscode-descriptionForeground, #555); } li b { font-weight: 600; }
.playable { margin: 0; text-align: center; color: var(--vscode-descriptionForeground, #555); }
`;
