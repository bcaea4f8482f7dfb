/** The notes of the move on the board: its comment and glyphs, and the way to the game's tags. */

import { glyphSign } from '../../pkg/kibitzer.js';
import { button, byId, onClick, setEnabled, setText } from '../elements.js';
import { Analysis } from '../game/analysis.js';
import { say } from '../language.js';
import { setUpTagsDialog } from './tags.js';

/** @import {Place} from '../../pkg/kibitzer.js' */
/** @import {Controller} from '../game/controller.js' */
/** @import {Tabs} from '../ui/tabs.js' */

/** The palette, by PGN's numbers. */
const GLYPHS = [3, 1, 5, 6, 2, 4, 7, 146, 18, 16, 14, 10, 13, 15, 17, 19];

/**
 * Many fonts lack the signs of these two.
 * @type {Partial<Record<number, string>>}
 */
const SPELLED = { 14: '+=', 15: '=+' };

/** @type {Record<Place, (move: string | null) => string>} */
const LABELS = {
  before: (move) => say('note-before', { move: move ?? '' }),
  after: (move) => (move ? say('note-after', { move }) : say('note-at-start')),
  afterVariation: () => say('note-after-variation'),
};

export class NotesPane {
  #controller;
  #tabs;
  #glyphs = byId('note-glyphs', HTMLElement);
  /** Whether the change that is being drawn came from typing in a comment. */
  #isTyping = false;

  /**
   * @param {Controller} controller
   * @param {Tabs} tabs
   */
  constructor(controller, tabs) {
    this.#controller = controller;
    this.#tabs = tabs;
    for (const place of /** @type {Place[]} */ (Object.keys(LABELS))) {
      const field = fieldAt(place);
      field.addEventListener('input', () => {
        this.#isTyping = true;
        this.#controller.annotate((study) => study.setComment(place, field.value), place);
        this.#isTyping = false;
      });
    }
    this.#glyphs.append(...GLYPHS.map((number) => this.#glyphButton(number)));
    setUpTagsDialog(controller);
    onClick('revert', () => controller.editAnalysis((analysis) => analysis.revert()));
    onClick('edit-copy', () => {
      const study = controller.session.study.freeCopy();
      // With the same tags, the library would take the copy for the game itself.
      const event = study.tag('Event')?.replace(/^\?$/, '');
      study.setTag('Event', event ? say('note-copy-of', { event }) : say('note-copy'));
      controller.open(new Analysis(study, true, null), controller.orientation);
    });
    controller.listen((event) => event !== 'leaving' && this.#draw());
    tabs.follow(() => this.#draw());
    this.#draw();
  }

  #draw() {
    const { session } = this.#controller;
    if (session.kind !== 'analysis' || this.#tabs.current !== 'notes') return;
    const { name, comments, glyphs } = session.study.notes();
    // What is being typed stays as it is typed, with the spaces that PGN would drop.
    for (const place of this.#isTyping ? [] : /** @type {Place[]} */ (Object.keys(LABELS))) {
      const [field, text] = [fieldAt(place), comments.find(([at]) => at === place)?.[1]];
      field.value = text ?? '';
      field.closest('label')?.toggleAttribute('hidden', text === undefined);
      setText(byId(`note-${place}-label`, HTMLElement), LABELS[place](name));
    }

    // A glyph that the file has, and the palette lacks, can at least be taken away.
    const others = glyphs.filter(([number]) => !GLYPHS.includes(number));
    for (const old of [...this.#glyphs.children].slice(GLYPHS.length)) old.remove();
    this.#glyphs.append(...others.map(([number]) => this.#glyphButton(number)));
    for (const element of this.#glyphs.querySelectorAll('button')) {
      element.ariaPressed = String(glyphs.some(([number]) => String(number) === element.value));
      setEnabled(element, name !== null);
    }
    byId('note-record', HTMLElement).hidden = session.record === null;
    setEnabled(byId('revert', HTMLElement), session.canRevert);
  }

  /** @param {number} value */
  #glyphButton(value) {
    const title = say('note-glyph', { glyph: value });
    const toggle = () => {
      if (this.#controller.session.scene.lastMove)
        this.#controller.annotate((study) => study.toggleGlyph(value));
    };
    return button(SPELLED[value] ?? glyphSign(value), toggle, {
      class: 'glyph',
      value,
      title,
      'aria-label': title,
    });
  }
}

/** @param {Place} place */
function fieldAt(place) {
  return byId(`note-${place}`, HTMLTextAreaElement);
}
