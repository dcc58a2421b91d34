// The page of each setting, for the menu and for pause.
import { erase, fill } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { highestIntensity, setIntensity } from '../drivers/matrix';
import { RULE_SETS } from '../core';
import { min } from '../math';
import { pageOf, showBackground, type Page } from './page';
import { IS_ROOMY, LANE_X, LANE_Y, RUNNER_SIZE } from './page.baked';
import { changeSetting, chosenHandling, chosenLevel, Setting, settings } from './profile';
import { MODE_PICTURES, SETTING_CHOICES, SETTING_LABELS, SETTING_PICTURES } from './settings.baked';

const REST_MS = 500;
const LEVEL_1_ROW_MS = 1000;

/** The setting after the last that applies under these rules. */
export function endOfSettings(rulesIndex: number): Setting {
  return RULE_SETS[+rulesIndex].hasAssists ? Setting.Initials : Setting.Ghost;
}

/** A dot goes from end to end as a piece would with the button held. */
function demonstrate(isSoftDrop: boolean): void {
  const falls = IS_ROOMY && isSoftDrop;
  const end = falls ? LANE_Y : COLUMNS - RUNNER_SIZE;
  const value = chosenHandling(isSoftDrop ? Setting.SoftDrop : Setting.RepeatRate);
  const stepMs = isSoftDrop ? value && LEVEL_1_ROW_MS / value : value;
  let place = end;

  function paint(brush: typeof fill): void {
    const x = falls ? LANE_X : place;
    const y = falls ? place : LANE_Y;
    brush(x, y, x + RUNNER_SIZE - 1, y + RUNNER_SIZE - 1);
  }

  function move(): void {
    paint(erase);
    place = stepMs || place === end || !(place || isSoftDrop) ? (place + 1) % (end + 1) : end;
    const waitMs = place === 1 && !isSoftDrop ? chosenHandling(Setting.RepeatDelay) : stepMs;
    setAlarm(Alarm.Screen, move, place % end ? waitMs : REST_MS);
    paint(fill);
    showBackground();
  }

  move();
}

function textOf(setting: Setting, choice: number): string {
  const labels = SETTING_LABELS.split(';')[setting].split(',');
  const value = labels[1 + choice] || (setting === Setting.Level ? chosenLevel() : choice + 1);
  return labels[0] + value;
}

export function settingPage(setting: Setting, onChange: (setting: Setting) => void): Page {
  const choices = setting === Setting.Brightness ? highestIntensity + 1 : SETTING_CHOICES[setting];
  // A brightness saved with a stronger supply may be past the last choice.
  const choice = min(settings[setting], choices - 1);

  function step(by: number): void {
    changeSetting(setting, (choice + by + choices) % choices);
    setIntensity(settings[Setting.Brightness]);
    onChange(setting);
  }

  return pageOf(
    setting === Setting.Mode ? MODE_PICTURES[choice] : SETTING_PICTURES[setting],
    textOf(setting, choice),
    undefined,
    step,
    setting < Setting.RepeatDelay ? undefined : () => demonstrate(setting === Setting.SoftDrop),
  );
}
