"""What `troef lesson check` says, in English and in Dutch."""

_TEXTS = {
    "marking": ("Marking", "Nakijken"),
    "score": ("{passed} of {total} cases pass", "{passed} van de {total} tests geslaagd"),
    "expected": ("expected", "verwacht"),
    "actual": ("got", "gekregen"),
    "alike": ("and {count} more with this error", "en nog {count} met deze fout"),
    "not run": ("{count} more could not run.", "Nog {count} konden niet uitgevoerd worden."),
    "more": ("and {count} more", "en nog {count}"),
    "result": ("Score: {score}", "Score: {score}"),
    "no score": ("No score: the work could not be run.", "Geen score: het werk kon niet uitgevoerd worden."),
    "heading": ("Feedback on {lesson} for {student}", "Feedback op {lesson} voor {student}"),
    "remark": ("Remark: {text}.", "Opmerking: {text}."),
    "written": ("Wrote the feedback in {folder}.", "De feedback staat in {folder}."),
    "a class": (
        "If this is the work of a whole class, put --class before it.",
        "Is dit het werk van een hele klas, zet er dan --class voor.",
    ),
    "student": ("Student", "Student"),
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
    "unreadable": ("has a file that cannot be read", "bevat een bestand dat niet te lezen is"),
    "several": ("holds several different solutions", "bevat meerdere verschillende oplossingen"),
    "large": (
        "is too large: over 1 MiB of source, 64 MiB unpacked, 10,000 files or 3 zips deep",
        "is te groot: meer dan 1 MiB broncode, 64 MiB uitgepakt, 10.000 bestanden of 3 zips diep",
    ),
    "compile": ("does not compile", "compileert niet"),
    "load": ("fails while it is loaded", "geeft een fout bij het inladen"),
    "exit": ("exits before it has answered", "stopt voordat er een antwoord is"),
    "time": ("takes too long, perhaps in an endless loop", "duurt te lang, misschien door een oneindige lus"),
    "memory": ("uses too much memory", "gebruikt te veel geheugen"),
    "output": ("prints too much", "schrijft te veel uitvoer"),
    # Remarks
    "attempts": ("the last of several attempts is marked", "de laatste van meerdere pogingen is nagekeken"),
    "throws": (
        "a line outside the functions fails, which Dodona does not accept",
        "een regel buiten de functies geeft een fout, en dat aanvaardt Dodona niet",
    ),
    "endless": (
        "a line outside the functions does not end and was skipped, which Dodona does not do",
        "een regel buiten de functies eindigt niet en is overgeslagen, en dat doet Dodona niet",
    ),
    "prints": (
        "Dodona does not accept output that nobody asked for",
        "Dodona aanvaardt geen uitvoer waar niet om gevraagd is",
    ),
    "files": ("Dodona takes one file only", "Dodona neemt maar één bestand aan"),
    "numpy": (
        "Dodona does not accept a NumPy value: convert it with bool() or int()",
        "Dodona aanvaardt geen waarde van NumPy: zet ze om met bool() of int()",
    ),
    "subclass": (
        "Dodona wants AssertionError itself, and no subclass",
        "Dodona wil AssertionError zelf, en geen subklasse",
    ),
    "module": (
        "Dodona does not accept an ES module: leave out import and export",
        "Dodona aanvaardt geen ES-module: laat import en export weg",
    ),
    "undeclared": (
        "Dodona needs `class Kaarten` declared at the top level",
        "Dodona wil dat `class Kaarten` op het hoogste niveau staat",
    ),
    "sloppy": (
        "Dodona runs in strict mode, where this code fails: declare each variable",
        "Dodona werkt in strict mode, waar deze code faalt: declareer elke variabele",
    ),
    "package": ("Dodona does not accept a package", "Dodona aanvaardt geen package"),
    "public": (
        "on Dodona these classes may not be public",
        "op Dodona mogen deze klassen niet public zijn",
    ),
    "supplied": (
        "Dodona supplies this class itself, so leave it out",
        "Dodona levert deze klasse zelf, dus laat ze weg",
    ),
}

WORDS = {
    language: {key: texts[column] for key, texts in _TEXTS.items()}
    for column, language in enumerate(("en", "nl"))
}
