// Runs inside_pyodide.py under Pyodide, with a build folder mounted at /build.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [stock, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${stock}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: stock, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", folder);
pyodide.runPython(readFileSync(new URL("inside_pyodide.py", import.meta.url), "utf8"));
