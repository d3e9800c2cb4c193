import { Button, Container, Label } from '@playcanvas/pcui';
import { KINDS, type Finding } from '../../audit/report.ts';
import { calls } from '../calls.ts';
import type { Kit } from '../kit.ts';
import { note } from '../panel.ts';
import { Proposal } from './apply.ts';
import { colorOf } from './pins.ts';

/** One finding in the list. Only the chosen one shows more than its title. */
export class Row {
  readonly element = new Container({ class: 'fathom-finding' });
  private readonly title = new Label();
  /** Its kind, and its whole message. */
  private readonly texts: string[];
  private readonly details = new Container({ hidden: true });
  private readonly button = new Button();
  private readonly obstacle = note();
  private readonly proposal: Proposal | null;

  constructor(kit: Kit, finding: Finding, number: number, onChoose: () => void) {
    const { element, details, button, obstacle } = this;
    const { kind, message, fix } = finding;
    const { title } = this;
    this.texts = [KINDS[kind], message].map((it) => `${number}. ${it}`);
    title.text = this.texts[0];
    title.on('click', onChoose);
    element.style.borderLeftColor = colorOf(finding).toString(false);
    element.append(title);
    element.append(details);
    this.proposal = fix && new Proposal(fix);
    if (!fix) return;
    const [before, after] = [fix.before, fix.after].map((it) => it.toFixed(1));
    const offer = note(`${fix.description} Tried: ${after}\u00a0s of trouble in place of ${before}\u00a0s.`);
    offer.class.add('fathom-offer');
    obstacle.class.add('fathom-warning');
    for (const it of [offer, obstacle, button]) details.append(it);
    button.on('click', () => {
      this.proposal?.apply(kit);
      this.refresh();
    });
  }

  set chosen(isChosen: boolean) {
    this.title.text = this.texts[Number(isChosen)];
    this.details.hidden = !isChosen;
    this.refresh();
    if (isChosen) this.element.dom.scrollIntoView({ block: 'nearest' });
  }

  refresh(): void {
    const { proposal, button, obstacle, element } = this;
    if (!proposal) return;
    const { isApplied } = proposal;
    obstacle.text = proposal.obstacle ?? '';
    obstacle.hidden = !obstacle.text;
    button.text = isApplied ? 'Applied' : 'Apply';
    button.enabled = !isApplied && obstacle.hidden && calls.canWrite();
    element.class.toggle('fathom-applied', isApplied);
  }
}
