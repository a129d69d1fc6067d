"""Open Hand History, the JSON format of the trackers: https://hh-specs.handhistory.org."""
