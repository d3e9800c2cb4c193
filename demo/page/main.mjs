import { chosenLevel, markLevel, startMenu, unchoose } from './menu.mjs';
import { manageQuality } from './quality.mjs';

const loading = document.querySelector('#loading');
const [bar, message, retry] = ['progress', 'p', 'button'].map((it) => loading.querySelector(it));
retry.addEventListener('click', () => location.reload());

function showLoading(failure = '') {
  loading.classList.remove('done');
  message.textContent = failure;
  bar.hidden = !!failure;
  retry.hidden = !failure;
}

const hasTuning = (app) =>
  app.root
    .findScripts('fathomDebugOverlay')
    .some((it) => it.panel === 'full' && Object.keys(it.changes()).length > 0);

async function play() {
  // Imported here, so that a failure to fetch the engine is shown too.
  const { launch, openScene } = await import('./launch.mjs');
  const app = await launch(document.querySelector('#game'));
  const levelOpened = manageQuality(app);
  startMenu(app);
  let level = null;
  let opening = null;

  async function open() {
    if (chosenLevel() === level) return;
    if (hasTuning(app) && !confirm('Leave this level, and lose what you have tuned?')) return unchoose(level);
    const name = (level = chosenLevel());
    opening?.abort();
    const { signal } = (opening = new AbortController());
    bar.value = 0;
    showLoading();
    try {
      await openScene(app, name, signal, (share) => (bar.value = share));
      levelOpened();
      markLevel(name);
      loading.classList.add('done');
    } catch (error) {
      if (signal.aborted) return;
      showLoading(`The ${name.toLowerCase()} could not start. ${error.message}`);
      console.error(error);
    }
  }
  addEventListener('hashchange', open);
  await open();
}

play().catch((error) => {
  showLoading(`The demo could not start. ${error.message}`);
  console.error(error);
});
