// Writes what a core program prints into its page, in Node's format.
import { format } from 'node-inspect-extracted';

const output = document.body.appendChild(document.createElement('pre'));

console.log = (...values: unknown[]) => {
  output.append(`${format(...values)}\n`);
  if (frameElement) frameElement.setAttribute('height', String(output.offsetHeight));
};
