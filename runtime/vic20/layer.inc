; The VIC-20's screen, as common/stage.inc asks.

SCREEN_COLUMNS = 22
SCREEN_ROWS    = 23
