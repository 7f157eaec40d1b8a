; The range in art_home.h.
EARLIEST_LINK = $1c01
LOWEST_HOME   = $2000
