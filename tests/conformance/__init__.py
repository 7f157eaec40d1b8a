"""The sprite API's promises, tested once for every target described in targets/."""
