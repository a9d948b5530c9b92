"""Scripts that make and check the solver's image inside Pyodide (see solver_image.py)."""
