// Runs esbuild on a job read from standard input (see bundle.py), and prints esbuild's account of what it wrote.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** @type {{options: import("esbuild").BuildOptions, modules: string, release: string, engine: string}} */
const job = JSON.parse(readFileSync(0, "utf8"));

/** @type {import("esbuild").Plugin} */
const supplied = {
  name: "files that the build supplies",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.[./]*\/release\.js$/ }, () => ({ path: "release.js", namespace: "generated" }));
    bundler.onLoad({ filter: /./, namespace: "generated" }, () => ({ contents: job.release }));
    bundler.onResolve({ filter: /^\.(.*\/python|)\/engine\.js$/ }, () =>
      job.engine ? { path: `./${job.engine}`, external: true } : undefined,
    );
    bundler.onLoad({ filter: /\.wat$/ }, async ({ path }) => {
      // Imported late, since it is large and only the solver's bundle needs it.
      const assembler = await (await import("wabt")).default();
      return { contents: assembler.parseWat(path, readFileSync(path, "utf8")).toBinary({}).buffer, loader: "binary" };
    });
    bundler.onResolve({ filter: /\/fonts\/nunito\.woff2$/ }, () => ({
      path: join(job.modules, "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"),
    }));
  },
};

try {
  const { metafile } = await build({
    bundle: true,
    minify: true,
    metafile: true,
    charset: "utf8",
    logLevel: "warning",
    nodePaths: [job.modules],
    plugins: [supplied],
    ...job.options,
  });
  console.log(JSON.stringify(metafile?.outputs));
} catch {
  // esbuild has printed the errors.
  process.exitCode = 1;
}
