"""This module names the attitudes to risk."""

from igroteka.models.attitude import Attitude
from igroteka.views.wording.text import tr


def attitudes() -> dict[Attitude, str]:
    return {
        Attitude.CAUTIOUS: tr("cautious"),
        Attitude.NEUTRAL: tr("neutral"),
        Attitude.BOLD: tr("bold"),
    }
