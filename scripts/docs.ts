// `npm run docs`: writes the schema, and the docs' tables and pictures.
import { writeWhole } from '../tools/files';
import { packagePath } from '../tools/paths';
import { generatedFiles } from './generated';
import { playGif, screenPictures } from './pictures';

for (const [path, text] of Object.entries(await generatedFiles())) writeWhole(packagePath(path), text);
for (const [name, svg] of Object.entries(await screenPictures())) writeWhole(packagePath('docs', 'images', name), svg);
writeWhole(packagePath('docs', 'images', 'play.gif'), Buffer.from(await playGif()));
