import { Button, Container, LabelGroup, SliderInput } from '@playcanvas/pcui';
import { idOf } from '../../../core/engine-internals.ts';
import { CAMERA_PREVIEW } from '../calls.ts';
import type { Gizmo } from '../gizmos/gizmo.ts';
import { addStyle, note, type Section } from '../panel.ts';
import { PICTURE_WIDTH } from './picture.ts';
import { isOnRail } from './subject.ts';
import type { Take } from './take.ts';

const STYLE = `
.fathom-preview.pcui-panel { position: absolute; left: 4px; top: 40px; width: clamp(230px, 33%, ${PICTURE_WIDTH}px); font-size: 12px;
  box-shadow: 0 0 6px rgba(0, 0, 0, 0.4); }
.fathom-preview.pcui-panel:has(~ ${CAMERA_PREVIEW}) { top: 244px; }
.fathom-preview.pcui-collapsed { width: 110px; }
.fathom-preview canvas { display: block; width: 100%; scale: 1 -1; background: #20292b; }
.fathom-preview .pcui-label-group { margin: 0 6px; }
.fathom-preview .pcui-label-group > .pcui-label:first-child { width: 50px; }
.fathom-preview .fathom-note { margin: 6px 8px 2px; }
.fathom-preview-buttons { flex-wrap: wrap; row-gap: 4px; padding: 2px 4px 6px; }
.fathom-preview-buttons > .pcui-button { flex: 1 1 auto; margin: 0 2px; padding: 0 4px; }
.fathom-pin { position: absolute; left: -11px; top: -27px; width: 22px; height: 22px; box-sizing: border-box; rotate: -45deg;
  border: 2px solid #fff; border-radius: 50% 50% 50% 0; background: radial-gradient(#fff 3px, #f60 4px); cursor: grab; touch-action: none;
  box-shadow: 0 0 4px rgba(0, 0, 0, 0.6); }
.fathom-pin:active { cursor: grabbing; }
`;

const MADE_UP = {
  camera: 'The scene has no OrbitCamera, so a default one is used.',
  character: 'The scene has no player, so a default walker is used.',
  floor: 'There is no floor here, so the stand-in is held up.',
};

export interface Actions {
  turn(heading: number): void;
  ride(progress: number): void;
  recentre(): void;
  lookThrough(): void;
  setFromViewport(): void;
}

function button(text: string, tip: string, press: () => void): Button {
  const made = new Button({ text });
  made.dom.title = tip;
  made.on('click', press);
  return made;
}

function describe(take: Take, { entity: own }: Gizmo): string {
  const { influences } = take;
  const weights = influences.map(({ entity, weight }) => `${entity.name} ${Math.round(weight * 100)}%`);
  const acts = influences.some(({ entity }) => idOf(entity) === idOf(own));
  const { pitch, state } = take.camera;
  const view = state.view.away
    ? []
    : [`${state.view.boom.length().toFixed(1)} m`, `pitch ${Math.round(pitch)}°`];
  return [
    [...weights, ...view, `FOV ${Math.round(state.pose.fov)}°`].join(' · '),
    ...(acts ? [] : [`${own.name} has no effect here.`]),
    ...[...take.madeUp.keys()].map((it) => MADE_UP[it]),
  ].join('\n');
}

/** The preview's panel, in a corner of the viewport. */
export class PreviewControls {
  private readonly content = new Container({ hidden: true });
  private readonly caption = note();
  private readonly heading = new SliderInput({ min: -180, max: 180, precision: 0 });
  private readonly progress = new SliderInput({ min: 0, max: 100, precision: 0 });
  private readonly ride = new LabelGroup({ text: 'Ride %', field: this.progress });
  private readonly setter: Button;
  private readonly looker: Button;
  /** A slider fires `change` when code sets it, too. */
  private filling = false;

  constructor(section: Section, picture: HTMLElement, actions: Actions) {
    const { content, heading, progress } = this;
    addStyle(STYLE);
    section.class.add('fathom-preview');
    this.caption.style.whiteSpace = 'pre-line';
    heading.on('change', (degrees: number) => this.filling || actions.turn(degrees));
    progress.on('change', (percent: number) => this.filling || actions.ride(percent / 100));
    this.setter = button('Set from viewport', "Gives it the viewport's view.", actions.setFromViewport);
    this.looker = button('Look through', "Moves the viewport's camera to this view.", actions.lookThrough);
    const buttons = new Container({ flex: true, flexDirection: 'row', class: 'fathom-preview-buttons' });
    buttons.append(this.setter);
    buttons.append(this.looker);
    buttons.append(button('Reset stand-in', 'Puts the stand-in back where it began.', actions.recentre));
    for (const it of [
      picture,
      this.caption,
      new LabelGroup({ text: 'Facing', field: heading }),
      this.ride,
      buttons,
    ])
      content.append(it);
    section.append(content);
  }

  offer(subject: Gizmo | null): void {
    this.content.hidden = !subject;
    if (!subject) return;
    const { title } = subject.definition;
    const placesItself = isOnRail(subject) || !!subject.settings.speaker;
    this.setter.hidden = title !== 'CameraHint' && (title !== 'CameraShot' || placesItself);
    this.ride.hidden = !isOnRail(subject) || (subject.settings.rail as { drive: string }).drive !== 'time';
  }

  allow(setting: boolean, looking: boolean): void {
    this.setter.enabled = setting;
    this.looker.enabled = looking;
  }

  show(take: Take, subject: Gizmo): void {
    const { heading, progress } = take.mark;
    this.caption.text = describe(take, subject);
    this.filling = true;
    this.heading.value = heading;
    this.progress.value = progress * 100;
    this.filling = false;
  }
}
