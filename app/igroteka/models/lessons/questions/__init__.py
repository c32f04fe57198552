"""Each kind of question that a step can ask is one class in this package.

Every module is imported here, so that its classes register themselves. The editor lists the kinds
in the order of the modules' names, and then in the order in which they are written.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
