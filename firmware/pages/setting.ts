// The page of a setting, for the menu and for pause.
import { erase, fill } from '../drivers/canvas';
import { Alarm, setAlarm } from '../drivers/clock';
import { COLUMNS } from '../drivers/display.baked';
import { highestIntensity, setIntensity } from '../drivers/matrix';
import { min } from '../math';
import { changeSetting, chosenLevel, valueOfSetting, type Profile } from '../saves/profile';
import { CHOICE_COUNTS, Setting, settingAt } from '../saves/settings.baked';
import type { Page } from '../ui';
import { pageOfMode } from './modes.baked';
import { showBackground } from './page';
import { IS_LARGE, LANE_X, LANE_Y, RUNNER_SIZE } from './page.baked';
import type { Pages } from './pager';

const REST_MS = 500;
const LEVEL_1_ROW_MS = 1000;

/** A dot goes from end to end as a piece would with the button held. */
function showHandlingDemo(profile: Profile, isSoftDrop: boolean): void {
  const falls = IS_LARGE && isSoftDrop;
  const end = falls ? LANE_Y : COLUMNS - RUNNER_SIZE;
  const value = valueOfSetting(profile, isSoftDrop ? Setting.softDrop : Setting.repeatRate);
  const stepMs = isSoftDrop ? value && LEVEL_1_ROW_MS / value : value;
  const firstStepMs = isSoftDrop ? stepMs : valueOfSetting(profile, Setting.repeatDelay);
  let place = end;

  function paint(brush: typeof fill): void {
    const x = falls ? LANE_X : place;
    const y = falls ? place : LANE_Y;
    brush(x, y, x + RUNNER_SIZE - 1, y + RUNNER_SIZE - 1);
  }

  function move(): void {
    const jumps = !stepMs && place < end && (place > 0 || isSoftDrop);
    paint(erase);
    place = jumps ? end : (place + 1) % (end + 1);
    setAlarm(Alarm.Screen, move, place % end === 0 ? REST_MS : place === 1 ? firstStepMs : stepMs);
    paint(fill);
    showBackground();
  }

  move();
}

function choiceCount(setting: Setting): number {
  return setting === Setting.brightness ? highestIntensity + 1 : CHOICE_COUNTS[setting];
}

/** A brightness saved with a stronger supply may be past the last choice. */
function currentChoice(profile: Profile, setting: Setting): number {
  return min(profile.settings[setting], choiceCount(setting) - 1);
}

function stepSetting(profile: Profile, setting: Setting, by: number): void {
  const { order } = settingAt(setting);
  const choice = currentChoice(profile, setting);
  const count = choiceCount(setting);
  const next = ((order ? order.indexOf(choice) : choice) + by + count) % count;
  changeSetting(profile, setting, order ? order[next] : next);
  setIntensity(profile.settings[Setting.brightness]);
}

/** Makes the page's picture and words. */
function describeSetting(profile: Profile, setting: Setting): Page {
  const { word, name, picture, choices, choiceNames } = settingAt(setting);
  const choice = currentChoice(profile, setting);
  const value = setting === Setting.level ? chosenLevel(profile) : choices[choice];
  const page: Page = { picture, text: word + '/' + value };
  page.spelling = choiceNames ? { word: '' + choices[choice], name: choiceNames[choice] } : { word, name };
  if (setting === Setting.mode) {
    const look = pageOfMode(choice);
    page.picture = look.picture;
    page.text = IS_LARGE ? word + '/' + look.text : look.text;
  }
  return page;
}

function isHandling(setting: Setting): boolean {
  return setting >= Setting.repeatDelay && setting <= Setting.softDrop;
}

export function settingPages(profile: Profile, settings: Setting[], onChange: (setting: Setting) => void): Pages {
  function settingPage(at: number): Page {
    const setting = settings[at];
    const page = describeSetting(profile, setting);
    page.step = (by) => {
      stepSetting(profile, setting, by);
      onChange(setting);
    };
    if (isHandling(setting)) page.animate = () => showHandlingDemo(profile, setting === Setting.softDrop);
    return page;
  }

  return settings.map(() => settingPage);
}
