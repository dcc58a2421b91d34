import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync);

export const whyNoBrowser = () => (executablePath ? undefined : 'no Chromium on PATH or in the variable CHROMIUM');

export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-background-networking'] });
}
