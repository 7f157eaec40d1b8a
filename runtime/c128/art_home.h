/* The range in which the LOWCODE segment may start; art_link.s checks it. */
#define ART_EARLIEST_LINK 0x1c01
#define ART_LOWEST_HOME 0x2000
