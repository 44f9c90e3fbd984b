// node compile.cjs PYODIDE FOLDER: writes a .pyc beside each .py, since only Pyodide's Python can.

const [pyodide, folder] = process.argv.slice(2);

// To save room, it leaves out the columns for tracebacks, and the docstrings that nothing reads.
const COMPILE = `
import os, py_compile
from pathlib import Path

os.chdir("/sources")
for source in list(Path().rglob("*.py")):
    optimize = 0 if source.parts[0] in ("annales", "pyodide", "_pyodide") else 2
    py_compile.compile(
        str(source), f"{source}c", doraise=True, optimize=optimize,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`;

require(`${pyodide}/pyodide.js`)
  .loadPyodide({ indexURL: pyodide, env: { PYTHONNODEBUGRANGES: "1" } })
  .then((python) => {
    python.mountNodeFS("/sources", folder);
    python.runPython(COMPILE);
  })
  .catch((fault) => {
    console.error(fault.message);
    process.exit(1);
  });
