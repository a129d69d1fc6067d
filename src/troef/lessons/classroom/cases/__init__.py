"""The cases of each exercise, a module each. They ask only what the exercise settles."""
