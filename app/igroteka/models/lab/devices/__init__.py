"""Each file here defines one device of the lab, and is found without being listed.

The file of the same name in `views/classroom/devices/` gives the device its words and drawings.
"""

import operator
from functools import reduce
from typing import TYPE_CHECKING

from igroteka.models.discovery import subclasses_in
from igroteka.models.lab.apparatus import Apparatus

DEVICES: list[type[Apparatus]] = sorted(
    subclasses_in(__name__, Apparatus), key=operator.attrgetter("order")
)

# msgspec needs the union of the classes to read a device by its tag.
if TYPE_CHECKING:
    AnyApparatus = Apparatus
else:
    AnyApparatus = reduce(operator.or_, DEVICES)
