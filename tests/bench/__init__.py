"""The benchmark: `python build.py bench [--quick | --long] [--write] [part ...]`.

A part is a module that `__main__.py` lists. Its function `run(bench)` measures, and hands what it finds to `bench`, a
`_bench.Bench`. docs/performance.md has each part's method, and a pair of markers for its results.
"""
