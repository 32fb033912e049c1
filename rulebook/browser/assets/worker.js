// Runs the Python package. No rule is written in JavaScript.
let python;

const failed = (error) => postMessage({ failed: String(error?.message ?? error).trim().split("\n").at(-1) });

// Pyodide reports some failed downloads only to the console, and then waits for ever.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  failed(event.reason);
});
const plainFetch = fetch;
self.fetch = async (...request) => {
  try {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`a file is missing: ${response.status}`);
    return response;
  } catch (error) {
    failed(error);
    throw error;
  }
};

async function load(files) {
  postMessage({ progress: 0.1 });
  const rules = fetch(files.rules).then(({ body }) =>
    new Response(body.pipeThrough(new DecompressionStream("gzip"))).json(),
  );
  const { loadPyodide } = await import(files["pyodide.mjs"]);
  postMessage({ progress: 0.3 });
  const pyodide = await loadPyodide({ stdLibURL: files["python_stdlib.zip"] });
  postMessage({ progress: 0.8 });
  for (const [name, content] of Object.entries(await rules)) {
    const path = `/site/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes(content));
  }
  const reply = pyodide.runPython(`
import functools, os, sys
os.chdir("/site")  # As in a build, which runs in the table's folder.
sys.path.insert(0, "/site")
import rulebook.browser.bridge
functools.partial(rulebook.browser.bridge.reply, rulebook.Catalog("/site/rules"))`);
  postMessage({ progress: 1 });
  return reply;
}

function bytes(base64) {
  const text = atob(base64);
  const array = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) array[i] = text.charCodeAt(i);
  return array;
}

onmessage = async ({ data }) => {
  if (data.files) return void (python = load(data.files)).catch(failed);
  const reply = await python.catch(() => new Promise(() => {})); // The page has been told, and ends this worker.
  try {
    postMessage({ id: data.id, reply: JSON.parse(reply(JSON.stringify(data.request))) });
  } catch (error) {
    // A fault in a table's own rule. The last line of the traceback names it.
    postMessage({ id: data.id, reply: { error: `this rule failed: ${error.message.trim().split("\n").at(-1)}` } });
  }
};
