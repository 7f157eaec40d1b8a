; The range in art_home.h.
EARLIEST_LINK = $0801
LOWEST_HOME   = $0900
