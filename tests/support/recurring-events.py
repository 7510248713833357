"""Reads [calendar, from, to] triples as JSON, and writes the events that recurring-ical-events finds in each."""
import json
import sys
from datetime import date, datetime, timezone

import icalendar
import recurring_ical_events


def written(time):
    if not isinstance(time, datetime):
        return time.isoformat()
    if time.tzinfo:
        return time.astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%MZ")
    return time.strftime("%Y-%m-%dT%H:%M")


def events(text, *days):
    calendar = recurring_ical_events.of(icalendar.Calendar.from_ical(text))
    return [
        {"title": event["SUMMARY"], "start": written(event["DTSTART"].dt), "end": written(event["DTEND"].dt)}
        for event in calendar.between(*map(date.fromisoformat, days))
        if event.get("STATUS") != "CANCELLED"
    ]


json.dump([events(*question) for question in json.load(sys.stdin)], sys.stdout)
