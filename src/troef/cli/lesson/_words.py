"""What `troef lesson check` says, in English and in Dutch."""

_TEXTS = {
    "marking": ("Marking", "Nakijken"),
    "score": ("{passed} of {total} cases pass", "{passed} van de {total} tests geslaagd"),
    "expected": ("expected", "verwacht"),
    "actual": ("got", "gekregen"),
    "alike": ("and {count} more with this error", "en nog {count} met deze fout"),
    "not run": ("{count} more could not run.", "Nog {count} konden niet uitgevoerd worden."),
    "submission": ("Submission", "Inzending"),
    "passed": ("Passed", "Geslaagd"),
    "legend": (
        "Under each function is the number of cases that fail.",
        "Onder elke functie staat hoeveel tests falen.",
    ),
    "class": (
        "{count} of {size} pass everything. --details lists the failing calls.",
        "{count} van de {size} slagen voor alles. --details toont de falende aanroepen.",
    ),
    # What a call does
    "runs": ("no error", "geen fout"),
    "returns": ("{text}", "{text}"),
    "raises": ("raises {text}", "werpt {text} op"),
    "unfit": ("does not compile: {text}", "compileert niet: {text}"),
    # Problems
    "missing": ("has no source code to read", "bevat geen leesbare broncode"),
    "several": (
        "holds several solutions; give each as a submission, as in class/*",
        "bevat meerdere oplossingen; geef elk als inzending op, zoals in klas/*",
    ),
    "large": (
        "is too large: over 1 MiB of source or 10,000 files",
        "is te groot: meer dan 1 MiB broncode of 10.000 bestanden",
    ),
    "compile": ("does not compile", "compileert niet"),
    "load": ("fails while it is loaded", "geeft een fout bij het inladen"),
    "exit": ("exits before it has answered", "stopt voordat er een antwoord is"),
    "time": ("takes too long, perhaps in an endless loop", "duurt te lang, misschien door een oneindige lus"),
    "memory": ("uses too much memory", "gebruikt te veel geheugen"),
    "output": ("prints too much", "schrijft te veel uitvoer"),
}

WORDS = {
    language: {key: texts[column] for key, texts in _TEXTS.items()}
    for column, language in enumerate(("en", "nl"))
}
