import {
  Entity, // eslint-disable-line no-unused-vars -- The Editor's parser needs the type imported.
  Script,
  Vec3,
  math,
} from 'playcanvas';

/** What each control in a prompt is called: on a keyboard, a gamepad and a touch screen. */
const CONTROLS = {
  swim: ['W', 'RT', 'Swim'],
  steer: ['A, D, Q and E', 'the left stick', 'the stick'],
  boost: ['Shift', 'A', 'Boost'],
  grab: ['G', 'LT', 'Grab'],
  left: ['A', 'stick left', 'stick left'],
  right: ['D', 'stick right', 'stick right'],
  up: ['E', 'stick up', 'stick up'],
  down: ['Q', 'stick down', 'stick down'],
};
const [KEYS, PAD, TOUCH] = [0, 1, 2];
/** Degrees off the way from which the player is told how to turn. */
const ASTRAY = 22;
/** How far toward the edge of the screen the marker may go. */
const EDGE = 0.86;
/** Seconds in which a prompt is read. */
const READING = 6;
const BY_MODE = {
  riding: 'You are riding. Steer with {steer}, and let go with {grab}.',
  walking: 'You are walking. {swim} goes on, and {boost} pushes off.',
};

const [way, local] = [new Vec3(), new Vec3()];

/** One place on the way through a level, as a child of its `Guide`. */
export class GuideStop extends Script {
  static scriptName = 'guideStop';

  /**
   * What the player is told on the way here. A control goes in braces: {swim}, {steer}, {boost}, {grab}, {up}, {down}.
   * @attribute
   */
  prompt = '';

  /**
   * Metres within which it is reached.
   * @attribute
   */
  radius = 4;

  /**
   * Going past it at any distance counts too.
   * @attribute
   */
  optional = true;
}

/** Leads a diver past this entity's children in turn, with a marker and with prompts for the device in use. */
export class Guide extends Script {
  static scriptName = 'guide';

  /**
   * @attribute
   * @type {Entity}
   */
  diver = null;

  /**
   * @attribute
   * @type {Entity}
   */
  camera = null;

  /**
   * A CameraShot that gives way to the player's first input.
   * @attribute
   * @type {Entity}
   */
  opening = null;

  /**
   * What the player is told after the last stop.
   * @attribute
   */
  farewell = '';

  next = 0;
  sinceEnd = 0;
  mode = '';
  inMode = 0;

  initialize() {
    if (typeof document === 'undefined') return void (this.enabled = false);
    const root = Object.assign(document.createElement('div'), { id: 'guide' });
    root.innerHTML = '<div id="marker"></div><p role="status"><span id="prompt"></span><b id="turn"></b></p>';
    document.body.append(root);
    [this.marker, this.prompt, this.turn] = root.querySelectorAll('[id]');
    this.device = matchMedia('(pointer: coarse)').matches ? TOUCH : KEYS;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('keydown', () => this.takeInput(KEYS), options);
    const onPress = ({ pointerType }) => this.takeInput(pointerType === 'touch' ? TOUCH : KEYS);
    this.app.graphicsDevice.canvas.addEventListener('pointerdown', onPress, options);
    this.on('destroy', () => (listening.abort(), root.remove()));
  }

  takeInput(device) {
    this.device = device;
    const shot = this.opening?.script.fathomCameraShot;
    if (shot?.playing) shot.stop();
  }

  postUpdate(dt) {
    const isUsed = (pad) =>
      pad?.buttons.some((it) => it.pressed) || pad?.axes.slice(0, 2).some((it) => Math.abs(it) > 0.5);
    if (navigator.getGamepads?.().some(isUsed)) this.takeInput(PAD);
    const stop = this.advance();
    if (!stop) this.sinceEnd += dt;
    const { mode } = this.diver.script.fathomDiverController;
    const isShown = stop && !this.opening?.script.fathomCameraShot.playing;
    this.inMode = mode === this.mode ? this.inMode + dt : 0;
    this.mode = mode;
    const prompt = stop && ((this.inMode < READING && BY_MODE[mode]) || stop.script.guideStop.prompt);
    this.write(this.prompt, prompt ?? (this.sinceEnd < 2 * READING ? this.farewell : ''));
    this.write(this.turn, isShown && mode !== 'airborne' ? this.turnToward(stop, mode) : '');
    this.marker.hidden = !isShown;
    if (isShown) this.placeMarker(stop);
  }

  /** The stop to head for. Reaching a later one skips those before it. */
  advance() {
    const stops = this.entity.children;
    const at = this.diver.getPosition();
    for (let i = this.next; i < stops.length; i++) {
      const { radius, optional } = stops[i].script.guideStop;
      const place = stops[i].getPosition();
      const onward = local.sub2(stops[i + 1]?.getPosition() ?? place, place);
      onward.y = 0;
      const isPassed = i === this.next && optional && way.sub2(at, place).dot(onward) > 0;
      if (isPassed || at.distance(place) < radius) this.next = i + 1;
    }
    return stops[this.next];
  }

  turnToward(stop, mode) {
    const { forward } = this.diver;
    way.sub2(stop.getPosition(), this.diver.getPosition());
    if (mode === 'walking' && way.y > stop.script.guideStop.radius) return 'Push off: {boost}';
    way.normalize();
    const right = Math.atan2(forward.x * way.z - forward.z * way.x, forward.x * way.x + forward.z * way.z);
    const up = Math.asin(way.y) - Math.asin(math.clamp(forward.y, -1, 1));
    // Straight above or below, no heading is wrong.
    const [across, climb] = [right * Math.hypot(way.x, way.z), mode === 'walking' ? 0 : up];
    if (Math.max(Math.abs(across), Math.abs(climb)) < ASTRAY * math.DEG_TO_RAD) return '';
    if (Math.abs(across) > Math.abs(climb)) return across > 0 ? 'Turn right: {right}' : 'Turn left: {left}';
    return climb > 0 ? 'Point up: {up}' : 'Point down: {down}';
  }

  /** Off the screen, it waits at the edge that is nearest to the stop. */
  placeMarker(stop) {
    const { camera, marker } = this;
    way.sub2(stop.getPosition(), camera.getPosition());
    const { fov, aspectRatio } = camera.camera;
    const [x, y] = [way.dot(camera.right) / aspectRatio, way.dot(camera.up)];
    const depth = way.dot(camera.forward) * Math.tan((fov / 2) * math.DEG_TO_RAD);
    const scale = Math.max(depth, Math.abs(x) / EDGE, Math.abs(y) / EDGE, 1e-6);
    marker.style.left = `${50 + (50 * x) / scale}%`;
    marker.style.top = `${50 - (50 * y) / scale}%`;
    marker.dataset.distance = `${Math.round(stop.getPosition().distance(this.diver.getPosition()))} m`;
  }

  write(element, prompt) {
    const text = prompt.replace(/{(\w+)}/g, (_, name) => CONTROLS[name]?.[this.device] ?? name);
    if (element.textContent !== text) element.textContent = text;
  }
}
