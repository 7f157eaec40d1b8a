/* The library's end of the socket in hatari/channel.h. If the tool has gone, the process ends. */
#pragma once

#include "base/report.h"
#include "hatari/channel.h"

void sender_open(int fd);

/* Queues the sprites that have not gone yet, and then `frame` unless it is NULL. */
void sender_send(const Atlas *atlas, const Frame *frame);

void sender_queue(uint8_t type, const void *body, size_t size);

/* A full queue goes by itself, and so does one that a message is added to. */
void sender_flush(void);

extern const Reporter sender_reporter;

bool sender_is_asked_to_finish(void);

/* Waits for a record, which lasts until the next call. Returns false if asked to finish. */
bool sender_receive(Record *record);

void sender_say(uint8_t type, const char *text);

/* Says the last word and ends the process, before Hatari can write to any disk image. */
G_NORETURN void sender_quit(uint8_t type, const char *text);
