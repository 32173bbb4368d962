"""Calendar days, in the student's time zone where that is known."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo


@dataclass(frozen=True, slots=True)
class Calendar:
    now: float
    zone: tzinfo = UTC
    """Discord does not say where a user is."""

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    @property
    def tomorrow(self) -> date:
        return self.today + timedelta(days=1)

    def day_of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def start_of(self, day: date) -> float:
        return datetime.combine(day, time(), self.zone).timestamp()


def spelt_out(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"
