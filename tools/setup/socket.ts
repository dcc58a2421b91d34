// Asks about the link socket, which cannot be found by trying: that would take a second handheld.
import { NO_LINK, type LinkPins, type Pins } from '../../hardware/boards';
import type { Config } from '../../hardware/config';
import { freeLinks } from '../config/pin-rules';
import type { Dialogue } from './dialogue';

/** The ESP32 has a pair for any two pins. Others can be named in the file. */
const MOST_OFFERS = 4;

export async function askForSocket(dialogue: Dialogue, known: Config, pins: Pins): Promise<LinkPins> {
  const { linkTx, linkRx } = known.pins;
  const isKnown = (pair: LinkPins): number => Number(pair.linkTx === linkTx && pair.linkRx === linkRx);
  const offers = freeLinks(known.board, { ...pins, linkTx, linkRx })
    .sort((a, b) => isKnown(b) - isKnown(a))
    .slice(0, MOST_OFFERS);
  if (!offers.length) return NO_LINK;
  const yes = Object.fromEntries(
    offers.map((pair, at) => [`link-${at}`, `Yes, with TX on ${pair.linkTx} and RX on ${pair.linkRx}`]),
  );
  const answers = linkTx ? { ...yes, no: 'No' } : { no: 'No', ...yes };
  const answer = await dialogue.ask<string>('Is there a link socket, for playing against a second handheld?', answers);
  return offers.find((_, at) => answer === `link-${at}`) ?? NO_LINK;
}
