// `npm run docs`: writes the schema, and the docs' tables and pictures.
import { writeWhole } from '../files';
import { packagePath } from '../paths';
import { generatedFiles } from './generated';
import { casePicture } from './case-picture';
import { playGif, screenPictures } from './pictures';

for (const [path, text] of Object.entries(await generatedFiles())) writeWhole(packagePath(path), text);
for (const [name, svg] of Object.entries(await screenPictures())) writeWhole(packagePath('docs', 'images', name), svg);
writeWhole(packagePath('docs', 'images', 'play.gif'), Buffer.from(await playGif()));
for (const [name, isApart] of [
  ['handheld', false],
  ['handheld-apart', true],
] as const) {
  writeWhole(packagePath('docs', 'images', `${name}.png`), await casePicture(isApart));
}
