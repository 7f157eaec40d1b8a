"""One module for each target, with a `DESCRIPTION`. The suite finds them by itself."""
