"""Each file here defines one device of the lab, and is imported so that it registers itself.

The file of the same name in `views/classroom/devices/` gives the device its words and drawings.
"""

import importlib
import operator
import pkgutil
from functools import reduce
from typing import TYPE_CHECKING

from igroteka.models.lab.apparatus import Apparatus

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

DEVICES = sorted(Apparatus.kinds, key=lambda kind: kind.order)

# msgspec needs the union of the classes to read a device by its tag.
if TYPE_CHECKING:
    AnyApparatus = Apparatus
else:
    AnyApparatus = reduce(operator.or_, DEVICES)
