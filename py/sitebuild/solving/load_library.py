"""Has the name of NumPy's shared library in the image, and loads that from where the worker has put it."""

import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import module_from_spec

PATH = "/numpy.so"

loader = ExtensionFileLoader(__name__, PATH)
sys.modules[__name__] = module_from_spec(ModuleSpec(__name__, loader, origin=PATH))
loader.exec_module(sys.modules[__name__])
