// Usage: schema-check SCHEMA FILE...
// Validates JSON files with Ajv. Prints the errors, and exits with 1 if there are any.

import { readFileSync } from 'node:fs';

import Ajv from 'ajv';

const [schema, ...files] = process.argv.slice(2).map((name) => [name, JSON.parse(readFileSync(name, 'utf8'))]);
const validate = new Ajv().compile(schema[1]);
for (const [name, contents] of files) {
  if (validate(contents)) continue;
  console.log(name, JSON.stringify(validate.errors));
  process.exitCode = 1;
}
