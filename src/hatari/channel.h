/* What the tool and the library that it preloads into Hatari say to each other.
 *
 * The tool sets the variables below. The library answers over a socket with the records of
 * stream/record.h and those named here. The tool asks it to finish by shutting down its own sending
 * side. */
#pragma once

#include "stream/record.h"

#define CHANNEL_FD "SPRITELOOM_CHANNEL_FD"
#define CHANNEL_FRAMES "SPRITELOOM_CHANNEL_FRAMES"     /* 0 for no limit */
#define CHANNEL_PROFILE "SPRITELOOM_CHANNEL_PROFILE"   /* a path; unset for none */
#define CHANNEL_SCRIPT "SPRITELOOM_CHANNEL_SCRIPT"     /* likewise */
#define CHANNEL_FINDINGS "SPRITELOOM_CHANNEL_FINDINGS" /* likewise */
#define CHANNEL_DUMPS "SPRITELOOM_CHANNEL_DUMPS"       /* one a line */
#define CHANNEL_LIVE "SPRITELOOM_CHANNEL_LIVE"         /* set for live play */
#define CHANNEL_HOME "SPRITELOOM_CHANNEL_HOME"         /* as from launcher_home */

/* Without CHANNEL_FD the library only fixes the clock, which works in any Hatari. It ends one that
 * opens a dialog with this status. */
enum { DIALOG_STATUS = 86 };

/* With this set, the library only checks Hatari's layout, and prints one line: PROBE_PREFIX, then
 * PROBE_FITS or what is wrong. */
#define CHANNEL_PROBE "SPRITELOOM_CHANNEL_PROBE"
#define PROBE_PREFIX "spriteloom probe: "
#define PROBE_FITS "fits"

/* The one release whose layout the library knows. */
#define HATARI_VERSION "2.4.1"

/* Each of the last four ends the conversation. */
enum {
    RECORD_MATCHED = RECORD_PRIVATE, /* once: the signature holds, or there is no profile */
    RECORD_NOTICE,                   /* the body is text */
    RECORD_ERROR,                    /* likewise */
    RECORD_FINISHED,                 /* as asked */
    RECORD_EXITED,                   /* Hatari is exiting of its own accord, and all is sent */
    RECORD_DIALOG,                   /* Hatari waits for a click; its log says why */
};

/* Live play. The library sends the first two ahead of a frame, and the tool the rest after it. */
enum {
    RECORD_SOUND = 0xc0, /* a uint32_t rate, then samples */
    RECORD_SAVED,        /* SAVED_SNAPSHOT is in the home */
    RECORD_INPUT,        /* an InputEvent, then the path of its disk */
    RECORD_SAVE,
    RECORD_RESUME,
};
#define SAVED_SNAPSHOT "saved"
