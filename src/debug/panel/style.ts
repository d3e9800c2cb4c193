export const STYLE = `
.fathom-debug { position: fixed; z-index: 1001; display: flex; box-sizing: border-box; padding: 8px;
  align-items: flex-start; justify-content: flex-end; pointer-events: none; }
.fathom-debug[hidden], .fathom-debug [hidden] { display: none; }
.fathom-debug[data-corner$=Left] { justify-content: flex-start; }
.fathom-debug[data-corner^=bottom] { align-items: flex-end; }
.fathom-debug .lil-gui { --background-color: #0b1720e6; --title-background-color: #0a1219; --widget-color: #27394a;
  --hover-color: #31485c; --focus-color: #3b566d; --number-color: #6fe3ff; --name-width: 42%; }
.fathom-debug .lil-root { --width: 320px; max-width: 100%; max-height: 100%; border-radius: 6px; overflow: hidden;
  pointer-events: auto; }
.fathom-debug[data-panel=sliders] .lil-root { --width: 250px; --name-width: 34%; }
.fathom-debug .lil-root > .lil-title { flex: none; }
.fathom-debug .lil-controller > .lil-name { max-width: var(--name-width); overflow: hidden; text-overflow: ellipsis; }
.fathom-debug .lil-option .lil-display { white-space: nowrap; text-overflow: ellipsis; }
.fathom-debug .lil-option .lil-widget { min-width: 0; }
.fathom-debug .fathom-changed > .lil-name { color: #ffd75e; }
.fathom-debug .fathom-selected { background: #6fe3ff33; }
.fathom-debug .fathom-why { padding: 4px 6px; line-height: 1.35; font-variant-numeric: tabular-nums; }
.fathom-debug .fathom-causes { height: 15em; margin: 4px 0; overflow-y: auto; }
.fathom-debug .fathom-row { display: flex; flex-wrap: wrap; column-gap: 8px; padding: 1px 3px; cursor: pointer;
  overflow-wrap: anywhere; background: linear-gradient(90deg, #6fe3ff30 var(--weight, 0%), transparent 0); }
.fathom-debug .fathom-row > :last-child { margin-left: auto; color: var(--number-color); text-align: right; }
.fathom-debug .fathom-why b { color: #ffd75e; }
.fathom-debug .fathom-figures > * { display: grid; grid-template-columns: 2fr 1fr 1fr; padding: 2px 6px; font-variant-numeric: tabular-nums; }
.fathom-debug .fathom-figures span:nth-child(2) { color: #ff8cf2; text-align: right; }
.fathom-debug .fathom-figures span:nth-child(3) { color: var(--number-color); text-align: right; }
.fathom-debug .fathom-ended { opacity: 0.45; }
.fathom-debug canvas { position: static; display: block; width: 100%; height: auto; background: #0005; }
.fathom-debug textarea { width: 100%; height: 9em; color: inherit; background: #0008; border: 0;
  font: 11px var(--font-family-mono); user-select: text; -webkit-user-select: text; }
`;
