import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { BOARD_NAMES } from '../../hardware/boards';
import { SOLDERING_STEPS, stepDrawing } from '../../hardware/pcb/drawing';
import { jsonSchema } from '../config/schema';
import { packagePath } from '../paths';
import { boardDiagram, squareDiagram } from './diagram';
import { withTables } from './tables';

const markdown = (path: string): Promise<string> =>
  format(withTables(readFileSync(packagePath(path), 'utf8')), { parser: 'markdown' });

/** The files that follow from the hardware tables and the config schema, by path. */
export async function generatedFiles(): Promise<Record<string, string>> {
  return {
    'brickfall.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
    ...Object.fromEntries(BOARD_NAMES.map((board) => [`docs/images/wiring-${board}.svg`, boardDiagram(board)])),
    ...Object.fromEntries(
      Object.keys(SOLDERING_STEPS).map((step) => [`docs/images/solder-${step}.svg`, stepDrawing(step)]),
    ),
    'docs/circuit.md': await markdown('docs/circuit.md'),
    'docs/images/wiring-16x16.svg': squareDiagram(),
    'wiring.md': await markdown('wiring.md'),
    'docs/configuration.md': await markdown('docs/configuration.md'),
  };
}
